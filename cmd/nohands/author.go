package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/expr"
	"github.com/nohands/nohands/internal/textfile"
)

func authorCommand(e *env) *cobra.Command {
	cmd := &cobra.Command{Use: "author"}
	cmd.AddCommand(&cobra.Command{Use: "check DIR", RunE: func(cmd *cobra.Command, args []string) error {
		s, _, err := e.scenario(args[0], nil)
		if err != nil {
			return err
		}
		problems := s.Check()
		for _, p := range problems {
			say(cmd, "%v", p)
		}
		if len(problems) > 0 {
			return errFailed
		}
		say(cmd, "ok")
		return nil
	}}, &cobra.Command{Use: "eval EXPR", RunE: func(cmd *cobra.Command, args []string) error {
		lib, err := e.library()
		if err != nil {
			return err
		}
		x, err := expr.Parse(args[0], textfile.Place{File: "expression", Line: 1})
		if err != nil {
			return err
		}
		v, err := x.Eval(lib.Scope(nil, nil))
		if err == nil {
			fmt.Println(expr.Text(v))
		}
		return err
	}})
	return cmd
}
