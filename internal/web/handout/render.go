package handout

import (
	"embed"
	"fmt"
	"hash/crc32"
	"html/template"
	"strings"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/keys"
	"github.com/nohands/nohands/internal/web/markup"
	"github.com/nohands/nohands/lessons"
)

//go:embed web
var web embed.FS

// Each file may use those before it.
var (
	styleFiles  = []string{"page.css", "exhibits.css", "stage.css", "quiz.css", "print.css"}
	scriptFiles = []string{"dom.js", "number.js", "record.js", "meters.js", "stage.js", "quiz.js", "sheet.js", "pages.js"}
)

// word is the handout's own key for an action or, for one that needs the program, the program's.
func word(action string) string {
	if action == string(pages.NextView) {
		return "v"
	}
	return keys.Word(action, false)
}

func parseTemplates() (*template.Template, error) {
	templates, err := markup.Templates(word)
	if err != nil {
		return nil, err
	}
	return templates.Funcs(template.FuncMap{
		"number":  lessons.Unit("").Show,
		"wording": wordingOf,
		"exhibit": func(b pages.Block) (template.HTML, error) { return markup.Execute(templates, b.Kind(), b) },
	}).ParseFS(web, "web/*.html")
}

// wordingOf changes with a guess's options, so that a stored choice is never read against other ones.
func wordingOf(options []string) string {
	return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(strings.Join(options, "\n"))))
}

func (b *book) render() (string, error) {
	style, err := markup.Join(web, "web", styleFiles...)
	if err != nil {
		return "", err
	}
	script, err := markup.Join(web, "web", scriptFiles...)
	if err != nil {
		return "", err
	}
	style += markup.Style()
	script = "\"use strict\";\n" + script

	html, err := markup.Execute(b.Data.templates, "book.html", struct {
		*book
		Policy string
		Style  template.CSS
		Script template.JS
	}{b, markup.Policy(style, script), template.CSS(style), template.JS(script)})
	return string(html), err
}

// Is reports whether a text is one that [HTML] made.
func Is(text string) bool {
	return strings.HasPrefix(text, "<!doctype html>") && strings.Contains(text, `id="data">{"progressVersion":`)
}
