package world_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/nohands/nohands/sim/world"
)

func TestTestsFailThenPass(t *testing.T) {
	w := newWorkspace(t, map[string]string{
		"src/add.star": "def add(a, b):\n  return a - b\n",
		"tests/add_test.star": `load("src/add.star", "add")
def test_zero():
  assert.eq(add(1, 0), 1)
def test_two():
  print("adding")
  assert.eq(add(1, 1), 2)
`,
	})
	play(t, w, step{"star test", `ok    tests/add_test.star::test_zero
FAIL  tests/add_test.star::test_two
      tests/add_test.star:6: got 0, want 2
      adding
1 passed, 1 failed
`, 1})
	must(t, w.Write("src/add.star", "def add(a, b):\n  return a +\n"))
	play(t, w, step{"star test tests", "FAIL  tests/add_test.star\n      src/add.star:2: got newline, want primary expression\n0 passed, 1 failed\n", 1})
	must(t, w.Write("src/add.star", "def add(a, b):\n  return a + b\n"))
	play(t, w, step{"star test | tail -1", "2 passed, 0 failed\n", 0})
}

func TestAssert(t *testing.T) {
	for body, want := range map[string]string{
		`assert.ne(1, 1)`:                      "got 1, want anything but 1",
		`assert.true([], "empty")`:             "empty: got [], want True",
		`assert.false("a")`:                    `got "a", want False`,
		`assert.contains([1], 2)`:              "[1] does not contain 2",
		`assert.fails(lambda: 1)`:              "got no failure, want one",
		`assert.fails(lambda: fail("a"), "b")`: `got the failure "a", want one that matches "b"`,
		`while True: len([])`:                  "the program is over the limit of 1,000,000 steps",
	} {
		w := newWorkspace(t, map[string]string{"x_test.star": "def test_a():\n  " + body + `
def test_b():
  assert.ne(1, 2); assert.true(1); assert.false(0); assert.contains("ab", "a"); assert.fails(lambda: 1 // 0, "zero")
`})
		play(t, w, step{"star test", "FAIL  x_test.star::test_a\n      x_test.star:2: " + want + "\nok    x_test.star::test_b\n1 passed, 1 failed\n", 1})
	}
}

func TestStarRun(t *testing.T) {
	for _, test := range []struct {
		source, want string
		exit         int
	}{
		{"n = 0\nwhile n < 2:\n  n += 1\nprint(n, args, set([1]))", `2 ["arg"] set([1])`, 0},
		{"a = [1]; b = a; a += (2,); print(b, a + [3], 2 * 'x', 1.5 * 2, 'a' + 'b' + 'c')", "[1, 2] [1, 2, 3] xx 3.0 abc", 0},
		{"1 + 'a'", "x.star:1: unknown binary op: int + string", 1},
		{`print(json.encode(json.decode('{"z":[1,2.5,null,true],"a":"<"}')))`, `{"z":[1,2.5,null,true],"a":"<"}`, 0},
		{`print(json.indent(json.encode(struct(z=1, a=2)), indent=" "))`, "{\n \"z\": 1,\n \"a\": 2\n}", 0},
		{"a = []; s = struct(a=a); a.append(s); print(s, struct(x=1) == struct(x=1))", "struct(a = [struct(...)]) True", 0},
		{"a = []; a.append(a); json.encode(a)", "x.star:1: cannot encode JSON: the nesting is over the limit of 100 levels", 1},
		{`write_file("d/e/f", "t"); print(read_file("d/e/f"), list_files("d")); remove_file("d/e/f"); print(exists("d/e/f"))`, "t [\"d/e/f\"]\nFalse", 0},
		{`print(re_search("(a)(b)", "ab"), re_search("x", ""), re_findall("a.", "abac"), re_findall("a(.)", "abac"))`, `["ab", "a", "b"] None ["ab", "ac"] ["b", "c"]`, 0},
		{"def f():\n  fail('no', 1)\nprint('hi')\nf()", "hi\nTraceback (most recent call last):\n  x.star:4: in <toplevel>\nx.star:2: no 1", 1},
		{"print(nope)", "x.star:1: undefined: nope", 1},
		{`load("x.star", "a")`, "Traceback (most recent call last):\n  x.star:1: in <toplevel>\nx.star:1: cannot load x.star: cycle in load statements", 1},
		{`load("none.star", "a")`, "x.star:1: cannot load none.star: no such file", 1},
		{"while True: pass", "x.star:1: the program is over the limit of 1,000,000 steps", 1},
		{"range(1000000)\nrange(1000001)", "x.star:2: the range is over the limit of 1,000,000 items", 1},
		{"'x' * (1 << 24)\n'x' * ((1 << 24) + 1)", "x.star:2: one value is over the memory limit of 16 MB", 1},
		{"s = [1]\nwhile True: s += s", "x.star:2: one value is over the memory limit of 16 MB", 1},
		{"n = 3\nwhile True: n *= n", "x.star:2: one value is over the memory limit of 16 MB", 1},
		{"print('x' * (1 << 20))", "x.star:1: the output is over the limit of 1 MB", 1},
		{strings.Repeat(" ", megabyte+1), "x.star: the script is over the limit of 1 MB", 1},
	} {
		play(t, newWorkspace(t, map[string]string{"x.star": test.source}), step{"star run x.star arg", test.want + "\n", test.exit})
	}
}

const tools = `calls = []
def echo(**kwargs): return kwargs
def count():
  calls.append(1)
  return str(len(calls))
def refuse(id): fail("No record %d." % id)
def crash(): return {}["k"]
def post(body): send("https://x.example", body)
def code(source): return run_code(source, refuse=refuse, n=2)
def loop(): loop()
`

func TestProgram(t *testing.T) {
	program, err := world.Compile("tools.star", tools)
	must(t, err)
	if !program.Has("echo") || program.Has("calls") {
		t.Error("Has should report functions only")
	}
	var group sync.WaitGroup
	for _, test := range []struct{ fn, args, want string }{
		{"echo", `{"z": {"b": 1, "a": "<&>"}, "a": 12345678901234567890}`, `{"z":{"b":1,"a":"<&>"},"a":12345678901234567890}`},
		{"count", ``, "1"},
		{"count", `{}`, "1"},
		{"refuse", `{"id": 7}`, "error: No record 7."},
		{"crash", `{}`, `error: tools.star:7: key "k" not in dict`},
		{"loop", `{}`, "error: tools.star:10: function loop called recursively"},
		{"none", `{}`, "error: tools.star has no function none"},
		{"echo", `[]`, "error: the arguments of echo: got list, want a JSON object"},
		{"post", `{"body": {"a": 1}}`, "null"},
		{"code", `{"source": "print(n)"}`, `{"output":"2\n","error":""}`},
		{"code", `{"source": "print(1)\nrefuse(3)"}`, `{"output":"1\n","error":"line 2: No record 3."}`},
		{"code", `{"source": "send(1, 2)"}`, `{"output":"","error":"line 1: undefined: send"}`},
		{"code", `{"source": "while True: pass"}`, `{"output":"","error":"line 1: the program is over the limit of 1,000,000 steps"}`},
	} {
		w := sample(t)
		group.Go(func() { // a Program is shared between goroutines
			got, err := program.Call(w, test.fn, json.RawMessage(test.args))
			if err != nil {
				got = "error: " + err.Error()
			}
			if got != test.want {
				t.Errorf("%s(%s)\ngot  %s\nwant %s", test.fn, test.args, got, test.want)
			}
		})
	}
	group.Wait()
}

func TestCompileErrorsNameTheLine(t *testing.T) {
	_, err := world.Compile("t.star", "x = 1\ndef f(:\n")
	wantError(t, err, "t.star:2: ")
	_, err = world.Compile("t.star", "def f():\n  return nope\n")
	wantError(t, err, "t.star:2: undefined: nope")
}

// The guards change no result, and what is built and let go is not held against a program.
func TestGuardedOperationsStillWork(t *testing.T) {
	for program, want := range map[string]string{
		"x = {'a': 17}\nx['a'] %= 5\nn = 3\nn <<= 2\nprint(x, n, 7 % 4, '%d%%' % 5, '%(a)s' % x)":                       `{"a": 2} 12 3 5% 2`,
		"x, q = [7, 8, 9], [0, 1, 2]\nx[q.pop()] %= 5\n(x[q.pop()]) <<= 1\nprint(x, q)":                                 "[7, 16, 4] [0]",
		"r = [[7], [9]]\ndef f(n):\n  while n:\n    n -= 1\n    if n: pass\n    else: r.pop(0)[0] %= 5\nf(2)\nprint(r)": "[[9]]",
		"x, at = [7, 9], [0]\ndef f():\n  at[0] = 1\n  return 5\nfor _ in [1]: x[at[0]] %= f()\nprint(x)":               "[2, 9]",
		"a = [1]\na.append(a)\nprint(a, {(1, 2): 3}[1, 2], getattr('a-b', 'split')('-'))":                               `[1, [...]] 3 ["a", "b"]`,
		"print(struct(join=1).join, sorted(['b', 'a'], key=str), '{0}{0}'.format(1))":                                   `1 ["a", "b"] 11`,
		"s = ''\nfor i in range(7000): s += 'twenty letters long.'\nprint(len(s))":                                      "140000",
		"s = 'x' * 4000000\nfor i in range(100): t = s.upper()\nprint(len(t))":                                          "4000000",
	} {
		w, err := world.New(map[string]string{"x.star": program})
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := w.Run("star run x.star"); got != want+"\n" {
			t.Errorf("%s\ngave %s", program, got)
		}
	}
}
