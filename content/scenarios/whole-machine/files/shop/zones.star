"""Sorts addresses into the courier's delivery zones, by postcode."""

# The letters that open a postcode. Anything not listed is on the mainland.
HIGHLANDS = ["IV", "KW", "PH"]
ISLANDS = ["HS", "IM", "ZE"]

# Parcels for these need customs forms, which the site cannot print yet.
NOT_SERVED = ["GY", "JE"]

def tidy(postcode):
    """Returns a postcode in capitals, with one space in the right place."""
    letters = postcode.upper().replace(" ", "")
    if not re_search(r"^[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}$", letters):
        fail("That does not look like a postcode.")
    return letters[:-3] + " " + letters[-3:]

def zone_of(postcode):
    """Returns the name of the delivery zone that a postcode is in."""
    area = re_search(r"^[A-Z]+", tidy(postcode))[0]
    if area in NOT_SERVED:
        fail("Sorry, we cannot offer delivery there yet.")
    if area in ISLANDS:
        return "islands"
    if area in HIGHLANDS:
        return "highlands"
    return "mainland"

def days_in_transit(zone):
    """Returns the working days that the courier usually takes."""
    return {"mainland": 2, "highlands": 3, "islands": 5}[zone]
