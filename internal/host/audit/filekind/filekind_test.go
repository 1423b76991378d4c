package filekind_test

import (
	"testing"

	"github.com/nohands/nohands/internal/host/audit/filekind"
)

func TestOf(t *testing.T) {
	for text, want := range map[string]filekind.Kind{
		"{\"type\":\"user\",\"message\":{}}\n{\"type\":": filekind.Transcript,
		`{"type":"session_meta","payload":{}}`:           filekind.Transcript,
		`{"nohands_trace":1,"events":[]}`:                filekind.Trace,
		`{"tools":[]}`:                                   filekind.ToolList,
		`{"jsonrpc":"2.0","result":{}}`:                  filekind.ToolList,
		`{"tools":{},"mcpServers":{}} // Gemini`:         filekind.Config,
		`{"permissions":{}}`:                             filekind.Settings,
		"model = 'x'\n[mcp_servers.a]":                   filekind.Codex,
		`{"name":"app","type":"module"}`:                 filekind.Unknown,
		"Dear diary":                                     filekind.Unknown,
	} {
		if got := filekind.Of("file", text); got != want {
			t.Errorf("Of(%q) = %q, want %q", text, got, want)
		}
	}
}
