package serve

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	maxStoreMB = 32
	overhead   = 512 // bytes that a turn, or a message in one, takes beyond its text
)

var storeLimit = fmt.Sprintf("This mock keeps the latest %d MB of conversations, until it stops.", maxStoreMB)

// A store keeps conversations for the clients that send only what is new. It saves them
// the sending and nothing else: the model still gets the whole, and the whole is billed.
type store[T any] struct {
	mu    sync.Mutex
	turns *simplelru.LRU[string, *turn[T]]
	room  int // in bytes
}

// A turn is what one request and its reply added to a conversation.
type turn[T any] struct {
	previous string // "" for the first
	size     int
	holds    T
	// open counts the times that it was given out and not yet continued.
	// Like requests get like ids, so two clients may hold the same one.
	open int
}

func newStore[T any]() *store[T] {
	s := &store[T]{room: maxStoreMB << 20}
	s.turns, _ = simplelru.NewLRU(math.MaxInt, func(_ string, t *turn[T]) { s.room += t.size }) // fails only on a size below 1
	return s
}

// idOf names a turn by all that it holds, so that no id ever stands for two conversations.
func idOf(previous string, a answer) string {
	sum := sha256.Sum256(fmt.Appendln(nil, previous, a.ID, a.Model, jsontext.Compact(a.Content)))
	return hex.EncodeToString(sum[:12])
}

// put makes room by forgetting the turns that have gone unused for longest.
func (s *store[T]) put(id string, t turn[T]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t.open = 1
	if same, ok := s.turns.Peek(id); ok {
		t.open += same.open
		s.turns.Remove(id)
	}
	if before, ok := s.turns.Peek(t.previous); ok {
		before.open = max(before.open-1, 0)
	}
	s.turns.Add(id, &t)
	s.room -= t.size
	for s.room < 0 {
		s.turns.RemoveOldest()
	}
}

func (s *store[T]) get(id string) (turn[T], bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t, ok := s.turns.Get(id); ok {
		return *t, true
	}
	return turn[T]{}, false
}

func (s *store[T]) remove(id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.turns.Remove(id)
}

// upTo returns a conversation from its first turn, or nothing if any part of it is gone.
func (s *store[T]) upTo(id string) (turns []turn[T]) {
	for id != "" {
		t, ok := s.get(id)
		if !ok {
			return nil
		}
		turns, id = append(turns, t), t.previous
	}
	slices.Reverse(turns)
	return turns
}
