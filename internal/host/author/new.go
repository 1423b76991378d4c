package author

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/lessons"
)

// examples holds the smallest working item of each kind.
//
//go:embed all:examples
var examples embed.FS

// New writes an example, or a copy of the item with the id from, into a folder
// that is new or empty. It returns a command to try it with.
func New(course *lessons.Course, kindName, dir, from string) (next string, err error) {
	i := slices.Index(pack.KindNames(), kindName)
	if i < 0 {
		return "", phrase.Unknown("kind of content", kindName, pack.KindNames())
	}
	kind, source := pack.Writable[i], textfile.NewFolder(examples, "").Sub("examples").Sub(kindName)
	if from != "" && kind == pack.Case {
		return "", errors.New("no case is built in: leave out --from, or copy the folder of your own")
	}
	if from != "" {
		item, err := course.Library.Shelf.Find(kind, from)
		if err != nil {
			return "", err
		}
		source = item.Folder
	}
	id, err := idOfNew(dir)
	if err != nil {
		return "", err
	}
	files, err := source.Tree()
	if err != nil {
		return "", err
	}
	for i, file := range files {
		if file.Key != pack.Plan.File || from == "" {
			continue
		}
		files[i].Value, err = recoded(course, file.Value, from, id, dir)
		if err != nil {
			return "", err
		}
	}
	if err := write(dir, files); err != nil {
		return "", err
	}
	return tryIt(kind, dir, id), nil
}

// Expand writes a case out as the scenario and the lesson that it stands for.
func Expand(from, dir string) error {
	root, _ := pack.Around(from)
	item, err := pack.OpenItem(root)
	if err == nil && item.Case == nil {
		err = fmt.Errorf("%s has no %s: give the folder of a case", from, pack.Case.File)
	}
	if err != nil {
		return err
	}
	id, err := idOfNew(dir)
	if err != nil {
		return err
	}
	expanded, err := item.Case.Expand(id)
	if err != nil {
		return err
	}
	files, err := textfile.NewFolder(expanded, id).Tree()
	if err != nil {
		return err
	}
	return write(dir, files)
}

func idOfNew(dir string) (string, error) {
	whole, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if entries, err := os.ReadDir(dir); len(entries) > 0 || err != nil && !os.IsNotExist(err) {
		return "", fmt.Errorf("%s is in use, and nothing is ever written over: name a new or empty folder", dir)
	}
	return filepath.Base(whole), pack.CheckID(dir, filepath.Base(whole))
}

func write(dir string, files textfile.Map[string]) error {
	for _, file := range files {
		if err := textfile.Save(filepath.Join(dir, filepath.FromSlash(file.Key)), file.Value); err != nil {
			return err
		}
	}
	return nil
}

var verbs = map[pack.Kind]string{
	pack.Case: "learn", pack.Lesson: "learn", pack.Scenario: "play", pack.Challenge: "challenge", pack.Plan: "present",
	pack.Toolkit: "author check",
}

func tryIt(kind pack.Kind, dir, id string) string {
	if kind == pack.Exercise {
		root, _ := pack.Around(dir)
		return fmt.Sprintf("nohands exercise start %s --pack %s", phrase.Quoted(id), phrase.Quoted(root))
	}
	if !strings.ContainsAny(dir, `/\`) {
		dir = "./" + dir // or it could be taken for an id
	}
	return "nohands " + verbs[kind] + " " + phrase.Quoted(dir)
}
