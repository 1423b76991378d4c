# Spreadsheets.

def rows_of(job, path):
    """None stands for a spreadsheet that is not there."""
    text = document(job, path)
    if text == None:
        return None
    records = csv.decode(text) or [[]]
    return [
        struct(path = path, number = i + 2, name = cells[0], cells = dict(zip(records[0], cells)))
        for i, cells in enumerate(records[1:])
        if len(cells) == len(records[0])
    ]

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
    columns = [column] if column else rows[0].cells.keys() if rows else []
    if key == None:
        fitting = rows_named(job, rows, column)
    else:
        note(job, key)
        fitting = rows_with(rows, columns, key.text)
    if len(fitting) == 1:
        job.found[column or key.name] = fitting[0].cells.get(column) or key.text
        return fitting[0]
    if key == None and not fitting:
        give_up(job, "I cannot tell which %s in %s you mean. Which is it?" % (column, path))
    elif not fitting:
        give_up(job, "%s has no row for %s, so I have done nothing." % (path, shown(key)))
    else:
        names = ["row %d (%s)" % (row.number, row.cells.get(column, row.name)) for row in fitting[:4]]
        give_up(job, "More than one row of %s fits: %s. I take one at a time. Which is it?" % (path, listed(names, "or")))
    return None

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
    said = [singular(part) for word in words if not word.small for part in words_of(word.text) if len(part) > 2]
    names = [[singular(part) for part in words_of(name) if part != "s"] for name in job.request.names + job.request.codes]
    scores = []
    for cell in cells:
        is_another = any([any([part in cell for part in name]) and not all([part in cell for part in name]) for name in names])
        scores.append(0 if is_another else len([part for part in cell if part in said]))
    best = max(scores + [1])
    return [row for row, score in zip(rows, scores) if score == best]

def singular(word):
    return word.removesuffix("s") if len(word) > 3 else word

def spaced(words):
    return " %s " % " ".join(words)

def each_row(job, path):
    """All of them, unless the request names some."""
    rows = rows_of(job, path) or []
    named = []
    for name in job.request.names + job.request.codes + [word.text for word in job.request.numbers if not word.unit and word.text not in job.taken]:
        fitting = rows_with(rows, rows[0].cells.keys()[:1 if name.isdigit() else None], name) if rows else []
        if fitting:
            named.extend([row.number for row in fitting])
            job.taken.append(name)
    return [row for row in rows if row.number in named or not named]
