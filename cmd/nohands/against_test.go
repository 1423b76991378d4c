//go:build unix

package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// rival is the path of another program to measure against.
func rival(b *testing.B, variable, what string) string {
	path := os.Getenv(variable)
	if path == "" {
		b.Skipf("set %s to the path of %s", variable, what)
	}
	return path
}

// byTurns reports the median of our time over theirs, so that a busy machine slows both alike.
func byTurns(b *testing.B, unit string, ours, theirs func() time.Duration) {
	var ratios []float64
	for b.Loop() {
		ratios = append(ratios, float64(ours())/float64(theirs()))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], unit)
}

// timed runs a command to its end, and says how long that took and how much memory.
func timed(b *testing.B, home string, words ...string) (took time.Duration, maxrss int64) {
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%v: %v", words, err)
	}
	return time.Since(start), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
}

func toItsEnd(b *testing.B, home string, words ...string) func() time.Duration {
	return func() time.Duration {
		took, _ := timed(b, home, words...)
		return took
	}
}

func toItsFirstFrame(b *testing.B, program, command, shows string) func() time.Duration {
	return func() time.Duration {
		cmd := nohands(b, strings.Fields(command)...)
		cmd.Path = program
		start := time.Now()
		tm := openTerminal(b, cmd).see(shows)
		took := time.Since(start)
		tm.quits(ctrlC)
		return took
	}
}

// BenchmarkAgainstRelease takes turns with the earlier nohands that NOHANDS_RELEASE names.
func BenchmarkAgainstRelease(b *testing.B) {
	release, program, home := rival(b, "NOHANDS_RELEASE", "an earlier nohands"), built(b), b.TempDir()
	for name, args := range map[string][]string{
		"version":   {"--version"},
		"run":       {"run", "fix-login"},
		"2000 laps": {"run", testkit.Endless(b), "--set", "max_laps=2000", "--set", "window=1000000"},
	} {
		b.Run(name, func(b *testing.B) {
			ours, theirs := append([]string{program}, args...), append([]string{release}, args...)
			byTurns(b, "of-release", toItsEnd(b, home, ours...), toItsEnd(b, home, theirs...))
		})
	}
	for command, shows := range map[string]string{"learn": "Route:", "play fix-login": "login"} {
		b.Run("first frame of "+command, func(b *testing.B) {
			byTurns(b, "of-release", toItsFirstFrame(b, program, command, shows), toItsFirstFrame(b, release, command, shows))
		})
	}
}

// BenchmarkAgainstGptTokenizer counts 10 MB of Go's own source by turns with the npm package.
func BenchmarkAgainstGptTokenizer(b *testing.B) {
	module, program, home := rival(b, "NOHANDS_GPT_TOKENIZER", "the gpt-tokenizer package"), built(b), b.TempDir()
	path := filepath.Join(testkit.Write(b, home, map[string]string{"source.txt": goSource(10e6)}), "source.txt")
	const script = `console.log(require(process.argv[1] + "/cjs/encoding/o200k_base.js")` +
		`.countTokens(fs.readFileSync(process.argv[2], "utf8"), {disallowedSpecial: new Set()}))`
	byTurns(b, "of-gpt-tokenizer", toItsEnd(b, home, program, "tokens", path), toItsEnd(b, home, "node", "-e", script, module, path))
}

// goSource joins files of the standard library, in a shuffled order that is always the same.
func goSource(size int) string {
	root := strings.TrimSpace(string(testkit.Must(exec.Command("go", "env", "GOROOT").Output())))
	paths := slices.Concat(testkit.Must(filepath.Glob(root+"/src/*/*.go")), testkit.Must(filepath.Glob(root+"/src/*/*/*.go")))
	var text strings.Builder
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(paths)) {
		if source, err := textfile.ReadPath(paths[i]); err == nil && text.Len() < size {
			text.WriteString(source)
		}
	}
	return text.String()
}

// BenchmarkAgainstCcusage audits 200 MB by turns with the ccusage that NOHANDS_CCUSAGE names.
func BenchmarkAgainstCcusage(b *testing.B) {
	ccusage, program, home := rival(b, "NOHANDS_CCUSAGE", "ccusage"), built(b), b.TempDir()
	path := filepath.Join(home, ".claude", "projects", "p", "s.jsonl")
	writeLongTranscript(b, path, 200e6)
	var peak int64
	ours := func() time.Duration {
		took, memory := timed(b, home, program, "audit", "transcript", path, "--json")
		peak = max(peak, memory)
		return took
	}
	byTurns(b, "of-ccusage", ours, toItsEnd(b, home, ccusage, "--offline", "--json"))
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
