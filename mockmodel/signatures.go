package mockmodel

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// A signature ties a thinking block to the conversation that it was written in.
// It has three parts, so that a refusal can say which of them changed.
type signature struct {
	thought  string // the block's own text
	prefix   string // the instructions, the menu and every block before it, thinking aside
	previous string // the thinking block before it
}

func (s signature) String() string { return s.thought + "." + s.prefix + "." + s.previous }

func parseSignature(text string) signature {
	parts := strings.Split(text, ".")
	if len(parts) != 3 {
		return signature{}
	}
	return signature{parts[0], parts[1], parts[2]}
}

// A signer follows a conversation from its start.
type signer struct {
	tools    []sim.Entry
	prefix   hash.Hash
	previous string
}

func newSigner(r sim.Request) *signer {
	s := &signer{tools: r.Tools, prefix: sha256.New()}
	for _, e := range r.Tools {
		if !e.DeferLoading { // a deferred tool counts from the search that loads it
			s.addTool(e)
		}
	}
	for _, b := range r.System {
		s.add(b.Text)
	}
	return s
}

func (s *signer) add(texts ...string) {
	for _, text := range texts {
		fmt.Fprintln(s.prefix, len(text))
		_, _ = io.WriteString(s.prefix, text) // a hash cannot fail
	}
}

func (s *signer) addTool(e sim.Entry) { s.add(e.Name, e.Description, canonical(e.InputSchema)) }

func (s *signer) addBlock(role sim.Role, b sim.Block) {
	s.add(string(role), b.Text, b.ID, b.Name, canonical(b.Input), b.ToolUseID, b.Content.Text)
	if b.IsError {
		s.add("error")
	}
	for _, name := range b.Content.Loads {
		if i := slices.IndexFunc(s.tools, named(name)); i >= 0 {
			s.addTool(s.tools[i])
		}
	}
}

// follow takes the next block. If that is thinking, it returns its signature.
func (s *signer) follow(role sim.Role, b sim.Block) (sig signature, isThinking bool) {
	if b.Type == sim.ThinkingBlock {
		return s.sign(b), true
	}
	if b.Type != sim.RedactedThinking {
		s.addBlock(role, b)
	}
	return signature{}, false
}

// sign returns the signature of a thinking block written at this point.
func (s *signer) sign(thinking sim.Block) signature {
	thought := sha256.Sum256([]byte(thinking.Thinking))
	sig := signature{short(thought[:]), short(s.prefix.Sum(nil)), s.previous}
	s.previous = sig.prefix
	return sig
}

func short(sum []byte) string { return hex.EncodeToString(sum[:4]) }

// canonical spells JSON one way, since clients reorder keys and change the spacing.
func canonical(raw json.RawMessage) string {
	var value any
	if len(raw) == 0 || json.Unmarshal(raw, &value) != nil {
		return string(raw)
	}
	sorted, err := json.Marshal(value)
	if err != nil {
		return string(raw)
	}
	return string(sorted)
}

func hasThinking(content sim.Blocks) bool {
	return slices.ContainsFunc(content, func(b sim.Block) bool { return b.Type == sim.ThinkingBlock })
}

// signThinking signs the thinking blocks of a reply to r.
func signThinking(r sim.Request, reply sim.Blocks) {
	if !hasThinking(reply) {
		return
	}
	s := newSigner(r)
	for _, m := range r.Messages {
		for _, b := range m.Content {
			s.follow(m.Role, b)
		}
	}
	s.signAll(sim.Assistant, reply)
}

func (s *signer) signAll(role sim.Role, content sim.Blocks) {
	for i, b := range content {
		if sig, isThinking := s.follow(role, b); isThinking {
			content[i].Signature = sig.String()
		}
	}
}

// Vouch signs the thinking in a request as it now stands. It is for an API
// that lets the instructions change under earlier thinking, as OpenAI's does.
func Vouch(r sim.Request) {
	if !slices.ContainsFunc(r.Messages, func(m sim.Message) bool { return hasThinking(m.Content) }) {
		return
	}
	s := newSigner(r)
	for _, m := range r.Messages {
		s.signAll(m.Role, m.Content)
	}
}

// checkThinking refuses thinking whose conversation has been edited. The oldest
// blocks may be left out, or the newest, or all, but not one in between.
func checkThinking(r sim.Request) error {
	messages := r.Messages
	for len(messages) > 0 && !hasThinking(messages[len(messages)-1].Content) {
		messages = messages[:len(messages)-1]
	}
	if len(messages) == 0 {
		return nil
	}
	s := newSigner(r)
	for m, message := range messages {
		for i, b := range message.Content {
			want, isThinking := s.follow(message.Role, b)
			if !isThinking {
				continue
			}
			const opening = "messages.%d.content.%d: Invalid `signature` in `thinking` block. "
			got := parseSignature(b.Signature)
			switch {
			case got.thought != want.thought:
				return invalid(opening+"Send each thinking block back exactly as it came, or leave them all out.", m, i)
			case got.prefix != want.prefix, want.previous != "" && got.previous != want.previous:
				return invalid(opening+"The block is bound to a different conversation. "+
					"The instructions, the menu or an earlier message has changed: "+
					"undo that, or leave out all the thinking.", m, i)
			}
		}
	}
	return nil
}
