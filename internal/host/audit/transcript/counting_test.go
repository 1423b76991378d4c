package transcript

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/term/ink"
)

type files = map[string]string

func packed(text string) string {
	return string(testkit.Must(zstd.NewWriter(nil)).EncodeAll([]byte(text), nil))
}

func gzipped(text string) string {
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	testkit.Must(z.Write([]byte(text)))
	if err := z.Close(); err != nil {
		panic(err)
	}
	return b.String()
}

// record is Codex's account of one response.
func record(id string, in int) string {
	return fmt.Sprintf(`{"type":"token_usage_record","payload":{"response_id":%q,"usage":{"input_tokens":%d}}}`+"\n", id, in)
}

func spawnedBy(parent, id string) string {
	return meta(fmt.Sprintf(`"id":%q,"source":{"subagent":{"thread_spawn":{"parent_thread_id":%q}}}`, id, parent))
}

// handedOver is a reply that a second model gave, after the first had refused.
func handedOver(firstOutput int, category string) string {
	return fmt.Sprintf(`{"type":"assistant","message":{"id":"a","model":"second",`+
		`"content":[{"type":"fallback","from":{"model":"first"},"trigger":{"category":%q}}],`+
		`"usage":{"input_tokens":300,"output_tokens":9,"iterations":[`+
		`{"type":"message","model":"first","input_tokens":200,"output_tokens":%d},`+
		`{"type":"fallback_message","model":"second","input_tokens":300,"output_tokens":9}]}}}`+"\n", category, firstOutput)
}

func TestEachBilledCallCountsOnce(t *testing.T) {
	const (
		day1    = "sessions/2026/03/31/rollout-2026-03-31T23-50-00-mum.jsonl"
		day2    = "sessions/2026/04/01/rollout-2026-04-01T00-10-00-kid.jsonl"
		spawn   = `{"type":"response_item","payload":{"type":"function_call","name":"spawn_agent","call_id":"c","arguments":"{}"}}` + "\n"
		spawned = `{"type":"response_item","payload":{"type":"function_call_output","call_id":"c","output":"{\"agent_id\":\"kid\"}"}}` + "\n"
	)
	mum := meta(`"id":"mum"`) + counters(700, 700)
	kid := spawnedBy("mum", "kid") + counters(40, 40)
	compacted := func(id string) string {
		return fmt.Sprintf(`{"type":"compacted","payload":{"message":"","compaction_response_id":%q}}`+"\n", id)
	}
	copied := reply("a", 500, 0, `"sessionId":"old",`)
	for _, c := range []struct {
		name             string
		open             string
		files            files
		requests, tokens int
		bound            string // why the total is a lower bound, if it is one
	}{
		{"records and counters", "s.jsonl", files{"s.jsonl": record("1", 70) + counters(70, 70, 140, 70) + record("2", 70) + record("2", 70)}, 2, 140, ""},
		{"a compaction's record", "s.jsonl", files{"s.jsonl": record("1", 70) + counters(70, 70) + record("2", 80) + compacted("2") + record("3", 9) + counters(79, 9)}, 3, 159, ""},
		{"a compaction with no record", "s.jsonl", files{"s.jsonl": counters(70, 70) + compacted("") + counters(79, 9)}, 2, 79, "summary is not recorded"},
		{"lost lines", "s.jsonl", files{"s.jsonl": counters(70, 70, 400, 90)}, 2, 160, "lines are missing"},
		{"a reviewer", "s.jsonl", files{"s.jsonl": mum, "r.jsonl": meta(`"id":"r","parent_thread_id":"mum"`) + counters(700, 700)}, 2, 1400, ""},
		{"a child after midnight", day1, files{day1: mum, day2: kid}, 2, 740, ""},
		{"a child both live and archived", day1, files{day1: mum, day2: kid, "archived_sessions/" + filepath.Base(day2): kid}, 2, 740, ""},
		{"a grandchild", "s.jsonl", files{"s.jsonl": mum, "k.jsonl": kid, "g.jsonl": spawnedBy("kid", "g") + counters(3, 3)}, 3, 743, ""},
		{"a child that replays", day1, files{day1: mum, day2: spawnedBy("mum", "kid") + counters(700, 700, 740, 40)}, 2, 740, ""},
		{"that child alone", day2, files{day1: mum, day2: spawnedBy("mum", "kid") + counters(700, 700, 740, 40)}, 1, 40, ""},
		{"a child that replays records", "s.jsonl", files{"s.jsonl": meta(`"id":"mum"`) + record("1", 700), "k.jsonl": spawnedBy("mum", "kid") + record("1", 700) + record("2", 40)}, 2, 740, ""},
		{"a missing child", "s.jsonl", files{"s.jsonl": mum + spawn + counters(1500, 800) + spawned}, 2, 1500, "No file was found for 1 sub-agent"},
		{"compressed", "s.jsonl.zst", files{"s.jsonl.zst": packed(mum), "k.jsonl.gz": gzipped(kid)}, 2, 740, ""},
		{"a child and its compressed copy", "s.jsonl", files{"s.jsonl": mum, "k.jsonl": kid, "k.jsonl.zst": packed(kid)}, 2, 740, ""},
		{"a damaged child", "s.jsonl", files{"s.jsonl": mum, "k.jsonl.zst": packed(kid)[:30]}, 1, 700, "damaged or cut short"},
		{"a branch", "s.jsonl", files{"s.jsonl": reply("a", 500, 0, `"forkedFrom":{"sessionId":"old"},`) + reply("b", 60, 0, "")}, 1, 60, ""},
		{"a resumed copy", "s.jsonl", files{"old.jsonl": copied, "s.jsonl": copied + reply("b", 60, 0, `"sessionId":"s",`)}, 1, 60, ""},
		{"a copy that nothing else paid for", "s.jsonl", files{"s.jsonl": copied + reply("b", 60, 0, `"sessionId":"s",`)}, 2, 560, ""},
		{"a fallback after output", "s.jsonl", files{"s.jsonl": handedOver(4, "cyber") + handedOver(4, "cyber")}, 2, 513, ""},
		{"a free refusal", "s.jsonl", files{"s.jsonl": handedOver(0, "cyber")}, 1, 309, ""},
		{"a billed refusal", "s.jsonl", files{"s.jsonl": handedOver(0, "bio")}, 2, 509, ""},
		{"a refusal of no known kind", "s.jsonl", files{"s.jsonl": handedOver(0, "")}, 1, 309, "does not say whether"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := filepath.Join(filepath.Dir(folder(t, c.files)), c.open)
			r := testkit.Must(Open(path, Figures)).Audit(tariff(""))
			if tokens := r.Usage.Prompt() + r.Usage.Output; r.Requests != c.requests || tokens != c.tokens {
				t.Errorf("got %d requests and %d tokens, want %d and %d", r.Requests, tokens, c.requests, c.tokens)
			}
			if said := strings.Join(r.Caveats, " "); r.LowerBound != (c.bound != "") || !strings.Contains(said, c.bound) {
				t.Errorf("lower bound: %v, because %q; want %q", r.LowerBound, said, c.bound)
			}
		})
	}
}

func TestReportedTotals(t *testing.T) {
	dir := testkit.Samples(t)
	for name, want := range map[string][2]int{
		"codex-compaction/rollout-a.jsonl":                           {103_100, 2150},
		"codex-reviewer/rollout-a.jsonl":                             {5000, 50},
		"codex-compressed-child/rollout-a.jsonl":                     {5000, 50},
		"codex-child-replays/sessions/2026/12/24/rollout-a-P.jsonl":  {15_000, 150},
		"codex-child-next-day/sessions/2026/12/24/rollout-a-P.jsonl": {15_000, 150},
		"claude-branch/s2.jsonl":                                     {1000, 10},
	} {
		u := testkit.Must(Open(filepath.Join(dir, "reports", name), Figures)).Audit(tariff("")).Usage
		if got := [2]int{u.Prompt(), u.Output}; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	r := testkit.Must(Open(filepath.Join(dir, "transcripts", "claude-1.0.56-growing-output.jsonl"), Figures)).Audit(tariff(""))
	if r.CostUSD == nil || math.Round(*r.CostUSD*100) != 275 {
		t.Errorf("the bill is %s, want $2.75", money(r.CostUSD))
	}
}

func TestAnUnknownModelIsNotLentAPrice(t *testing.T) {
	r := testkit.Must(read("f", "", strings.NewReader(reply("a", 10, 2, "")), Figures)).Audit(tariff(""))
	if text := ink.Text(r.Draw(ink.Canvas{Width: 200})); strings.Contains(text, "--price") || !strings.Contains(text, "prices.yaml") {
		t.Errorf("got:\n%s", text)
	}
}

func TestADamagedArchiveIsRefused(t *testing.T) {
	for _, whole := range []string{packed(string(sample)), gzipped(string(sample))} {
		_, err := Open(folder(t, files{"s.jsonl": whole[:len(whole)/2]}), Figures)
		if err == nil || !strings.Contains(err.Error(), "damaged or cut short") {
			t.Errorf("got %v", err)
		}
	}
}

// Lines are read ahead in batches, whose memory is used again.
func TestALongFileKeepsEveryLine(t *testing.T) {
	var text strings.Builder
	want := 0
	for i := 1; text.Len() < 12*batchSize; i++ {
		text.WriteString(reply(fmt.Sprint(i), i, 0, `"pad":"`+strings.Repeat("x", i*i%9000)+`",`))
		want += i
	}
	for i := range 3 {
		text.WriteString(reply(fmt.Sprint("long", i), 1, 0, `"pad":"`+strings.Repeat("x", 13*batchSize)+`",`))
		want++
	}
	if got := testkit.Must(read("f", "", strings.NewReader(text.String()), Figures)).Audit(tariff("")).Usage.Input; got != want {
		t.Errorf("got %d tokens, want %d", got, want)
	}
}
