package serve

import (
	"encoding/json"
	"net/http"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const (
	messagesPath = "/v1/messages"
	// samplingGone is the API version from which temperature and its kin are refused.
	samplingGone = "2026-10-21"
)

// anthropic is the Messages API. Package sim already has its shape, and the
// provider its refusals, so there is little to translate.
type anthropic struct{}

type messagesRequest struct {
	Model        string          `json:"model"`
	MaxTokens    int             `json:"max_tokens"`
	System       sim.Blocks      `json:"system"`
	Messages     []sim.Message   `json:"messages"`
	Tools        []messagesTool  `json:"tools"`
	ToolChoice   *sim.ToolChoice `json:"tool_choice"`
	CacheControl *sim.CacheMark  `json:"cache_control"`

	Stream        bool     `json:"stream"`
	StopSequences []string `json:"stop_sequences"`
	Thinking      struct {
		Type string `json:"type"`
	} `json:"thinking"`
	OutputConfig struct {
		Format json.RawMessage `json:"format"`
	} `json:"output_config"`
	Temperature *float64 `json:"temperature"`
	TopP        *float64 `json:"top_p"`
	TopK        *float64 `json:"top_k"`
}

type messagesTool struct {
	Type string `json:"type"`
	sim.Entry
}

func (anthropic) decode(body string, header http.Header) (order, *refusal) {
	var in messagesRequest
	if bad := parse(body, &in); bad != nil {
		return order{}, bad
	}
	if bad := in.check(header.Get("Anthropic-Version")); bad != nil {
		return order{}, bad
	}
	r := sim.Request{
		Model: in.Model, MaxTokens: in.MaxTokens, ToolChoice: in.ToolChoice,
		CacheControl: in.CacheControl, Messages: in.Messages,
	}
	for i, b := range in.System {
		if b.Type != sim.TextBlock {
			return order{}, invalid("", "system.%d.type: Input should be 'text'. "+
				"Give the instructions as a string, or as text blocks.", i)
		}
		if b.Text != "" {
			r.System = append(r.System, b)
		}
	}
	for i, tool := range in.Tools {
		if bad := tool.check(i); bad != nil {
			return order{}, bad
		}
		r.Tools = append(r.Tools, tool.Entry)
	}
	return order{Request: r, stream: in.Stream, noThinking: in.Thinking.Type == "disabled", stops: in.StopSequences}, nil
}

func (in messagesRequest) check(version string) *refusal {
	switch {
	case in.Model == "":
		return invalid("", "model: Field required. Any name will do here, such as %q.", modelName)
	case version >= samplingGone && (in.Temperature != nil || in.TopP != nil || in.TopK != nil):
		return invalid("", "`temperature`, `top_p` and `top_k` are not supported from anthropic-version %s. "+
			"Leave them out.", samplingGone)
	case in.Thinking.Type == "enabled" && in.ToolChoice.Forces():
		return invalid("", "Thinking may not be enabled when tool_choice forces tool use. Leave out one of the two.")
	case given(in.OutputConfig.Format):
		return invalid("", "output_config.format: this mock cannot write to a format. "+
			"Make the schema a tool's, and name that tool in tool_choice.")
	}
	return nil
}

func (t messagesTool) check(i int) *refusal {
	switch {
	case t.Type == "function":
		return invalid("", `tools.%d: Input tag 'function' does not match any of the expected tags. That is OpenAI's shape: here a tool is {"name","description","input_schema"}.`, i)
	case t.Type != "" && t.Type != "custom":
		return invalid("", `tools.%d.type: this mock has none of the provider's own tools. Describe one of yours, as {"name","description","input_schema"}.`, i)
	case given(t.InputSchema) && !describesObject(t.InputSchema):
		return invalid("", `tools.%d.custom.input_schema.type: Input should be 'object'. Start the schema with "type":"object", and list the arguments under "properties".`, i)
	}
	return nil
}

func (anthropic) adopt(r sim.Response) sim.Response { return r }

func (anthropic) reword(bad *refusal) *refusal { return bad }

// An ending says why a reply stopped. Both fields are null until it has.
type ending struct {
	StopReason   *sim.StopReason `json:"stop_reason"`
	StopSequence *string         `json:"stop_sequence"`
}

type message struct {
	ID      string     `json:"id"`
	Type    string     `json:"type"`
	Role    sim.Role   `json:"role"`
	Model   string     `json:"model"`
	Content sim.Blocks `json:"content"`
	ending
	Usage sim.Usage `json:"usage"`
}

func messageOf(a answer) message {
	return message{a.ID, a.Type, a.Role, a.Model, a.Content, ending{&a.StopReason, a.stoppedAt}, a.Usage}
}

func (anthropic) reply(a answer) []byte { return jsontext.Raw(messageOf(a)) }

func (anthropic) failure(bad *refusal) []byte {
	type detail struct {
		Type    string `json:"type"`
		Message string `json:"message"`
	}
	return jsontext.Raw(struct {
		Type      string `json:"type"`
		Error     detail `json:"error"`
		RequestID string `json:"request_id"`
	}{"error", detail{bad.Type, bad.Message}, "req_mock"})
}
