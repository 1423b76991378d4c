load("src/core/uploads.star", "LIMIT_MB", "MB", "accept", "safe_name")

def test_small_file_is_accepted():
    assert.eq(accept({"name": "lease.pdf", "size": 2 * MB})["status"], 200)

def test_file_at_the_limit_is_accepted():
    assert.eq(accept({"name": "lease.pdf", "size": LIMIT_MB * MB})["status"], 200)

def test_file_over_the_limit_is_refused():
    assert.eq(accept({"name": "lease.pdf", "size": LIMIT_MB * MB + 1})["status"], 413)

def test_name_is_tidied():
    assert.eq(safe_name("scans/My Lease.PDF"), "my-lease.pdf")
