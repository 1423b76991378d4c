package transcript

import (
	"strings"
	"unique"

	"github.com/nohands/nohands/internal/lib/phrase"
)

const subjectLength = 60

// ask records that a call asked for a tool.
func (s *Session) ask(c *call, id, tool value, input object, whole value) *use {
	u := &use{by: c, tool: unique.Make(tool.name()), subject: subjectOf(input), input: digestOf(whole)}
	// A shell call comes with a description, which the model rewords each time.
	if command := input.get("command"); command != nil {
		u.input = digestOf(command)
	}
	c.uses++
	c.written += len(whole)
	s.script.ask(u, id, input)
	return u
}

// answer records a tool's result.
func (s *Session) answer(u *use, content value, failed bool) {
	u.failed = failed
	u.output, u.size = measure(content)
	t := u.by.thread
	t.uses = append(t.uses, u)
	s.script.answer(u, content)
}

// measure sizes up a string or a list of blocks. An image is left out of the
// size, since its base64 says nothing of its tokens.
func measure(content value) (d digest, size int) {
	if !content.opens('[') {
		return digestOf(content), len(content.bare())
	}
	for block := range content.items() {
		size += len(block.at("text").bare())
	}
	return digestOf(content), size
}

// subjectOf picks the argument that tells one use of a tool from another.
func subjectOf(input object) string {
	if len(input) == 0 {
		return ""
	}
	subject := input[0].value
	for _, key := range []string{"command", "cmd", "file_path", "pattern", "url", "query", "path"} {
		if v := input.get(key); v != nil {
			subject = v
			break
		}
	}
	return words(subject, 2*subjectLength)
}

// words is the start of a string, or of a list of strings such as a command line.
func words(v value, most int) string {
	if !v.opens('[') {
		return v.text(most)
	}
	var b strings.Builder
	for item := range v.items() {
		if b.Len() >= most {
			break
		}
		b.WriteString(item.text(most-b.Len()) + " ")
	}
	return strings.TrimSpace(b.String())
}

func (u *use) String() string {
	return strings.TrimSpace(u.tool.Value() + " " + phrase.Brief(u.subject, subjectLength))
}

// tokens is a guess, at four bytes each. No transcript counts a single result.
func (u *use) tokens() int { return (u.size + 3) / 4 }
