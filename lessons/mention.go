package lessons

import (
	"regexp"
	"strings"

	"github.com/nohands/nohands/internal/lib/expr"
	"github.com/nohands/nohands/internal/lib/phrase"
)

// Actions are those that a lesson or a plan may name, as in {{action("next")}}.
var Actions = []string{
	"next", "back", "next-page", "leave", "submit", "quit",
	"end", "view", "details", "what-if", "interrupt", "watch", "write", "see",
	"edit", "own-editor", "check", "hint", "reset",
	"jump", "tally", "say-no", "bars", "who", "invite",
}

// Mention stands for an action in Markdown, until an interface puts its own word there.
func Mention(action string) string { return "[[action " + action + "]]" }

var mention = regexp.MustCompile(`\[\[action ([A-Za-z][a-z-]*)\]\]`)

// NameActions puts a word in place of each mention. One with a capital keeps it.
func NameActions(text string, word func(action string) string) string {
	return mention.ReplaceAllStringFunc(text, func(found string) string {
		written := mention.FindStringSubmatch(found)[1]
		action := strings.ToLower(written)
		name := word(action)
		if written != action && len(name) > 1 { // a capital letter would read as another key
			return phrase.Capital(name)
		}
		return name
	})
}

// Scope holds the names that every lesson and plan of a pack can use.
func (c *Course) Scope(inPack string) *expr.Scope {
	return c.Library.Scope(inPack).With("action", expr.OfText("action", mentionOf))
}

func mentionOf(name string) (expr.Value, error) {
	for _, action := range Actions {
		if name == action || name == phrase.Capital(action) {
			return expr.Str(Mention(name)), nil
		}
	}
	return nil, phrase.Unknown("action", name, Actions)
}
