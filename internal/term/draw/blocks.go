// Package draw sets out the blocks of a page, and the views of a run, as lines of
// cells. On a linear canvas it draws nothing that a screen reader could not say.
package draw

import (
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/internal/term/keys"
)

// Blocks draws some blocks with a blank line between. With none, it is nil.
func Blocks(blocks ...pages.Block) ink.Block {
	if len(blocks) == 0 {
		return nil
	}
	var drawn []ink.Block
	for _, b := range blocks {
		drawn = append(drawn, func(c ink.Canvas) []ink.Line { return block(b, c) })
	}
	return ink.Stack(drawn...)
}

func block(b pages.Block, c ink.Canvas) []ink.Line {
	switch b := b.(type) {
	case pages.Text:
		return Paragraph(b, c)
	case pages.Heading:
		return Paragraph(pages.Say(tone.Accent, string(b)), c)
	case pages.Prose:
		return prose(string(b), c)
	case pages.Excerpt:
		return ink.Head(prose(string(b), c), 5, c.Width)
	case pages.Group:
		return group(b, c)
	case pages.Controls:
		return prose(keys.Help(c.Linear), c)
	case pages.Source:
		return append([]ink.Line{ink.Rule(ink.Faint.Of(b.File), c)}, ink.Source(b.Text, c.Width)...)
	case pages.Terms:
		return terms(b, c)
	case pages.Routes:
		return routes(b, c)
	case pages.Standings:
		return standings(b, c)
	case pages.Arguments:
		return arguments(b, c)
	case pages.Facts:
		return facts(b, c)
	case pages.Judgement:
		return judgement(b, c)
	case pages.Remark:
		return append(Paragraph(b.On, c), ink.Labelled(ink.Gap(2), inline(b.Feedback, c.Linear), c.Width)...)
	case pages.Settled:
		return settled(b, c)
	case pages.Poll:
		return poll(b, c)
	case pages.Invitation:
		return invitation(b, c)
	case views.Listing:
		return listing(b, c)
	case views.Telling:
		return Telling(b, c.Width, 0)
	case views.Chart:
		return chart(b, c)
	case views.Tokens:
		return tokens(b, c)
	case views.Outcome:
		return outcome(b, c)
	case views.Findings:
		return findings(b, c)
	case views.Comparison:
		return comparison(b, c)
	case views.Rates:
		return rates(b, c)
	case views.Readout:
		return readout(b, c)
	}
	panic("draw: no case for the block " + b.Kind())
}

func group(g pages.Group, c ink.Canvas) (lines []ink.Line) {
	for _, b := range g.Blocks {
		lines = append(lines, block(b, c)...)
	}
	return lines
}

func listing(l views.Listing, c ink.Canvas) []ink.Line {
	if l.Title == "" {
		return ink.Listing(l.Text, ink.Plain, c.Width)
	}
	title := []ink.Line{ink.Rule(ink.Strong.Of(l.Title), c)}
	if l.IsProse {
		return append(title, ink.Plain.Wrap(l.Text, c.Width)...)
	}
	return append(title, ink.Listing(l.Text, ink.Code, c.Width)...)
}

func arguments(all pages.Arguments, c ink.Canvas) (lines []ink.Line) {
	for _, a := range all {
		name := ink.Faint.Of("  " + a.Name + ": ").Clip(c.Width * 2 / 5)
		lines = append(lines, ink.Labelled(name, ink.Code.Of(a.Value), c.Width)...)
	}
	return lines
}

func facts(all pages.Facts, c ink.Canvas) (lines []ink.Line) {
	widest := 0
	for _, f := range all {
		widest = max(widest, ink.Plain.Of(f.Name).Width())
	}
	for _, f := range all {
		name := ink.Faint.Of(f.Name + ": ").Fit(widest + 2)
		lines = append(lines, ink.Labelled(name, ink.Plain.Of(f.Value), c.Width)...)
	}
	return lines
}
