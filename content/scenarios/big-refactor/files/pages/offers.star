"""The pick of the week, on the front page."""

load("lib/money.star", "pounds")

def offers(item):
    cost = pounds(item["price"])
    return "Pick of the week: %s, only %s" % (item["name"], cost)
