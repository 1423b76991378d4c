package ink_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/term/ink"
)

func TestControlCharactersAreShown(t *testing.T) {
	got := ink.Plain.Of("a\x1b[2J\x07\r\u009b\u202eb\U000E0041 👩‍💻").String()
	if want := "a␛[2J␇␍<U+009B><U+202E>b<U+E0041> 👩‍💻"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMarkdown(t *testing.T) {
	const source = "Run `a  b`, **now** <b>.\n\n1. one two three four five six\n\n| n | cost |\n|---|---|\n| first | $1 |\n| x | $20 |\n\n```drawing\nA box.\n┌─┐\n```\n"
	for canvas, want := range map[ink.Canvas]string{
		{Width: 24}:               "Run a  b, now <b>.\n\n1. one two three four\n   five six\n\nn      cost\nfirst    $1\nx       $20\n\n┌─┐\n",
		{Width: 24, Linear: true}: "Run `a  b`, now <b>.\n\n1. one two three four\n   five six\n\nn      cost\nfirst    $1\nx       $20\n\nDrawing: A box.\n",
	} {
		if got := ink.Text(ink.Markdown(source)(canvas)); got != want {
			t.Errorf("%+v:\n%s", canvas, got)
		}
	}
	if got := markdown.Text("1. *not* a list"); got != "1. not a list" {
		t.Errorf("got %q", got)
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
	f.Add("# h\n> - `a`\n\n| a |\n|---|\n| \x1b]0;x\x07 |", 20)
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
		if drawn := ink.Text(ink.Markdown(text)(ink.Canvas{Width: width})); strings.ContainsFunc(drawn, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("a control character got through: %q", drawn)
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
