package english

import (
	"slices"
	"strings"
)

const (
	maxClause = 80 // words; a longer one is cut, so that none costs more than another
	lookAhead = 12 // words that settle whether a clause starts
)

// cut finds where each clause starts.
func cut(text string, words Words) (r Reading) {
	start := 0
	for i := 1; i <= len(words); i++ {
		ahead := words[i:min(i+lookAhead, len(words))]
		if i < len(words) && i-start < maxClause && !startsClause(words[start:i], ahead) {
			continue
		}
		own := words[start:i:i]
		r = append(r, Clause{
			Text:    textOf(text, own),
			Words:   own,
			Follows: own[0].Pause == FullStop || own[:min(2, len(own))].Mean("then", "afterwards", "after"),
		})
		start = i
	}
	return r
}

// textOf leaves off the word that ties a clause to the last, and keeps a question mark.
func textOf(text string, words Words) string {
	from, to := words[0].Start, words[len(words)-1].End
	if rest := connectives.skip(words); len(rest) > 0 {
		from = rest[0].Start
	}
	if strings.HasPrefix(text[to:], "?") {
		to++
	}
	return text[from:to]
}

// startsClause reports whether the words ahead begin a new clause, after those so far.
func startsClause(sofar, ahead Words) bool {
	first, body := ahead[0], withoutFillers(sofar)
	joined := connectives.opens(ahead) > 0
	switch {
	case first.Pause == FullStop:
		return true
	case len(body) == 0:
		return first.Pause != NoPause && sofar.Mean("wait") // "wait, …" is worth a clause; "please, …" is not
	case first.Start == sofar[len(sofar)-1].Start:
		return false // the two halves of "don't"
	case first.Pause == Colon:
		return isWhole(withoutFillers(ahead)) && !opensList(body)
	case first.is("and") && first.Pause == NoPause && len(body) <= 4 && !hasVerb(body) && !isVerb(withoutFillers(ahead)):
		return false // "the email and the quote can stay" has one subject
	case first.Pause == Comma && ahead.at(1).Pause == Comma && sofar[len(sofar)-1].Pause != NoPause && !first.Means("stop"):
		return false // one in a row of single words
	case first.Pause == Comma || joined:
		return !connectives.has(sofar[len(sofar)-1].Lower) && (isWhole(withoutFillers(ahead)) || isBareBan(ahead))
	}
	return runsOn(body, ahead)
}

// runsOn finds a clause that no mark or connective brings in: "the login is broken please fix it".
func runsOn(body, ahead Words) bool {
	last := body[len(body)-1]
	if last.Small && !pronouns.has(last.Lower) || politeOpenings.opens(body) >= len(body) ||
		banOpenings.opens(body) >= len(body) {
		return false
	}
	switch {
	case ahead[0].is("without"):
		return isGerund(ahead.at(1))
	case ahead[0].is("please"):
		return ahead.at(1).Pause == NoPause && isWhole(withoutFillers(ahead))
	case ahead[0].is("just"):
		return isVerb(ahead[1:]) && !subjects.has(last.Lower)
	case ahead[0].is("can", "could", "would") && ahead.at(1).is("you"):
		return !askingWords.has(body[0].Lower)
	case ahead[0].is("do") && ahead.at(1).is("not"):
		// "The totals don't add up" has a subject. "Look at it don't edit" has none.
		return hasVerb(body) && !subjects.has(last.Lower) && !body.Mean("if", "why", "that", "when") || last.is("it")
	}
	return false
}

func withoutFillers(words Words) Words {
	for {
		n := fillers.opens(words)
		// "No" is a filler only before a comma or another clause. In "no edits" it is the ban.
		isBan := words.at(0).is("no") && len(words) > 1 && words[1].Pause == NoPause && !words[1].Means("no", "stop", "wait") &&
			(!isWhole(words[1:]) || words[1].IsAct() || words.at(2).Means("change"))
		if n == 0 || isBan || politeOpenings.opens(words) > n || banOpenings.opens(words) > n {
			return words
		}
		words = words[n:]
	}
}

// isWhole reports whether some words open as a clause does: with a verb, a question, or a subject and its verb.
func isWhole(words Words) bool {
	first, second := words.at(0), words.at(1)
	switch {
	case len(words) == 0:
		return false
	case isVerb(words) || politeOpenings.opens(words) > 0 || wishes.opens(words) > 0 || banOpenings.opens(words) > 0:
		return true
	case askingWords.has(first.Lower):
		return !first.is("which", "who") || first.Pause != Comma
	case helpingVerbs.has(first.Lower):
		return subjects.has(second.Lower) || determiners.has(second.Lower)
	case first.is("i", "we", "you", "he", "she", "they", "its", "if"):
		return len(words) > 1
	}
	for i, w := range words[:min(len(words), 5)] {
		if i > 0 && (w.Pause != NoPause || w.is("and", "or", "that", "which", "who", "what", "where")) {
			break
		}
		if i > 0 && (helpingVerbs.has(w.Lower) || w.is("stay", "stays", "carry", "says", "needs", "gets")) {
			return true
		}
	}
	return false
}

// isBareBan finds "…, no edits" and "…, but nothing in src".
func isBareBan(words Words) bool {
	words = withoutFillers(words)
	return words.at(0).is("no", "nothing", "none") && len(words) > 1 && words[1].Kind != Number && words[1].Lower != "longer" ||
		looksOnly.opens(words) > 0
}

// opensList reports whether a colon brings in the clause's own things: "Never edit these: …".
func opensList(body Words) bool { return body[len(body)-1].is("these", "following") }

// isVerb reports whether the first word gives an order.
func isVerb(words Words) bool {
	w, next := words.at(0), words.at(1)
	if next.Pause != NoPause {
		next = Word{}
	}
	head, _, isPhrase := strings.Cut(w.Lower, " ")
	switch {
	case w.Kind != Plain || w.Name && (!w.Known() || w.Pause == Comma):
		return false
	case w.is("do"):
		return !next.is("i", "we", "you", "they", "not") && !asksWithDo(words)
	case w.is("have"):
		return next.is("a", "each", "every", "one", "another")
	case isPhrase && (verbs.has(head) || w.Means("continue")):
		return !helpingVerbs.has(next.Lower)
	case verbs.has(w.Lower):
		return !helpingVerbs.has(next.Lower) && !next.is("of")
	}
	hasObject := determiners.has(next.Lower) && !next.is("that") || next.is("it", "them", "me")
	return hasObject && !w.Small && !isInflected(w) && !w.Means("thing")
}

func isInflected(w Word) bool {
	ends := func(ending string) bool { return strings.HasSuffix(w.Lower, ending) }
	return ends("ly") || ends("ed") && !ends("eed") || ends("s") && !ends("ss") || isGerund(w) ||
		thesaurus().usual[w.Lower] != ""
}

// asksWithDo tells "do the tests pass" from "do the invoices".
func asksWithDo(words Words) bool {
	return slices.ContainsFunc(words[min(2, len(words)):min(5, len(words))], func(w Word) bool {
		return w.Pause == NoPause && w.is("pass", "fail", "have", "need", "say", "match", "look", "include", "exist")
	})
}

func isGerund(w Word) bool {
	head, _, _ := strings.Cut(w.Lower, " ")
	return strings.HasSuffix(head, "ing") && len(head) > 4 && !strings.HasSuffix(head, "thing")
}

func isAdverb(w Word) bool { return strings.HasSuffix(w.Lower, "ly") || w.Means("soon") }

func hasVerb(body Words) bool {
	return isVerb(body) || slices.ContainsFunc(body, func(w Word) bool { return helpingVerbs.has(w.Lower) })
}

// Phrases cuts a clause further, at each comma and "and".
func (c Clause) Phrases() (phrases []Words) {
	start := 0
	for i, w := range c.Words {
		if i > start && (w.Pause == Comma || w.is("and")) {
			phrases = append(phrases, c.Words[start:i])
			start = i
		}
	}
	return append(phrases, c.Words[start:])
}
