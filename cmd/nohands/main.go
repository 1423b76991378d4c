// Command nohands is a flight simulator for AI agents, with a course built on it.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// errFailed ends a command that has already said which check failed.
var errFailed = errors.New("a check failed")

func main() { os.Exit(execute()) }

func execute() int {
	err := newRoot().Execute()
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFailed):
		return 1
	}
	fmt.Fprintln(os.Stderr, "nohands:", phrase.SafeLines(err.Error()))
	return 2
}
