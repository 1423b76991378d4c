package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/progress"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/server"
	"github.com/nohands/nohands/internal/web/shell"
	"github.com/nohands/nohands/internal/web/tab"
	"github.com/nohands/nohands/sim/tokens"
)

// A browser remembers the learner's place by port, so the same one is used whenever it is free.
const usualWebAddr = "127.0.0.1:8766"

func webCommand(e *env) *cobra.Command {
	var addr string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "web",
		Short: "Open the course in your browser",
		Long: "Serve the course to your own browser until Ctrl-C. It shares your progress and your\n" +
			"exercises with the terminal. Only this computer can reach it, and it needs no network.",
		Example: "  nohands web\n  nohands web --no-open --addr 127.0.0.1:9000",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			listener, err := listenPrivately(addr)
			if err != nil {
				return err
			}
			defer listener.Close()
			web, err := e.webServer(listener)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), web.URL()); err != nil {
				return err
			}
			say(cmd, "The course is at that address, for this computer only. Leave this window open; Ctrl-C stops it.")
			if !noOpen {
				go openBrowser(cmd, web.URL()) // some browsers do not return until they are closed
			}
			err = serve.Until(ctx, listener, web)
			for _, text := range web.Rescue() {
				say(cmd, "%s", text)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default "+usualWebAddr+", or any free port)")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "print the address, and do not open a browser")
	return cmd
}

func listenPrivately(addr string) (net.Listener, error) {
	if addr == "" {
		if listener, err := serve.Listen(usualWebAddr); err == nil {
			return listener, nil
		}
		return serve.Listen("127.0.0.1:0")
	}
	if host, _, err := net.SplitHostPort(addr); err == nil && host != "" && !serve.IsLoopback(host) {
		return nil, fmt.Errorf("other computers could reach %s, and this page can run programs on yours: use an address "+
			"such as %s. For other people, `nohands export all --live` makes a page to hand out", addr, usualWebAddr)
	}
	return serve.Listen(addr)
}

func (e *env) webServer(listener net.Listener) (*server.Server, error) {
	go tokens.Count("warm") // the vocabulary loads while the browser starts
	if err := progress.CheckProfile(e.profile); err != nil {
		return nil, err
	}
	course, err := e.course()
	if err != nil {
		return nil, err
	}
	dir := home.Dir()
	site := &tab.Site{
		Course: course, Start: visit.MapAddress,
		Profiles: func() []string { return home.Profiles(dir) },
		Open: func(profile string) (visit.Capabilities, error) {
			h, err := home.Open(dir, profile)
			if err != nil {
				return visit.Capabilities{}, err
			}
			return capabilities(h), nil
		},
	}
	space := fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(dir)))
	return server.New(site, listener.Addr().String(), shell.Setup{Space: space, Profile: e.profile})
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(url) != nil {
		say(cmd, "No browser could be opened. Copy the address into one.")
	}
}
