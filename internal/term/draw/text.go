package draw

import (
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/internal/term/keys"
)

// Line sets text out on one line, however long.
func Line(text pages.Text) (line ink.Line) {
	for _, span := range text {
		line = append(line, spanOf(span)...)
	}
	return line
}

func spanOf(s pages.Span) ink.Line {
	switch {
	case !s.Markdown:
		return ink.Tone(s.Tone).Of(s.Words)
	case s.Tone != tone.Plain:
		return inline(s.Words).In(ink.Tone(s.Tone))
	}
	return inline(s.Words)
}

// Paragraph wraps text to a width. Words that stand alone keep their own line ends.
func Paragraph(text pages.Text, width int) []ink.Line {
	if len(text) == 1 && !text[0].Markdown {
		return ink.Tone(text[0].Tone).Wrap(text[0].Words, width)
	}
	return Line(text).Wrap(width)
}

func inline(markdown string) ink.Line { return ink.Inline(keys.Name(markdown)) }

func prose(markdown string, c ink.Canvas) []ink.Line { return ink.Markdown(keys.Name(markdown))(c) }

// tick marks a statement as so, or not so.
func tick(met bool, c ink.Canvas) ink.Line {
	switch {
	case c.Linear && met:
		return ink.Good.Of("Yes: ")
	case c.Linear:
		return ink.Bad.Of("No:  ")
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
