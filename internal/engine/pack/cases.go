package pack

import (
	"slices"

	"github.com/nohands/nohands/internal/lib/textfile"
)

// Case is no kind on a shelf: it stands there as a scenario and a lesson.
var Case = Kind{"case", "cases", "case.txt"}

// Writable are the kinds that an author can write.
var Writable = append([]Kind{Case}, Kinds...)

// isCase leaves a case.txt alone where it is only a note beside some other item.
func isCase(folder textfile.Folder) bool {
	return folder.Has(Case.File) && !slices.ContainsFunc(Kinds, func(k Kind) bool { return folder.Has(k.File) })
}

func casesIn(root textfile.Folder, dir string) (items []Item, err error) {
	if root.Has(Scenario.File) || root.Has(Exercise.File) {
		return nil, nil // its folders hold its own files, which may have any name
	}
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
