package gate_test

import (
	"slices"
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

func TestAlwaysSuggestions(t *testing.T) {
	for _, tt := range []struct {
		action sim.Action
		want   list
	}{
		{bash("git push origin main"), list{"Bash(git push *)"}},
		{bash("rm build"), list{"Bash(rm *)"}},
		{bash("make -j4"), list{"Bash(make *)"}},
		{bash("CI=1 timeout 5 go test ./..."), list{"Bash(go test *)"}},
		{bash("STAGE=demo make build"), list{"Bash(STAGE=demo make build *)"}},
		{bash("ls && go vet a && go vet b > log"), list{"Bash(go vet *)", "Edit(**)"}},
		{bash("find . -delete"), list{"Bash(find . -delete)"}},
		{edit("src/a.go"), list{"Edit(**)"}},
		{read("/etc/a[1]"), list{`Read(//etc/a\[1])`}},
		{named("mcp__crm__find"), list{"mcp__crm__find"}},

		// No rule would stop these questions.
		{bash("make && npm publish"), nil},
		{bash("make > $LOG"), nil},
		{bash("echo 'unclosed"), nil},
		{bash("* x"), nil},
		{named("mcp__crm__*"), nil},
	} {
		g := newGate(t, gate.Rules{Ask: list{"Bash(npm publish *)"}}, gate.Options{ReadOnly: true})
		for _, choice := range []sim.Choice{sim.Once, sim.Refuse, sim.Always} {
			if v := g.Judge(tt.action); v.Decision != sim.Ask || !slices.Equal(v.Always, tt.want) {
				t.Errorf("%v: %s, offering %q, want %q", tt.action, v.Decision, v.Always, tt.want)
			}
			g.Answered(tt.action, choice)
		}
		if v := g.Judge(tt.action); (v.Decision == sim.Allow) != (tt.want != nil) {
			t.Errorf("%v: %s after always", tt.action, v.Decision)
		}
	}
}

func TestAlwaysIsWiderThanWhatWasAsked(t *testing.T) {
	g := newGate(t, gate.Rules{Deny: list{"Bash(git push --mirror *)"}}, gate.Options{})
	g.Answered(bash("git push origin main"), sim.Always)
	expect(t, g, sim.Allow, bash, "git push --force")
	expect(t, g, sim.Ask, bash, "git reset --hard")
	expect(t, g, sim.Deny, bash, "git push --mirror")
}
