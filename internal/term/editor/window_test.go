package editor

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestKeptRowsAreThoseOfAFreshLayout(t *testing.T) {
	keys := strings.Fields("enter backspace backspace delete left left right up down home end pgup ctrl+home ctrl+end ctrl+w ctrl+z ctrl+y")
	texts := []string{"a", " ", " ", "word ", "averyveryverylongword", "\t", "日本", "e", "\u0301", "👩‍", "👧"}
	random := rand.New(rand.NewPCG(3, 5))
	for range 60 {
		b := NewFile("one two\r\nthree")
		for range 200 {
			if random.IntN(2) == 0 {
				_ = b.Insert(texts[random.IntN(len(texts))])
			} else {
				_, _ = b.Press(keys[random.IntN(len(keys))])
			}
			b.Draw(17, 4)
			fresh := &Buffer{text: b.text, cursor: len(b.text), window: window{width: b.width}}
			fresh.layOut(0)
			if len(b.rows) > len(fresh.rows) || !slices.Equal(b.rows, fresh.rows[:len(b.rows)]) {
				t.Fatalf("%q has the rows %v, want %v", b.text, b.rows, fresh.rows)
			}
		}
	}
}
