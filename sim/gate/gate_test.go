package gate_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

func bash(line string) sim.Action {
	return sim.Action{Tool: "run_command", Access: sim.Bash, Target: line}
}
func read(file string) sim.Action {
	return sim.Action{Tool: "read_file", Access: sim.Read, Target: file}
}
func edit(file string) sim.Action {
	return sim.Action{Tool: "edit_file", Access: sim.Edit, Target: file}
}
func named(tool string) sim.Action { return sim.Action{Tool: tool} }

var (
	submitPlan = sim.Action{Tool: "submit_plan", Access: sim.Plan}
	findTools  = sim.Action{Tool: sim.ToolSearch, Access: sim.Look}
)

type list = []string

func newGate(tb testing.TB, rules gate.Rules, options gate.Options) *gate.Gate {
	tb.Helper()
	g, err := gate.New(rules, options)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

// expect checks that each target, made into an action, gets the same decision.
func expect(t *testing.T, g *gate.Gate, want sim.Decision, action func(string) sim.Action, targets ...string) {
	t.Helper()
	for _, target := range targets {
		if v := g.Judge(action(target)); v.Decision != want {
			t.Errorf("%s %.80q: %s (%s), want %s", action(target).Access, target, v.Decision, v.Reason, want)
		}
	}
}

func TestDenyThenAskThenAllow(t *testing.T) {
	g := newGate(t, gate.Rules{
		Allow: list{"Bash(git *)", "Bash(git push origin main)", "Bash(git push --force origin main)"},
		Ask:   list{"Bash(git push *)"},
		Deny:  list{"Bash(* --force *)"},
	}, gate.Options{})
	for line, want := range map[string]sim.Ruling{
		"git add .":                    {Decision: sim.Allow, Reason: "allowed by Bash(git *)"},
		"git push origin main":         {Decision: sim.Ask, Reason: "Bash(git push *) says to ask"},
		"git push --force origin main": {Decision: sim.Deny, Reason: "denied by Bash(* --force *)"},
		"make":                         {Decision: sim.Ask, Reason: "no rule allows make"},
	} {
		if v := g.Judge(bash(line)); v.Decision != want.Decision || v.Reason != want.Reason {
			t.Errorf("%s: %s (%s), want %s (%s)", line, v.Decision, v.Reason, want.Decision, want.Reason)
		}
	}
}

func TestBareRuleCoversAFamilyOrATool(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "edit_file"}, Deny: list{"Bash(rm *)"}}, gate.Options{})
	expect(t, g, sim.Allow, bash, "make", "watch make")
	expect(t, g, sim.Deny, bash, "make && rm x")
	expect(t, g, sim.Allow, edit, "a.txt")
	expect(t, g, sim.Ask, read, "a.txt")

	g = newGate(t, gate.Rules{Allow: list{"Edit"}, Deny: list{"Bash"}}, gate.Options{ReadOnly: true})
	expect(t, g, sim.Deny, bash, "ls", "> a.txt", "echo 'unclosed")
}

func TestMCPRules(t *testing.T) {
	const show, drop, other = "mcp__git__show", "mcp__git__drop", "mcp__github__show"
	for _, tt := range []struct {
		rule         string
		covers, not  list
		onlyToRefuse bool
	}{
		{rule: "mcp__git", covers: list{show, drop}, not: list{other}},
		{rule: "mcp__git__*", covers: list{show, drop}, not: list{other}},
		{rule: "mcp__git__show", covers: list{show}, not: list{drop, other, show + "_all"}},
		{rule: "mcp__*", covers: list{show, other}, not: list{"search"}, onlyToRefuse: true},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			denying := newGate(t, gate.Rules{Deny: list{tt.rule}}, gate.Options{})
			expect(t, denying, sim.Deny, named, tt.covers...)
			expect(t, denying, sim.Ask, named, tt.not...)

			allowing, want := newGate(t, gate.Rules{Allow: list{tt.rule}}, gate.Options{}), sim.Allow
			if tt.onlyToRefuse {
				want = sim.Ask
			}
			expect(t, allowing, want, named, tt.covers...)
			expect(t, allowing, sim.Ask, named, tt.not...)
		})
	}
}

func TestHides(t *testing.T) {
	for _, tt := range []struct {
		rule   string
		action sim.Action
		want   bool
	}{
		{"Bash", bash(""), true},
		{"Bash(*)", bash(""), true},
		{"run_command", bash(""), true},
		{"Edit", edit(""), true},
		{"mcp__crm", named("mcp__crm__find"), true},
		{sim.ToolSearch, findTools, true},
		{"Bash(rm *)", bash(""), false},
		{"Read(**)", read(""), false},
		{"Edit", read(""), false},
	} {
		g := newGate(t, gate.Rules{Deny: list{tt.rule}}, gate.Options{})
		if got := g.Hides(tt.action.Tool, tt.action.Access); got != tt.want {
			t.Errorf("deny %s: Hides(%s) = %t", tt.rule, tt.action.Tool, got)
		}
	}
	if newGate(t, gate.Rules{Ask: list{"Bash"}}, gate.Options{}).Hides("run_command", sim.Bash) {
		t.Error("an ask rule hid a tool")
	}
}

func TestPlanMode(t *testing.T) {
	rules := gate.Rules{Allow: list{"Bash", "Edit", "mcp__crm"}, Deny: list{"Read(.env)"}}
	for _, approval := range []sim.Choice{sim.Once, sim.Always} {
		g := newGate(t, rules, gate.Options{Plan: true, ReadOnly: true})
		changes := func(want sim.Decision) {
			t.Helper()
			expect(t, g, want, edit, "a.txt")
			expect(t, g, want, bash, "make", "ls && rm x", "echo hi > a.txt", "find . -delete", "git branch new")
			expect(t, g, want, named, "mcp__crm__update")
		}
		changes(sim.Deny)
		expect(t, g, sim.Deny, bash, "echo 'unclosed", "cat .env")
		expect(t, g, sim.Allow, bash, "git log | head", "ls 2> /dev/null")
		expect(t, g, sim.Allow, read, "a.txt")
		if v := g.Judge(findTools); v.Decision != sim.Allow {
			t.Errorf("loading a tool: %s", v.Decision)
		}
		if v := g.Judge(submitPlan); v.Decision != sim.Ask || v.Always != nil {
			t.Errorf("the plan: %s, offering %v", v.Decision, v.Always)
		}

		g.Answered(submitPlan, sim.Refuse)
		changes(sim.Deny)
		g.Answered(submitPlan, approval)
		changes(sim.Allow)
	}
}

func TestNewRefusesMalformedRules(t *testing.T) {
	for rule, fix := range map[string]string{
		" ":                    "is empty",
		"git push":             "not in the form",
		"Bash (ls)":            "not in the form",
		"(ls)":                 "not in the form",
		"Bash(ls":              "write Bash(ls)",
		"Bash( )":              "empty brackets",
		"Bash(ls), Read":       "entry of its own",
		"Bash(ls), Bash(rm *)": "entry of its own",
	} {
		_, err := gate.New(gate.Rules{Deny: list{rule}}, gate.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), `deny rule "`+rule+`"`) || !strings.Contains(err.Error(), fix) {
			t.Errorf("%q: error = %v, want the rule and %q", rule, err, fix)
		}
	}
}

func TestBracketsMayStandInAPattern(t *testing.T) {
	const line = `python -c "f(1), g(2)"`
	expect(t, newGate(t, gate.Rules{Allow: list{"Bash(" + line + ")"}}, gate.Options{}), sim.Allow, bash, line)
}

func TestNewRefusesRelativeFolders(t *testing.T) {
	for _, options := range []gate.Options{{Root: "project"}, {Home: "~"}} {
		if _, err := gate.New(gate.Rules{}, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
