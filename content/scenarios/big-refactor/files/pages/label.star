"""The label on the shelf."""

load("lib/money.star", "pounds")

def label(item):
    cost = pounds(item["price"])
    return "%s | %s" % (item["name"], cost)
