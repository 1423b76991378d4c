package cases

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file reads the steps that set one value against another: checks and sums.

// A wording is some ways to say one thing that helpers.star knows.
type wording struct {
	means   string
	opening *regexp.Regexp
}

var (
	// The longer wordings come first.
	relations = []wording{
		{"not above", opening(`at most|at or (?:below|under)|up to|within|(?:less than|fewer than|below|under) or equal to`)},
		{"not below", opening(`at least|at or (?:above|over)|(?:more than|greater than|above|over) or equal to|enough for|covers?`)},
		{"not after", opening(`on or before`)},
		{"not before", opening(`on or after`)},
		{"above", opening(`(?:more|greater|higher|larger|longer) than|above|over|exceeds?`)},
		{"below", opening(`(?:less|fewer|lower|smaller|shorter) than|below|under`)},
		{"after", opening(`after|later than`)},
		{"before", opening(`before|earlier than`)},
		{"containing", opening(`mentions?|contains?|includes?`)},
		{"equal", opening(`the same as|equal to|equals?|match(?:es)?|says?`)},
	}
	toBe     = regexp.MustCompile(`(?i)^(is|are|was|does|do)(n't)? (?:still )?(not |no )?`)
	orLess   = regexp.MustCompile(`(?i) or (?:less|fewer|under)$`)
	orMore   = regexp.MustCompile(`(?i) or (?:more|over)$`)
	isEmpty  = regexp.MustCompile(`(?i)^(?:empty|blank)$`)
	twoParts = regexp.MustCompile(`(?i) (?:and|or|but|unless) `)
)

// relationIn reads the words that follow a check's first value.
func relationIn(text string) (relation, rest string) {
	isDenied, verb := false, toBe.FindStringSubmatch(text)
	if verb != nil {
		text, isDenied = text[len(verb[0]):], verb[2]+verb[3] != ""
	}
	i := slices.IndexFunc(relations, func(w wording) bool { return w.opening.MatchString(text) })
	switch {
	case i >= 0:
		relation, rest = relations[i].means, relations[i].opening.ReplaceAllString(text, "")
	case verb == nil:
		return "", ""
	case orLess.MatchString(text):
		relation, rest = "not above", orLess.ReplaceAllString(text, "")
	case orMore.MatchString(text):
		relation, rest = "not below", orMore.ReplaceAllString(text, "")
	default:
		relation, rest = "equal", text
	}
	if isDenied {
		relation = strings.TrimPrefix("not "+relation, "not not ")
	}
	return relation, rest
}

// check is "Check that the days are at most the Days left".
func (s *steps) check(text string) error {
	var firstErr error
	// A name may itself hold a word such as "over", so each place is tried.
	for left, right := range splits(text) {
		relation, right := relationIn(right)
		if relation == "" {
			continue
		}
		isFigure := !strings.HasSuffix(relation, "equal") && !strings.HasSuffix(relation, "containing")
		a, leftErr := s.operand(left, isFigure)
		b, rightErr := s.standard(right, isFigure)
		if err := cmp.Or(leftErr, rightErr); err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		s.write("if not " + call("check", "job", a, quoted(relation), b) + ":")
		s.inCheck = true
		s.indent++
		return nil
	}
	if firstErr != nil && errors.Is(firstErr, errNoValue) && twoParts.MatchString(text) {
		return errors.New("a check compares just two things: give each check a step of its own")
	}
	return cmp.Or(firstErr, errors.New(`this compares nothing: write it like "Check that the Amount is at most the limit". `+
		`You can also use "is", "is not", "at least", "more than", "less than", "before", "after" and "mentions"`))
}

// standard is what a value is checked against. Plain words may be meant as they stand, as in "is overdue".
func (s *steps) standard(text string, isFigure bool) (string, error) {
	if inner := unquoted(text); inner != text && !strings.Contains(inner, `"`) {
		return "given(" + quoted(inner) + ")", nil
	}
	code, err := s.operand(text, isFigure)
	looksLikeAName := bare(text) != text || phrase.Nearest(text, s.names()) != ""
	switch {
	case !errors.Is(err, errNoValue) || isFigure || twoParts.MatchString(text):
		return code, err
	case isEmpty.MatchString(text):
		return `given("")`, nil
	case looksLikeAName || len(wordsOf(text)) > 2:
		return "", fmt.Errorf(`%w. If you mean those very words, put them in "quotes"`, err)
	}
	return "given(" + quoted(text) + ")", nil
}

// splits gives some words in two parts, cut at each blank in turn.
func splits(text string) iter.Seq2[string, string] {
	return func(yield func(left, right string) bool) {
		for i, r := range text {
			if r == ' ' && !yield(text[:i], text[i+1:]) {
				return
			}
		}
	}
}

var (
	operations = []wording{
		{"plus", regexp.MustCompile(`(?i)^(?:plus|\+) `)},
		{"minus", regexp.MustCompile(`(?i)^(?:minus|less|[-−–]) `)},
		{"times", regexp.MustCompile(`(?i)^(?:times|multiplied by|[x×*]|of) `)},
		{"divided by", regexp.MustCompile(`(?i)^(?:divided by|[/÷]) `)},
		{"percent of", regexp.MustCompile(`(?i)^per ?cent of `)},
	}
	naming  = regexp.MustCompile(`(?i)^(.+?)(?: as |: | = |,? which is )(.+)$`)
	extreme = regexp.MustCompile(`(?i)^the (?:(smaller|lower|lesser)|larger|higher|greater) of `)
	and     = regexp.MustCompile(`(?i)^and `)
)

// workOut is "Work out the new balance as the Days left minus the days".
func (s *steps) workOut(text string) error {
	advice := errors.New(`write one sum a step, like "Work out the total as the Price times the Quantity". ` +
		`You can also use "plus", "minus", "divided by", "percent of", and "the smaller of" or "the larger of" two things`)
	m := naming.FindStringSubmatch(text)
	if m == nil {
		return advice
	}
	v, sum, choices := &value{name: bare(m[1])}, m[2], operations
	if lead := extreme.FindStringSubmatch(sum); lead != nil {
		sum, choices = sum[len(lead[0]):], []wording{{"larger", and}}
		if lead[1] != "" {
			choices[0].means = "smaller"
		}
	}
	var errs []error
	for left, right := range splits(sum) {
		i := slices.IndexFunc(choices, func(w wording) bool { return w.opening.MatchString(right) })
		if i < 0 || strings.HasPrefix(right, "of ") && !strings.HasSuffix(left, "%") {
			continue
		}
		a, leftErr := s.operand(left, true)
		b, rightErr := s.operand(choices[i].opening.ReplaceAllString(right, ""), true)
		if err := cmp.Or(leftErr, rightErr); err != nil {
			errs = append(errs, err)
			continue
		}
		v.code = s.variable("the", v.name)
		s.write(v.code + " = " + call("calculate", "job", quoted(v.name), a, quoted(choices[i].means), b))
		s.values = append(s.values, v)
		return nil
	}
	if len(errs) == 1 {
		return errs[0]
	}
	return advice
}
