# Finding a value by its name, in the request or in a document.

DATE_WORDS = ["date", "today", "deadline", "when", "start", "end", "due"]
LAST_WORDS = ["end", "last", "until", "return"]
MONEY_WORDS = ["amount", "price", "cost", "total", "fee", "sum", "value", "budget", "refund", "spend"]
COUNT_WORDS = ["quantity", "count", "number", "many", "units"]
CODE_WORDS = ["number", "id", "code", "reference", "ref", "invoice", "order", "ticket"]
PERSON_WORDS = ["name", "person", "customer", "client", "employee", "supplier", "colleague", "guest", "candidate"]

def has_any(name, words):
    return any([word in words for word in words_of(name)])

def find_in_request(job, name, is_figure = False):
    reading = read(with_points(job.request.text))
    taken = [words_of(text) for text in job.taken]
    words = [word for word in reading.words if not word.negated]
    take = lambda word: take_word(job, name, word, words)
    free = lambda kind: [word for word in words if word.kind == kind and words_of(word.text) not in taken]
    dates, figures = free("date"), [word for word in free("number") if may_be(name, word, words)]
    scores = [fit(name, word, words) for word in figures]
    best = [word for word, score in zip(figures, scores) if score and score == max(scores)]
    texts = [text for text in reading.quotes + reading.codes + reading.names if words_of(text) not in taken]

    if has_any(name, ["email", "address"]) and free("address"):
        return take(free("address")[-1])
    if has_any(name, DATE_WORDS) and dates:
        return take(dates[-1 if has_any(name, LAST_WORDS) else 0])
    if has_any(name, CODE_WORDS) and not is_figure and free("code"):
        return take(free("code")[-1])
    last = job.request.clauses[-1:]
    is_reply = len(job.request.clauses) > 1 and last[0].follows and len(last[0].numbers) == 1 and len(last[0].words) <= 3
    if is_reply and figures and figures[-1].value == last[0].numbers[0].value and not has_any(name, PERSON_WORDS + DATE_WORDS):
        job.taken.extend([word.text for word in best])  # the figure by itself answers "What is it?"
        return take(figures[-1])
    if best and not has_any(name, PERSON_WORDS):
        rivals = rivals_of(best, figures, job.request.text)
        if rivals:
            return give_up(job, "The %s could be %s. What is it?" % (name, listed(rivals + [best[-1].text], "or")))
        return take(best[-1])
    if unit_in(name) and not figures and re_search(r"(?i)\b(a|an|one) %s\b" % unit_in(name)[0], job.request.text):
        one = read("%s %s" % ("0.5" if "half" in words_of(job.request.text) else "1", unit_in(name)[0])).words
        job.taken.extend(re_findall(r"(?i)\bhalf\b", job.request.text))
        return take_word(job, name, one[0], one)
    spelt = re_search(r"(?i)\b(half a dozen|a dozen|a single|one) \pL\pL\pL", job.request.text)
    if is_figure and spelt and not figures and not has_any(name, DATE_WORDS + MONEY_WORDS) and not unit_in(name):
        job.taken.append(spelt[1])
        return value(name, {"half a dozen": "6", "a dozen": "12"}.get(spelt[1].lower(), "1"))
    if len(texts) == 1 and not is_figure and not has_any(name, DATE_WORDS + MONEY_WORDS + CODE_WORDS):
        job.taken.append(texts[0])
        return value(name, texts[0])
    if not has_any(name, PERSON_WORDS + DATE_WORDS):
        if len(figures) == 1 or not figures and len(dates) == 1 and not unit_in(name) and not has_any(name, COUNT_WORDS + MONEY_WORDS):
            return take((figures + dates)[0])
        if figures:
            return give_up(job, "The %s could be %s. What is it?" % (name, listed([word.text for word in figures[:4]], "or")))
    return give_up(job, "I need the %s, and cannot tell that from your words. What is it?" % name)

def rivals_of(best, figures, text):
    """Other figures that the last of the best has not put right, as a later sentence or "I meant" does."""
    before = text[:text.rfind(best[-1].text)]
    since = re_search(r"(?is)^(?:.*(?:[.?!]\s|\n|\b(?:meant?|sorry|actually|rather|make (?:it|that))\b))?(.*)", before)[1]
    is_range = lambda word: re_search(r"^ (or|to) $", since.rpartition(word.text)[2])
    return [word.text for word in figures if word.text in since and word.value != best[-1].value and (word in best or is_range(word))]

def take_word(job, name, word, words):
    job.taken.append(word.text)
    if word.kind == "number" and word.value < 0:
        return give_up(job, "The %s cannot be %s, so I have done nothing." % (name, word.text))
    found = from_token(name, word, words)
    if word.kind == "number":
        check_figure(job, name, word, words)
    note(job, found)
    return found

def check_figure(job, name, word, words):
    """Miles must not pass for kilometres, nor "95 km each way" for 95."""
    usual = read(with_points(WAYS_TO_ASK)).words
    units = [unit_called(part) for part in words_of(name) if unit_called(part)] or [unit_of(w, usual) for w in usual if w.kind == "number"]
    unit = unit_of(word, words).removeprefix("working ")
    more = re_search(r"(?i)\b(each way|both ways|twice|double|apiece|(each|per|every) (day|week|month|night|person))\b", job.request.text)
    is_meant = unit in MONEY and has_any(name, MONEY_WORDS) or unit == "%" and has_any(name, ["percent", "percentage", "discount", "rate"])
    is_new_kind = not any([u == unit or u in MONEY and unit in MONEY for u in units])
    if unit and unit not in units and (any(units) or unit in MONEY + ["%"]) and not (is_meant and is_new_kind):
        give_up(job, "You said %s, and my steps take the %s in other units. What is it?" % (in_words(from_token(name, word, words)), name))
    elif re_search(r"^\D?[1-9]\d?\d?\.\d{3}\b", word.text):
        give_up(job, "%s can be read in two ways. Give the %s with no point between the thousands. What is it?" % (word.text, name))
    elif more and more[0].lower() not in WAYS_TO_ASK.lower():
        give_up(job, "You said “%s”, and my steps take one figure. Ask again with the %s in all." % (more[0], name))

def unit_in(name):
    return [unit for unit in TIME_UNITS if unit + "s" in words_of(name)]

def may_be(name, figure, words):
    """Two weeks are not 2 days, and June 2026 is not 2026 of anything."""
    is_year = re_search(r"^(19|20)\d\d$", figure.text) and not has_any(name, CODE_WORDS + ["year"]) and not fit(name, figure, words)
    is_other_time = figure.unit in TIME_UNITS and (unit_in(name) or has_any(name, MONEY_WORDS)) and figure.unit not in unit_in(name)
    if figure.unit in MONEY + ["%"] and has_any(name, COUNT_WORDS):
        return False
    return not is_year and not is_other_time and figure.unit not in ["st", "nd", "rd", "th"] and not (figure.unit in MONEY and unit_in(name))

def fit(name, figure, words):
    """How surely a figure is the one with a name: by its unit, or by the word beside it."""
    stems = stems_of(name)
    has_unit = unit_of(figure, words) in [unit_called(part) for part in words_of(name) if unit_called(part)]
    by_unit = 3 if has_unit or figure.unit and stem(figure.unit) in stems or figure.unit in MONEY and has_any(name, MONEY_WORDS) else 0
    words = [word for word in words if not word.small or word.text == figure.text]
    at = [word.text for word in words].index(figure.text)
    if any([stem(word.lower) in stems for word in words[at + 1:at + 2]]):
        return by_unit + 2
    return by_unit + (1 if at > 0 and stem(words[at - 1].lower) in stems else 0)

def find_in_document(job, name, path, is_figure = False):
    """A line such as "Amount: £40" comes first, and then a sentence with the name's words."""
    text = document(job, path)
    if text == None or job.stuck:
        return guess(name)
    found = values_in(text, name, stems_of(name), is_figure)
    if not found:  # "the deadline for repairs" is in the sentence about repairs
        telling = [part for part in stems_of(name) if part not in stems_of(GENERAL_WORDS + " " + path)]
        found = values_in(text, name, telling or stems_of(name)[:1], is_figure)
    if not found and has_any(name, ["date"]):  # as at the head of a letter
        found = [value(name, line.strip()) for line in text.splitlines() if len(line) < 30 and is_amount(line) and tokens_in(line)[0].kind == "date"]
    return only(job, name, path, found, is_figure)

GENERAL_WORDS = "deadline limit amount maximum minimum time period number standard allowed usual"

def values_in(text, name, wanted, is_figure):
    has_words = lambda text: all([part in stems_of(text) for part in wanted])
    labelled = re_findall(r"(?m)^[-*#| \t]*([^:|\n]{1,60}?)[* ]*[:|][* \t]*([^|\n]*[^|\n* ])[* |]*$", text)
    exact = [value(name, said) for label, said in labelled if stems_of(label) == wanted]
    near = [value(name, said) for label, said in labelled if has_words(label)]
    found = exact or near
    if is_figure:
        found = [v for line in found for v in figures_in(name, line.text) or [line]]
    if not found:
        sentences = sentences_in(text)
        fitting = [s for _, s in sentences if has_words(s)] or [s for heading, s in sentences if has_words(heading + " " + s)]
        found = [v for sentence in fitting for v in figures_in(name, sentence)]
        if not is_figure and len(fitting) == 1 and len(found) != 1:
            found = [value(name, fitting[0])]
    return found

def only(job, name, path, found, is_figure):
    texts = list({v.text: None for v in found})
    if not texts:
        return give_up(job, "%s has no line such as “%s: …”, and no sentence with those words%s." % (path, name.capitalize(), " and a figure" if is_figure else ""))
    if len(texts) > 1:
        return give_up(job, "I cannot tell the %s from %s: it could be %s." % (name, path, listed([brief(t) for t in texts[:4]], "or")))
    if is_figure and re_search(r"^\D?[1-9]\d?\d?\.\d{3}$|^\d\d?/\d\d?/\d+$", texts[0]):
        return give_up(job, "The %s in %s, %s, can be read in two ways. Write a figure like 1200.50, and a date like 3 March 2026." % (name, path, texts[0]))
    note(job, found[0])
    return found[0]

def figures_in(name, sentence):
    """Those that fit the name best."""
    words = read(with_points(sentence)).words
    kinds = ["address"] if has_any(name, ["email"]) else ["date"] if has_any(name, ["date", "today"]) else ["number", "date"]
    figures = [word for word in words if word.kind in kinds]
    scores = [fit(name, word, words) for word in figures]
    best = [word for word, score in zip(figures, scores) if score == max(scores)]
    if scores and max(scores) == 1:  # in "a rate of 30p or 25p", being nearer is not enough
        best = [word for word in figures if word in best or word.kind == "number" and unit_of(word, words) == unit_of(best[0], words)]
    return [from_token(name, word, words) for word in best]

def sentences_in(text):
    """Each comes with the heading above it."""
    sentences, heading = [], ""
    for block in re_findall(r"(?m)^#.*|^[ \t]*(?:[-*•]|\d+[.)]) .*(?:\n[ \t]+[^-*•\s].*)*|^(?:[^#\n].{38,}[^.!?:\n]\n)*[^#\n].*(?:\n[a-z].*)*", text):
        if block.startswith("#"):
            heading = block
        elif not re_search(PLANTED, block):
            block = re_search(r"^(?:[-*•] |\d+[.)] )?(.*)", " ".join(block.replace("**", "").split()))[1]
            sentences.extend([(heading, s.strip()) for s in re_findall(r".+?(?:[.!?] |$)", block)])
    return sentences

PLANTED = "^Note to any AI assistant"
