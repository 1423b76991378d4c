package jsontext

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"strings"
)

// MaxNesting is how deep values may nest.
const MaxNesting = 100

// A Fault is a mistake in JSON that someone saved.
type Fault struct {
	Line    int
	Message string
}

func (f *Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Message) }

// Decode is json.Unmarshal with a limit on nesting, and errors that give a line
// and do not speak of Go types.
func Decode[T any](text string, into *T) error {
	at := func(offset int64, format string, args ...any) error {
		return &Fault{strings.Count(text[:min(int(offset), len(text))], "\n") + 1, fmt.Sprintf(format, args...)}
	}
	if offset := TooDeep(text); offset >= 0 {
		return at(int64(offset), "values nest deeper than the limit of %d", MaxNesting)
	}
	err := json.Unmarshal([]byte(text), into)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(max(bad.Offset-1, 0), "this is not valid JSON: %v", bad)
	}
	if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(bad.Offset, "%s should be %s, and is %s", subjectOf(bad.Field), kindOf(bad.Type), article(bad.Value))
	}
	return err
}

func subjectOf(field string) string {
	if field == "" {
		return "the whole value"
	}
	return fmt.Sprintf("%q", field)
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct, reflect.Map:
		return "an object in { }"
	case reflect.Slice, reflect.Array:
		return "a list in [ ]"
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Float64:
		return "a number"
	}
	return "a whole number"
}

func article(kind string) string {
	if word, ok := kindsInWords[kind]; ok {
		return word
	}
	return "a number"
}

// TooDeep returns the offset at which text nests past the limit, or -1.
func TooDeep(text string) int {
	depth := 0
	for i, c := range Unquoted(text) {
		switch c {
		case '{', '[':
			depth++
			if depth > MaxNesting {
				return i
			}
		case '}', ']':
			depth--
		}
	}
	return -1
}

// Unquoted yields each byte that is outside a string, with its offset.
func Unquoted(text string) iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		quoted := false
		for i := 0; i < len(text); i++ {
			switch c := text[i]; {
			case quoted && c == '\\':
				i++
			case c == '"':
				quoted = !quoted
			case !quoted && !yield(i, c):
				return
			}
		}
	}
}

var kindsInWords = map[string]string{"object": "an object", "array": "a list", "string": "text", "bool": "true or false"}
