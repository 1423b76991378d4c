package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// version is set by `make dist`. Other builds take it from the module.
var version string

func versionText() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "dev"
}

func newRoot() *cobra.Command {
	e := new(env)
	root := group("nohands", "A flight simulator for AI agents, with a course built on it",
		"  nohands                  open the course\n  nohands web              open it in a browser\n"+
			"  nohands learn no-hands   go straight to the first lesson\n  nohands play fix-login   step through an agent's run")
	root.Long = "nohands teaches how AI agents really work. A scripted model drives a real harness,\n" +
		"and you step through it. It needs no network and no key."
	root.RunE = func(cmd *cobra.Command, _ []string) error { return learn(e, cmd, "", nil) }
	root.Version, root.SilenceErrors, root.SilenceUsage = versionText(), true, true
	root.SetVersionTemplate("nohands {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w: see `%s --help`", err, cmd.CommandPath())
	})
	flags := root.PersistentFlags()
	flags.BoolVar(&e.plain, "plain", false, "use plain text and numbered menus, for screen readers and pipes")
	flags.StringVar(&e.theme, "theme", "", "use colours for a `light|dark` background; $NOHANDS_THEME does the same")
	complete(root, "theme", cobra.FixedCompletions(themes, cobra.ShellCompDirectiveNoFileComp))
	flags.StringVar(&e.profile, "profile", "", "keep progress under `NAME`, on a shared computer")
	flags.StringArrayVar(&e.packs, "pack", nil, "add the cases, scenarios, lessons, challenges, exercises and plans in `DIR`")

	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows should open the course
	section := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, c := range commands {
			c.GroupID = title
			root.AddCommand(c)
		}
	}
	section("Learn:", learnCommand(e), webCommand(e), quizCommand(e), reviewCommand(e), predictCommand(e),
		challengeCommand(e), exerciseCommand(e), glossaryCommand(e), progressCommand(e))
	section("Simulate:", playCommand(e), runCommand(e),
		compareCommand(e), sweepCommand(e), trialsCommand(e), tokensCommand(e), listCommand(e))
	section("Take it further:", serveCommand(e), auditCommand(e), replayCommand(e))
	section("Teach:", presentCommand(e), exportCommand(e), classCommand(e), doctorCommand(e), authorCommand(e))
	return root
}

// group makes a command that only holds others. Cobra's own would answer a
// mistyped one with help and success.
func group(use, short, example string, commands ...*cobra.Command) *cobra.Command {
	names := func(cmd *cobra.Command) (all []string) {
		for _, c := range cmd.Commands() {
			if c.IsAvailableCommand() {
				all = append(all, c.Name())
			}
		}
		return all
	}
	g := &cobra.Command{
		Use: use, Short: short, Example: example,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return phrase.Unknown("command", args[0], names(cmd))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			return fmt.Errorf("`%s` needs one more word: add %s", cmd.CommandPath(), phrase.List(names(cmd), "or"))
		},
	}
	g.AddCommand(commands...)
	return g
}
