package mockmodel

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/sim"
)

// A shell is a tool that runs commands on someone's real computer. General gives it
// a command that the person has quoted, or one of its own three: ls, cat and grep.
type shell struct {
	sim.Entry
	field string // that takes the command
	// inner is set if the tool runs JavaScript, which goes in codeField. The shell is then this function inside it.
	inner, codeField string
}

var (
	soundsLikeShell = lazily(`(?i)shell|bash|zsh|terminal|command.line|^(run|exec|execute)_command\b`)
	innerShell      = lazily(`tools: \{ (\w+)\(args: \{\s*(?://.*\s*)*(cmd|command): string`)
	windowsShell    = lazily(`(?i)powershell|pwsh|cmd\.exe|windows`)
	windowsSetting  = lazily(`(?i)(<shell>|\bshell: )\S*(powershell|pwsh|cmd)|\b(platform|os): win`)
	plainWord       = lazily(`^[\pL\pN_./:+-]+$`)
)

var shellNature = nature{verbs: []string{"run"}}

// shellOf reports whether a tool is one.
func shellOf(tool sim.Entry) (shell, bool) {
	fields := jsontext.Fields(jsontext.Fields(tool.InputSchema).Get("properties"))
	if inner := innerShell().FindStringSubmatch(tool.Description); inner != nil && len(fields) == 1 {
		return shell{Entry: tool, inner: inner[1], codeField: fields[0].Key, field: inner[2]}, true
	}
	for _, f := range fields {
		if f.Key != "command" && f.Key != "cmd" && f.Key != "commands" || strings.Contains(string(f.Value), `"enum"`) {
			continue
		}
		about := tool.Name + " " + tool.Description[:min(len(tool.Description), 200)] + string(f.Value)
		return shell{Entry: tool, field: f.Key}, soundsLikeShell().MatchString(about)
	}
	return shell{}, false
}

// mentionsWindows looks wherever a harness says which shell it has. Those of Windows do not quote as POSIX does.
func mentionsWindows(r sim.Request, s shell) bool {
	if windowsShell().MatchString(s.Name + s.Description[:min(len(s.Description), 200)]) {
		return true
	}
	texts := []string{s.Description, r.System.Text()}
	for _, m := range r.Messages {
		for _, b := range m.Content {
			if b.FromHarness() || m.Role == sim.System {
				texts = append(texts, b.Text)
			}
		}
	}
	return slices.ContainsFunc(texts, windowsSetting().MatchString)
}

// shellWord makes text one word, whatever is in it. It fails if that cannot be done safely.
func shellWord(text string) (string, bool) {
	if plainWord().MatchString(text) {
		return text, true
	}
	quoted, err := syntax.Quote(text, syntax.LangPOSIX)
	return quoted, err == nil
}

// lookCommand writes a read-only one. For a listing, the path may be empty.
func lookCommand(kind look, term, path string) (string, bool) {
	if strings.HasPrefix(path, "-") {
		path = "./" + path // or it would be taken for an option
	}
	if kind == listing && path == "" {
		return "ls", true
	}
	where, ok := shellWord(cmp.Or(path, "."))
	switch kind {
	case listing:
		return "ls " + where, ok
	case searching:
		what, safe := shellWord(term)
		return "grep -rnIiF -m 5 --exclude-dir='.?*' --exclude='.*' -e " + what + " " + where, ok && safe
	}
	return "cat " + where, ok
}

// call fills in the tool's form around a command.
func (s shell) call(command string) sim.Block {
	call := sim.Block{Type: sim.ToolUse, Name: s.Name}
	f := newFiller(s.InputSchema, "A step of the task, within 10000 ms")
	top := f.formOf(s.InputSchema, 0)
	field := jsontext.Field{Key: s.field, Value: jsontext.Raw(command)}
	switch isList := f.formOf(top.fields.Get(s.field), 1).kind(1) == "array"; {
	case s.inner != "":
		code := fmt.Sprintf("text(await tools.%s(%s))", s.inner, jsontext.Compact(jsontext.Object{field}))
		field = jsontext.Field{Key: s.codeField, Value: jsontext.Raw(code)}
	case isList && s.field == "commands":
		field.Value = jsontext.Raw([]string{command})
	case isList:
		field.Value = jsontext.Raw([]string{"sh", "-c", command})
	}
	input := jsontext.Object{field}
	for _, key := range top.Required {
		if key != field.Key {
			input = append(input, jsontext.Field{Key: key, Value: f.beside(key, top.fields.Get(key))})
		}
	}
	call.Input = jsontext.Raw(input)
	return call
}

// beside fills a field that a shell demands beside its command, such as a description or a timeout.
func (f *filler) beside(name string, schema json.RawMessage) json.RawMessage {
	if f.formOf(schema, 1).nullable {
		return null
	}
	return f.value(name, schema, 1)
}

// quotedCommands finds each in "run `a` and `b`". The quotation in "run the tests in `docs`" is none.
func quotedCommands(words english.Words) (commands []string) {
	next := false
	for _, w := range words {
		switch {
		case w.Quoted && next:
			commands = append(commands, w.Text)
		case w.Kind == english.Plain && w.Means("run"):
			next = true
		case !w.Means("the", "this", "and", "following", "command"):
			next = false
		}
	}
	return commands
}
