"""Writes the price list for the shop window."""

load("src/prices.star", "PRICES", "pounds")

lines = ["%s  %s" % (item, pounds(PRICES[item])) for item in PRICES]
write_file("build/window.txt", "\n".join(lines) + "\n")
