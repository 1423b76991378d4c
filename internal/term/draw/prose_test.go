package draw_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

func TestMarkdown(t *testing.T) {
	const source = "Run `a  b`, **now** <b>.\n\n1. one two three four five six\n\n| n | cost |\n|---|---|\n| first | $1 |\n| x | $20 |\n\n```drawing\nA box.\n┌─┐\n```\n"
	for canvas, want := range map[ink.Canvas]string{
		{Width: 24}:               "Run a  b, now <b>.\n\n1. one two three four\n   five six\n\nn      cost\nfirst    $1\nx       $20\n\n┌─┐\n",
		{Width: 24, Linear: true}: "Run `a  b`, now <b>.\n\n1. one two three four\n   five six\n\nn      cost\nfirst    $1\nx       $20\n\nDrawing: A box.\n",
	} {
		if got := ink.Text(draw.Blocks(pages.Prose(source))(canvas)); got != want {
			t.Errorf("%+v:\n%s", canvas, got)
		}
	}
	if got := markdown.Text("1. *not* a list"); got != "1. not a list" {
		t.Errorf("got %q", got)
	}
}

func onScreen(source string, width int) []ink.Line {
	return draw.Blocks(pages.Prose(source))(ink.Canvas{Width: width})
}

func TestAnAuthorsTextStaysText(t *testing.T) {
	for source, want := range map[string]string{
		"Put <name> and <script>x</script> here": "Put <name> and <script>x</script> here",
		"<div>\nblock\n</div>":                   "<div> block </div>",
		"a \x1b[2J b \x1b[38;2;0;0;3m c":         "a ␛[2J b ␛[38;2;0;0;3m c",
		"a &#27;[2J &#x1b;]0;x&#7; b":            "a &#27;[2J &#x1b;]0;x&#7; b",
		"`&#27; &amp; \\\\ \\( \\*`":             `&#27; &amp; \\ \( \*`,
		`R\&D &amp;lt; ~~kept~~ :smile:`:         "R&D &lt; ~~kept~~ :smile:",
		"[here](https://example.com/a) ![cat](https://example.com/c.png) www.example.com": "here (https://example.com/a) cat www.example.com",
		"```json\n{\"a\": \"\x1b[2J &#27; \\\\n\"}\n```":                                  `{"a": "␛[2J &#27; \\n"}`,
		"```no-such-language\nkeep \\( this &amp;\n```":                                   `keep \( this &amp;`,
	} {
		if got := flat(onScreen(source, 200)); got != want {
			t.Errorf("%q is shown as %q", source, got)
		}
	}
}

func TestProseAndCodeHaveTheirTones(t *testing.T) {
	var got []string
	for _, line := range onScreen("# Head\n\nA **bold `code`** and *slant*.\n\n```python\nif x: y = 'z' # why\n```", 80) {
		for _, span := range line {
			if words := strings.TrimSpace(span.Text()); words != "" && span.Tone() != ink.Plain {
				got = append(got, fmt.Sprint(span.Tone(), ":", words))
			}
		}
	}
	testkit.WantText(t, strings.Join(got, " "), "accent:Head strong:bold code:code slanted:slant model:if", "good:", "faint:# why")
}

func TestAFlagIsNeverBrokenAtItsHyphens(t *testing.T) {
	if got := ink.Text(onScreen("Then add `--set max-laps`", 12)); got != "Then add\n--set\nmax-laps\n" {
		t.Errorf("got %q", got)
	}
}

// The full screen has the same letters as plain text, in lines that fit, and no control character.
func FuzzProse(f *testing.F) {
	f.Add("# h\n> - `a`\n\n| a |\n|---|\n| \x1b]0;x\x07 |", 20)
	f.Add("日本語のテキスト and **with\ta verylongwordthatmustbebroken** \x1b[31m", 9)
	f.Add("```go\n\n\tx := `a`\n\n```", 30)
	f.Fuzz(func(t *testing.T, source string, width int) {
		width = 8 + (width%60+60)%60
		shown := ink.Text(onScreen(source, width))
		if strings.ContainsFunc(shown, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("a control character got through: %q", shown)
		}
		letters := func(text string) string {
			return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
		}
		spoken := ink.Text(draw.Blocks(pages.Prose(source))(ink.Canvas{Width: width, Linear: true}))
		differsByDesign := strings.Contains(source, "drawing") || strings.Contains(source, "|") || strings.Contains(source, "[[action")
		if !differsByDesign && letters(shown) != letters(spoken) {
			t.Errorf("the screen has %q, and plain text %q", shown, spoken)
		}
	})
}
