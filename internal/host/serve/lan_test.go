package serve

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
)

func TestWhichAddressPhonesAreGiven(t *testing.T) {
	var all []Network
	for _, n := range []string{
		"lo 127.0.0.1", "docker0 172.17.0.1", "eth1 203.0.113.9", "eth0 10.0.0.5", "eth2 169.254.1.1", "wlan0 fd00::5",
		"wlan0 192.168.1.20", "tailscale0 100.64.0.1", "vEthernet 172.20.0.1",
	} {
		name, addr, _ := strings.Cut(n, " ")
		all = append(all, Network{name, netip.MustParseAddr(addr)})
	}
	if got := fmt.Sprint(likeliest(all)); got != "[{wlan0 192.168.1.20} {eth0 10.0.0.5} {eth1 203.0.113.9}]" {
		t.Error(got)
	}
}

func TestARoomListensOnOneNetwork(t *testing.T) {
	listener, address, err := ListenForRoom(":0", []Network{{"only", netip.MustParseAddr("127.0.0.1")}})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if address != listener.Addr().String() || !Private(listener) {
		t.Errorf("it listens on %s, and says %s", listener.Addr(), address)
	}
	_, _, err = ListenForRoom(address, nil)
	testkit.WantError(t, err, "is busy")
	if _, _, err := ListenForRoom("", nil); !errors.Is(err, ErrNoNetwork) {
		t.Error(err)
	}
}
