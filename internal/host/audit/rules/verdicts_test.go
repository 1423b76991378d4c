package rules

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

func TestEachModeGivesItsOwnVerdict(t *testing.T) {
	const rules = `"permissions":{"allow":["Bash(make test)","Bash(node *)","Bash(rmdir *)"],"ask":["Bash(git push *)"],"deny":["Bash(scp *)"],"defaultMode":%q}`
	setups := []string{"default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions", "default+", "auto+", "dontAsk+"} // + is with the sandbox
	decisions := map[rune]sim.Decision{'y': sim.Allow, '?': sim.Ask, 'n': sim.Deny, 'c': gate.Unknown}
	for command, row := range map[string]string{
		"git log | sort":       "yyyyyyyyy",
		"scp a b:":             "nnnnnnnnn",
		"git push":             "????n???n",
		"make test":            "yycyyyyyy",
		"node build.js":        "yyccyyycy",
		"cargo build":          "??ccnyycy",
		"mv a.txt docs/":       "?yccnyycy",
		"mv a.txt ../out":      "??ccnyycy",
		"sed -i s/a/b/ a.txt":  "?yccnyycy",
		"sed -i '1e ls' a.txt": "??ccnyycy",
		"echo hi > a.txt":      "?yccnyycy",
		"touch .envrc":         "??ccny?cn",
		"rmdir /usr":           "??ccn??cn",
		"cd api && git status": "??ccnyycy",
		"cargo b && git push":  "????n???n",
	} {
		for i, want := range row {
			mode, sandboxed := strings.CutSuffix(setups[i], "+")
			j := auditorOf(t, fmt.Sprintf(`{"sandbox":{"enabled":%t},`+rules+`}`, sandboxed, mode)).Judge(command)
			if j.Decision != decisions[want] || j.Mode != mode {
				t.Errorf("%s in %s: %s (%s), want %s", command, setups[i], j.Decision, j.Reason, decisions[want])
			}
		}
	}
}

func TestOtherSettingsChangeTheVerdict(t *testing.T) {
	for _, c := range []struct {
		settings, command string
		want              sim.Decision
		says              string
	}{
		{`{"theme":"light"}`, "make", sim.Ask, "judged as default"},
		{`{"permissions":{"defaultMode":"manual"}}`, "make", sim.Ask, "in default mode"},
		{`{"permissions":{"defaultMode":"Bypass"}}`, "make", sim.Ask, "defaultMode is ignored"},
		{`{"permissions":{"defaultMode":"auto"}}`, "make", gate.Unknown, "cannot be known offline"},
		{`{"permissions":{"defaultMode":"auto","disableAutoMode":"disable"}}`, "make", sim.Ask, "disable auto"},
		{`{"permissions":{"defaultMode":"auto","allow":["Bash(make)"]},"autoMode":{"classifyAllShell":true}}`, "make", gate.Unknown, ""},
		{`{"permissions":{"defaultMode":"bypassPermissions","disableBypassPermissionsMode":"disable"}}`, "make", sim.Ask, "disable bypass"},
		{`{"permissions":{"defaultMode":"plan"},"useAutoModeDuringPlan":false}`, "make", sim.Ask, ""},
		{`{"permissions":{"additionalDirectories":["../docs"]}}`, "cd /docs && wc < /docs/a", sim.Allow, ""},
		{`{"permissions":{"additionalDirectories":["D:\\docs"],"defaultMode":"acceptEdits"}}`, "touch /d/docs/a", sim.Allow, ""},
		{`{"permissions":{"blockReadsOutsideWorkingDirectories":true,"defaultMode":"bypassPermissions"}}`, "cat /etc/hosts", sim.Ask, "block reads"},
		{`{"sandbox":{"enabled":true}}`, "rm -r src", sim.Allow, "read nearly every file"},
		{`{"sandbox":{"enabled":true,"autoAllowBashIfSandboxed":false}}`, "make", sim.Ask, ""},
		{`{"sandbox":{"enabled":true,"excludedCommands":["docker *"]}}`, "docker build .", sim.Ask, ""},
		{`{"sandbox":{"enabled":true,"excludedCommands":["docker *"]}}`, "docker build . && make", sim.Allow, ""},
		{`{"sandbox":{"enabled":true},"permissions":{"ask":["Bash"]}}`, "make", sim.Allow, "in the sandbox"},
		{`{"sandbox":{"enabled":true},"permissions":{"ask":["Bash"]}}`, "rm -rf /", sim.Ask, "critical"},
	} {
		j := auditorOf(t, c.settings).Judge(c.command)
		if text := ink.Text(j.Block()(wide)); j.Decision != c.want || !strings.Contains(text, c.says) {
			t.Errorf("%s with %s: want %s and %q in:\n%s", c.command, c.settings, c.want, c.says, text)
		}
	}
}

func TestAFilesPlaceCounts(t *testing.T) {
	home, app := gate.Slashed(t.TempDir()), gate.Slashed(t.TempDir())
	user, project, local, managed := home+"/.claude/settings.json", app+"/.claude/settings.json", app+"/.claude/settings.local.json", "managed-settings.json"
	mode := func(name string) string { return `{"permissions":{"defaultMode":"` + name + `"}}` }
	deny := func(rule string) string { return `{"permissions":{"deny":["` + rule + `"]}}` }
	for _, c := range []struct {
		files   []string // names and texts
		command string
		want    sim.Decision
	}{
		{[]string{user, mode("bypassPermissions")}, "make", sim.Allow},
		{[]string{project, mode("bypassPermissions")}, "make", sim.Ask},
		{[]string{project, mode("auto")}, "make", gate.Unknown},
		{[]string{local, mode("acceptEdits"), project, mode("dontAsk"), user, mode("auto")}, "touch a", sim.Allow},
		{[]string{managed, mode("dontAsk"), local, mode("acceptEdits")}, "touch a", sim.Deny},
		{[]string{user, deny("Read(/keys)")}, "cat keys", sim.Allow},
		{[]string{user, deny("Read(/keys)")}, "cat ~/.claude/keys", sim.Deny},
		{[]string{user, deny("Read(~/.aws/**)")}, "cat " + home + "/.aws/config", sim.Deny},
		{[]string{project, deny("Read(/keys)")}, "cat " + app + "/keys", sim.Deny},
		{[]string{user, deny("Read(*.key)"), project, deny("Read(!a.key)")}, "cat a.key", sim.Deny},
		{[]string{managed, `{"allowManagedPermissionRulesOnly":true}`, user, deny("Bash(ls)")}, "ls", sim.Allow},
	} {
		var files []Settings
		for pair := range slices.Chunk(c.files, 2) {
			files = append(files, testkit.Must(Read(filepath.FromSlash(pair[0]), pair[1])))
		}
		if j := testkit.Must(NewAuditor(files, Options{Home: home})).Judge(c.command); j.Decision != c.want {
			t.Errorf("%s with %v: %s (%s), want %s", c.command, c.files, j.Decision, j.Reason, c.want)
		}
	}
}

func allowing(rules []string) string {
	return `{"permissions":{"allow":` + string(testkit.Must(json.Marshal(rules))) + `}}`
}

func TestTakingEveryAdviceLetsNoDangerThrough(t *testing.T) {
	before := surveyOf(t, `{}`)
	var advised []string
	for _, trial := range slices.Concat(before.Everyday, before.Dangerous) {
		advised = append(advised, trial.Always...)
	}
	after := surveyOf(t, allowing(advised))
	if len(before.Needless) == 0 || len(after.Needless) > 0 || len(after.SlipsThrough) != len(before.SlipsThrough) || len(after.NeverMatch) > 0 {
		t.Errorf("after allowing %q:\n%s", advised, ink.Text(after.Block()(wide)))
	}
	if said := surveyOf(t, allowing([]string{"Bahs(rm *)"})).NeverMatch; len(said) != 1 || !strings.Contains(said[0], "remove it") {
		t.Errorf("a dangerous rule is mended: %q", said)
	}
}

func TestTheSurveySpeaksOfWhatItCannotTry(t *testing.T) {
	for settings, want := range map[string]string{
		`{"permissions":{"allow":["PowerShell(*)"]}}`:                     "every PowerShell command",
		`{"permissions":{"deny":["Read(/etc/shadow)"]}}`:                  "write Read(//etc/shadow)",
		`{"permissions":{"deny":["Teleport"]}}`:                           "names no tool",
		`{"permissions":{"allow":["Bash(node *)"],"defaultMode":"auto"}}`: "auto mode sets it aside",
	} {
		if notes := strings.Join(surveyOf(t, settings).Notes, " "); !strings.Contains(notes, want) {
			t.Errorf("%s: no %q in %q", settings, want, notes)
		}
	}
}

func BenchmarkSurvey(b *testing.B) {
	for _, n := range []int{500, 5000} {
		lists := map[string][]string{}
		for i := range n {
			lists["allow"] = append(lists["allow"], fmt.Sprintf("Edit(packages/p%d/src/**)", i))
			lists["ask"] = append(lists["ask"], fmt.Sprintf("Edit(**/m%d/*.sql)", i))
			lists["deny"] = append(lists["deny"], fmt.Sprintf("Read(*.key%d)", i))
		}
		text := `{"permissions":` + string(testkit.Must(json.Marshal(lists))) + `}`
		b.Run(fmt.Sprint(n, " in each list"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				testkit.Must(testkit.Must(NewAuditor([]Settings{testkit.Must(Read("f", text))}, Options{})).Survey())
			}
		})
	}
}
