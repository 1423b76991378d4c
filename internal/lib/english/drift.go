package english

import (
	"slices"
	"strconv"
)

// This file answers questions about the drift of a clause, or of a whole text.

// Asks reports whether the clause wants something: it is an Order or a Question.
func (c Clause) Asks() bool { return c.Mood == Order || c.Mood == Question }

// OnlyLooks reports whether the clause wants to be told something, and nothing done.
func (c Clause) OnlyLooks() bool {
	if c.Mood == Question {
		isWish := c.Words.at(c.opening).is("can", "could") && determiners.has(c.Words.at(c.opening+1).Lower)
		return !isWish // "can the walls be red?"
	}
	return c.Mood == Order && c.Verb.Means("tell", "explain", "find", "read", "list", "summarise", "see")
}

// OnlyLooks reports whether a text asks for something, and all that it asks is to be told.
func (r Reading) OnlyLooks() bool {
	requests := r.With(Order, Question)
	return len(requests) > 0 && !slices.ContainsFunc(requests, func(c Clause) bool { return !c.OnlyLooks() })
}

// WantsOnlyWords finds "just explain" and "only tell me".
func (c Clause) WantsOnlyWords() bool {
	return c.Mood == Order && c.OnlyLooks() && c.Words[:c.opening].Mean("just", "only")
}

// OnlySaysNo finds a ban such as "no tests", which has no verb.
func (c Clause) OnlySaysNo() bool {
	return c.Mood == Ban && c.Words.at(c.opening).is("no") && c.Verb.is("use") && !c.Words.Has(c.Verb)
}

// Stops finds "stop", "never mind" and "cancel that", but not "stop guessing".
func (c Clause) Stops() bool { return c.Mood == Ban && c.Verb.Means("stop") }

// Stops reports whether any clause does, or the text is only "wait".
func (r Reading) Stops() bool {
	onlyWaits := len(r.With(Aside)) == len(r) && r.Words().Mean("wait", "whoa", "no", "nope")
	return onlyWaits || slices.ContainsFunc(r, Clause.Stops)
}

// OnlyStops reports whether a text stops, and says nothing else. "Cancel order 12" is a job.
func (r Reading) OnlyStops() bool {
	namesSomething := func(c Clause) bool {
		others := c.Things.Where(func(w Word) bool { return !w.Means("stop", "right", "task", "job") })
		return c.Mood != Aside && (!c.Stops() || len(others) > 0)
	}
	return r.Stops() && !slices.ContainsFunc(r, namesSomething)
}

// Hesitates reports whether a text might be a no.
func (r Reading) Hesitates() bool {
	return r.With(Order, Question, Statement, Aside).Words().
		Mean("wait", "whoa", "no", "nope", "not", "never", "nothing", "wrong", "undo", "enough", "myself", "later", "mine")
}

// Corrects finds "I meant …", "actually …", "… instead" and "X, not Y".
func (r Reading) Corrects() bool {
	words := r.With(Order, Statement, Aside).Words()
	return words.Mean("meant", "mean", "instead", "actually", "rather", "correction", "sorry", "oops", "typo") ||
		r.IsFragment() ||
		slices.ContainsFunc(words, func(w Word) bool { return w.is("not") && w.Pause == Comma })
}

// IsFragment finds a few words with no verb.
func (r Reading) IsFragment() bool {
	return len(r) == 1 && r[0].Mood == Statement && !hasVerb(r[0].Words) && len(r[0].Words.Content()) <= 3
}

// Agrees finds a bare yes.
func (r Reading) Agrees() bool {
	words := r.Words()
	return words.Mean("yes") && len(words.Where(func(w Word) bool { return !w.Small && !w.Means("yes", "thanks") })) == 0
}

// GivesLeave finds "go ahead", "do it anyway" and "yes", as against a mere "carry on".
func (r Reading) GivesLeave() bool {
	words := r.Words().Affirmed()
	return words.Mean("go ahead", "anyway", "insist", "yes") ||
		slices.ContainsFunc(r, func(c Clause) bool { return c.Verb.is("do") })
}

// Pick is the place in a list that "2" or "the second one" names, or 0.
func (r Reading) Pick() int {
	words := r.Words().Where(func(w Word) bool { return !w.Small && !w.is("number", "option", "choice") })
	if len(words) != 1 {
		return 0
	}
	if n, err := strconv.Atoi(words[0].Value); err == nil {
		return n
	}
	return 1 + slices.Index([]string{"first", "second", "third"}, words[0].Lower)
}

// Exceptions are the things after "except", "apart from" and the like.
func (c Clause) Exceptions() Words {
	return c.Words.Where(func(w Word) bool { return w.Excepted && w.names() })
}

// Limits reports whether a clause sets a condition.
func (c Clause) Limits() bool {
	return c.Words.Mean("only", "unless", "until", "before", "if", "except", "instead", "whatever", "without")
}

// Restrains reports whether a clause that is no Ban still has the sound of one.
func (c Clause) Restrains() bool {
	for i, w := range c.Words {
		next := c.Words.at(i + 1)
		switch {
		case i == c.opening && w.is("not", "nothing", "never") && !next.is("else", "more"):
			return true
		case w.is("whatever") && c.Words[i:].Mean("need", "necessary", "takes"):
		case w.Negated || w.Quoted:
		case w.is("first", "last") && (next.Kind == Number || next.is("few")), w.is("all") && c.Words.at(i-1).is("is"):
			return true
		case w.is("only", "whatever", "unless", "regardless", "myself", "mine", "yours", "none", "nowhere", "untouched",
			"unchanged", "stay", "stays", "keeping", "leaving", "careful", "wait", "stop"):
			return true
		}
	}
	return false
}

// Insists reports whether a clause says how things must be, or that they have changed.
func (c Clause) Insists() bool {
	return c.Words.Mean("should", "must", "now", "move", "change", "instead", "meant", "wrong")
}

// Wanted is what a text is after: its words, less bans, exceptions and openings such as "I want to".
func (r Reading) Wanted() (words Words) {
	for _, c := range r.With(Order, Question, Statement) {
		body := c.Words[c.opening:]
		words = append(words, body[wishes.opens(body):].Where(func(w Word) bool { return !w.Excepted })...)
	}
	return words
}

// Meat is the words that say what a clause is about.
func (c Clause) Meat() Words {
	return c.Words[c.opening:].Where(func(w Word) bool { return w.Kind == Plain && !w.Name && w.names() && !w.Negated })
}

// Head is the last word of the first thing that an order names: "timeout" in "fix the login timeout for me".
func (c Clause) Head() (head Word, found bool) {
	if c.Verb.Lower == "" {
		return head, false
	}
	for _, w := range c.Words[c.opening+1:] {
		switch {
		case w.Pause != NoPause || w.Small && (found || !determiners.has(w.Lower)):
			return head, found && head.names()
		case !w.Small && !isAdverb(w):
			head, found = w, true
		}
	}
	return head, found && head.names()
}

// IsAct reports whether a word is for something that has an effect.
func (w Word) IsAct() bool {
	return w.Means("change", "delete", "write", "add", "fix", "push", "commit", "install", "send") && !w.Name
}

// IsFigure reports whether a word is a value that someone meant exactly, such as a price or a date.
func (w Word) IsFigure() bool {
	return w.Kind == Date || w.Kind == Time || w.Kind == Number && (w.Unit != "" || !isDigits(w.Value) && w.Value != "")
}
