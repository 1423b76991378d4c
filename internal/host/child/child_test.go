package child_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/child"
)

const roleVariable = "NOHANDS_TEST_CHILD"

// TestMain lets the test binary play a launcher, and the program it launches.
func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		m.Run()
	case "program":
		fmt.Println("ready")
		time.Sleep(time.Hour)
	default:
		program := exec.CommandContext(context.Background(), os.Args[0])
		program.Env = append(os.Environ(), roleVariable+"=program")
		program.Stdout = os.Stdout
		if program.Start() == nil && role == "waits" {
			_ = program.Wait()
		}
	}
}

// launch returns the tree's output, which ends only when all of it has died.
func launch(ctx context.Context, t *testing.T, role string) (*exec.Cmd, io.Reader) {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Close() })
	cmd := child.Command(ctx, os.Args[0])
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	cmd.Stdout = w
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	_ = w.Close()
	output := bufio.NewReader(r)
	if _, err := output.ReadString('\n'); err != nil {
		t.Fatal(err)
	}
	return cmd, output
}

func TestCancellingEndsTheWholeTree(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cmd, output := launch(ctx, t, "waits")
	cancel()
	if err := cmd.Wait(); err == nil {
		t.Error("the launcher ended well; want it killed")
	}
	if _, err := io.ReadAll(output); err != nil {
		t.Error(err)
	}
}

func TestStopReachesAnOrphan(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows finds a tree only through its living root")
	}
	cmd, output := launch(t.Context(), t, "leaves")
	if err := cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	if err := child.Stop(cmd); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(output); err != nil {
		t.Error(err)
	}
}
