package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/recorder"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/term/draw"
)

func serveCommand(e *env) *cobra.Command {
	var sets []string
	var addr, folder string
	var watch bool
	cmd := &cobra.Command{
		Use:   "serve [SCENARIO]",
		Short: "Serve the mock model over HTTP, for your own code or agent",
		Long: "Serve the mock model as Anthropic's Messages API, and OpenAI's Responses and\n" +
			"Chat Completions. Any key and any model name will do. With no SCENARIO it works\n" +
			"with your own tools; with one, it follows that scenario's script.",
		Example: `  nohands serve
  nohands serve --watch --record my-agent
  nohands serve --set faults=overloaded --set window=8000`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := e.serveOptions(args, sets)
			if err != nil {
				return err
			}
			listener, err := serve.Listen(addr)
			if err != nil {
				return err
			}
			defer listener.Close()
			options.Recorder, err = openRecorder(folder, watch)
			if err != nil {
				return err
			}
			if options.Recorder != nil {
				defer options.Recorder.Close()
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			if err := announce(cmd, listener); err != nil {
				return err
			}
			if folder != "" {
				say(cmd, "Recording to %s. Open it with: nohands replay %[1]s", folder)
			}
			switch {
			case watch && e.fullScreen():
				return e.watchServer(ctx, cmd, options, listener)
			case watch:
				return narrated(cmd, options).Serve(ctx, listener)
			}
			options.Log = func(line string) { say(cmd, "%s", line) }
			return serve.New(options).Serve(ctx, listener)
		},
	}
	cmd.Flags().StringVar(&addr, "addr", serve.DefaultAddr, "listen on `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().BoolVar(&watch, "watch", false, "show your harness's desk, cache hits and bill")
	cmd.Flags().StringVar(&folder, "record", "", "keep each request, and a trace, in `DIR`")
	cmd.Flags().StringArrayVar(&sets, "set", nil, "change window, faults, price or seed: `key=value`")
	starts := []string{"window=", "faults=overloaded", "price=", "seed="}
	complete(cmd, "set", cobra.FixedCompletions(starts, cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveNoSpace))
	cmd.ValidArgsFunction = e.completeIDs(pack.Scenario)
	return cmd
}

func (e *env) serveOptions(args, sets []string) (o serve.Options, err error) {
	spec, err := scenario.ParseSpec(sets)
	if err != nil {
		return o, err
	}
	lib, err := e.library()
	if err != nil {
		return o, err
	}
	p, err := lib.ProviderSettings(spec)
	if err != nil {
		return o, err
	}
	o.Window, o.Overloaded, o.Price = p.Window, p.Overloaded, p.Price
	if len(args) == 0 {
		if p.Seed != nil {
			return o, errors.New("only a scenario's script makes mistakes by chance: name one, or leave the seed out")
		}
		return o, nil
	}
	s, err := lib.Open(args[0])
	if err != nil {
		return o, err
	}
	o.Brain = s.Script
	if p.Seed != nil {
		o.Brain = s.Script.Seeded(*p.Seed)
	}
	return o, nil
}

// openRecorder returns nil if nothing is to be shown or kept.
func openRecorder(folder string, watch bool) (*recorder.Recorder, error) {
	switch {
	case folder != "":
		return recorder.Open(folder)
	case watch:
		return recorder.New(), nil
	}
	return nil, nil
}

func urlOf(listener net.Listener) string { return "http://" + listener.Addr().String() }

// announce gives the URL a line of its own, for the script that is waiting for it.
func announce(cmd *cobra.Command, listener net.Listener) error {
	url := urlOf(listener)
	_, err := fmt.Fprintln(cmd.OutOrStdout(), url)
	say(cmd, "Serving a scripted model until Ctrl-C. Use any key, and one of these:\n  ANTHROPIC_BASE_URL=%s\n"+
		"  OPENAI_BASE_URL=%[1]s/v1", url)
	if !serve.Private(listener) {
		say(cmd, "Anyone on your network can reach this address, and no key is checked.")
	}
	return err
}

// narrated is a server that prints each step as it arrives.
func narrated(cmd *cobra.Command, options serve.Options) *serve.Server {
	told := len(options.Recorder.Trace().Events)
	options.Log = func(string) {
		trace := options.Recorder.Trace()
		_ = printLines(cmd, draw.Narrate(trace, told, linear)) // the harness needs its reply all the same
		told = len(trace.Events)
	}
	return serve.New(options)
}

// watchServer serves for as long as the screen is open.
func (e *env) watchServer(ctx context.Context, cmd *cobra.Command, options serve.Options, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- serve.New(options).Serve(ctx, listener) }()
	err := e.interact(cmd, visit.Watch(urlOf(listener), options.Recorder.Trace))
	stop()
	return errors.Join(err, <-served)
}
