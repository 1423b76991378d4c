"""Clears away what we no longer need, every night at two."""

DRAFT_DAYS = 7
KEEP_YEARS = {"identity": 2, "certificate": 6, "receipt": 7, "photo": 1}

def abandoned(files, today):
    """Finds uploads whose form was never sent."""
    return [f for f in files if not f.get("used_by") and today - f["day"] > DRAFT_DAYS]

def expired(files, today):
    old = []
    for file in files:
        ended = file.get("tenancy_ended")
        if ended and today - ended > 365 * KEEP_YEARS.get(file["kind"], 6):
            old.append(file)
    return old

def sweep(account, today):
    if account.get("legal_hold"):
        return {"removed": 0, "freed": 0}
    going = abandoned(account["files"], today) + expired(account["files"], today)
    freed = 0
    for file in going:
        if file in account["files"]:
            account["files"].remove(file)
            freed += file["size"]
    return {"removed": len(going), "freed": freed}
