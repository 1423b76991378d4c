package gate

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nohands/nohands/sim"
)

// A step is one thing a command line does: it runs a command or, if command
// is nil, opens a file.
type step struct {
	command *command
	file    fileUse
	where   whereabouts
}

// A fileUse is a file that a command line reads or writes.
type fileUse struct {
	text   string // such as "> out.txt"
	access sim.Access
	target word
}

// whereabouts lists the folders the shell might be in. A cd may fail or be
// skipped, so it adds folders and never takes one away.
type whereabouts struct {
	folders []string
	likely  string // if every cd has worked
	lost    bool   // it might also be somewhere else
}

func (w whereabouts) moved() bool { return len(w.folders) > 1 || w.lost }

const (
	maxLine    = 10_000 // characters
	maxFolders = 32     // each cd can double the list
)

var (
	errTooLong    = errors.New("the command is over 10,000 characters, too long to check")
	errUnparsable = errors.New("the command cannot be parsed")
)

// A splitter gathers the steps of one line.
type splitter struct {
	line      string
	places    places
	where     whereabouts
	steps     []step
	repeats   []repeat
	statement *syntax.Stmt // the latest to begin
}

// A repeat is a loop or function: its steps can run again after a later cd.
type repeat struct {
	firstStep int
	end       uint // the offset in the line past which it can no longer run
}

// split finds every step in line, however deeply it is nested.
func split(line string, p places) ([]step, error) {
	if utf8.RuneCountInString(line) > maxLine {
		return nil, errTooLong
	}
	tree, err := syntax.NewParser().Parse(strings.NewReader(line), "")
	if err != nil {
		return nil, errUnparsable
	}
	s := splitter{line: line, places: p, where: whereabouts{folders: []string{p.root}, likely: p.root}}
	for node := range syntax.Preorder(tree) {
		switch node := node.(type) {
		case *syntax.Stmt:
			s.statement = node
		case *syntax.CallExpr:
			s.call(node)
		case *syntax.Redirect:
			s.redirect(node)
		case *syntax.DeclClause, *syntax.LetClause, *syntax.TestClause, *syntax.ArithmCmd:
			s.keyword(node)
		case *syntax.WordIter:
			s.loopOver(node.Name.Value)
		case *syntax.ForClause, *syntax.WhileClause:
			s.repeats = append(s.repeats, repeat{len(s.steps), node.End().Offset()})
		case *syntax.FuncDecl:
			s.repeats = append(s.repeats, repeat{len(s.steps), math.MaxUint})
		case *syntax.ExtGlob:
			// The parser does not look inside @(...), and a command could hide there.
			return nil, errUnparsable
		}
	}
	return s.steps, nil
}

func (s *splitter) call(node *syntax.CallExpr) {
	var env, words []word
	for _, assign := range node.Assigns {
		env = append(env, plainWord(sourceOf(s.line, assign)))
	}
	for _, arg := range node.Args {
		words = append(words, readWord(s.line, arg))
	}
	c := newCommand(env, words)
	if redirects := s.statement.Redirs; len(redirects) > 0 {
		c.redirected = c.text
		for _, redirect := range redirects {
			c.redirected += " " + sourceOf(s.line, redirect)
		}
	}
	s.steps = append(s.steps, step{command: &c, where: s.where})
	switch c.name() {
	case "tee":
		for _, target := range c.operands() {
			s.open("tee "+target.source, sim.Edit, target)
		}
	case "cd", "pushd", "popd":
		s.move(c, node.Pos().Offset())
	}
}

// keyword records export, [[ and their like, which have a grammar of their own
// but are commands as far as rules go.
func (s *splitter) keyword(node syntax.Node) {
	var words []word
	for text := range strings.FieldsSeq(sourceOf(s.line, node)) {
		words = append(words, plainWord(text))
	}
	c := newCommand(nil, words)
	s.steps = append(s.steps, step{command: &c, where: s.where})
}

// specialVariables change how the shell finds programs or cuts words.
var specialVariables = strings.Fields("PATH IFS CDPATH ENV BASH_ENV PS4")

// loopOver records a loop that sets a special variable, as the assignment that it is.
func (s *splitter) loopOver(name string) {
	if slices.Contains(specialVariables, name) {
		c := newCommand([]word{plainWord(name + "=*")}, nil)
		s.steps = append(s.steps, step{command: &c, where: s.where})
	}
}

// descriptor matches the end of 2>&1 or >&-, which name streams, not files.
var descriptor = regexp.MustCompile(`^(\d+-?|-)$`)

func (s *splitter) redirect(node *syntax.Redirect) {
	if node.Op == syntax.Hdoc || node.Op == syntax.DashHdoc || node.Op == syntax.WordHdoc {
		return
	}
	target := readWord(s.line, node.Word)
	if (node.Op == syntax.DplIn || node.Op == syntax.DplOut) && descriptor.MatchString(target.text) {
		return
	}
	access := sim.Edit
	if node.Op == syntax.RdrIn || node.Op == syntax.DplIn {
		access = sim.Read
	}
	s.open(sourceOf(s.line, node), access, target)
}

func (s *splitter) open(text string, access sim.Access, target word) {
	if target.text != "/dev/null" {
		s.steps = append(s.steps, step{file: fileUse{text, access, target}, where: s.where})
	}
}

// move follows a change of folder made at the given offset in the line.
func (s *splitter) move(c command, offset uint) {
	if i := slices.IndexFunc(s.repeats, func(r repeat) bool { return offset < r.end }); i >= 0 {
		for j := s.repeats[i].firstStep; j < len(s.steps); j++ {
			s.steps[j].where.lost = true
		}
		s.where.lost = true
	}
	target := c.destination()
	if !target.literal() || target.text == "-" || len(s.where.folders) > maxFolders {
		s.where.lost = true
		return
	}
	// pushd and popd can also return to folders from before this line.
	s.where.lost = s.where.lost || c.name() != "cd"
	s.where.folders = appendNew(slices.Clone(s.where.folders), s.where.resolve(s.places, target)...)
	s.where.likely = s.places.resolve(s.where.likely, target.path())
}

// destination is where a cd goes.
func (c command) destination() word {
	if operands := c.operands(); len(operands) > 0 {
		return operands[0]
	}
	return plainWord("~")
}

// resolve returns every path that target might mean.
func (w whereabouts) resolve(p places, target word) []string {
	var files []string
	for _, folder := range w.folders {
		files = appendNew(files, p.resolve(folder, target.path()))
	}
	return files
}

// knows reports whether resolve's answer for target is complete.
func (w whereabouts) knows(target word) bool {
	return target.literal() && (!w.lost || !target.isRelative())
}
