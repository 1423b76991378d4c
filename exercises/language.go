package exercises

import (
	"embed"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// programs holds the code that every program exercise shares. Each name ends in
// .txt, so that no tool takes the files for part of this module.
//
//go:embed programs
var programs embed.FS

// A Language is one that has a starter and a solution.
type Language struct {
	Name, File string
	Command    []string // the file's name comes next
}

var python = Language{"python", "agent.py", []string{"python3"}}

// Languages are in order of preference.
var Languages = []Language{
	python,
	{"javascript", "agent.mjs", []string{"node"}},
	{"go", "main.go", []string{"go", "run"}},
}

// LanguageNames names those that have a starter.
func LanguageNames() (names []string) {
	for _, l := range Languages {
		names = append(names, l.Name)
	}
	return names
}

// LanguageOf goes by the name of the file.
func LanguageOf(files Files) Language {
	for _, l := range Languages {
		if _, ok := files[l.File]; ok {
			return l
		}
	}
	return python
}

func (l Language) code(folder string) (Files, error) {
	text, err := textfile.NewFolder(programs, "programs").Read("programs/" + folder + "/" + l.File + ".txt")
	return Files{l.File: text}, err
}

// In returns a program exercise as it is in one language.
func (x *Exercise) In(l Language) *Exercise {
	other := *x
	other.Language = l
	other.Edit = textfile.Map[shape]{{Key: l.File}}
	return &other
}
