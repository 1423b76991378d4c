package doctor

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/nohands/nohands/exercises"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/lessons"
)

// Room says what phones would get from this computer. It opens no port. The course needs no room, so nothing here fails.
func Room(networks []serve.Network, hasEngine bool) (found []Finding) {
	if len(networks) == 0 {
		found = append(found, Finding{Note, "There can be no room, since " + serve.ErrNoNetwork.Error() + "."})
	} else {
		found = append(found, Finding{OK, fmt.Sprintf("A room would be at %s:%s, on %s. `nohands doctor --room` tries that.",
			networks[0].Addr, serve.RoomPort, networks[0].Name)})
	}
	for i := 1; i < len(networks); i++ {
		found = append(found, Finding{Note, fmt.Sprintf("If the phones are on %s, add --addr %s:%s.",
			networks[i].Name, networks[i].Addr, serve.RoomPort)})
	}
	if !hasEngine {
		return append(found, Finding{Note, "This build has no simulator to send to phones, so in a room they could only " +
			"vote and answer: use the program from a release archive, or from `make build`."})
	}
	return append(found, Finding{OK, "This build has the simulator for a room's phones."})
}

// Port serves a page where a room would be, and fetches it. Once that has worked it calls
// wait, with the address, so that someone can try it from a phone. Those that do are counted.
func Port(ctx context.Context, addr string, networks []serve.Network, wait func(address string)) []Finding {
	listener, address, err := serve.ListenForRoom(addr, networks)
	if err != nil {
		return []Finding{{Failed, "The room cannot open: " + err.Error() + "."}}
	}
	ctx, stop := context.WithCancel(ctx)
	var fromOthers atomic.Bool
	served := make(chan error, 1)
	go func() {
		served <- serve.Until(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			from, _, _ := net.SplitHostPort(r.RemoteAddr)
			if own, _, _ := net.SplitHostPort(address); from != own && !serve.IsLoopback(from) {
				fromOthers.Store(true)
			}
			fmt.Fprintln(w, "This phone can reach the room.")
		}))
	}()
	err = fetch(ctx, "http://"+address+"/")
	if err == nil && !serve.Private(listener) {
		wait(address)
	}
	stop()
	if err := errors.Join(err, <-served); err != nil {
		return []Finding{{Failed, fmt.Sprintf("The room's address does not answer (%v): let nohands through the firewall.", err)}}
	}
	found := []Finding{{OK, "The room's port opens, and answers at " + address + "."}}
	switch {
	case serve.Private(listener):
		return append(found, Finding{Note, "Only this computer can reach that address."})
	case fromOthers.Load():
		return append(found, Finding{OK, "Another device reached it."})
	}
	return append(found, Finding{Note, "No other device has reached it. If one cannot, let nohands through the firewall. " +
		"A guest Wi-Fi may keep devices apart: then use a hotspot."})
}

func fetch(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request) // by no proxy
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// Phones says whether every hands-on page of a plan can be done on one.
func Phones(course *lessons.Course, plan *workshop.Plan) []Finding {
	var codes []string
	for i, page := range plan.Pages {
		if page.Exercise == "" {
			continue
		}
		if x, err := exercises.Load(course, page.Exercise); err == nil && x.Program != nil {
			codes = append(codes, plan.Code(i))
		}
	}
	switch {
	case plan.HandsOn() == 0:
		return nil
	case len(codes) > 0:
		return []Finding{{Note, "A phone cannot run a learner's own program, so " + phrase.List(codes, "and") + " needs a laptop."}}
	}
	return []Finding{{OK, fmt.Sprintf("All its %.0f hands-on minutes can be done on a phone.", plan.HandsOn())}}
}
