package cases

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/sheet"
	"github.com/nohands/nohands/internal/lib/textfile"
)

// maxDocument is what one result of read_file holds, so the model never works from a part of a file.
const maxDocument = 30_000

// A document is a file that a step names. A spreadsheet's text is plain CSV, however it was saved.
type document struct {
	name, text string
	sheet      *sheet.Sheet
	doubts     []error // about each column
}

// documents are the files of a case. Each is read when a step first names it.
type documents struct {
	folder textfile.Folder
	names  []string // the longest first, since one may hold another
	opened []*document
}

func listDocuments(folder textfile.Folder) *documents {
	names := folder.List()
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	return &documents{folder: folder, names: names}
}

var aFileName = standingAlone(`[^\s"'/@]+\.(?:txt|md|csv|tsv|xlsx?|ods|numbers|docx?|odt|rtf|pdf)`)

func standingAlone(name string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|[ "'/])(` + name + `)(?:$|[^\w@])`)
}

// cut finds a file's name in some words, and returns it as the folder spells it. It need not be there.
func (d *documents) cut(text string) (before, name, after string) {
	first := []int{len(text), len(text)}
	for _, known := range d.names {
		typed := straight.Replace(known)
		if path.Ext(known) == "" || !strings.Contains(strings.ToLower(text), strings.ToLower(typed)) {
			continue
		}
		if at := standingAlone(regexp.QuoteMeta(typed)).FindStringSubmatchIndex(text); at != nil && at[2] < first[0] {
			first, name = at[2:], known
		}
	}
	if at := aFileName.FindStringSubmatchIndex(text); at != nil && at[2] < first[0] {
		first, name = at[2:], text[at[2]:at[3]]
	}
	before = strings.TrimSuffix(text[:first[0]], "files/")
	return strings.TrimRight(before, ` "'`), name, strings.TrimLeft(text[first[1]:], ` "'`)
}

func isSheet(name string) bool {
	return slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(path.Ext(name)))
}

func checkKind(name string) error {
	switch strings.ToLower(path.Ext(name)) {
	case ".txt", ".md", ".csv", ".tsv":
		return nil
	case ".xls", ".xlsx", ".ods", ".numbers":
		return fmt.Errorf(`%s cannot be read: open it, choose Save As and "CSV UTF-8", and name the new file here`, name)
	}
	return fmt.Errorf("%s cannot be read: save it as plain text, in UTF-8, and name the new .txt file here", name)
}

func (d *documents) has(name string) bool { return slices.Contains(d.names, name) }

// open returns an error with no place for what is wrong with the step, and not with the file.
func (d *documents) open(name string) (*document, error) {
	if i := slices.IndexFunc(d.opened, func(doc *document) bool { return doc.name == name }); i >= 0 {
		return d.opened[i], nil
	}
	if err := checkKind(name); err != nil {
		return nil, err
	}
	if !d.has(name) {
		return nil, fmt.Errorf("%s is not in %s%s: put it there", name, d.folder.Name(""), d.others())
	}
	text, err := d.folder.Read(name)
	doc := &document{name: name, text: norm.NFC.String(text)}
	// Saving can pad a spreadsheet out, so it is measured once it is plain.
	if err == nil && isSheet(name) && len(text) < 40*maxDocument {
		err = doc.readSheet(d.folder.Name(name))
	}
	if err == nil && len(doc.text) > maxDocument {
		err = fmt.Errorf("%s is over the limit of %s characters: keep only the part that the workshop needs",
			d.folder.Name(name), phrase.Number(maxDocument))
	}
	d.opened = append(d.opened, doc)
	return doc, err
}

func (doc *document) readSheet(fullName string) (err error) {
	doc.sheet, err = sheet.Read(fullName, doc.text)
	if err != nil {
		return err
	}
	doc.sheet.DropFooters()
	doc.doubts = doc.sheet.Standardise()
	doc.text = doc.sheet.Text()
	return nil
}

func (d *documents) others() string {
	if len(d.names) == 0 {
		return ""
	}
	return ", which has " + phrase.List(slices.Sorted(slices.Values(d.names)), "and")
}

func (d *documents) unused() []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(d.names)), func(name string) bool {
		isOpened := slices.ContainsFunc(d.opened, func(doc *document) bool { return doc.name == name })
		return isOpened || checkKind(name) != nil
	})
}
