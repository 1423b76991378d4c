package sdktest

import (
	"bufio"
	"context"
	"encoding/json"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	dummyKey = "not-a-key"
	task     = "What is the weather in Oslo and São Paulo?"
	mostLaps = 5
)

var (
	program string
	// briefing is long enough to be cached.
	briefing = strings.Repeat("Answer from the tools. ", 300)
	cityForm = map[string]any{"city": map[string]any{"type": "string"}}
)

func TestMain(m *testing.M) {
	// The SDKs would pick up the keys and addresses of whoever runs the tests.
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "ANTHROPIC_") || strings.HasPrefix(name, "OPENAI_") {
			_ = os.Unsetenv(name) // it was set, so the name is valid
		}
	}
	dir, err := os.MkdirTemp("", "sdktest")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "nohands.exe")
	if out, err := exec.CommandContext(context.Background(), "go", "build", "-C", "..", "-o", program, "./cmd/nohands").CombinedOutput(); err != nil {
		log.Panicf("building nohands: %v\n%s", err, out)
	}
	m.Run()
}

// serve starts the program on a free port until the test ends, and returns its URL.
func serve(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
	cmd.Env = append(os.Environ(), "NOHANDS_HOME="+t.TempDir())
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it reports only that it was killed
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if !strings.HasPrefix(line, "http://127.0.0.1:") {
		t.Fatalf("the first line is %q, not the URL: %v", line, err)
	}
	return strings.TrimSpace(line)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// weather is the learner's tool.
func weather(t *testing.T, input []byte) string {
	t.Helper()
	var in struct{ City string }
	must(t, json.Unmarshal(input, &in))
	return "rain in " + in.City
}

func checkEnding(t *testing.T, laps int, answer string, cached int64) {
	t.Helper()
	if laps != 2 || !strings.Contains(answer, "rain in Oslo") || !strings.Contains(answer, "rain in São Paulo") {
		t.Errorf("after %d laps the answer is %q; want both results after 2", laps, answer)
	}
	if cached < 1024 {
		t.Errorf("the last lap read %d tokens from the cache; want the whole briefing", cached)
	}
}

// closed is the schema of an object as strict mode takes it.
func closed(fields map[string]any) map[string]any {
	return map[string]any{"type": "object", "properties": fields, "required": slices.Sorted(maps.Keys(fields)), "additionalProperties": false}
}

var reportForm = closed(map[string]any{"places": map[string]any{
	"type": "array", "items": closed(map[string]any{"city": cityForm["city"], "weather": cityForm["city"]}),
}})

func checkReport(t *testing.T, answer string) {
	t.Helper()
	const want = `{"places":[{"city":"Oslo","weather":"rain in Oslo"},{"city":"São Paulo","weather":"rain in São Paulo"}]}`
	if answer != want {
		t.Errorf("got %s, want %s", answer, want)
	}
}
