package class

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/sheet"
)

// A roster is the names of those who were expected. One that is there twice is two people.
type roster struct {
	names []string
	// byKey and byWord lead to the first of each name.
	byKey  map[string]string
	byWord map[string][]string
	times  map[string]int
}

// keyOf is the same for "Nair, Priya" and "priya nair".
func keyOf(name string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(phrase.Folded(name))), " ")
}

// SetRoster takes a list with a name on each line, or a spreadsheet with a column of them.
func (c *Class) SetRoster(path, text string) error {
	names, err := namesIn(path, text)
	if err != nil {
		return err
	}
	r := roster{byKey: map[string]string{}, byWord: map[string][]string{}, times: map[string]int{}}
	for _, name := range names {
		key := keyOf(name)
		if key == "" {
			continue
		}
		if r.byKey[key] == "" {
			r.byKey[key] = name
			for _, word := range slices.Compact(strings.Fields(key)) {
				r.byWord[word] = append(r.byWord[word], name)
			}
		}
		r.names = append(r.names, r.byKey[key])
		r.times[r.byKey[key]]++
	}
	if len(r.names) == 0 {
		return fmt.Errorf("%s has no names: put one on each line", path)
	}
	c.roster = r
	return nil
}

var (
	wholeName = regexp.MustCompile(`^(?:(?:full|display|attendee|student|employee|participant|learner) )?names?$|` +
		`^(?:attendee|student|employee|participant|learner|delegate|person|teilnehmer|nombre|naam)s?$`)
	firstName = regexp.MustCompile(`^(?:(?:first|given) ?name|first|forename|vorname|prenom)$`)
	lastName  = regexp.MustCompile(`^(?:(?:last|family) ?name|last|surname|nachname|nom)$`)
	notAName  = regexp.MustCompile(`@|^[\d\s.,:/+()-]*$`)
	inAngles  = regexp.MustCompile(`^(?:\d{1,4}[.)]|[-*•]) | ?<[^<>]*@[^<>]*>`)
)

func namesIn(path, text string) (names []string, err error) {
	rows, err := sheet.Lines(path, text)
	if err != nil {
		return nil, err
	}
	columns, rows := underHeadings(rows)
	for _, row := range rows {
		switch cells := nameIn(row, columns); {
		case nameColumns(row.Cells) != nil: // the headings again
		case columns == nil && len(cells) > 1 && (len(cells) > 2 || strings.Contains(cells[0], " ")):
			return nil, row.At.Errorf(`it is not clear which of these is the name: put the heading "Name" over its column`)
		default:
			names = append(names, strings.Join(cells, " "))
		}
	}
	return names, nil
}

// underHeadings finds the columns of names, and the rows below their headings. With no headings, that is every row.
func underHeadings(rows []sheet.Row) (columns []int, below []sheet.Row) {
	for i, row := range rows[:min(len(rows), 10)] {
		if columns := nameColumns(row.Cells); columns != nil {
			return columns, rows[i+1:]
		}
	}
	return nil, rows
}

// nameIn takes the cells of some columns or, with none, every cell that could be a part of a name.
func nameIn(row sheet.Row, columns []int) (cells []string) {
	if columns == nil {
		cells = slices.Clone(row.Cells)
	}
	for _, i := range columns {
		if i < len(row.Cells) {
			cells = append(cells, row.Cells[i])
		}
	}
	for i, cell := range cells {
		cells[i] = inAngles.ReplaceAllString(cell, "")
	}
	return slices.DeleteFunc(cells, notAName.MatchString)
}

// nameColumns is nil for a row that has no such heading.
func nameColumns(row []string) []int {
	find := func(heading *regexp.Regexp) int {
		return slices.IndexFunc(row, func(cell string) bool { return heading.MatchString(phrase.Folded(cell)) })
	}
	switch whole, first, last := find(wholeName), find(firstName), find(lastName); {
	case first >= 0 && last >= 0:
		return []int{first, last}
	case first >= 0 && whole >= 0 && phrase.Folded(row[whole]) == "name": // as in "Name;Vorname"
		return []int{first, whole}
	case whole >= 0:
		return []int{whole}
	case first >= 0 || last >= 0:
		return []int{max(first, last)}
	}
	return nil
}

// find gives the names that one may stand for: itself, or else each that has all its words. An initial counts as a word.
func (r roster) find(name string) []string {
	key := keyOf(name)
	if whole := r.byKey[key]; whole != "" {
		return []string{whole}
	}
	words := strings.Fields(key)
	if len(words) == 0 {
		return nil
	}
	longest := slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })
	return slices.DeleteFunc(slices.Clone(r.byWord[longest]), func(whole string) bool {
		theirs := strings.Fields(keyOf(whole))
		return slices.ContainsFunc(words, func(word string) bool {
			return !slices.ContainsFunc(theirs, func(t string) bool { return t == word || len(word) == 1 && t[0] == word[0] })
		})
	})
}
