package editor

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// letterAt is what a person sees as one character, or one line end. It is "" at the end.
func letterAt(text string, at int) string {
	rest := text[at:]
	switch {
	case strings.HasPrefix(rest, "\r\n"):
		return rest[:2]
	case len(rest) < 2:
		return rest
	case rest[0] < ' ', rest[0] < utf8.RuneSelf && rest[1] < utf8.RuneSelf:
		return rest[:1]
	}
	letter, _ := ansi.FirstGraphemeCluster(rest, ansi.GraphemeWidth)
	return letter
}

func (b *Buffer) next(at int) int { return at + len(letterAt(b.text, at)) }

func (b *Buffer) previous(at int) int {
	before := b.letterBefore(max(at-1, 0))
	for b.next(before) < at {
		before = b.next(before)
	}
	return before
}

func (b *Buffer) lineStart(at int) int { return strings.LastIndexByte(b.text[:at], '\n') + 1 }

// lineStop is where a line's own text ends, before its line end.
func (b *Buffer) lineStop(at int) int {
	line, _, ends := strings.Cut(b.text[at:], "\n")
	if ends {
		line = strings.TrimSuffix(line, "\r")
	}
	return at + len(line)
}

func (b *Buffer) nextWord(at int) int {
	rest := strings.TrimLeftFunc(b.text[at:], unicode.IsSpace)
	if blank := strings.IndexFunc(rest, unicode.IsSpace); blank >= 0 {
		return len(b.text) - len(rest) + blank
	}
	return len(b.text)
}

func (b *Buffer) previousWord(at int) int {
	before := strings.TrimRightFunc(b.text[:at], unicode.IsSpace)
	return len(strings.TrimRightFunc(before, func(r rune) bool { return !unicode.IsSpace(r) }))
}

// lineEnd is the kind that the text's first line has.
func (b *Buffer) lineEnd() string {
	if strings.HasPrefix(b.text[b.lineStop(0):], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// indentStep is what the text most often adds to go one level in.
func (b *Buffer) indentStep() string {
	best, times, above := "  ", map[string]int{}, ""
	for line := range strings.Lines(b.text) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		indent := indentOf(line)
		if step, deeper := strings.CutPrefix(indent, above); deeper && step != "" {
			times[step]++
			if times[step] > times[best] {
				best = step
			}
		}
		above = indent
	}
	return best
}
