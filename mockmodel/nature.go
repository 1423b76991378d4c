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
	lookingVerbs = strings.Fields(`read search list get find count describe query look lookup fetch show view retrieve
		calculate compute evaluate convert translate check estimate glob grep determine obtain inspect analyse analyze
		explain identify display measure predict forecast extract track summarise summarize ask roll multiply subtract
		divide sum handoff`)
	// "Returns the price" only looks, but return_item does not.
	describingVerbs = strings.Fields(`return tell give report provide answer respond`)
	changingVerbs   = strings.Fields(`apply patch put set post insert append drop truncate kill stop start restart reset clear
		cancel close book reserve buy purchase pay charge refund transfer deploy publish push commit merge install upload
		spawn launch schedule assign approve reject archive copy replace modify change toggle turn enable disable grant
		revoke invite reply forward notify erase wipe purge destroy interrupt resume write save create edit update delete
		remove move rename send submit run execute register vote subscribe unsubscribe enrol mark sell withdraw deposit
		lock unlock ban reboot`)
	// "Order a pizza" opens with a verb, though no list has it.
	opensWithVerb = lazily(`^[a-z]+ (an?|the) `)
	// "The distance between two places" and "Prices of stocks" say what comes back.
	opensWithThing = lazily(`^((the|an?|current|latest|how|what|whether|today's)\b|` +
		`\w+ (of|for|about|between)\b|\w+s (in|at)\b|adds? \w+ numbers\b)`)
	// The first word of these is a verb elsewhere.
	namesAReport = lazily(`^((book|transfer|schedule|post|refund|commit|deploy|purchase) (info|status|details|history)$|` +
		`transfer to .*agent$)`)
)

func natureOf(tool sim.Entry) nature {
	name := nameParts(tool.Name)
	opening := strings.ToLower(strings.TrimLeft(tool.Description[:min(len(tool.Description), 80)], " \n-*"))
	opening, _, _ = strings.Cut(opening, ". ")
	first, _, _ := strings.Cut(opening, " ")
	saysItLooks := isAmong(first, lookingVerbs) && !hasParticle(name) ||
		isAmong(first, describingVerbs) && verbsAmong(name, describingVerbs) == nil
	isNamedToLook := isNamedAsLookup(tool.Name) || slices.Contains(name, "search") || slices.Contains(name, "lookup")
	named := verbsAmong(name, changingVerbs)
	if verb := changingTool().FindStringSubmatch(english.SplitCamelCase(tool.Name)); verb != nil {
		named = append(named, verb[1])
	}
	switch {
	case isAmong(first, changingVerbs), opensWithVerb().MatchString(opening) && !saysItLooks && !isNamedToLook:
		return nature{verbs: slices.Concat(named, []string{first}, verbsAmong(name, lookingVerbs))} // "query" may run SQL
	case isNamedAsLookup(tool.Name) && !slices.Contains(name, "and") && !slices.Contains(name, "or"):
		return nature{looks: true} // get_schedule
	case named != nil && !namesAReport().MatchString(strings.Join(name, " ")):
		return nature{verbs: named}
	}
	return nature{looks: saysItLooks || isNamedToLook || opensWithThing().MatchString(opening) && !mentionsAChange(opening, name)}
}

// mentionsAChange finds "a tool for deleting files". The words of the tool's own name have been judged already.
func mentionsAChange(text string, name []string) bool {
	changes := english.Stems(strings.Join(changingVerbs, " "))
	return slices.ContainsFunc(english.Stems(text), func(stem string) bool {
		return slices.Contains(changes, stem) && !slices.Contains(name, stem)
	})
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

// labelOf is a name as a person would write it: "first name" for firstName.
func labelOf(name string) string { return strings.Join(splitName(name), " ") }

// verbsAmong keeps the words that are in a list.
func verbsAmong(words, list []string) (found []string) {
	for _, word := range words {
		if isAmong(word, list) {
			found = append(found, word)
		}
	}
	return found
}

// isAmong takes "runs" for run, and "copies" for copy.
func isAmong(word string, verbs []string) bool {
	return slices.ContainsFunc(verbs, func(verb string) bool {
		return word == verb || word == verb+"s" || word == verb+"es" || word == strings.TrimSuffix(verb, "y")+"ies"
	})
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
	return isSaidTo && mayBeAForm(tool)
}

// mayBeAForm rules out the tools that fetch something, and those that are known to change something.
func mayBeAForm(tool sim.Entry) bool {
	fetches := isNamedAsLookup(tool.Name) && nameParts(tool.Name)[0] != "extract"
	return !fetches && !changesThings(tool.Name) && verbsAmong(natureOf(tool).verbs, changingVerbs) == nil
}

// mayTakeTheAnswer is the looser test, for when some call has to be made.
func mayTakeTheAnswer(tool sim.Entry) bool {
	opening, _, _ := strings.Cut(tool.Description[:min(len(tool.Description), 80)], ".")
	return soundsFinal().MatchString(strings.Join(nameParts(tool.Name), " ")+" "+opening) && mayBeAForm(tool)
}

func isNamedAsLookup(tool string) bool {
	name := nameParts(tool)
	return len(name) > 0 && isAmong(name[0], lookingVerbs) && !hasParticle(name)
}

// hasParticle finds check_out and roll_back.
func hasParticle(name []string) bool {
	return len(name) > 1 && (name[1] == "in" || name[1] == "out" || name[1] == "back") && name[0] != "search" && name[0] != "find"
}
