package class

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/course/workshop"
)

// A count is so many hands for one answer.
type count struct {
	progress.Answer
	hands int
}

// counted is what the presenters' tallies come to. A hand has no name, so it is never a learner's.
type counted struct {
	counts []count
	// finished and held are the most hands that any one closing question had: in all, and for each misconception.
	finished int
	held     map[string]int
	notes    []string
}

func (c *Class) countHands() counted {
	all := counted{held: map[string]int{}}
	for _, key := range slices.Sorted(maps.Keys(c.tallies)) {
		t := c.tallies[key]
		plan, err := workshop.Load(c.course, t.plan)
		var ballots []workshop.Ballot
		if err == nil {
			ballots, err = plan.QuizBallots()
		}
		if err != nil {
			all.notes = append(all.notes, fmt.Sprintf("The shows of hands at %s are left out, as its plan cannot be read: "+
				"add its --pack.", t.plan))
		}
		all.add(ballots, t.hands)
	}
	return all
}

func (all *counted) add(ballots []workshop.Ballot, tallies map[string][]int) {
	finished, held := 0, map[string]int{}
	for _, b := range ballots {
		hands := tallies[b.ID]
		if len(hands) != len(b.Options) {
			continue
		}
		total, showing := 0, map[string]int{}
		for option, n := range hands {
			a := b.Answer(option)
			all.counts = append(all.counts, count{a, max(n, 0)})
			total += max(n, 0)
			for _, id := range a.Held {
				showing[id] += max(n, 0)
			}
		}
		if b.During != progress.After {
			continue
		}
		finished = max(finished, total)
		for id, n := range showing {
			held[id] = max(held[id], n)
		}
	}
	all.finished += finished
	for id, n := range held {
		all.held[id] += n
	}
}
