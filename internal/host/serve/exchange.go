package serve

import (
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/nohands/nohands/internal/host/recorder"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
)

const maxBodyMB = 32

// A dialect is one way of writing the same conversation. One is made for each request.
type dialect interface {
	// decode reads a request, and refuses the mistakes that only this dialect knows.
	decode(body string, from *http.Request) (order, *refusal)
	// adopt and reword put what the provider said into the dialect's own terms.
	adopt(answer) answer
	reword(*refusal) *refusal
	// keep stores the conversation, if the client means to go on with it.
	keep(answer)

	reply(answer) []byte
	stream(answer) []event
	failure(*refusal) []byte
	model(id string) []byte
	models() []byte
}

// An exchange is one HTTP request and its reply.
type exchange struct {
	*Server
	dialect dialect
	w       http.ResponseWriter
	r       *http.Request
	body    string
}

func (s *Server) newExchange(w http.ResponseWriter, r *http.Request) *exchange {
	return &exchange{Server: s, dialect: s.dialectOf(r), w: w, r: r}
}

// converse is one lap, seen from the provider's side.
func (x *exchange) converse() {
	o, bad := x.read()
	if bad != nil {
		x.turnAway(bad)
		return
	}
	if bad := farOver(o.Request, len(x.body), x.provider.Window); bad != nil {
		x.turnAway(x.dialect.reword(bad))
		return
	}
	if x.cutAt > 0 {
		o.MaxTokens = min(o.MaxTokens, x.cutAt)
	}
	reply, err := x.provider.Reply(o.Request)
	if err != nil {
		bad = x.dialect.reword(refusalOf(err))
		if !x.record(recorder.Exchange{Request: &o.Request, Refusal: &bad.APIError}) {
			return
		}
		if bad.Status == 0 {
			x.cutOff(o)
		}
		x.fail(bad)
		return
	}
	a := x.dialect.adopt(o.finish(reply.Response, reply.HalfInput))
	reply.Response = a.Response
	replied := sim.Replied{Reply: reply, Cost: x.price.Cost(a.Usage)}
	if !x.record(recorder.Exchange{Request: &o.Request, Reply: &replied}) {
		return
	}
	x.dialect.keep(a)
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
		begun := sim.Response{ID: "msg_cut", Type: "message", Role: sim.Assistant, Model: o.Model}
		sendEvents(x.w, x.dialect.stream(x.dialect.adopt(o.finish(begun, "")))[:1])
	}
	panic(http.ErrAbortHandler) // net/http's way to drop a connection
}

func tooLarge() *refusal {
	return refuse(http.StatusRequestEntityTooLarge, "request_too_large",
		"Request exceeds the limit of %d MB. Send less.", maxBodyMB)
}

func (x *exchange) read() (order, *refusal) {
	if encoding := x.r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return order{}, refuse(http.StatusUnsupportedMediaType, invalidRequest,
			"The request body is compressed, as %s. Send it plain.", phrase.Brief(encoding, 20))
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
	x.body, err = textfile.Text(body)
	if err != nil {
		return order{}, invalid("", "The request body is not UTF-8 text. Send JSON, encoded as UTF-8.")
	}
	if bad := tooManyMessages(x.body); bad != nil {
		return order{}, bad
	}
	return x.dialect.decode(x.body, x.r)
}

// record comes before any reply, so that no answered request is missing from a
// recording. If it fails, it has told the client so.
func (x *exchange) record(what recorder.Exchange) (ok bool) {
	if x.recorder == nil {
		return true
	}
	what.Kind, what.Body, what.Window = kinds[pathOf(x.r)], x.body, x.provider.Window
	for _, name := range []string{"Authorization", "X-Api-Key", "Api-Key"} {
		what.Keys = append(what.Keys, strings.TrimPrefix(x.r.Header.Get(name), "Bearer "))
	}
	if err := x.recorder.Add(what); err != nil {
		x.fail(refusalOf(fmt.Errorf("the request could not be recorded: %w. Make room, or serve without --record", err)))
		return false
	}
	return true
}

// turnAway refuses a request that never reached the provider. A browser's
// stray GET is no part of any run, so only a POST is recorded.
func (x *exchange) turnAway(bad *refusal) {
	if x.r.Method != http.MethodPost || x.record(recorder.Exchange{Refusal: &bad.APIError}) {
		x.fail(bad)
	}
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
