package transcript

import (
	"cmp"
	"regexp"
	"unique"

	"github.com/nohands/nohands/internal/scenario"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

// A Tariff prices each call by its own model.
type Tariff struct {
	list   scenario.PriceList
	forced string
	// standIn weighs the tokens of an unpriced model, so that savings can be
	// ranked. It is never shown as dollars.
	standIn bill.Prices
	found   map[unique.Handle[string]]*bill.Prices
}

// NewTariff looks models up in a list. If forced is not empty, that entry
// prices every call.
func NewTariff(list scenario.PriceList, forced string) (*Tariff, error) {
	standIn, err := list.Find(cmp.Or(forced, scenario.DefaultPrice))
	if err != nil {
		return nil, err
	}
	return &Tariff{list, forced, standIn.Prices, map[unique.Handle[string]]*bill.Prices{}}, nil
}

var dated = regexp.MustCompile(`-(\d{8}|\d{4}-\d\d-\d\d)$`)

// of returns nil for a model that has no price.
func (t *Tariff) of(model unique.Handle[string]) *bill.Prices {
	if t.forced != "" {
		return &t.standIn
	}
	prices, known := t.found[model]
	if known {
		return prices
	}
	for _, name := range []string{model.Value(), dated.ReplaceAllString(model.Value(), "")} {
		if price, err := t.list.Find(name); err == nil {
			prices = &price.Prices
			break
		}
	}
	t.found[model] = prices
	return prices
}

// cost is zero for an unpriced call.
func (t *Tariff) cost(c *call) sim.Cost {
	if prices := t.of(c.model); prices != nil {
		return prices.Cost(c.usage)
	}
	return sim.Cost{}
}

// weigh is what a call would cost with some usage, at stand-in prices if need be.
func (t *Tariff) weigh(c *call, usage sim.Usage) sim.Cost {
	return cmp.Or(t.of(c.model), &t.standIn).Cost(usage)
}
