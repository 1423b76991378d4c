package transcript

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
)

// A family finds the rollouts that are related to one. A fork or a sub-agent may
// begin with a copy of its parent's lines, and the parent shows where that ends.
type family struct {
	path      string            // of the file that was asked for
	paths     map[string]string // by id; nil until the folders have been listed
	children  map[string][]rollout
	older     []string // rollouts from before this one, which were not opened
	unread    []error
	paid      map[string]*payments
	responses map[digest]bool // that the session has paid for
}

func newFamily(path string) *family {
	return &family{path: path, paid: map[string]*payments{}, responses: map[digest]bool{}}
}

// A rollout is what a file's first line says of it.
type rollout struct {
	path, id string
	parent   string // the session that it worked for
	spawned  bool   // by the model; a reviewer is started by the harness
}

func rolloutOf(path string, meta object) rollout {
	spawner := meta.get("source").at("subagent", "thread_spawn", "parent_thread_id").name()
	spawned := spawner != "" || meta.get("thread_source").is("subagent")
	return rollout{path, meta.get("id").name(), cmp.Or(spawner, meta.get("parent_thread_id").name()), spawned}
}

// payments identify the calls that one rollout paid for.
type payments struct {
	totals    map[counter]bool
	responses map[digest]bool
}

// begin reads the session's own record. A fork also has its parent's, after it.
func (r *codex) begin(meta object) {
	if r.id != "" {
		return
	}
	own := rolloutOf("", meta)
	r.id = own.id
	source := meta.get("forked_from_id").name()
	if source == "" && own.spawned {
		source = own.parent
	}
	if source == "" {
		return
	}
	r.parent = r.family.paymentsOf(source)
	if r.parent == nil {
		r.parent, r.ownFrom = new(payments), meta.get("subagent_history_start_ordinal").count()
		r.gaps.orphan = r.gaps.orphan || r.ownFrom <= 0
	}
}

// finish reads the session's sub-agents and reviewers, and theirs in turn.
func (r *codex) finish() error {
	if r.id == "" {
		r.gaps.missingAgents = r.spawns
		return nil
	}
	r.family.list()
	r.gaps.unread = append(r.gaps.unread, r.family.unread...)
	read := map[string]bool{r.id: true}
	for queue := []*codex{r}; len(queue) > 0; queue = queue[1:] {
		missing := queue[0].spawns
		for _, child := range r.family.children[queue[0].id] {
			if read[child.id] {
				continue
			}
			read[child.id] = true
			if child.spawned {
				missing--
			}
			sub := newCodex(r.Session, r.family, r.newThread(fmt.Sprintf("agent-%d", len(r.threads))))
			if err := r.include(child.path, sub.line); err != nil {
				return err
			}
			queue = append(queue, sub)
		}
		r.gaps.missingAgents += max(missing, 0)
	}
	return nil
}

// list reads the first line of each rollout that could be a descendant: those
// beside this one and, in Codex's own folders, those of its day or later.
func (f *family) list() {
	if f.paths != nil {
		return
	}
	f.paths, f.children = map[string]string{}, map[string][]rollout{}
	if f.path == "" {
		return
	}
	path, err := filepath.Abs(f.path)
	if err != nil {
		path = f.path
	}
	candidates := transcriptsIn(filepath.Dir(path))
	if home := codexHome(path); home != "" {
		candidates = transcriptsUnder(filepath.Join(home, "sessions"))
		candidates = append(candidates, transcriptsUnder(filepath.Join(home, "archived_sessions"))...)
	}
	began := dayOf(path)
	for _, candidate := range candidates {
		if day := dayOf(candidate); day != "" && day < began {
			f.older = append(f.older, candidate)
		} else {
			f.add(candidate)
		}
	}
}

func (f *family) add(path string) {
	err := scanFile(path, func(line object) error {
		found := rolloutOf(path, line.object("payload"))
		if found.id != "" && f.paths[found.id] == "" { // a session can be both live and archived
			f.paths[found.id] = path
			f.children[found.parent] = append(f.children[found.parent], found)
		}
		return errStop
	})
	// Any other fault shows that the file is no rollout.
	if errors.Is(err, errDamaged) || errors.Is(err, fs.ErrPermission) {
		f.unread = append(f.unread, err)
	}
}

var datedPath = regexp.MustCompile(`rollout-(\d{4})-(\d\d)-(\d\d)T[^/]*$|/(\d{4})/(\d\d)/(\d\d)/[^/]*$`)

// dayOf returns the date in a rollout's name or folders, or "".
func dayOf(path string) string {
	parts := datedPath.FindStringSubmatch(filepath.ToSlash(path))
	if parts == nil {
		return ""
	}
	return strings.Join(parts[1:], "")
}

// find returns the path of the rollout with an id, or "".
func (f *family) find(id string) string {
	f.list()
	for _, path := range f.older {
		if stem, _ := stemOf(path); f.paths[id] == "" && strings.HasSuffix(stem, "-"+id) {
			f.paths[id] = path
		}
	}
	return f.paths[id]
}

// codexHome returns the folder that holds sessions/ and archived_sessions/, if path is in either.
func codexHome(path string) string {
	for _, dir := range []string{filepath.Dir(path), filepath.Join(path, "..", "..", "..", "..")} {
		if name := filepath.Base(dir); name == "sessions" || name == "archived_sessions" {
			return filepath.Dir(dir)
		}
	}
	return ""
}

// paymentsOf returns nil for a rollout that cannot be found or read.
func (f *family) paymentsOf(id string) *payments {
	if paid, known := f.paid[id]; known {
		return paid
	}
	path := f.find(id)
	if path == "" {
		return nil
	}
	paid := &payments{map[counter]bool{}, map[digest]bool{}}
	err := scanFile(path, func(line object) error {
		switch kind := line.get("type"); {
		case kind.is("token_usage_record"):
			paid.responses[digestOf(line.object("payload").get("response_id"))] = true
		case kind.is("event_msg"):
			if total := line.object("payload").get("info").at("total_token_usage"); total.opens('{') {
				paid.totals[counterOf(total)] = true
			}
		}
		return nil
	})
	if err != nil {
		paid = nil
	}
	f.paid[id] = paid
	return paid
}
