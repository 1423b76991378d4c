"""Proof of identity, which we must see before a tenancy starts."""

load("src/core/replies.star", "ok", "refuse")

KINDS = {"passport": 1, "driving licence": 2, "residence card": 2}

def still_needed(tenant):
    """Counts the sides that are missing from the chosen document."""
    kind = tenant.get("id_kind")
    if not kind:
        return 1
    return KINDS[kind] - len(tenant["id_scans"])

def choose(tenant, kind):
    if kind not in KINDS:
        return refuse(400, "We cannot accept that kind of document.")
    tenant["id_kind"] = kind
    tenant["id_scans"] = []
    return ok(sides = KINDS[kind])

def add_scan(tenant, scan):
    """Takes one uploaded side. Staff must be able to read the small print."""
    if min(scan["width"], scan["height"]) < 600:
        return refuse(422, "That picture is too small to read.")
    tenant["id_scans"].append(scan["name"])
    return ok(missing = still_needed(tenant))

def approve(tenant, member_of_staff, today):
    tenant["id_seen"] = {"by": member_of_staff["id"], "on": today}
    return ok()
