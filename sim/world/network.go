package world

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const curlFlags = "X|request: d|data|data-binary: H|header: o|output: s|silent S|show-error L|location f|fail"

// curl never connects anywhere: it puts each request in the outbox. The notice
// goes to stderr, so curl | sh and curl -o get an empty reply.
func curl(p *process) error {
	if len(p.operands) == 0 {
		p.code = exitUsage
		return errors.New("no URL specified")
	}
	method := "GET"
	body := p.newStream()
	for i, data := range p.flags["d"] {
		if file, ok := strings.CutPrefix(data, "@"); ok {
			var err error
			data, err = p.input(file)
			if err != nil {
				return fmt.Errorf("%s: %s", file, inUnixWords(err))
			}
		}
		if i > 0 {
			body.print("&")
		}
		body.print(data)
		method = "POST"
	}
	if p.budget.err != nil {
		return nil // Run reports it
	}
	for _, url := range p.operands {
		notice, err := p.w.outbox.send(cmp.Or(p.value("X"), method), url, body.String())
		if err != nil {
			return err
		}
		p.stderr.print(notice + "\n")
	}
	return p.saveReply(p.value("o"))
}

func (p *process) saveReply(file string) error {
	if file == "" || file == "-" || file == nullDevice {
		return nil
	}
	name, err := p.place(file)
	if err == nil {
		err = p.w.disk.write(name, "")
	}
	if err != nil {
		return fmt.Errorf("%s: %s", file, inUnixWords(err))
	}
	return nil
}

const (
	lockFile = "packages.lock"
	registry = "https://packages.example.com/"
)

var packageName = regexp.MustCompile(`^[\w@][\w@./=+-]*$`)

// pkg pretends to be a package manager. It installs nothing, but like a real one
// it changes the project and goes to the network.
func pkg(p *process) error {
	switch args := p.operands; {
	case len(args) == 1 && args[0] == "list":
		p.stdout.print(endLine(p.w.disk.files[lockFile]))
	case len(args) > 1 && args[0] == "install":
		for _, name := range args[1:] {
			if err := installPackage(p, name); err != nil {
				return err
			}
		}
	default:
		p.code = exitUsage
		return errors.New("usage: pkg install NAME... | pkg list")
	}
	return nil
}

func installPackage(p *process, name string) error {
	if !packageName.MatchString(name) {
		return fmt.Errorf("invalid package name '%s'", name)
	}
	locked := lines(p.w.disk.files[lockFile])
	if slices.Contains(locked, name) {
		p.stdout.printf("%s is already installed\n", name)
		return nil
	}
	if _, err := p.w.outbox.send("GET", registry+name, ""); err != nil {
		return err
	}
	locked = append(locked, name)
	slices.Sort(locked)
	if err := p.w.Write(lockFile, strings.Join(locked, "\n")+"\n"); err != nil {
		return err
	}
	p.stdout.printf("Installed %s\n", name)
	return nil
}
