package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// This file reads the steps that get values: from the request, a document or a spreadsheet.

// source opens a file that the model is to read.
func (s *steps) source(name string) (*document, error) {
	doc, err := s.documents.open(name)
	if err == nil && !slices.Contains(s.reads, doc) {
		s.reads = append(s.reads, doc)
	}
	return doc, err
}

var moreWork = regexp.MustCompile(`(?i)\b(?:and|to|then) (?:find|look|check|get|see|work|note)\b`)

// read is "Read policy.md".
func (s *steps) read(rest string) error {
	if _, name, _ := s.documents.cut(rest); name == "" {
		return errors.New(`this names no file: write it like "Read policy.md"`)
	}
	if moreWork.MatchString(rest) {
		return errors.New(`this is two steps in one: write "Find the limit in policy.md", which reads the file too`)
	}
	for {
		_, name, after := s.documents.cut(rest)
		if name == "" {
			return nil
		}
		if _, err := s.source(name); err != nil {
			return err
		}
		s.write(call("read_through", "job", quoted(name)))
		rest = after
	}
}

var (
	inRequest  = regexp.MustCompile(`(?i) (?:in|from) (?:the|their|my) (?:request|task|question|message)$`)
	andOrComma = regexp.MustCompile(`(?i),? and |, `)
)

// find is "Find the days in the request", "Find the limit in policy.md" or "Look up the Name in leave.csv".
func (s *steps) find(rest string) error {
	if inRequest.MatchString(rest) {
		return s.findEach(inRequest.ReplaceAllString(rest, ""), nil)
	}
	before, name, after := s.documents.cut(rest)
	if name == "" || after != "" || !aSource.MatchString(before) {
		return errors.New(`this does not end with where to look: write it like "Find the days in the request", ` +
			`"Find the limit in policy.md" or "Look up the Name in staff.csv"`)
	}
	doc, err := s.source(name)
	if err != nil {
		return err
	}
	what := aSource.ReplaceAllString(before, "")
	if doc.sheet != nil {
		return s.lookUp(what, doc)
	}
	return s.findEach(what, doc)
}

func (s *steps) findEach(names string, from *document) error {
	for _, written := range andOrComma.Split(names, -1) {
		v := &value{name: bare(written), from: from}
		if len(wordsOf(v.name)) == 0 || len(wordsOf(v.name)) > 5 {
			return errors.New(`call each thing to find by one to five words, as in "Find the days in the request"`)
		}
		v.code = s.variable("the", v.name)
		finding := call("find_in_request", "job", quoted(v.name))
		if from != nil {
			finding = call("find_in_document", "job", quoted(v.name), quoted(from.name))
		}
		v.finder = s.write(v.code + " = " + finding)
		s.values = append(s.values, v)
	}
	return nil
}

var (
	aName    = regexp.MustCompile(`(?i)\bname\b`)
	forWhom  = regexp.MustCompile(`(?i)^.* (?:for|of|by) `)
	aKeyName = regexp.MustCompile(`(?i)\b(?:id|no|number|code|ref|reference|invoice|order|ticket)\b`)
)

// lookUp finds a row by a value from an earlier step, or else by what the request names.
func (s *steps) lookUp(what string, doc *document) error {
	if slices.ContainsFunc(s.values, func(v *value) bool { return v.from == doc }) {
		for _, name := range andOrComma.Split(what, -1) {
			if _, err := s.value(name + " in " + doc.name); err != nil {
				return fmt.Errorf("a step above has a row of %s, and a case can have only one: use its columns by their names", doc.name)
			}
		}
		return nil // it has them already
	}
	key, err := s.value(what)
	if errors.Is(err, errNoValue) && columnOf(doc, what) < 0 { // as in "the Price of the Item"
		what = forWhom.ReplaceAllString(what, "")
		key, err = s.value(what)
	}
	if err != nil && !errors.Is(err, errNoValue) {
		return err
	}
	column := columnOf(doc, what)
	isQuantity := column >= 0 && (doc.sheet.HasFigures(column) || doc.sheet.HasDates(column)) && !aKeyName.MatchString(what)
	if key == nil && (column < 0 || isQuantity) {
		column = max(slices.IndexFunc(doc.sheet.Columns, aName.MatchString), 0)
		key, _ = s.value(doc.sheet.Columns[column]) // with none, the request is to name it
	}
	args := []string{"job", quoted(doc.name), `""`}
	if column >= 0 {
		args[2] = quoted(doc.sheet.Columns[column])
	}
	if key != nil {
		args = append(args, s.use(key))
		s.keys = append(s.keys, key.from)
	}
	s.addSubjects(doc)
	row := s.variable("row_of", doc.name)
	s.write(row + " = " + call("look_up", args...))
	s.addColumns(doc, row, key)
	return nil
}

// addSubjects takes the cells by which a request might name a row, from the first spreadsheet.
func (s *steps) addSubjects(doc *document) {
	if s.subjects != nil {
		return
	}
	for _, row := range doc.sheet.Rows {
		for column, cell := range row.Cells[:min(len(row.Cells), 2)] {
			if column == 0 || !strings.ContainsAny(cell, "@0123456789") {
				s.subjects = append(s.subjects, cell)
			}
		}
		if len(s.subjects) > 100 {
			return
		}
	}
}

func columnOf(doc *document, words string) int {
	return slices.IndexFunc(doc.sheet.Columns, func(heading string) bool { return isCalled(heading, bare(words)) })
}

// addColumns leaves out the one that only repeats the key, so that its name stays clear.
func (s *steps) addColumns(doc *document, row string, key *value) {
	for column, heading := range doc.sheet.Columns {
		if key == nil || !isCalled(heading, key.name) {
			code := call("cell", "job", row, quoted(heading))
			s.values = append(s.values, &value{name: heading, code: code, from: doc, column: column, row: row})
		}
	}
}

// goThrough is "Go through invoices.csv". The steps below it are taken for each row.
func (s *steps) goThrough(rest string) error {
	_, name, after := s.documents.cut(rest)
	switch {
	case !isSheet(name) || len(wordsOf(after)) > 0 && !rowByRow.MatchString(after):
		return errors.New(`write this like "Go through invoices.csv", and pick rows out with a "Check" below it`)
	case s.byRow != nil:
		return errors.New("a case can go through only one spreadsheet: look rows up in the others")
	}
	doc, err := s.source(name)
	if err != nil {
		return err
	}
	row := s.variable("row_of", name)
	s.write("for " + row + " in " + call("each_row", "job", quoted(name)) + ":")
	s.indent++
	s.write(call("take_row", "job", row))
	s.byRow = doc
	s.addSubjects(doc)
	s.addColumns(doc, row, nil)
	return nil
}

var rowByRow = regexp.MustCompile(`(?i)^,? ?(?:(?:row|line) by (?:row|line)|one (?:row |line )?at a time|one by one)$`)
