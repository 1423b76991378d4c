package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
)

func complete(cmd *cobra.Command, flag string, with cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, with)) // fails only for a flag that was never added
}

// completeIDs offers the ids of some kinds of content as the first argument.
func (e *env) completeIDs(kinds ...pack.Kind) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
		if shelf, err := pack.Open(e.packs...); err == nil && len(args) == 0 {
			for _, kind := range kinds {
				ids = append(ids, shelf.IDs(kind)...)
			}
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}

// completeSettings offers a scenario's keys and then, after the =, that key's values.
func (e *env) completeSettings(
	_ *cobra.Command, args []string, typed string,
) (words []string, directive cobra.ShellCompDirective) {
	directive = cobra.ShellCompDirectiveNoFileComp
	if len(args) == 0 {
		return nil, directive
	}
	s, _, err := e.scenario(args[0], nil)
	if err != nil {
		return nil, directive
	}
	key, _, wantsValue := strings.Cut(typed, "=")
	for _, dial := range s.Dials() {
		if !wantsValue {
			words = append(words, dial.Key+"=\t"+dial.About)
			directive |= cobra.ShellCompDirectiveNoSpace
		} else if dial.Key == key {
			for _, value := range dial.Values {
				words = append(words, key+"="+value)
			}
		}
	}
	return words, directive
}

// addSet gives a command that takes a scenario its --set flag, and completions.
func (e *env) addSet(cmd *cobra.Command, sets *[]string) {
	cmd.Flags().StringArrayVar(sets, "set", nil, "change a setting: `key=value`")
	complete(cmd, "set", e.completeSettings)
	cmd.ValidArgsFunction = e.completeIDs(pack.Scenario)
}
