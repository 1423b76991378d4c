package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/home"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
	"github.com/nohands/nohands/sim/tokens"
)

// An env holds the flags that every command takes.
type env struct {
	packs   []string
	profile string
	theme   string
	plain   bool

	// These are loaded once, so that all of a command shares their runs.
	lib    *scenario.Library
	loaded *lessons.Course
	room   *visit.Room // while one is served
}

func (e *env) library() (*scenario.Library, error) {
	if e.lib != nil {
		return e.lib, nil
	}
	shelf, err := pack.Open(e.packs...)
	if err != nil {
		return nil, err
	}
	e.lib, err = scenario.NewLibrary(shelf, home.Dir())
	return e.lib, err
}

func (e *env) course() (*lessons.Course, error) {
	if e.loaded != nil {
		return e.loaded, nil
	}
	lib, err := e.library()
	if err != nil {
		return nil, err
	}
	course, err := lessons.Load(lib)
	if err != nil {
		return nil, err
	}
	e.loaded = course
	return course, nil
}

// named lets an item's folder stand for its id, and adds the pack around it. A bare word is an id first.
// It must come before anything is loaded.
func (e *env) named(name string) (id string) {
	root, id := pack.Around(name)
	if id == "" {
		return name
	}
	if !strings.ContainsAny(name, `/\`) {
		shelf, err := pack.Open(e.packs...)
		if err != nil || slices.ContainsFunc(pack.Kinds, func(k pack.Kind) bool { return slices.Contains(shelf.IDs(k), name) }) {
			return name
		}
	}
	if !slices.Contains(e.packs, root) {
		e.packs = append(e.packs, root)
	}
	return id
}

func (e *env) lesson(name string) (*lessons.Lesson, error) {
	name = e.named(name)
	course, err := e.course()
	if err != nil {
		return nil, err
	}
	return course.Lesson(name)
}

func (e *env) home() (*home.Home, error) { return home.Open(home.Dir(), e.profile) }

// scenario opens a scenario by id or folder, and reads its --set flags.
func (e *env) scenario(name string, sets []string) (*scenario.Scenario, scenario.Spec, error) {
	go tokens.Count("warm") // the vocabulary loads on another core meanwhile
	spec, err := scenario.ParseSpec(sets)
	if err != nil {
		return nil, spec, err
	}
	lib, err := e.library()
	if err != nil {
		return nil, spec, err
	}
	s, err := lib.Open(name)
	return s, spec, err
}

// warnOf tells an author what they may not have meant.
func warnOf(cmd *cobra.Command, s *scenario.Scenario) {
	for _, warning := range s.Item.Warnings(pack.Scenario) {
		say(cmd, "note: %v", warning)
	}
}

// readInput reads a file as it is, or standard input for "-".
func readInput(cmd *cobra.Command, name string, maxMB int) (string, error) {
	if name == "-" {
		return textfile.ReadAll("the input", cmd.InOrStdin(), maxMB)
	}
	f, err := os.Open(name)
	if err != nil {
		return "", textfile.Explain(name, err)
	}
	defer f.Close()
	return textfile.ReadAll(name, f, maxMB)
}

// takes is a check on arguments whose error shows how the command is used.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		usage := strings.TrimSuffix(cmd.UseLine(), " [flags]")
		switch {
		case len(args) < least:
			return fmt.Errorf("something is missing: use `%s`", usage)
		case len(args) > most:
			return fmt.Errorf("%q is one word too many: use `%s`", args[most], usage)
		}
		return nil
	}
}
