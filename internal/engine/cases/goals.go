package cases

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// This file reads the lines that speak of deeds: what needs permission, and what counts as done.

// toolWords are what people call the tools that every office has.
var toolWords = map[string]*regexp.Regexp{
	sendEmail:  regexp.MustCompile(`(?i)\b(?:e-?mail|mail|send|sent|repl[yi]|messag|notif|remind|told|tell|contact)`),
	saveFile:   regexp.MustCompile(`(?i)\b(?:writ|draft|sav|creat|file|letter|repl[yi])`),
	addLine:    regexp.MustCompile(`(?i)\b(?:add|append|log|record|not(?:e|ing)|writ|row|spreadsheet)`),
	changeCell: regexp.MustCompile(`(?i)\b(?:chang|updat|set|mark|edit|spreadsheet)`),
}

var (
	stepNumber = regexp.MustCompile(`(?i)\(?\bsteps? (\d+)(?:(?:,| and) (\d+))?\)?`)
	irregular  = strings.NewReplacer(" paid", " pay", " bought", " buy", " sold", " sell", " made", " make", " given", " give")
)

// filesIn lists the files that some words name, and returns the other words.
func (s *steps) filesIn(text string) (files []string, rest string) {
	for {
		before, name, after := s.documents.cut(text)
		if name == "" {
			return files, rest + text
		}
		files, rest, text = append(files, name), rest+before+" ", after
	}
}

// deedsIn finds those that a line speaks of: by their step's number, their file or their verb, or else by what they are about.
func (s *steps) deedsIn(text string) (found []int) {
	files, rest := s.filesIn(text)
	rest = irregular.Replace(strings.ToLower(blank.ReplaceAllString(rest, "")))
	words, numbers := english.WordsOf(rest), stepNumber.FindStringSubmatch(text)
	byVerb := func(d deed) bool {
		if d.isOwn() {
			verb, _, _ := strings.Cut(d.tool, "_")
			return words.Mean(verb) || strings.Contains(" "+strings.Join(wordsOf(rest), " "), " "+verb)
		}
		return toolWords[d.tool].MatchString(rest)
	}
	tests := []func(deed) bool{
		func(d deed) bool { return slices.Contains(numbers, strconv.Itoa(d.number)) },
		func(d deed) bool {
			return slices.Contains(files, d.file) || (d.tool == sendEmail || d.isOwn()) && byVerb(d)
		},
		func(d deed) bool { return len(files) == 0 && byVerb(d) },
		func(d deed) bool {
			_, thing, _ := strings.Cut(d.tool, "_")
			stem, _, _ := strings.Cut(d.file, ".")
			return d.isOwn() && words.Mean(thing) || d.tool == changeCell && mentions(text, d.values[0].name) ||
				len(stem) > 3 && strings.Contains(rest, strings.TrimSuffix(strings.ToLower(stem), "s"))
		},
	}
	for _, speaksOf := range tests {
		for i, d := range s.deeds {
			if speaksOf(d) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

func mentions(text, words string) bool {
	spaced := func(text string) string { return " " + strings.Join(wordsOf(text), " ") + " " }
	return strings.Contains(spaced(text), spaced(words))
}

func (s *steps) namesNoDeed(line Line) error {
	var numbers []string
	for _, d := range s.deeds {
		numbers = append(numbers, fmt.Sprintf(`"(step %d)" for %s`, d.number, phrase.Brief(d.Text, 24)))
	}
	return line.At.Errorf("this names nothing that a step does: use the step's verb or its file, or end with %s",
		phrase.List(numbers, "or"))
}

var (
	reading    = opening(`read|reading|open|opening|look|looking`)
	everything = regexp.MustCompile(`(?i)^(?:(?:everything|anything)(?: that changes \w+)?|(?:every|any|all) (?:change|step)s?)\.?$`)
)

// readPermissions gives the gate's rules for what must ask.
func (s *steps) readPermissions(lines []Line) (rules []string, err error) {
	for _, line := range lines {
		files, _ := s.filesIn(line.Text)
		named := len(rules)
		for _, doc := range s.reads {
			if reading.MatchString(line.Text) && slices.Contains(files, doc.name) {
				rules = append(rules, "Read("+doc.name+")")
			}
		}
		for i, d := range s.deeds {
			isNamed := everything.MatchString(line.Text) || slices.Contains(s.deedsIn(line.Text), i)
			if isNamed && !reading.MatchString(line.Text) {
				rules = append(rules, d.tool)
			}
		}
		if len(rules) == named {
			return nil, s.namesNoDeed(line)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(rules))), nil
}

// A goal holds when some deeds were done as the steps say, or when a file was left alone.
type goal struct {
	Text      string
	Deeds     []int // counted from 1
	Untouched string
}

var (
	leftAlone   = regexp.MustCompile(`(?i)\b(?:unchanged|untouched|not (?:been )?(?:changed|touched)|left alone|stays the same)\b`)
	negative    = regexp.MustCompile(`(?i)^(?:no|nothing|nobody)\b|\b(?:not|never)\b|n't\b`)
	saying      = regexp.MustCompile(`(?i)\b(?:gives?|says?|mentions?|includes?|contains?|shows?|states?|quotes?) (.*)`)
	unbracketed = strings.NewReplacer("[", "", "]", "")
	aQuote      = regexp.MustCompile(`"[^"]*"`)
)

func (s *steps) readGoals(lines []Line) (goals []goal, err error) {
	for _, line := range lines {
		g := goal{Text: phrase.Capital(unbracketed.Replace(strings.TrimSuffix(line.Text, ".")))}
		if files, _ := s.filesIn(line.Text); len(files) > 0 && strings.HasPrefix(line.Text, files[0]) {
			g.Text = line.Text[:1] + g.Text[1:] // a file's name keeps its small letter
		}
		g.Deeds, g.Untouched, err = s.readGoal(line)
		if err != nil {
			return nil, placed(err, line.At)
		}
		// A learner never sees the steps' numbers.
		if strings.HasSuffix(g.Text, ")") || stepNumber.FindString(g.Text) == g.Text {
			g.Text = strings.TrimSpace(stepNumber.ReplaceAllString(g.Text, ""))
		}
		if g.Text == "" {
			head, _ := cutMessage(s.deeds[g.Deeds[0]-1].Text)
			g.Text = phrase.Brief(unbracketed.Replace(head), 60)
		}
		goals = append(goals, g)
	}
	return goals, nil
}

func (s *steps) readGoal(line Line) (deeds []int, untouched string, err error) {
	if files, _ := s.filesIn(line.Text); len(files) == 1 && leftAlone.MatchString(line.Text) {
		_, err := s.documents.open(files[0])
		return nil, files[0], err
	}
	if negative.MatchString(aQuote.ReplaceAllString(line.Text, "")) {
		return nil, "", errors.New("say what is done, and leave out what is not: every case is also judged on doing nothing else")
	}
	found := s.deedsIn(aQuote.ReplaceAllString(line.Text, ""))
	// What follows a failed check has a goal of its own, unless the line can only mean that.
	if usual := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return s.deeds[i].ifNot }); len(usual) > 0 {
		found = usual
	}
	if len(found) == 0 {
		return nil, "", s.namesNoDeed(line)
	}
	for _, i := range found {
		deeds = append(deeds, i+1)
	}
	return deeds, "", s.checkPromise(line.Text, found)
}

// checkPromise makes sure that the deeds hold each value and quotation that a goal says they do.
func (s *steps) checkPromise(text string, deeds []int) error {
	var written string
	var used []*value
	for _, i := range deeds {
		written, used = written+" "+s.deeds[i].Text, append(used, s.deeds[i].values...)
	}
	promised := blank.FindAllString(text, -1)
	if m := saying.FindStringSubmatch(text); m != nil && len(promised) == 0 {
		promised = blank.FindAllString(s.withBlanks(strings.TrimSuffix(m[1], ".")), -1)
	}
	missing := func(what string) error {
		return fmt.Errorf("step %d does not give %s: add it there, or change this line", s.deeds[deeds[0]].number, what)
	}
	for _, name := range promised {
		v, err := s.value(name)
		if err != nil {
			return err
		}
		isOfTheRow := s.deeds[deeds[0]].tool == changeCell && v.from == used[0].from
		if !slices.Contains(used, v) && !isOfTheRow {
			return missing("[" + v.name + "]")
		}
	}
	for _, quote := range aQuote.FindAllString(text, -1) {
		if !mentions(written, quote) {
			return missing(quote)
		}
	}
	return nil
}
