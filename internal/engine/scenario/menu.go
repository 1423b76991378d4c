package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
	"github.com/nohands/nohands/sim/tools"
)

// A toolbox holds every tool of a run. Not all of them are on a menu: a person
// can use one that the model was never offered.
type toolbox struct {
	byName  map[string]sim.Tool
	offered []string // the main agent's menu, in order
	skills  []desk.Skill
	notes   []string // on what is not simulated
}

func (g *rig) buildToolbox() (err error) {
	u, w, box := g.setup, g.world, &g.toolbox
	box.byName = map[string]sim.Tool{}
	g.stock(false, tools.Search(w), tools.ReadFile(w), tools.EditFile(w),
		tools.WriteFile(w), g.shellTool(), tools.ToolSearch())
	box.offered = slices.Clone(u.Tools)
	box.skills, box.notes, err = readSkills(w, u.Skills)
	if err != nil {
		return err
	}
	if len(box.skills) > 0 && !u.InlineSkills {
		g.stock(true, tools.OpenSkill(box.skills))
	}
	if u.Memory != "" {
		g.stock(true, tools.Remember(w, u.Memory))
	}
	if u.Plan {
		g.stock(true, tools.SubmitPlan())
	}
	if len(u.Agents) > 0 {
		g.stock(true, tools.Delegate(g.subAgents()))
	}
	for _, use := range u.Toolkits {
		if err := g.addKit(use); err != nil {
			return use.Place.Errorf("%w", err)
		}
	}
	return nil
}

func (g *rig) stock(offer bool, stocked ...sim.Tool) {
	for _, t := range stocked {
		if t.Server == "" {
			t = g.rewritten(t, t.Name)
		}
		g.toolbox.byName[t.Name] = g.checkpoints.Watch(g.networked(t))
		if offer {
			g.toolbox.offered = append(g.toolbox.offered, t.Name)
		}
	}
}

func (g *rig) rewritten(t sim.Tool, menuName string) sim.Tool {
	if r, ok := g.setup.Rewrite.Get(menuName); ok {
		return r.Apply(t)
	}
	return t
}

// networked gives a tool its keys, and puts the network's losses in front of that.
func (g *rig) networked(t sim.Tool) sim.Tool {
	if slices.Contains(g.setup.Idempotent, t.Name) {
		t = tools.Idempotent(t)
	}
	written, _ := g.setup.Lose.Get(t.Name)
	if len(written) == 0 {
		return t
	}
	var losses []tools.Loss
	for _, l := range written {
		losses = append(losses, tools.Loss(l))
	}
	return tools.Lossy(t, losses)
}

func (g *rig) addKit(use textfile.Entry[kitUse]) error {
	kit, err := g.scenario.kit(cmp.Or(use.Value.Kit, use.Key))
	if err != nil {
		return err
	}
	bound, err := kit.Tools(g.world, use.Value.Only)
	if err != nil {
		return err
	}
	if as := use.Value.As; as == "tools" || as == "hidden" {
		g.stock(as == "tools", bound...)
		return nil
	}
	if err := kit.NeedsHarness(); err != nil {
		return err
	}
	if use.Value.As == "cli" {
		g.world.Install(use.Key, toolkit.Command(use.Key, bound))
		return nil
	}
	// A description belongs to the server, so it is rewritten on that side of the wire.
	for i, t := range bound {
		bound[i] = g.rewritten(t, "mcp__"+use.Key+"__"+t.Name)
	}
	server, err := connectMCP(use.Key, bound)
	if err != nil {
		return err
	}
	g.servers = append(g.servers, server)
	g.stock(true, server.Menu()...)
	return nil
}

func (g *rig) subAgents() []tools.SubAgent {
	var kinds []tools.SubAgent
	for _, a := range g.setup.Agents {
		kinds = append(kinds, tools.SubAgent{
			Name: a.Key, Description: a.Value.Description,
			System: desk.Instructions{Prompt: a.Value.System}.Blocks(),
			Menu:   func() []sim.Tool { return g.menu(a.Value.Tools) },
		})
	}
	return kinds
}

func (g *rig) menuOf(a *sim.Agent) []sim.Tool {
	if a.Parent == nil {
		return g.menu(g.toolbox.offered)
	}
	var names []string
	for _, t := range a.Menu {
		if t.Name != sim.ToolSearch {
			names = append(names, t.Name)
		}
	}
	return g.menu(names)
}

// menu leaves off what is withheld or denied outright, and defers MCP tools.
// With no tool search nothing could load them, so they are then sent whole.
func (g *rig) menu(names []string) []sim.Tool {
	offered := func(t sim.Tool) bool {
		return !slices.Contains(g.config.without, t.Name) && !g.gate.Hides(t.Name, t.Access)
	}
	search := g.toolbox.byName[sim.ToolSearch]
	deferring := g.config.deferred && offered(search)
	var menu []sim.Tool
	for _, name := range names {
		t := g.toolbox.byName[name]
		t.DeferLoading = deferring && t.Server != "" && name != g.setup.Force
		if offered(t) {
			menu = append(menu, t)
		}
	}
	anyDeferred := slices.ContainsFunc(menu, func(t sim.Tool) bool { return t.DeferLoading })
	if anyDeferred && !slices.Contains(names, sim.ToolSearch) {
		menu = append(menu, search)
	}
	return menu
}

// checkNames makes sure that every tool that is named exists.
func (g *rig) checkNames() error {
	u, all := g.setup, slices.Sorted(maps.Keys(g.toolbox.byName))
	named, offered := slices.Clone(u.Tools), slices.Clone(g.toolbox.offered)
	for _, a := range u.Agents {
		if a.Key == MainAgent || !skillName.MatchString(a.Key) {
			return a.Place.Errorf("%q cannot be a sub-agent's name: use lower-case letters and hyphens, and not main",
				a.Key)
		}
		named = append(named, a.Value.Tools...)
		offered = append(offered, a.Value.Tools...)
	}
	named = slices.Concat(named, u.Idempotent, u.Lose.Keys())
	for _, step := range u.ByHand {
		named = append(named, step.Tool)
	}
	if u.Carry != nil {
		named = append(named, u.Carry.Tool)
	}
	if u.Force != "" {
		named = append(named, u.Force)
	}
	for _, name := range named {
		if !slices.Contains(all, name) {
			return fmt.Errorf("%s: %w", g.scenario.Item.Name("scenario.yaml"), phrase.Unknown("tool", name, all))
		}
	}
	for _, r := range u.Rewrite {
		// A server that a setting has switched off leaves its rewrites idle.
		if !slices.Contains(all, r.Key) && !strings.HasPrefix(r.Key, "mcp__") {
			return r.Place.Errorf("%w", phrase.Unknown("tool", r.Key, all))
		}
	}
	slices.Sort(offered)
	for _, name := range g.config.without {
		if !slices.Contains(offered, name) && name != sim.ToolSearch {
			return fmt.Errorf("without=%s: %w", name, phrase.Unknown("tool", name, slices.Compact(offered)))
		}
	}
	return nil
}
