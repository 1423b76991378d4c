package tracefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

// A trace that grows has a line for each request, between these two. Each new line is written
// over the closing one, so the file is whole JSON except during a write. A kill can then
// spoil only the last line, whose request was never answered, and reading leaves that out.
const (
	growingStart = `{"nohands_trace":1,"scenario":"serve","watched":true,"start":[],"events":[` + "\n"
	growingEnd   = "]}\n"
)

// A Growing is a trace file that is being added to.
type Growing struct {
	file *os.File
	end  int64 // of the last event's line
}

// Grow starts a trace that only its owner can read, or goes on with one. It returns the events so far.
func Grow(path string) (g *Growing, events []sim.Event, err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, nil, textfile.Explain(path, err)
	}
	g = &Growing{file: file}
	events, err = g.resume()
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return g, events, nil
}

func (g *Growing) resume() ([]sim.Event, error) {
	held, err := io.ReadAll(io.LimitReader(g.file, maxMB<<20))
	switch {
	case err != nil:
		return nil, textfile.Explain(g.file.Name(), err)
	case len(held) == 0:
		return nil, g.write([]byte(growingStart))
	case !bytes.HasPrefix(held, []byte(growingStart)):
		return nil, fmt.Errorf("%s is not a recording, and would be lost: choose another folder", g.file.Name())
	}
	trace, err := Read(g.file.Name(), bytes.NewReader(held))
	if err != nil {
		return nil, err
	}
	g.end = int64(len(wholeLines(held)))
	return trace.Events, errors.Join(g.write(nil), g.file.Truncate(g.end+int64(len(growingEnd))))
}

// Line spells the events of one request. It fails if they could not be read back.
func Line(events []sim.Event) ([]byte, error) {
	list, err := jsontext.Encode(events)
	switch {
	case err != nil:
		return nil, err
	case jsontext.TooDeep("{"+list) >= 0:
		return nil, fmt.Errorf("its values nest too near the limit of %d", jsontext.MaxNesting)
	}
	return []byte(list[1 : len(list)-1]), nil
}

// Add takes a [Line].
func (g *Growing) Add(line []byte) error {
	if g.end > int64(len(growingStart)) {
		line = append([]byte(","), line...)
	}
	return g.write(append(line, '\n'))
}

func (g *Growing) write(text []byte) error {
	if _, err := g.file.WriteAt(append(text, growingEnd...), g.end); err != nil {
		return errors.Join(err, g.file.Truncate(g.end))
	}
	g.end += int64(len(text))
	return nil
}

// Size is in bytes.
func (g *Growing) Size() int { return int(g.end) }

// Close leaves the file as it is, since it is always whole.
func (g *Growing) Close() error { return g.file.Close() }

// mended closes a growing trace after its last whole line, and passes on any other as it is.
func mended(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	if start, _ := buffered.Peek(len(growingStart)); string(start) != growingStart {
		return buffered
	}
	held, err := io.ReadAll(io.LimitReader(buffered, maxMB<<20))
	if err != nil {
		return io.MultiReader(bytes.NewReader(held), r) // whose next read fails again
	}
	return io.MultiReader(bytes.NewReader(wholeLines(held)), strings.NewReader(growingEnd))
}

func wholeLines(held []byte) []byte {
	held = held[:bytes.LastIndexByte(held, '\n')+1]
	start := bytes.LastIndexByte(held[:len(held)-1], '\n') + 1
	if start > 0 && !json.Valid(fmt.Appendf(nil, "[%s]", bytes.TrimPrefix(held[start:], []byte(",")))) {
		return held[:start] // the closing line, or what a write has left of it
	}
	return held
}
