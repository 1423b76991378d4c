package scenario

import (
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/textfile"
	"github.com/nohands/nohands/sim/desk"
	"github.com/nohands/nohands/sim/world"
)

var skillName = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// readSkills finds each FOLDER/NAME/SKILL.md in the workspace.
func readSkills(w *world.Workspace, folder string) ([]desk.Skill, error) {
	var skills []desk.Skill
	for _, file := range w.Paths() {
		if folder == "" || path.Base(file) != "SKILL.md" || path.Dir(path.Dir(file)) != path.Clean(folder) {
			continue
		}
		text, err := w.Read(file)
		if err != nil {
			return nil, err
		}
		skill, err := parseSkill(file, text)
		if err != nil {
			return nil, err
		}
		skills = append(skills, skill)
	}
	return skills, nil
}

// parseSkill holds a file to the Agent Skills specification.
func parseSkill(file, text string) (desk.Skill, error) {
	var head struct {
		Name          string         `yaml:"name,required"`
		Description   string         `yaml:"description,required"`
		License       string         `yaml:"license"`
		Compatibility string         `yaml:"compatibility"`
		Metadata      textfile.Value `yaml:"metadata"`
		AllowedTools  textfile.Value `yaml:"allowed-tools"`
		At            textfile.Place
	}
	body, _, err := textfile.FrontMatter(file, text, &head)
	switch folder := path.Base(path.Dir(file)); {
	case err != nil:
	case !skillName.MatchString(head.Name) || len(head.Name) > 64:
		err = head.At.Errorf("%q cannot be a skill's name: use up to 64 lower-case letters, digits and single hyphens", head.Name)
	case head.Name != folder:
		err = head.At.Errorf("a skill's name must be its folder's: write `name: %s`", folder)
	case utf8.RuneCountInString(head.Description) > 1024:
		err = head.At.Errorf("the description is over the limit of 1,024 characters: move the detail below the second ---")
	}
	return desk.Skill{Name: head.Name, Description: strings.Join(strings.Fields(head.Description), " "), Body: strings.TrimSpace(body)}, err
}
