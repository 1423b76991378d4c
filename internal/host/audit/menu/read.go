package menu

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/nohands/nohands/internal/host/audit/filekind"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
)

//go:embed sample.json
var sample string

// Sample reads the built-in list of tools, which has one of each fault.
func Sample() (Menu, error) { return Read("sample.json", sample) }

// Read takes the text of a saved tools/list result or of an MCP config.
func Read(name, text string) (Menu, error) {
	kind := filekind.Of(name, text)
	switch kind {
	case filekind.Codex:
		return readCodex(name, text)
	case filekind.Transcript, filekind.Trace, filekind.Settings:
		return Menu{}, kind.Instead(name, filekind.Config+" or "+filekind.ToolList)
	default:
	}
	raw, notes, err := textfile.LooseJSON(name, text)
	if err != nil {
		return Menu{}, err
	}
	d, read := document{name, raw}, readConfig
	if _, bare := jsontext.Items(raw); bare || kind == filekind.ToolList {
		read = readSaved
	}
	m, err := read(d)
	for _, note := range notes {
		m.notes = append(m.notes, name+": "+note+" Some clients will refuse the file.")
	}
	return m, err
}

// A document is standard JSON that can say on which line a piece of it stands.
type document struct {
	name string
	raw  json.RawMessage
}

func (d document) placeOf(piece json.RawMessage) textfile.Place {
	return textfile.PlaceOf(d.name, d.raw, piece)
}

// decode reads a piece of d. A piece that is missing leaves into as it is.
func decode[T any](d document, piece json.RawMessage, into *T) error {
	if piece == nil {
		return nil
	}
	err := jsontext.Decode(string(piece), into)
	if fault, ok := errors.AsType[*jsontext.Fault](err); ok {
		place := d.placeOf(piece)
		place.Line += fault.Line - 1
		return place.Errorf("%s", fault.Message)
	}
	return err
}

// readSaved reads a tools/list result: bare, in its envelope, or just its array.
func readSaved(d document) (Menu, error) {
	result, top := d.raw, jsontext.Fields(d.raw)
	switch {
	case top == nil:
	case top.Get("result") != nil:
		result = top.Get("result")
	case top.Get("error") != nil:
		return Menu{}, fmt.Errorf("%s holds a server's error, not its tools: ask it for tools/list again, and save that",
			d.name)
	}
	tools, cursor, err := readPage(d, result)
	if err != nil {
		return Menu{}, err
	}
	base := filepath.Base(d.name)
	s := &server{
		name: strings.TrimSuffix(base, filepath.Ext(base)), file: d.name, measured: true,
		tools: tools, partial: cursor != "",
	}
	if s.partial {
		s.notes = append(s.notes, "This is one page of a longer list, so its count is a lower bound.")
	}
	return Menu{servers: []*server{s}}, nil
}

// readPage returns one page of tools, and the cursor of the next if there is one.
func readPage(d document, result json.RawMessage) (tools []tool, cursor string, err error) {
	var page struct {
		Tools      []json.RawMessage `json:"tools"`
		NextCursor string            `json:"nextCursor"`
	}
	if items, bare := jsontext.Items(result); bare {
		page.Tools = items
	} else if err := decode(d, result, &page); err != nil {
		return nil, "", err
	}
	if page.Tools == nil {
		return nil, "", fmt.Errorf(`%s is an MCP message with no "tools": save the server's reply to tools/list`, d.name)
	}
	for _, item := range page.Tools {
		var t struct {
			Name        string          `json:"name"`
			Description string          `json:"description"`
			MCPSchema   json.RawMessage `json:"inputSchema"`
			APISchema   json.RawMessage `json:"input_schema"`
		}
		if err := decode(d, item, &t); err != nil {
			return nil, "", err
		}
		schema := t.MCPSchema
		if schema == nil {
			schema = t.APISchema
		}
		if t.Name == "" || schema == nil {
			return nil, "", d.placeOf(item).Errorf(`a tool needs a "name" and an "inputSchema": save the server's reply to tools/list whole`)
		}
		tools = append(tools, newTool(t.Name, t.Description, schema))
	}
	return tools, page.NextCursor, nil
}
