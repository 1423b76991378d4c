//go:build live

package pack

// The live page is given its cases expanded, so it need not carry the reader of them.

type source struct{}

func (item Item) expanded() (Item, error) { return item, nil }
