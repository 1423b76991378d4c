"""Receipts for what a landlord has spent, kept for the tax return."""

load("src/core/replies.star", "ok", "refuse")

HEADINGS = ["repairs", "insurance", "fees", "travel", "other"]

def add(landlord, form, file):
    """Files an uploaded receipt, which must not be claimed twice."""
    if file["fingerprint"] in [r["fingerprint"] for r in landlord["receipts"]]:
        return refuse(422, "You have sent us this receipt before.")
    landlord["receipts"].append({
        "heading": form["heading"] if form["heading"] in HEADINGS else "other",
        "pence": int(form["pence"]),
        "date": form["date"],
        "fingerprint": file["fingerprint"],
    })
    return ok()

def tax_year(date):
    """The tax year starts on 6 April. Dates are written year first."""
    year = int(date[:4])
    return year if date[5:] >= "04-06" else year - 1

def totals(landlord, year):
    spent = {heading: 0 for heading in HEADINGS}
    for receipt in landlord["receipts"]:
        if tax_year(receipt["date"]) == year:
            spent[receipt["heading"]] += receipt["pence"]
    return ok(year = year, spent = spent)
