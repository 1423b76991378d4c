package menu

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/jsontext"
)

// An entry is a server as a config gives it, in any client's spelling.
type entry struct {
	Type     string `json:"type"`
	Enabled  *bool  `json:"enabled"`
	Disabled bool   `json:"disabled"`

	Command     commandLine       `json:"command"`
	Args        []scalar          `json:"args"`
	Folder      string            `json:"cwd"`
	Env         map[string]scalar `json:"env"`
	OpenCodeEnv map[string]scalar `json:"environment"`
	EnvFile     string            `json:"envFile"`

	URL          string            `json:"url"`
	GeminiURL    string            `json:"httpUrl"`
	Headers      map[string]scalar `json:"headers"`
	CodexHeaders map[string]scalar `json:"http_headers"`
	// Codex names the variables that hold its secrets.
	HeaderVariables map[string]string `json:"env_http_headers"`
	BearerVariable  string            `json:"bearer_token_env_var"`

	GeminiOnly    []string `json:"includeTools"`
	GeminiWithout []string `json:"excludeTools"`
	CodexOnly     []string `json:"enabled_tools"`
	CodexWithout  []string `json:"disabled_tools"`
}

// A scalar is text, though people also write a port or a switch without quotes.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	*s = scalar(jsontext.Text(raw))
	return nil
}

// A commandLine is a program or, in OpenCode, a list of it and its arguments.
type commandLine []string

func (c *commandLine) UnmarshalJSON(raw []byte) error {
	words, isList := jsontext.Items(raw)
	if !isList && raw[0] == '"' {
		words = []json.RawMessage{raw}
	}
	for _, word := range words {
		*c = append(*c, jsontext.Text(word))
	}
	return nil
}

func (e entry) server(name, file string, sec section) *server {
	s := &server{name: name, file: file}
	s.off = e.Disabled || e.Enabled != nil && !*e.Enabled ||
		slices.Contains(sec.off, name) || sec.only != nil && !slices.Contains(sec.only, name)
	if sec.note != "" {
		s.notes = append(s.notes, sec.note)
	}
	l := e.launch(sec)
	switch {
	case len(l.command) == 0 && l.url == "":
		s.problem = `It has no "command" and no "url": give it one.`
		return s
	case e.URL != "" && e.Type == "" && len(l.command) == 0 && sec.dialect == braces:
		s.notes = append(s.notes, `Claude Code needs "type":"http" beside "url". Some other clients do without.`)
	case len(l.command) > 0 && strings.TrimSpace(l.command[0]) != l.command[0]:
		s.notes = append(s.notes, `Its "command" starts or ends with a blank, so it will not be found: remove that.`)
	case e.EnvFile != "":
		s.notes = append(s.notes, `Its "envFile" is not read here: set those variables before you connect.`)
	}
	s.launch = l
	return s
}

func (e entry) launch(sec section) *launch {
	l := &launch{
		dialect: sec.dialect, project: sec.project, folder: e.Folder,
		env: merged(e.Env, e.OpenCodeEnv), headers: merged(e.Headers, e.CodexHeaders),
		only: e.GeminiOnly, without: slices.Concat(e.GeminiWithout, e.CodexWithout),
	}
	if e.CodexOnly != nil {
		l.only = e.CodexOnly
	}
	for header, variable := range e.HeaderVariables {
		l.headers[header] = "{env:" + variable + "}"
	}
	if e.BearerVariable != "" {
		l.headers["Authorization"] = "Bearer {env:" + e.BearerVariable + "}"
	}
	if len(e.Command) > 0 && e.Command[0] != "" {
		l.command = e.Command
		for _, arg := range e.Args {
			l.command = append(l.command, string(arg))
		}
		return l
	}
	l.url = cmp.Or(e.GeminiURL, e.URL)
	address, _, _ := strings.Cut(e.URL, "?")
	l.sse = e.Type == "sse" || e.Type != "http" && strings.HasSuffix(address, "/sse")
	return l
}

func merged(all ...map[string]scalar) map[string]string {
	values := map[string]string{}
	for _, some := range all {
		for key, value := range some {
			values[key] = string(value)
		}
	}
	return values
}
