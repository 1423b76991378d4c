package english

import (
	"slices"
	"strings"
)

// parse works out what a clause does, given those before it.
func (c *Clause) parse(before Reading) {
	body := withoutFillers(c.Words)
	polite := politeOpenings.opens(body)
	if polite > 0 && polite >= banOpenings.opens(body) {
		body = withoutFillers(body[polite:])
	} else {
		polite = 0
	}
	c.opening = len(c.Words) - len(body)
	c.Heap = isHeap(c.Words)

	switch {
	case len(body) == 0:
		c.Mood = Aside
	case c.readBan(body, before):
		c.Mood = Ban
	case polite == 0 && body[0].is("do") && strings.HasSuffix(c.Text, "?"):
		c.Mood = Question
	case polite > 0 || isVerb(body):
		c.Mood, c.Verb = Order, body[0]
	case wishes.opens(body) > 0 || banOpenings.opens(body) > 0: // "don't stop" is no ban
		c.Mood = Order
	case opensOnWhat(body) && !strings.HasSuffix(c.Text, "?"):
		c.Mood = Statement
	case askingWords.has(body[0].Lower) || strings.HasSuffix(c.Text, "?"):
		c.Mood = Question
	case helpingVerbs.has(body[0].Lower) && !body.at(1).is("to", "not", "be", "been"):
		c.Mood = Question
	default:
		c.Mood = Statement
	}
	c.markNegation()
	if c.Mood == Statement && body[0].Kind == Path && !hasVerb(body) {
		listUnder(before, body[0])
	}
	if c.Mood == Order {
		c.Things = thingsIn(body[max(wishes.opens(body), 1):]).Affirmed()
	}
	if c.Mood != Ban {
		c.Only = c.limit()
	}
}

// opensOnWhat finds a statement such as "What we earn is in the third column".
func opensOnWhat(body Words) bool {
	second := body.at(1)
	hasSubject := subjects.has(second.Lower) || determiners.has(second.Lower)
	return body[0].is("what") && hasSubject && len(body) > 4 && body[3:len(body)-1].Mean("is", "are", "goes")
}

func thingsIn(words Words) Words {
	for i, w := range words {
		opensMore := w.is("until", "till", "unless", "because", "while", "when", "if", "even", "since", "so", "before",
			"i", "we", "they", "you") || i > 0 && w.is("to") && isVerb(words[i+1:])
		if opensMore || i > 0 && w.Pause == Comma && !words[i:].Mean("and", "or") {
			words = words[:i]
			break
		}
	}
	return words.Where(func(w Word) bool { return w.names() && !w.Excepted })
}

// limit finds the things of "only the chai", "just do the first five" and "the chai only".
func (c *Clause) limit() Words {
	at := slices.IndexFunc(c.Words, func(w Word) bool { return w.is("only", "just") && !w.Negated })
	if at < 0 || c.Mood == Question {
		return nil
	}
	rest := c.Words[at+1:]
	switch {
	case c.Mood == Statement && at >= c.opening && !c.Words.at(at+1).is("meant", "want", "need"):
		return nil // "kindling is only 5%"
	case c.Mood == Statement && hasVerb(rest) || rest.Mean("once") || c.OnlyLooks() && at < c.opening:
		return nil
	case len(rest) == 0 || rest[0].Pause != NoPause || rest[0].is("please", "today", "for"):
		return c.Things
	case at < c.opening && c.Mood == Order:
		if c.Words[at].is("just") && !c.Verb.Means("do", "delete") {
			return nil // "just fix it" is impatience
		}
		return c.Things
	case c.Words[at].is("just") && !determiners.has(rest[0].Lower) && rest[0].Kind == Plain && !rest[0].Name:
		return nil
	}
	return thingsIn(rest).Where(func(w Word) bool { return !w.Negated && !w.is("meant", "want", "need") })
}

// isHeap finds keywords that are strung together with no grammar to hold them.
func isHeap(words Words) bool {
	const longestRun, longestList = 6, 8
	run, listed := 0, 0
	for i, w := range words {
		next := words.at(i + 1)
		switch {
		case w.is("every", "all", "only", "just"):
		case w.Small || w.Kind == Number:
			run, listed = 0, 0
		case w.Pause != NoPause:
			run = 1
		case w.Start != words.at(i-1).Start || i == 0: // the halves of Walls-Outer are one
			run++
		}
		if w.Pause == Comma && (next.Pause != NoPause || i == len(words)-1) && !w.Name {
			listed++
		}
		if run >= longestRun || listed >= longestList-1 {
			return true
		}
	}
	// "Upload src line numbers banana" is too short for a long run, but has no grammar anywhere.
	return run == len(words) && run >= longestRun-1
}
