package transcript

import (
	"encoding/json"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const (
	longestText = 2000     // bytes of any one text in a replay
	scriptRoom  = 32 << 20 // bytes for all of them
	overhead    = 256      // roughly, the bytes that it takes to keep one
)

// A script holds the words of a session, which only a replay needs. A nil
// script keeps nothing, and a full one keeps no more.
type script struct {
	replies map[*call]sim.Blocks
	notes   map[*use]sim.Block
	used    int
}

// A scene is one thing that happened on a thread.
type scene interface{ play(*player) }

type (
	prompt   string // what the person typed, or a sub-agent's brief
	injected string // what the harness put in the person's turn
	notice   string // what the harness noted for itself
	handOver string // the name of a sub-agent that works here
	result   struct {
		use  *use
		text string
	}
)

func newScript() *script {
	return &script{replies: map[*call]sim.Blocks{}, notes: map[*use]sim.Block{}}
}

func (s *script) open() bool { return s != nil && s.used < scriptRoom }

func (s *script) add(t *thread, what scene) {
	if s.open() {
		s.used += overhead
		t.scenes = append(t.scenes, what)
	}
}

// text is the start of a string or of a list of blocks.
func (s *script) text(content value) string {
	if !s.open() {
		return ""
	}
	var b strings.Builder
	b.WriteString(content.text(longestText))
	for item := range content.items() {
		if b.Len() >= longestText {
			break
		}
		block := item.object()
		if text := block.get("text"); text != nil {
			b.WriteString(text.text(longestText-b.Len()) + "\n")
		} else {
			b.WriteString("[" + block.get("type").name() + "]\n")
		}
	}
	s.used += b.Len()
	return strings.TrimSuffix(b.String(), "\n")
}

func (s *script) write(c *call, b sim.Block) {
	if s.open() {
		s.used += overhead
		s.replies[c] = append(s.replies[c], b)
	}
}

func (s *script) say(c *call, content value) { s.write(c, sim.Text(s.text(content))) }

func (s *script) think(c *call, content value) {
	s.write(c, sim.Block{Type: sim.ThinkingBlock, Thinking: s.text(content)})
}

func (s *script) ask(u *use, id value, input object) {
	if !s.open() {
		return
	}
	// Each argument is cut by itself, so that the input stays JSON.
	var kept jsontext.Object
	for _, f := range input {
		held := json.RawMessage(f.value)
		switch {
		case f.value.opens('"'):
			held = jsontext.Raw(f.value.text(longestText))
		case len(held) > longestText || !json.Valid(held):
			held = jsontext.Raw("…")
		}
		kept = append(kept, jsontext.Field{Key: string(f.key[:min(len(f.key), subjectLength)]), Value: held})
	}
	note := sim.Block{Type: sim.ToolUse, ID: id.name(), Name: u.tool.Value(), Input: jsontext.Raw(kept)}
	s.used += len(note.Input) + overhead
	s.notes[u] = note
	s.write(u.by, note)
}

func (s *script) answer(u *use, content value) {
	if s.open() {
		s.add(u.by.thread, result{u, s.text(content)})
	}
}
