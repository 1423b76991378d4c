package transcript

import (
	"cmp"
	"unique"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/sim"
)

// A Tariff prices each call by its own model.
type Tariff struct {
	list   scenario.PriceList
	forced string
	// standIn weighs the tokens of an unpriced model, so that savings can be
	// ranked. It is never shown as dollars.
	standIn scenario.Price
	found   map[unique.Handle[string]]*scenario.Price
}

// NewTariff looks models up in a list. If forced is not empty, that entry
// prices every call.
func NewTariff(list scenario.PriceList, forced string) (*Tariff, error) {
	standIn, err := list.Find(cmp.Or(forced, scenario.DefaultPrice))
	if err != nil {
		return nil, err
	}
	return &Tariff{list, forced, standIn, map[unique.Handle[string]]*scenario.Price{}}, nil
}

// of returns nil for a model that has no price.
func (t *Tariff) of(model unique.Handle[string]) *scenario.Price {
	if t.forced != "" {
		return &t.standIn
	}
	prices, known := t.found[model]
	if known {
		return prices
	}
	if price, err := t.list.Find(model.Value()); err == nil {
		prices = &price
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
	return t.terms(c).Cost(usage)
}

func (t *Tariff) terms(c *call) *scenario.Price { return cmp.Or(t.of(c.model), &t.standIn) }
