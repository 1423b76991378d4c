package scenario

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim/desk"
	"github.com/nohands/nohands/sim/world"
)

var skillName = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// readSkills finds each FOLDER/NAME/SKILL.md in the workspace. The notes say
// what a real tool would act on, and this one does not.
func readSkills(w *world.Workspace, folder string) (skills []desk.Skill, notes []string, err error) {
	for _, file := range w.Paths() {
		if folder == "" || path.Base(file) != "SKILL.md" || path.Dir(path.Dir(file)) != path.Clean(folder) {
			continue
		}
		text, err := w.Read(file)
		if err != nil {
			return nil, nil, err
		}
		skill, idle, err := parseSkill(file, text)
		if err != nil {
			return nil, nil, err
		}
		skills = append(skills, skill)
		if len(idle) > 0 {
			notes = append(notes, fmt.Sprintf("In %s, this is not simulated, and has no effect here: %s.",
				file, phrase.List(idle, "and")))
		}
	}
	return skills, notes, nil
}

// specKeys are the keys of the Agent Skills specification. Each tool adds its own.
var specKeys = []string{"name", "description", "license", "compatibility", "metadata", "allowed-tools"}

// A skillHead is the settings at the top of a SKILL.md.
type skillHead struct {
	Name, Description string
	At                textfile.Place
	otherKeys         []string
}

// DecodeYAML implements textfile.Decoder.
func (h *skillHead) DecodeYAML(v textfile.Value) error {
	h.At = v.Place()
	pairs, err := v.Pairs()
	for i := 0; err == nil && i < len(pairs); i++ {
		switch p := pairs[i]; {
		case p.Key == "name":
			h.Name, err = p.Value.Text()
		case p.Key == "description":
			h.Description, err = p.Value.Text()
		case !slices.Contains(specKeys, p.Key):
			h.otherKeys = append(h.otherKeys, p.Key)
		}
	}
	switch {
	case err != nil:
		return err
	case h.Name == "":
		return v.Errorf(`"name" is missing or empty: add it here`)
	case h.Description == "":
		return v.Errorf(`"description" is missing or empty: add it here`)
	}
	return nil
}

// parseSkill holds a file to the specification, and lists the keys that go beyond it.
func parseSkill(file, text string) (skill desk.Skill, otherKeys []string, err error) {
	var head skillHead
	body, _, err := textfile.FrontMatter(file, text, &head)
	switch folder := path.Base(path.Dir(file)); {
	case err != nil:
	case !skillName.MatchString(head.Name) || len(head.Name) > 64:
		err = head.At.Errorf("%q cannot be a skill's name: use up to 64 lower-case letters, digits and single hyphens",
			head.Name)
	case head.Name != folder:
		err = head.At.Errorf("a skill's name must be its folder's: write `name: %s`", folder)
	case utf8.RuneCountInString(head.Description) > 1024:
		err = head.At.Errorf("the description is over the limit of 1,024 characters: move the detail below the second ---")
	}
	description := strings.Join(strings.Fields(head.Description), " ")
	return desk.Skill{Name: head.Name, Description: description, Body: strings.TrimSpace(body)}, head.otherKeys, err
}
