package serve

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const (
	responsesMenu = `"tools":[{"type":"function","name":"weather","description":"The weather in a city.","parameters":` + cityForm + `}]`
	askOslo       = `{"role":"user","content":"The weather in Oslo?"}`
	callsItem     = `{"type":"function_call","call_id":"a","name":"weather","arguments":"{\"city\":\"Oslo\"}"}`
	rainsItem     = `{"type":"function_call_output","call_id":"a","output":"rain"}`
)

func respond(t *testing.T, s *Server, more string, items ...string) response {
	t.Helper()
	w := post(s, responsesPath, asResponses(more, items...))
	expect(t, w, 200, `"object":"response"`)
	return decoded[response](t, w.Body.String())
}

func rainFor(r response) string {
	return strings.Replace(rainsItem, `"a"`, `"`+r.Output[len(r.Output)-1].CallID+`"`, 1)
}

func after(r response) string { return fmt.Sprintf(`"previous_response_id":%q`, r.ID) }

func TestResponsesAnswersAndRefusals(t *testing.T) {
	const nested = `"tools":[{"type":"web_search"},{"type":"namespace","name":"sky","tools":[{"type":"custom","name":"forecast","description":"Get the weather."}]}]`
	for name, c := range map[string]struct {
		body   string
		status int
		want   string
	}{
		"a string":              {`{"model":"m","input":"Hello"}`, 200, `"type":"output_text","text":"You said “Hello”`},
		"a call":                {asResponses(responsesMenu, askOslo), 200, `"name":"weather","arguments":"{\"city\":\"Oslo\"}"`},
		"a result":              {asResponses(responsesMenu, askOslo, callsItem, rainsItem), 200, "returned: rain"},
		"words before a result": {asResponses(responsesMenu, askOslo, callsItem, `{"role":"developer","content":"Hi"}`, rainsItem), 200, "returned: rain"},
		"a custom tool":         {asResponses(nested, `{"role":"user","content":"The weather for \"Oslo\""}`), 200, `"namespace":"sky","name":"forecast","input":"Oslo"`},
		"tools as an item":      {asResponses("", `{"type":"additional_tools",`+responsesMenu+`}`, askOslo), 200, `"type":"function_call"`},
		"a forced tool":         {asResponses(responsesMenu+`,"tool_choice":{"type":"function","name":"weather"}`, askOslo), 200, `"output":[{"id":"fc_`},
		"a cut-off reply":       {asResponses(`"max_output_tokens":2`, askOslo), 200, `"incomplete_details":{"reason":"max_output_tokens"}`},
		"a sub-agent's report":  {asResponses(responsesMenu, `{"role":"user","content":"Hello"}`, `{"type":"agent_message","content":[{"type":"input_text","text":"The weather in Lima?"}]}`), 200, "fits “Hello”"},
		"no input":              {`{"model":"m"}`, 400, "Missing required parameter: 'input'"},
		"messages":              {body("", askOslo), 400, "has moved to 'input'"},
		"the other menu":        {asResponses(chatMenu, askOslo), 400, "Here a tool is flat"},
		"an unanswered call":    {asResponses("", askOslo, callsItem), 400, "No tool output found for function call a"},
		"a result with no call": {asResponses("", askOslo, rainsItem), 400, "No tool call found"},
		"bare JSON as a result": {asResponses("", askOslo, callsItem, strings.Replace(rainsItem, `"rain"`, `[{"temp":3}]`, 1)), 400, "into a string first"},
		"a tool message":        {asResponses("", askOslo, `{"role":"tool","content":"rain"}`), 400, "function_call_output"},
		"an image":              {asResponses("", `{"role":"user","content":[{"type":"input_image"}]}`), 400, "'input_image'"},
		"a provider's tool":     {asResponses(nested+`,"tool_choice":{"type":"web_search"}`, askOslo), 400, "names tools of yours"},
		"an unknown response":   {asResponses(`"previous_response_id":"resp_x"`, askOslo), 400, `"code":"previous_response_not_found"`},
		"an unknown item":       {asResponses("", askOslo, `{"type":"item_reference","id":"msg_x_0"}`), 404, "'msg_x_0' not found"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, post(New(Options{}), responsesPath, c.body), c.status, c.want) })
	}
}

func TestOneConversationHasOneBill(t *testing.T) {
	s := New(Options{})
	const system = `{"role":"system","content":"Be brief."}`
	want := decoded[sim.Response](t, post(s, messagesPath, body(messagesMenu+`,"system":"Be brief."`, askOslo, useWeather, itRains)).Body.String()).Usage
	chat := decoded[completion](t, post(s, chatPath, body(chatMenu, system, askOslo, callsChat, `{"role":"tool","tool_call_id":"a","content":"rain"}`)).Body.String()).Usage
	items := respond(t, s, responsesMenu+`,"instructions":"Be brief."`, askOslo, callsItem, rainsItem).Usage
	if *chat != *usageOf(want) || chatUsage(*items) != *chat {
		t.Errorf("Messages bills %+v, Chat Completions %+v and Responses %+v", want, chat, items)
	}
}

func TestAContinuedResponseIsBilledWhole(t *testing.T) {
	s := New(Options{})
	first := respond(t, s, responsesMenu+`,"instructions":"Earlier instructions, which are dropped."`, askOslo)
	resent, named := []string{askOslo}, []string{askOslo}
	for _, it := range first.Output {
		resent, named = append(resent, jsontext.Compact(it)), append(named, `{"type":"item_reference","id":"`+it.ID+`"}`)
	}
	want := respond(t, s, responsesMenu, append(resent, rainFor(first))...)
	for name, got := range map[string]response{
		"by its id":        respond(t, s, responsesMenu+","+after(first), rainFor(first)),
		"by its id, again": respond(t, s, responsesMenu+","+after(first), rainFor(first)),
		"by its items":     respond(t, s, responsesMenu, append(named, rainFor(first))...),
	} {
		if *got.Usage != *want.Usage || got.Output[0].Content.text() != want.Output[0].Content.text() {
			t.Errorf("%s: got %+v for %+v\nwant %+v for %+v", name, got.Usage, got.Output, want.Usage, want.Output)
		}
	}
}

func TestAResponseIsKeptOnlyIfItMayBe(t *testing.T) {
	s := New(Options{})
	unkept, kept := respond(t, s, `"store":false`, askWeather), respond(t, s, "", askOslo)
	expect(t, post(s, responsesPath, asResponses(after(unkept), askOslo)), 400, "not found")
	for _, step := range []struct {
		method string
		status int
		want   string
	}{{http.MethodGet, 200, "You said"}, {http.MethodDelete, 200, `"deleted":true`}, {http.MethodGet, 404, "not found"}} {
		expect(t, handle(s, httptest.NewRequestWithContext(t.Context(), step.method, responsesPath+"/"+kept.ID, nil)), step.status, step.want)
	}
}

func TestTheStoreForgetsWhatIsLongestUnused(t *testing.T) {
	s := New(Options{})
	s.responses.room = 20_000
	forgotten, used := respond(t, s, "", askWeather), respond(t, s, "", askOslo)
	for i := range 30 {
		respond(t, s, after(used), fmt.Sprintf(`{"role":"user","content":"Question %d"}`, i))
	}
	expect(t, post(s, responsesPath, asResponses(after(forgotten), askOslo)), 400, "keeps the latest 32 MB")
	held := 0
	for _, turn := range s.responses.turns.Values() {
		held += turn.size
	}
	if held+s.responses.room != 20_000 || s.responses.room < 0 {
		t.Errorf("it holds %d bytes, and has room for %d more", held, s.responses.room)
	}
}

func TestReasoningComesBackAndIsBilledAgain(t *testing.T) {
	s := New(Options{Brain: thoughtful})
	hidden := respond(t, s, "", askOslo)
	sealed := respond(t, s, `"store":false`, askOslo)
	if it := hidden.Output[0]; it.Type != reasoningItem || len(it.Summary) > 0 || it.Sealed != "" || hidden.Usage.CompletionDetails.Reasoning != 3 {
		t.Errorf("got %+v and %+v", it, hidden.Usage)
	}
	want := 2*hidden.Usage.Prompt + hidden.Usage.Completion + 1
	for name, next := range map[string]response{
		"stored": respond(t, s, after(hidden)+`,"instructions":"New"`, askOslo),
		"sealed": respond(t, s, `"instructions":"New"`, askOslo, jsontext.Compact(sealed.Output[0]), jsontext.Compact(sealed.Output[1]), askOslo),
	} {
		if next.Usage.Prompt != want {
			t.Errorf("%s: billed for %d tokens, want %d", name, next.Usage.Prompt, want)
		}
	}
}

func TestAResponseStreamAddsUpToThePlainReply(t *testing.T) {
	call := sim.Block{Type: sim.ToolUse, Name: "weather", Input: []byte(`{"city":"日本の小さな町"}`)}
	s := New(Options{Brain: fixed{content: append(thoughtful.content[:2:2], call)}})
	const asks = `"reasoning":{"summary":"auto"}`
	var names []string
	var last update
	written := map[string]string{}
	for i, e := range eventsIn(post(s, responsesPath, asResponses(asks+`,"stream":true`, askOslo)).Body.String()) {
		last = decoded[update](t, e.data)
		if last.Type != e.name || last.Number != i {
			t.Errorf("event %d, %s, holds %s", i, e.name, e.data)
		}
		written[last.ItemID] += last.Delta
		if name := strings.TrimPrefix(e.name, "response."); len(names) == 0 || names[len(names)-1] != name {
			names = append(names, name)
		}
	}
	const order = "created in_progress " +
		"output_item.added reasoning_summary_part.added reasoning_summary_text.delta reasoning_summary_text.done reasoning_summary_part.done output_item.done " +
		"output_item.added content_part.added output_text.delta output_text.done content_part.done output_item.done " +
		"output_item.added function_call_arguments.delta function_call_arguments.done output_item.done completed"
	want := respond(t, s, asks, askOslo)
	if got := strings.Join(names, " "); got != order || !reflect.DeepEqual(*last.Response, want) {
		t.Errorf("got %s\nending in %+v\nwant %+v", got, last.Response, want)
	}
	for _, it := range want.Output {
		if whole := it.Summary.text() + it.Content.text() + it.written(); written[it.ID] != whole {
			t.Errorf("the deltas of %s add up to %q, want %q", it.ID, written[it.ID], whole)
		}
	}
}
