package sim

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// TraceVersion is the version of the saved form of a Trace.
const TraceVersion = 1

// A Trace is the whole record of a run. Save it with a [json.Encoder] that does
// not escape HTML: escapes would change the token counts of raw inputs.
type Trace struct {
	Version  int               `json:"nohands_trace"`
	Scenario string            `json:"scenario"`
	Settings map[string]string `json:"settings,omitempty"`
	// Watched is set for a real agent seen from the provider's side, or a sample of one.
	Watched bool     `json:"watched,omitempty"`
	Start   []Change `json:"start"` // the world before the first event
	Events  []Event  `json:"events"`
}

// World returns the text of every file in a place, as it was after a step.
// Step -1 is the start.
func (t *Trace) World(place Place, step int) map[string]string {
	files := map[string]string{}
	apply := func(changes []Change) {
		for _, c := range changes {
			switch {
			case c.Place != place:
			case c.Removed:
				delete(files, c.Path)
			default:
				files[c.Path] = c.Text
			}
		}
	}
	apply(t.Start)
	for _, e := range t.Events[:min(step+1, len(t.Events))] {
		apply(e.Changes())
	}
	return files
}

type savedEvent struct {
	Step  int             `json:"step"`
	Agent string          `json:"agent"`
	Lap   int             `json:"lap"`
	Time  time.Duration   `json:"time_ns"`
	Kind  string          `json:"kind"`
	What  json.RawMessage `json:"what"`
}

// MarshalJSON writes the event with the name of its kind.
func (e Event) MarshalJSON() ([]byte, error) {
	what, err := jsontext.Encode(e.What)
	if err != nil {
		return nil, err
	}
	whole, err := jsontext.Encode(savedEvent{e.Step, e.Agent, e.Lap, e.Time, e.What.Kind(), json.RawMessage(what)})
	return []byte(whole), err
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Event) UnmarshalJSON(raw []byte) error {
	var saved savedEvent
	if err := json.Unmarshal(raw, &saved); err != nil {
		return err
	}
	read, ok := readers[saved.Kind]
	if !ok {
		return fmt.Errorf("step %d is of an unknown kind, %q", saved.Step, saved.Kind)
	}
	what, err := read(saved.What)
	*e = Event{saved.Step, saved.Agent, saved.Lap, saved.Time, what}
	return err
}

var readers = map[string]func([]byte) (Happening, error){
	"said": readAs[Said], "sent": readAs[Sent], "faulted": readAs[Faulted], "replied": readAs[Replied],
	"gated": readAs[Gated], "called": readAs[Called], "returned": readAs[Returned], "connected": readAs[Connected],
	"compacted": readAs[Compacted], "flagged": readAs[Flagged], "noted": readAs[Noted], "stopped": readAs[Stopped],
	"hooked": readAs[Hooked], "rewound": readAs[Rewound],
}

func readAs[H Happening](raw []byte) (Happening, error) {
	var h H
	err := json.Unmarshal(raw, &h)
	return h, err
}
