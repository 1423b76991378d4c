//go:build unix

package main

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/host/testkit/chromium"
)

var invitation = regexp.MustCompile(`(?s)Or open +(\S+).*Room code +(\w+)`)

func openRoom(t testing.TB, cmd *exec.Cmd) (projector *terminal, address, code string) {
	projector = openTerminal(t, cmd).see("Joined: 0")
	m := invitation.FindStringSubmatch(projector.text())
	return projector, m[1], m[2]
}

// A handset is a phone in a browser of its own, so that it shares no cookie.
type handset struct{ *chromium.Tab }

func (h handset) see(words string) handset {
	h.Await(fmt.Sprintf("document.body.innerText.includes(%q)", words))
	return h
}

func (h handset) pick(question, option int) {
	h.Click(fmt.Sprintf(`.ballot:nth-of-type(%d) [data-option="%d"]`, question, option))
}

func (h handset) answer(option int, questions ...int) {
	for _, n := range questions {
		h.pick(n, option)
		h.Await(fmt.Sprintf(`document.querySelector(".ballot:nth-of-type(%d) .fate").innerText.includes("Saved")`, n))
	}
}

const simulator = `document.querySelector("iframe")?.contentDocument`

// inTask waits for a button of the simulator, and presses it.
func (h handset) inTask(words string) {
	button := fmt.Sprintf(`[...`+simulator+`?.querySelectorAll("main:not([aria-busy]) button") ?? []].find((b) => b.innerText.includes(%q))`, words)
	h.Await(button)
	h.Run(button + ".click()")
}

func (h handset) audit(t *testing.T) {
	t.Helper()
	if chromium.Eval[bool](h.Tab, "document.documentElement.scrollWidth > innerWidth") {
		t.Errorf("this is too wide: %s", h.Text("main"))
	}
	if axe := os.Getenv("NOHANDS_AXE"); axe != "" {
		h.Run(string(testkit.Must(os.ReadFile(axe))))
		if found := chromium.Eval[string](h.Tab, `axe.run().then((r) => r.violations.map((v) => v.id + v.nodes[0].html).join())`); found != "" {
			t.Error(found)
		}
	}
}

func TestAPhoneFetchesTheSimulatorOnceItComesWhole(t *testing.T) {
	phone := handset{chromium.Start(t)}
	t.Parallel()
	cmd := nohands(t, "present", "day", "--room", "--addr", "127.0.0.1:0")
	testkit.Write(t, cmd.Dir, map[string]string{"day/plan.md": "---\ntitle: T\nabout: A\nminutes: 1\ncode: Q\n---\n## Ours\n```page\nminutes: 1\nhands_on: true\n```\n"})
	_, address, code := openRoom(t, withEngine(t, cmd))

	var fetches atomic.Int32
	proxy := httputil.NewSingleHostReverseProxy(testkit.Must(url.Parse("http://" + address)))
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(r *http.Response) error {
		if strings.Contains(r.Request.URL.Path, "engine") && fetches.Add(1) == 1 {
			r.Body = struct {
				io.Reader
				io.Closer
			}{io.LimitReader(r.Body, 1<<20), r.Body}
		}
		return nil
	}
	poor := httptest.NewServer(proxy)
	t.Cleanup(func() {
		poor.CloseClientConnections()
		poor.Config.Close()
	})
	phone.Allow(poor.URL)
	phone.Load(poor.URL + "/" + code)
	phone.see("Your name").Enter("#field", "Ana")
	phone.see("Your turn").inTask("finish")
	phone.Click("#task-bar button")
	phone.Click(`[data-do="hand-in"]`)
	if phone.see("Handed in"); fetches.Load() != 2 {
		t.Errorf("it was fetched %d times", fetches.Load())
	}
}

func TestThreePhonesTakeAWorkshop(t *testing.T) {
	var phones []handset
	for range 3 {
		phones = append(phones, handset{chromium.Start(t)})
	}
	t.Parallel()
	cmd := withEngine(t, nohands(t, "present", "office-60", "--room", "--addr", "127.0.0.1:0"))
	projector, address, code := openRoom(t, cmd)
	const hostile = "=<img src=x>*Bo*"
	for i, name := range []string{"Sam", hostile, "sam"} {
		phones[i].Allow("http://" + address)
		phones[i].Resize(320, 600)
		phones[i].Load("http://" + address)
		phones[i].Until("Page.loadEventFired", "", func() { phones[i].Enter("#field", strings.ToLower(code)) })
		phones[i].see("Your name").Enter("#field", name)
		projector.see(fmt.Sprint("Joined: ", min(i+1, 2)))
	}
	sam, bo, other := phones[0], phones[1].see(hostile), phones[2].see("That name is here already")
	other.audit(t)
	other.Click(`[data-claim="-1"]`)
	projector.see(`sam \(2\), ` + regexp.QuoteMeta(hostile) + `,\s+.*Sam|Joined: 3`).send(" n")

	sam.see("Question 5 of 5").answer(0, 1, 2, 3, 4, 5)
	bo.see("Question 5 of 5").answer(1, 1, 2, 3, 4, 5)
	other.see("Question 5 of 5").answer(2, 1, 2, 3, 4)
	bo.audit(t)
	projector.see(`2 of 3 finished. Waiting for sam \(2\)`).send("n")
	other.see("Finish these first").pick(5, 2)

	// One vote is saved, and one is cast while the presenter is dead.
	sam.see("How does it read").answer(2, 1)
	bo.see("How does it read")
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
	bo.pick(1, 2)
	bo.see("not answering").Want(".fate", "Sending")
	restarted := again(t, cmd, "present", "office-60", "--room", "--addr", address)
	restarted.Path, restarted.Args[0] = cmd.Path, cmd.Args[0]
	projector = openTerminal(t, restarted).see("Resume at F3").send(enter).see("2 of 3 answered")
	bo.see("Saved").Reload()
	bo.see("Saved").Want(".eyebrow", hostile)
	projector.send(" ").see(`█ 2\n`).send("nnn").see("on your phone")

	for range 2 {
		sam.inTask("Next step")
	}
	sam.inTask("No, and say")
	sam.Await(simulator + `.querySelector("#field")`)
	if text := chromium.Eval[string](sam.Tab, simulator+".body.innerText"); strings.Contains(text, "Course map") {
		t.Errorf("the task leads elsewhere: %s", text)
	}
	projector.send(strings.Repeat("n", 9))
	sam.inTask("denied")
	sam.Await(simulator + `.body.innerText.includes("not even offered")`)

	projector.send(strings.Repeat("n", 6))
	sam.see("Question 5 of 5").answer(1, 1, 2, 3, 4, 5)
	sam.Click(`[data-do="hand-in"]`)
	sam.see("Handed in")
	projector.see("1 of 3 finished").send(strings.Repeat(pageDown, 16)).see("That is the end")
	sam.see("You got")
	projector.quits("q")
	projector.see("nohands class office-60 --people")

	table := string(testkit.Must(again(t, cmd, "class", "office-60", "--people", "--csv").Output()))
	if !regexp.MustCompile(`\nSam,,\d,5,\d,5,.*\n'=<img src=x>\*Bo\*,did not hand in,\d,5,0,0,.*\nsam \(2\),did not hand in,\d,5,`).MatchString(table) {
		t.Error(table)
	}
}

// A robot does what a phone's script does, with no browser.
type robot struct {
	http.Client
	url  string
	seat string
}

var seatAndMark = regexp.MustCompile(`"Mark":"(\w+)".*"Seat":(\d+)`)

func (r *robot) call(method, path, body string) (text string, err error) {
	response, err := r.Do(testkit.Must(http.NewRequest(method, r.url+path, strings.NewReader(body))))
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	all, err := io.ReadAll(response.Body)
	return string(all), err
}

// listen keeps a question open, as every phone does.
func (r *robot) listen() {
	for mark := ""; ; {
		text, err := r.call("GET", "view?seen="+mark, "")
		if err != nil {
			return
		}
		if m := seatAndMark.FindStringSubmatch(text); m != nil {
			mark = m[1]
		}
	}
}

// Each round, every phone changes its vote at once. The time runs until the projector's bar says so.
func BenchmarkRoomOf200(b *testing.B) {
	projector, address, code := openRoom(b, nohands(b, "present", "office-60", "--room", "--addr", "127.0.0.1:0"))
	robots := make([]*robot, 200)
	for i := range robots {
		r := &robot{url: "http://" + address + "/" + code + "/"}
		r.Jar, r.Transport = testkit.Must(cookiejar.New(nil)), new(http.Transport)
		testkit.Must(r.call("GET", "", ""))
		r.seat = seatAndMark.FindStringSubmatch(testkit.Must(r.call("POST", "act", fmt.Sprintf(`{"Do":"join","Name":"Guest %d"}`, i))))[2]
		go r.listen()
		robots[i] = r
	}
	projector.see("Joined: 200").send(" nns").see("0 of 200 answered")
	round, slowest := 0, time.Duration(0)
	for b.Loop() {
		start := time.Now()
		round++
		var all sync.WaitGroup
		for _, r := range robots {
			all.Go(func() {
				vote := fmt.Sprintf(`{"Do":"pick","Seat":%s,"Ballot":"who-opened-your-file","Option":%d,"Turn":%d}`, r.seat, round%2, round)
				if text, err := r.call("POST", "act", vote); err != nil || strings.Contains(text, `"Error"`) {
					b.Error(err, text)
				}
			})
		}
		all.Wait()
		projector.see([]string{"opens it", "uploaded first"}[round%2] + ` *\n *█+ 200`)
		slowest = max(slowest, time.Since(start))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
}

func TestPreviewFollowsEdits(t *testing.T) {
	t.Parallel()
	cmd := nohands(t, "author", "new", "case", "leave")
	testkit.Must(cmd.CombinedOutput())
	tm := openTerminal(t, again(t, cmd, "author", "preview", "leave", "--watch")).see("Watching for a save")
	edit := func(name, old, replacement string) {
		text := string(testkit.Must(os.ReadFile(cmd.Dir + "/leave/" + name)))
		testkit.Write(t, cmd.Dir, map[string]string{"leave/" + name: strings.Replace(text, old, replacement, 1)})
	}
	edit("case.txt", "Check that", "Chekc that")
	tm.see(`case.txt:19: .* did you mean Check`)
	edit("case.txt", "Chekc that", "Check that")
	tm.see("No screen has changed")
	edit("files/leave.csv", "7.5", "9.5")
	tm.see(`(?s)7\.5.*That is \d of \d+ screens`).quitsPlainly()
}

func (tm *terminal) quitsPlainly() {
	if tm.send(ctrlC); tm.cmd.Wait() != nil {
		tm.t.Errorf("it ended with %v", tm.cmd.ProcessState)
	}
}
