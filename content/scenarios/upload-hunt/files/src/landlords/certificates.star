"""Safety certificates, which every let home must have."""

load("src/core/replies.star", "ok", "refuse")

LASTS_DAYS = {"gas": 365, "electrical": 5 * 365, "energy": 10 * 365}
WARN_DAYS = 30

def add(home, kind, file, issued):
    """Files an uploaded certificate. Tenants must be able to open it too."""
    if file.get("locked"):
        return refuse(422, "Please send a copy that opens without a code.")
    home["certificates"][kind] = {"file": file["name"], "ends": issued + LASTS_DAYS[kind]}
    return ok(ends = home["certificates"][kind]["ends"])

def state(home, kind, today):
    held = home["certificates"].get(kind)
    if not held:
        return "missing"
    if held["ends"] < today:
        return "out of date"
    return "due soon" if held["ends"] - today <= WARN_DAYS else "fine"

def needed(home):
    return [kind for kind in LASTS_DAYS if kind != "gas" or home["has_gas"]]

def overview(home, today):
    return ok(certificates = {kind: state(home, kind, today) for kind in needed(home)})
