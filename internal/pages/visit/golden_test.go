package visit

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/console"
	"github.com/nohands/nohands/internal/term/ink"
)

var filmDir = flag.String("film", "", "write each walk's screens into this folder, to compare two versions")

// toned writes a line with its tones, so that a change of colour is a change.
func toned(line ink.Line) string {
	var b strings.Builder
	last := ink.Plain
	for _, span := range line {
		hue := tone.Palette[tone.Tone(span.Tone())]
		showsOnBlanks := hue.Behind || span.Tone() == ink.Chosen
		for _, r := range span.Text() {
			if span.Tone() != last && (r != ' ' || showsOnBlanks) {
				last = span.Tone()
				fmt.Fprintf(&b, "‹%s%v›", hue.OnDark, last == ink.Strong || last == ink.Chosen || last == ink.Accent)
			}
			b.WriteRune(r)
		}
	}
	return strings.TrimRight(b.String(), " ")
}

func (l *learner) record() {
	if l.Linear || l.Done() {
		fmt.Fprintf(l.film, "%s\n----\n", l.shown)
		return
	}
	for _, frame := range []console.Frame{l.Draw(120, 36), l.Draw(console.LeastWidth, console.LeastHeight)} {
		for _, line := range frame.Lines {
			fmt.Fprintln(l.film, toned(line))
		}
		fmt.Fprintln(l.film, "----", frame.Cursor, frame.Cramped, frame.Timer)
	}
}

func walks() map[string]func(*learner) {
	course := testkit.Course()
	all := map[string]func(*learner){}
	for _, lesson := range course.Lessons {
		all["lesson-"+lesson.ID] = func(l *learner) { l.take(lesson, lesson.Number%2 == 0) }
	}
	for _, plan := range testkit.Must(workshop.All(course)) {
		all["plan-"+plan.ID] = func(l *learner) { l.start(Present(plan)).until("That is the end", "space") }
	}
	for _, id := range course.Library.Shelf.IDs(pack.Scenario) {
		all["views-"+id] = func(l *learner) { l.lookAtEveryView(testkit.Run(id, "cache=on", "faults=overloaded")) }
	}
	for seed := range uint64(60) {
		all[fmt.Sprint("random-", seed)] = func(l *learner) { l.wander(rand.New(rand.NewPCG(seed, 1))) }
	}
	return all
}

func (l *learner) lookAtEveryView(r *scenario.Run) {
	s := l.newStepper("Views", r)
	l.startAt(screenFunc(func() *page {
		p := s.page()
		if s.cursor.Step < 0 {
			p.Text = paragraph(tone.Plain, "")
		}
		return p
	}))
	for step := range len(r.Trace.Events) {
		l.press("space")
		if step%(1+len(r.Trace.Events)/25) != 0 {
			continue
		}
		for n := range views.Names() {
			l.press("v")
			if l.Linear {
				l.press(fmt.Sprint(n + 1))
			}
		}
		l.press("d", "esc")
	}
}

func (l *learner) wander(random *rand.Rand) {
	keys := strings.Fields("space space space space space enter enter enter down down up left right tab shift+tab esc pgup pgdown home end ctrl+o " +
		"1 1 2 3 4 a b d e f g i j l m n p r s t w x / ?")
	texts := []string{"12", "1 2 3", "W7", "5.3", "stop", "日本語 and more", `{"type":"text","text":"x"}`}
	for range 200 {
		if l.Done() {
			l.start(l.anyScreen(random))
		}
		key, text, typed := keys[random.IntN(len(keys))], texts[random.IntN(len(texts))], random.IntN(2) == 0
		if l.Typing() && typed {
			l.write(text)
		} else if !l.Typing() || len(key) > 1 {
			l.press(key)
		}
	}
}

func TestScreensAreAsRecorded(t *testing.T) {
	testkit.Slow(t)
	const path = "testdata/screens.sum"
	all := walks()
	var sums strings.Builder
	for _, name := range slices.Sorted(maps.Keys(all)) {
		film := new(strings.Builder)
		for _, linear := range []bool{false, true} {
			l := learnerAt(t, testkit.Course(), "")
			if strings.HasPrefix(name, "lesson") || strings.HasPrefix(name, "plan") {
				l = newLearner(t, linear)
			} else {
				l.store = progress.InMemory()
			}
			l.film = film
			l.using(linear)
			l.store.Now = func() time.Time { return time.Date(2026, 1, 1, 9, 0, 0, 0, time.UTC) }
			all[name](l)
		}
		fmt.Fprintf(&sums, "%s %.8x\n", name, sha256.Sum256([]byte(film.String())))
		if *filmDir != "" {
			testkit.Write(t, *filmDir, map[string]string{name: film.String()})
		}
	}
	if *update {
		testkit.Write(t, ".", map[string]string{path: sums.String()})
	}
	if diff := cmp.Diff(string(testkit.Must(os.ReadFile(filepath.FromSlash(path)))), sums.String()); diff != "" {
		t.Errorf("these walks now show something else; -film DIR writes their screens:\n%s", diff)
	}
}
