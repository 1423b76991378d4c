package lessons

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// Code is one declaration of this program's own source.
type Code struct {
	File, Text string
	// Missing says why there is no Text. The program changes, and a lesson that was
	// written for an earlier one must still open.
	Missing string
}

// FindCode takes a name such as "sim/loop.go Agent.Run". Quoting by name keeps
// a lesson from showing code that no longer runs.
func FindCode(name string) *Code {
	file, wanted, _ := strings.Cut(strings.Join(strings.Fields(name), " "), " ")
	all := declarationsIn(file)
	if text, ok := all[wanted]; ok {
		return &Code{File: file, Text: text}
	}
	missing := fmt.Sprintf("This page quotes %s, which is not in this version of nohands.", phrase.Brief(name, 80))
	if near := phrase.Nearest(wanted, slices.Sorted(maps.Keys(all))); near != "" {
		missing += " The nearest name is " + near + "."
	}
	return &Code{File: file, Missing: missing}
}

// declarationsIn has the text of each function and type, by name. It has none for a file that is not there.
func declarationsIn(file string) map[string]string {
	source, err := nohands.Source.ReadFile(file)
	if err != nil {
		return nil
	}
	tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ParseComments)
	if err != nil {
		return nil
	}
	all := map[string]string{}
	for _, decl := range tree.Decls {
		name, doc := describe(decl)
		if name == "" {
			continue
		}
		start := decl.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		text := string(source[start-tree.FileStart : decl.End()-tree.FileStart])
		all[name] = strings.ReplaceAll(text, "\t", "  ")
	}
	return all
}

func describe(decl ast.Decl) (name string, doc *ast.CommentGroup) {
	switch d := decl.(type) {
	case *ast.FuncDecl:
		if d.Recv != nil {
			ast.Inspect(d.Recv.List[0].Type, func(n ast.Node) bool {
				if id, ok := n.(*ast.Ident); ok && name == "" {
					name = id.Name + "."
				}
				return true
			})
		}
		return name + d.Name.Name, d.Doc
	case *ast.GenDecl:
		if t, ok := d.Specs[0].(*ast.TypeSpec); ok {
			return t.Name.Name, d.Doc
		}
	}
	return "", nil
}
