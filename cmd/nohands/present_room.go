package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/course/room"
	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/host/serve"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/live"
	"github.com/nohands/nohands/internal/web/phones"
	"github.com/nohands/nohands/lessons"
)

// liveEngine is a variable so that tests, which are built with none, can bring their own.
var liveEngine = live.Carried

// presentToRoom serves the room for as long as the plan is shown.
func (e *env) presentToRoom(cmd *cobra.Command, course *lessons.Course, plan *workshop.Plan, addr string) error {
	listener, address, err := serve.ListenForRoom(addr, serve.Networks())
	if err != nil {
		return err
	}
	defer listener.Close()
	e.room = &visit.Room{Address: address}
	if serve.Private(listener) {
		e.room.Caveats = append(e.room.Caveats, "Only this computer can reach this address.")
	}

	ctx, stop := context.WithCancel(cmd.Context())
	defer stop()
	done := e.begin("Opening the room")
	server, err := e.openRoom(ctx, course, plan)
	done()
	if err != nil {
		return err
	}
	served := make(chan error, 1)
	go func() { served <- serve.Until(ctx, listener, server) }()
	err = e.interact(cmd, visit.Present(plan))
	stop()
	err = errors.Join(err, <-served, e.room.Close())
	if people := e.room.People(); people > 0 {
		say(cmd, "The answers of %s are kept in\n%s\nSee them with: %s",
			phrase.Count(people, "attendee"), e.room.Door().Path, e.commandFor("class", plan.ID)+" --people")
	}
	return err
}

// commandFor is a command on an item, with the packs that this one has.
func (e *env) commandFor(verb, id string) string {
	words := []string{"nohands", verb, phrase.Quoted(id)}
	for _, dir := range e.packs {
		words = append(words, "--pack", phrase.Quoted(dir))
	}
	return strings.Join(words, " ")
}

func (e *env) openRoom(ctx context.Context, course *lessons.Course, plan *workshop.Plan) (*phones.Server, error) {
	var page *live.Framed
	switch engine, err := liveEngine(); {
	case plan.HandsOn() == 0:
	case err != nil:
		e.room.Caveats = append(e.room.Caveats, "Phones can vote and answer. For the hands-on parts, "+
			"use the program from a release archive, or from `make build`.")
	default:
		page, err = engine.ForRoom(ctx, course, plan)
		if err != nil {
			return nil, err
		}
	}
	e.room.HasSimulator = page != nil
	h, err := e.home()
	if err != nil {
		return nil, err
	}
	last, _, _ := plan.LastShow(h)
	e.room.Room, err = room.Open(plan, last, h)
	if err != nil {
		return nil, fmt.Errorf("the room's answers could not be kept: %w", err)
	}
	return phones.New(ctx, e.room.Room, page)
}
