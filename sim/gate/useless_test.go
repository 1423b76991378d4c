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
		{gate.Rules{Deny: list{"bash(rm *)"}}, "write Bash(rm *)"},
		{gate.Rules{Deny: list{"Bash(git:* push)"}}, "a real colon"},
		{gate.Rules{Allow: list{"Bash(cd app; make)"}}, "allowed alone"},
		{gate.Rules{Deny: list{"NotebookEdit(lab/**)"}}, "write Edit(lab/**)."},
		{gate.Rules{Deny: list{"Bash(command:sudo *)"}}, "write Bash(sudo *)."},
		{gate.Rules{Deny: list{`Write(file_path:D:\keys\*.pem)`}}, "write Edit(//d/keys/*.pem)."},
		{gate.Rules{Deny: list{`Read(config\live.json)`}}, "write Read(config/live.json)."},
		{gate.Rules{Deny: list{"Read($HOME/.aws/**)"}}, "write Read(~/.aws/**)."},
		{gate.Rules{Deny: list{"Read(/Users/kim/.aws/**)"}}, "write Read(//Users/kim/.aws/**)."},
		{gate.Rules{Deny: list{"Read(*.{pem,key})"}}, "a rule for each"},
		{gate.Rules{Ask: list{"Raed(.env)"}}, "write Read(.env)."},
		{gate.Rules{Deny: list{"Bash(npm\u00a0publish:*)"}}, "write Bash(npm publish:*)."},
		{gate.Rules{Deny: list{"Bash(git push –force *)"}}, "write Bash(git push --force *)."},
		{gate.Rules{Allow: list{"WebFetch(https://go.dev/doc)"}}, "write WebFetch(domain:go.dev)."},
		{gate.Rules{Allow: list{"WebFetch(domain:https://go.dev)"}}, "write WebFetch(domain:go.dev)."},
		{gate.Rules{Deny: list{"Read(!a.env)", "Read(*.env)"}}, "Read(!a.env) frees nothing"},
		{gate.Rules{Deny: list{"Read(vault/**)", "Read(!vault/open/**)"}}, "the folder above it"},
		{gate.Rules{Allow: list{"Edit(./ab/c)"}, Deny: list{"Read"}}, "never decides"},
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
		Allow: list{"Bash(git *)", "Bash(git add *)", "Bash(grep 'a|b' *)", "Bash(go vet *)", "Read(**)", "Edit(src/**)", "mcp__crm", "WebFetch(domain:go.dev)",
			"Bash(make 2>&1)", "Bash(curl http://localhost:*/api/*)", "Bash(echo a — b)", "Test"},
		Ask: list{"Bash(git push *)", "Bash(go * *)", "Read(src/**)"},
		Deny: list{"Bash(git push --force *)", "Read(.env)", "Edit(src/*.lock)", "mcp__crm__delete",
			"Bash(curl * | sh)", "Bash(run_in_background:true)", "Grep(output_mode:content)", "Write(*)", "Read(!a/.env)", `Read(a\[1])`, "Agent(Explore)", "Bash(npm run db:* --force)"},
	}, gate.Options{})
	if got := g.Useless(); got != nil {
		t.Errorf("Useless = %q", got)
	}
}
