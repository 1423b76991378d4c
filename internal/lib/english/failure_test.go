package english

import "testing"

func TestSoundsFailed(t *testing.T) {
	for result, want := range map[string]bool{
		"An error occurred while running the tool.": true,
		"KeyError: 'city'":                          true,
		`{"error": "no such city"}`:                 true,
		"Tool execution failed":                     true,
		"cat: a.txt: No such file or directory":     true,

		`{"error": null, "temp": 3}`:      false,
		"Terror at sea, a novel":          false,
		"Notes\nError: none was expected": false,
		"":                                false,
	} {
		if got := SoundsFailed(result); got != want {
			t.Errorf("%q: got %v", result, got)
		}
	}
}
