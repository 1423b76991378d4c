"""The VAT rules, as agreed with the accountant."""

PERCENT = {"tools": 20, "flowers": 20, "firewood": 5, "vegetable seeds": 0}

def vat_on(item):
    """The VAT alone, for the accounts."""
    return item["price"] * PERCENT[item["kind"]] // 100

def with_vat(item):
    """The price including VAT."""
    return item["price"] + vat_on(item)
