package transcript

import (
	"cmp"
	"slices"
	"time"

	"github.com/nohands/nohands/sim"
)

// extras reads what a request paid for besides the usage at its top level.
// Most iterations only restate that usage. An advisor's answer, a summary that
// the server wrote and an attempt by a model that then refused are calls of their own.
func (r *claude) extras(id digest, message, counters, line object) {
	if counters.get("speed").is("fast") || counters.get("service_tier").is("priority") ||
		counters.get("inference_geo").is("us") ||
		counters.get("server_tool_use").at("web_search_requests").count() > 0 {
		r.gaps.surcharged = true
	}
	var iterations []object
	answeredBy := "" // the model that another handed over to
	for item := range counters.get("iterations").items() {
		iteration := item.object()
		iterations = append(iterations, iteration)
		if iteration.get("type").is("fallback_message") {
			answeredBy = cmp.Or(iteration.get("model").name(), message.get("model").name())
		}
	}
	for i, iteration := range iterations {
		usage, ok := claudeUsage(iteration)
		if !ok {
			continue
		}
		a := attempt{id + digest(i+1), id, iteration.get("model").name(), usage, line.get("timestamp").time()}
		switch kind := iteration.get("type"); {
		case kind.is("advisor_message"):
			r.countAside("advisor", a)
		case kind.is("compaction"):
			a.model = cmp.Or(a.model, message.get("model").name())
			r.countAside("summaries", a)
		case answeredBy == "" || a.model == answeredBy || i == len(iterations)-1:
		case usage.Output > 0:
			r.countAside(refusedThread, a)
		default:
			r.refusals.silent = append(r.refusals.silent, a)
		}
	}
}

const refusedThread = "refused"

// countAside bills an attempt to the thread that gathers its kind.
func (r *claude) countAside(kind string, a attempt) {
	t := r.agent(kind)
	t.aside = true
	c := r.calls[a.id]
	if c == nil {
		c = r.begin(t, a.id, a.model, a.at)
	}
	r.update(c, a.usage)
}

// refusals holds the attempts that were refused before any output. Whether one
// was billed depends on its category, which may be on a later line.
type refusals struct {
	silent     []attempt
	categories map[refuser]string
}

// An attempt is one iteration of a reply.
type attempt struct {
	id, reply digest
	model     string
	usage     sim.Usage
	at        time.Time
}

type refuser struct {
	reply digest
	model string
}

func (f *refusals) noteCategory(reply digest, fallback object) {
	if f.categories == nil {
		f.categories = map[refuser]string{}
	}
	f.categories[refuser{reply, fallback.get("from").at("model").name()}] = fallback.get("trigger").at("category").name()
}

// The categories of refusal, by whether Anthropic bills one that comes before any output.
var (
	billedRefusals = []string{"bio", "frontier_llm", "reasoning_extraction"}
	freeRefusals   = []string{"cyber", "general_harms"}
)

// billsRefusal leaves out a refusal of no known category, and notes the doubt.
func (r *claude) billsRefusal(category string) bool {
	billed := slices.Contains(billedRefusals, category)
	if !billed && !slices.Contains(freeRefusals, category) {
		r.gaps.unsureRefusal = true
	}
	return billed
}

// refusedForFree reports whether a reply is a refusal that was not billed.
func (r *claude) refusedForFree(message object, usage sim.Usage) bool {
	refusedAtOnce := usage.Output == 0 && message.get("stop_reason").is("refusal")
	return refusedAtOnce && !r.billsRefusal(message.get("stop_details").at("category").name())
}

func (r *claude) settleRefusals() {
	for _, a := range r.refusals.silent {
		if r.billsRefusal(r.refusals.categories[refuser{a.reply, a.model}]) {
			r.countAside(refusedThread, a)
		}
	}
}
