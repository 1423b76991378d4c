package serve

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

const (
	modelsPath = "/v1/models"
	modelName  = "nohands-mock"
)

// released stands in for every date, so that the same request gets the same bytes.
var released = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// listModels lists one model, but describes any that is asked for by name.
func (x *exchange) listModels() {
	x.note("200")
	if id, one := strings.CutPrefix(x.r.URL.Path, modelsPath+"/"); one {
		x.send(http.StatusOK, x.dialect.model(cmp.Or(id, modelName)))
	} else {
		x.send(http.StatusOK, x.dialect.models())
	}
}

func (*anthropic) model(id string) []byte {
	return jsontext.Raw(struct {
		Type    string    `json:"type"`
		ID      string    `json:"id"`
		Name    string    `json:"display_name"`
		Created time.Time `json:"created_at"`
	}{"model", id, "A scripted stand-in, not a real model", released})
}

func (d *anthropic) models() []byte {
	return jsontext.Raw(struct {
		Data    []json.RawMessage `json:"data"`
		HasMore bool              `json:"has_more"`
		First   string            `json:"first_id"`
		Last    string            `json:"last_id"`
	}{[]json.RawMessage{d.model(modelName)}, false, modelName, modelName})
}

func (openAI) model(id string) []byte {
	return jsontext.Raw(struct {
		ID      string `json:"id"`
		Object  string `json:"object"`
		Created int64  `json:"created"`
		Owner   string `json:"owned_by"`
	}{id, "model", released.Unix(), "nohands"})
}

func (d openAI) models() []byte {
	return jsontext.Raw(struct {
		Object string            `json:"object"`
		Data   []json.RawMessage `json:"data"`
	}{"list", []json.RawMessage{d.model(modelName)}})
}
