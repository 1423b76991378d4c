package mockmodel

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/lib/schema"
)

// A schemaMaker makes schemas that some value satisfies.
type schemaMaker struct{ *rand.Rand }

func (m schemaMaker) oneOf(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m schemaMaker) number() string {
	low := float64(m.IntN(4000)-2000) / 8
	return fmt.Sprintf(`{"type":%q,%q:%v,%q:%v%s}`, m.oneOf("integer", "number"),
		m.oneOf("minimum", "exclusiveMinimum", "default"), low, m.oneOf("maximum", "exclusiveMaximum", "x-note"), low+30+float64(m.IntN(9))/4,
		m.oneOf("", "", `,"multipleOf":0.1`, `,"multipleOf":2.5`, `,"multipleOf":7`, `,"multipleOf":0.03`))
}

func (m schemaMaker) text() string {
	least := m.IntN(6)
	return fmt.Sprintf(`{"type":"string","minLength":%d,"maxLength":%d%s}`, least, least+8+m.IntN(30), m.oneOf("", `,"format":"date"`, `,"examples":[3]`,
		`,"pattern":"^[a-z]+$"`, `,"pattern":"^[A-Z]{2}-\\d{3,6}$"`, `,"pattern":"^(on|off)(-[^-\\s]+)*$"`, `,"pattern":"\\d"`, `,"pattern":"^#?[0-9a-f]{1,8}$"`))
}

func (m schemaMaker) object(depth int) string {
	var properties, required []string
	names := []string{"city", "path", "userEmail", "start_date", "id", "query", "content", "n"}
	for _, i := range m.Perm(len(names))[:m.IntN(5)] {
		properties = append(properties, fmt.Sprintf("%q:%s", names[i], m.schema(depth+1)))
		if m.IntN(4) > 0 {
			required = append(required, fmt.Sprintf("%q", names[i]))
		}
	}
	return fmt.Sprintf(`"type":"object","additionalProperties":false,"properties":{%s},"required":[%s]`, strings.Join(properties, ","), strings.Join(required, ","))
}

func (m schemaMaker) schema(depth int) string {
	switch m.IntN(10 - 5*min(depth/3, 1)) {
	case 0, 1:
		return m.number()
	case 2, 3:
		return m.text()
	case 4:
		return m.oneOf(`true`, `{}`, `{"type":"boolean"}`, `{"type":["null","integer"]}`, `{"const":null}`, `{"enum":["c","f",3]}`, `{"enum":["a","b"],"const":"b"}`,
			`{"$ref":"#/$defs/a~1tree"}`, `{"type":"number","exclusiveMinimum":0,"exclusiveMaximum":0.001}`, `{"type":"integer","exclusiveMinimum":0.5,"maximum":1}`,
			`{"type":"object","minProperties":2,"additionalProperties":{"type":"integer"}}`)
	case 5:
		return fmt.Sprintf(`{"type":"array","items":%s,"minItems":%d,"maxItems":2}`, m.schema(depth+1), m.IntN(3))
	case 6:
		return fmt.Sprintf(`{"type":"array","uniqueItems":true,"minItems":3,"items":%s}`, m.oneOf(m.number(), `{"type":"string"}`, `{"enum":[1,2,3]}`))
	case 7:
		return fmt.Sprintf(m.oneOf(`{"anyOf":[{"type":"null"},%s]}`, `{"oneOf":[%s]}`, `{"allOf":[%s]}`, `{"type":"array","prefixItems":[%s],"items":false}`), m.schema(depth+1))
	}
	return "{" + m.object(depth) + "}"
}

func TestArgumentsFitTheirSchema(t *testing.T) {
	const defs = `"$defs":{"a/tree":{"type":"object","required":["next"],"properties":{"next":{"anyOf":[{"$ref":"#/$defs/a~1tree"},{"type":"null"}]}}}}`
	m := schemaMaker{rand.New(rand.NewPCG(1, 2))}
	for range 1000 {
		form := json.RawMessage("{" + m.object(0) + "," + defs + "}")
		task := m.oneOf("", "Book 3 seats to São Paulo and Oslo on 2026-03-04 for ann@example.com", `Read "a b" in src/x.go, -7.25 or 99999999999999999999999 times`, "AB-1234.")
		if input := argumentsFor(form, task); schema.Validate(form, input) != nil {
			t.Fatalf("task %q\nschema %s\ninput %s\n%v", task, form, input, schema.Validate(form, input))
		}
	}
}

func TestArgumentsComeFromTheTask(t *testing.T) {
	for _, c := range []struct{ field, task, want string }{
		{`unit:{"enum":["c","f"]}`, "Forecast for Nice, in F", `{"unit":"f"}`},
		{`profile`, "Open a.txt as Ann", `{"profile":"a.txt"}`},
		{`direction`, "Go North", `{"direction":"North"}`},
		{`seats:{"type":"integer"}`, "On 2026-03-04, 5 seats", `{"seats":5}`},
		{`price:{"type":"number","multipleOf":0.1}`, "It costs 0.3", `{"price":0.3}`},
		{`ticket:{"pattern":"^T\\d+$"}`, "Close Ann's ticket, T42.", `{"ticket":"T42"}`},
		{`n:{"type":"integer","minimum":5,"exclusiveMinimum":false}`, "About 2", `{"n":5}`},
	} {
		if got := argumentsFor(learnersTool("t", "", c.field).InputSchema, c.task); string(got) != c.want {
			t.Errorf("%s from %q: got %s, want %s", c.field, c.task, got, c.want)
		}
	}
}

func FuzzArguments(f *testing.F) {
	f.Add(`{"$ref":"#","required":["a"],"properties":{"a":{"type":"array","minItems":99999,"items":{"$ref":"#"}}}}`, "1 and 2")
	f.Add(`{"properties":{"a":{"type":"number","multipleOf":1e-999,"maximum":1e999}}}`, "007")
	f.Add(`{"properties":{"a":{"pattern":"(a*b?)+[^\\x00-\\x{10FFFF}]","minLength":9,"maxLength":-1}}}`, `"x"`)
	f.Fuzz(func(t *testing.T, form, task string) {
		if input := argumentsFor(json.RawMessage(form), task); !json.Valid(input) || input[0] != '{' {
			t.Errorf("this is not a JSON object: %s", input)
		}
	})
}
