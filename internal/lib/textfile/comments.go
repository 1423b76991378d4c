package textfile

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// CutShort has a warning for each text that a # cuts short, as in `task: Pay invoice #17`.
// A comment that is meant has a blank after its #.
func CutShort(start Place, text string) (warnings []error) {
	var doc yaml.Node
	if yaml.Unmarshal([]byte(text), &doc) != nil {
		return nil // whoever reads the file reports that
	}
	for queue := []*yaml.Node{&doc}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		queue = append(queue, n.Content...)
		rest, isComment := strings.CutPrefix(n.LineComment, "#")
		isBareText := n.Kind == yaml.ScalarNode && n.Style == 0 && n.ShortTag() == "!!str"
		if isComment && isBareText && rest != "" && !strings.HasPrefix(rest, " ") {
			warnings = append(warnings, Place{start.File, start.Line + n.Line - 1}.Errorf(
				"YAML takes %q as a comment, so the text is only %q: put all of it in 'single quotes'", n.LineComment, n.Value))
		}
	}
	return warnings
}
