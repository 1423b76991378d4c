package sim_test

import (
	"encoding/json"
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

func TestPilesCountEachBlockAndNothingElse(t *testing.T) {
	const body = `{
		"tools": [
			{"name": "read", "description": "<a>", "input_schema": {"type": "object"}, "cache_control": {"type": "ephemeral"}},
			{"name": "draw", "description": "Draws.", "input_schema": {}, "defer_loading": true}
		],
		"system": "Be brief.",
		"messages": [
			{"role": "user", "content": "Fix it."},
			{"role": "assistant", "content": [
				{"type": "thinking", "thinking": "Hm.", "signature": "not counted"},
				{"type": "tool_use", "id": "1", "name": "read", "input": {"z": "a \" b", "a": 1}}
			]},
			{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": [
				{"type": "text", "text": "Found."}, {"type": "tool_reference", "tool_name": "draw"}
			]}]}
		]
	}`
	var request sim.Request
	if err := json.Unmarshal([]byte(body), &request); err != nil {
		t.Fatal(err)
	}
	var want sim.Piles
	for pile, texts := range map[sim.Pile][]string{
		sim.MenuPile:   {`{"name":"read","description":"<a>","input_schema":{"type":"object"}}`, "draw"},
		sim.SystemPile: {"Be brief."},
		sim.TalkPile:   {"Fix it.", "Hm.", "read", `{"z":"a \" b","a":1}`},
		sim.ResultPile: {"Found.", `{"name":"draw","description":"Draws.","input_schema":{}}`},
	} {
		for _, text := range texts {
			want[pile] += tokens.Count(text)
		}
	}
	if got := request.Piles(); got != want {
		t.Errorf("piles = %v, want %v", got, want)
	}
}
