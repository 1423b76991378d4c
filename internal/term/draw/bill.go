package draw

import (
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func ledger(l views.Ledger, c ink.Canvas) Pane {
	column := max(len(phrase.Number(l.Input))+1, 8)
	row := func(label ink.Line, figures []ink.Line, cost, bar ink.Line) ink.Line {
		line := label.Fit(13)
		for _, figure := range figures {
			line = append(line, figure.Right(column)...)
		}
		line = ink.Join(line, cost.Right(10), ink.Gap(1)).Clip(c.Width)
		return append(line, bar...) // it was made to fit
	}
	head := row(ink.Faint.Of("Call"), headings(l.Columns, c), ink.Faint.Of("cost"), nil)
	barWidth := c.Width - head.Width()

	var rows []ink.Line
	for _, call := range l.Calls {
		label := ink.Join(ink.Plain.Fmt("%3d ", call.Request), ink.Tone(call.Tone).Of(call.Name))
		var bar ink.Line
		if !c.Linear {
			bar = costBar(call.Costs, l.Dearest, barWidth)
		}
		rows = append(rows, row(label, counts(call.Tokens, ink.Plain), ink.Plain.Of(call.Amount.String()), bar))
	}
	for _, total := range l.Totals {
		amount := ink.Strong.Of(total.Amount.String())
		rows = append(rows, row(ink.Strong.Of(total.Name), counts(total.Tokens, ink.Strong), amount, nil))
	}
	return Pane{[]ink.Line{head}, rows}
}

func headings(columns []views.Swatch, c ink.Canvas) (cells []ink.Line) {
	for _, s := range columns {
		if c.Linear {
			cells = append(cells, ink.Faint.Of(s.Name))
		} else {
			cells = append(cells, legend(s, s.Name))
		}
	}
	return cells
}

func counts(tokens []int, t ink.Tone) (cells []ink.Line) {
	for _, n := range tokens {
		if n == 0 {
			cells = append(cells, ink.Faint.Of("-"))
		} else {
			cells = append(cells, t.Of(phrase.Number(n)))
		}
	}
	return cells
}

func costBar(costs views.Costs, full float64, width int) ink.Line {
	var shares []ink.Share
	for i, amount := range costs {
		shares = append(shares, share(views.CostSwatches[i], amount))
	}
	return ink.Bar(shares, full, width)
}
