"""Deposits, and disagreements about them when a tenancy ends."""

load("src/core/replies.star", "ok", "refuse")

DAYS_TO_DISPUTE = 90

def kept_back(deposit):
    total = 0
    for deduction in deposit["deductions"]:
        total += deduction["pence"]
    return total

def deduct(deposit, pence, reason):
    if kept_back(deposit) + pence > deposit["pence"]:
        return refuse(400, "That is more than is left of the deposit.")
    deposit["deductions"].append({"pence": pence, "reason": reason})
    return ok(to_return = deposit["pence"] - kept_back(deposit))

def dispute(deposit, words, today):
    if today > deposit["ended"] + DAYS_TO_DISPUTE:
        return refuse(403, "The time for raising a dispute has passed.")
    deposit["dispute"] = {"words": words, "opened": today}
    return ok(message = "Please upload your evidence on the deposit scheme's own site.")

def release(deposit, today):
    if deposit.get("dispute"):
        return refuse(403, "We hold the deposit until the dispute is settled.")
    deposit["released"] = today
    return ok(pence = deposit["pence"] - kept_back(deposit))
