package transcript

import (
	"bytes"
	_ "embed"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/engine/scenario"
)

// Places says where each tool keeps its transcripts.
const Places = `Claude Code keeps a file for each session:
  ~/.claude/projects/PROJECT/SESSION.jsonl
Codex keeps them by date:
  ~/.codex/sessions/YYYY/MM/DD/rollout-TIME-ID.jsonl
  ~/.codex/archived_sessions/`

// A Depth says how much of a transcript to keep.
type Depth int

// The depths.
const (
	Figures Depth = iota // enough for [Session.Audit]
	Words                // enough for [Session.Replay] as well
)

// A reader knows one tool's format.
type reader interface {
	line(object) error
	// finish reads the other files that belong to the session.
	finish() error
}

//go:embed sample.jsonl
var sample []byte

// Sample reads a made-up Claude Code session, with a spiral and a cache miss in it.
func Sample(depth Depth) (*Session, error) {
	return read("the sample", "", bytes.NewReader(sample), depth)
}

// Open reads a transcript, and the files beside it that belong to it: its
// sub-agents and, if it is a fork, its parent.
func Open(path string, depth Depth) (*Session, error) {
	f, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer f.close()
	return read(path, path, f, depth)
}

// maxStrangeLines is how many may open a file before it is taken for something else.
const maxStrangeLines = 10_000

// read looks for no other file if path is empty.
func read(name, path string, r io.Reader, depth Depth) (*Session, error) {
	s := &Session{name: filepath.Base(name), files: 1}
	s.newThread(scenario.MainAgent)
	if depth == Words {
		s.script = newScript()
	}
	text := decoded(metered{r, &s.size})
	start, _ := text.Peek(text.Size()) // a short file is no fault, and any other comes back at the next read
	opening := string(start)

	// The first line does not always tell whose file it is.
	var format reader
	readLine := s.counting(func(line object) error {
		switch {
		case format != nil:
		case isCodex(line):
			format = newCodex(s, newFamily(path), s.main())
		case isClaude(line):
			format = newClaude(s, path)
		default:
			s.skipped.Unknown++
			return nil
		}
		return format.line(line)
	})
	err := scan(name, text, func(line object) error {
		if format == nil && s.skipped.Broken+s.skipped.Unknown == maxStrangeLines {
			return errStop
		}
		return readLine(line)
	})
	if err != nil {
		return nil, err
	}
	if format == nil {
		return nil, fmt.Errorf("%s %s", name, whatElse(opening))
	}
	if err := format.finish(); err != nil {
		return nil, err
	}
	s.settle()
	return s, nil
}

// counting counts broken lines, and passes the others on.
func (s *Session) counting(each func(object) error) func(object) error {
	return func(line object) error {
		if line == nil {
			s.skipped.Broken++
			return nil
		}
		return each(line)
	}
}

var otherKinds = []struct {
	sign *regexp.Regexp
	is   string
}{
	{
		regexp.MustCompile(`"nohands_trace"`),
		"is a trace from `nohands run`, not a transcript: open it with `nohands replay`",
	},
	{
		regexp.MustCompile(`"(thread|turn)\.started"`),
		"is the output of `codex exec --json`, not a transcript: use the rollout under ~/.codex/sessions",
	},
	{
		regexp.MustCompile(`"(mcpServers|servers|mcp)"\s*:|\[mcp_servers`),
		"is an MCP config, not a transcript: use `nohands audit menu`",
	},
	{regexp.MustCompile(`"permissions"\s*:`), "holds permission rules, not a transcript: use `nohands audit gate`"},
	{regexp.MustCompile(`"tools"\s*:\s*\[`), "is a list of tools, not a transcript: use `nohands audit menu`"},
	{
		regexp.MustCompile(`\x00`),
		"is not a text file, or not UTF-8: " +
			"save it as UTF-8 or, if it is compressed other than by zstd or gzip, unpack it first",
	},
}

// whatElse names a file that is no transcript, from its opening.
func whatElse(opening string) string {
	if strings.TrimSpace(opening) == "" {
		return "is empty: name a session in which the agent has done something"
	}
	for _, kind := range otherKinds {
		if kind.sign.MatchString(opening) {
			return kind.is
		}
	}
	return "is not a Claude Code or Codex transcript, which has one JSON record on each line: " +
		"`nohands audit transcript` with no file says where they are kept"
}
