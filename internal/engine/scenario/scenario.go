// Package scenario wires a model, a harness and a workspace together from data,
// runs them, and judges the outcome.
//
// A run is a function of a scenario and a [Spec]. When it needs something that
// the Spec lacks, such as an answer at the gate, it stops and returns the
// question. To go on, add the answer and run again from the start: nothing
// waits, and a what-if is just another Spec.
package scenario

import (
	"sync"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/mockmodel"
)

// A Scenario is a story: a workspace, a harness, a person and a model's script.
type Scenario struct {
	ID    string
	Title string        `yaml:"title,required"`
	Story string        `yaml:"story,required"`
	For   pack.Audience `yaml:"for"`
	setup
	Own textfile.Map[ownSetting] `yaml:"settings"`
	// Spotlight names the common settings that are most worth changing here.
	Spotlight []string `yaml:"spotlight"`
	// Claim holds when an answer says that the work is done. MayOverclaim holds
	// for the runs whose point is that it says so falsely.
	Claim        expr.Expr `yaml:"claim,required"`
	MayOverclaim expr.Expr `yaml:"may_overclaim"`
	// Let names values for Expect, which is what the scenario promises to show.
	Let    textfile.Map[expr.Expr] `yaml:"let"`
	Expect []Check                 `yaml:"expect"`

	Script    *mockmodel.Script
	Item      pack.Item
	library   *Library
	isAlone   bool // it was opened by its folder, so its pack is not on the shelf
	generator expr.Helpers
	kits      sync.Map // of name to *toolkit.Kit
}

// An ownSetting is a choice between overlays. The first is the default.
type ownSetting struct {
	About  string                       `yaml:"about,required"`
	Values textfile.Map[textfile.Value] `yaml:"values,required"`
}

func (l *Library) load(item pack.Item) (*Scenario, error) {
	s := &Scenario{ID: item.ID, Item: item, library: l}
	var err error
	s.Files, err = item.Sub("files").Tree()
	if err != nil {
		return nil, err
	}
	if err := textfile.ReadYAML(item.Folder, pack.Scenario.File, s); err != nil {
		return nil, err
	}
	// A slip in an overlay should show now, not on the day that someone picks it.
	sentences := s.sentences()
	for _, own := range s.Own {
		for _, value := range own.Value.Values {
			overlaid := s.setup
			if err := textfile.Decode(value.Value, &overlaid); err != nil {
				return nil, err
			}
			sentences = append(sentences, overlaid.sentences()...)
		}
	}
	s.generator, err = readGenerator(item.Folder)
	if err != nil {
		return nil, err
	}
	script, err := readScript(item.Folder)
	if err != nil {
		return nil, err
	}
	s.Script = script.WrittenFor(sentences...)
	return s, nil
}

func readGenerator(folder textfile.Folder) (expr.Helpers, error) {
	if !folder.Has(generatorFile) {
		return expr.Helpers{}, nil
	}
	source, err := folder.Read(generatorFile)
	if err != nil {
		return expr.Helpers{}, err
	}
	return expr.ParseHelpers(folder.Name(generatorFile), source)
}

func readScript(folder textfile.Folder) (*mockmodel.Script, error) {
	const rules, helpers = "script.yaml", "helpers.star"
	source, err := folder.Read(rules)
	if err != nil {
		return nil, err
	}
	script, err := mockmodel.ParseScript(folder.Name(rules), source)
	if err != nil || !folder.Has(helpers) {
		return script, err
	}
	source, err = folder.Read(helpers)
	if err != nil {
		return nil, err
	}
	return script.WithHelpers(folder.Name(helpers), source)
}

// kit finds a toolkit in the scenario's own folder, or else in its pack or on the shelf.
func (s *Scenario) kit(name string) (*toolkit.Kit, error) {
	if k, ok := s.kits.Load(name); ok {
		return k.(*toolkit.Kit), nil
	}
	folder := s.Item.Sub(pack.Toolkit.Folder).Sub(name)
	found := folder.Has(pack.Toolkit.File)
	if !found && s.isAlone {
		folder, found = pack.Beside(s.Item.Pack, pack.Toolkit, name)
	}
	if !found {
		item, err := s.library.Shelf.Find(pack.Toolkit, s.library.Shelf.Meant(pack.Toolkit, name, s.Item.Pack))
		if err != nil {
			return nil, err
		}
		folder = item.Folder
	}
	k, err := toolkit.Load(folder)
	if err == nil {
		s.kits.Store(name, k)
	}
	return k, err
}
