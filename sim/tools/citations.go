package tools

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// Cited adds a citation check to a tool: each "quote" in its input must stand
// word for word in what the model was given. A schema checks only the shape of
// an answer. This checks one thing about its truth.
func Cited(tool sim.Tool) sim.Tool {
	run := tool.Run
	tool.Run = func(caller *sim.Agent, input json.RawMessage) (sim.Result, error) {
		if faults := misquotes("the answer", input, sources(caller.Messages)); len(faults) > 0 {
			return sim.Failure("The citation check failed. %s Quote the source exactly.", strings.Join(faults, " ")), nil
		}
		return run(caller, input)
	}
	return tool
}

// sources leaves out the model's own words, and errors, which may repeat them.
func sources(messages []sim.Message) string {
	var all []string
	for _, m := range messages {
		for _, b := range m.Content {
			if m.Role == sim.User && !b.IsError {
				all = append(all, oneLine(b.Text+b.Content.Text))
			}
		}
	}
	return strings.Join(all, "\n")
}

func misquotes(field string, value json.RawMessage, source string) (faults []string) {
	items, _ := jsontext.Items(value)
	for _, item := range items {
		faults = append(faults, misquotes(field, item, source)...)
	}
	for _, f := range jsontext.Fields(value) {
		if f.Key != "quote" || f.Value[0] != '"' {
			faults = append(faults, misquotes(f.Key, f.Value, source)...)
			continue
		}
		quote := oneLine(jsontext.Text(f.Value))
		if !strings.Contains(source, quote) {
			faults = append(faults, fmt.Sprintf("The quote for %s is not in the source: %q.", field, quote))
		}
	}
	return faults
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
