"""What the bakery charges, in pence."""

PRICES = {"sourdough": 420, "rye loaf": 380, "croissant": 210, "iced bun": 160}

def cost(item, number):
    """Every thirteenth is free: a baker's dozen."""
    return PRICES[item] * (number - number // 13)

def pounds(pence):
    return "£%d.%s" % (pence // 100, str(100 + pence % 100)[1:])
