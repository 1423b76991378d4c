package world

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// parseFlags sorts arguments into flags and operands as GNU commands do: flags
// may be bundled (-rf) or follow operands, and "--" ends them. The spelling "#"
// stands for a bare number, as in head -5.
func (p *process) parseFlags(spec string, args []string) error {
	p.flags, p.operands = map[string][]string{}, nil
	if spec == rawArgs {
		p.operands = args
		return nil
	}
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		var err error
		switch {
		case arg == "--":
			p.operands = append(p.operands, args...)
			return nil
		case len(arg) < 2 || arg[0] != '-':
			p.operands = append(p.operands, arg)
		case arg[1] == '-':
			args, err = p.longFlag(spec, arg, args)
		case strings.Contains(spec, "#") && strings.Trim(arg[1:], "0123456789") == "":
			name, _ := lookUpFlag(spec, "#")
			p.flags[name] = append(p.flags[name], arg[1:])
		default:
			args, err = p.shortFlags(spec, arg[1:], args)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *process) longFlag(spec, arg string, args []string) (rest []string, err error) {
	spelling, value, attached := strings.Cut(arg[2:], "=")
	name, takesValue := lookUpFlag(spec, spelling)
	if name == "" || len(spelling) == 1 {
		return nil, fmt.Errorf("unrecognized option '%s'", arg)
	}
	if takesValue && !attached {
		if len(args) == 0 {
			return nil, fmt.Errorf("option '%s' requires an argument", arg)
		}
		value, args = args[0], args[1:]
	}
	p.flags[name] = append(p.flags[name], value)
	return args, nil
}

func (p *process) shortFlags(spec, letters string, args []string) (rest []string, err error) {
	for i, letter := range letters {
		name, takesValue := lookUpFlag(spec, string(letter))
		if name == "" {
			return nil, fmt.Errorf("invalid option -- '%c'", letter)
		}
		if !takesValue {
			p.flags[name] = []string{""}
			continue
		}
		value := letters[i+1:]
		if value == "" {
			if len(args) == 0 {
				return nil, fmt.Errorf("option requires an argument -- '%c'", letter)
			}
			value, args = args[0], args[1:]
		}
		p.flags[name] = append(p.flags[name], value)
		break
	}
	return args, nil
}

// lookUpFlag returns a flag's first spelling, or "" if the spec lacks it.
func lookUpFlag(spec, spelling string) (name string, takesValue bool) {
	for entry := range strings.FieldsSeq(spec) {
		entry, takesValue := strings.CutSuffix(entry, ":")
		if spellings := strings.Split(entry, "|"); slices.Contains(spellings, spelling) {
			return spellings[0], takesValue
		}
	}
	return "", false
}

func (p *process) has(flag string) bool { return len(p.flags[flag]) > 0 }

// value returns the last value given for a flag, or "".
func (p *process) value(flag string) string {
	if values := p.flags[flag]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// number returns a flag's value as a count, or fallback if it was not given.
func (p *process) number(flag string, fallback int) (int, error) {
	if !p.has(flag) {
		return fallback, nil
	}
	n, err := strconv.ParseInt(p.value(flag), 10, 32)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("invalid number: '%s'", p.value(flag))
	}
	return int(n), nil
}
