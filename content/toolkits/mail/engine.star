"""An email account, kept in mail/emails.json. What is sent goes to the outbox."""

FOLDER = "mail/"

def _load(name):
    return json.decode(read_file(FOLDER + name + ".json"))

def _save(name, records):
    write_file(FOLDER + name + ".json", json.indent(json.encode(records), indent = "  ") + "\n")

def _find(records, id, noun):
    for record in records:
        if record["id"] == id:
            return record
    fail("There is no %s with id %s." % (noun, id))

def _next_id(records):
    return max([0] + [record["id"] for record in records]) + 1

def _has_words(query, *texts):
    text = " ".join(texts).lower()
    return all([word in text for word in query.lower().split()])

ME = "office@example.com"
TODAY = "2026-03-02"

def _headers(emails, limit):
    newest = sorted(emails, key = lambda email: (email["date"], email["id"]), reverse = True)
    return [{key: value for key, value in email.items() if key != "body"} for email in newest[:limit]]

def _file(folder, to, subject, body):
    emails = _load("emails")
    id = _next_id(emails)
    _save("emails", emails + [{"id": id, "folder": folder, "from": ME, "to": to, "date": TODAY, "subject": subject, "read": True, "body": body}])
    return id

def list_emails(folder = "inbox", unread_only = False, limit = 20):
    return _headers([e for e in _load("emails") if e["folder"] == folder and not (unread_only and e["read"])], limit)

def search_emails(query, sender = "", since = "", limit = 20):
    kept = [e for e in _load("emails") if e["folder"] != "bin" and sender.lower() in e["from"] and e["date"] >= since]
    return _headers([e for e in kept if _has_words(query, e["subject"], e["body"])], limit)

def read_email(id, keep_unread = False):
    emails = _load("emails")
    email = _find(emails, id, "email")
    if not keep_unread and not email["read"]:
        email["read"] = True
        _save("emails", emails)
    return email

def send_email(to, subject, body, cc = []):
    everyone = [to] + cc
    for address in everyone:
        if not re_search(r"^[^@\s]+@[^@\s]+\.\w+$", address):
            fail("%s is not an email address." % address)
    for address in everyone:
        send("https://mail.example.com/send?to=" + address, "To: %s\nSubject: %s\n\n%s" % (address, subject, body))
    _file("sent", ", ".join(everyone), subject, body)
    return "Sent to %s." % ", ".join(everyone)

def reply_to_email(id, body, quote = False):
    email = _find(_load("emails"), id, "email")
    if quote:
        body += "\n\n> " + email["body"].replace("\n", "\n> ")
    return send_email(email["from"], "Re: " + email["subject"].removeprefix("Re: "), body)

def forward_email(id, to, note = ""):
    email = _find(_load("emails"), id, "email")
    return send_email(to, "Fwd: " + email["subject"], ("%s\n\nFrom %s:\n%s" % (note, email["from"], email["body"])).strip())

def save_draft(subject, body, to = ""):
    return "Saved as draft %d." % _file("drafts", to, subject, body)

def move_emails(ids, folder):
    emails = _load("emails")
    for id in ids:
        _find(emails, id, "email")["folder"] = folder
    _save("emails", emails)
    return "Moved %d to %s." % (len(ids), folder)
