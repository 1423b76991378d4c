//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
)

// BenchmarkAgainstCcusage audits 200 MB by turns with the ccusage that NOHANDS_CCUSAGE names.
func BenchmarkAgainstCcusage(b *testing.B) {
	rival := os.Getenv("NOHANDS_CCUSAGE")
	if rival == "" {
		b.Skip("set NOHANDS_CCUSAGE to the path of ccusage")
	}
	program, home := built(b), b.TempDir()
	path := filepath.Join(home, ".claude", "projects", "p", "s.jsonl")
	writeLongTranscript(b, path, 200e6)

	run := func(args ...string) (time.Duration, int64) {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
		start := time.Now()
		if err := cmd.Run(); err != nil {
			b.Fatalf("%v: %v", args, err)
		}
		return time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	}
	var ratios []float64
	var peak int64
	for b.Loop() {
		ours, memory := run(program, "audit", "transcript", path, "--json")
		theirs, _ := run(rival, "--offline", "--json")
		ratios, peak = append(ratios, float64(ours)/float64(theirs)), max(peak, memory)
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "of-ccusage")
	reportPeak(b, peak)
}

// writeLongTranscript repeats the built-in sample with fresh ids.
func writeLongTranscript(b *testing.B, path string, size int) {
	sample := testkit.Must(os.ReadFile("../../internal/host/audit/transcript/sample.jsonl"))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		b.Fatal(err)
	}
	f := testkit.Must(os.Create(path))
	for i := 0; size > 0; i++ {
		size -= testkit.Must(f.Write(bytes.ReplaceAll(sample, []byte("sample-"), fmt.Appendf(nil, "%d-", i))))
	}
	if err := f.Close(); err != nil {
		b.Fatal(err)
	}
}
