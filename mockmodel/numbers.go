package mockmodel

import (
	"cmp"
	"encoding/json"
	"math"
	"math/big"
	"strconv"

	"github.com/nohands/nohands/internal/lib/english"
)

func numbersIn(text string) (numbers []string) {
	for _, w := range english.WordsOf(text).Of(english.Number) {
		numbers = append(numbers, w.Value)
	}
	return numbers
}

// exact reads a number as a fraction. It returns nil for anything else, and for
// one so long or so large that arithmetic on it would be slow.
func exact(text []byte) *big.Rat {
	x, err := strconv.ParseFloat(string(text), 64)
	if err != nil || len(text) > 40 {
		return nil
	}
	if math.Abs(x) < 1e-40 {
		return new(big.Rat)
	}
	r, _ := new(big.Rat).SetString(string(text))
	return r
}

// number takes the task's next number, and moves it to the nearest that the schema allows.
func (f *filler) number(name string, s form, whole bool) json.RawMessage {
	x := exact(s.Default)
	if len(f.numbers) == 0 && !f.careful {
		f.numbers, f.earlier = numbersIn(bothEnds(f.earlier, longestTask)), ""
	}
	if len(f.numbers) > 0 {
		x, f.numbers = exact([]byte(f.numbers[0])), f.numbers[1:]
	}
	if x == nil {
		x, f.guessed = big.NewRat(1, 1), name
		if f.careful {
			x.SetInt64(0)
		}
	}
	allowed := nearestAllowed(x, s, whole, f.variant)
	if f.careful && allowed.Cmp(x) != 0 {
		f.guessed = name
	}
	return written(allowed)
}

func written(x *big.Rat) json.RawMessage {
	digits, _ := x.FloatPrec()
	return json.RawMessage(x.FloatString(digits))
}

// nearestAllowed passes over the first few that it finds, to give a list of unique numbers.
func nearestAllowed(x *big.Rat, s form, whole bool, passOver int) *big.Rat {
	// Count in units, so that every bound is a whole number of them.
	unit := unitOf(s, whole, x)
	floor := func(r *big.Rat) *big.Int {
		q := new(big.Rat).Quo(r, unit)
		return new(big.Int).Div(q.Num(), q.Denom())
	}
	ceiling := func(r *big.Rat) *big.Int { n := floor(new(big.Rat).Neg(r)); return n.Neg(n) }
	one := big.NewInt(1)
	var low, high *big.Int
	if b := exact(s.Minimum); b != nil {
		low = ceiling(b)
	}
	if b := exact(s.Above); b != nil {
		low = atLeast(new(big.Int).Add(floor(b), one), low)
	}
	if b := exact(s.Maximum); b != nil {
		high = floor(b)
	}
	if b := exact(s.Below); b != nil {
		high = atMost(new(big.Int).Sub(ceiling(b), one), high)
	}
	first, by := atMost(atLeast(ceiling(x), low), high), big.NewInt(int64(passOver))
	n := new(big.Int).Add(first, by)
	if high != nil && n.Cmp(high) > 0 {
		n.Sub(high, by) // the top is reached, so go on below the first
	}
	return new(big.Rat).Mul(new(big.Rat).SetInt(n), unit)
}

// unitOf is the gap between one allowed number and the next. Where any number
// is allowed, it is one decimal place finer than those in sight.
func unitOf(s form, whole bool, x *big.Rat) *big.Rat {
	multiple := exact(s.MultipleOf)
	switch given := multiple != nil && multiple.Sign() > 0; {
	case given && whole:
		return new(big.Rat).SetInt(multiple.Num())
	case given:
		return multiple
	case whole:
		return big.NewRat(1, 1)
	}
	places := 0
	for _, r := range []*big.Rat{x, exact(s.Minimum), exact(s.Maximum), exact(s.Above), exact(s.Below)} {
		n, _ := cmp.Or(r, x).FloatPrec()
		places = max(places, n)
	}
	return new(big.Rat).SetFrac(big.NewInt(1), new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places+1)), nil))
}

func atLeast(n, bound *big.Int) *big.Int {
	if bound != nil && n.Cmp(bound) < 0 {
		return bound
	}
	return n
}

func atMost(n, bound *big.Int) *big.Int {
	if bound != nil && n.Cmp(bound) > 0 {
		return bound
	}
	return n
}
