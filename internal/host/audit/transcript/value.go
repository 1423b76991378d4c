package transcript

import (
	"bytes"
	"encoding/json"
	"iter"
	"strconv"
	"strings"
	"time"
)

// A value is JSON that has not been decoded. Nearly all of a transcript is text
// that an audit only measures, and its fields change type between versions, so
// the readers step over values and decode the few that they need. A value of
// the wrong type reads as an absent one. It is valid until the next line is read.
type value []byte

// An object is the fields of a value, found in one pass.
type object []field

type field struct {
	key, value value
	fields     object // of the value, if they were found ahead of need
}

// maxFields bounds the memory that one object can ask for.
const maxFields = 256

func (v value) opens(c byte) bool { return len(v) > 0 && v[0] == c }

func (v value) trimmed() value {
	for len(v) > 0 && v[0] <= ' ' {
		v = v[1:]
	}
	return v
}

// next splits off the first value, which is empty if it never ends.
func (v value) next() (first, rest value) {
	v = v.trimmed()
	if v.opens('"') {
		end := v.closingQuote(0) + 1
		return v[:end], v[end:].trimmed()
	}
	depth := 0
	for i := 0; i < len(v); i++ {
		switch v[i] {
		case '"':
			i = v.closingQuote(i)
			if i < 0 {
				return nil, nil
			}
		case '{', '[':
			depth++
		case '}', ']':
			if depth == 0 {
				return v[:i], v[i:]
			}
			depth--
			if depth == 0 {
				return v[:i+1], v[i+1:].trimmed()
			}
		case ',', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return v[:i], v[i:].trimmed()
			}
		}
	}
	return nil, nil
}

// closingQuote finds the end of the string that opens at i, or returns -1.
func (v value) closingQuote(i int) int {
	for {
		n := bytes.IndexByte(v[i+1:], '"')
		if n < 0 {
			return -1
		}
		i += n + 1
		slashes := 0
		for v[i-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return i
		}
	}
}

// appendFields adds the fields of v to o, and reports whether v is one whole object.
func (v value) appendFields(o object) (_ object, whole bool) {
	v = v.trimmed()
	if !v.opens('{') {
		return o, false
	}
	most := len(o) + maxFields
	for v = v[1:].trimmed(); v.opens('"'); v = v[1:].trimmed() {
		key, rest := v.next()
		if !rest.opens(':') {
			return o, false
		}
		var held value
		held, v = rest[1:].next()
		if len(held) == 0 {
			return o, false
		}
		if len(o) < most {
			o = append(o, field{key: key.bare(), value: held})
		}
		if !v.opens(',') {
			break
		}
	}
	return o, v.opens('}') && len(v[1:].trimmed()) == 0
}

func (v value) object() object {
	o, _ := v.appendFields(make(object, 0, 12))
	return o
}

func (o object) find(key string) *field {
	for i := range o {
		if string(o[i].key) == key {
			return &o[i]
		}
	}
	return nil
}

func (o object) get(key string) value {
	if f := o.find(key); f != nil {
		return f.value
	}
	return nil
}

// object returns the fields of one of o's values.
func (o object) object(key string) object {
	switch f := o.find(key); {
	case f == nil:
		return nil
	case f.fields != nil:
		return f.fields
	default:
		return f.value.object()
	}
}

// at follows a path of keys.
func (v value) at(path ...string) value {
	for _, key := range path {
		if !v.opens('{') {
			return nil
		}
		v = v.object().get(key)
	}
	return v
}

func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		for more := v.opens('['); more; more = v.opens(',') {
			var item value
			item, v = v[1:].next()
			if len(item) == 0 || !yield(item) {
				return
			}
		}
	}
}

// bare is a string without its quotes, and with its escapes still in it.
func (v value) bare() value {
	if len(v) < 2 || v[0] != '"' {
		return nil
	}
	return v[1 : len(v)-1]
}

func (v value) is(word string) bool { return string(v.bare()) == word }

func (v value) isTrue() bool { return string(v) == "true" }

// text decodes at most so many bytes of a string, and ends with … if it had more.
func (v value) text(most int) string {
	raw, mark := v.bare(), ""
	if len(raw) > most {
		raw, mark = raw[:most], "…"
	}
	if bytes.IndexByte(raw, '\\') >= 0 {
		// The cut may have fallen inside an escape.
		for end := len(raw); end >= max(len(raw)-len(`\u000`), 0); end-- {
			var s string
			if json.Unmarshal([]byte(`"`+string(raw[:end])+`"`), &s) == nil {
				return s + mark
			}
		}
	}
	if mark == "" { // a whole line is valid UTF-8
		return string(raw)
	}
	return strings.ToValidUTF8(string(raw), "") + mark
}

// name is text for an id or a name.
func (v value) name() string { return v.text(128) }

// count is 0 if v is absent, and -1 if it is not a whole number.
func (v value) count() int {
	if len(v) == 0 || string(v) == "null" {
		return 0
	}
	n, err := strconv.Atoi(string(v))
	if err != nil {
		return -1
	}
	return n
}

// time is the zero Time unless v is a timestamp.
func (v value) time() time.Time {
	var t time.Time
	if t.UnmarshalText(v.bare()) != nil {
		return time.Time{}
	}
	return t
}
