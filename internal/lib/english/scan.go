package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxQuote = 2000 // bytes

var closers = map[rune]string{'"': `"”`, '“': `”"`, '`': "`", '\'': "'’", '‘': "’'"}

func wordsIn(text string) Words {
	words := scan(text)
	if len(words) == 1 && words[0].Kind == Quote && len(words[0].Parts) > 2 {
		// A whole sentence, pasted with its quotation marks.
		_, size := utf8.DecodeRuneInString(text[words[0].Start:])
		inside := words[0].Start + size
		words = scan(strings.Repeat(" ", inside) + text[inside:])
	}
	words = joinPhrases(joinValues(words))
	markNames(words)
	return words
}

// scan cuts a text at its blanks and punctuation.
func scan(text string) (words Words) {
	pause := FullStop
	for i := 0; i < len(text); {
		found, end := quotationAt(text, i)
		if found == nil {
			end = runEnd(text, i)
			found = wordsOfRun(text[i:end], i)
		}
		if end == i {
			_, size := utf8.DecodeRuneInString(text[i:])
			pause, i = max(pause, pauseAt(text, i)), i+size
			continue
		}
		isListNumber := pause == FullStop && end-i <= 2 && isDigits(text[i:end]) && hasPrefix(text[end:], ". ", ") ")
		if len(found) > 0 && !isListNumber {
			found[0].Pause, pause = pause, NoPause
			words = append(words, found...)
		}
		i = end
	}
	return words
}

func pauseAt(text string, i int) Pause {
	switch rest := text[i:]; {
	case hasPrefix(rest, ".", "!", "?", ";", "…"):
		return FullStop
	case rest[0] == '\n' && !wraps(text, i):
		return FullStop
	case hasPrefix(rest, ":", "—", "–", " - ", " -- "):
		return Colon
	case hasPrefix(rest, ",", "(", ")"):
		return Comma
	}
	return NoPause
}

// wraps reports whether a line ends only because it was full.
func wraps(text string, newline int) bool {
	const fullLine = 50
	before := text[max(newline-fullLine, 0):newline]
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[newline+1:], " \t"))
	return len(before) == fullLine && !strings.Contains(before, "\n") && (unicode.IsLower(next) || next == '"')
}

func quotationAt(text string, i int) (Words, int) {
	mark, size := utf8.DecodeRuneInString(text[i:])
	closing, opens := closers[mark]
	before, _ := utf8.DecodeLastRuneInString(text[:i])
	if !opens || isWordRune(before) {
		return nil, i
	}
	inside := text[i+size : min(i+size+maxQuote, len(text))]
	for at, r := range inside {
		if _, opensAnother := closers[r]; !opensAnother && !strings.ContainsRune(closing, r) {
			continue
		}
		end := i + size + at + utf8.RuneLen(r)
		after, _ := utf8.DecodeRuneInString(text[end:])
		switch {
		case at > 0 && strings.ContainsRune(closing, r) && !isWordRune(after):
			return Words{quotation(inside[:at], i, end)}, end
		case r == mark && (at == 0 || inside[at-1] == ' '):
			return nil, i
		}
	}
	return nil, i
}

// quotation is one Word. Round a single value, the marks change nothing.
func quotation(inside string, start, end int) Word {
	unmarked := strings.Map(func(r rune) rune {
		if r != '\'' && closers[r] != "" {
			return ' '
		}
		return r
	}, inside)
	parts := joinPhrases(scan(unmarked))
	w := Word{Text: inside, Lower: strings.ToLower(inside), Stem: strings.ToLower(inside), Kind: Quote, Parts: parts}
	if len(parts) == 1 && parts[0].Kind != Plain && parts[0].Text == inside {
		w = parts[0]
	}
	w.Quoted, w.Start, w.End = true, start, end
	return w
}

// runEnd finds the end of a word with the signs that belong to it, as in ~/a.txt, £4.50 and don't.
func runEnd(text string, start int) int {
	i := start
	for _, lead := range []string{"~/", "../", "./", "/", ".", "£", "$", "€", "-"} {
		next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text[i:], lead))
		startsWord := start == 0 || strings.ContainsRune(" \t\n(", rune(text[start-1]))
		if startsWord && strings.HasPrefix(text[i:], lead) && isWordRune(next) && (lead != "-" || unicode.IsDigit(next)) {
			i += len(lead)
			break
		}
	}
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case isWordRune(r):
		case i == start:
			return i
		case hasPrefix(text[i:], "://"):
			return i + urlLength(text[i:])
		case !joins(text[start:i], r, text[i+size:]):
			return i
		}
		i += size
	}
	return i
}

func urlLength(text string) int {
	if end := strings.IndexAny(text, " \t\n\"”`<>"); end >= 0 {
		text = text[:end]
	}
	return len(strings.TrimRight(text, ".,;!?)'"))
}

// joins reports whether a sign is inside a word.
func joins(before string, sign rune, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	switch sign {
	case '%':
		return unicode.IsDigit(last)
	case ':':
		return unicode.IsDigit(last) && unicode.IsDigit(next)
	case ',':
		return unicode.IsDigit(last) && len(after) >= 3 && isDigits(after[:3]) && (len(after) == 3 || !isDigits(after[3:4]))
	case '/':
		return last != '/'
	case '.':
		return isWordRune(next) && (!unicode.IsUpper(next) || strings.Contains(before, "@"))
	}
	return strings.ContainsRune("'’-@+", sign) && isWordRune(next)
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || unicode.Is(unicode.Mn, r) && r < 0xFE00
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func hasPrefix(text string, prefixes ...string) bool {
	for _, p := range prefixes {
		if strings.HasPrefix(text, p) {
			return true
		}
	}
	return false
}

// markNames goes by capitals. One that opens a sentence counts only if another name comes next.
func markNames(words Words) {
	capital := func(w Word) bool {
		if first, _ := utf8.DecodeRuneInString(w.Text); w.Kind != Plain || w.Small || !unicode.IsUpper(first) {
			return false
		}
		head, _, _ := strings.Cut(w.Lower, " ")
		return !plainWord(head).Means("weekday") && !slices.Contains(months, head)
	}
	shouted := len(words.Where(func(w Word) bool { return w.Text != strings.ToUpper(w.Text) })) == 0
	for i, w := range words {
		next := words.at(i + 1)
		leadsName := !w.Known() && capital(next) && next.Pause == NoPause
		words[i].Name = !shouted && capital(w) && (w.Pause != FullStop || leadsName)
	}
}
