package serve

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

const invalidRequest = "invalid_request_error"

// A refusal is an error for the client. Its message opens with the real
// service's words, so that it can be searched for, and goes on to the fix.
type refusal struct {
	sim.APIError
	param string // only OpenAI's shape has it
	code  string // for a program to act on
}

func refuse(status int, kind, format string, args ...any) *refusal {
	return &refusal{APIError: sim.APIError{Status: status, Type: kind, Message: fmt.Sprintf(format, args...)}}
}

func invalid(param, format string, args ...any) *refusal {
	bad := refuse(http.StatusBadRequest, invalidRequest, format, args...)
	bad.param = param
	return bad
}

func (bad *refusal) coded(code string) *refusal {
	bad.code = code
	return bad
}

// refusalOf takes an error from the provider. Any but its own refusals is the script's fault.
func refusalOf(err error) *refusal {
	if refused, ok := errors.AsType[*sim.APIError](err); ok {
		return &refusal{APIError: *refused}
	}
	bad := refuse(http.StatusInternalServerError, "api_error", "Internal server error: %v", err)
	bad.ShouldRetry = new(false) // a broken script stays broken
	return bad
}

// parse ignores fields that it does not know, since SDKs gain new ones every month.
func parse[T any](body string, into *T) *refusal {
	err := jsontext.Decode(body, into)
	if err == nil {
		return nil
	}
	why := err.Error()
	if fault, ok := errors.AsType[*jsontext.Fault](err); ok {
		why = fault.Message // its line would be wrong inside a message's content
	}
	return invalid("", "The request body could not be read: %s. "+
		"Send one JSON object, in the shape that this API documents.", why)
}

// given reports whether a field is there, and not null.
func given(field json.RawMessage) bool { return len(field) > 0 && string(field) != "null" }

// describesObject is what both services ask of a tool's schema: arguments have names.
func describesObject(schema json.RawMessage) bool {
	var top struct {
		Type string `json:"type"`
	}
	return json.Unmarshal(schema, &top) == nil && top.Type == "object"
}
