package textfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

func TestLooseJSONAcceptsWhatPeopleSave(t *testing.T) {
	const comment, comma = " has a comment, which strict JSON does not allow.", " has a trailing comma, which strict JSON does not allow."
	for _, c := range []struct {
		text, want string
		notes      []string
	}{
		{`{"b":1,"a":"http://x/*,]"}`, `{"b":1,"a":"http://x/*,]"}`, nil},
		{"{}\n// no newline", `{}`, []string{"Line 2" + comment}},
		{"{/* \"\n */\"a\":[1, // one\n],\n}", `{"a":[1]}`, []string{"Line 1" + comment, "Line 2" + comma}},
		{"// " + strings.Repeat("[", 200) + "\n[]", `[]`, []string{"Line 1" + comment}},
	} {
		raw, notes, err := textfile.LooseJSON("f.json", c.text)
		var got bytes.Buffer
		if err != nil || json.Compact(&got, raw) != nil || got.String() != c.want {
			t.Errorf("LooseJSON(%q) = %q, %v; want %s", c.text, raw, err, c.want)
		}
		if diff := cmp.Diff(c.notes, notes); diff != "" {
			t.Errorf("notes of %q (-want +got):\n%s", c.text, diff)
		}
	}
}

func TestLooseJSONNamesTheLineAndTheFixButNoValue(t *testing.T) {
	for _, c := range []struct{ text, place, fix string }{
		{" \n", "f.json:1:", "empty"},
		{"{\n“key”: “hunter2”}", "f.json:2:", "curly quotes"},
		{"{\n\"key\": \"hunter2”,\n\"b\": 1}", "f.json:2:", "curly quotes"},
		{"{\n'key': 'hunter2'}", "f.json:2:", "single quotes"},
		{"{\n\"key\": hunter2}", "f.json:2:", "double quotes"},
		{"{\n\"key\": \"C:\\hunter2\"}", "f.json:2:", "backslash"},
		{"{\"a\": \"hunter2\"\n\"b\": 1}", "f.json:2:", "comma"},
		{"{\"a\" \"hunter2\"}", "f.json:1:", "colon"},
		{"{\n\"a\": \"hunter2\"\n", "f.json:2:", "ends too soon"},
		{"{}\n{}", "f.json:2:", "one value"},
		{"{\n\u00a0\"a\": 1}", "f.json:2:", "no-break space"},
		{"```json\n{}\n```", "f.json:1:", "Markdown"},
		{"# hunter2\n{}", "f.json:1:", "//"},
		{"// \"\n" + strings.Repeat("[", 101), "f.json:2:", "limit of 100"},
	} {
		_, _, err := textfile.LooseJSON("f.json", c.text)
		if err == nil || !strings.HasPrefix(err.Error(), c.place) || !strings.Contains(err.Error(), c.fix) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("LooseJSON(%q): %v; want %s, %q and no value", c.text, err, c.place, c.fix)
		}
	}
}

func FuzzLooseJSON(f *testing.F) {
	for _, seed := range []string{`{"a": ["//", 1]}`, `{"a":[1,],}`, "/* a\nb */{} // c", `{'a': “b”}`, `"\`, "]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		raw, _, err := textfile.LooseJSON("f.json", text)
		if json.Valid([]byte(text)) && utf8.ValidString(text) && jsontext.TooDeep(text) < 0 && string(raw) != text+"\n" {
			t.Errorf("strict JSON came out as %q, %v", raw, err)
		}
		if _, placed := errors.AsType[*textfile.Error](err); placed {
			return
		}
		if err != nil || !json.Valid(raw) || bytes.Count(raw, []byte("\n")) != strings.Count(text, "\n")+1 {
			t.Errorf("LooseJSON(%q) = %q, %v; want standard JSON on the same lines", text, raw, err)
		}
	})
}
