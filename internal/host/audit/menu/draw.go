package menu

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
)

// maxListed is how many tools or flags are drawn, unless all are asked for.
const maxListed = 15

// Block draws the report for a person.
func (r Report) Block(all bool) ink.Block {
	if len(r.Costs) == 0 {
		return ink.Stack(r.headline(), r.projectTable(), r.serverTable(), r.remarks())
	}
	return ink.Stack(r.headline(), r.projectTable(), r.serverTable(),
		r.remarks(), r.toolTable(all), r.costTable(), r.flagList(all))
}

func (r Report) headline() ink.Block {
	if r.measured == 0 {
		return ink.Strong.Para(phrase.Count(len(r.Servers), "server") + " listed, and none measured.")
	}
	subject := "The menu"
	if r.several {
		subject = "The largest menu"
		if r.Project != "" {
			subject += ", in " + r.Project + ","
		}
	}
	return ink.Strong.Para(fmt.Sprintf("%s is %s%s: %s from %s, and %s of a window of %s.",
		subject, r.atLeast(), phrase.Count(r.Tokens, "token"),
		phrase.Count(r.tools, "tool"), phrase.Count(r.measured, "server"),
		r.share(r.Tokens), phrase.Number(r.Assumptions.Window)))
}

func (t total) atLeast() string {
	if t.LowerBound {
		return "at least "
	}
	return ""
}

func (r Report) projectTable() ink.Block {
	if !r.several {
		return nil
	}
	table := ink.Table{Head: []string{"Project", "Loads", "Tokens"}}
	for _, p := range r.Projects {
		size := p.atLeast() + phrase.Number(p.Tokens)
		if p.measured == 0 && p.LowerBound {
			size = "not measured"
		}
		table.Add(p.Path, cmp.Or(strings.Join(p.Servers, ", "), "nothing"), size)
	}
	return table.Draw
}

// nameOf tells apart the servers of different projects.
func (r Report) nameOf(s serverReport) string {
	if s.Project == "" || !r.several {
		return s.Name
	}
	return s.Name + " (" + filepath.Base(s.Project) + ")"
}

func (r Report) share(tokens int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(tokens)/float64(r.Assumptions.Window))
}

func (r Report) serverTable() ink.Block {
	measured := ink.Table{Head: []string{"Server", "Tools", "Tokens", "Of the window"}}
	others := ink.Table{Head: []string{"Not measured", "Program or host"}}
	var hint ink.Block
	for _, s := range r.Servers {
		switch {
		case s.Tokens != nil:
			measured.Add(r.nameOf(s), phrase.Number(len(s.Tools)), phrase.Number(*s.Tokens), r.share(*s.Tokens))
		case s.Disabled:
			others.Add(r.nameOf(s)+" (disabled)", s.Target)
		default:
			others.Add(r.nameOf(s), s.Target)
			if s.Problem == "" {
				hint = ink.Plain.Para("A config names servers, not their tools. " +
					"Add --connect to ask them; it shows what it would start or contact, and asks you first.")
			}
		}
	}
	return ink.Stack(measured.UnlessEmpty(), others.UnlessEmpty(), hint)
}

func (r Report) remarks() ink.Block {
	var lines []ink.Line
	for _, s := range r.Servers {
		if s.Problem != "" {
			lines = append(lines, ink.Bad.Of(r.nameOf(s)+": "+s.Problem))
		}
		for _, note := range s.Notes {
			lines = append(lines, ink.Plain.Of(r.nameOf(s)+": "+note))
		}
	}
	return ink.Faint.Bullets(append(lines, ink.Plain.Each(r.Notes)...))
}

func (r Report) toolTable(all bool) ink.Block {
	type row struct {
		toolReport
		server string
	}
	var rows []row
	for _, s := range r.Servers {
		for _, t := range s.Tools {
			rows = append(rows, row{t, r.nameOf(s)})
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return b.Tokens - a.Tokens })
	rows, more := firstOf(rows, all, "smaller tool")
	table := ink.Table{Head: []string{"Tool", "Server", "Tokens"}}
	for _, t := range rows {
		table.Add(t.Name, t.server, phrase.Number(t.Tokens))
	}
	return ink.Stack(heading("Tools, largest first"), table.Draw, more)
}

func (r Report) costTable() ink.Block {
	a := r.Assumptions
	table := ink.Table{Head: []string{"Sent", "Tokens a lap", "A task", "A month"}}
	for _, c := range r.Costs {
		table.Add(c.Way, phrase.Number(c.Tokens), phrase.Dollars(c.TaskUSD), phrase.Dollars(c.MonthUSD))
	}
	assumed := fmt.Sprintf("This assumes %s a task (--laps), %s a day (--tasks-a-day) for %d days, "+
		"and the price %q (--price): %s, for a million tokens. "+
		"Cached, each task writes the cache once, and under %s tokens nothing is cached. "+
		"Deferred, a task spends one more lap to load %s of average size (--tools-used). "+
		"Your model may cut text into more tokens than this count.",
		phrase.Count(a.Laps, "lap"), phrase.Count(a.TasksADay, "task"), daysAMonth, a.Price.Name, a.Price,
		phrase.Number(a.leastCached()), phrase.Count(a.ToolsUsed, "tool"))
	return ink.Stack(heading("What the menu alone costs"), table.Draw, ink.Faint.Para(assumed))
}

func (r Report) flagList(all bool) ink.Block {
	flags, more := firstOf(r.Flags, all, "more flag")
	lines := make([]ink.Line, len(flags))
	for i, f := range flags {
		lines[i] = ink.Warn.Of(phrase.List(f.Tools, "and") + " " + f.Reason + ".")
	}
	caveat := "These are heuristics: they flag some honest tools and miss some bad ones. Read the descriptions yourself."
	if len(flags) == 0 {
		caveat = "No description seems to overlap another, give orders or hide characters. " +
			"These checks are heuristics, so that is no proof."
	}
	return ink.Stack(heading("Worth a second look"), ink.Faint.Bullets(lines), more, ink.Faint.Para(caveat))
}

// firstOf cuts a long list short, and says how to see the rest.
func firstOf[T any](items []T, all bool, noun string) ([]T, ink.Block) {
	if all || len(items) <= maxListed {
		return items, nil
	}
	return items[:maxListed], ink.Faint.Para("Add --all to see " + phrase.Count(len(items)-maxListed, noun) + ".")
}

func heading(title string) ink.Block {
	return func(c ink.Canvas) []ink.Line { return []ink.Line{ink.Rule(ink.Strong.Of(title), c)} }
}
