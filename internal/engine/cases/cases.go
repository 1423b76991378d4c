// Package cases turns a trainer's own office job, told in plain words, into a scenario and a lesson.
//
// Nothing here runs a case. Its steps become calls in a helpers.star, and the rest
// fills in templates of the usual formats, which are then loaded like any others.
package cases

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

const (
	maxTitle      = 50 // characters
	maxStoryWords = 50
)

// A Case is a case.txt, and the documents that its steps name.
type Case struct {
	Title, Story string
	Asks         []Line
	// Permission is where the case says what needs it.
	Permission textfile.Place
	// Unused are the files beside it that no step names. They stay out of the run.
	Unused []string

	documents *documents
	steps     *steps
	asking    []string // the gate's rules
	done      []goal
	twist     twist
}

// Read reads the case in a file of a folder. An error names the line and the fix.
func Read(folder textfile.Folder, file string) (*Case, error) {
	text, err := folder.Read(file)
	if err != nil {
		return nil, err
	}
	f, err := readForm(folder.Name(file), norm.NFC.String(text))
	if err != nil {
		return nil, err
	}
	title, story := f[titlePart][0], f[storyPart][0]
	c := &Case{
		Title: title.Text, Story: story.Text, Asks: f[asksPart], Permission: f[permissionPart][0].At,
		documents: listDocuments(folder.Sub("files")),
	}
	if len([]rune(c.Title)) > maxTitle {
		return nil, title.At.Errorf("the title is over the limit of %d characters: shorten it", maxTitle)
	}
	if n := phrase.Words(c.Story); n > maxStoryWords {
		return nil, story.At.Errorf("the story has %d words, over the limit of %d: shorten it", n, maxStoryWords)
	}
	for i, ask := range c.Asks {
		c.Asks[i].Text = unquoted(ask.Text)
		if len(ask.Text) > maxAsk {
			return nil, ask.At.Errorf("this way to ask is over the limit of %d characters: shorten it", maxAsk)
		}
	}
	c.steps, err = readSteps(f[stepsPart], c.documents)
	if err != nil {
		return nil, err
	}
	var permissionErr, doneErr, twistErr error
	c.asking, permissionErr = c.steps.readPermissions(f[permissionPart])
	c.done, doneErr = c.steps.readGoals(f[donePart])
	c.twist, twistErr = c.steps.readTwist(f[twistPart])
	c.Unused = c.documents.unused()
	return c, cmp.Or(permissionErr, doneErr, twistErr)
}

// Twist is where the case has one. Then its scenario has the setting "twist".
func (c *Case) Twist() (at textfile.Place, ok bool) { return c.twist.at, c.twist.Kind != "" }

var stuckAt = regexp.MustCompile(`^Step (\d+) cannot be followed`)

// Blame finds the step that an unmet goal names, if it names one.
func (c *Case) Blame(goal string) (at textfile.Place, ok bool) {
	m := stuckAt.FindStringSubmatch(goal)
	if m == nil {
		return at, false
	}
	at, ok = c.steps.places[m[1]]
	return at, ok
}

var notAWord = regexp.MustCompile(`[^\pL\pN]+`)

// wordsOf is text without its capitals and signs.
func wordsOf(text string) []string {
	return slices.DeleteFunc(notAWord.Split(strings.ToLower(text), -1), func(word string) bool { return word == "" })
}

func unquoted(text string) string {
	if inner, ok := strings.CutPrefix(text, `"`); ok && strings.HasSuffix(strings.TrimSuffix(inner, "."), `"`) {
		return inner[:strings.LastIndexByte(inner, '"')]
	}
	return text
}
