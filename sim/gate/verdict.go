package gate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nohands/nohands/sim"
)

// A finding is the ruling on one part of an action, with what follows from it.
type finding struct {
	sim.Ruling
	ground   ground // of an ask
	remedies []rule // allow rules that would turn this ask into an allow
	warnings []string
}

const planReason = "plan mode: nothing changes until the plan is approved"

func ruled(decision sim.Decision, text, reason string) finding {
	return finding{Ruling: sim.Ruling{Text: text, Decision: decision, Reason: reason}}
}

func asks(why ground, text, reason string) finding {
	f := ruled(sim.Ask, text, reason)
	f.ground = why
	return f
}

// waived turns a question into a yes.
func (f finding) waived(reason string) finding {
	f.Decision, f.Reason, f.remedies = sim.Allow, reason, nil
	return f
}

// frozen refuses a change made in plan mode.
func frozen(text string) finding { return ruled(sim.Deny, text, planReason) }

func ruledBy(r rule, text string) finding {
	f := ruled(r.decision, text, "")
	f.Rule = r.text
	switch r.decision {
	case sim.Deny:
		f.Reason = "denied by " + r.text
	case sim.Ask:
		f.Reason, f.ground = r.text+" says to ask", personsWish
	case sim.Allow:
		f.Reason = "allowed by " + r.text
	}
	return f
}

// weight orders findings by how well they explain a verdict.
func (f finding) weight() int {
	switch {
	case f.Reason == planReason:
		return 9
	case f.Decision == sim.Deny && f.Rule != "":
		return 8
	case f.Decision == sim.Deny:
		return 7
	case f.Decision == sim.Allow:
		return 0
	case f.Decision == Unknown:
		return 1
	case len(f.remedies) > 0:
		return 2
	}
	return 3 + int(f.ground)
}

// strictest returns the finding that decides for them all.
func strictest(findings []finding) finding {
	return slices.MaxFunc(findings, func(a, b finding) int { return a.weight() - b.weight() })
}

// verdict sums up one or more findings. An action is allowed only if every
// part of it is.
func verdict(findings []finding) sim.Verdict {
	decisive := strictest(findings)
	v := sim.Verdict{Decision: decisive.Decision, Reason: decisive.Reason}
	if v.Decision == sim.Allow {
		v.Reason = whyAllowed(findings)
	}
	for _, f := range findings {
		v.Parts = append(v.Parts, f.Ruling)
		v.Warnings = appendNew(v.Warnings, f.warnings...)
	}
	for _, r := range remedies(findings) {
		v.Always = append(v.Always, r.text)
	}
	return v
}

// whyAllowed names each distinct rule, then whatever needed none.
func whyAllowed(findings []finding) string {
	var rules, others []string
	for _, f := range findings {
		if f.Rule != "" {
			rules = appendNew(rules, f.Rule)
		} else {
			others = appendNew(others, f.Reason)
		}
	}
	reasons := others
	if len(rules) > 0 {
		reasons = append([]string{"allowed by " + strings.Join(rules, " and ")}, others...)
	}
	for i := 1; i < len(reasons); i++ {
		reasons[i] = strings.TrimPrefix(reasons[i], "allowed ")
	}
	return strings.Join(reasons, " and ")
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// brief fits text that the model wrote into one short, printable line.
func brief(text string) string {
	const limit = 60
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	line := []rune(strings.Join(words, " "))
	if len(line) > limit {
		return string(line[:limit-1]) + "…"
	}
	return string(line)
}
