package runner

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const (
	// workFolder is one level down, so that a path which escapes it finds only decoys.
	workFolder   = "work"
	maxFileBytes = 1 << 20
)

func layOut(scratch string, files map[string]string) error {
	root, err := os.OpenRoot(scratch)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := root.Mkdir(workFolder, 0o755); err != nil {
		return err
	}
	for name, text := range files {
		name = filepath.Join(workFolder, name)
		if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := root.WriteFile(name, []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// collect reads back the ordinary files. One that cannot be read counts as gone.
func collect(scratch string) map[string]string {
	files, disk := map[string]string{}, os.DirFS(scratch)
	_ = fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error { // it returns no error
		if err != nil || !entry.Type().IsRegular() {
			return nil
		}
		if text, err := readStart(disk, name); err == nil {
			// Python on Windows changes line ends as it writes.
			files[fromWorkFolder(name)] = strings.ReplaceAll(text, "\r\n", "\n")
		}
		return nil
	})
	return files
}

func readStart(disk fs.FS, name string) (string, error) {
	f, err := disk.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, maxFileBytes))
	return string(text), err
}

func fromWorkFolder(name string) string {
	if inside, ok := strings.CutPrefix(name, workFolder+"/"); ok {
		return inside
	}
	return path.Join("..", name)
}
