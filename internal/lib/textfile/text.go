// Package textfile reads the files that people type and save. Each reads the
// same whatever editor saved it, and each error names the file, the line and
// the fix.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxMB is the largest content, config or progress file, in megabytes.
const MaxMB = 16

// ReadPath returns a file's text with no blanks at the ends of lines, and one
// last newline.
func ReadPath(name string) (string, error) {
	f, err := os.Open(name)
	return readOpened(name, f, err)
}

func readOpened(name string, f fs.File, err error) (string, error) {
	if err != nil {
		return "", Explain(name, err)
	}
	defer f.Close()
	text, err := ReadAll(name, f, MaxMB)
	return Tidy(text), err
}

// ReadAll decodes all of r, keeping its blanks, unless it is over a limit.
func ReadAll(name string, r io.Reader, maxMB int) (string, error) {
	raw, err := ReadBytes(name, r, maxMB)
	if err != nil {
		return "", err
	}
	text, err := Text(raw)
	if err != nil {
		return "", Explain(name, err)
	}
	return strings.ReplaceAll(text, "\r\n", "\n"), nil
}

// ReadBytes reads all of r as it is, unless it is over a limit.
func ReadBytes(name string, r io.Reader, maxMB int) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(maxMB)<<20+1))
	if err != nil {
		return nil, Explain(name, err)
	}
	if len(raw) > maxMB<<20 {
		return nil, fmt.Errorf("%s is over the limit of %d MB: use a smaller file", name, maxMB)
	}
	return raw, nil
}

// NewReader turns bytes into text: UTF-8, or UTF-16 if it has its byte-order
// mark. Older encodings cannot be told apart, so they are an error.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(encoding.UTF8Validator))
}

var errNotText = errors.New("this is not a text file, or not UTF-8: save it as plain text, and choose UTF-8")

// Text is [NewReader] for a whole file. It keeps every blank and line end.
func Text(raw []byte) (string, error) {
	text, err := io.ReadAll(NewReader(bytes.NewReader(raw)))
	switch {
	case bytes.IndexByte(text, 0) >= 0:
		return "", errNotText
	case err != nil:
		return "", err
	case !utf8.Valid(text): // the library trusts whatever follows a byte-order mark
		return "", encoding.ErrInvalidUTF8
	}
	return string(text), nil
}

// Explain words a file error for a person. The cause can still be unwrapped.
func Explain(name string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: %w; check its name and folder", name, fs.ErrNotExist)
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return fmt.Errorf(`%s is not UTF-8 text: open it, choose Save As, and pick the encoding UTF-8 (in Excel, "CSV UTF-8")`, name)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Tidy gives text plain line ends with no blanks before them, and one last newline.
func Tidy(text string) string {
	var b strings.Builder
	b.Grow(len(text) + 1)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for line := range strings.Lines(strings.TrimRight(text, " \t\n")) {
		b.WriteString(strings.TrimRight(line, " \t\n"))
		b.WriteByte('\n')
	}
	return b.String()
}
