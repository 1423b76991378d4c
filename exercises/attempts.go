package exercises

import (
	"slices"
	"strings"
)

// programAttempts are the starter, an empty file and the solution in each of
// some languages. Python adds the other dialect, and the lazy answers.
func (x *Exercise) programAttempts(languages []Language) (attempts []Attempt, err error) {
	for _, l := range languages {
		starter, err := l.code("starter")
		if err != nil {
			return nil, err
		}
		solution, err := l.code("solution")
		if err != nil {
			return nil, err
		}
		attempts = append(attempts,
			Attempt{"starter in " + l.Name, false, starter},
			Attempt{"empty file in " + l.Name, false, Files{l.File: ""}},
			Attempt{"solution in " + l.Name, true, solution})
	}
	if !slices.ContainsFunc(languages, func(l Language) bool { return l.Name == python.Name }) {
		return attempts, nil
	}
	other, err := python.code("openai")
	if err != nil {
		return nil, err
	}
	attempts = append(attempts, Attempt{"right/openai", true, other})
	solution, err := python.code("solution")
	if err != nil {
		return nil, err
	}
	for _, w := range x.Program.Wrong {
		before, after, found := strings.Cut(solution[python.File], w.Value.Replace)
		if !found {
			return nil, w.Place.Errorf("the Python solution has no %q: copy the text to replace from it", w.Value.Replace)
		}
		attempts = append(attempts, Attempt{"wrong/" + w.Key, false, Files{python.File: before + w.Value.With + after}})
	}
	return attempts, nil
}
