package transcript

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
)

func tariff(forced string) *Tariff {
	return testkit.Must(NewTariff(testkit.Must(scenario.NewLibrary(testkit.Must(pack.Open()), "")).Prices, forced))
}

// folder writes files, and returns the path of the one called s.jsonl.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, "s.jsonl")
}

// reply is one of Claude Code's lines. The extra fields each end with a comma.
func reply(id string, in, out int, extra string) string {
	return fmt.Sprintf(`{"type":"assistant",%s"message":{"id":%q,"model":"m","content":[],"usage":{"input_tokens":%d,"output_tokens":%d}}}`+"\n", extra, id, in, out)
}

func meta(fields string) string { return `{"type":"session_meta","payload":{` + fields + "}}\n" }

// counters is Codex's lines, from pairs of a running total and a last request.
func counters(pairs ...int) string {
	var b strings.Builder
	for i := 0; i < len(pairs); i += 2 {
		fmt.Fprintf(&b, `{"type":"event_msg","payload":{"type":"token_count","info":{"total_token_usage":{"input_tokens":%d},"last_token_usage":{"input_tokens":%d}}}}`+"\n", pairs[i], pairs[i+1])
	}
	return b.String()
}

const (
	codexCall   = `{"type":"response_item","payload":{"type":"function_call","name":"shell","call_id":"c","arguments":"{\"command\":[\"make\",\"test\"]}"}}` + "\n"
	codexOutput = `{"type":"response_item","payload":{"type":"function_call_output","call_id":"c","output":"Exit code: 2\nOutput:\nno"}}` + "\n"
)
