package main

import (
	"errors"
	"fmt"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/audit/menu"
	"github.com/nohands/nohands/internal/host/child"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/ink"
)

const menuPlaces = `Name a saved tools/list result or an MCP config. Clients keep theirs here:

  Claude Desktop  ~/Library/Application Support/Claude/claude_desktop_config.json
                  %APPDATA%\Claude\claude_desktop_config.json
  Claude Code     .mcp.json, ~/.claude.json
  Cursor          .cursor/mcp.json, ~/.cursor/mcp.json
  VS Code         .vscode/mcp.json, or mcp.json in your profile
  Gemini CLI      .gemini/settings.json, ~/.gemini/settings.json
  Codex           .codex/config.toml, ~/.codex/config.toml
  OpenCode        opencode.json, ~/.config/opencode/opencode.json
  Copilot CLI     ~/.copilot/mcp-config.json
  Zed             .zed/settings.json, ~/.config/zed/settings.json

Only the files that you name are read. If you have none, try --sample.`

func auditMenu(e *env) *cobra.Command {
	var assumed menu.Assumptions
	var price string
	var timeout time.Duration
	var sample, connect, yes, all, asJSON bool
	cmd := &cobra.Command{
		Use:   "menu [FILE...]",
		Short: "Count and price the tools of your MCP servers",
		Long:  "Count and price the tools of your MCP servers.\n\n" + menuPlaces,
		Example: "  nohands audit menu --sample\n  nohands audit menu .mcp.json --connect\n" +
			"  nohands audit menu tools.json --laps 40 --json",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 && !sample {
				return showPlaces(cmd, menuPlaces, asJSON)
			}
			if timeout <= 0 {
				return errors.New("--timeout must be more than nothing: give one such as 30s")
			}
			if err := assumed.Check(); err != nil {
				return err
			}
			lib, err := e.library()
			if err != nil {
				return err
			}
			assumed.Price, err = lib.Prices.Find(price)
			if err != nil {
				return err
			}
			var m menu.Menu
			err = gather(files, sample, menu.Sample, menu.Read, m.Add)
			if err == nil && connect {
				err = connectMenu(cmd, &m, timeout, yes)
			}
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, m.Report(assumed))
			}
			return printLines(cmd, m.Report(assumed).Block(all)(e.canvas()))
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&sample, "sample", false, "audit a built-in list of tools")
	flags.BoolVar(&connect, "connect", false, "start or contact a config's servers to list their tools, after asking")
	flags.BoolVarP(&yes, "yes", "y", false, "connect without asking")
	flags.DurationVar(&timeout, "timeout", 30*time.Second, "how long each server may take")
	flags.StringVar(&price, "price", scenario.DefaultPrice, "use the prices of the model `NAME`")
	flags.IntVar(&assumed.Window, "window", 200_000, "the tokens that the model's window holds")
	flags.IntVar(&assumed.Laps, "laps", 20, "the calls to the model in one task")
	flags.IntVar(&assumed.TasksADay, "tasks-a-day", 10, "the tasks in one day")
	flags.IntVar(&assumed.ToolsUsed, "tools-used", 3, "the tools that one task loads, when they are deferred")
	flags.BoolVar(&all, "all", false, "list every tool and flag, not only the first")
	flags.BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}

func connectMenu(cmd *cobra.Command, m *menu.Menu, timeout time.Duration, yes bool) error {
	plan := m.Plan()
	if plan == nil {
		return nil
	}
	// The plan has each server's arguments, so it is shown only to someone who is asked.
	if !yes && !confirm(cmd, ink.Text(plan(linear))+"\nGo ahead?") {
		say(cmd, "Nothing was started or contacted.")
		return nil
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), child.Signals...)
	defer stop()
	m.Connect(ctx, timeout, func(line string) { say(cmd, "%s", line) })
	if ctx.Err() != nil {
		return errors.New("interrupted; every server that was started has been stopped")
	}
	return nil
}

// showPlaces answers an audit that was given no file. A script that wants JSON
// gets an error, not prose.
func showPlaces(cmd *cobra.Command, places string, asJSON bool) error {
	if asJSON {
		return fmt.Errorf("there is no file to audit. %s", places)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), places)
	return err
}

// gather reads the built-in sample or else each of the files, and adds them up.
func gather[T any](
	files []string, sample bool, builtIn func() (T, error), read func(name, text string) (T, error), add func(T),
) error {
	if sample {
		if len(files) > 0 {
			return errors.New("--sample stands in for a file: give one or the other")
		}
		v, err := builtIn()
		add(v)
		return err
	}
	for _, name := range files {
		text, err := textfile.ReadPath(name)
		if err != nil {
			return err
		}
		v, err := read(name, text)
		if err != nil {
			return err
		}
		add(v)
	}
	return nil
}
