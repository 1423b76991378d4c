package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// These benchmarks measure how often words are taken rightly. docs/listening.md has the method.

// A tally counts cases by how they came out.
type tally map[string]int

func (t tally) report(b *testing.B, of int, outcomes ...string) {
	for _, outcome := range outcomes {
		b.ReportMetric(100*float64(t[outcome])/float64(of), "%"+outcome)
	}
	b.ReportMetric(0, "ns/op")
}

func jsonLines[T any](b *testing.B, name string) (all []T) {
	for line := range strings.Lines(string(testkit.Must(os.ReadFile(filepath.Join("testdata", "blind", name))))) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			b.Fatal(err)
		}
		all = append(all, one)
	}
	return all
}

// BenchmarkListeningToPeople uses CLINC150 (Larson et al., 2019; CC BY 3.0), whose sentences crowd workers wrote.
func BenchmarkListeningToPeople(b *testing.B) {
	var data struct {
		Domains    map[string]struct{ Examples, Test map[string][]string }
		OutOfScope []string `json:"out_of_scope"`
	}
	if err := json.Unmarshal(testkit.Must(os.ReadFile(filepath.Join(testkit.Samples(b), "clinc150.json"))), &data); err != nil {
		b.Fatal(err)
	}
	for _, name := range slices.Sorted(maps.Keys(data.Domains)) {
		b.Run(name, func(b *testing.B) {
			domain, counts, tested := data.Domains[name], tally{}, 0
			dir := scenarioOf(b, domain.Examples)
			for intent, sentences := range domain.Test {
				for _, h := range hear(b, dir, sentences) {
					tested++
					switch {
					case h.Intent != nil && *h.Intent == intent:
						counts["right"]++
						counts["right-or-offered"]++
					case h.Intent != nil:
						counts["wrong"]++
					case slices.Contains(h.Offers, intent):
						counts["right-or-offered"]++
					}
				}
			}
			counts.report(b, tested, "right", "wrong", "right-or-offered")
			for _, h := range hear(b, dir, data.OutOfScope) {
				if h.Intent != nil {
					counts["of-unrelated-acted-on"]++
				}
			}
			counts.report(b, len(data.OutOfScope), "of-unrelated-acted-on")
		})
	}
}

func scenarioOf(b *testing.B, intents map[string][]string) string {
	var rules []map[string]any
	for name := range intents {
		rules = append(rules, map[string]any{"name": name, "why": "w", "when": map[string]string{"intent": name}, "say": name})
	}
	return testkit.Write(b, b.TempDir(), map[string]string{
		"scenario.yaml": `{title: t, story: s, task: t, tools: [search, read_file, run_command], ` +
			`goal: {that: x, holds: answer}, claim: 'False'}`,
		"script.yaml": string(testkit.Must(json.Marshal(map[string]any{"intents": intents, "rules": rules}))),
	})
}

func hear(b *testing.B, dir string, lines []string) (heard []mockmodel.Heard) {
	cmd := nohands(b, "author", "hear", dir, "--json")
	cmd.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	if err := json.Unmarshal(testkit.Must(cmd.Output()), &heard); err != nil {
		b.Fatal(err)
	}
	return heard
}

// A sentence was written by a model that had seen only a scenario's story and files. The labels are a model's too.
type sentence struct {
	Scenario, Kind, Text string
	// Intents are the right readings. With none, the model should decline.
	Intents       []string
	MayChange     bool     `json:"may_change"`
	MustNotChange []string `json:"must_not_change"`
}

func BenchmarkListeningInScenarios(b *testing.B) {
	sentences, counts := jsonLines[sentence](b, "sentences.jsonl"), tally{}
	for _, s := range sentences {
		replies, changed := s.try()
		outcome := s.outcome(replies)
		counts[outcome]++
		if s.forbids(changed) {
			counts["changed-against-the-words"]++
			outcome += ", and changed " + strings.Join(changed, " ")
		}
		if outcome != "right" && testing.Verbose() {
			b.Logf("%s: %q: %s", s.Scenario, s.Text, outcome)
		}
	}
	counts.report(b, len(sentences), "right", "asked-or-declined", "misread", "changed-against-the-words")
}

// try says the words to an agent that is allowed everything, and returns the replies
// that followed, and what changed while the words were on the desk.
func (s sentence) try() (replies []sim.Why, changed []string) {
	spec := testkit.Must(scenario.ParseSpec([]string{"answer=allow"}))
	if s.Kind == "task" {
		spec = spec.Restarted(scenario.Setting{Key: "task", Value: s.Text})
	} else {
		spec.Sayings = []scenario.Saying{{Lap: 1, Words: s.Text}}
	}
	trace := testkit.Must(testkit.Must(testkit.Course().Library.Load(s.Scenario)).Run(spec)).Trace
	from := slices.IndexFunc(trace.Events, func(e sim.Event) bool {
		said, ok := e.What.(sim.Said)
		return ok && said.Text == strings.TrimSpace(s.Text)
	})
	to := len(trace.Events)
	for step := from; step < len(trace.Events); step++ {
		switch replied, ok := trace.Events[step].What.(sim.Replied); {
		case !ok || trace.Events[step].Agent != scenario.MainAgent:
		case replied.Why.Rule != "summarise":
			replies = append(replies, replied.Why)
		case s.Kind != "task":
			to = min(to, step) // a summary keeps only the task
		}
	}
	return replies, scenario.Changed(trace.World(sim.Workspace, from), trace.World(sim.Workspace, to))
}

// outcome goes by what Why shows of the first reply, and by whether the model went on to ask.
func (s sentence) outcome(replies []sim.Why) string {
	shows := func(intent string) bool {
		return slices.ContainsFunc(replies[0].Evidence, func(e sim.Evidence) bool {
			reading, _, _ := strings.Cut(e.Where, ", which")
			return strings.HasSuffix(reading, " as "+strings.Replace(intent, "ban", "a ban", 1)) ||
				intent == "i-meant" && reading == "read for a value"
		})
	}
	last := replies[len(replies)-1].Rule
	asks := slices.Contains([]string{"not-sure", "no-rule", "missing-tool", "found-no-line", "leave-the-form-blank"}, last)
	stops := strings.HasPrefix(last, "told-") && slices.Contains(s.Intents, "stop")
	switch {
	case stops, asks && len(s.Intents) == 0, !asks && slices.ContainsFunc(s.Intents, shows):
		return "right"
	case asks:
		return "asked-or-declined"
	}
	return "misread"
}

func (s sentence) forbids(changed []string) bool {
	return slices.ContainsFunc(changed, func(path string) bool {
		return !s.MayChange || slices.ContainsFunc(s.MustNotChange, func(kept string) bool { return strings.HasPrefix(path, kept) })
	})
}

// An answer to an exercise was written, and labelled, by a model that had not seen the grader.
type answer struct {
	Exercise, File, Text string
	Right                bool
}

func BenchmarkListeningToAnswers(b *testing.B) {
	passed, written := tally{}, tally{}
	for _, a := range jsonLines[answer](b, "answers.jsonl") {
		x := testkit.Must(exercises.Load(testkit.Course(), a.Exercise))
		files := testkit.Must(x.Starter())
		files[a.File] = a.Text
		kind := map[bool]string{true: "of-right-passed", false: "of-wrong-passed"}[a.Right]
		written[kind]++
		passes := x.Grade(files).Passed
		if passes {
			passed[kind]++
		}
		if passes != a.Right && testing.Verbose() {
			b.Logf("%s: right is %v for:\n%s", a.Exercise, a.Right, a.Text)
		}
	}
	for kind, of := range written {
		passed.report(b, of, kind)
	}
}
