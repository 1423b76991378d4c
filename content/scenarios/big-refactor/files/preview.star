"""Prints every page for every item."""

load("lib/stock.star", "STOCK")
load("site.star", "PAGES")

for item in STOCK:
    for page in PAGES:
        print(page(item))
