package main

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

// licences returns our own, and one file with those of Go and of every module
// in the program. A module with none stops the release.
func licences(env []string) ([]file, error) {
	listed, err := goTool(env, "list", "-deps", "-f", "{{with .Module}}{{.Main}}\t{{.Path}}\t{{.Dir}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	goroot, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	modules := append(strings.Split(strings.TrimSpace(listed), "\n"), "false\tGo\t"+strings.TrimSpace(goroot))
	slices.Sort(modules)
	var ours, theirs bytes.Buffer
	for _, line := range slices.Compact(modules) {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue // the standard library's packages have no module
		}
		text, err := licencesIn(fields[2])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", fields[1], err)
		}
		if fields[0] == "true" {
			ours.Write(text)
		} else {
			fmt.Fprintf(&theirs, "==== %s ====\n\n%s\n", fields[1], text)
		}
	}
	return []file{{"LICENSE.txt", 0o644, ours.Bytes()}, {"THIRD-PARTY-LICENSES.txt", 0o644, theirs.Bytes()}}, nil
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
