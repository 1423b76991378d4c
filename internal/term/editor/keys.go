package editor

import (
	"cmp"
	"strings"
)

// Press handles a key that is no letter, named as Bubble Tea names it. It
// reports whether the key is one of the editor's.
func (b *Buffer) Press(key string) (used bool, err error) {
	if b.move(key) {
		return true, nil
	}
	switch key {
	case "ctrl+z":
		b.undo()
	case "ctrl+y", "ctrl+shift+z":
		b.redo()
	case "ctrl+g":
		b.SelectAll()
	case "backspace", "ctrl+h", "shift+backspace":
		b.erase(b.previous(b.cursor))
	case "delete", "ctrl+d":
		b.erase(b.next(b.cursor))
	case "ctrl+w", "alt+backspace", "ctrl+backspace":
		b.cut(b.previousWord(b.cursor))
	case "alt+d", "alt+delete", "ctrl+delete":
		b.cut(b.nextWord(b.cursor))
	case "ctrl+u":
		b.cut(b.lineStart(b.cursor))
	case "ctrl+k":
		b.cut(max(b.lineStop(b.cursor), b.next(b.cursor)))
	case "ctrl+x":
		b.cut(b.cursor)
	case "ctrl+v":
		if b.clipboard != "" {
			err = b.Insert(b.clipboard)
		}
	default:
		return b.pressInFile(key)
	}
	return true, err
}

func (b *Buffer) pressInFile(key string) (used bool, err error) {
	if !b.file {
		return false, nil
	}
	from, to := b.selection()
	switch {
	case key == "enter", key == "shift+enter", key == "ctrl+j":
		return true, b.Insert("\n" + indentOf(b.text[b.lineStart(from):from]))
	case key == "tab" && from == to:
		return true, b.Insert(b.indentStep())
	case key == "tab":
		return true, b.eachLine(func(line, step string) string { return step + line })
	case key == "shift+tab":
		return true, b.eachLine(strings.TrimPrefix)
	}
	return false, nil
}

// move handles the keys that move the cursor. With Shift they select.
func (b *Buffer) move(key string) bool {
	selecting := strings.Contains(key, "shift+")
	key = strings.Replace(key, "shift+", "", 1)
	from, to := b.selection()
	anchor := b.anchor

	rows := b.rowsFor(key)
	switch {
	case key == "left" && from < to && !selecting:
		b.moveTo(from)
	case key == "right" && from < to && !selecting:
		b.moveTo(to)
	case rows != 0 && b.file:
		b.MoveByRows(rows)
	default:
		target, moves := b.target(key)
		if !moves {
			return false
		}
		b.moveTo(target)
	}
	if selecting {
		b.anchor = anchor
	}
	return true
}

func (b *Buffer) rowsFor(key string) int {
	switch key {
	case "up":
		return -1
	case "down":
		return 1
	case "pgup":
		return -b.height
	case "pgdown":
		return b.height
	}
	return 0
}

func (b *Buffer) target(key string) (offset int, moves bool) {
	switch key {
	case "left", "ctrl+b":
		return b.previous(b.cursor), true
	case "right", "ctrl+f":
		return b.next(b.cursor), true
	case "ctrl+left", "alt+left", "alt+b":
		return b.previousWord(b.cursor), true
	case "ctrl+right", "alt+right", "alt+f":
		return b.nextWord(b.cursor), true
	case "home", "ctrl+a":
		return b.lineStart(b.cursor), true
	case "end", "ctrl+e":
		return b.lineStop(b.cursor), true
	case "ctrl+home":
		return 0, true
	case "ctrl+end":
		return len(b.text), true
	}
	return 0, false
}

// erase removes the selection or, with none, what lies between the cursor and an offset.
func (b *Buffer) erase(offset int) (removed string) {
	from, to := b.selection()
	if from == to {
		from, to = min(from, offset), max(to, offset)
	}
	removed = b.text[from:to]
	_ = b.replace(from, to, "") // less text is never over a limit
	return removed
}

func (b *Buffer) cut(offset int) { b.clipboard = cmp.Or(b.erase(offset), b.clipboard) }

// eachLine changes the indent of the lines that the selection touches, and leaves them selected.
func (b *Buffer) eachLine(shift func(line, step string) string) error {
	from, to := b.selection()
	selected := from < to
	if selected {
		to = b.previous(to) // a selection that ends at the start of a line leaves that line out
	}
	from, to = b.lineStart(from), b.lineStop(to)

	var lines strings.Builder
	step := b.indentStep()
	for line := range strings.Lines(b.text[from:to]) {
		if strings.TrimRight(line, "\r\n") != "" {
			line = shift(line, step)
		}
		lines.WriteString(line)
	}
	if lines.String() == b.text[from:to] {
		return nil
	}
	err := b.replace(from, to, lines.String())
	if err == nil && selected {
		b.anchor = from
	}
	return err
}
