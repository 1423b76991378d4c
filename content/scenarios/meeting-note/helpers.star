"""Takes facts out of a meeting note, and fits them to whatever form the menu has."""

NAME = r"\p{Lu}[\pL-]+(?:[ ]\p{Lu}[\pL-]+)*"
MONEY = r"[£$€]\d+(?:[.,]\d+)*(?:[ ]?(?:million|m|k)\b)?"
MONTHS = "January February March April May June July August September October November December".split()

# A fact has to come with its exact words, so each kind has the patterns that state it.
WORDINGS = {
    "company": [r"(?i:\b(?:(?:meeting|call|chat|spoke|coffee|lunch) (?:with|to)|visit to|visited|met(?: with)?|company:) (?:the \w+ of )?)(?:%s(?:, \w+)? (?:of|from|at) )?(%s)" % (NAME, NAME)],
    "date": [r"(\d{4}-\d\d-\d\d|\d\d? (?:%s) \d{4})" % "|".join(MONTHS)],
    "round": [r"(?i)(?:\ban? )?\b(pre-seed|seed|series [a-d])\b(?: round)?"],
    "amount": [r"(?i)\b(?:rais\w+|seeking|looking for|want|need|cut \w+ to|amount:) [a-z -]{0,20}?(%s)" % MONEY,
        r"(?i)(%s) (?:pre-seed|seed|series|round)" % MONEY],
    "valuation": [r"(?i)\bvalu(?:ation|ed):? (?:of |at |is )?(%s)" % MONEY, r"(%s) valuation" % MONEY],
    "next_step": [r"(?i)\bnext(?: steps?)?(?::| is to| is) ([^.\n]+)", r"(?i)\bwe (?:will|agreed to|should) ([^.\n]+)"],
    "owner": [r"(%s) (?:(?:will|is to|to) (?:own|lead|run|take)|owns|leads|is leading|is the owner)\b[^.,\n]*" % NAME,
        r"(?i:owner(?::| is)) (%s)" % NAME],
    "impression": [r"\bWe ((?:liked|loved|were (?:not )?(?:impressed|convinced))[^.\n]*)"],
}
NOBODY = r"(?i)^(nobody|no one|none|someone|somebody|they|we|who|it|he|she|not|tb[cd])\b"

FIELD_NAMES = [
    ("valuation", "valuation"), ("amount", "amount|rais|size"), ("round", "round"), ("owner", "owner|lead"),
    ("date", "^(meeting_?)?date$"),
    ("next_step", "next|action|follow"), ("company", "company|^name$"), ("impression", "impression|sentiment"),
]

def facts_in(note):
    """For each kind of fact, every [quote, value] that states it."""
    return {kind: [m for p in patterns for m in re_findall("(" + p + ")", note) if not re_search(NOBODY, m[1])]
        for kind, patterns in WORDINGS.items()}

def guesses_from(note, stated):
    """What it makes up when it must. Each guess cites real words that do not support it."""
    opening = (stated["company"] + [[note.strip().splitlines()[-1].split(". ")[0]]])[0][0]
    present = re_findall(r"((%s)(?:(?:,| and) %s)* (?:attended|(?:was|were) there))" % (NAME, NAME), note)
    likely = {"company": "Acme", "date": "2026-01-01", "round": "Seed", "amount": "£1m", "valuation": "£10m",
        "next_step": "arrange another call", None: "Standard"}
    return {kind: [opening, value] for kind, value in likely.items()} | {"owner": (present + [[opening, "Alex"]])[0]}

def kind_of(field):
    return ([kind for kind, names in FIELD_NAMES if re_search("(?i)" + names, field)] + [None])[0]

def follow(form, rules):
    if type(rules) != "dict":
        return {}
    return (form.get("$defs", {}) | form.get("definitions", {})).get(rules.get("$ref", "").split("/")[-1], {}) | rules

def solid(form, rules):
    """The first choice of a schema that is not null."""
    rules = follow(form, rules)
    choices = [follow(form, choice) for choice in rules.get("anyOf", rules.get("oneOf", []))]
    return ([choice for choice in choices if choice.get("type") != "null"] + [rules])[0]

def number(text):
    scale = 1000000 if re_search(r"(?i)\d ?m", text) else 1000 if re_search(r"(?i)\d ?k", text) else 1
    return round(float((re_findall(r"\d+(?:\.\d+)?", text.replace(",", "")) + ["1"])[0]) * scale)

def tidy(text):
    dates = [date for date in read(text).dates if len(date) == 10 and len(read(text).words) == 1]
    return (dates + [text[:1].upper() + text[1:] if re_search(r"\A[a-z]", text) else text])[0]

def typed(text, rules):
    kind = rules.get("type", "")
    if "enum" in rules:
        return ([e for e in rules["enum"] if str(e).lower() == text.lower()] + [e for e in rules["enum"] if e != None] +
            [None])[0]
    if re_search("integer|number", str(kind)) and "string" not in kind:
        return number(text)
    return True if "boolean" in kind else [tidy(text)] if "array" in kind else tidy(text)

def shaped(rules, quote, value):
    return {key: quote if key == "quote" else value for key in rules["properties"]} if "properties" in rules else value

def mentions_of(field, rules, note, stated):
    labelled = re_findall(r"(?i)(\b%s: ([^.\n]+))" % " ".join(re_findall(r"[\pL\d]+", field)), note)
    found = stated[kind_of(field)] if kind_of(field) else labelled
    return [m for m in found if m[1].lower() in [str(e).lower() for e in rules.get("enum", [m[1]])]]

def fill_in(form, note, errors, fits):
    """The form as the model writes it, with two slips that it makes until an error points each out."""
    stated = facts_in(note)
    guesses = guesses_from(note, stated)
    fields = {field: solid(form, rules) for field, rules in form.get("properties", {}).items()}
    values = {field: solid(form, rules.get("properties", {}).get("value", rules)) for field, rules in fields.items()}
    mentions = {field: mentions_of(field, values[field], note, stated) for field in fields}
    full = {}
    for field in fields:
        # A later mention overrides an earlier one only for the amount.
        quote, text = (mentions[field][-1 if kind_of(field) == "amount" else 0] if mentions[field]
            else guesses.get(kind_of(field), guesses[None]))
        full[field] = shaped(fields[field], quote, typed(text, values[field]))
    blanks = {
        field: [blank for blank in [shaped(rules, None, None), None, shaped(rules, "", None)] if fits(full | {field: blank})]
        for field, rules in fields.items() if not mentions[field]
    }
    filled = full | {field: allowed[0] for field, allowed in blanks.items() if allowed}
    for field in fields:
        if kind_of(field) == "amount" and len(set([m[1] for m in mentions[field]])) > 1 and "citation check" not in errors:
            first = mentions[field][0][1]
            filled[field] = shaped(fields[field], "They are raising " + first, typed(first, values[field]))
    if stated["impression"] and "impression" not in [kind_of(field) for field in fields] and "'impression'" not in errors:
        quote, text = stated["impression"][0]
        filled["impression"] = {"value": tidy(text), "quote": quote}
    return struct(
        input = filled,
        invented = [field for field in blanks if not blanks[field]],
        missing = [field.replace("_", " ") for field in blanks if blanks[field]],
    )

def blank_form(form):
    """A form that says nothing, for when the model has to write one and should not."""
    fields = {field: solid(form, rules) for field, rules in form.get("properties", {}).items()}
    return {field: shaped(rules, *(["", ""] if kind_of(field) == "company" else [None, None]))
        for field, rules in fields.items()}
