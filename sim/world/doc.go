// Package world is everything that an agent's tools can touch: a project's
// files, a shell, a git remote and an outbox that stands in for the network.
//
// All of it lives in memory. Nothing here reads the host's files, starts a
// process, opens a connection or looks at a clock, so a run is harmless and
// gives the same bytes every time. A real harness gets its safety from a
// container or a sandbox instead, and gets no repeatability at all.
//
// Within those walls nothing is canned: rm removes, a forced push destroys a
// colleague's commit, and "star test" executes the code that the agent edited.
//
// That code is Starlark, a small dialect of Python. It is bounded in steps but
// not fully in memory: range, + and * refuse to build huge values, yet a program
// written to exhaust memory can still do so with a method such as join.
package world
