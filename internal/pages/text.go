package pages

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/pages/tone"
)

// Text is some words, and as a block it is a paragraph.
type Text []Span

// A Span is words in one tone. They are shown as they are, unless they are a line of Markdown.
type Span struct {
	Words    string
	Tone     tone.Tone `json:",omitempty"`
	Markdown bool      `json:",omitempty"`
}

// Say makes text in a tone.
func Say(t tone.Tone, words string) Text { return Text{{Words: words, Tone: t}} }

// Sayf is Say with formatting.
func Sayf(t tone.Tone, format string, args ...any) Text { return Say(t, fmt.Sprintf(format, args...)) }

// Inline makes text from a line of Markdown. A tone other than plain takes the place of its markup.
func Inline(t tone.Tone, markdown string) Text {
	return Text{{Words: markdown, Tone: t, Markdown: true}}
}

// Then puts more text on the end.
func (t Text) Then(more Text) Text { return slices.Concat(t, more) }
