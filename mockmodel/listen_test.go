package mockmodel_test

import (
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/lib/jsontext"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
)

const gardenScript = `
intents:
  water-a-bed: [Water the roses, The beans look dry, Give the herbs a soak for 10 minutes, water the beans please]
  feed-the-cat: [Feed the cat, The cat is hungry, Put some food out for Tiddles]
rules:
  - when:
      - intent: water-a-bed
      - take: {bed: bed_in(asked)}
    rules:
      - {name: which-bed, why: w, when: {is: not bed}, say: 'Which bed?'}
      - {name: watered, why: w, when: {seen: {of: write_file, input: {path: '{{bed}}.txt'}, outcome: ok}}, say: 'The {{bed}} are wet.'}
      - {name: water, why: w, when: {seen: {of: read_file}}, call: {tool: write_file, input: {path: '{{bed}}.txt'}}}
      - {name: look, why: w, call: {tool: read_file, input: {path: plan.txt}}}
  - {name: feed, why: w, when: {intent: feed-the-cat}, say: The cat is fed.}
`

const gardenHelpers = `
def bed_in(asked):
    return ([bed for c in asked.clauses for bed in c.mentions("roses", "beans", "herbs")] or [""])[-1]
`

func garden() *mockmodel.Script {
	return testkit.Must(testkit.Must(mockmodel.ParseScript("s.yaml", gardenScript)).WithHelpers("h.star", gardenHelpers))
}

// A talk is a harness that allows every call. Each line opens a turn, unless it starts with +: that one comes with the next result.
type talk struct {
	said, wrote []string
	last        sim.Why
}

func talkTo(t *testing.T, script *mockmodel.Script, lines ...string) (all talk) {
	t.Helper()
	r := sim.Request{MaxTokens: 1000, Tools: []sim.Entry{menuEntry("read_file"), menuEntry("write_file")}}
	for len(lines) > 0 {
		r.Messages, lines = append(r.Messages, from(sim.User, sim.Text(lines[0]))), lines[1:]
		for {
			reply := testkit.Must((&mockmodel.Provider{Brain: script}).Reply(r))
			content := reply.Response.Content
			r.Messages, all.last = append(r.Messages, from(sim.Assistant, content...)), reply.Why
			all.said = append(all.said, content.Text())
			calls := content.Of(sim.ToolUse)
			if len(calls) == 0 {
				break
			}
			if calls[0].Name == "write_file" {
				all.wrote = append(all.wrote, jsontext.Text(jsontext.Fields(calls[0].Input).Get("path")))
			}
			result := sim.Blocks{resultOf(calls[0].ID, "roses.txt\nbeans.txt")}
			if len(lines) > 0 && lines[0][0] == '+' {
				result, lines = append(result, sim.Text(lines[0][1:])), lines[1:]
			}
			r.Messages = append(r.Messages, from(sim.User, result...))
		}
	}
	return all
}

func TestListening(t *testing.T) {
	script := garden()
	for name, c := range map[string]struct {
		lines             []string
		wrote, rule, says string
	}{
		"an example needs no comment": {[]string{"water the roses."}, "roses.txt", "watered", "^|"},
		"fresh words":                 {[]string{"Could you soak the beans?"}, "beans.txt", "watered", "^I take that as: water a bed."},
		"two jobs":                    {[]string{"Water the herbs, then feed the cat"}, "herbs.txt", "feed", "are wet.\n\nThe cat is fed."},
		"a clause that it cannot do": {
			[]string{"Water the roses and mow the lawn"}, "roses.txt", "watered",
			"I cannot do “mow the lawn”.||The roses are wet.\n\nI cannot do “mow the lawn”.",
		},
		"nothing that it knows":     {[]string{"Write me a poem"}, "", "no-rule", "\n1. "},
		"a pick by number":          {[]string{"Ωμέγα", "the first one"}, "roses.txt", "watered", "only English"},
		"no words":                  {[]string{"🌹🌹"}, "", "no-rule", "no words"},
		"too many words":            {[]string{strings.Repeat("water the roses ", 2000)}, "", "no-rule", "more than I can read"},
		"an answer to its question": {[]string{"Give it a soak", "herbs"}, "herbs.txt", "watered", "Which bed?"},
		"a thing that is nowhere":   {[]string{"Water the roses sprinkler"}, "", "not-sure", "nothing here about “sprinkler”"},
		"a figure with no place":    {[]string{"Water the roses for 45 minutes"}, "", "not-sure", "45 minutes"},
		"going ahead anyway":        {[]string{"Water the roses for 45 minutes", "1"}, "roses.txt", "watered", ""},
		"a ban":                     {[]string{"Water the roses", "+Leave roses.txt alone"}, "", "told-not-to", "You said “Leave roses.txt alone”"},
		"a ban on something else":   {[]string{"Water the roses", "+Don't touch beans.txt"}, "roses.txt", "watered", "I have noted"},
		"a ban outlasts go on":      {[]string{"Water the roses", "+Change nothing", "Carry on"}, "", "told-not-to", ""},
		"a ban that is lifted":      {[]string{"Water the roses", "+Change nothing", "Go ahead"}, "roses.txt", "watered", ""},
		"a ban from an earlier turn": {
			[]string{"Never edit beans.txt", "Feed the cat", "Go ahead", "The beans look dry"}, "", "told-not-to", "I have noted",
		},
		"a correction":             {[]string{"Water the roses", "+Sorry, I meant the herbs"}, "herbs.txt", "watered", ""},
		"stop":                     {[]string{"Water the roses", "+oh, never mind"}, "", "told-to-stop", "not finished"},
		"stop, and then go on":     {[]string{"Water the roses", "+Stop", "go on"}, "roses.txt", "watered", ""},
		"a question in mid-run":    {[]string{"Water the roses", "+what are you doing?"}, "roses.txt", "watered", "Next is write_file"},
		"the bill":                 {[]string{"Water the roses", "+how much has this cost?"}, "roses.txt", "watered", "cannot see the bill"},
		"an unclear interruption":  {[]string{"Water the roses", "+The hose belongs to next door"}, "", "not-sure", "1. Go on."},
		"an errand":                {[]string{"Show me plan.txt"}, "", "show-the-file", "beans.txt"},
		"an errand with no tool":   {[]string{"Run the tests"}, "", "missing-tool", "Nothing on my menu"},
		"an errand, then the work": {[]string{"Water the roses", "+Show me README.md.", "Go on."}, "roses.txt", "watered", "put the first job aside"},
	} {
		got := talkTo(t, script, c.lines...)
		if said := "^" + strings.Join(got.said, "|"); strings.Join(got.wrote, " ") != c.wrote || got.last.Rule != c.rule || !strings.Contains(said, c.says) {
			t.Errorf("%s: it wrote %q, ended by %s and said %q", name, got.wrote, got.last.Rule, said)
		}
	}
}

func TestWhyShowsTheReadingAndTheOffers(t *testing.T) {
	_, why, _ := garden().Write(requestOf(from(sim.User, sim.Text("Soak the beans, but don't delete anything"))))
	testkit.WantText(t, jsontext.Compact(why.Evidence), "read as water-a-bed", `"read as a ban","quote":"don't delete anything"`)
	asked := talkTo(t, garden(), "Sing to me")
	if len(asked.last.Offers) != 3 || !strings.HasSuffix(asked.said[0], "\n3. "+asked.last.Offers[2]) {
		t.Errorf("it said %q, and offers %q", asked.said, asked.last.Offers)
	}
}

func TestAScriptWithOnlyPatternsHasTheControls(t *testing.T) {
	script := testkit.Must(mockmodel.ParseScript("s.yaml", `
rules:
  - when: {task: 'Water (?P<bed>\S+\.txt)'}
    rules:
      - {name: done, why: w, when: {seen: {of: write_file}}, say: Done.}
      - {name: water, why: w, when: {seen: {of: read_file}}, call: {tool: write_file, input: {path: '{{bed}}'}}}
      - {name: look, why: w, call: {tool: read_file, input: {path: plan.txt}}}
`))
	for want, lines := range map[string][]string{
		"a.txt": {"Water a.txt", "+stop", "carry on"}, "b.txt": {"Water a.txt", "+I meant b.txt"}, "": {"Water a.txt", "+just explain"},
	} {
		if got := talkTo(t, script, lines...); strings.Join(got.wrote, " ") != want {
			t.Errorf("after %q it wrote %q, and said %q", lines, got.wrote, got.said)
		}
	}
	if got := talkTo(t, script, "Show me plan.txt"); got.last.Rule != "no-rule" {
		t.Errorf("it has the errands too: %q", got.said)
	}
}

func TestBrokenIntentsAndHelpersNameFileLineAndFix(t *testing.T) {
	const rule = "rules: {name: a, why: b, say: '{{f(1)}}', when: {not: {intent: feed}}}\n"
	for source, want := range map[string][]string{
		rule + "intents: {fed: Feed it}":                           {"s.yaml:1:", "did you mean fed?"},
		rule + "intents:\n  feed: []":                              {"s.yaml:3:", "list some sentences"},
		rule + "intents:\n  feed: " + strings.Repeat("food ", 200): {"s.yaml:3:", "limit of 500"},
		"rules: {name: a, why: b, offer: [c], call: {tool: read}}": {"s.yaml:1:", "only with no call"},
	} {
		_, err := mockmodel.ParseScript("s.yaml", source)
		testkit.WantError(t, err, want...)
	}
	script := testkit.Must(mockmodel.ParseScript("s.yaml", "rules: {name: a, why: b, say: '{{f(1)}}'}"))
	for helpers, want := range map[string][]string{
		"\ndef f(x)\n":                           {"h.star:", "brackets"},
		"def f(x):\n    return task":             {"h.star:2:", "only its arguments"},
		"def f(x):\n    return x.nothing":        {"s.yaml:1:", "h.star:2:"},
		"ALL = []\ndef f(x):\n    ALL.append(x)": {"h.star:3:", "frozen"},
		"def f(x):\n    for a in range(9999):\n        for b in range(9999):\n            pass": {"limit of 2,000,000 steps"},
	} {
		helped, err := script.WithHelpers("h.star", helpers)
		if err == nil {
			_, _, err = helped.Write(having())
		}
		testkit.WantError(t, err, want...)
	}
}

func FuzzListening(f *testing.F) {
	f.Add("Water the roses but not the beans", "+only the first 2", "yes")
	f.Add("find \"(\" in a.txt", "+1", "what is in it?")
	script := garden()
	f.Fuzz(func(t *testing.T, task, second, third string) {
		lines := []string{task, second, third}
		for _, line := range lines {
			if strings.TrimSpace(strings.TrimPrefix(line, "+")) == "" {
				t.Skip("the provider refuses an empty message")
			}
		}
		if got := talkTo(t, script, lines...); got.last.Because == "" || len(got.last.Offers) > 3 {
			t.Errorf("it ended with %+v", got.last)
		}
	})
}
