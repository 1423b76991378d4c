//go:build !live

package tokens

import "github.com/pkoukk/tiktoken-go-loader/assets"

func vocabularyFile() []byte {
	file, err := assets.Assets.ReadFile(Encoding + ".tiktoken")
	if err != nil {
		panic("tokens: the built-in vocabulary is missing: " + err.Error())
	}
	return file
}
