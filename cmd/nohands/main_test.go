package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/host/testkit"
)

// TestMain puts this program on the PATH as nohands, so that tests run it as a user would.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"nohands": main, "without-sockets": withoutSockets, "nohands-carrying": carrying})
}

// nohands prepares a command with an empty home, in an empty folder.
func nohands(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.Command("nohands", args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir, "NOHANDS_HOME=" + filepath.Join(cmd.Dir, "progress"), "PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}
	return cmd
}

func TestScripts(t *testing.T) {
	testkit.Slow(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("NOHANDS_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "replace": replace},
	})
}

// exits CODE ARG... runs nohands, and wants that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if failed, ok := ts.Exec("nohands", args[1:]...).(*exec.ExitError); ok { //nolint:errorlint // Exec returns it bare
		code = failed.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d", code)
	}
}

// replace OLD NEW FILE... changes text in files.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args[2:] {
		text := ts.ReadFile(name)
		if !strings.Contains(text, args[0]) {
			ts.Fatalf("%s does not hold %q", name, args[0])
		}
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(strings.ReplaceAll(text, args[0], args[1])), 0o644))
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) || cmd.Short == "" {
			t.Errorf("%s has no example of itself, or no summary", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(newRoot())
}
