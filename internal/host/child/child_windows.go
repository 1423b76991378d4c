package child

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// Signals are the ways in which a person or the system asks a program to end.
var Signals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func ownGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// killTree leaves the search for descendants to taskkill. Holding the handle
// keeps the id from passing to some other process meanwhile.
func killTree(p *os.Process) error {
	var failed error
	gone := p.WithHandle(func(uintptr) {
		failed = exec.CommandContext(context.Background(), "taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	})
	switch {
	case gone != nil:
		return os.ErrProcessDone
	case failed != nil:
		return p.Kill()
	}
	return nil
}
