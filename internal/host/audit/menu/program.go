package menu

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/nohands/nohands/internal/host/child"
)

// askProgram starts a server and talks to it over its standard input and output.
// Its standard error is dropped, since that is where servers log their keys.
func askProgram(ctx context.Context, r resolved) ([]tool, error) {
	if info, err := os.Stat(r.folder); err != nil || !info.IsDir() {
		return nil, problem(`The folder that it starts in does not exist: check "cwd".`)
	}
	cmd := child.Command(ctx, r.command[0], r.command[1:]...)
	cmd.Dir = r.folder
	cmd.Env = cmd.Environ()
	for name, value := range r.env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	switch err := cmd.Start(); {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		return nil, problem(`Its program was not found: install it, or give its full path in "command" and its arguments in "args".`)
	case err != nil:
		return nil, problem(`Its program could not be started: check that "command" names one that you may run.`)
	}

	// The input stays open until the tree is killed. On Windows a server that
	// had time to exit would leave its own children out of reach.
	transport := &mcp.IOTransport{Reader: onlyMessages(output), Writer: keptOpen{input}, MaxLineLength: maxBytes}
	tools, err := listTools(ctx, &tap{transport: transport})
	_ = child.Stop(cmd) // It may have ended already.
	_ = cmd.Wait()      // It was killed, or its status is read below.
	if _, worded := errors.AsType[problem](err); err != nil && !worded && cmd.ProcessState.Exited() {
		return nil, problem(fmt.Sprintf("It exited with status %d before it listed its tools: "+
			"run its command yourself to see why.", cmd.ProcessState.ExitCode()))
	}
	return tools, err
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }

// A messageReader skips the banners and logs that launchers print among the
// messages, as real clients do.
type messageReader struct {
	io.Closer
	lines  *bufio.Scanner
	unread bytes.Buffer
}

func onlyMessages(output io.ReadCloser) *messageReader {
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, maxBytes)
	return &messageReader{Closer: output, lines: lines}
}

func (m *messageReader) Read(p []byte) (int, error) {
	for m.unread.Len() == 0 {
		if !m.lines.Scan() {
			return 0, cmp.Or(m.lines.Err(), io.EOF)
		}
		line := bytes.TrimSpace(m.lines.Bytes())
		if bytes.HasPrefix(line, []byte("{")) && bytes.Contains(line, []byte(`"jsonrpc"`)) {
			m.unread.Write(line)
			m.unread.WriteByte('\n')
		}
	}
	return m.unread.Read(p)
}
