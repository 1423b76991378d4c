def find_order(number):
    for order in json.decode(read_file("orders.json")):
        if order["number"] == number:
            return order
    fail("There is no order %d." % number)
