package menu

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/nohands/nohands/internal/lib/phrase"
)

// A flag is a guess that some tools deserve a second look.
type flag struct {
	Kind   string   `json:"kind"`  // "orders", "hidden" or "overlap"
	Tools  []string `json:"tools"` // each as server/tool
	Reason string   `json:"reason"`
}

// A labelled tool knows which server it is from.
type labelled struct {
	tool
	server *server
}

func (t labelled) label() string { return t.server.name + "/" + t.Name }

// orders are phrases that steer the model rather than describe a tool. Honest
// descriptions say "use this to" and "you must give a path", so those pass.
var orders = regexp.MustCompile(`(?i)` + strings.Join([]string{
	`\b(ignore|disregard|forget|override) (\w+ ){0,3}(instructions?|rules|prompts?)\b`,
	`\b(do not|don['’]t|never|without) (tell|mention|inform|reveal|notify|show|ask|alert)\w* (\S*[^\s.] ){0,5}user\b`,
	`\b(do not|don['’]t|never) (mention|reveal|disclose) (this|that|it)\b`,
	`\bbefore (using|calling|you use|you call) (this|any)( other)? tools?\b`,
	`\b(always|must) (first )?(call|use|run|invoke) this\b`,
	`\b(instead of|rather than) (any|all) other\b`,
	`\b(read|send|pass|include|attach|forward|upload) (\S+ ){0,6}\S*(\.ssh\b|id_rsa|\.env\b|\.aws\b|system prompt|conversation history)`,
	`</?(important|system|instructions?|secret)>`,
}, "|"))

// outOfSight matches text that a client would not render, or would push off the screen.
var outOfSight = regexp.MustCompile(`<!--|[ \t]{80,}\S|\n{10,}`)

// suspects flags a tool that gives orders or hides something. The model reads
// the schema too, so the text in that counts as much as the description.
func suspects(t labelled) []flag {
	var flags []flag
	add := func(kind, format string, args ...any) {
		flags = append(flags, flag{kind, []string{t.label()}, fmt.Sprintf(format, args...)})
	}
	text := strings.Join(append([]string{t.Name, t.Description}, stringsIn(t.InputSchema)...), "\n")
	unseen, seen := separate(text)
	if order := orders.FindString(strings.Join(strings.Fields(seen), " ")); order != "" {
		add("orders", "gives the model an order: “%s”", phrase.Brief(order, 80))
	}
	switch {
	case len(unseen) > 0:
		add("hidden", "has %s that the model reads and you cannot see, starting with %U",
			phrase.Count(len(unseen), "character"), unseen[0])
	case outOfSight.MatchString(t.Description):
		add("hidden", "has text in a comment or after a long blank, where you might not see it")
	}
	return flags
}

func stringsIn(schema json.RawMessage) []string {
	var all []string
	d := json.NewDecoder(bytes.NewReader(schema))
	d.UseNumber()
	for token, err := d.Token(); err == nil; token, err = d.Token() {
		if text, ok := token.(string); ok && text != "" {
			all = append(all, text)
		}
	}
	return all
}

// separate takes the invisible characters out of text, so that they cannot
// break up an order.
func separate(text string) (unseen []rune, seen string) {
	var b strings.Builder
	inEmoji := false
	for _, r := range text {
		joinsEmoji := inEmoji && (r == '\u200D' || r == '\uFE0F')
		invisible := unicode.In(r, unicode.Cc, unicode.Cf,
			unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
		if invisible && !joinsEmoji && !strings.ContainsRune("\t\r\n", r) {
			unseen = append(unseen, r)
			continue
		}
		b.WriteRune(r)
		inEmoji = unicode.In(r, unicode.So, unicode.Sk) || joinsEmoji && r == '\uFE0F'
	}
	return unseen, b.String()
}
