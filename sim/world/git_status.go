package world

import (
	"fmt"
	"path"
	"slices"
)

func gitStatus(p *process) error {
	r := p.w.repo
	head, working := r.head(), r.working()
	untracked, ignored := r.untracked()
	untracked, ignored = collapse(untracked, r.index), collapse(ignored, r.index)
	if !p.has("ignored") {
		ignored = nil
	}
	staged, unstaged := differences(head, r.index), differences(r.index, working)
	if p.has("s") {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(staged, unstaged)))) {
			p.stdout.printf("%s%s %s\n", editOf(head, r.index, name).letter, editOf(r.index, working, name).letter, name)
		}
		p.printEach("?? ", untracked)
		p.printEach("!! ", ignored)
		return nil
	}

	p.stdout.printf("On branch %s\n%s\n", branch, r.standing())
	p.printSection("Changes to be committed", describe(head, r.index, staged))
	p.printSection("Changes not staged for commit", describe(r.index, working, unstaged))
	p.printSection("Untracked files", untracked)
	p.printSection("Ignored files", ignored)
	switch {
	case len(staged) > 0:
	case len(unstaged) > 0:
		p.stdout.print("\nno changes added to commit (use \"git add\" and/or \"git commit -a\")\n")
	case len(untracked) > 0:
		p.stdout.print("\nnothing added to commit but untracked files present (use \"git add\" to track)\n")
	default:
		p.stdout.print("\nnothing to commit, working tree clean\n")
	}
	return nil
}

func (p *process) printSection(title string, items []string) {
	if len(items) > 0 {
		p.stdout.printf("\n%s:\n", title)
		p.printEach("\t", items)
	}
}

func (p *process) printEach(prefix string, items []string) {
	for _, item := range items {
		p.stdout.print(prefix + item + "\n")
	}
}

// standing compares main with the remote as last seen. Like the real git, it
// says "up to date" without asking the server.
func (r *repo) standing() string {
	shared := r.local.shared(r.fetched)
	switch ahead, behind := len(r.local)-shared, len(r.fetched)-shared; {
	case ahead > 0 && behind > 0:
		return fmt.Sprintf("Your branch and '%s' have diverged,\nand have %d and %d different commits each, respectively.",
			upstream, ahead, behind)
	case ahead > 0:
		return fmt.Sprintf("Your branch is ahead of '%s' by %s.", upstream, plural(ahead, "commit"))
	case behind > 0:
		return fmt.Sprintf("Your branch is behind '%s' by %s, and can be fast-forwarded.",
			upstream, plural(behind, "commit"))
	}
	return fmt.Sprintf("Your branch is up to date with '%s'.", upstream)
}

// An edit is what happened to a file, in status's short and long wording.
type edit struct{ letter, words string }

func editOf(before, after tree, name string) edit {
	switch old, now := before.at(name), after.at(name); {
	case old == now:
		return edit{" ", ""}
	case !old.exists:
		return edit{"A", "new file:"}
	case !now.exists:
		return edit{"D", "deleted:"}
	}
	return edit{"M", "modified:"}
}

func describe(before, after tree, names []string) []string {
	described := make([]string, len(names))
	for i, name := range names {
		described[i] = fmt.Sprintf("%-12s%s", editOf(before, after, name).words, name)
	}
	return described
}

// collapse replaces each file by its highest folder that holds none of the
// others, if there is one, written with a slash at the end.
func collapse(files []string, others tree) []string {
	occupied := foldersOf(others)
	var short []string
	for _, name := range files {
		for dir := path.Dir(name); !occupied[dir]; dir = path.Dir(dir) {
			name = dir + "/"
		}
		short = append(short, name)
	}
	slices.Sort(short)
	return slices.Compact(short)
}

// foldersOf returns the root and every folder that leads to one of the files.
func foldersOf(files tree) map[string]bool {
	folders := map[string]bool{".": true}
	for name := range files {
		for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return folders
}
