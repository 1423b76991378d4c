load("site.star", "PAGES")

SPADE = {"name": "Spade", "kind": "tools", "price": 2500}

def pence_on(page):
    return int("".join(re_search(r"£(\d+)\.(\d\d)", page(SPADE))[1:]), 10)

def test_pages_name_the_item():
    for page in PAGES:
        assert.contains(page(SPADE), "Spade")

def test_pages_agree():
    for page in PAGES:
        assert.eq(pence_on(page), pence_on(PAGES[0]))

def test_nothing_sold_too_cheaply():
    for page in PAGES:
        assert.true(pence_on(page) >= SPADE["price"], "a page shows less than the price before VAT")
