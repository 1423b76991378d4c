package transcript

import (
	"fmt"
	"time"

	"github.com/nohands/nohands/internal/engine/tracefile"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
)

// Replay turns a session that was read with [Words] into a trace for the
// stepper. The caveat says what that trace cannot show.
func (s *Session) Replay(tariff *Tariff) (trace *sim.Trace, caveat string) {
	p := &production{Session: s, tariff: tariff, waiting: map[string]*thread{}}
	p.trace = &sim.Trace{
		Version: sim.TraceVersion, Scenario: s.name, Settings: map[string]string{tracefile.TranscriptOf: s.tool},
	}
	for _, t := range s.threads {
		p.waiting[t.name] = t
	}
	// A sub-agent plays where its result comes back or, failing that, at the end.
	for _, t := range s.threads {
		p.perform(t.name)
	}

	caveat = fmt.Sprintf("The counters are the usage that %s recorded. "+
		"Its file does not give the whole instructions and menu, the gate's rulings, your files, "+
		"or the tokens in each message. Texts are cut at %s bytes.", s.tool, phrase.Number(longestText))
	ending := "The transcript ends here."
	if p.full() || !s.script.open() {
		ending = "The replay ends here, but the transcript goes on."
		caveat += fmt.Sprintf(" It is too long to replay whole: this has %s.", phrase.Count(p.requests, "call"))
	}
	if doubts, _ := s.caveats(); len(doubts) > 0 {
		caveat += " The totals are in doubt: `nohands audit transcript` says why."
	}
	(&player{production: p, thread: s.main()}).emit(sim.Noted{Text: ending})
	return p.trace, caveat
}

// A production is a trace in the making.
type production struct {
	*Session
	tariff   *Tariff
	trace    *sim.Trace
	waiting  map[string]*thread
	requests int
	began    int64
	clock    time.Duration
}

// A player puts one thread's scenes into the trace.
type player struct {
	*production
	thread *thread
	missed map[*call]string
	lap    int
	model  string
	kept   int           // messages in the last request that the next will also carry
	added  []sim.Message // since the last request
	handed []handOver    // sub-agents that the next result is from
}

func (p *production) full() bool { return p.requests >= sim.LapLimit }

// perform plays a thread, unless it has been played or is not in the session.
func (p *production) perform(name string) {
	t := p.waiting[name]
	if t == nil || p.full() {
		return
	}
	delete(p.waiting, name)
	pl := &player{production: p, thread: t, missed: map[*call]string{}}
	for m := range t.misses(p.tariff) {
		pl.missed[m.call] = "probably because " + m.cause()
	}
	for _, s := range t.scenes {
		if p.full() {
			return
		}
		s.play(pl)
	}
	pl.playSubAgents()
	if t != p.main() && pl.lap > 0 {
		pl.emit(sim.Stopped{Reason: sim.EndTurn})
	}
}

func (p *player) emit(what sim.Happening) {
	p.trace.Events = append(p.trace.Events, sim.Event{
		Step: len(p.trace.Events), Agent: p.thread.name, Lap: p.lap, Time: p.clock, What: what,
	})
}

// lay puts blocks on the desk, for the next request to carry.
func (p *player) lay(role sim.Role, blocks ...sim.Block) {
	if len(blocks) == 0 {
		return
	}
	if n := len(p.added); n == 0 || p.added[n-1].Role != role {
		p.added = append(p.added, sim.Message{Role: role})
	}
	last := &p.added[len(p.added)-1]
	last.Content = append(last.Content, blocks...)
}

func (p *player) playSubAgents() {
	for _, name := range p.handed {
		p.perform(string(name))
	}
	p.handed = nil
}

func (text prompt) play(p *player) {
	p.emit(sim.Said{Text: string(text), Own: true})
	p.lay(sim.User, sim.Text(string(text)))
}

func (text injected) play(p *player) {
	if text != "" {
		p.emit(sim.Noted{Text: "The harness adds text of its own: " + phrase.Brief(string(text), 100)})
		p.lay(sim.User, sim.Text(string(text)))
	}
}

func (text notice) play(p *player) { p.emit(sim.Noted{Text: phrase.Brief(string(text), 150)}) }

func (name handOver) play(p *player) { p.handed = append(p.handed, name) }

func (c *call) play(p *player) {
	reply := p.script.replies[c]
	if !c.billed() {
		p.emit(sim.Noted{Text: "The model replies, but the file records no usage for this call."})
		p.lay(sim.Assistant, reply...)
		return
	}
	p.lap++
	p.requests++
	if p.began == 0 {
		p.began = c.at
	}
	p.clock = max(p.clock, time.Duration(c.at-p.began)*time.Millisecond) // timestamps can go backwards

	// The file does not divide the prompt, so it is all in one pile.
	sent := sim.Sent{Number: p.requests, Purpose: sim.ToWork, Keep: p.kept, Add: p.added, Window: p.thread.window}
	sent.Piles[sim.TalkPile] = c.usage.Prompt()
	if p.lap == 1 || p.model != c.model.Value() {
		p.model = c.model.Value()
		sent.Head = &sim.Request{Model: p.model}
	}
	p.emit(sent)
	p.kept, p.added = p.kept+len(p.added), nil

	response := sim.Response{Type: "message", Role: sim.Assistant, Model: p.model, Content: reply, Usage: c.usage}
	p.emit(sim.Replied{
		Reply: sim.Reply{Response: response, CacheMiss: p.missed[c]}, Purpose: sim.ToWork, Cost: p.tariff.cost(c),
	})
	p.lay(sim.Assistant, reply...)
}

func (r result) play(p *player) {
	note := p.script.notes[r.use]
	p.emit(sim.Called{Call: note})
	p.playSubAgents()
	returned := sim.Returned{Call: note, Tokens: r.use.tokens(), Outcome: sim.Succeeded}
	returned.Result = sim.Block{
		Type: sim.ToolResult, ToolUseID: note.ID, Content: sim.Output{Text: r.text}, IsError: r.use.failed,
	}
	if r.use.failed {
		returned.Outcome = sim.Failed
	}
	p.emit(returned)
	p.lay(sim.User, returned.Result)
}

func (c compaction) play(p *player) {
	method := "clear"
	if c.kind != resultsCleared {
		method, p.kept, p.added = "summary", 0, nil
	}
	if after := p.thread.after(c); after > 0 && c.before > 0 {
		p.emit(sim.Compacted{Method: method, Before: c.before, After: after})
	} else {
		p.emit(sim.Noted{Text: "The harness compacts the desk. The file does not say by how much."})
	}
}
