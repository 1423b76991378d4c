package phones

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
)

const (
	// A few downloads at a time leave room on the network for votes.
	maxDownloads    = 8
	longestTurn     = 30 * time.Second // after which the next may start, so that a stalled phone holds nobody up
	longestDownload = 30 * time.Minute
)

// A download is a large text that never changes.
type download struct {
	text, kind string
	packed     []byte
	turns      chan struct{}
}

func newDownload(text, kind string) *download {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.HuffmanOnly) // most of it is base64 of what is packed already
	_, _ = io.WriteString(w, text)                         // a Buffer takes everything
	_ = w.Close()
	return &download{text, kind, packed.Bytes(), make(chan struct{}, maxDownloads)}
}

func (d *download) serve(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(longestDownload)) // or else the server's own holds
	select {
	case d.turns <- struct{}{}:
	case <-r.Context().Done():
		return
	}
	endTurn := sync.OnceFunc(func() { <-d.turns })
	defer endTurn()
	defer time.AfterFunc(longestTurn, endTurn).Stop()

	header := w.Header()
	header.Set("Content-Type", d.kind+"; charset=utf-8")
	header.Set("Cache-Control", "private, max-age=86400, immutable")
	header.Set("Vary", "Accept-Encoding")
	var body io.Reader = strings.NewReader(d.text)
	size := len(d.text)
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body, size = bytes.NewReader(d.packed), len(d.packed)
	}
	header.Set("Content-Length", fmt.Sprint(size))
	_, _ = io.Copy(w, body) // a phone that has gone asks again
}
