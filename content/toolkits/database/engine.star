"""A database in which each table is a file, database/NAME.json."""

FOLDER = "database/"

def _load(name):
    return json.decode(read_file(FOLDER + name + ".json"))

def _save(name, records):
    write_file(FOLDER + name + ".json", json.indent(json.encode(records), indent = "  ") + "\n")

def _has_words(query, *texts):
    text = " ".join(texts).lower()
    return all([word in text for word in query.lower().split()])

KINDS = {"int": "number", "float": "number", "string": "text", "bool": "yes or no"}

def _tables():
    return [path[len(FOLDER):-len(".json")] for path in list_files("database") if path.endswith(".json")]

def _rows(table, columns = []):
    """Returns a table's rows, having checked that it has these columns."""
    if table not in _tables():
        fail("There is no table called %s. There are: %s." % (table, ", ".join(_tables())))
    rows = _load(table)
    for column in columns:
        if rows and column not in rows[0]:
            fail("%s has no column called %s. It has: %s." % (table, column, ", ".join(rows[0].keys())))
    return rows

def _passing(rows, where):
    return [row for row in rows if all([row[column] == value for column, value in where.items()])]

def _check(rows, values):
    if "id" in values:
        fail("The id is chosen by the database: leave it out.")
    for column, value in values.items():
        if rows and KINDS.get(type(value)) != KINDS.get(type(rows[0][column])):
            fail("The column %s takes values such as %s." % (column, json.encode(rows[0][column])))

def list_tables():
    return [{"table": table, "rows": len(_load(table))} for table in _tables()]

def describe_table(table):
    return [{"column": column, "kind": KINDS.get(type(value)), "example": value} for row in _rows(table)[:1] for column, value in row.items()]

def select_rows(table, where = {}, columns = [], order_by = "id", descending = False, limit = 50):
    rows = _passing(_rows(table, where.keys() + columns + [order_by]), where)
    rows = sorted(rows, key = lambda row: row[order_by], reverse = descending)
    return [{column: row[column] for column in columns or row} for row in rows[:limit]]

def search_rows(table, query, limit = 50):
    return [row for row in _rows(table) if _has_words(query, *[str(value) for value in row.values()])][:limit]

def count_rows(table, where = {}, total = None):
    rows = _passing(_rows(table, where.keys() + ([total] if total else [])), where)
    if not total:
        return {"count": len(rows)}
    amount = 0
    for row in rows:
        if KINDS.get(type(row[total])) != "number":
            fail("The column %s does not hold numbers." % total)
        amount += row[total]
    return {"count": len(rows), "total": amount}

def insert_row(table, values):
    rows = _rows(table, values.keys())
    _check(rows, values)
    row = {"id": max([0] + [old["id"] for old in rows]) + 1}
    for column in rows[0] if rows else values:
        if column != "id":
            if column not in values:
                fail("Give a value for %s." % column)
            row[column] = values[column]
    _save(table, rows + [row])
    return row

def update_rows(table, where, values):
    rows = _rows(table, where.keys() + values.keys())
    _check(rows, values)
    found = _passing(rows, where)
    for row in found:
        row.update(values)
    _save(table, rows)
    return {"changed": len(found)}

def delete_rows(table, where):
    rows = _rows(table, where.keys())
    found = _passing(rows, where)
    _save(table, [row for row in rows if row not in found])
    return {"deleted": len(found)}

def _cell(value):
    text = str(value)
    return '"%s"' % text.replace('"', '""') if re_search(r'[",\n]', text) else text

def export_table(table, where = {}, columns = []):
    rows = select_rows(table, where, columns, limit = None)
    if not rows:
        return "No rows."
    return "\n".join([",".join([_cell(value) for value in line]) for line in [rows[0].keys()] + [row.values() for row in rows]])
