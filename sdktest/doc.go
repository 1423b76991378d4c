// Package sdktest runs the official Anthropic and OpenAI SDKs against
// `nohands serve`. It is a module of its own so that the SDKs stay out of the
// program's go.mod.
//
// The tests build the program, which the test cache cannot see, so run them with
//
//	go test -C sdktest -count=1 ./...
package sdktest
