// Command dist builds what needs more than `go build`: the release archives for
// `make dist`, the live page for `make site`, and the whole program for `make build`.
package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/host/forge"
)

//go:embed START.txt
var startGuide []byte

const (
	program  = "github.com/nohands/nohands/cmd/nohands"
	livePage = "course-live.html"
)

func main() {
	out := flag.String("out", "dist", "the folder to fill")
	version := flag.String("version", "dev", "what --version prints")
	only := flag.String("only", "", "site or program, in place of the archives")
	targets := flag.String("targets",
		"linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*out, *version, *only, strings.Fields(*targets)); err != nil {
		log.Fatal("dist: ", err)
	}
}

// A builder builds the program with the live page's engine inside it.
type builder struct {
	scratch, version string
	flags            []string
}

func run(out, version, only string, targets []string) error {
	if !slices.Contains([]string{"", "site", "program"}, only) {
		return fmt.Errorf("-only takes site or program, and not %q", only)
	}
	scratch, err := os.MkdirTemp("", "nohands-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	engine, err := forge.Engine(scratch)
	if err != nil {
		return err
	}
	flags, err := forge.Carrying(scratch, engine)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	b := builder{scratch, version, append(flags, "-ldflags", "-s -w -X main.version="+version)}
	switch only {
	case "site":
		log.Println(filepath.Join(out, livePage))
		return b.export(filepath.Join(out, livePage), "--live")
	case "program":
		return b.goTool(nil, "build", "-o", out+string(filepath.Separator), program)
	}
	return b.release(out, targets)
}

func (b builder) goTool(env []string, verb string, args ...string) error {
	_, err := forge.Go(env, slices.Concat([]string{verb}, b.flags, args)...)
	return err
}

func (b builder) export(path string, flags ...string) error {
	// The builder's own price list must not get into the page.
	env := []string{"NOHANDS_HOME=" + b.scratch}
	return b.goTool(env, "run", append([]string{program, "export", "all", "--force", "--out", path}, flags...)...)
}

func (b builder) release(out string, targets []string) error {
	common, err := b.commonFiles()
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := b.archive(target, common)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func (b builder) commonFiles() ([]file, error) {
	handout, err := b.page("course.html")
	if err != nil {
		return nil, err
	}
	live, err := b.page(livePage, "--live")
	return []file{{"START.txt", 0o644, startGuide}, handout, live}, err
}

func (b builder) page(name string, flags ...string) (file, error) {
	path := filepath.Join(b.scratch, name)
	if err := b.export(path, flags...); err != nil {
		return file{}, err
	}
	html, err := os.ReadFile(path)
	return file{name, 0o644, html}, err
}

func (b builder) archive(target string, common []file) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	built := filepath.Join(b.scratch, "built")
	if err := b.goTool(env, "build", "-trimpath", "-o", built, program); err != nil {
		return "", nil, err
	}
	binary, err := os.ReadFile(built)
	if err != nil {
		return "", nil, err
	}
	notices, err := licenceFiles(env)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("nohands-%s-%s-%s", b.version, strings.Replace(system, "darwin", "macos", 1), processor)
	if system == "windows" {
		archive, err = zipped(folder, slices.Concat([]file{{"nohands.exe", 0o755, binary}}, notices, common))
		return folder + ".zip", archive, err
	}
	archive, err = tarred(folder, slices.Concat([]file{{"nohands", 0o755, binary}}, notices, common))
	return folder + ".tar.gz", archive, err
}

func licenceFiles(env []string) ([]file, error) {
	own, others, err := forge.Licences(env, program)
	return []file{{"LICENSE.txt", 0o644, own}, {"THIRD-PARTY-LICENSES.txt", 0o644, others}}, err
}
