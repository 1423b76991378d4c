package transcript

import (
	"fmt"
	"path/filepath"
	"strings"
)

// claudeAgents tells sub-agents apart. Their lines are in one of three places,
// by version: in the session's file, in files beside it, or in a folder named
// after it.
type claudeAgents struct {
	sessionID     string
	beside, below []string
	hasFile       map[string]bool
	byID          map[string]*thread
	byLine        map[digest]*thread // for the oldest kind, which has no id
	started       map[string]bool    // the ids that tool results name
	unlinked      int                // results of sub-agents that name no id
}

func findAgents(path string) claudeAgents {
	a := claudeAgents{
		hasFile: map[string]bool{}, byID: map[string]*thread{}, byLine: map[digest]*thread{}, started: map[string]bool{},
	}
	if _, isAgent := agentOf(path); path == "" || isAgent {
		return a
	}
	note := func(list *[]string, file string) {
		if id, ok := agentOf(file); ok {
			*list = append(*list, file)
			a.hasFile[id] = true
		}
	}
	for _, file := range transcriptsIn(filepath.Dir(path)) {
		note(&a.beside, file)
	}
	stem, _ := stemOf(path)
	for _, file := range transcriptsUnder(filepath.Join(stem, "subagents")) {
		note(&a.below, file)
	}
	return a
}

func agentOf(path string) (id string, ok bool) {
	id, named := strings.CutPrefix(filepath.Base(path), "agent-")
	id, typed := stemOf(id)
	return id, named && typed
}

func (r *claude) agent(id string) *thread {
	if r.byID[id] == nil {
		r.byID[id] = r.newThread(id)
	}
	return r.byID[id]
}

func (r *claude) threadOf(line object) *thread {
	if !line.get("isSidechain").isTrue() {
		return r.main()
	}
	if id := line.get("agentId").name(); id != "" {
		return r.agent(id)
	}
	key := digestOf(line.get("uuid"))
	t := r.byLine[key]
	if t == nil {
		t = r.byLine[digestOf(line.get("parentUuid"))]
	}
	if t == nil {
		t = r.newThread(fmt.Sprintf("agent-%d", len(r.threads)))
		r.script.add(r.main(), handOver(t.name))
	}
	r.byLine[key] = t
	return t
}

// follow links a result to the sub-agent that wrote it. The total beside the id
// is only that agent's last request, so it is not used.
func (r *claude) follow(u *use, outcome value, failed bool) {
	if tool := u.tool.Value(); tool != "Task" && tool != "Agent" {
		return
	}
	switch id := outcome.at("agentId").name(); {
	case id != "":
		r.started[id] = true
		r.script.add(u.by.thread, handOver(id))
	case !failed:
		r.unlinked++
	}
}

func (r *claude) finish() error {
	files := r.below
	for _, file := range r.beside {
		if r.owns(file) {
			files = append(files, file)
		}
	}
	for _, file := range files {
		id, _ := agentOf(file)
		err := r.include(file, func(line object) error {
			if !line.get("type").is("progress") && !line.get("forkedFrom").opens('{') {
				r.record(r.agent(id), line)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	r.settleRefusals()
	r.gaps.missingAgents = r.missingAgents()
	return nil
}

// missingAgents counts the sub-agents that gave a result and left no lines.
func (r *claude) missingAgents() int {
	missing, unclaimed := 0, 0
	for id := range r.started {
		if r.byID[id] == nil {
			missing++
		}
	}
	for _, t := range r.threads[1:] {
		if !t.aside && !r.started[t.name] {
			unclaimed++
		}
	}
	return missing + max(r.unlinked-unclaimed, 0)
}

// owns reports whether an agent's file is from this session, and not from
// another in the same folder.
func (r *claude) owns(file string) (ours bool) {
	if id, _ := agentOf(file); r.started[id] {
		return true
	}
	err := scanFile(file, func(line object) error {
		id := line.get("sessionId").name()
		if id == "" {
			return nil
		}
		ours = id == r.sessionID
		return errStop
	})
	return ours && err == nil
}
