package jsontext_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

func TestWritingKeepsOrderAndEscapesNoHTML(t *testing.T) {
	v := []any{"a < b && c", json.RawMessage(`{ "z": "<i>", "a": 1.50 }`)}
	const compact = `["a < b && c",{"z":"<i>","a":1.50}]`
	if got := jsontext.Compact(v); got != compact || string(jsontext.Raw(v)) != compact {
		t.Errorf("Compact = %s, Raw = %s", got, jsontext.Raw(v))
	}
	const indented = "[\n  \"a < b && c\",\n  {\n    \"z\": \"<i>\",\n    \"a\": 1.50\n  }\n]"
	if got := jsontext.Indent(v); got != indented {
		t.Errorf("Indent = %s", got)
	}
}

func TestAnErrorIsNeverData(t *testing.T) {
	for _, v := range []any{math.NaN(), json.RawMessage("{"), jsontext.Object{{Key: "a", Value: json.RawMessage("no")}}} {
		if text, err := jsontext.Encode(v); text != "" || err == nil {
			t.Errorf("%v gave %q, %v", v, text, err)
		}
	}
	defer func() {
		if recover() == nil {
			t.Error("Compact returned something for a value with no JSON form")
		}
	}()
	jsontext.Compact(math.NaN())
}

func TestFieldsRoundTrip(t *testing.T) {
	for _, raw := range []string{`{}`, `{"z":{"y":1,"x":[2]},"<a>":"\"&\"","n":null}`} {
		if o := jsontext.Fields([]byte(raw)); o == nil || jsontext.Compact(o) != raw {
			t.Errorf("%s came back as %s", raw, jsontext.Compact(o))
		}
	}
}

func TestFieldsOfAnythingElseAreNil(t *testing.T) {
	for _, raw := range []string{``, `null`, `[]`, `"{}"`, `{`, `{"a":}`, `{"a":1`, `{"a":1]`, `{"a":1} x`} {
		if got := jsontext.Fields([]byte(raw)); got != nil {
			t.Errorf("Fields(%s) = %s", raw, jsontext.Compact(got))
		}
	}
}

func TestGet(t *testing.T) {
	o := jsontext.Fields([]byte(`{"a": 1, "twice": "first", "twice": "last"}`))
	for key, want := range map[string]string{"a": `1`, "A": ``, "twice": `"last"`} {
		if got := o.Get(key); string(got) != want {
			t.Errorf("Get(%s) = %s, want %s", key, got, want)
		}
	}
}

func TestAFieldWithNoValueIsNull(t *testing.T) {
	if got := jsontext.Compact(jsontext.Object{{Key: "a"}}); got != `{"a":null}` {
		t.Errorf("Compact = %s", got)
	}
}

func TestItems(t *testing.T) {
	if items, ok := jsontext.Items([]byte(`[1, {"z":1,"a":2}]`)); !ok || len(items) != 2 || string(items[1]) != `{"z":1,"a":2}` {
		t.Errorf("Items = %s, %t", items, ok)
	}
	for raw, want := range map[string]bool{`[]`: true, `null`: false, `{}`: false, `[1`: false, ``: false} {
		if items, ok := jsontext.Items([]byte(raw)); ok != want || len(items) != 0 {
			t.Errorf("Items(%s) = %s, %t", raw, items, ok)
		}
	}
}

func TestText(t *testing.T) {
	for raw, want := range map[string]string{`"a\n\u003c"`: "a\n<", `1.50`: `1.50`, `null`: `null`, `["a"]`: `["a"]`, `"open`: `"open`, ``: ``} {
		if got := jsontext.Text(json.RawMessage(raw)); got != want {
			t.Errorf("Text(%s) = %q, want %q", raw, got, want)
		}
	}
}
