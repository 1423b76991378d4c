package mockmodel

import (
	"cmp"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/jsontext"
)

const longestArgument = 2000 // characters

// hunts say where in a task to look for a string, by the name or format of its field.
var hunts = []struct {
	field, inTask *regexp.Regexp
	otherwise     string
}{
	{regexp.MustCompile(`date-?time`), regexp.MustCompile(`(\d{4}-\d\d-\d\dT[\d:]+Z)`), "2026-01-15T09:00:00Z"},
	{regexp.MustCompile(`(^|[ _])date`), regexp.MustCompile(`(\d{4}-\d\d-\d\d)`), "2026-01-15"},
	{regexp.MustCompile(`uuid`), regexp.MustCompile(`([0-9a-f-]{36})`), "00000000-0000-4000-8000-000000000000"},
	{regexp.MustCompile(`e-?mail`), regexp.MustCompile(`([\w.+-]+@[\w.-]+\w)`), "someone@example.com"},
	{regexp.MustCompile(`ur[li]\b`), regexp.MustCompile(`(https?://\S+[\w/])`), "https://example.com/"},
	{regexp.MustCompile(`dir|folder`), regexp.MustCompile(`([\w.-]+/[\w./-]*)`), "."},
	{regexp.MustCompile(`path|file`), regexp.MustCompile(`([\w./-]*\w\.[a-z]\w{0,4})\b`), "."},
	{regexp.MustCompile(`expr|formula`), regexp.MustCompile(`([\d(][\d\s.+*/()^%-]+[\d)])`), ""},
	{regexp.MustCompile(`query|question|text|message|prompt|content`), regexp.MustCompile("[\"“`]([^\"”`]+)[\"”`]"), ""},
	// Anything else: a quotation, or a name that does not open the sentence.
	{regexp.MustCompile(``), regexp.MustCompile("[\"“`]([^\"”`]+)[\"”`]|[a-z,] (\\p{Lu}\\p{L}+(?: \\p{Lu}\\p{L}+)*)"), ""},
}

func (f *filler) text(name string, s form) string {
	text := f.task
	for _, hunt := range hunts {
		if !hunt.field.MatchString(strings.ToLower(s.Format + " " + name)) {
			continue
		}
		if found := hunt.inTask.FindStringSubmatch(f.task); found != nil {
			text = cmp.Or(found[1:]...)
		} else if len(s.Examples) > 0 {
			text = jsontext.Text(s.Examples[0])
		} else {
			text = cmp.Or(hunt.otherwise, text)
		}
		break
	}
	if re, err := regexp.Compile(s.Pattern); err == nil && !re.MatchString(text) {
		return fitting(s.Pattern, f.task)
	}
	most := longestArgument
	if s.MaxLength != nil {
		most = min(most, max(*s.MaxLength, 0))
	}
	text += strings.Repeat("x", max(min(s.MinLength, most)-utf8.RuneCountInString(text), 0))
	letters := []rune(text)
	return string(letters[:min(len(letters), most)])
}

// fitting finds text for a pattern in the task, or else spells the shortest it can.
func fitting(pattern, task string) string {
	if re, err := regexp.Compile(strings.Trim(pattern, "^$")); err == nil && re.FindString(task) != "" {
		return re.FindString(task)
	}
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return ""
	}
	return spell(tree.Simplify())
}

func spell(re *syntax.Regexp) string {
	switch re.Op {
	case syntax.OpLiteral:
		return string(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return "a"
	case syntax.OpCharClass:
		if len(re.Rune) == 0 {
			return ""
		}
		return string(re.Rune[max(len(re.Rune)-2, 0)])
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		return spell(re.Sub[0])
	case syntax.OpConcat:
		var b strings.Builder
		for _, part := range re.Sub {
			b.WriteString(spell(part))
		}
		return b.String()
	}
	return ""
}
