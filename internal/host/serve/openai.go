package serve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// openAI is what OpenAI's two APIs share. They look for each mistake themselves,
// before the provider can, because their words and their numbering of messages differ.
type openAI struct{}

func readModel(r *sim.Request, model, limitName string, limit *int) *refusal {
	r.Model, r.MaxTokens = model, *cmp.Or(limit, new(mockmodel.LongestReply))
	switch {
	case r.Model == "":
		return invalid("model", "you must provide a model parameter. Any name will do here, such as %q.", modelName)
	case r.MaxTokens < 1:
		return invalid(limitName, "Invalid '%s': integer below minimum value. Give at least 1, or leave it out.", limitName)
	case r.MaxTokens > mockmodel.LongestReply:
		return invalid(limitName, "max_tokens is too large: %d. "+
			"This model supports at most %d completion tokens. Ask for a shorter reply.",
			r.MaxTokens, mockmodel.LongestReply)
	}
	return nil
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

type openAIFormat struct {
	Type   string          `json:"type"`
	Name   string          `json:"name,omitempty"`
	Schema json.RawMessage `json:"schema,omitempty"`
	Strict bool            `json:"strict,omitempty"`
}

func (f openAIFormat) read(r *sim.Request, at string) *refusal {
	switch {
	case f.Type == "", f.Type == "text":
		return nil
	case f.Type == "json_object":
		r.OutputConfig.Format = &sim.Format{Type: f.Type}
		return nil
	case f.Type != "json_schema":
		return invalid(at, "Invalid value: '%s'. A format's type is 'text', 'json_object' or 'json_schema'.",
			phrase.Brief(f.Type, 40))
	case f.Name == "", !given(f.Schema):
		return invalid(at, "Missing required parameter: '%s' needs a 'name' and a 'schema'. Give both.", at)
	}
	if err := checkSchema(f.Schema, f.Strict); err != nil {
		return invalid(at+".schema", "Invalid schema for response_format '%s': %v.", phrase.Brief(f.Name, 64), err)
	}
	r.OutputConfig.Format = &sim.Format{Type: f.Type, Schema: f.Schema}
	return nil
}

func checkSchema(form json.RawMessage, strict bool) error {
	if !describesObject(form) {
		return errors.New(`schema must be a JSON Schema of 'type: "object"'. List the fields under "properties"`)
	}
	if !strict {
		return nil
	}
	if err := schema.CheckForOpenAI(form); err != nil {
		return fmt.Errorf("%w. Change the schema, or set strict to false", err)
	}
	return nil
}

func withCallIDs(a answer) answer {
	a.Content = slices.Clone(a.Content)
	for i, b := range a.Content {
		a.Content[i].ID = strings.Replace(b.ID, "toolu_", "call_", 1)
	}
	return a
}

// reword covers the refusals that only the provider can make.
func (openAI) reword(bad *refusal) *refusal {
	var size, window int
	if _, err := fmt.Sscanf(bad.Message, "prompt is too long: %d tokens > %d maximum", &size, &window); err == nil {
		bad = invalid("messages", "This model's maximum context length is %d tokens. "+
			"However, your messages resulted in %d tokens. Compact the conversation, or start a new one.", window, size)
		bad.code = "context_length_exceeded"
	}
	switch bad.Type {
	case "rate_limit_error":
		bad.Type, bad.code = "requests", "rate_limit_exceeded"
		bad.Message = "Rate limit reached for requests. Wait as long as retry-after says."
	case "overloaded_error":
		bad = refuse(http.StatusServiceUnavailable, "server_error", "The engine is currently overloaded. "+
			"Wait, then send the same request again.")
	}
	return bad
}

func (openAI) failure(bad *refusal) []byte {
	type detail struct {
		Message string  `json:"message"`
		Type    string  `json:"type"`
		Param   *string `json:"param"`
		Code    *string `json:"code"`
	}
	kind := bad.Type
	switch {
	case bad.Status >= http.StatusInternalServerError:
		kind = "server_error"
	case bad.Status != http.StatusTooManyRequests:
		kind = invalidRequest // it has no finer types for the client's mistakes
	}
	return jsontext.Raw(map[string]detail{"error": {bad.Message, kind, orNull(bad.param), orNull(bad.code)}})
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
