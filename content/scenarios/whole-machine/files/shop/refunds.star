"""How much goes back to a customer, and whether delivery is part of it."""

DAYS_TO_RETURN = 30

# When the fault is ours, the customer is never left paying for delivery.
OUR_FAULT = ["damaged", "wrong tea", "never arrived"]

def _list_price(lines):
    pence = 0
    for line in lines:
        pence += line["price"] * line["tins"]
    return pence

def refund(order, returned, reason, days):
    """Returns the pence to pay back for some lines of an order."""
    if days > DAYS_TO_RETURN and reason not in OUR_FAULT:
        fail("Returns close after %d days." % DAYS_TO_RETURN)

    # A discount is shared out over the lines, so nobody gets back more than they paid.
    pence = order["goods"] * _list_price(returned) // _list_price(order["lines"])

    # Delivery goes back too if the whole order does.
    if reason in OUR_FAULT or returned == order["lines"]:
        pence += order["delivery"]
    if reason in OUR_FAULT:
        pence += order["wrap"]
    return pence
