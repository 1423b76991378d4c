package views

import "testing"

func TestAChangeNeverReadsAsNone(t *testing.T) {
	for to, want := range map[float64]string{10000: "same", 10002: "<0.1%", 9998: "<0.1%", 10020: "+0.2%", 7500: "-25%", 20: "-99.8%", 27000: "2.7×"} {
		if got := change(10000, to); got != want {
			t.Errorf("from 10000 to %v: got %q, want %q", to, got, want)
		}
	}
}
