package desk_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// conversation is a task and then one lap for each number, with that many calls.
func conversation(laps ...int) sim.Request {
	r := sim.Request{Messages: []sim.Message{{Role: sim.User, Content: sim.Blocks{sim.Text("Fix it.")}}}}
	for lap, n := range laps {
		var calls, results sim.Blocks
		for i := range n {
			id := fmt.Sprintf("%d.%d", lap, i)
			calls = append(calls, sim.Block{Type: sim.ToolUse, ID: id, Name: "read"})
			results = append(results, sim.Block{Type: sim.ToolResult, ToolUseID: id, Content: sim.Output{Text: strings.Repeat("line ", 50)}})
		}
		r.Messages = append(r.Messages, sim.Message{Role: sim.Assistant, Content: calls}, sim.Message{Role: sim.User, Content: results})
	}
	return r
}

func answering(text string) func(sim.Request) (sim.Response, error) {
	return func(sim.Request) (sim.Response, error) { return sim.Response{Content: sim.Blocks{sim.Text(text)}}, nil }
}

func TestSummariseKeepsTheLatestExchange(t *testing.T) {
	r := conversation(1, 2, 2)
	r.ToolChoice = &sim.ToolChoice{Type: "any"}
	var asked sim.Request
	got, err := desk.Summarise{}.Compact(r, func(r sim.Request) (sim.Response, error) {
		asked = r
		return answering("I read three files.")(r)
	})
	if err != nil {
		t.Fatal(err)
	}

	question := conversation(1, 2)
	question.Messages[4].Content = append(question.Messages[4].Content, sim.Text(sim.SummaryRequest))
	if diff := cmp.Diff(question, asked); diff != "" {
		t.Errorf("the request for a summary:\n%s", diff)
	}
	summary := sim.Message{Role: sim.User, Content: sim.Blocks{sim.Text(sim.SummaryPrefix + "I read three files.")}}
	if diff := cmp.Diff([]sim.Message{summary, r.Messages[5], r.Messages[6]}, got); diff != "" {
		t.Errorf("the new desk:\n%s", diff)
	}
}

func TestSummariseAsksOnlyWhenItCanHelp(t *testing.T) {
	down := errors.New("the provider is down")
	failing := func(sim.Request) (sim.Response, error) { return sim.Response{}, down }
	for _, tt := range []struct {
		laps []int
		want error
	}{{nil, nil}, {[]int{5}, nil}, {[]int{1, 1}, down}} {
		if got, err := (desk.Summarise{}).Compact(conversation(tt.laps...), failing); got != nil || !errors.Is(err, tt.want) {
			t.Errorf("laps %v: %d messages, error %v", tt.laps, len(got), err)
		}
	}
}

func TestAnEmptySummaryReplacesNothing(t *testing.T) {
	if got, err := (desk.Summarise{}).Compact(conversation(1, 1), answering(" ")); got != nil || err != nil {
		t.Errorf("messages = %v, error %v", got, err)
	}
}

func TestClear(t *testing.T) {
	type place struct{ message, block int }
	for _, tt := range []struct {
		name    string
		laps    []int
		cleared []place
	}{
		{"three are kept", []int{1, 1, 1}, nil},
		{"older ones go", []int{1, 2, 2}, []place{{2, 0}, {4, 0}}},
		{"unread ones are all kept", []int{1, 5}, []place{{2, 0}}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			var want []sim.Message
			if tt.cleared != nil {
				want = conversation(tt.laps...).Messages
			}
			for _, p := range tt.cleared {
				want[p.message].Content[p.block].Content.Text = sim.ClearedResult
			}
			got, err := desk.Clear{}.Compact(conversation(tt.laps...), nil)
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Fatalf("error %v\n%s", err, diff)
			}
			if again, err := (desk.Clear{}).Compact(sim.Request{Messages: got}, nil); again != nil || err != nil {
				t.Errorf("a second pass gave %d messages, error %v", len(again), err)
			}
		})
	}
}

func TestClearLeavesResultsShorterThanItsNote(t *testing.T) {
	r := conversation(1, 3)
	r.Messages[2].Content[0].Content.Text = "ok"
	if got, err := (desk.Clear{}).Compact(r, nil); got != nil || err != nil {
		t.Errorf("messages = %v, error %v", got, err)
	}
}

// Earlier events share these messages, so an edit would rewrite the past.
func TestCompactorsLeaveTheRequestAlone(t *testing.T) {
	for _, c := range []sim.Compactor{desk.Summarise{}, desk.Clear{}} {
		r := conversation(3, 3, 3)
		if got, err := c.Compact(r, answering("Read.")); got == nil || err != nil {
			t.Fatalf("%s did nothing: %v", c.Method(), err)
		}
		if diff := cmp.Diff(conversation(3, 3, 3), r); diff != "" {
			t.Errorf("%s:\n%s", c.Method(), diff)
		}
	}
}
