package serve

import (
	"math"
	"net/http"

	"github.com/nohands/nohands/internal/host/recorder"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// mute is the brain behind count_tokens, which checks and counts but does not write.
type mute struct{}

func (mute) Write(sim.Request) (sim.Blocks, sim.Why, error) { return nil, sim.Why{}, nil }

// countTokens is free, has no window, and leaves the cache and the trace alone.
func (x *exchange) countTokens() {
	o, bad := x.read()
	if !x.record(recorder.Exchange{}) {
		return
	}
	if bad != nil {
		x.fail(bad)
		return
	}
	o.OutputConfig = sim.OutputConfig{}
	counter := mockmodel.Provider{Brain: mute{}, Window: math.MaxInt}
	reply, err := counter.Reply(o.Request)
	if err != nil {
		x.fail(refusalOf(err))
		return
	}
	n := reply.Response.Usage.Prompt()
	x.note("200 %s", phrase.Count(n, "token"))
	count := struct {
		Object string `json:"object,omitempty"`
		Tokens int    `json:"input_tokens"`
	}{Tokens: n}
	if pathOf(x.r) == responsesCountPath {
		count.Object = "response.input_tokens"
	}
	x.send(http.StatusOK, jsontext.Raw(count))
}
