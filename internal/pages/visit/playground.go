package visit

import (
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
)

// Playground is the token playground on its own.
func Playground(v *Visit) (Screen, error) {
	text := ""
	return screenFunc(func() *page {
		p := newPage("Tokens")
		p.Address = "tokens"
		p.Ask = paragraph(tone.Plain, "Type or paste anything, and see it as a model does.")
		v.addPlayground(p, &text)
		return p
	}), nil
}

// addPlayground adds a field whose text is counted and split as it is typed.
func (v *Visit) addPlayground(p *page, text *string) {
	p.setField(liveField(*text, pages.Paragraph, func(now string) { *text = now }))
	p.Field.Selected = true
	tokens, err := views.Playground(*text, v.course.Library)
	if err != nil {
		p.Under = paragraph(tone.Bad, err.Error())
		return
	}
	p.Under = pages.Blocks{tokens}
}
