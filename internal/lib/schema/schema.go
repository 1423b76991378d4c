// Package schema checks a tool's input against its JSON Schema.
package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Every answer at the gate reruns the scenario, so compiled schemas are kept.
var compiled, _ = lru.New[string, *jsonschema.Schema](512) // fails only on a size below 1

// Check reports whether schema is itself a usable JSON Schema.
func Check(schema json.RawMessage) error {
	_, err := compile(schema)
	return err
}

// Validate lists the ways in which input breaks schema, in a repeatable order.
func Validate(schema, input json.RawMessage) error {
	s, err := compile(schema)
	if err != nil {
		return err
	}
	return validate(s, input)
}

// ValidateForeign is Validate for a schema that another language wrote. A pattern
// that Go cannot compile, such as one that looks ahead, is taken to fit.
func ValidateForeign(schema, input json.RawMessage) error {
	s, err := compileWith(schema, func(pattern string) (jsonschema.Regexp, error) {
		if re, err := regexp.Compile(pattern); err == nil {
			return re, nil
		}
		return regexp.MustCompile(""), nil
	})
	if err != nil {
		return err
	}
	return validate(s, input)
}

func validate(s *jsonschema.Schema, input json.RawMessage) error {
	value, err := decode(input)
	if err != nil {
		return fmt.Errorf("the input is not JSON: %w", err)
	}
	return reword(s.Validate(value))
}

// decode refuses numbers such as 1e9999999, at which the validator panics.
func decode(raw []byte) (any, error) {
	d := json.NewDecoder(bytes.NewReader(raw))
	d.UseNumber()
	for token, err := d.Token(); err == nil; token, err = d.Token() {
		if n, isNumber := token.(json.Number); isNumber {
			if _, ok := new(big.Rat).SetString(n.String()); !ok {
				return nil, fmt.Errorf("the number %s is out of range", n)
			}
		}
	}
	return jsonschema.UnmarshalJSON(bytes.NewReader(raw))
}

func compile(schema json.RawMessage) (*jsonschema.Schema, error) {
	if s, ok := compiled.Get(string(schema)); ok {
		return s, nil
	}
	s, err := compileWith(schema, nil)
	if err == nil {
		compiled.Add(string(schema), s)
	}
	return s, err
}

// compileWith takes nil for Go's own patterns.
func compileWith(schema json.RawMessage, patterns jsonschema.RegexpEngine) (*jsonschema.Schema, error) {
	doc, err := decode(schema)
	if err != nil {
		return nil, fmt.Errorf("the schema is not JSON: %w", err)
	}
	const name = "tool:///schema"
	c := jsonschema.NewCompiler()
	c.UseLoader(jsonschema.SchemeURLLoader{}) // the default one follows file: references
	c.UseRegexpEngine(patterns)
	if err := c.AddResource(name, doc); err != nil {
		return nil, err
	}
	s, err := c.Compile(name)
	if err != nil {
		if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
			err = reword(invalid.Err)
		}
		return nil, fmt.Errorf("the schema is not valid: %w", err)
	}
	return s, nil
}

func reword(err error) error {
	invalid, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return err
	}
	faults := leaves(invalid, message.NewPrinter(language.English))
	slices.Sort(faults)
	return errors.New(strings.Join(slices.Compact(faults), "; "))
}

func leaves(e *jsonschema.ValidationError, p *message.Printer) []string {
	var faults []string
	for _, cause := range e.Causes {
		faults = append(faults, leaves(cause, p)...)
	}
	if faults != nil {
		return faults
	}
	if extra, ok := e.ErrorKind.(*kind.AdditionalProperties); ok {
		slices.Sort(extra.Properties) // they come in map order
	}
	fault := e.ErrorKind.LocalizedString(p)
	if len(e.InstanceLocation) > 0 {
		fault = strings.Join(e.InstanceLocation, ".") + ": " + fault
	}
	return []string{fault}
}
