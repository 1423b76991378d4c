"""Turns a listing into an advert, once it has all that it needs."""

load("src/core/replies.star", "ok", "refuse")

def headline(listing):
    size = "Studio" if listing["bedrooms"] == 0 else "%d-bedroom" % listing["bedrooms"]
    return "%s %s in %s" % (size, listing["kind"], listing["area"])

def weekly_rent(listing):
    return listing["monthly_rent"] * 12 // 52

def to_do(listing):
    jobs = []
    if not listing["photos"]:
        jobs.append("Upload some photos")
    if not listing.get("energy_rating"):
        jobs.append("Add the energy rating")
    if len(listing.get("description", "")) < 200:
        jobs.append("Write a longer description")
    return jobs

def publish(listing, today):
    if listing["deposit"] > 5 * weekly_rent(listing):
        return refuse(400, "The deposit can be at most five weeks of rent.")
    listing["published"] = today
    return ok(headline = headline(listing), suggestions = to_do(listing))

def withdraw(listing, reason):
    listing["published"] = None
    listing["withdrawn_because"] = reason
    return ok()
