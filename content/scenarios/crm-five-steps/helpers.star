"""The company and the stage that the user names, and how a call is spelt."""

STAGES = ["Inbound", "Screening", "Partner meeting", "Diligence", "Term sheet", "Invested", "Passed"]
NO_COMPANY = ["crm", "mcp", "ceo", "fyi", "partner", "term"]

def named_in(said):
    """A name in a passing remark is not the company, unless the remark corrects it."""
    clauses = [c for i, c in enumerate(said.clauses)
        if c.mood != "statement" or i == 0 or len(c.words) < 5 or c.mentions("meant", "called")]
    return [name for c in clauses for name in c.names if name.lower() not in NO_COMPANY and name.capitalize() not in STAGES]

def several_in(asked):
    """Companies that are asked about together. A correction names one in place of another."""
    names = {name.split()[0]: name for name in named_in(asked)}.values()
    return (names if len(names) > 1 and not asked.mentions("meant", "instead", "actually", "sorry", "wrong") and
        len(asked.clauses[-1].words) > 2 else [])

def company_in(asked, heard, other_words):
    """The name in these words, or one in lower case that stands where a name would, or else the last one spoken of."""
    in_place = lambda name: re_search(r"(?i)(^|\b(screen|founded|with|to|about|on|of|is|does|met|move|contacted|emailed|at|meant) )" + name, asked.text)
    return (named_in(asked) or [name for name in other_words() if in_place(name)][:1] or named_in(heard) or [""])[-1]

def stage_in(asked):
    """The last stage that the words name."""
    text = " ".join([w.lower for w in asked.words if not w.negated])
    named = [stage for stage in STAGES if re_search(r"\b%s\b" % stage.lower(), text)]
    return sorted(named, key = lambda stage: text.rindex(stage.lower()))[-1] if named else ""

def reason_in(task):
    return {"reason": words for words in re_findall("(?i)because (.+)", task)}

def shell_word(text):
    return text if re_search(r"^\w+$", text) else "'" + text.replace("'", "'\\''") + "'"

def command(name, given):
    flags = ["--%s %s" % (key.replace("_", "-"), shell_word(value)) for key, value in given.items()]
    return {"command": " ".join(["crm", name.replace("_", "-")] + flags)}

MONTHS = "January February March April May June July August September October November December".split()

def day(date):
    return "%d %s %s" % (int(date[8:], 10), MONTHS[int(date[5:7], 10) - 1], date[:4])

def often(n):
    return {1: "once", 2: "twice"}.get(n, "%d times" % n)
