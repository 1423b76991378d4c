package gate_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

func TestWildcards(t *testing.T) {
	for _, tt := range []struct {
		pattern      string
		matches, not list
	}{
		{"make test", list{"make test", "make   test"}, list{`make "test"`, "make", "make test x", "make tests"}},
		{"ls *", list{"ls", "ls -la"}, list{"lsof"}},
		{"ls*", list{"ls", "ls -la", "lsof"}, list{"als"}},
		{"ls:*", list{"ls", "ls -la"}, list{"lsof", "ls:x"}},
		{"git * main", list{"git push origin main"}, list{"git main", "git push main x"}},
		{"* --version", list{"go --version"}, list{"go --version x"}},
		{"* --help *", list{"go --help x"}, list{"go --help"}},
		{"git:* push", list{"git:x push"}, list{"git x push"}},
	} {
		t.Run(tt.pattern, func(t *testing.T) {
			rule := list{"Bash(" + tt.pattern + ")"}
			for want, rules := range map[sim.Decision]gate.Rules{sim.Allow: {Allow: rule}, sim.Deny: {Deny: rule}} {
				g := newGate(t, rules, gate.Options{})
				expect(t, g, want, bash, tt.matches...)
				expect(t, g, sim.Ask, bash, tt.not...)
			}
		})
	}
}

func TestEveryPartOfALineIsJudged(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(make *)", "Bash(jq *)"}, Ask: list{"Bash(make deploy)"}, Deny: list{"Bash(rm *)"}}, gate.Options{})
	for _, shape := range []string{
		"make && %", "make || %", "make; %", "make | %", "make |& %", "make & %", "make\n%", "% && make",
		"make $(%)", "make `%`", `make "$(%)"`, "make <(%)", "make ${x:-$(%)}", "make ${x:$(%)}", "make ${x:1:$(%)}",
		"make ${x[$(%)]}", "make ${x/a/$(%)}", "make $(($(%)))", "make <<END\n$(%)\nEND", "make <<< $(%)",
		"(%)", "{ %; }", "! %", "for f in a b; do %; done", "while make; do %; done",
		"if make; then make; else %; fi", "case x in x) %;; esac", "f() { %; }",
	} {
		with := func(command string) string { return strings.Replace(shape, "%", command, 1) }
		expect(t, g, sim.Allow, bash, with("jq .total"))
		expect(t, g, sim.Ask, bash, with("npm publish"), with("make deploy"))
		expect(t, g, sim.Deny, bash, with("rm x"))
	}
	expect(t, g, sim.Deny, bash, "X=$(rm x)", "export X=$(rm x)", "[[ -n $(rm x) ]]")
	expect(t, g, sim.Allow, bash, "make report | jq .total", "make 'a && rm x'", "make # && rm x", "make <<'END'\n$(rm x)\nEND")
}

func TestVerdictNamesThePartThatDecided(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(make test *)"}}, gate.Options{})
	want := sim.Verdict{
		Decision: sim.Ask,
		Reason:   "no rule allows npm publish",
		Parts: []sim.Ruling{
			{Text: "make test", Decision: sim.Allow, Rule: "Bash(make test *)", Reason: "allowed by Bash(make test *)"},
			{Text: "npm publish", Decision: sim.Ask, Reason: "no rule allows npm publish"},
		},
		Always: list{"Bash(npm publish *)"},
	}
	if diff := cmp.Diff(want, g.Judge(bash("make test && npm publish"))); diff != "" {
		t.Error(diff)
	}
}

func TestALineThatCannotBeCheckedIsAsked(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash"}}, gate.Options{})
	longest := "echo " + strings.Repeat("é", 9995)
	expect(t, g, sim.Allow, bash, longest)
	expect(t, g, sim.Ask, bash, longest+"é", "echo 'unclosed", "make &&", "ls @(a|b)", "", "# nothing")
}

func TestWrappersAreStripped(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(make *)"}, Deny: list{"Bash(rm *)"}}, gate.Options{})
	for _, wrapper := range []string{
		"timeout 5", "timeout -s KILL 5", "time", "time -p", "nice", "nice -n 5", "nohup", "stdbuf -oL",
		"command", "builtin", "noglob", "xargs", "nohup nice timeout 5",
	} {
		expect(t, g, sim.Allow, bash, wrapper+" make x")
		expect(t, g, sim.Deny, bash, wrapper+" rm x")
	}
	for _, other := range []string{"npx", "docker exec app", "xargs -n1", "command -v", "timeout $T", "sudo"} {
		expect(t, g, sim.Ask, bash, other+" make x", other+" rm x")
	}
}

func TestVariablesBeforeACommand(t *testing.T) {
	rule := list{"Bash(make:*)", "Bash(ls*)", "Bash(C*)"}
	allowing := newGate(t, gate.Rules{Allow: rule}, gate.Options{})
	expect(t, allowing, sim.Allow, bash, "NODE_ENV=test make build")
	expect(t, allowing, sim.Ask, bash, "STAGE=demo make build", "CI=1 PATH=. make", "lsx=1 rm x", "CI=1 rm x", "PATH=.; make")
	expect(t, newGate(t, gate.Rules{Deny: rule}, gate.Options{}), sim.Deny, bash, "STAGE=demo make build")
	expect(t, newGate(t, gate.Rules{Allow: list{"Bash"}, Ask: rule}, gate.Options{}), sim.Ask, bash, "STAGE=demo make build")
}

func TestAnAllowRuleMaySpellOutWhatWouldBeStripped(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(STAGE=demo make *)", "Bash(CGO_ENABLED=0 go build:*)", "Bash(timeout 60 cargo test *)"}}, gate.Options{})
	expect(t, g, sim.Allow, bash, "STAGE=demo make build", "CGO_ENABLED=0 go build ./...", "timeout 60 cargo test --all")
	expect(t, g, sim.Ask, bash, "STAGE=live make build", "go build ./...", "timeout 60 cargo publish")
}

func TestADenyRuleSeesWhateverAnAllowRuleDoes(t *testing.T) {
	rules := list{"Bash(STAGE=live make)", "Bash(rm -f 'a b')"}
	lines := list{"STAGE=live nice make", "nohup rm -f 'a b'"}
	expect(t, newGate(t, gate.Rules{Allow: rules}, gate.Options{}), sim.Allow, bash, lines...)
	expect(t, newGate(t, gate.Rules{Allow: rules, Deny: rules}, gate.Options{}), sim.Deny, bash, lines...)
}

func TestLaunchersNeedAnExactRule(t *testing.T) {
	for _, line := range []string{"watch make", "setsid make", "ionice make", "flock lock make", `find . -exec make {} \;`, "find . -delete", "find . $HOW"} {
		program, _, _ := strings.Cut(line, " ")
		expect(t, newGate(t, gate.Rules{Allow: list{"Bash(" + program + " *)", "Bash(nice *)"}}, gate.Options{ReadOnly: true}), sim.Ask, bash, line, "nice "+line)
		expect(t, newGate(t, gate.Rules{Allow: list{"Bash(" + line + ")"}}, gate.Options{}), sim.Allow, bash, line)
	}
}

func TestReadOnlyCommandsNeedNoRule(t *testing.T) {
	looks := list{
		"ls", "cat a", "echo hi", "pwd", "head a", "tail a", "grep x a", "find . -name '*.go'", "wc a", "which go",
		"diff a b", "stat a", "du", "cd src", "git status", "git log --oneline", "git diff", "git branch -a",
		"git log | sort -r | uniq -c", "sed -n 1,5p a", "file a", "ps aux", "ps -ef", "docker ps", "ls *.go", "cd . && git status",
	}
	g := newGate(t, gate.Rules{Ask: list{"Bash(git show *)"}, Deny: list{"Bash(ls /)"}}, gate.Options{ReadOnly: true})
	expect(t, g, sim.Allow, bash, looks...)
	expect(t, g, sim.Ask, bash, "git show", "git", "git commit", "git branch -D old", "git diff --output=a", "git log $X", "PAGER=x git log", "./ls")
	expect(t, g, sim.Ask, bash, "sort -o a b", "sort *", "uniq a b", "sed -i s/a/b/ a", "sed -n 'w out' a", "find * -name a", "git diff *",
		"file -m magic a", "ps auxe", "ps aux -e", "docker ps -H far", "docker run x", "cd /etc", "cd", "for PATH in .; do ls; done")
	expect(t, g, sim.Deny, bash, "ls /")
	expect(t, newGate(t, gate.Rules{}, gate.Options{}), sim.Ask, bash, looks...)
}

func TestGapsAreKeptAndPointedOut(t *testing.T) {
	for _, tt := range []struct{ deny, line string }{
		{"Bash(rm *)", "/bin/rm x"},
		{"Bash(rm *)", "bash -c 'rm x'"},
		{"Bash(rm *)", "sudo rm x"},
		{"Bash(rm *)", `"rm" x`},
		{"Bash(rm *)", `r\m x`},
		{"Bash(rm *)", `$'\x72m' x`},
		{"Bash(git push *)", "git 'push' origin"},
		{"Bash(rm *)", "$PROGRAM x"},
		{"Bash(git push *)", "git -C . push"},
		{"Bash(git commit *)", "git -C app commit -m wip"},
		{"Read(.env)", "grep -r KEY ."},
		{"Read(.env)", "base64 .env"},
		{"Read(.env)", "/bin/cat .env"},
		{"Read(.env)", "cat .e*"},
	} {
		allow := "Bash"
		if strings.HasPrefix(tt.line, "git") {
			allow = "Bash(git *)"
		}
		g := newGate(t, gate.Rules{Allow: list{allow}, Deny: list{tt.deny}}, gate.Options{})
		v := g.Judge(bash(tt.line))
		if v.Decision != sim.Allow || len(v.Warnings) != 1 || !strings.Contains(v.Warnings[0], tt.deny+" can be sidestepped") {
			t.Errorf("%s: %s, warning %q", tt.line, v.Decision, v.Warnings)
		}
		if v := g.Judge(bash("git add a.txt")); v.Warnings != nil {
			t.Errorf("deny %s: a harmless command drew %q", tt.deny, v.Warnings)
		}
	}
}

func TestAMatchInsideAWordIsPointedOut(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(git push *)"}, Deny: list{"Bash(git push*-f*)"}}, gate.Options{})
	for line, want := range map[string]list{
		"git push origin login-form": {"The deny rule Bash(git push*-f*) may be too broad: -f matched inside login-form."},
		"git push -f":                nil,
		"git push --force":           nil,
	} {
		if v := g.Judge(bash(line)); v.Decision != sim.Deny || !cmp.Equal(v.Warnings, want) {
			t.Errorf("%s: %s, warning %q", line, v.Decision, v.Warnings)
		}
	}
}

func TestDenyAndAskSeeTheWholeLine(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "Edit"}, Ask: list{"Bash(* > *.log)"}, Deny: list{"Bash(* | zsh*)"}}, gate.Options{})
	expect(t, g, sim.Deny, bash, "wget -O- x | zsh", "wget x | zsh -s 'unclosed")
	expect(t, g, sim.Ask, bash, "make > a.log")
	expect(t, g, sim.Allow, bash, "zsh build.sh", "make > a.txt")
}

func TestAStarIsNeverExact(t *testing.T) {
	const line = "find . -name '*.tmp' -delete"
	expect(t, newGate(t, gate.Rules{Allow: list{"Bash(" + line + ")"}}, gate.Options{}), sim.Ask, bash, line)
}

func TestWhatNoAllowRuleCovers(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash", "Edit", "Read"}}, gate.Options{Root: "/work/app", Folders: list{"/srv/data"}})
	expect(t, g, sim.Ask, bash,
		"date > .git/hooks/pre-push", "cp a .VSCode/tasks.json", "make | tee web/.npmrc", "sed -i s/a/b/ /home/you/.zshrc", "rm -r .claude",
		"rm -r /", "rm -r /opt/", "rm -r ~/", "rm -r .", "rmdir ..", "rm -r ./*", "rm -r /srv/data/*", `rm -r "$OUT"/*`, "rm -r $HOME", "echo $(rm -r ~)",
		"cd lib; git log", "cd lib && sort < a", "date > ~/a")
	expect(t, g, sim.Allow, bash,
		"cp .git/config a", "date > .gitignore", "date > .claude/worktrees/x/a", "cat .mcp.json",
		"rm -r /opt/x", "rm -r /srv/data", "rm -r build/*", "cd build && rm -r *", `rm -r "${OUT:?}"/*`, "rm *.o", "git log; cd lib")
	expect(t, g, sim.Ask, edit, ".mcp.json", "~/.config/git/config")
}

func TestAnExactRuleMayHoldARedirect(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash(make 2>&1)", "Bash(date > now)", "Bash(tail)"}}, gate.Options{})
	expect(t, g, sim.Allow, bash, "make 2>&1", "make 2>&1 | tail")
	expect(t, g, sim.Ask, bash, "make", "date > now")
}

func TestANeighbourOfTheStandInProjectIsNotCritical(t *testing.T) {
	g := newGate(t, gate.Rules{Allow: list{"Bash"}}, gate.Options{})
	expect(t, g, sim.Allow, bash, "rm -r ../old")
	expect(t, g, sim.Ask, bash, "rm -r ../", "rm -r /old")
}
