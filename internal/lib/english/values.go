package english

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	anAmount   = regexp.MustCompile(`^([£$€]?)(-?\d+(?:,\d{3})*(?:\.\d+)?)(%|-?[A-Za-z]*)$`)
	aClockTime = regexp.MustCompile(`(?i)^(\d\d?)(?:[:.](\d\d))?([ap]m)?$`)
	aFileName  = regexp.MustCompile(`\w\w\.[a-z]\w{0,4}$|^\w\.[a-z]\w{1,4}$|^\.\w+$`)

	months = strings.Fields("january february march april may june july august september october november december")
	units  = listOf(`day, week, fortnight, month, year, hour, minute, second, kb, mb, gb, k, m, million, pound, quid,
		st, nd, rd, th`)

	spelt = map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16, "seventeen": 17,
		"eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70,
		"eighty": 80, "ninety": 90,
	}
)

// valuesOfRun returns nil for a run that is no value.
func valuesOfRun(run string) Words {
	if !strings.ContainsAny(run, "0123456789./@_") {
		return nil
	}
	w := Word{Text: run, Lower: strings.ToLower(run), Stem: strings.ToLower(run)}
	if _, err := time.Parse(time.DateOnly, run); err == nil {
		w.Kind, w.Value = Date, run
		return Words{w}
	}
	if at := clockTime(run); at != "" {
		w.Kind, w.Value = Time, at
		return Words{w}
	}
	if m := anAmount.FindStringSubmatch(run); m != nil && (m[3] == "" || unitOf(m[3]) != "") {
		w.Kind, w.Value, w.Unit = Number, strings.ReplaceAll(m[2], ",", ""), m[1]+unitOf(m[3])
		return Words{w}
	}
	switch {
	case strings.Contains(run, "://"):
		w.Kind = URL
	case strings.Contains(run, "@"):
		w.Kind = Address
	case strings.Contains(run, "/") && w.Lower != "and/or" || aFileName.MatchString(run):
		w.Kind = Path
	case strings.ContainsAny(run, "0123456789_"):
		w.Kind = Code
	default:
		return nil
	}
	w.Parts = joinPhrases(plainWords(run))
	return Words{w}
}

func unitOf(word string) string {
	word = strings.ToLower(strings.TrimPrefix(word, "-"))
	switch one := strings.TrimSuffix(word, "s"); {
	case word == "%" || word == "percent":
		return "%"
	case one == "pound" || one == "quid":
		return "£"
	case units.has(one):
		return one
	}
	return ""
}

// clockTime reads 14:00, 2pm or 2.30pm.
func clockTime(run string) string {
	m := aClockTime.FindStringSubmatch(run)
	if m == nil || m[3] == "" && !strings.Contains(run, ":") {
		return ""
	}
	hour, _ := strconv.Atoi(m[1])   // digits, by the pattern
	minute, _ := strconv.Atoi(m[2]) // or none, which is 0
	switch strings.ToLower(m[3]) {
	case "am":
		hour %= 12
	case "pm":
		hour = hour%12 + 12
	}
	if hour > 23 || minute > 59 {
		return ""
	}
	return fmt.Sprintf("%02d:%02d", hour, minute)
}

// joinValues makes one Word of a value that takes several: "thirty per cent", "6 March 2026", "2 pm".
func joinValues(words Words) (joined Words) {
	for i := 0; i < len(words); {
		w, n := dateAt(words[i:])
		if n == 0 {
			w, n = amountAt(words[i:])
		}
		if n > 1 {
			w.Text = strings.Join(words[i:i+n].Texts(), " ")
			w.Lower, w.Stem, w.End = strings.ToLower(w.Text), w.Value, words[i+n-1].End
		}
		joined = append(joined, w)
		i += n
	}
	return joined
}

// amountAt takes the first word as it is, unless it starts a number.
func amountAt(words Words) (w Word, n int) {
	w, n = words[0], 1
	next := func() Word {
		if words.at(n).Pause != NoPause {
			return Word{}
		}
		return words.at(n)
	}
	count, isSpelt := spelt[w.Lower]
	if ones := spelt[next().Lower]; count >= 20 && 0 < ones && ones < 10 {
		count += ones
		n++
	}
	switch {
	case w.is("a", "one") && next().is("week", "fortnight", "month"), w.is("one") && unitOf(next().Lower) != "":
		w.Kind, w.Value, w.Small = Number, "1", false
	case isSpelt && !w.is("one"):
		w.Kind, w.Value = Number, strconv.Itoa(count)
	}
	if w.Kind != Number || w.Unit != "" {
		return w, n
	}
	switch {
	case next().is("am", "pm") && clockTime(w.Value+next().Lower) != "":
		w.Kind, w.Value = Time, clockTime(w.Value+next().Lower)
		return w, n + 1
	case next().is("per") && words.at(n+1).is("cent"):
		w.Unit = "%"
		return w, n + 2
	case next().is("calendar", "working"):
		n++
	}
	w.Unit = unitOf(next().Lower)
	if w.Unit != "" {
		n++
	}
	return w, n
}

// dateAt reads "6 March", "6th of March" or "March 6th", each with or without a year.
func dateAt(words Words) (w Word, n int) {
	day, month, n := words[0], words.at(1), 2
	if month.is("of") {
		month, n = words.at(2), 3
	} else if day.Kind == Plain {
		day, month = month, day
	}
	number, err := strconv.Atoi(day.Value)
	index := slices.IndexFunc(months, func(m string) bool { return month.Lower == m || month.Lower == m[:3] })
	if day.Kind != Number || err != nil || number < 1 || number > 31 || index < 0 {
		return Word{}, 0
	}
	w = Word{Kind: Date, Value: fmt.Sprintf("%02d-%02d", index+1, number), Start: words[0].Start, Pause: words[0].Pause}
	if year := words.at(n); len(year.Text) == 4 && isDigits(year.Text) {
		w.Value = year.Text + "-" + w.Value
		n++
	}
	return w, n
}
