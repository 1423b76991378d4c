package views

import "github.com/nohands/nohands/sim"

// DeskCost adds up the Desk view's last column, before it is rounded.
func (s Stage) DeskCost() (cost sim.Money) {
	for _, item := range s.deskItems(s.Step) {
		cost += item.cost
	}
	return cost
}
