"""The company and the stage that the user names, and how a call is spelt."""

STAGES = ["Inbound", "Screening", "Partner meeting", "Diligence", "Term sheet", "Invested", "Passed"]
NO_COMPANY = ["crm", "mcp", "ceo", "fyi", "partner", "term", "monday", "tuesday", "wednesday", "thursday", "friday"]

def companies_in(said):
    return [name for name in said.names if name.lower() not in NO_COMPANY and name.capitalize() not in STAGES]

def company_in(asked, heard, other_words):
    """The name in these words, or one in lower case, or else the last one spoken of."""
    return (companies_in(asked) or other_words()[:1] or companies_in(heard) or [""])[-1]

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
