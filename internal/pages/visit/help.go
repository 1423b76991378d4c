package visit

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
)

type help struct{ *Visit }

func (v *Visit) toggleHelp() {
	if _, open := v.stack[len(v.stack)-1].screen.(help); open {
		v.pop()
	} else {
		v.push(help{v})
	}
}

func (h help) page() *page {
	table := "| View | Shows |\n|---|---|\n"
	for _, name := range views.Names() {
		table += fmt.Sprintf("| **%s** | %s |\n", name.Title(), name.About())
	}
	p := newPage("Help")
	p.Address = "help"
	p.Body = pages.Blocks{pages.Controls{}, pages.Prose(table)}
	p.offer(pages.Close, "close", h.pop)
	p.offer(pages.Fidelity, "what is real here?", func() { h.replace(h.fidelity()) })
	return p
}

func (v *Visit) fidelity() Screen {
	title, text, _ := strings.Cut(nohands.Fidelity, "\n")
	return v.reader(strings.TrimPrefix(title, "# "), pages.Prose(text))
}

// glossary narrows as the learner types.
func (v *Visit) glossary() Screen {
	words := ""
	return screenFunc(func() *page {
		p := newPage("Glossary")
		p.Address = "glossary"
		p.Body = paragraph(tone.Plain, "No entry mentions that.")
		if terms := v.course.LookUp(words); len(terms) > 0 {
			p.Body = pages.Blocks{pages.Terms(terms)}
		}
		p.Ask = paragraph(tone.Faint, "Look up a word:")
		p.setField(liveField(words, pages.Word, func(now string) { words = now }))
		p.offer(pages.Close, "close", v.pop)
		return p
	})
}
