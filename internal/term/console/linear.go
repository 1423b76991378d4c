package console

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/editor"
	"github.com/nohands/nohands/internal/term/ink"
)

var linear = ink.Canvas{Width: 79, Linear: true}

// Say returns the page as linear text, leaving out the sections that have not
// changed since it was last called.
func (a *App) Say() string {
	a.settle()
	a.gatherNews()
	p, l := a.current()
	var notices, stage, meters []ink.Line
	for _, n := range a.notice {
		notices = append(notices, n.Wrap(linear.Width)...)
	}
	if p.Stage != nil {
		picture := p.Stage.Draw(linear)
		if stage = slices.Concat(picture.Head, picture.Rows); p.Stage.Step >= 0 {
			told := p.Stage.Tell()
			told.Sentence = fmt.Sprintf("Step %d. %s", p.Stage.Step+1, told.Sentence)
			stage = append(told.Draw(linear.Width, 14), stage...)
		}
		meters = p.Stage.Meters(linear)
	}
	title := "== " + p.Title
	if corner := strings.Trim(p.Corner.String(), " ●○"); corner != "" {
		title += " (" + corner + ")"
	}
	var said []string
	const asking = 5 // this section would repeat the whole text after each line of it
	sections := [][]ink.Line{
		ink.Plain.Wrap(title, linear.Width), p.Text.Draw(linear), stage, meters, p.Body.Draw(linear),
		slices.Concat(p.Ask.Draw(linear), spokenMenu(p.Menu), spokenField(p.Field, l)), p.Under.Draw(linear), spokenKeys(p, a.keys(p)),
	}
	a.told = append(a.told, make([]string, len(sections)-len(a.told))...)
	for i, lines := range sections {
		if text := ink.Text(lines); text != a.told[i] && (i != asking || !l.retyping) {
			a.told[i] = text
			if text != "" {
				said = append(said, text)
			}
		}
	}
	a.notice = nil
	if len(notices) > 0 {
		said = append(said, ink.Text(notices))
	}
	return strings.Join(said, "\n")
}

func spokenMenu(m *Menu) (lines []ink.Line) {
	if m == nil {
		return nil
	}
	for i, o := range m.Options {
		if o.Heading != "" {
			lines = append(lines, ink.Plain.Of(o.Heading+":"))
		}
		label := o.Label
		if aside := strings.Join(strings.Fields(o.Aside.String()), " "); aside != "" {
			label = ink.Join(label, ink.Plain.Of(" ("+aside+")"))
		}
		lines = append(lines, ink.Labelled(ink.Plain.Fmt("%3d. ", i+1), label, linear.Width)...)
	}
	return lines
}

func spokenField(f *Field, l *level) []ink.Line {
	if f == nil || l.buffer.Text() == "" {
		return nil
	}
	return append([]ink.Line{ink.Plain.Of("It now says:")}, ink.Listing(textfile.Tidy(l.buffer.Text()), ink.Plain, linear.Width)...)
}

// typed is what to type for a key: nothing for Enter, or else one character.
func (k Key) typed() (text string, ok bool) {
	if k.Names[0] == "space" || k.Names[0] == "enter" {
		return "", true
	}
	i := slices.IndexFunc(k.Names, func(name string) bool { return len(name) == 1 })
	return k.Names[max(i, 0)], i >= 0
}

func spokenKeys(p Page, keys []Key) []ink.Line {
	var ways []string
	switch m := p.Menu; {
	case p.Field != nil && p.Field.Editor:
		ways = append(ways, "the whole new text, then a line with only a full stop", "/z: undo")
	case p.Field != nil:
		ways = append(ways, "your text")
	case m == nil || len(m.Options) == 0:
	case m.InOrder:
		ways = append(ways, "all the numbers in order, such as 2 1 3")
	case m.Picked != nil:
		ways = append(ways, "each number that fits, such as 1 3")
	default:
		ways = append(ways, "a number")
	}
	for _, k := range keys {
		switch text, ok := k.typed(); {
		case !ok || k.Label == "":
		case text == "":
			ways = append(ways, "Enter: "+k.Label)
		case p.Field != nil:
			ways = append(ways, "/"+text+": "+k.Label)
		default:
			ways = append(ways, text+": "+k.Label)
		}
	}
	return ink.Plain.Wrap("Type "+strings.Join(ways, "; ")+".", linear.Width)
}

// Enter handles a line typed in the plain interface.
func (a *App) Enter(line string) {
	p, l := a.current()
	word := strings.ToLower(strings.TrimSpace(line))
	if p.Field != nil {
		letter, slash := strings.CutPrefix(word, "/")
		isKey := slash && len(letter) == 1
		if p.Field.Editor {
			// In a file, only a key that exists is one: a line may well be // or /*.
			isKey = isKey && (letter == "z" || find(slices.Concat(a.keys(p), a.Everywhere), letter) != nil)
		}
		if !isKey {
			a.enterText(p, l, line)
			return
		}
		word, l.retyping = letter, false
		if p.Field.Editor && word == "z" {
			a.undoRetyping(l)
			return
		}
	}
	if p.Menu != nil && word != "" && unicode.IsDigit(rune(word[0])) {
		a.enterNumbers(p.Menu, word)
		return
	}
	for _, k := range slices.Concat(a.keys(p), a.Everywhere) {
		if text, ok := k.typed(); ok && text == word || slices.Contains(k.Names, word) || word == k.Label && word != "" {
			k.Do()
			return
		}
	}
	a.Notify("That does nothing here. " + strings.TrimSpace(strings.ReplaceAll(ink.Text(spokenKeys(p, a.keys(p))), "\n", " ")))
}

func (a *App) enterText(p Page, l *level, line string) {
	blank := strings.TrimSpace(line) == ""
	switch {
	case !p.Field.Editor && blank:
		a.Press("enter")
	case !p.Field.Editor:
		a.Type(line)
		if refused := len(a.notice) > 0; !refused && p.Field.Submit != nil {
			p.Field.Submit(line)
		}
	case strings.TrimSpace(line) == ".":
		l.retyping = false
	case l.retyping:
		a.Insert(line + "\n")
		a.settle()
	case !blank:
		l.retyping, l.before = true, l.buffer.Text()
		a.Type(line + "\n")
	}
}

// undoRetyping swaps the text for the one that it replaced.
func (a *App) undoRetyping(l *level) {
	if l.before == "" {
		a.Notify("There is nothing to undo.")
		return
	}
	a.edit(func(b *editor.Buffer) (bool, error) {
		now := b.Text()
		b.Reload(l.before)
		l.before = now
		return true, nil
	})
	a.settle()
}

func (a *App) enterNumbers(m *Menu, text string) {
	n := len(m.Options)
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;.", r) })
	if m.Picked != nil && len(words) == 1 {
		words = strings.Split(words[0], "") // such menus have nine options at most
	}
	var picks []int
	for _, word := range words {
		number, err := strconv.Atoi(word)
		if err != nil || number < 1 || number > n || slices.Contains(picks, number-1) {
			a.Notify(fmt.Sprintf("Use the numbers from 1 to %d, each once at most.", n))
			return
		}
		picks = append(picks, number-1)
	}
	switch {
	case m.InOrder && len(picks) < n:
		a.Notify(fmt.Sprintf("Give all %d numbers, in order.", n))
	case m.Picked != nil:
		m.Picked(picks)
	case len(picks) > 1:
		a.Notify("Choose just one.")
	default:
		m.Options[picks[0]].Do()
	}
}
