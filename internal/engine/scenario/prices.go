package scenario

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/bill"
)

const (
	pricesFile = "prices.yaml"
	// DefaultPrice names the illustrative prices that the course uses.
	DefaultPrice = "teaching"
	highestRate  = 10_000 // dollars for a million tokens
)

// A PriceList holds each model's prices by name.
type PriceList struct{ textfile.Map[listedPrice] }

type listedPrice struct {
	About          string   `yaml:"about"`
	Input          *float64 `yaml:"input,required"`
	Output         *float64 `yaml:"output,required"`
	CacheWrite     *float64 `yaml:"cache_write"`
	CacheWriteHour *float64 `yaml:"cache_write_hour"`
	CacheRead      *float64 `yaml:"cache_read"`
	MinCached      int      `yaml:"min_cached"`
	CacheLife      lifetime `yaml:"cache_life"`
	LongCacheLife  lifetime `yaml:"cache_life_long"`
	Long           *struct {
		Above  int     `yaml:"above,required"`
		Input  float64 `yaml:"input,required"`
		Output float64 `yaml:"output,required"`
	} `yaml:"long"`
	At textfile.Place
}

// A lifetime is written with its unit, such as 30m.
type lifetime time.Duration

// DecodeYAML implements textfile.Decoder.
func (l *lifetime) DecodeYAML(v textfile.Value) error {
	text, err := v.Text()
	if err != nil {
		return err
	}
	life, err := time.ParseDuration(text)
	if err != nil || life < time.Minute {
		return v.Errorf("%q cannot be the cache's lifetime: give a minute or more with its unit, such as 30m or 12h", text)
	}
	*l = lifetime(life)
	return nil
}

// A Price is one model's rates, and the terms of its cache.
type Price struct {
	Name, About string
	bill.Prices
	MinCached int // the shortest prefix that is cached
	// An unused entry lasts for CacheLife, or LongCacheLife if an hour was asked for.
	CacheLife, LongCacheLife time.Duration
}

func (p Price) String() string {
	return fmt.Sprintf("$%g in, $%g out, $%g cached", p.Input.Dollars(), p.Output.Dollars(), p.CacheRead.Dollars())
}

func (l PriceList) check() error {
	for _, e := range l.Map {
		p := e.Value
		for _, rate := range []*float64{p.Input, p.Output, p.CacheWrite, p.CacheWriteHour, p.CacheRead} {
			if rate != nil && (*rate < 0 || *rate > highestRate) {
				return p.At.Errorf("%g cannot be a price of %s: give dollars for a million tokens, from 0 to %d",
					*rate, e.Key, highestRate)
			}
		}
		if p.Long != nil && (min(p.Long.Input, p.Long.Output) < 1 || max(p.Long.Input, p.Long.Output) > 100) {
			return p.At.Errorf("under long, input and output multiply the price: give each from 1 to 100")
		}
	}
	return nil
}

// Find returns a model's prices.
func (l PriceList) Find(name string) (Price, error) {
	p, ok := l.Get(name)
	if !ok {
		p, ok = l.Get(listedName(name))
	}
	if !ok {
		return Price{}, phrase.Unknown("price", name, l.Keys())
	}
	rate := func(given *float64, timesInput float64) sim.Money {
		if given == nil {
			return money(*p.Input * timesInput)
		}
		return money(*given)
	}
	price := Price{Name: name, About: p.About, MinCached: p.MinCached, Prices: bill.Prices{
		Input: money(*p.Input), Output: money(*p.Output),
		CacheWrite: rate(p.CacheWrite, 1.25), CacheWriteHour: rate(p.CacheWriteHour, 2), CacheRead: rate(p.CacheRead, 0.1),
	}}
	price.CacheLife = cmp.Or(time.Duration(p.CacheLife), 5*time.Minute)
	price.LongCacheLife = max(cmp.Or(time.Duration(p.LongCacheLife), time.Hour), price.CacheLife)
	if p.Long != nil {
		price.LongAbove = p.Long.Above
		price.LongInput = int(math.Round(100 * p.Long.Input))
		price.LongOutput = int(math.Round(100 * p.Long.Output))
	}
	return price, nil
}

func money(dollars float64) sim.Money { return sim.Money(math.Round(dollars * float64(sim.Dollar))) }
