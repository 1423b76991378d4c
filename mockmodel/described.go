package mockmodel

import (
	"hash/maphash"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/sim"
)

const (
	// Past this many bytes a description is a manual. It shares a word with any task, so only its opening counts.
	longestDescription = 600
	largestKnownTool   = 32 << 10 // bytes
)

// A describedTool is all that General makes of an entry of the menu. It does not change.
type describedTool struct {
	sim.Entry
	whole, name english.Description
	nature      nature
	shell       *shell // nil for any other tool
	takesAnswer bool
	forms       *sync.Map // see filler
}

// The same menu comes on every lap, so each tool is read once.
var (
	toolSeed      = maphash.MakeSeed()
	knownTools, _ = lru.New[uint64, *describedTool](256) // fails only on a size below 1
)

func describe(tool sim.Entry) *describedTool {
	key := maphash.Comparable(toolSeed, [...]uint64{
		maphash.String(toolSeed, tool.Name), maphash.String(toolSeed, tool.Description), maphash.Bytes(toolSeed, tool.InputSchema),
	})
	if t, known := knownTools.Get(key); known {
		return t
	}
	text := tool.Description
	if len(text) > longestDescription {
		text, _, _ = strings.Cut(strings.TrimSpace(bothEnds(text, longestDescription)), "\n")
	}
	t := &describedTool{
		Entry: tool, whole: english.Describe(tool.Name, text), name: english.Describe(tool.Name, ""),
		nature: natureOf(tool), takesAnswer: takesTheAnswer(tool), forms: new(sync.Map),
	}
	if sh, ok := shellOf(tool); ok {
		t.shell, t.nature = &sh, shellNature
	}
	if len(tool.Description)+len(tool.InputSchema) <= largestKnownTool {
		knownTools.Add(key, t)
	}
	return t
}

func (t *describedTool) filler(words string) *filler {
	f := newFiller(t.InputSchema, words)
	f.forms = t.forms
	return f
}
