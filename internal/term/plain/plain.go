// Package plain runs the interface as append-only text, with numbered menus and
// no drawing: for screen readers, pipes and terminals that can do no more.
package plain

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/console"
)

const (
	longestLine = 1 << 20
	greeting    = "Plain text: where a page says space, press Enter. Tab is v, and Esc is u."
)

// Run prints each page and reads a line, until the app is done or the input
// ends. Progress is saved as it is made, so there is nothing to do at the end.
func Run(app *console.App, in io.Reader, out io.Writer) error {
	app.Linear = true
	if _, err := fmt.Fprintln(out, greeting); err != nil {
		return err
	}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, longestLine)
	for !app.Done() {
		text := app.Say()
		if text != "" {
			text = "\n" + text
		}
		if _, err := io.WriteString(out, text+"> "); err != nil {
			return err
		}
		if !lines.Scan() {
			break
		}
		// Each line is decoded alone, since a stream's decoder would wait for more than a short line.
		line, err := textfile.Text(lines.Bytes())
		if err != nil {
			app.Notify("That line is not UTF-8, so it was left out. Set your terminal to UTF-8, or save the input as UTF-8.")
			continue
		}
		app.Enter(line)
		if job := app.TakeJob(); job != nil {
			job.Command.Stdin, job.Command.Stdout, job.Command.Stderr = in, out, out
			job.Done(job.Command.Run())
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("a line of input is over the limit of 1 MB: type less")
	}
	_, err := fmt.Fprintln(out)
	return errors.Join(lines.Err(), err)
}
