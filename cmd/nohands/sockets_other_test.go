//go:build !linux

package main

// Only Linux can forbid sockets to a program; see the other file.
func withoutSockets() {}
