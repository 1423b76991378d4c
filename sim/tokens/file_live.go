//go:build live

package tokens

import _ "embed" // for the vocabulary

// The loader holds four vocabularies, and the live page has room for one.
// Package forge puts it here for the length of a build.
//
//go:embed o200k_base.tiktoken
var embedded []byte

func vocabularyFile() []byte { return embedded }
