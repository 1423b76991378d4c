package serve

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/recorder"
)

const (
	cityForm     = `{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}`
	messagesMenu = `"tools":[{"name":"weather","description":"The weather in a city.","input_schema":` + cityForm + `}]`
	chatMenu     = `"tools":[{"type":"function","function":{"name":"weather","description":"The weather in a city.","parameters":` + cityForm + `}}]`

	askWeather = `{"role":"user","content":"The weather in Oslo and São Paulo?"}`
	useWeather = `{"role":"assistant","content":[{"type":"tool_use","id":"a","name":"weather","input":{"city":"Oslo"}}]}`
	itRains    = `{"role":"user","content":[{"type":"tool_result","tool_use_id":"a","content":"rain"}]}`
	callsChat  = `{"role":"assistant","content":null,"tool_calls":[{"id":"a","type":"function","function":{"name":"weather","arguments":"{\"city\":\"Oslo\"}"}}]}`
)

// body writes a request in either dialect. More fields may replace the first two.
func body(more string, messages ...string) string {
	if more != "" {
		more += ","
	}
	return fmt.Sprintf(`{"model":"m","max_tokens":1000,%s"messages":[%s]}`, more, strings.Join(messages, ","))
}

// asResponses is body for the third dialect.
func asResponses(more string, items ...string) string {
	return strings.Replace(body(more, items...), `"messages":[`, `"input":[`, 1)
}

// recording is a server whose trace can be looked at.
func recording(o Options) *Server {
	o.Recorder = recorder.New()
	return New(o)
}

func post(s *Server, path, body string) *httptest.ResponseRecorder {
	return handle(s, httptest.NewRequestWithContext(context.Background(), http.MethodPost, path, strings.NewReader(body)))
}

func handle(s *Server, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

func decoded[T any](tb testing.TB, text string) (v T) {
	tb.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		tb.Fatalf("%v in %s", err, text)
	}
	return v
}

func expect(t *testing.T, w *httptest.ResponseRecorder, status int, fragments ...string) {
	t.Helper()
	for _, fragment := range fragments {
		if w.Code != status || !strings.Contains(w.Body.String(), fragment) {
			t.Errorf("got %d %s\nwant %d with %s", w.Code, w.Body, status, fragment)
		}
	}
}

// listening serves on a free port until the test ends, and returns the URL.
func listening(tb testing.TB, s *Server) string {
	tb.Helper()
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- s.Serve(tb.Context(), listener) }()
	tb.Cleanup(func() {
		if err := <-ended; err != nil {
			tb.Errorf("it did not stop cleanly: %v", err)
		}
	})
	return "http://" + listener.Addr().String()
}

func postTo(tb testing.TB, url, body string) *http.Request {
	tb.Helper()
	r, err := http.NewRequestWithContext(tb.Context(), http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}
