# Decides whether a member may sign in.

load("src/auth/members.star", "MEMBERS")
load("src/auth/passwords.star", "scramble")

MOST_FAILURES = 5

def check_login(email, password, failures = 0):
    # Returns "ok", or the reason for refusing.
    if failures >= MOST_FAILURES:
        return "locked"

    member = MEMBERS.get(email.strip())
    if member == None:
        return "unknown address"

    if member["password"] != scramble(password):
        return "wrong password"

    if not member["active"]:
        return "membership ended"

    return "ok"
