load("src/auth/login.star", "check_login")

def attempt(email, password = "dog-eared", failures = 0):
    return check_login(email, password, failures)

def test_member_gets_in():
    assert.eq(attempt("reader@example.com"), "ok")

def test_capitals_in_address():
    assert.eq(attempt("Reader@Example.com"), "ok")

def test_wrong_password():
    assert.eq(attempt("reader@example.com", "Dog-Eared"), "wrong password")

def test_locked_after_five_tries():
    assert.eq(attempt("reader@example.com", failures = 5), "locked")
