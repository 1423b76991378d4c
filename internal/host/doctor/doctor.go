// Package doctor checks that a computer is ready for the course.
package doctor

import (
	"crypto/sha256"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/console"
)

// A Level says how much a finding matters.
type Level string

// Only Failed makes the check fail: the course works in spite of a Note.
const (
	OK     Level = "ok"
	Note   Level = "note"
	Failed Level = "FAIL"
)

// A Finding is one thing that was checked.
type Finding struct {
	Level Level
	Text  string
}

// Terminal looks at the window. A size of 0 means that there is none.
func Terminal(width, height int, getenv func(string) string) []Finding {
	if width == 0 || getenv("TERM") == "dumb" {
		return []Finding{{Note, "This is not a full terminal, so the course will use plain text."}}
	}
	found := []Finding{{OK, fmt.Sprintf("The terminal is %d by %d.", width, height)}}
	if width < console.LeastWidth || height < console.LeastHeight {
		found[0] = Finding{
			Failed,
			fmt.Sprintf("The terminal is %d by %d, and needs %d by %d: make the window bigger or the letters smaller.",
				width, height, console.LeastWidth, console.LeastHeight),
		}
	}
	locale := strings.ToLower(getenv("LC_ALL") + getenv("LC_CTYPE") + getenv("LANG"))
	if runtime.GOOS != "windows" && !strings.Contains(locale, "utf") {
		found = append(found, Finding{Note, "The locale is not UTF-8: if the next line is garbled, set LANG=C.UTF-8."})
	}
	return append(found, Finding{Note, "This should be an arrow and four shades:  ├──▶  █▓▒░  If it is not, use --plain."})
}

// Folder makes sure that progress can be saved, and leaves nothing behind.
func Folder(dir string, store *progress.Store) (found []Finding) {
	for _, notice := range store.Notices() {
		found = append(found, Finding{Failed, notice})
	}
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		var probe string
		probe, err = os.MkdirTemp(dir, "probe")
		if err == nil {
			err = os.Remove(probe)
		}
	}
	if err != nil {
		return append(found, Finding{
			Failed, fmt.Sprintf("Progress cannot be saved (%v): set NOHANDS_HOME to a folder that you can write to.", err),
		})
	}
	return append(found, Finding{OK, "Progress is kept in " + dir + "."})
}

// Simulator runs a scenario whose trace is known to the byte. Packs and the
// user's own prices are left out of it.
func Simulator() Finding {
	r, want, err := knownRun()
	if err != nil {
		return Finding{Failed, fmt.Sprintf("The simulator does not run (%v): copy the program again.", err)}
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(jsontext.Raw(r.Trace))); got != want {
		return Finding{
			Failed,
			fmt.Sprintf("%s gave the trace %s, not the known %s: copy the program again.", r.Trace.Scenario, got, want),
		}
	}
	s := r.Summary()
	return Finding{
		OK,
		fmt.Sprintf("%s gives its known result: %s, %s.",
			s.Scenario, phrase.Count(s.Laps, "lap"), phrase.Dollars(s.CostUSD)),
	}
}

func knownRun() (r *scenario.Run, sum string, err error) {
	var known struct {
		Scenario string `yaml:"scenario,required"`
		SHA256   string `yaml:"sha256,required"`
	}
	shelf, err := pack.Open()
	if err == nil {
		err = pack.Merge(shelf, "known.yaml", &known)
	}
	if err != nil {
		return nil, "", err
	}
	lib, err := scenario.NewLibrary(shelf, "")
	if err != nil {
		return nil, "", err
	}
	s, err := lib.Load(known.Scenario)
	if err != nil {
		return nil, "", err
	}
	r, err = s.Run(scenario.Spec{})
	return r, known.SHA256, err
}
