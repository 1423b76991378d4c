package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/nohands/nohands/internal/host/testkit"
)

const noFilter = 77 // the exit code where the kernel has no seccomp

// withoutSockets becomes nohands, under a filter that kills it if it asks for a socket.
func withoutSockets() {
	runtime.LockOSThread() // the filter belongs to the thread, and survives exec
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the number of the system call
		{Code: unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, K: unix.SYS_SOCKET, Jf: 1},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_TRAP},
		{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != nil {
		os.Exit(noFilter)
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		os.Exit(noFilter)
	}
	panic(syscall.Exec(testkit.Must(exec.LookPath("nohands")), append([]string{"nohands"}, os.Args[1:]...), os.Environ()))
}

func TestNoLessonOpensASocket(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	run := func(input string, args ...string) (string, int) {
		cmd := nohands(t, args...)
		cmd.Path, cmd.Args[0], cmd.Stdin = testkit.Must(exec.LookPath("without-sockets")), "without-sockets", strings.NewReader(input)
		out, _ := cmd.CombinedOutput()
		return string(out), cmd.ProcessState.ExitCode()
	}
	// The filter has to be seen to work, on the one command that does need a socket.
	if out, code := run("", "serve", "--addr", "127.0.0.1:0"); code == noFilter {
		t.Skip("this kernel cannot filter system calls")
	} else if !strings.Contains(out, "SIGSYS") {
		t.Fatalf("serve was not stopped: %s", out)
	}
	for _, l := range testkit.Course().Lessons {
		if out, code := run(strings.Repeat("n\n/n\n", len(testkit.Must(l.Pages()))), "learn", l.ID); code != 0 || !strings.Contains(out, "question 1 of") {
			t.Errorf("%s ended with code %d:\n%s", l.ID, code, out[max(len(out)-600, 0):])
		}
	}
}
