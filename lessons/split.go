package lessons

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/markdown"
	"github.com/nohands/nohands/internal/lib/textfile"
)

var notInID = regexp.MustCompile(`[^\pL\pN]+`)

// An Owner is what pages take from the lesson or plan that they are in.
type Owner struct {
	Pack  string
	For   pack.Audience
	Let   textfile.Value
	Scope func() (*expr.Scope, error)
	// IsPlan lets it include the pages of a lesson.
	IsPlan bool
}

// ParsePages cuts Markdown into pages at each "## " heading. A fence labelled
// "page" says what else is on the page.
func (c *Course) ParsePages(body string, start textfile.Place, owner Owner) ([]*Page, error) {
	all, err := sections(markdown.WithoutComments(body), start)
	if err != nil {
		return nil, err
	}
	var pages []*Page
	var before *Page
	ids, rates := map[string]bool{}, rateNamesIn(owner.Let)
	for _, s := range all {
		if s.title == "" {
			if strings.TrimSpace(s.text) == "" {
				continue
			}
			return nil, s.at.Errorf("this text is on no page: put a line such as `## The question` above it")
		}
		var made []*Page
		if owner.IsPlan && s.includes() {
			made, err = c.include(s, owner)
		} else {
			before, err = c.page(s, owner, before, rates)
			made = []*Page{before}
		}
		if err != nil {
			return nil, err
		}
		for _, p := range made {
			if ids[p.ID] {
				return nil, s.at.Errorf("two pages are called %q: change one heading, or take one out", p.Title)
			}
			p.Index, ids[p.ID] = len(pages), true
			pages = append(pages, p)
		}
	}
	if len(pages) == 0 {
		return nil, start.Errorf("there are no pages: start each with a line such as `## The question`")
	}
	return pages, nil
}

func (c *Course) page(s *section, owner Owner, before *Page, rates rateNames) (p *Page, err error) {
	id := strings.Trim(notInID.ReplaceAllString(strings.ToLower(s.title), "-"), "-")
	p = &Page{
		ID: id, Title: s.title, For: owner.For,
		before: before, course: c, scope: owner.Scope, planScope: owner.Scope,
	}
	if err := textfile.DecodeYAML(s.yamlAt, s.yaml, p); err != nil {
		return nil, err
	}
	p.place = s.at
	p.text, err = expr.ParseTemplate(s.text, s.at)
	if err != nil {
		return nil, err
	}
	p.Challenge = c.Library.Shelf.Meant(pack.Challenge, p.Challenge, owner.Pack)
	p.Exercise = c.Library.Shelf.Meant(pack.Exercise, p.Exercise, owner.Pack)
	p.ShowsRates = p.showsRates(rates)
	return p, nil
}

// A section is a heading and what follows it. Its text has a blank line for the
// heading and for each line of its page fence, which keeps line numbers true.
type section struct {
	title, text, yaml string
	at, yamlAt        textfile.Place
}

// sections goes by the Markdown parser's tree, so a heading in code stays code.
func sections(body string, start textfile.Place) ([]*section, error) {
	source := []byte(body)
	s := &section{at: start}
	all := []*section{s}
	from, place := 0, start

	// upTo passes over the body as far as an offset, and returns what it passed.
	upTo := func(offset int) string {
		passed := body[from:offset]
		from = offset
		place.Line += strings.Count(passed, "\n")
		return passed
	}
	for node := outline(source).FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Heading:
			if n.Level != 2 || n.Lines().Len() == 0 {
				continue
			}
			words := n.Lines().At(0)
			lineStart, lineEnd := lineAround(body, words.Start)
			if !strings.Contains(body[lineStart:words.Start], "##") {
				continue // it is text with a rule under it
			}
			s.text += upTo(lineStart)
			s = &section{title: string(words.Value(source)), text: "\n", at: place, yamlAt: place}
			all = append(all, s)
			upTo(lineEnd)
		case *ast.FencedCodeBlock:
			if string(n.Language(source)) != "page" {
				continue
			}
			opening, inside := lineAround(body, n.Info.Segment.Start)
			if last := n.Lines().Len() - 1; last >= 0 {
				inside = n.Lines().At(last).Stop
			}
			_, closed := lineAround(body, inside)
			s.text += upTo(opening)
			s.yamlAt.Line = place.Line + 1
			s.yaml += string(n.Lines().Value(source))
			s.text += strings.Repeat("\n", strings.Count(upTo(closed), "\n"))
		case *ast.Paragraph:
			if first := n.Lines().At(0); strings.HasPrefix(body[first.Start:], "<!--") {
				upTo(first.Start)
				return nil, place.Errorf("this comment is never closed: end it with -->")
			}
		}
	}
	s.text += upTo(len(body))
	return all, nil
}

// outline parses the blocks of a text. HTML is only text here, so a stray tag
// cannot take in the heading under it.
func outline(source []byte) ast.Node {
	blocks := slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool {
		return p.Value == parser.NewHTMLBlockParser()
	})
	return parser.NewParser(parser.WithBlockParsers(blocks...)).Parse(text.NewReader(source))
}

func lineAround(text string, offset int) (start, end int) {
	_, after, _ := strings.Cut(text[offset:], "\n")
	return strings.LastIndexByte(text[:offset], '\n') + 1, len(text) - len(after)
}
