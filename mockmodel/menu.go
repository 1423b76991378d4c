package mockmodel

import (
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
	"github.com/nohands/nohands/sim"
)

var arithmetic = lazily(`\d ?[+*/^×] ?\(?\d|\d - \d`)

// A menu is the tools that General may choose from, each read once for all the clauses of a task.
type menu struct {
	tools []*describedTool
	// hasRead is set once the task has had a file read. A question after that is about the file.
	hasRead bool
	// hasShell marks a coding agent's, in which most tools mention files.
	hasShell bool
}

func (e *errand) describeMenu() *menu {
	m := new(menu)
	last, hasLast := e.answerTool()
	for _, tool := range e.Tools {
		if c := e.ToolChoice; !e.mayCall(tool.Name) || c != nil && c.Type == "tool" && c.Name != tool.Name {
			continue
		}
		if hasLast && tool.Name == last.Name {
			continue // it comes last, whatever words it shares
		}
		if !e.readable(tool) {
			tool.Description = ""
		}
		t := describe(tool)
		m.tools, m.hasShell = append(m.tools, t), m.hasShell || t.shell != nil
	}
	return m
}

// choose finds the tool for one phrase of a clause.
func (m *menu) choose(words english.Words, text string, clause english.Clause) (need, bool) {
	best, ok := m.bestFit(withHints(words, text), clause)
	words = words.Affirmed()
	kind := lookOf(words)
	switch {
	case m.hasRead && kind == readingFile && namedFiles(words) == nil && has(words, "it", "them") && asksToBeTold(clause):
		return need{}, false // "and summarise it"
	case m.hasShell && quotedCommands(words) != nil && shellNature.isAskedFor(words, clause):
		return m.forLook(noLook)
	case m.hasShell && !ok && kind == noLook && shellNature.isAskedFor(words, clause):
		return m.forLook(noLook) // to ask for the command
	case ok && isMadeFor(kind, best.tool.Name):
		best.look = kind
	case ok && kind == noLook && !m.hasRead:
	case ok && best.tool.isNamedIn(words) && (kind != readingFile || takesAPath(best.tool.Entry)):
	case m.hasShell && kind != noLook:
		best, ok = m.forLook(kind)
	case m.hasRead && kind == noLook && asksToBeTold(clause):
		return need{}, false
	}
	m.hasRead = m.hasRead || ok && best.look == readingFile
	return best, ok
}

// forLook prefers a tool that is made for it to the shell.
func (m *menu) forLook(kind look) (need, bool) {
	for _, t := range m.tools {
		if t.shell == nil && isMadeFor(kind, t.Name) {
			return need{tool: t, look: kind, because: "is made for this"}, true
		}
	}
	for _, t := range m.tools {
		if t.shell != nil {
			return need{tool: t, look: kind, because: "runs commands"}, true
		}
	}
	return need{}, false
}

// isNamedIn reports whether some words have one from the tool's name, other than such as "list" and "file".
func (t *describedTool) isNamedIn(words english.Words) bool {
	return t.shell == nil && t.name.Fit(words.Where(isTelling)).Shared > 0
}

func isTelling(w english.Word) bool {
	return w.Kind == english.Plain && !has(english.Words{w}, "list", "read", "find", "tell", "get", "file", "folder")
}

// fitsByChance is for an agent's menu. There "file" alone is not enough, and nor is "create" for create_goal.
func (t *describedTool) fitsByChance(wanted english.Words, fit english.Fit) bool {
	if t.nature.verbs != nil {
		name := withoutFileNouns(t.Name)
		return fit.Shared < 2 && (len(name) != 1 || !slices.Contains(t.nature.verbs, name[0]))
	}
	return t.whole.Fit(wanted.Where(isTelling)).Shared == 0
}

// hasField finds a phrase that only gives another of the tool's values: and the subject "Hello".
func (t *describedTool) hasField(words english.Words) bool {
	n := len(words)
	return n > 1 && n <= 4 && words[n-1].Quoted && strings.Contains(string(t.InputSchema), `"`+words[n-2].Text+`":`)
}

func takesAPath(tool sim.Entry) bool {
	schema := strings.ToLower(string(tool.InputSchema))
	return strings.Contains(schema, `path"`) || strings.Contains(schema, `"file`)
}

func asksToBeTold(c english.Clause) bool {
	return c.Mood == english.Question || c.Verb.Means("tell", "explain", "summarise", "answer")
}

// bestFit picks by the words of one phrase. A tie goes to the tool with more of
// them in its name, and then to the first on the menu.
func (m *menu) bestFit(wanted english.Words, clause english.Clause) (best need, ok bool) {
	bestInName := 0
	for _, tool := range m.tools {
		fit := tool.whole.Fit(wanted)
		if fit.Shared == 0 || fit.Score < max(best.fit.Score, 1) || !tool.nature.isAskedFor(wanted, clause) {
			continue
		}
		if tool.shell != nil || m.hasShell && tool.fitsByChance(wanted, fit) {
			continue
		}
		if inName := tool.name.Fit(wanted).Shared; fit.Score > best.fit.Score || inName > bestInName {
			best, ok, bestInName = need{tool: tool, fit: fit}, true, inName
		}
	}
	return best, ok
}

// withHints adds the words that some others mean without saying them.
func withHints(words english.Words, text string) english.Words {
	var hints []string
	if arithmetic().MatchString(text) {
		hints = append(hints, "calculate")
	}
	if len(words.Of(english.URL)) > 0 {
		hints = append(hints, "url", "fetch")
	}
	if len(words.Of(english.Path)) > 0 {
		hints = append(hints, "file")
	}
	if words.Mean("show", "summarise") || words.Mean("what") && len(words.Of(english.Path)) > 0 {
		hints = append(hints, "read")
	}
	if len(words.Of(english.Address)) > 0 && words.Mean("send") {
		hints = append(hints, "email")
	}
	if words.Mean("put") {
		hints = append(hints, "write")
	}
	if words.Mean("run") {
		hints = append(hints, "command")
	}
	return slices.Concat(words.Affirmed(), english.WordsOf(strings.Join(hints, ", ")))
}
