package serve

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const create = `"thread":{"type":"create"}`

func continuing(r sim.Response) string {
	return fmt.Sprintf(`"thread":{"type":"continue","previous_message_id":%q}`, r.ID)
}

func send(t *testing.T, s *Server, more string, messages ...string) sim.Response {
	t.Helper()
	w := post(s, messagesPath, body(more, messages...))
	expect(t, w, 200, `"usage"`)
	return decoded[sim.Response](t, w.Body.String())
}

func TestAThreadIsBilledWhole(t *testing.T) {
	s, head := New(Options{}), messagesMenu+`,"system":"Be brief."`
	first := send(t, s, head+","+create, askOslo)
	result := strings.Replace(itRains, `"a"`, `"`+first.Content[1].ID+`"`, 1)
	want := send(t, s, head, askOslo, jsontext.Compact(sim.Message{Role: sim.Assistant, Content: first.Content}), result)
	if got := send(t, s, continuing(first), result); got.Usage != want.Usage || got.Content.Text() != want.Content.Text() {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestAThreadsRefusals(t *testing.T) {
	s := New(Options{})
	first := send(t, s, create+`,"system":"Be brief."`, askOslo)
	refused := func(more string, status int, want string) {
		t.Helper()
		expect(t, post(s, messagesPath, body(more, askOslo)), status, want)
	}
	refused(continuing(send(t, s, "", askOslo)), 404, `"details":{"error_code":"thread_not_found"}`)
	refused(`"thread":{"type":"continue"}`, 400, "previous_message_id")
	refused(continuing(first)+`,"system":"Be long.","model":"another"`, 400, "cannot change its model or system")
	send(t, s, continuing(first)+`,"system":"Be brief."`, askOslo) // a refusal does not use the id up
	refused(continuing(first), 400, "thread_already_continued")
}

func TestTwoClientsMayHaveTheSameThread(t *testing.T) {
	s := New(Options{})
	for _, first := range []sim.Response{send(t, s, create, askOslo), send(t, s, create, askOslo)} {
		send(t, s, continuing(first), askWeather)
	}
}

func TestAThreadKeepsNoOldCacheMarks(t *testing.T) {
	marked := `{"role":"user","content":[{"type":"text","text":"` + strings.Repeat(" word", 2000) + `","cache_control":{"type":"ephemeral"}}]}`
	s := New(Options{})
	last := send(t, s, create, marked)
	for range 5 {
		next := send(t, s, continuing(last), marked)
		if next.Usage.CacheRead != last.Usage.Prompt() {
			t.Errorf("it read %d tokens from the cache, want %d", next.Usage.CacheRead, last.Usage.Prompt())
		}
		last = next
	}
}
