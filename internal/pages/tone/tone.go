// Package tone names what a piece of text means. Each interface decides how that
// looks, and the words always say the same without it.
package tone

import "github.com/nohands/nohands/internal/lib/markdown"

// A Tone is also the name of its class in a web page.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Faint   Tone = "faint"
	Strong  Tone = "strong"
	Slanted Tone = "slanted"
	Accent  Tone = "accent"
	Code    Tone = "code"
	Good    Tone = "good"
	Bad     Tone = "bad"
	Warn    Tone = "warn"
	Chosen  Tone = "chosen"
	Model   Tone = "model"
	Menu    Tone = "menu"
	System  Tone = "system"
	Talk    Tone = "talk"
	Result  Tone = "result"
	TokenA  Tone = "token-a"
	TokenB  Tone = "token-b"
)

// Of is the tone of some marked-up words.
func Of(style markdown.Style) Tone {
	switch style {
	case markdown.Emphasis:
		return Slanted
	case markdown.Strong:
		return Strong
	case markdown.Code:
		return Code
	case markdown.Address:
		return Faint
	}
	return Plain
}
