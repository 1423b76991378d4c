package menu

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
	"github.com/nohands/nohands/sim/tokens"
)

const secret = "hunter2-opensesame"

var assumed = Assumptions{Window: 200_000, Laps: 10, TasksADay: 2, ToolsUsed: 1, Price: scenario.Price{
	Name:   "round",
	Prices: bill.Prices{Input: 4 * sim.Dollar, CacheWrite: 5 * sim.Dollar, CacheRead: sim.Dollar},
}}

func mustRead(t *testing.T, name, text string) *Menu {
	t.Helper()
	m, err := Read(name, text)
	if err != nil {
		t.Fatal(err)
	}
	return &m
}

// printed is all that a person or a script could be shown, with no line wrapped.
func printed(m *Menu) string {
	wide, r := ink.Canvas{Width: 1000, Linear: true}, m.Report(assumed)
	return ink.Text(m.Plan().Draw(wide)) + ink.Text(r.Block(true)(wide)) + jsontext.Compact(r)
}

func TestEveryFormOfASavedListCountsOnlyWhatTheModelSees(t *testing.T) {
	const list = `[{"name": "add", "title": "Add", "description": "a < b", "inputSchema": {"type": "object", "properties": {}}, "outputSchema": {}}]`
	want := tokens.Count(`{"name":"add","description":"a < b","input_schema":{"type":"object","properties":{}}}`)
	for _, text := range []string{
		list, `{"tools":` + list + `}`, `{"result":{"tools":` + list + `}}`,
		`{"jsonrpc":"2.0","id":1,"result":{"tools":` + list + `,}} // saved`,
		strings.ReplaceAll(list, "inputSchema", "input_schema"),
	} {
		r := mustRead(t, "sums.json", text).Report(assumed)
		if r.Tokens != want || r.Servers[0].Name != "sums" || r.LowerBound {
			t.Errorf("%s gave %+v; want %d tokens from sums", text, r, want)
		}
	}
	if !mustRead(t, "sums.json", `{"nextCursor":"2","tools":`+list+`}`).Report(assumed).LowerBound {
		t.Error("one page of several is not marked as a lower bound")
	}
}

func TestEachClientsConfigIsListed(t *testing.T) {
	for _, c := range []struct{ name, text, want, note string }{
		{"plain.json", `{"mcpServers":{"notes":{"command":"notes-mcp"}}}`, "notes=notes-mcp", "--connect"},
		{"url.json", `{"mcpServers":{"docs":{"url":"https://example.invalid/mcp"}}}`, "docs=https://example.invalid", `Claude Code needs "type":"http"`},
		{"mcp.json", "{\"servers\":{\"z\":{\"command\":\"z\",\"args\":[\"a b\",80,]}, // one\n\"a\":{}}}", "z=z; a=", `no "command"`},
		{"code.json", `{"mcp":{"servers":{"a":{"command":"a","envFile":".env"}}}}`, "a=a", "envFile"},
		{"blank.json", `{"mcpServers":{"a":{"command":"a "}}}`, "a=a", "with a blank"},
		{"twice.json", `{"mcpServers":{"a":{"command":"old"},"a":{"command":"new"}}}`, "a=new", "twice"},
		{".claude.json", `{"mcpServers":{"a":{"command":"a"}},"projects":{"/p":{"mcpServers":{"b":{"command":"b"}},"disabledMcpServers":["b"]}}}`, "a=a; b (off)=b", `"project":"/p"`},
		{".mcp.json", `{"$schema":"x","a":{"command":"a"},"b":{"type":"http","url":"https://example.invalid"}}`, "a=a; b=https://example.invalid", ""},
		{".mcp.json", `{}`, "", "names no servers"},
		{"settings.json", `{"theme":"x","context_servers":{"a":{"command":"a"},"b":{"command":{"path":"b","args":["c"]},"enabled":false},"c":{"settings":{}}}}`, "a=a; b (off)=b; c=", "Zed extension"},
		{"mcp_config.json", `{"mcpServers":{"_comment":"x","a":{"serverUrl":"https://example.invalid/mcp","tools":{"x":{}}}}}`, "a=https://example.invalid", ""},
		{"settings.json", `{"mcp":{"excluded":["b"]},"mcpServers":{"a":{"httpUrl":"http://example.invalid"},"b":{"command":"b"}}}`, "a=http://example.invalid; b (off)=b", ""},
		{"opencode.json", `{"mcp":{"a":{"type":"local","command":["run","a"],"enabled":false}}}`, "a (off)=run", ""},
		{"config.toml", "[mcp_servers.z]\ncommand = 'z'\n[mcp_servers.z.env]\nPORT = 1\n[mcp_servers.a]\nurl = 'http://example.invalid'\nenabled = false", "z=z; a (off)=http://example.invalid", ""},
	} {
		m := mustRead(t, c.name, c.text)
		var got []string
		for _, s := range m.Report(assumed).Servers {
			if s.Tokens != nil {
				t.Errorf("%s: %s was measured without connecting", c.name, s.Name)
			}
			got = append(got, s.Name+map[bool]string{true: " (off)"}[s.Disabled]+"="+s.Target)
		}
		if strings.Join(got, "; ") != c.want || !strings.Contains(printed(m), c.note) {
			t.Errorf("%s lists %q; want %s, and %q in:\n%s", c.name, got, c.want, c.note, printed(m))
		}
	}
}

func TestMistakesAreNamedAndNoValueIsQuoted(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"f", `{"permissions":{}}`, "audit gate"},
		{"f", `{"type":"user","message":{}}` + "\n{}", "audit transcript"},
		{"f", `{"name":"app"}`, "neither an MCP config nor"},
		{"f", `{"name":"app","repository":{"url":"x"}}`, "neither an MCP config nor"},
		{"settings.json", `{"statusLine":{"command":"x"}}`, "neither an MCP config nor"},
		{"f", `{"jsonrpc":"2.0","error":{"message":"SECRET"}}`, "a server's error"},
		{"f", `{"jsonrpc":"2.0","result":{"prompts":[]}}`, `no "tools"`},
		{"f", "{\"tools\":[\n{\"name\":\"a\"}]}", `f:2: a tool needs`},
		{"f", "{\"mcpServers\":{\"a\":{\n\n\"env\":\"SECRET\"}}}", `f:3: "env" should be an object`},
		{"f", "{\n\"mcpServers\":[\"SECRET\"]}", "f:2: the servers should be an object"},
		{"f.toml", "[mcp_servers.a]\nenv = {KEY = SECRET}", "f.toml:2: this is not valid TOML"},
		{"f.toml", "[mcp_servers.a]\ncommand = “SECRET”", "f.toml:2: this is not valid TOML: this line has curly quotes"},
		{"f.toml", "\n[mcp_servers.a]\nargs = 'SECRET'", `f.toml:2: in the server a, "args" should be a list`},
		{"f.toml", "\n[mcp_servers.a]\ncommand = 'SECRET'\ntimeout = inf", "f.toml:2: in the server a, a value is inf"},
		{"f.toml", "```toml\n[mcp_servers.a]\n```", "Markdown fence"},
		{"f.toml", "[mcp_servers]\na = 'SECRET'", "[mcp_servers.NAME]"},
		{"f.toml", "# \"\na = " + strings.Repeat("[", 101), "f.toml:2: values nest deeper"},
	} {
		_, err := Read(c.name, strings.ReplaceAll(c.text, "SECRET", secret))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("Read(%q): %v; want %q and no value", c.text, err, c.want)
		}
	}
}

func TestAReportShowsNoArguments(t *testing.T) {
	for entry, want := range map[string]string{
		`{"command":"mysql-mcp","args":["-p","SECRET"]}`:                     "mysql-mcp",
		`{"command":"a","args":["Server=db;Pwd=SECRET"]}`:                    "a",
		`{"command":"docker","args":["run","-e","GITHUB_PAT=SECRET"]}`:       "docker",
		`{"command":"bash","args":["-c","npx x --api-key SECRET"]}`:          "bash",
		`{"command":["a","SECRET"]}`:                                         "a",
		`{"command":"npx x SECRET"}`:                                         "npx …",
		`{"command":"KEY=SECRET npx x"}`:                                     "a command",
		`{"url":"https://me:SECRET@example.invalid:8/SECRET?SECRET#SECRET"}`: "https://example.invalid:8",
		`{"url":"https://SECRET/1@example.invalid"}`:                         "a URL",
		`{"url":"example.invalid/SECRET"}`:                                   "a URL",
	} {
		m := mustRead(t, "f", `{"mcpServers":{"a":`+strings.ReplaceAll(entry, "SECRET", secret)+`}}`)
		r, wide := m.Report(assumed), ink.Canvas{Width: 1000}
		if out := ink.Text(r.Block(true)(wide)) + jsontext.Compact(r); strings.Contains(out, "hunter") || r.Servers[0].Target != want {
			t.Errorf("%s should show only %q:\n%s", entry, want, out)
		}
		testkit.WantText(t, ink.Text(m.Plan()(wide)), secret) // whoever approves a line must see all of it
	}
}

func TestValuesOfEnvAndHeadersAreShownNowhere(t *testing.T) {
	t.Setenv("NOHANDS_TEST_KEY", secret)
	for _, entry := range []string{
		`{"command":"a","args":["SECRET"],"env":{"K":"SECRET"}}`,
		`{"command":"a","args":["${NOHANDS_TEST_KEY}"],"cwd":"${NOHANDS_TEST_KEY}"}`,
		`{"url":"https://example.invalid/SECRET","headers":{"Authorization":"Bearer SECRET"}}`,
	} {
		if out := printed(mustRead(t, "f", `{"mcpServers":{"a":`+strings.ReplaceAll(entry, "SECRET", secret)+`}}`)); strings.Contains(out, secret) {
			t.Errorf("%s shows its secret:\n%s", entry, out)
		}
	}
}

func TestVariablesAreFilledInAsEachClientWould(t *testing.T) {
	t.Setenv("NOHANDS_SET", "v")
	const args = `["${NOHANDS_SET}","${env:NOHANDS_SET}","$NOHANDS_SET","{env:NOHANDS_SET}","${NOHANDS_UNSET:-d}","${input:key}"]`
	for _, c := range []struct{ name, key, want string }{
		{".mcp.json", "mcpServers", "a v v $NOHANDS_SET {env:NOHANDS_SET} d ${input:key}"},
		{"settings.json", "mcpServers", "a v v v {env:NOHANDS_SET} d ${input:key}"},
		{"opencode.json", "mcp", "a ${NOHANDS_SET} $v $NOHANDS_SET v ${NOHANDS_UNSET:-d} ${input:key}"},
	} {
		m := mustRead(t, c.name, `{"`+c.key+`":{"a":{"command":"a","args":`+args+`}}}`)
		if got := strings.Join(m.servers[0].launch.resolve().command, " "); got != c.want {
			t.Errorf("%s gives %s, want %s", c.name, got, c.want)
		}
	}
}

func TestAClientsOwnVariables(t *testing.T) {
	dir := t.TempDir()
	m := mustRead(t, filepath.Join(dir, ".cursor", "mcp.json"), `{"mcpServers":{"a":{"command":"${workspaceFolder}${/}bin${pathSeparator}${workspaceFolderBasename}"}}}`)
	if got, want := m.servers[0].launch.resolve().command[0], filepath.Join(dir, "bin", filepath.Base(dir)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAConfigCanLeaveToolsOut(t *testing.T) {
	for filter, want := range map[string]string{
		`"tools":["b"]`: "b", `"tools":["*"]`: "abc", `"tools":"*"`: "abc", `"tools":[]`: "", `"disabledTools":["a"]`: "bc",
	} {
		l := mustRead(t, "f", `{"mcpServers":{"s":{"command":"s",`+filter+`}}}`).servers[0].launch
		got := ""
		for _, name := range []string{"a", "b", "c"} {
			if l.keeps(name) {
				got += name
			}
		}
		if got != want {
			t.Errorf("%s keeps %q, want %q", filter, got, want)
		}
	}
}

// The samples are from public projects, and are not ours to ship. Their
// servers are never started or contacted.
func TestRealFiles(t *testing.T) {
	samples := testkit.Samples(t)
	type figures struct{ Servers, Tools, Tokens int }
	for file, want := range map[string]figures{
		"menus/everything.json": {1, 13, 1084}, "menus/filesystem.json": {1, 14, 1664}, "menus/github.json": {1, 26, 3546},
		"menus/memory.json": {1, 9, 900}, "menus/sequential-thinking.json": {1, 1, 863},
		"mcp-configs/claude-code-six-servers.mcp.json": {Servers: 6}, "mcp-configs/claude-desktop-windows.json": {Servers: 1},
		"mcp-configs/codex-config.toml": {Servers: 6}, "mcp-configs/cursor-url-only.json": {Servers: 1},
		"mcp-configs/gemini-settings.json": {Servers: 2}, "mcp-configs/opencode.json": {Servers: 2},
		"mcp-configs/vscode-comments-trailing-comma.json": {Servers: 1},
	} {
		text, err := textfile.ReadPath(filepath.Join(samples, file))
		if err != nil {
			t.Fatal(err)
		}
		r := mustRead(t, file, text).Report(assumed)
		if diff := cmp.Diff(want, figures{len(r.Servers), len(r.Servers[0].Tools), r.Tokens}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", file, diff)
		}
		for _, f := range r.Flags {
			if f.Kind != "overlap" {
				t.Errorf("%s is honest, but %s %s", file, f.Tools, f.Reason)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		`{"tools":[{"name":"a","description":"\u001b[2J","inputSchema":{}}]}`,
		`{"mcpServers":{"a":{"command":"a","args":["${X:-y}"],"env":{"K":1}}},"projects":{"/p":{"mcpServers":{}}}}`,
		`{"mcp":{"a":{"command":["a"]},"b":{"url":"http://u:p@h/sse?k"}}}`,
		"[mcp_servers.a]\nurl = 'u'\nenv_http_headers = {A = 'B'}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read("given-file", text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "given-file") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		if _, err := json.Marshal(m.Report(assumed)); err != nil || strings.Contains(printed(&m), "\x1b") {
			t.Errorf("the report cannot be printed safely: %v", err)
		}
		before := jsontext.Compact(m.Report(assumed))
		for _, s := range m.servers {
			if s.launch != nil && s.launch.url == "" {
				s.launch.command = []string{s.launch.command[0], secret}
			}
		}
		if after := jsontext.Compact(m.Report(assumed)); after != before {
			t.Errorf("the report depends on a server's arguments:\n%s\n%s", before, after)
		}
	})
}
