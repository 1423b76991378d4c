package draw

import (
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/term/ink"
)

// Line sets text out on one line, however long.
func Line(text pages.Text, linear bool) (line ink.Line) {
	for _, span := range text {
		line = append(line, spanOf(span, linear)...)
	}
	return line
}

func spanOf(s pages.Span, linear bool) ink.Line {
	switch {
	case !s.Markdown:
		return ink.Tone(s.Tone).Of(s.Words)
	case s.Tone != tone.Plain:
		return inline(s.Words, linear).In(ink.Tone(s.Tone))
	}
	return inline(s.Words, linear)
}

// Paragraph wraps text. Words that stand alone keep their own line ends.
func Paragraph(text pages.Text, c ink.Canvas) []ink.Line {
	if len(text) == 1 && !text[0].Markdown {
		return ink.Tone(text[0].Tone).Wrap(text[0].Words, c.Width)
	}
	return Line(text, c.Linear).Wrap(c.Width)
}

// tick marks a statement as so, or not so.
func tick(met bool, c ink.Canvas) ink.Line {
	switch {
	case c.Linear && met:
		return ink.Good.Of("Yes: ")
	case met:
		return ink.Good.Of("✓ ")
	}
	return ink.Bad.Of("✗ ")
}

// start saves laying out text that could never be shown in so many lines. With 0, it is all of it.
func start(text string, width, lines int) string {
	if lines == 0 {
		return text
	}
	return phrase.Start(text, 4*width*(lines+1))
}
