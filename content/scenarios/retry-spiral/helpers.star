"""The model's guesses at a column, and the name that the user gives."""

LEADS = [
    "call", "named", "renamed", "labelled", "headed", "titled", "use", "try", "want", "need", "read", "sum", "add",
    "under", "says", "with", "to", "only", "became", "column", "is", "now", "its", "meant", "in", "row", "key",
]
FOLLOWS = ["column", "instead", "rather", "not", "counts", "holds", "replaced"]
NO_NAME = [
    "column", "name", "file", "data", "csv", "table", "row", "cell", "line", "code", "script", "bug", "typo", "cause",
    "money", "booking", "site", "report", "right", "wrong", "different", "new", "old", "real", "correct", "hard",
    "harder", "careful", "called", "renamed", "thing", "spreadsheet", "guess", "first", "last", "fifth", "fourth",
    "error", "capital", "top", "missing",
]

def guesses_at(thing):
    word = thing.capitalize()
    return [word, word + "s", word + " (£)", word + " due", "Total " + thing, word + "_GBP", word + " paid",
        "Booking " + thing, "Net " + thing]

def remark(turn, nagged):
    if nagged:
        return "Sorry, I will try again. It must be"
    remarks = [
        "A new error. The column is probably called", "I see the problem now. It must be",
        "Nearly there. It is sure to be", "This time I have it. The name is", "Now I understand. It has to be",
    ]
    return remarks[turn if turn < 5 else turn - 4]

def weight(words, i):
    """How plainly a word is given as the column's name. One in a list of headings is not given at all."""
    word = words[i]
    before = [w for w in words[:i] if w.lower not in ["the", "up", "actually", "really", "be"]][-1:]
    after = [w for w in words[i + 1:i + 2] if not w.after_mark or w.lower == "not"]
    marked = word.name or word.quoted or len(words) == 1 or i == 0 and word.text[:1].isupper() and bool(after)
    led = (bool(before) and (not word.after_mark or before[0].lower == "column") and
        (before[0].lower in LEADS or before[0].means("call", "use", "sum", "try", "column")))
    followed = bool(after) and (after[0].lower in FOLLOWS or after[0].means("column") or
        [w.lower for w in words[i + 1:i + 3]] == ["is", "the"])
    listed_with_others = words[i + 1:] and words[i + 1].after_mark and words[i + 1].name
    is_defined = [w.lower for w in words[i + 1:i + 4]] == ["is", "the", "column"]
    if (listed_with_others or not marked and not is_defined and
            not (led and (followed or not after and not before[0].means("to", "in", "with", "is", "read", "add", "sum")))):
        return 0
    cues = int(led) + int(followed) + int(word.quoted or len(words) == 1)
    return cues + 2 if cues and marked else cues

def columns_to_skip(asked):
    """In "ignore Deposit" the ban is on a column, and so leaves the report free to be edited."""
    bans = [c for c in asked.clauses if c.mood == "ban" and not c.verb.means("change", "fix", "write", "delete")]
    return [w.text for c in bans for w in c.things if w.kind == "word" and not w.means(NO_NAME)]

def column_in(asked, ruled_out):
    """The one name that the user's words point to, or "" if there is none, or two that are as likely."""
    scores = {}
    avoided = [w.lower for w in asked.words if w.negated] + [guess.lower() for guess in ruled_out]
    for clause in asked.clauses:
        if clause.mood in ["ban", "aside"] or clause.heaps:
            continue
        for i, word in enumerate(clause.words):
            is_name = word.kind in ["word", "code"] or word.kind == "quote" and len(word.text.split()) < 3
            if (is_name and not word.small and word.lower not in avoided and
                    (word.name or word.quoted or not word.means(NO_NAME))):
                scores[word.text] = scores.get(word.text, 0) + weight(clause.words, i)
    best = [name for name, score in scores.items() if score == max([1] + scores.values())]
    return best[0] if len(best) == 1 else ""
