package mockmodel

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/sim"
)

func objectOf(fields ...string) string { return string(learnersTool("", "", fields...).InputSchema) }

func listOf(item string) string { return `{"type":"array","items":` + item + `}` }

func inFormatOf(c *chat, form string, results ...string) string {
	c.t.Helper()
	c.OutputConfig.Format = &sim.Format{Type: "json_schema", Schema: json.RawMessage(form)}
	_, answer := c.finish(func(call sim.Block) sim.Result {
		result := results[0]
		results = append(results[1:], result)
		return giving(result)(call)
	})
	return answer
}

func TestAnAnswerTakesItsValuesFromTheConversation(t *testing.T) {
	const (
		oslo, both     = "What is the weather in Oslo?", "What is the weather in Oslo and Lima?"
		number, orNull = `:{"type":"number"}`, `:{"type":["number","null"]}`
	)
	for _, c := range []struct {
		task, form string
		results    []string
		want       string
	}{
		{oslo, objectOf("location", "temp_c"+number, `raining:{"type":"boolean"}`), []string{`{"temperature":-3.5,"sky":"rain"}`}, `{"location":"Oslo","temp_c":-3.5,"raining":true}`},
		{oslo, objectOf(`sky:{"enum":["sun","snow"]}`, "humidity"+orNull, "wind"+number), []string{"7 degrees and snow, wind 12 kph"}, `{"sky":"snow","humidity":null,"wind":12}`},
		{oslo, objectOf("city", "temp"+orNull), []string{"Error 503"}, `{"city":"Oslo","temp":null}`},
		{both, objectOf("all:" + listOf(objectOf("city", "temp"+number))), []string{"temp: 3", "temp: 3"}, `{"all":[{"city":"Oslo","temp":3},{"city":"Lima","temp":3}]}`},
		{both, objectOf("lima:"+objectOf("temp"+number), "cities:"+listOf(`{"type":"string"}`)), []string{`{"temp":3}`, `{"temp":21}`}, `{"lima":{"temp":21},"cities":["Oslo","Lima"]}`},
		{
			"Look up order 17", objectOf("order_id"+number, "customer_name", "total"+number, "items:"+listOf(objectOf("sku", "quantity"+number))),
			[]string{`{"customer":{"id":7,"name":"Ines"},"total":"£41.50","lines":[{"sku":"X","qty":2}]}`},
			`{"order_id":17,"customer_name":"Ines","total":41.5,"items":[{"sku":"X","quantity":2}]}`,
		},
		{"Anna Berg is 31 and lives in Oslo.", objectOf("city", "name", "age"+number, "email"), nil, `{"city":"Oslo","name":"Anna Berg","age":31,"email":"<UNKNOWN>"}`},
		{"Anna is 31 and Bob is 40.", objectOf("people:" + listOf(objectOf("name", "age"+number))), nil, `{"people":[{"name":"Anna","age":31},{"name":"Bob","age":40}]}`},
		{"Is it good or bad? The film was bad.", objectOf(`verdict:{"enum":["good","bad"]}`), nil, `{"verdict":"bad"}`},
	} {
		if got := inFormatOf(newChat(t, c.task), c.form, c.results...); got != c.want {
			t.Errorf("%s %q:\n got %s\nwant %s", c.task, c.results, got, c.want)
		}
	}
}

func TestAnAnswerCanComeFromAnEarlierTurn(t *testing.T) {
	c := newChat(t, "The weather in Lima?")
	c.finish(giving("temp: 21"))
	c.say("The weather in Oslo?")
	c.finish(giving("temp: 3"))
	c.say("Now as JSON, please.")
	if got := inFormatOf(c, objectOf("city", `temp:{"type":"number"}`)); got != `{"city":"Oslo","temp":3}` {
		t.Errorf("got %s", got)
	}
}

type says string

func (s says) Write(sim.Request) (sim.Blocks, sim.Why, error) {
	return sim.Blocks{sim.Text(string(s))}, sim.Why{}, nil
}

func TestAScriptsOwnAnswerIsKept(t *testing.T) {
	for said, want := range map[says]string{"It is fixed.": `{"summary":"It is fixed."}`, `{"summary": "Mine"}`: `{"summary": "Mine"}`} {
		c := newChat(t, "Fix it")
		c.OutputConfig.Format = &sim.Format{Schema: json.RawMessage(objectOf("summary"))}
		if reply, err := (&Provider{Brain: said}).Reply(c.Request); err != nil || reply.Response.Content.Text() != want {
			t.Errorf("got %+v and %v, want %s", reply.Response.Content, err, want)
		}
	}
}

func TestAnAnswerFitsItsSchema(t *testing.T) {
	const defs = `"$defs":{"a/tree":{"type":"object","required":["next"],"properties":{"next":{"anyOf":[{"$ref":"#/$defs/a~1tree"},{"type":"null"}]}}}}`
	m := schemaMaker{rand.New(rand.NewPCG(3, 4))}
	for range 300 {
		form := "{" + m.object(0) + "," + defs + "}"
		c := newChat(t, m.oneOf("Ann is 31", "The weather in Oslo and Lima on 2026-03-04", "Read a.txt"))
		answer := inFormatOf(c, form, m.oneOf("", `{"city":["a"],"n":1e999,"id":{"n":-2.5}}`, `[[1],{"path":null},"x"]`, "n: 7\ncity: Rome\n\n", "Error"))
		if err := schema.Validate([]byte(form), []byte(answer)); err != nil {
			t.Fatalf("schema %s\nanswer %s\n%v", form, answer, err)
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add(objectOf("people:"+listOf(objectOf("name", `age:{"type":"integer"}`))), "Ann Lee, Bob and I are 3 in Oslo", "")
	f.Add(`{"type":"array","minItems":99999,"items":{"$ref":"#"}}`, "Read a.txt", `[[],{"a":[{}]}]`)
	f.Fuzz(func(t *testing.T, form, task, result string) {
		c := newChat(t, "Task: "+task)
		c.MaxTokens = LongestReply
		c.lap(giving(result))
		answer, err := newErrand(c.Request).fillIn(json.RawMessage(form), signOff)
		if !json.Valid(answer) {
			t.Errorf("this is not JSON: %s (%v)", answer, err)
		}
	})
}
