package draw

import (
	"slices"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/ink"
)

func judgement(j pages.Judgement, c ink.Canvas) []ink.Line {
	words := ink.Bad.Of("Not quite. ")
	if j.Right {
		words = ink.Good.Of("Right. ")
	}
	if !c.Linear {
		words = ink.Join(tick(j.Right, c), words)
	}
	return ink.Join(words, ink.Plain.Of(j.Given)).Wrap(c.Width)
}

func settled(s pages.Settled, c ink.Canvas) (lines []ink.Line) {
	if s.Guess == s.Truth {
		label := ink.Join(tick(true, c), ink.Good.Of("As you guessed: "))
		return ink.Labelled(label, inline(s.Truth, c.Linear), c.Width)
	}
	if s.Guess != "" {
		lines = ink.Join(ink.Warn.Of("You guessed: "), inline(s.Guess, c.Linear)).Wrap(c.Width)
	}
	return append(lines, ink.Join(ink.Good.Of("In fact: "), inline(s.Truth, c.Linear)).Wrap(c.Width)...)
}

// poll numbers the options, with a bar for each one's hands, and marks the right one.
func poll(p pages.Poll, c ink.Canvas) (lines []ink.Line) {
	counted := len(p.Hands) == len(p.Options)
	for i, words := range p.Options {
		mark, colour := ink.Gap(2), ink.Accent
		if i == p.Right {
			mark, colour = tick(true, c), ink.Good
		}
		label := ink.Join(mark, ink.Strong.Fmt("%d  ", i+1))
		lines = append(lines, ink.Labelled(label, inline(words, c.Linear), c.Width)...)
		switch {
		case counted && c.Linear:
			lines = append(lines, ink.Join(ink.Gap(5), ink.Plain.Fmt("hands: %d", p.Hands[i])))
		case counted:
			bar := solidBar(float64(p.Hands[i]), float64(slices.Max(p.Hands)), "█", colour, c.Width-14)
			lines = append(lines, ink.Join(ink.Gap(5), spaced(bar, 1), ink.Strong.Fmt("%d", p.Hands[i])))
		case !c.Linear:
			lines = append(lines, nil) // so that nothing moves when they are counted
		}
	}
	return lines
}
