package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file reads any other deed, such as "Book the room for [Name]". It gets a tool of its own.

var (
	knownVerbs = strings.Fields("Read Find Check Email Write Change Update Calculate")
	// reserved are the names that the harness and a toolkit's engine already have.
	reserved = strings.Fields(`read_file write_file edit_file remove_file list_files run_code run_command
		submit_plan tool_search`)

	adjusting = opening(`subtract|deduct|take|reduce|increase`)
	// These would take judgement, or more of a language. As deeds they would only seem to work.
	thinking = opening(`if|when|unless|while|repeat|decide|choose|pick|summari[sz]e|review|analy[sz]e|compare|match|` +
		`count|sort|total|sum|multiply|divide|see|search|identify|extract|determine|the|an?|it|do|don't|never|` +
		`stop|skip|ask|wait|look|go|work`)
	aVerb = regexp.MustCompile(`(?i)^[a-z]+$`)

	errNoDeed = errors.New(`our model cannot follow this. Start a step with Read, Find, Look up, Go through, Check, ` +
		`Work out, Email, Write, Add, Change or Tell me, or make it a plain deed such as "Book the room for [Name]"`)
)

func (s *steps) own(text string) (tool string, err error) {
	verb, rest, _ := strings.Cut(strings.TrimSuffix(text, "."), " ")
	verb = strings.TrimSuffix(verb, ":")
	switch near := phrase.Nearest(verb, knownVerbs); {
	case near != "" && !strings.EqualFold(verb, near) && isSlipFor(verb, near):
		return "", fmt.Errorf("%q is not a step: did you mean %s?", verb, near)
	case adjusting.MatchString(text):
		return "", errors.New(`this is two steps in one: write "Work out the new total as …", ` +
			`and then "Change … to the new total"`)
	case strings.Contains(text, "\n"):
		return "", errors.New("this runs on past an empty line: if that starts a new step, put a number before it")
	case thinking.MatchString(text) || !aVerb.MatchString(verb):
		return "", errNoDeed
	}
	tool, err = toolFor(strings.ToLower(verb), rest)
	if err != nil {
		return "", err
	}
	details, err := s.message(s.withBlanks(rest))
	s.doing("use", quoted(tool), details)
	return tool, err
}

// toolFor names a tool by a verb and its object.
func toolFor(verb, rest string) (string, error) {
	ownWords := asciiWord.FindAllString(strings.ToLower(blank.ReplaceAllString(rest, "")), -1)
	things := english.WordsOf(strings.Join(ownWords, " ")).Content().Of(english.Plain)
	object := "it"
	switch {
	case len(things) > 0 && !strings.HasPrefix(rest, "["):
		object = asciiWord.FindString(things[0].Lower)
	case !blank.MatchString(rest):
		return "", errNoDeed
	case verb == "pay":
		object = "money"
	}
	tool := verb + "_" + object
	if slices.Contains(reserved, tool) || len(tool) > 40 {
		return "", fmt.Errorf("%s cannot be a tool's name: start the step with other words", tool)
	}
	return tool, nil
}

// isSlipFor tells "Chekc" from "Charge" and "Fund", which are words of their own.
func isSlipFor(word, meant string) bool {
	return strings.Trim(strings.ToLower(word), strings.ToLower(meant)) == ""
}
