"""Lets a new landlord add many homes at once, from a spreadsheet."""

load("src/core/replies.star", "ok", "refuse")

COLUMNS = ["address", "postcode", "bedrooms", "rent"]

def cells(line):
    return [cell.strip() for cell in line.split(",")]

def to_home(line):
    address, postcode, bedrooms, rent = cells(line)
    return {
        "address": address,
        "postcode": postcode.upper(),
        "bedrooms": int(bedrooms),
        "monthly_rent": int(rent),
        "certificates": {},
        "reports": [],
    }

def bring_in(landlord, file):
    """Reads an uploaded sheet, and skips homes that we already know."""
    lines = file["text"].splitlines()
    if not lines or cells(lines[0].lower()) != COLUMNS:
        return refuse(422, "Please start from our blank spreadsheet.")
    known = [home["address"] for home in landlord["homes"]]
    homes = [to_home(line) for line in lines[1:] if line.strip()]
    added = [home for home in homes if home["address"] not in known]
    landlord["homes"].extend(added)
    return ok(added = len(added), skipped = len(homes) - len(added))
