"""The figures that the owner may want to change. Money is in pence."""

# Delivery is free for orders of this much or more, after any discount.
FREE_FROM = 4000

# What delivery costs, by the heaviest parcel that each price covers, in grams.
BANDS = [
    (500, 295),
    (2000, 395),
    (10000, 695),
]

# The courier adds these whatever the order is worth, so they are never free.
SURCHARGES = {
    "mainland": 0,
    "highlands": 250,
    "islands": 450,
}

# An empty tin, and the box and paper around a whole order, in grams.
TIN_WEIGHT = 60
BOX_WEIGHT = 140

# Discount codes, as a percentage off the goods.
CODES = {
    "WELCOME": 10,
    "TEACLUB": 15,
}

GIFT_WRAP = 250

# Orders placed before this hour on a working day go out the same day.
LAST_POST = 14
