package gate

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// Writing to one of these changes what runs later, or the rules themselves, so
// no allow rule covers it.
var (
	protectedFolders = strings.Fields(".git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn .claude")
	protectedFiles   = strings.Fields(`.gitconfig .gitmodules .mcp.json .claude.json .devcontainer.json
		.bashrc .bash_profile .bash_login .bash_aliases .bash_logout .profile .envrc
		.zshrc .zprofile .zshenv .zlogin .zlogout
		.npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs bunfig.toml .bunfig.toml
		.bazelrc .bazelversion .bazeliskrc gradle-wrapper.properties maven-wrapper.properties
		.pre-commit-config.yaml lefthook.yml lefthook.yaml .lefthook.yml .lefthook.yaml
		.ripgreprc pyrightconfig.json`)
)

func isProtected(file string) bool {
	file = strings.ToLower(file) // many disks ignore case
	names := strings.ReplaceAll(file+"/", "/.claude/worktrees/", "/")
	return slices.Contains(protectedFiles, path.Base(file)) ||
		slices.ContainsFunc(protectedFolders, func(folder string) bool {
			return strings.Contains(names, "/"+folder+"/")
		})
}

func (p places) protectedWrite(text, file string) finding {
	return asks(protectedPath, text, brief(p.show(file))+" is a protected path, which no allow rule covers")
}

var (
	// With the variable empty, "$DIR"/* is everything. ${DIR:?} stops the shell instead.
	underVariable = regexp.MustCompile(`^\$(\w+|\{\w+\})/(\*|$)`)
	wellKnown     = regexp.MustCompile(`^\$(HOME|PWD|\{HOME\}|\{PWD\})$`)
)

// criticalTarget finds what c would remove that no allow rule may let it.
func (p places) criticalTarget(c command, where whereabouts) (word, bool) {
	if c.name() != "rm" && c.name() != "rmdir" {
		return word{}, false
	}
	for _, target := range c.operands() {
		if p.isCritical(target, where) {
			return target, true
		}
	}
	return word{}, false
}

func (p places) isCritical(target word, where whereabouts) bool {
	if target.dynamic {
		return underVariable.MatchString(target.text) || wellKnown.MatchString(target.text)
	}
	file := p.resolve(where.likely, target.path())
	kept := []string{p.root, p.home}
	if target.glob && strings.Trim(path.Base(file), "*") == "" { // all that is in a folder
		file = path.Dir(file)
		kept = append(kept, p.folders...)
	}
	topLevel := path.Dir(file) == "/" && (!p.unplaced || !strings.HasPrefix(target.text, "../"))
	return topLevel || slices.ContainsFunc(kept, func(folder string) bool {
		_, holdsIt := below(file, folder)
		return holdsIt
	})
}
