package lessons

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"strings"

	"github.com/nohands/nohands"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// Code is one declaration of this program's own source.
type Code struct{ File, Text string }

// FindCode takes a name such as "sim/loop.go Agent.Run". Quoting by name keeps
// a lesson from showing code that no longer runs.
func FindCode(name string) (*Code, error) {
	file, wanted, _ := strings.Cut(name, " ")
	source, err := nohands.Source.ReadFile(file)
	if err != nil {
		files, _ := fs.Glob(nohands.Source, "*/*.go") // the patterns are well formed
		deeper, _ := fs.Glob(nohands.Source, "*/*/*.go")
		return nil, phrase.Unknown("source file", file, append(files, deeper...))
	}
	tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, decl := range tree.Decls {
		declared, doc := describe(decl)
		if declared != wanted || declared == "" {
			names = append(names, strings.Fields(declared)...)
			continue
		}
		start := decl.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		text := string(source[start-tree.FileStart : decl.End()-tree.FileStart])
		return &Code{file, strings.ReplaceAll(text, "\t", "  ")}, nil
	}
	return nil, fmt.Errorf("in %s: %w", file, phrase.Unknown("declaration", wanted, names))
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
