package tokens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pkoukk/tiktoken-go"
	loader "github.com/pkoukk/tiktoken-go-loader"
)

// scraps are the places where cutting text could change its tokens.
var scraps = []string{
	"the", "The", "HTTP", "camelCase", "it's", "WE'LL", "'", "'re", "’s", "naïve", "e\u0301", "\u0301", "नमस्ते", "中文", "ǅ", "ʰ",
	"1", "2024", "3.14", "٣", "½", "Ⅷ", " ", " ", "  ", "\t", "\n", "\r\n", "\n\n", " \n", "\u00a0", "\u0085", "\u2028",
	".", ",", "/", "//", "_", "->", `{"`, `":`, "。", "😀", "👩‍💻", "\ufeff", "\x00", "<|endoftext|>",
}

func mixedText(r *rand.Rand, scrapCount int) string {
	var text strings.Builder
	for range scrapCount {
		text.WriteString(scraps[r.IntN(len(scraps))])
	}
	return text.String()
}

func join(pieces []Piece) (text string, count int) {
	var b strings.Builder
	for _, p := range pieces {
		b.WriteString(p.Text)
		count += p.Tokens
	}
	return b.String(), count
}

// reference is the library as it comes, with its whole vocabulary.
var reference = sync.OnceValue(func() *tiktoken.Tiktoken {
	tiktoken.SetBpeLoader(loader.NewOfflineLoader())
	library, err := tiktoken.GetEncoding(Encoding)
	if err != nil {
		panic(err)
	}
	return library
})

func TestEveryTokenIsFoundAndIsTwoOthersJoined(t *testing.T) {
	v := loadVocabulary()
	isToken := func(text string) bool {
		_, ok := v.id(text)
		return ok
	}
	for id := range v.lines {
		token := string(v.token(id))
		if found, _ := v.id(token); found != id || token != reference().Decode([]int{id}) {
			t.Fatalf("token %d is %q, which is found as %d", id, token, found)
		}
		joined := len(token) == 1
		for cut := 1; cut < len(token) && !joined; cut++ {
			joined = isToken(token[:cut]) && isToken(token[cut:])
		}
		if !joined {
			t.Fatalf("%q is no two tokens joined", token)
		}
	}
}

func TestTheIDsAreThoseOfTheWholeVocabulary(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	v := loadVocabulary()
	for range 3000 {
		text := mixedText(r, r.IntN(6))
		for range r.IntN(6) {
			text += string(v.token(r.IntN(len(v.lines))))
		}
		var got []int
		for chunk := range chunks(text) {
			got = append(got, encode(chunk)...)
		}
		if want := reference().EncodeOrdinary(text); !slices.Equal(got, want) {
			t.Fatalf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestNoTokenSpansTwoParts(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	more := []string{"a", "Z", "l", "L", "'", "r", "E", "7", "12345", " ", "\t", "\n", "0x", "_", "("}
	for range 10_000 {
		var text string
		for range 1 + r.IntN(10) {
			text += more[r.IntN(len(more))] + mixedText(r, r.IntN(4)/3)
		}
		var got []int
		for chunk := range chunks(text) {
			for part := range parts(chunk) {
				got = append(got, wholeLibrary().EncodeOrdinary(part)...)
			}
		}
		if want := reference().EncodeOrdinary(text); !slices.Equal(got, want) {
			t.Fatalf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestALargeTextCountsTheSameOnAllCores(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	text := mixedText(r, largeText/4) + strings.Repeat("a", 3*longestRun) + strings.Repeat("!\n", largeText/2)
	want := 0
	for chunk := range chunks(text) {
		want += countChunk(chunk)
	}
	if got := countLarge(text); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestCount(t *testing.T) {
	for text, want := range map[string]int{"": 0, "hello world": 2, "1234567": 3, "<|endoftext|>": 7} {
		if got := Count(text); got != want {
			t.Errorf("Count(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestCountingInChunksIsExact(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := mixedText(r, r.IntN(30))
		want := len(reference().EncodeOrdinary(text))
		if fresh, again := Count(text), Count(text); fresh != want || again != want {
			t.Fatalf("Count(%q) = %d and then %d, want %d", text, fresh, again, want)
		}
	}
}

func TestSplitLosesNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		text := mixedText(r, r.IntN(30))
		if got, n := join(Split(text)); got != text || n != Count(text) {
			t.Fatalf("Split(%q) joins to %q in %d tokens, want %d", text, got, n, Count(text))
		}
	}
}

func TestSplitKeepsCharactersWhole(t *testing.T) {
	if got, want := Split("hello world"), []Piece{{"hello", 1}, {" world", 1}}; !slices.Equal(got, want) {
		t.Errorf("Split = %v, want %v", got, want)
	}
	if got := Split("🦩"); len(got) != 1 || got[0].Tokens < 2 {
		t.Errorf("Split = %v, want one piece of several tokens", got)
	}
}

func TestInvalidUTF8IsReplaced(t *testing.T) {
	const broken, mended = "caf\xe9 au\xff\xfe lait\xf0", "caf\ufffd au\ufffd\ufffd lait\ufffd"
	if got, n := join(Split(broken)); got != mended || n != Count(mended) || Count(broken) != n {
		t.Errorf("Split joins to %q in %d tokens; Count = %d, want %d", got, n, Count(broken), Count(mended))
	}
}

func TestHead(t *testing.T) {
	for limit, want := range []string{"", "one", "one two", "one two three", "one two three"} {
		if got := Head("one two three", limit); got != want {
			t.Errorf("Head(%d) = %q, want %q", limit, got, want)
		}
	}
	r := rand.New(rand.NewPCG(5, 6))
	for range 1000 {
		text, limit := mixedText(r, 20), r.IntN(50)
		head := Head(text, limit)
		if !strings.HasPrefix(text, head) || Count(head) > limit || (head == text) != (Count(text) <= limit) {
			t.Fatalf("Head(%q, %d) = %q", text, limit, head)
		}
	}
}

// The tokenizer's time grows with the square of a run, so none may reach it whole.
func TestLongRunsAreCut(t *testing.T) {
	for _, start := range []string{"", "a", "1", "!", " "} {
		for _, unit := range []string{"a", "中", " ", "\n", "!", "/\n", "\u0301", "a\u0301", "!\u0301", "\xff"} {
			for chunk := range chunks(start + strings.Repeat(unit, 4*longestRun)) {
				if len(chunk) > 2*longestRun {
					t.Errorf("%q and then many %q: a chunk of %d bytes", start, unit, len(chunk))
				}
			}
		}
	}
}

func TestLongNumberIsExact(t *testing.T) {
	if got := Count(strings.Repeat("123", 1000)); got != 1000 {
		t.Errorf("Count = %d, want a token for every three digits", got)
	}
}

func BenchmarkCountOneLetter(b *testing.B) { benchmarkCount(b, strings.Repeat("a", 1<<20)) }

func BenchmarkCountProse(b *testing.B) {
	var text strings.Builder
	for i := 0; text.Len() < 1<<20; i++ {
		fmt.Fprintf(&text, "On lap %d the harness sends everything again, since the model doesn't remember a word.\n", i)
	}
	benchmarkCount(b, text.String())
}

func benchmarkCount(b *testing.B, text string) {
	b.Helper()
	loadVocabulary()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		blocks.Purge()
		words.Purge()
		Count(text)
	}
}
