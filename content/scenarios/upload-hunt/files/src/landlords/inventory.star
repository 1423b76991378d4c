"""What is in a home, and what state it is in, at the start and the end."""

load("src/core/replies.star", "ok", "refuse")

CONDITIONS = ["new", "good", "worn", "damaged", "missing"]

def add_item(inventory, room, name, condition):
    if inventory["signed"]:
        return refuse(403, "This inventory has been signed and cannot change.")
    inventory["items"].append({"room": room, "name": name, "condition": condition})
    return ok()

def link_photo(item, upload_id):
    # The clerk's tablet has already sent the picture.
    item.setdefault("photos", []).append(upload_id)
    return ok()

def worse(before, after):
    """One step down is fair wear and tear, so it does not count."""
    return CONDITIONS.index(after["condition"]) - CONDITIONS.index(before["condition"]) > 1

def compare(moving_in, moving_out):
    pairs = zip(moving_in["items"], moving_out["items"])
    return [after for before, after in pairs if worse(before, after)]

def sign(inventory, tenant, today):
    inventory["signed"] = {"by": tenant["id"], "on": today}
    return ok(items = len(inventory["items"]))
