package editor_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/term/editor"
	"github.com/nohands/nohands/internal/term/ink"
)

// do presses each key. Anything in quotes is typed.
func do(t *testing.T, b *editor.Buffer, keys ...string) {
	t.Helper()
	for _, key := range keys {
		var err error
		if text, typed := strings.CutPrefix(key, "'"); typed {
			err = b.Insert(strings.TrimSuffix(text, "'"))
		} else {
			_, err = b.Press(key)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestKeys(t *testing.T) {
	const python = "def f():\n    if x:\n        y\n"
	for _, c := range []struct{ start, keys, want string }{
		{"a\nb\nc", "shift+down 'x'", "xb\nc"},
		{"a\nb\nc", "shift+down 'x' ctrl+z", "a\nb\nc"},
		{"a\nb", "ctrl+g 'y' ctrl+z ctrl+y", "y"},
		{"one\ntwo", "ctrl+k ctrl+k end ctrl+v", "two\n"},
		{"", "'a' 'b' tab 'c' 'd' ctrl+z", "ab  "},
		{"\ta\r\n\tb\r\n", "down end enter 'c\nd'", "\ta\r\n\tb\r\n\tc\r\nd\r\n"},
		{"a\r\nb", "end delete", "ab"},
		{"a\r\nb", "down backspace", "ab"},
		{"func f() {\n\tx\n}", "end enter tab 'y'", "func f() {\n\ty\n\tx\n}"},
		{python, "down end enter tab 'z'", "def f():\n    if x:\n        z\n        y\n"},
		{python, "down shift+down shift+down shift+tab", "def f():\nif x:\n    y\n"},
		{python, "ctrl+g tab shift+tab", python},
		{"👩‍👩‍👧e\u0301x", "right right backspace backspace", "x"},
		{"long line\nx\n日本語です", "right right right right down down '|'", "long line\nx\n日本|語です"},
		{"one two", "end ctrl+w ctrl+left ctrl+v", "twoone "},
	} {
		b := editor.NewFile(c.start)
		do(t, b, strings.Split(c.keys, " ")...)
		if b.Text() != c.want {
			t.Errorf("%q, then %q, gives %q; want %q", c.start, c.keys, b.Text(), c.want)
		}
	}
}

func TestLimitsRefuseByName(t *testing.T) {
	for text, want := range map[string]string{strings.Repeat("x\r", 12_000): "1,000 lines", strings.Repeat("x", 256<<10+1): "256 KB"} {
		b := editor.NewFile("mine")
		b.SelectAll()
		testkit.WantError(t, b.Insert(text), want)
		if b.Text() != "mine" {
			t.Errorf("the text became %.20q", b.Text())
		}
	}
	do(t, editor.NewFile(""), "'"+strings.Repeat("x\n", 1000))
}

func TestTheSelectionShows(t *testing.T) {
	b := editor.NewFile("one\n\ntwo")
	do(t, b, "right", "shift+down", "shift+down")
	lines, _, _ := b.Draw(40, 3)
	var chosen []string
	for _, span := range slices.Concat(lines...) {
		if span.Tone() == ink.Chosen {
			chosen = append(chosen, span.Text())
		}
	}
	if !slices.Equal(chosen, []string{"ne ", " ", "t"}) {
		t.Errorf("these are marked: %q", chosen)
	}
}

func TestTheCursorFollowsTheLastLetterOnEveryLine(t *testing.T) {
	for _, above := range []int{8, 11, 999} {
		b := editor.NewFile(strings.Repeat("\n", above))
		do(t, b, "ctrl+end")
		for n := range 100 {
			letter := string(rune('a' + n%26))
			do(t, b, "'"+letter)
			lines, row, column := b.Draw(40, 5)
			if shown := lines[row].String(); len(shown) != column || column >= 40 || !strings.HasSuffix(shown, letter) {
				t.Fatalf("on line %d, the cursor is in column %d of %q", above+1, column, shown)
			}
		}
	}
}

func TestUndoAndRedoRetraceAnyKeys(t *testing.T) {
	keys := strings.Split("'a|'b|' |'é|'\u0301|'日\t本|'x\ry|'\x1b|enter|tab|shift+tab|backspace|delete|left|right|up|down|home|end|pgdown|"+
		"shift+left|shift+down|shift+up|shift+end|ctrl+shift+right|ctrl+g|ctrl+k|ctrl+u|ctrl+w|ctrl+x|ctrl+v|ctrl+z|ctrl+y", "|")
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		start := []string{"", "\tone\r\n\ttwo \r\n", "a\rb\n" + strings.Repeat("word ", 30)}[seed%3]
		b := editor.NewFile(start)
		for range 80 {
			do(t, b, keys[random.IntN(len(keys))])
			lines, row, column := b.Draw(24, 4)
			if row < 0 || row >= len(lines) || column >= 24 || !utf8.ValidString(b.Text()) {
				t.Fatalf("seed %d: the cursor is at %d, %d in %q", seed, row, column, b.Text())
			}
		}
		do(t, b, "'.")
		end := b.Text()
		do(t, b, slices.Repeat([]string{"ctrl+z"}, 81)...)
		first := b.Text()
		do(t, b, slices.Repeat([]string{"ctrl+y"}, 81)...)
		if first != start || b.Text() != end {
			t.Fatalf("seed %d: from %q to %q, undoing gives %q and redoing %q", seed, start, end, first, b.Text())
		}
	}
}
