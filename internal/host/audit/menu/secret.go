package menu

import (
	"cmp"
	"maps"
	"net/url"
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

// values are those of env and headers, less any that only names a variable.
func (r resolved) values() (secrets []string) {
	for _, values := range []map[string]string{r.env, r.headers, r.taken} {
		for value := range maps.Values(values) {
			// The token in "Bearer token" may be repeated alone.
			secrets = append(secrets, value, value[strings.LastIndexByte(value, ' ')+1:])
		}
	}
	return slices.DeleteFunc(secrets, func(value string) bool { return r.dialect.FindString(value) == value })
}

// arguments are the command's or the URL's, whole and in pieces, since a server
// may repeat any of them in what it says about its tools.
func (r resolved) arguments() (secrets []string) {
	whole := []string{strings.TrimPrefix(r.url, r.target())}
	if len(r.command) > 0 {
		whole = r.command[1:]
	}
	for _, argument := range whole {
		secrets = append(secrets, argument)
		isBreak := func(c rune) bool { return strings.ContainsRune(` =:;,/?&@"'`, c) }
		secrets = append(secrets, strings.FieldsFunc(argument, isBreak)...)
	}
	return secrets
}

// masker hides some secrets wherever they turn up.
func masker(secrets []string) *strings.Replacer {
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, secret := range secrets {
		if len(secret) >= leastSecret {
			pairs = append(pairs, secret, masked)
		}
	}
	return strings.NewReplacer(pairs...)
}

// target is all that a report shows of a server: its program, or its host.
// Any argument, and any other part of a URL, may be a key.
func (l launch) target() string {
	if l.url != "" {
		address, err := url.Parse(l.url)
		// A password with a / or a # in it makes its own start look like the host.
		if err != nil || address.Host == "" || strings.Contains(address.Path+address.RawQuery+address.Fragment, "@") {
			return "a URL"
		}
		return address.Scheme + "://" + address.Host
	}
	// People also put a whole command line where the program belongs.
	words := strings.Fields(l.command[0])
	switch {
	case len(words) == 0 || strings.Contains(words[0], "="):
		return "a command"
	case len(words) > 1:
		return words[0] + " …"
	}
	return words[0]
}

// line is the whole command or URL as the config has it, variables unfilled.
// Only someone who is asked to approve it is shown it.
func (l launch) line() string {
	mask := masker(l.resolve().values())
	if l.url != "" {
		return mask.Replace(l.url)
	}
	words := make([]string, len(l.command))
	for i, word := range l.command {
		words[i] = mask.Replace(word)
		if word == "" || strings.ContainsAny(word, " \t\n") {
			words[i] = strconv.Quote(words[i])
		}
	}
	return strings.Join(words, " ")
}
