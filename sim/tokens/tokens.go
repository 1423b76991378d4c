// Package tokens counts text the way a model is billed for it.
//
// It uses the o200k_base vocabulary, which is built into the program. Other
// models cut text differently, so treat a count as exact for this simulator
// and close for a real service.
package tokens

import (
	"hash/maphash"
	"strings"
	"unicode/utf8"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Encoding names the vocabulary.
const Encoding = "o200k_base"

// An agent resends the same blocks on every lap, and all text reuses words,
// so counts of both are remembered. Keys are hashes: no text is kept alive.
var (
	seed      = maphash.MakeSeed()
	blocks, _ = lru.New[uint64, int](1 << 15) // fails only on a size below 1
	words, _  = lru.New[uint64, int](1 << 16)
)

// Count returns the number of tokens in text.
func Count(text string) int { return remembered(blocks, text, countText) }

func countText(text string) (n int) {
	if len(text) > largeText {
		return countLarge(text)
	}
	for chunk := range chunks(text) {
		n += countChunk(chunk)
	}
	return n
}

func countChunk(chunk string) int { return remembered(words, chunk, countParts) }

// countParts is for a new chunk, such as an id, whose parts have mostly been met before.
func countParts(chunk string) (n int) {
	for part := range parts(chunk) {
		n += remembered(words, part, func(part string) int { return len(encode(part)) })
	}
	return n
}

func remembered(cache *lru.Cache[uint64, int], text string, count func(string) int) int {
	key := maphash.String(seed, text)
	n, ok := cache.Peek(key) // Get would reorder the cache, which costs more than it saves
	if !ok {
		n = count(text)
		cache.Add(key, n)
	}
	return n
}

// Head returns the start of text, cut between words, in at most limit tokens.
func Head(text string, limit int) string {
	end := 0
	for chunk := range chunks(text) {
		limit -= countChunk(chunk)
		if limit < 0 {
			break
		}
		end += len(chunk)
	}
	return text[:end]
}

// A Piece is the least text that can be shown as whole tokens. It is one
// token, unless a character such as an emoji is spread over several.
type Piece struct {
	Text   string `json:"text"`
	Tokens int    `json:"tokens"`
}

// Split cuts text into pieces. Bytes that are not UTF-8 come back as U+FFFD.
func Split(text string) []Piece {
	var pieces []Piece
	var open strings.Builder
	count := 0
	for chunk := range chunks(text) {
		for _, id := range encode(chunk) {
			open.Write(loadVocabulary().token(id))
			count++
			if utf8.ValidString(open.String()) {
				pieces = append(pieces, Piece{open.String(), count})
				open.Reset()
				count = 0
			}
		}
	}
	return pieces
}
