package cases

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// The parts of a case, as their labels are written.
const (
	titlePart      = "Title"
	storyPart      = "Story"
	asksPart       = "Ways to ask"
	stepsPart      = "Steps"
	permissionPart = "Needs permission"
	donePart       = "Done when"
	twistPart      = "Twist"
)

var labels = []string{titlePart, storyPart, asksPart, stepsPart, permissionPart, donePart, twistPart}

const (
	maxItems = 20   // under one label
	maxItem  = 1500 // bytes
	maxAsk   = 400
)

// A Line is one item of a case, which may be wrapped over several lines of its file.
type Line struct {
	Text string
	At   textfile.Place
}

// A form has the items under each label.
type form map[string][]Line

var (
	labelled = regexp.MustCompile(`^[#* ]*(\pL[\pL ]{2,19}?)[* ]*:[* ]*(.*)$`)
	bullet   = regexp.MustCompile(`^(?:[-*•–]|\d{1,2}[.)])(?: |$)`)
	// A word processor curls its quotes as they are typed.
	straight = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'")
)

// readForm is not YAML, in which a colon, a # or a bracket would change a trainer's sentence.
func readForm(name, text string) (form, error) {
	f, label, wraps, joint := form{}, "", false, " "
	for i, written := range strings.Split(text, "\n") {
		at := textfile.Place{File: name, Line: i + 1}
		line := straight.Replace(strings.Join(strings.Fields(written), " "))
		if opened, rest := labelOf(line); opened != "" && !strings.HasPrefix(line, "#") {
			if _, again := f[opened]; again {
				return nil, at.Errorf("%q is here twice: keep one", opened+":")
			}
			label, line, wraps = opened, rest, false
			f[label] = nil
		}
		items := f[label]
		switch mark := bullet.FindString(line); {
		case line == "":
			joint = "\n\n" // a letter has paragraphs
			continue
		case line == mark || strings.HasPrefix(line, "#"):
			continue
		case label == "":
			return nil, at.Errorf("this is under no label: start a line with %s", phrase.List(colons(labels), "or"))
		case mark == "" && len(items) > 0 && (label == storyPart || wraps && !otherwise.MatchString(line)):
			items[len(items)-1].Text += jointAfter(items[len(items)-1].Text, joint, label) + line
		default:
			items = append(items, Line{line[len(mark):], at})
			wraps = mark != "" || wraps
		}
		f[label], joint = items, " "
		if len(items) > maxItems || len(items[len(items)-1].Text) > maxItem {
			return nil, at.Errorf("this is over the limit of %d lines under a label, each of %d characters: shorten it",
				maxItems, maxItem)
		}
	}
	return f, f.check(name)
}

// jointAfter keeps the line break of a sign-off, such as "Yours sincerely,".
func jointAfter(text, joint, label string) string {
	last := text[strings.LastIndexByte(text, '\n')+1:]
	switch {
	case label != stepsPart:
		return " "
	case joint == " " && last != text && strings.HasSuffix(last, ",") && phrase.Words(last) < 4:
		return "\n"
	}
	return joint
}

// labelOf forgives capitals and a slip of the finger.
func labelOf(line string) (label, rest string) {
	m := labelled.FindStringSubmatch(line)
	if m == nil || strings.HasPrefix(line, "* ") {
		return "", ""
	}
	label = phrase.Nearest(m[1], labels)
	if len(m[1]) < 8 && !strings.EqualFold(strings.TrimSuffix(m[1], "s"), strings.TrimSuffix(label, "s")) {
		return "", "" // two letters off a short label is another word
	}
	return label, m[2]
}

func colons(labels []string) (written []string) {
	for _, label := range labels {
		written = append(written, `"`+label+`:"`)
	}
	return written
}

func (f form) check(name string) error {
	missing := slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return len(f[label]) > 0 || label == twistPart })
	if len(missing) > 0 {
		return textfile.Place{File: name, Line: 1}.Errorf("there is nothing under %s: add the label on a line of its own, "+
			"and your words below it", phrase.List(colons(missing), "or"))
	}
	for _, label := range []string{titlePart, twistPart} {
		if len(f[label]) > 1 {
			return f[label][1].At.Errorf("a case has one line under %q: take this one out, or put a # before it", label+":")
		}
	}
	return nil
}
