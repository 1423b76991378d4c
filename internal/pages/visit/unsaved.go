package visit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
)

func notSaved(d *exercises.Draft) pages.Text {
	return pages.Sayf(tone.Bad, "Not saved: %v. Your text is still here, and saving will be tried again.", d.Trouble)
}

func (v *Visit) unsaved() (drafts []*exercises.Draft) {
	for _, key := range slices.Sorted(maps.Keys(v.drafts)) {
		if v.drafts[key].Unsaved {
			drafts = append(drafts, v.drafts[key])
		}
	}
	return drafts
}

// Unsaved is why some of the learner's work is only in memory, if any is.
func (v *Visit) Unsaved() error {
	if drafts := v.unsaved(); len(drafts) > 0 {
		return drafts[0].Trouble
	}
	return v.store.Unsaved()
}

func (v *Visit) unsavedWarning() (blocks pages.Blocks) {
	for _, d := range v.unsaved() {
		blocks = append(blocks, notSaved(d))
	}
	return blocks
}

// saveDrafts tries each failed save again.
func (v *Visit) saveDrafts() {
	for _, d := range v.unsaved() {
		d.Sync()
	}
}

// quit asks once about text that cannot be saved. Quitting again from the question is the answer yes.
func (v *Visit) quit() {
	v.saveDrafts()
	if len(v.unsaved()) == 0 || v.askingToQuit {
		v.stack = nil
		return
	}
	v.askingToQuit = true
	v.push(screenFunc(v.quitQuestion))
}

func (v *Visit) quitQuestion() *page {
	stay := func() {
		v.askingToQuit = false
		v.pop()
	}
	tryAgain := func() {
		stay()
		v.quit()
	}
	p := newPage("Quit without saving?")
	p.Text = v.unsavedWarning()
	p.offer(pages.Leave, "stay", stay)
	p.setMenu(pages.Menu{Confirm: true},
		choice("No, go back", stay),
		choice("Try to save again, and quit if that works", tryAgain),
		choice("Yes, quit, and print my text so that I can copy it", v.quit))
	return p
}

// Rescue is the last chance, when a visit is over, for text that could not be
// saved. It words each such text, to be printed.
func Rescue(v *Visit) (texts []string) {
	v.saveDrafts()
	for _, d := range v.unsaved() {
		texts = append(texts, fmt.Sprintf("This was not saved (%v). Copy it from here:\n\n%s",
			d.Trouble, textfile.Tidy(d.Text)))
	}
	return texts
}
