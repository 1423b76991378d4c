package serve

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
)

const (
	clients     = 50
	requestSize = 10_000 // bytes
)

var allPaths = []string{messagesPath, chatPath, responsesPath}

// unseenText is prose that no request has held before. One word in ten is made
// up, as names and ids are, so the tokenizer has not seen that either.
func unseenText(seed uint64, size int) string {
	words := strings.Fields("the of a to in is that it for was on are as with they at be this have from or one had by but not what all were when there can an your which their said if will each about how up out many some would other into has more two like time could make than first been its now people made over down only way find water long little very after called just where most know through back much before good new our any same right think also around another came work three must because does part even place well such here take why things help years different away again went old great tell small every found still between should home big give air line own under last never left end along while might next sound below saw")
	random := rand.New(rand.NewPCG(seed, 1))
	var b strings.Builder
	for b.Len() < size {
		if random.IntN(10) == 0 {
			fmt.Fprintf(&b, "%x. ", random.Uint32())
		} else {
			b.WriteString(words[random.IntN(len(words))] + " ")
		}
	}
	return b.String()
}

// lapBody is the ninth request of a run that reads eight files.
func lapBody(path string, seed uint64) string {
	const laps, form = 8, `{"type":"object","properties":{"path":{"type":"string"}},"required":["path"]}`
	menu := `"tools":[{"name":"read_file","description":"Read a file.","input_schema":` + form + `}]`
	lap := `{"role":"assistant","content":[{"type":"tool_use","id":"c%[1]d","name":"read_file","input":{"path":"%[1]d.txt"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"c%[1]d","content":%[2]q}]}`
	write := body
	switch path {
	case responsesPath:
		write = asResponses
		menu = `"tools":[{"type":"function","name":"read_file","description":"Read a file.","parameters":` + form + `}]`
		lap = `{"type":"function_call","call_id":"c%[1]d","name":"read_file","arguments":"{\"path\":\"%[1]d.txt\"}"},{"type":"function_call_output","call_id":"c%[1]d","output":%[2]q}`
	case chatPath:
		menu = `"tools":[{"type":"function","function":{"name":"read_file","description":"Read a file.","parameters":` + form + `}}]`
		lap = `{"role":"assistant","tool_calls":[{"id":"c%[1]d","function":{"name":"read_file","arguments":"{\"path\":\"%[1]d.txt\"}"}}]},{"role":"tool","tool_call_id":"c%[1]d","content":%[2]q}`
	}
	messages := []string{`{"role":"user","content":"Read 0.txt, 1.txt, 2.txt, 3.txt, 4.txt, 5.txt, 6.txt and 7.txt, then read end.txt"}`}
	for i := range uint64(laps) {
		messages = append(messages, fmt.Sprintf(lap, i, unseenText(seed*laps+i, requestSize/laps-len(lap))))
	}
	return write(menu+`,"cache_control":{"type":"ephemeral"}`, messages...)
}

// load sends n requests from many clients at once. Any that is not answered
// fails the test, as does a reply whose content differs from an earlier one with its key.
func load(tb testing.TB, url string, n int, request func(i int) (key int, body string)) {
	tb.Helper()
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}
	defer client.CloseIdleConnections()
	var next atomic.Int64
	var contents sync.Map
	var all sync.WaitGroup
	for range clients {
		all.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				key, text := request(i)
				response, err := client.Do(postTo(tb, url, text))
				if err != nil {
					tb.Error(err)
					return
				}
				reply, err := io.ReadAll(response.Body)
				response.Body.Close()
				content, _, _ := bytes.Cut(reply, []byte(`"usage"`)) // which the cache may change
				if first, _ := contents.LoadOrStore(key, string(content)); err != nil || response.StatusCode != http.StatusOK || first != string(content) {
					tb.Errorf("got %s %s (%v); the first reply was %s", response.Status, reply, err, first)
					return
				}
			}
		})
	}
	all.Wait()
}

func TestManyClientsGetTheSameContent(t *testing.T) {
	s := recording(Options{})
	url := listening(t, s)
	for _, path := range allPaths {
		load(t, url+path, 2*clients, func(i int) (int, string) { return i % 5, lapBody(path, uint64(i%5)) })
	}
	if kinds := kindsIn(s.recorder.Trace()); strings.Count(kinds, "sent replied") != 6*clients {
		t.Errorf("each reply should follow its request: %s", kinds)
	}
}

// BenchmarkLoadAgainstRelease takes turns with the earlier nohands that NOHANDS_RELEASE names.
// It reports the median of our time over theirs, for the same requests.
func BenchmarkLoadAgainstRelease(b *testing.B) {
	release := os.Getenv("NOHANDS_RELEASE")
	if release == "" {
		b.Skip("set NOHANDS_RELEASE to the path of an earlier nohands")
	}
	program := filepath.Join(b.TempDir(), "nohands")
	if out, err := exec.Command("go", "build", "-o", program, "../../../cmd/nohands").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	ours, theirs := started(b, program), started(b, release)
	var fresh uint64
	for _, path := range []string{messagesPath, chatPath} {
		for name, distinct := range map[string]int{"resent": clients, "unseen": 10 * clients} {
			b.Run(name+"-"+kinds[path], func(b *testing.B) {
				var ratios []float64
				for b.Loop() {
					bodies := make([]string, distinct)
					for i := range bodies {
						fresh++
						bodies[i] = lapBody(path, fresh)
					}
					timed := func(url string) float64 {
						request := func(i int) (int, string) { return i % distinct, bodies[i%distinct] }
						if distinct == clients {
							load(b, url+path, clients, request)
						}
						start := time.Now()
						load(b, url+path, 10*clients, request)
						return time.Since(start).Seconds()
					}
					ratios = append(ratios, timed(ours)/timed(theirs))
				}
				slices.Sort(ratios)
				b.ReportMetric(ratios[len(ratios)/2], "of-release")
			})
		}
	}
}

// started runs a program's `serve` until the benchmark ends, and returns its URL.
func started(b *testing.B, program string) string {
	cmd := exec.CommandContext(b.Context(), program, "serve", "--addr", "127.0.0.1:0")
	cmd.Env = []string{"HOME=" + b.TempDir()}
	out := bufio.NewReader(testkit.Must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() }) // it reports only that it was killed
	return strings.TrimSpace(testkit.Must(out.ReadString('\n')))
}

// BenchmarkFarOver refuses 30 MB that no request has held before.
func BenchmarkFarOver(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, letters := range map[string]string{"digits": "0123456789", "letters": "abcdefghijklmnopqrstuvwxyz", "words": "eta oins ", "signs": "-= "} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				text := make([]byte, 30e6)
				for i := range text {
					text[i] = letters[random.IntN(len(letters))]
				}
				request := body("", `{"role":"user","content":"`+string(text)+`"}`)
				b.StartTimer()
				if w := post(New(Options{}), messagesPath, request); w.Code != http.StatusBadRequest {
					b.Fatalf("got %d", w.Code)
				}
			}
		})
	}
}

// BenchmarkLoad counts the clients' work too, since they share the process.
// heap-MB is what is live at the end: it should not grow with -benchtime.
func BenchmarkLoad(b *testing.B) {
	var fresh atomic.Uint64
	for _, path := range allPaths {
		var histories [clients]string
		for i := range histories {
			histories[i] = lapBody(path, fresh.Add(1))
		}
		run := func(name string, request func(int) (int, string)) {
			b.Run(name+"-"+path[strings.LastIndex(path, "/")+1:], func(b *testing.B) {
				url := listening(b, New(Options{})) + path
				load(b, url, clients, request)
				b.ResetTimer()
				load(b, url, b.N, request)
				b.StopTimer()
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "req/s")
				b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "heap-MB")
				b.ReportMetric(float64(len(histories[0])), "B/request")
			})
		}
		run("resent", func(i int) (int, string) { return i % clients, histories[i%clients] })
		run("unseen", func(i int) (int, string) { return i, lapBody(path, fresh.Add(1)) })
	}
}
