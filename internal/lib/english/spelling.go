package english

import (
	"strings"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	snowball "github.com/kljensen/snowball/english"
)

const maxWord = 40 // bytes; a longer run of letters is no word

// shortForms are spelt out, so that the grammar has one form to look for.
var shortForms = map[string]string{
	"dont": "do not", "doesnt": "does not", "didnt": "did not", "cant": "can not", "cannot": "can not", "can't": "can not",
	"wont": "will not", "won't": "will not", "isnt": "is not", "arent": "are not", "wasnt": "was not", "shan't": "shall not",
	"hasnt": "has not", "havent": "have not", "mustnt": "must not", "shouldnt": "should not", "neednt": "need not",
	"couldnt": "could not", "wouldnt": "would not", "do'nt": "do not", "dnt": "do not", "dnot": "do not", "donot": "do not",
	"im": "i am", "ive": "i have", "youre": "you are", "youve": "you have", "theyre": "they are", "whats": "what is",
	"thats": "that is", "theres": "there is", "wheres": "where is", "whos": "who is", "hows": "how is",
	"let's": "let us", "lets": "let us", "gonna": "going to", "wanna": "want to",
	"pls": "please", "plz": "please", "u": "you", "ur": "your", "thx": "thanks", "thru": "through", "okay": "ok",
}

var endings = [][2]string{{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'d", "would"}, {"'m", "am"}}

func spellOut(lower string) []string {
	if long, ok := shortForms[lower]; ok {
		return strings.Fields(long)
	}
	for _, e := range endings {
		if head, ok := strings.CutSuffix(lower, e[0]); ok && head != "" {
			return []string{head, e[1]}
		}
	}
	head, isOwner := strings.CutSuffix(lower, "'s")
	if isOwner && smallWords.has(head) {
		return []string{head, "is"}
	}
	return []string{head}
}

// wordsOfRun reads what stands between two blanks. All its words have its place.
func wordsOfRun(run string, start int) (words Words) {
	if run == "" {
		return nil
	}
	if words = valuesOfRun(run); words == nil {
		words = plainWords(run)
	}
	for i := range words {
		words[i].Start, words[i].End = start, start+len(run)
	}
	return words
}

// plainWords parts a run at its signs and at the humps of camelCase.
func plainWords(run string) (words Words) {
	run = strings.ReplaceAll(run, "’", "'")
	isBreak := func(r rune) bool { return r == '_' || !isWordRune(r) && r != '\'' }
	for piece := range strings.FieldsFuncSeq(SplitCamelCase(run), isBreak) {
		for i, lower := range spellOut(strings.ToLower(piece)) {
			w := plainWord(lower)
			switch {
			case i > 0:
				w.Text = lower
			case len(lower) <= len(piece) && strings.EqualFold(piece[:len(lower)], lower):
				w.Text = piece[:len(lower)]
			default:
				w.Text = lower
			}
			words = append(words, w)
		}
	}
	return words
}

// SplitCamelCase puts a blank between the words of a name such as getWeather.
func SplitCamelCase(name string) string {
	var b strings.Builder
	last := ' '
	for i, r := range name {
		// McDonald and iPad are one word each.
		if unicode.IsUpper(r) && unicode.IsLower(last) && i > 2 {
			b.WriteByte(' ')
		}
		b.WriteRune(r)
		last = r
	}
	return b.String()
}

var plainForms, _ = lru.New[string, Word](8192) // fails only on a size below 1

func plainWord(lower string) Word {
	if lower == "" || len(lower) > maxWord {
		return Word{Lower: lower, Stem: lower, Kind: Plain}
	}
	w, known := plainForms.Get(lower)
	if !known {
		w = lookUp(lower)
		if !w.Known() && spelt[lower] == 0 {
			w = lookUp(mended(lower))
		}
		plainForms.Add(lower, w)
	}
	return w
}

func lookUp(lower string) Word {
	stem := stemOf(lower)
	if usual, irregular := thesaurus().usual[lower]; irregular {
		stem = usual
	}
	return Word{
		Lower: lower, Stem: stem, Kind: Plain, Small: smallWords.has(lower),
		senses: thesaurus().senses[stem], classes: thesaurus().classes[stem],
	}
}

func stemOf(lower string) string { return snowball.Stem(lower, true) }

// mended is the known word that some letters are a slip for, or else those letters.
func mended(lower string) string {
	if squeezed := withoutTriples(lower); lookUp(squeezed).Known() {
		return squeezed
	}
	for _, known := range thesaurus().byInitial[lower[0]] {
		if isSlip(lower, known) {
			return known
		}
	}
	return lower
}

// withoutTriples makes "stop" of "stoppp".
func withoutTriples(lower string) string {
	for i := 2; i < len(lower); i++ {
		if letter := lower[i]; 'a' <= letter && letter <= 'z' && letter == lower[i-1] && letter == lower[i-2] {
			return lower[:i-1] + strings.TrimLeft(lower[i:], lower[i:i+1])
		}
	}
	return lower
}

// isSlip reports whether two words are one typo apart. The reader has no dictionary, and a short
// word is one letter from many real ones, so the shorter the word, the fewer slips count.
func isSlip(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < 4 || len(b)-len(a) > 1 || a[0] != b[0] || a == b {
		return false
	}
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	if len(a) < len(b) {
		doubled := b[i] == b[i-1]
		return a[i:] == b[i+1:] && (doubled || len(a) >= 5 && i < len(a))
	}
	swapped := i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
	return swapped || len(a) >= 7 && a[i+1:] == b[i+1:]
}
