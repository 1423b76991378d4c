package wait_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nohands/nohands/internal/term/wait"
)

func TestOnlySlowWorkIsShown(t *testing.T) {
	for _, c := range []struct {
		takes  time.Duration
		linear bool
		want   string
	}{
		{1900 * time.Millisecond, false, ""},
		{2100 * time.Millisecond, false, "\r\x1b[KRunning… 2 s, 1,200 laps run\r\x1b[K"},
		{13 * time.Second, true, "Running… 2 s, 1,200 laps run\nRunning… 12 s, 1,200 laps run\n"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			var laps atomic.Int64
			laps.Store(50)
			done := wait.Begin("Running", func() int { return int(laps.Load()) }).Show(&out, c.linear)
			laps.Add(1200)
			time.Sleep(c.takes)
			done()
			if out.String() != c.want {
				t.Errorf("after %v: %q", c.takes, out.String())
			}
		})
	}
}
