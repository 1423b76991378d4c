package cases

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"text/template"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
)

//go:embed templates
var templateFiles embed.FS

// The formats have their own {{ }}, so these templates use <% %>.
var templates = sync.OnceValue(func() *template.Template {
	t := template.New("").Delims("<%", "%>").Funcs(template.FuncMap{
		"json":    jsontext.Compact, // which is YAML too
		"quoted":  quoted,
		"literal": literal,
		"prose":   func(text string) string { return literal(phrase.Verbatim(text)) },
		"brief":   func(text string) string { return phrase.Brief(text, 66) },
		"listed":  func(items []string) string { return phrase.List(items, "and") },
		"spaced":  func(tool string) string { return strings.ReplaceAll(tool, "_", " ") },
		"next":    func(n int) int { return n + 1 },
		"without": func(items []string, item string) []string {
			return slices.DeleteFunc(slices.Clone(items), func(other string) bool { return other == item })
		},
	})
	return template.Must(t.ParseFS(templateFiles, "templates/*.*", "templates/*/*"))
})

// literal keeps a trainer's own braces from being taken for an expression.
func literal(text string) string { return strings.ReplaceAll(text, "{{", `{{ "{{" }}`) }

// written lists the files of a scenario and its lesson, each with the templates that make it.
var written = map[string][]string{
	"scenario.yaml": {"scenario.yaml"}, "script.yaml": {"script.yaml"},
	"lesson.md": {"lesson.md"}, "quiz.yaml": {"quiz.yaml"},
	"toolkits/office/toolkit.yaml": {"toolkit.yaml"}, "toolkits/office/engine.star": {"engine.star"},
	"helpers.star": {"steps.star", "job.star", "values.star", "rows.star", "finding.star", "deeds.star", "goals.star"},
}

// Expand gives the folder of a scenario and a lesson, which both have some id.
func (c *Case) Expand(id string) (fs.FS, error) {
	files, x := fstest.MapFS{}, c.expansion(id)
	for name, parts := range written {
		var text strings.Builder
		for i, part := range parts {
			if i > 0 {
				text.WriteString("\n")
			}
			if err := templates().ExecuteTemplate(&text, part, x); err != nil {
				return nil, err
			}
		}
		files[name] = &fstest.MapFile{Data: []byte(text.String())}
	}
	for _, doc := range c.documents.opened {
		files["files/"+doc.name] = &fstest.MapFile{Data: []byte(doc.text)}
	}
	return files, nil
}

// An expansion is what the templates are filled in with.
type expansion struct {
	*Case
	// OwnWords are the ways to ask.
	OwnWords           string
	QuotedID, Intent   string
	Examples, Contrary []string
	Reads              []string
	// Shown is the file that the lesson's first question is about.
	Shown           string
	Code            []*statement
	ByRow           bool
	Tools, OwnTools []string
	Allowed, Asking []string
	AsksToRead      bool
	Done            []goal
	Twist           twist
}

func (c *Case) expansion(id string) expansion {
	s := c.steps
	x := expansion{
		Case: c, QuotedID: quoted(id), Intent: strings.Join(wordsOf(c.Title), "-"),
		Code: s.code, ByRow: s.byRow != nil, Allowed: []string{"Read(**)"}, Asking: c.asking, Done: c.done, Twist: c.twist,
	}
	if len(wordsOf(c.Title)) < 2 {
		x.Intent = "do-the-job" // one word may be the name of an everyday meaning, such as "stop"
	}
	x.OwnWords, x.Examples, x.Contrary = c.waysToAsk(), c.examples(), c.contrary()
	for _, doc := range s.reads {
		x.Reads = append(x.Reads, doc.name)
	}
	x.Shown = cmp.Or(s.lastRead(func(doc *document) bool { return doc.sheet != nil }), s.reads[0]).name
	x.AsksToRead = slices.ContainsFunc(c.asking, func(rule string) bool { return strings.HasPrefix(rule, "Read(") })
	for _, d := range s.deeds {
		if slices.Contains(x.Tools, d.tool) {
			continue
		}
		x.Tools = append(x.Tools, d.tool)
		if d.isOwn() {
			x.OwnTools = append(x.OwnTools, d.tool)
		}
		if !slices.Contains(c.asking, d.tool) {
			x.Allowed = append(x.Allowed, d.tool)
		}
	}
	return x
}

// Uses reports whether the menu has one of the office's usual tools.
func (x expansion) Uses(tool string) bool {
	return slices.Contains(x.Tools, tool) || tool == sendEmail && x.Twist.Kind == "poison"
}
