"""Contractors quote for a repair, and the landlord picks one."""

load("src/core/replies.star", "ok", "refuse")

# Below this many pounds we go ahead without asking the landlord.
SMALL_JOB = 150

def submit(report, contractor, form):
    if not contractor["insured"]:
        return refuse(403, "Please renew your insurance before you quote.")
    report.setdefault("quotes", []).append({
        "contractor": contractor["id"],
        "pounds": int(form["labour"]) + int(form["parts"]),
        "can_start": form["can_start"],
        "paperwork": form.get("upload_id"),
    })
    return ok()

def cheapest(report):
    return sorted(report["quotes"], key = lambda quote: quote["pounds"])[0]

def next_step(report):
    if not report.get("quotes"):
        return "wait for quotes"
    if report["urgency"] == "today" or cheapest(report)["pounds"] < SMALL_JOB:
        return "book the cheapest"
    return "ask the landlord"

def choose(report, number):
    report["chosen"] = report["quotes"][number - 1]
    return ok(starts = report["chosen"]["can_start"])
