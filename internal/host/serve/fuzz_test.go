package serve

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim/bill"
)

func FuzzMessages(f *testing.F) {
	f.Add(body(messagesMenu+`,"system":[{"type":"text","text":"Hi","cache_control":{"type":"ephemeral"}}]`, askWeather, useWeather, itRains))
	f.Add(body(messagesMenu+`,"stream":true,"stop_sequences":["a"],"tool_choice":{"type":"tool","name":"weather"}`, askWeather))
	f.Add(body(`"tools":[null]`, `{"role":"\u001b[2J","content":null}`, `{"role":"user","content":[{"type":"tool_result","content":[{"tool_name":"x"}]}]}`))
	fuzz(f, messagesPath)
}

func FuzzChat(f *testing.F) {
	f.Add(body(chatMenu, `{"role":"developer","content":[{"type":"text","text":"Hi"}]}`, askWeather, callsChat, `{"role":"tool","tool_call_id":"a","content":"\u001b[2J"}`))
	f.Add(body(chatMenu+`,"stream":true,"stop":"a","tool_choice":"required","parallel_tool_calls":false`, askWeather))
	f.Add(body(`"tools":[null]`, `{"role":"assistant","tool_calls":[{"id":"a","function":{"name":"f","arguments":""}}]}`))
	fuzz(f, chatPath)
}

func FuzzResponses(f *testing.F) {
	f.Add(asResponses(responsesMenu+`,"stream":true,"instructions":"Hi"`, askWeather, callsItem, rainsItem))
	f.Add(asResponses(`"tools":[null,{"type":"namespace","name":"n","tools":[{"type":"custom","name":"c"}]}],"tool_choice":"required"`, `{"type":"reasoning","summary":[{"text":"\u001b[2J"}]}`, askWeather))
	f.Add(asResponses(`"text":{"format":{"type":"json_schema","name":"r","schema":`+cityForm+`}}`, `{"role":"developer","content":"<a_context></a_context>"}`))
	fuzz(f, responsesPath)
}

// fuzz holds that any body gets a well-formed, billed reply or a free refusal, and can be shown safely.
func fuzz(f *testing.F, path string) {
	f.Helper()
	hello := body("", askWeather)
	if path == responsesPath {
		hello = asResponses("", askWeather)
	}
	if w := post(New(Options{}), path, hello); w.Code != http.StatusOK {
		f.Fatalf("a server that refuses everything proves nothing: %s", w.Body)
	}
	f.Fuzz(func(t *testing.T, body string) {
		s := recording(Options{})
		w := post(s, path, body)
		if w.Code != http.StatusOK && w.Code != http.StatusBadRequest && w.Code != http.StatusNotFound {
			t.Fatalf("got %d %s", w.Code, w.Body)
		}
		if ledger := bill.Of(s.recorder.Trace().Events); (len(ledger) == 1) != (w.Code == http.StatusOK) {
			t.Errorf("the status is %d, and the bill is %+v", w.Code, ledger)
		}
		for line := range strings.Lines(w.Body.String()) {
			data := strings.TrimSpace(strings.TrimPrefix(line, "data: "))
			if data != "" && data != "[DONE]" && !strings.HasPrefix(data, "event: ") && !json.Valid([]byte(data)) {
				t.Errorf("this is not JSON: %s", data)
			}
		}
		trace := s.recorder.Trace()
		if err := tracefile.Check(trace); err != nil {
			t.Errorf("the trace would not replay: %v", err)
		}
		for _, name := range views.Names() {
			stage := views.NewCursor(trace)
			stage.Step, stage.View = len(trace.Events)-1, name
			shown := slices.Concat(draw.Picture(stage.Picture(), ink.Canvas{Width: 80, Height: 12}).Rows, draw.Telling(stage.Tell(), 80, 4))
			if text := ink.Text(shown); strings.Contains(text, "\x1b") {
				t.Errorf("the %s view passes on an escape: %q", name, text)
			}
		}
	})
}
