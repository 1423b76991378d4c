package scenario

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/nohands/nohands/internal/engine/pack"
	"github.com/nohands/nohands/internal/lib/textfile"
	"github.com/nohands/nohands/sim/tools"
)

// A Library loads scenarios from a shelf, each once, and remembers the runs
// that lessons ask for. It is safe for concurrent use.
type Library struct {
	Shelf  *pack.Shelf
	Prices PriceList

	mu        sync.Mutex
	scenarios map[string]*Scenario
	runs      *lru.Cache[string, *Run]
	generated *lru.Cache[string, string]
	indexes   *lru.Cache[string, *tools.Index] // by their text
	laps      atomic.Int64
	ownPrices string // the text of the list in the home folder
}

// Laps counts those of every run so far, finished or not, for someone who is waiting.
func (l *Library) Laps() int { return int(l.laps.Load()) }

// NewLibrary reads the price lists: the shelf's, then any in home.
func NewLibrary(shelf *pack.Shelf, home string) (*Library, error) {
	l := &Library{Shelf: shelf, scenarios: map[string]*Scenario{}}
	l.runs, _ = lru.New[string, *Run](128) // each fails only on a size below 1
	l.generated, _ = lru.New[string, string](32)
	l.indexes, _ = lru.New[string, *tools.Index](8)
	if err := pack.Merge(shelf, pricesFile, &l.Prices.Map); err != nil {
		return nil, err
	}
	if own := textfile.NewFolder(os.DirFS(home), filepath.ToSlash(home)); home != "" && own.Has(pricesFile) {
		if err := textfile.ReadYAML(own, pricesFile, &l.Prices.Map); err != nil {
			return nil, err
		}
		l.ownPrices, _ = own.Read(pricesFile) // it has just been read
	}
	return l, l.Prices.check()
}

// Carry gives the files from which [pack.OpenCarried] makes a shelf with the same contents and prices.
// See [pack.Shelf.Carry] for only.
func (l *Library) Carry(only string) (map[string]string, error) {
	return l.Shelf.Carry(map[string]string{pricesFile: l.ownPrices}, only)
}

// Load returns the scenario with an id.
func (l *Library) Load(id string) (*Scenario, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if s, ok := l.scenarios[id]; ok {
		return s, nil
	}
	item, err := l.Shelf.Find(pack.Scenario, id)
	if err != nil {
		return nil, err
	}
	s, err := l.load(item)
	if err == nil {
		l.scenarios[id] = s
	}
	return s, err
}

// Open is Load for what a user typed, which may also be a folder. An id comes
// first, so ./fix-login names a folder that has an id's name.
func (l *Library) Open(name string) (*Scenario, error) {
	_, err := os.Stat(name)
	isPath := err == nil || strings.ContainsAny(name, `/\`)
	if !isPath || slices.Contains(l.Shelf.IDs(pack.Scenario), name) {
		return l.Load(name)
	}
	if file := filepath.Base(name); file == pack.Scenario.File || file == pack.Case.File {
		name = filepath.Dir(name)
	}
	item, err := pack.OpenItem(name)
	if err != nil {
		return nil, err
	}
	if !item.Has(pack.Scenario.File) {
		return nil, fmt.Errorf("%s has no %s: give the folder of a scenario or a case, "+
			"or make one with `nohands author new case DIR`", name, pack.Scenario.File)
	}
	s, err := l.load(item)
	if err == nil {
		s.isAlone = true
	}
	return s, err
}
