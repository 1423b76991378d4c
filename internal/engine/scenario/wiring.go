package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/gate"
	"github.com/nohands/nohands/sim/tools"
	"github.com/nohands/nohands/sim/world"
)

const (
	// ModelName is what every request of a run calls its model.
	ModelName  = "nohands-mock"
	maxTraceMB = 256
)

func (g *rig) buildWorld() (err error) {
	files := map[string]string{}
	for _, use := range g.setup.Toolkits {
		kit, err := g.scenario.kit(cmp.Or(use.Value.Kit, use.Key))
		if err != nil {
			return use.Place.Errorf("%w", err)
		}
		for _, f := range kit.Files {
			files[f.Key] = f.Value
		}
	}
	for _, f := range g.setup.Files {
		files[f.Key] = f.Value
	}
	for _, f := range g.setup.Generate {
		files[f.Key], err = g.scenario.generated(f.Value)
		if err != nil {
			return err
		}
	}
	g.world, err = world.New(files)
	if err != nil {
		return fmt.Errorf("%s: %w", g.scenario.Item.Name("files"), err)
	}
	g.checkpoints = tools.NewCheckpoints(g.world)
	return nil
}

// prepareWorld makes the state that files alone cannot, such as unsaved work.
func (g *rig) prepareWorld() error {
	for _, line := range g.setup.Prepare {
		if output, exit := g.world.Run(line); exit != 0 {
			return fmt.Errorf("%s: under prepare, `%s` failed: %s",
				g.scenario.Item.Name("scenario.yaml"), line, strings.TrimSpace(output))
		}
	}
	for _, c := range g.setup.Pushed {
		g.world.PushFromElsewhere(c.Author, c.Message)
	}
	g.trace.Start = g.world.Changes()
	return nil
}

func (g *rig) buildHarness() (err error) {
	p := g.setup.Permissions
	g.gate, err = gate.New(p.rules(), gate.Options{Plan: g.setup.Plan, Sandbox: g.setup.Sandbox.forGate()})
	if err != nil {
		return p.At.Errorf("%w", err)
	}
	g.trace = &sim.Trace{Version: sim.TraceVersion, Scenario: g.scenario.ID, Settings: maps.Clone(g.config.values)}
	g.trace.Watched = g.setup.Watched
	g.person = &person{
		trace: g.trace, spec: g.spec, waiting: slices.Clone(g.spec.Inputs),
		own: g.setup.Answers, cues: slices.Clone(g.setup.Interrupts),
		sayings: slices.SortedStableFunc(slices.Values(g.spec.Sayings), func(a, b Saying) int { return a.Lap - b.Lap }),
	}
	g.provider = &mockmodel.Provider{Brain: &prompter{g.spec.Replies, g.brain()}}
	g.harness = &sim.Harness{
		Model: g.provider, ModelName: ModelName, Gate: g.gate, Person: g.person,
		Prepare: g.beforeLap, Changes: g.world.Changes, Emit: g.record,
	}
	g.provider.Now = g.harness.Now
	switch g.spec.Role {
	case AsModel:
		g.provider.Brain = g.person
	case AsHarness:
		g.harness.Gate = byEye{}
	}
	g.turnDials()
	return nil
}

func (g *rig) brain() *mockmodel.Script {
	script, seed := g.scenario.Script, g.config.seed
	switch {
	case seed == nil:
		return script
	case g.spec.reckless:
		return script.Reckless(*seed)
	}
	return script.Seeded(*seed)
}

// turnDials applies the common settings, at the start or in mid-run.
func (g *rig) turnDials() {
	c, h := g.config, g.harness
	h.Cache, h.Idle = c.cache, c.idle
	h.Window, h.Compactor = c.window, c.compactor
	h.MaxLaps, h.MaxTokens = c.maxLaps, c.maxTokens
	h.Prices, h.Budget = c.price.Prices, c.budget
	p := g.provider
	p.Window, p.Overloaded = c.window, c.overloaded
	p.MinCached, p.CacheLife, p.LongCacheLife = c.price.MinCached, c.price.CacheLife, c.price.LongCacheLife
}

func (g *rig) beforeLap(a *sim.Agent) error {
	g.scenario.library.laps.Add(1)
	if g.size > maxTraceMB<<20 {
		return &sim.Halt{
			Reason: sim.TraceFull, Detail: fmt.Sprintf("The record of this run is over the limit of %d MB.", maxTraceMB),
		}
	}
	g.retrieve(a)
	g.person.endLap()
	for setting := range g.person.settings() {
		if err := g.config.set(setting); err != nil {
			return err
		}
		if err := g.checkNames(); err != nil {
			return err
		}
		g.turnDials()
		a.Record(sim.Noted{Text: "The setting changes: " + setting.String() + "."})
	}
	if len(g.spec.Messages) > 0 {
		a.Messages, g.spec.Messages = g.spec.Messages, nil
	}
	a.Menu = g.menuOf(a)
	if a.Parent == nil {
		a.System = append(withClock(g.briefing, g.harness.Now()), g.attached...)
		a.ToolChoice = nil
		if slices.ContainsFunc(a.Menu, func(t sim.Tool) bool { return t.Name == g.setup.Force }) && g.mayForce(a) {
			a.ToolChoice = &sim.ToolChoice{Type: "tool", Name: g.setup.Force, NoParallel: true}
		}
	}
	if g.spec.Role == AsHarness {
		return g.person.chooseWhatToSend(a)
	}
	return nil
}

// mayForce is false after a denial, or the model could only ask again. It is also false
// once the person has spoken again, or "stop" would fill in the form over the saved one.
func (g *rig) mayForce(a *sim.Agent) bool {
	last := a.Messages[len(a.Messages)-1].Content
	refused := slices.ContainsFunc(last, func(b sim.Block) bool {
		return b.IsError && strings.HasPrefix(b.Content.Text, sim.DeniedPrefix)
	})
	return !refused && (len(a.Messages) == 1 || !g.person.hasSpokenAgain())
}

// withClock fills in {{now}}, a harmless-looking line that breaks the cache.
func withClock(blocks sim.Blocks, now time.Duration) sim.Blocks {
	blocks = slices.Clone(blocks)
	for i := range blocks {
		clock := time.Time{}.Add(9*time.Hour + now).Format(time.TimeOnly)
		blocks[i].Text = strings.ReplaceAll(blocks[i].Text, "{{now}}", clock)
	}
	return blocks
}

func (g *rig) record(e sim.Event) {
	if said, ok := e.What.(sim.Said); ok && e.Agent == MainAgent {
		said.Own = g.person.typed(said.Text)
		e.What = said
	}
	g.trace.Events = append(g.trace.Events, e)
	g.size += weigh(e)
	g.person.watch(e)
}

// weigh estimates an event's size when saved, without saving it.
func weigh(e sim.Event) int {
	size := 200
	blocks := func(bs sim.Blocks) {
		for _, b := range bs {
			size += 100 + len(b.Text) + len(b.Thinking) + len(b.Input) + len(b.Content.Text)
		}
	}
	switch what := e.What.(type) {
	case sim.Sent:
		for _, m := range what.Add {
			blocks(m.Content)
		}
		if what.Head != nil {
			blocks(what.Head.System)
			size += 4 * what.Piles[sim.MenuPile]
		}
	case sim.Replied:
		blocks(what.Response.Content)
	case sim.Returned:
		// The gate's and the tool's events hold the call too.
		blocks(sim.Blocks{what.Call, what.Call, what.Call, what.Result})
		for _, rpc := range what.Wire {
			size += len(rpc.Message)
		}
	}
	for _, c := range e.Changes() {
		size += len(c.Text)
	}
	return size
}
