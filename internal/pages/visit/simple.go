package visit

import (
	"fmt"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

// reader shows something long.
func (v *Visit) reader(title string, body ...pages.Block) Screen {
	return screenFunc(func() *page {
		p := newPage(title)
		p.Body = body
		p.offer(pages.Close, "close", v.pop)
		return p
	})
}

// chooser is a screen that is only a few options.
func chooser(title string, text pages.Blocks, options ...option) Screen {
	return menuScreen(title, text, pages.Menu{}, options)
}

// browser is chooser for a long list.
func browser(title string, text pages.Blocks, options ...option) Screen {
	return menuScreen(title, text, pages.Menu{Long: true}, options)
}

func menuScreen(title string, text pages.Blocks, menu pages.Menu, options []option) Screen {
	return screenFunc(func() *page {
		p := newPage(title)
		p.Text = text
		p.setMenu(menu, options...)
		return p
	})
}

// asker is a screen that is only a field. It stays until submit leaves it.
func (v *Visit) asker(title, question, start string, submit func(string)) Screen {
	return screenFunc(func() *page {
		p := newPage(title)
		p.Ask = prose(question)
		p.setField(v.wordsField(start, pages.Paragraph, submit))
		return p
	})
}

// broken stands in for a page that could not be made.
func broken(title string, err error) *page {
	p := newPage(title)
	p.Text = pages.Blocks{pages.Say(tone.Bad, "This cannot be shown."), plain(err.Error())}
	return p
}

func plain(words string) pages.Text { return pages.Say(tone.Plain, words) }

func paragraph(t tone.Tone, words string) pages.Blocks { return pages.Blocks{pages.Say(t, words)} }

func prose(markdown string) pages.Blocks { return pages.Blocks{pages.Prose(markdown)} }

func group(blocks ...pages.Block) pages.Block { return pages.Group{Blocks: blocks} }

// labelled puts a few words before a line of Markdown.
func labelled(t tone.Tone, label, markdown string) pages.Text {
	return pages.Say(t, label).Then(pages.Inline(tone.Plain, markdown))
}

func note(t tone.Tone, words string) pages.Corner {
	return pages.Corner{Notes: []pages.Text{pages.Say(t, words)}}
}

// placeIn takes an index.
func placeIn(noun string, index, of int) pages.Corner {
	return pages.Corner{Place: &pages.Place{Noun: noun, At: index + 1, Of: of}}
}

func duration(minutes int) string {
	if minutes < 90 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}
