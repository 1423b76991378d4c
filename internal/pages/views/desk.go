package views

import (
	"fmt"
	"strings"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// A DeskItem is a row of the Desk view: a part of the request, or all the tools of one MCP server.
type DeskItem struct {
	Pile   sim.Pile
	Label  string
	Tokens int
	// Times is how often it has been billed, and Cost for how much in all.
	Times int
	Cost  sim.Money
}

// Paid keeps costs to four decimals, so that they can be compared at a glance.
func (item DeskItem) Paid() string {
	if item.CostsNextToNothing() {
		return "<$0.0001"
	}
	return dollars(item.Cost)
}

// CostsNextToNothing picks out the costs that are too small to show.
func (item DeskItem) CostsNextToNothing() bool { return item.Cost > 0 && item.Cost < sim.Dollar/10_000 }

// Largest is the tokens that a full bar stands for.
func Largest(items []DeskItem) int {
	largest := 1
	for _, item := range items {
		largest = max(largest, item.Tokens)
	}
	return largest
}

const noDeskYet = "The desk is laid out when the first request is sent."

func (c Cursor) desk() Picture {
	_, at := c.onDesk(c.agent())
	request, _ := c.Trace.Request(c.agent(), at)
	parts := request.Parts()
	if at < 0 || len(parts) == 0 {
		return Picture{Nothing: noDeskYet}
	}
	c.tally.moveTo(c.Trace, c.agent(), c.Step)

	var items []DeskItem
	server, tools := "", 0 // of the menu's latest row
	for _, part := range parts {
		paid := c.tally.paid[keyOf(request, part)]
		item := DeskItem{
			Pile: part.Pile, Label: labelOf(request, part), Tokens: part.Tokens, Times: paid.times, Cost: paid.cost,
		}
		if part.Pile != sim.MenuPile || c.Trace.Watched {
			items = append(items, item)
			continue
		}
		from := serverOf(request.Tools[part.Index].Name)
		if from != server || tools == 0 {
			items = append(items, item)
			server, tools = from, 1
			continue
		}
		tools++
		row := &items[len(items)-1]
		row.Label = fmt.Sprintf("menu: %d tools%s", tools, server)
		row.Tokens += item.Tokens
		row.Cost += item.Cost
	}
	return Picture{Items: items}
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
	case b.FromHarness():
		return "harness: " + phrase.Brief(part.Text, most)
	case b.Type == sim.ThinkingBlock, b.Type == sim.RedactedThinking:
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
