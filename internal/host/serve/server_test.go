package serve

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
)

func TestAnswersAndRefusals(t *testing.T) {
	const (
		image     = `{"role":"user","content":[{"type":"image","source":{}}]}`
		instructs = `{"role":"system","content":"Be brief."}`
	)
	useTwice := strings.Replace(useWeather, "]", `,{"type":"tool_use","id":"b","name":"weather","input":{"city":"São Paulo"}}]`, 1)
	twoTools := strings.TrimSuffix(chatMenu, "]") + `,{"type":"function","function":{"name":"clock"}}]`
	for _, c := range []struct {
		name, path, body string
		status           int
		want             string
	}{
		{"a call", messagesPath, body(messagesMenu, askWeather), 200, `"stop_reason":"tool_use","stop_sequence":null`},
		{"unused fields", messagesPath, body(`"metadata":{"user_id":"u"},"temperature":1,"system":""`, askWeather), 200, `"end_turn"`},
		{"a byte-order mark", messagesPath, "\uFEFF" + body("", askWeather), 200, `"end_turn"`},
		{"max_tokens", messagesPath, body(`"max_tokens":2`, askWeather), 200, `"text":"You said"}],"stop_reason":"max_tokens"`},
		{"no room for the call", messagesPath, body(messagesMenu+`,"max_tokens":1,"tool_choice":{"type":"any"}`, askWeather), 200, `"content":[]`},
		{"the first stop sequence", messagesPath, body(`"stop_sequences":["Oslo"," said","know"]`, askWeather), 200, `"text":"You"}],"stop_reason":"stop_sequence","stop_sequence":" said"`},
		{"not JSON", messagesPath, `{"model":`, 400, `{"type":"error","error":{"type":"invalid_request_error","message":"The request body could not be read`},
		{"too deep", messagesPath, strings.Repeat("[", 200), 400, "limit of 100"},
		{"no model", messagesPath, `{}`, 400, "model: Field required"},
		{"an unanswered call", messagesPath, body("", askWeather, useWeather, askWeather), 400, "messages.1: `tool_use` ids were found without"},
		{"an image", messagesPath, body("", image), 400, "This mock reads text"},
		{"the other menu", messagesPath, body(chatMenu, askWeather), 400, "That is OpenAI's shape"},
		{"a provider's tool", messagesPath, body(`"tools":[{"type":"web_search","name":"s"}]`, askWeather), 400, "provider's own tools"},
		{"a bare schema", messagesPath, body(`"tools":[{"name":"s","input_schema":{"city":"string"}}]`, askWeather), 400, "Input should be 'object'"},
		{"forced thinking", messagesPath, body(messagesMenu+`,"thinking":{"type":"enabled"},"tool_choice":{"type":"any"}`, askWeather), 400, "Thinking may not"},
		{"no /v1", "/messages", body("", askWeather), 200, `"end_turn"`},
		{"no max_tokens", messagesPath, `{"model":"m","messages":[` + askWeather + `]}`, 400, "max_tokens: Field required"},
		{"warming the cache", messagesPath, body(`"max_tokens":0`, askWeather), 200, `"content":[],"stop_reason":"max_tokens"`},
		{"later instructions", messagesPath, body(messagesMenu, askWeather, instructs), 200, `"stop_reason":"tool_use"`},
		{"instructions after a result", messagesPath, body(messagesMenu, askOslo, useWeather, itRains, instructs), 200, `returned: rain`},
		{"instructions before a result", messagesPath, body("", askWeather, useWeather, instructs, itRains), 400, "messages.1: `tool_use` ids"},
		{"instructions first", messagesPath, body("", instructs, askWeather), 400, `top-level \"system\"`},
		{"redacted thinking", messagesPath, body("", askWeather, strings.Replace(useWeather, "[", `[{"type":"redacted_thinking","data":"x"},`, 1), itRains), 200, "returned: rain"},
		{"results in two messages", messagesPath, body(messagesMenu, askWeather, useTwice, itRains, strings.NewReplacer(`"a"`, `"b"`, "rain", "sun").Replace(itRains)), 200, `rain\nweather “São Paulo” returned: sun`},
		{"one result of two", messagesPath, body("", askWeather, useTwice, itRains), 400, "immediately after: b."},
		{"a result that is bare JSON", messagesPath, body("", askWeather, useWeather, strings.Replace(itRains, `"rain"`, `[{"temp":3}]`, 1)), 400, "turn other JSON into a string"},
		{"a small budget", messagesPath, body(`"thinking":{"type":"enabled","budget_tokens":10}`, askWeather), 400, "greater than or equal to 1024"},
		{"a budget over the limit", messagesPath, body(`"thinking":{"type":"enabled","budget_tokens":2000}`, askWeather), 400, "must be greater than `thinking"},
		{"an open format", messagesPath, body(`"output_config":{"format":{"type":"json_schema","schema":`+cityForm+`}}`, askWeather), 400, "explicitly set to false"},
		{"a recursive format", messagesPath, body(`"output_config":{"format":{"type":"json_schema","schema":{"type":"array","items":{"$ref":"#"}}}}`, askWeather), 400, "recursive"},
		{"a format that nothing fits", messagesPath, body(`"output_config":{"format":{"type":"json_schema","schema":{"not":{}}}}`, askWeather), 400, "could not write to the format"},
		{"a count", messagesPath + "/count_tokens", `{"model":"m","messages":[{"role":"user","content":"Hello there"}]}`, 200, `{"input_tokens":2}`},
		{"a count of a mistake", messagesPath + "/count_tokens", body("", itRains), 400, "unexpected `tool_use_id`"},

		{"calls", chatPath, body(chatMenu, askWeather), 200, `"arguments":"{\"city\":\"São Paulo\"}"}}]},"finish_reason":"tool_calls"`},
		{"one at a time", chatPath, body(chatMenu+`,"parallel_tool_calls":false`, askWeather), 200, `Oslo\"}"}}]`},
		{"forced", chatPath, body(chatMenu+`,"tool_choice":{"type":"function","function":{"name":"weather"}}`, askWeather), 200, `"content":null`},
		{"forbidden", chatPath, body(chatMenu+`,"tool_choice":"none"`, askWeather), 200, `"finish_reason":"stop"`},
		{"half a call", messagesPath, body(messagesMenu+`,"max_tokens":5,"tool_choice":{"type":"any"}`, askWeather), 200, `"input":{}}],"stop_reason":"max_tokens"`},
		{"half its arguments", chatPath, body(chatMenu+`,"max_tokens":5,"tool_choice":"required"`, askWeather), 200, `"arguments":"{\"city\":\"Os"}}]},"finish_reason":"length"`},
		{"length", chatPath, body(`"max_completion_tokens":2,"stop":null`, askWeather), 200, `"finish_reason":"length"`},
		{"stop", chatPath, body(`"stop":" said"`, askWeather), 200, `"content":"You",`},
		{"an error result", chatPath, body("", askWeather, callsChat, `{"role":"tool","tool_call_id":"a","content":"Traceback: oops"}`), 200, "failed: Traceback"},
		{"an unanswered call", chatPath, body("", `{"role":"system","content":"Hi"}`, askWeather, callsChat, askWeather), 400, `"type":"invalid_request_error","param":"messages.[2].role","code":null`},
		{"a wrong id", chatPath, body("", askWeather, callsChat, `{"role":"tool","tool_call_id":"b"}`), 400, "'tool_call_id' of 'b' not found"},
		{"a wrong role", chatPath, body("", `{"role":"human","content":"Hi"}`), 400, "Invalid value: 'human'"},
		{"an image", chatPath, body("", image), 400, "only text parts"},
		{"the other menu", chatPath, body(messagesMenu, askWeather), 400, "Missing required parameter: 'tools[0].function'"},
		{"the other system", chatPath, body(`"system":"Hi"`, askWeather), 400, "That is Anthropic's shape"},
		{"forced with no menu", chatPath, body(`"tool_choice":"required"`, askWeather), 400, "only allowed when 'tools'"},
		{"any JSON", chatPath, body(`"response_format":{"type":"json_object"}`, askWeather), 200, `"content":"{\"answer\":\"You said`},
		{"a format with no name", chatPath, body(`"response_format":{"type":"json_schema","json_schema":{"schema":{}}}`, askWeather), 400, "needs a 'name'"},
		{"an open strict format", chatPath, body(`"response_format":{"type":"json_schema","json_schema":{"name":"r","strict":true,"schema":`+cityForm+`}}`, askWeather), 400, "'additionalProperties' is required"},
		{"an open strict tool", chatPath, body(strings.Replace(chatMenu, `"parameters"`, `"strict":true,"parameters"`, 1), askWeather), 400, "'additionalProperties' is required"},
		{"an optional strict field", chatPath, body(`"tools":[{"type":"function","function":{"name":"f","strict":true,"parameters":{"type":"object","additionalProperties":false,"properties":{"a":{}}}}}]`, askWeather), 400, "Missing 'a'"},
		{"strict bounds", chatPath, body(`"tool_choice":"required","tools":[{"type":"function","function":{"name":"get","strict":true,"parameters":{"type":"object","additionalProperties":false,"required":["n"],"properties":{"n":{"type":"integer","minimum":5}}}}}]`, askWeather), 200, `{\"n\":5}`},
		{"a result with no content", chatPath, body("", askWeather, callsChat, `{"role":"tool","tool_call_id":"a"}`), 400, "'messages[2].content'"},
		{"an empty result", chatPath, body("", askWeather, callsChat, `{"role":"tool","tool_call_id":"a","content":""}`), 200, "(nothing)"},
		{"an allowed tool", chatPath, body(twoTools+`,"tool_choice":{"type":"allowed_tools","allowed_tools":{"mode":"required","tools":[{"type":"function","function":{"name":"clock"}}]}}`, askWeather), 200, `"name":"clock"`},
		{"a tool that is not allowed", chatPath, body(twoTools+`,"tool_choice":{"type":"allowed_tools","allowed_tools":{"mode":"auto","tools":[{"type":"function","function":{"name":"clock"}}]}}`, askWeather), 200, `"finish_reason":"stop"`},
		{"only instructions", chatPath, body("", `{"role":"system","content":"Say hello"}`), 200, "Say hello"},

		{"/v1 twice", "/v1" + messagesPath, "", 404, "take it off the base URL"},
		{"no /v1", "/chat/completions", "", 404, "ends in /v1"},
		{"a wrong method", modelsPath, "", 405, "Send a GET"},
	} {
		t.Run(c.name+" at "+c.path, func(t *testing.T) { expect(t, post(New(Options{}), c.path, c.body), c.status, c.want) })
	}
}

func TestTemperatureDependsOnTheVersion(t *testing.T) {
	for version, status := range map[string]int{"2023-06-01": 200, samplingGone: 400} {
		r := postTo(t, messagesPath, body(`"temperature":0`, askWeather))
		r.Header.Set("Anthropic-Version", version)
		expect(t, handle(New(Options{}), r), status, `"type"`)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestABodyIsCapped(t *testing.T) {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, messagesPath, endless{})
	expect(t, handle(New(Options{}), r), 413, "request_too_large", "32 MB")
}

// A fixed brain always writes the same, or fails.
type fixed struct {
	content sim.Blocks
	err     error
}

func (f fixed) Write(sim.Request) (sim.Blocks, sim.Why, error) { return f.content, sim.Why{}, f.err }

var thoughtful = fixed{content: sim.Blocks{{Type: sim.ThinkingBlock, Thinking: "one two three"}, sim.Text("Yes")}}

func TestThinkingIsBilledUnlessSwitchedOff(t *testing.T) {
	s := New(Options{Brain: thoughtful})
	expect(t, post(s, messagesPath, body("", askWeather)), 200, `"thinking":"one two three"`, `"output_tokens":4`)
	expect(t, post(s, messagesPath, body(`"thinking":{"type":"disabled"}`, askWeather)), 200, `"content":[{"type":"text"`, `"output_tokens":1}`)
	expect(t, post(s, chatPath, body("", askWeather)), 200, `"content":"Yes"`, `"completion_tokens":4`, `"reasoning_tokens":3`)
}

func TestABrokenScriptIsNotWorthRetrying(t *testing.T) {
	w := post(New(Options{Brain: fixed{err: errors.New("line 3 is wrong")}}), messagesPath, body("", askWeather))
	expect(t, w, 500, "api_error", "line 3")
	if w.Header().Get("X-Should-Retry") != "false" {
		t.Errorf("the headers are %v", w.Header())
	}
}

func TestOnlyOpenAICachesUnasked(t *testing.T) {
	s, long := New(Options{}), body("", `{"role":"user","content":"`+strings.Repeat(" word", 2000)+`"}`)
	for _, want := range []string{`"cached_tokens":0,"cache_write_tokens":2000`, `"cached_tokens":2000,"cache_write_tokens":0`} {
		expect(t, post(s, chatPath, long), 200, `"prompt_tokens":2000`, want)
		expect(t, post(s, messagesPath, long), 200, `"input_tokens":2000`)
	}
}

func TestWhatKeepsAndLosesTheCache(t *testing.T) {
	long := `{"role":"user","content":"` + strings.Repeat(" word", 2000) + `"}`
	s := New(Options{})
	post(s, chatPath, body("", long))
	expect(t, post(s, chatPath, body("", long, `{"role":"developer","content":"Be brief."}`)), 200, `"cached_tokens":2000`)
	expect(t, post(s, messagesPath, body(`"cache_control":{"type":"ephemeral"}`, long)), 200, `"cache_read_input_tokens":2000`)
	expect(t, post(s, responsesPath, asResponses("", long)), 200, `"cached_tokens":2000`)
	expect(t, post(s, chatPath, body(`"model":"another"`, long)), 200, `"cached_tokens":0`)
	expect(t, post(s, chatPath, body(`"response_format":{"type":"json_object"}`, long)), 200, `"cached_tokens":0`)
}

func TestAPromptFarOverTheWindowIsNotAllCounted(t *testing.T) {
	const window = 1000
	ask := func(text string) *httptest.ResponseRecorder {
		return post(New(Options{Window: window}), messagesPath, body("", `{"role":"user","content":"`+text+`"}`))
	}
	expect(t, ask(strings.Repeat("123", 2*window)), 400, "2000 tokens > 1000 maximum. ")
	expect(t, ask(strings.Repeat("123", 100*window)), 400, "tokens > 1000 maximum, to judge by its start")
	expect(t, post(New(Options{}), chatPath, body("", slices.Repeat([]string{askOslo}, maxMessages+1)...)), 400, "100,000 messages")
	// A large body is no reason by itself.
	padded := body(`"metadata":{"note":"`+strings.Repeat("x", 1<<20)+`"}`, askWeather)
	expect(t, post(New(Options{Window: window}), messagesPath, padded), 200, "end_turn")
	digits := `{"role":"user","content":"` + strings.Repeat("123", 100*window) + `"}`
	expect(t, post(New(Options{Window: window}), responsesPath, asResponses("", digits)), 400, `"param":"input","code":"context_length_exceeded"`)
}

func TestOnlyAPageOnLocalhostIsWelcome(t *testing.T) {
	for origin, status := range map[string]int{"http://localhost:5173": 204, "https://example.com": 405} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodOptions, messagesPath, nil)
		r.Header.Set("Origin", origin)
		r.Header.Set("Access-Control-Request-Headers", "x-api-key")
		w := handle(New(Options{}), r)
		allowed := w.Header().Get("Access-Control-Allow-Origin") == origin && w.Header().Get("Access-Control-Allow-Headers") == "x-api-key"
		if w.Code != status || allowed != (status == 204) {
			t.Errorf("%s got %d and %v", origin, w.Code, w.Header())
		}
	}
}

func TestTheLogIsSafeToPrint(t *testing.T) {
	var lines []string
	s := New(Options{Log: func(line string) { lines = append(lines, line) }})
	post(s, "/%1b[2J", "")
	post(s, chatPath, body("", `{"role":"\u001b[2J\n"}`))
	if len(lines) != 2 || strings.ContainsAny(strings.Join(lines, ""), "\x1b\n") {
		t.Errorf("got %q", lines)
	}
}
