package recorder

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// Headers are never kept. But a key can be in the body too: a tool may have printed
// the environment, and a remote MCP server's login is sent beside its address.

const blank = "[removed]"

// A stand-in such as "none" is no secret, and to blank that word everywhere would spoil the text.
var (
	looksLikeKey = regexp.MustCompile(`^[\w.~+/=-]{8,}$`)
	isWord       = regexp.MustCompile(`^([A-Za-z][a-z_]*|[\d.]+)$`)
)

func blankKeys(text []byte, keys []string) []byte {
	for _, key := range keys {
		if looksLikeKey.MatchString(key) && (len(key) > 20 || !isWord.MatchString(key)) {
			text = bytes.ReplaceAll(text, []byte(key), []byte(blank))
		}
	}
	return text
}

var loginFields = []string{"authorization", "authorization_token", "headers"}

// withoutLogins leaves a body byte for byte as it is, unless it has one.
func withoutLogins(body []byte) []byte {
	mayHaveOne := slices.ContainsFunc(loginFields, func(name string) bool { return bytes.Contains(body, []byte(`"`+name+`"`)) })
	if !mayHaveOne {
		return body
	}
	cleaned, _ := blankLogins(body, false)
	return cleaned
}

// blankLogins goes through the lists that hold servers. A schema that has a field called headers is left alone.
func blankLogins(value json.RawMessage, isServer bool) (cleaned json.RawMessage, changed bool) {
	fields := jsontext.Fields(value)
	for i, f := range fields {
		switch {
		case isServer && slices.Contains(loginFields, f.Key):
			fields[i].Value, changed = jsontext.Raw(blank), true
		case f.Key == "tools" || f.Key == "mcp_servers" || f.Key == "input" && !isServer:
			items, _ := jsontext.Items(f.Value)
			for j := range items {
				if item, itemChanged := blankLogins(items[j], f.Key != "input"); itemChanged {
					items[j], changed = item, true
				}
			}
			if changed && items != nil {
				fields[i].Value = jsontext.Raw(items)
			}
		}
	}
	if !changed {
		return value, false
	}
	return jsontext.Raw(fields), true
}
