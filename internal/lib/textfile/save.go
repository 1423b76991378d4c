package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Save writes a file whole or not at all, making its folder if need be. An old
// file keeps its permissions, and a new one gets those that the umask leaves.
func Save(path, text string) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case old.IsDir():
		return fmt.Errorf("%s is a folder, so no file can have that name: move it, or choose another", path)
	case !old.Mode().IsRegular():
		return os.WriteFile(path, []byte(text), 0) // a pipe or a device is written to, not replaced
	case old.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("cannot write %s (%w): it is marked read-only, so take that mark off", path, fs.ErrPermission)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := replace(path, text, old); err != nil {
		if inner, ok := errors.AsType[*fs.PathError](err); ok {
			err = inner.Err // its path is the draft's
		}
		return fmt.Errorf("cannot write %s (%w): check that its folder can be written to, and has room", path, err)
	}
	return nil
}

// replace makes its own draft, because atomic.WriteFile's ignores the umask.
func replace(path, text string, old fs.FileInfo) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := os.OpenFile(fmt.Sprintf("%s%010d", path, rand.Uint32()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some disks have no permissions
	}
	_, err = draft.WriteString(text)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return atomic.ReplaceFile(draft.Name(), path)
}
