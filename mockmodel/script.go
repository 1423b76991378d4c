package mockmodel

import (
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A Script is a Brain made of rules. The first rule whose conditions hold
// writes the reply. A script keeps no state, so one can serve many runs at once.
type Script struct {
	try        string
	rules      []rule
	writtenFor []string
}

type rule struct {
	Name  string     `yaml:"name"`
	Why   string     `yaml:"why"`
	When  conditions `yaml:"when"`
	Rules []rule     `yaml:"rules"` // makes this a group, whose conditions they share

	Think expr.Template `yaml:"think"`
	Say   expr.Template `yaml:"say"`
	Call  []call        `yaml:"call"`
	At    textfile.Place
}

// ParseScript reads a script from YAML. Errors start with the name and a line.
func ParseScript(name, source string) (*Script, error) {
	var file struct {
		Try   string `yaml:"try"`
		Rules []rule `yaml:"rules,required"`
	}
	if err := textfile.DecodeYAML(textfile.Place{File: name, Line: 1}, source, &file); err != nil {
		return nil, err
	}
	return &Script{try: file.Try, rules: file.Rules}, checkRules(file.Rules, map[string]bool{})
}

func checkRules(rules []rule, names map[string]bool) error {
	for _, r := range rules {
		replies := r.Say.Given() || len(r.Call) > 0
		switch {
		case len(r.Rules) > 0 && replies:
			return r.At.Errorf("a group of rules cannot also reply: move its say and call into one of them")
		case len(r.Rules) > 0:
			if err := checkRules(r.Rules, names); err != nil {
				return err
			}
			continue
		case r.Name == "" || r.Why == "":
			return r.At.Errorf("a rule needs a name and a why, which the Why view shows: add them")
		case !replies:
			return r.At.Errorf("rule %s writes nothing: give it a say or a call", r.Name)
		case names[r.Name]:
			return r.At.Errorf("two rules are named %s: rename one", r.Name)
		}
		names[r.Name] = true
	}
	return nil
}

// WrittenFor returns the script, told of the sentences that its author wrote it
// to answer. Its rules alone deal with those: they are not searched for bans.
func (s *Script) WrittenFor(sentences ...string) *Script {
	return &Script{s.try, s.rules, sentences}
}

// Rules lists the names of the script's own rules.
func (s *Script) Rules() []string { return ruleNames(s.rules) }

func ruleNames(rules []rule) []string {
	var names []string
	for _, r := range rules {
		if len(r.Rules) == 0 {
			names = append(names, r.Name)
		}
		names = append(names, ruleNames(r.Rules)...)
	}
	return names
}

// Write implements Brain. An error means that the script itself is broken.
func (s *Script) Write(r sim.Request) (sim.Blocks, sim.Why, error) {
	d := newDesk(r)
	d.writtenFor = s.writtenFor
	if reply, ok := d.beforeRules(); ok {
		return reply.content, reply.why, nil
	}
	search := &search{desk: d}
	reply, ok := search.first(s.rules, match{scope: d.scope()})
	switch {
	case search.err != nil:
		return nil, sim.Why{}, search.err
	case ok:
		reply = d.review(d.heed(reply))
	default:
		reply = d.heed(d.noRule(s.try))
	}
	return reply.content, reply.why, nil
}

// A draft is a reply and the reason for it.
type draft struct {
	content sim.Blocks
	why     sim.Why
	heeded  bool // the rule looked at what the person has just said
}

// A search looks for the first rule that fits a desk.
type search struct {
	*desk
	tries int
	err   error
}

// maxTries stops a rule whose conditions multiply out of hand.
const maxTries = 2_000_000

func (s *search) first(rules []rule, from match) (found draft, ok bool) {
	for _, r := range rules {
		for m := range r.When.match(s, from) {
			if len(r.Rules) > 0 {
				found, ok = s.first(r.Rules, m)
			} else {
				found = draft{
					s.compose(r, m.scope), sim.Why{Rule: r.Name, Because: r.Why, Evidence: m.evidence()}, m.heeded,
				}
				ok = s.obeysChoice(found.content)
			}
			break // a rule takes its first match
		}
		if s.tries > maxTries {
			s.fail(r.At.Errorf("this rule needs over %d tries: make its first conditions narrower", maxTries))
		}
		if ok || s.err != nil {
			return found, ok
		}
	}
	return draft{}, false
}

func (s *search) fail(err error) {
	if s.err == nil && err != nil {
		s.err = fmt.Errorf("the model's script is broken: %w", err)
	}
}

func (d *desk) obeysChoice(content sim.Blocks) bool {
	return !d.ToolChoice.Forces() || slices.ContainsFunc(content.Of(sim.ToolUse), func(b sim.Block) bool {
		return d.ToolChoice.Type == "any" || b.Name == d.ToolChoice.Name
	})
}
