package views

import (
	"fmt"
	"sync"
	"unicode/utf8"

	"github.com/nohands/nohands/internal/engine/scenario"
	"github.com/nohands/nohands/internal/lib/phrase"
	"github.com/nohands/nohands/sim"
	counter "github.com/nohands/nohands/sim/tokens"
)

// A Count is a text measured, as `tokens --json` prints it.
type Count struct {
	Tokens     int    `json:"tokens"`
	Words      int    `json:"words"`
	Characters int    `json:"characters"`
	Encoding   string `json:"encoding"`
}

// CountOf measures a text. That may be many megabytes, so its words are counted meanwhile.
func CountOf(text string) Count {
	n := Count{Encoding: counter.Encoding}
	var counting sync.WaitGroup
	counting.Go(func() { n.Words, n.Characters = phrase.Words(text), utf8.RuneCountInString(text) })
	n.Tokens = counter.Count(text)
	counting.Wait()
	return n
}

func (n Count) String() string {
	text := fmt.Sprintf("%s, %s, %s",
		tokens(n.Tokens), phrase.Count(n.Words, "word"), phrase.Count(n.Characters, "character"))
	if n.Words > 0 {
		text += fmt.Sprintf(": %.2f words a token", float64(n.Words)/float64(n.Tokens))
	}
	return text
}

// Tokens are a text cut into its pieces, and counted.
type Tokens struct {
	Pieces []counter.Piece
	Count  Count
	// Price says what the text would cost, in the playground.
	Price string
}

// Kind makes it a block of a page.
func (Tokens) Kind() string { return "tokens" }

const longestSplit = 4000 // bytes that are shown as pieces

// Split cuts a text into its tokens.
func Split(text string) Tokens {
	return Tokens{Pieces: counter.Split(phrase.Start(text, longestSplit)), Count: CountOf(text)}
}

// Playground is Split with a price, by a library's usual list.
func Playground(text string, lib *scenario.Library) (Tokens, error) {
	prices, err := lib.Prices.Find(scenario.DefaultPrice)
	if err != nil {
		return Tokens{}, err
	}
	t := Split(text)
	toRead := 1000 * prices.Cost(sim.Usage{Input: t.Count.Tokens}).Total()
	toWrite := 1000 * prices.Cost(sim.Usage{Output: t.Count.Tokens}).Total()
	t.Price = fmt.Sprintf("A thousand times over: %s for the model to read, %s to write.",
		dollars(toRead), dollars(toWrite))
	return t, nil
}
