package handout

import (
	"encoding/json"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A pool keeps each distinct value once. One step looks much like the last, and
// lessons share runs, so this is what keeps the file small.
type pool[T any] struct {
	values []T
	index  map[string]int
}

// add returns the value's place in the pool.
func (p *pool[T]) add(value T) int {
	key := jsontext.Compact(value)
	i, known := p.index[key]
	if !known {
		if p.index == nil {
			p.index = map[string]int{}
		}
		i = len(p.values)
		p.values = append(p.values, value)
		p.index[key] = i
	}
	return i
}

// MarshalJSON implements json.Marshaler.
func (p pool[T]) MarshalJSON() ([]byte, error) { return json.Marshal(p.values) }
