//go:build carrying

package live

import _ "embed" // for the engine

// Package forge puts these files here for the length of a build.
var (
	//go:embed engine.wasm.gz
	wasm string
	//go:embed wasm_exec.js
	runtime string
	//go:embed licences.txt
	licences string
)

var carried = Engine{wasm, runtime, licences}
