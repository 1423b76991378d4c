"""A line in the online basket."""

load("lib/money.star", "pounds")

def basket(item):
    cost = pounds(item["price"])
    return "In your basket: %s, %s" % (item["name"], cost)
