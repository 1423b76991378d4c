load("src/shop/basket.star", "total")

def test_members_save_a_tenth():
    assert.eq(total([1200, 800], member = True), 1800)
