package sim

import (
	"errors"
	"strings"
	"time"
)

const (
	maxRetries   = 2 // as in the providers' SDKs; a harness may ask for more
	firstWait    = 500 * time.Millisecond
	longestWait  = 8 * time.Second
	timeToStart  = 600 * time.Millisecond // virtual, like all time here
	timePerToken = 20 * time.Millisecond
)

// ask sends one request and pays for the reply. If the provider is busy, it
// waits and sends the same request again. The model never learns of that.
func (a *Agent) ask(request Request, purpose Purpose) (Response, error) {
	a.requests++
	a.Record(a.describe(request, purpose))
	for attempt := 0; ; attempt++ {
		reply, err := a.Model.Reply(request)
		a.now += timeToStart
		if err == nil {
			a.pay(reply, purpose)
			return reply.Response, nil
		}
		refusal, ok := errors.AsType[*APIError](err)
		if !ok {
			return Response{}, err
		}
		if !worthRetrying(refusal) || attempt == maxRetries {
			a.Record(Faulted{Error: *refusal})
			return Response{}, giveUp(refusal)
		}
		wait := backOff(refusal, attempt)
		a.Record(Faulted{Error: *refusal, Wait: wait})
		a.now += wait
	}
}

func (a *Agent) pay(reply Reply, purpose Purpose) {
	replied := Replied{Reply: reply, Purpose: purpose}
	if a.Prices != nil {
		replied.Cost = a.Prices.Cost(reply.Response.Usage)
	}
	a.spent += replied.Cost.Total()
	a.now += time.Duration(reply.Response.Usage.Output) * timePerToken
	a.Record(replied)
}

// worthRetrying tells the provider's trouble from ours, as the SDKs do: a bad
// request would only be refused again.
func worthRetrying(e *APIError) bool {
	if e.ShouldRetry != nil {
		return *e.ShouldRetry
	}
	switch e.Status {
	case 0, 408, 409, 429: // a broken connection, a timeout, a conflict, too many requests
		return true
	}
	return e.Status >= 500
}

// backOff doubles the wait each time, unless the provider named one. Real
// clients also shorten it at random, so that they do not all return at once.
func backOff(e *APIError, attempt int) time.Duration {
	if e.RetryAfter > 0 {
		return e.RetryAfter
	}
	return min(firstWait<<attempt, longestWait)
}

func giveUp(e *APIError) *Halt {
	reason := ProviderError
	if strings.HasPrefix(e.Message, "prompt is too long") {
		reason = PromptTooLong
	}
	return &Halt{reason, "The provider refused the request: " + e.Error()}
}
