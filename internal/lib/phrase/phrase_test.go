package phrase_test

import (
	"testing"

	"github.com/nohands/nohands/internal/lib/phrase"
)

func TestDollars(t *testing.T) {
	for x, want := range map[float64]string{
		0: "$0", 0.00002: "$0.000020", 0.0163: "$0.0163", 4.2: "$4.20", 99.999: "$100.00", 1250.5: "$1,250.50", 1360: "$1,360", -100.25: "-$100.25",
	} {
		if got := phrase.Dollars(x); got != want {
			t.Errorf("%g is %s, want %s", x, got, want)
		}
	}
}
