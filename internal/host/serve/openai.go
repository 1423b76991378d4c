package serve

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"

	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/mockmodel"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const chatPath = "/v1/chat/completions"

var functionName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// openAI is the Chat Completions API. It looks for each mistake itself, before
// the provider can, because its words and its numbering of messages differ.
type openAI struct{}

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
		Type string `json:"type"`
	} `json:"response_format"`
	// These are read only to be refused. Ignoring them would hide a mistake.
	System    json.RawMessage `json:"system"`
	Functions json.RawMessage `json:"functions"`
}

type chatTool struct {
	Type     string `json:"type"`
	Function struct {
		Name        string          `json:"name"`
		Description string          `json:"description"`
		Parameters  json.RawMessage `json:"parameters"`
		Strict      bool            `json:"strict"`
	} `json:"function"`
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

func (openAI) decode(body string, _ http.Header) (order, *refusal) {
	var in chatRequest
	if bad := parse(body, &in); bad != nil {
		return order{}, bad
	}
	var r sim.Request
	for _, step := range []func(*sim.Request) *refusal{in.readOptions, in.readTools, in.readChoice, in.readMessages} {
		if bad := step(&r); bad != nil {
			return order{}, bad
		}
	}
	markForCache(&r)
	return order{Request: r, stream: in.Stream, streamUsage: in.StreamOptions.IncludeUsage, stops: in.Stop}, nil
}

// markForCache does what an Anthropic client must ask for: OpenAI caches unasked.
func markForCache(r *sim.Request) {
	r.CacheControl = &sim.CacheMark{Type: "ephemeral"}
	if n := len(r.Tools); n > 0 {
		r.Tools[n-1].CacheControl = r.CacheControl
	}
	if n := len(r.System); n > 0 {
		r.System[n-1].CacheControl = r.CacheControl
	}
}

func (in *chatRequest) readOptions(r *sim.Request) *refusal {
	r.Model, r.MaxTokens = in.Model, *cmp.Or(in.MaxTokens, in.OldMax, new(mockmodel.LongestReply))
	switch {
	case r.Model == "":
		return invalid("model", "you must provide a model parameter. Any name will do here, such as %q.", modelName)
	case r.MaxTokens < 1:
		return invalid("max_completion_tokens", "Invalid 'max_completion_tokens': integer below minimum value. "+
			"Give at least 1, or leave it out.")
	case r.MaxTokens > mockmodel.LongestReply:
		return invalid("max_completion_tokens", "max_tokens is too large: %d. "+
			"This model supports at most %d completion tokens. Ask for a shorter reply.",
			r.MaxTokens, mockmodel.LongestReply)
	case given(in.System):
		return invalid("system", "Unknown parameter: 'system'. "+
			"That is Anthropic's shape: here the instructions are a message with the role 'system'.")
	case given(in.Functions):
		return invalid("functions", "Unsupported parameter: 'functions'. Use 'tools', which replaced it.")
	case in.Choices > 1:
		return invalid("n", "Unsupported value: 'n'. This mock always gives the same reply, so ask for one.")
	case in.ResponseFormat.Type != "" && in.ResponseFormat.Type != "text":
		return invalid("response_format", "Unsupported value: 'response_format'. This mock cannot write to a format. "+
			"Make the schema a tool's, and name that tool in tool_choice.")
	}
	return nil
}

func (in *chatRequest) readTools(r *sim.Request) *refusal {
	seen := make(map[string]bool, len(in.Tools))
	for i, tool := range in.Tools {
		f, at := tool.Function, fmt.Sprintf("tools[%d]", i)
		if !given(f.Parameters) || string(f.Parameters) == "{}" {
			f.Parameters = json.RawMessage(`{"type":"object","properties":{}}`)
		}
		switch {
		case tool.Type != "function" || f.Name == "":
			return invalid(at+".function",
				`Missing required parameter: '%s.function'. A tool is {"type":"function","function":{"name","description","parameters"}}.`, at)
		case !functionName.MatchString(f.Name):
			return invalid(at+".function.name", "Invalid '%s.function.name': string does not match pattern. "+
				"Use up to 64 letters, digits, _ and -.", at)
		case seen[f.Name]:
			return invalid(at+".function.name", "Invalid '%s.function.name': names must be unique. "+
				"Rename or remove one of the two named %s.", at, f.Name)
		case !describesObject(f.Parameters):
			return invalid(at+".function.parameters",
				`Invalid schema for function '%s': schema must be a JSON Schema of 'type: "object"'. List the arguments under "properties".`, f.Name)
		}
		seen[f.Name] = true
		if f.Strict {
			f.Parameters, _ = schema.Strict(f.Parameters) // this API takes bounds, which the provider would refuse
		}
		r.Tools = append(r.Tools, sim.Entry{
			Name: f.Name, Description: f.Description, InputSchema: f.Parameters, Strict: f.Strict,
		})
	}
	return nil
}

func (in *chatRequest) readChoice(r *sim.Request) *refusal {
	choice := sim.ToolChoice{Type: "auto", NoParallel: in.Parallel != nil && !*in.Parallel}
	var named chatTool
	switch word := jsontext.Text(in.ToolChoice); {
	case !given(in.ToolChoice), word == "auto":
	case word == "none":
		choice.Type = "none"
	case word == "required":
		choice.Type = "any"
	case json.Unmarshal(in.ToolChoice, &named) == nil && named.Type == "function":
		choice.Type, choice.Name = "tool", named.Function.Name
	default:
		return invalid("tool_choice",
			`Invalid value for 'tool_choice'. Give "none", "auto", "required" or {"type":"function","function":{"name":"..."}}.`)
	}
	switch {
	case choice.Forces() && len(r.Tools) == 0:
		return invalid("tool_choice", "Invalid value for 'tool_choice': "+
			"'tool_choice' is only allowed when 'tools' are specified. Send the menu with every request.")
	case choice.Type == "tool" && !slices.ContainsFunc(r.Tools, func(e sim.Entry) bool { return e.Name == choice.Name }):
		return invalid("tool_choice", "Invalid value for 'tool_choice': "+
			"no function named '%s' was specified in the 'tools' parameter. A forced tool has to be on the menu.",
			choice.Name)
	case choice != sim.ToolChoice{Type: "auto"}:
		r.ToolChoice = &choice
	}
	return nil
}
