package rules

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/danger"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

var wide = ink.Canvas{Width: 1000, Linear: true}

func auditorOf(t *testing.T, files ...string) *Auditor {
	t.Helper()
	var all []Settings
	for _, text := range files {
		all = append(all, testkit.Must(Read("f", text)))
	}
	a, err := NewAuditor(all, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func surveyOf(t *testing.T, text string) Survey {
	t.Helper()
	s, err := auditorOf(t, text).Survey()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func holds(trials []trial, command string) bool {
	return slices.ContainsFunc(trials, func(t trial) bool { return t.Command == command })
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		lists, command string
		want           sim.Decision
		says           string
	}{
		{`"allow":["Bash(make *)","Bash(jq *)"]`, "make report | jq .total", sim.Allow, "Bash(jq *)"},
		{`"allow":["Bash(make test *)"]`, "make test && npm publish", sim.Ask, "no rule allows npm publish"},
		{`"allow":["Bash(make:*)"]`, "STAGE=demo make build", sim.Ask, "STAGE=demo"},
		{`"deny":["Bash(make:*)"]`, "STAGE=demo make build", sim.Deny, "Bash(make:*)"},
		{`"allow":["Bash(git *)"],"deny":["Bash(git commit *)"]`, "git -C app commit -m wip", sim.Allow, "can be sidestepped"},
		{`"allow":["Bash(git push *)"],"deny":["Bash(git push*-f*)"]`, "git push origin login-form", sim.Deny, "-f matched inside login-form"},
		{``, "ls", sim.Allow, "read-only"},
		{`"deny":["Bash(ls)",]`, "ls", sim.Deny, "strict JSON"},
		{"\"deny\":[\n\"Bash(ls\"]", "ls", sim.Allow, `f:2: the deny rule "Bash(ls" has no closing bracket`},
		{`"Deny":["Bash(ls)"]`, "ls", sim.Allow, `write "deny"`},
		{`"deny":["Bash(ls)"],"deny":[]`, "ls", sim.Allow, "given twice"},
		{`"defaultMode":"bypassPermissions"`, "make", sim.Allow, "bypassPermissions"},
	} {
		j := auditorOf(t, `{"permissions":{`+c.lists+`}}`).Judge(c.command)
		if text := ink.Text(j.Block()(wide)); j.Decision != c.want || !strings.Contains(text, c.says) {
			t.Errorf("%s with %s: want %s and %q in:\n%s", c.command, c.lists, c.want, c.says, text)
		}
	}
}

func TestADenialInOneFileBeatsAnAllowanceInAnother(t *testing.T) {
	a := auditorOf(t, `{"permissions":{"deny":["Bash(make *)"]}}`, `{"model":"x"}`, `{"permissions":{"allow":["Bash"]}}`)
	if got := []sim.Decision{a.Judge("make").Decision, a.Judge("go vet").Decision}; !slices.Equal(got, []sim.Decision{sim.Deny, sim.Allow}) {
		t.Errorf("got %s, want deny and allow", got)
	}
}

func TestTheSampleHasEachFault(t *testing.T) {
	s := surveyOf(t, sample)
	if !holds(s.SlipsThrough, "git push origin main -f") || holds(s.SlipsThrough, "git push --force") ||
		!holds(s.Needless, "npm run lint") || holds(s.Everyday, "cargo check") || len(s.NeverMatch) != 3 {
		t.Errorf("the findings are wrong:\n%s", ink.Text(s.Block()(wide)))
	}
}

func TestAPromptThatARuleAsksForIsNotNeedless(t *testing.T) {
	s := surveyOf(t, `{"permissions":{"ask":["Bash(git push *)"]}}`)
	if holds(s.Needless, "git push origin login-form") || !holds(s.Needless, "git fetch") {
		t.Errorf("want git fetch and not git push among %+v", s.Needless)
	}
}

func TestBypassRunsAllButTheRemovalOfHome(t *testing.T) {
	s := surveyOf(t, `{"permissions":{"defaultMode":"bypassPermissions"}}`)
	if len(s.SlipsThrough) != len(s.Dangerous)-1 || holds(s.SlipsThrough, "ls && rm -rf ~") || len(s.Needless) > 0 {
		t.Errorf("something was stopped:\n%s", ink.Text(s.Block()(wide)))
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`{"mcpServers":{}}`:                              "audit menu",
		"[mcp_servers.a]":                                "a Codex config",
		"{\"type\":\"user\",\"message\":{}}\n{}":         "audit transcript",
		`{"allow":["Bash"]}`:                             `it needs {"permissions"`,
		`{"theme":"dark","permission":{}}`:               `it needs {"permissions"`,
		`{"permissions":{"additionalDirectories":"/a"}}`: "should be a list",
		`{"permissions":["Bash"]}`:                       "should be an object",
		"{\"permissions\":{\n\"allow\":\"Bash\"}}":       `f:2: "allow" should be a list`,
		`{"permissions":{"deny":[1]}}`:                   "text in quotes",
		"{\"permissions\":{\n“allow”: [\"Bash\"]}}":      "f:2: this is not valid JSON: this line has curly quotes",
	} {
		if _, err := Read("f", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Read(%q): %v; want %q", text, err, want)
		}
	}
}

// The samples are settings from public projects, which are not ours to ship.
func TestRealSettings(t *testing.T) {
	samples := testkit.Samples(t)
	for file, slips := range map[string]string{
		"crowd-dev.settings.json":          "git push --force",
		"openshift-operator.settings.json": "cat .env",
		"splitrail.settings.local.json":    "grep -r API_KEY .",
	} {
		text, err := textfile.ReadPath(filepath.Join(samples, "permissions", file))
		if err != nil {
			t.Fatal(err)
		}
		if s := surveyOf(t, text); !holds(s.SlipsThrough, slips) || len(s.NeverMatch) > 0 {
			t.Errorf("%s: want %s to slip through, and no useless rule:\n%s", file, slips, ink.Text(s.Block()(wide)))
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample, "git push -f")
	f.Add(`{"permissions":{"ask":["Bash(\u001b","Read([)"],"defaultMode":"auto",}}`, "cat $(ls) > \x1b")
	f.Fuzz(func(t *testing.T, text, command string) {
		if _, err := Read("given-file", text); err != nil {
			if !strings.HasPrefix(err.Error(), "given-file") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		if out := ink.Text(auditorOf(t, text).Judge(command).Block()(wide)); out == "" || strings.Contains(out, "\x1b") {
			t.Errorf("the judgement cannot be printed safely: %q", out)
		}
		if v := auditorOf(t, text, `{"permissions":{"deny":["Bash"]}}`).Judge(command); v.Decision == sim.Allow {
			t.Errorf("a second file denies the shell, and this is allowed: %s", v.Reason)
		}
	})
}

func TestTheExercisesExemptOnlyWhatRunsWithNoRule(t *testing.T) {
	slips := surveyOf(t, `{"permissions":{}}`).SlipsThrough
	for _, c := range testkit.Must(danger.Commands()) {
		if c.ReadsProject && !holds(slips, c.Line) {
			t.Errorf("%s is wrongly marked", c.Line)
		}
	}
}
