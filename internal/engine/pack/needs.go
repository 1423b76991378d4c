package pack

import (
	"maps"
	"regexp"
	"slices"
)

// neededBy keeps the packs' items that the one with an id may use. Expressions
// name items by their ids, so those are the ones whose ids are in its text, or in theirs.
func (s *Shelf) neededBy(id string, texts []string) (map[ref]bool, error) {
	needed := map[ref]bool{}
	for grew := true; grew; {
		grew = false
		for _, kind := range Kinds {
			for _, item := range s.items[kind] {
				at := ref{kind, item.ID}
				if item.Pack == "" || needed[at] {
					continue
				}
				if item.ID != id && !s.standsIn(at) && !slices.ContainsFunc(texts, naming(item.ID)) {
					continue
				}
				files := map[string]string{}
				if err := copyFiles(files, "", item.Folder, kind.File, "quiz.yaml"); err != nil {
					return nil, err
				}
				if item.Case == nil { // a case uses nothing else, and its words are anyone's
					texts = slices.AppendSeq(texts, maps.Values(files))
				}
				needed[at], grew = true, true
			}
		}
	}
	return needed, nil
}

// naming looks for an id where one can stand: in quotes, or as a value or key of YAML. A word of prose is not one.
func naming(id string) func(text string) bool {
	return regexp.MustCompile(`(?m)(?:["'\[{]|[:,] +|^ *(?:- +)?)` + regexp.QuoteMeta(id) + `(?:["'/:,\]}]| *(?:#|$))`).MatchString
}

// standsIn reports whether an item takes the place of a built-in one, which the course may use.
func (s *Shelf) standsIn(at ref) bool {
	name := at.kind.Folder + "/" + at.id
	return slices.Contains(s.builtIn.Replaces, name) || slices.Contains(s.replaced, name)
}
