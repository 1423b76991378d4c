package desk

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/sim"
)

// Instructions is what a harness puts on the desk before the person has typed
// a word. To the model all of it is just text: it advises, and cannot enforce.
type Instructions struct {
	Prompt string // the harness's own
	// Project and Memory are files of the workspace, read when a session starts.
	// That is all there is to an agent "remembering" something.
	Project, Memory File
	Skills          []Skill
	// InlineSkills sends every skill whole. Otherwise only an index rides along.
	InlineSkills bool
	PlanMode     bool
}

// A File is a path and the text found there.
type File struct{ Path, Text string }

// A Skill is a procedure that the model can open when it needs it.
type Skill struct{ Name, Description, Body string }

const planMode = "Plan mode is on. Look around, then hand in a plan with submit_plan. " +
	"Nothing may change until the user approves it."

// Blocks lays the instructions out, one block for each source.
func (in Instructions) Blocks() sim.Blocks {
	var blocks sim.Blocks
	add := func(heading, text string) {
		text = strings.TrimSpace(text)
		if text != "" {
			blocks = append(blocks, sim.Text(heading+text))
		}
	}
	add("", in.Prompt)
	add(fmt.Sprintf("Project instructions, from %s:\n", in.Project.Path), in.Project.Text)
	add(fmt.Sprintf("Saved notes, from %s:\n", in.Memory.Path), in.Memory.Text)
	var index strings.Builder
	for _, s := range in.Skills {
		if in.InlineSkills {
			add(fmt.Sprintf("Skill %s: %s\n", s.Name, s.Description), s.Body)
		} else {
			fmt.Fprintf(&index, "Skill %s: %s\n", s.Name, s.Description)
		}
	}
	add("Skills on file. Open one with open_skill when it fits the task.\n", index.String())
	if in.PlanMode {
		add("", planMode)
	}
	return blocks
}
