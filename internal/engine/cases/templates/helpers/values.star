# A value is some text, which is read as a figure or a date only when a step needs one.

TIME_UNITS = ["minute", "hour", "day", "week", "fortnight", "month", "year"]
MONEY = ["£", "$", "€"]
MEASURES = {
    "km": "km", "kilometre": "km", "kilometer": "km", "mile": "mile", "metre": "metre", "meter": "metre",
    "kg": "kg", "kilo": "kg", "kilogram": "kg", "gram": "gram", "tonne": "tonne", "litre": "litre", "liter": "litre", "night": "night",
}
MONTHS = "January February March April May June July August September October November December".split()
ACCENTS = {"a": "àáâãäå", "c": "çč", "e": "èéêë", "i": "ìíîï", "n": "ñń", "o": "òóôõöø", "s": "šś", "u": "ùúûü", "z": "žż"}

def unit_called(word):
    word = word.lower().removesuffix("s")
    return word if word in TIME_UNITS else MEASURES.get(word, "")

def in_words(v):
    """As a letter would put it."""
    date = re_search(r"^(\d{4})-(0[1-9]|1[0-2])-(\d\d)$", v.text)
    if date:
        return "%d %s %s" % (int(date[3], 10), MONTHS[int(date[2], 10) - 1], date[1])
    if not v.unit or v.unit in MONEY + ["%"]:
        return v.text
    return "%s %s%s" % (v.text, v.unit, "" if v.text == "1" or v.unit in ["km", "kg"] else "s")

def value(name, text, unit = "", guessed = False):
    return struct(name = name, text = text, unit = unit, guessed = guessed)

def given(text):
    """A value that stands in the steps themselves."""
    return value("", text)

def words_of(text):
    text = text.lower()
    if re_search(r"[^ -~]", text):
        for plain, accented in ACCENTS.items():
            for letter in accented.codepoints():
                text = text.replace(letter, plain)
    return re_findall(r"[\pL\pN]+", text)

def stem(word):
    for ending in ["ity", "ing", "ed", "es", "s", "e"]:
        if word.endswith(ending) and len(word) - len(ending) > 2:
            return word.removesuffix(ending)[:6]
    return word[:6]

def stems_of(text):
    return [stem(word) for word in words_of(text) if word not in ["a", "an", "the", "of", "for", "to", "in", "per", "s"]]

def with_points(text):
    """Writes 1.200,50 as 1200.50 and 45p as £0.45, which is how the reader knows them."""
    for written, whole, part in re_findall(r"\b((\d{1,3}(?:\.\d{3})+|\d+),(\d\d?))\b", text):
        text = text.replace(written, whole.replace(".", "") + "." + part)
    for written, digits, unit in re_findall(r"\b((\d+)(km|kg))\b", text):
        text = text.replace(written, digits + " " + unit)
    for written, pence in re_findall(r"\b((\d\d?)p)\b", text):
        text = re_replace(written, "£0." + ("0" + pence)[-2:], text)
    for written, digits, sign in re_findall(r"((\d[\d,.]*) ?([£$€]))(?:\D|$)", text):
        text = text.replace(written, sign + digits)
    return text.replace("-£", "£-").replace("-$", "$-").replace("-€", "€-")

def re_replace(word, new, text):
    return "".join([new if piece == word else piece for piece in re_findall(r"\w+|\W+", text)])

def tokens_in(text):
    return [word for word in read(with_points(text)).words if word.kind in ["number", "date"]]

def unit_of(word, words):
    """The reader knows money and time. The rest is in the next word."""
    after = [other.lower for other in words[words.index(word) + 1:][:2]] + ["", ""]
    if re_search(r"(?i)working|business", word.text) or after[0] in ["working", "business"] and unit_called(after[1]) == "day":
        return "working day"
    return word.unit or unit_called(after[0])

def from_token(name, word, words):
    """Keeps a sign with its figure, and a word such as "days" aside."""
    if word.kind != "number" or word.unit in MONEY + ["%"] and word.unit in word.text:
        return value(name, word.text)
    if word.unit in SCALES:
        return value(name, written(word.value * SCALES[word.unit], "", 0))
    return value(name, written(word.value, word.unit, 0), unit_of(word, words))

SCALES = {"k": 1000, "million": 1000000}

def amount(job, v):
    """A figure has a number and a unit. A date is a number of days, and its unit says whether it has a year."""
    tokens = tokens_in(v.text)
    if len(tokens) != 1:
        what = "“%s” is not one figure or date" % brief(v.text) if v.text else "it is empty"
        give_up(job, "I cannot use %s: %s." % (v.name or "a step's own value", what))
        return struct(number = 0, unit = "")
    token = tokens[0]
    if re_search(r"(?i)\b(working|business) day", v.text + " " + v.name + " " + v.unit) and token.kind == "number":
        return struct(number = token.value, unit = "working day")
    if token.kind == "date":
        parts = [int(part, 10) for part in token.value.split("-")]
        return struct(number = day_number(*([2001] + parts)[-3:]), unit = "date" if len(parts) == 3 else "date with no year")
    named = [unit for unit in TIME_UNITS if unit + "s" in words_of(v.name)] + ["%" for _ in re_findall("(?i)%|percent", v.name)]
    return struct(number = token.value * SCALES.get(token.unit, 1), unit = (token.unit or v.unit or "".join(named[:1])))

def day_number(year, month, day):
    if month < 3:  # so that a leap day ends its year
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day

def date_of(number):
    about = int(number / 365.2425)
    months = [(year, month) for year in [about - 1, about, about + 1] for month in range(1, 13)]
    year, month = [m for m in months if day_number(m[0], m[1], 1) <= number][-1]
    return "%d-%s-%s" % (year, ("0%d" % month)[-2:], ("0%d" % (number - day_number(year, month, 1) + 1))[-2:])

def written(number, unit, places):
    """Money has two decimals, unless it is whole. Anything else has up to four."""
    is_money = unit in MONEY or places == 2
    scale = 100 if is_money else 10000
    parts = int(abs(number) * scale + 0.500001)
    decimals = str(scale + parts % scale)[1:]
    if not is_money or places == 0 and parts % scale == 0:
        decimals = decimals.rstrip("0")
    sign = "-" if number < 0 and parts else ""
    whole = commas(parts // scale) if unit in MONEY else str(parts // scale)
    return sign + (unit if unit in MONEY else "") + whole + ("." + decimals if decimals else "") + ("%" if unit == "%" else "")

def shown(v):
    text = v.text if v.unit and v.unit in [unit_called(word) for word in words_of(v.name)] else in_words(v)
    return "%s (%s)" % (v.name, brief(text) or "empty") if v.name else text

def are_alike(job, a, b, x, y):
    """Weeks are not days, nor pounds euros: 6 weeks must never pass for less than 10 days."""
    dates = ["date", "date with no year"]
    differ = x.unit != y.unit and any([x.unit in kind and y.unit in kind for kind in [TIME_UNITS, MONEY, MEASURES.values()]])
    if differ or x.unit != y.unit and (x.unit in dates or y.unit in dates):
        hint = "Give both dates a year." if x.unit in dates and y.unit in dates else "They are not in the same units."
        give_up(job, "I cannot set %s against %s. %s" % (shown(a), shown(b), hint))
    return not job.stuck

def note(job, *values):
    for v in values:
        if v.name:
            job.found[v.name] = in_words(v)

def check(job, a, relation, b):
    note(job, a, b)
    if a.guessed or b.guessed:
        return True  # it takes for granted that all is well
    holds = is_so(job, a, relation.removeprefix("not "), b) != relation.startswith("not ")
    if not holds:
        why = "%s %s %s" % (shown(a), OPPOSITES[relation], shown(b) or "empty")
        if relation == "not equal" and not b.name:
            why = "%s is %s" % (a.name, b.text or "empty")
        job.failed.append(struct(why = why, step = job.stuck_at[0], row = "".join(job.rows[-1:])))
    return holds and not job.stuck

OPPOSITES = {
    "equal": "is not", "not equal": "is", "containing": "does not mention", "not containing": "mentions",
    "above": "is not more than", "not above": "is more than", "below": "is not less than", "not below": "is less than",
    "after": "is not after", "not after": "is after", "before": "is not before", "not before": "is before",
}

def is_so(job, a, relation, b):
    if relation == "containing":
        return " %s " % " ".join(stems_of(b.text)) in " %s " % " ".join(stems_of(a.text))
    if relation == "equal" and not (is_amount(a.text) and is_amount(b.text)):
        return words_of(a.text) == words_of(b.text)
    x, y = amount(job, a), amount(job, b)
    if not are_alike(job, a, b, x, y):
        return False
    gap = round(x.number - y.number, 6)
    return gap == 0 if relation == "equal" else gap > 0 if relation in ["above", "after"] else gap < 0

def is_amount(text):
    words = read(with_points(text)).words
    return len(words) == 1 and words[0].kind in ["number", "date"]

def calculate(job, name, a, operation, b):
    note(job, a, b)
    x, y = amount(job, a), amount(job, b)
    guessed = a.guessed or b.guessed
    if x.unit.startswith("date") or y.unit.startswith("date"):
        text = calculate_dates(job, a, operation, b, x, y)
    else:
        places = 2 if re_search(r"\.\d\d\b", a.text + " " + b.text) else 0
        units = [unit for unit in [x.unit, y.unit] if unit in MONEY and (operation != "divided by" or x.unit != y.unit)]
        text = written(calculate_figures(job, a, operation, b, x, y), "".join(units[:1]), places)
    unit = x.unit or y.unit if operation not in ["times", "divided by", "percent of"] else ""
    found = value(name, text, unit if unit_called(unit) else "", guessed)
    note(job, found)
    return found

def calculate_figures(job, a, operation, b, x, y):
    first, second = x.number / (100 if x.unit == "%" or operation == "percent of" else 1), y.number / (100 if y.unit == "%" else 1)
    if operation in ["times", "percent of"]:
        return first * second
    if operation == "divided by":
        if second == 0:
            give_up(job, "I cannot divide by %s." % shown(b))
        return first / (second or 1)
    are_alike(job, a, b, x, y)
    if y.unit == "%" and x.unit != "%":  # a price plus 20%
        second *= first
    elif x.unit == "%":
        first, second = x.number, y.number
    return {"plus": first + second, "minus": first - second, "smaller": min(first, second), "larger": max(first, second)}[operation]

def calculate_dates(job, a, operation, b, x, y):
    if operation == "minus" and x.unit == y.unit:
        return str(x.number - y.number)
    by = int(y.number) * (1 if operation == "plus" else -1)
    if operation in ["plus", "minus"] and x.unit == "date" and abs(by) < 3000 and y.number == int(y.number):
        if y.unit in ["", "day", "week"]:
            return date_of(x.number + by * (7 if y.unit == "week" else 1))
        if y.unit == "working day":
            days = [x.number + (n if by > 0 else -n) for n in range(1, 2 * abs(by) + 3)]
            return date_of(([x.number] + [day for day in days if (day - MONDAY) % 7 < 5])[abs(by)])
        if y.unit in ["month", "year"]:
            year, month, day = [int(part, 10) for part in date_of(x.number).split("-")]
            months = 12 * year + month - 1 + by * (12 if y.unit == "year" else 1)
            last = day_number((months + 1) // 12, (months + 1) % 12 + 1, 1) - 1
            return date_of(min(day_number(months // 12, months % 12 + 1, day), last))
    return give_up(job, "I cannot work out %s %s %s. Dates need their year, and move by whole days or more." % (shown(a), operation, shown(b))).text

MONDAY = day_number(2024, 1, 1)
