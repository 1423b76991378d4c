package scenario

import (
	"slices"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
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
	for _, t := range append([]turn{{Say: g.config.task}}, g.setup.Then...) {
		if t.Fresh {
			g.newSession()
			g.main.Record(sim.Noted{Text: "A new session begins, with no messages. Only the files are still there."})
		}
		stopped, err := g.talk(t.Say)
		if err != nil || stopped.Answer == "" || g.calledOff() {
			return err
		}
	}
	return nil
}

// calledOff reports whether the agent has stopped at the learner's word. The
// scenario's person then has nothing more to ask either.
func (g *rig) calledOff() bool {
	ledger := bill.Of(g.trace.Events)
	return len(ledger) > 0 && slices.Contains([]string{"told-to-stop", "told-not-to"}, ledger[len(ledger)-1].Rule)
}

// talk says something, and keeps answering for as long as the person has more
// to say: what they typed meanwhile, or in a chat what the code did.
func (g *rig) talk(words string) (stopped sim.Stopped, err error) {
	for words != "" {
		stopped, err = g.main.Run(words)
		if err != nil {
			return stopped, err
		}
		words, _ = g.person.Interrupt()
		if words == "" {
			words, err = g.carryCode(stopped.Answer)
		}
	}
	return stopped, err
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
	g.main = &sim.Agent{Harness: g.harness, Name: MainAgent}
}
