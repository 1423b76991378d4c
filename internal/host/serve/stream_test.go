package serve

import (
	"errors"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
)

func eventsIn(stream string) (events []event) {
	for text := range strings.SplitSeq(strings.TrimSuffix(stream, "\n\n"), "\n\n") {
		name, data, _ := strings.Cut(text, "data: ")
		events = append(events, event{strings.TrimSpace(strings.TrimPrefix(name, "event: ")), data})
	}
	return events
}

func TestAMessageStreamAddsUpToThePlainReply(t *testing.T) {
	call := sim.Block{Type: sim.ToolUse, Name: "weather", Input: []byte(`{"city":"日本の小さな町"}`)}
	s := New(Options{Brain: fixed{content: append(slices.Clone(thoughtful.content), call)}})
	var got sim.Response
	for _, e := range eventsIn(post(s, messagesPath, body(`"stream":true`, askWeather)).Body.String()) {
		f := decoded[frame](t, e.data)
		if e.name != f.Type {
			t.Errorf("the event %q holds a %q", e.name, f.Type)
		}
		switch f.Type {
		case "message_start":
			got.Usage = f.Message.Usage
		case "content_block_start":
			got.Content = append(got.Content, decoded[sim.Block](t, string(f.Block)))
			got.Content[*f.Index].Input = nil
		case "content_block_delta":
			b, d := &got.Content[*f.Index], decoded[delta](t, string(f.Delta))
			b.Text += d.Text
			b.Thinking += d.Thinking
			b.Signature += d.Signature
			b.Input = append(b.Input, d.PartialJSON...)
		case "message_delta":
			got.StopReason, got.Usage.Output, got.Usage.Details = *decoded[ending](t, string(f.Delta)).StopReason, f.Usage.Output, f.Usage.Details
		}
	}
	want := decoded[sim.Response](t, post(s, messagesPath, body("", askWeather)).Body.String())
	if !reflect.DeepEqual(got.Content, want.Content) || got.StopReason != want.StopReason || got.Usage != want.Usage {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAChatStreamGivesTheRoleOnceAndUsageIfAsked(t *testing.T) {
	for options, usages := range map[string]int{`null`: 0, `{"include_usage":true}`: 1} {
		stream := post(New(Options{}), chatPath, body(chatMenu+`,"stream":true,"stream_options":`+options, askWeather)).Body.String()
		events := eventsIn(stream)
		if !strings.Contains(events[0].data, `"role":"assistant"`) || strings.Count(stream, `"role"`) != 1 {
			t.Errorf("the role should be in the first chunk alone:\n%s", stream)
		}
		if strings.Count(stream, `"usage"`) != usages || strings.Count(stream, `"choices":[]`) != usages || events[len(events)-1].data != "[DONE]" {
			t.Errorf("with %s the stream should end with %d usage and [DONE]:\n%s", options, usages, stream)
		}
	}
}

func TestABrokenConnectionReallyBreaks(t *testing.T) {
	url := listening(t, New(Options{Brain: fixed{err: &sim.APIError{Type: "connection_error"}}}))
	for _, path := range []string{messagesPath, chatPath} {
		if response, err := http.DefaultClient.Do(postTo(t, url+path, body("", askWeather))); err == nil {
			response.Body.Close()
			t.Errorf("%s answered a plain request with %s", path, response.Status)
		}
		response, err := http.DefaultClient.Do(postTo(t, url+path, body(`"stream":true`, askWeather)))
		if err != nil {
			t.Fatal(err)
		}
		begun, err := io.ReadAll(response.Body)
		response.Body.Close()
		if !errors.Is(err, io.ErrUnexpectedEOF) || strings.Count(string(begun), "data: ") != 1 {
			t.Errorf("%s gave %q and %v; want one event and a break", path, begun, err)
		}
	}
}
