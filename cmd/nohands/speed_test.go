//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/host/testkit"
)

// built is the program as users get it, without the tests' own start-up.
func built(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "nohands")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program
}

// reportPeak takes a resident size, whose unit is known only on Linux.
func reportPeak(b *testing.B, maxrss int64) {
	if runtime.GOOS == "linux" {
		b.ReportMetric(float64(maxrss)/1024, "peak-MB")
	}
}

// BenchmarkCommand times whole commands from a cold start, and reports their peak memory.
func BenchmarkCommand(b *testing.B) {
	program := built(b)
	commands := []string{"tokens -", "export all --out all.html"}
	for _, id := range testkit.Course().Library.Shelf.IDs(pack.Scenario) {
		commands = append(commands, "run "+id)
	}
	for _, command := range commands {
		b.Run(command, func(b *testing.B) {
			var peak int64
			for b.Loop() {
				cmd := nohands(b, strings.Fields(command)...)
				cmd.Path, cmd.Stdin = program, strings.NewReader(strings.Repeat("a", 1<<20))
				if out, err := cmd.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, out)
				}
				peak = max(peak, cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			reportPeak(b, peak)
		})
	}
}
