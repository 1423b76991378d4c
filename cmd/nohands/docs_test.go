package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/shell"

	"github.com/nohands/nohands/internal/host/testkit"
)

func eachDoc(t *testing.T, pattern string, test func(t *testing.T, path, text string)) {
	var paths []string
	for glob := range strings.FieldsSeq(pattern) {
		paths = append(paths, testkit.Must(filepath.Glob(filepath.Join("..", "..", glob)))...)
	}
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path), func(t *testing.T) {
			test(t, path, string(testkit.Must(os.ReadFile(path))))
		})
	}
}

const manual = "*.md docs/*.md"

// In a console fence, each command is run, and each line under it must be in
// its output, in order; "…" stands for anything. A fence that names a file
// writes that file first. Each page has a folder of its own.
func TestQuotedOutputIsReal(t *testing.T) {
	testkit.Slow(t)
	eachDoc(t, manual, func(t *testing.T, _, text string) {
		dir := t.TempDir()
		for _, fence := range fences(text) {
			if fence.file != "" {
				testkit.Write(t, dir, map[string]string{fence.file: fence.body})
			}
			if fence.language == "console" {
				for _, entry := range strings.Split("\n"+fence.body, "\n$ ")[1:] {
					runQuoted(t, dir, entry)
				}
			}
		}
	})
}

type fence struct{ language, file, body string }

func fences(text string) (all []fence) {
	closing := ""
	for line := range strings.Lines(text) {
		info := strings.TrimLeft(line, "`")
		switch ticks := line[:len(line)-len(info)]; {
		case closing == "" && len(ticks) >= 3:
			language, file, _ := strings.Cut(strings.TrimSpace(info), " ")
			all = append(all, fence{language: language, file: file})
			closing = ticks
		case strings.TrimSpace(line) == closing && closing != "":
			closing = ""
		case closing != "":
			all[len(all)-1].body += line
		}
	}
	return all
}

func runQuoted(t *testing.T, dir, entry string) {
	command, want, _ := strings.Cut(entry, "\n")
	words := testkit.Must(shell.Fields(command, nil))
	if words[0] != "nohands" {
		t.Fatalf("%s cannot be checked: put it in an sh fence", command)
	}
	cmd := nohands(t, words[1:]...)
	cmd.Dir = dir
	out, _ := cmd.CombinedOutput()
	rest := strings.Join(strings.Fields(string(out)), " ")
	if cmd.ProcessState.ExitCode() == 2 && !strings.Contains(want, "nohands: ") {
		t.Errorf("%s was refused: %s", command, out)
	}
	for piece := range strings.FieldsFuncSeq(want, func(r rune) bool { return r == '\n' || r == '…' }) {
		var found bool
		_, rest, found = strings.Cut(rest, strings.Join(strings.Fields(piece), " "))
		if !found {
			t.Errorf("%s does not print %q:\n%s", command, piece, out)
			return
		}
	}
}

var mention = regexp.MustCompile("(?m)(?:`|^(?:\\$ )?)nohands ([a-z-][^`\n|>#(]*)(?:`|$|[|>#(])")

func TestMentionedCommandsAndFlagsExist(t *testing.T) {
	root := newRoot()
	root.InitDefaultCompletionCmd()
	eachDoc(t, manual+" content/*/*/*.md content/*/*/quiz.yaml content/*/*/exercise.yaml", func(t *testing.T, _, text string) {
		var code []string
		for _, f := range fences(text) {
			code = append(code, f.body)
		}
		code = append(code, regexp.MustCompile("`[^`\n]+`").FindAllString(text, -1)...)
		for _, m := range mention.FindAllStringSubmatch(strings.Join(code, "\n"), -1) {
			if problem := unknownIn(root, strings.Fields(m[1])); problem != "" {
				t.Errorf("in `nohands %s`, %s does not exist", m[1], problem)
			}
		}
	})
}

func unknownIn(root *cobra.Command, words []string) (word string) {
	cmd, rest, _ := root.Find(words)
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	for i, w := range rest {
		name, isFlag := strings.CutPrefix(w, "--")
		switch {
		case w == "--":
			return ""
		case isFlag && cmp.Or(cmd.Flags().Lookup(name), cmd.InheritedFlags().Lookup(name), cmd.PersistentFlags().Lookup(name)) == nil:
			return w
		case i == 0 && !isFlag && cmd.HasSubCommands() && w == strings.ToLower(w) && w != "…":
			return w
		}
	}
	return ""
}

var link = regexp.MustCompile(`\]\(([^)#:\s]*)(#[^)\s]*)?\)`)

func TestLinksLeadSomewhere(t *testing.T) {
	eachDoc(t, manual, func(t *testing.T, path, text string) {
		for _, m := range link.FindAllStringSubmatch(text, -1) {
			target := filepath.Join(filepath.Dir(path), cmp.Or(m[1], filepath.Base(path)))
			if _, err := os.Stat(target); err != nil {
				t.Error(err)
			} else if m[2] != "" && !regexp.MustCompile(`(?im)^#+ `+strings.ReplaceAll(m[2][1:], "-", "[ -]")+`$`).Match(testkit.Must(os.ReadFile(target))) {
				t.Errorf("%s has no heading %s", target, m[2])
			}
		}
	})
}
