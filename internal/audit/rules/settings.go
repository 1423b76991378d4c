// Package rules audits a person's own permission rules with the gate that the
// lessons use. Commands are only judged, as text. None is ever run.
package rules

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/nohands/nohands/internal/audit/filekind"
	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/phrase"
	"github.com/nohands/nohands/internal/textfile"
	"github.com/nohands/nohands/sim/gate"
)

// mostRules bounds one list, since each rule is compared with every other.
const mostRules = 5000

//go:embed sample.json
var sample string

// Settings are the rules of one or more of Claude Code's settings files.
type Settings struct {
	rules  gate.Rules
	broken []string // a sentence for each rule that is left out
	notes  []string
}

// Add joins another file's lists to these, as Claude Code does.
func (s *Settings) Add(other Settings) {
	s.rules.Allow = append(s.rules.Allow, other.rules.Allow...)
	s.rules.Ask = append(s.rules.Ask, other.rules.Ask...)
	s.rules.Deny = append(s.rules.Deny, other.rules.Deny...)
	s.broken = append(s.broken, other.broken...)
	s.notes = append(s.notes, other.notes...)
}

// Sample reads the built-in settings, which have one of each fault.
func Sample() (Settings, error) { return Read("sample.json", sample) }

// Read takes the text of a settings file.
func Read(name, text string) (Settings, error) {
	raw, notes, err := textfile.LooseJSON(name, text)
	top := jsontext.Fields(raw)
	if top.Get("permissions") == nil {
		if kind := filekind.Of(name, text); kind != filekind.Unknown {
			return Settings{}, kind.Instead(name, filekind.Settings)
		}
	}
	if err != nil {
		return Settings{}, err
	}
	r := reader{name: name, raw: raw}
	for _, note := range notes {
		r.note(note + " Claude Code needs strict JSON, so it may apply none of these rules.")
	}
	if top.Get("hooks") != nil {
		r.note("It has hooks, which can also allow or block a call. They are not run here.")
	}
	switch permissions := top.Get("permissions"); {
	case permissions != nil:
		err = r.permissions(permissions)
	case isSettings(top):
		r.note(`It has no "permissions", so it adds no rules.`)
	default:
		err = fmt.Errorf(`%s is not a Claude Code settings file: it needs {"permissions": {"allow": [...], "deny": [...]}}`, name)
	}
	return r.Settings, err
}

// isSettings recognises a settings file that has no rules yet.
func isSettings(top jsontext.Object) bool {
	known := []string{"enabledPlugins", "env", "hooks", "model", "sandbox", "statusLine"}
	return top != nil && len(top) == 0 || slices.ContainsFunc(top, func(f jsontext.Field) bool { return slices.Contains(known, f.Key) })
}

// A reader gathers the settings of one file.
type reader struct {
	Settings
	name string
	raw  json.RawMessage
}

func (r *reader) note(text string) { r.notes = append(r.notes, r.name+": "+text) }

func (r *reader) placeOf(piece json.RawMessage) textfile.Place {
	return textfile.PlaceOf(r.name, r.raw, piece)
}

var listNames = []string{"allow", "ask", "deny"}

func (r *reader) permissions(raw json.RawMessage) error {
	fields := jsontext.Fields(raw)
	if fields == nil {
		return r.placeOf(raw).Errorf(`"permissions" should be an object, as in {"allow": ["Bash(make *)"]}`)
	}
	lists := map[string]*[]string{"allow": &r.rules.Allow, "ask": &r.rules.Ask, "deny": &r.rules.Deny}
	seen := map[string]bool{}
	for _, f := range fields {
		list, isList := lists[f.Key]
		switch near := phrase.Nearest(f.Key, listNames); {
		case isList:
			if seen[f.Key] {
				r.note(fmt.Sprintf("%q is given twice, and only the last counts: join the two lists.", f.Key))
			}
			var err error
			if *list, err = r.list(f); err != nil {
				return err
			}
			seen[f.Key] = true
		case f.Key == "defaultMode":
			r.mode(jsontext.Text(f.Value))
		case near != "":
			r.note(fmt.Sprintf("%q is ignored, with any rules in it: write %q.", f.Key, near))
		}
	}
	return nil
}

// list returns the rules that are well formed. The gate would refuse the whole
// file for one that is not, but here that is a finding like any other.
func (r *reader) list(f jsontext.Field) ([]string, error) {
	items, ok := jsontext.Items(f.Value)
	switch {
	case !ok && string(f.Value) != "null":
		return nil, r.placeOf(f.Value).Errorf(`%q should be a list in [ ], as in ["Bash(make *)"]`, f.Key)
	case len(items) > mostRules:
		return nil, r.placeOf(f.Value).Errorf("%q is over the limit of %s rules: remove some", f.Key, phrase.Number(mostRules))
	}
	var rules []string
	for _, item := range items {
		if item[0] != '"' {
			return nil, r.placeOf(f.Value).Errorf(`each rule under %q should be text in quotes, as in "Bash(make *)"`, f.Key)
		}
		rule := []string{jsontext.Text(item)}
		alone := map[string]gate.Rules{"allow": {Allow: rule}, "ask": {Ask: rule}, "deny": {Deny: rule}}[f.Key]
		if _, err := gate.New(alone, gate.Options{}); err != nil {
			r.broken = append(r.broken, r.placeOf(item).Errorf("the %w. It is left out here.", err).Error())
			continue
		}
		rules = append(rules, rule...)
	}
	return rules, nil
}

// modes says how each permission mode would change the answers.
var modes = map[string]string{
	"acceptEdits":       "edits and simple file commands in the project run without asking",
	"auto":              "a classifier, not you, reviews what no rule decides",
	"bypassPermissions": "what no rule stops runs without asking",
	"dontAsk":           "every question becomes a denial",
	"plan":              "changes wait until you approve a plan",
}

func (r *reader) mode(name string) {
	if effect, ok := modes[name]; ok {
		r.note(fmt.Sprintf("It sets the mode %s, in which %s. The answers here are for the default mode.", name, effect))
	}
}
