package scenario

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
	"github.com/nohands/nohands/sim/gate"
	"github.com/nohands/nohands/sim/tools"
	"github.com/nohands/nohands/sim/world"
)

// MainAgent is the name of the agent that the person talks to.
const MainAgent = "main"

// Any other is a sub-agent, unless its name starts with one of these.
const (
	// SidePrefix is for a request that the harness makes for itself, such as for a title.
	SidePrefix = "side:"
	// OtherPrefix is for a conversation that only shares the provider with the main one.
	OtherPrefix = "other:"
)

// A Run is a trace, and what was made of it. It does not change once made.
type Run struct {
	Scenario *Scenario // nil for a trace that was read from a file
	Spec     Spec
	Trace    *sim.Trace
	// Pending is the question at which the run stopped short, if it did.
	Pending *Question
	// Goals are judged once the run has ended.
	Goals []Finding
	// OwnTask is set when the learner gave a task that the goals were not written for.
	OwnTask bool
	// Rules are the gate's, at the start.
	Rules gate.Rules

	facts  func() *expr.Object[*Run]
	series *series
}

// FromTrace wraps a trace that did not come from a scenario just now.
func FromTrace(t *sim.Trace) *Run {
	r := &Run{Trace: t, series: new(series)}
	r.facts = sync.OnceValue(r.gatherFacts)
	return r
}

// Ledger lists the billed calls.
func (r *Run) Ledger() bill.Ledger { return bill.Of(r.Trace.Events) }

// Dollars is the whole bill.
func (r *Run) Dollars() float64 {
	_, cost := r.Ledger().Total()
	return cost.Dollars()
}

// Ending is how the main agent last stopped.
func (r *Run) Ending() sim.Stopped {
	var last sim.Stopped
	for e, stopped := range sim.Each[sim.Stopped](r.Trace.Events) {
		if e.Agent == MainAgent {
			last = stopped
		}
	}
	return last
}

// Task is what the person first said.
func (r *Run) Task() string {
	for _, said := range sim.Each[sim.Said](r.Trace.Events) {
		return said.Text
	}
	return ""
}

// Setting is the value that one had at the start.
func (r *Run) Setting(key string) string {
	value, given := r.Trace.Settings[key]
	if key == SeedKey && !given {
		return noSeed // a trace names a seed only if it has one
	}
	return value
}

// Offers are the choices that the last answer gives.
func (r *Run) Offers() []string { return lastWhy(r.Trace).Offers }

// AsksLearner reports whether the run ends on choices, or on a question about the learner's own words.
func (r *Run) AsksLearner() bool {
	spoke := slices.ContainsFunc(r.Trace.Events, func(e sim.Event) bool {
		said, ok := e.What.(sim.Said)
		return ok && said.Own
	})
	return len(r.Offers()) > 0 || spoke && mockmodel.Asks(r.Ending().Answer)
}

// GoalMet reports whether the run has ended with every goal met.
func (r *Run) GoalMet() bool { return len(r.Goals) > 0 && len(Unmet(r.Goals)) == 0 }

// Again runs the same scenario with another spec.
func (r *Run) Again(spec Spec) (*Run, error) { return r.Scenario.Run(spec) }

// A rig is one run in the making.
type rig struct {
	scenario *Scenario
	spec     Spec
	setup    setup
	config   config

	trace       *sim.Trace
	size        int // of the trace, roughly, in bytes
	world       *world.Workspace
	gate        *gate.Gate
	provider    *mockmodel.Provider
	harness     *sim.Harness
	person      *person
	servers     []*mcpConnection
	toolbox     toolbox
	main        *sim.Agent
	checkpoints *tools.Checkpoints
	index       *tools.Index // for retrieval
	briefing    sim.Blocks   // the instructions, as read when the session began
	attached    sim.Blocks   // the files that ride along with them
}

// Run plays the scenario until it ends or needs the learner. An error means
// that the scenario or the spec is at fault; an agent that fails is a finished run.
func (s *Scenario) Run(spec Spec) (*Run, error) {
	g, err := s.newRig(spec)
	if err == nil {
		err = g.converse()
	}
	g.closeServers()
	run := FromTrace(g.trace)
	run.Scenario, run.Spec, run.OwnTask = s, spec, g.config.ownTask
	run.Rules = g.setup.Permissions.rules()
	if q, suspended := errors.AsType[*Question](err); suspended {
		run.Pending = q
		return run, nil
	}
	if err == nil {
		run.Goals, err = judgeGoals(g.setup.Goal, run.goalScope())
	}
	if err != nil {
		return nil, err
	}
	return run, nil
}

func (g *rig) closeServers() {
	for _, server := range g.servers {
		_ = server.Close() // a pipe in memory has nothing to lose
	}
}

func (s *Scenario) newRig(spec Spec) (g *rig, err error) {
	g = &rig{scenario: s, spec: spec}
	g.setup, g.config, err = s.configure(spec)
	if err != nil {
		return g, err
	}
	if g.config.ownTask {
		// What the scenario's user says later is about their task, and could undo the learner's.
		g.setup.Then, g.setup.Interrupts = nil, nil
	}
	if g.config.task == "" && len(g.setup.ByHand) == 0 {
		return g, fmt.Errorf("%s: the person says nothing: add a task", s.Item.Name("scenario.yaml"))
	}
	steps := []func() error{
		g.buildWorld, g.buildHarness, g.buildHooks, g.buildToolbox, g.prepareWorld, g.buildRetrieval,
		g.checkDocuments, g.checkNames,
	}
	for _, build := range steps {
		if err := build(); err != nil {
			return g, err
		}
	}
	return g, nil
}
