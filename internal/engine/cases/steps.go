package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// steps is what has been made of the steps so far.
type steps struct {
	documents *documents
	values    []*value
	reads     []*document // by the model, in order
	keys      []*document // that say which row to look up
	subjects  []string    // the rows that a request may name
	byRow     *document   // that the later steps go through
	deeds     []deed
	code      []*statement
	places    map[string]textfile.Place // by number

	// The step in hand.
	line     Line
	number   int
	using    []*value
	inCheck  bool // no step has followed the last check yet, but for its "If not"
	indent   int
	assigned map[string]bool
}

// A statement is one line of the function steps, in helpers.star.
type statement struct {
	indent   int
	text     string
	isFigure bool // it finds something that a later step calculates with
}

func (s statement) String() string {
	text := s.text
	if s.isFigure {
		text = strings.TrimSuffix(text, ")") + ", is_figure = True)"
	}
	return strings.Repeat("    ", s.indent) + text
}

// A kind of step is known by how it opens. Whatever opens in another way is a deed.
type kind struct {
	opening *regexp.Regexp
	read    func(s *steps, rest string) error
}

func opening(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + words + `)\b[ ,:]*`)
}

var (
	checking = opening(`(?:check|make sure|confirm|verify|ensure)(?: that| whether| if)?`)
	kinds    = []kind{
		{opening(`go through|for (?:each|every)`), (*steps).goThrough},
		{opening(`look up|lookup|look for|find|get`), (*steps).find},
		{opening(`read|open`), (*steps).read},
		{checking, (*steps).check},
		{opening(`work out|calculate|compute`), (*steps).workOut},
	}
	otherwise       = opening(`if not|otherwise|if it is not|if it isn't`)
	inlineOtherwise = regexp.MustCompile(`(?i)[.;,] (?:if not|otherwise)\b`)
	then            = opening(`(?:and )?then|next|first|finally|lastly|also|if so`)
)

func readSteps(lines []Line, documents *documents) (*steps, error) {
	s := &steps{documents: documents, assigned: map[string]bool{}, places: map[string]textfile.Place{}}
	for _, line := range lines {
		parts := []string{line.Text}
		if at := inlineOtherwise.FindStringIndex(line.Text); at != nil && checking.MatchString(line.Text) {
			parts = []string{line.Text[:at[0]], line.Text[at[0]+2:]}
		}
		for _, text := range parts {
			s.line, s.using = Line{text, line.At}, nil
			if err := s.step(text); err != nil {
				return nil, placed(err, line.At)
			}
		}
	}
	s.endCheck()
	switch last := lines[len(lines)-1].At; {
	case len(s.reads) == 0:
		return nil, last.Errorf(`no step uses one of your files: add one such as "Read policy.md"`)
	case !slices.ContainsFunc(s.deeds, func(d deed) bool { return !d.ifNot }):
		return nil, last.Errorf(`no step does anything that the gate could stop: add one such as "Write reply.txt: …"`)
	}
	return s, nil
}

// placed leaves alone an error that already names a line of a spreadsheet.
func placed(err error, at textfile.Place) error {
	if _, ok := errors.AsType[*textfile.Error](err); ok {
		return err
	}
	return at.Errorf("%w", err)
}

func (s *steps) step(text string) error {
	if lead := otherwise.FindString(text); lead != "" {
		if !s.inCheck {
			return errors.New(`"If not" belongs straight after a step that starts with "Check": move it there`)
		}
		s.write("# " + phrase.Brief(text, 100))
		return s.deed(then.ReplaceAllString(text[len(lead):], ""))
	}
	s.endCheck()
	s.number++
	s.places[strconv.Itoa(s.number)] = s.line.At
	s.write(fmt.Sprintf("begin(job, %d)  # %s", s.number, phrase.Brief(text, 100)))
	text = then.ReplaceAllString(text, "")
	for _, k := range kinds {
		if lead := k.opening.FindString(text); lead != "" {
			return k.read(s, strings.TrimRight(text[len(lead):], ".:"))
		}
	}
	return s.deed(text)
}

// endCheck closes what is done if a check fails. The rest of the steps are then left out.
func (s *steps) endCheck() {
	if !s.inCheck {
		return
	}
	if s.byRow != nil {
		s.write("continue")
	} else {
		s.write("return")
	}
	s.inCheck = false
	s.indent--
}

func (s *steps) write(text string) *statement {
	s.code = append(s.code, &statement{indent: s.indent, text: text})
	return s.code[len(s.code)-1]
}

// variable makes a name for helpers.star that no other has.
func (s *steps) variable(prefix, words string) string {
	name := strings.Join(append([]string{prefix}, asciiWord.FindAllString(strings.ToLower(words), 6)...), "_")
	for stem, n := name, 2; s.assigned[name]; n++ {
		name = fmt.Sprintf("%s_%d", stem, n)
	}
	s.assigned[name] = true
	return name
}

var asciiWord = regexp.MustCompile(`[a-z0-9]+`)

func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ", ") + ")"
}

// quoted is text as Starlark writes it, which is as Go does.
func quoted(text string) string { return strconv.Quote(text) }
