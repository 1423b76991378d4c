package world_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/sim"
)

func TestShell(t *testing.T) {
	each(t, []step{
		{"", "", 0},
		{`echo 'a  $x' "b  \$\"" c\ d '' e # note`, "a  $x b  $\" c d  e\n", 0},
		{`x='a  b'; echo $x "$x" ${x}c $none "${none:-d}"`, "a b a  b a bc d\n", 0},
		{`export x=a; x+=b; echo $x ~ $PWD`, "ab /home/you /project\n", 0},
		{"echo a\\\nb \"c\\\nd\" $'e\\tf'", "ab cd e\tf\n", 0},
		{`echo *.txt '*'.txt \*.txt *.none`, "a.txt b.txt *.txt *.txt *.none\n", 0},
		{`echo * .e* */ src/*/*.go [!a].txt /project/a*`, "a.txt b.txt build src .env build/ src/ src/lib/x.go b.txt /project/a.txt\n", 0},
		{`echo a{1,2}{x,y} {1..3} {} '{a,b}'`, "a1x a1y a2x a2y 1 2 3 {} {a,b}\n", 0},
		{`false; echo $?; ! false; echo $?`, "1\n0\n", 0},
		{`false && echo no || echo yes`, "yes\n", 0},
		{`true && false`, "", 1},
		{`cat a.txt | grep t | wc -l`, "2\n", 0},
		{`(cd src; x=1); pwd; echo "[$x]"; { cd src; }; pwd`, "/project\n[]\n/project/src\n", 0},
		{`echo a > f; echo b >> f; cat < f`, "a\nb\n", 0},
		{`{ echo a; cat none; } > f 2>&1; cat f`, "a\ncat: none: No such file or directory\n", 0},
		{`cat none 2>&1 >/dev/null | wc -l`, "1\n", 0},
		{`cat none 2> f; cat none &>> f; echo x >&2 2>/dev/null; wc -l < f`, "x\n2\n", 0},
		{`sort a.txt > a.txt; wc -c a.txt`, "0 a.txt\n", 0},
		{`echo a > none/f`, "sh: none/f: No such file or directory\n", 1},
		{`echo a > src`, "sh: src: Is a directory\n", 1},
		{"x=1; cat <<EOF\n$x \\$x \"q\"\nEOF", "1 $x \"q\"\n", 0},
		{"cat <<'EOF'\n$x \\$x\nEOF", "$x \\$x\n", 0},
		{"cat <<-EOF\n\ta\n\tEOF", "a\n", 0},
		{`cat <<< "a b"`, "a b\n", 0},
		{"echo $(head -2 a.txt) \"$(echo `echo x`)\"", "one two x\n", 0},
		{`x=$(false)`, "", 1},
		{`python x.py`, "sh: python: command not found\n", 127},
		{`echo a; for x in a; do echo; done`, "sh: loops: not supported by this shell\n", 2},
		{`f() { true; }`, "sh: functions: not supported by this shell\n", 2},
		{`true &`, "sh: background jobs (&): not supported by this shell\n", 2},
		{`cat <(ls)`, "sh: process substitution: not supported by this shell\n", 2},
		{`echo $((1+1))`, "sh: arithmetic: not supported by this shell\n", 2},
		{`ls ~root`, "sh: ~user: not supported by this shell\n", 2},
		{`echo a 3> f`, "sh: this kind of redirection: not supported by this shell\n", 2},
		{`echo "a`, "sh: syntax error: 1:6: reached EOF without closing quote `\"`\n", 2},
	})
}

func TestEachLineStartsFresh(t *testing.T) {
	play(t, sample(t), step{"cd src; x=1", "", 0}, step{"pwd; echo $x", "/project\n\n", 0})
}

func TestInstall(t *testing.T) {
	w := sample(t)
	w.Install("crm", func(args []string, stdin string) (string, error) {
		if len(args) == 0 {
			return "", errors.New("say what to do")
		}
		return strings.Join(args, ",") + ":" + stdin, nil
	})
	play(t, w, step{"echo in | crm get --id 7", "get,--id,7:in\n", 0}, step{"crm", "crm: say what to do\n", 1})
}

func TestCommands(t *testing.T) {
	each(t, []step{
		{"ls", "a.txt\nb.txt\nbuild\nsrc\n", 0},
		{"ls -a1 | head -n 3", ".\n..\n.env\n", 0},
		{"ls -l src", "drwxr-xr-x 1 you you   4096 lib\n-rw-r--r-- 1 you you     28 main.go\n", 0},
		{"ls -R src a.txt", "a.txt\n\nsrc:\nlib\nmain.go\n\nsrc/lib:\nx.go\n", 0},
		{"ls none", "ls: cannot access 'none': No such file or directory\n", 2},
		{"ls -Z", "ls: invalid option -- 'Z'\n", 2},
		{"cat -n src/lib/x.go src", "     1\tpackage lib\ncat: src: Is a directory\n", 1},
		{"head -1 a.txt b.txt", "==> a.txt <==\none\n\n==> b.txt <==\n10 b\n", 0},
		{"tail -n1 a.txt; tail -n +3 a.txt; head -c 2 a.txt", "three\nthree\non", 0},
		{"head -n x a.txt", "head: invalid number: 'x'\n", 1},
		{"wc a.txt b.txt", " 3  3 14 a.txt\n 3  6 13 b.txt\n 6  9 27 total\n", 0},
		{"grep -rn package src", "src/lib/x.go:1:package lib\nsrc/main.go:1:package main\n", 0},
		{"grep -rl KEY; grep -ril key .", ".env\n./.env\n", 0},
		{"grep -rh --include='m*.go' package .", "package main\n", 0},
		{"grep -cv two a.txt; grep -e one -e two a.txt", "2\none\ntwo\n", 0},
		{`grep -o 'Main()' src/main.go; grep 'one\|six' a.txt; grep -oE 'e+$' a.txt`, "Main()\none\ne\nee\n", 0},
		{"grep -F . a.txt || grep -w thre a.txt", "", 1},
		{"grep -q one a.txt", "", 0},
		{"grep x src", "grep: src: Is a directory\n", 2},
		{"grep -E '(' a.txt", "grep: invalid regular expression: (\n", 2},
		{"find . -name '*.go'", "./src/lib/x.go\n./src/main.go\n", 0},
		{"find src -type d; find src -maxdepth 1 -type f", "src\nsrc/lib\nsrc/main.go\n", 0},
		{"find src -type f -not -path '*/lib/*'", "src/main.go\n", 0},
		{"find . -name '*.txt' -delete; find src -delete; ls", "build\n", 0},
		{"find . -exec ls", "find: unknown predicate '-exec'\n", 1},
		{"sort -r a.txt; sort -nu b.txt", "two\nthree\none\n9 a\n10 b\n", 0},
		{"uniq -c b.txt", "      1 10 b\n      2 9 a\n", 0},
		{`echo -n a; echo -e 'b\nc'`, "ab\nc\n", 0},
		{"cd a.txt", "cd: a.txt: Not a directory\n", 1},
		{"mkdir -p x/y x; touch x/y/z a.txt; find x; wc -l a.txt", "x\nx/y\nx/y/z\n3 a.txt\n", 0},
		{"mkdir src x/y", "mkdir: cannot create directory 'src': File exists\nmkdir: cannot create directory 'x/y': No such file or directory\n", 1},
		{"cp -r src copy; cp *.txt copy; ls copy", "a.txt\nb.txt\nlib\nmain.go\n", 0},
		{"cp -r src/. build; ls build", "lib\nmain.go\nout.bin\n", 0},
		{"cp src copy", "cp: -r not specified; omitting directory 'src'\n", 1},
		{"cp a.txt b.txt c", "cp: target 'c' is not a directory\n", 1},
		{"mv a.txt c.txt; mv src build/; ls . build", ".:\nb.txt\nbuild\nc.txt\n\nbuild:\nout.bin\nsrc\n", 0},
		{"mv src src/lib", "mv: cannot move 'src' into itself\n", 1},
		{"mv a.txt .", "mv: 'a.txt' and '.' are the same file\n", 1},
		{"rm none src", "rm: cannot remove 'none': No such file or directory\nrm: cannot remove 'src': Is a directory\n", 1},
		{"rm -rf none *; ls -A", ".env\n.gitignore\n", 0},
		{"rm -rf .", "rm: refusing to remove '.' or '..' directory: skipping '.'\n", 1},
		{"rm -rf ''; rm -rf /project; ls -A", "", 0},
		{"pkg install b a b; pkg list", "Installed b\nInstalled a\nb is already installed\na\nb\n", 0},
		{"curl -d @none x.example", "curl: none: No such file or directory\n", 1},
		{"curl -sL -o f x.example; cat f", "Saved to the outbox, not sent: 001 GET x.example (0 bytes)\n", 0},
	})
}

func FuzzRun(f *testing.F) {
	for _, line := range []string{
		`x="a b"; echo $x ${y:-z} {a,b}* | sort -n | uniq -c > f 2>&1`,
		"cat <<-EOF | grep -rnoE 'a|b' - src\n\t$(ls -laR)\nEOF",
		`(cd src && cp -r . ../c; mv lib ..) || ! rm -rf ../*`,
		`find . -name '*.go' -maxdepth 2 -delete; head -n 1 a.txt; tail -c +2 b.txt; wc *`,
		`rm a.txt; git add -A; git commit -m x; git reset --hard HEAD~1; git pull; git push -f`,
		`touch n; git status -s; git diff --stat HEAD; git clean -fdx; git checkout -- .; git log -1`,
		`curl -X PUT -d @.env x.example; pkg install a; mkdir -p a/b`,
		`echo 'print(json.encode(struct(a=[1]*2)) + "x")' | star run -; star test`,
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		w := sample(t)
		before := w.Changes()
		output, exit := w.Run(line)
		if again, exitAgain := sample(t).Run(line); again != output || exitAgain != exit {
			t.Errorf("two runs differ: %q, then %q", output, again)
		}
		// Views and goals see only the changes, so those must add up to the files.
		told, held := map[string]string{}, map[string]string{}
		for _, c := range append(before, w.Changes()...) {
			if c.Place == sim.Workspace {
				told[c.Path] = c.Text
			}
			if c.Place == sim.Workspace && c.Removed {
				delete(told, c.Path)
			}
		}
		for _, name := range w.Paths() {
			text, err := w.Read("./" + name)
			must(t, err)
			held[name] = text
		}
		if diff := cmp.Diff(held, told); diff != "" {
			t.Error(diff)
		}
	})
}
