package main

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"
	"time"

	"github.com/nohands/nohands/internal/host/testkit"
)

func TestWebPrintsItsAddressAndOpensIt(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in for a browser is xdg-open")
	}
	cmd := nohands(t, "web", "--addr", ":0")
	opener := []byte("#!/bin/sh\nprintf %s \"$1\" > opened\n")
	if err := os.WriteFile(filepath.Join(cmd.Dir, "xdg-open"), opener, 0o755); err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(cmd.Env, "PATH="+cmd.Dir)
	s := startWeb(t, cmd)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/$`).MatchString(s.url) {
		t.Fatalf("it printed %q", s.url)
	}
	response := testkit.Must(http.Get(s.url))
	defer response.Body.Close()
	testkit.WantText(t, string(testkit.Must(io.ReadAll(response.Body))), "Course map")

	for end := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if opened, _ := os.ReadFile(filepath.Join(cmd.Dir, "opened")); string(opened) == s.url {
			break
		} else if time.Now().After(end) {
			t.Fatalf("the browser was given %q", opened)
		}
	}
	if err := s.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := s.Wait(); err != nil {
		t.Errorf("Ctrl-C gave %v", err)
	}
}

func TestWebNeverListensToANetwork(t *testing.T) {
	for _, addr := range []string{"0.0.0.0:0", "[::]:0"} {
		_, err := listenPrivately(addr)
		testkit.WantError(t, err, "other computers could reach", "export all --live")
	}
}
