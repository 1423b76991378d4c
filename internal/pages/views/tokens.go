package views

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	counter "github.com/nohands/nohands/sim/tokens"
)

// A Count is a text measured, as `tokens --json` prints it.
type Count struct {
	Tokens     int    `json:"tokens"`
	Words      int    `json:"words"`
	Characters int    `json:"characters"`
	Encoding   string `json:"encoding"`
}

// CountOf measures a text.
func CountOf(text string) Count {
	return Count{counter.Count(text), phrase.Words(text), utf8.RuneCountInString(text), counter.Encoding}
}

func (n Count) String() string {
	text := fmt.Sprintf("%s, %s, %s", tokens(n.Tokens), phrase.Count(n.Words, "word"), phrase.Count(n.Characters, "character"))
	if n.Words > 0 {
		text += fmt.Sprintf(": %.2f words a token", float64(n.Words)/float64(n.Tokens))
	}
	return text
}

// Playground shows a text's count and price, and then its pieces.
func Playground(text string, prices sim.Prices) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		n := CountOf(text)
		thousandfold := func(u sim.Usage) string { return dollars(1000 * prices.Cost(u).Total()) }
		lines := ink.Strong.Wrap(n.String(), c.Width)
		lines = append(lines, ink.Faint.Wrap(fmt.Sprintf("A thousand times over: %s for the model to read, %s to write.",
			thousandfold(sim.Usage{Input: n.Tokens}), thousandfold(sim.Usage{Output: n.Tokens})), c.Width)...)
		return append(append(lines, nil), Pieces(text)(c)...)
	}
}

const longestSplit = 4000 // bytes that are drawn as pieces

// Pieces draws a text cut into its tokens, with a bar between each and the next.
func Pieces(text string) ink.Block {
	return func(c ink.Canvas) []ink.Line {
		var lines []ink.Line
		var line ink.Line
		for i, piece := range counter.Split(strings.ToValidUTF8(text[:min(len(text), longestSplit)], "")) {
			cell := []ink.Tone{ink.TokenA, ink.TokenB}[i%2].Of(piece.Text)
			if piece.Tokens > 1 {
				cell = ink.Join(cell, ink.Warn.Fmt("(%d)", piece.Tokens))
			}
			if cell = ink.Join(cell.Clip(c.Width-1), ink.Faint.Of("|")); line.Width()+cell.Width() > c.Width {
				lines, line = append(lines, line), nil
			}
			if line = ink.Join(line, cell); strings.HasSuffix(piece.Text, "\n") {
				lines, line = append(lines, line), nil
			}
		}
		if line != nil {
			lines = append(lines, line)
		}
		return lines
	}
}
