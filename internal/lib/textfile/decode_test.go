package textfile_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
)

type sample struct {
	Name   string               `yaml:"name,required"`
	Size   int                  `yaml:"size"`
	Mode   string               `yaml:"mode,fast|slow"`
	Tags   []string             `yaml:"tags"`
	Files  textfile.Map[string] `yaml:"files"`
	Schema json.RawMessage      `yaml:"schema"`
}

var start = textfile.Place{File: "s.yaml", Line: 1}

func TestErrorsNameFileLineAndFix(t *testing.T) {
	bomb := "a: &a [x,x,x,x,x,x,x,x,x,x]\n"
	for _, name := range "bcdefgh" {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+",", 10) + "]\n"
	}
	for text, want := range map[string][]string{
		"name: x\nsise: 3":       {"s.yaml:2:", `unknown key "sise"`, "did you mean size?"},
		"{name: one, and two}":   {"s.yaml:1:", "holds a comma"},
		"```yaml\nname: x\n```":  {"s.yaml:1:", "backticks"},
		"name:\u00a0x\nsize: 1":  {"s.yaml:2:", "no-break space"},
		"size: 3":                {"s.yaml:1:", `"name" is missing`},
		"name: x\nsize: big":     {"s.yaml:2:", "not a whole number"},
		"name: x\n\nmode: quick": {"s.yaml:3:", "fast or slow"},
		"name: {{x}}":            {"s.yaml:1:", "single quotes"},
		"name: x\nname: y":       {"s.yaml:2:", "twice"},
		"name: x\ntags:\n\t- a":  {"s.yaml:3:", "spaces, not tabs"},
		"name: “a: b”: c":        {"s.yaml:1:", "curly quotes"},
		"name: &a [*a]":          {"s.yaml:1:"},
		bomb:                     {"s.yaml:"},
		"schema: " + nested(101): {"s.yaml:1:", "100"},
	} {
		testkit.WantError(t, textfile.DecodeYAML(start, text, new(sample)), want...)
	}
	if err := textfile.DecodeYAML(start, "name: x\nschema: "+nested(99), new(sample)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestOverlayLeavesItsBaseAlone(t *testing.T) {
	var base sample
	if err := textfile.DecodeYAML(start, "name: a\ntags: [x, y]\nfiles: {keep: k, change: c, drop: d}", &base); err != nil {
		t.Fatal(err)
	}
	over := base
	overlay := testkit.Must(textfile.FromJSON("o", json.RawMessage(`{"size":2,"tags":"z","files":{"change":"null","drop":null,"add":"new"},"schema":{"z":false,"a":1.5,"s":"1"}}`)))
	if err := textfile.Decode(overlay, &over); err != nil {
		t.Fatal(err)
	}
	changed, _ := over.Files.Get("change")
	was, _ := base.Files.Get("change")
	got := []string{over.Name, strings.Join(over.Tags, ","), strings.Join(over.Files.Keys(), ","), changed, string(over.Schema), strings.Join(base.Files.Keys(), ","), was}
	if diff := cmp.Diff([]string{"a", "z", "keep,change,add", "null", `{"z":false,"a":1.5,"s":"1"}`, "keep,change,drop", "c"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestFrontMatterKeepsLineNumbers(t *testing.T) {
	body, at, err := textfile.FrontMatter("l.md", "---\nname: x\n---\nText\n", new(sample))
	if err != nil || body != "Text\n" || at.Line != 4 {
		t.Errorf("got %q at line %d, %v", body, at.Line, err)
	}
	_, _, err = textfile.FrontMatter("l.md", "---\nname: x\nsize: y\n---\n", new(sample))
	testkit.WantError(t, err, "l.md:3:")
}

func FuzzDecodeYAML(f *testing.F) {
	f.Add("name: x\nfiles: {a: b}\nschema: {k: [1, true, null, 0x1F, 2001-01-01]}")
	f.Add("a: &a [*a]\n? [x]\n: y")
	f.Fuzz(func(t *testing.T, text string) {
		var s sample
		if err := textfile.DecodeYAML(start, text, &s); err != nil {
			testkit.WantText(t, err.Error(), "s.yaml:")
			return
		}
		if s.Schema == nil {
			return
		}
		// It is JSON, and comes back the same, key for key.
		if again := testkit.Must(testkit.Must(textfile.FromJSON("s", s.Schema)).JSON()); !bytes.Equal(again, s.Schema) {
			t.Errorf("the schema came out as %s, and then as %s", s.Schema, again)
		}
	})
}
