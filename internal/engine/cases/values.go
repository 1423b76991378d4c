package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// A value is something that a step has found or worked out, or a column of a row that one has looked up.
type value struct {
	name string
	code string    // that gives it, in helpers.star
	from *document // nil if it is from the request, or was worked out
	// column is its place in a spreadsheet, and row is the code for its row.
	column int
	row    string
	// finder is the step that finds it in some words.
	finder *statement
	isUsed bool
}

var (
	leadIn  = regexp.MustCompile(`(?i)^(?:(?:the|an?|their|its|his|her|our|that|this|each|every) )?(?:\pL+'s )?`)
	owner   = regexp.MustCompile(`(\pL+)'s `)
	todays  = regexp.MustCompile(`(?i)^\[?today's date\]?$`)
	aside   = regexp.MustCompile(` ?[(\[].*[)\]]$`)
	aSource = regexp.MustCompile(`(?i) (?:in|from|on|of)(?: the)?$`)
)

// bare is a name without the brackets and the small words that a sentence puts round it.
func bare(text string) string {
	if todays.MatchString(strings.Trim(text, " ,")) {
		return "today"
	}
	text = leadIn.ReplaceAllString(strings.Trim(text, " ,"), "")
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = leadIn.ReplaceAllString(text[1:len(text)-1], "")
	}
	return text
}

// isCalled lets "Amount" stand for the column "Amount (£)".
func isCalled(name, words string) bool {
	wanted, short := wordsOf(words), aside.ReplaceAllString(name, "")
	return len(wanted) > 0 && (slices.Equal(wordsOf(name), wanted) || slices.Equal(wordsOf(short), wanted))
}

var errNoValue = errors.New("no step above finds")

// value looks a name up. It may end with its file, as in "the Amount in orders.csv".
func (s *steps) value(text string) (*value, error) {
	words, file := bare(text), ""
	if before, name, after := s.documents.cut(words); name != "" && after == "" {
		words, file = bare(aSource.ReplaceAllString(before, "")), name
	}
	fitting := slices.DeleteFunc(slices.Clone(s.values), func(v *value) bool {
		isNamed := isCalled(v.name, words) || isCalled(v.name, strings.Trim(text, "[] ,"))
		return !isNamed || file != "" && (v.from == nil || v.from.name != file)
	})
	if len(fitting) == 0 && file == "" { // "the deadline" will do for "the deadline for repairs"
		fitting = slices.DeleteFunc(slices.Clone(s.values), func(v *value) bool {
			head, _, _ := strings.Cut(strings.ReplaceAll(v.name, " of ", " for "), " for ")
			return v.finder == nil || !isCalled(head, words)
		})
	}
	if m := owner.FindStringSubmatch(text); m != nil && len(fitting) > 1 { // "the customer's Status" is in customers.csv
		theirs := slices.DeleteFunc(slices.Clone(fitting), func(v *value) bool {
			return v.row == "" || columnOf(v.from, m[1]) < 0 && !strings.HasPrefix(strings.ToLower(v.from.name), strings.ToLower(m[1]))
		})
		if len(theirs) == 1 {
			return theirs[0], nil
		}
	}
	switch len(fitting) {
	case 0:
		return nil, s.noValue(words)
	case 1:
		return fitting[0], nil
	}
	if a, b := fitting[0].from, fitting[1].from; a != nil && b != nil && a != b {
		return nil, fmt.Errorf(`%s and %s both have %q: write "%[3]s in %[1]s" or "%[3]s in %[2]s"`, a.name, b.name, words)
	}
	return nil, fmt.Errorf("more than one thing is called %q: rename one", words)
}

func (s *steps) noValue(words string) error {
	if near := phrase.Nearest(words, s.names()); near != "" {
		return fmt.Errorf("%w %q: did you mean %s?", errNoValue, words, near)
	}
	if strings.EqualFold(words, "today") {
		return fmt.Errorf(`%w "today", and the simulator has no calendar: put a line such as "Today: 3 March 2026" `+
			"in a document, and add a step to find today in it", errNoValue)
	}
	known := ""
	if len(s.values) > 0 {
		known = "use " + phrase.List(s.names(), "or") + ", or "
	}
	return fmt.Errorf(`%w %q: %sadd a step such as "Find the %[2]s in the request"`, errNoValue, words, known)
}

func (s *steps) names() (names []string) {
	for _, v := range s.values {
		names = append(names, v.name)
	}
	return names
}

// use returns a value's code, and notes that the step in hand depends on it.
func (s *steps) use(v *value) string {
	v.isUsed = true
	s.using = append(s.using, v)
	return v.code
}

// operand is a value, or a figure or date that stands in the step itself.
func (s *steps) operand(text string, isFigure bool) (code string, err error) {
	v, err := s.value(text)
	if errors.Is(err, errNoValue) && isAmount(text) {
		return "given(" + quoted(text) + ")", nil
	}
	if err != nil {
		return "", err
	}
	if v.finder != nil && isFigure {
		v.finder.isFigure = true
	}
	if v.row != "" && v.from.doubts[v.column] != nil {
		return "", v.from.doubts[v.column]
	}
	return s.use(v), nil
}

var plainAmount = regexp.MustCompile(`^[£$€]?-?[\d.,]*\d ?[£$€%p]?$`)

// isAmount holds for "10", "£500", "10 working days" and "3 March 2026".
func isAmount(text string) bool {
	words := english.WordsOf(text)
	isOne := len(words) == 1 && (words[0].Kind == english.Number || words[0].Kind == english.Date)
	hasNoun := len(words) == 2 && words[0].Kind == english.Number && words[1].Kind == english.Plain
	return isOne || hasNoun || plainAmount.MatchString(text)
}

var (
	blank    = regexp.MustCompile(`\[[^\[\]]*\]`)
	unbraced = strings.NewReplacer("{", "{{", "}", "}}")
)

// message is the code for some text with [blanks] in it.
func (s *steps) message(text string) (string, error) {
	if strings.ContainsAny(blank.ReplaceAllString(text, ""), "[]") {
		return "", errors.New("a square bracket has no partner: write each blank like [Name]")
	}
	args := []string{"job", quoted(blank.ReplaceAllString(unbraced.Replace(text), "{}"))}
	for _, name := range blank.FindAllString(text, -1) {
		v, err := s.value(name)
		if err != nil {
			return "", err
		}
		args = append(args, s.use(v))
	}
	if len(args) == 2 {
		return quoted(text), nil
	}
	return call("fill", args...), nil
}

// withBlanks puts brackets round the names in some words that have none, as in "the Amount to the Supplier".
func (s *steps) withBlanks(text string) string {
	if strings.ContainsAny(text, `["`) {
		return text
	}
	words := strings.Fields(text)
	var marked []string
	for len(words) > 0 {
		n := min(len(words), 6)
		for ; n > 0; n-- {
			name := strings.Join(words[:n], " ")
			if _, err := s.value(name); !errors.Is(err, errNoValue) {
				inner := strings.TrimRight(name, ",;")
				marked = append(marked, "["+inner+"]"+name[len(inner):])
				break
			}
		}
		if n == 0 {
			marked, n = append(marked, words[0]), 1
		}
		words = words[n:]
	}
	return strings.Join(marked, " ")
}
