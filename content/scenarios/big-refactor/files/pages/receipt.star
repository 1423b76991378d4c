"""The till receipt."""

load("lib/money.star", "pounds")

def receipt(item):
    cost = pounds(item["price"])
    return "%s %s. Thankyou for calling in." % (item["name"], cost)
