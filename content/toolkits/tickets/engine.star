"""A help desk, kept in tickets/tickets.json and tickets/comments.json."""

FOLDER = "tickets/"

def _load(name):
    return json.decode(read_file(FOLDER + name + ".json"))

def _save(name, records):
    write_file(FOLDER + name + ".json", json.indent(json.encode(records), indent = "  ") + "\n")

def _find(records, id, noun):
    for record in records:
        if record["id"] == id:
            return record
    fail("There is no %s with id %s." % (noun, id))

def _next_id(records):
    return max([0] + [record["id"] for record in records]) + 1

def _has_words(query, *texts):
    text = " ".join(texts).lower()
    return all([word in text for word in query.lower().split()])

def list_tickets(limit = 25, **filters):
    found = [t for t in _load("tickets") if all([t[key] == value for key, value in filters.items()])]
    return sorted(found, key = lambda ticket: -ticket["id"])[:limit]

def search_tickets(query, limit = 25, **filters):
    return [t for t in list_tickets(None, **filters) if _has_words(query, t["subject"], t["description"], t["tags"])][:limit]

def get_ticket(id):
    return dict(_find(_load("tickets"), id, "ticket"), comments = [c for c in _load("comments") if c["ticket"] == id])

def create_ticket(subject, description, type = "question", priority = "normal", requester = "office@example.com", tags = []):
    tickets = _load("tickets")
    id = _next_id(tickets)
    ticket = dict(id = id, subject = subject, status = "open", type = type, priority = priority, assignee = "support", requester = requester, tags = ", ".join(tags), description = description)
    _save("tickets", tickets + [ticket])
    return "Opened ticket %d." % id

def update_ticket(id, **changes):
    if not changes:
        fail("Give a status, a priority or an assignee to change.")
    tickets = _load("tickets")
    _find(tickets, id, "ticket").update(changes)
    _save("tickets", tickets)
    return "Updated ticket %d: %s." % (id, ", ".join(["%s is %s" % change for change in changes.items()]))

def add_comment(id, text, public = False):
    _find(_load("tickets"), id, "ticket")
    _save("comments", _load("comments") + [dict(ticket = id, author = "office", public = public, text = text)])
    return "Added a comment to ticket %d." % id

def merge_tickets(duplicate, into):
    if duplicate == into:
        fail("A ticket cannot be merged into itself.")
    _find(_load("tickets"), into, "ticket")
    update_ticket(duplicate, status = "closed")
    _save("comments", [dict(c, ticket = into) if c["ticket"] == duplicate else c for c in _load("comments")])
    return "Closed ticket %d and moved its comments to ticket %d." % (duplicate, into)

def count_tickets(by, **filters):
    counts = {}
    for ticket in list_tickets(None, **filters):
        counts[ticket[by]] = counts.get(ticket[by], 0) + 1
    return counts
