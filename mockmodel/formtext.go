package mockmodel

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file finds the words, choices and flags of an answer.

var (
	proseField  = lazily(`\b(summary|description|text|content|message|title|report|details?|notes?|explanation|reason(ing)?)\b`)
	answerField = lazily(`\b(answer|response|reply|result|output)\b`)
	placeField  = lazily(`\b(cit(y|ies)|locations?|places?|towns?|countr(y|ies)|destinations?|address|venue|origin)\b`)
	personField = lazily(`\b(names?|person|people|who|author|user|customer|owner|participants?|attendees?|guests?)\b`)
)

func (w *formWriter) text(name string, s form, from []source) (json.RawMessage, bool) {
	text := w.textFor(name, s, from)
	w.taken[text] = true
	found := text != ""
	if !found {
		text = unknown
		if s.Format != "" {
			text = cmp.Or(huntFor(name, s.Format).otherwise, unknown)
		}
	}
	return jsontext.Raw(w.conform(text, s, longestArgument)), found
}

func (w *formWriter) textFor(name string, s form, from []source) string {
	label := labelOf(name)
	value, likeness := factFor(name, from, isScalar)
	switch {
	case likeness == 2, likeness == 1 && !w.taken[jsontext.Text(value)]:
		return jsontext.Text(value)
	case from == nil:
		return ""
	case s.Format != "":
	case len(from) == 1 && from[0].isResult && (proseField().MatchString(label) || answerField().MatchString(label)):
		return from[0].words()
	case answerField().MatchString(label):
		return cmp.Or(w.prose, w.excuse)
	case proseField().MatchString(label):
		return cmp.Or(w.prose, cmp.Or(quotations(from[0].text)...), phrase.Brief(from[0].text, longestQuote))
	}
	isParticular := huntFor(name, s.Format) != anything || placeField().MatchString(label) || personField().MatchString(label)
	for _, source := range from {
		if source.isResult && !isParticular && source.text != "" && len(source.text) <= longestQuote {
			return source.text
		}
		if source.isResult != from[0].isResult && !isParticular {
			break
		}
		for _, candidate := range candidatesIn(source.text, name, s.Format) {
			if !w.taken[candidate] {
				return candidate
			}
		}
	}
	return ""
}

// candidatesIn lists what a text has that a field could take, the likeliest first.
func candidatesIn(text, name, format string) (found []string) {
	label := labelOf(name)
	people, places := namesIn(text)
	switch h := huntFor(name, format); {
	case h != anything:
		for _, find := range h.inTask {
			found = append(found, find(text)...)
		}
		if format == "" && slices.Contains(splitName(name), "date") {
			found = append(found, english.WordsOf(text).Where(isDay).Texts()...)
		}
		return found
	case placeField().MatchString(label):
		return places
	case personField().MatchString(label):
		return slices.Concat(people, quotations(text))
	}
	return slices.Concat(quotations(text), people, places, ofKind(english.Code)(text))
}

func isDay(w english.Word) bool { return w.Kind == english.Date || w.Means("weekday") }

// namesIn sorts names by the word before them. Unlike a task, a statement may well open with one: "Ann is 31".
func namesIn(text string) (people, places []string) {
	words := english.WordsOf(text).Affirmed()
	isPlace, last := false, -3 // too far back to go on from
	for i, w := range words {
		opensStatement := i+1 < len(words) && w.Text != w.Lower && w.Kind == english.Plain && !w.Small && !w.Known() &&
			(words[i+1].Means("is", "was", "and", "has", "will", "lives", "works") || words[i+1].Pause == english.Comma)
		if !w.Name && !opensStatement || isDay(w) || w.Text == "JSON" {
			continue
		}
		continuesList := last == i-1 || last == i-2 && words[i-1].Means("and", "or")
		if !continuesList {
			isPlace = i > 0 && words[i-1].Means("in", "at", "to", "from", "near")
		}
		list := &people
		if isPlace {
			list = &places
		}
		if last == i-1 && w.Pause == english.NoPause {
			(*list)[len(*list)-1] += " " + w.Text
		} else {
			*list = append(*list, w.Text)
		}
		last = i
	}
	return people, places
}

func chooseAmong(choices []json.RawMessage, name string, from []source) (json.RawMessage, bool) {
	fits := func(value json.RawMessage) bool {
		return isScalar(value) && mentioned(choices, jsontext.Text(value)) >= 0
	}
	if value, _ := factFor(name, from, fits); value != nil {
		return choices[mentioned(choices, jsontext.Text(value))], true
	}
	for _, s := range from {
		// "Is it good or bad?" names every choice, so a question comes last.
		read := english.Read(s.text)
		for _, clauses := range []english.Reading{read.With(english.Statement), read} {
			if at := mentioned(choices, strings.Join(clauses.Words().Affirmed().Texts(), " ")); at >= 0 {
				return choices[at], true
			}
		}
		if at := slices.IndexFunc(s.facts, func(f fact) bool { return fits(f.value) }); at >= 0 {
			return choices[mentioned(choices, jsontext.Text(s.facts[at].value))], true
		}
	}
	return choices[0], false
}

func flagFor(name string, from []source) (json.RawMessage, bool) {
	words := map[string]bool{"true": true, "yes": true, "false": false, "no": false}
	value, _ := factFor(name, from, func(value json.RawMessage) bool {
		_, isFlag := words[strings.ToLower(jsontext.Text(value))]
		return isFlag
	})
	if value != nil {
		return jsontext.Raw(words[strings.ToLower(jsontext.Text(value))]), true
	}
	for _, s := range from {
		if from[0].isResult && !s.isResult {
			break // "Is it raining?" does not say that it is
		}
		if yes, said := affirms(s.words(), name); said {
			return jsontext.Raw(yes), true
		}
	}
	return jsontext.Raw(false), false
}

// words are a source's text, or else the text of its values.
func (s source) words() string {
	if s.text != "" {
		return s.text
	}
	var values []string
	for _, f := range s.facts {
		if f.value[0] == '"' {
			values = append(values, jsontext.Text(f.value))
		}
	}
	return bothEnds(strings.Join(values, ". "), longestTask)
}
