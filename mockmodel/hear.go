package mockmodel

import "github.com/nohands/nohands/sim"

// Heard is how a script takes one line.
type Heard struct {
	Text string `json:"text"`
	// Intent is one of the script's, an errand or a control. It is nil if the model would ask or decline.
	Intent *string `json:"intent"`
	// Offers are the nearest things that the model can do, best first.
	Offers []string `json:"offers"`
	// Reading has a line for each clause.
	Reading []sim.Evidence `json:"reading"`
}

// Hear reads a line as the first words to a model that has some tools. It runs no rule.
func (s *Script) Hear(text string, tools []sim.Entry) Heard {
	c := &conversation{desk: newDesk(sim.Request{Tools: tools}), script: s}
	h := c.hear(words{text: text, opensTurn: true})
	heard := Heard{
		Text:    text,
		Offers:  append([]string{}, c.nearestNames(h)...),
		Reading: append([]sim.Evidence{}, h.shown(draft{})...),
	}
	if name := h.name(); name != "" && c.can(name) {
		heard.Intent = &name
	}
	return heard
}

// Suggestions are things to ask of a model that has some tools, other than one task.
func (s *Script) Suggestions(task string, tools []sim.Entry) (suggestions []string) {
	c := &conversation{desk: newDesk(sim.Request{Tools: tools}), script: s}
	stock := s.intents.byExample()[spelling(task)]
	for _, name := range c.usualNames() {
		if name != stock {
			suggestions = append(suggestions, s.intents.suggestion(name))
		}
	}
	return suggestions
}
