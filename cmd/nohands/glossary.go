package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
)

func glossaryCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:     "glossary [TERM]",
		Short:   "Look up a word",
		Example: "  nohands glossary\n  nohands glossary context window",
		RunE: func(cmd *cobra.Command, args []string) error {
			course, err := e.course()
			if err != nil {
				return err
			}
			words := strings.Join(args, " ")
			if terms := course.LookUp(words); len(terms) > 0 {
				return printBlocks(cmd, pages.Terms(terms))
			}
			var names []string
			for _, t := range course.Glossary {
				names = append(names, t.Name)
			}
			return phrase.Unknown("term", words, names)
		},
	}
}
