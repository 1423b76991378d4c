package exercises

import (
	"fmt"
	"maps"
	"path"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// An Attempt is an answer that comes with an exercise, to prove the grader by.
type Attempt struct {
	Name  string
	Right bool
	Files Files
}

// Attempts are the starter, empty files, the solution, and whatever stands in
// the folders right/NAME and wrong/NAME. Each is laid over the starter. A
// program's are in the languages that are given.
func (x *Exercise) Attempts(languages []Language) ([]Attempt, error) {
	if x.Program != nil {
		return x.programAttempts(languages)
	}
	starter, err := x.Starter()
	if err != nil {
		return nil, err
	}
	empty := Files{}
	for _, name := range x.Edit.Keys() {
		empty[name] = ""
	}
	attempts := []Attempt{{"starter", false, starter}, {"empty files", false, empty}, {"solution", true, nil}}
	for _, kind := range []string{"right", "wrong"} {
		for _, name := range x.Item.Sub(kind).List() {
			attempts = append(attempts, Attempt{path.Join(kind, name), kind == "right", nil})
		}
	}
	for i, a := range attempts {
		if a.Files != nil {
			continue
		}
		files, err := x.filesIn(a.Name)
		if err != nil {
			return nil, err
		}
		attempts[i].Files = maps.Clone(starter)
		maps.Copy(attempts[i].Files, files)
	}
	return attempts, nil
}

// Prove grades each attempt, and returns where the grader gets one wrong.
func (x *Exercise) Prove(languages []Language, grade func(Files) Verdict) (problems []error) {
	attempts, err := x.Attempts(languages)
	if err != nil {
		return []error{err}
	}
	for _, fill := range []func() (string, error){x.Brief, x.Explanation} {
		if _, err := fill(); err != nil {
			problems = append(problems, err)
		}
	}
	for _, a := range attempts {
		v := grade(a.Files)
		name, happened := x.Item.Name(a.Name), phrase.Brief(v.Happened, 400)
		switch {
		case v.Interrupted:
			return append(problems, fmt.Errorf("%s was interrupted: check it again", name))
		case a.Right && !v.Passed:
			problems = append(problems, fmt.Errorf("%s should pass, and does not: %s", name, happened))
		case !a.Right && v.Passed:
			problems = append(problems, fmt.Errorf("%s passes, and should not: add a check that it fails", name))
		case v.Broken:
			problems = append(problems, fmt.Errorf("%s breaks a check, where it should fail one: %s", name, happened))
		}
	}
	return problems
}
