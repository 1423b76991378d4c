package lessons

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/lib/textfile"
)

var presentersKeys = []string{"notes", "expect", "late"}

// WithoutNotes gives the text of a plan less all that is for its presenter alone, comments included.
func WithoutNotes(name, text string) (string, error) {
	var keys textfile.Map[textfile.Value]
	body, start, err := textfile.FrontMatter(name, text, &keys)
	if err != nil {
		return "", err
	}
	all, err := sections(markdown.WithoutComments(body), start)
	if err != nil {
		return "", err
	}
	head, err := publicYAML(strings.TrimSuffix(text[:len(text)-len(body)], "---\n"))
	var public strings.Builder
	fmt.Fprintf(&public, "---\n%s---\n", head)
	for i := 1; i < len(all) && err == nil; i++ {
		var keys string
		keys, err = publicYAML(all[i].yaml)
		fmt.Fprintf(&public, "## %s\n~~~~~page\n%s~~~~~\n%s\n", all[i].title, keys, all[i].text)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return public.String(), nil
}

func publicYAML(text string) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return "", err
	}
	top := document.Content[0]
	for i := len(top.Content) - 2; i >= 0; i -= 2 {
		if slices.Contains(presentersKeys, top.Content[i].Value) {
			top.Content = slices.Delete(top.Content, i, i+2)
		}
	}
	out, err := yaml.Marshal(plainCopy(top))
	return string(out), err
}

// plainCopy has no comments. Its texts are quoted, so none can be wrapped into something else.
func plainCopy(n *yaml.Node) *yaml.Node {
	plain := &yaml.Node{Kind: n.Kind, Style: n.Style, Tag: n.Tag, Value: n.Value, Anchor: n.Anchor, Alias: n.Alias}
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		plain.Style = yaml.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		plain.Content = append(plain.Content, plainCopy(child))
	}
	return plain
}
