package textfile

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// A Decoder reads itself from YAML.
type Decoder interface {
	DecodeYAML(Value) error
}

// Decode fills into from v. It stands in for the YAML library's own decoding,
// whose errors speak of Go types, and adds three things:
//
//   - A field tagged `yaml:"key,required"` must end up set, and one tagged
//     `yaml:"key,a|b"` must hold one of those words. An unknown key is an error.
//   - A field of type Place receives the place of its struct.
//   - What v leaves out is left as it was, so one value can be laid over another.
func Decode[T any](v Value, into *T) error { return decode(v, reflect.ValueOf(into).Elem()) }

func decode(v Value, into reflect.Value) (err error) {
	switch target := into.Addr().Interface().(type) {
	case Decoder:
		return target.DecodeYAML(v)
	case *Value:
		*target = v
		return nil
	case *json.RawMessage:
		*target, err = v.JSON()
		return err
	}
	switch into.Kind() {
	case reflect.Struct:
		return decodeStruct(v, into)
	case reflect.Pointer:
		if v.IsNull() {
			into.SetZero()
			return nil
		}
		fresh := reflect.New(into.Type().Elem())
		if !into.IsNil() {
			fresh.Elem().Set(into.Elem()) // an overlay must not change what it lies on
		}
		into.Set(fresh)
		return decode(v, fresh.Elem())
	case reflect.Slice:
		items := v.Items()
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i, item := range items {
			if err := decode(item, into.Index(i)); err != nil {
				return err
			}
		}
		return nil
	}
	return decodeScalar(v, into)
}

func decodeScalar(v Value, into reflect.Value) error {
	text, err := v.Text()
	if err != nil {
		return err
	}
	switch into.Kind() {
	case reflect.Bool:
		yes := slices.Contains([]string{"true", "yes", "on"}, strings.ToLower(text))
		if !yes && !slices.Contains([]string{"false", "no", "off"}, strings.ToLower(text)) {
			return v.Errorf("%q is not true or false: write one of those", text)
		}
		into.SetBool(yes)
	case reflect.Int:
		n, err := strconv.Atoi(text)
		if err != nil {
			return v.Errorf("%q is not a whole number: write digits only, such as 12", text)
		}
		into.SetInt(int64(n))
	case reflect.Float64:
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return v.Errorf("%q is not a number: write it like 0.25", text)
		}
		into.SetFloat(x)
	default:
		into.SetString(text)
	}
	return nil
}

type field struct {
	key      string
	required bool
	words    []string
	value    reflect.Value
}

func fieldsOf(s reflect.Value, at Place) []field {
	var fields []field
	for f, value := range s.Fields() {
		tag := strings.Split(f.Tag.Get("yaml"), ",")
		switch {
		case f.Type == reflect.TypeFor[Place]() && f.IsExported():
			value.Set(reflect.ValueOf(at))
		case f.Anonymous:
			fields = append(fields, fieldsOf(value, at)...)
		case tag[0] != "":
			found := field{key: tag[0], required: slices.Contains(tag[1:], "required"), value: value}
			if last := tag[len(tag)-1]; strings.Contains(last, "|") {
				found.words = strings.Split(last, "|")
			}
			fields = append(fields, found)
		}
	}
	return fields
}

func decodeStruct(v Value, into reflect.Value) error {
	pairs, err := v.Pairs()
	if err != nil {
		return err
	}
	fields := fieldsOf(into, v.Place())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	for _, p := range pairs {
		i := slices.Index(keys, p.Key)
		if i < 0 && p.Value.IsNull() && strings.Contains(p.Key, " ") {
			return p.Place.Errorf("%q is not a key: inside { }, put text that holds a comma in 'single quotes'", p.Key)
		}
		if i < 0 {
			return p.Place.Errorf("%w", phrase.Unknown("key", p.Key, keys))
		}
		f := fields[i]
		if err := decode(p.Value, f.value); err != nil {
			return err
		}
		if f.words != nil && !slices.Contains(f.words, f.value.String()) {
			return p.Place.Errorf("%w", phrase.Unknown(p.Key+" value", f.value.String(), f.words))
		}
	}
	for _, f := range fields {
		if f.required && (f.value.IsZero() || f.value.Kind() == reflect.Slice && f.value.Len() == 0) {
			return v.Errorf("%q is missing or empty: add it here", f.key)
		}
	}
	return nil
}

// A Map keeps its keys in their written order. Decoding into one that is
// already filled adds to it, and a null value removes its key.
type Map[T any] []Entry[T]

// An Entry is one key of a Map.
type Entry[T any] struct {
	Key   string
	Value T
	Place Place
}

// DecodeYAML implements Decoder.
func (m *Map[T]) DecodeYAML(v Value) error {
	pairs, err := v.Pairs()
	merged := slices.Clone(*m)
	at := make(map[string]int, len(merged))
	for i, e := range merged {
		at[e.Key] = i
	}
	removed := map[string]bool{}
	for _, p := range pairs {
		if p.Value.IsNull() {
			removed[p.Key] = true
			continue
		}
		i, ok := at[p.Key]
		if !ok {
			i = len(merged)
			merged = append(merged, Entry[T]{Key: p.Key, Place: p.Place})
		}
		if err := Decode(p.Value, &merged[i].Value); err != nil {
			return err
		}
	}
	*m = slices.DeleteFunc(merged, func(e Entry[T]) bool { return removed[e.Key] })
	return err
}

// Get returns the value under a key.
func (m Map[T]) Get(key string) (value T, ok bool) {
	for _, e := range m {
		if e.Key == key {
			return e.Value, true
		}
	}
	return value, false
}

// Keys lists the keys in order.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i, e := range m {
		keys[i] = e.Key
	}
	return keys
}
