package textfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
)

func TestEverySavedFormReadsTheSame(t *testing.T) {
	const text = "title: Café ☕\n\nlist:\n  - one\n"
	forms := testkit.SavedForms(text)
	forms["old Mac line ends"] = strings.ReplaceAll(text, "\n", "\r")
	dir := testkit.Write(t, t.TempDir(), forms)
	for name := range forms {
		if got := testkit.Must(textfile.ReadPath(filepath.Join(dir, name))); got != text {
			t.Errorf("%s reads as %q", name, got)
		}
	}
}

func TestOlderEncodingsAreRefusedByName(t *testing.T) {
	for name, raw := range map[string]string{
		"Windows-1251":          "\xcf\xf0\xe8\xe2\xe5\xf2",
		"Shift-JIS":             "\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd",
		"Windows-1252":          "\x84Gru\xdf\x93 f\xfcr M\xfcller",
		"at the very end":       strings.Repeat("plain ", 2000) + "caf\xe9",
		"after a UTF-8 mark":    "\uFEFFcaf\xe9 noir",
		"UTF-16 without a mark": "h\x00i\x00",
	} {
		_, err := textfile.ReadAll(name, strings.NewReader(raw), 1)
		testkit.WantError(t, err, name, "not UTF-8")
	}
	late := strings.Repeat("plain ", 2000) + "café"
	if got := testkit.Must(textfile.ReadAll("x", strings.NewReader(late), 1)); got != late {
		t.Error("a late accent was garbled")
	}
}

func TestUnusableFiles(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{
		"binary": "PK\x03\x04\x00\x00", "at the limit": strings.Repeat("a", 16<<20), "over": strings.Repeat("a", 16<<20+1),
	})
	for name, want := range map[string]string{"binary": "not a text file", "over": "limit of 16 MB", "absent": "does not exist"} {
		_, err := textfile.ReadPath(filepath.Join(dir, name))
		testkit.WantError(t, err, name, want)
	}
	if _, err := textfile.ReadPath(filepath.Join(dir, "at the limit")); err != nil {
		t.Error(err)
	}
}

func TestFolderCannotBeLeft(t *testing.T) {
	top := testkit.Write(t, t.TempDir(), map[string]string{"secret": "hidden", "pack/files/own": "mine"})
	if err := os.Symlink(filepath.Join(top, "secret"), filepath.Join(top, "pack", "files", "link")); err != nil {
		t.Skip("no symbolic links here")
	}
	f := testkit.Must(textfile.OpenFolder(filepath.Join(top, "pack")))
	for _, name := range []string{"../secret", "files/../../secret", "files/link"} {
		_, err := f.Read(name)
		testkit.WantError(t, err, "leads outside")
	}
	_, err := f.Sub("files").Tree()
	testkit.WantError(t, err, "link", "leads outside")
}

func TestSaveKeepsTheOldFileWhenItFails(t *testing.T) {
	dir := testkit.Write(t, t.TempDir(), map[string]string{"file": "old"})
	testkit.WantError(t, textfile.Save(filepath.Join(dir, "file", "below"), "new"), "cannot write")
	testkit.WantError(t, textfile.Save(dir, "new"), "is a folder")
	if got := testkit.Must(os.ReadFile(filepath.Join(dir, "file"))); string(got) != "old" {
		t.Errorf("the file now holds %q", got)
	}
}
