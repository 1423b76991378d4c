package cases

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The tools that every office has. Any other deed gets a tool of its own.
const (
	sendEmail  = "send_email"
	saveFile   = "save_file"
	addLine    = "add_line"
	changeCell = "change_cell"
)

// logFile is where the toolkit writes down each deed.
const logFile = "office-log.txt"

// A deed is a step that changes something.
type deed struct {
	Line
	number     int // of its step, or of the check that it follows
	tool, file string
	ifNot      bool
	values     []*value
}

func (d deed) isOwn() bool {
	return !slices.Contains([]string{sendEmail, saveFile, addLine, changeCell}, d.tool)
}

var (
	answering = opening(`(?:tell|warn) (?:me|the user)|answer|say`)
	stopping  = regexp.MustCompile(`(?i)^(?:stop|skip|do nothing|move on|leave it)\b[^:"]*$`)
	emailing  = opening(`e-?mail|mail|send|reply|respond|notify|tell|message|remind|inform|write to`)
	saving    = opening(`write|draft|save|create`)
	adding    = opening(`add|append|log|record|note`)
	changing  = opening(`change|set|update|mark`)
)

func (s *steps) deed(text string) error {
	if s.inCheck && stopping.MatchString(text) {
		return nil // which is what a failed check does anyway
	}
	head, message := cutMessage(text)
	_, file, _ := s.documents.cut(head)
	d := deed{Line: s.line, number: s.number, ifNot: s.inCheck, file: file}
	var err error
	switch {
	case answering.MatchString(head):
		return s.remark(message)
	case file != "" && saving.MatchString(head) && s.byRow == nil:
		d.tool, err = saveFile, s.save(file, message)
	case file != "" && (saving.MatchString(head) || adding.MatchString(head)):
		d.tool, err = addLine, s.add(file, message)
	case emailing.MatchString(head):
		d.tool, err = sendEmail, s.email(emailing.ReplaceAllString(head, ""), message)
	case changing.MatchString(head):
		d.tool = changeCell
		d.file, err = s.change(changing.ReplaceAllString(text, ""))
	default:
		d.tool, err = s.own(text)
	}
	d.values = s.using
	s.deeds = append(s.deeds, d)
	return err
}

var colon = regexp.MustCompile(`:(?: |"|$)`)

// cutMessage parts a step from the words that it sends or writes: those after a colon, or in quotes.
func cutMessage(text string) (head, message string) {
	open, end := strings.IndexByte(text, '"'), strings.LastIndexByte(text, '"')
	if at := colon.FindStringIndex(text); at != nil && (open < 0 || at[0] < open || at[0] > end) {
		return text[:at[0]], unquoted(strings.TrimSpace(text[at[0]+1:]))
	}
	if open < end {
		return strings.TrimRight(text[:open]+strings.TrimLeft(text[end+1:], " "), " ,."), text[open+1 : end]
	}
	return strings.TrimSuffix(text, "."), ""
}

// doing writes the call that adds the deed in hand to the job.
func (s *steps) doing(function string, args ...string) {
	s.write(call(function, append([]string{"job", strconv.Itoa(len(s.deeds) + 1)}, args...)...))
}

func (s *steps) words(message, example string) (string, error) {
	if message == "" {
		return "", fmt.Errorf("our model cannot think of the words: put them after a colon, like %q", example)
	}
	return s.message(message)
}

func (s *steps) remark(message string) error {
	words, err := s.words(message, "Tell me: [Name] has [Days left] days left.")
	s.write("job.remarks.append(" + words + ")")
	return err
}

var aroundAddress = regexp.MustCompile(`(?i)^(?:(?:an?|the) \w+(?: \w+)? to |to |.* at )|,? (?:saying|to say|with|that says)$`)

func (s *steps) email(to, message string) error {
	const example = "Email [Email]: Dear [Name], your leave is booked."
	words, err := s.words(message, example)
	if err != nil {
		return err
	}
	to = aroundAddress.ReplaceAllString(to, "")
	v, err := s.address(to)
	switch {
	case err == nil:
		s.doing("email", s.use(v), words)
	case strings.Contains(to, "@") && !strings.Contains(to, " "):
		s.doing("email", "given("+quoted(to)+")", words)
	case errors.Is(err, errNoValue) && !strings.Contains(to, "["):
		return fmt.Errorf("%q is not an address: give one, or name the column that holds it, like %q", to, example)
	default:
		return err
	}
	return nil
}

// address takes "the supplier" for the email address in the supplier's row.
func (s *steps) address(to string) (*value, error) {
	v, err := s.value(to)
	if err == nil && (v.row == "" || hasAddresses(v)) {
		return v, nil
	}
	var found []*value
	for _, other := range s.values {
		if other.row == "" || !hasAddresses(other) {
			continue
		}
		if whose := columnOf(other.from, to); whose >= 0 && whose < min(other.column, 2) {
			found = append(found, other)
		}
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if err == nil {
		err = fmt.Errorf("the column %s has no email addresses: name one that has, like [Email]", v.name)
	}
	return nil, err
}

func hasAddresses(v *value) bool {
	return slices.ContainsFunc(v.from.sheet.Column(v.column), func(cell string) bool { return strings.Contains(cell, "@") })
}

var aNewName = regexp.MustCompile(`^[\pL\pN][\pL\pN_. -]*$`)

func (s *steps) checkTarget(file string) error {
	if file == logFile || !s.documents.has(file) && !aNewName.MatchString(file) {
		return fmt.Errorf("%s cannot be written: choose another name, with no blank to fill in", file)
	}
	if checkKind(file) != nil {
		return fmt.Errorf("%s cannot be written: end its name with .txt or .md", file)
	}
	return nil
}

func (s *steps) save(file, message string) error {
	if isSheet(file) {
		return fmt.Errorf(`this would write over a spreadsheet: use "Add a row to %s", or "Change"`, file)
	}
	words, err := s.words(message, "Write "+file+": Dear [Name], thank you for your letter.")
	s.doing("save", quoted(file), words)
	return cmp.Or(s.checkTarget(file), err)
}

func (s *steps) add(file, message string) error {
	if err := s.checkTarget(file); err != nil {
		return err
	}
	if isSheet(file) && !s.documents.has(file) {
		return fmt.Errorf("%s is not among your files: make it, with a row of headings", file)
	}
	if s.documents.has(file) {
		doc, err := s.documents.open(file)
		if err != nil {
			return err
		}
		if doc.sheet != nil {
			return s.addRow(doc, message)
		}
	}
	words, err := s.words(message, "Add to "+file+": [Name] asked for [days] days.")
	s.doing("add", quoted(file), words)
	return err
}
