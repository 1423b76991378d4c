package phones

import (
	"embed"
	"errors"
	"fmt"
	"hash/fnv"
	"html/template"
	"io"
	"net/http"
	"strings"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/layout"
	"github.com/nohands/nohands/internal/web/markup"
)

//go:embed web
var files embed.FS

// documents are the two whole pages, and the templates for what changes in the second.
type documents struct {
	templates *template.Template
	Style     template.CSS
	Script    template.JS
	Policy    string
}

func newDocuments() (*documents, error) {
	shared, styleErr := layout.Style()
	own, ownErr := markup.Join(files, "web", "phone.css")
	script, scriptErr := markup.Join(files, "web", "outbox.js", "task.js", "phone.js")
	t, err := markup.Templates(layout.Word)
	if err := errors.Join(styleErr, ownErr, scriptErr, err); err != nil {
		return nil, err
	}
	script = "\"use strict\";\n" + script
	d := &documents{Style: template.CSS(shared + own), Script: template.JS(script)}
	d.Policy = strings.Replace(markup.Policy(shared+own, script), "form-action 'none'", "form-action 'self'", 1) +
		"; connect-src 'self'; frame-src 'self'"
	d.templates, err = t.ParseFS(files, "web/*.html")
	return d, err
}

func (d *documents) door(w http.ResponseWriter, status int, problem string) {
	d.write(w, status, "door", problem)
}

func (d *documents) shell(w http.ResponseWriter) { d.write(w, http.StatusOK, "shell", "") }

func (d *documents) write(w http.ResponseWriter, status int, name, problem string) {
	html, err := markup.Execute(d.templates, name, struct {
		*documents
		Problem string
	}{d, problem})
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, string(html)) // a phone that has gone asks again
}

// A reply is a view, drawn, with the little that the script needs to know of it.
type reply struct {
	HTML template.HTML
	// Mark changes when the HTML does. Sheet changes when the phone has come to something new.
	Mark, Sheet string
	Title       string
	Seat        int
	AtEnd       bool
	// HandsOn is the live page's address, and Task that of a page in it.
	HandsOn string `json:",omitempty"`
	Task    string `json:",omitempty"`
	// TaskIsNow shows the task in place of the HTML.
	TaskIsNow bool   `json:",omitempty"`
	Error     string `json:",omitempty"`
}

// A refusal is why an action was not taken, if it was not, and the name that it gave.
type refusal struct {
	why  error
	name string
}

func (s *Server) draw(r *http.Request, refused *refusal) reply {
	page := struct {
		room.View
		HasEngine bool
		Typed     string
		Namesakes room.Namesakes
	}{View: s.room.View(deviceOf(r)), HasEngine: s.handsOn != ""}
	drawn := reply{Title: page.Title, Seat: page.Seat, AtEnd: page.AtEnd, Sheet: fmt.Sprint(page.Seat, page.Code)}
	if refused != nil && refused.why != nil {
		page.Typed = phrase.Start(refused.name, 200)
		if !errors.As(refused.why, &page.Namesakes) {
			drawn.Error = phrase.Capital(refused.why.Error()) + "."
		}
	}
	if page.HasEngine && page.Seat > 0 {
		drawn.HandsOn = s.handsOn
	}
	if task := page.Task; page.HasEngine && task != nil {
		drawn.Task, drawn.TaskIsNow = visit.TaskAddress(task.Plan, task.Page), task.IsNow && page.Unfinished == nil
	}
	html, err := markup.Execute(s.pages.templates, "view", page)
	if err != nil {
		drawn.Error = "This page cannot be shown. Look at the presenter's screen."
	}
	h := fnv.New64a()
	_, _ = io.WriteString(h, string(html)) // a hash takes everything
	drawn.HTML, drawn.Mark = html, fmt.Sprintf("%x", h.Sum64())
	return drawn
}
