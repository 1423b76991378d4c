//go:build !live

package pack

import (
	"github.com/nohands/nohands/internal/engine/cases"
	"github.com/nohands/nohands/internal/lib/textfile"
)

type source = cases.Case

// expanded gives a case the files that it stands for. Any other item is returned as it is.
func (item Item) expanded() (Item, error) {
	if !isCase(item.Folder) {
		return item, nil
	}
	c, err := cases.Read(item.Folder, Case.File)
	if err != nil {
		return item, err
	}
	files, err := c.Expand(item.ID)
	item.Case, item.Folder = c, textfile.NewFolder(files, item.Name("(expanded)"))
	return item, err
}
