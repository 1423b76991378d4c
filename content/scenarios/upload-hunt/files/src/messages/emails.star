"""The wording of the emails that the site sends."""

SENDER = "hello@latchkey.example.com"

WORDING = {
    "welcome": ("Welcome to Latchkey", "Your account is ready. Sign in to finish your application."),
    "identity": ("We need to see your ID", "Please upload a passport or driving licence by {date}."),
    "rent": ("Your rent is due", "Your rent of {amount} is due on {date}."),
    "repair": ("Your repair is booked", "{contractor} will call on {date}, between {hours}."),
    "certificate": ("A certificate runs out soon", "The {kind} certificate for {address} ends on {date}."),
    "viewing": ("Your viewing", "We will meet you outside {address} on {date}."),
}

def compose(kind, person, **details):
    subject, body = WORDING[kind]
    return {
        "from": SENDER,
        "to": person["email"],
        "subject": subject,
        "body": "Dear %s,\n\n%s\n\nLatchkey Lettings" % (person["name"], body.format(**details)),
    }

def wanted(person, kind):
    """People can turn off reminders, but not what the law makes us send."""
    return kind in ("identity", "certificate") or kind not in person["muted"]
