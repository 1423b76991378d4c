package lessons

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/expr"
	"github.com/nohands/nohands/internal/pack"
	"github.com/nohands/nohands/internal/textfile"
)

// A Lesson is a lesson.md and its quiz.yaml.
type Lesson struct {
	ID      string
	Title   string `yaml:"title,required"`
	About   string `yaml:"about,required"`
	Number  int    `yaml:"number"`
	Part    string `yaml:"part"`
	Minutes int    `yaml:"minutes,required"`
	// Let names the runs and figures that pages and questions use.
	Let textfile.Value `yaml:"let"`

	Item   pack.Item
	course *Course
	body   string
	pages  func() ([]*Page, error)
	quiz   func() (*quiz, error)
	scope  func() (*expr.Scope, error)
}

func (c *Course) loadLesson(item pack.Item) (*Lesson, error) {
	text, err := item.Read(pack.Lesson.File)
	if err != nil {
		return nil, err
	}
	l := &Lesson{ID: item.ID, Part: "More lessons", Item: item, course: c}
	var start textfile.Place
	if l.body, start, err = textfile.FrontMatter(item.Name(pack.Lesson.File), text, l); err != nil {
		return nil, err
	}
	l.pages = sync.OnceValues(func() ([]*Page, error) { return ParsePages(l.body, start, l.Scope) })
	l.quiz = sync.OnceValues(l.loadQuiz)
	l.scope = sync.OnceValues(func() (*expr.Scope, error) { return LazyScope(c.Library.Scope(nil, nil), l.Let) })
	return l, nil
}

// LazyScope adds the names under a "let". Each is worked out when first used,
// so a page waits only for the runs that it shows.
func LazyScope(scope *expr.Scope, let textfile.Value) (*expr.Scope, error) {
	var names textfile.Map[expr.Expr]
	if let.Given() {
		if err := textfile.Decode(let, &names); err != nil {
			return nil, err
		}
	}
	for _, n := range names {
		outer := scope
		scope = scope.Lazy(n.Key, sync.OnceValues(func() (expr.Value, error) { return n.Value.Eval(outer) }))
	}
	return scope, nil
}

// Scope holds the names that the lesson's expressions can use.
func (l *Lesson) Scope() (*expr.Scope, error) { return l.scope() }

// Pages returns the pages in order.
func (l *Lesson) Pages() ([]*Page, error) { return l.pages() }

// Heading is the lesson's number and title.
func (l *Lesson) Heading() string { return fmt.Sprintf("%d · %s", l.Number, l.Title) }

// Mentions reports whether every one of some words is in the lesson.
func (l *Lesson) Mentions(words string) bool {
	text := strings.ToLower(l.ID + " " + l.Title + " " + l.About + " " + l.body)
	for word := range strings.FieldsSeq(strings.ToLower(words)) {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}

var notInID = regexp.MustCompile(`[^\pL\pN]+`)

// ParsePages cuts Markdown into pages at each "## " heading. A fence labelled
// "page" says what else is on the page.
func ParsePages(body string, start textfile.Place, scope func() (*expr.Scope, error)) ([]*Page, error) {
	var pages []*Page
	ids := map[string]bool{}
	for _, s := range sections(body, start) {
		if s.title == "" {
			if strings.TrimSpace(s.text) == "" {
				continue
			}
			return nil, s.at.Errorf("this text is on no page: put a line such as `## The question` above it")
		}
		p := &Page{ID: strings.Trim(notInID.ReplaceAllString(strings.ToLower(s.title), "-"), "-"), Title: s.title, Index: len(pages), scope: scope}
		if err := textfile.DecodeYAML(s.yamlAt, s.yaml, p); err != nil {
			return nil, err
		}
		p.place = s.at
		var err error
		if p.text, err = expr.ParseTemplate(s.text, s.at); err != nil {
			return nil, err
		}
		if ids[p.ID] {
			return nil, s.at.Errorf("two pages are called %q: change one heading", s.title)
		}
		if len(pages) > 0 {
			p.before = pages[len(pages)-1]
		}
		pages, ids[p.ID] = append(pages, p), true
	}
	if len(pages) == 0 {
		return nil, start.Errorf("there are no pages: start each with a line such as `## The question`")
	}
	return pages, nil
}

type section struct {
	title, text, yaml string
	at, yamlAt        textfile.Place
}

func sections(body string, at textfile.Place) []*section {
	s := &section{at: at}
	all := []*section{s}
	fence := ""
	for line := range strings.Lines(body) {
		title, isHeading := strings.CutPrefix(line, "## ")
		wasIn := fence
		if strings.HasPrefix(line, "```") {
			if fence = ""; wasIn == "" {
				fence = strings.TrimSpace(line)
			}
		}
		switch {
		case isHeading && fence == "":
			s = &section{title: strings.TrimSpace(title), text: "\n", at: at, yamlAt: at}
			all = append(all, s)
		case fence != "```page" && wasIn != "```page":
			s.text += line
		case wasIn == "":
			s.text, s.yamlAt.Line = s.text+"\n", at.Line+1
		case fence != "":
			s.text, s.yaml = s.text+"\n", s.yaml+line // the blank keeps line numbers true
		default:
			s.text += "\n"
		}
		at.Line++
	}
	return all
}
