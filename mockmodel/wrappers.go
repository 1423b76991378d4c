package mockmodel

import (
	"cmp"
	"strings"

	"github.com/nohands/nohands/internal/lib/jsontext"
)

// A real harness wraps what a tool printed: in a header, in JSON, or in tags with line numbers.
var (
	commandHeader = lazily(`\A((?:[A-Z][\w ]+[: ].*\n){1,6})Output:\n?`)
	badExit       = lazily(`(?im)(exit(ed with)? code:? -?[1-9]|^script failed)`)
	taggedContent = lazily(`(?s)\A<(?:path|file)>.*?<(?:content|entries)>\n?(.*?)(?:\n+\([^\n]*\))?\n?</(?:content|entries)>`)
	numberedFile  = lazily(`\A( +1\t| *1→)`)
	lineNumber    = lazily(`(?m)^ *\d+(: ?|\t|→|\| )`)
)

// unwrap returns what a command printed or a file holds, and whether the wrapper says that it failed.
func unwrap(result string) (text string, failed bool) {
	text = result
	if strings.Contains(text[:min(len(text), 400)], "Output:") {
		if header := commandHeader().FindStringSubmatch(text); header != nil {
			text, failed = strings.TrimLeft(text[len(header[0]):], "\n"), badExit().MatchString(header[1])
		}
	}
	switch {
	case strings.HasPrefix(text, "{"):
		fields := jsontext.Fields([]byte(text))
		exit := cmp.Or(string(fields.Get("exit_code")), string(jsontext.Fields(fields.Get("metadata")).Get("exit_code")))
		if exit != "" {
			text = jsontext.Text(fields.Get("output")) + jsontext.Text(fields.Get("stdout")) + jsontext.Text(fields.Get("stderr"))
			failed = exit != "0"
		}
	case numberedFile().MatchString(text):
		text = lineNumber().ReplaceAllString(text, "")
	case strings.HasPrefix(text, "<"):
		if content := taggedContent().FindStringSubmatch(text); content != nil {
			text = lineNumber().ReplaceAllString(content[1], "")
		}
	}
	return text, failed
}

// unquoted takes off the quotation marks that some agents put round a whole task.
func unquoted(task string) string {
	inside, opens := strings.CutPrefix(strings.TrimSpace(task), `"`)
	inside, closes := strings.CutSuffix(inside, `"`)
	if !opens || !closes || strings.Contains(strings.ReplaceAll(inside, `\"`, ""), `"`) {
		return task
	}
	return strings.ReplaceAll(inside, `\"`, `"`)
}
