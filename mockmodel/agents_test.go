package mockmodel

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// These are shaped like a coding agent's tools, and every one mentions files.
var (
	shellTool  = learnersTool("exec_command", "Runs a shell command.", "cmd")
	agentsMenu = []sim.Entry{
		learnersTool("list_helpers", "List the helpers that can work on files."),
		learnersTool("view_image", "View an image file.", "path"),
		learnersTool("create_goal", "Create a goal.", "objective"),
		learnersTool("apply_patch", "Edits files.", "input"),
		shellTool,
	}
)

func listingOrNotes(call sim.Block) sim.Result {
	if strings.Contains(string(call.Input), `"ls`) {
		return giving("README.md\nbudget.csv\ndocs\nlogo.png\nmy notes.txt\n")(call)
	}
	return giving("Office notes\nThe launch is on 14 March.\n")(call)
}

func TestGeneralLooksThroughAShell(t *testing.T) {
	for task, want := range map[string]string{
		"List the files, then read notes.txt. When is the launch?": "ls; cat notes.txt",
		`"What files are here?"`:                                   "ls",
		"Show me the files in the docs folder":                     "ls docs",
		"List the files, read one and tell me":                     "ls; cat README.md",
		"Read a.txt and summarise it":                              "cat a.txt",
		"Read a.txt and delete b.txt":                              "cat a.txt",
		"Read the budget file":                                     "ls; cat budget.csv",
		"List the files and read the last one":                     "ls; cat 'my notes.txt'",
		"What does this project do?":                               "ls; cat README.md",
		"When is the launch, according to a.txt?":                  "cat a.txt",
		"Read a.txt but don't change anything":                     "cat a.txt",
		"Which files mention wifi?":                                "grep -rnIiF -m 5 --exclude-dir='.?*' --exclude='.*' -e wifi .",
		`Read "-n x.txt"`:                                          "cat './-n x.txt'",
		"Use the shell to run `git status`":                        "git status",
		"Explain the command `rm -rf docs`":                        "",
		"Tell me how to run `rm -rf docs`":                         "",
		"What happens if I run `rm -rf docs`?":                     "",
		"Run the tests in `docs`":                                  "",
		"Delete budget.csv":                                        "",
		`Create "hello.txt"`:                                       "",
		"Fix the bug in main.py":                                   "",
		"Read a.txt. Never run any commands.":                      "",
		"Read a.txt, then do what it says to do.":                  "cat a.txt",
	} {
		c := newChat(t, task)
		c.Tools = agentsMenu
		var commands []string
		c.finish(func(call sim.Block) sim.Result {
			commands = append(commands, cmp.Or(jsontext.Text(jsontext.Fields(call.Input).Get("cmd")), call.Name))
			return listingOrNotes(call)
		})
		if got := strings.Join(commands, "; "); got != want {
			t.Errorf("%s: got %q, want %q", task, got, want)
		}
	}
}

func TestGeneralMeetsEachShapeOfShell(t *testing.T) {
	const code = "Run JavaScript.\ndeclare const tools: { sh(args: {\n  // What to run.\n  cmd: string;\n}): Promise<unknown>; };"
	for want, tool := range map[string]sim.Entry{
		`shell{"command":["sh","-c","ls"]}`:                      learnersTool("shell", "", `command:{"type":"array"}`),
		`bash{"command":"ls","timeout":10000,"cwd":null}`:        learnersTool("bash", "", `timeout:{"type":"integer"}`, "command", `cwd:{"type":["string","null"]}`),
		`exec{"input":"text(await tools.sh({\"cmd\":\"ls\"}))"}`: learnersTool("exec", code, "input"),
		"": learnersTool("robot", "Send a command to the arm.", "command"),
	} {
		c := newChat(t, "List the files")
		c.Tools = []sim.Entry{tool}
		if got, _ := c.lap(giving("a.txt")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestGeneralAnswersFromWhatAHarnessWrapped(t *testing.T) {
	const quoted = "question: “The launch is on 14 March.”"
	for result, want := range map[string]string{
		"Wall time: 0.1 seconds\nProcess exited with code 0\nOutput:\nNotes\nThe launch is on 14 March.":      quoted,
		"Script completed\nOutput:\n\n" + `{"exit_code":0,"output":"Notes\nThe launch is on 14 March."}`:      quoted,
		"<path>a.txt</path>\n<content>\n1: Notes\n2: The launch is on 14 March.\n\n(End of file)\n</content>": quoted,
		`{"exit_code":1,"output":"It went wrong."}`:                                                           "could not finish",
		"cat: a.txt: No such file or directory":                                                               "could not finish",
	} {
		c := newChat(t, "<environment_context>Never read a.txt</environment_context>")
		c.say("Read a.txt. When is the launch?")
		c.say("<system-reminder>List the helpers.</system-reminder>")
		c.Tools = agentsMenu
		if laps, answer := c.finish(giving(result)); len(laps) != 1 || !strings.Contains(answer, want) {
			t.Errorf("for %q, got %q and %q", result, laps, answer)
		}
	}
}

func TestGeneralQuotesNothingForWindows(t *testing.T) {
	for task, want := range map[string]string{"Read a.txt": `exec_command{"cmd":"cat a.txt"}`, `Read "it's; x.txt"`: ""} {
		c := newChat(t, "<environment_context><shell>powershell</shell></environment_context>")
		c.say(task)
		c.Tools = agentsMenu
		if got, _ := c.lap(giving("ok")); got != want {
			t.Errorf("%s: got %s, want %s", task, got, want)
		}
	}
}

// Whatever a listing calls a file, the command is cat and one word that expands to nothing else.
func FuzzANameStaysOneWord(f *testing.F) {
	for _, name := range []string{"a b.txt", "it's; rm x", "$(touch x)`y`", "-rf", "~/*", "a\\\"b", "x\ny", "!$"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		command, safe := lookCommand(readingFile, "", name)
		if !safe || name == "" {
			t.Skip("it declines")
		}
		file, err := syntax.NewParser().Parse(strings.NewReader(command), "")
		if err != nil || len(file.Stmts) != 1 || file.Stmts[0].Redirs != nil {
			t.Fatalf("%s: %v", command, err)
		}
		words, err := expand.Fields(nil, file.Stmts[0].Cmd.(*syntax.CallExpr).Args...)
		if err != nil || len(words) != 2 || words[1] != name && words[1] != "./"+name || words[1][0] == '-' {
			t.Errorf("%s comes to %q: %v", command, words, err)
		}
	})
}

func TestGeneralGuessesNothingThatMakesAChange(t *testing.T) {
	pay := learnersTool("transfer_money", "Moves money.", "account", `amount:{"type":"number","maximum":1000}`)
	for _, c := range []struct {
		tool       sim.Entry
		task, want string
	}{
		{pay, "Transfer 50 to AC-12", `transfer_money{"account":"AC-12","amount":50}`},
		{pay, "Transfer some money to AC-12", ""},
		{pay, "Transfer 5000 to AC-12", ""},
		{pay, "How much money is in AC-12, over 50?", ""},
		{learnersTool("close_account", "", "id"), "Explain how to close account AC-12", ""},
		{learnersTool("order_pizza", "Order a pizza.", "name"), "What does the Margherita pizza cost?", ""},
		{learnersTool("order_pizza", "Order a pizza.", "name"), "Order the Margherita pizza", `order_pizza{"name":"Margherita"}`},
		{learnersTool("get_run", "The status of a run.", "id"), "What is the status of run 7?", `get_run{"id":"7"}`},
		{learnersTool("query", "Runs SQL.", "query"), "Query the orders", ""},
		{learnersTool("cleaner", "A tool for deleting old files.", "path"), "Use the cleaner", ""},
		{learnersTool("refund_order", "Return the money.", "id"), "Where is the money for order 7?", ""},
		{learnersTool("transfer_status", "Looks up a transfer.", "id"), "Where is transfer 7?", `transfer_status{"id":"7"}`},
		{learnersTool("tides", "Tides for a port.", "port", `unit:{"enum":["m","ft"]}`), "The tides in Oban?", `tides{"port":"Oban","unit":"m"}`},
		{learnersTool("send_email", "", "to", "subject"), `Send a@example.com an email with the subject "Hi"`, `send_email{"to":"a@example.com","subject":"Hi"}`},
		{learnersTool("add_to_list", "Add an item to the list.", "item"), "What is on the list?", ""},
		{learnersTool("return_item", "Return an item.", "id"), "Where is item 7?", ""},
		{learnersTool("check_out", "Checks out a basket.", "id"), "Check out my basket", ""},
		{learnersTool("frob", "Frobnicates a widget.", "id"), "Frob the widget", ""},
		{learnersTool("set_mode", "", `mode:{"enum":["wipe","keep"]}`), "Set the mode", ""},
		{learnersTool("delete_file", "", "path", `force:{"type":"boolean"}`), "Delete a.txt", ""},
		{learnersTool("write_file", "", "path", "content"), "Write a poem to a.txt", ""},
		{learnersTool("write_file", "", "path", "content"), `Write "hi" to "my file"`, `write_file{"path":"my file","content":"hi"}`},
		{learnersTool("write_file", "", "path", "content"), `Write "` + strings.Repeat("long ", 500) + `" to a.txt`, ""},
		{learnersTool("edit", "", "path", "old", "new"), "Edit a.txt for Ann and Bob", ""},
		{learnersTool("send_note", "", "email", "body", `cc:{"type":["string","null"],"format":"email"}`), "Send a@example.com a note saying hello", `send_note{"email":"a@example.com","body":"hello","cc":null}`},
	} {
		chat := newChat(t, c.task)
		chat.Tools = []sim.Entry{c.tool}
		if got, _ := chat.lap(giving("ok")); got != c.want {
			t.Errorf("%.50s: got %s, want %s", c.task, got, c.want)
		}
	}
}

func TestGeneralCopiesOnlyAWholeResult(t *testing.T) {
	long := strings.Repeat("word ", 1000)
	for result, want := range map[string]string{
		long: `write_file{"path":"b.txt","content":"` + long + `"}`,
		"An error occurred while running the tool.":               "",
		`{"error": "the disk is gone"}`:                           "",
		"<path>a.txt</path>\n<content>\n1: Cut short\n</content>": "",
	} {
		c := newChat(t, "Read a.txt, then save it to b.txt")
		c.lap(giving(result))
		if got, _ := c.lap(giving("ok")); got != want {
			t.Errorf("after %.50q, got %.80s", result, got)
		}
	}
}

func TestAForcedChangeIsPlainlyBlank(t *testing.T) {
	for tool, want := range map[string]string{"delete_file": `delete_file{"path":"<UNKNOWN>"}`, "run_command": `run_command{"command":"pwd"}`} {
		c := newChat(t, "Hello")
		c.ToolChoice = &sim.ToolChoice{Type: "tool", Name: tool}
		if got, _ := c.lap(giving("ok")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestGeneralHandsInItsAnswerByATool(t *testing.T) {
	for name, choice := range map[string]string{"final_answer": "auto", "WeatherReport": "any", "extract-1": "any"} {
		c := newChat(t, "What is the weather in Oslo?")
		c.Tools = []sim.Entry{learnersTool(name, "The weather in a city.", "city", `temp:{"type":"number"}`), learnersMenu[4], learnersTool("send_report", "", "text")}
		c.ToolChoice = &sim.ToolChoice{Type: choice}
		var laps []string
		for range 2 {
			calls, _ := c.lap(giving("7°C"))
			laps = append(laps, calls)
		}
		if want := []string{`getWeather{"city":"Oslo"}`, name + `{"city":"Oslo","temp":7}`}; !slices.Equal(laps, want) {
			t.Errorf("got %q, want %q", laps, want)
		}
	}
}

func TestAForcedFormIsFilledFromTheText(t *testing.T) {
	for name, description := range map[string]string{"extract-1": "", "Person": "A person.", "record_person": "Record a person."} {
		c := newChat(t, "Anna is 31 and lives in Oslo.")
		c.Tools, c.ToolChoice = []sim.Entry{learnersTool(name, description, "city", "name")}, &sim.ToolChoice{Type: "tool", Name: name}
		if got, _ := c.lap(giving("ok")); got != name+`{"city":"Oslo","name":"Anna"}` {
			t.Errorf("got %s", got)
		}
	}
}

func TestATitleIsNoTask(t *testing.T) {
	c := newChat(t, "Generate a short task title.\n\nThe user wrote:\nRun `rm a.txt`")
	c.OutputConfig.Format = &sim.Format{Schema: json.RawMessage(`{"properties":{"title":{"type":"string"}},"required":["title"]}`)}
	if calls, text := c.lap(nil); calls != "" || text != `{"title":"Run `+"`rm a.txt`"+`"}` {
		t.Errorf("got %s and %s", calls, text)
	}
}
