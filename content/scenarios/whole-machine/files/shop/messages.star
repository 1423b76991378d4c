"""The words that customers see: the delivery banner and the receipt."""

load("shop/rates.star", "FREE_FROM")

def pounds(pence):
    """Writes 450 as £4.50."""
    return "£%d.%s" % (pence // 100, str(100 + pence % 100)[1:])

def banner(goods):
    """Returns the line at the top of the basket page."""
    if goods == 0:
        return "Free delivery when you spend %s." % pounds(FREE_FROM)
    if goods < FREE_FROM:
        return "Spend %s more for free delivery." % pounds(FREE_FROM - goods)
    return "Your order qualifies for free delivery."

def receipt(order):
    """Returns the text of the email that confirms an order."""
    lines = ["Thank you for your order from Puddle Lane Tea.", ""]
    for line in order["lines"]:
        lines.append("%d x %s at %s" % (line["tins"], line["tea"], pounds(line["price"])))
    lines.append("Tea, after any discount: " + pounds(order["goods"]))
    if order["wrap"]:
        lines.append("Gift wrap: " + pounds(order["wrap"]))
    if order["zone"] == "shop":
        lines.append("To be collected from the shop")
    elif order["delivery"]:
        lines.append("Delivery: " + pounds(order["delivery"]))
    else:
        lines.append("Delivery: free")
    lines.append("Total: " + pounds(order["total"]))
    return "\n".join(lines)
