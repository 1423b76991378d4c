package author

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/lessons"
)

// recoded gives the copy of a plan codes of its own, wherever its text has the old ones, and its own folder in commands.
func recoded(course *lessons.Course, text, from, id, dir string) (string, error) {
	plans, err := workshop.All(course)
	if err != nil {
		return "", err
	}
	var old string
	var taken []string
	for _, p := range plans {
		taken = append(taken, p.Letters)
		if p.ID == from {
			old = p.Letters
		}
	}
	letters := freeLetters(id, taken)
	text = regexp.MustCompile(`(?m)^code: *['"]?`+old+`['"]?`).ReplaceAllString(text, "code: "+letters)
	text = regexp.MustCompile(`\b`+old+`(\d{1,2})\b`).ReplaceAllString(text, letters+"$1")
	commands := regexp.MustCompile(`(nohands \w+) ` + regexp.QuoteMeta(from) + `\b`)
	return commands.ReplaceAllStringFunc(text, func(command string) string {
		return strings.TrimSuffix(command, from) + phrase.Quoted(filepath.ToSlash(dir))
	}), nil
}

var initial = regexp.MustCompile(`\b[A-Z]`)

func freeLetters(id string, taken []string) string {
	stem := strings.Join(initial.FindAllString(strings.ToUpper(id), 2), "")
	letters := stem
	for next := 'A'; (letters == "" || slices.Contains(taken, letters)) && next <= 'Z'; next++ {
		letters = stem + string(next)
	}
	return letters
}
