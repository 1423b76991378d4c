// Package report writes a class's results as one page, to print.
package report

import (
	"embed"
	"html/template"
	"slices"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/course/class"
	"github.com/nohands/nohands/internal/web/layout"
	"github.com/nohands/nohands/internal/web/markup"
)

//go:embed report.html report.css
var files embed.FS

const (
	maxMisconceptions = 6
	ideasAcross       = 6 // a sheet of paper
)

type page struct {
	class.Results
	Day, Policy string
	Style       template.CSS
	// Tables are the indexes of the ideas in each table of people.
	Tables [][]int
}

// HTML has no script, and fetches nothing.
func HTML(r class.Results, day time.Time) (string, error) {
	style, err := markup.Join(files, ".", "report.css")
	if err != nil {
		return "", err
	}
	t, err := markup.Templates(layout.Word)
	if err == nil {
		t, err = t.ParseFS(files, "report.html")
	}
	if err != nil {
		return "", err
	}
	r.Misconceptions = r.Misconceptions[:min(len(r.Misconceptions), maxMisconceptions)]
	p := page{Results: r, Day: day.Format("2 January 2006"), Policy: markup.Policy(style, ""), Style: template.CSS(style)}
	var ideas []int
	for i := range r.Ideas {
		ideas = append(ideas, i)
	}
	p.Tables = slices.Collect(slices.Chunk(ideas, ideasAcross))
	if p.Tables == nil {
		p.Tables = [][]int{nil}
	}
	html, err := markup.Execute(t, "report.html", p)
	return string(html), err
}

// Is reports whether a text is one that [HTML] made.
func Is(text string) bool {
	return strings.HasPrefix(text, "<!doctype html>") && strings.Contains(text, `<meta name="generator" content="nohands class">`)
}
