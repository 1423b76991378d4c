package visit

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

var (
	pathLike   = regexp.MustCompile(`[\w-]+(?:/[\w.-]+)*\.[a-z]{2,4}\b`)
	backticked = regexp.MustCompile("`([a-z][^`A-Z]*)`")
	longWord   = regexp.MustCompile(`\pL{5,}`)
	codeLine   = regexp.MustCompile(`(?m)\S.*[(=].*$`)
)

const maxSuggestions = 12

// suggestions come only from the request, as a model's would.
func suggestions(r sim.Request, key string, b blank) (found []string) {
	for _, value := range b.Enum {
		found = append(found, jsontext.Text(value))
	}
	var newestFirst []string
	for _, part := range slices.Backward(r.Parts()) {
		if part.Pile != sim.MenuPile {
			newestFirst = append(newestFirst, part.Text)
		}
	}
	look := func(re *regexp.Regexp, texts ...string) {
		for _, m := range re.FindAllStringSubmatch(strings.Join(texts, "\n"), 200) {
			text := m[len(m)-1]
			if len(found) < maxSuggestions && len(text) < 70 && !slices.Contains(found, text) {
				found = append(found, text)
			}
		}
	}
	switch key {
	case "path":
		look(pathLike, newestFirst...)
	case "command":
		look(backticked, newestFirst...)
	case "pattern", "query":
		look(longWord, r.Messages[0].Content.Text())
	case "old":
		look(codeLine, newestFirst[0])
	}
	return found
}
