"""Decides where each file is kept, and how much room an account has."""

load("src/core/replies.star", "ok", "refuse")
load("src/core/uploads.star", "MB", "safe_name")

ALLOWANCE_MB = {"tenant": 200, "landlord": 1000, "contractor": 500}

def shelf_for(account, year):
    return "%s/%d/%d" % (account["kind"], account["id"], year)

def space_used(account):
    total = 0
    for kept in account["files"]:
        total += kept["size"]
    return total

def free_name(account, name):
    """Puts a number in front of a name that is already taken."""
    taken = [kept["name"] for kept in account["files"]]
    if name not in taken:
        return name
    return "%d-%s" % (len(taken) + 1, name)

def keep(account, file, year):
    """Puts an upload on the account's shelf."""
    room = ALLOWANCE_MB[account["kind"]] * MB - space_used(account)
    if file["size"] > room:
        return refuse(413, "Your storage is full. Delete something first.")
    name = free_name(account, safe_name(file["name"]))
    account["files"].append({"name": name, "size": file["size"], "year": year})
    return ok(path = shelf_for(account, year) + "/" + name)
