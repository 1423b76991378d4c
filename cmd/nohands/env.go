package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/ink"
	"github.com/nohands/nohands/internal/jsontext"
	"github.com/nohands/nohands/internal/pack"
	"github.com/nohands/nohands/internal/scenario"
)

// textWidth is the width of all printed text, so that it is the same in a
// terminal and in a file.
const textWidth = 80

var linear = ink.Canvas{Width: textWidth, Linear: true}

// An env holds the flags that every command takes.
type env struct {
	packs   []string
	profile string
	plain   bool
}

// home is the folder where progress is kept, or "" if there is none.
func home() string {
	if dir := os.Getenv("NOHANDS_HOME"); dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "nohands")
}

func (e *env) library() (*scenario.Library, error) {
	shelf, err := pack.Open(e.packs...)
	if err != nil {
		return nil, err
	}
	return scenario.NewLibrary(shelf, home())
}

// scenario opens a scenario by id or folder, and reads its --set flags.
func (e *env) scenario(name string, sets []string) (*scenario.Scenario, scenario.Spec, error) {
	settings, err := scenario.ParseSettings(sets)
	if err != nil {
		return nil, scenario.Spec{}, err
	}
	lib, err := e.library()
	if err != nil {
		return nil, scenario.Spec{}, err
	}
	s, err := lib.Open(name)
	return s, scenario.Spec{Settings: settings}, err
}

func printLines(cmd *cobra.Command, lines []ink.Line) error {
	_, err := io.WriteString(cmd.OutOrStdout(), ink.Text(lines))
	return err
}

func printJSON[T any](cmd *cobra.Command, v T) error {
	_, err := fmt.Fprintln(cmd.OutOrStdout(), jsontext.ForTerminal(jsontext.Indent(v)))
	return err
}

// say writes a message, as opposed to data.
func say(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln(ink.SafeLines(fmt.Sprintf(format, args...)))
}

// takes is a check on arguments whose error shows how the command is used.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("something is missing: use `%s`", cmd.UseLine())
		case len(args) > most:
			return fmt.Errorf("%q is one word too many: use `%s`", args[most], cmd.UseLine())
		}
		return nil
	}
}
