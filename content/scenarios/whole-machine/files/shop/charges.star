"""Everything that is added to the price of the tea: delivery and gift wrap."""

load("shop/rates.star", "BANDS", "FREE_FROM", "GIFT_WRAP", "SURCHARGES")

def parcels(grams):
    """Splits a heavy order into weights that the courier will take."""
    heaviest = BANDS[-1][0]
    rest = grams % heaviest
    return [heaviest] * (grams // heaviest) + ([rest] if rest else [])

def postage(grams):
    """Returns the courier's price for one parcel."""
    for limit, pence in BANDS:
        if grams <= limit:
            return pence
    fail("That parcel is too heavy: split it first.")

def carriage(goods, grams, zone):
    """Returns what the customer pays for delivery."""
    pence = SURCHARGES[zone]
    if goods > FREE_FROM:
        return pence
    for parcel in parcels(grams):
        pence += postage(parcel)
    return pence

def wrapping(gift):
    """Returns the price of gift wrap, which is charged once an order."""
    return GIFT_WRAP if gift else 0
