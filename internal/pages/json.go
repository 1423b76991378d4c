package pages

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// MarshalJSON writes each block as an object whose one key is its kind.
func (blocks Blocks) MarshalJSON() ([]byte, error) {
	tagged := make([]map[string]Block, len(blocks))
	for i, b := range blocks {
		tagged[i] = map[string]Block{b.Kind(): b}
	}
	return json.Marshal(tagged)
}

// UnmarshalJSON implements json.Unmarshaler.
func (blocks *Blocks) UnmarshalJSON(raw []byte) error {
	var tagged []map[string]json.RawMessage
	if err := json.Unmarshal(raw, &tagged); err != nil {
		return err
	}
	*blocks = nil
	for _, object := range tagged {
		for kind, fields := range object {
			b, err := decodeBlock(kind, fields)
			if err != nil {
				return err
			}
			*blocks = append(*blocks, b)
		}
	}
	return nil
}

func decodeBlock(kind string, raw json.RawMessage) (Block, error) {
	for _, example := range Kinds {
		if example.Kind() == kind {
			b := reflect.New(reflect.TypeOf(example))
			err := json.Unmarshal(raw, b.Interface())
			return b.Elem().Interface().(Block), err
		}
	}
	return nil, fmt.Errorf("there is no kind of block called %q", kind)
}
