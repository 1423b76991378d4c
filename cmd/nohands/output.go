package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/term/draw"
	"github.com/nohands/nohands/internal/term/ink"
)

// textWidth is the width of all printed text, so that it is the same in a
// terminal and in a file.
const textWidth = 80

var linear = ink.Canvas{Width: textWidth, Linear: true}

// canvas allows charts, unless plain text was asked for.
func (e *env) canvas() ink.Canvas {
	return ink.Canvas{Width: textWidth, Linear: e.plain || os.Getenv("TERM") == "dumb"}
}

// A format is the choice between text, --json and --csv.
type format struct{ json, csv bool }

func (f *format) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, "print JSON")
	cmd.Flags().BoolVar(&f.csv, "csv", false, "print CSV, for a spreadsheet")
	cmd.MarkFlagsMutuallyExclusive("json", "csv")
}

func printLines(cmd *cobra.Command, lines []ink.Line) error {
	_, err := io.WriteString(cmd.OutOrStdout(), ink.Text(lines))
	return err
}

// printBlocks prints parts of a page as linear text.
func printBlocks(cmd *cobra.Command, blocks ...pages.Block) error {
	return printLines(cmd, draw.Blocks(blocks...).Draw(linear))
}

func printText(cmd *cobra.Command, text string) error {
	return printLines(cmd, ink.Plain.Wrap(text, textWidth))
}

func printJSON[T any](cmd *cobra.Command, v T) error {
	text, err := jsontext.EncodeIndented(v)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), jsontext.ForTerminal(text))
	return err
}

// printCSV keeps text as text: a spreadsheet would run a cell that starts like a formula.
func printCSV(cmd *cobra.Command, rows [][]string) error {
	for _, row := range rows {
		for i, cell := range row {
			row[i] = phrase.Safe(cell)
			if start := strings.TrimSpace(row[i]); start != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(start)[0]) {
				row[i] = "'" + row[i]
			}
		}
	}
	return csv.NewWriter(cmd.OutOrStdout()).WriteAll(rows)
}

// say writes a message, as opposed to data.
func say(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln(phrase.SafeLines(fmt.Sprintf(format, args...)))
}
