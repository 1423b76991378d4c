"""The values that the week's short jobs take from the user's words."""

ASKING = [
    "book", "add", "put", "calendar", "time", "day", "date", "tell", "find", "look", "check", "know", "next", "table",
    "row", "stock", "tin", "left", "count", "need", "want", "create", "set", "event", "coming", "happening", "remind",
    "record",
]
TABLES = ["stock", "orders", "customers", "suppliers"]

def subject_of(asked):
    """The quoted words, or else the first run of words that are no part of the asking."""
    run = []
    for word in [w for c in asked.clauses if c.mood not in ["ban", "aside"] for w in c.words]:
        if word.kind == "word" and not word.small and not word.negated and (word.name or not word.means(ASKING)):
            run.append(word.text)
        elif run:
            break
    return (asked.quotes + [" ".join(run)])[0]

def table_in(asked, usual):
    before = [a.lower for a, b in zip(asked.words, asked.words[1:]) if b.lower == "table" and not a.small]
    return (before + asked.mentions(TABLES) + [usual])[0]

def status_in(asked, known):
    """A status that is said outright, or as the opposite of another."""
    said = [w.lower for w in asked.words if w.lower in known and not w.negated]
    return (said + (["unpaid"] if "unpaid" in known and asked.rules_out("paid") else []) + [""])[0]
