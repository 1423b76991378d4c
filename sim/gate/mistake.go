package gate

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"

	"github.com/nohands/nohands/sim"
)

// A mistake is why a rule can never match, and what to do about it.
type mistake struct {
	because string
	write   string // the rule that was meant, if that is plain
	advice  string // if it is not
}

func (m mistake) String() string {
	return fmt.Sprintf("never matches, because %s: %s", m.because, cmp.Or(m.advice, "write "+m.write))
}

// mistakeIn names r's first mistake, with a rule that mends them all.
func (g *Gate) mistakeIn(r rule) (mistake, bool) {
	m := g.firstMistake(r)
	for range 5 { // more than any rule has
		mended, err := parseRule(m.write, r.decision, g.places)
		if err != nil {
			break
		}
		if next := g.firstMistake(mended); next.because != "" {
			m.write, m.advice = next.write, next.advice
			continue
		}
		if danger := g.dangerIn(mended); r.decision == sim.Allow && danger != "" {
			m.advice = "remove it, since if it worked it would allow " + danger
		}
		break
	}
	return m, m.because != ""
}

// firstMistake returns the zero mistake for a sound rule.
func (g *Gate) firstMistake(r rule) mistake {
	return cmp.Or(pastedText(r), wrongTool(r), wrongBrackets(r), wrongCommand(r), g.wrongPath(r))
}

func ruleText(tool, pattern string) string {
	if pattern == "" {
		return tool
	}
	return tool + "(" + pattern + ")"
}

var longDash = regexp.MustCompile(` [–—]([a-z])`)

// pastedText finds what a word processor or a web page leaves in a rule.
func pastedText(r rule) mistake {
	plain := strings.Map(func(ch rune) rune {
		switch {
		case unicode.Is(unicode.Cf, ch):
			return -1
		case unicode.IsSpace(ch) && ch > unicode.MaxASCII:
			return ' '
		}
		return ch
	}, r.text)
	switch {
	case plain != r.text:
		return mistake{because: "it holds a no-break space or an invisible character", write: plain}
	case r.governs(sim.Bash) && longDash.MatchString(plain):
		return mistake{
			because: "it has a long dash where an option has hyphens", write: longDash.ReplaceAllString(plain, " --$1"),
		}
	}
	return mistake{}
}

// claudeTools are Claude Code's own tools, with some that it used to have.
var claudeTools = strings.Fields(`Bash Read Edit Write Glob Grep WebFetch WebSearch Agent Task Skill PowerShell
	MultiEdit NotebookEdit NotebookRead LS LSP Monitor Artifact Workflow Cd REPL SlashCommand ToolSearch
	AskUserQuestion EndConversation EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree
	TodoRead TodoWrite TaskCreate TaskGet TaskList TaskOutput TaskStop TaskUpdate BashOutput KillShell KillBash
	CronCreate CronDelete CronList ScheduleWakeup RemoteTrigger PushNotification SendMessage SendUserFile
	TeamCreate TeamDelete ListMcpResourcesTool ReadMcpResourceTool`)

// isKnownTool gives the benefit of the doubt to a server's tools, and to wildcards.
func isKnownTool(name string) bool {
	return strings.ContainsAny(name, "_*") || slices.Contains(claudeTools, name)
}

// isSlip reports whether a name is one key, or one swap of two, from another.
func isSlip(name, meant string) bool {
	a, b := strings.ToLower(name), strings.ToLower(meant)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) <= 1
}

func wrongTool(r rule) mistake {
	meant := -1
	if !isKnownTool(r.tool) {
		meant = slices.IndexFunc(claudeTools, func(name string) bool { return isSlip(r.tool, name) })
	}
	switch {
	case r.allowsUnnamedTools():
		return mistake{because: "an allow rule must name its tool or server", advice: "write it like mcp__server__*"}
	case strings.HasPrefix(r.tool, "mcp__") && r.pattern != "":
		return mistake{because: "MCP rules take no brackets", write: r.tool}
	case strings.EqualFold(r.tool, "Shell"):
		return mistake{because: "the shell is called Bash", write: ruleText("Bash", r.pattern)}
	case meant >= 0:
		return mistake{because: "no tool is called " + r.tool, write: claudeTools[meant] + r.text[len(r.tool):]}
	case r.pattern != "" && unicode.IsLower(rune(r.tool[0])):
		return mistake{
			because: "a pattern goes with a family, not a tool's name", advice: "start it with Bash, Read or Edit",
		}
	}
	return mistake{}
}

var (
	// pathFamily maps tools that take a path to the rules that govern it.
	pathFamily = map[string]string{
		"Write": "Edit", "MultiEdit": "Edit", "NotebookEdit": "Edit", "Grep": "Read", "Glob": "Read",
	}
	mainField  = regexp.MustCompile(`^(command|file_path|notebook_path|path|url)\s*:\s*`)
	otherField = regexp.MustCompile(`^\w{2,}\s*:[^/\\]*$`) // a rule may match any field but the main one
	webAddress = regexp.MustCompile(`^(?:domain:)?\s*(?:[\w*]+://)?([^/:]*)`)
)

func wrongBrackets(r rule) mistake {
	switch field := mainField.FindString(r.pattern); {
	case r.pattern == "":
	case field != "":
		return mistake{because: "a rule cannot name a tool's main field", write: ruleText(r.tool, r.pattern[len(field):])}
	case r.decision != sim.Allow && r.tool != "WebFetch" && otherField.MatchString(r.pattern):
	case pathFamily[r.tool] != "":
		return mistake{because: "only Read and Edit rules take a path", write: ruleText(pathFamily[r.tool], r.pattern)}
	case r.tool == "WebFetch" && !otherField.MatchString(r.pattern):
		host := webAddress.FindStringSubmatch(r.pattern)[1]
		return mistake{because: "a WebFetch rule takes domain: and a host alone", write: ruleText(r.tool, "domain:"+host)}
	}
	return mistake{}
}

var (
	colonStar = regexp.MustCompile(`^([\w./-]+(?: [a-z-]+){0,2}):\*([^/])`)
	// In "npm run test:* --watch" the colon is meant.
	takesColons = regexp.MustCompile(`^(npm|npx|yarn|pnpm|bun|rake|rails|php|composer|mvn|gradle|\./gradlew|task|docker) `)
)

func wrongCommand(r rule) mistake {
	switch {
	case !r.governs(sim.Bash):
	case r.decision == sim.Allow && isCompound(r.pattern):
		return mistake{because: "each command must be allowed alone", advice: "write a rule for each part"}
	case colonStar.MatchString(r.pattern) && !takesColons.MatchString(r.pattern):
		meant := ruleText(r.tool, colonStar.ReplaceAllString(r.pattern, "$1*$2"))
		return mistake{because: ":* is special only at the end, and elsewhere looks for a real colon", write: meant}
	}
	return mistake{}
}

// isCompound reports whether a pattern, such as "cd app && make", is more than
// one command.
func isCompound(pattern string) bool {
	tree, err := syntax.NewParser().Parse(strings.NewReader(pattern), "")
	if err != nil || len(tree.Stmts) == 0 {
		return false
	}
	_, joined := tree.Stmts[0].Cmd.(*syntax.BinaryCmd)
	return joined || len(tree.Stmts) > 1
}

var (
	drive        = regexp.MustCompile(`^/*[A-Za-z]:[\\/]`)
	backslashed  = regexp.MustCompile(`\\([\pL\pN._]|\*[*.]|$)`)
	homeVariable = regexp.MustCompile(`^(\$HOME|\$\{HOME\}|%USERPROFILE%)`)
	braces       = regexp.MustCompile(`\{[^{}]*,[^{}]*\}`)
	homePath     = regexp.MustCompile(`^/((home|Users)/[^/*]+/|root/\.)`)
	systemPath   = regexp.MustCompile(`^/(etc|home|Users|root|tmp|usr|var|opt|mnt|proc|private|Volumes)(/|$)`)
)

func (g *Gate) wrongPath(r rule) mistake {
	switch {
	case !r.takesPath():
	case r.negated && r.decision == sim.Allow:
		return mistake{because: "only deny and ask rules have exceptions", advice: "move it to deny, without the !"}
	case strings.HasPrefix(r.pattern, "!~"), strings.HasPrefix(r.pattern, "!//"):
		return mistake{
			because: "an exception is always measured from the project", advice: "narrow the rule that it is meant for",
		}
	case drive.MatchString(r.pattern):
		meant := "/" + Slashed(strings.TrimLeft(r.pattern, "/"))
		return mistake{because: "a Windows path is written with the drive as a folder", write: ruleText(r.tool, meant)}
	case backslashed.MatchString(r.pattern):
		meant := strings.ReplaceAll(r.pattern, `\`, "/")
		return mistake{because: "folders are divided by / on every system", write: ruleText(r.tool, meant)}
	case homeVariable.MatchString(r.pattern):
		return mistake{
			because: "variables are not filled in", write: ruleText(r.tool, homeVariable.ReplaceAllString(r.pattern, "~")),
		}
	case braces.MatchString(r.pattern):
		return mistake{because: "braces do not list choices", advice: "write a rule for each"}
	case homePath.MatchString(r.pattern), g.places.home != "/" && strings.HasPrefix(r.pattern, g.places.home+"/"):
		return mistake{because: "it " + g.oneSlash(r), write: ruleText(r.tool, "/"+r.pattern)}
	}
	return mistake{}
}

// oneSlash says where a pattern with one leading slash is measured from.
func (g *Gate) oneSlash(r rule) string {
	base := "the project"
	if r.path.base != g.places.root {
		base = g.places.show(r.path.base)
	}
	return "starts with one slash, which is " + base + ", not the top of the disk"
}
