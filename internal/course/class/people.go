package class

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// A person is the parts that are taken to be one learner's.
type person struct {
	name string
	// listed is their name on the roster, if it is there.
	listed string
	parts  []part
	record *progress.Record
}

func (p *person) sources() (all []string) {
	for _, part := range p.parts {
		all = append(all, part.source)
	}
	return slices.Compact(all)
}

func (p *person) String() string {
	if from := p.parts[0]; from.room != "" {
		return fmt.Sprintf("%s (in room %s)", p.name, from.room)
	}
	return fmt.Sprintf("%s (%s)", p.name, p.parts[0].source)
}

// key is the same for namesakes.
func (p *person) key() string { return keyOf(cmp.Or(p.listed, p.parts[0].record.Name, p.name)) }

func (p *person) take(other *person) {
	p.parts = append(p.parts, other.parts...)
	p.record.Merge(other.record)
}

// A sorting works out who is who. Whatever it merges, splits or doubts, it notes.
type sorting struct {
	roster roster
	people []*person
	notes  []string
}

func (s *sorting) notef(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

func (c *Class) sort() *sorting {
	s := &sorting{roster: c.roster, notes: []string{}}
	s.byRecord(c.sorted())
	for _, group := range alike(s.people, func(p *person) string { return p.record.Learner }) {
		s.partLaptop(group)
	}
	for _, group := range alike(s.people, (*person).key) {
		s.joinNamesakes(group)
	}
	s.people = slices.DeleteFunc(s.people, func(p *person) bool { return p.record == nil })
	claims := map[string]int{}
	for _, p := range s.people {
		claims[p.listed]++
	}
	for _, p := range s.people {
		s.nameInFull(p, claims[p.listed])
		s.noteRetakes(p)
	}
	return s
}

// nameInFull gives someone who left out a part of their name the whole of it, if nobody else could be meant.
func (s *sorting) nameInFull(p *person, claims int) {
	switch {
	case p.listed == "" || keyOf(p.listed) == keyOf(cmp.Or(p.parts[0].record.Name, p.name)):
	case claims > s.roster.times[p.listed]:
		s.notef("%s may be %s on the roster, but so may someone else.", p, p.listed)
	default:
		s.notef("%s is taken to be %s, on the roster.", p, p.listed)
		p.name = p.listed
	}
}

// byRecord makes one person of the parts that have one record and one name.
func (s *sorting) byRecord(parts []part) {
	known := map[[2]string]*person{}
	for _, from := range parts {
		p := &person{name: from.name, parts: []part{from}, record: progress.NewRecord("")}
		p.record.Learner = from.record.Learner
		p.record.Merge(from.record)
		fitting := s.roster.find(cmp.Or(from.record.Name, from.name))
		if len(fitting) == 1 {
			p.listed = fitting[0]
		}
		id := [2]string{cmp.Or(from.record.Learner, from.source), keyOf(cmp.Or(p.listed, from.record.Name))}
		if first := known[id]; first != nil {
			first.take(p)
			continue
		}
		known[id], s.people = p, append(s.people, p)
		if len(fitting) > 1 {
			s.notef("%s could be %s on the roster, so is taken for none of them.", p, phrase.List(fitting[:min(len(fitting), 4)], "or"))
		}
	}
	for _, p := range s.people {
		if sources := p.sources(); len(sources) > 1 && p.parts[0].room == "" {
			s.notef("Counted once, as %s: %s hold one learner's record. If they are from different people, those people shared it.",
				p.name, phrase.List(sources, "and"))
		}
	}
}

// partLaptop is for one record under several names. Whoever saved it later is given only the later answers.
func (s *sorting) partLaptop(group []*person) {
	slices.SortStableFunc(group, func(a, b *person) int { return len(a.record.Answers) - len(b.record.Answers) })
	earlier, isParted := map[string]bool{}, true
	for _, p := range group {
		own := slices.DeleteFunc(slices.Clone(p.record.Answers), func(a progress.Answer) bool { return earlier[a.ID] })
		for _, a := range p.record.Answers {
			earlier[a.ID] = true
		}
		if slices.ContainsFunc(own, isScored) {
			p.record.Answers = own
		} else {
			isParted = false
		}
	}
	outcome := "Each is counted, but the answers may be one person's."
	if isParted {
		outcome = "Each is given the answers that are not in an earlier file."
	}
	s.notef("%s have one record under different names, as on a shared laptop that was not cleared. %s", listed(group), outcome)
}

// joinNamesakes is for one name on several records: one person with two devices, or two people.
func (s *sorting) joinNamesakes(group []*person) {
	const mostToCompare = 20
	var apart []*person
	for _, p := range group {
		var fitting []*person
		if len(group) <= mostToCompare {
			fitting = slices.DeleteFunc(slices.Clone(apart), func(other *person) bool { return !s.mayBeOne(other, p) })
		}
		if len(fitting) != 1 {
			apart = append(apart, p)
			continue
		}
		s.notef("Counted once, as a retake or a change of device: %s. If they are two people, put the name on a roster twice.",
			listed([]*person{fitting[0], p}))
		fitting[0].take(p)
		p.record = nil
	}
	if len(apart) > 1 {
		s.notef("%s have one name but separate records, so each is counted.", listed(apart))
	}
}

func (s *sorting) mayBeOne(a, b *person) bool {
	theirs := b.parts[0]
	saidApart := slices.ContainsFunc(a.parts, func(p part) bool { return p.room != "" && p.room == theirs.room })
	onlyFileNames := a.parts[0].record.Name == "" && theirs.record.Name == "" && a.listed == ""
	if saidApart || onlyFileNames || s.roster.times[a.listed] > 1 {
		return false
	}
	aFirst, aLast := span(a.record)
	bFirst, bLast := span(b.record)
	switch {
	case aFirst.IsZero() != bFirst.IsZero() && isWhole(a.record) && slices.Equal(marks(a.record), marks(b.record)):
		return true // a result code, and the record that it came from
	case !aFirst.IsZero() && !bFirst.IsZero() && !aLast.Before(bFirst) && !bLast.Before(aFirst):
		return false // they were answering at the same time
	}
	// Two whole workshops are as likely to be two people's, unless the roster has just one.
	return !isWhole(a.record) || !isWhole(b.record) || a.listed != ""
}

func isScored(a progress.Answer) bool {
	return slices.Contains(opening, a.During) || slices.Contains(closing, a.During)
}

func isWhole(r *progress.Record) bool {
	return len(firstOf(r, opening)) > 0 && len(firstOf(r, closing)) > 0
}

// span is zero for a record with no scored answers, or with no times.
func span(r *progress.Record) (first, last time.Time) {
	for _, a := range r.Answers {
		if isScored(a) && !a.At.IsZero() {
			first, last = cmp.Or(first, a.At), a.At
		}
	}
	return first, last
}

func marks(r *progress.Record) (all []string) {
	for _, a := range slices.Concat(firstOf(r, opening), firstOf(r, closing)) {
		all = append(all, fmt.Sprint(a.During, a.Question, a.Right))
	}
	slices.Sort(all)
	return all
}

func (s *sorting) noteRetakes(p *person) {
	for _, part := range p.parts {
		if part.devices > 1 {
			s.notef("%s joined the room on %d devices, and said that each was theirs. The first answer to each question counts.",
				p.name, part.devices)
		}
	}
	// Opening questions that come after their own closing ones may be the next person's.
	answers := p.record.Answers
	end := slices.IndexFunc(answers, func(a progress.Answer) bool { return a.During == progress.After })
	if end < 0 || len(p.parts) > 1 {
		return
	}
	isRepeat := func(a progress.Answer) bool {
		return a.During == progress.Before && slices.ContainsFunc(answers[:end], func(b progress.Answer) bool {
			return b.During == a.During && b.Question == a.Question
		})
	}
	if slices.ContainsFunc(answers[end:], isRepeat) {
		s.notef("%s has the opening questions again, after the closing ones: a retake, or a second person on one laptop. "+
			"Only the first answers count.", p)
	}
}

// alike lists each group of people who have a key in common.
func alike(people []*person, key func(*person) string) (groups [][]*person) {
	at := map[string]int{}
	for _, p := range people {
		k := key(p)
		if i, ok := at[k]; ok && k != "" {
			groups[i] = append(groups[i], p)
		} else {
			at[k], groups = len(groups), append(groups, []*person{p})
		}
	}
	return slices.DeleteFunc(groups, func(group []*person) bool { return len(group) < 2 })
}

func listed(people []*person) string {
	var names []string
	for _, p := range people {
		names = append(names, p.String())
	}
	return phrase.List(names, "and")
}

// missing lists those on the roster who handed in nothing.
func (s *sorting) missing() []string {
	here := map[string]int{}
	for _, p := range s.people {
		here[p.listed]++
	}
	return slices.DeleteFunc(append([]string{}, s.roster.names...), func(name string) bool {
		here[name]--
		return here[name] >= 0
	})
}
