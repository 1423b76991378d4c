package main

import (
	"github.com/spf13/cobra"
)

func newRoot() *cobra.Command {
	e := new(env)
	root := &cobra.Command{Use: "nohands", SilenceErrors: true, SilenceUsage: true}
	root.PersistentFlags().StringArrayVar(&e.packs, "pack", nil, "add the scenarios, lessons, exercises and plans in `DIR`")
	root.AddCommand(runCommand(e), authorCommand(e))
	return root
}
