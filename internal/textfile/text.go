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
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MostMB is the largest content, config or progress file, in megabytes.
const MostMB = 16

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
	text, err := ReadAll(name, f, MostMB)
	return tidy(text), err
}

// ReadAll decodes all of r, keeping its blanks, unless it is over a limit.
func ReadAll(name string, r io.Reader, mostMB int) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, int64(mostMB)<<20+1))
	if err != nil {
		return "", Explain(name, err)
	}
	if len(raw) > mostMB<<20 {
		return "", fmt.Errorf("%s is over the limit of %d MB: use a smaller file", name, mostMB)
	}
	if e := encodingOf(raw); e != nil {
		if raw, err = e.NewDecoder().Bytes(raw); err != nil {
			return "", Explain(name, err)
		}
	}
	if bytes.IndexByte(raw, 0) >= 0 {
		return "", fmt.Errorf("%s is not a text file: save it as plain text (UTF-8)", name)
	}
	text := strings.ToValidUTF8(strings.TrimPrefix(string(raw), "\uFEFF"), "\uFFFD")
	return strings.ReplaceAll(text, "\r\n", "\n"), nil
}

// Explain words a file error for a person. The cause can still be unwrapped.
func Explain(name string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w; check its name and folder", name, fs.ErrNotExist)
	}
	return fmt.Errorf("%s: %w", name, err)
}

// encodingOf returns nil for UTF-8.
func encodingOf(raw []byte) encoding.Encoding {
	// With no byte-order mark, UTF-16 shows as a zero beside each ASCII letter.
	bare := len(raw) >= 4 && len(raw)%2 == 0
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}), bare && raw[0] != 0 && raw[1] == 0 && raw[2] != 0 && raw[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}), bare && raw[0] == 0 && raw[1] != 0 && raw[2] == 0 && raw[3] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(raw) && !bytes.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf && r != utf8.RuneError }):
		return charmap.Windows1252
	}
	return nil
}

func tidy(text string) string {
	var b strings.Builder
	b.Grow(len(text) + 1)
	text = strings.ReplaceAll(text, "\r", "\n")
	for line := range strings.Lines(strings.TrimRight(text, " \t\n")) {
		b.WriteString(strings.TrimRight(line, " \t\n"))
		b.WriteByte('\n')
	}
	return b.String()
}
