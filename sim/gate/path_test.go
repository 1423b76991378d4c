package gate_test

import (
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

func TestPathPatterns(t *testing.T) {
	for _, tt := range []struct {
		pattern string
		// Deny and ask rules also reach the paths under wider.
		matches, wider, not list
	}{
		{pattern: "//etc/hosts", matches: list{"/etc/hosts", "../../etc/hosts"}, not: list{"etc/hosts"}},
		{pattern: "~/.ssh", matches: list{"~/.ssh/key", "/home/ada/.ssh"}, not: list{".ssh/key"}},
		{pattern: "/docs", matches: list{"docs/a", "/work/app/docs/a"}, not: list{"/docs/a", "src/docs/a"}},
		{pattern: "./.env", matches: list{".env", "src/../.env"}, not: list{"src/.env"}},
		{pattern: ".env", matches: list{".env", "a/b/.env"}, not: list{".envrc", "/work/app2/.env"}},
		{pattern: "*.md", matches: list{"a.md", "docs/a.md"}, not: list{"a.mdx"}},
		{pattern: "src/**", matches: list{"src/a", "src/a/b"}, wider: list{"vendor/src/a"}, not: list{"src2/a", "src/../a"}},
		{pattern: "src/*", matches: list{"src/a"}, wider: list{"src/a/b"}, not: list{"vendor/src/a"}},
		{pattern: "src/**/*.go", matches: list{"src/a.go", "src/a/b/c.go"}, not: list{"a.go"}},
		{pattern: "../lib/**", matches: list{"/work/lib/a"}, not: list{"lib/a"}},
		{pattern: "v[!0].?", matches: list{"v1.a"}, not: list{"v0.a", "v1.ab"}},
	} {
		t.Run(tt.pattern, func(t *testing.T) {
			rule, options := list{"Read(" + tt.pattern + ")"}, gate.Options{Root: "/work/app", Home: "/home/ada"}
			allowing := newGate(t, gate.Rules{Allow: rule}, options)
			expect(t, allowing, sim.Allow, read, tt.matches...)
			expect(t, allowing, sim.Ask, read, append(tt.wider, tt.not...)...)
			for want, rules := range map[sim.Decision]gate.Rules{sim.Ask: {Ask: rule}, sim.Deny: {Deny: rule}} {
				rules.Allow = list{"Read"}
				g := newGate(t, rules, options)
				expect(t, g, want, read, append(tt.matches, tt.wider...)...)
				expect(t, g, sim.Allow, read, tt.not...)
			}
		})
	}
}

func TestReadsInsideTheProjectNeedNoRule(t *testing.T) {
	g := newGate(t, gate.Rules{}, gate.Options{ReadOnly: true})
	expect(t, g, sim.Allow, read, "a.txt", ".", "", "/project/src/a")
	expect(t, g, sim.Ask, read, "../a.txt", "/project2/a", "~/a")
	expect(t, g, sim.Ask, edit, "a.txt")
}

func TestReachOfAReadDenial(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "Read", "Edit"}, Deny: list{"Read(/keys/live)"}}, gate.Options{})
	expect(t, g, sim.Deny, edit, "keys/live")
	expect(t, g, sim.Deny, bash,
		"cat keys/live", "head -n 1 keys/live", "tail keys/live", "sed -n 1p keys/live", "cat -- 'keys/live'",
		"wc < keys/live", "echo > keys/live", "cd keys && cat live",
		"grep -A 2 KEY keys/live", "grep -e KEY keys/live", "sort keys/live", "cp keys/live a", "rm keys/live")
	expect(t, g, sim.Allow, bash, "cat keys/test", "python show.py keys/live", "grep -r KEY .", "grep keys/live notes", "grep -A 2 keys/live notes")
}

func TestReachOfAnEditDenial(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "Read"}, Deny: list{"Edit(go.sum)"}}, gate.Options{})
	expect(t, g, sim.Allow, read, "go.sum")
	expect(t, g, sim.Allow, bash, "sed -n 1p go.sum")
	expect(t, g, sim.Deny, bash, "sed -i s/a/b/ go.sum", "sed --in-place=.old s/a/b/ go.sum")
}

func TestOnlyReadAndEditRulesTakeAPath(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Read", "Edit"}, Deny: list{"Write(a)", "Grep(a)", "Glob(a)"}}, gate.Options{})
	for tool, access := range map[string]sim.Access{"Write": sim.Edit, "Grep": sim.Read, "Glob": sim.Read} {
		expect(t, g, sim.Allow, func(file string) sim.Action { return sim.Action{Tool: tool, Access: access, Target: file} }, "a")
	}
}

func TestRedirectsFaceTheFileRules(t *testing.T) {
	g := newGate(t, gate.Rules{
		Allow: list{"Bash", "Edit(out/**)", "Read(in/**)"},
		Deny:  list{"Edit(*.lock)", "Read(.env)"},
	}, gate.Options{})
	for _, write := range []string{"make >", "make >>", "make 2>", "make &>", "make >|", "make >&", "make | tee", "make | tee -a"} {
		expect(t, g, sim.Allow, bash, write+" out/log", write+" /dev/null")
		expect(t, g, sim.Ask, bash, write+" in/log", write+" out/$NAME", write+" out/../log")
		expect(t, g, sim.Deny, bash, write+" out/a.lock")
	}
	expect(t, g, sim.Allow, bash, "make < in/a", "make 2>&1", "make >&-", "make <<END\nhi\nEND", "make <<< hi")
	expect(t, g, sim.Ask, bash, "make < out/a", "ls | xargs tee")
	expect(t, g, sim.Deny, bash, "make < .env")
}

func TestARedirectIsFollowedThroughCd(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "Edit(**)"}}, gate.Options{})
	expect(t, g, sim.Allow, bash, "cd src && make > log", "make > log; cd /etc", "cd $DIR; make > /project/log")
	expect(t, g, sim.Ask, bash,
		"cd /etc && make > log", "cd; make > log", "cd $DIR; make > log", "cd -; make > log",
		"for i in 1 2; do make > log; cd ..; done", "f() { make > log; }; cd /etc; f")
}

func TestExceptions(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Read"}, Deny: list{
		"Read(!first.pem)", "Read(*.pem)", "Read(vault/**)", "Read(./certs/*)", "Read(/top.pem)",
		"Read(!public.pem)", "Read(!top.pem)", "Read(!vault/open/**)", "Read(!certs/ca)", "Read(old/public.pem)",
	}}, gate.Options{})
	expect(t, g, sim.Allow, read, "public.pem", "web/public.pem", "certs/ca", "certs/ca/root")
	expect(t, g, sim.Deny, read, "a.pem", "first.pem", "top.pem", "vault/open/a", "vault/public.pem", "certs/b", "old/public.pem")
}

func TestABrokenPatternGuardsItsOwnName(t *testing.T) {
	rule := list{"Read(a[b)"}
	expect(t, newGate(t, gate.Rules{Deny: rule}, gate.Options{}), sim.Deny, read, "a[b")
	if _, err := gate.New(gate.Rules{Allow: rule}, gate.Options{}); err == nil {
		t.Error("it was taken as an allow rule")
	}
}
