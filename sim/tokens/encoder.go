package tokens

import (
	"strings"
	"sync"

	"github.com/pkoukk/tiktoken-go"
)

// pieces is how o200k_base cuts text, before it joins each piece's bytes into tokens.
var pieces = strings.Join([]string{
	`[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?`,
	`[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?`,
	`\p{N}{1,3}`,
	` ?[^\s\p{L}\p{N}]+[\r\n/]*`,
	`\s*[\r\n]+`,
	`\s+(?!\S)`,
	`\s+`,
}, "|")

// An encoder is tiktoken-go with a vocabulary that starts empty. The library keeps
// the map that it is given, so each chunk's tokens are added just before they are
// needed. A test holds this to the library with its whole vocabulary.
type encoder struct {
	vocabulary *vocabulary
	ids        map[string]int
	library    *tiktoken.Tiktoken
}

func newEncoder(room int) *encoder {
	e := &encoder{vocabulary: loadVocabulary(), ids: make(map[string]int, room)}
	core, err := tiktoken.NewCoreBPE(e.ids, nil, pieces)
	if err != nil {
		panic("tokens: the pattern of pieces is broken: " + err.Error())
	}
	e.library = tiktoken.NewTiktoken(core, nil, nil)
	return e
}

// wholeLibrary has every token, for a text that is large enough to need most. Any number of goroutines can use it.
var wholeLibrary = sync.OnceValue(func() *tiktoken.Tiktoken {
	count := len(loadVocabulary().lines)
	e := newEncoder(count)
	for id := range count {
		e.ids[string(e.vocabulary.token(id))] = id
	}
	return e.library
})

// The usual encoder changes as it works, so it serves one goroutine at a time.
var (
	usualEncoder = sync.OnceValue(func() *encoder { return newEncoder(0) })
	encoding     sync.Mutex
)

func encode(chunk string) []int {
	encoding.Lock()
	defer encoding.Unlock()
	chunk = string([]rune(chunk)) // as the library reads it, with U+FFFD for each broken byte
	e := usualEncoder()
	e.learn(chunk)
	return e.library.EncodeOrdinary(chunk)
}

// learn adds every token that is in a chunk. A token is one byte, or two tokens
// joined, so none can start before the longest one that leads up to a shorter one.
func (e *encoder) learn(chunk string) {
	earliest := make([]int, len(chunk)+1) // where the longest token that ends at each offset starts
	for end := 1; end <= len(chunk); end++ {
		reach := end - 1
		for start := end - 1; start >= reach; start-- {
			if e.add(chunk[start:end]) {
				earliest[end] = start
				reach = min(reach, earliest[start])
			}
		}
	}
}

// add reports whether the text is a token.
func (e *encoder) add(text string) bool {
	if _, known := e.ids[text]; known {
		return true
	}
	id, ok := e.vocabulary.id(text)
	if ok {
		e.ids[strings.Clone(text)] = id
	}
	return ok
}
