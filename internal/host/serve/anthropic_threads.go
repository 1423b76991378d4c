package serve

import (
	"net/http"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

const startAgain = `Send the whole conversation, with thread {"type":"create"}.`

// A threadLink asks the provider to keep a conversation, or to go on with one.
type threadLink struct {
	Type     string `json:"type"`
	Previous string `json:"previous_message_id"`
}

// A threadTurn has only its own messages. The first also has the model, the instructions and the menu.
type threadTurn = sim.Request

// follow puts a thread's past in front of a request.
func (d *anthropic) follow(link *threadLink, r *sim.Request, size int) *refusal {
	if link == nil {
		return nil
	}
	// A mark is for one request. Kept, they would soon pass the limit of four.
	d.turn = &turn[threadTurn]{size: size + overhead*len(r.Messages), holds: threadTurn{Messages: sim.Unmarked(r.Messages)}}
	switch {
	case link.Type == "create":
		d.turn.holds.Model, d.turn.holds.System, d.turn.holds.Tools = r.Model, r.System, r.Tools
		return nil
	case link.Type != "continue" || link.Previous == "":
		return invalid("", `thread: Input should be {"type":"create"} or {"type":"continue","previous_message_id":"..."}. `+
			"Give one of those.")
	}
	past := d.threads.upTo(link.Previous)
	if past == nil {
		return refuse(http.StatusNotFound, "not_found_error", "No thread was found for previous_message_id %q. %s %s",
			phrase.Brief(link.Previous, 80), storeLimit, startAgain).coded("thread_not_found")
	}
	first := past[0].holds
	switch changed := changedFields(first, *r); {
	case past[len(past)-1].open == 0:
		return invalid("", "The message %q has already been continued, and each can be only once. Go on from the latest. "+
			"To branch: %s", link.Previous, startAgain).coded("thread_already_continued")
	case changed != nil:
		return invalid("", "A thread cannot change its %s. %s", phrase.List(changed, "or"), startAgain).
			coded("thread_fingerprint_mismatch")
	}
	var messages []sim.Message
	for _, t := range past {
		messages = append(messages, t.holds.Messages...)
	}
	r.System, r.Tools, r.Messages = first.System, first.Tools, append(messages, r.Messages...)
	d.turn.previous = link.Previous
	return nil
}

// changedFields lets a later turn leave out the instructions and the menu.
func changedFields(first, r sim.Request) (changed []string) {
	if r.Model != first.Model {
		changed = append(changed, "model")
	}
	if r.System != nil && r.System.Text() != first.System.Text() {
		changed = append(changed, "system")
	}
	sameTool := func(a, b sim.Entry) bool { return a.Definition() == b.Definition() }
	if r.Tools != nil && !slices.EqualFunc(r.Tools, first.Tools, sameTool) {
		changed = append(changed, "tools")
	}
	return changed
}

func (d *anthropic) adopt(a answer) answer {
	if d.turn != nil {
		a.ID = "msg_" + idOf(d.turn.previous+d.marks(), a)
	}
	return a
}

// marks spells the cache marks that a new thread keeps, which the prompt's own id does not cover.
func (d *anthropic) marks() string {
	var marks []*sim.CacheMark
	for _, e := range d.turn.holds.Tools {
		marks = append(marks, e.CacheControl)
	}
	for _, b := range d.turn.holds.System {
		marks = append(marks, b.CacheControl)
	}
	return jsontext.Compact(marks)
}

func (d *anthropic) keep(a answer) {
	if d.turn == nil {
		return
	}
	if len(a.Content) > 0 {
		d.turn.holds.Messages = append(d.turn.holds.Messages, sim.Message{Role: sim.Assistant, Content: a.Content})
	}
	d.turn.size += a.size()
	d.threads.put(a.ID, *d.turn)
}
