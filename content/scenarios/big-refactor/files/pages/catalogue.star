"""An entry in the printed catalogue."""

load("lib/money.star", "pounds")

def catalogue(item):
    cost = pounds(item["price"])
    return "%s (%s) ... %s" % (item["name"], item["kind"], cost)
