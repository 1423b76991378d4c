package serve

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
)

// RoomPort is the same at each start, so that phones find their room again.
const RoomPort = "8767"

// ErrNoNetwork is for a computer that no phone could reach.
var ErrNoNetwork = errors.New("this computer is on no network that phones could join: connect it to the venue's Wi-Fi, " +
	"or to a phone's hotspot. With no network at all, leave out --room and use result codes")

// A Network is one of this computer's addresses.
type Network struct {
	Name string
	Addr netip.Addr
}

// Networks lists those on which phones might reach this computer, the likeliest first.
func Networks() (all []Network) {
	interfaces, _ := net.Interfaces() // with none, there is no network
	for _, in := range interfaces {
		addrs, _ := in.Addrs()
		for _, a := range addrs {
			prefix, err := netip.ParsePrefix(a.String())
			if err == nil && in.Flags&net.FlagRunning != 0 && in.Flags&net.FlagPointToPoint == 0 {
				all = append(all, Network{in.Name, prefix.Addr()})
			}
		}
	}
	return likeliest(all)
}

var (
	wireless = regexp.MustCompile(`(?i)^(wl|wi-?fi|en0$)`)
	// These lead to containers, virtual machines and other sites.
	unreachable = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale)|` +
		`vmware|virtualbox|vpn`)
)

func likeliest(all []Network) []Network {
	all = slices.DeleteFunc(all, func(n Network) bool {
		return !n.Addr.Is4() || !n.Addr.IsGlobalUnicast() || unreachable.MatchString(n.Name)
	})
	rank := func(n Network) (doubts int) {
		if !n.Addr.IsPrivate() {
			doubts += 2
		}
		if !wireless.MatchString(n.Name) {
			doubts++
		}
		return doubts
	}
	slices.SortStableFunc(all, func(a, b Network) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// ListenForRoom opens a port to phones, and returns the address to give them.
// With no host in addr, it listens on the first of some networks, and on no other.
func ListenForRoom(addr string, networks []Network) (listener net.Listener, address string, err error) {
	host, port, err := net.SplitHostPort(cmp.Or(addr, ":"+RoomPort))
	if err != nil {
		return nil, "", fmt.Errorf("%q is not an address: write HOST:PORT, such as 192.168.1.20:%s", addr, RoomPort)
	}
	shown := host
	if host == "" || net.ParseIP(host).IsUnspecified() {
		if len(networks) == 0 {
			return nil, "", ErrNoNetwork
		}
		shown = networks[0].Addr.String()
	}
	listener, err = Listen(net.JoinHostPort(cmp.Or(host, shown), port))
	if err != nil {
		return nil, "", err
	}
	return listener, net.JoinHostPort(shown, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)), nil
}
