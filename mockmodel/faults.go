package mockmodel

import (
	"time"

	"github.com/nohands/nohands/sim"
)

// busyDay is what happens to each attempt in turn; nil lets it through. No more
// than two fail in a row, which is as often as the official SDKs try again.
var busyDay = []*sim.APIError{
	{Status: 529, Type: "overloaded_error", Message: "Overloaded. Wait, then send the same request again."},
	{Status: 529, Type: "overloaded_error", Message: "Overloaded. Wait longer, then send the same request again."},
	nil,
	nil,
	{
		Status: 429, Type: "rate_limit_error",
		Message: "Too many requests. Wait as long as retry-after says.", RetryAfter: 2 * time.Second,
	},
	nil,
	{Type: "connection_error", Message: "The connection broke, and the reply was cut off."},
	nil,
	nil,
	nil,
}

func (p *Provider) fault() error {
	if !p.Overloaded {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	fault := busyDay[p.attempts%len(busyDay)]
	p.attempts++
	if fault == nil {
		return nil
	}
	return new(*fault)
}
