// Package shell is the document around the pages of the course: a header, and the script
// that sends actions, swaps what changed, keeps the focus and remembers the place.
package shell

import (
	"embed"
	"html/template"

	"github.com/nohands/nohands/internal/web/layout"
	"github.com/nohands/nohands/internal/web/markup"
	"github.com/nohands/nohands/internal/web/tab"
)

//go:embed shell.html shell.css scripts
var files embed.FS

// Each script may use those before it. The carrier's comes last, and calls start.
var scripts = []string{
	"dom.js", "drawer.js", "notes.js", "places.js", "morph.js", "screen.js", "entry.js", "banner.js",
	"visit.js", "controls.js", "people.js", "start.js",
}

// A Shell is what one carrier puts in the document.
type Shell struct {
	// Carrier is the script that sends requests, and Allow what the security policy must add for it.
	Carrier, Allow string
	Setup          Setup
	// First is there to read until the first reply comes.
	First template.HTML
	// Cargo comes last, so that nothing waits for it.
	Cargo template.HTML
}

// Setup is for the script.
type Setup struct {
	// Space keeps the places remembered here apart from those of other courses.
	Space string
	// Profile, if not "", is opened in place of the one that was last used.
	Profile string
	// Mark is that of the page in First.
	Mark       string
	MaxRequest int
}

// Document returns the HTML, and the content security policy that is in it.
func (s Shell) Document() (html, policy string, err error) {
	style, err := layout.Style()
	if err != nil {
		return "", "", err
	}
	own, err := markup.Join(files, ".", "shell.css")
	if err != nil {
		return "", "", err
	}
	script, err := markup.Join(files, "scripts", scripts...)
	if err != nil {
		return "", "", err
	}
	document, err := template.ParseFS(files, "shell.html")
	if err != nil {
		return "", "", err
	}
	style, script = style+own, "\"use strict\";\n"+script+"\n"+s.Carrier
	policy = markup.Policy(style, script) + s.Allow
	s.Setup.MaxRequest = tab.MaxRequest
	whole, err := markup.Execute(document, "shell.html", struct {
		Shell
		Policy string
		Style  template.CSS
		Script template.JS
	}{s, policy, template.CSS(style), template.JS(script)})
	return string(whole), policy, err
}
