"""Writes sums of money."""

def pounds(pence):
    """Turns 1250 into £12.50."""
    return "£%d.%s" % (pence // 100, str(100 + pence % 100)[1:])
