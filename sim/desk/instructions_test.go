package desk_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/sim/desk"
)

func TestInstructions(t *testing.T) {
	skills := []desk.Skill{{Name: "release", Description: "Ships it.", Body: "Tag first."}, {Name: "triage", Description: "Sorts bugs.", Body: "Label each."}}
	for _, tt := range []struct {
		name string
		in   desk.Instructions
		ends []string // of the blocks, in order
	}{
		{"blank sources add nothing", desk.Instructions{Project: desk.File{Path: "AGENTS.md", Text: " \n"}}, nil},
		{
			"a block for each source",
			desk.Instructions{
				Prompt:   "Be brief.\n",
				Project:  desk.File{Path: "AGENTS.md", Text: "Use tabs."},
				Memory:   desk.File{Path: "MEMORY.md", Text: "Tests are slow."},
				PlanMode: true,
			},
			[]string{"Be brief.", "AGENTS.md:\nUse tabs.", "MEMORY.md:\nTests are slow.", "until the user approves it."},
		},
		{"an index of skills", desk.Instructions{Skills: skills}, []string{"release: Ships it.\nSkill triage: Sorts bugs."}},
		{"whole skills", desk.Instructions{Skills: skills, InlineSkills: true}, []string{"Ships it.\nTag first.", "Sorts bugs.\nLabel each."}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			blocks := tt.in.Blocks()
			if len(blocks) != len(tt.ends) {
				t.Fatalf("%d blocks, want %d:\n%s", len(blocks), len(tt.ends), blocks.Text())
			}
			for i, end := range tt.ends {
				if !strings.HasSuffix(blocks[i].Text, end) {
					t.Errorf("block %d = %q, want it to end in %q", i, blocks[i].Text, end)
				}
			}
		})
	}
}
