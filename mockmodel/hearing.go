package mockmodel

import (
	"slices"

	"github.com/nohands/nohands/internal/lib/english"
)

// maxHeard is the most that is read of one message, in bytes.
const maxHeard = 16 << 10

// A hearing is one thing that the person said, with each clause accounted for.
type hearing struct {
	words
	reading english.Reading
	// flaw says why it could not be read at all, if it could not.
	flaw string
	// familiar words are an example, or the scenario's own. The model does not say how it took them.
	familiar bool
	// verbatim words are left to the script's patterns: pasted output, or what a script with no intents was written for.
	verbatim bool
	// amends is set if the words put a new value into the task.
	amends bool

	jobs    []job
	control string // or remark
	bans    []ban
	// unplaced are requests that fit nothing, and background the statements that add nothing.
	unplaced, background english.Reading
	guesses              []english.Guess
}

// A job is an intent or an errand, and the clauses that ask for it.
type job struct {
	english.Guess
	clauses english.Reading
}

// hear works out what some words ask of a script.
func (in *intents) hear(w words) *hearing {
	h := &hearing{words: w}
	if len(w.text) > maxHeard {
		h.flaw = "That is more than I can read at once."
		return h
	}
	h.reading = english.Read(w.text)
	h.bans = bansIn(h.reading)
	wanted := h.reading.With(english.Order, english.Question, english.Statement)
	switch name := in.exactly(w.text); {
	case name != "" && name != somethingElse:
		h.familiar = true
		h.place(english.Guess{Name: name, Score: 1}, wanted)
	case len(h.reading) == 0:
		h.flaw = "I found no words in that."
	case h.reading.IsForeign():
		h.flaw = "I can read only English."
	default:
		h.guesses = in.guess(h.reading)
		in.account(h, wanted)
		h.drop(func(j job) bool { return j.Name == lookUp && !j.clauses.OnlyLooks() && !j.clauses.IsFragment() })
		in.takeHarmlessly(h, wanted)
	}
	return h
}

// place gives some clauses a meaning.
func (h *hearing) place(g english.Guess, clauses english.Reading) {
	if g.Name == stop && g.Score < clearScore {
		h.unplaced = append(h.unplaced, clauses.With(english.Order, english.Question)...)
		return // to pause and ask does as well
	}
	if !isJob(g.Name) {
		if h.control == "" || h.control == smallTalk {
			h.control = g.Name
		}
		return
	}
	if i := slices.IndexFunc(h.jobs, func(j job) bool { return j.Name == g.Name }); i >= 0 {
		h.jobs[i].clauses = append(h.jobs[i].clauses, clauses...)
	} else {
		h.jobs = append(h.jobs, job{g, slices.Clone(clauses)})
	}
}

// account takes the words as a whole first, and then holds each request against that.
func (in *intents) account(h *hearing, wanted english.Reading) {
	whole, sure := in.surest(h.guesses)
	if sure && !isEveryday(whole.Name) && wanted.OnlyLooks() {
		whole = in.preferTelling(whole, wanted)
	}
	switch {
	case len(wanted) == 0 && len(h.reading.With(english.Ban)) > 0 && isEveryday(whole.Name):
		return // the bans say it all
	case len(h.bans) > 0 && !h.opensTurn && len(wanted.With(english.Statement)) == len(wanted):
		h.background = wanted // they give the reason for a ban
		return
	case len(wanted) <= 1 && sure:
		h.place(whole, wanted)
		return
	case !sure || !isJob(whole.Name):
		if part, ok := in.surestPart(wanted); ok {
			whole, sure = part, true
		}
	}
	if sure && !isJob(whole.Name) {
		h.place(whole, wanted)
		return
	}
	requests := wanted.With(english.Order, english.Question)
	for _, c := range requests {
		if g, ok := in.meaningOf(c, h.jobs, whole, sure); ok {
			h.place(g, english.Reading{c})
		} else {
			h.unplaced = append(h.unplaced, c)
		}
	}
	// A statement can set the job, but "The login is fine. Write me a poem" is not about the login.
	hasOwn := slices.ContainsFunc(h.jobs, func(j job) bool { return !isErrand(j.Name) })
	isStated := len(requests) == 0 || len(requests) < len(wanted) && in.statesAJob(whole, wanted)
	if sure && !hasOwn && isStated && (len(h.unplaced) == 0 || h.unplaced.OnlyLooks()) {
		h.place(whole, nil)
	}
	for _, c := range wanted.With(english.Statement) {
		in.placeStatement(h, c)
	}
}

// preferTelling takes "People can't sign in. Why?" as a question, though most of its words are those of the job.
func (in *intents) preferTelling(whole english.Guess, wanted english.Reading) english.Guess {
	if !in.usage()[whole.Name].isOnlyAskedAbout(wanted) {
		return whole
	}
	requests := in.guess(wanted.With(english.Order, english.Question))
	for _, g := range requests[:2] {
		if !isEveryday(g.Name) && in.usage()[g.Name].byQuestion && g.Score >= doubtScore {
			return g
		}
	}
	return whole
}

// takeHarmlessly makes the most of words that nothing fits well, where a wrong guess would cost nothing.
// A question about the script's own subject is looked up in the files. Anything else like a remark is one.
func (in *intents) takeHarmlessly(h *hearing, wanted english.Reading) {
	if len(h.jobs) > 0 || h.control != "" || len(wanted) == 0 || h.reading.Stops() {
		return
	}
	_, answers := in.examples.Get(lookUp)
	best := h.guesses[0]
	onSubject := slices.ContainsFunc(wanted.Words().Content(), in.isOnSubject)
	switch {
	case !h.opensTurn && best.Name == whatIDo && wanted.OnlyLooks():
	case !h.opensTurn && best.Name == smallTalk && !onSubject && !wanted.Hesitates() && len(wanted.With(english.Order)) == 0:
	case !answers || !wanted.OnlyLooks() || !h.opensTurn:
		return
	case isJob(best.Name) && in.usage()[best.Name].byQuestion && best.Score >= doubtScore:
	case onSubject:
		best = english.Guess{Name: lookUp, Score: scoreOf(lookUp, h.guesses)}
	default:
		return
	}
	h.unplaced, h.background = nil, nil
	h.place(best, wanted)
}

func scoreOf(name string, guesses []english.Guess) float32 {
	return max(guesses[slices.IndexFunc(guesses, func(g english.Guess) bool { return g.Name == name })].Score, 0)
}

// surestPart finds a job in one clause, where the whole is unclear. A statement counts only if no request names anything.
func (in *intents) surestPart(wanted english.Reading) (best english.Guess, found bool) {
	parts := wanted.With(english.Order, english.Question)
	if !slices.ContainsFunc(parts, func(c english.Clause) bool { return len(c.Things) > 0 || c.Mood == english.Question }) {
		parts = wanted
	}
	for _, c := range parts {
		if g, sure := in.surest(in.guess(english.Reading{c})); sure && isJob(g.Name) && g.Score > best.Score {
			best, found = g, true
		}
	}
	return best, found
}

func (in *intents) statesAJob(whole english.Guess, wanted english.Reading) bool {
	g, sure := in.surest(in.guess(wanted.With(english.Statement)))
	return sure && g.Name == whole.Name && !isErrand(g.Name)
}

// meaningOf places one request: with a job whose examples cover it, or else by itself.
func (in *intents) meaningOf(c english.Clause, sofar []job, whole english.Guess, sure bool) (english.Guess, bool) {
	var known []english.Guess
	if sure {
		known = append(known, whole)
	}
	for _, j := range slices.Backward(sofar) {
		known = append(known, j.Guess)
	}
	coveredBy := func(share float64) int {
		return slices.IndexFunc(known, func(g english.Guess) bool { return in.usage()[g.Name].covers(c) >= share })
	}
	guesses := in.guess(english.Reading{c})
	alone, sureAlone := in.surest(guesses)
	if i := coveredBy(1); i >= 0 {
		isAnother := sureAlone && isJob(alone.Name) && in.usage()[known[i].Name].isOnlyPartOf(c, alone)
		if !isAnother {
			return known[i], true
		}
	}
	if sureAlone && (isJob(alone.Name) || alone.Score >= clearScore && alone.Name != iMeant) {
		return alone, true
	}
	isLikeliest := func(g english.Guess) bool { return g.Name == alone.Name }
	if i := slices.IndexFunc(known, isLikeliest); i >= 0 && alone.Score >= doubtScore {
		return known[i], true
	}
	if i := coveredBy(mostly); i >= 0 && alone.Name != somethingElse {
		return known[i], true
	}
	return english.Guess{}, false
}

// isOnlyPartOf reports whether a clause that shares a job's words still asks for another, as "fix it" does after "why?".
func (u usage) isOnlyPartOf(c english.Clause, alone english.Guess) bool {
	return alone.Score >= clearScore && !isErrand(alone.Name) && u.byQuestion != c.OnlyLooks()
}

func (in *intents) placeStatement(h *hearing, c english.Clause) {
	const partly = 0.5
	for i, j := range h.jobs {
		if in.usage()[j.Name].covers(c) >= partly {
			h.jobs[i].clauses = append(h.jobs[i].clauses, c)
			return
		}
	}
	h.background = append(h.background, c)
}

// drop takes back some jobs, and leaves their clauses unplaced.
func (h *hearing) drop(unwanted func(job) bool) {
	for _, j := range h.jobs {
		if unwanted(j) {
			h.unplaced = append(h.unplaced, j.clauses.With(english.Order, english.Question)...)
			h.background = append(h.background, j.clauses.With(english.Statement)...)
		}
	}
	h.jobs = slices.DeleteFunc(h.jobs, unwanted)
}

// leansToOwn reports whether the words are most like one of the script's own intents, if not surely so.
func (h *hearing) leansToOwn() bool {
	return len(h.guesses) > 0 && !isEveryday(h.guesses[0].Name) && h.guesses[0].Score >= doubtScore
}

// stops reports whether the words call a halt, whatever else they say.
func (h *hearing) stops() bool {
	return h.control == stop || h.reading.Stops()
}

// name is the one meaning that sums the words up, or "" if the model would ask or decline.
func (h *hearing) name() string {
	switch {
	case len(h.jobs) > 0 && (!h.stops() || len(h.jobs[0].clauses) == 0 || h.familiar):
		own := slices.IndexFunc(h.jobs, func(j job) bool { return !isErrand(j.Name) })
		return h.jobs[max(own, 0)].Name
	case h.stops():
		return stop
	case len(h.unplaced) > 0:
		return ""
	case len(h.bans) > 0:
		return h.bans[0].control()
	}
	return h.control
}
