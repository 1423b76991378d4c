package exercises

import "strings"

// programAttempts are the starter, an empty file and the solution in each
// language that is installed. Python adds the other dialect, and the lazy answers.
func (x *Exercise) programAttempts() (attempts []Attempt, err error) {
	for _, l := range languages {
		if !l.installed() {
			continue
		}
		starter, err := l.code("starter")
		if err != nil {
			return nil, err
		}
		solution, err := l.code("solution")
		if err != nil {
			return nil, err
		}
		attempts = append(attempts,
			Attempt{"starter in " + l.name, false, starter},
			Attempt{"empty file in " + l.name, false, Files{l.file: ""}},
			Attempt{"solution in " + l.name, true, solution})
	}
	if !python.installed() {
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
		before, after, found := strings.Cut(solution[python.file], w.Value.Replace)
		if !found {
			return nil, w.Place.Errorf("the Python solution has no %q: copy the text to replace from it", w.Value.Replace)
		}
		attempts = append(attempts, Attempt{"wrong/" + w.Key, false, Files{python.file: before + w.Value.With + after}})
	}
	return attempts, nil
}
