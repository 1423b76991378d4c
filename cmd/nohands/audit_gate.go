package main

import (
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/audit/rules"
)

const gatePlaces = `Name a settings file, or several to join. Claude Code keeps its rules here:

  ~/.claude/settings.json      yours, for every project
  .claude/settings.json        the project's
  .claude/settings.local.json  yours, for this project

Only the files that you name are read. If you have none, try --sample.`

func auditGate(e *env) *cobra.Command {
	var command, root, home string
	var sample, asJSON bool
	cmd := &cobra.Command{
		Use:     "gate [SETTINGS...]",
		Short:   "Try commands against your permission rules, running none",
		Long:    "Try commands against your permission rules, running none.\n\n" + gatePlaces,
		Example: "  nohands audit gate --sample\n  nohands audit gate .claude/settings.json\n  nohands audit gate .claude/settings.json --command 'make test && git push'",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 && !sample {
				return showPlaces(cmd, gatePlaces, asJSON)
			}
			var settings rules.Settings
			if err := gather(files, sample, rules.Sample, rules.Read, settings.Add); err != nil {
				return err
			}
			auditor, err := rules.NewAuditor(settings, root, home)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("command") {
				judgement := auditor.Judge(command)
				if asJSON {
					return printJSON(cmd, judgement)
				}
				return printLines(cmd, judgement.Block()(e.canvas()))
			}
			survey, err := auditor.Survey()
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(cmd, survey)
			}
			return printLines(cmd, survey.Block()(e.canvas()))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&command, "command", "", "judge the command line `CMD`, not the built-in ones")
	flags.BoolVar(&sample, "sample", false, "audit a built-in settings file")
	flags.StringVar(&root, "root", "/project", "take `DIR` as the project, for rules and commands with full paths")
	flags.StringVar(&home, "home", "/home/you", "take `DIR` as what ~ stands for")
	flags.BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}
