"""What is on sale. Prices are in pence, before VAT."""

STOCK = [
    {"name": "Trowel", "kind": "tools", "price": 1000},
    {"name": "Kindling", "kind": "firewood", "price": 600},
    {"name": "Carrot seeds", "kind": "vegetable seeds", "price": 200},
]
