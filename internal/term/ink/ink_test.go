package ink_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/nohands/nohands/internal/term/ink"
)

func TestControlCharactersAreShown(t *testing.T) {
	got := ink.Plain.Of("a\x1b[2J\x07\r\u009b\u202eb\U000E0041 👩‍💻").String()
	if want := "a␛[2J␇␍<U+009B><U+202E>b<U+E0041> 👩‍💻"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBarKeepsSmallSharesAndItsWidth(t *testing.T) {
	shares := []ink.Share{{Amount: 1, Glyph: "a"}, {Amount: 0, Glyph: "b"}, {Amount: 499, Glyph: "c"}, {Amount: 5000, Glyph: "d"}}
	if got := ink.Bar(shares, 1000, 10).String(); got != "accccddddd" {
		t.Errorf("got %q", got)
	}
}

func FuzzWrap(f *testing.F) {
	f.Add("日本語のテキスト and 👩‍👩‍👧 with\ta verylongwordthatmustbebroken \x1b[31m", 9)
	f.Fuzz(func(t *testing.T, text string, width int) {
		width = 4 + (width%60+60)%60
		line := ink.Join(ink.Strong.Of(text), ink.Plain.Of(text))
		wrapped := line.Wrap(width)
		for _, l := range append(wrapped, line.Clip(width)) {
			if l.Width() > width && len(text) < 200 && !strings.ContainsFunc(text, unicode.IsMark) {
				t.Errorf("%q is wider than %d", l, width)
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if squeeze(ink.Text(wrapped)) != squeeze(line.String()) {
			t.Errorf("wrapping %q lost text", text)
		}
	})
}

func TestSourceWrapsWithoutMisleading(t *testing.T) {
	code := "// one two three four five\n// six\nif ok {\n  call(first, second, third)\n\n}"
	var got []string
	for _, line := range ink.Source(code, 24) {
		got = append(got, line.String())
	}
	want := "// one two three four\n// five six\nif ok {\n  call(first,\n      second, third)\n\n}"
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
