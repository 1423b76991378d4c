// Package child runs other programs and leaves none of them behind.
//
// Killing a process does not kill the processes that it started, and launchers
// such as npx and "go run" always start one. So a child is ended as a tree.
package child

import (
	"context"
	"os/exec"
	"time"
)

// pipeGrace bounds the wait for a descendant that holds the child's output open.
const pipeGrace = time.Second

// Command is [exec.CommandContext] for a program that ends, with all its
// descendants, when ctx does.
//
// The child does not hear the terminal's Ctrl-C, so ctx should come from
// [os/signal.NotifyContext] with [Signals].
func Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.SysProcAttr = ownGroup()
	cmd.Cancel = func() error { return Stop(cmd) }
	cmd.WaitDelay = pipeGrace
	return cmd
}

// Stop kills a started [Command] and its descendants. The caller still waits
// for it. If nothing was left to kill, the error is [os.ErrProcessDone].
//
// On Unix it also reaches those that have outlived the child, though not a
// daemon that has left the process group. On Windows the child must be alive.
func Stop(cmd *exec.Cmd) error {
	if cmd.Process == nil {
		return nil
	}
	return killTree(cmd.Process)
}
