package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A provider can hold a model only to some schemas, and each has its own subset.

// CheckForAnthropic returns the first reason why Anthropic's strict mode would refuse a schema.
func CheckForAnthropic(schema json.RawMessage) error {
	if _, faults := Strict(schema); faults != nil {
		return errors.New(faults[0])
	}
	if err := checkReferences(schema); err != nil {
		return err
	}
	return checkCycles(schema, "#", map[string]bool{})
}

// CheckForOpenAI is the same for OpenAI's, which takes bounds and recursion, but no optional field.
func CheckForOpenAI(schema json.RawMessage) error {
	for part := range parts(schema, true) {
		if !strings.Contains(string(part.Get("type")), `"object"`) {
			continue
		}
		if string(part.Get("additionalProperties")) != "false" {
			return errors.New("'additionalProperties' is required to be supplied and to be false")
		}
		required := map[string]bool{}
		names, _ := jsontext.Items(part.Get("required"))
		for _, name := range names {
			required[jsontext.Text(name)] = true
		}
		for _, field := range jsontext.Fields(part.Get("properties")) {
			if !required[field.Key] {
				return fmt.Errorf("'required' is required to be supplied and to be an array including every key in "+
					"properties. Missing '%s'", field.Key)
			}
		}
	}
	return checkReferences(schema)
}

func checkReferences(schema json.RawMessage) error {
	for part := range parts(schema, true) {
		if ref := part.Get("$ref"); ref != nil && !strings.HasPrefix(jsontext.Text(ref), "#") {
			return fmt.Errorf("the external reference %s is not supported", ref)
		}
	}
	return nil
}

// checkCycles follows the references under one. Those on the way there are true in open, and finished ones false.
func checkCycles(root json.RawMessage, ref string, open map[string]bool) error {
	isOpen, seen := open[ref]
	switch {
	case isOpen:
		return fmt.Errorf("%q refers to itself, and recursive schemas are not supported", ref)
	case seen:
		return nil
	}
	open[ref] = true
	for part := range parts(Resolve(root, ref), false) {
		if next := part.Get("$ref"); next != nil {
			if err := checkCycles(root, jsontext.Text(next), open); err != nil {
				return err
			}
		}
	}
	open[ref] = false
	return nil
}

var unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")

// Resolve follows a reference such as "#/$defs/city". It returns nil if that leads nowhere.
func Resolve(root json.RawMessage, ref string) json.RawMessage {
	pointer, local := strings.CutPrefix(ref, "#")
	if !local {
		return nil
	}
	for key := range strings.FieldsFuncSeq(pointer, func(r rune) bool { return r == '/' }) {
		root = jsontext.Fields(root).Get(unescapePointer.Replace(key))
	}
	return root
}

// parts yields a schema and all those inside it.
func parts(schema json.RawMessage, withDefinitions bool) iter.Seq[jsontext.Object] {
	return func(yield func(jsontext.Object) bool) {
		for queue := []json.RawMessage{schema}; len(queue) > 0; queue = queue[1:] {
			part := jsontext.Fields(queue[0])
			if !yield(part) {
				return
			}
			for _, field := range part {
				switch {
				case field.Key == "items":
					queue = append(queue, field.Value)
				case slices.Contains([]string{"anyOf", "allOf", "oneOf", "prefixItems"}, field.Key):
					list, _ := jsontext.Items(field.Value)
					queue = append(queue, list...)
				case field.Key == "properties", withDefinitions && (field.Key == "$defs" || field.Key == "definitions"):
					for _, named := range jsontext.Fields(field.Value) {
						queue = append(queue, named.Value)
					}
				}
			}
		}
	}
}
