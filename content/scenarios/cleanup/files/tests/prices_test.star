load("src/prices.star", "cost", "pounds")

def test_one_loaf():
    assert.eq(cost("sourdough", 1), 420)

def test_bakers_dozen():
    assert.eq(cost("iced bun", 13), cost("iced bun", 12))

def test_pounds():
    assert.eq(pounds(405), "£4.05")
