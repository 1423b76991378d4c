package live

import (
	"context"
	"crypto/sha256"
	_ "embed" // for the script
	"encoding/base64"
	"fmt"

	"github.com/nohands/nohands/internal/course/workshop"
	"github.com/nohands/nohands/internal/pages/visit"
	"github.com/nohands/nohands/lessons"
)

//go:embed framed.js
var framed string

// A File is to be served beside the others. Its name changes when its text does, so a browser can keep it.
type File struct{ Name, Text string }

func named(stem, text string) File {
	return File{fmt.Sprintf("%s-%.6x", stem, sha256.Sum256([]byte(text))), text}
}

// Framed is the live page for a room's phones. It fetches its engine, so that it can try again if the network drops.
type Framed struct{ Page, Engine File }

// ForRoom makes the page in which phones do the hands-on parts of a plan.
func (e Engine) ForRoom(ctx context.Context, course *lessons.Course, plan *workshop.Plan) (*Framed, error) {
	engine := named("engine", base64.StdEncoding.EncodeToString([]byte(e.Wasm)))
	page, err := e.page(ctx, course, visit.TaskAddress(plan.ID, plan.Pages[0].ID), plan.ID, engine.Name)
	return &Framed{named("hands-on", page), engine}, err
}
