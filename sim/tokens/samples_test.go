package tokens_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

// The menus are real servers', and the figures are the reference tokenizer's.
func TestRealMenus(t *testing.T) {
	samples := testkit.Samples(t)
	for server, want := range map[string]int{"everything": 1084, "filesystem": 1664, "github": 3546, "memory": 900, "sequential-thinking": 863} {
		raw, err := os.ReadFile(filepath.Join(samples, "menus", server+".json"))
		if err != nil {
			t.Fatal(err)
		}
		var menu struct {
			Tools []struct {
				Name, Description string
				InputSchema       json.RawMessage
			}
		}
		if err := json.Unmarshal(raw, &menu); err != nil {
			t.Fatal(err)
		}
		got := 0
		for _, tool := range menu.Tools {
			got += tokens.Count(sim.Entry{Name: tool.Name, Description: tool.Description, InputSchema: tool.InputSchema}.Definition())
		}
		if got != want {
			t.Errorf("%s: %d tokens, want %d", server, got, want)
		}
	}
}
