package starlib

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"go.starlark.net/starlark"
)

func reSearch(c Call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	if groups := pattern.FindStringSubmatch(text); groups != nil {
		return Strings(groups), nil
	}
	return starlark.None, nil
}

// reFindAll follows Python: each item is the whole match if the pattern has no
// groups, the group if it has one, and a list of them if it has more.
func reFindAll(c Call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	most := maxValue / itemBytes / (1 + pattern.NumSubexp())
	matches := pattern.FindAllStringSubmatch(text, most+1)
	if len(matches) > most {
		return nil, errLargeValue
	}
	var found []starlark.Value
	for _, groups := range matches {
		if len(groups) > 2 {
			found = append(found, Strings(groups[1:]))
		} else {
			found = append(found, starlark.String(groups[len(groups)-1]))
		}
	}
	return starlark.NewList(found), nil
}

func patternAndText(c Call) (*regexp.Regexp, string, error) {
	var expr, text string
	if err := c.Unpack("pattern", &expr, "text", &text); err != nil {
		return nil, "", err
	}
	if pattern, ok := compiled.Get(expr); ok {
		return pattern, text, nil
	}
	if !fits(expr) {
		return nil, "", errLargePattern
	}
	pattern, err := regexp.Compile(expr)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", c.Name, err)
	}
	if len(expr) < 200 && !strings.Contains(expr, "{") { // only a counted repeat makes a short pattern large
		compiled.Add(expr, pattern)
	}
	return pattern, text, nil
}

// compiled is there because a loop over rows uses the same few patterns, and compiling one takes longer than using it.
var compiled, _ = lru.New[string, *regexp.Regexp](64)

var errLargePattern = errors.New("the pattern is over the memory limit of 16 MB for one value")

// fits reports whether a pattern can be matched in bounded memory. The matcher
// may keep a copy of every group for each state.
func fits(expr string) bool {
	const surelySmall, surelyLarge, stateBytes = 200, 64 << 10, 64
	if len(expr) <= surelySmall || len(expr) > surelyLarge {
		return len(expr) <= surelySmall
	}
	tree, err := syntax.Parse(expr, syntax.Perl)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return bad.Code != syntax.ErrLarge // any other is for Compile to word
	}
	return states(tree)*(stateBytes+itemBytes*int64(tree.MaxCap())) <= maxValue
}

func states(re *syntax.Regexp) int64 {
	n := int64(1)
	if re.Op == syntax.OpLiteral {
		n = int64(len(re.Rune))
	}
	for _, sub := range re.Sub {
		n += states(sub) * int64(max(re.Min, re.Max, 1))
	}
	return n
}
