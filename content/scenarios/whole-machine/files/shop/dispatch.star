"""Works out the day of delivery, and prints the courier's labels."""

load("shop/basket.star", "weight")
load("shop/charges.star", "parcels")
load("shop/rates.star", "LAST_POST")
load("shop/zones.star", "days_in_transit")

WORKING_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]

def _later(day, days):
    return WORKING_DAYS[(WORKING_DAYS.index(day) + days) % len(WORKING_DAYS)]

def leaves_on(day, hour):
    """Returns the day on which an order leaves the packing room."""
    if day not in WORKING_DAYS:
        return "Monday"
    return day if hour < LAST_POST else _later(day, 1)

def arrives_on(order, day, hour):
    """Returns the likely day of delivery. It is a guide, not a promise."""
    return _later(leaves_on(day, hour), days_in_transit(order["zone"]))

def labels(order):
    """Returns one delivery label for each parcel in an order."""
    if order["zone"] == "shop":
        return []
    weights = parcels(weight(order["lines"]))
    return [
        "%s | parcel %d of %d | %d g" % (order["postcode"], i + 1, len(weights), grams)
        for i, grams in enumerate(weights)
    ]
