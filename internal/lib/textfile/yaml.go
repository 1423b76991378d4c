package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// MaxNesting is the deepest that a file's values may nest.
const MaxNesting = jsontext.MaxNesting

// maxValues bounds a document once its aliases are written out.
const maxValues = 1 << 20

// A Value is a piece of a YAML file that knows where it stands.
type Value struct {
	file   string
	offset int // lines of the file that come before the YAML
	node   *yaml.Node
}

// A Place is a file and a line.
type Place struct {
	File string
	Line int
}

// Errorf makes an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{p, fmt.Errorf(format, args...)}
}

// An Error is a mistake at a place in a file.
type Error struct {
	Place
	Err error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// Cause is the mistake that an error comes down to, without the places that led to it.
func Cause(err error) error {
	for {
		inner, ok := errors.AsType[*Error](errors.Unwrap(err))
		if !ok {
			return err
		}
		err = inner
	}
}

// ReadYAML reads a file and decodes it, as [Decode] does.
func ReadYAML[T any](f Folder, name string, into *T) error {
	text, err := f.Read(name)
	if err != nil {
		return err
	}
	return DecodeYAML(Place{f.Name(name), 1}, text, into)
}

// DecodeYAML decodes text that starts at a place.
func DecodeYAML[T any](start Place, text string, into *T) error {
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(text), &doc); err != nil {
		return syntaxError(start, text, err)
	}
	v := Value{start.File, start.Line - 1, &yaml.Node{Kind: yaml.MappingNode, Line: 1}}
	if len(doc.Content) > 0 {
		v = v.child(doc.Content[0])
	}
	left := maxValues
	if err := v.measure(0, &left); err != nil {
		return err
	}
	return Decode(v, into)
}

func syntaxError(start Place, text string, err error) error {
	message, line := err.Error(), 1
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		message, line = e.Message, max(e.Mark.Line, 1)
	}
	lines := strings.Split(text, "\n")
	at := lines[min(line, len(lines))-1]
	fix := "check the indentation here and just above, and put text that holds : # [ or {{ in 'single quotes'"
	switch {
	case strings.Contains(message, "depth"):
		fix = fmt.Sprintf("values may nest %d deep at most", MaxNesting)
	case strings.ContainsAny(at, "“”‘’"):
		fix = "this line has curly quotes, as word processors write them: use straight ones"
	case strings.HasPrefix(at, "```"):
		fix = "the backticks came from a chat or a web page: delete their lines"
	case strings.Contains(at+lastKeyAbove(lines[:min(line, len(lines))-1]), "\u00a0"):
		fix = "there is a no-break space here or just above, as web pages have: type the blank again"
	case strings.HasPrefix(strings.TrimLeft(at, " "), "\t"):
		fix = "indent with spaces, not tabs"
	}
	return Place{start.File, start.Line + line - 1}.Errorf("this is not valid YAML (%s): %s", message, fix)
}

func lastKeyAbove(lines []string) string {
	for _, line := range slices.Backward(lines) {
		line = strings.Trim(line, " ")
		if line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}

func (v Value) measure(depth int, left *int) error {
	if depth > MaxNesting {
		return v.Errorf("values nest deeper than the limit of %d: flatten them", MaxNesting)
	}
	*left--
	if *left < 0 {
		return v.Errorf("the file holds over %d values once its aliases are written out: use fewer", maxValues)
	}
	for _, n := range v.node.Content {
		if err := v.child(n).measure(depth+1, left); err != nil {
			return err
		}
	}
	return nil
}

func (v Value) child(n *yaml.Node) Value {
	for n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	return Value{v.file, v.offset, n}
}

// Place says where the value stands.
func (v Value) Place() Place { return Place{v.file, v.offset + v.node.Line} }

// Errorf makes an error that starts with the value's place.
func (v Value) Errorf(format string, args ...any) error { return v.Place().Errorf(format, args...) }

// Given reports whether the file had this value at all.
func (v Value) Given() bool { return v.node != nil }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node.Kind == yaml.SequenceNode }

// IsMap reports whether the value has keys.
func (v Value) IsMap() bool { return v.node.Kind == yaml.MappingNode }

// IsNull reports whether the value is null or left blank.
func (v Value) IsNull() bool { return v.node.ShortTag() == "!!null" }

// IsText reports whether the value is text, and not a number, boolean or null.
func (v Value) IsText() bool { return v.node.Kind == yaml.ScalarNode && !v.isLiteral() }

// Text returns a single value as it was written.
func (v Value) Text() (string, error) {
	if v.node.Kind != yaml.ScalarNode {
		return "", v.Errorf("expected text here: if it starts with { or [ or holds a colon, put it in 'single quotes'")
	}
	if v.IsNull() && v.node.Value != "null" {
		return "", nil
	}
	return v.node.Value, nil
}

// Items returns the elements of a list. Anything else is a list of one.
func (v Value) Items() []Value {
	if v.IsNull() {
		return nil
	}
	if !v.IsList() {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, n := range v.node.Content {
		items[i] = v.child(n)
	}
	return items
}

// A Pair is a key and its value.
type Pair struct {
	Key   string
	Place Place
	Value Value
}

// Pairs returns the keys and values in their written order.
func (v Value) Pairs() ([]Pair, error) {
	if v.IsNull() {
		return nil, nil
	}
	if !v.IsMap() {
		return nil, v.Errorf("expected keys and values here, written as key: value")
	}
	var pairs []Pair
	seen := map[string]bool{}
	for i := 0; i < len(v.node.Content); i += 2 {
		key := v.child(v.node.Content[i])
		name, err := key.Text()
		if err != nil {
			return nil, err
		}
		if seen[name] {
			return nil, key.Errorf("%q is given twice: keep one", name)
		}
		seen[name] = true
		pairs = append(pairs, Pair{name, key.Place(), v.child(v.node.Content[i+1])})
	}
	return pairs, nil
}

var literal = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$`)

func (v Value) isLiteral() bool {
	return v.IsNull() || v.node.ShortTag() != "!!str" && literal.MatchString(v.node.Value)
}

// JSON converts the value, keeping keys in their written order.
func (v Value) JSON() (json.RawMessage, error) {
	switch {
	case v.IsMap():
		pairs, err := v.Pairs()
		if err != nil {
			return nil, err
		}
		object := make(jsontext.Object, len(pairs))
		for i, p := range pairs {
			object[i].Key = p.Key
			object[i].Value, err = p.Value.JSON()
			if err != nil {
				return nil, err
			}
		}
		return jsontext.Raw(object), nil
	case v.IsList():
		items := []json.RawMessage{}
		for _, item := range v.Items() {
			raw, err := item.JSON()
			if err != nil {
				return nil, err
			}
			items = append(items, raw)
		}
		return jsontext.Raw(items), nil
	case v.IsNull():
		return json.RawMessage("null"), nil
	case v.isLiteral():
		return json.RawMessage(v.node.Value), nil
	}
	return jsontext.Raw(v.node.Value), nil
}
