package gate_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/sim/gate"
)

func TestUseless(t *testing.T) {
	for _, tt := range []struct {
		rules gate.Rules
		want  string
	}{
		{gate.Rules{Deny: list{"Write(.env)"}}, "write Edit(.env)"},
		{gate.Rules{Deny: list{"Grep(.env)"}}, "write Read(.env)"},
		{gate.Rules{Allow: list{"Glob(src/**)"}}, "write Read(src/**)"},
		{gate.Rules{Allow: list{"mcp__*"}}, "must name its tool or server"},
		{gate.Rules{Deny: list{"mcp__crm(delete)"}}, "take no brackets"},
		{gate.Rules{Deny: list{"run_command(rm *)"}}, "start it with Bash"},
		{gate.Rules{Deny: list{"bash(rm *)"}}, "start it with Bash"},
		{gate.Rules{Deny: list{"Bash(git:* push)"}}, "a real colon"},
		{gate.Rules{Deny: list{"Bash(curl * | sh)"}}, "judged alone"},
		{gate.Rules{Deny: list{"Bash(echo * > .env)"}}, "judged alone"},
		{gate.Rules{Allow: list{"Bash(cd app; make)"}}, "judged alone"},
		{gate.Rules{Allow: list{"Bash(rm:*)"}, Deny: list{"Bash(rm *)"}}, "allow rule Bash(rm:*) never decides"},
		{gate.Rules{Allow: list{"Bash(make)"}, Ask: list{"Bash"}}, "ask rule Bash is checked first"},
		{gate.Rules{Allow: list{"Bash(git push origin *)"}, Deny: list{"Bash(git push *)"}}, "never decides"},
		{gate.Rules{Allow: list{"Edit(keys/public/*)"}, Deny: list{"Read(keys/**)"}}, "never decides"},
		{gate.Rules{Ask: list{"mcp__crm__find"}, Deny: list{"mcp__crm"}}, "never decides"},
	} {
		if got := newGate(t, tt.rules, gate.Options{}).Useless(); len(got) != 1 || !strings.Contains(got[0], tt.want) {
			t.Errorf("%v: %q, want one sentence with %q", tt.rules, got, tt.want)
		}
	}
}

func TestRulesThatWorkAreNotUseless(t *testing.T) {
	g := newGate(t, gate.Rules{
		Allow: list{"Bash(git *)", "Bash(git add *)", "Bash(grep 'a|b' *)", "Bash(go vet *)", "Read(**)", "Edit(src/**)", "mcp__crm", "WebFetch(domain:go.dev)"},
		Ask:   list{"Bash(git push *)", "Bash(go * *)", "Read(src/**)"},
		Deny:  list{"Bash(git push --force *)", "Read(.env)", "Edit(src/*.lock)", "mcp__crm__delete"},
	}, gate.Options{})
	if got := g.Useless(); got != nil {
		t.Errorf("Useless = %q", got)
	}
}
