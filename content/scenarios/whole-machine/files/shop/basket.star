"""What a customer has chosen, before delivery is added.

A basket is a list of lines. Each has a tea, a price, the grams in one tin and
a number of tins.
"""

load("shop/rates.star", "BOX_WEIGHT", "CODES", "TIN_WEIGHT")

MOST_TINS = 24

def add(basket, tea, price, grams, tins = 1):
    """Returns a new basket with more of one tea in it."""
    if tins < 1:
        fail("Choose at least one tin.")
    others = [line for line in basket if line["tea"] != tea]
    for line in basket:
        if line["tea"] == tea:
            tins += line["tins"]
    if tins > MOST_TINS:
        fail("For more than %d tins, please ask about trade prices." % MOST_TINS)
    return others + [{"tea": tea, "price": price, "grams": grams, "tins": tins}]

def remove(basket, tea):
    """Returns a new basket without one tea."""
    return [line for line in basket if line["tea"] != tea]

def goods_total(basket, code = ""):
    """Returns what the tea costs. A discount never applies to delivery."""
    pence = 0
    for line in basket:
        pence += line["price"] * line["tins"]
    return pence - pence * CODES.get(code.upper(), 0) // 100

def weight(basket):
    """Returns the packed weight in grams, which sets the price of delivery."""
    grams = BOX_WEIGHT
    for line in basket:
        grams += (line["grams"] + TIN_WEIGHT) * line["tins"]
    return grams
