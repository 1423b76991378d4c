// Package markup renders the views of a run, and authors' Markdown, as HTML.
// Whatever came from a pack or a learner stays text.
package markup

import (
	"embed"
	"html/template"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/lessons"
)

//go:embed templates
var files embed.FS

// Templates has one for each kind of view, named as the kind is, and the functions
// that they use. word is what the page calls each action that prose may mention.
func Templates(word func(action string) string) (*template.Template, error) {
	named := func(source string) string { return lessons.NameActions(source, word) }
	return template.New("").Funcs(template.FuncMap{
		"markdown": func(source string) (template.HTML, error) { return markdownHTML(named(source)) },
		"inline":   func(source string) template.HTML { return inlineHTML(named(source)) },
		"visible":  phrase.Safe,
		"lines":    phrase.SafeLines,
		"brief":    phrase.Brief,
		"commas":   phrase.Number,
		"count":    phrase.Count,
		"spaced":   jsontext.Spaced,
		"max":      func(a, b int) int { return max(a, b) },
		"fromOne":  func(index int) int { return index + 1 },
		"percent":  Percent,
		"comment":  func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "//") },
		"split":    func(text string) []string { return strings.Split(text, "\n") },
		"aboutMCP": func() string { return views.AboutMCP },
		"deskRows": deskRows,
		"costBar":  costBar,
		"columns":  columnsOf,
	}).ParseFS(files, "templates/*.html")
}
