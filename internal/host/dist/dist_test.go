package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
)

func TestArchivesKeepTheProgramRunnable(t *testing.T) {
	files := []file{{"nohands", 0o755, []byte("program")}}
	r := tar.NewReader(testkit.Must(gzip.NewReader(bytes.NewReader(testkit.Must(tarred("top", files))))))
	if h := testkit.Must(r.Next()); h.Name != "top/nohands" || h.Mode != 0o755 || string(testkit.Must(io.ReadAll(r))) != "program" {
		t.Errorf("the tar holds %+v", h)
	}
	raw := testkit.Must(zipped("top", files))
	if got := testkit.Must(fs.ReadFile(testkit.Must(zip.NewReader(bytes.NewReader(raw), int64(len(raw)))), "top/nohands")); string(got) != "program" {
		t.Errorf("the zip holds %q", got)
	}
}

func TestEveryModuleInTheProgramHasItsLicence(t *testing.T) {
	notices := testkit.Must(licenceFiles(nil))
	testkit.WantText(t, string(notices[0].data), "The nohands authors")
	testkit.WantText(t, string(notices[1].data), "==== Go ====", "==== go.starlark.net ====")
}
