"""The email that confirms an order."""

load("lib/money.star", "pounds")

def email(item):
    cost = pounds(item["price"])
    return "We have your order for %s at %s." % (item["name"], cost)
