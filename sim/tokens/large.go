package tokens

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"
)

// largeText is where sharing the work between cores starts to pay, in bytes.
const largeText = 256 << 10

// countLarge gives each core a stretch of the text at a time.
func countLarge(text string) int {
	stretches := make(chan string)
	var total atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() { total.Add(int64(countStretches(stretches))) })
	}
	for text != "" {
		end := wordEndAfter(text, largeText/4)
		stretches <- text[:end]
		text = text[end:]
	}
	close(stretches)
	workers.Wait()
	return int(total.Load())
}

// wordEndAfter finds the first end of a word past an offset, which is the end of a chunk too.
func wordEndAfter(text string, offset int) int {
	for end := offset; end < len(text); end++ {
		if c := text[end]; c != ' ' && c != '\n' && c != ',' {
			continue
		}
		if last, _ := utf8.DecodeLastRuneInString(text[:end]); unicode.IsLetter(last) || unicode.IsNumber(last) {
			return end
		}
	}
	return len(text)
}

// countStretches remembers its own counts, so that no core waits for another.
func countStretches(stretches <-chan string) (n int) {
	const maxKnown = 1 << 18
	known := map[string]int{}
	library := wholeLibrary()
	for stretch := range stretches {
		if len(known) > maxKnown {
			clear(known)
		}
		for chunk := range chunks(stretch) {
			for part := range parts(chunk) {
				count, ok := known[part]
				if !ok {
					count = len(library.EncodeOrdinary(part))
					known[part] = count
				}
				n += count
			}
		}
	}
	return n
}

// parts cuts a chunk at more places that no token spans. Source code is full of
// long names and numbers that come only once, made of parts that come often.
func parts(chunk string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		for i := 1; i < len(chunk); i++ {
			if startsPart(chunk, start, i) {
				if !yield(chunk[start:i]) {
					return
				}
				start = i
			}
		}
		yield(chunk[start:])
	}
}

// startsPart knows only ASCII. The part so far began at start.
func startsPart(chunk string, start, i int) bool {
	before, here := chunk[i-1], chunk[i]
	switch {
	case isDigit(before) && isDigit(here): // digits go in threes, from the first
		return i-start == 3 && isDigit(chunk[start]) && isDigit(chunk[start+1])
	case isDigit(before):
		return isLetter(here)
	case isDigit(here):
		return before > ' ' && before < utf8.RuneSelf
	case isLower(before) && isUpper(here): // camelCase, but not an ending such as 'lL
		return i < 2 || chunk[i-2] != '\''
	}
	// The last blank before a word goes with the word.
	return (here == ' ' || here == '\t') && i+1 < len(chunk) && isLetter(chunk[i+1])
}

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLower(c byte) bool  { return c >= 'a' && c <= 'z' }
func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }
