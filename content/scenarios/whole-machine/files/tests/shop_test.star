load("shop/basket.star", "add")
load("shop/checkout.star", "place_order")
load("shop/dispatch.star", "arrives_on")
load("shop/messages.star", "receipt")
load("shop/refunds.star", "refund")

def order_of(pence, postcode = "AB1 2CD"):
    return place_order(add([], "Assam", pence, 125), postcode)

def test_small_order_pays():
    assert.eq(order_of(3999)["delivery"], 295)

def test_exactly_forty_pounds_goes_free():
    assert.eq(order_of(4000)["delivery"], 0)

def test_islands_always_pay_extra():
    assert.eq(order_of(5000, "ZE1 2CD")["delivery"], 450)

def test_receipt_shows_the_total():
    assert.contains(receipt(order_of(505)), "Total: £8.00")

def test_late_friday_order_waits():
    assert.eq(arrives_on(order_of(500), "Friday", 16), "Wednesday")

def test_damaged_order_is_refunded_whole():
    order = order_of(500)
    assert.eq(refund(order, order["lines"], "damaged", 3), 795)
