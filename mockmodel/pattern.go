package mockmodel

import (
	"hash/maphash"
	"iter"
	"regexp"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A pattern is a regular expression whose named groups are captured. A value
// put in with {{ }} matches only itself.
type pattern struct {
	expr.Template
	at textfile.Place
}

var compiled, _ = lru.New[string, *regexp.Regexp](4096) // fails only on a size below 1

// DecodeYAML implements textfile.Decoder.
func (p *pattern) DecodeYAML(v textfile.Value) error {
	p.at = v.Place()
	if err := p.Template.DecodeYAML(v); err != nil || !p.Fixed() {
		return err
	}
	_, err := p.compile(nil, "", "")
	return err
}

func (p pattern) compile(scope *expr.Scope, before, after string) (*regexp.Regexp, error) {
	source, err := p.FillWith(scope, func(_ expr.Value, text string) string { return regexp.QuoteMeta(text) })
	if err != nil {
		return nil, err
	}
	source = before + source + after
	re, ok := compiled.Get(source)
	if !ok {
		re, err = regexp.Compile(source)
		if err != nil {
			return nil, p.at.Errorf(`%w: put \ before any of ( ) [ ] . * + ? that should match itself`, err)
		}
		compiled.Add(source, re)
	}
	return re, nil
}

// within compiles p to match anywhere, with ^ and $ for the ends of a line.
func (s *search) within(p pattern, scope *expr.Scope) *regexp.Regexp {
	re, err := p.compile(scope, "(?m)", "")
	s.fail(err)
	return re
}

// whole compiles p to match all of a value.
func (s *search) whole(p pattern, scope *expr.Scope) *regexp.Regexp {
	re, err := p.compile(scope, `(?s)\A(?:`, `)\z`)
	s.fail(err)
	return re
}

// matchesIn yields each place where re matches, with the line there as evidence.
func matchesIn(re *regexp.Regexp, text, where string, from match) iter.Seq[match] {
	return func(yield func(match) bool) {
		for _, at := range places(re, text) {
			m := capture(re, text, at, from).noting(func() sim.Evidence {
				return sim.Evidence{Where: where, Quote: quote(text, at[0], at[1])}
			})
			if !yield(m) {
				return
			}
		}
	}
}

// Each lap tries the same patterns on a desk that has hardly changed, so where they
// matched is remembered.
var (
	seed           = maphash.MakeSeed()
	knownPlaces, _ = lru.New[attempt, [][]int](1 << 14) // fails only on a size below 1
)

const maxKnownPlaces = 100

// An attempt is a pattern, and the hash of the text that it was tried on.
type attempt struct {
	re   *regexp.Regexp
	text uint64
}

func places(re *regexp.Regexp, text string) [][]int {
	key := attempt{re, maphash.String(seed, text)}
	if found, known := knownPlaces.Peek(key); known {
		return found
	}
	limit := -1
	if re.NumSubexp() == 0 {
		limit = 1 // a second match would capture nothing new
	}
	found := re.FindAllStringSubmatchIndex(text, limit)
	if len(found) <= maxKnownPlaces {
		knownPlaces.Add(key, found)
	}
	return found
}

func capture(re *regexp.Regexp, text string, at []int, m match) match {
	for i, name := range re.SubexpNames() {
		if name != "" {
			m.scope = m.scope.With(name, expr.Str(text[max(at[2*i], 0):max(at[2*i+1], 0)]))
		}
	}
	return m
}

const longestQuote = 200

// quote widens a match to its line, so that it makes sense by itself.
func quote(text string, start, end int) string {
	line := strings.LastIndexByte(text[:start], '\n') + 1
	rest, _, _ := strings.Cut(text[end:], "\n")
	if start-line > longestQuote/2 {
		return "…" + phrase.Brief(text[start:end]+rest, longestQuote)
	}
	return phrase.Brief(text[line:end]+rest, longestQuote)
}
