package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/host/audit/rules"
)

const gatePlaces = `Name a settings file, or several to join. Claude Code keeps its rules here:

  ~/.claude/settings.json      yours, for every project
  .claude/settings.json        the project's
  .claude/settings.local.json  yours, for this project

Only the files that you name are read. If you have none, try --sample.`

func auditGate(e *env) *cobra.Command {
	var command string
	var options rules.Options
	var sample, asJSON bool
	cmd := &cobra.Command{
		Use:   "gate [SETTINGS...]",
		Short: "Try commands against your permission rules, running none",
		Long:  "Try commands against your permission rules, running none.\n\n" + gatePlaces,
		Example: "  nohands audit gate --sample\n  nohands audit gate .claude/settings.json\n" +
			"  nohands audit gate .claude/settings.json --command 'make test && git push'",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) == 0 && !sample {
				return showPlaces(cmd, gatePlaces, asJSON)
			}
			auditor, err := openAuditor(files, sample, options)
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
			done := e.begin("Judging")
			survey, err := auditor.Survey()
			done()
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
	flags.StringVar(&options.Mode, "mode", "", "judge in the permission mode `NAME`, not the settings' own")
	flags.StringVar(&options.Root, "root", "", "take `DIR` as the project (default: "+
		"the one that holds .claude, or /project)")
	flags.StringVar(&options.Home, "home", "", "take `DIR` as what ~ stands for (default: your home folder)")
	flags.BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}

func openAuditor(files []string, sample bool, options rules.Options) (*rules.Auditor, error) {
	var settings []rules.Settings
	err := gather(files, sample, rules.Sample, rules.Read, func(s rules.Settings) { settings = append(settings, s) })
	if err != nil {
		return nil, err
	}
	if options.Home == "" {
		options.Home, _ = os.UserHomeDir() // with none, the gate's stand-in will do
	}
	return rules.NewAuditor(settings, options)
}
