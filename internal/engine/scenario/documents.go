package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
	"github.com/nohands/nohands/sim/tokens"
	"github.com/nohands/nohands/sim/tools"
)

const generatorFile = "generate.star"

// generated works out a file that is too long to store. Every run of the scenario shares the text.
func (s *Scenario) generated(e expr.Expr) (string, error) {
	key := fmt.Sprintf("%p %s", s, e)
	if text, ok := s.library.generated.Get(key); ok {
		return text, nil
	}
	v, err := e.Eval(expr.NewScope(tokens.Count).WithHelpers(s.generator))
	if err != nil {
		return "", err
	}
	text, err := expr.Text(v)
	if err != nil {
		return "", e.Errorf("%w", err)
	}
	s.library.generated.Add(key, text)
	return text, nil
}

// attachments are the files that ride along whole, after the instructions.
func (g *rig) attachments() (blocks sim.Blocks) {
	for _, path := range g.setup.Attach {
		if text, err := g.world.Read(path); err == nil { // checkDocuments found it at the start, so the agent has removed it
			blocks = append(blocks, desk.Document(path, text))
		}
	}
	return blocks
}

func (g *rig) checkDocuments() error {
	for _, path := range g.setup.Attach {
		if _, err := g.world.Read(path); err != nil {
			return fmt.Errorf("%s: under attach, %w: name a file of the workspace", g.scenario.Item.Name("scenario.yaml"), err)
		}
	}
	return nil
}

// retrieval is a keyword search over one file, made by the harness or by the agent.
type retrieval struct {
	In    string `yaml:"in,required"`
	By    string `yaml:"by,required,harness|agent"`
	Pages int    `yaml:"pages"`
	At    textfile.Place
}

const defaultPages, maxPages = 3, 100

func (r *retrieval) pages() int { return cmp.Or(r.Pages, defaultPages) }

func (g *rig) buildRetrieval() error {
	r := g.setup.Retrieval
	if r == nil {
		return nil
	}
	if r.pages() < 1 || r.pages() > maxPages {
		return r.At.Errorf("a search gives from 1 to %d pages: change `pages:`", maxPages)
	}
	text, err := g.world.Read(r.In)
	if err != nil {
		return r.At.Errorf("%w: name a file of the workspace under `in:`", err)
	}

	indexes := g.scenario.library.indexes
	if g.index, _ = indexes.Get(text); g.index == nil {
		g.index = tools.NewIndex(text)
		indexes.Add(text, g.index)
	}
	g.stock(r.By == "agent", tools.SearchPages(r.In, g.index, r.pages()))
	return nil
}

// retrieve searches with the person's own words, before the model has seen them, and adds what it finds.
func (g *rig) retrieve(a *sim.Agent) {
	r, n := g.setup.Retrieval, len(a.Messages)
	said, justSpoke := g.trace.Events[len(g.trace.Events)-1].What.(sim.Said)
	if r == nil || r.By != "harness" || !justSpoke || a.Parent != nil {
		return
	}
	pages := g.index.Search(said.Text, r.pages())
	found := desk.Document("from a search of "+r.In, cmp.Or(strings.Join(pages, "\n\n"), tools.NoPages))
	last := sim.Message{Role: sim.User, Content: append(slices.Clip(a.Messages[n-1].Content), found)}
	a.Messages = append(slices.Clip(a.Messages[:n-1]), last)

	note := "The harness searches " + r.In + " for those words, and finds nothing."
	if len(pages) > 0 {
		note = fmt.Sprintf("The harness searches %s for those words, and adds %s: %s.",
			r.In, phrase.Count(len(pages), "page"), phrase.Brief(phrase.List(headings(pages), "and"), 240))
	}
	a.Record(sim.Noted{Text: note})
}

func headings(pages []string) (all []string) {
	for _, page := range pages {
		heading, _, _ := strings.Cut(page, "\n")
		all = append(all, "“"+strings.TrimLeft(heading, "# ")+"”")
	}
	return all
}
