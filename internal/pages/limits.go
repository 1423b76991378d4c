package pages

import (
	"errors"
	"strings"
)

const (
	maxLines = 1000
	maxBytes = 256 << 10
)

// FitsField returns the limit that a text is over, if it is too long to edit.
func FitsField(text string) error {
	switch {
	case len(text) > maxBytes:
		return errors.New("over the built-in editor's limit of 256 KB")
	case strings.Count(strings.TrimSuffix(text, "\n"), "\n") >= maxLines:
		return errors.New("over the built-in editor's limit of 1,000 lines")
	}
	return nil
}
