package transcript

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

func TestRealTranscripts(t *testing.T) {
	dir := testkit.Samples(t)
	var expected map[string]sim.Usage
	if err := json.Unmarshal(testkit.Must(os.ReadFile(filepath.Join(dir, "transcripts", "expected.json"))), &expected); err != nil || len(expected) == 0 {
		t.Fatalf("no expected totals: %v", err)
	}
	for name, want := range expected {
		s := testkit.Must(Open(filepath.Join(dir, "transcripts", name), Words))
		trace, _ := s.Replay(tariff(""))
		if err := tracefile.Check(trace); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		replayed, _ := bill.Of(trace.Events).Total()
		for _, got := range []sim.Usage{s.Audit(tariff("")).Usage, replayed} {
			got.Writes, got.Details = want.Writes, want.Details
			if got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	}
}

func TestTotals(t *testing.T) {
	alone := func(text string) files { return files{"s.jsonl": text} }
	one := reply("a", 10, 2, `"sessionId":"s",`)
	utf16 := testkit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(one))
	nested := `{"type":"progress","uuid":"p","data":{"agentId":"x","message":` + strings.TrimSpace(reply("b", 5, 1, "")) + "}}\n"
	fork := meta(`"id":"kid","forked_from_id":"mum"`) + meta(`"id":"mum"`) + counters(100, 100, 250, 150)
	for _, c := range []struct {
		name                     string
		files                    files
		requests, tokens, agents int
		caveat                   string
	}{
		{"output grows", alone(one + reply("a", 10, 90, "")), 1, 100, 1, ""},
		{"lines apart", alone(one + reply("b", 5, 1, "") + one), 2, 18, 1, ""},
		{"synthetic", alone(one + strings.Replace(reply("b", 0, 0, ""), `"m"`, `"<synthetic>"`, 1)), 1, 12, 1, ""},
		{"half a line", alone(one + one[:40]), 1, 12, 1, "1 line: damaged"},
		{"negative count", alone(one + reply("b", -5, 1, "")), 1, 12, 1, "1 line: damaged"},
		{"unknown record", alone(one + `{"type":"novel"}`), 1, 12, 1, "unknown kind"},
		{"reused id", alone(one + reply("a", 20, 3, "")), 1, 23, 1, "One message id"},
		{"short output", alone(strings.Replace(one, "[]", `[{"type":"text","text":"`+strings.Repeat("word ", 40_000)+`"}]`, 1)), 1, 12, 1, "never written"},
		{"advisor", alone(strings.Replace(one, `"usage":{`, `"usage":{"iterations":[{"type":"message","input_tokens":10},{"type":"advisor_message","input_tokens":7}],`, 1)), 2, 19, 2, ""},
		{"BOM and CRLF", alone("\uFEFF" + strings.ReplaceAll(one, "\n", " \r\n")), 1, 12, 1, ""},
		{"UTF-16", alone(utf16), 1, 12, 1, ""},
		{"cut inside a character", alone(one + "{\"text\":\"caf\xc3"), 1, 12, 1, "line"},
		{"inline agent", alone(one + reply("b", 5, 1, `"isSidechain":true,"uuid":"1",`) + reply("c", 5, 1, `"isSidechain":true,"uuid":"2","parentUuid":"1",`)), 3, 24, 2, ""},
		{"agent in progress lines", alone(one + nested), 2, 18, 2, ""},
		{"agents beside", files{"s.jsonl": one, "agent-x.jsonl": reply("b", 5, 1, `"sessionId":"s",`), "agent-y.jsonl": reply("c", 9, 9, `"sessionId":"other",`)}, 2, 18, 2, ""},
		{"agent below, with copies", files{"s.jsonl": one + nested, "s/subagents/w/agent-x.jsonl": one + reply("b", 5, 1, "")}, 2, 18, 2, ""},
		{"counters repeat", alone(counters(100, 100, 100, 100, 250, 150)), 2, 250, 1, ""},
		{"total falls", alone(counters(900, 100, 150, 150)), 2, 250, 1, ""},
		{"fork", files{"s.jsonl": fork, "p.jsonl": meta(`"id":"mum"`) + counters(100, 100)}, 1, 150, 1, ""},
		{"orphan", alone(fork), 2, 250, 1, "inherited history"},
		{"spawned", files{"s.jsonl": meta(`"id":"mum"`) + counters(100, 100), "k.jsonl": strings.Replace(fork, `"kid"`, `"kid","source":{"subagent":{"thread_spawn":{"parent_thread_id":"mum"}}}`, 1)}, 2, 250, 2, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := testkit.Must(Open(folder(t, c.files), Figures)).Audit(tariff(""))
			if tokens := r.Usage.Prompt() + r.Usage.Output; r.Requests != c.requests || tokens != c.tokens || len(r.Agents) != c.agents {
				t.Errorf("got %d requests, %d tokens, %d agents; want %d, %d, %d", r.Requests, tokens, len(r.Agents), c.requests, c.tokens, c.agents)
			}
			if said := strings.Join(r.Caveats, " "); !strings.Contains(said, c.caveat) || c.caveat == "" && said != "" {
				t.Errorf("caveats are %q, want %q", said, c.caveat)
			}
		})
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "is empty",
		`{"nohands_trace":1}`:        "nohands replay",
		"{\n\"mcpServers\": {}\n}":   "audit menu",
		`{"permissions":{}}`:         "audit gate",
		`{"type":"thread.started"}`:  "codex exec",
		"\x1f\x8b\x08\x00":           "unpack",
		"\x28\xb5\x2f\xfd\x00":       "unpack",
		"{\"text\":\"caf\xe9\"}\n":   "not UTF-8",
		"Dear diary, nothing today.": "not a Claude Code or Codex transcript",
	} {
		if _, err := read("f", "", strings.NewReader(text), Figures); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestALongLineIsRefused(t *testing.T) {
	_, err := read("f", "", bytes.NewReader(bytes.Repeat([]byte("x"), maxLineMB<<20+1)), Figures)
	if err == nil || !strings.Contains(err.Error(), "line 1 is over the limit of 64 MB") {
		t.Errorf("got %v", err)
	}
}

func FuzzFields(f *testing.F) {
	f.Add(`{"a":"x\\","b" : [1,{"c":"\"}"}],"d":null}`)
	f.Add(`{"a":"half`)
	f.Fuzz(func(t *testing.T, text string) {
		fields, whole := value(text).appendFields(nil)
		var want map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &want) != nil || want == nil || len(fields) == maxFields {
			return
		}
		got := map[string]value{}
		for _, f := range fields {
			var key string
			if err := json.Unmarshal([]byte(`"`+string(f.key)+`"`), &key); err != nil {
				t.Fatal(err)
			}
			got[key] = f.value
		}
		for key, raw := range want {
			if !whole || !bytes.Equal(got[key], raw) {
				t.Errorf("%q is %s, want %s (whole: %v)", key, got[key], raw, whole)
			}
		}
	})
}

func BenchmarkAudit(b *testing.B) {
	prices := tariff("")
	for _, mb := range []int{2, 20} {
		var text []byte
		for i := 0; len(text) < mb<<20; i++ {
			text = append(text, bytes.ReplaceAll(sample, []byte("sample-"), fmt.Appendf(nil, "%d-", i))...)
		}
		b.Run(fmt.Sprint(mb, "MB"), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				testkit.Must(read("f", "", bytes.NewReader(text), Figures)).Audit(prices)
			}
		})
	}
}
