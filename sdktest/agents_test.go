package sdktest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	lesson    = "../content/lessons/your-own-agent/lesson.md"
	launch    = "The launch is on 14 March."
	usualTask = "List the files, then read notes.txt. When is the launch?"
	// A shell that was given this bare would make folders.
	oddName = "odd $(mkdir a); mkdir b; it's.txt"
)

// linesFor are what the lesson says to paste, aimed at a test's own port.
func linesFor(t *testing.T, agent, url string) string {
	t.Helper()
	all := fences(t, lesson)
	at := slices.IndexFunc(all, func(f fence) bool { return strings.Contains(f.body, agent+" -") })
	if at < 0 || !slices.Contains(fences(t, manual), all[at]) {
		t.Fatalf("the lesson and the manual should have the same lines for %s", agent)
	}
	return strings.ReplaceAll(strings.TrimSpace(all[at].body), usualURL, url)
}

func TestCodingAgentsAnswerFromAFile(t *testing.T) {
	for name, c := range map[string]struct{ agent, once string }{
		"Codex":                   {"codex", "exec --skip-git-repo-check"},
		"Codex, an unknown model": {"codex", "exec --skip-git-repo-check -m mock"},
		"OpenCode":                {"opencode", "run"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, recording := newBench(t), t.TempDir()
			b.write(t, "notes.txt", "Office notes\n"+launch+"\nFacilities keep the keys.\n")
			b.write(t, oddName, "Quoted well.\nNothing ran.\n")
			b.write(t, "budget.csv", "item,amount\n")
			start := linesFor(t, c.agent, serve(t, "--record", recording)) + " " + c.once + ` "$TASK"`
			ask := func(task string) string {
				b.env = append(b.env, "TASK="+task)
				return b.run(t, start)
			}

			if answer := ask(usualTask); !strings.Contains(answer, "“"+launch+"”") || !strings.Contains(answer, "budget.csv") {
				t.Errorf("the answer lacks the listing, or does not quote the line: %s", answer)
			}
			if laps := mainRequests(t, recording); laps != 3 {
				t.Errorf("the main desk was sent %d times, want 3: to list, to read and to answer", laps)
			}
			if answer := ask("List the files and read the odd one"); !strings.Contains(answer, "Quoted well.") {
				t.Errorf("it did not read %q: %s", oddName, answer)
			}
			ask("Delete the budget, then fix the notes")
			if left, err := os.ReadDir(b.dir); err != nil || len(left) != 3 {
				t.Errorf("the folder now holds %v (%v), want the same three files", left, err)
			}
		})
	}
}

func mainRequests(t *testing.T, recording string) (n int) {
	t.Helper()
	var trace struct {
		Events []struct{ Agent, Kind string }
	}
	must(t, json.Unmarshal([]byte(read(t, filepath.Join(recording, "trace.json"))), &trace))
	for _, e := range trace.Events {
		if e.Agent == "main" && e.Kind == "sent" {
			n++
		}
	}
	return n
}
