"""A tenant tells us that something is broken."""

load("src/core/replies.star", "ok", "refuse")

URGENT_WORDS = ["gas", "flood", "sparks", "no heating", "locked out"]
MOST_PHOTOS = 6

def urgency(description):
    text = description.lower()
    return "today" if any([word in text for word in URGENT_WORDS]) else "this week"

def open_report(home, form, today):
    if not form.get("description", "").strip():
        return refuse(400, "Please tell us what is wrong.")
    report = {
        "room": form.get("room", "not given"),
        "description": form["description"],
        "urgency": urgency(form["description"]),
        "opened": today,
        "photos": [],
    }
    home["reports"].append(report)
    return ok(number = len(home["reports"]), urgency = report["urgency"])

def add_photos(report, files):
    """Adds uploaded photos, so that the contractor brings the right parts."""
    if len(report["photos"]) + len(files) > MOST_PHOTOS:
        return refuse(413, "A report can have up to %d photos." % MOST_PHOTOS)
    report["photos"].extend([file["name"] for file in files])
    return ok(photos = len(report["photos"]))
