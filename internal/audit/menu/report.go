package menu

// A Report is the result of the audit. It is also the shape of its JSON.
type Report struct {
	Servers []serverReport `json:"servers"`
	// Tokens adds up the measured servers. If any other is switched on, it is
	// only a lower bound.
	Tokens      int         `json:"tokens"`
	LowerBound  bool        `json:"lower_bound"`
	WindowShare float64     `json:"window_share"`
	Price       string      `json:"price"`
	Assumptions Assumptions `json:"assumptions"`
	Costs       []cost      `json:"costs"`
	Flags       []flag      `json:"flags"`
	Notes       []string    `json:"notes,omitempty"`
}

type serverReport struct {
	Name     string       `json:"name"`
	Tokens   *int         `json:"tokens"` // nil if it was not measured
	Tools    []toolReport `json:"tools"`
	File     string       `json:"file"`
	Target   string       `json:"target,omitempty"` // its program or host
	Disabled bool         `json:"disabled,omitempty"`
	Problem  string       `json:"problem,omitempty"`
	Notes    []string     `json:"notes,omitempty"`
}

type toolReport struct {
	Name   string `json:"name"`
	Tokens int    `json:"tokens"`
}

// Report adds up, prices and inspects what has been measured.
func (m *Menu) Report(a Assumptions) Report {
	r := Report{Servers: []serverReport{}, Price: a.Price.Name, Assumptions: a, Flags: []flag{}, Notes: m.notes}
	var tools []tool
	var menu []labelled
	for _, s := range m.servers {
		r.Servers = append(r.Servers, s.report())
		r.Tokens += s.tokens()
		r.LowerBound = r.LowerBound || s.partial || !s.measured && !s.off
		tools = append(tools, s.tools...)
		for _, t := range s.tools {
			menu = append(menu, labelled{t, s.name + "/" + t.Name})
		}
	}
	for _, t := range menu {
		r.Flags = append(r.Flags, suspects(t)...)
	}
	r.Flags = append(r.Flags, overlaps(menu)...)
	r.WindowShare = float64(r.Tokens) / float64(a.Window)
	r.Costs = a.costs(tools)
	return r
}

func (s *server) report() serverReport {
	r := serverReport{Name: s.name, Tools: []toolReport{}, File: s.file, Disabled: s.off, Problem: s.problem, Notes: s.notes}
	if s.launch != nil {
		r.Target = s.launch.target()
	}
	if s.measured {
		r.Tokens = new(s.tokens())
	}
	for _, t := range s.tools {
		r.Tools = append(r.Tools, toolReport{t.Name, t.tokens})
	}
	return r
}
