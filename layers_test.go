package nohands_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/nohands/nohands"

// layers are in order: a package imports only from its own and from those below it.
var layers = [][]string{
	{"cmd"},
	{"internal/host"},
	{"internal/web"},
	{"internal/term"},
	{"internal/pages"},
	{"internal/course"},
	{"exercises"},
	{"lessons"},
	{"internal/engine"},
	{"mockmodel"},
	{"sim"},
	{"content", "."},
	{"internal/lib"},
}

func layerOf(path string) int {
	return slices.IndexFunc(layers, func(folders []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool {
			return path == folder || strings.HasPrefix(path, folder+"/")
		})
	})
}

// inModule gives an import path from the top of the repository.
func inModule(path string) (string, bool) {
	if path == module {
		return ".", true
	}
	return strings.CutPrefix(path, module+"/")
}

func TestImportsPointDown(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		from, _ := inModule(paths[0])
		if layerOf(from) < 0 {
			t.Errorf("%s is in none of the layers", from)
		}
		for _, path := range paths[1:] {
			to, ours := inModule(path)
			switch {
			case ours && layerOf(to) < layerOf(from):
				t.Errorf("%s imports %s, which is above it", from, to)
			case path == "os/exec" && layerOf(from) >= layerOf("internal/pages"):
				t.Errorf("%s could start a process: give it a capability instead", from)
			}
		}
	}
}

func TestInternalHoldsOnlyItsLayers(t *testing.T) {
	entries, err := os.ReadDir("internal")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		if layerOf("internal/"+e.Name()) < 0 {
			t.Errorf("internal/%s belongs inside one of the layers", e.Name())
		}
	}
}
