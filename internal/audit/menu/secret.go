package menu

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	masked = "[hidden]"
	// leastSecret keeps values such as "1" and "true" from blotting out every
	// word that they occur in.
	leastSecret = 8
)

// masker hides the values of env and headers wherever else they turn up: in an
// argument, or in what the server says about itself.
func (r resolved) masker() *strings.Replacer {
	var secrets []string
	for _, values := range []map[string]string{r.env, r.headers, r.taken} {
		for value := range maps.Values(values) {
			// The token in "Bearer token" may be repeated alone.
			secrets = append(secrets, value, value[strings.LastIndexByte(value, ' ')+1:])
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, secret := range secrets {
		onlyNamesOne := r.dialect.FindString(secret) == secret
		if len(secret) >= leastSecret && !onlyNamesOne {
			pairs = append(pairs, secret, masked)
		}
	}
	return strings.NewReplacer(pairs...)
}

const secretName = `[\w-]*(?:key|token|secret|passw|auth|credential|cookie)[\w-]*`

// These stop where a shell would start another command, which the person must see.
var (
	secretFlag  = regexp.MustCompile(`(?i)^--?` + secretName + `$`)
	secretValue = regexp.MustCompile(`(?i)(\b` + secretName + `"?(?:=|: ?)(?:(?:bearer|basic) )?)[^\s;|&$(\x60][^\s;|&(\x60]*`)
	urlLogin    = regexp.MustCompile(`(://)[^/\s]+@`)
	urlQuery    = regexp.MustCompile(`(://[^\s?#]*[?#])[^\s;|(\x60]+`)
	urlKey      = regexp.MustCompile(`/[\w=-]{32,}`)
)

// String shows the command or the URL as the config has it, variables unfilled,
// less whatever looks like a password.
func (l launch) String() string {
	mask := l.resolve().masker()
	if l.url != "" {
		return urlKey.ReplaceAllString(maskWord(mask.Replace(l.url)), "/"+masked)
	}
	words := make([]string, len(l.command))
	for i, word := range l.command {
		switch word = maskWord(mask.Replace(word)); {
		case i > 0 && secretFlag.MatchString(l.command[i-1]) && !strings.HasPrefix(word, "-"):
			word = masked
		case word == "" || strings.ContainsAny(word, " \t\n"):
			word = strconv.Quote(word)
		}
		words[i] = word
	}
	return strings.Join(words, " ")
}

func maskWord(word string) string {
	word = urlLogin.ReplaceAllString(word, "${1}"+masked+"@")
	word = urlQuery.ReplaceAllString(word, "${1}"+masked)
	return secretValue.ReplaceAllString(word, "${1}"+masked)
}
