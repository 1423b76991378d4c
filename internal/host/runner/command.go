package runner

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const timeToBuild = 5 * time.Minute // the first build compiles the standard library

// A Command is a program and its arguments, as they would be typed in Dir.
type Command struct {
	Words []string
	Dir   string
}

// Paths lists the files and folders that the command names.
func (c Command) Paths() (paths []string) {
	for i := range c.Words {
		if path, ok := c.path(i); ok {
			paths = append(paths, path)
		}
	}
	return paths
}

// path returns the absolute form of a word that names something in Dir. As in a
// shell, a program with no slash in its name is not looked for there.
func (c Command) path(i int) (string, bool) {
	word := c.Words[i]
	bare := filepath.Base(word) == word
	if i == 0 && bare {
		return "", false
	}
	path := word
	if !filepath.IsAbs(word) {
		path = filepath.Join(c.Dir, word)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", false
	}
	info, err := os.Stat(path)
	// A bare word such as "test" is more likely a subcommand than the folder of that name.
	return path, err == nil && (!info.IsDir() || !bare || word == ".")
}

// A Program is a command that is ready to run in any folder.
type Program struct {
	words []string
	temp  string // holds what was built, and each run's scratch folder
}

// Prepare finds the command's program and files. The caller must Close the result.
func Prepare(ctx context.Context, c Command) (*Program, error) {
	words := slices.Clone(c.Words)
	for i := range words {
		if path, ok := c.path(i); ok {
			words[i] = path
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("%s is not installed, or cannot be run: "+
			"install it, or put a command that runs your program after `--`", c.Words[0])
	}
	temp, err := os.MkdirTemp("", "nohands-")
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to run your program (%w): set TMPDIR to a folder that you can write in",
			err)
	}
	p := &Program{words, temp}
	if len(words) > 2 && c.Words[0] == "go" && c.Words[1] == "run" {
		if err := p.buildGo(ctx, c.Dir, c.Words[2:]); err != nil {
			p.Close()
			return nil, err
		}
	}
	return p, nil
}

// buildGo stands in for `go run`, which would not find the learner's module
// from the scratch folder, and would hide the program's exit code.
func (p *Program) buildGo(ctx context.Context, dir string, args []string) error {
	end := 1 + slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	for end < len(args) && strings.HasSuffix(args[end], ".go") {
		end++
	}
	ctx, cancel := context.WithTimeout(ctx, timeToBuild)
	defer cancel()
	binary := filepath.Join(p.temp, "agent.exe") // Windows needs the ending, and no other system minds it
	build := append([]string{"go", "build", "-ldflags=-s", "-o", binary}, args[:end]...)
	output, exit, err := execute(ctx, build, dir, nil)
	switch {
	case err != nil:
		return err
	case ctx.Err() != nil:
		return fmt.Errorf("the build was stopped (%w): run `go build` yourself, then check again", ctx.Err())
	case exit != 0:
		return fmt.Errorf("your program does not compile: %s", strings.TrimPrefix(output, "# command-line-arguments\n"))
	}
	p.words = append([]string{binary}, p.words[2+end:]...)
	return nil
}

// Close removes all that was built, and all that the runs left behind.
func (p *Program) Close() {
	_ = os.RemoveAll(p.temp) // what will not go is the system's to clear
}
