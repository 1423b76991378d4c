package scenario

// A Pair is two finished runs to compare, each with a few words for what it is.
type Pair struct {
	A, B         *Run
	NameA, NameB string
}

// Changing pairs a run with the same run after one change, which has a name.
func Changing(before, after *Run, change string) Pair {
	return Pair{A: before, B: after, NameA: "As it was", NameB: change}
}
