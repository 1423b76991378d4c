package pack

import (
	"slices"

	"github.com/nohands/nohands/internal/engine/cases"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// Case is no kind on a shelf: it stands there as a scenario and a lesson.
var Case = Kind{"case", "cases", cases.File}

// Writable are the kinds that an author can write.
var Writable = append([]Kind{Case}, Kinds...)

// isCase leaves a case.txt alone where it is only a note beside some other item.
func isCase(folder textfile.Folder) bool {
	return folder.Has(Case.File) && !slices.ContainsFunc(Kinds, func(k Kind) bool { return folder.Has(k.File) })
}

func casesIn(root textfile.Folder, dir string) (items []Item, err error) {
	for _, item := range candidates(root, dir, Case) {
		item, err := item.expanded()
		if err != nil {
			return nil, err
		}
		if item.Case != nil {
			items = append(items, item)
		}
	}
	return items, nil
}

// expanded gives a case the files that it stands for. Any other item is returned as it is.
func (item Item) expanded() (Item, error) {
	if !isCase(item.Folder) {
		return item, nil
	}
	c, err := cases.Read(item.Folder)
	if err != nil {
		return item, err
	}
	files, err := c.Expand(item.ID)
	item.Case, item.Folder = c, textfile.NewFolder(files, item.Name("(expanded)"))
	return item, err
}
