// Package editor is the text that someone is typing: its cursor, its selection
// and its history. It holds the text byte for byte, so tabs and line ends stay
// as they were.
package editor

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/pages"
)

// A Buffer is some text, and a place in it.
type Buffer struct {
	text string
	// The selection runs from anchor to cursor. Both are byte offsets.
	cursor, anchor int
	// file is set for a whole file: it has line numbers, and uses Enter, Tab, up and down.
	file bool

	done, undone []change
	clipboard    string

	window
}

// A change is one step of the history.
type change struct {
	at             int
	removed, added string
	cursor, anchor int // before it
}

// NewFile opens a file's text, with the cursor at its start.
func NewFile(text string) *Buffer { return &Buffer{text: text, file: true, window: unseen} }

// NewField opens a few words, with the cursor after them.
func NewField(text string) *Buffer {
	return &Buffer{text: text, cursor: len(text), anchor: len(text), window: unseen}
}

// Text is all that the buffer holds.
func (b *Buffer) Text() string { return b.text }

// SelectAll makes the next thing typed replace everything.
func (b *Buffer) SelectAll() { b.anchor, b.cursor = 0, len(b.text) }

// Selected is the text that typing would replace.
func (b *Buffer) Selected() string {
	from, to := b.selection()
	return b.text[from:to]
}

func (b *Buffer) selection() (from, to int) { return min(b.anchor, b.cursor), max(b.anchor, b.cursor) }

// Insert puts typed or pasted text in place of the selection. Past a limit it changes nothing.
func (b *Buffer) Insert(text string) error {
	// A terminal pastes line ends as returns. A NUL or a byte-order mark would not read back.
	lineEnd := b.lineEnd()
	clean := strings.NewReplacer("\r\n", lineEnd, "\r", lineEnd, "\n", lineEnd, "\x00", "", "\uFEFF", "")
	from, to := b.selection()
	return b.replace(from, to, strings.ToValidUTF8(clean.Replace(text), "\uFFFD"))
}

func (b *Buffer) replace(from, to int, with string) error {
	if from == to && with == "" {
		return nil
	}
	if err := pages.FitsField(b.text[:from] + with + b.text[to:]); err != nil && with != "" {
		return fmt.Errorf("the text would be %w, so nothing was added", err)
	}
	b.record(change{from, strings.Clone(b.text[from:to]), with, b.cursor, b.anchor})
	return nil
}

// Reload takes the text as another program left it, keeping the cursor by the same words.
func (b *Buffer) Reload(text string) {
	shorter := min(len(text), len(b.text))
	head, tail := 0, 0
	for head < shorter && text[head] == b.text[head] {
		head++
	}
	for head+tail < shorter && text[len(text)-1-tail] == b.text[len(b.text)-1-tail] {
		tail++
	}
	cursor := min(b.cursor, len(text)-tail)
	if b.cursor > head && b.cursor >= len(b.text)-tail {
		cursor = b.cursor + len(text) - len(b.text)
	}
	b.record(change{0, b.text, text, b.cursor, b.anchor})
	b.moveTo(cursor)
}

func (b *Buffer) record(c change) {
	if last := len(b.done) - 1; last >= 0 && b.undone == nil && b.done[last].goesOnWith(c) {
		b.done[last].added += c.added
	} else {
		b.done = append(b.done, c)
	}
	b.undone = nil
	b.apply(c)
}

// goesOnWith makes a typed word one step to undo.
func (c change) goesOnWith(next change) bool {
	oneLetter := utf8.RuneCountInString(next.added) == 1 && next.removed == ""
	inWord := c.added != "" && !strings.ContainsAny(c.added+next.added, " \t\r\n")
	return oneLetter && inWord && next.at == c.at+len(c.added)
}

func (b *Buffer) apply(c change) {
	b.dropRows(c.at)
	b.text = b.text[:c.at] + c.added + b.text[c.at+len(c.removed):]
	b.moveTo(c.at + len(c.added))
}

func (b *Buffer) undo() {
	last := len(b.done) - 1
	if last < 0 {
		return
	}
	c := b.done[last]
	b.done = b.done[:last]
	b.undone = append(b.undone, c)
	b.apply(change{at: c.at, removed: c.added, added: c.removed})
	b.cursor, b.anchor = c.cursor, c.anchor
}

func (b *Buffer) redo() {
	last := len(b.undone) - 1
	if last < 0 {
		return
	}
	c := b.undone[last]
	b.done = append(b.done, c)
	b.undone = b.undone[:last]
	b.apply(c)
}

// moveTo drops the selection. An edit can join two letters into one, such as e
// and an accent, so the cursor goes on to where a letter ends.
func (b *Buffer) moveTo(offset int) {
	at := b.letterBefore(offset)
	for at < offset {
		at += len(letterAt(b.text, at))
	}
	b.cursor, b.anchor, b.column = at, at, noColumn
}
