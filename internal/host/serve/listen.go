package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"
)

// DefaultAddr can be reached only from this computer.
const DefaultAddr = "127.0.0.1:8765"

const (
	timeToGreet = 10 * time.Second // for a request's headers
	timeToSend  = 30 * time.Second // for all of it
	timeToRead  = 2 * time.Minute  // until the client has taken the reply
	timeToIdle  = 2 * time.Minute
	timeToLeave = 2 * time.Second // for replies under way when the server stops

	windowsAddrInUse = syscall.Errno(10048)
)

// Listen opens a port. With no host, as in ":8765", it keeps to this computer:
// opening it to the network takes an address that says so.
func Listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil || port == "" {
		return nil, fmt.Errorf("%q is not an address: write HOST:PORT, such as %s", addr, DefaultAddr)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(host, port))
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddrInUse):
		return nil, fmt.Errorf("port %s is busy, perhaps with another nohands: "+
			"stop that, or pick a free port with --addr %s", port, net.JoinHostPort(host, "0"))
	case err != nil:
		return nil, fmt.Errorf("%w: give one of this computer's addresses and a port from 1024 to 65535, such as %s",
			err, DefaultAddr)
	}
	return listener, nil
}

// Private reports whether only this computer can reach a listener.
func Private(listener net.Listener) bool { return isLocal("http://" + listener.Addr().String()) }

// Serve is [Until] for the mock model.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	if Private(listener) {
		return Until(ctx, listener, http.HandlerFunc(s.serveLocal))
	}
	return Until(ctx, listener, s)
}

// Until answers requests until ctx ends, lets those under way finish, and
// closes the listener. A stop of that kind is not an error.
func Until(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: timeToGreet, ReadTimeout: timeToSend, WriteTimeout: timeToRead, IdleTimeout: timeToIdle,
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	select {
	case err := <-ended:
		return errors.Join(fmt.Errorf("the server stopped: %w", err), server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeToLeave)
	defer cancel()
	var err error
	if server.Shutdown(grace) != nil {
		err = server.Close()
	}
	if stopped := <-ended; !errors.Is(stopped, http.ErrServerClosed) {
		return stopped
	}
	return err
}

// IsLoopback reports whether a host is one that only this computer can reach.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
