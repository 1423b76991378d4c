package menu

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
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
	WindsurfURL  string            `json:"serverUrl"`
	Headers      map[string]scalar `json:"headers"`
	CodexHeaders map[string]scalar `json:"http_headers"`
	// Codex names the variables that hold its secrets.
	HeaderVariables map[string]string `json:"env_http_headers"`
	BearerVariable  string            `json:"bearer_token_env_var"`

	GeminiOnly    []string  `json:"includeTools"`
	GeminiWithout []string  `json:"excludeTools"`
	CodexOnly     []string  `json:"enabled_tools"`
	CodexWithout  []string  `json:"disabled_tools"`
	CopilotOnly   toolNames `json:"tools"`
	Without       []string  `json:"disabledTools"`
}

// toolNames are the tools that Copilot keeps, or nil for all. Other clients put
// other things under the same key.
type toolNames []string

func (t *toolNames) UnmarshalJSON(raw []byte) error {
	var names []string
	if json.Unmarshal(raw, &names) == nil && !slices.Contains(names, "*") {
		*t = names
	}
	return nil
}

// A scalar is text, though people also write a port or a switch without quotes.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	*s = scalar(jsontext.Text(raw))
	return nil
}

// A commandLine is a program. OpenCode gives a list of it and its arguments, and
// Zed used to give an object.
type commandLine struct {
	Words []scalar          `json:"args"`
	Path  scalar            `json:"path"`
	Env   map[string]scalar `json:"env"`
}

func (c *commandLine) UnmarshalJSON(raw []byte) error {
	switch raw[0] {
	case '"':
		c.Words = []scalar{scalar(jsontext.Text(raw))}
	case '[':
		return json.Unmarshal(raw, &c.Words)
	case '{':
		type plain commandLine
		err := json.Unmarshal(raw, (*plain)(c))
		c.Words = slices.Insert(c.Words, 0, c.Path)
		return err
	}
	return nil
}

func (e entry) server(name, file string, sec section) *server {
	s := &server{name: name, file: file, reach: sec.reach, project: sec.project}
	s.off = e.Disabled || e.Enabled != nil && !*e.Enabled ||
		slices.Contains(sec.off, name) || sec.only != nil && !slices.Contains(sec.only, name)
	l := e.launch(sec)
	switch {
	case len(l.command) == 0 && l.url == "" && sec.dialect == zed:
		s.problem = `A Zed extension starts it, so it cannot be asked from here: give it a "command" in a copy of the file.`
		return s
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
		env: merged(e.Env, e.OpenCodeEnv, e.Command.Env), headers: merged(e.Headers, e.CodexHeaders),
		without: slices.Concat(e.GeminiWithout, e.CodexWithout, e.Without),
	}
	for _, only := range [][]string{e.CopilotOnly, e.GeminiOnly, e.CodexOnly} {
		if only != nil {
			l.only = only
		}
	}
	for header, variable := range e.HeaderVariables {
		l.headers[header] = "{env:" + variable + "}"
	}
	if e.BearerVariable != "" {
		l.headers["Authorization"] = "Bearer {env:" + e.BearerVariable + "}"
	}
	if words := e.Command.Words; len(words) > 0 && words[0] != "" {
		for _, word := range slices.Concat(words, e.Args) {
			l.command = append(l.command, string(word))
		}
		return l
	}
	l.url = cmp.Or(e.GeminiURL, e.URL, e.WindsurfURL)
	address, _, _ := strings.Cut(cmp.Or(e.URL, e.WindsurfURL), "?")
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
