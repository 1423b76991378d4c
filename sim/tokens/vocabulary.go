package tokens

import (
	"bytes"
	"encoding/base64"
	"hash/maphash"
	"sync"
)

// A vocabulary finds tokens in the file as it stands. That has a line for each, in
// the order of their ids: its bytes in base64, a blank and its id. Making a map of
// all 200,000 would take longer than most commands do.
type vocabulary struct {
	file  []byte
	lines []int32 // where each starts
	slots []int32 // a hash table of ids, each plus one so that 0 is empty
}

const slotCount = 1 << 19

var loadVocabulary = sync.OnceValue(func() *vocabulary {
	file := vocabularyFile()
	v := &vocabulary{file: file, lines: make([]int32, 0, 200_000), slots: make([]int32, slotCount)}
	start := 0
	for line := range bytes.Lines(file) {
		v.lines = append(v.lines, int32(start))
		start += len(line)
		slot := firstSlot(spelling(line))
		for v.slots[slot] != 0 {
			slot = (slot + 1) % slotCount
		}
		v.slots[slot] = int32(len(v.lines))
	}
	return v
})

// spelling is the base64 at the start of a line.
func spelling(line []byte) []byte { return line[:bytes.IndexByte(line, ' ')] }

func firstSlot(spelt []byte) uint64 { return maphash.Bytes(seed, spelt) % slotCount }

func (v *vocabulary) id(token string) (id int, ok bool) {
	var room [256]byte // enough for any token, without the heap
	spelt := base64.StdEncoding.AppendEncode(room[:0], []byte(token))
	for slot := firstSlot(spelt); v.slots[slot] != 0; slot = (slot + 1) % slotCount {
		id := int(v.slots[slot]) - 1
		if bytes.Equal(spelling(v.file[v.lines[id]:]), spelt) {
			return id, true
		}
	}
	return 0, false
}

func (v *vocabulary) token(id int) []byte {
	token, _ := base64.StdEncoding.AppendDecode(nil, spelling(v.file[v.lines[id]:])) // a test reads every line
	return token
}
