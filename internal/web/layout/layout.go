// Package layout draws a page of the course as HTML and SVG. Each control names
// its action in data-do, and the script does no more than pass that back.
package layout

import (
	"embed"
	"fmt"
	"html/template"
	"sync"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/web/markup"
)

//go:embed templates styles
var files embed.FS

var templates = sync.OnceValues(func() (*template.Template, error) {
	t, err := markup.Templates(Word)
	if err != nil {
		return nil, err
	}
	return t.Funcs(template.FuncMap{
		"draw":      func(b pages.Block) (template.HTML, error) { return markup.Execute(t, templateFor(b), b) },
		"lastIndex": func(values []string) int { return len(values) - 1 },
		"capital":   phrase.Capital,
		"sections":  sectionsOf,
		"sequence":  sequenceOf,
		"tray":      trayOf,
		"receipt":   receiptOf,
		"gaugeBar":  gaugeBar,
		"share":     func(part, whole int) float64 { return markup.Percent(float64(part), float64(whole)) },
	}).ParseFS(files, "templates/*.html")
})

func templateFor(b pages.Block) string {
	if _, ok := b.(views.Comparison); ok {
		return "comparison card" // the table alone is the handout's too
	}
	return b.Kind()
}

// Style is for all that HTML makes.
func Style() (string, error) {
	own, err := markup.Join(files, "styles", "page.css", "controls.css", "blocks.css", "stage.css", "loop.css")
	return markup.Style() + own, err
}

// A page is a Page with its actions given their places.
type page struct {
	pages.Page
	controls
	// Heading is a lesson's page's own. Without one, the title heads the page.
	Heading string
}

// HTML draws a page.
func HTML(p pages.Page) (template.HTML, error) {
	t, err := templates()
	if err != nil {
		return "", err
	}
	drawn := page{Page: p, controls: controlsOf(p)}
	if len(p.Text) > 0 {
		if heading, ok := p.Text[0].(pages.Heading); ok {
			drawn.Heading, drawn.Text = string(heading), p.Text[1:]
		}
	}
	return markup.Execute(t, "page", drawn)
}

// Sheet is the same for pages that are one thing changing, such as the steps of a run.
// When it changes, the learner has come to something new, and reads from the top.
func Sheet(p pages.Page) string {
	if p.Stage == nil {
		return fmt.Sprint(p.Screen, p.Address, p.ID)
	}
	if place := p.Corner.Place; place != nil && place.Noun != "step" {
		return fmt.Sprint(p.Screen, p.Address, place.At)
	}
	return fmt.Sprint(p.Screen, p.Address)
}

// Shape names the arrangement of the page.
func (p page) Shape() string {
	switch {
	case p.Menu != nil && p.Menu.Long:
		return "list"
	case p.Field != nil && p.Field.Size == pages.File:
		return "editor"
	case p.Field != nil && p.Field.Live && p.Field.Size == pages.Word:
		return "finder"
	case p.Stage != nil, len(p.Dials) > 0, p.Readout() != nil:
		return "split"
	}
	return "column"
}

// Readout is what the page's dials have led to, if it has that.
func (p page) Readout() *views.Readout { return readoutIn(p.Body) }

func readoutIn(blocks pages.Blocks) *views.Readout {
	for _, b := range blocks {
		switch b := b.(type) {
		case views.Readout:
			return &b
		case pages.Group:
			if readout := readoutIn(b.Blocks); readout != nil {
				return readout
			}
		}
	}
	return nil
}

// Asks reports whether the page has a question, a menu or a field.
func (p page) Asks() bool { return len(p.Ask) > 0 || p.Menu != nil || p.Field != nil }

// A section is the options under one heading of a menu.
type section struct {
	Heading string
	Options []option
}

type option struct {
	pages.Option
	Index     int
	Suggested bool
}

func sectionsOf(menu *pages.Menu) (sections []section) {
	for i, o := range menu.Options {
		if i == 0 || o.Heading != "" {
			sections = append(sections, section{Heading: o.Heading})
		}
		last := &sections[len(sections)-1]
		last.Options = append(last.Options, option{o, i, i == menu.Start})
	}
	return sections
}
