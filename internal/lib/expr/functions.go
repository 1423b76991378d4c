package expr

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/starlib"
)

// functions are what every expression has, beside Starlark's own.
var functions = func() starlark.StringDict {
	all := starlib.Library()
	maps.Copy(all, starlark.StringDict{
		orderName:  Function(orderName, order),
		"commas":   ofNumber("commas", func(x float64) Value { return starlark.String(phrase.Number(int(math.Round(x)))) }),
		"dollars":  ofNumber("dollars", func(x float64) Value { return starlark.String(phrase.Dollars(x)) }),
		"percent":  ofNumber("percent", func(x float64) Value { return starlark.String(fmt.Sprintf("%.0f%%", 100*x)) }),
		"round":    Function("round", round),
		"sum":      folding("sum", 0, func(a, b float64) float64 { return a + b }),
		"product":  folding("product", 1, func(a, b float64) float64 { return a * b }),
		"count":    Function("count", count),
		"listed":   Function("listed", listed),
		"read":     OfText("read", read),
		"verbatim": OfText("verbatim", func(text string) (Value, error) { return Str(phrase.Verbatim(text)), nil }),
		"words":    OfText("words", func(text string) (Value, error) { return Int(phrase.Words(text)), nil }),
	})
	return all
}()

// Args are the arguments of a call from an expression.
type Args = starlib.Call

// Function makes a Go function callable from an expression.
func Function(name string, f func(Args) (Value, error)) Value { return starlib.Function(name, f) }

// ToJSON writes a value compactly, with keys in the order they were added.
func ToJSON(v Value) (json.RawMessage, error) {
	text, err := starlib.ToJSON(v)
	return json.RawMessage(text), err
}

// FromJSON reads JSON, keeping the order of its keys.
func FromJSON(raw json.RawMessage) (Value, error) { return starlib.FromJSON(string(raw)) }

// OfText is Function for a function of one string.
func OfText(name string, f func(string) (Value, error)) Value {
	return Function(name, func(a Args) (Value, error) {
		var text string
		if err := a.Unpack("text", &text); err != nil {
			return nil, err
		}
		return f(text)
	})
}

// Fields are the parts of a Record.
type Fields = starlark.StringDict

// Record makes a value whose fields are read with a dot.
func Record(fields Fields) Value {
	return starlarkstruct.FromStringDict(starlarkstruct.Default, fields)
}

// List converts each item.
func List[T any](items []T, convert func(T) Value) Value {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	list := starlark.NewList(values)
	list.Freeze()
	return list
}

// Str converts a string.
func Str[S ~string](s S) Value { return starlark.String(s) }

// Int converts a whole number.
func Int(n int) Value { return starlark.MakeInt(n) }

// Float converts any other number.
func Float(x float64) Value { return starlark.Float(x) }

// Bool converts a truth value.
func Bool(b bool) Value { return starlark.Bool(b) }

type number float64

func (n *number) Unpack(v Value) error {
	x, ok := starlark.AsFloat(v)
	if !ok {
		return fmt.Errorf("got %s, want a number", v.Type())
	}
	*n = number(x)
	return nil
}

func ofNumber(name string, f func(float64) Value) Value {
	return Function(name, func(a Args) (Value, error) {
		var x number
		err := a.Unpack("number", &x)
		return f(float64(x)), err
	})
}

// round(x) is a whole number; round(x, 1) has one decimal; round(x, -2) ends in 00.
func round(a Args) (Value, error) {
	var x number
	var digits int
	if err := a.Unpack("number", &x, "digits?", &digits); err != nil {
		return nil, err
	}
	if digits < -12 || digits > 12 {
		return nil, errors.New("round: give from -12 to 12 digits")
	}
	if digits <= 0 {
		unit := math.Pow10(-digits)
		return starlark.NumberToInt(starlark.Float(math.Round(float64(x)/unit) * unit))
	}
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'f', digits, 64), 64)
	return starlark.Float(rounded), err
}

// folding makes a function that combines a list of numbers into one, which is whole if they all are.
func folding(name string, start float64, combine func(a, b float64) float64) Value {
	return Function(name, func(a Args) (Value, error) {
		var items starlark.Iterable
		if err := a.Unpack("numbers", &items); err != nil {
			return nil, err
		}
		total, whole := start, true
		for item := range starlark.Elements(items) {
			var x number
			if err := x.Unpack(item); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			total, whole = combine(total, float64(x)), whole && item.Type() == "int"
		}
		if whole {
			return starlark.NumberToInt(starlark.Float(total))
		}
		return Float(total), nil
	})
}

// count(2, "lap") is "2 laps".
func count(a Args) (Value, error) {
	var n int
	var noun string
	err := a.Unpack("number", &n, "noun", &noun)
	return Str(phrase.Count(n, noun)), err
}

// listed(["a", "b", "c"]) is "a, b and c".
func listed(a Args) (Value, error) {
	var items starlark.Iterable
	conjunction := "and"
	if err := a.Unpack("items", &items, "conjunction?", &conjunction); err != nil {
		return nil, err
	}
	all := starlark.Tuple(slices.Collect(starlark.Elements(items)))
	if err := starlib.CheckPrintable(all); err != nil {
		return nil, err
	}
	texts := make([]string, len(all))
	for i, item := range all {
		texts[i], _ = Text(item) // each is smaller than the whole
	}
	return Str(phrase.List(texts, conjunction)), nil
}
