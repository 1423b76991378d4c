// Package forge builds the live page's engine with the Go toolchain. No built file
// is kept with the source, so each one is handed to the compiler as an overlay.
package forge

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/web/live"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim/tokens"
)

const (
	module  = "github.com/nohands/nohands"
	program = module + "/internal/web/live/engine"
)

// Go runs the go command, with more in its environment, and returns what it printed.
func Go(env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(output)), nil
}

// Engine builds one, using a scratch folder.
func Engine(scratch string) (live.Engine, error) {
	env := []string{"GOOS=js", "GOARCH=wasm"}
	wasm, err := compile(scratch, env)
	if err != nil {
		return live.Engine{}, err
	}
	goroot, err := Go(nil, "env", "GOROOT")
	if err != nil {
		return live.Engine{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return live.Engine{}, err
	}
	own, others, err := Licences(env, program)
	return live.Engine{Wasm: gzipped(wasm), Runtime: string(runtime), Licences: fmt.Sprintf("%s\n%s", own, others)}, err
}

// A token's id is its line's number, and the file packs to two thirds without them.
var tokenID = regexp.MustCompile(` \d+`)

func compile(scratch string, env []string) ([]byte, error) {
	loader, err := Go(nil, "list", "-f", "{{.Dir}}", "github.com/pkoukk/tiktoken-go-loader/assets")
	if err != nil {
		return nil, err
	}
	name := tokens.Encoding + ".tiktoken"
	vocabulary, err := os.ReadFile(filepath.Join(loader, name))
	if err != nil {
		return nil, err
	}
	files, err := publicPlans()
	if err != nil {
		return nil, err
	}
	files["sim/tokens/"+name] = tokenID.ReplaceAllString(string(vocabulary), " ")
	flag, err := overlay(scratch, ".", files)
	if err != nil {
		return nil, err
	}
	built := filepath.Join(scratch, "engine.wasm")
	_, err = Go(env, "build", flag, "-tags=live", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built, program)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}

// publicPlans have no notes, since the engine goes to attendees.
func publicPlans() (map[string]string, error) {
	shelf, err := pack.Open()
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, item := range shelf.Items(pack.Plan) {
		name := item.Name(pack.Plan.File)
		text, err := item.Read(pack.Plan.File)
		if err == nil {
			files[name], err = lessons.WithoutNotes(name, text)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func gzipped(data []byte) string {
	var packed strings.Builder
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = w.Write(data)                                       // a Builder takes all that it is given
	_ = w.Close()
	return packed.String()
}

// Carrying returns the flags with which `go build` puts an engine inside the program.
func Carrying(scratch string, e live.Engine) ([]string, error) {
	flag, err := overlay(scratch, "internal/web/live",
		map[string]string{"engine.wasm.gz": e.Wasm, "wasm_exec.js": e.Runtime, "licences.txt": e.Licences})
	return []string{flag, "-tags=carrying"}, err
}

// overlay returns a flag that makes some files seem to be in one of our folders.
func overlay(scratch, folder string, files map[string]string) (flag string, err error) {
	root, err := Go(nil, "list", "-m", "-f", "{{.Dir}}", module)
	if err != nil {
		return "", err
	}
	replace := map[string]string{}
	for name, text := range files {
		backing := filepath.Join(scratch, strings.ReplaceAll(name, "/", "-"))
		if err := os.WriteFile(backing, []byte(text), 0o644); err != nil {
			return "", err
		}
		replace[filepath.Join(root, folder, name)] = backing
	}
	list, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, filepath.Base(folder)+"overlay.json")
	return "-overlay=" + path, os.WriteFile(path, list, 0o644)
}
