package scenario

import (
	"regexp"
	"strings"
)

var (
	// A cloud provider or a gateway puts its own path, region or name in front.
	vendorPrefix = regexp.MustCompile(`^(.*/)?(([a-z-]+\.)?(anthropic|openai|google)\.|databricks-)?`)
	// None of these changes the price: a date, a cloud's revision, the size of the window.
	versionSuffix = regexp.MustCompile(`([-@]\d{8}|-\d{4}-\d\d-\d\d|-latest|@default)?(-v\d+)?(:\d+)?(:\d+k)?(\[1m\])?$`)
	claudeName    = regexp.MustCompile(`^claude-(?:([a-z]+)-([\d.-]+)|([\d.-]+)-([a-z]+))$`)
)

// listedName turns a model's name, as a transcript or a cloud provider writes
// it, into the one that a price list uses. It never guesses from part of a name:
// the next model in a family can cost a third as much.
func listedName(model string) string {
	name := vendorPrefix.ReplaceAllString(strings.ToLower(strings.TrimSpace(model)), "")
	name = versionSuffix.ReplaceAllString(name, "")
	parts := claudeName.FindStringSubmatch(name)
	if parts == nil {
		return name
	}
	family, version := parts[1]+parts[4], strings.ReplaceAll(parts[2]+parts[3], ".", "-")
	return "claude-" + family + "-" + strings.TrimSuffix(version, "-0")
}
