package mockmodel

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// How well words must fit a meaning, where an example scores about 1.
const (
	sureScore   = 0.36 // to be acted on
	errandScore = 0.45 // for an everyday meaning, whose examples are about nothing in particular
	clearScore  = 0.5  // for one clause to outweigh the rest
	sureLead    = 0.12 // over the next meaning
	doubtScore  = 0.2  // to be asked about, rather than declined
	ownLead     = 0.05 // that a script's own intents have over the everyday ones
)

// fullSet is the number of examples that those scores are meant for.
const fullSet = 30

const (
	maxIntents  = 200
	maxExamples = 5000 // in one script
	maxExample  = 500  // bytes
)

// intents are what a script can be asked for, each named by examples.
type intents struct {
	examples textfile.Map[[]string]
	own      []string // the names that are not everyday ones

	// These are worked out when first needed. A stock task is an example, and needs only the first.
	byExample func() map[string]string
	pool      func() *english.Pool
	usage     func() map[string]usage
	ownWords  func() english.Lexicon // of the examples, less their proper names
}

func newIntents(examples textfile.Map[[]string]) (*intents, error) {
	in, total := &intents{examples: examples}, 0
	for i, e := range examples {
		total += len(e.Value)
		switch {
		case i == maxIntents || total > maxExamples:
			return nil, e.Place.Errorf("this is over the limit of %d intents or %d examples: split the scenario",
				maxIntents, maxExamples)
		case len(e.Value) == 0 || slices.ContainsFunc(e.Value, func(text string) bool { return spelling(text) == "" }):
			return nil, e.Place.Errorf("intent %s needs examples, each with words in it: list some sentences", e.Key)
		case slices.ContainsFunc(e.Value, func(text string) bool { return len(text) > maxExample }):
			return nil, e.Place.Errorf("an example of %s is over the limit of %d bytes: shorten it", e.Key, maxExample)
		case !isEveryday(e.Key):
			in.own = append(in.own, e.Key)
		}
	}
	in.byExample = sync.OnceValue(in.indexExamples)
	in.usage = sync.OnceValue(in.gatherUsage)
	in.ownWords = sync.OnceValue(in.gatherWords)
	in.pool = sync.OnceValue(func() *english.Pool { return english.NewPool(in.meanings()) })
	if len(examples) == 0 {
		in.pool = everydayPool
	}
	return in, nil
}

// spelling is a sentence without its capitals, spacing and full stop.
func spelling(text string) string {
	return strings.TrimRight(strings.Join(strings.Fields(strings.ToLower(text)), " "), ".!? ")
}

// exactly names the meaning that has some words as an example, so that a choice which is picked is never misread.
func (in *intents) exactly(text string) string {
	if name := in.byExample()[spelling(text)]; name != "" {
		return name
	}
	return everyday().intents.byExample()[spelling(text)]
}

func (in *intents) indexExamples() map[string]string {
	index := map[string]string{}
	for _, e := range slices.Backward(in.examples) {
		for _, text := range e.Value {
			index[spelling(text)] = e.Key
		}
	}
	return index
}

// meanings pools the script's examples with the everyday ones, which show what its intents are not.
func (in *intents) meanings() (all []english.Meaning) {
	for _, name := range in.own {
		examples, _ := in.examples.Get(name)
		all = append(all, english.Meaning{Name: name, Examples: examples})
	}
	for _, e := range everyday().intents.examples {
		added, _ := in.examples.Get(e.Key)
		unclaimed := slices.DeleteFunc(slices.Clone(e.Value), func(text string) bool {
			return in.byExample()[spelling(text)] != ""
		})
		all = append(all, english.Meaning{Name: e.Key, Examples: slices.Concat(added, unclaimed)})
	}
	return all
}

// guess lists every meaning of some words, the likeliest first.
func (in *intents) guess(r english.Reading) []english.Guess {
	guesses := in.pool().Guess(r)
	for i, g := range guesses {
		guesses[i].Score *= in.allowance(g.Name)
	}
	ranked := func(g english.Guess) float32 {
		if isEveryday(g.Name) {
			return g.Score
		}
		return g.Score + ownLead
	}
	slices.SortStableFunc(guesses, func(a, b english.Guess) int { return cmp.Compare(ranked(b), ranked(a)) })
	return guesses
}

// allowance makes up for an intent that has few examples, and so cannot cover many wordings.
func (in *intents) allowance(name string) float32 {
	examples, _ := in.examples.Get(name)
	if isEveryday(name) {
		return 1
	}
	return float32(math.Sqrt(math.Sqrt(fullSet / float64(min(max(len(examples), 4), fullSet)))))
}

// surest is the first of some guesses, if it is clear of the second. With few examples it must be clearer.
func (in *intents) surest(guesses []english.Guess) (english.Guess, bool) {
	best, next := guesses[0], guesses[1]
	isEnough := best.Score >= errandScore || best.Score >= sureScore && !isEveryday(best.Name)
	lead := sureLead * in.allowance(best.Name) * in.allowance(next.Name)
	return best, isEnough && best.Score-next.Score >= float32(lead) && best.Name != somethingElse
}

// suggestion is an intent's first example, which is offered as a choice.
func (in *intents) suggestion(name string) string {
	examples, ok := in.examples.Get(name)
	if !ok || name == "list-the-files" || slices.Contains(remarks, name) {
		examples, _ = everyday().intents.examples.Get(name)
	}
	return phrase.Capital(strings.Join(strings.Fields(examples[0]), " "))
}

// inWords makes "fix the login" of fix-the-login.
func inWords(name string) string { return strings.NewReplacer("-", " ", "_", " ").Replace(name) }

// A usage is how an intent's examples are worded.
type usage struct {
	words, verbs english.Lexicon
	// looking are the verbs of examples that only seem to ask for words, as "Show prices with VAT" does.
	looking english.Lexicon
	// core words are in so many examples that they name the job itself.
	core english.Lexicon
	// byQuestion is set if a bare question is a usual way to ask for it.
	byQuestion bool
}

func (in *intents) gatherUsage() map[string]usage {
	all := map[string]usage{}
	for _, m := range in.meanings() {
		all[m.Name] = usageOf(m.Examples)
	}
	return all
}

func usageOf(examples []string) usage {
	const often = 6 // one example in so many
	u := usage{words: english.Lexicon{}, verbs: english.Lexicon{}, looking: english.Lexicon{}, core: english.Lexicon{}}
	counts, questions := map[string]int{}, 0
	for _, text := range examples {
		r := english.Read(text)
		for _, w := range r.Words().Content() {
			u.words.Add(w)
			counts[w.Stem]++
			if counts[w.Stem]*often >= len(examples) {
				u.core.Add(w)
			}
		}
		for _, c := range r.With(english.Order) {
			u.verbs.Add(c.Verb)
			if asksNoChange(r) {
				u.looking.Add(c.Verb)
			}
		}
		if r.OnlyLooks() {
			questions++
		}
	}
	u.byQuestion = questions*often >= len(examples)
	return u
}

// isOnlyAskedAbout reports whether some words ask about work that is usually ordered.
func (u usage) isOnlyAskedAbout(r english.Reading) bool {
	ordersIt := func(c english.Clause) bool { return u.looking.Has(c.Verb) && !c.Words.Mean("me") }
	return !u.byQuestion && asksNoChange(r) && !slices.ContainsFunc(r.With(english.Order), ordersIt)
}

// asksNoChange reports whether some words ask only to be told something, or to have something run.
func asksNoChange(r english.Reading) bool {
	requests := r.With(english.Order, english.Question)
	mayChange := func(c english.Clause) bool { return !c.OnlyLooks() && !c.Verb.Means("run") }
	return len(requests) > 0 && !slices.ContainsFunc(requests, mayChange)
}

// mostly is how much of a clause a job's examples must cover for it to pass as part of that job.
const mostly = 0.6

// covers is the share of a clause's words that the examples have. It is 0 if they never give its order.
func (u usage) covers(c english.Clause) float64 {
	if c.Verb.IsAct() && !u.verbs.Has(c.Verb) {
		return 0
	}
	words := c.Meat()
	if len(words) == 0 {
		return 1
	}
	return float64(len(words.Where(u.words.Has))) / float64(len(words))
}

func (in *intents) gatherWords() english.Lexicon {
	var words english.Words
	for _, e := range in.examples {
		for _, text := range e.Value {
			words = append(words, english.WordsOf(text).Content()...)
		}
	}
	names, others := english.Lexicon{}, english.Lexicon{}
	for _, w := range words.Where(func(w english.Word) bool { return w.Name && !w.Known() }) {
		names.Add(w)
	}
	for _, w := range words.Where(func(w english.Word) bool { return !names.Has(w) }) {
		others.Add(w)
	}
	return others
}

// isOnSubject reports whether a word is in the script's examples, and not in the everyday ones.
func (in *intents) isOnSubject(w english.Word) bool {
	return (in.ownWords().Has(w) || in.usage()[lookUp].words.Has(w)) && !everyday().intents.ownWords().HasStem(w)
}
