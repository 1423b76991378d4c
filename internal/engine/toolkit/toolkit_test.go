package toolkit_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/engine/toolkit"
	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim/world"
)

const kitYAML = `about: a
tools:
  - name: show_order
    description: Show an order. It repeats its input.
    schema:
      type: object
      properties: {code: {type: string, description: The code}, how_many: {type: integer}, urgent: {type: boolean}}
      required: [code]
`

func load(t *testing.T, yaml, engine string) (*toolkit.Kit, error) {
	return toolkit.Load(testkit.Must(textfile.OpenFolder(testkit.Write(t, t.TempDir(), map[string]string{"toolkit.yaml": yaml, "engine.star": engine}))))
}

func TestOneEngineServesTheCommandLine(t *testing.T) {
	w := testkit.Must(world.New(nil))
	bound := testkit.Must(testkit.Must(load(t, kitYAML, "def show_order(**given):\n    return given\n")).Tools(w, nil))
	w.Install("shop", toolkit.Command("shop", bound))
	w.Install("trim", toolkit.Command("trim", append(bound[:0:0], toolkit.Rewrite{Keep: []string{"code"}}.Apply(bound[0]))))
	for line, want := range map[string]string{
		"shop show-order --code 007 --how-many=3 --urgent": `{"code":"007","how_many":3,"urgent":true}`,
		"trim show-order --code a --urgent":                `{"code":"a"}` + "\n",
		"shop show-order --how-many 3":                     "missing property 'code'",
		"shop show-order --code a --how-many lots":         "want integer",
		"shop show-order --cod a":                          "did you mean --code?",
		"shop show-order --code":                           "needs a value",
		"shop show-order --help":                           "--code  The code",
		"shop":                                             "commands: show-order",
	} {
		output, _ := w.Run(line)
		testkit.WantText(t, output, want)
	}
}

func TestABrokenKitNamesTheFix(t *testing.T) {
	_, err := load(t, kitYAML, "def other():\n    pass\n")
	testkit.WantError(t, err, "toolkit.yaml:3:", "def show_order")
	_, err = load(t, strings.Replace(kitYAML, "integer", "whole", 1), "")
	testkit.WantError(t, err, "toolkit.yaml:6:", "not valid")
	_, err = load(t, kitYAML, "def show_order(:\n")
	testkit.WantError(t, err, "engine.star:1:")
}
