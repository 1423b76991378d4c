// Package rules audits a person's own permission rules with the gate that the
// lessons use. Commands are only judged, as text. None is ever run.
package rules

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/host/audit/filekind"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim/gate"
)

// maxRules bounds one list of one file.
const maxRules = 5000

//go:embed sample.json
var sample string

// Settings are what one of Claude Code's settings files says about permissions.
type Settings struct {
	name     string
	rules    gate.Rules
	mode     string
	folders  []string
	excluded []string        // from the sandbox
	switches map[string]bool // those that are given, by their keys in switchKeys
	broken   []string        // a sentence for each rule that is left out
	notes    []string
}

// The settings that are on or off, by their place in the file.
const (
	sandboxOn      = "sandbox.enabled"
	sandboxAllows  = "sandbox.autoAllowBashIfSandboxed"
	confined       = "permissions.blockReadsOutsideWorkingDirectories"
	noBypass       = "permissions.disableBypassPermissionsMode"
	noAuto         = "permissions.disableAutoMode"
	noAutoAtTop    = "disableAutoMode"
	autoDuringPlan = "useAutoModeDuringPlan"
	classifyAll    = "autoMode.classifyAllShell"
	onlyManaged    = "allowManagedPermissionRulesOnly"
)

var switchKeys = []string{
	sandboxOn, sandboxAllows, confined, noBypass, noAuto, noAutoAtTop, autoDuringPlan, classifyAll, onlyManaged,
}

// Sample reads the built-in settings, which have one of each fault.
func Sample() (Settings, error) { return Read("sample.json", sample) }

// Read takes the text of a settings file.
func Read(name, text string) (Settings, error) {
	raw, notes, err := textfile.LooseJSON(name, text)
	top := jsontext.Fields(raw)
	if top.Get("permissions") == nil && top.Get("sandbox") == nil {
		if kind := filekind.Of(name, text); kind != filekind.Unknown {
			return Settings{}, kind.Instead(name, filekind.Settings)
		}
	}
	if err != nil {
		return Settings{}, err
	}
	r := reader{Settings: Settings{name: name, switches: map[string]bool{}}, raw: raw, top: top}
	for _, note := range notes {
		r.note(note + " Claude Code needs strict JSON, so it may apply none of these rules.")
	}
	if top.Get("hooks") != nil {
		r.note("It has hooks, which can also allow or block a call. They are not run here.")
	}
	switch permissions := top.Get("permissions"); {
	case permissions != nil:
		err = r.permissions(permissions)
	case isSettings(name, top):
		r.note(`It has no "permissions", so it adds no rules.`)
	default:
		err = fmt.Errorf(`%s is not a Claude Code settings file: it needs {"permissions": {"allow": [...], "deny": [...]}}`,
			name)
	}
	if err == nil {
		err = r.others()
	}
	return r.Settings, err
}

var otherSettings = strings.Fields(`$schema agent alwaysThinkingEnabled apiKeyHelper attribution autoMode autoUpdatesChannel
	cleanupPeriodDays disableAllHooks disableAutoMode disabledMcpjsonServers editorMode effortLevel
	enableAllProjectMcpServers enabledMcpjsonServers enabledPlugins env extraKnownMarketplaces forceLoginMethod
	hooks includeCoAuthoredBy language model outputStyle sandbox statusLine theme tui useAutoModeDuringPlan verbose`)

// isSettings recognises a settings file that has no rules. One whose rules are
// in the wrong place is not let pass as such.
func isSettings(name string, top jsontext.Object) bool {
	misplaced := slices.ContainsFunc(top, func(f jsontext.Field) bool {
		return slices.Contains(listNames, f.Key) || phrase.Nearest(f.Key, []string{"permissions"}) != ""
	})
	known := slices.ContainsFunc(top, func(f jsontext.Field) bool { return slices.Contains(otherSettings, f.Key) })
	return top != nil && !misplaced && (len(top) == 0 || known || strings.Contains(filepath.Base(name), "settings"))
}

// A reader gathers the settings of one file.
type reader struct {
	Settings
	raw json.RawMessage
	top jsontext.Object
}

func (r *reader) note(text string) { r.notes = append(r.notes, r.name+": "+text) }

func (r *reader) placeOf(piece json.RawMessage) textfile.Place {
	return textfile.PlaceOf(r.name, r.raw, piece)
}

// at finds a key at the top, or one level down if it has a dot.
func (r *reader) at(key string) json.RawMessage {
	outer, inner, nested := strings.Cut(key, ".")
	if !nested {
		return r.top.Get(key)
	}
	return jsontext.Fields(r.top.Get(outer)).Get(inner)
}

var listNames = []string{"allow", "ask", "deny"}

func (r *reader) permissions(raw json.RawMessage) error {
	fields := jsontext.Fields(raw)
	if fields == nil {
		return r.placeOf(raw).Errorf(`"permissions" should be an object, as in {"allow": ["Bash(make *)"]}`)
	}
	seen := map[string]bool{}
	for _, f := range fields {
		switch near := phrase.Nearest(f.Key, append([]string{"defaultMode", "additionalDirectories"}, listNames...)); {
		case slices.Contains(listNames, f.Key):
			if seen[f.Key] {
				r.note(fmt.Sprintf("%q is given twice, and only the last counts: join the two lists.", f.Key))
			}
			seen[f.Key] = true
			if err := r.list(f); err != nil {
				return err
			}
		case near != "" && near != f.Key:
			r.note(fmt.Sprintf("%q is ignored, with all that is in it: write %q.", f.Key, near))
		}
	}
	return nil
}

func listIn(rules *gate.Rules, name string) *[]string {
	switch name {
	case "allow":
		return &rules.Allow
	case "ask":
		return &rules.Ask
	default:
		return &rules.Deny
	}
}

// list keeps the rules that are well formed. The gate would refuse the whole
// file for one that is not, but here that is a finding like any other.
func (r *reader) list(f jsontext.Field) error {
	items, err := r.texts(f.Key, f.Value, "Bash(make *)")
	var rules []string
	for _, item := range items {
		var alone gate.Rules
		*listIn(&alone, f.Key) = []string{jsontext.Text(item)}
		if _, err := gate.New(alone, gate.Options{}); err != nil {
			r.broken = append(r.broken, r.placeOf(item).Errorf("the %w. It is left out here.", err).Error())
			continue
		}
		rules = append(rules, jsontext.Text(item))
	}
	*listIn(&r.rules, f.Key) = rules
	return err
}

// texts returns the items of a list of strings, which may be absent.
func (r *reader) texts(key string, list json.RawMessage, example string) ([]json.RawMessage, error) {
	items, ok := jsontext.Items(list)
	switch {
	case !ok && list != nil && string(list) != "null":
		return nil, r.placeOf(list).Errorf(`%q should be a list in [ ], as in [%q]`, key, example)
	case len(items) > maxRules:
		return nil, r.placeOf(list).Errorf("%q is over the limit of %s entries: remove some", key, phrase.Number(maxRules))
	case slices.ContainsFunc(items, func(item json.RawMessage) bool { return item[0] != '"' }):
		return nil, r.placeOf(list).Errorf(`each entry under %q should be text in quotes, as in %q`, key, example)
	}
	return items, nil
}

// others reads what bears on the answers besides the rules.
func (r *reader) others() error {
	for _, key := range switchKeys {
		switch value := r.at(key); string(value) {
		case "", "null":
		case "true", "false", `"disable"`:
			r.switches[key] = string(value) != "false"
		default:
			r.note(fmt.Sprintf(`%s is ignored here, since its value is not true, false or "disable".`, key))
		}
	}
	if named := r.at("permissions.defaultMode"); named != nil {
		var err error
		r.mode, err = modeNamed(jsontext.Text(named))
		if err != nil {
			r.note(fmt.Sprintf("Its defaultMode is ignored: %v", err))
		}
	}
	folders, badFolders := r.texts("additionalDirectories", r.at("permissions.additionalDirectories"), "../docs")
	for _, folder := range folders {
		r.folders = append(r.folders, gate.Slashed(jsontext.Text(folder)))
	}
	excluded, badExcluded := r.texts("excludedCommands", r.at("sandbox.excludedCommands"), "docker *")
	for _, pattern := range excluded {
		r.excluded = append(r.excluded, jsontext.Text(pattern))
	}
	return cmp.Or(badFolders, badExcluded)
}
