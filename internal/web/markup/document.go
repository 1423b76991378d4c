package markup

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"
)

// Execute renders one template.
func Execute[T any](templates *template.Template, name string, data T) (template.HTML, error) {
	var out strings.Builder
	err := templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// Join puts some files of a folder end to end.
func Join(files fs.FS, folder string, names ...string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		text, err := fs.ReadFile(files, path.Join(folder, name))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n%s", text)
	}
	return all.String(), nil
}

// Policy lets the browser use our style and our script, known by their hashes,
// and nothing else. So even a slip in escaping could run no code and fetch nothing.
// It ends with the sources of scripts, so that a page can add to it.
func Policy(style, script string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	const rest = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'"
	return fmt.Sprintf("%s; style-src %s; script-src %s", rest, hash(style), hash(script))
}
