package mockmodel

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/lib/english"
)

// A look is one of the things that anybody first asks of a coding agent. Such an agent's
// descriptions are long and have every word, so a look is matched by a tool's name.
type look int

const (
	noLook look = iota
	listing
	readingFile
	searching
)

const maxFilesPicked = 8

var (
	lookVerbs = map[look][]string{
		listing: {"list", "ls"}, readingFile: {"read", "view", "cat", "open"}, searching: {"grep"},
	}
	fileNouns = strings.Fields("file files dir directory folder text content contents project local")
	notText   = lazily(`(?i)\.(png|jpe?g|gif|webp|ico|pdf|zip|gz|tar|exe|bin|docx?|xlsx?|pptx?|mp[34]|db|pem|key|env)$`)
)

func lookOf(words english.Words) look {
	plain := words.Of(english.Plain)
	aboutFiles := has(plain, "file", "folder", "project", "repo", "repository", "ls") || len(words.Of(english.Path)) > 0
	seeks := plain.Mean("find") && (aboutFiles || has(plain, "code")) || has(plain, "file") && has(plain, "mention", "contain")
	switch {
	case ordersAChange(words):
		return noLook
	case seeks && searchTerm(words) != "":
		return searching
	case len(namedFiles(words)) > 0:
		return readingFile
	case plain.Mean("read", "summarise") && has(plain, "one", "it", "them", "file", "readme", "first", "last", "each"):
		return readingFile
	case isAboutProject(plain) && plain.Mean("what", "explain", "summarise", "about"):
		return readingFile
	case aboutFiles && plain.Mean("list", "show", "what", "which", "see", "find", "many"):
		return listing
	}
	return noLook
}

func ordersAChange(words english.Words) bool {
	at := slices.IndexFunc(words, func(w english.Word) bool { return !w.Small && !w.Means("and", "then", "please", "also", "now") })
	if at < 0 || words[at].Kind != english.Plain {
		return false
	}
	return words[at].IsAct() || words[at].Means("run") || slices.Contains(changingVerbs, words[at].Lower)
}

// isAboutProject finds "what does this project do?", which the README answers.
func isAboutProject(words english.Words) bool {
	return has(words, "project", "repo", "repository", "codebase") && !has(words, "file", "folder", "in")
}

// has reports whether some words include any of some others, in any form.
func has(words english.Words, others ...string) bool {
	return slices.ContainsFunc(others, func(word string) bool { return words.Has(english.Read(word)[0].Words[0]) })
}

// namedFiles leaves out folders, unless the words say to read one.
func namedFiles(words english.Words) (names []string) {
	reads := words.Of(english.Plain).Mean("read", "cat")
	for _, w := range words {
		isFile := reads || path.Ext(w.Text) != "" && path.Ext(w.Text) != "."
		if (w.Kind == english.Path || w.Quoted) && isFile && !strings.HasSuffix(w.Text, "/") {
			names = append(names, w.Text)
		}
	}
	return names
}

// namedPlace finds "docs" in "the files in docs/" and in "the docs folder". It is "" for here.
func namedPlace(words english.Words, except string) string {
	for i, w := range words {
		switch {
		case w.Text == except:
		case w.Kind == english.Path, w.Quoted:
			return w.Text
		case i > 0 && w.Means("folder") && !words[i-1].Small &&
			!words[i-1].Means("current", "working", "project", "list", "root", "show", "whole"):
			return words[i-1].Text
		}
	}
	return ""
}

// searchTerm is a quotation, the word after "for", or a name such as Oslo.
func searchTerm(words english.Words) string {
	if i := slices.IndexFunc(words, func(w english.Word) bool { return w.Quoted && w.Kind != english.Path }); i >= 0 {
		return words[i].Text
	}
	for i, w := range words {
		if !strings.HasSuffix(w.Lower, "for") && !has(words[i:i+1], "mention", "contain") {
			continue
		}
		if rest := words[i+1:].Where(func(w english.Word) bool { return !w.Small && !w.Means("word") }); len(rest) > 0 {
			return rest[0].Text
		}
	}
	return cmp.Or(append(words.Of(english.Code).Texts(), words.Names()...)...)
}

// isMadeFor finds read, Read, read_file and list_directory, but not list_agents or view_image.
func isMadeFor(kind look, tool string) bool {
	rest := withoutFileNouns(tool)
	return len(rest) == 1 && slices.Contains(lookVerbs[kind], rest[0])
}

func withoutFileNouns(tool string) []string {
	return slices.DeleteFunc(nameParts(tool), func(word string) bool { return slices.Contains(fileNouns, word) })
}

// pickFiles works out which of some listed files "the README" or "the first one" is.
func pickFiles(words english.Words, listed string) []string {
	all := slices.DeleteFunc(listedFiles(bothEnds(listed, 8*longestTask)), notText().MatchString)
	wanted := words.Content().Where(func(w english.Word) bool { return !w.Means("read", "file", "files", "one", "first", "last") })
	if isAboutProject(words) {
		wanted = english.WordsOf("readme")
	}
	for _, file := range all {
		if title := strings.TrimSuffix(path.Base(file), path.Ext(file)); slices.ContainsFunc(english.WordsOf(title), wanted.Has) {
			return []string{file}
		}
	}
	switch {
	case len(all) == 0:
		return nil
	case words.Mean("last"):
		return all[len(all)-1:]
	case words.Mean("first"):
		return all[:1]
	case words.Mean("one", "it", "any", "a"), isAboutProject(words):
		isProse := func(file string) bool { return path.Ext(file) == ".md" || path.Ext(file) == ".txt" }
		return []string{all[max(slices.IndexFunc(all, isProse), 0)]}
	case words.Mean("them", "each", "all", "every", "files") && len(all) <= maxFilesPicked:
		return all
	}
	return nil
}

// listedFiles takes a name from each line, as ls prints them, or else the paths in the text.
func listedFiles(listed string) (names []string) {
	if !strings.Contains(strings.TrimSpace(listed), "\n") {
		return files(listed)
	}
	for line := range strings.Lines(listed) {
		line = strings.TrimSpace(line)
		switch ext := path.Ext(line); {
		case ext != "" && ext != line && plainWord().MatchString(ext), line == "README":
			names = append(names, line)
		default:
			names = append(names, files(line)...)
		}
	}
	return names
}
