package sdktest

import (
	"context"
	"encoding/json"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

// installed is the folder in which .ci/run has put the JavaScript and Python clients.
func installed(t *testing.T) string {
	t.Helper()
	dir := os.Getenv("NOHANDS_CLIENTS")
	if dir == "" {
		t.Skip("set NOHANDS_CLIENTS, as .ci/run does")
	}
	// These are other people's programs, and some would call home.
	addresses, err := net.InterfaceAddrs()
	must(t, err)
	for _, address := range addresses {
		if ip, ok := address.(*net.IPNet); !ok || !ip.IP.IsLoopback() {
			t.Fatalf("%v is a way out: run this where only loopback is up, as .ci/run does", address)
		}
	}
	return dir
}

// A bench is a folder to work in, and an environment with nothing of the user's.
type bench struct {
	dir string
	env []string
}

func newBench(t *testing.T) *bench {
	t.Helper()
	clients := installed(t)
	path := strings.Join([]string{clients + "/node_modules/.bin", clients + "/env/bin", "/usr/bin", "/bin"}, ":")
	return &bench{t.TempDir(), []string{"HOME=" + t.TempDir(), "PATH=" + path, "LANG=C.UTF-8", "OPENAI_AGENTS_DISABLE_TRACING=1"}}
}

// forCode adds the libraries, and the base URLs and keys that docs/serve.md gives.
func (b *bench) forCode(t *testing.T, url string) *bench {
	t.Helper()
	must(t, os.Symlink(filepath.Join(installed(t), "node_modules"), filepath.Join(b.dir, "node_modules")))
	b.write(t, "package.json", `{"type": "module"}`)
	b.env = append(b.env, "ANTHROPIC_BASE_URL="+url, "OPENAI_BASE_URL="+url+"/v1", "ANTHROPIC_API_KEY=none", "OPENAI_API_KEY=none")
	return b
}

func (b *bench) write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o600))
}

// run returns what a shell script prints on stdout.
func (b *bench) run(t *testing.T, script string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "/bin/sh", "-ec", script)
	cmd.Dir, cmd.Env, cmd.Stderr, cmd.WaitDelay = b.dir, b.env, &stderr, 5*time.Second
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s\n%s", script, err, out, &stderr)
	}
	return string(out)
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

const tides = `{"tides":[{"port":"Whitby","time":"06:12","height":5.4},{"port":"Oban","time":"17:48","height":3.9}]}`

func TestEveryClientFinishesItsJobs(t *testing.T) {
	for file, jobs := range map[string]int{
		"vercel.js": 16, "langchain.js": 20, "agents.js": 4, "anthropic.js": 6, "openai.js": 6, "sdks.py": 9,
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			b := newBench(t).forCode(t, serve(t))
			for _, name := range []string{"harbour.js", file} {
				b.write(t, name, read(t, filepath.Join("clients", name)))
			}
			command := "node "
			if filepath.Ext(file) == ".py" {
				command = "python "
			}
			done := 0
			for line := range strings.Lines(b.run(t, command+file)) {
				if strings.HasPrefix(line, "{") { // the rest are the libraries' notices
					checkJob(t, line)
					done++
				}
			}
			if done != jobs {
				t.Errorf("%d jobs ended, want %d", done, jobs)
			}
		})
	}
}

func checkJob(t *testing.T, line string) {
	t.Helper()
	var outcome struct {
		Job, Error string
		Answer     any
	}
	var want any
	must(t, json.Unmarshal([]byte(line), &outcome))
	must(t, json.Unmarshal([]byte(tides), &want))
	text, _ := outcome.Answer.(string)
	switch {
	case outcome.Error != "":
		t.Errorf("%s: %s", outcome.Job, outcome.Error)
	case strings.Contains(outcome.Job, "structured"):
		if !reflect.DeepEqual(outcome.Answer, want) {
			t.Errorf("%s: got %v, want %v", outcome.Job, outcome.Answer, want)
		}
	case !strings.Contains(text, "06:12") || !strings.Contains(text, "17:48"):
		t.Errorf("%s: the answer lacks a tide: %v", outcome.Job, outcome.Answer)
	}
}
