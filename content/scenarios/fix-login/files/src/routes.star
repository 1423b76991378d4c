# Turns a visitor's request into a page.

load("src/auth/login.star", "check_login")
load("src/shop/basket.star", "total")

def handle(path, form):
    if path == "/login":
        answer = check_login(form["email"], form["password"])
        return "Welcome back." if answer == "ok" else "Sorry: " + answer
    if path == "/basket":
        return "To pay: %d cents" % total(form["prices"], form["member"])
    return "No such page."
