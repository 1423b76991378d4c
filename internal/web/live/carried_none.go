//go:build !carrying

package live

// No built file is kept with the source, so a plain `go build` has no engine.
var carried Engine
