package sim

import (
	"bytes"
	"encoding/json"
	"hash/maphash"
	"iter"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim/tokens"
)

// A Part is one item on the desk: a menu entry or a block. Parts are counted
// one by one with nothing added, so they sum exactly to the prompt. A real
// provider adds a few hundred tokens of its own when there are tools.
type Part struct {
	Pile Pile
	// Message and Index place the part: a block of that message or, when
	// Message is -1, an entry of the menu or a block of the instructions.
	Message, Index int
	Text           string // the text that is counted
	Tokens         int
	Mark           *CacheMark
}

// A Pile is one of the four kinds of thing on the desk.
type Pile int

// The piles, in the order in which they first appear in a prompt.
const (
	MenuPile Pile = iota
	SystemPile
	TalkPile
	ResultPile
)

// Piles holds the tokens in each Pile.
type Piles [4]int

// Total is the size of the prompt.
func (p Piles) Total() int { return p[MenuPile] + p[SystemPile] + p[TalkPile] + p[ResultPile] }

// Piles measures the request.
func (r Request) Piles() Piles {
	var piles Piles
	for p := range r.sizes() {
		piles[p.Pile] += p.Tokens
	}
	return piles
}

// Parts lists the request in the order in which the model reads it.
func (r Request) Parts() []Part {
	parts := make([]Part, 0, len(r.Tools)+len(r.System)+len(r.Messages))
	for p := range r.sizes() {
		switch {
		case p.Message >= 0:
			p.Text = r.Messages[p.Message].Content[p.Index].body()
		case p.Pile == MenuPile:
			p.Text = r.Tools[p.Index].listing()
		default:
			p.Text = r.System[p.Index].Text
		}
		parts = append(parts, p)
	}
	return parts
}

// sizes is Parts without their text.
func (r Request) sizes() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for i, e := range r.Tools {
			if !yield(Part{MenuPile, -1, i, "", tokens.Count(e.listing()), e.CacheControl}) {
				return
			}
		}
		for i, b := range r.System {
			if !yield(Part{SystemPile, -1, i, "", b.Tokens(), b.CacheControl}) {
				return
			}
		}
		for m, message := range r.Messages {
			for i, b := range message.Content {
				part := Part{TalkPile, m, i, "", b.Tokens(), b.CacheControl}
				switch {
				case b.Type == ToolResult:
					part.Pile = ResultPile
					part.Tokens += r.loaded(b.Content.Loads)
				case message.Role == System:
					part.Pile = SystemPile
				}
				if !yield(part) {
					return
				}
			}
		}
	}
}

// listing is what the menu has of a tool. A deferred one is only its name.
func (e Entry) listing() string {
	if e.DeferLoading {
		return e.Name
	}
	return e.Definition()
}

// loaded counts the definitions that a tool search brought in. They sit with
// its result, not with the menu, which leaves the cached start of the prompt whole.
func (r Request) loaded(names []string) int {
	n := 0
	for _, name := range names {
		if i := slices.IndexFunc(r.Tools, func(e Entry) bool { return e.Name == name }); i >= 0 {
			n += tokens.Count(r.Tools[i].Definition())
		}
	}
	return n
}

// Definition is the text that the model reads for a tool.
func (e Entry) Definition() string {
	key := definitionKey{e.Name, maphash.String(seed, e.Description), maphash.Bytes(seed, e.InputSchema)}
	if text, known := definitions.Peek(key); known {
		return text
	}
	text, err := jsontext.Encode(Entry{Name: e.Name, Description: e.Description, InputSchema: e.InputSchema})
	if err != nil {
		// A schema that is not JSON is for the provider to refuse. Until then it counts as written.
		return e.Name + e.Description + string(e.InputSchema)
	}
	if len(text) <= maxKnownDefinition {
		definitions.Add(key, text)
	}
	return text
}

// Tokens counts a block. A call is its name and its input.
func (b Block) Tokens() int {
	if b.Type == ToolUse {
		return tokens.Count(b.Name) + measure(b.Input).tokens
	}
	return tokens.Count(b.body())
}

func (b Block) body() string {
	switch b.Type {
	case ThinkingBlock:
		return b.Thinking
	case ToolUse:
		if measure(b.Input).isCompact {
			return string(b.Input)
		}
		return compact(b.Input)
	case ToolResult:
		return b.Content.Text
	}
	return b.Text
}

// An input is counted without the blanks between its values.
type input struct {
	tokens    int
	isCompact bool
}

// Every tool and every call on the desk is measured on every lap, so the results are remembered.
var (
	seed           = maphash.MakeSeed()
	inputs, _      = lru.New[uint64, input](1 << 15) // fails only on a size below 1
	definitions, _ = lru.New[definitionKey, string](1 << 11)
)

const maxKnownDefinition = 16 << 10

type definitionKey struct {
	name                string
	description, schema uint64
}

func measure(raw json.RawMessage) input {
	key := maphash.Bytes(seed, raw)
	in, known := inputs.Peek(key)
	if !known {
		text := compact(raw)
		in = input{tokens.Count(text), len(text) == len(raw)}
		inputs.Add(key, in)
	}
	return in
}

func compact(raw json.RawMessage) string {
	var out bytes.Buffer
	if err := json.Compact(&out, raw); err != nil {
		return string(raw) // it is for the provider to refuse
	}
	return out.String()
}
