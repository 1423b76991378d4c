package menu

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A launch is how to reach a server: a command to start, or a URL to contact.
type launch struct {
	dialect dialect
	project string

	command []string
	folder  string
	env     map[string]string

	url     string
	sse     bool // the older HTTP transport
	headers map[string]string

	only, without []string // the tools that the client keeps, if not all, and drops
}

func (l launch) keeps(tool string) bool {
	return (l.only == nil || slices.Contains(l.only, tool)) && !slices.Contains(l.without, tool)
}

// A dialect matches a client's way of naming a variable.
type dialect struct{ *regexp.Regexp }

var (
	braces   = dialect{regexp.MustCompile(`\$\{[^{}]+\}`)}
	gemini   = dialect{regexp.MustCompile(`\$\{[^{}]+\}|\$[A-Za-z_]\w*`)}
	openCode = dialect{regexp.MustCompile(`\{(env|file):[^{}]+\}`)}
	zed      = dialect{regexp.MustCompile(`[^\s\S]`)} // has none
	// Codex has none either, but entry writes the variables that it names in this way.
	codex = dialect{regexp.MustCompile(`\{env:[^{}]+\}`)}
)

// A resolved launch has its variables filled in. One that has no value stays as
// written, since many servers will list their tools without a working key.
type resolved struct {
	launch
	taken   map[string]string // from this program's environment
	missing []string
}

func (l launch) resolve() resolved {
	r := resolved{launch: l, taken: map[string]string{}}
	r.command, r.env, r.headers = slices.Clone(l.command), maps.Clone(l.env), maps.Clone(l.headers)
	for i, word := range r.command {
		r.command[i] = r.expand(word)
	}
	for _, values := range []map[string]string{r.env, r.headers} {
		for key, value := range values {
			values[key] = r.expand(value)
		}
	}
	r.url, r.folder = r.expand(l.url), r.expand(l.folder)
	if !filepath.IsAbs(r.folder) {
		r.folder = filepath.Join(l.project, r.folder)
	}
	slices.Sort(r.missing)
	r.missing = slices.Compact(r.missing)
	return r
}

func (r *resolved) expand(text string) string {
	return r.dialect.ReplaceAllStringFunc(text, func(written string) string {
		name, fallback, hasFallback := strings.Cut(strings.Trim(written, "${}"), ":-")
		switch name {
		case "workspaceFolder", "workspaceRoot", "workspacePath", "extensionPath", "CLAUDE_PROJECT_DIR":
			return r.project
		case "CLAUDE_PLUGIN_ROOT":
			return strings.TrimSuffix(r.project, string(filepath.Separator)+".claude-plugin")
		case "workspaceFolderBasename":
			return filepath.Base(r.project)
		case "/", "pathSeparator":
			return string(filepath.Separator)
		case "userHome":
			if home, err := os.UserHomeDir(); err == nil {
				return home
			}
		}
		name = strings.TrimPrefix(name, "env:")
		value, set := os.LookupEnv(name)
		if set {
			r.taken[name] = value
		}
		if !set && !hasFallback {
			if strings.HasSuffix(written, "}") { // A bare $word may be the end of a password.
				r.missing = append(r.missing, name)
			}
			return written
		}
		return cmp.Or(value, fallback)
	})
}
