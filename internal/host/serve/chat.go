package serve

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const chatPath = "/v1/chat/completions"

// chat is OpenAI's Chat Completions API.
type chat struct{ openAI }

type chatRequest struct {
	Model      string          `json:"model"`
	Messages   []chatMessage   `json:"messages"`
	Tools      []chatTool      `json:"tools"`
	ToolChoice json.RawMessage `json:"tool_choice"`
	Parallel   *bool           `json:"parallel_tool_calls"`
	MaxTokens  *int            `json:"max_completion_tokens"`
	OldMax     *int            `json:"max_tokens"`

	Stream        bool `json:"stream"`
	StreamOptions struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
	Stop           stopList `json:"stop"`
	Choices        int      `json:"n"`
	ResponseFormat struct {
		Type   string       `json:"type"`
		Schema openAIFormat `json:"json_schema"`
	} `json:"response_format"`
	// These are read only to be refused. Ignoring them would hide a mistake.
	System    json.RawMessage `json:"system"`
	Functions json.RawMessage `json:"functions"`
}

type chatTool struct {
	Type     string   `json:"type"`
	Function function `json:"function"`
}

// A stopList is one string, or several.
type stopList []string

func (l *stopList) UnmarshalJSON(raw []byte) error {
	if raw[0] == '"' {
		*l = stopList{jsontext.Text(raw)}
		return nil
	}
	return json.Unmarshal(raw, (*[]string)(l))
}

func (chat) decode(body string, _ *http.Request) (order, *refusal) {
	var in chatRequest
	if bad := parse(body, &in); bad != nil {
		return order{}, bad
	}
	var r sim.Request
	for _, step := range []func(*sim.Request) *refusal{in.readOptions, in.readTools, in.readMessages} {
		if bad := step(&r); bad != nil {
			return order{}, bad
		}
	}
	markForCache(&r)
	return order{Request: r, stream: in.Stream, streamUsage: in.StreamOptions.IncludeUsage, stops: in.Stop}, nil
}

func (in *chatRequest) readOptions(r *sim.Request) *refusal {
	if bad := readModel(r, in.Model, "max_completion_tokens", cmp.Or(in.MaxTokens, in.OldMax)); bad != nil {
		return bad
	}
	switch {
	case given(in.System):
		return invalid("system", "Unknown parameter: 'system'. "+
			"That is Anthropic's shape: here the instructions are a message with the role 'system'.")
	case given(in.Functions):
		return invalid("functions", "Unsupported parameter: 'functions'. Use 'tools', which replaced it.")
	case in.Choices > 1:
		return invalid("n", "Unsupported value: 'n'. This mock always gives the same reply, so ask for one.")
	}
	format := in.ResponseFormat.Schema
	format.Type = in.ResponseFormat.Type
	return format.read(r, "response_format.json_schema")
}

func (in *chatRequest) readTools(r *sim.Request) *refusal {
	menu := newMenu(r)
	for i, tool := range in.Tools {
		at := fmt.Sprintf("tools[%d].function", i)
		if tool.Type != "function" || tool.Function.Name == "" {
			return invalid(at,
				`Missing required parameter: '%s'. `+
					`A tool is {"type":"function","function":{"name","description","parameters"}}.`, at)
		}
		if bad := menu.add(at, "", tool.Function); bad != nil {
			return bad
		}
	}
	return readChoice(r, in.ToolChoice, in.Parallel)
}
