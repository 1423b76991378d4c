package starlib

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// A growth says how many bytes a call could build. It may say too many. Arguments
// of the wrong type count for nothing, since the call itself will refuse them.
type growth func(receiver starlark.Value, c Call) int64

var functionGrowth = map[string]growth{
	"str": stringified, "repr": printed, "print": printed, "int": parsed,
	"list": perItem(itemBytes), "tuple": perItem(itemBytes), "sorted": perItem(itemBytes), "reversed": perItem(itemBytes),
	"enumerate": perItem(itemBytes), "zip": zipped, "set": perItem(entryBytes), "dict": perItem(entryBytes),
	// These only copy, but sorted can call them many times in one step.
	"abs": copied, "bytes": copied,
}

var methodGrowth = map[string]growth{
	"join": joined, "replace": replaced, "format": formatted,
	"split": split, "rsplit": split, "splitlines": splitLines,
	"elems": perLetter, "elem_ords": perLetter, "codepoints": perLetter, "codepoint_ords": perLetter,
	"extend": extended, "update": perItem(entryBytes),
	"union": perItem(entryBytes), "symmetric_difference": perItem(entryBytes), "difference": copied, "intersection": copied,
}

func resultSize(op syntax.Token, x, y starlark.Value) int64 {
	if format, ok := x.(starlark.String); ok && op == syntax.PERCENT {
		return interpolated(string(format), y)
	}
	if _, ok := x.(starlark.Int); ok {
		x, y = y, x
	}
	count, ok := y.(starlark.Int)
	if op != syntax.STAR || !ok || starlark.Len(x) < 0 {
		return sizeOf(x) + sizeOf(y)
	}
	return sizeOf(x) * int64(max(0, min(count.Float(), maxValue+1)))
}

func interpolated(format string, values starlark.Value) int64 {
	size := int64(len(format)) + printedSize(values)
	byName, ok := values.(*starlark.Dict)
	if !ok || size > maxValue {
		return size
	}
	var largest int64
	for _, v := range byName.Entries() {
		largest = max(largest, printedSize(v))
	}
	return max(size, largest*int64(strings.Count(format, "%(")))
}

func formatted(receiver starlark.Value, c Call) int64 {
	format := text(receiver)
	size := int64(len(format)) + printed(nil, c)
	if size > maxValue {
		return size
	}
	// A field with a name or a number can show one argument again and again.
	var largest int64
	for _, v := range c.values() {
		largest = max(largest, printedSize(v))
	}
	return max(size, largest*int64(strings.Count(format, "{")-strings.Count(format, "{}")))
}

func printed(_ starlark.Value, c Call) int64 {
	size := printedSize(c.values())
	for _, named := range c.Named {
		size += sizeOf(named[1]) * int64(len(c.Args)) // print's separator
	}
	return size
}

func stringified(_ starlark.Value, c Call) int64 {
	if _, already := c.arg(0).(starlark.String); already {
		return 0
	}
	return printed(nil, c)
}

func parsed(_ starlark.Value, c Call) int64 { return numberSize(text(c.arg(0))) }

func numberSize(digits string) int64 {
	const bitsPerDigit = 4
	return int64(len(digits)) * bitsPerDigit * itemBytes
}

func copied(receiver starlark.Value, c Call) int64 { return sizeOf(receiver) + sizeOf(c.arg(0)) }

func extended(list starlark.Value, c Call) int64 {
	if size := copied(list, c); size > maxValue {
		return size
	}
	return sizeOf(c.arg(0)) // the list itself is not built again
}

func perItem(bytes int64) growth {
	return func(_ starlark.Value, c Call) (size int64) {
		for _, v := range c.values() {
			if items, ok := v.(starlark.Iterable); ok {
				size += length(items) * bytes
			}
		}
		return size
	}
}

func zipped(_ starlark.Value, c Call) int64 {
	shortest := int64(maxValue)
	for _, v := range c.Args {
		if items, ok := v.(starlark.Iterable); ok {
			shortest = min(shortest, length(items))
		}
	}
	return shortest * int64(len(c.Args)) * itemBytes
}

// perLetter keeps every iterable about as short as the longest list.
func perLetter(receiver starlark.Value, _ Call) int64 { return sizeOf(receiver) * itemBytes }

func joined(separator starlark.Value, c Call) (size int64) {
	if items, ok := c.arg(0).(starlark.Iterable); ok {
		for item := range starlark.Elements(items) {
			size += sizeOf(item) + sizeOf(separator)
		}
	}
	return size
}

func replaced(receiver starlark.Value, c Call) int64 {
	whole, old, replacement := text(receiver), text(c.arg(0)), text(c.arg(1))
	times := atMost(strings.Count(whole, old), c.arg(2))
	return int64(len(whole)) + times*int64(len(replacement)-len(old))
}

func split(receiver starlark.Value, c Call) int64 {
	whole, separator := text(receiver), text(c.arg(0))
	var pieces int
	if separator == "" {
		pieces = phrase.Words(whole)
	} else {
		pieces = strings.Count(whole, separator)
	}
	if c.Name == "rsplit" { // it makes every piece, and then joins some up again
		return int64(pieces) * itemBytes
	}
	return atMost(pieces, c.arg(1)) * itemBytes
}

func splitLines(receiver starlark.Value, _ Call) int64 {
	return int64(strings.Count(text(receiver), "\n")) * itemBytes
}

// indented gives each value of some JSON a line, as deep as the deepest.
func indented(_ starlark.Value, c Call) int64 {
	source := text(c.arg(0))
	var lines, depth, deepest int64
	for _, sign := range jsontext.Unquoted(source) {
		switch sign {
		case '{', '[':
			depth++
			deepest = max(deepest, depth)
			lines += 2
		case '}', ']':
			depth--
		case ',':
			lines++
		}
	}
	step := int64(1)
	for _, named := range c.Named {
		step += sizeOf(named[1])
	}
	return int64(len(source)) + lines*min(deepest*step, maxValue)
}

// atMost applies the optional count of replace and split.
func atMost(n int, count starlark.Value) int64 {
	if most, err := starlark.AsInt32(count); err == nil && most >= 0 {
		n = min(n, most)
	}
	return int64(n)
}

func text(v starlark.Value) string {
	s, _ := starlark.AsString(v)
	return s
}

// arg is None past the last argument.
func (c Call) arg(i int) starlark.Value {
	if i < len(c.Args) {
		return c.Args[i]
	}
	return starlark.None
}

// values are all the arguments, named or not.
func (c Call) values() starlark.Tuple {
	values := slices.Clip(c.Args)
	for _, named := range c.Named {
		values = append(values, named[1])
	}
	return values
}
