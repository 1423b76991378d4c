package workroom

import (
	"errors"

	"github.com/nohands/nohands/exercises"
)

var errNoFolder = errors.New("there is no home folder to save in: set NOHANDS_HOME to one")

// nowhere stands in for the folder, and for each file, of a learner who has no home folder.
type nowhere struct{}

func (nowhere) Begin() (carriedFrom string, err error)             { return "", nil }
func (nowhere) File(string) exercises.File                         { return nowhere{} }
func (nowhere) Replace(exercises.Files) (backup string, err error) { return "", nil }

func (nowhere) Path() string                                 { return "" }
func (nowhere) Load() (text string, changed bool, err error) { return "", false, nil }
func (nowhere) Save(string) (movedTo string, err error)      { return "", errNoFolder }
