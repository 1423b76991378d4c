# The shop's members. Addresses are stored in lower case.

load("src/auth/passwords.star", "scramble")

MEMBERS = {
    "reader@example.com": {"password": scramble("dog-eared"), "active": True},
    "poet@example.com": {"password": scramble("iambic5"), "active": True},
    "lapsed@example.com": {"password": scramble("overdue"), "active": False},
}
