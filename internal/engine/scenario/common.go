package scenario

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/mockmodel"
	"github.com/nohands/nohands/sim"
	"github.com/nohands/nohands/sim/desk"
)

// A config holds the settings that every scenario takes.
type config struct {
	cache                *sim.CacheMark
	idle                 time.Duration
	window, maxLaps      int
	maxTokens            int
	price                Price
	budget               sim.Money
	without              []string
	deferred, overloaded bool
	compactor            sim.Compactor
	task                 string
	ownTask              bool

	authored []string          // what the scenario itself has its user say
	values   map[string]string // every setting as it was written
	prices   PriceList
}

type commonDial struct {
	Dial
	initial string
	set     func(c *config, value string) error
}

const (
	leastWindow = 1000
	maxWindow   = 10_000_000
	longestIdle = 7 * 24 * time.Hour
)

var commonDials = []commonDial{
	{Dial{Key: "cache", About: "Prompt caching, for the usual time or the longer one", Values: []string{"off", "on", "1h"}}, "off", func(c *config, v string) error {
		c.cache = map[string]*sim.CacheMark{"on": {Type: "ephemeral"}, "1h": {Type: "ephemeral", TTL: "1h"}}[v]
		return nil
	}},
	{Dial{Key: "idle", About: "A pause between laps", Values: []string{"0s", "1m", "6m", "2h"}, Open: true}, "0s", func(c *config, v string) (err error) {
		c.idle, err = time.ParseDuration(v)
		if err != nil || c.idle < 0 || c.idle > longestIdle {
			return errors.New("give a time from 0s to 168h with its unit, such as 30s, 6m or 2h")
		}
		return nil
	}},
	{Dial{Key: "window", About: "The most tokens the desk can hold", Values: []string{"8000", "16000", "32000", "200000"}, Open: true}, "200000", func(c *config, v string) (err error) {
		c.window, err = wholeNumber(v, leastWindow, maxWindow)
		return err
	}},
	{Dial{Key: "compact", About: "How room is made on a full desk", Values: []string{"summary", "clear", "off"}}, "summary", func(c *config, v string) error {
		c.compactor = map[string]sim.Compactor{"summary": desk.Summarise{}, "clear": desk.Clear{}}[v]
		return nil
	}},
	{Dial{Key: "price", About: "Whose price list is used", Open: true}, DefaultPrice, func(c *config, v string) (err error) {
		c.price, err = c.prices.Find(v)
		return err
	}},
	{Dial{Key: "max_laps", About: "Stop after this many laps", Values: []string{"1", "3", "10", "500"}, Open: true}, "500", func(c *config, v string) (err error) {
		c.maxLaps, err = wholeNumber(v, 1, sim.LapLimit)
		return err
	}},
	{Dial{Key: "budget", About: "Stop once these dollars are spent", Values: []string{"0.01", "0.05", "1", "none"}, Open: true}, "none", setBudget},
	{Dial{Key: "without", About: "Take a tool off the menu", Open: true}, "none", func(c *config, v string) error {
		if v == "none" {
			c.without = nil
			return nil
		}
		names := strings.FieldsFunc(v, func(r rune) bool { return r == ',' || r == '+' || r == ' ' })
		if len(names) == 0 {
			return errors.New("name a tool, or none")
		}
		c.without = append(slices.Clip(c.without), names...)
		return nil
	}},
	{Dial{Key: "menu", About: "Send MCP tools whole, or by name until needed", Values: []string{"eager", "deferred"}}, "eager", func(c *config, v string) error {
		c.deferred = v == "deferred"
		return nil
	}},
	{Dial{Key: "faults", About: "Whether the provider is having a bad day", Values: []string{"none", "overloaded"}}, "none", func(c *config, v string) error {
		c.overloaded = v == "overloaded"
		return nil
	}},
	{Dial{Key: "max_tokens", About: "Cut each reply off after this many tokens", Values: []string{"20", "60", "8192"}, Open: true}, "8192", func(c *config, v string) (err error) {
		c.maxTokens, err = wholeNumber(v, 1, mockmodel.LongestReply)
		return err
	}},
	{Dial{Key: "task", About: "What the person first types", Open: true, Restarts: true}, "", func(c *config, v string) error {
		c.task = v
		if v == "" {
			return errors.New("give the words, in quotes")
		}
		return nil
	}},
}

func (c *config) set(s Setting) error {
	var keys []string
	for _, d := range commonDials {
		keys = append(keys, d.Key)
		if d.Key != s.Key {
			continue
		}
		if !d.Open && !slices.Contains(d.Values, s.Value) {
			return phrase.Unknown(s.Key+" value", s.Value, d.Values)
		}
		if err := d.set(c, s.Value); err != nil {
			return fmt.Errorf("%s=%s: %w", s.Key, phrase.Brief(s.Value, 40), err)
		}
		c.values[s.Key] = s.Value
		return nil
	}
	return phrase.Unknown("setting", s.Key, keys)
}

var grouped = regexp.MustCompile(`^\d{1,3}([,_]\d{3})+$`)

// wholeNumber reads 8000, 8,000, 8_000 or 8k.
func wholeNumber(text string, least, most int) (int, error) {
	if grouped.MatchString(text) {
		text = strings.NewReplacer(",", "", "_", "").Replace(text)
	}
	if thousands, ok := strings.CutSuffix(strings.ToLower(text), "k"); ok {
		text = thousands + "000"
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("give a whole number from %s to the limit of %s", phrase.Number(least), phrase.Number(most))
	}
	return n, nil
}

func setBudget(c *config, v string) error {
	if v == "none" {
		c.budget = 0
		return nil
	}
	dollars, err := strconv.ParseFloat(strings.TrimPrefix(v, "$"), 64)
	if inRange := dollars >= 1e-6 && dollars <= 1e6; err != nil || !inRange {
		return errors.New("give dollars above 0 and up to a million, such as 0.05, or none")
	}
	c.budget = money(dollars)
	return nil
}
