"""Turns a basket into an order, with its delivery and its total."""

load("shop/basket.star", "goods_total", "weight")
load("shop/charges.star", "carriage", "wrapping")
load("shop/rates.star", "CODES")
load("shop/zones.star", "tidy", "zone_of")

def problems(basket, code):
    """Lists what the customer must put right before paying."""
    found = []
    if not basket:
        found.append("Your basket is empty.")
    if code and code.upper() not in CODES:
        found.append("We do not know that discount code.")
    return found

def place_order(basket, postcode, code = "", gift = False, collect = False):
    """Returns the order. One that is collected from the shop has no delivery."""
    wrong = problems(basket, code)
    if wrong:
        fail(" ".join(wrong))

    goods = goods_total(basket, code)
    zone = "shop" if collect else zone_of(postcode)
    delivery = 0 if collect else carriage(goods, weight(basket), zone)
    wrap = wrapping(gift)
    return {
        "lines": basket,
        "postcode": "" if collect else tidy(postcode),
        "zone": zone,
        "goods": goods,
        "delivery": delivery,
        "wrap": wrap,
        "total": goods + delivery + wrap,
    }
