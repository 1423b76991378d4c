package tools

import "github.com/nohands/nohands/sim"

// SubmitPlan is the submit_plan tool. It does nothing itself: the gate shows
// the plan to the person, and lets this run only once they approve.
func SubmitPlan() sim.Tool {
	return sim.Tool{
		Entry: entry(sim.SubmitPlan,
			"Hand in your plan for the user to approve or correct. "+
				"Name the files you will change, the order and the risks. "+
				"You cannot change anything until a plan is approved.",
			`{"type": "object", "properties": {
				"plan": {"type": "string", "minLength": 1, "description": "One short paragraph"}
			}, "required": ["plan"], "additionalProperties": false}`),
		Access: sim.Plan,
		Run:    simple(func(struct{}) (string, error) { return "The user approved the plan. Go ahead.", nil }),
	}
}
