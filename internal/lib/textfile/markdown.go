package textfile

import "strings"

// FrontMatter decodes the YAML between the two --- lines that open a Markdown
// file. It returns the rest, and the place where that starts.
func FrontMatter[T any](name, text string, into *T) (body string, start Place, err error) {
	rest, opened := strings.CutPrefix(strings.TrimLeft(text, "\n"), "---\n")
	head, body, closed := strings.Cut("\n"+rest, "\n---\n")
	if !opened || !closed {
		return "", start, Place{name, 1}.Errorf("the file must open with its settings between two --- lines: add them")
	}
	lineOf := func(tail string) int { return strings.Count(text[:len(text)-len(tail)], "\n") + 1 }
	return body, Place{name, lineOf(body)}, DecodeYAML(Place{name, lineOf(rest) - 1}, head, into)
}
