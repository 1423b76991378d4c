package tools_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
	"github.com/nohands/nohands/sim/tools"
	"github.com/nohands/nohands/sim/world"
)

func TestEachToolInTurn(t *testing.T) {
	w := testkit.Must(world.New(map[string]string{"a.txt": "one\ntwo\ntwo\n", "docs/b.txt": "Two words"}))
	read, edit, write, search, run := tools.ReadFile(w), tools.EditFile(w), tools.WriteFile(w), tools.Search(w), tools.RunCommand(w)
	skill := tools.OpenSkill([]desk.Skill{{Name: "expenses", Body: "Keep receipts."}})
	for _, c := range []struct {
		tool        sim.Tool
		input, want string // a failure starts with !
	}{
		{read, `{"path":"a.txt","offset":2,"limit":1}`, "two\n"},
		{read, `{"path":"a.txt","offset":4}`, "!a.txt has only 3 lines"},
		{read, `{"path":"/etc/passwd"}`, "!/etc/passwd is outside the workspace"},
		{search, `{"pattern":"TWO"}`, "a.txt:2:two\na.txt:3:two\ndocs/b.txt:1:Two words"},
		{search, `{"pattern":"one","path":"docs"}`, "No matches."},
		{search, `{"pattern":"x","path":"doc"}`, "!doc: no such file or folder"},
		{search, `{"pattern":"("}`, "!error parsing regexp"},
		{edit, `{"path":"a.txt","old":"two","new":"2"}`, "!the old text is in a.txt 2 times"},
		{edit, `{"path":"a.txt","old":"six","new":"6"}`, "!the old text is not in a.txt"},
		{edit, `{"path":"a.txt","old":"two","new":"2","all":true}`, "Edited a.txt in 2 places."},
		{write, `{"path":"../up.txt","content":"x"}`, "!../up.txt is outside the workspace"},
		{write, `{"path":"new/c.txt","content":"3\n"}`, "Wrote 1 line to new/c.txt."},
		{tools.Remember(w, "NOTES"), `{"note":"Be\nbrief."}`, "Saved to NOTES."},
		{run, `{"command":"cat a.txt new/c.txt NOTES"}`, "one\n2\n2\n3\n- Be brief."},
		{run, `{"command":"false"}`, "!(no output)\n[exit code 1]"},
		{skill, `{"name":"expenses"}`, "Keep receipts."},
		{skill, `{"name":"expense"}`, `!unknown skill "expense"`},
	} {
		result := testkit.Must(c.tool.Run(nil, json.RawMessage(c.input)))
		want, fails := strings.CutPrefix(c.want, "!")
		if result.IsError != fails || !strings.HasPrefix(result.Text, want) || !fails && result.Text != want {
			t.Errorf("%s %s gave %+v", c.tool.Name, c.input, result)
		}
	}
}

func TestTheGateIsShownWhatTheToolActsOn(t *testing.T) {
	read := tools.ReadFile(testkit.Must(world.New(map[string]string{"open": "open\n", "secret": "secret\n"})))
	input := json.RawMessage(`{"path":"open","path":"secret"}`)
	if got := testkit.Must(read.Run(nil, input)).Text; got != read.Target(input)+"\n" {
		t.Errorf("the gate saw %s, and the tool read %q", read.Target(input), got)
	}
}

func TestAModelCannotCiteItself(t *testing.T) {
	saved := tools.Cited(sim.Tool{Run: func(*sim.Agent, json.RawMessage) (sim.Result, error) { return sim.Result{}, nil }})
	caller := &sim.Agent{Messages: []sim.Message{
		{Role: sim.User, Content: sim.Blocks{sim.Text("They are raising\n£1m.")}},
		{Role: sim.Assistant, Content: sim.Blocks{sim.Text("raising £2m")}},
	}}
	for quote, fails := range map[string]bool{`"raising £1m"`: false, `null`: false, `"raising £2m"`: true} {
		if got := testkit.Must(saved.Run(caller, json.RawMessage(`{"deals":[{"amount":{"quote":`+quote+`}}]}`))); got.IsError != fails {
			t.Errorf("%s gave %+v", quote, got)
		}
	}
}
