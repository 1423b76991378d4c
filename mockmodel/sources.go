package mockmodel

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	maxSources = 64
	maxFacts   = 256 // of one source
)

// A source is one place that an answer's values can come from: a result, a record in one, or something said.
type source struct {
	facts    []fact
	text     string // what is not in the facts
	isResult bool
}

// A fact is a value with a name: a field of JSON, or "age: 31" in text.
type fact struct {
	name  []string
	value json.RawMessage
}

// sources lists the results for this task, then the task, then the rest of the conversation, newest first.
func (e *errand) sources() (all []source) {
	for _, f := range e.findings {
		if f.outcome == ranWell {
			all = append(all, sourceOf(f))
		}
	}
	all = append(all, textSource(e.task))
	if len(e.findings) > 0 {
		return all[max(len(all)-maxSources, 0):] // an older task's results would answer another question
	}
	since := e.lastAnswered()
	for _, x := range e.exchanges[max(len(e.exchanges)-maxSources/2, 0):] {
		if x.message <= since {
			continue
		}
		if f := findingOf(x); f.outcome == ranWell {
			all = slices.Insert(all, len(all)-1, sourceOf(f))
		}
	}
	if n := len(e.wrote); n > 0 && len(e.exchanges) == 0 {
		all = append(reportedIn(e.wrote[n-1].text), all...)
	}
	for _, w := range slices.Backward(e.heard[max(len(e.heard)-maxSources/2, 0):]) {
		all = append(all, textSource(w.text))
	}
	return all
}

var reportLine = lazily(`(?m)^[\w-]+(?: “(.*?)”)? returned: (.+)$`)

// reportedIn reads results back out of General's own answer, for a harness that keeps only the talk.
func reportedIn(answer string) (all []source) {
	for _, line := range reportLine().FindAllStringSubmatch(answer, maxSources/2) {
		s := sourceOf(finding{text: line[2]})
		s.text = cmp.Or(s.text, line[1])
		all = append(all, s)
	}
	return all
}

// lastAnswered is the message that set the latest task to have had any result.
func (e *errand) lastAnswered() int {
	if len(e.exchanges) == 0 {
		return 0
	}
	latest := e.exchanges[len(e.exchanges)-1].message
	for _, w := range slices.Backward(e.heard) {
		if w.opensTurn && w.message < latest {
			return w.message
		}
	}
	return 0
}

// sourceOf adds to a result what the call asked for, since a result seldom repeats that.
func sourceOf(f finding) source {
	s := textSource(f.text)
	if text := []byte(strings.TrimSpace(f.text)); json.Valid(text) && (text[0] == '{' || text[0] == '[') {
		s = valueSource(text)
	}
	s.isResult = true
	s.add(nil, f.input, 0)
	s.facts = append(s.facts, fact{nameParts(f.tool), jsontext.Raw(s.text)})
	return s
}

func valueSource(value json.RawMessage) source {
	s := source{isResult: true}
	switch value[0] {
	case '{':
		s.add(nil, value, 0)
	case '[':
		s.facts = []fact{{nil, value}}
	default:
		s.text = jsontext.Text(value)
	}
	return s
}

// add takes the fields of an object, and then those inside them, each under its whole path.
func (s *source) add(outer []string, object json.RawMessage, depth int) {
	fields := jsontext.Fields(object)
	fields = fields[:min(len(fields), max(maxFacts-len(s.facts), 0))]
	for _, f := range fields {
		s.facts = append(s.facts, fact{slices.Concat(outer, splitName(f.Key)), f.Value})
	}
	for _, f := range fields {
		if f.Value[0] == '{' && depth < deepestArgument {
			s.add(splitName(f.Key), f.Value, depth+1)
		}
	}
}

var labelled = lazily(`(?m)(?:^|[,;.] )[-* ]*(\pL[\pL _]{0,30}?) ?(?:: |=) ?((?:[^,;.\n]|[,.]\S)+)`)

func textSource(text string) source {
	s := source{text: bothEnds(strings.TrimSpace(text), 2*longestTask)}
	for _, pair := range labelled().FindAllStringSubmatch(s.text, maxFacts) {
		s.facts = append(s.facts, fact{splitName(pair[1]), jsontext.Raw(strings.TrimSpace(pair[2]))})
	}
	return s
}

// Fields with these names hold the same kind of thing.
var sameField = [][]string{
	{"city", "location", "place", "town", "destination", "where"},
	{"condition", "conditions", "weather", "sky", "forecast"},
	{"price", "cost", "amount"},
	{"quantity", "qty", "count"},
}

func sameName(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	hasBoth := func(group []string) bool { return slices.Contains(group, a) && slices.Contains(group, b) }
	if a == b || len(a) >= 4 && strings.HasPrefix(b, a) || slices.ContainsFunc(sameField, hasBoth) {
		return true
	}
	if a == "" || a[0] != b[0] {
		return false
	}
	stems := english.Stems(a)
	return stems != nil && slices.Equal(stems, english.Stems(b))
}

// likeness is 2 if a fact has a field's name, 1 if one name is part of the other, and otherwise 0.
// So temperature is like temp_c, and order_id is not like customer_id.
func (f fact) likeness(field []string) int {
	within := func(few, many []string) bool {
		return len(few) > 0 && !slices.ContainsFunc(few, func(word string) bool {
			return !slices.ContainsFunc(many, func(other string) bool {
				isUnit := len(few) > 1 && min(len(word), len(other)) == 1 && word[0] == other[0] // c for celsius
				return isUnit || sameName(word, other)
			})
		})
	}
	switch has, isHad := within(field, f.name), within(f.name, field); {
	case has && isHad:
		return 2
	case has || isHad:
		return 1
	}
	return 0
}

// factFor finds the value that best has a field's name, among those that pass a test.
func factFor(name string, from []source, suits func(json.RawMessage) bool) (value json.RawMessage, likeness int) {
	field := splitName(name)
	for _, s := range from {
		for _, f := range s.facts {
			if like := f.likeness(field); like > likeness && suits(f.value) {
				value, likeness = f.value, like
			}
		}
		if likeness == 2 {
			break
		}
	}
	return value, likeness
}

func isList(value json.RawMessage) bool   { return value[0] == '[' }
func isObject(value json.RawMessage) bool { return value[0] == '{' }

func isScalar(value json.RawMessage) bool {
	return !isList(value) && !isObject(value) && !isNull(value) && string(value) != `""`
}
