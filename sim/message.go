package sim

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A Message is one turn of the conversation, in the shape of Anthropic's
// Messages API. Tool results travel in the user's turn.
type Message struct {
	Role    Role   `json:"role"`
	Content Blocks `json:"content"`
}

// A Role says whose turn a message is.
type Role string

// The roles. A System message adds instructions part of the way through, which leaves the cached start whole.
const (
	User      Role = "user"
	Assistant Role = "assistant"
	System    Role = "system"
)

// A Block is one piece of a message. Type says which fields are in use.
type Block struct {
	Type BlockType `json:"type"`

	Text string `json:"text,omitempty"`

	Thinking  string `json:"thinking,omitempty"`
	Signature string `json:"signature,omitempty"`

	// A tool_use block is the model's note to the harness: please run this.
	ID    string          `json:"id,omitempty"`
	Name  string          `json:"name,omitempty"`
	Input json.RawMessage `json:"input,omitempty"`

	// A tool_result block is the harness's answer to the note with that ID.
	ToolUseID string `json:"tool_use_id,omitempty"`
	Content   Output `json:"content,omitzero"`
	IsError   bool   `json:"is_error,omitempty"`

	CacheControl *CacheMark `json:"cache_control,omitempty"`
}

// A BlockType is the kind of a Block.
type BlockType string

// The kinds of block.
const (
	TextBlock     BlockType = "text"
	ThinkingBlock BlockType = "thinking"
	ToolUse       BlockType = "tool_use"
	ToolResult    BlockType = "tool_result"
	// RedactedThinking is a real model's, sealed. Nothing here can read it or count it.
	RedactedThinking BlockType = "redacted_thinking"
)

// DocumentPrefix opens a block of text that the harness has added for the model to read.
const DocumentPrefix = "Attached document, "

// Real harnesses wrap what they add to the person's messages in a tag such as <system-reminder>.
var added = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^<(\w+[_-](?:context|reminder|instructions|notification|aborted)>)`)
})

// FromHarness reports whether a block of the user's turn is text that the person did not type.
func (b Block) FromHarness() bool {
	text := strings.TrimSpace(b.Text)
	if !strings.HasPrefix(text, "<") {
		return strings.HasPrefix(text, "# AGENTS.md instructions")
	}
	tag := added().FindStringSubmatch(text)
	return tag != nil && strings.HasSuffix(text, "</"+tag[1])
}

// Text makes a text block.
func Text(text string) Block { return Block{Type: TextBlock, Text: text} }

// Blocks is the content of a message, or the system instructions.
type Blocks []Block

// Text joins the text blocks.
func (bs Blocks) Text() string {
	var texts []string
	for _, b := range bs.Of(TextBlock) {
		texts = append(texts, b.Text)
	}
	return strings.Join(texts, "\n\n")
}

// Of returns the blocks of one type.
func (bs Blocks) Of(t BlockType) Blocks {
	var found Blocks
	for _, b := range bs {
		if b.Type == t {
			found = append(found, b)
		}
	}
	return found
}

// UnmarshalJSON also accepts a bare string, as the real API does.
func (bs *Blocks) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		*bs = Blocks{Text(jsontext.Text(raw))}
		return nil
	}
	return json.Unmarshal(raw, (*[]Block)(bs))
}

// Output is the content of a tool result.
type Output struct {
	Text string
	// Loads names deferred tools, whose definitions join the prompt here.
	// A result holds these or text, never both.
	Loads []string
}

// String is the result in words.
func (o Output) String() string {
	if o.Text == "" && len(o.Loads) > 0 {
		return "Loaded " + strings.Join(o.Loads, ", ") + "."
	}
	return o.Text
}

type outputBlock struct {
	Type     string `json:"type"`
	Text     string `json:"text,omitempty"`
	ToolName string `json:"tool_name,omitempty"`
}

var (
	outputTypes  = []string{"text", "tool_reference", "image", "document", "search_result"}
	errNotBlocks = errors.New(`a tool_result's content is a string, or a list of blocks such as {"type":"text","text":"..."}, ` +
		`so turn other JSON into a string first`)
)

// MarshalJSON writes a string, or a list of blocks if tools are loaded.
func (o Output) MarshalJSON() ([]byte, error) {
	if len(o.Loads) == 0 {
		return jsontext.Raw(o.Text), nil
	}
	var blocks []outputBlock
	if o.Text != "" {
		blocks = append(blocks, outputBlock{Type: "text", Text: o.Text})
	}
	for _, name := range o.Loads {
		blocks = append(blocks, outputBlock{Type: "tool_reference", ToolName: name})
	}
	return jsontext.Raw(blocks), nil
}

// UnmarshalJSON reads either form.
func (o *Output) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		o.Text = jsontext.Text(raw)
		return nil
	}
	var blocks []outputBlock
	if err := json.Unmarshal(raw, &blocks); err != nil {
		return err
	}
	for _, b := range blocks {
		if !slices.Contains(outputTypes, b.Type) {
			return errNotBlocks
		}
		o.Text += b.Text
		if b.ToolName != "" {
			o.Loads = append(o.Loads, b.ToolName)
		}
	}
	return nil
}
