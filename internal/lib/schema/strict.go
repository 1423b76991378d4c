package schema

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// bounds are the keywords that a provider cannot enforce while a model writes.
var bounds = strings.Fields("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength maxItems")

// Strict returns schema in the form that Anthropic's strict mode takes, as its
// SDKs do: every object closed, and no bounds. The faults are what it had to change.
func Strict(schema json.RawMessage) (fitted json.RawMessage, faults []string) {
	if !json.Valid(schema) {
		return schema, nil
	}
	var f fitter
	fitted = f.schema(schema)
	if f.faults == nil {
		return schema, nil
	}
	return fitted, f.faults
}

type fitter struct{ faults []string }

func (f *fitter) schema(raw json.RawMessage) json.RawMessage {
	fields := jsontext.Fields(raw)
	if fields == nil {
		return raw
	}
	isObject := strings.Contains(string(fields.Get("type")), `"object"`)
	open := isObject && string(fields.Get("additionalProperties")) != "false"
	kept := jsontext.Object{}
	for _, field := range fields {
		switch {
		case unsupported(field):
			f.faults = append(f.faults, fmt.Sprintf("property '%s' is not supported", field.Key))
		case open && field.Key == "additionalProperties":
		default:
			kept = append(kept, jsontext.Field{Key: field.Key, Value: f.inside(field)})
		}
	}
	if open {
		f.faults = append(f.faults, "For 'object' type, 'additionalProperties' must be explicitly set to false")
		kept = append(kept, jsontext.Field{Key: "additionalProperties", Value: json.RawMessage("false")})
	}
	return jsontext.Raw(kept)
}

func unsupported(field jsontext.Field) bool {
	if field.Key == "minItems" {
		return string(field.Value) != "0" && string(field.Value) != "1"
	}
	return slices.Contains(bounds, field.Key)
}

// inside fits the schemas that a keyword holds.
func (f *fitter) inside(field jsontext.Field) json.RawMessage {
	switch field.Key {
	case "items":
		return f.schema(field.Value)
	case "anyOf", "allOf", "oneOf":
		if list, ok := jsontext.Items(field.Value); ok {
			for i := range list {
				list[i] = f.schema(list[i])
			}
			return jsontext.Raw(list)
		}
	case "properties", "$defs", "definitions":
		if named := jsontext.Fields(field.Value); named != nil {
			for i := range named {
				named[i].Value = f.schema(named[i].Value)
			}
			return jsontext.Raw(named)
		}
	}
	return field.Value
}
