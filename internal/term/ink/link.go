package ink

import "slices"

// A Link marks text that can be clicked. It stays with the text wherever that is
// laid out. The zero Link is none.
type Link int

// Linked returns the line with all of it marked.
func (l Line) Linked(link Link) Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].link = link
	}
	return l
}

// LinkAt returns the mark on a cell.
func (l Line) LinkAt(column int) Link {
	for _, s := range l {
		column -= Line{s}.Width()
		if column < 0 {
			return s.link
		}
	}
	return 0
}
