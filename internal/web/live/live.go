// Package live writes the course as one web page that holds the real simulator,
// for a computer that cannot run the program.
package live

import (
	"archive/zip"
	"bytes"
	"context"
	_ "embed" // for the scripts
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/internal/web/live/locker"
	"github.com/nohands/nohands/internal/web/shell"
	"github.com/nohands/nohands/lessons"
)

var (
	//go:embed carrier.js
	carrier string
	//go:embed worker.js
	worker string
)

// An Engine is what package forge builds.
type Engine struct {
	// Wasm is gzipped. Runtime is the script that Go needs beside it.
	Wasm, Runtime, Licences string
}

var errNoEngine = errors.New("this build of nohands does not carry the engine for a live page: " +
	"use the program from a release archive, or run `make build` in the source and use bin/nohands")

// Carried is the engine that this program carries. A plain `go build` has none.
func Carried() (Engine, error) {
	if carried.Wasm == "" {
		return carried, errNoEngine
	}
	return carried, nil
}

// HTML makes a page that holds the whole of a course. It opens at a lesson, at a plan or, for "all", at the map.
// With alone, it has nothing of the packs but that lesson or plan, and what that needs.
func (e Engine) HTML(ctx context.Context, course *lessons.Course, name string, alone bool) (string, error) {
	start, err := addressOf(course, name)
	if err != nil {
		return "", err
	}
	only := ""
	if alone {
		only = name
	}
	return e.page(ctx, course, start, only, "")
}

// page holds its engine, unless it is told where to fetch it from.
func (e Engine) page(ctx context.Context, course *lessons.Course, start, only, from string) (string, error) {
	script, allow := carrier, " 'wasm-unsafe-eval'; worker-src blob:"
	if from != "" {
		script, allow, e.Wasm = framed+carrier, allow+"; connect-src 'self'", ""
	}
	first, err := locker.New().Site(course, start).FirstPage(ctx)
	if err != nil {
		return "", err
	}
	packs, err := zipPacks(course, only)
	if err != nil {
		return "", err
	}
	ids := course.Library.Shelf.IDs(pack.Lesson)
	page, _, err := shell.Shell{
		Carrier: script, Allow: allow,
		Setup: shell.Setup{Space: fmt.Sprintf("%x", crc32.ChecksumIEEE(fmt.Append(nil, start, ids))), Mark: first.Mark},
		First: first.HTML, Cargo: e.cargo(start, from, packs),
	}.Document()
	return page, err
}

func addressOf(course *lessons.Course, name string) (string, error) {
	switch spot, err := workshop.Named(course, name); {
	case err != nil:
		return "", err
	case spot.Plan != nil:
		return "plan/" + spot.Plan.ID, nil
	case spot.Lesson != nil:
		return "lesson/" + spot.Lesson.ID, nil
	}
	return visit.MapAddress, nil
}

func zipPacks(course *lessons.Course, only string) ([]byte, error) {
	files, err := course.Library.Carry(only)
	if err != nil {
		return nil, err
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text := files[name]
		if isPlan, _ := path.Match(path.Join("*", pack.Plan.Folder, "*", pack.Plan.File), name); isPlan {
			text, err = lessons.WithoutNotes(name, text)
			if err != nil {
				return nil, err
			}
		}
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(text))
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return zipped.Bytes(), err
}

// cargo is written by hand, since html/template would escape the text that the script must read as it is.
func (e Engine) cargo(start, from string, packs []byte) template.HTML {
	const format = `<template id="licences"><pre>%s</pre></template>
<script type="text/plain" id="worker">%s
%s</script>
<script type="text/plain" id="packs">%s</script>
<script type="text/plain" id="engine" data-start="%s" data-from="%s">%s</script>`
	encode := base64.StdEncoding.EncodeToString
	return template.HTML(fmt.Sprintf(format, html.EscapeString(e.Licences), e.Runtime, worker,
		encode(packs), html.EscapeString(start), from, encode([]byte(e.Wasm))))
}

// Is reports whether a text is one that [HTML] made.
func Is(text string) bool {
	return strings.HasPrefix(text, "<!doctype html>") && strings.Contains(text, `<meta name="generator" content="nohands live">`)
}
