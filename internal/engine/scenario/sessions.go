package scenario

import (
	"slices"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// converse is the person's side of a run: the task, then each later turn.
func (g *rig) converse() error {
	g.newSession()
	for _, note := range g.toolbox.notes {
		g.main.Record(sim.Noted{Text: note})
	}
	for _, server := range g.servers {
		g.main.Record(server.Greeting())
	}
	if len(g.setup.ByHand) > 0 {
		return g.workByHand()
	}
	if err := g.askForTitle(); err != nil {
		return err
	}
	if err := g.takeTurns(); err != nil {
		return err
	}
	for len(g.person.sayings) > 0 {
		g.person.sayNext()
		words, _ := g.person.Interrupt()
		if _, err := g.talk(words); err != nil {
			return err
		}
	}
	return nil
}

// askForTitle is a request on the side: the same model and bill, and a desk that is thrown away.
func (g *rig) askForTitle() error {
	if g.setup.Titles == "" || g.spec.Role == AsModel || g.spec.Role == AsHarness {
		return nil
	}
	side := sim.Agent{Harness: g.harness, Name: SidePrefix + "title", Parent: g.main, System: sim.Blocks{sim.Text(g.setup.Titles)}}
	_, err := side.Run(g.config.task)
	return err
}

func (g *rig) takeTurns() error {
	for _, t := range append([]turn{{Say: g.config.task}}, g.setup.Then...) {
		if t.Fresh {
			g.newSession()
			g.main.Record(sim.Noted{Text: "A new session begins, with no messages. Only the files are still there."})
		}
		if t.Rewind > 0 {
			g.checkpoints.Rewind(g.main, t.Rewind)
		}
		if t.Say == "" {
			if err := g.listenAfterRewind(); err != nil {
				return err
			}
			continue
		}
		stopped, err := g.talk(t.Say)
		if err != nil || stopped.Answer == "" || g.calledOff() {
			return err
		}
	}
	return nil
}

// calledOff reports whether the agent has stopped at the learner's word, or has put a
// question to them. The scenario's person then has nothing more to ask either.
func (g *rig) calledOff() bool {
	why := lastWhy(g.trace)
	return why.Rule == "told-to-stop" || why.Rule == "told-not-to" || len(why.Offers) > 0 && g.person.hasSpoken()
}

func lastWhy(t *sim.Trace) sim.Why {
	for _, e := range slices.Backward(t.Events) {
		if reply, ok := e.What.(sim.Replied); ok {
			return reply.Why
		}
	}
	return sim.Why{}
}

// talk says something, and keeps answering for as long as the person has more
// to say: what they typed meanwhile, or in a chat what the code did.
func (g *rig) talk(words string) (stopped sim.Stopped, err error) {
	for words != "" {
		g.checkpoints.Mark(g.main, words)
		stopped, err = g.main.Run(words)
		if err != nil {
			return stopped, err
		}
		if g.rewindIfAsked() {
			stopped.Answer = "" // it is taken back, so nothing follows from it
		}
		g.person.endLap()
		words, _ = g.person.Interrupt()
		if words == "" {
			words, err = g.carryCode(stopped.Answer)
		}
	}
	return stopped, err
}

// rewindIfAsked reports whether the learner has gone back to a checkpoint.
func (g *rig) rewindIfAsked() (rewound bool) {
	for {
		in, asked := g.person.take(func(in Input) bool { return in.Rewind > 0 })
		if !asked {
			return rewound
		}
		g.checkpoints.Rewind(g.main, in.Rewind)
		rewound = true
	}
}

// listenAfterRewind gives the learner the turn that the scenario's person did not take.
func (g *rig) listenAfterRewind() error {
	g.rewindIfAsked()
	words, _ := g.person.Interrupt()
	_, err := g.talk(words)
	return err
}

// newSession starts an empty conversation. Whatever it "remembers" is read
// from the workspace here.
func (g *rig) newSession() {
	file := func(path string) desk.File {
		text, _ := g.world.Read(path) // a file that is not there yet adds nothing
		return desk.File{Path: path, Text: text}
	}
	g.briefing = desk.Instructions{
		Prompt: g.setup.System.String(), Project: file(g.setup.Instructions), Memory: file(g.setup.Memory),
		Skills: g.toolbox.skills, InlineSkills: g.setup.InlineSkills, PlanMode: g.setup.Plan,
	}.Blocks()
	g.attached = g.attachments()
	g.checkpoints.Forget()
	g.main = &sim.Agent{Harness: g.harness, Name: MainAgent}
}
