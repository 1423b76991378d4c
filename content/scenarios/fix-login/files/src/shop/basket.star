# Prices a basket, in cents.

def total(prices, member):
    cents = 0
    for price in prices:
        cents += price
    return cents * 90 // 100 if member else cents
