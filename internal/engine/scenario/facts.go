package scenario

import (
	"maps"
	"slices"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
	"github.com/nohands/nohands/sim/world"
)

// Facts is the run as expressions see it. All of it is read from the trace.
func (r *Run) Facts() expr.Value { return r.facts() }

type facts = map[string]func() expr.Value

func (r *Run) gatherFacts() *expr.Object[*Run] {
	all := r.outcomeFacts()
	maps.Copy(all, r.billFacts())
	maps.Copy(all, r.worldFacts())
	return expr.NewObject("run", r, all)
}

// every lists one value for each event of a type, leaving out the nil ones.
func every[H sim.Happening](r *Run, convert func(sim.Event, H) expr.Value) func() expr.Value {
	return func() expr.Value {
		var values []expr.Value
		for e, what := range sim.Each[H](r.Trace.Events) {
			if v := convert(e, what); v != nil {
				values = append(values, v)
			}
		}
		return expr.List(values, func(v expr.Value) expr.Value { return v })
	}
}

func ofMain(e sim.Event, text string) expr.Value {
	if e.Agent != MainAgent {
		return nil
	}
	return expr.Str(text)
}

func (r *Run) outcomeFacts() facts {
	events := r.Trace.Events
	return facts{
		"stop":     func() expr.Value { return expr.Str(r.Ending().Reason) },
		"answer":   func() expr.Value { return expr.Str(r.Ending().Answer) },
		"goal_met": func() expr.Value { return expr.Bool(r.GoalMet()) },
		"unmet": func() expr.Value {
			return expr.List(Unmet(r.Goals), func(f Finding) expr.Value { return expr.Str(f.That) })
		},
		"missed": func() expr.Value {
			return expr.List(Unmet(r.Goals), func(f Finding) expr.Value { return expr.Str(f.Words()) })
		},
		"sent": func() expr.Value {
			return expr.OfText("sent", func(text string) (expr.Value, error) {
				return expr.Int(timesSent(r.Trace, text)), nil
			})
		},
		"settings": r.settingFacts,
		"seconds":  func() expr.Value { return expr.Float(events[len(events)-1].Time.Seconds()) },
		"answers":  every(r, func(e sim.Event, s sim.Stopped) expr.Value { return ofMain(e, s.Answer) }),
		"said":     every(r, func(e sim.Event, s sim.Said) expr.Value { return ofMain(e, s.Text) }),
		"flags":    every(r, func(e sim.Event, _ sim.Flagged) expr.Value { return expr.Int(e.Step) }),
		"tools":    func() expr.Value { return expr.List(r.Trace.Uses(), useFacts) },
		"compactions": every(r, func(e sim.Event, c sim.Compacted) expr.Value {
			return expr.Record(expr.Fields{
				"step": expr.Int(e.Step), "lap": expr.Int(e.Lap), "before": expr.Int(c.Before), "after": expr.Int(c.After),
			})
		}),
		"mistakes": func() expr.Value { return expr.List(r.Mistakes(), expr.Str) },
		"hooks":    every(r, hookFacts),
		"faults": every(r, func(_ sim.Event, f sim.Faulted) expr.Value {
			return expr.Record(expr.Fields{
				"status": expr.Int(f.Error.Status), "message": expr.Str(f.Error.Message),
				"wait": expr.Float(f.Wait.Seconds()),
			})
		}),
		"servers": every(r, func(_ sim.Event, c sim.Connected) expr.Value {
			return expr.Record(expr.Fields{
				"name": expr.Str(c.Server), "tools": expr.Int(c.Tools), "tokens": expr.Int(c.Tokens),
			})
		}),
		"step": func() expr.Value {
			return expr.OfText("step", func(text string) (expr.Value, error) {
				m, err := ParseMoment(text)
				if err != nil {
					return nil, err
				}
				step, err := m.In(r.Trace)
				return expr.Int(step), err
			})
		},
	}
}

func hookFacts(e sim.Event, h sim.Hooked) expr.Value {
	return expr.Record(expr.Fields{
		"step": expr.Int(e.Step), "point": expr.Str(h.Point), "tool": expr.Str(h.Tool), "exit": expr.Int(h.Exit),
		"decision": expr.Str(h.Decision), "reason": expr.Str(h.Reason), "comment": expr.Str(h.Comment),
		"crash": expr.Str(h.Crash),
	})
}

func useFacts(u sim.Use) expr.Value {
	input, err := expr.FromJSON(u.Call.Input)
	if err != nil {
		input = expr.Str(string(u.Call.Input))
	}
	return expr.Record(expr.Fields{
		"step": expr.Int(u.Step), "agent": expr.Str(u.Agent), "name": expr.Str(u.Call.Name), "input": input,
		"decision": expr.Str(u.Decision()), "asked": expr.Bool(u.Gate.Asked()), "reason": expr.Str(u.Gate.Verdict.Reason),
		"outcome": expr.Str(u.Outcome), "is_error": expr.Bool(u.Result.IsError), "by_hand": expr.Bool(u.ByHand),
		"result": expr.Str(u.Result.Content.String()), "tokens": expr.Int(u.Tokens),
	})
}

func (r *Run) settingFacts() expr.Value {
	settings := map[string]string{SeedKey: noSeed}
	maps.Copy(settings, r.Trace.Settings)
	return expr.Dict(settings)
}

func (r *Run) billFacts() facts {
	ledger := r.Ledger()
	usage, cost := ledger.Total()
	number := func(n int) func() expr.Value { return func() expr.Value { return expr.Int(n) } }
	return facts{
		"cost": func() expr.Value { return expr.Float(cost.Dollars()) },
		"laps": number(ledger.Laps()), "peak": number(ledger.For(MainAgent).Peak()),
		"input": number(usage.Prompt()), "output": number(usage.Output), "thinking": number(usage.Details.Thinking),
		"fresh": number(usage.Input), "cache_write": number(usage.CacheWrite), "cache_read": number(usage.CacheRead),
		"calls": func() expr.Value { return expr.List(ledger, r.callFacts) },
		"menu":  r.menuFacts,
	}
}

func (r *Run) callFacts(line bill.Line) expr.Value {
	reply, _ := r.Trace.Events[line.Step].What.(sim.Replied)
	u, piles := line.Usage, line.Piles
	return expr.Record(expr.Fields{
		"step": expr.Int(line.Step), "agent": expr.Str(line.Agent),
		"rule": expr.Str(line.Rule), "purpose": expr.Str(line.Purpose),
		"input": expr.Int(u.Prompt()), "fresh": expr.Int(u.Input),
		"cache_write": expr.Int(u.CacheWrite), "cache_read": expr.Int(u.CacheRead),
		"output": expr.Int(u.Output), "thinking": expr.Int(u.Details.Thinking), "resent": expr.Int(line.Resent),
		"menu": expr.Int(piles[sim.MenuPile]), "system": expr.Int(piles[sim.SystemPile]),
		"talk": expr.Int(piles[sim.TalkPile]), "results": expr.Int(piles[sim.ResultPile]),
		"cost": expr.Float(line.Cost.Total().Dollars()), "output_cost": expr.Float(line.Cost.Output.Dollars()),
		"text": expr.Str(reply.Response.Content.Text()), "stop_reason": expr.Str(reply.Response.StopReason),
		"asks": expr.List(reply.Response.Content.Of(sim.ToolUse), func(b sim.Block) expr.Value { return expr.Str(b.Name) }),
		"evidence": expr.List(reply.Why.Evidence, func(e sim.Evidence) expr.Value {
			return expr.Record(expr.Fields{"where": expr.Str(e.Where), "quote": expr.Str(e.Quote)})
		}),
	})
}

// menuFacts lists the main agent's menu as it was first sent.
func (r *Run) menuFacts() expr.Value {
	var first sim.Request
	for e, sent := range sim.Each[sim.Sent](r.Trace.Events) {
		if e.Agent == MainAgent {
			first.Tools = sent.Head.Tools
			break
		}
	}
	return expr.List(first.Parts(), func(p sim.Part) expr.Value {
		e := first.Tools[p.Index]
		return expr.Record(expr.Fields{
			"name": expr.Str(e.Name), "description": expr.Str(e.Description), "tokens": expr.Int(p.Tokens),
		})
	})
}

func (r *Run) worldFacts() facts {
	atEnd := func(place sim.Place) map[string]string { return r.Trace.World(place, len(r.Trace.Events)) }
	return facts{
		"files":       func() expr.Value { return expr.Dict(atEnd(sim.Workspace)) },
		"start_files": func() expr.Value { return expr.Dict(r.Trace.World(sim.Workspace, -1)) },
		"outbox":      func() expr.Value { return expr.Dict(atEnd(sim.Outbox)) },
		"remote":      func() expr.Value { return expr.Str(atEnd(sim.Remote)["main"]) },
		"changed": func() expr.Value {
			return expr.List(Changed(r.Trace.World(sim.Workspace, -1), atEnd(sim.Workspace)), expr.Str)
		},
		// shell runs a command on a copy of the final files, so judging changes nothing.
		"shell": func() expr.Value {
			return expr.OfText("shell", func(line string) (expr.Value, error) {
				w, err := world.New(atEnd(sim.Workspace))
				if err != nil {
					return nil, err
				}
				output, exit := w.Run(line)
				return expr.Record(expr.Fields{"ok": expr.Bool(exit == 0), "output": expr.Str(output)}), nil
			})
		},
	}
}

// Changed lists the paths that were added, edited or removed, sorted.
func Changed(before, after map[string]string) []string {
	either := maps.Clone(before)
	maps.Copy(either, after)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(either)), func(path string) bool {
		old, was := before[path]
		now, is := after[path]
		return was == is && old == now
	})
}
