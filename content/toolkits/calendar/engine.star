"""A calendar, kept in calendar/events.json."""

FOLDER = "calendar/"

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

def _day(date):
    if not re_search(r"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$", date):
        fail("%s is not a date: write it as YYYY-MM-DD." % date)
    return date

def _checked(event):
    _day(event["date"])
    for time in [event["start"], event["end"]]:
        if not re_search(r"^([01]\d|2[0-3]):[0-5]\d$", time):
            fail("%s is not a time: write it as HH:MM." % time)
    if event["end"] <= event["start"]:
        fail("The end must be after the start.")
    return event

def _in_order():
    return sorted(_load("events"), key = lambda event: event["date"] + event["start"])

def _guests(event):
    return [guest for guest in event["guests"].split(", ") if guest]

def _minutes(time):
    return int(time[:2], 10) * 60 + int(time[3:], 10)

def list_events(date, until = None, guest = None):
    first, last = _day(date), _day(until or date)
    return [e for e in _in_order() if first <= e["date"] and e["date"] <= last and (not guest or guest in _guests(e))]

def search_events(query, limit = 10):
    return [e for e in _in_order() if _has_words(query, e["title"], e["place"], e["notes"])][:limit]

def create_event(title, date, start, end, place = "", guests = [], notes = ""):
    events = _load("events")
    event = _checked(dict(id = _next_id(events), title = title, date = date, start = start, end = end, place = place, guests = ", ".join(guests), notes = notes))
    _save("events", events + [event])
    return event

def update_event(id, **changes):
    events = _load("events")
    event = _find(events, id, "event")
    event.update(changes)
    _checked(event)
    _save("events", events)
    return event

def invite_guests(id, guests):
    events = _load("events")
    event = _find(events, id, "event")
    event["guests"] = ", ".join({guest: True for guest in _guests(event) + guests}.keys())
    _save("events", events)
    return event

def delete_event(id):
    events = _load("events")
    event = _find(events, id, "event")
    events.remove(event)
    _save("events", events)
    return "Deleted %s." % event["title"]

def find_free_time(date, minutes = 30, guests = []):
    busy = [(e["start"], e["end"]) for e in list_events(date) if not guests or any([g in guests for g in _guests(e)])]
    gaps, free_from = [], "09:00"
    for start, end in busy + [("17:00", "17:00")]:
        start = min(start, "17:00")
        if _minutes(start) - _minutes(free_from) >= minutes:
            gaps.append({"start": free_from, "end": start})
        free_from = max(free_from, end)
    return gaps
