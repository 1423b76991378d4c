"""A line on a gift list."""

load("lib/money.star", "pounds")

def wishlist(item):
    cost = pounds(item["price"])
    return "Someone would love: %s, %s" % (item["name"], cost)
