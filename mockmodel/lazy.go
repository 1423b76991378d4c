package mockmodel

import (
	"regexp"
	"sync"
)

// A lazyRegexp is compiled when it is first used. This package has some eighty,
// and most commands need none of them.
type lazyRegexp func() *regexp.Regexp

func lazily(pattern string) lazyRegexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
