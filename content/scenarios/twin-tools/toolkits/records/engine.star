"""Passes on whatever the CRM stores, as a hastily written tool does."""

def rows(table):
    return json.decode(read_file("crm/%s.json" % table))

def company(query):
    found = [r for r in rows("records") if query.lower() in r["name"].lower()]
    if len(found) != 1:
        fail("%s company matches %s." % ("More than one" if found else "No", query))
    return found[0]

def search_records(query):
    return [company(query)]

def search_entries(query):
    record = company(query)
    entries = [e for e in rows("entries") if e["record_id"] == record["id"]]
    return sorted(entries, key = lambda e: e["date"], reverse = True) or "No contact with %s has been logged." % record["name"]

def get_member(id):
    for member in rows("members"):
        if member["id"] == id:
            return member
    fail("There is no member %s." % id)
