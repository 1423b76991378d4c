package world

import (
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/starlark"
)

// A call is the arguments of one call from Starlark into Go.
type call struct {
	thread *starlark.Thread
	name   string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

// unpack takes names and pointers in pairs, as starlark.UnpackArgs does.
func (c call) unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.kwargs, pairs...)
}

func define(names starlark.StringDict, name string, fn func(call) (starlark.Value, error)) {
	names[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return fn(call{thread, name, args, kwargs})
	})
}

// library returns the names that every Starlark file can use.
func (in *interpreter) library() starlark.StringDict {
	names := starlark.StringDict{"json": jsonModule()}
	define(names, "struct", makeRecord)
	define(names, "fail", fail)
	define(names, "range", boundedRange)
	define(names, guardName, guard)
	define(names, "read_file", in.readFile)
	define(names, "write_file", in.writeFile)
	define(names, "remove_file", in.removeFile)
	define(names, "exists", in.exists)
	define(names, "list_files", in.listFiles)
	define(names, "re_search", reSearch)
	define(names, "re_findall", reFindAll)
	return names
}

// A failure is an error that a program raised on purpose.
type failure string

func (f failure) Error() string { return string(f) }

// fail differs from Starlark's own only in adding nothing to the message.
func fail(c call) (starlark.Value, error) {
	separator := " "
	if err := starlark.UnpackArgs(c.name, nil, c.kwargs, "sep?", &separator); err != nil {
		return nil, err
	}
	words := make([]string, len(c.args))
	for i, arg := range c.args {
		var ok bool
		if words[i], ok = starlark.AsString(arg); !ok {
			words[i] = arg.String()
		}
	}
	return nil, failure(strings.Join(words, separator))
}

func (in *interpreter) readFile(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("path", &name); err != nil {
		return nil, err
	}
	text, err := in.w.Read(name)
	return starlark.String(text), err
}

func (in *interpreter) writeFile(c call) (starlark.Value, error) {
	var name, text string
	if err := c.unpack("path", &name, "text", &text); err != nil {
		return nil, err
	}
	return starlark.None, in.w.Write(name, text)
}

func (in *interpreter) removeFile(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("path", &name); err != nil {
		return nil, err
	}
	return starlark.None, in.w.Remove(name)
}

func (in *interpreter) exists(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack("path", &name); err != nil {
		return nil, err
	}
	clean, err := Clean(name)
	return starlark.Bool(err == nil && in.w.disk.exists(clean)), nil
}

// listFiles returns every file under a folder, at any depth, as paths from Root.
func (in *interpreter) listFiles(c call) (starlark.Value, error) {
	folder := "."
	if err := c.unpack("folder?", &folder); err != nil {
		return nil, err
	}
	clean, err := Clean(folder)
	if err != nil {
		return nil, err
	}
	return stringList(in.w.disk.filesIn(clean)), nil
}

func reSearch(c call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	if groups := pattern.FindStringSubmatch(text); groups != nil {
		return stringList(groups), nil
	}
	return starlark.None, nil
}

// reFindAll follows Python: each item is the whole match if the pattern has no
// groups, the group if it has one, and a list of them if it has more.
func reFindAll(c call) (starlark.Value, error) {
	pattern, text, err := patternAndText(c)
	if err != nil {
		return nil, err
	}
	var found []starlark.Value
	for _, groups := range pattern.FindAllStringSubmatch(text, -1) {
		if len(groups) > 2 {
			found = append(found, stringList(groups[1:]))
		} else {
			found = append(found, starlark.String(groups[len(groups)-1]))
		}
	}
	return starlark.NewList(found), nil
}

func patternAndText(c call) (*regexp.Regexp, string, error) {
	var expr, text string
	if err := c.unpack("pattern", &expr, "text", &text); err != nil {
		return nil, "", err
	}
	pattern, err := regexp.Compile(expr)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", c.name, err)
	}
	return pattern, text, nil
}

func stringList(texts []string) *starlark.List {
	values := make([]starlark.Value, len(texts))
	for i, text := range texts {
		values[i] = starlark.String(text)
	}
	return starlark.NewList(values)
}
