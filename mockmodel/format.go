package mockmodel

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/schema"
	"github.com/nohands/nohands/sim"
)

// anyObject stands in for the schema of a request that asks only for JSON.
var anyObject = json.RawMessage(`{"type":"object","properties":{"answer":{"type":"string"}},"required":["answer"]}`)

// inFormat holds a reply to the request's format, if it has one. A real provider does that
// token by token, and this one afterwards. Either way the shape is promised, and the truth is not.
func inFormat(content sim.Blocks, r sim.Request) (sim.Blocks, error) {
	format := r.OutputConfig.Format
	if format == nil {
		return content, nil
	}
	said := content.Text()
	kept := slices.DeleteFunc(slices.Clone(content), func(b sim.Block) bool { return b.Type == sim.TextBlock })
	if len(content.Of(sim.ToolUse)) > 0 {
		return kept, nil // a client would try to parse any words beside a call
	}
	form, fits := format.Schema, func(text []byte) bool { return schema.ValidateForeign(format.Schema, text) == nil }
	if form == nil {
		form, fits = anyObject, func(text []byte) bool { return jsontext.Fields(text) != nil }
	}
	if json.Valid([]byte(said)) && fits([]byte(said)) {
		return content, nil
	}
	value, err := newErrand(r).fillIn(form, said)
	if err != nil {
		return nil, invalid("This mock could not write to the format: %v. Simplify the schema: "+
			"it does not follow not, if, contains or dependentRequired.", err)
	}
	return append(kept, sim.Text(string(value))), nil
}

// fillIn writes an answer to a schema. The error says how it still breaks that.
func (e *errand) fillIn(form json.RawMessage, said string) (json.RawMessage, error) {
	w := &formWriter{filler: newFiller(form, e.task), prose: said, taken: map[string]bool{}}
	if own, isGeneral := strings.CutSuffix(said, signOff); isGeneral {
		w.prose, w.excuse = e.gist(), strings.TrimSpace(own)
	}
	value, _ := w.write("", form, e.sources(), 0)
	if schema.ValidateForeign(form, value) == nil {
		return value, nil
	}
	// The facts did not suit it, so make the least that does.
	value = newFiller(form, e.task).value("", form, 0)
	return value, schema.ValidateForeign(form, value)
}

// gist is what was found, without General's words around it.
func (e *errand) gist() string {
	if closest := e.closestLines(); closest != nil {
		return strings.Join(closest, " ")
	}
	var found []string
	for _, f := range e.findings {
		if f.outcome != ranWell {
			return ""
		}
		found = append(found, strings.TrimSpace(f.text))
	}
	return strings.Join(found, "\n")
}
