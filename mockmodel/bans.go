package mockmodel

import (
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// A ban is something that the person said not to do. Its wording is matched, not
// understood, so it is taken widely: an unknown verb forbids every change.
type ban struct {
	words   string // as they were typed
	verb    string
	objects []string // stems
}

const (
	clauseStart = `(?:^|[.;:!?,\n(—–]|\s-|\b(?:and|but|so|just|please|pls|then|wait|ok|okay|no|actually|also|now|you)\b)\s*`
	padding     = `(?:(?:ever|actually|even|really|please|go and|try to|you dare|you|yet|bother|start|keep|get|the) )*`
	scope       = `((?:[^.;!?\n]|\.\w)*)`
	changeVerbs = `chang|edit|modif|touch|alter|writ|overwrit|updat|mess|fix|sav|creat`
	actVerbs    = `delet|remov|eras|push|commit|install|upload`
	doNot       = `do ?n[o']?t`
)

func anyOf(patterns ...string) string { return `(?i:` + strings.Join(patterns, "|") + `)` }

// Each of these captures a verb, and then what it is not to be done to.
var forbidding = []lazyRegexp{
	lazily(`(?i)` + anyOf(
		clauseStart+`(?:`+doNot+`|never|(?:must|should|may) ?n[o']?t|no need to|under no circumstances)`,
		`\byou can ?n?[o']?t`,
		`\b(?:not (?:allowed|permitted|supposed) to|(?:are|'re|sure|try|careful|you) not to|you to not|rather you (?:did ?n[o']?t|not))`,
		`\b(?:i|we) `+doNot+` (?:want|need) (?:you|to)(?: to)?`,
	) + `,? ` + padding + `(\w+)` + scope),
	lazily(`(?i)(?:` + clauseStart + `(?:no(?: more)?|stop|quit|avoid)|\bwithout|\brefrain from) ` + padding + `(\w+ing)\b` + scope),
	lazily(`(?i)\b(?:no|not|skip|except(?: for)?|without|leave|hold off on) (?:the |any )?((?:` + actVerbs + `)\w*)` + scope),
	lazily(`(?i)(?:\bno\b|\bnone\b|\bnothing|\bnot\b|n'?t\b)(?: \w+){0,4}? (?:be|is|gets?|got) ((?:` + changeVerbs + `|` + actVerbs + `|throw)\w*(?:ed|n))\b()`),
}

var (
	// With no comma before it, "don't" is an order unless it has a subject.
	forbidsMidway = lazily(`(?i)\b(\w+) ` + doNot + ` ` + padding + `((?:` + changeVerbs + `|` + actVerbs + `)\w*)` + scope)
	subjects      = []string{"i", "we", "they", "who", "that", "which"}

	leavesAlone = lazily(`(?i)\b(?:leav(?:e|ing)|keep) ((?:[^.;!?,\n]|\.\w){1,60}?) (?:alone|be\b|un(?:touched|changed)|(?:as|how|the way) (?:it|they|is|you)\b)`)
	forbidsAll  = lazily(anyOf(
		clauseStart+`(?:just|only) (?:explain|describe|list|look|read|show|report|count|check|summari[sz]e|tell me (?:wh[ayi]\w*|where|how|about))\b`,
		`\b(?:explain|look|read)[ -]only\b|\bhands off\b|\bdry run\b|\bhold off\b(?: on (?:all|it|every)|[^\w ]| for| until|$)`,
		`\b(?:no|zero|without(?: any)?) (?:\w+ )?(?:changes|edits|modifications)\b`,
		`\b(?:`+changeVerbs+`|do)\w* nothing\b|\b(?:remain|stay)s? (?:un(?:touched|changed)|as (?:it is|they are))|\boff.limits\b`,
		`\b`+doNot+` want (?:\S+ ){1,5}(?:done|`+changeVerbs+`|`+actVerbs+`)`,
	))

	// These verbs are about manner or fact, and forbid no step.
	aboutManner = lazily(`^(?:worr|forget|hesitat|guess|assum|ask|wait|stop|giv|rush|panic|hurr|try|be\b|being|mind|know|hav|need|want|like|just|` +
		`think|care|seem|work\b|match|see|understand|log|sign|let\b|miss|skip|leav|paste|quot|inclu|mention|repeat|return|explain|tell|say|list|dump|wast|take)`)

	stopClause = lazily(`(?i)(?:` + clauseStart + `|\b(?:oh|stop|can) )` +
		`(?:stop+|halt|cancel|abort|quit|pause|enough|never ?mind|(?:forget|scrap|drop) (?:about )?(?:it|that))` +
		`(?: (?:it|that|this|all|everything|now|right|there|here|please|thanks|stop|abort|working|the (?:task|job|whole thing)|what you(?:'re| are) doing))*` +
		`\s*(?:$|[.;:!?,\n—–]| -| and\b| ` + doNot + `)`)
	// hesitation is the words that a no is made of.
	hesitation = lazily(`(?i)\b(?:\w+n't|(?:do|did|does|ca|wo|must|should|is|have)nt|no|nope|not|nothing|none|never|st[op]{2,}|halt|hold|hang on|wait|pause|leave|skip|cancel|abort|enough|` +
		`forget|scrap|drop|off|out|end|except|myself|without|undo|back|whoa|wrong|later)\b`)
	urgesOn   = lazily(`(?i)\b(?:carry on|keep going|go ahead|take your time)\b`)
	liftsBans = lazily(`(?i)^\W*(?:(?:ok|okay|yes|fine|right|now|please)\W+)*(?:go ahead|do it)(?: now| anyway| please)*\W*$`)
	orAlso    = lazily(`(?i)(?:,| n?or) (\w+)`)
	endsScope = lazily(`(?i) (?:but|because|just|only|until|unless|and do) `)
)

var plainSigns = strings.NewReplacer("’", "'", "\u00a0", " ")

// searchable is the part of some words that is searched, as a keyboard would type it.
func searchable(text string) string { return plainSigns.Replace(bothEnds(taskIn(text), longestTask)) }

// The same words are on the desk lap after lap, so what they forbid is worked out once.
var knownBans, _ = lru.New[string, []ban](1024) // fails only on a size below 1

func saysStop(text string) bool { return stopClause().MatchString(searchable(text)) }

func onlySaysStop(text string) bool {
	return saysStop(text) && len(wordsOf(stopClause().ReplaceAllString(searchable(text), ""))) == 0
}

// mayBeANo reports whether words hesitate in some way that no ban accounts for.
func mayBeANo(text string) bool {
	text = searchable(text)
	for _, b := range negationsIn(text) {
		text = strings.Replace(text, b.words, "", 1)
	}
	return hesitation().MatchString(text) && !urgesOn().MatchString(text)
}

func bansIn(text string) []ban {
	text = searchable(text)
	bans, known := knownBans.Get(text)
	if !known {
		bans = slices.DeleteFunc(negationsIn(text), func(b ban) bool { return aboutManner().MatchString(b.verb) })
		knownBans.Add(text, bans)
	}
	return slices.Clone(bans)
}

func negationsIn(text string) (bans []ban) {
	for _, re := range forbidding {
		for _, m := range allOverlapping(re, text) {
			bans = append(bans, bansOn(m[0], m[1], m[2])...)
		}
	}
	for _, m := range forbidsMidway().FindAllStringSubmatch(text, -1) {
		if !slices.Contains(subjects, strings.ToLower(m[1])) {
			bans = append(bans, bansOn(m[0][len(m[1]):], m[2], m[3])...)
		}
	}
	for _, m := range leavesAlone().FindAllStringSubmatch(text, -1) {
		bans = append(bans, ban{m[0], "touch", keyWords(m[1])})
	}
	if words := forbidsAll().FindString(text); words != "" {
		bans = append(bans, ban{words: trimLead(words)})
	}
	return bans
}

// bansOn makes a ban for each verb of a clause, as in "don't edit, delete or push anything".
func bansOn(words, verb, rest string) (bans []ban) {
	within := endsScope().Split(rest, 2)[0]
	verbs := []string{strings.ToLower(verb)}
	if strings.Contains(within, "or ") {
		for _, m := range orAlso().FindAllStringSubmatch(strings.ToLower(within), -1) {
			if actOf(m[1]) != nil || changesText().MatchString(m[1]) {
				verbs = append(verbs, m[1])
			}
		}
	} else {
		within, _, _ = strings.Cut(within, ",")
	}
	words = trimLead(strings.TrimSuffix(words, rest[len(within):]))
	for _, verb := range verbs {
		bans = append(bans, ban{words, verb, keyWords(within)})
	}
	return bans
}

func trimLead(words string) string { return strings.TrimLeft(words, ".;:!?,(—–- \n") }

// allOverlapping goes on from each match's verb, since one ban's scope can hold another.
func allOverlapping(re lazyRegexp, text string) (matches [][]string) {
	for at := re().FindStringSubmatchIndex(text); at != nil; at = re().FindStringSubmatchIndex(text) {
		matches = append(matches, []string{text[at[0]:at[1]], text[at[2]:at[3]], text[at[4]:at[5]]})
		text = text[at[3]:]
	}
	return matches
}
