package transcript

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A family finds the rollouts that are related to one. A fork begins with a
// copy of its parent's counters, and only the parent can show where that ends.
type family struct {
	path, id string    // of the file that was asked for
	beside   []rollout // nil until listed
	totals   map[string]map[counter]bool
}

type rollout struct{ path, id, spawnedBy string }

// begin reads the session's own record. A fork also has its parent's, after it.
func (r *codex) begin(meta object) (err error) {
	if r.id != "" {
		return nil
	}
	r.id = meta.get("id").name()
	if parent := meta.get("forked_from_id").name(); parent != "" {
		r.inherited, err = r.family.totalsOf(parent)
		r.gaps.orphan = r.gaps.orphan || r.inherited == nil
	}
	return err
}

// forget drops all that has been read, on learning that it was the parent's.
func (r *codex) forget() {
	*r.thread, r.reply, r.blank = thread{name: r.thread.name}, nil, false
	clear(r.uses)
}

func (r *codex) finish() error {
	r.family.id = r.id
	read := map[string]bool{r.id: true}
	for queue := []string{r.id}; len(queue) > 0 && r.id != ""; queue = queue[1:] {
		for _, other := range r.family.neighbours() {
			if other.spawnedBy != queue[0] || read[other.id] {
				continue
			}
			read[other.id], queue = true, append(queue, other.id)
			sub := &codex{Session: r.Session, family: r.family, uses: map[digest]*use{}}
			sub.thread = r.newThread(fmt.Sprintf("agent-%d", len(r.threads)))
			if err := r.include(other.path, sub.line); err != nil {
				return err
			}
		}
	}
	return nil
}

// neighbours reads the first line of each file in the same folder.
func (f *family) neighbours() []rollout {
	if f.beside != nil || f.path == "" {
		return f.beside
	}
	f.beside = []rollout{}
	for _, path := range transcriptsIn(filepath.Dir(f.path)) {
		// A file that cannot be read is no relative.
		_ = scanFile(path, func(line object) error {
			meta := line.get("payload")
			if id := meta.at("id").name(); id != "" && filepath.Base(path) != filepath.Base(f.path) {
				f.beside = append(f.beside, rollout{path, id, meta.at("source", "subagent", "thread_spawn", "parent_thread_id").name()})
			}
			return errStop
		})
	}
	return f.beside
}

// find returns the path of the rollout with an id, or "".
func (f *family) find(id string) string {
	if f.path == "" {
		return ""
	}
	if id == f.id {
		return f.path
	}
	for _, other := range f.neighbours() {
		if other.id == id {
			return other.path
		}
	}
	// In Codex's own folders the parent may be under another day, or archived.
	home := codexHome(f.path)
	if home == "" {
		return ""
	}
	for _, pattern := range []string{"sessions/*/*/*/rollout-*.jsonl", "archived_sessions/rollout-*.jsonl"} {
		names, _ := fs.Glob(os.DirFS(home), pattern) // fails only on a bad pattern
		for _, name := range names {
			if strings.HasSuffix(name, "-"+id+".jsonl") {
				return filepath.Join(home, name)
			}
		}
	}
	return ""
}

func codexHome(path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		return ""
	}
	for _, dir := range []string{filepath.Dir(path), filepath.Join(path, "..", "..", "..", "..")} {
		if name := filepath.Base(dir); name == "sessions" || name == "archived_sessions" {
			return filepath.Dir(dir)
		}
	}
	return ""
}

// totalsOf returns every running total in a rollout, or nil if it is not to be found.
func (f *family) totalsOf(id string) (map[counter]bool, error) {
	if totals, ok := f.totals[id]; ok {
		return totals, nil
	}
	path := f.find(id)
	if path == "" {
		return nil, nil
	}
	totals := map[counter]bool{}
	f.totals[id] = totals
	return totals, scanFile(path, func(line object) error {
		if !line.get("type").is("event_msg") {
			return nil
		}
		if total := line.get("payload").at("info", "total_token_usage"); total.opens('{') {
			totals[counterOf(total)] = true
		}
		return nil
	})
}
