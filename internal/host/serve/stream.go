package serve

import (
	"fmt"
	"iter"
	"net/http"
	"unicode/utf8"
)

// fragmentSize is in bytes. It is small so that a call's input arrives in
// pieces that are not yet JSON, as it does from a real service.
const fragmentSize = 16

// An event is one frame of a stream of server-sent events.
type event struct {
	name string // OpenAI's have none
	data string
}

func sendEvents(w http.ResponseWriter, events []event) {
	w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	control := http.NewResponseController(w)
	for _, e := range events {
		if e.name != "" {
			fmt.Fprintf(w, "event: %s\n", e.name)
		}
		fmt.Fprintf(w, "data: %s\n\n", e.data)
		if control.Flush() != nil {
			return // the client has gone
		}
	}
}

// fragments cuts text up, never inside a character.
func fragments(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			end := min(fragmentSize, len(rest))
			for end < len(rest) && !utf8.RuneStart(rest[end]) {
				end++
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}
