"""A written quote."""

load("lib/money.star", "pounds")

def quote(item):
    cost = pounds(item["price"])
    return "We can supply %s for %s, for 30 days." % (item["name"], cost)
