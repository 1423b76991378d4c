package runner

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/host/child"
)

const (
	maxOutput = 64 << 10
	dummyKey  = "not-a-real-key"
)

var secretName = regexp.MustCompile(`(?i)(KEY|TOKEN|SECRET|PASSWORD)$`)

// execute runs a program to its end, or to that of ctx, and leaves none of its children running.
func execute(ctx context.Context, words []string, dir string, env []string) (output string, exit int, err error) {
	var out head
	cmd := child.Command(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, env, &out, &out
	if err := cmd.Start(); err != nil {
		return "", 0, fmt.Errorf("%w: name the interpreter too, as in `-- python3 agent.py`", err)
	}
	_ = cmd.Wait()      // the exit code says it all
	_ = child.Stop(cmd) // usually there is nothing left to stop
	return strings.ToValidUTF8(string(out), "?"), cmd.ProcessState.ExitCode(), nil
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), maxOutput-len(*h))]...)
	return len(p), nil
}

// environment points both SDKs at url. It hides real keys, so that a program
// which ignores the URL gets a refusal and not a bill.
func environment(inherited []string, url string, c exercises.Case) (env []string) {
	direct := "127.0.0.1,localhost"
	for _, entry := range inherited {
		switch name, value, _ := strings.Cut(entry, "="); {
		case name == "PWD": // it would name the wrong folder
			continue
		case secretName.MatchString(name):
			entry = name + "=" + dummyKey
		case strings.EqualFold(name, "NO_PROXY") && value != "":
			direct += "," + value
		}
		env = append(env, entry)
	}
	// Of two entries with one name, os/exec keeps the later.
	return append(env,
		"ANTHROPIC_BASE_URL="+url, "ANTHROPIC_API_KEY="+dummyKey,
		"OPENAI_BASE_URL="+url+"/v1", "OPENAI_API_KEY="+dummyKey,
		"NO_PROXY="+direct, "no_proxy="+direct,
		"NOHANDS_TASK="+c.Task, "NOHANDS_WINDOW="+strconv.Itoa(c.Window))
}
