package lessons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// An inclusion is a section of a plan that stands for pages of a lesson.
type inclusion struct {
	Lesson  string        `yaml:"include,required"`
	Pages   []string      `yaml:"pages"`
	Minutes float64       `yaml:"minutes"`
	HandsOn bool          `yaml:"hands_on"`
	Notes   expr.Template `yaml:"notes"`
	Expect  expr.Template `yaml:"expect"`
	Late    expr.Template `yaml:"late"`
}

func (s *section) includes() bool {
	var keys textfile.Map[textfile.Value]
	_ = textfile.DecodeYAML(s.yamlAt, s.yaml, &keys) // reading it as a page reports that
	_, ok := keys.Get("include")
	return ok
}

// include gives copies of a lesson's pages, which keep its runs and names. They share the section's minutes.
func (c *Course) include(s *section, owner Owner) ([]*Page, error) {
	var in inclusion
	if err := textfile.DecodeYAML(s.yamlAt, s.yaml, &in); err != nil {
		return nil, err
	}
	if strings.TrimSpace(s.text) != "" {
		return nil, s.at.Errorf("the lesson's pages take the place of this one, so its text would not show: " +
			"give the text a heading of its own")
	}
	l, err := c.Lesson(c.Library.Shelf.Meant(pack.Lesson, in.Lesson, owner.Pack))
	if err != nil {
		return nil, s.yamlAt.Errorf("%w", err)
	}
	all, err := l.Pages()
	if err != nil {
		return nil, err
	}
	pages, err := in.choose(all)
	if err != nil {
		return nil, s.yamlAt.Errorf("%w", err)
	}
	for _, p := range pages {
		p.Minutes, p.HandsOn, p.planScope = in.Minutes/float64(len(pages)), in.HandsOn && p.Predict == nil, owner.Scope
		p.Notes, p.Expect, p.Late = in.Notes, in.Expect, in.Late
	}
	return pages, nil
}

// choose copies every page, since one goes on from where another left its run, and keeps those that are named.
func (in inclusion) choose(all []*Page) (chosen []*Page, err error) {
	var ids []string
	var before, asking *Page
	for _, original := range all {
		ids = append(ids, original.ID)
		p := new(*original)
		p.ID, p.Included, p.before = in.Lesson+"."+p.ID, true, before
		isChosen := len(in.Pages) == 0 || slices.Contains(in.Pages, original.ID)
		if p.Reveal && asking != nil && !isChosen {
			return nil, fmt.Errorf("%s gives the answer to a prediction that is included: add it to `pages:`", original.ID)
		}
		if p.Reveal {
			p.Reveal, asking = asking != nil, nil
		}
		if isChosen {
			chosen = append(chosen, p)
		}
		if isChosen && p.Predict != nil {
			asking = p
		}
		before = p
	}
	for _, id := range in.Pages {
		if !slices.Contains(ids, id) {
			return nil, phrase.Unknown("page of "+in.Lesson, id, ids)
		}
	}
	return chosen, nil
}
