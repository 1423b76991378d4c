package textfile

import (
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// FromJSON makes a Value of JSON that the program wrote. It does not go through
// the YAML parser, which refuses some characters that JSON allows.
func FromJSON(name string, raw json.RawMessage) (Value, error) {
	if !json.Valid(raw) {
		return Value{}, fmt.Errorf("%s is not JSON", name)
	}
	return Value{file: name, node: nodeOf(raw)}, nil
}

func nodeOf(raw json.RawMessage) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Line: 1, Value: jsontext.Text(raw)}
	switch raw[0] {
	case '{':
		n = &yaml.Node{Kind: yaml.MappingNode, Line: 1}
		for _, f := range jsontext.Fields(raw) {
			n.Content = append(n.Content, nodeOf(jsontext.Raw(f.Key)), nodeOf(f.Value))
		}
	case '[':
		n = &yaml.Node{Kind: yaml.SequenceNode, Line: 1}
		items, _ := jsontext.Items(raw)
		for _, item := range items {
			n.Content = append(n.Content, nodeOf(item))
		}
	case '"':
		n.Tag = "!!str"
	case 'n':
		n.Tag = "!!null"
	case 't', 'f':
		n.Tag = "!!bool"
	default:
		n.Tag = "!!float"
	}
	return n
}
