package serve

import (
	"errors"
	"io"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const maxBodyMB = 32

// A dialect is one company's way of writing the same conversation.
type dialect interface {
	// decode reads a request, and refuses the mistakes that only this dialect knows.
	decode(body string, header http.Header) (order, *refusal)
	// adopt and reword put what the provider said into the dialect's own terms.
	adopt(sim.Response) sim.Response
	reword(*refusal) *refusal

	reply(answer) []byte
	stream(answer) []event
	failure(*refusal) []byte
	model(id string) []byte
	models() []byte
}

// dialectOf goes by the path or, where both have the same one, by the headers.
func dialectOf(r *http.Request) dialect {
	switch path := r.URL.Path; {
	case strings.Contains(path, "/chat/"):
		return openAI{}
	case strings.Contains(path, "/messages"), r.Header.Get("Anthropic-Version") != "", r.Header.Get("X-Api-Key") != "":
		return anthropic{}
	}
	return openAI{}
}

// An exchange is one HTTP request and its reply.
type exchange struct {
	*Server
	dialect dialect
	w       http.ResponseWriter
	r       *http.Request
}

func (s *Server) newExchange(w http.ResponseWriter, r *http.Request) *exchange {
	return &exchange{Server: s, dialect: dialectOf(r), w: w, r: r}
}

// converse is one lap, seen from the provider's side.
func (x *exchange) converse() {
	o, bad := x.read()
	if bad != nil {
		x.turnAway(bad)
		return
	}
	if x.cutAt > 0 {
		o.MaxTokens = min(o.MaxTokens, x.cutAt)
	}
	reply, err := x.provider.Reply(o.Request)
	if err != nil {
		bad = x.dialect.reword(refusalOf(err))
		x.recorder.refused(o.Request, bad.APIError)
		if bad.Status == 0 {
			x.cutOff(o)
		}
		x.fail(bad)
		return
	}
	a := o.finish(x.dialect.adopt(reply.Response), reply.HalfInput)
	reply.Response = a.Response
	replied := sim.Replied{Reply: reply, Cost: x.price.Cost(a.Usage)}
	x.recorder.answered(o.Request, replied)
	x.note("200 %s", describe(replied))
	if o.stream {
		sendEvents(x.w, x.dialect.stream(a))
	} else {
		x.send(http.StatusOK, x.dialect.reply(a))
	}
}

// cutOff breaks the connection while the model is writing, and does not return.
// A stream has begun by then; a plain reply, which waits until it is whole, has not.
func (x *exchange) cutOff(o order) {
	x.note("cut off")
	if o.stream {
		begun := x.dialect.adopt(sim.Response{ID: "msg_cut", Type: "message", Role: sim.Assistant, Model: o.Model})
		sendEvents(x.w, x.dialect.stream(o.finish(begun, ""))[:1])
	}
	panic(http.ErrAbortHandler) // net/http's way to drop a connection
}

// mute is the brain behind count_tokens, which checks and counts but does not write.
type mute struct{}

func (mute) Write(sim.Request) (sim.Blocks, sim.Why, error) { return nil, sim.Why{}, nil }

// countTokens is free, has no window, and leaves the cache and the trace alone.
func (x *exchange) countTokens() {
	o, bad := x.read()
	if bad != nil {
		x.fail(bad)
		return
	}
	o.MaxTokens = 1
	counter := mockmodel.Provider{Brain: mute{}, Window: math.MaxInt}
	reply, err := counter.Reply(o.Request)
	if err != nil {
		x.fail(refusalOf(err))
		return
	}
	n := reply.Response.Usage.Prompt()
	x.note("200 %s", phrase.Count(n, "token"))
	x.send(http.StatusOK, jsontext.Raw(map[string]int{"input_tokens": n}))
}

func (x *exchange) read() (order, *refusal) {
	tooLarge := func() *refusal {
		return refuse(http.StatusRequestEntityTooLarge, "request_too_large",
			"Request exceeds the limit of %d MB. Send less.", maxBodyMB)
	}
	if x.r.ContentLength > maxBodyMB<<20 {
		return order{}, tooLarge()
	}
	body, err := io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, maxBodyMB<<20))
	_, overLimit := errors.AsType[*http.MaxBytesError](err)
	switch {
	case overLimit:
		return order{}, tooLarge()
	case errors.Is(err, os.ErrDeadlineExceeded):
		return order{}, refuse(http.StatusRequestTimeout, "timeout_error",
			"The request took over %v to arrive. Send it all at once.", timeToSend)
	case err != nil:
		return order{}, invalid("", "The request body broke off. Send it again, whole.")
	}
	text, err := textfile.Text(body)
	if err != nil {
		return order{}, invalid("", "The request body is not UTF-8 text. Send JSON, encoded as UTF-8.")
	}
	return x.dialect.decode(text, x.r.Header)
}

// turnAway refuses a request that never reached the provider. A browser's
// stray GET is no part of any run, so only a POST is recorded.
func (x *exchange) turnAway(bad *refusal) {
	if x.r.Method == http.MethodPost {
		x.recorder.unread(bad.APIError)
	}
	x.fail(bad)
}

func (x *exchange) fail(bad *refusal) {
	x.note("%d %s", bad.Status, phrase.Brief(bad.Message, 300))
	if bad.RetryAfter > 0 {
		x.w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(bad.RetryAfter.Seconds()))))
	}
	if bad.ShouldRetry != nil {
		x.w.Header().Set("X-Should-Retry", strconv.FormatBool(*bad.ShouldRetry))
	}
	x.send(bad.Status, x.dialect.failure(bad))
}

func (x *exchange) send(status int, body []byte) {
	x.w.Header().Set("Content-Type", "application/json")
	x.w.WriteHeader(status)
	_, _ = x.w.Write(append(body, '\n')) // if the client has gone, there is nobody to tell
}
