"""The two kinds of reply that a page can give."""

def ok(**details):
    return dict(status = 200, **details)

def refuse(status, message):
    return {"status": status, "message": message}
