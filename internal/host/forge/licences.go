package forge

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// Licences returns our own, and those of Go and of every module in a program.
// A module with none stops the release.
func Licences(env []string, program string) (own, others []byte, err error) {
	listed, err := Go(env, "list", "-deps", "-f", "{{with .Module}}{{.Main}}\t{{.Path}}\t{{.Dir}}{{end}}", program)
	if err != nil {
		return nil, nil, err
	}
	goroot, err := Go(nil, "env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	modules := append(strings.Split(listed, "\n"), "false\tGo\t"+goroot)
	slices.Sort(modules)
	var ours, theirs bytes.Buffer
	for _, line := range slices.Compact(modules) {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue // the standard library's packages have no module
		}
		text, err := licencesIn(fields[2])
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", fields[1], err)
		}
		if fields[0] == "true" {
			ours.Write(text)
		} else {
			fmt.Fprintf(&theirs, "==== %s ====\n\n%s\n", fields[1], text)
		}
	}
	return ours.Bytes(), theirs.Bytes(), nil
}

func licencesIn(dir string) (all []byte, err error) {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if err == nil && !e.IsDir() && licenceFile.MatchString(e.Name()) {
			var text []byte
			text, err = os.ReadFile(filepath.Join(dir, e.Name()))
			all = append(all, text...)
		}
	}
	if err == nil && len(all) == 0 {
		err = fmt.Errorf("there is no licence in %s", dir)
	}
	return all, err
}
