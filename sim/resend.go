package sim

import (
	"reflect"
	"slices"
)

func (a *Agent) describe(r Request, purpose Purpose) Sent {
	sent := r.Since(a.sent)
	sent.Number, sent.Purpose, sent.Window = a.requests, purpose, a.window()
	a.sent = r
	return sent
}

// Since records a request as its difference from the one before. Every request
// repeats the last, so whole copies would make a trace grow with the square of
// its length, just as the bill does.
func (r Request) Since(old Request) Sent {
	sent := Sent{Purpose: ToWork}
	head, oldHead := r, old
	head.Messages, oldHead.Messages = nil, nil
	if !reflect.DeepEqual(head, oldHead) {
		sent.Head = &head
	}
	sent.Keep = sharedMessages(r, old)
	sent.Add = slices.Clone(r.Messages[sent.Keep:])

	for p := range r.sizes() {
		sent.Piles[p.Pile] += p.Tokens
		switch {
		case p.Message >= sent.Keep:
		case p.Pile == MenuPile && !slices.ContainsFunc(old.Tools, r.Tools[p.Index].sameAs):
		case p.Pile == SystemPile && p.Message < 0 && !slices.ContainsFunc(old.System, r.System[p.Index].sameText):
		default:
			sent.Resent += p.Tokens
		}
	}
	return sent
}

// Unmarked returns messages without their cache marks, which are no part of
// the text. A real harness moves them along on every lap.
func Unmarked(messages []Message) []Message {
	unmarked := slices.Clone(messages)
	for i, m := range unmarked {
		if !slices.ContainsFunc(m.Content, func(b Block) bool { return b.CacheControl != nil }) {
			continue
		}
		unmarked[i].Content = slices.Clone(m.Content)
		for j := range m.Content {
			unmarked[i].Content[j].CacheControl = nil
		}
	}
	return unmarked
}

func (e Entry) sameAs(f Entry) bool {
	return e.Name == f.Name && e.Description == f.Description && e.DeferLoading == f.DeferLoading
}

// sharedMessages counts the messages with which both requests open.
func sharedMessages(r, old Request) int {
	n := 0
	for n < min(len(r.Messages), len(old.Messages)) && sameMessage(r.Messages[n], old.Messages[n]) {
		n++
	}
	return n
}

func sameMessage(a, b Message) bool {
	if a.Role != b.Role || len(a.Content) != len(b.Content) {
		return false
	}
	return len(a.Content) == 0 || &a.Content[0] == &b.Content[0] || reflect.DeepEqual(a.Content, b.Content)
}

// Request rebuilds the latest request that an agent had sent by a step.
func (t *Trace) Request(agent string, step int) (r Request, ok bool) {
	// Walking back, each event supplies the messages that later ones kept.
	var messages []Message
	missing, headed := 0, false
	for i := min(step, len(t.Events)-1); i >= 0 && (!headed || missing > 0); i-- {
		sent, isSent := t.Events[i].What.(Sent)
		if !isSent || t.Events[i].Agent != agent {
			continue
		}
		if !ok {
			ok, missing = true, sent.Keep+len(sent.Add)
			messages = make([]Message, missing)
		}
		if sent.Keep < missing {
			copy(messages[sent.Keep:missing], sent.Add)
			missing = sent.Keep
		}
		if !headed && sent.Head != nil {
			r, headed = *sent.Head, true
		}
	}
	r.Messages = messages
	return r, ok
}
