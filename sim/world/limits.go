package world

import "errors"

const (
	megabyte = 1 << 20

	maxBytes     = 64 * megabyte // in the workspace, and again in the outbox
	maxFiles     = 10_000        // likewise folders, and entries in the outbox
	maxPathBytes = 1024
	maxText      = megabyte // in a command line, an expansion, a pipe or a script
	maxCommands  = 1_000    // in one command line
	maxBraces    = 32       // in one word
	maxNesting   = 100
	maxSteps     = 1_000_000 // in one Starlark run
)

// Each refusal names its limit, so that a model or a learner can work around it.
var (
	errWorkspaceFull = errors.New("the workspace is over the limit of 64 MB")
	errManyFiles     = errors.New("the workspace is over the limit of 10,000 files")
	errManyFolders   = errors.New("the workspace is over the limit of 10,000 folders")
	errOutboxFull    = errors.New("the outbox is over the limit of 64 MB or 10,000 entries")
	errLongPath      = errors.New("the path is over the limit of 1,024 bytes")
	errLongLine      = errors.New("the command line is over the limit of 1 MB")
	errLongExpansion = errors.New("the expansion is over the limit of 1 MB")
	errLongOutput    = errors.New("the output is over the limit of 1 MB")
	errLongScript    = errors.New("the script is over the limit of 1 MB")
	errManyCommands  = errors.New("the command line is over the limit of 1,000 commands")
	errManyBraces    = errors.New("a word is over the limit of 32 braces")
	errDeepNesting   = errors.New("the nesting is over the limit of 100 levels")
	errManySteps     = errors.New("the program is over the limit of 1,000,000 steps")
)
