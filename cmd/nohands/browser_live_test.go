package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/nohands/nohands/internal/host/testkit"
	"github.com/nohands/nohands/internal/pages"
)

func (s *surfer) file() string { return strings.TrimPrefix(s.url, "file://") }

func TestLivePageIsOneFileForAnyHost(t *testing.T) {
	t.Parallel()
	s := onLivePage(t)
	page := string(testkit.Must(os.ReadFile(s.file())))
	if len(page) > 12_000_000 {
		t.Errorf("it is %d bytes", len(page))
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }))
	defer host.Close()
	s.url = host.URL + "/some/folder/course.html"
	s.Allow(s.url)
	s.open("exercises").choose("Write the loop")
	s.Want("main", "runs a program of your own", "nohands web")
}

func TestLivePageKeepsATapFromBeforeItsEngineIsReady(t *testing.T) {
	t.Parallel()
	s := onLivePage(t)
	s.Settle = ""
	s.open("").Run(`one(".foot .primary").click(); window.wasStarting = location.hash === ""`)
	s.Await(`one("h1").textContent === "Who opened your file?"`)
	s.wantValue(`String(wasStarting)`, "true")
}

func TestLivePageSaysIfItWasCutShort(t *testing.T) {
	t.Parallel()
	s := onLivePage(t)
	if err := os.Truncate(s.file(), 5<<20); err != nil {
		t.Fatal(err)
	}
	s.open("").Want("#trouble", "cannot start", "cut short")
}

func TestLivePageStopsALongRun(t *testing.T) {
	t.Parallel()
	dir := testkit.Endless(t)
	named := t.TempDir() + "/endless"
	if err := os.Rename(dir, named); err != nil {
		t.Fatal(err)
	}
	s := onLivePage(t, named).open("quiz/no-hands")
	s.Press("1", "Enter")
	s.follow("play/endless")
	s.Press("1")
	s.Settle = ""
	s.Press("Enter")
	s.Await(`one("#waiting button").checkVisibility()`)
	s.Settle = idle
	s.Click("#waiting button")
	s.Want("#refusal", "Stopped")
	s.tap(pages.Leave)
	s.Want("main", "Be the user")
	s.wantAnswers("Ada", 1)
}
