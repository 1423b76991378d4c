// Package ink is text with tones, laid out by the cell. It knows nothing of
// terminals: the same lines become a screen or plain text.
//
// All text enters through [Tone.Of], which makes control characters visible.
// So nothing in a file, a tool's output or a pack can give orders to a terminal.
package ink

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/tone"
)

// A Tone is a [tone.Tone] that can make lines.
type Tone tone.Tone

// The tones.
const (
	Plain   = Tone(tone.Plain)
	Faint   = Tone(tone.Faint)
	Strong  = Tone(tone.Strong)
	Slanted = Tone(tone.Slanted)
	Accent  = Tone(tone.Accent)
	Code    = Tone(tone.Code)
	Good    = Tone(tone.Good)
	Bad     = Tone(tone.Bad)
	Warn    = Tone(tone.Warn)
	Chosen  = Tone(tone.Chosen)
	Model   = Tone(tone.Model)
	Menu    = Tone(tone.Menu)
	System  = Tone(tone.System)
	Talk    = Tone(tone.Talk)
	Result  = Tone(tone.Result)
	TokenA  = Tone(tone.TokenA)
	TokenB  = Tone(tone.TokenB)
	// Paper is white on black in any theme.
	Paper = Tone("paper")
)

// A Span is text in one tone.
type Span struct {
	text string
	tone Tone
	link Link
}

// Text returns the span's text, which is safe to print.
func (s Span) Text() string { return s.text }

// Tone returns the span's tone.
func (s Span) Tone() Tone { return s.tone }

// A Line is one row of text.
type Line []Span

// Of makes a line in this tone.
func (t Tone) Of(text string) Line {
	if text == "" {
		return nil
	}
	return Line{{text: phrase.Safe(text), tone: t}}
}

// Fmt is Of with formatting.
func (t Tone) Fmt(format string, args ...any) Line { return t.Of(fmt.Sprintf(format, args...)) }

// Repeat makes a line of one glyph.
func (t Tone) Repeat(glyph string, n int) Line { return t.Of(strings.Repeat(glyph, max(n, 0))) }

// Gap is blank space.
func Gap(n int) Line { return Plain.Repeat(" ", n) }

// Join puts lines end to end.
func Join(lines ...Line) Line { return slices.Concat(lines...) }

func (l Line) String() string {
	var b strings.Builder
	for _, s := range l {
		b.WriteString(s.text)
	}
	return b.String()
}

// Width counts the cells that the line takes.
func (l Line) Width() int {
	n := 0
	for _, s := range l {
		if isASCII(s.text) {
			n += len(s.text)
		} else {
			n += ansi.StringWidth(s.text)
		}
	}
	return n
}

// isASCII picks out the text, nearly all of it, in which a byte is a cell.
func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// In returns the line all in one tone.
func (l Line) In(t Tone) Line { return t.Of(l.String()) }

// cut splits the line after so many cells.
func (l Line) cut(width int) (head, tail Line) {
	for i, s := range l {
		// Only a start can fit, so a huge span is never measured whole.
		start := s.text[:min(len(s.text), width)]
		if !isASCII(s.text[:min(len(s.text), width+1)]) {
			start = ansi.Truncate(s.text[:min(len(s.text), 64*(width+1))], width, "")
		}
		if len(start) < len(s.text) {
			before, after := s, s
			before.text, after.text = start, s.text[len(start):]
			return append(l[:i:i], before), Join(Line{after}, l[i+1:])
		}
		width -= Line{{text: start}}.Width()
	}
	return l, nil
}

// Clip shortens the line to a width, ending it with … if it was longer.
func (l Line) Clip(width int) Line {
	if width <= 0 {
		return nil
	}
	if _, tail := l.cut(width); tail == nil {
		return l
	}
	head, _ := l.cut(width - 1)
	return Join(head, Faint.Of("…"))
}

// Fit clips or pads the line to exactly a width.
func (l Line) Fit(width int) Line {
	l = l.Clip(width)
	return Join(l, Gap(width-l.Width()))
}

// Right is Fit with the padding on the left.
func (l Line) Right(width int) Line {
	l = l.Clip(width)
	return Join(Gap(width-l.Width()), l)
}

// Ends puts two lines at the two ends of a width. The left one gives way.
func Ends(left, right Line, width int) Line {
	right = right.Clip(width)
	if len(right) == 0 {
		return left.Clip(width)
	}
	return Join(left.Clip(width-right.Width()-1).Fit(width-right.Width()), right)
}

// Text joins lines into plain text, each with its newline.
func Text(lines []Line) string {
	var b strings.Builder
	for _, l := range lines {
		b.WriteString(strings.TrimRight(l.String(), " "))
		b.WriteByte('\n')
	}
	return b.String()
}
