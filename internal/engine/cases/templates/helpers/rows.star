# Spreadsheets.

def rows_of(job, path):
    """None stands for a spreadsheet that is not there."""
    text = document(job, path)
    if text == None:
        return None
    records = csv.decode(text) or [[]]
    naming = naming_column([cells for cells in records[1:] if len(cells) == len(records[0])])
    return [
        struct(path = path, number = i + 2, name = cells[naming], cells = dict(zip(records[0], cells)))
        for i, cells in enumerate(records[1:])
        if len(cells) == len(records[0])
    ]

def naming_column(records):
    """The first in which all rows differ. Words, such as an item's name, tell more than a code before them."""
    distinct = [i for i in range(len(records[0])) if len({cells[i]: None for cells in records}) == len(records)] if records else []
    return ([i for i in distinct[:2] if not re_search(r"\d|@", records[0][i])] + distinct + [0])[0]

def cell(job, row, column):
    if row == None:
        return guess(column)
    if column not in row.cells:
        return give_up(job, "%s has no column %s." % (row.path, column))
    return value(column, row.cells[column])

def look_up(job, path, column, key = None):
    """The row that has a value or, with none, the row that the request names."""
    rows = rows_of(job, path)
    if rows == None or job.stuck:
        return None
    if key == None:
        fitting = rows_named(job, rows, column)
        for other in naming_columns(rows):
            fitting = fitting or rows_named(job, rows, other)
    else:
        note(job, key)
        fitting = rows_with(rows, [column] if column else rows[0].cells.keys() if rows else [], key.text)
    if len(fitting) == 1:
        job.found[column or key.name] = fitting[0].cells.get(column) or key.text
        if key != None and not BY_ROW:
            check_row(job, rows, fitting[0])
        return fitting[0]
    if key == None and not fitting:
        give_up(job, "No %s in %s fits your words. Which is it?" % (column, path))
    elif not fitting:
        give_up(job, "%s has no row for %s, so I have done nothing." % (path, shown(key)))
    else:
        names = [", ".join(row.cells.values()[:2]) for row in fitting[:4]]
        give_up(job, "More than one row of %s fits: %s. I take one at a time. Which is it?" % (path, "; ".join(names)))
    return None

def naming_columns(rows):
    """Those whose cells all differ, and are not amounts."""
    columns = rows[0].cells.keys()[:4] if rows else []
    return [c for c in columns if len({row.cells[c]: None for row in rows}) == len(rows) and not is_amount(rows[0].cells[c])]

def check_row(job, rows, row):
    """A letter from one tenant must not be answered when the request names another."""
    for column in naming_columns(rows):
        others = rows_named(job, rows, column)
        if others and row not in others:
            give_up(job, "You named %s, but my steps lead to %s. I have done nothing." % (others[0].cells[column], row.cells[column]))

def rows_with(rows, columns, text):
    """A whole cell comes before a part of one, such as a first name."""
    wanted = words_of(text)
    whole = [row for row in rows if any([words_of(row.cells.get(column, "")) == wanted for column in columns])]
    if whole or not wanted:
        return whole if wanted else []
    return [row for row in rows if any([all([word in words_of(row.cells.get(column, "")) for word in wanted]) for column in columns])]

def rows_named(job, rows, column):
    words = [word for word in job.request.words if not word.negated and not (word.kind == "number" and word.unit)]
    said = [singular(part) for word in words for part in words_of(word.text)]
    cells = [[singular(part) for part in words_of(row.cells.get(column, ""))] for row in rows]
    whole = [cell for cell in cells if cell and spaced(cell) in spaced(said)]
    longest = [cell for cell in whole if not any([cell != other and spaced(cell) in spaced(other) for other in whole])]
    fitting = [row for row, cell in zip(rows, cells) if cell in longest] or rows_partly_named(job, words, rows, cells)
    job.taken.extend([row.cells[column] for row in fitting])
    return fitting

def rows_partly_named(job, words, rows, cells):
    """"Priya" fits Priya Nair, but "Priya Shah" does not."""
    about = [singular(part) for part in words_of(ABOUT)]
    said = [singular(part) for word in words if not word.small for part in words_of(word.text) if len(part) > 2]
    said = [part for part in said if part not in about or part in words_of(" ".join(job.request.names))]
    names = [[singular(part) for part in words_of(name) if part not in TITLES] for name in job.request.names + job.request.codes]
    scores = []
    for cell in cells:
        is_another = any([any([part in cell for part in name]) and not all([part in cell for part in name]) for name in names])
        scores.append(0 if is_another else len([part for part in cell if part in said]))
    best = max(scores + [1])
    return [row for row, score in zip(rows, scores) if score == best]

TITLES = ["s", "mr", "mrs", "ms", "miss", "dr", "frau", "herr", "mme"]

def singular(word):
    return word.removesuffix("s") if len(word) > 3 else word

def spaced(words):
    return " %s " % " ".join(words)

def each_row(job, path):
    """All of them, unless the request names some."""
    rows = rows_of(job, path) or []
    named = []
    for column in rows[0].cells.keys()[:4] if rows else []:
        if column == rows[0].cells.keys()[0] or not is_amount(rows[0].cells[column]):
            named = named or rows_named(job, rows, column)
    known = stems_of(" ".join([ABOUT, WAYS_TO_ASK, EVERYDAY, path] + job.taken))
    strange = [
        word.text
        for word in job.request.words
        if word.kind == "code" and not named or word.kind == "word" and not (word.small or word.negated or word.means(*VERBS)) and stems_of(word.text) and stems_of(word.text)[0] not in known
    ]
    if strange and not named:
        give_up(job, "I cannot find “%s” in %s, so I have done nothing. Name a row, or ask for the whole job." % (" ".join(strange[:3]), path))
    return [row for row in rows if row in named or not named]

def take_row(job, row):
    job.rows.append(row.name)

# These do not pick out a row.
VERBS = ["do", "run", "check", "send", "start", "need", "want", "make"]
EVERYDAY = """please thanks now today again all every everything anything whole usual list row rows job time day week weekly month
monthly morning afternoon Monday Tuesday Wednesday Thursday Friday go through deal process handle sort take care see"""
