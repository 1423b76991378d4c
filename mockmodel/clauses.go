package mockmodel

import (
	"strings"
)

// This file is all the grammar that General has.

const (
	quotes     = "\"“”`'"
	quotation  = "[\"“`][^\"”`]+[\"”`]|\\B'[^']+'\\B"
	properName = `\p{Lu}[\p{L}\d-]+(?: \p{Lu}\p{L}+)*`
)

var (
	// These match a quotation too, so that no break is found inside one.
	stageBreak  = lazily(quotation + `|([.?!;]\s+(?:[Tt]hen,? )?|\n|,? (?:and )?(?:then|after that),? )`)
	clauseBreak = lazily(quotation + `|(,? and (?:also )?|, )`)
	// An item is what a task can list: a quotation, a path or an id, a name, a number.
	anItem    = lazily(quotation + `|[\w~./:-]*\w[./@][\w./@-]*\w|` + properName + `|[\w-]*\d+`)
	listGlue  = lazily(`^(,|,? and|,? or) (in |for |of )?$`)
	camelHump = lazily(`([a-z])([A-Z])`)
)

// splitCamelCase parts the words of a name such as getWeather.
func splitCamelCase(name string) string {
	if name == strings.ToLower(name) {
		return name
	}
	return camelHump().ReplaceAllString(name, "${1}_$2")
}

// A piece is some text, and the break that came before it.
type piece struct{ glue, text string }

func split(text string, breaks lazyRegexp) (pieces []piece) {
	glue, start := "", 0
	for _, at := range breaks().FindAllStringSubmatchIndex(text, -1) {
		if from, to := at[2], at[3]; from >= 0 {
			pieces = append(pieces, piece{glue, text[start:from]})
			glue, start = text[from:to], to
		}
	}
	return append(pieces, piece{glue, text[start:]})
}

func opensWithItem(clause string) bool {
	at := anItem().FindStringIndex(clause)
	return at != nil && at[0] == 0
}

// firstList finds where each item of "a, b and c" starts and ends.
func firstList(text string) (list [][]int) {
	for _, at := range anItem().FindAllStringIndex(text, -1) {
		switch n := len(list); {
		case at[0] == 0 && n == 0 && text[0] >= 'A' && text[0] <= 'Z':
			// Any sentence opens with a capital, so that one marks no name.
		case n > 0 && listGlue().MatchString(text[list[n-1][1]:at[0]]):
			list = append(list, at)
		case n > 1:
			return list
		default:
			list = [][]int{at}
		}
	}
	return list
}
