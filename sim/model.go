package sim

import (
	"encoding/json"
	"fmt"
	"time"
)

// A Model answers one request. It keeps nothing of the conversation.
// An [*APIError] is the provider's refusal; any other error ends the run.
type Model interface {
	Reply(Request) (Reply, error)
}

// A Request is all that the model will ever know. The fields from Tools to
// Messages stand in the order in which it reads them.
type Request struct {
	Model      string      `json:"model"`
	MaxTokens  int         `json:"max_tokens"`
	ToolChoice *ToolChoice `json:"tool_choice,omitempty"`
	// AllowedTools narrows the choice and leaves the menu, and so the cache, as it is. Only OpenAI has this.
	AllowedTools []string     `json:"allowed_tools,omitempty"`
	OutputConfig OutputConfig `json:"output_config,omitzero"`
	CacheControl *CacheMark   `json:"cache_control,omitempty"`

	Tools    []Entry   `json:"tools,omitempty"`
	System   Blocks    `json:"system,omitempty"`
	Messages []Message `json:"messages,omitempty"`
}

// An Entry is one tool on the menu. The model sees this, never the tool's code.
type Entry struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"input_schema"`
	// Strict makes the provider hold the model's input to the schema.
	Strict bool `json:"strict,omitempty"`
	// DeferLoading shows the model only the name, until it loads the tool.
	DeferLoading bool       `json:"defer_loading,omitempty"`
	CacheControl *CacheMark `json:"cache_control,omitempty"`
}

// A ToolChoice says whether the model may, must or must not call a tool.
type ToolChoice struct {
	Type       string `json:"type"` // auto, none, any or tool
	Name       string `json:"name,omitempty"`
	NoParallel bool   `json:"disable_parallel_tool_use,omitempty"`
}

// Forces reports whether the reply has to be a call.
func (c *ToolChoice) Forces() bool { return c != nil && (c.Type == "any" || c.Type == "tool") }

// An OutputConfig says how the model is to answer.
type OutputConfig struct {
	Format *Format `json:"format,omitempty"`
}

// A Format makes the provider hold the text of an answer to JSON.
type Format struct {
	Type   string          `json:"type"`             // json_schema or, from OpenAI's clients, json_object
	Schema json.RawMessage `json:"schema,omitempty"` // none for json_object
}

// A CacheMark asks the provider to cache the prompt up to and including here.
type CacheMark struct {
	Type string `json:"type"`          // always "ephemeral"
	TTL  string `json:"ttl,omitempty"` // 5m, the default, or 1h
}

// A Response is what the provider sends back.
type Response struct {
	ID         string     `json:"id"`
	Type       string     `json:"type"`
	Role       Role       `json:"role"`
	Model      string     `json:"model"`
	Content    Blocks     `json:"content"`
	StopReason StopReason `json:"stop_reason"`
	Usage      Usage      `json:"usage"`
}

// A Reply is a Response, with what only a simulator can tell about it.
type Reply struct {
	Response Response `json:"response"`
	Why      Why      `json:"why"`
	// CacheMiss says why a marked prompt was not read from the cache, where
	// the request alone would not show it.
	CacheMiss string `json:"cache_miss,omitempty"`
	// HalfInput is as much as was written of the input of a call that was cut
	// off. That call is the last block, and holds only the fields that were finished.
	HalfInput string `json:"half_input,omitempty"`
}

// Why names the rule that wrote a reply, and what in the request set it off.
type Why struct {
	Rule     string     `json:"rule"`
	Because  string     `json:"because"`
	Evidence []Evidence `json:"evidence,omitempty"`
	// Offers are the choices that the reply's text lists, for an interface to make into buttons.
	Offers []string `json:"offers,omitempty"`
	// Draw is set if the reply was left to chance.
	Draw *Draw `json:"draw,omitempty"`
}

// A Draw is the ways that a rule could have gone. The first is the one that it takes with no seed.
type Draw struct {
	Seed int   `json:"seed"`
	Ways []Way `json:"ways"`
	// Strain is what a full desk or a long menu multiplied the odds of a mistake by, if anything.
	Strain float64 `json:"strain,omitempty"`
}

// A Way is one of them. Cause is set for a mistake that can spoil the run.
type Way struct {
	Rule   string  `json:"rule"`
	Cause  string  `json:"cause,omitempty"`
	Chance float64 `json:"chance"`
	Drawn  bool    `json:"drawn,omitempty"`
}

// Evidence is one thing that a rule looked for. Quote is empty if the point
// was that it is not there.
type Evidence struct {
	Where string `json:"where"`
	Quote string `json:"quote,omitempty"`
}

// An APIError is a provider's refusal, with its HTTP status.
type APIError struct {
	Status     int           `json:"status"` // 0 if the connection broke
	Type       string        `json:"type"`
	Message    string        `json:"message"`
	RetryAfter time.Duration `json:"retry_after_ns,omitempty"`
	// ShouldRetry is the provider's own advice, if any. It outranks the status.
	ShouldRetry *bool `json:"should_retry,omitempty"`
}

func (e *APIError) Error() string {
	if e.Status == 0 {
		return e.Message
	}
	return fmt.Sprintf("%d %s: %s", e.Status, e.Type, e.Message)
}
