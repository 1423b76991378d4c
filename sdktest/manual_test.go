package sdktest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	manual   = "../docs/serve.md"
	usualURL = "http://127.0.0.1:8765"
)

type fence struct{ language, body string }

func fences(t *testing.T, path string) (all []fence) {
	t.Helper()
	return fencesIn(read(t, path))
}

func fencesIn(text string) (all []fence) {
	for i, piece := range strings.Split(text, "```") {
		if language, body, _ := strings.Cut(piece, "\n"); i%2 == 1 {
			all = append(all, fence{language, body})
		}
	}
	return all
}

// Under "Examples", each piece of code is followed by a text fence with lines that it prints.
func TestTheManualsExamplesRun(t *testing.T) {
	_, section, _ := strings.Cut(read(t, manual), "\n## Examples\n")
	section, _, _ = strings.Cut(section, "\n## ")
	all := fencesIn(section)
	if len(all) == 0 || len(all)%2 == 1 {
		t.Fatalf("there are %d fences, want pairs", len(all))
	}
	for i := 0; i < len(all); i += 2 {
		code, prints := all[i], all[i+1]
		t.Run(code.language, func(t *testing.T) {
			t.Parallel()
			b := newBench(t).forCode(t, serve(t))
			out := b.run(t, commandFor(t, b, code))
			for line := range strings.Lines(prints.body) {
				if !strings.Contains(out, strings.Trim(line, "…\n")) {
					t.Errorf("it does not print %q:\n%s", line, out)
				}
			}
		})
	}
}

func commandFor(t *testing.T, b *bench, code fence) string {
	t.Helper()
	name := "example." + code.language
	b.write(t, name, code.body)
	switch code.language {
	case "js":
		return "node " + name
	case "go":
		// Built from here, it finds the SDKs in this module.
		build := exec.CommandContext(t.Context(), "go", "build", "-o", filepath.Join(b.dir, "example"), filepath.Join(b.dir, name))
		build.Stderr = os.Stderr
		must(t, build.Run())
		return "./example"
	}
	return code.language + " " + name
}

func TestTheManualNamesTheVersionsThatAreRun(t *testing.T) {
	var pinned struct{ Dependencies map[string]string }
	must(t, json.Unmarshal([]byte(read(t, "clients/package.json")), &pinned))
	delete(pinned.Dependencies, "zod")
	for line := range strings.Lines(read(t, "clients/environment.yml")) {
		name, version, _ := strings.Cut(strings.Trim(line, " -\n"), "=")
		if name == "anthropic" || name == "openai" {
			pinned.Dependencies[name+" "] = version // npm has an openai too
		}
	}
	for line := range strings.Lines(read(t, "go.mod")) {
		if words := strings.Fields(line); len(words) == 2 && strings.HasPrefix(words[0], "github.com/") {
			pinned.Dependencies[strings.Split(words[0], "/")[2]] = strings.TrimPrefix(words[1], "v")
		}
	}
	text := read(t, manual)
	for name, version := range pinned.Dependencies {
		if entry := "`" + strings.TrimSpace(name) + "` " + version; !strings.Contains(text, entry) {
			t.Errorf("the table of clients lacks %s", entry)
		}
	}
}
