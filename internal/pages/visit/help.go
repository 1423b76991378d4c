package visit

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/lessons"
)

const screenKeys = `
| Key | Does | Key | Does |
|---|---|---|---|
| **space** or **→** | one step on | **f** | what if? Change one thing |
| **←** | one step back | **i** | interrupt, and type |
| **l** | on to the next lap | **d** | this step in full |
| **s** and **e** | to the start; to the end | **tab** | the next view |
| **a** | play by itself, or pause | **↑ ↓** | scroll, or choose |
| **n** and **p** | next page; previous page | **g** | glossary |
| **esc** | up a level | **q** | quit; your place is saved |
`

const linearKeys = `Type one of these and press Enter. Enter alone goes on, and a number chooses from a menu.

- b: back a step. l: on to the next lap. s: to the start. e: to the end.
- n: next page. p: previous page. u: up a level.
- v: choose a view. d: this step in full.
- f: what if? i: interrupt. g: glossary. q: quit; your place is saved.

Where a lesson says space, press Enter. For tab, type v, and for Esc, type u. Where you are asked for text, put a slash first, as in /u.
`

func (u *UI) help() console.Screen {
	keys := screenKeys
	if u.Linear {
		keys = linearKeys
	}
	table := "\n| View | Shows |\n|---|---|\n"
	for _, name := range views.Names() {
		table += fmt.Sprintf("| **%s** | %s |\n", name.Title(), name.About())
	}
	body := ink.Markdown(keys + table)
	return console.Func(func() console.Page {
		return console.Page{Title: "Help", Body: body, Keys: []console.Key{
			console.On("space enter ? h", "close", u.Pop),
			console.On("r", "what is real here?", func() { u.Replace(u.fidelity()) }),
		}}
	})
}

// Terms sets out entries of the glossary.
func Terms(terms []lessons.Term) ink.Block {
	return func(c ink.Canvas) (rows []ink.Line) {
		const nameWidth = 20
		for _, t := range terms {
			means := ink.Plain.Of(t.Means)
			if len(t.Also) > 0 {
				means = ink.Join(means, ink.Faint.Of(" Also: "+strings.Join(t.Also, ", ")+"."))
			}
			name := ink.Accent.Of(t.Name)
			rows = append(rows, ink.Labelled(name.Fit(max(nameWidth, min(name.Width()+2, c.Width/2))), means, c.Width)...)
		}
		return rows
	}
}

// glossary narrows as the learner types.
func (u *UI) glossary() console.Screen {
	words := ""
	field := &console.Field{Changed: func(now string) { words = now }}
	return console.Func(func() console.Page {
		terms := u.course.LookUp(words)
		p := console.Page{Title: "Glossary", Body: Terms(terms), Ask: ink.Faint.Para("Look up a word:"), Field: field, Keys: []console.Key{console.On("enter", "close", u.Pop)}}
		if len(terms) == 0 {
			p.Body = ink.Plain.Para("No entry mentions that.")
		}
		return p
	})
}
