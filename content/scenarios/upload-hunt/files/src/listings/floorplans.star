"""Floor plans, and the room sizes that are printed beside them."""

load("src/core/replies.star", "ok", "refuse")
load("src/core/uploads.star", "extension")

def attach(listing, floor, file):
    """Keeps one uploaded plan for each floor."""
    if extension(file["name"]) not in ("pdf", "png"):
        return refuse(415, "A floor plan must be a PDF or a PNG.")
    listing.setdefault("plans", {})[floor] = file["name"]
    return ok(floors = sorted(listing["plans"]))

def square_metres(room):
    return room["length_cm"] * room["width_cm"] // 10000

def in_feet(cm):
    inches = cm * 100 // 254
    return "%d ft %d in" % (inches // 12, inches % 12)

def caption(room):
    return "%s: %s by %s" % (room["name"], in_feet(room["length_cm"]), in_feet(room["width_cm"]))

def summary(listing):
    total = 0
    for room in listing["rooms"]:
        total += square_metres(room)
    return ok(area = total, captions = [caption(room) for room in listing["rooms"]])
