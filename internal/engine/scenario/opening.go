package scenario

import (
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

// An Opening is a scenario before anything has been said.
type Opening struct {
	// Task is the stock one. It is empty if the work is done with no model.
	Task   string
	script *mockmodel.Script
	menu   []sim.Entry
}

// Opening sets a scenario up, and runs nothing.
func (s *Scenario) Opening(spec Spec) (Opening, error) {
	g, err := s.newRig(spec)
	defer g.closeServers()
	if err != nil {
		return Opening{}, err
	}
	o := Opening{script: s.Script}
	if len(g.setup.ByHand) == 0 {
		o.Task = g.config.task
	}
	for _, tool := range g.menu(g.toolbox.offered) {
		o.menu = append(o.menu, tool.Entry)
	}
	return o, nil
}

// Hear tells how the model would take a line.
func (o Opening) Hear(line string) mockmodel.Heard { return o.script.Hear(line, o.menu) }

// Suggestions are the stock task, and up to two others.
func (o Opening) Suggestions() []string {
	others := o.script.Suggestions(o.Task, o.menu)
	return append([]string{o.Task}, others[:min(len(others), 2)]...)
}
