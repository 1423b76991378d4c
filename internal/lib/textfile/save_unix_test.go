//go:build unix

package textfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
)

func TestSaveRespectsPermissions(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	path := filepath.Join(t.TempDir(), "file")
	modeAfterSaving := func() fs.FileMode {
		if err := textfile.Save(path, "text"); err != nil {
			t.Fatal(err)
		}
		return testkit.Must(os.Stat(path)).Mode()
	}
	for umask, want := range map[int]fs.FileMode{0o077: 0o600, 0o002: 0o664} {
		syscall.Umask(umask)
		_ = os.Remove(path)
		if got := modeAfterSaving(); got != want {
			t.Errorf("under the umask %03o, a new file is %v", umask, got)
		}
	}
	_ = os.Chmod(path, 0o750)
	if got := modeAfterSaving(); got != 0o750 {
		t.Errorf("an old file became %v", got)
	}
	_ = os.Chmod(path, 0o444)
	testkit.WantError(t, textfile.Save(path, "new"), "read-only")
}
