package visit

import (
	"fmt"

	"github.com/nohands/nohands/internal/pages"
	"github.com/nohands/nohands/internal/pages/tone"
	"github.com/nohands/nohands/lessons"
)

// feedback speaks to the answer that was given, and then gives the right one.
func feedback(posed *lessons.Posed, m lessons.Mark, given string) pages.Blocks {
	var faults pages.Blocks
	for _, o := range m.Faults {
		t := tone.Bad
		if o.Right && posed.Form != lessons.InOrder {
			t = tone.Warn
		}
		faults = append(faults, remark(pages.Say(t, posed.Fault(o)+": "), o))
	}
	return pages.Blocks{
		pages.Judgement{Right: m.Right, Given: given},
		group(faults...),
		group(truth(posed, m)...),
		pages.Prose(posed.Feedback),
	}
}

func truth(posed *lessons.Posed, m lessons.Mark) (blocks pages.Blocks) {
	if posed.Form == lessons.Number {
		return paragraph(tone.Good, "The answer is "+posed.Unit.Show(posed.Answer)+".")
	}
	for n, i := range posed.Key() {
		o := posed.Options[i]
		switch {
		case posed.Form == lessons.InOrder:
			blocks = append(blocks, labelled(tone.Good, fmt.Sprintf("%d. ", n+1), o.Say))
		case posed.Form == lessons.AtStep && posed.Feedback != "": // that says it
		case m.Right:
			blocks = append(blocks, remark(nil, o))
		case posed.Form != lessons.Several:
			blocks = append(blocks, remark(pages.Say(tone.Good, "The answer: "), o))
		}
	}
	return blocks
}

// remark is an option's feedback, under its words if it has any.
func remark(lead pages.Text, o lessons.Option) pages.Block {
	if o.Say == "" {
		return pages.Inline(tone.Plain, o.Feedback)
	}
	return pages.Remark{On: lead.Then(pages.Inline(tone.Strong, o.Say)), Feedback: o.Feedback}
}
