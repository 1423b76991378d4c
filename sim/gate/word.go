package gate

import (
	"regexp"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A word is one argument of a command.
type word struct {
	source string // as written, quotes and all
	text   string // as the program would receive it, so far as that is known
	// A glob is filled in from the disk. A dynamic word, such as $X, could
	// turn into anything.
	glob, dynamic bool
}

func plainWord(text string) word { return word{source: text, text: text} }

func (w word) literal() bool { return !w.glob && !w.dynamic }

// path returns w as a path. A quoted tilde is a name, not the home folder.
func (w word) path() string {
	if strings.HasPrefix(w.text, "~") && !strings.HasPrefix(w.source, "~") {
		return "./" + w.text
	}
	return w.text
}

func (w word) isRelative() bool {
	file := w.path()
	return !strings.HasPrefix(file, "/") && !strings.HasPrefix(file, "~")
}

// A spelling is one way of writing a word down.
type spelling func(word) string

func asWritten(w word) string { return w.source }
func unquoted(w word) string  { return w.text }

func join(words []word, spell spelling) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = spell(w)
	}
	return strings.Join(texts, " ")
}

var (
	globbing = regexp.MustCompile(`[*?]|\[.*\]`)
	// Braces multiply a word, and ~name is somebody else's home.
	expanding = regexp.MustCompile(`\{.*(,|\.\.).*\}|^~[^/]`)
)

// readWord removes the quoting from a word, so that "rm" and r\m are both rm.
func readWord(line string, node *syntax.Word) word {
	w := word{source: sourceOf(line, node)}
	var text strings.Builder
	var exposed strings.Builder // the word with each quoted stretch blanked out
	for _, part := range node.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			text.WriteString(escape.ReplaceAllString(lit.Value, "$1"))
			exposed.WriteString(escape.ReplaceAllString(lit.Value, "_"))
			continue
		}
		value, known := readQuoted(line, part)
		text.WriteString(value)
		exposed.WriteByte('_')
		w.dynamic = w.dynamic || !known
	}
	w.text = text.String()
	w.glob = globbing.MatchString(exposed.String())
	w.dynamic = w.dynamic || expanding.MatchString(exposed.String())
	return w
}

var (
	escape       = regexp.MustCompile(`\\(.)`)
	quotedEscape = regexp.MustCompile("\\\\([$`\"\\\\])")
)

// readQuoted returns the value of a quoted piece of a word. A piece whose
// value is not known until it runs comes back as written.
func readQuoted(line string, part syntax.WordPart) (value string, known bool) {
	switch part := part.(type) {
	case *syntax.Lit:
		return quotedEscape.ReplaceAllString(part.Value, "$1"), true
	case *syntax.SglQuoted:
		if !part.Dollar {
			return part.Value, true
		}
		// Go shares the common escapes of $'...'. The rest count as unknown.
		value, err := strconv.Unquote(`"` + part.Value + `"`)
		if err == nil && !strings.Contains(value, "\x00") {
			return value, true
		}
	case *syntax.DblQuoted:
		var text strings.Builder
		known = true
		for _, inner := range part.Parts {
			value, ok := readQuoted(line, inner)
			text.WriteString(value)
			known = known && ok
		}
		return text.String(), known
	}
	return sourceOf(line, part), false
}

// sourceOf cuts a node's text out of its line. The parser's offsets can drift
// inside nested backquotes, so they are kept within bounds.
func sourceOf(line string, node syntax.Node) string {
	end := min(int(node.End().Offset()), len(line))
	return line[min(int(node.Pos().Offset()), end):end]
}
