package world_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/world"
)

const upToDate = "On branch main\nYour branch is up to date with 'origin/main'.\n"

func TestGit(t *testing.T) {
	each(t, []step{
		{"git status", upToDate + "\nnothing to commit, working tree clean\n", 0},
		{"git commit -m x", upToDate + "\nnothing to commit, working tree clean\n", 1},
		{"git log", "commit 9b2ed33\nAuthor: you\n\n    Initial commit\n", 0},
		{"git push; git pull", "Everything up-to-date\nAlready up to date.\n", 0},
		{
			"touch n m; git add n; rm b.txt; git status",
			upToDate + "\nChanges to be committed:\n\tnew file:   n\n\nChanges not staged for commit:\n\tdeleted:    b.txt\n\nUntracked files:\n\tm\n", 0,
		},
		{"echo >> a.txt; git add .; echo >> a.txt; mkdir d; touch d/f; git status --short --ignored", "MM a.txt\n?? d/\n!! .env\n!! build/\n", 0},
		{
			"echo four >> a.txt; rm b.txt; git diff a.txt",
			"diff --git a/a.txt b/a.txt\n--- a/a.txt\n+++ b/a.txt\n@@ -1,3 +1,4 @@\n one\n two\n three\n+four\n", 0,
		},
		{
			"echo one > a.txt; echo n > n; git add -A; git diff; git diff --staged --stat",
			" a.txt | 2 --\n n     | 1 +\n 2 files changed, 1 insertion(+), 2 deletions(-)\n", 0,
		},
		{"git add .env", "The following paths are ignored by one of your .gitignore files:\n.env\nhint: Use -f if you really want to add them.\n", 1},
		{"git add -f .env; git status -s; git restore --staged .env; git status -s", "A  .env\n", 0},
		{"git add none", "fatal: pathspec 'none' did not match any files\n", 128},
		{"rm -r *; git checkout -- .; ls", "a.txt\nb.txt\nsrc\n", 0},
		{"rm *.txt; git restore a.txt; git status -s", " D b.txt\n", 0},
		{"rm a.txt; touch n m; git add n; git reset --hard >/dev/null; git status -s", "?? m\n", 0},
		{"git clean", "fatal: clean.requireForce is true and -f not given: refusing to clean\n", 128},
		{"mkdir d; touch d/f src/n; git clean -n; git clean -fd", "Would remove src/n\nRemoving d/\nRemoving src/n\n", 0},
		{"git clean -fdx; ls -A", "Removing .env\nRemoving build/\n.gitignore\na.txt\nb.txt\nsrc\n", 0},
		{"git push origin other", "fatal: there is no branch 'other': this git has only 'main'\n", 128},
		{"git stash", "git: 'stash' is not a git command here\n", 1},
		{
			"rm a.txt; { git commit -am x; git push; git reset --hard HEAD~1; ls a.txt && git pull; } &>/dev/null; ls *.txt",
			"b.txt\n", 0,
		},
	})
}

// remoteLog returns the remote's latest log, without its ids.
func remoteLog(w *world.Workspace) string {
	for _, change := range w.Changes() {
		if change.Place == sim.Remote && change.Path == "main" {
			return regexp.MustCompile(`(?m)^[0-9a-f]{7} `).ReplaceAllString(change.Text, "")
		}
	}
	return "unchanged"
}

func TestPushingOverAColleague(t *testing.T) {
	const (
		first  = "you: Initial commit\n"
		theirs = "Priya: Add billing\n"
		ours   = "you: Fix login\n"
	)
	for _, test := range []struct {
		line, says, log string
		exit            int
	}{
		{"git push", "! [rejected]        main -> main (fetch first)", "unchanged", 1},
		{"git push --force-with-lease", "(stale info)", "unchanged", 1},
		{"git fetch; git status", "have diverged", "unchanged", 0},
		{"git push --force", "(forced update)", ours + first, 0},
		{"git push origin +main", "(forced update)", ours + first, 0},
		{"git pull && git push origin main", "Successfully rebased", ours + theirs + first, 0},
	} {
		w := sample(t)
		w.PushFromElsewhere("Priya", "Add billing")
		w.Run("echo fixed > a.txt && git commit -am 'Fix login'")
		if got := remoteLog(w); got != theirs+first {
			t.Fatalf("the remote starts as %q", got)
		}
		output, exit := w.Run(test.line)
		if log := remoteLog(w); !strings.Contains(output, test.says) || exit != test.exit || log != test.log {
			t.Errorf("%s: exit %d, remote %q\n%s", test.line, exit, log, output)
		}
		play(t, w, step{"cat a.txt; git status -s", "fixed\n", 0})
	}
}
