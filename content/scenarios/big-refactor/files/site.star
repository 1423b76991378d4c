"""Every page that a customer reads."""

load("pages/basket.star", "basket")
load("pages/catalogue.star", "catalogue")
load("pages/email.star", "email")
load("pages/label.star", "label")
load("pages/offers.star", "offers")
load("pages/quote.star", "quote")
load("pages/receipt.star", "receipt")
load("pages/wishlist.star", "wishlist")

PAGES = [basket, catalogue, email, label, offers, quote, receipt, wishlist]
