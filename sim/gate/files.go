package gate

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/sim"
)

// A fileCommand is one of the few programs whose operands the gate knows to be
// files. Any other can open what it likes.
type fileCommand struct {
	valued string // the letters of its options that take a value
	// scripted holds the letters of the options that give its pattern or script.
	// With none of them, the first operand does.
	scripted string
	edits    bool
}

var fileCommands = map[string]fileCommand{
	"cat": {}, "tac": {}, "nl": {}, "wc": {}, "diff": {}, "cmp": {}, "comm": {}, "file": {},
	"head": {valued: "cn"}, "tail": {valued: "cn"}, "cut": {valued: "bcdf"}, "paste": {valued: "d"},
	"sort": {valued: "kStT"}, "uniq": {valued: "fsw"},
	"sed":   {valued: "ef", scripted: "ef"},
	"grep":  {valued: "ABCDdefm", scripted: "ef"},
	"egrep": {valued: "ABCDdefm", scripted: "ef"},
	"fgrep": {valued: "ABCDdefm", scripted: "ef"},
	"rg":    {valued: "ABCefgmtT", scripted: "ef"},
	"cp":    {}, "mv": {edits: true}, "rm": {edits: true}, "rmdir": {edits: true},
	"mkdir": {valued: "m", edits: true}, "touch": {valued: "drt", edits: true},
}

// files returns those that c is known to open.
func (c command) files() []fileUse {
	program, known := fileCommands[c.name()]
	if !known {
		return nil
	}
	operands := c.operandsBesides(program.valued)
	if program.scripted != "" && !c.hasOption(program.scripted, "--regexp", "--expression", "--file") {
		operands = operands[min(1, len(operands)):]
	}
	inPlace := c.name() == "sed" && c.hasOption("i", "--in-place")
	uses := make([]fileUse, len(operands))
	for i, operand := range operands {
		uses[i] = fileUse{access: sim.Read, target: operand}
		if program.edits || inPlace || c.name() == "cp" && i == c.copyTarget(operands) {
			uses[i].access = sim.Edit
		}
	}
	return uses
}

// copyTarget says which of cp's operands is written.
func (c command) copyTarget(operands []word) int {
	if c.hasOption("t") {
		return 0
	}
	return len(operands) - 1
}

// operands returns the arguments that are not options.
func (c command) operands() []word { return c.operandsBesides("") }

// operandsBesides also leaves out the value after an option that ends in one of the letters.
func (c command) operandsBesides(valued string) []word {
	var operands []word
	args := c.args()
	for i := 0; i < len(args); i++ {
		switch text := args[i].text; {
		case text == "--":
			return append(operands, args[i+1:]...)
		case text == "-" || !strings.HasPrefix(text, "-"):
			operands = append(operands, args[i])
		case text[1] != '-' && strings.IndexAny(text, valued) == len(text)-1:
			i++
		}
	}
	return operands
}

// hasOption reports whether c has one of the long options, or a bundle such as
// -ni that holds one of the letters.
func (c command) hasOption(letters string, long ...string) bool {
	return slices.ContainsFunc(c.args(), func(w word) bool {
		if strings.HasPrefix(w.text, "--") {
			name, _, _ := strings.Cut(w.text, "=")
			return slices.Contains(long, name)
		}
		return strings.HasPrefix(w.text, "-") && strings.ContainsAny(w.text, letters)
	})
}

// A touch is a file that a command may read or edit, by its full path.
type touch struct {
	access sim.Access
	file   string
}

func (p places) touches(uses []fileUse, where whereabouts) []touch {
	var all []touch
	for _, use := range uses {
		for _, file := range where.resolve(p, use.target) {
			all = append(all, touch{use.access, file})
		}
	}
	return all
}

func (r rule) coversAny(touches []touch) bool {
	return slices.ContainsFunc(touches, func(t touch) bool { return r.coversFile(t.access, t.file) })
}
