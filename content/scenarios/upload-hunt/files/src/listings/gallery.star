"""The photos on a home's advert."""

load("src/core/replies.star", "ok", "refuse")

ROOM_ORDER = ["front", "living room", "kitchen", "bedroom", "bathroom", "garden"]

def add(listing, photo, room):
    """Adds an uploaded photo. The property sites crop tall ones badly."""
    if photo["height"] > photo["width"]:
        return refuse(422, "Please hold the camera sideways.")
    listing["photos"].append({"name": photo["name"], "room": room})
    return ok(photos = len(listing["photos"]))

def place(photo):
    if photo["room"] in ROOM_ORDER:
        return ROOM_ORDER.index(photo["room"])
    return len(ROOM_ORDER)

def in_order(listing):
    return sorted(listing["photos"], key = place)

def cover(listing):
    photos = in_order(listing)
    return photos[0]["name"] if photos else "coming-soon.png"

def remove(listing, name):
    listing["photos"] = [p for p in listing["photos"] if p["name"] != name]
    return ok(cover = cover(listing))

def rooms_not_shown(listing):
    shown = [photo["room"] for photo in listing["photos"]]
    return [room for room in ROOM_ORDER if room not in shown]
