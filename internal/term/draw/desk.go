package draw

import (
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/pages/views"
	"github.com/nohands/nohands/internal/term/ink"
)

func desk(items []views.DeskItem, c ink.Canvas) Pane {
	barWidth := c.Width / 7
	if c.Linear {
		barWidth = 0
	}
	row := func(label, size, bar, times, cost ink.Line) ink.Line {
		figures := ink.Join(size.Right(8), ink.Gap(1), bar.Fit(barWidth), times.Right(7), cost.Right(12))
		return ink.Ends(label, figures, c.Width)
	}
	head := row(ink.Faint.Of("On the desk"), ink.Faint.Of("tokens"),
		nil, ink.Faint.Of("billed"), ink.Faint.Of("cost so far"))
	largest := float64(views.Largest(items))
	var rows []ink.Line
	for _, item := range items {
		bar := ink.Bar([]ink.Share{share(views.PileSwatches[item.Pile], float64(item.Tokens))}, largest, barWidth)
		times, cost := ink.Faint.Fmt("%d×", item.Times), ink.Plain.Of(item.Paid())
		switch {
		case item.Times == 0:
			times, cost = ink.Good.Of("new"), nil
		case item.CostsNextToNothing():
			cost = cost.In(ink.Faint)
		}
		rows = append(rows, row(ink.Plain.Of(item.Label), ink.Plain.Of(phrase.Number(item.Tokens)), bar, times, cost))
	}
	return Pane{[]ink.Line{head}, rows}
}

func growth(additions []views.Addition, c ink.Canvas) Pane {
	row := func(label, size, times ink.Line) ink.Line {
		return ink.Ends(label, ink.Join(size.Right(10), times.Right(7)), c.Width)
	}
	head := row(ink.Faint.Of("What each request added, by its recorded size"), ink.Faint.Of("tokens"), ink.Faint.Of("sent"))
	var rows []ink.Line
	for _, a := range additions {
		rows = append(rows, row(ink.Plain.Of(a.Label), ink.Plain.Of(a.Size), ink.Faint.Fmt("%d×", a.Times)))
	}
	return Pane{[]ink.Line{head}, rows}
}
