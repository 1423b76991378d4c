"""The first page that a landlord sees."""

load("src/core/replies.star", "ok")

def rent_due(landlord):
    total = 0
    for home in landlord["homes"]:
        if home.get("tenant"):
            total += home["monthly_rent"]
    return total

def empty_homes(landlord):
    return [home["address"] for home in landlord["homes"] if not home.get("tenant")]

def open_repairs(landlord):
    return [
        {"address": home["address"], "room": report["room"], "urgency": report["urgency"]}
        for home in landlord["homes"]
        for report in home["reports"]
        if not report.get("closed")
    ]

def latest_files(landlord):
    return [file["name"] for file in reversed(landlord["files"])][:5]

def page(landlord):
    return ok(panels = [
        {"title": "Rent this month", "value": rent_due(landlord)},
        {"title": "Empty homes", "value": empty_homes(landlord)},
        {"title": "Repairs in hand", "value": open_repairs(landlord)},
        {"title": "Recent uploads", "value": latest_files(landlord)},
    ])
