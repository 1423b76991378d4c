package gate

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/nohands/nohands/sim"
)

const maxWarnings = 5 // for one command

// sidesteps warns of deny rules that c gets past although it looks like what
// they were written to stop. A warning never changes a decision.
func (g *Gate) sidesteps(c command, where whereabouts) []string {
	if len(g.rules[sim.Deny]) == 0 || len(c.words) == 0 {
		return nil
	}
	var warnings []string
	disguised := g.undisguise(c)
	for _, r := range g.rules[sim.Deny] {
		why := ""
		switch {
		case len(warnings) == maxWarnings:
			return warnings
		case r.governs(sim.Read) && !r.negated:
			why = g.readGap(r, c, where)
		case !r.governs(sim.Bash):
		case !c.words[0].literal():
			why = "names its program only when it runs"
		case slices.ContainsFunc(disguised, r.matchesText):
			why = "says the same thing in other words"
		}
		if why != "" {
			warnings = append(warnings,
				fmt.Sprintf("The deny rule %s can be sidestepped: %s %s.", r.text, brief(c.text), why))
		}
	}
	return warnings
}

var (
	shells = strings.Fields("bash sh zsh dash eval")
	// runners take a command somewhere among their arguments.
	runners = slices.Concat(launchers, strings.Fields("sudo env exec npx docker xargs find ssh"))
)

// undisguise guesses at plainer spellings of what c does.
func (g *Gate) undisguise(c command) []string {
	const depth = 12 // A command in disguise starts within the first few words.
	name, args := path.Base(c.name()), c.words[1:]
	spell := func(name string, args []word) string {
		return strings.TrimSpace(name + " " + join(args, unquoted))
	}
	guesses := []string{spell(name, args)} // /bin/rm
	for i := range min(len(args), depth) {
		if strings.HasPrefix(args[0].text, "-") {
			guesses = append(guesses, spell(name, args[i:])) // git -C app push
		}
		if slices.Contains(runners, name) {
			guesses = append(guesses, spell(path.Base(args[i].text), args[i+1:])) // sudo rm
		}
	}
	if !slices.Contains(shells, name) {
		return guesses
	}
	steps, err := split(join(c.operands(), unquoted), g.places) // bash -c 'rm x'
	if err != nil {
		return guesses
	}
	for _, s := range steps {
		if s.command != nil {
			guesses = append(guesses, s.command.spellings...)
		}
	}
	return guesses
}

// otherReaders also reveal what is in a file, but Read rules are not known to reach them.
var otherReaders = strings.Fields("awk base64 jq less source tar zip")

// readGap says how c might read a file that r denies, or returns "".
func (g *Gate) readGap(r rule, c command, where whereabouts) string {
	name := path.Base(c.name())
	program, known := fileCommands[name]
	names := func(w word) bool {
		return r.coversAny(g.places.touches([]fileUse{{access: sim.Read, target: w}}, where))
	}
	switch {
	case slices.Contains(otherReaders, name), known && name != c.name():
		if slices.ContainsFunc(c.operands(), names) {
			return "opens the file with a program that Read rules do not cover"
		}
	case !known || program.edits:
	case name == "rg", strings.HasSuffix(name, "grep") && c.hasOption("rR", "--recursive"):
		return "reads whole folders without naming their files"
	case slices.ContainsFunc(c.files(), func(use fileUse) bool { return !where.knows(use.target) }):
		return "picks its files only when it runs"
	}
	return ""
}

// surprises warns when the deny rule r matched a piece of a longer word, as
// "-f" does in "login-form".
func surprises(r rule, c command) []string {
	if !r.coversCommand(c) {
		return nil
	}
	var warnings []string
	pieces := strings.FieldsFunc(r.pattern, func(ch rune) bool { return ch == '*' || ch == ' ' })
	for _, piece := range pieces {
		wordlike := piece[0] == '-' || !strings.ContainsFunc(piece, func(ch rune) bool { return !unicode.IsLetter(ch) })
		if !wordlike || slices.ContainsFunc(c.words, func(w word) bool { return w.text == piece }) {
			continue
		}
		// Finding -f in --force is what the rule's author hoped for.
		i := slices.IndexFunc(c.words, func(w word) bool { return strings.Contains(w.text, piece) })
		if i >= 0 && !strings.HasPrefix(c.words[i].text, "-") {
			warnings = append(warnings, fmt.Sprintf("The deny rule %s may be too broad: %s matched inside %s.",
				r.text, piece, brief(c.words[i].text)))
		}
	}
	return warnings
}
