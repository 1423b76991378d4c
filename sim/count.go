package sim

import (
	"encoding/json"
	"slices"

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
	for _, p := range r.Parts() {
		piles[p.Pile] += p.Tokens
	}
	return piles
}

// Parts lists the request in the order in which the model reads it.
func (r Request) Parts() []Part {
	parts := make([]Part, 0, len(r.Tools)+len(r.System)+2*len(r.Messages))
	add := func(pile Pile, message, index int, text string, n int, mark *CacheMark) {
		parts = append(parts, Part{pile, message, index, text, n, mark})
	}
	for i, e := range r.Tools {
		text := e.Name
		if !e.DeferLoading {
			text = e.Definition()
		}
		add(MenuPile, -1, i, text, tokens.Count(text), e.CacheControl)
	}
	for i, b := range r.System {
		add(SystemPile, -1, i, b.Text, b.Tokens(), b.CacheControl)
	}
	for m, message := range r.Messages {
		for i, b := range message.Content {
			pile, n := TalkPile, b.Tokens()
			if b.Type == ToolResult {
				pile, n = ResultPile, n+r.loaded(b.Content.Loads)
			}
			add(pile, m, i, b.body(), n, b.CacheControl)
		}
	}
	return parts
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
	text, err := jsontext.Encode(Entry{Name: e.Name, Description: e.Description, InputSchema: e.InputSchema})
	if err != nil {
		// A schema that is not JSON is for the provider to refuse. Until then it counts as written.
		return e.Name + e.Description + string(e.InputSchema)
	}
	return text
}

// Tokens counts a block. A call is its name and its input.
func (b Block) Tokens() int {
	if b.Type == ToolUse {
		return tokens.Count(b.Name) + tokens.Count(b.body())
	}
	return tokens.Count(b.body())
}

func (b Block) body() string {
	switch b.Type {
	case ThinkingBlock:
		return b.Thinking
	case ToolUse:
		return compact(b.Input)
	case ToolResult:
		return b.Content.Text
	}
	return b.Text
}

// compact drops the blanks between JSON values. It runs for every call on the
// desk on every lap, which is why it does not parse.
func compact(raw json.RawMessage) string {
	out := make([]byte, 0, len(raw))
	quoted, escaped := false, false
	for _, c := range raw {
		switch {
		case escaped:
			escaped = false
		case c == '\\':
			escaped = true
		case c == '"':
			quoted = !quoted
		case !quoted && c <= ' ':
			continue
		}
		out = append(out, c)
	}
	return string(out)
}
