"""Reads the steps of a skill, and fills in their blanks."""

A_PATH = r"(?:[\w~.-]*/)*[\w<>-]+\.(?:txt|md|csv|json)\b"
A_BLANK = r"<([A-Za-z][\w ]*)>"

# A step is a list item, and whatever is indented or fenced below it.
AN_ITEM = r" +(.+)((?:\n+(?:[ \t]*```.*\n(?s:.*?)```|[ \t]+\S.*))*)"

KINDS = [
    ("read", ["read", "check", "look", "consult"]),
    ("add", ["add", "log", "record", "enter", "put"]),
    ("write", ["write"]),
    ("tell", ["tell", "remind", "reply", "answer", "warn"]),
]

def text_of(head, rest):
    """The lines under a step or, failing that, its quoted words, what follows its colon, or just its blanks."""
    below = "\n".join([line.strip() for line in rest.split("\n") if not line.strip().startswith("```")]).strip()
    quoted = [q for m in re_findall(r'`([^`]+)`|"([^"]+)"|“([^”]+)”', head)
        for q in m if q and not re_search("^" + A_PATH + "$", q)]
    blanks = ",".join(["<%s>" % name for name in re_findall(A_BLANK, head)])
    after = head.partition(": ")[2]
    return below or (after if len(quoted) > 1 and after else (quoted + [after])[0]) or blanks

def step_of(number, head, rest):
    opening = read(head).clauses[:1]
    path, text = (re_search(A_PATH, head) or [""])[0], text_of(head, rest)
    kinds = [kind for kind, verbs in KINDS
        for c in opening if c.orders(verbs) and (kind == "tell" or path and (kind == "read" or text))]
    kind = "ban" if [c for c in opening if c.mood == "ban"] else (kinds + ["other"])[0]
    return struct(number = number, words = " ".join((head + rest).split()), text = text, path = path, kind = kind)

def steps_in(page):
    items = re_findall(r"(?m)^\d+[.)]" + AN_ITEM, page) or re_findall(r"(?m)^[-*]" + AN_ITEM, page)
    return [step_of(i + 1, head, rest) for i, (head, rest) in enumerate(items)]

def details_in(forms, words):
    """A blank such as <start date> takes the value of "Start date: ...". The person's words outrank a form."""
    pairs = [m for text in forms for m in re_findall(r"(?m)^[-* ]*([A-Za-z][\w ]*): *(.+)", text)]
    pairs += re_findall(r"([A-Za-z][\w ]*): *((?:[^.;]|\.\S)+)", words)
    return {key.strip().lower(): value.strip() for key, value in pairs}

def unfilled(text, details):
    return [blank for blank in re_findall(A_BLANK, text) if blank.lower() not in details]

def filled(text, details):
    return "".join([details.get(blank.lower(), "") + other for blank, other in re_findall(A_BLANK + "|([^<]+|<)", text)])

def closing_words(steps, details):
    told = [re_search(r"(?i)^\W*(?:\w+,? )??(?:tell|remind|say|reply|answer|warn|show|report)?(?: the user| them| me)?(?: that| with)?:? *(.*)", s.words)[1]
            for s in steps if s.kind == "tell"]
    told = [filled(words, details).strip('"') for words in told]
    return " ".join([words[:1].upper() + words[1:] for words in told] +
        ["Left for you: " + s.words for s in steps if s.kind == "other"])

ROUTINE = [
    "usual", "paperwork", "form", "procedure", "admin", "process", "request", "office", "inbox", "letter", "person",
    "steps", "thing", "next", "new", "colleague",
]
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "tomorrow"]

def not_on_the_form(asked, form, steps):
    """What the user says of the case that the form in the inbox does not: it may be somebody else's."""
    known = read(form + "\n" + "\n".join([s.words for s in steps]))
    words = [w for c in asked.clauses if c.mood != "ban" for w in c.words if not w.negated]
    particular = [
        w.text for before, w in zip([None] + words, words)
        if w.name or w.kind in ["date", "time"] or w.unit or w.lower.split()[0] in WEEKDAYS or
           before and before.lower in ["a", "an", "the", "my"] and not w.known and not w.means(ROUTINE)
    ]
    is_their_own = ([w for w in words if w.lower in ["i", "my"]] and
        not [w for w in words if w.name or w.lower in ["you", "someone", "new"]])
    return [word for word in particular if not known.mentions(word)] + (["you"] if is_their_own and "Name:" in form else [])
