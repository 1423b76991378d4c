package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/sim"
)

// A nature is what a stranger's tool seems to do, going by its name and the
// first words of its description. Such a tool is real, so doubt counts against it.
type nature struct {
	// looks is set if it clearly changes nothing. Only then may an argument be guessed.
	looks bool
	// verbs are set if it clearly changes something. The task then has to give one of them as an order.
	verbs []string
}

var (
	lookingVerbs = strings.Fields(`read search list get find count describe query look lookup fetch show view return retrieve
		calculate compute evaluate convert translate check tell give report estimate provide glob grep
		determine obtain inspect analyse analyze explain identify display measure predict forecast answer extract respond`)
	changingVerbs = strings.Fields(`apply patch put set post insert append drop truncate kill stop start restart reset clear
		cancel close book reserve buy purchase pay charge refund transfer deploy publish push commit merge install upload
		spawn launch schedule assign approve reject archive copy replace modify change toggle turn enable disable grant
		revoke invite reply forward notify erase wipe purge destroy interrupt resume write save create edit update delete
		remove move rename send submit run execute`)
	// "Order a pizza" opens with a verb, though no list has it.
	opensWithVerb = lazily(`^[a-z]+ (an?|the) `)
	// "The distance between two places" and "Prices of stocks" say what comes back, and have no verb.
	namesAThing = lazily(`(?i)^((the|a|an|current|latest|how|what|whether|today's)\b|\w+s (of|for|in|at)\b)`)
)

func natureOf(tool sim.Entry) nature {
	name := nameParts(tool.Name)
	opening := strings.ToLower(strings.TrimLeft(tool.Description[:min(len(tool.Description), 80)], " \n-*"))
	firstWord, _, _ := strings.Cut(opening, " ")
	saysItLooks := verbsAmong([]string{firstWord}, lookingVerbs) != nil
	saysItChanges := verbsAmong([]string{firstWord}, changingVerbs) != nil
	named := verbsAmong(name, changingVerbs)
	if verb := changingTool().FindStringSubmatch(english.SplitCamelCase(tool.Name)); verb != nil {
		named = append(named, verb[1])
	}
	switch {
	case saysItChanges, opensWithVerb().MatchString(opening) && !saysItLooks && !isNamedAsLookup(tool.Name):
		return nature{verbs: slices.Concat(named, []string{firstWord}, name[:min(len(name), 1)])}
	case isNamedAsLookup(tool.Name) && !slices.Contains(name, "and") && !slices.Contains(name, "or"):
		return nature{looks: true} // get_schedule
	case named != nil && (!saysItLooks || name[0] == named[0] || changesThings(tool.Name)):
		return nature{verbs: named}
	}
	return nature{looks: saysItLooks || verbsAmong(name, lookingVerbs) != nil || namesAThing().MatchString(opening)}
}

// nameParts cuts getWeather or mcp__sky__get_weather into get and weather.
func nameParts(name string) []string {
	if at := strings.LastIndex(name, "__"); at >= 0 {
		name = name[at+2:]
	}
	return splitName(name)
}

func splitName(name string) []string {
	return strings.Fields(notLetters().ReplaceAllString(strings.ToLower(english.SplitCamelCase(name)), " "))
}

// verbsAmong keeps the words that are in a list, with or without an s.
func verbsAmong(words, list []string) (found []string) {
	for _, word := range words {
		for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")} {
			if slices.Contains(list, form) {
				found = append(found, form)
				break
			}
		}
	}
	return found
}

// isAskedFor reports whether some words may set the tool off.
// A chance word or a quotation may not, and nor may "explain how to delete it".
func (n nature) isAskedFor(words english.Words, clause english.Clause) bool {
	words = words.Of(english.Plain)
	switch {
	case n.verbs == nil:
		return true
	case clause.Mood == english.Question:
		return false
	case clause.Mood != english.Order || asksToBeTold(clause):
		// The reader may not know the verb, but an order opens with it.
		words = words.Where(func(w english.Word) bool { return !w.Means("and", "then", "please", "also", "now") })
		words = words[:min(len(words), 1)]
	}
	return has(words, n.verbs...)
}

var (
	answerName = lazily(`^(final .*|((submit|give|provide|return|record) )?(final )?(answer|result|response|output)|` +
		`json|structured output)$`)
	soundsFinal = lazily(`(?i)\b(final|answer|respon\w+|structured|json|extract\w*|result|output|finish|done|report)\b`)
)

// takesTheAnswer finds the tool through which a framework wants the answer, in place of text.
func takesTheAnswer(tool sim.Entry) bool {
	if answerName().MatchString(strings.Join(nameParts(tool.Name), " ")) {
		return true
	}
	opening := strings.ToLower(tool.Description[:min(len(tool.Description), 60)])
	isSaidTo := strings.Contains(opening, "structured output") || strings.Contains(opening, "final answer")
	return isSaidTo && !isNamedAsLookup(tool.Name) && natureOf(tool).verbs == nil
}

// mayTakeTheAnswer is the looser test, for when some call has to be made.
func mayTakeTheAnswer(tool sim.Entry) bool {
	if isNamedAsLookup(tool.Name) || natureOf(tool).verbs != nil {
		return false
	}
	opening, _, _ := strings.Cut(tool.Description[:min(len(tool.Description), 80)], ".")
	return soundsFinal().MatchString(strings.Join(nameParts(tool.Name), " ") + " " + opening)
}

func isNamedAsLookup(tool string) bool {
	name := nameParts(tool)
	return len(name) > 0 && verbsAmong(name[:1], lookingVerbs) != nil
}
