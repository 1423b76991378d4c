"""The office's rules, wherever they are written, and the quote that follows from them."""

DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30}
NO_ENQUIRER = [
    "quote", "reply", "answer", "enquiry", "hire", "booking", "customer", "people", "new", "next", "usual", "rule",
    "room", "template", "monday", "tuesday", "wednesday", "thursday", "friday", "group", "notes", "ready", "hall",
    "library", "garden", "long", "gallery",
]

def sentences_in(text):
    """Each sentence or list item, after the heading that it stands under."""
    heading, found = "", []
    headings = [line.strip("# ") for line in text.splitlines() if line.startswith("#")]
    for clause in read(text).clauses:
        if clause.follows or not found:
            heading = clause.text if clause.text in headings else heading
            found.append((heading, []))
        found[-1][1].append(clause)
    return found

def is_only_a_figure(clause):
    """"Sorry, 20%" names nothing else that the figure could be for."""
    return clause.numbers and not [w for w in clause.words
        if w.kind == "word" and not w.small and not w.means("sorry", "meant", "make", "its")]

def figures(text, units, cues):
    """The figures in some units that stand, in sentences with a cue. Each comes with its clause."""
    return [
        (clause.text, number) for heading, clauses in sentences_in(text)
        if read(heading).mentions(cues) or [
            c for c in clauses if c.mentions(cues) or is_only_a_figure(c) or "%" in cues and "%" in [n.unit for n in c.numbers]]
        for clause in clauses if not clause.heaps for number in clause.numbers if number.unit in units
    ]

def shares_in(text):
    return [(words, n.value) for words, n in figures(text, ["%"], ["deposit"])]

def waits_in(text):
    return [(words, int(n.value * DAYS[n.unit])) for words, n in figures(text, DAYS, ["deposit", "due", "pay", "paid", "%"])]

def signatures_in(text):
    """What a quote is to be signed: quoted words, or the names that come after "sign"."""
    found = []
    for clause in read(text).clauses:
        cues = [i for i, w in enumerate(clause.words) if w.means("sign", "end", "close") and not w.small]
        is_wanted = clause.mood != "ban" or clause.rules_out("without")
        rest = clause.words[cues[0] + 1:] if cues and is_wanted and not clause.heaps else []
        if is_wanted and clause.mentions("bottom", "foot", "footer"):
            rest = clause.words[1:]
        quoted = [w.text for w in rest if w.kind == "quote"]
        named = "".join([(", " if w.after_mark else " ") + w.text for w in rest if w.name or w.text == "The"]).lstrip(", ")
        found += [(clause.text, name) for name in (quoted or [named])[:1] if name]
    return found

def lasting_rule(said, sets_a_rule):
    """The clauses that give a rule, if it is meant to last."""
    lasts = sets_a_rule or said.mentions("from now on", "remember", "always", "future", "rule") and not said.mentions("once")
    clauses = [words for words, _ in shares_in(said.text) + waits_in(said.text) + signatures_in(said.text)]
    return ". ".join({words: True for words in clauses}.keys()) if lasts else ""

def enquiries_in(asked):
    """The enquiries that are named by their files or, failing that, by who sent them."""
    paths = [path if "/" in path else "enquiries/" + path
        for path in asked.paths if re_search(r"^(enquiries/)?[\w-]+\.txt$", path)]
    runs = [[]]
    for clause in [c for c in asked.clauses if c.mood != "ban"]:
        for before, word in zip([None] + clause.words, clause.words):
            may_start = not before or before.lower in ["the", "for", "to", "and", "quote", "do"]
            if (word.kind == "word" and not word.known and not word.negated and not word.means(NO_ENQUIRER) and
                    (runs[-1] or may_start)):
                runs[-1].append(word.lower)
            else:
                runs.append([])
        runs.append([])
    return paths or ["enquiries/%s.txt" % "-".join(run) for run in runs if run][:3]

def quote(blank, terms, details, share, days, signed):
    text = "\n".join(blank.splitlines()[:-1] + [signed])
    for name, value in details.items():
        text = text.replace("<%s>" % name, value)
    return text.replace(terms, "deposit of %s%% within %s days" % (share, days))
