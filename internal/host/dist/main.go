// Command dist builds the release archives into dist/. Run it with `make dist`.
package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed START.txt
var startGuide []byte

const program = "github.com/nohands/nohands/cmd/nohands"

func main() {
	out := flag.String("out", "dist", "the folder to fill")
	version := flag.String("version", "dev", "what --version prints")
	targets := flag.String("targets",
		"linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "systems to build for")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*out, *version, strings.Fields(*targets)); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(out, version string, targets []string) error {
	scratch, err := os.MkdirTemp("", "nohands-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	common, err := commonFiles(scratch)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := build(scratch, target, version, common)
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

func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	return string(output), err
}

func commonFiles(scratch string) ([]file, error) {
	page := filepath.Join(scratch, "course.html")
	// The builder's own price list must not get into the page.
	env := []string{"NOHANDS_HOME=" + scratch}
	if _, err := goTool(env, "run", program, "export", "all", "--out", page); err != nil {
		return nil, err
	}
	html, err := os.ReadFile(page)
	return []file{{"START.txt", 0o644, startGuide}, {"course.html", 0o644, html}}, err
}

func build(scratch, target, version string, common []file) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
	built := filepath.Join(scratch, "built")
	flags := "-s -w -X main.version=" + version
	if _, err := goTool(env, "build", "-trimpath", "-ldflags", flags, "-o", built, program); err != nil {
		return "", nil, err
	}
	binary, err := os.ReadFile(built)
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(env)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("nohands-%s-%s-%s", version, strings.Replace(system, "darwin", "macos", 1), processor)
	if system == "windows" {
		archive, err = zipped(folder, slices.Concat([]file{{"nohands.exe", 0o755, binary}}, notices, common))
		return folder + ".zip", archive, err
	}
	archive, err = tarred(folder, slices.Concat([]file{{"nohands", 0o755, binary}}, notices, common))
	return folder + ".tar.gz", archive, err
}
