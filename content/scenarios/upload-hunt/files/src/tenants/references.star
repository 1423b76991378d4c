"""Asks employers and earlier landlords to vouch for an applicant."""

load("src/core/replies.star", "ok", "refuse")

DAYS_TO_REPLY = 10

def invite(applicant, referee, today):
    if referee["email"] == applicant["email"]:
        return refuse(400, "You cannot be your own referee.")
    applicant["references"].append({
        "email": referee["email"],
        "role": referee["role"],
        "due": today + DAYS_TO_REPLY,
        "reply": None,
    })
    return ok(message = "We have written to your referee.")

def record_reply(reference, form):
    # Referees type into a form. They cannot upload a letter yet.
    reference["reply"] = {
        "known_for_years": int(form["years"]),
        "recommends": form["recommends"] == "yes",
        "remarks": form.get("remarks", ""),
    }
    return ok()

def overdue(applicant, today):
    return [r for r in applicant["references"] if not r["reply"] and r["due"] < today]

def all_good(applicant):
    replies = [r["reply"] for r in applicant["references"] if r["reply"]]
    return len(replies) >= 2 and all([r["recommends"] for r in replies])
