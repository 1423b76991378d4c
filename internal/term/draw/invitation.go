package draw

import (
	"slices"
	"strings"

	"rsc.io/qr"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/ink"
)

func invitation(in pages.Invitation, c ink.Canvas) []ink.Line {
	var picture []ink.Line
	if !c.Linear {
		picture = qrCode(in.URL)
	}
	if len(picture) == 0 {
		return waysIn(in, "On your phone, open "+in.URL, c.Width)
	}
	width := picture[0].Width()
	words := waysIn(in, "Put your phone on this computer's Wi-Fi, and point its camera here.", c.Width-width-3)
	return ink.Beside(picture, width+3, nil, words[:min(len(words), len(picture))])
}

func waysIn(in pages.Invitation, first string, width int) []ink.Line {
	blocks := []ink.Block{
		ink.Plain.Para(first),
		func(ink.Canvas) []ink.Line {
			return []ink.Line{
				ink.Join(ink.Plain.Of("Or open    "), ink.Accent.Of(in.Address)),
				ink.Join(ink.Plain.Of("Room code  "), ink.Accent.Of(in.Code)),
			}
		},
	}
	for _, caveat := range in.Caveats {
		blocks = append(blocks, ink.Warn.Para(caveat))
	}
	lines := append(ink.Stack(blocks...)(ink.Canvas{Width: width}), nil, ink.Strong.Fmt("Joined: %d", len(in.Joined)))
	newestFirst := slices.Clone(in.Joined)
	slices.Reverse(newestFirst)
	return append(lines, ink.Head(ink.Plain.Wrap(strings.Join(newestFirst, ", "), width), 8, width)...)
}

// qrCode has two rows of squares to a line, and the empty border that a camera needs. It draws the light ones.
func qrCode(text string) (lines []ink.Line) {
	const border = 4
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return nil // no address is that long
	}
	glyphs := map[[2]bool]string{{}: "█", {true, false}: "▄", {false, true}: "▀", {true, true}: " "}
	for y := -border; y < code.Size+border; y += 2 {
		var row strings.Builder
		for x := -border; x < code.Size+border; x++ {
			row.WriteString(glyphs[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		lines = append(lines, ink.Paper.Of(row.String()))
	}
	return lines
}
