package views

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/term/ink"
	"github.com/nohands/nohands/sim"
)

// A deskItem is one row: a part, or all the tools of one MCP server.
type deskItem struct {
	pile   sim.Pile
	label  string
	tokens int
	paid
}

func (s Stage) desk(c ink.Canvas) Picture {
	_, at := s.onDesk(s.agent())
	if at < 0 {
		return notYet("The desk is laid out when the first request is sent.", c)
	}
	items := s.deskItems(at)
	largest := 1
	for _, item := range items {
		largest = max(largest, item.tokens)
	}
	barWidth := c.Width / 7
	if c.Linear {
		barWidth = 0
	}
	row := func(label, size, bar, times, cost ink.Line) ink.Line {
		return ink.Ends(label, ink.Join(size.Right(8), ink.Gap(1), bar.Fit(barWidth), times.Right(7), cost.Right(12)), c.Width)
	}
	p := Picture{Head: []ink.Line{row(ink.Faint.Of("On the desk"), ink.Faint.Of("tokens"), nil, ink.Faint.Of("billed"), ink.Faint.Of("cost so far"))}}
	for _, item := range items {
		w := PileSwatches[item.pile]
		bar := ink.Bar([]ink.Share{w.share(float64(item.tokens))}, float64(largest), barWidth)
		times, cost := ink.Faint.Fmt("%d×", item.times), costCell(item.cost)
		if item.times == 0 {
			times, cost = ink.Good.Of("new"), nil
		}
		p.Rows = append(p.Rows, row(ink.Plain.Of(item.label), ink.Plain.Of(phrase.Number(item.tokens)), bar, times, cost))
	}
	p.Focus = len(p.Rows) - 1
	return p
}

// costCell keeps the column to four decimals, so that its figures can be compared at a glance.
func costCell(cost sim.Money) ink.Line {
	if cost > 0 && cost < sim.Dollar/10_000 {
		return ink.Faint.Of("<$0.0001")
	}
	return ink.Plain.Of(dollars(cost))
}

func (s Stage) deskItems(at int) []deskItem {
	request, _ := s.Trace.Request(s.agent(), at)
	tally := s.Tally
	if tally == nil {
		tally = new(Tally)
	}
	tally.moveTo(s.Trace, s.agent(), s.Step)
	var items []deskItem
	group, grouped := "", 0
	for _, part := range request.Parts() {
		item := deskItem{part.Pile, labelOf(request, part), part.Tokens, tally.paid[keyOf(request, part)]}
		if part.Pile != sim.MenuPile {
			items = append(items, item)
			continue
		}
		if server := serverOf(request.Tools[part.Index].Name); server != group || grouped == 0 {
			items, group, grouped = append(items, item), server, 1
			continue
		}
		last := &items[len(items)-1]
		grouped++
		last.label = fmt.Sprintf("menu: %d tools%s", grouped, group)
		last.tokens, last.cost = last.tokens+item.tokens, last.cost+item.cost
	}
	return items
}

func serverOf(tool string) string {
	if short := shortName(tool); short != tool {
		return " from " + strings.TrimSuffix(strings.TrimPrefix(tool, "mcp__"), "__"+short)
	}
	return ""
}

func labelOf(r sim.Request, part sim.Part) string {
	const most = 100
	switch part.Pile {
	case sim.MenuPile:
		return "menu: " + r.Tools[part.Index].Name
	case sim.SystemPile:
		return "instructions: " + phrase.Brief(part.Text, most)
	}
	m := r.Messages[part.Message]
	switch b := m.Content[part.Index]; {
	case b.Type == sim.ToolUse:
		return "note: " + Subject(b)
	case b.Type == sim.ToolResult && b.Content.Text == sim.ClearedResult:
		return "result: (cleared)"
	case b.Type == sim.ToolResult:
		return "result: " + answered(r, part.Message, b)
	case b.Type == sim.ThinkingBlock:
		return "thinking: " + phrase.Brief(part.Text, most)
	case m.Role == sim.Assistant:
		return "model: " + phrase.Brief(part.Text, most)
	}
	if summary, ok := strings.CutPrefix(part.Text, sim.SummaryPrefix); ok {
		return "summary: " + phrase.Brief(summary, most)
	}
	return "you: " + phrase.Brief(part.Text, most)
}

func answered(r sim.Request, message int, result sim.Block) string {
	for _, call := range r.Messages[max(message-1, 0)].Content {
		if call.Type == sim.ToolUse && call.ID == result.ToolUseID {
			return Subject(call)
		}
	}
	return phrase.Brief(result.Content.String(), 100)
}
