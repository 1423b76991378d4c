package mockmodel_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// An agent is a model, a menu and a loop. Here the model is the mock, so the
// run needs no key and comes out the same every time.
func Example() {
	weather := sim.Tool{
		Entry: sim.Entry{
			Name:        "get_weather",
			Description: "Get the current weather in a city.",
			InputSchema: json.RawMessage(`{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}`),
		},
		Run: func(_ *sim.Agent, input json.RawMessage) (sim.Result, error) {
			var in struct{ City string }
			err := json.Unmarshal(input, &in)
			return sim.Result{Output: sim.Output{Text: "rain in " + in.City}}, err
		},
	}
	harness := &sim.Harness{
		Model: &mockmodel.Provider{Brain: mockmodel.General{}},
		Emit: func(e sim.Event) {
			switch what := e.What.(type) {
			case sim.Sent:
				fmt.Printf("request %d: %d tokens, %d sent before\n", what.Number, what.Piles.Total(), what.Resent)
			case sim.Called:
				fmt.Printf("the harness runs %s %s\n", what.Call.Name, what.Call.Input)
			}
		},
	}
	agent := &sim.Agent{Harness: harness, Name: "main", Menu: []sim.Tool{weather}}

	stopped, err := agent.Run("What is the weather in Oslo and Lima?")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(stopped.Answer)
	// Output:
	// request 1: 46 tokens, 0 sent before
	// the harness runs get_weather {"city":"Oslo"}
	// the harness runs get_weather {"city":"Lima"}
	// request 2: 74 tokens, 46 sent before
	// get_weather “Oslo” returned: rain in Oslo
	// get_weather “Lima” returned: rain in Lima
	//
	// (I am a scripted stand-in for a model. I match words, and understand none of them.)
}
