package mockmodel

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/tokens"
)

// cutOff ends a reply at max_tokens, wherever that falls. If that is in a
// call's input, halfInput is as much of it as was written.
func cutOff(content sim.Blocks, left int) (kept sim.Blocks, reason sim.StopReason, halfInput string) {
	kept = slices.Clone(content)
	for i, b := range kept {
		if n := b.Tokens(); n <= left {
			left -= n
			continue
		}
		if b.Type == sim.ToolUse {
			halfInput = firstTokens(jsontext.Compact(b.Input), left-tokens.Count(b.Name))
			b.Input = finishedFields(halfInput)
		} else {
			b.Text, b.Thinking = tokens.Head(b.Text, left), tokens.Head(b.Thinking, left)
		}
		if strings.TrimSpace(b.Text+b.Thinking+halfInput) == "" {
			return kept[:i], sim.MaxTokens, ""
		}
		return append(kept[:i], b), sim.MaxTokens, halfInput
	}
	if len(kept.Of(sim.ToolUse)) > 0 {
		return kept, sim.WantsTool, ""
	}
	return kept, sim.EndTurn, ""
}

// firstTokens cuts text after n tokens, even in the middle of a word.
func firstTokens(text string, n int) string {
	var b strings.Builder
	for _, piece := range tokens.Split(text) {
		n -= piece.Tokens
		if n < 0 {
			break
		}
		b.WriteString(piece.Text)
	}
	return b.String()
}

// finishedFields closes half a JSON object after its last whole field. The
// result can look like a sound call, which is why a harness must not run it.
func finishedFields(half string) json.RawMessage {
	end, depth := 0, 0
	for at, c := range jsontext.Unquoted(half) {
		switch {
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		case c == ',' && depth == 1:
			end = at
		}
	}
	if end == 0 {
		return json.RawMessage("{}")
	}
	return json.RawMessage(half[:end] + "}")
}
