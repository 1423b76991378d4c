package glob_test

import (
	"math/rand/v2"
	"path"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/glob"
)

func TestMatches(t *testing.T) {
	for _, c := range []struct {
		pattern, path string
		want          bool
	}{
		{"src/**", "src", true}, {"**/a/*.go", "x/y/a/b.go", true}, {"*.go", "a/b.go", false},
		{"[!a]", "b", true}, {"[^a]", "a", false}, {"a[!x]b", "a/b", false}, {`a\[!x]b`, "a[!x]b", true},
		{"{a,b}", "a", false}, {"{a,b}", "{a,b}", true}, {`\{a`, "{a", true}, {"[a", "[a", false},
	} {
		if got := glob.New(c.pattern).Matches(c.path); got != c.want {
			t.Errorf("%s against %s gives %t", c.pattern, c.path, got)
		}
	}
}

// byName is slow and plainly right: it tries each number of names for each **.
func byName(patterns, names []string) bool {
	switch {
	case len(patterns) == 0:
		return len(names) == 0
	case patterns[0] == "**":
		return byName(patterns[1:], names) || len(names) > 0 && byName(patterns, names[1:])
	case len(names) == 0:
		return false
	}
	matched, _ := path.Match(patterns[0], names[0])
	return matched && byName(patterns[1:], names[1:])
}

func TestAPathMatchesNameByName(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	some := func(from string) (picked []string) {
		all := strings.Fields(from)
		for range 1 + random.IntN(4) {
			picked = append(picked, all[random.IntN(len(all))])
		}
		return picked
	}
	for range 50_000 {
		patterns, names := some(`** ** * a a* *b a** **b *** a?b a[^x]b [ab] a\*`), some("a b ab aab a* $")
		pattern, path := strings.Join(patterns, "/"), strings.Join(names, "/")
		if got := glob.New(pattern).Matches(path); got != byName(patterns, names) {
			t.Fatalf("%s against %s gives %t", pattern, path, got)
		}
	}
}
