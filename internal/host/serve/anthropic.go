package serve

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const (
	messagesPath = "/v1/messages"
	// samplingGone is the API version from which temperature and its kin are refused.
	samplingGone  = "2026-10-21"
	leastThinking = 1024 // tokens
)

// anthropic is the Messages API. Package sim already has its shape, and the
// provider its refusals, so there is little to translate.
type anthropic struct {
	threads *store[threadTurn]
	turn    *turn[threadTurn] // that this request adds to a thread, if it has one
}

type messagesRequest struct {
	Model        string          `json:"model"`
	MaxTokens    *int            `json:"max_tokens"`
	System       sim.Blocks      `json:"system"`
	Messages     []sim.Message   `json:"messages"`
	Tools        []messagesTool  `json:"tools"`
	ToolChoice   *sim.ToolChoice `json:"tool_choice"`
	CacheControl *sim.CacheMark  `json:"cache_control"`

	Stream        bool     `json:"stream"`
	StopSequences []string `json:"stop_sequences"`
	Thinking      struct {
		Type   string `json:"type"`
		Budget int    `json:"budget_tokens"`
	} `json:"thinking"`
	Thread       *threadLink      `json:"thread"`
	OutputConfig sim.OutputConfig `json:"output_config"`
	OldFormat    *sim.Format      `json:"output_format"` // from the beta
	Temperature  *float64         `json:"temperature"`
	TopP         *float64         `json:"top_p"`
	TopK         *float64         `json:"top_k"`
}

type messagesTool struct {
	Type string `json:"type"`
	sim.Entry
}

func (d *anthropic) decode(body string, from *http.Request) (order, *refusal) {
	var in messagesRequest
	if bad := parse(body, &in); bad != nil {
		return order{}, bad
	}
	if isCount(from) {
		in.MaxTokens = new(mockmodel.LongestReply)
	}
	in.OutputConfig.Format = cmp.Or(in.OutputConfig.Format, in.OldFormat)
	if bad := cmp.Or(in.check(from.Header), checkFormat(in.OutputConfig.Format)); bad != nil {
		return order{}, bad
	}
	r := sim.Request{
		Model: in.Model, MaxTokens: *in.MaxTokens, ToolChoice: in.ToolChoice, OutputConfig: in.OutputConfig,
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
	if bad := d.follow(in.Thread, &r, len(body)); bad != nil {
		return order{}, bad
	}
	return order{Request: r, stream: in.Stream, noThinking: in.Thinking.Type == "disabled", stops: in.StopSequences}, nil
}

func (in messagesRequest) check(header http.Header) *refusal {
	version, thinks := header.Get("Anthropic-Version"), in.Thinking.Type == "enabled"
	switch {
	case in.Model == "":
		return invalid("", "model: Field required. Any name will do here, such as %q.", modelName)
	case in.MaxTokens == nil:
		return invalid("", "max_tokens: Field required. Say how long the reply may be, such as 1024.")
	case version >= samplingGone && (in.Temperature != nil || in.TopP != nil || in.TopK != nil):
		return invalid("", "`temperature`, `top_p` and `top_k` are not supported from anthropic-version %s. "+
			"Leave them out.", samplingGone)
	case thinks && in.ToolChoice.Forces():
		return invalid("", "Thinking may not be enabled when tool_choice forces tool use. Leave out one of the two.")
	case thinks && in.Thinking.Budget < leastThinking:
		return invalid("", "thinking.enabled.budget_tokens: Input should be greater than or equal to %d. Allow at least that.",
			leastThinking)
	case thinks && in.Thinking.Budget >= *in.MaxTokens && !strings.Contains(header.Get("Anthropic-Beta"), "interleaved"):
		return invalid("", "`max_tokens` must be greater than `thinking.budget_tokens`. Thinking counts towards it, so raise it.")
	}
	return nil
}

func checkFormat(format *sim.Format) *refusal {
	switch {
	case format == nil:
		return nil
	case format.Type != "json_schema", jsontext.Fields(format.Schema) == nil:
		return invalid("", `output_config.format: Input should be {"type":"json_schema","schema":{...}}. Give both fields.`)
	}
	if err := schema.CheckForAnthropic(format.Schema); err != nil {
		return invalid("", "output_config.format.schema: %v. Change the schema.", err)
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

func (*anthropic) reword(bad *refusal) *refusal { return bad }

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

func (*anthropic) reply(a answer) []byte { return jsontext.Raw(messageOf(a)) }

func (*anthropic) failure(bad *refusal) []byte {
	type cause struct {
		Code string `json:"error_code"`
	}
	type detail struct {
		Type    string `json:"type"`
		Message string `json:"message"`
		Cause   cause  `json:"details,omitzero"`
	}
	return jsontext.Raw(struct {
		Type      string `json:"type"`
		Error     detail `json:"error"`
		RequestID string `json:"request_id"`
	}{"error", detail{bad.Type, bad.Message, cause{bad.code}}, "req_mock"})
}
