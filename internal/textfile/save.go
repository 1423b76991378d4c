package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Save writes a file whole or not at all, making its folder if need be.
func Save(path, text string) error {
	info, err := os.Stat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder: give the name of a file", path)
	case err == nil && !info.Mode().IsRegular():
		return os.WriteFile(path, []byte(text), 0) // a pipe or a device is written to, not replaced
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err = os.MkdirAll(filepath.Dir(path), 0o755); err == nil {
		err = atomic.WriteFile(path, strings.NewReader(text))
	}
	if err == nil && isNew {
		err = os.Chmod(path, 0o644)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s (%w): choose a folder that you can write to", path, err)
	}
	return nil
}
