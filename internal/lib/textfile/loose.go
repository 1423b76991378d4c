package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

// LooseJSON reads JSON as people save it: comments and trailing commas are
// accepted, and the notes say where the first of each is. The result is
// standard JSON with every key and value on the line where it was.
//
// An error never quotes the file, because these files hold keys and passwords.
func LooseJSON(name, text string) (raw json.RawMessage, notes []string, err error) {
	found := survey(text)
	switch {
	case found.tooDeep >= 0:
		return nil, nil, placeOf(name, text, found.tooDeep).Errorf("values nest deeper than the limit of %d: flatten them",
			MaxNesting)
	case found.value < 0:
		return nil, nil, Place{name, 1}.Errorf("the file is empty, or holds only comments: save its JSON and try again")
	}
	// hujson wants a newline after a last comment, and edits its input in place.
	standard, err := hujson.Standardize([]byte(text + "\n"))
	if err != nil {
		return nil, nil, looseError(name, text, err)
	}
	if found.comment >= 0 {
		notes = append(notes, fmt.Sprintf("Line %d has a comment, which strict JSON does not allow.",
			placeOf(name, text, found.comment).Line))
	}
	if found.trailingComma >= 0 {
		notes = append(notes, fmt.Sprintf("Line %d has a trailing comma, which strict JSON does not allow.",
			placeOf(name, text, found.trailingComma).Line))
	}
	return standard, notes, nil
}

// landmarks are the offsets of the first of each thing in a text, or -1.
type landmarks struct{ value, comment, trailingComma, tooDeep int }

// survey runs before the parser, which would recurse as deep as the file nests.
func survey(text string) landmarks {
	found := landmarks{-1, -1, -1, -1}
	first := func(mark *int, offset int) {
		if *mark < 0 {
			*mark = offset
		}
	}
	depth, previous := 0, 0
	for i := 0; i < len(text); i++ {
		if n := commentLength(text[i:]); n > 0 {
			first(&found.comment, i)
			i += n - 1
			continue
		}
		switch text[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '{', '[':
			depth++
			if depth > MaxNesting {
				first(&found.tooDeep, i)
			}
		case '}', ']':
			depth--
			if text[previous] == ',' {
				first(&found.trailingComma, previous)
			}
		}
		first(&found.value, i)
		previous = i
		if text[i] == '"' {
			i += stringLength(text[i:]) - 1
		}
	}
	return found
}

// commentLength measures the comment that text starts with, if it does.
func commentLength(text string) int {
	var end string
	switch {
	case strings.HasPrefix(text, "//"):
		end = "\n"
	case strings.HasPrefix(text, "/*"):
		end = "*/"
	default:
		return 0
	}
	_, rest, _ := strings.Cut(text[2:], end)
	return len(text) - len(rest)
}

// stringLength measures the string that text starts with, quotes included.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

func placeOf(name, text string, offset int) Place {
	return Place{name, strings.Count(text[:offset], "\n") + 1}
}

// looseError keeps only the position of hujson's error, whose words quote the file.
func looseError(name, text string, err error) error {
	line, column := 1, 1
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column) // failing that, the start
	rest := text
	for range line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	rest = rest[min(column-1, len(rest)):]
	cause := err.Error()
	if inner := errors.Unwrap(err); inner != nil {
		cause = inner.Error()
	}
	offset := min(len(text)-len(rest), len(strings.TrimRight(text, " \t\r\n")))
	return placeOf(name, text, offset).Errorf("this is not valid JSON: %s", looseFix(text[:offset], rest, cause))
}

// looseFix guesses the mistake from the text before and after where parsing stopped.
func looseFix(before, rest, cause string) string {
	const curly = "“”„‘’"
	next, _ := utf8.DecodeRuneInString(rest)
	lineRest, _, _ := strings.Cut(rest, "\n")
	switch {
	case strings.ContainsAny(before[strings.LastIndexByte(before, '\n')+1:]+lineRest, curly):
		return `this line has curly quotes, as a word processor writes them: use straight ones (")`
	case next == '\'':
		return `this line has single quotes: use double ones (")`
	case next == '\u00A0':
		return "this line has a no-break space, as copied from a web page: retype its blanks"
	case next == '#':
		return "# does not start a comment here: remove the line, or start it with //"
	case strings.HasPrefix(rest, "```"):
		return "this line is a Markdown fence, copied along with the JSON: remove it"
	case strings.HasSuffix(cause, "unexpected EOF"):
		return "the file ends too soon: close each quote, comment, { and [ that it opens"
	case strings.HasSuffix(cause, "after top-level value"):
		return "there is more after the value has ended: check that the { } pair up, and keep one value in the file"
	case next == '"' && strings.HasPrefix(cause, "invalid literal"):
		return `this text is left open or has a lone backslash: close its quotes, and write each \ as \\`
	case strings.HasSuffix(cause, "after object name"):
		return "put a colon between the key and its value"
	case strings.Contains(cause, "(expecting ','"):
		return "a comma or a closing bracket is missing here or just above: add it"
	}
	return `put keys and text in double quotes ("), with one comma between items`
}

// PlaceOf is the line on which a piece of the text first stands, or else line 1.
func PlaceOf[T ~string | ~[]byte](name string, text, piece T) Place {
	whole := string(text)
	return placeOf(name, whole, max(strings.Index(whole, string(piece)), 0))
}
