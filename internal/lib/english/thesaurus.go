package english

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed thesaurus.txt
var thesaurusText string

const maxPhrase = 3 // words

// A wordBook is thesaurus.txt, ready for looking up.
type wordBook struct {
	senses    map[string][]string // by stem: the first word of each group that has it
	classes   map[string][]string // by stem
	topics    map[string][]string // by sense
	usual     map[string]string   // by irregular form: the stem of the plain one
	openers   map[string]bool     // the stems that start a phrase
	byInitial map[byte][]string   // every word that a typo may be mended to
}

var thesaurus = sync.OnceValue(func() *wordBook {
	b := &wordBook{
		senses: map[string][]string{}, classes: map[string][]string{}, topics: map[string][]string{},
		usual: map[string]string{}, openers: map[string]bool{}, byInitial: map[byte][]string{},
	}
	for line := range strings.Lines(thesaurusText) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "#":
		case words[0] == "=":
			for _, form := range words[2:] {
				b.usual[form] = stemOf(words[1])
			}
		case words[0] == "~":
			for _, sense := range words[1:] {
				b.topics[sense] = append(b.topics[sense], words[1])
			}
		case words[0] == ":":
			b.add(b.classes, words[1:])
		default:
			b.add(b.senses, words)
		}
	}
	for _, word := range slices.Concat(verbs.words(), smallWords.words()) {
		b.byInitial[word[0]] = append(b.byInitial[word[0]], word)
	}
	return b
})

func (b *wordBook) add(groups map[string][]string, entries []string) {
	for _, entry := range entries {
		stems := strings.Split(entry, "_")
		for i, word := range stems {
			stems[i] = stemOf(word)
		}
		key := strings.Join(stems, " ")
		if !slices.Contains(groups[key], entries[0]) {
			groups[key] = append(groups[key], entries[0])
		}
		if len(stems) > 1 {
			b.openers[stems[0]] = true
		} else {
			b.byInitial[entry[0]] = append(b.byInitial[entry[0]], entry)
		}
	}
}

func (w Word) topics() (topics []string) {
	for _, sense := range w.senses {
		topics = append(topics, thesaurus().topics[sense]...)
	}
	return topics
}

// joinPhrases makes one Word of each phrase in the thesaurus, the longest first.
func joinPhrases(words Words) (joined Words) {
	for i := 0; i < len(words); {
		w, n := phraseAt(words[i:])
		joined = append(joined, w)
		i += n
	}
	return joined
}

func phraseAt(words Words) (w Word, n int) {
	w, n = words[0], 1
	if !thesaurus().openers[w.Stem] {
		return w, n
	}
	phrase := w
	for i := 1; i < min(maxPhrase, len(words)) && words[i].Pause == NoPause && words[i].Kind == Plain; i++ {
		phrase.Text += " " + words[i].Text
		phrase.Lower += " " + words[i].Lower
		phrase.Stem += " " + words[i].Stem
		phrase.End, phrase.Small = words[i].End, false
		phrase.senses, phrase.classes = thesaurus().senses[phrase.Stem], thesaurus().classes[phrase.Stem]
		if len(phrase.senses)+len(phrase.classes) > 0 {
			w, n = phrase, i+1
		}
	}
	return w, n
}
