package handout

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"

	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim/tokens"
)

//go:embed web
var web embed.FS

// Each file may use those before it.
var (
	styleFiles  = []string{"page.css", "exhibits.css", "stage.css", "quiz.css", "print.css"}
	scriptFiles = []string{"dom.js", "number.js", "record.js", "meters.js", "stage.js", "quiz.js", "sheet.js", "pages.js"}
)

var helpers = template.FuncMap{
	"markdown": markdownHTML,
	"inline":   func(text string) template.HTML { return lineHTML(ink.Inline(text)) },
	"line":     lineHTML,
	"visible":  ink.Safe,
	"pieces":   tokens.Split,
	"count":    views.CountOf,
	"source":   func(code string) []ink.Line { return ink.Source(code, 2*columns) },
	"number":   lessons.Unit("").Show,
	"fromOne":  func(index int) int { return index + 1 },
}

func (b *book) render() (string, error) {
	templates, err := template.New("book.html").Funcs(helpers).ParseFS(web, "web/*.html")
	if err != nil {
		return "", err
	}
	style, err := join(styleFiles)
	if err != nil {
		return "", err
	}
	script, err := join(scriptFiles)
	if err != nil {
		return "", err
	}
	style, script = paletteCSS()+style, "\"use strict\";\n"+script

	var out strings.Builder
	err = templates.Execute(&out, struct {
		*book
		Policy string
		Style  template.CSS
		Script template.JS
	}{b, policy(style, script), template.CSS(style), template.JS(script)})
	return out.String(), err
}

func join(names []string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		text, err := web.ReadFile("web/" + name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n%s", text)
	}
	return all.String(), nil
}

// policy lets the browser use our style and our script, known by their hashes,
// and nothing else. So even a slip in escaping could run no code and fetch nothing.
func policy(style, script string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; base-uri 'none'; form-action 'none'", hash(style), hash(script))
}

// IsPage reports whether a file is one that [HTML] made.
func IsPage(path string) bool {
	text, err := textfile.ReadPath(path)
	return err == nil && strings.HasPrefix(text, "<!doctype html>") && strings.Contains(text, `id="data">{"progressVersion":`)
}
