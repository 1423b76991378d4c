package tab

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// A Download is a file for the browser to save.
type Download struct{ Name, Text string }

var notInStem = regexp.MustCompile(`[^\pL\pN\pM]+`)

// readName tidies a name as it was typed, and makes of it something that can be part of a file's.
func readName(typed string) (name, stem string, err error) {
	name, err = progress.TidyName(typed)
	if err != nil {
		return "", "", err
	}
	stem = strings.Trim(notInStem.ReplaceAllString(strings.ToLower(name), "-"), "-")
	if stem == "" || progress.CheckProfile(stem) != nil {
		return "", "", errors.New("type a name that starts with a letter or a digit")
	}
	return name, stem, nil
}

// join makes room for one more person. The script then opens their profile.
func (t *Tab) join(typed string) (Reply, error) {
	name, profile, err := readName(typed)
	if err != nil {
		return Reply{}, err
	}
	everyone := append(t.site.people(t.person), *t.person.Person())
	if slices.ContainsFunc(everyone, func(p Person) bool { return p.Profile == profile || strings.EqualFold(p.Name, name) }) {
		return Reply{}, fmt.Errorf("there is already someone here called %s: go on as them, or add a letter to the name", name)
	}
	newcomer, err := t.site.person(profile)
	if err != nil {
		return Reply{}, err
	}
	rename(newcomer.Store, name)
	return Reply{Joined: newcomer.Person()}, nil
}

func rename(store *progress.Store, name string) {
	_ = store.Update(func(r *progress.Record) { r.Name = name }) // a failed save shows in the reply's Unsaved
}

func (t *Tab) export(r Request) (Reply, error) {
	name, stem, err := readName(r.Name)
	if err != nil {
		return Reply{}, err
	}
	store := t.person.Store
	store.Sync()
	if was := store.Record.Name; was != "" && !strings.EqualFold(was, name) && !r.Sure {
		return Reply{Question: fmt.Sprintf("These results belong to %s. If you are someone else, cancel, and start "+
			"under “Sharing this computer?”. Save the same results as %s?", was, name)}, nil
	}
	rename(store, name)
	text, err := store.Record.Text()
	file := "nohands-" + stem + ".json"
	return Reply{Download: &Download{file, text}, Done: "Look for " + file + " among your downloads."}, err
}

func (t *Tab) merge(r Request) (Reply, error) {
	theirs, err := readResults(r.File)
	if err != nil {
		return Reply{}, fmt.Errorf("that file cannot be added: %w. Choose one that was saved here, "+
			"or by `nohands progress export`", err)
	}
	store := t.person.Store
	store.Sync()
	if !r.Sure && mayBeAnothers(theirs, store.Record) {
		return Reply{Question: fmt.Sprintf("That file has the results of %s, and these are those of %s. "+
			"Once mixed, they cannot be parted. Are both yours?", owner(theirs), owner(store.Record))}, nil
	}
	before := len(store.Record.Answers)
	_ = store.Update(func(r *progress.Record) { r.Adopt(theirs) }) // as in rename
	t.visit.Refresh()
	reply, err := t.show()
	reply.Done = fmt.Sprintf("Added, with %s.", phrase.Count(len(store.Record.Answers)-before, "new answer"))
	return reply, err
}

func readResults(file []byte) (*progress.Record, error) {
	text, err := textfile.ReadAll("it", bytes.NewReader(file), textfile.MaxMB)
	if err != nil {
		return nil, err
	}
	return progress.Parse(text)
}

func mayBeAnothers(theirs, ours *progress.Record) bool {
	if ours.Name != "" && theirs.Name != "" {
		return theirs.Learner != ours.Learner && !strings.EqualFold(theirs.Name, ours.Name)
	}
	return theirs.Learner != ours.Learner && len(ours.Answers) > 0
}

func owner(r *progress.Record) string {
	return cmp.Or(phrase.Brief(r.Name, progress.MaxName), "someone who gave no name")
}
