package mockmodel

import (
	"cmp"
	"path"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	longestArgument = 2000 // characters, other than of a result that is passed on
	// unknown is what a real model writes in a field that it must fill and cannot.
	unknown = "<UNKNOWN>"
)

// A finder lists the values of one sort in a text.
type finder func(text string) []string

func ofKind(kind english.Kind) finder {
	return func(text string) []string { return english.WordsOf(text).Affirmed().Of(kind).Texts() }
}

// shaped finds a format that is no part of English.
func shaped(pattern string) finder {
	re := lazily(pattern)
	return func(text string) []string { return re().FindAllString(text, maxSteps) }
}

func quotations(text string) []string {
	return english.WordsOf(text).Affirmed().Where(func(w english.Word) bool { return w.Quoted }).Texts()
}

func names(text string) []string { return english.WordsOf(text).Affirmed().Names() }

func dates(text string) (found []string) {
	for _, w := range english.WordsOf(text).Affirmed().Of(english.Date) {
		if len(w.Value) == len(time.DateOnly) {
			found = append(found, w.Value)
		}
	}
	return found
}

func files(text string) []string {
	return slices.DeleteFunc(ofKind(english.Path)(text), func(name string) bool { return path.Ext(name) == "" })
}

func folders(text string) []string {
	return slices.DeleteFunc(ofKind(english.Path)(text), func(name string) bool { return !strings.Contains(name, "/") })
}

// lastNoun finds "paris" in "the weather in paris".
func lastNoun(text string) []string {
	words := english.WordsOf(text).Where(func(w english.Word) bool { return !w.Means("the") })
	if n := len(words); n > 1 && words[n-2].Means("in", "for", "of", "about") {
		return []string{words[n-1].Text}
	}
	return nil
}

// wordsAfter finds "hello" in "send Ann a note saying hello".
func wordsAfter(openers string) finder {
	re := lazily(`(?i)\b(?:` + openers + `):? +(.+?)\.?$`)
	return func(text string) []string {
		if found := re().FindStringSubmatch(text); found != nil {
			return found[1:]
		}
		return nil
	}
}

// quotedAfter finds the quotations that come straight after any of some words.
func quotedAfter(openers ...string) finder {
	return func(text string) (found []string) {
		words := english.WordsOf(text).Affirmed()
		for i, w := range words {
			if i > 0 && w.Quoted && slices.Contains(openers, strings.ToLower(words[i-1].Text)) {
				found = append(found, w.Text)
			}
		}
		return found
	}
}

func commands(text string) []string { return quotedCommands(english.WordsOf(text).Affirmed()) }

// A hunt says where in a task to look for a string, by the name or format of its field.
type hunt struct {
	field     lazyRegexp
	inTask    []finder // tried in turn
	otherwise string
}

func hunting(field, otherwise string, inTask ...finder) *hunt {
	return &hunt{lazily(`\b(` + field + `)s?\b`), inTask, otherwise}
}

var (
	// Prose may be any words, so the task itself will do, or an earlier result.
	question = hunting(`query|question|prompt|task`, "", quotations)
	content  = hunting(`text|message|content|body|answer|summary|note|description|reason`, "",
		quotations, wordsAfter(`saying|that says`))
	title    = hunting(`subject|title`, "", quotations, wordsAfter(`titled|called|about`))
	filePath = hunting(`path|file|filename|filepath`, ".",
		files, folders, quotedAfter("to", "in", "into", "as", "file"), quotations)
	anything = hunting(``, "", quotations, ofKind(english.Address), files, ofKind(english.Code), names, lastNoun)

	hunts = []*hunt{
		hunting(`date ?time|timestamp`, "2026-01-15T09:00:00Z", shaped(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`)),
		hunting(`date`, "2026-01-15", dates),
		hunting(`uuid`, "00000000-0000-4000-8000-000000000000", shaped(`[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`)),
		hunting(`e ?mail`, "someone@example.com", ofKind(english.Address)),
		hunting(`ur[li]`, "https://example.com/", ofKind(english.URL)),
		hunting(`dir|directory|folder`, ".", folders, quotations),
		filePath,
		hunting(`expr|expression|formula`, "1", shaped(`[\d(][\d\s.+*/()^%-]+[\d)]`), quotations),
		hunting(`command|cmd`, "echo hello", commands),
		hunting(`pattern|glob`, "*", quotations, lastNoun),
		hunting(`old|new|patch|diff|script|sql|input|chars`, "", quotations),
		hunting(`id|number|sku`, "1", ofKind(english.Code), numbersIn, quotations),
		question, content, title,
	}
	notLetters = lazily(`[^a-z]+`)
)

func huntFor(name, format string) *hunt {
	for _, label := range []string{format, english.SplitCamelCase(name)} {
		label = notLetters().ReplaceAllString(strings.ToLower(label), " ")
		for _, h := range hunts {
			if label != "" && h.field().MatchString(label) {
				return h
			}
		}
	}
	return anything
}

// find returns the first match that no other field has taken.
func (f *filler) find(h *hunt, text string) string {
	for _, finder := range h.inTask {
		for _, found := range finder(text) {
			if !f.used[found] {
				f.used[found] = true
				return found
			}
		}
	}
	return ""
}

// takeLabelled sets aside the values that the task gives by name, as in: with the subject "Hello".
func (f *filler) takeLabelled(fields jsontext.Object) {
	if !strings.ContainsAny(f.task, quotes) {
		return
	}
	f.labelled = map[string]string{}
	for _, field := range fields {
		if text := f.find(&hunt{inTask: []finder{quotedAfter(strings.ToLower(field.Key))}}, f.task); text != "" {
			f.labelled[field.Key] = text
		}
	}
}

func (f *filler) text(name string, s form) string {
	h := huntFor(name, s.Format)
	text := f.labelled[name]
	if text == "" {
		text = f.find(h, f.task)
	}
	most := longestArgument
	switch {
	case h == filePath && f.file != "":
		text = f.file
	case text != "":
	case h == content && f.earlier != "" && (!f.careful || pointsBack(f.task)):
		text, most = f.earlier, len(f.earlier)
	case f.careful:
	case h == content, h == question, h == title:
		text = f.task
	case f.earlier != "":
		text = f.find(h, bothEnds(f.earlier, longestTask))
	}
	if text == "" {
		f.guessed, text = name, unknown
		if !f.careful {
			text = placeholder(s, cmp.Or(h.otherwise, f.task))
		}
	}
	if f.variant > 0 {
		text = strconv.Itoa(f.variant) + text
	}
	fitted := f.conform(text, s, most)
	if f.careful && fitted != text {
		f.guessed = name
	}
	return fitted
}

// pointsBack finds the "it" in "save it to b.txt".
func pointsBack(text string) bool {
	return english.WordsOf(text).Of(english.Plain).Mean("it", "them", "that", "this", "result", "content", "output", "text", "list")
}

func placeholder(s form, otherwise string) string {
	for _, offered := range append(slices.Clip(s.Examples), s.Default) {
		if len(offered) > 0 && offered[0] == '"' {
			return jsontext.Text(offered)
		}
	}
	return otherwise
}

// conform brings text within a schema's lengths and pattern.
func (f *filler) conform(text string, s form, most int) string {
	most = max(most, longestArgument)
	if s.MaxLength != nil {
		most = min(most, max(*s.MaxLength, 0))
	}
	least := min(s.MinLength, most)
	letters := []rune(text + strings.Repeat("x", max(least-utf8.RuneCountInString(text), 0)))
	text = string(letters[:min(len(letters), most)])
	if s.Pattern == "" {
		return text
	}
	re, err := regexp.Compile(s.Pattern)
	if err != nil {
		return text // it uses something that Go's patterns lack
	}
	words := strings.FieldsFunc(f.task, func(r rune) bool { return strings.ContainsRune(" \n,;?!"+quotes, r) })
	for _, word := range append([]string{text}, words...) {
		word = strings.TrimSuffix(word, ".")
		if n := utf8.RuneCountInString(word); n >= least && n <= most && re.MatchString(word) {
			return word
		}
	}
	tree, _ := syntax.Parse(s.Pattern, syntax.Perl) // it has compiled
	tree = tree.Simplify()
	shortest := utf8.RuneCountInString(new(speller).spell(tree))
	text = (&speller{spare: least - shortest}).spell(tree)
	return text + strings.Repeat("x", max(least-utf8.RuneCountInString(text), 0))
}

// A speller writes text that matches a pattern: the shortest, plus spare letters.
type speller struct{ spare int }

func (s *speller) spell(re *syntax.Regexp) string {
	var b strings.Builder
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		return letterOf(re.Rune)
	case syntax.OpCapture, syntax.OpAlternate:
		return s.spell(re.Sub[0])
	case syntax.OpConcat:
		for _, part := range re.Sub {
			b.WriteString(s.spell(part))
		}
	case syntax.OpQuest:
		if n := utf8.RuneCountInString(new(speller).spell(re.Sub[0])); s.spare > 0 {
			s.spare -= n
			return s.spell(re.Sub[0])
		}
	case syntax.OpPlus, syntax.OpStar:
		once := new(speller).spell(re.Sub[0])
		if re.Op == syntax.OpPlus {
			b.WriteString(once)
		}
		for ; s.spare > 0 && once != ""; s.spare -= utf8.RuneCountInString(once) {
			b.WriteString(once)
		}
	default: // anchors and the like take no room
	}
	return b.String()
}

// letterOf picks from a class, given as pairs of first and last, something readable if it can.
func letterOf(ranges []rune) string {
	for _, r := range "aA1" {
		for i := 0; i < len(ranges); i += 2 {
			if ranges[i] <= r && r <= ranges[i+1] {
				return string(r)
			}
		}
	}
	return string(ranges[max(len(ranges)-2, 0):max(len(ranges)-1, 0)])
}
