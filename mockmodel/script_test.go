package mockmodel_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const checklistScript = `
try: Read the list.
rules:
  - when: {task: list}
    rules:
      - name: next-item
        why: An item is not read yet.
        when:
          - seen: {of: read, input: {path: list}, matches: '^- (?P<item>.+)$'}
          - not: {seen: {of: read, input: {path: '{{item}}'}}}
        call: {tool: read, input: {path: '{{item}}'}}
      - name: finish
        why: All are read.
        when:
          - seen: {of: read, input: {path: list}}
          - collect: {as: totals, value: int(n), when: {seen: {matches: 'total (?P<n>\d+)'}}}
        say: The sum is {{sum(totals)}}.
      - name: start
        why: Nothing is read.
        call: {tool: read, input: {path: list}}
`

// having is a task, and then each path read with its result.
func having(pathsAndResults ...string) sim.Request {
	r := requestOf(from(sim.User, sim.Text("Go through the list.")))
	for i := 0; i < len(pathsAndResults); i += 2 {
		result := resultOf(pathsAndResults[i], pathsAndResults[i+1])
		result.IsError = strings.HasPrefix(result.Content.Text, sim.DeniedPrefix)
		r.Messages = append(r.Messages, from(sim.Assistant, noteFor(result.ToolUseID, "read", `{"path":`+jsontext.Compact(pathsAndResults[i])+`}`)), from(sim.User, result))
	}
	return r
}

func TestTheReplyFollowsFromTheRequest(t *testing.T) {
	const list = "- a(1).txt\n- b.txt"
	edited := func(r sim.Request, change func(*sim.Request)) sim.Request {
		change(&r)
		return r
	}
	adding := func(words string) func(*sim.Request) {
		return func(r *sim.Request) {
			last := &r.Messages[len(r.Messages)-1]
			last.Content = append(last.Content, sim.Text(words))
		}
	}
	deferred := func(r *sim.Request) {
		r.Tools = append(r.Tools, menuEntry(sim.ToolSearch))
		r.Tools[0].DeferLoading = true
	}
	script := testkit.Must(mockmodel.ParseScript("s.yaml", checklistScript))
	for name, c := range map[string]struct {
		request    sim.Request
		rule, says string
	}{
		"at the start":     {having(), "start", `"path":"list"`},
		"the first item":   {having("list", list), "next-item", `"path":"a(1).txt"`},
		"the next one":     {having("list", list, "a(1).txt", "total 2"), "next-item", `"path":"b.txt"`},
		"all done":         {having("list", list, "a(1).txt", "total 2", "b.txt", "total 5"), "finish", "The sum is 7."},
		"a cleared result": {having("list", list, "a(1).txt", sim.ClearedResult, "b.txt", "total 5"), "next-item", `"path":"a(1).txt"`},
		"a denial":         {having("list", sim.DeniedPrefix+"no."), "denied", "could not finish"},
		"an interruption":  {edited(having("list", list), adding("Mind the gap.")), "next-item", "no rule for “Mind the gap.”"},
		"no such tool":     {edited(having(), func(r *sim.Request) { r.Tools = nil }), "missing-tool", "not on my menu"},
		"a deferred tool":  {edited(having(), deferred), "load-tool", `"query":"read"`},
		"told to stop":     {edited(having("list", list), adding("Stop!")), "told-to-stop", "not finished"},
		"another task":     {requestOf(from(sim.User, sim.Text("Write a poem."))), "no-rule", "1. Read the list."},
	} {
		content, why, err := script.Write(c.request)
		if got := jsontext.Compact(content); err != nil || why.Rule != c.rule || !strings.Contains(got, c.says) {
			t.Errorf("%s: rule %s wrote %s (%v); want %s to write %s", name, why.Rule, got, err, c.rule, c.says)
		}
	}
}

func TestEvidenceIsTextOfTheRequest(t *testing.T) {
	_, why, _ := testkit.Must(mockmodel.ParseScript("s.yaml", checklistScript)).Write(having("list", "- a.txt"))
	testkit.WantText(t, jsontext.Compact(why.Evidence), `{"where":"the task","quote":"Go through the list."}`, `{"where":"the result of read","quote":"- a.txt"}`, "no result of read “a.txt”")
}

func TestASummaryKeepsTheTaskAndLosesDetail(t *testing.T) {
	script, r := testkit.Must(mockmodel.ParseScript("s.yaml", checklistScript)), having("list", "- a.txt", "a.txt", "total 4711")
	last := &r.Messages[len(r.Messages)-1]
	last.Content = append(last.Content, sim.Text(sim.SummaryRequest))
	content, _, _ := script.Write(r)
	testkit.WantText(t, content.Text(), "Go through the list.", "read “a.txt”")
	if strings.Contains(content.Text(), "4711") {
		t.Error("the summary kept what a result said")
	}
	if _, why, _ := script.Write(requestOf(from(sim.User, sim.Text(sim.SummaryPrefix+content.Text())))); why.Rule != "start" {
		t.Errorf("after the summary, rule %s fired; want it to read the list again", why.Rule)
	}
}

func TestABrokenScriptNamesFileLineAndFix(t *testing.T) {
	const head = "rules:\n  - name: a\n    why: b\n"
	for source, want := range map[string][]string{
		head + "    when: {tusk: x}\n    say: c":           {"s.yaml:4:", "did you mean task?"},
		head + "    when: {task: '(x'}\n    say: c":        {"s.yaml:4:", "missing closing )", `put \ before`},
		head + "    call: {tool: read, each: range(1001)}": {"s.yaml:2:", "limit of 1000 calls"},
		head + "    sai: c":                                {"s.yaml:4:", "did you mean say?"},
		head:                                               {"s.yaml:2:", "give it a say or a call"},
		head + "    say: c\n" + head[7:] + "    say: d":    {"s.yaml:5:", "rename one"},
		head + "    say: Hello {{nobody}}":                 {"s.yaml:4:", `unknown name "nobody"`},
		head + "    call: {tool: read, input: path}":       {"s.yaml:2:", "must have keys"},
		head + "    when: [{for: {each: a, in: range(9999)}}, {for: {each: b, in: range(9999)}}, {not: {let: {}}}]\n    say: c": {"s.yaml:2:", "narrower"},
	} {
		script, err := mockmodel.ParseScript("s.yaml", source)
		if err == nil {
			_, _, err = script.Write(having())
		}
		testkit.WantError(t, err, want...)
	}
}

func FuzzScript(f *testing.F) {
	f.Add(checklistScript)
	f.Add("rules: [{name: a, why: b, when: [{best_tool: {for: read, as: t}}, {any: [{last: {times: 2}}, {desk: .}]}], call: {tool: '{{t}}', each: '[1]'}}]")
	f.Fuzz(func(t *testing.T, source string) {
		script, err := mockmodel.ParseScript("s.yaml", source)
		if err != nil {
			return
		}
		content, why, err := script.Write(having("list", "- a"))
		if err != nil {
			testkit.WantText(t, err.Error(), "s.yaml:")
			return
		}
		if again, _, _ := script.Write(having("list", "- a")); len(content) == 0 || why.Because == "" || !reflect.DeepEqual(again, content) {
			t.Errorf("it wrote %+v, because %q, and then %+v", content, why.Because, again)
		}
		for _, call := range content.Of(sim.ToolUse) {
			if jsontext.Fields(call.Input) == nil || call.Name != "read" {
				t.Errorf("it asked for %s %s, with only read on the menu", call.Name, call.Input)
			}
		}
	})
}
