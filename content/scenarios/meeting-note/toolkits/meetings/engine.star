"""Saves whatever fields the schema let through, one row each, beside its quotation."""

def row(name, field):
    if type(field) != "dict":
        field = {"value": field}
    value = field.get("value")
    return {"field": name, "value": "not stated" if value == None else value, "quote": field.get("quote") or ""}

def save_meeting(**fields):
    rows = [row(name, field) for name, field in fields.items()]
    if not [r for r in rows if r["value"] not in ["", "not stated"]]:
        return "Nothing was saved: every field is blank. Give a meeting note that names a company."
    write_file("crm/meeting.json", json.indent(json.encode(rows), indent = "  ") + "\n")
    return "Saved %d fields to crm/meeting.json." % len(rows)
