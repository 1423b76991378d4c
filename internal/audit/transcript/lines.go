package transcript

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"

	"github.com/nohands/nohands/internal/textfile"
)

const (
	mostGB     = 2  // in a transcript, sub-agents included
	mostLineMB = 64 // in one line
)

// errStop ends a scan early, and is no failure.
var errStop = errors.New("read far enough")

// scan calls each for every line that is not blank: with its fields, or with
// nil if it is not one whole JSON object.
func scan(name string, r io.Reader, each func(object) error) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 64<<10), mostLineMB<<20)
	fields := make(object, 0, mostFields)
	n := 1
	for ; lines.Scan(); n++ {
		line := value(lines.Bytes()).trimmed()
		if len(line) == 0 {
			continue
		}
		o, whole := line.appendFields(fields)
		if !whole {
			o = nil
		}
		if err := each(o); errors.Is(err, errStop) {
			return nil
		} else if err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%s: line %d is over the limit of %d MB: remove it from a copy of the file", name, n, mostLineMB)
	case err != nil:
		return textfile.Explain(name, err)
	}
	return nil
}

func scanFile(path string, each func(object) error) error {
	f, err := os.Open(path)
	if err != nil {
		return textfile.Explain(path, err)
	}
	defer f.Close()
	return scan(path, decoded(f), each)
}

// decoded drops a byte-order mark, and reads UTF-16, which is what a Windows
// shell makes of a file that passes through it.
func decoded(r io.Reader) *bufio.Reader {
	b := bufio.NewReader(r)
	start, _ := b.Peek(3) // a failure comes back at the next read
	order := unicode.LittleEndian
	switch {
	case bytes.HasPrefix(start, []byte("\uFEFF")):
		_, _ = b.Discard(len(start)) // they are in the buffer
		return b
	case bytes.HasPrefix(start, []byte("\xFE\xFF")), bytes.HasPrefix(start, []byte("\x00{")):
		order = unicode.BigEndian
	case !bytes.HasPrefix(start, []byte("\xFF\xFE")) && !bytes.HasPrefix(start, []byte("{\x00")):
		return b
	}
	return bufio.NewReader(unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(b))
}

var errTooLarge = fmt.Errorf("the transcript is over the limit of %d GB: audit a part of it, cut between lines", mostGB)

// A metered reader holds all the files of a session to one limit.
type metered struct {
	io.Reader
	total *int64
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	if *m.total += int64(n); *m.total > mostGB<<30 {
		return n, errTooLarge
	}
	return n, err
}
