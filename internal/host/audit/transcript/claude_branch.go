package transcript

import (
	"path/filepath"
)

// isInherited reports whether a line was copied from the session that this one
// branched from, and so was paid for there.
func (r *claude) isInherited(line object) bool {
	if id := line.get("sessionId"); len(id.bare()) > 0 && !id.is(r.sessionID) {
		r.enter(id.name())
	}
	if !line.get("forkedFrom").opens('{') {
		return false
	}
	if line.get("type").is("assistant") {
		r.inherited[r.replyID(line, line.object("message"))] = true
	}
	return true
}

// enter notes the session that the lines now name. A resumed session's file can
// open with unmarked copies, under the earlier session's id. They are left out
// if that session's own file shows that it paid for them.
func (r *claude) enter(id string) {
	earlier := r.sessionID
	if earlier == "" {
		r.sessionID = id
		return
	}
	if stem, _ := stemOf(filepath.Base(r.path)); id != stem {
		return
	}
	r.sessionID = id
	paid := r.repliesOf(earlier)
	for reply, c := range r.calls {
		if c.thread == r.main() && !paid[reply] {
			return
		}
	}
	for _, t := range r.threads {
		t.forget()
	}
	for reply := range r.calls {
		r.inherited[reply] = true
	}
	clear(r.calls)
	clear(r.uses)
	clear(r.started)
	r.refusals, r.unlinked = refusals{}, 0
}

// repliesOf lists the replies of a session whose file lies beside this one.
func (r *claude) repliesOf(session string) map[digest]bool {
	replies := map[digest]bool{}
	for _, path := range transcriptsIn(filepath.Dir(r.path)) {
		if stem, _ := stemOf(filepath.Base(path)); stem != session {
			continue
		}
		// What cannot be read proves nothing, so those copies are counted here.
		_ = scanFile(path, func(line object) error {
			if line.get("type").is("assistant") {
				replies[r.replyID(line, line.object("message"))] = true
			}
			return nil
		})
	}
	return replies
}
