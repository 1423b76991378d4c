package transcript

import "unique"

// A repeat is one tool run with one input, again and again, by one agent.
type repeat struct {
	first, last *use
	times       int
	failures    int
	// futile are the runs that taught the model nothing: they gave the same
	// result as the run before, or failed as it had.
	futile []*use
}

// repeats lists them in the order in which they first came back.
func (t *thread) repeats() (found []*repeat) {
	type key struct {
		tool  unique.Handle[string]
		input digest
	}
	firsts, again := map[key]*use{}, map[key]*repeat{}
	for _, u := range t.uses {
		k := key{u.tool, u.input}
		first := firsts[k]
		if first == nil {
			firsts[k] = u
			continue
		}
		if again[k] == nil {
			again[k] = &repeat{first: first}
			again[k].add(first)
			found = append(found, again[k])
		}
		again[k].add(u)
	}
	return found
}

func (r *repeat) add(u *use) {
	if r.last != nil && (u.output == r.last.output || u.failed && r.last.failed) {
		r.futile = append(r.futile, u)
	}
	if u.failed {
		r.failures++
	}
	r.last = u
	r.times++
}
