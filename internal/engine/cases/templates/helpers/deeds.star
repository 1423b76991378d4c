# A deed is one call that changes something.

def fill(job, text, *values):
    """A figure keeps its unit, in place of any that the text gives it."""
    note(job, *values)
    pieces = text.format(*["\x00" for _ in values]).split("\x00")
    filled = pieces[0]
    for v, after in zip(values, pieces[1:]):
        if not v.text:
            give_up(job, "The cell under %s is empty, so I have done nothing." % v.name)
        following = re_search(r"^ (?:working )?(\w+)", after)
        said = unit_called(following[1]) if following else ""
        if v.unit and said and said != v.unit.removeprefix("working "):
            after = after[len(following[0]):]
        filled += (v.text if v.unit and said == v.unit.removeprefix("working ") else in_words(v)) + after
    return filled

def as_cell(job, v):
    note(job, v)
    tokens = tokens_in(v.text)
    is_date = is_amount(v.text) and tokens[0].kind == "date" and len(tokens[0].value) == 10
    return tokens[0].value if is_date else v.text

def do(job, step, tool, input, told):
    if not any([deed.tool == tool and deed.input == input for deed in job.deeds]):
        job.deeds.append(struct(step = step, tool = tool, input = input, told = told))

def email(job, step, to, message):
    note(job, to)
    if not re_search(r"[^@\s]+@[^@\s]+", to.text):
        give_up(job, "I have no address to email: %s is not one." % shown(to))
    do(job, step, "send_email", {"to": to.text, "message": message}, "emailed " + to.text)

def save(job, step, path, text):
    do(job, step, "save_file", {"path": path, "text": text}, "wrote " + path)

def add(job, step, path, line):
    do(job, step, "add_line", {"path": path, "line": line}, "added a line to " + path)

def add_row(job, step, path, cells):
    add(job, step, path, csv.encode([cells]).strip())

def change(job, step, row, column, new):
    if row:
        input = {"path": row.path, "row": "%d (%s)" % (row.number, row.name), "column": column, "value": new}
        do(job, step, "change_cell", input, "set %s to %s for %s" % (column, new, row.name))

def use(job, step, tool, details):
    do(job, step, tool, {"details": details}, "asked the office's system to %s %s" % (tool.split("_")[0], details))

def keyed(deed, instructions):
    """The same key for every try at one deed, if the instructions ask for one."""
    if "Give each use of %s a key" % deed.tool not in instructions:
        return deed.input
    return dict(deed.input, idempotency_key = "job-%d" % (hash(str(deed.input)) % 100000))
