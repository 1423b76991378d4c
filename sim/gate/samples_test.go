package gate_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
)

// The samples are settings from public projects, which are not ours to ship.
func TestRealSettings(t *testing.T) {
	samples := testkit.Samples(t)
	for file, lines := range map[string]map[sim.Decision]list{
		"crowd-dev.settings.json": {
			sim.Allow: {"git status", "git log -3 && pnpm test:unit", "git push --force"},
			sim.Ask:   {"git status -s", "rm -fr build", "gh pr merge 1"},
			sim.Deny:  {"git reset --hard HEAD~1", "pnpm lint && rm -rf build"},
		},
		"openshift-operator.settings.json": {
			sim.Allow: {"go test ./...", "prek run", "find . -name '*.go' | grep api"},
			sim.Ask:   {"go test ./pkg", "git push origin login-form", "oc get pods", "find . -delete"},
			sim.Deny:  {"git push origin main -f", "git commit -n -m wip", "chmod 777 a"},
		},
		"splitrail.settings.local.json": {
			sim.Allow: {"cargo run", "cargo test --all 2>&1 | grep FAILED"},
			sim.Ask:   {"cargo publish", "cargo runner"},
		},
	} {
		t.Run(file, func(t *testing.T) {
			raw, err := os.ReadFile(filepath.Join(samples, "permissions", file))
			if err != nil {
				t.Fatal(err)
			}
			var settings struct{ Permissions gate.Rules }
			if err := json.Unmarshal(raw, &settings); err != nil {
				t.Fatal(err)
			}
			g := newGate(t, settings.Permissions, gate.Options{})
			for want, lines := range lines {
				expect(t, g, want, bash, lines...)
			}
			if got := g.Useless(); got != nil {
				t.Errorf("Useless = %q", got)
			}
		})
	}
}
