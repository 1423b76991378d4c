// Package tracefile reads the file that `nohands run --trace` writes, and writes the one of `serve --record`.
//
// The views trust a trace, since the loop cannot make a bad one. A file can be
// anything, so all that they rely on is checked here, once.
package tracefile

import (
	"fmt"
	"io"
	"os"
	"regexp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// TranscriptOf is the setting that marks a trace made from a real agent's
// transcript, and names the tool. In such a trace only the usage is measured.
const TranscriptOf = "transcript_of"

const (
	maxMB = 256
	// An empty list item takes three bytes in a file and hundreds in memory.
	maxItems = 2_000_000
)

// The version comes first or, if a tool has sorted the keys, the events do.
var opening = regexp.MustCompile(`^\W*(nohands_trace|events)"`)

// Is reports whether a file begins as a trace does. It leaves a pipe unread.
func Is(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	start, _ := io.ReadAll(io.LimitReader(textfile.NewReader(f), 256)) // Open will say what is wrong further on
	return opening.Match(start)
}

// Holds reports whether a file really is a trace, and does not just begin as one.
func Holds(path string) bool {
	if !Is(path) {
		return false
	}
	_, err := Open(path)
	return err == nil
}

// Open reads and checks a trace.
func Open(path string) (*sim.Trace, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, textfile.Explain(path, err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxMB<<20 {
		return nil, fmt.Errorf("%s is over the limit of %d MB: trace a shorter run", path, maxMB)
	}
	return Read(path, f)
}

// Read is Open for a trace that is not in a file.
func Read(name string, r io.Reader) (*sim.Trace, error) {
	text, err := textfile.ReadAll(name, mended(r), maxMB)
	if err != nil {
		return nil, err
	}
	damaged := func(err error) error {
		return fmt.Errorf("%s is damaged: %w; write it again with `nohands run SCENARIO --trace FILE`", name, err)
	}
	// The version is read alone: a newer one may have events of kinds unknown here.
	var header struct {
		Version int `json:"nohands_trace"`
	}
	switch err := jsontext.Decode(text, &header); {
	case err != nil:
		return nil, damaged(err)
	case header.Version < 1:
		return nil, fmt.Errorf("%s is not a trace: write one with `nohands run SCENARIO --trace FILE`", name)
	case header.Version > sim.TraceVersion:
		return nil, fmt.Errorf("%s is a version %d trace, and this nohands reads up to version %d: "+
			"install a newer nohands", name, header.Version, sim.TraceVersion)
	case listItems(text) > maxItems:
		return nil, fmt.Errorf("%s is over the limit of %d million list items: trace a shorter run",
			name, maxItems/1_000_000)
	}
	trace := new(sim.Trace)
	if err := jsontext.Decode(text, trace); err != nil {
		return nil, damaged(err)
	}
	if err := Check(trace); err != nil {
		return nil, damaged(err)
	}
	return trace, nil
}

// listItems counts, near enough, the items in all the lists of valid JSON.
func listItems(text string) (n int) {
	var open []byte
	for _, c := range jsontext.Unquoted(text) {
		switch {
		case c == '{' || c == '[':
			open = append(open, c)
		case c == '}' || c == ']':
			open = open[:len(open)-1]
		case c == ',' && open[len(open)-1] == '[':
			n++
		}
	}
	return n
}
