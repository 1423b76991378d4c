package transcript

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/nohands/nohands/internal/lib/textfile"
)

const (
	maxGB = 2 // in a transcript, unpacked, sub-agents included
	// maxWindowMB bounds the memory that a compressed file can ask for. Codex's need 2.
	maxWindowMB = 32
)

var errDamaged = errors.New("the compressed file is damaged or cut short: copy it again, or unpack what you can")

// A file is a transcript's bytes, unpacked if need be.
type file struct {
	io.Reader
	close func()
}

func openFile(path string) (file, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return file{}, textfile.Explain(path, err)
	case info.IsDir():
		return file{}, fmt.Errorf("%s is a folder: name one .jsonl file in it", path)
	case info.Size() > maxGB<<30:
		return file{}, textfile.Explain(path, errTooLarge)
	}
	f, err := os.Open(path)
	if err != nil {
		return file{}, textfile.Explain(path, err)
	}
	closeFile := func() { _ = f.Close() } // it was only read
	raw := bufio.NewReaderSize(f, 64<<10)
	magic, _ := raw.Peek(4) // an error comes back at the next read
	switch {
	case bytes.HasPrefix(magic, []byte("\x28\xb5\x2f\xfd")):
		z, err := zstd.NewReader(raw, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindowMB<<20))
		if err != nil {
			closeFile()
			return file{}, textfile.Explain(path, err)
		}
		return file{unpacked{z}, func() { z.Close(); closeFile() }}, nil
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		z, err := gzip.NewReader(raw)
		if err != nil {
			closeFile()
			return file{}, textfile.Explain(path, errDamaged)
		}
		return file{unpacked{z}, closeFile}, nil
	}
	return file{raw, closeFile}, nil
}

// An unpacked reader words its failures, so that a cut archive does not pass for a short file.
type unpacked struct{ io.Reader }

func (u unpacked) Read(p []byte) (int, error) {
	n, err := u.Reader.Read(p)
	switch {
	case err == nil || errors.Is(err, io.EOF):
		return n, err
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return n, fmt.Errorf("it was compressed with a window over the limit of %d MB: unpack it first", maxWindowMB)
	}
	return n, errDamaged
}

// scanFile reads a file that is only consulted, and is no part of the session.
func scanFile(path string, each func(object) error) error {
	f, err := openFile(path)
	if err != nil {
		return err
	}
	defer f.close()
	return scan(path, decoded(metered{f, new(int64)}), each)
}

// include reads one more file of the session. One that cannot be read to its
// end leaves a gap, and is no reason to withhold the rest.
func (s *Session) include(path string, each func(object) error) error {
	f, err := openFile(path)
	if err == nil {
		defer f.close()
		s.files++
		err = scan(path, decoded(metered{f, &s.size}), s.counting(each))
	}
	if err != nil && !errors.Is(err, errTooLarge) {
		s.gaps.unread = append(s.gaps.unread, err)
		return nil
	}
	return err
}

// stemOf returns a transcript's path without its endings, and whether it has them.
func stemOf(path string) (stem string, ok bool) {
	return strings.CutSuffix(strings.TrimSuffix(strings.TrimSuffix(path, ".zst"), ".gz"), ".jsonl")
}

// listFolder returns a folder's transcripts, and the folders in it. Of a file and
// its compressed copy it lists the first. A folder that cannot be listed has
// none: whatever was wanted from it is then reported as missing.
func listFolder(dir string) (paths, folders []string) {
	entries, _ := os.ReadDir(dir)
	listed := map[string]bool{}
	for _, e := range entries {
		stem, ok := stemOf(e.Name())
		switch {
		case e.IsDir():
			folders = append(folders, filepath.Join(dir, e.Name()))
		case ok && e.Type().IsRegular() && !listed[stem]:
			listed[stem] = true
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths, folders
}

func transcriptsIn(dir string) []string {
	paths, _ := listFolder(dir)
	return paths
}

// transcriptsUnder is transcriptsIn for a folder and all those within it.
func transcriptsUnder(dir string) []string {
	paths, folders := listFolder(dir)
	for _, folder := range folders {
		paths = append(paths, transcriptsUnder(folder)...)
	}
	return paths
}

var errTooLarge = fmt.Errorf("the transcript is over the limit of %d GB: audit a part of it, cut between lines", maxGB)

// A metered reader holds all the files of a session to one limit.
type metered struct {
	io.Reader
	total *int64
}

func (m metered) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	*m.total += int64(n)
	if *m.total > maxGB<<30 {
		return n, errTooLarge
	}
	return n, err
}
