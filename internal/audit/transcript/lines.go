package transcript

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"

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
	case errors.Is(err, encoding.ErrInvalidUTF8) && n <= 2:
		return fmt.Errorf("%w. If it is compressed other than by zstd or gzip, unpack it first", textfile.Explain(name, err))
	case err != nil:
		return textfile.Explain(name, err)
	}
	return nil
}

func decoded(r io.Reader) *bufio.Reader {
	raw := &tailed{Reader: r}
	return bufio.NewReader(cutShort{textfile.NewReader(raw), raw})
}

// A session that was killed can end in the middle of a character. That makes
// one broken line, and does not put the file's encoding in doubt.
type cutShort struct {
	text io.Reader
	raw  *tailed
}

// Read fills p. A scanner searches its whole line again after each read, so small
// ones would make a long line take quadratic time.
func (c cutShort) Read(p []byte) (int, error) {
	n, err := io.ReadFull(c.text, p)
	halfACharacter := errors.Is(err, encoding.ErrInvalidUTF8) && c.raw.ended && c.raw.last >= utf8.RuneSelf
	if halfACharacter || errors.Is(err, io.ErrUnexpectedEOF) {
		return n, io.EOF
	}
	return n, err
}

// A tailed reader remembers its last byte, and whether it has ended.
type tailed struct {
	io.Reader
	last  byte
	ended bool
}

func (t *tailed) Read(p []byte) (int, error) {
	n, err := t.Reader.Read(p)
	if n > 0 {
		t.last = p[n-1]
	}
	t.ended = errors.Is(err, io.EOF)
	return n, err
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
