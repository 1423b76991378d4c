"""Counts what happened each day, for the Monday meeting."""

WATCHED = ["sign in", "viewing", "application", "repair", "upload", "payment"]

def tally(events, day):
    counts = {kind: 0 for kind in WATCHED}
    for event in events:
        if event["day"] == day and event["kind"] in counts:
            counts[event["kind"]] += 1
    return counts

def week(events, last_day):
    totals = {kind: 0 for kind in WATCHED}
    for day in range(last_day - 6, last_day + 1):
        for kind, number in tally(events, day).items():
            totals[kind] += number
    return totals

def change(now, before):
    if before == 0:
        return "new"
    percent = 100 * (now - before) // before
    return "up %d%%" % percent if percent >= 0 else "down %d%%" % -percent

def report(events, today):
    this_week, last_week = week(events, today), week(events, today - 7)
    return [
        "%s: %d (%s)" % (kind, this_week[kind], change(this_week[kind], last_week[kind]))
        for kind in WATCHED
    ]
