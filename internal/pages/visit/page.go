package visit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/pages"
)

// A page is what is shown, with what each of its actions does. Only the first leaves this package.
type page struct {
	pages.Page
	handlers map[pages.ActionID]handler
	// asOpened is set if opening its address would give this very page.
	asOpened bool
}

// A handler returns an error only to refuse its input, and has then done nothing.
type handler func(pages.Input) error

func newPage(title string) *page { return &page{Page: pages.Page{Title: title}} }

func (p *page) handle(id pages.ActionID, h handler) {
	if p.handlers == nil {
		p.handlers = map[pages.ActionID]handler{}
	}
	p.handlers[id] = h
}

func (p *page) on(id pages.ActionID, do func()) {
	p.handle(id, func(pages.Input) error {
		do()
		return nil
	})
}

func (p *page) add(a pages.Action, do func()) {
	p.Actions = append(p.Actions, a)
	p.on(a.ID, do)
}

func (p *page) offer(id pages.ActionID, label string, do func()) {
	p.add(pages.Action{ID: id, Label: label}, do)
}

func (p *page) offerMain(id pages.ActionID, label string, do func()) {
	p.add(pages.Action{ID: id, Label: label, Main: true}, do)
}

func (p *page) offerQuietly(id pages.ActionID, label string, do func()) {
	p.add(pages.Action{ID: id, Label: label, Quiet: true}, do)
}

func (p *page) offerEverywhere(id pages.ActionID, label string, do func()) {
	p.Everywhere = append(p.Everywhere, pages.Action{ID: id, Label: label})
	p.on(id, do)
}

// withdraw takes actions back, for a screen that builds on another's page.
func (p *page) withdraw(ids ...pages.ActionID) {
	p.Actions = slices.DeleteFunc(p.Actions, func(a pages.Action) bool { return slices.Contains(ids, a.ID) })
	for _, id := range ids {
		delete(p.handlers, id)
	}
}

// putFirst moves whichever of some actions the page has to the front, in that order.
func (p *page) putFirst(ids ...pages.ActionID) {
	rank := func(a pages.Action) int {
		if i := slices.Index(ids, a.ID); i >= 0 {
			return i
		}
		return len(ids)
	}
	slices.SortStableFunc(p.Actions, func(a, b pages.Action) int { return rank(a) - rank(b) })
}

// An option is an entry of a menu, with what choosing it does.
type option struct {
	pages.Option
	do func()
}

func choice(label string, do func()) option {
	return option{pages.Option{Label: plain(label)}, do}
}

// setMenu gives the page a menu from which one option is chosen.
func (p *page) setMenu(menu pages.Menu, options ...option) {
	for _, o := range options {
		menu.Options = append(menu.Options, o.Option)
	}
	p.setPicker(menu, func(picks []int) { options[picks[0]].do() })
}

func (p *page) setPicker(menu pages.Menu, picked func(picks []int)) {
	p.Menu = &menu
	p.handle(pages.Choose, func(in pages.Input) error {
		if !validPicks(menu, in.Picks) {
			return errors.New("those are not choices that this menu takes")
		}
		picked(in.Picks)
		return nil
	})
}

func validPicks(menu pages.Menu, picks []int) bool {
	seen := map[int]bool{}
	for _, i := range picks {
		if i < 0 || i >= len(menu.Options) || seen[i] {
			return false
		}
		seen[i] = true
	}
	switch menu.Picks {
	case pages.PickSeveral:
		return len(picks) > 0
	case pages.PickInOrder:
		return len(picks) == len(menu.Options)
	}
	return len(picks) == 1
}

// A field is somewhere to type, with what takes its text.
type field struct {
	pages.Field
	take func(text string)
}

func liveField(text string, size pages.Size, changed func(string)) *field {
	return &field{pages.Field{Text: text, Size: size, Live: true}, changed}
}

// wordsField is submitted once, with text that is not blank.
func (v *Visit) wordsField(start string, size pages.Size, submit func(string)) *field {
	return &field{pages.Field{Text: start, Size: size}, func(text string) {
		text = strings.TrimSpace(text)
		if text == "" {
			v.notify("Type something first, or go back.")
			return
		}
		submit(text)
	}}
}

// suggestingField is a wordsField with some sentences to pick from.
func (v *Visit) suggestingField(size pages.Size, suggestions []string, submit func(string)) *field {
	f := v.wordsField("", size, submit)
	f.Suggestions = suggestions
	takeWords := f.take
	f.take = func(text string) {
		number, err := strconv.Atoi(cmp.Or(strings.TrimSpace(text), "1"))
		if err == nil && 1 <= number && number <= len(suggestions) {
			text = suggestions[number-1]
		}
		takeWords(text)
	}
	return f
}

func (p *page) setField(f *field) {
	p.Field = &f.Field
	action := pages.Submit
	if f.Live {
		action = pages.Type
	}
	p.handle(action, func(in pages.Input) error {
		if err := pages.FitsField(in.Text); err != nil {
			return fmt.Errorf("the text is %w", err)
		}
		f.take(in.Text)
		return nil
	})
}

// after sets the page's timer.
func (p *page) after(wait time.Duration, do func()) {
	p.Timer = &pages.Timer{After: wait, Action: pages.Tick}
	p.on(pages.Tick, do)
}
