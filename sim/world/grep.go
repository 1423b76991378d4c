package world

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

const grepFlags = "r|R|recursive n|line-number i|ignore-case l c|count v E F w h H o q|quiet s I e|regexp: include: " +
	"exclude: exclude-dir:"

// grep exits 0 if it found something, 1 if not, and 2 on an error.
func grep(p *process) error {
	pattern, err := grepPattern(p)
	if err != nil {
		p.code = exitUsage
		return err
	}
	s := search{process: p, pattern: pattern, named: len(p.operands) > 1 || p.has("H")}
	switch {
	case len(p.operands) > 0:
		for _, operand := range p.operands {
			s.operand(operand)
		}
	case p.has("r"):
		s.folder(p.dir, "")
	default:
		s.operand("-")
	}
	if p.code == 0 || s.found && p.has("q") {
		p.code = exitCode(s.found)
	}
	return nil
}

// grepPattern compiles the -e flags or, lacking those, takes the first operand.
func grepPattern(p *process) (*regexp.Regexp, error) {
	patterns := p.flags["e"]
	if len(patterns) == 0 {
		if len(p.operands) == 0 {
			return nil, errors.New("usage: grep [OPTION]... PATTERN [FILE]")
		}
		patterns, p.operands = p.operands[:1], p.operands[1:]
	}
	var choices []string
	for _, pattern := range patterns {
		switch {
		case p.has("F"):
			pattern = regexp.QuoteMeta(pattern)
		case !p.has("E"):
			pattern = basicToExtended.Replace(pattern)
		}
		choices = append(choices, "(?:"+pattern+")")
	}
	expr := strings.Join(choices, "|")
	if p.has("w") {
		expr = `\b(?:` + expr + `)\b`
	}
	if p.has("i") {
		expr = "(?i)" + expr
	}
	pattern, err := regexp.Compile(expr)
	if err != nil {
		return nil, fmt.Errorf("invalid regular expression: %s", strings.Join(patterns, " "))
	}
	return pattern, nil
}

// In grep's basic syntax these characters are plain unless they follow a
// backslash, which is the reverse of Go's.
var basicToExtended = strings.NewReplacer(
	`\\`, `\\`, `\<`, `\b`, `\>`, `\b`,
	`\(`, `(`, `\)`, `)`, `\{`, `{`, `\}`, `}`, `\|`, `|`, `\+`, `+`, `\?`, `?`,
	`(`, `\(`, `)`, `\)`, `{`, `\{`, `}`, `\}`, `|`, `\|`, `+`, `\+`, `?`, `\?`,
)

type search struct {
	*process
	pattern *regexp.Regexp
	named   bool // whether each line starts with its file
	found   bool
}

func (s *search) operand(operand string) {
	if name, err := s.locate(operand); err == nil && s.has("r") && s.w.disk.isFolder(name) {
		s.folder(name, strings.TrimSuffix(operand, "/")+"/")
		return
	}
	text, err := s.input(operand)
	switch {
	case err != nil:
		s.code = exitUsage
		if !s.has("s") {
			s.complain("%s: %s", operand, inUnixWords(err))
		}
	case operand == "-":
		s.text("(standard input)", text)
	case s.wants(path.Base(operand)):
		s.text(operand, text)
	}
}

func (s *search) folder(folder, prefix string) {
	s.named = true
	for _, child := range s.w.disk.list(folder) {
		switch name := path.Join(folder, child); {
		case s.w.disk.isFile(name) && s.wants(child):
			s.text(prefix+child, s.w.disk.files[name])
		case s.w.disk.isFolder(name) && !s.fits("exclude-dir", child):
			s.folder(name, prefix+child+"/")
		}
	}
}

func (s *search) wants(base string) bool {
	return (!s.has("include") || s.fits("include", base)) && !s.fits("exclude", base)
}

func (s *search) fits(flag, base string) bool {
	return slices.ContainsFunc(s.flags[flag], func(pattern string) bool { return matches(pattern, base) })
}

func (s *search) text(label, text string) {
	prefix := ""
	if s.named && !s.has("h") {
		prefix = label + ":"
	}
	count := 0
	for i, line := range lines(text) {
		if s.budget.err != nil {
			return
		}
		if s.pattern.MatchString(line) == s.has("v") {
			continue
		}
		count++
		if !s.has("q") && !s.has("l") && !s.has("c") {
			s.show(prefix, i+1, line)
		}
	}
	s.found = s.found || count > 0
	switch {
	case s.has("q"):
	case s.has("l") && count > 0:
		s.stdout.print(label + "\n")
	case s.has("c") && !s.has("l"):
		s.stdout.printf("%s%d\n", prefix, count)
	}
}

func (s *search) show(prefix string, number int, line string) {
	if s.has("n") {
		prefix = fmt.Sprintf("%s%d:", prefix, number)
	}
	if !s.has("o") {
		s.stdout.print(prefix + line + "\n")
		return
	}
	for _, match := range s.pattern.FindAllString(line, -1) {
		if match != "" {
			s.stdout.print(prefix + match + "\n")
		}
	}
}
