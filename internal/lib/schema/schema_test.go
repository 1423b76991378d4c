package schema_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/schema"
)

var search = json.RawMessage(`{
	"type": "object",
	"properties": {
		"query": {"type": "string"},
		"limit": {"type": "integer", "minimum": 1},
		"sort": {"type": "array", "items": {"$ref": "#/$defs/order"}}
	},
	"required": ["query"],
	"additionalProperties": false,
	"$defs": {"order": {"enum": ["name", "size"]}}
}`)

func TestValidate(t *testing.T) {
	for input, want := range map[string]string{
		`{"query":"x","limit":2.0,"sort":["size"]}`: "<nil>",

		`{}`:                                 "missing property 'query'",
		`[]`:                                 "got array, want object",
		`{"query":"x","sort":["name","up"]}`: "sort.1: value must be one of 'name', 'size'",
		`{"query":1,"limit":0,"z":1,"y":1}`:  "additional properties 'y', 'z' not allowed; limit: minimum: got 0, want 1; query: got number, want string",
		`{"query":`:                          "the input is not JSON: unexpected EOF",
	} {
		for range 20 { // the library finds faults in map order
			if got := fmt.Sprint(schema.Validate(search, json.RawMessage(input))); got != want {
				t.Errorf("%s: %s, want %s", input, got, want)
				break
			}
		}
	}
}

func TestANumberOutOfRangeIsRefused(t *testing.T) {
	for _, number := range []string{"1e9999999", "1e-9999999"} {
		err := schema.Validate(json.RawMessage(`{"minimum":1}`), json.RawMessage(number))
		if err == nil || !strings.Contains(err.Error(), "out of range") {
			t.Errorf("%s: error = %v", number, err)
		}
	}
}

func TestCheck(t *testing.T) {
	if err := schema.Check(search); err != nil {
		t.Error(err)
	}
	for bad, want := range map[string]string{
		``:                   "the schema is not JSON",
		`{"type":"text"}`:    "the schema is not valid: type: ",
		`{"required":"a"}`:   "the schema is not valid: required: got string, want array",
		`{"pattern":"("}`:    "the schema is not valid: pattern: ",
		`{"$ref":"#/$defs"}`: "the schema is not valid",
	} {
		for _, err := range []error{schema.Check(json.RawMessage(bad)), schema.Validate(json.RawMessage(bad), json.RawMessage(`{}`))} {
			if err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%s: error = %v, want %s", bad, err, want)
			}
		}
	}
}

func TestASchemaThatIsOnlyItselfFitsNothing(t *testing.T) {
	if err := schema.Validate(json.RawMessage(`{"$ref":"#"}`), json.RawMessage(`{}`)); err == nil {
		t.Error("it was accepted")
	}
}

func TestReferencesToFilesAreNotFollowed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "schema.json")
	if err := os.WriteFile(file, []byte(`{"type":"object"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	ref := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	if err := schema.Check(fmt.Appendf(nil, `{"$ref":%q}`, ref.String())); err == nil {
		t.Error("the file was read")
	}
}

func TestStrict(t *testing.T) {
	for given, want := range map[string]string{
		`{"type": "object", "additionalProperties": false}`:                                                     `{"type": "object", "additionalProperties": false}`,
		`{"type":"object","additionalProperties":true,"properties":{"minimum":{"type":"integer","minimum":1}}}`: `{"type":"object","properties":{"minimum":{"type":"integer"}},"additionalProperties":false}`,
		`{"items":{"anyOf":[{"type":["object","null"]},{"maxLength":3}]},"minItems":1,"maxItems":2}`:            `{"items":{"anyOf":[{"type":["object","null"],"additionalProperties":false},{}]},"minItems":1}`,
	} {
		if got, faults := schema.Strict([]byte(given)); string(got) != want || (faults == nil) != (given == want) {
			t.Errorf("%s became %s, for %q", given, got, faults)
		}
	}
}
