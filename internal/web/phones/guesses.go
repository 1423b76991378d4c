package phones

import (
	"net/netip"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// At this pace, one address needs years to find a code.
const (
	freeGuesses = 10
	guessEvery  = 5 * time.Second
	maxGuessers = 4096
)

// guesses slows down each address that sends wrong codes.
type guesses struct {
	mu   sync.Mutex
	left *lru.Cache[netip.Prefix, *rate.Limiter]
}

func newGuesses() *guesses {
	left, _ := lru.New[netip.Prefix, *rate.Limiter](maxGuessers) // fails only on a size below 1
	return &guesses{left: left}
}

// allow reports whether an address has a guess left. Only a wrong one is used up.
func (g *guesses) allow(remote string, isRight bool) bool {
	from, _ := netip.ParseAddrPort(remote) // any that cannot be read count as one
	addr := from.Addr().Unmap()
	guesser, _ := addr.Prefix(min(addr.BitLen(), 64)) // one machine can have all the IPv6 addresses of its network

	g.mu.Lock()
	defer g.mu.Unlock()
	limiter, ok := g.left.Get(guesser)
	if isRight {
		return !ok || limiter.Tokens() >= 1
	}
	if !ok {
		limiter = rate.NewLimiter(rate.Every(guessEvery), freeGuesses)
		g.left.Add(guesser, limiter)
	}
	return limiter.Allow()
}
