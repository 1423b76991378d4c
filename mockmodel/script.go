package mockmodel

import (
	"maps"
	"slices"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A Script is a Brain made of rules. The first rule whose conditions hold
// writes the reply. A script keeps no state, so one can serve many runs at once.
type Script struct {
	try        string
	rules      []rule
	intents    *intents
	helpers    expr.Helpers
	writtenFor []string
	dice       *dice // nil with no seed
}

type rule struct {
	Name  string     `yaml:"name"`
	Why   string     `yaml:"why"`
	When  conditions `yaml:"when"`
	Rules []rule     `yaml:"rules"` // makes this a group, whose conditions they share

	Think expr.Template   `yaml:"think"`
	Say   expr.Template   `yaml:"say"`
	Call  []call          `yaml:"call"`
	Offer []expr.Template `yaml:"offer"` // what the person could say next
	// OnlyLooks is for a call that changes nothing, though its tool could.
	OnlyLooks bool `yaml:"only_looks"`
	// Or holds the other ways that the rule may go, given a seed.
	Or []way `yaml:"or"`
	At textfile.Place
}

// ParseScript reads a script from YAML. Errors start with the name and a line.
func ParseScript(name, source string) (*Script, error) {
	var file struct {
		Try     string                 `yaml:"try"`
		Rules   []rule                 `yaml:"rules,required"`
		Intents textfile.Map[[]string] `yaml:"intents"`
	}
	if err := textfile.DecodeYAML(textfile.Place{File: name, Line: 1}, source, &file); err != nil {
		return nil, err
	}
	intents, err := newIntents(file.Intents)
	if err != nil {
		return nil, err
	}
	s := &Script{try: file.Try, rules: file.Rules, intents: intents}
	return s, s.checkRules(file.Rules, map[string]bool{})
}

func (s *Script) checkRules(rules []rule, names map[string]bool) error {
	for _, r := range rules {
		if err := s.checkIntents(r.When); err != nil {
			return err
		}
		replies := r.Say.Given() || len(r.Call) > 0
		switch {
		case len(r.Rules) > 0 && (replies || len(r.Or) > 0):
			return r.At.Errorf("a group of rules cannot also reply: move its say, call and or into one of them")
		case len(r.Rules) > 0:
			if err := s.checkRules(r.Rules, names); err != nil {
				return err
			}
			continue
		case r.Name == "" || r.Why == "":
			return r.At.Errorf("a rule needs a name and a why, which the Why view shows: add them")
		case !replies:
			return r.At.Errorf("rule %s writes nothing: give it a say or a call", r.Name)
		case len(r.Offer) > 0 && (len(r.Call) > 0 || len(r.Offer) > maxOffers):
			return r.At.Errorf("rule %s can offer up to %d choices, and only with no call: take some out", r.Name, maxOffers)
		case names[r.Name]:
			return r.At.Errorf("two rules are named %s: rename one", r.Name)
		}
		names[r.Name] = true
		if err := s.checkWays(r.Or, names); err != nil {
			return err
		}
	}
	return nil
}

func (s *Script) checkWays(ways []way, names map[string]bool) error {
	for _, w := range ways {
		if len(w.Rules) > 0 || len(w.Or) > 0 {
			return w.At.Errorf("a way under or cannot hold rules, or ways of its own: move them out")
		}
		if err := s.checkRules([]rule{w.rule}, names); err != nil {
			return err
		}
	}
	return nil
}

// checkIntents makes sure that each intent that a condition names has examples.
func (s *Script) checkIntents(when conditions) error {
	var inner []conditions
	for _, c := range when {
		switch c := c.(type) {
		case intent:
			for _, name := range c.names {
				if !slices.Contains(s.intents.own, name) && !isErrand(name) {
					known := slices.Concat(s.intents.own, slices.Sorted(maps.Keys(errands)))
					return c.at.Errorf("%w", phrase.Unknown("intent", name, known))
				}
			}
		case none:
			inner = append(inner, c.conditions)
		case either:
			inner = append(inner, c...)
		case collect:
			inner = append(inner, c.When)
		}
	}
	for _, cs := range inner {
		if err := s.checkIntents(cs); err != nil {
			return err
		}
	}
	return nil
}

// WithHelpers returns the script, with the functions of a Starlark file for its expressions to call.
func (s *Script) WithHelpers(name, source string) (*Script, error) {
	helped := *s
	var err error
	helped.helpers, err = expr.ParseHelpers(name, source)
	return &helped, err
}

// Helpers are those that WithHelpers was given.
func (s *Script) Helpers() expr.Helpers { return s.helpers }

// WrittenFor returns the script, told of the sentences that its author wrote it to answer.
// It does not say how it takes those. With no intents, it leaves them to its rules alone.
func (s *Script) WrittenFor(sentences ...string) *Script {
	told := *s
	told.writtenFor = sentences
	return &told
}

// listens reports whether the script names intents, and so has the everyday errands too.
func (s *Script) listens() bool { return len(s.intents.examples) > 0 }

// Rules has the place of each of the script's own rules, and of their other ways, by name.
func (s *Script) Rules() textfile.Map[textfile.Place] { return placesOf(s.rules) }

func placesOf(rules []rule) (places textfile.Map[textfile.Place]) {
	for _, r := range rules {
		if len(r.Rules) == 0 {
			places = append(places, textfile.Entry[textfile.Place]{Key: r.Name, Value: r.At})
		}
		for _, w := range r.Or {
			places = append(places, placesOf([]rule{w.rule})...)
		}
		places = append(places, placesOf(r.Rules)...)
	}
	return places
}

// Write implements Brain. An error means that the script itself is broken.
func (s *Script) Write(r sim.Request) (sim.Blocks, sim.Why, error) {
	if s.dice != nil && len(r.Messages) > 0 {
		return s.writeSeeded(r)
	}
	return s.write(r, nil)
}

func (s *Script) write(r sim.Request, t *throw) (sim.Blocks, sim.Why, error) {
	c := s.follow(newDesk(r))
	c.throw = t
	if reply, ok := c.summarise(); ok {
		return reply.content, reply.why, nil
	}
	reply, err := c.reply()
	if err != nil {
		return nil, sim.Why{}, err
	}
	return reply.written(), reply.why, nil
}
