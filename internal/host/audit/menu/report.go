package menu

import "github.com/nohands/nohands/internal/lib/phrase"

// A Report is the result of the audit. It is also the shape of its JSON.
type Report struct {
	Servers []serverReport `json:"servers"`
	// The total is of one session's menu: where there are projects, the largest.
	total
	Project     string          `json:"project,omitempty"`
	Projects    []projectReport `json:"projects,omitempty"`
	Price       string          `json:"price"`
	Assumptions Assumptions     `json:"assumptions"`
	Flags       []flag          `json:"flags"`
	Notes       []string        `json:"notes,omitempty"`

	several bool // the menu depends on the project
}

// A total adds up the measured servers of a menu. If any other is switched on,
// it is only a lower bound.
type total struct {
	Tokens      int     `json:"tokens"`
	LowerBound  bool    `json:"lower_bound"`
	WindowShare float64 `json:"window_share"`
	Costs       []cost  `json:"costs"`

	tools, measured int
}

type projectReport struct {
	Path    string   `json:"path"`
	Servers []string `json:"servers"` // with those that are loaded everywhere
	total
}

type serverReport struct {
	Name     string       `json:"name"`
	Tokens   *int         `json:"tokens"` // nil if it was not measured
	Tools    []toolReport `json:"tools"`
	File     string       `json:"file"`
	Project  string       `json:"project,omitempty"` // if it is loaded only there
	Target   string       `json:"target,omitempty"`  // its program or host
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
	var menu []labelled
	for _, s := range m.servers {
		r.Servers = append(r.Servers, s.report())
		for _, t := range s.tools {
			menu = append(menu, labelled{t, s})
		}
	}
	for _, t := range menu {
		r.Flags = append(r.Flags, suspects(t)...)
	}
	r.Flags = append(r.Flags, overlaps(menu)...)
	if len(menu) > maxCompared {
		r.Notes = append(r.Notes, "Only the first "+phrase.Count(maxCompared, "tool")+" were compared with each other.")
	}

	projects, shared := m.projects()
	r.total, r.several = a.total(shared), len(projects) > 1 || len(projects) == 1 && len(shared) > 0
	for _, p := range projects {
		row := projectReport{p.path, []string{}, a.total(p.servers)}
		for _, s := range p.servers {
			row.Servers = append(row.Servers, s.name)
		}
		r.Projects = append(r.Projects, row)
	}
	doubt := r.LowerBound
	for _, p := range r.Projects {
		doubt = doubt || p.LowerBound // what was not measured could make that one the largest
		if p.Tokens > r.Tokens || r.measured == 0 && p.measured > 0 {
			r.total, r.Project = p.total, p.Path
		}
	}
	r.LowerBound = doubt
	return r
}

func (a Assumptions) total(servers []*server) total {
	var t total
	var tools []tool
	for _, s := range servers {
		t.Tokens += s.tokens()
		t.LowerBound = t.LowerBound || s.partial || !s.measured && !s.off
		tools = append(tools, s.tools...)
		if s.measured {
			t.measured++
		}
	}
	t.tools, t.WindowShare, t.Costs = len(tools), float64(t.Tokens)/float64(a.Window), a.costs(tools)
	return t
}

func (s *server) report() serverReport {
	r := serverReport{
		Name: s.name, Tools: []toolReport{}, File: s.file, Disabled: s.off, Problem: s.problem, Notes: s.notes,
	}
	if s.reach != everywhere {
		r.Project = s.project
	}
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
