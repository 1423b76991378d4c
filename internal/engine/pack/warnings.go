package pack

import (
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// yamlInMarkdown finds the front matter and the page fences of a lesson or a plan.
var yamlInMarkdown = regexp.MustCompile("(?ms)(?:\\A\n*---|^```page)\n(.*?)^(?:---|```)$")

// beside is the other file of YAML that some kinds have.
var beside = map[Kind]string{Scenario: "script.yaml", Lesson: "quiz.yaml"}

// Warnings are what its author may not have meant, in an item that still opens.
func (item Item) Warnings(kind Kind) (warnings []error) {
	for _, name := range []string{kind.File, beside[kind]} {
		text, _ := item.Read(name) // whoever loads the item reports that
		at := textfile.Place{File: item.Name(name), Line: 1}
		if strings.HasSuffix(name, ".yaml") {
			warnings = append(warnings, textfile.CutShort(at, text)...)
		}
		if !strings.HasSuffix(name, ".md") {
			continue
		}
		passed := 0
		for _, m := range yamlInMarkdown.FindAllStringSubmatchIndex(text, -1) {
			at.Line += strings.Count(text[passed:m[2]], "\n")
			passed = m[2]
			warnings = append(warnings, textfile.CutShort(at, text[m[2]:m[3]])...)
		}
	}
	return warnings
}
