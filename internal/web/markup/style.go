package markup

import (
	_ "embed" // for the style
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nohands/nohands/internal/pages/tone"
)

//go:embed views.css
var viewsCSS string

// Style gives each tone a variable and a class, and lays the views out. Paper is always light.
func Style() string {
	var light, dark, classes strings.Builder
	for _, name := range slices.Sorted(maps.Keys(tone.Palette)) {
		hue, property := tone.Palette[name], "color"
		if hue.Behind {
			property = "background"
		}
		fmt.Fprintf(&light, " --%s: %s;", name, hue.OnLight)
		fmt.Fprintf(&dark, " --%s: %s;", name, hue.OnDark)
		fmt.Fprintf(&classes, ".%s { %s: var(--%[1]s); }\n", name, property)
	}
	const themes = ":root {%s }\n@media screen and (prefers-color-scheme: dark) { :root {%s } }\n"
	return fmt.Sprintf(themes, &light, &dark) + classes.String() + viewsCSS
}
