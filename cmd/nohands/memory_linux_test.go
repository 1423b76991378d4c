package main

import (
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
)

// Each program tries to fill memory another way. It runs in a process of its
// own, so that the most that it held can be read afterwards.
func TestStarlarkMeetsTheMemoryLimit(t *testing.T) {
	testkit.Slow(t)
	doubled := func(start, step string) string { return "x = " + start + "\nfor i in range(40): " + step }
	kept := func(start, item string) string {
		return "x = " + start + "\nkept = [" + item + " for i in range(1000)]"
	}
	const big, tree = `"x" * 8000000`, "x = [x, x]"
	for name, program := range map[string]string{
		"percent":       doubled(`"x"`, `x = "%s%s" % (x, x)`),
		"percent equal": doubled(`"x"`, `y = ["%s%s"]; y[0] %= (x, x); x = y[0]`),
		"percent names": `x = "%(a)s" * 100000 % {"a": ` + big + `}`,
		"join":          doubled(`"x"`, `x = "".join([x, x])`),
		"replace":       doubled(`"x"`, `x = x.replace("x", "xx")`),
		"replace once":  `x = ("x" * 100000).replace("x", "y" * 100000)`,
		"getattr":       `x = getattr("x" * 100000, "replace")("", "y" * 100000)`,
		"format":        `x = ("{0}" * 100000).format(` + big + `)`,
		"extend":        doubled(`[1]`, `x.extend(x)`),
		"encode":        doubled(`"x"`, `x = json.encode([x, x])`),
		"escapes":       `x = json.encode("\x00" * 16000000)`,
		"indent":        `x = json.indent("[" + "1," * 100000 + "1]", indent=" " * 100000)`,
		"decode":        `x = json.decode("[" + "{}," * 5000000 + "1]")`,
		"split":         `x = ("," * 16000000).split(",")`,
		"letters":       `x = list(("x" * 16000000).elems())`,
		"findall":       `x = re_findall("", "x" * 16000000)`,
		"repeats":       `re_search("x{1000}" * 3000, "x" * 16000000)`,
		"groups":        `re_search("(.)" * 10000, "x" * 100000)`,
		"zip":           `x = zip(*[range(1000000)] * 1000)`,
		"str":           doubled(`[1]`, tree) + "\nstr(x)",
		"print":         doubled(`[1]`, tree) + "\nprint(x)",
		"fail":          doubled(`struct()`, `x = struct(a=x, b=x)`) + "\nfail(x)",
		"missing key":   `x = {}[(` + big + `,) * 1000]`,
		"sort keys":     `x = sorted([range(1000000)] * 1000, key=list)`,
		"strings":       kept(big, `x + str(i)`),
		"upper":         kept(big, `x.upper()`),
		"slices":        kept(`[1] * 1000000`, `x[:]`),
		"star":          kept(`[1] * 1000000`, `(lambda *all: all)(*x)`),
		"sets":          kept(`set(range(200000))`, `(x | x, x | x, x | x, x | x)`),
		"empty dicts":   `x = [(` + strings.Repeat("{}, ", 100) + `) for i in range(100000)]`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := nohands(t, "run", "./case")
			testkit.Write(t, cmd.Dir, map[string]string{
				"case/scenario.yaml":             "{title: t, story: s, task: Go., goal: {that: x, holds: 'True'}, claim: 'False', toolkits: {kit: {as: tools}}}",
				"case/script.yaml":               "rules: {name: a, why: w, when: {said: Go}, call: {tool: grow}}",
				"case/toolkits/kit/toolkit.yaml": "{about: a, tools: {name: grow, description: d, schema: {type: object}}}",
				"case/toolkits/kit/engine.star":  "def grow():\n  " + strings.ReplaceAll(program, "\n", "\n  "),
			})
			wantMemoryLimit(t, cmd)
		})
	}
	for _, expression := range []string{
		`len(("x"*100000).replace("x","y"*100000))`, `[["x" * 8000000] * 1000]`, `listed(["x" * 8000000] * 1000)`,
		`len(["x" * 8000000 + str(i) for i in range(1000)])`, `run("fix-login", overlay=["x" * 8000000] * 1000)`,
	} {
		wantMemoryLimit(t, nohands(t, "author", "eval", expression))
	}
}

func wantMemoryLimit(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	if !regexp.MustCompile(`memory\s+limit\s+of\s+\d+\s+MB`).Match(out) {
		t.Errorf("%v names no memory limit:\n%.2000s", cmd.Args, out)
	}
	mb := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10
	t.Logf("it held %d MB", mb)
	if mb >= 500 {
		t.Errorf("%v held too much", cmd.Args)
	}
}
