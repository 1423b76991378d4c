package world

import (
	"errors"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

var errTildeUser = errors.New("~user: not supported by this shell")

// A piece is part of an expanded word. Where it came from decides what happens next.
type piece struct {
	text   string
	quoted bool // never split or globbed
	splits bool // the unquoted result of a $, which is cut at blanks
}

// spend counts expanded bytes, and reports whether the line may go on.
func (sh *shell) spend(bytes int) bool {
	sh.budget.expanded += bytes
	if sh.budget.expanded > maxText {
		sh.budget.stop(errLongExpansion)
	}
	return sh.budget.err == nil
}

// fields turns words into arguments, in sh's order: braces, then ~ and $, then
// splitting at blanks, then globs.
func (sh *shell) fields(words []*syntax.Word, std streams) []string {
	var args []string
	for _, word := range words {
		for _, variant := range sh.braces(word) {
			for _, field := range split(sh.pieces(variant, std)) {
				args = append(args, sh.glob(field)...)
			}
		}
	}
	return args
}

// text expands a word that is neither split nor globbed, such as a variable's value.
func (sh *shell) text(word *syntax.Word, std streams) string {
	return join(sh.pieces(word, std))
}

func (sh *shell) braces(word *syntax.Word) []*syntax.Word {
	count := 0
	for _, part := range word.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			count += strings.Count(lit.Value, "{")
		}
	}
	if count > maxBraces {
		sh.budget.stop(errManyBraces)
		return nil
	}
	clone := *word // SplitBraces rewrites its argument
	if count == 0 || !syntax.SplitBraces(&clone) {
		return []*syntax.Word{word}
	}
	var variants []*syntax.Word
	for variant, err := range expand.BracesSeq(nil, &clone) {
		if err != nil {
			sh.budget.stop(err)
		}
		if err != nil || !sh.spend(len(variant.Parts)) {
			return nil
		}
		variants = append(variants, variant)
	}
	return variants
}

func (sh *shell) pieces(word *syntax.Word, std streams) []piece {
	if word == nil {
		return nil
	}
	var pieces []piece
	for i, part := range word.Parts {
		var next []piece
		switch part := part.(type) {
		case *syntax.Lit:
			text := part.Value
			if i == 0 {
				text = sh.tilde(text)
			}
			next = unescape(text)
		case *syntax.SglQuoted:
			next = []piece{{text: part.Value, quoted: true}}
			if part.Dollar {
				next[0].text = controlEscapes.Replace(part.Value)
			}
		case *syntax.DblQuoted:
			pieces = append(pieces, piece{text: sh.quoted(part.Parts, quoteEscapes, std), quoted: true})
		default:
			next = []piece{{text: sh.dollar(part, std), splits: true}}
		}
		if !sh.spend(len(join(next))) {
			return nil
		}
		pieces = append(pieces, next...)
	}
	return pieces
}

func (sh *shell) tilde(text string) string {
	switch {
	case text == "~" || strings.HasPrefix(text, "~/"):
		return home + text[1:]
	case strings.HasPrefix(text, "~"):
		sh.budget.stop(errTildeUser)
	}
	return text
}

// What a backslash means in each kind of quoting.
var (
	quoteEscapes   = strings.NewReplacer(`\\`, `\`, `\$`, `$`, "\\`", "`", `\"`, `"`)
	hereEscapes    = strings.NewReplacer(`\\`, `\`, `\$`, `$`, "\\`", "`")
	controlEscapes = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\t`, "\t", `\r`, "\r", `\'`, `'`)
	noEscapes      = strings.NewReplacer()
)

// unescape treats each character after a backslash as quoted.
func unescape(text string) []piece {
	var pieces []piece
	for {
		before, after, _ := strings.Cut(text, `\`)
		if after == "" {
			return append(pieces, piece{text: text})
		}
		pieces = append(pieces, piece{text: before}, piece{text: after[:1], quoted: true})
		text = after[1:]
	}
}

func (sh *shell) quoted(parts []syntax.WordPart, escapes *strings.Replacer, std streams) string {
	var all strings.Builder
	for _, part := range parts {
		var text string
		if lit, ok := part.(*syntax.Lit); ok {
			text = escapes.Replace(lit.Value)
		} else {
			text = sh.dollar(part, std)
		}
		if !sh.spend(len(text)) {
			return ""
		}
		all.WriteString(text)
	}
	return all.String()
}

func (sh *shell) dollar(part syntax.WordPart, std streams) string {
	switch part := part.(type) {
	case *syntax.CmdSubst:
		return sh.substitute(part.Stmts, std)
	case *syntax.ParamExp:
		if part.Param.Value == "?" {
			return strconv.Itoa(sh.exit)
		}
		if value := sh.vars[part.Param.Value]; value != "" || part.Exp == nil {
			return value
		}
		return sh.text(part.Exp.Word, std)
	}
	return ""
}

func (sh *shell) hereDocument(r *syntax.Redirect, std streams) string {
	if r.Hdoc == nil {
		return ""
	}
	escapes := hereEscapes
	if delimiter := r.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		escapes = noEscapes // a quoted delimiter makes the body literal
	}
	text := sh.quoted(r.Hdoc.Parts, escapes, std)
	if r.Op != syntax.DashHdoc {
		return text
	}
	var trimmed strings.Builder
	for line := range strings.Lines(text) {
		trimmed.WriteString(strings.TrimLeft(line, "\t"))
	}
	return trimmed.String()
}

func join(pieces []piece) string {
	texts := make([]string, len(pieces))
	for i, p := range pieces {
		texts[i] = p.text
	}
	return strings.Join(texts, "")
}

// split cuts a word into fields at the blanks that came from an unquoted $.
func split(pieces []piece) [][]piece {
	var fields [][]piece
	var field []piece
	end := func() {
		if field != nil {
			fields = append(fields, field)
			field = nil
		}
	}
	for _, p := range pieces {
		for p.splits {
			i := strings.IndexAny(p.text, " \t\n")
			if i < 0 {
				break
			}
			if i > 0 {
				field = append(field, piece{text: p.text[:i]})
			}
			end()
			p.text = p.text[i+1:]
		}
		if p.text != "" || p.quoted {
			field = append(field, p)
		}
	}
	end()
	return fields
}
