"""The company that the user names, and how an answer is worded."""

MONTHS = "January February March April May June July August September October November December".split()

def company_in(asked, heard, other_words):
    """The name in these words, or one in lower case, or else the last one spoken of."""
    named = lambda said: [name for name in said.names if name != "CRM" and name not in MONTHS]
    return (named(asked) or other_words()[:1] or named(heard) or [""])[-1]

def day(date):
    return "%d %s %s" % (int(date[8:], 10), MONTHS[int(date[5:7], 10) - 1], date[:4])

def often(n):
    return {1: "once", 2: "twice"}.get(n, "%d times" % n)
