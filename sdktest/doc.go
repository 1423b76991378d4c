// Package sdktest runs real clients against `nohands serve`: the official Go SDKs
// and, where .ci/run has installed them, those under clients. It is a module of
// its own so that the SDKs stay out of the program's go.mod.
//
// The tests build the program, which the test cache cannot see, so run them with
//
//	go test -C sdktest -count=1 ./...
package sdktest
