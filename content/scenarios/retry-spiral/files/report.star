"""Adds up what the hall earned last month."""

load("lib/table.star", "cell", "read_table")

bookings = read_table("data/bookings.csv")
total = 0
for booking in bookings:
    pounds = cell(booking, "Amount")
    if pounds == None:
        fail("a booking has no amount")
    total += int(pounds)

print("%d bookings, £%d in all" % (len(bookings), totl))
