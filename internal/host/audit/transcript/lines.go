package transcript

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nohands/nohands/internal/lib/textfile"
)

const maxLineMB = 64

// errStop ends a scan early, and is no failure.
var errStop = errors.New("read far enough")

// decoded leaves the check for UTF-8 to each line, since a session that was
// killed can end in the middle of a character.
func decoded(r io.Reader) *bufio.Reader {
	return bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
}

// scan calls each for every line that is not blank: with its fields, or with
// nil if it is not one whole JSON object. Another goroutine reads and splits the
// next lines meanwhile, which is about half of the work.
func scan(name string, r *bufio.Reader, each func(object) error) error {
	const batches = 4
	empty, full := make(chan *batch, batches), make(chan *batch, batches)
	lines := lineReader{Reader: r, name: name}
	go lines.fillEach(empty, full)
	defer func() {
		close(empty)
		for range full { // the caller is about to close the file
		}
	}()

	for range batches {
		empty <- new(batch)
	}
	for b := range full {
		for _, line := range b.lines {
			if err := each(line); errors.Is(err, errStop) {
				return nil
			} else if err != nil {
				return err
			}
		}
		if b.failed() {
			return b.err
		}
		empty <- b
	}
	return nil
}

// A batch is some lines, and the memory that they point into.
type batch struct {
	lines  []object
	fields object
	text   []byte
	err    error // that came after the lines
}

const batchSize = 512 << 10

func (b *batch) failed() bool { return b.err != nil && !errors.Is(b.err, io.EOF) }

// split returns nil unless v is one whole object.
func (b *batch) split(v value) object {
	start := len(b.fields)
	fields, whole := v.appendFields(b.fields)
	if !whole {
		return nil
	}
	b.fields = fields
	return fields[start:]
}

// splitAhead splits a value that the readers always look into.
func (b *batch) splitAhead(o object, key string) object {
	f := o.find(key)
	if f == nil {
		return nil
	}
	f.fields = b.split(f.value)
	return f.fields
}

type lineReader struct {
	*bufio.Reader
	name  string
	count int
	size  int // of all the lines so far
}

// fillEach fills batches until the lines or the batches run out.
func (r *lineReader) fillEach(empty <-chan *batch, full chan<- *batch) {
	defer close(full)
	var only *batch // set by a very long line, so that no other batch grows as large
	for b := range empty {
		if only != nil && b != only {
			continue
		}
		r.fill(b)
		if len(b.text) > 12*batchSize {
			only = b
		}
		ended := b.err != nil
		full <- b
		if ended {
			return
		}
	}
}

// fill reads no more than has been read already, since many scans want only the first line.
func (r *lineReader) fill(b *batch) {
	b.lines, b.fields, b.text = b.lines[:0], b.fields[:0], b.text[:0]
	for b.err == nil && len(b.text) <= min(r.size, batchSize) {
		start := len(b.text)
		b.text, b.err = r.appendLine(b.text)
		line := value(b.text[start:]).trimmed()
		if len(line) == 0 || b.failed() {
			continue
		}
		fields := b.split(line)
		if fields != nil && !utf8.Valid(line) {
			b.err = textfile.Explain(r.name, encoding.ErrInvalidUTF8)
			break
		}
		b.splitAhead(b.splitAhead(fields, "message"), "usage")
		b.splitAhead(fields, "payload")
		b.lines = append(b.lines, fields)
	}
	r.size += len(b.text)
}

func (r *lineReader) appendLine(text []byte) ([]byte, error) {
	r.count++
	for start := len(text); ; {
		part, err := r.ReadSlice('\n')
		text = append(text, part...)
		switch {
		case len(text)-start > maxLineMB<<20:
			return text, fmt.Errorf("%s: line %d is over the limit of %d MB: remove it from a copy of the file",
				r.name, r.count, maxLineMB)
		case err == nil || errors.Is(err, io.EOF):
			return text, err
		case !errors.Is(err, bufio.ErrBufferFull):
			return text, textfile.Explain(r.name, err)
		}
	}
}
