"""Conversations between tenants, landlords and our staff."""

load("src/core/replies.star", "ok", "refuse")
load("src/core/uploads.star", "extension")

PROGRAMS = ["exe", "bat", "js", "msi", "scr"]

def post(thread, sender, words, now):
    if sender["id"] not in thread["members"]:
        return refuse(403, "You are not part of this conversation.")
    thread["messages"].append({
        "from": sender["id"],
        "words": words.strip(),
        "at": now,
        "files": [],
        "read_by": [sender["id"]],
    })
    return ok()

def attach(message, file):
    """Adds an upload to a message. Someone else is going to open it."""
    if extension(file["name"]) in PROGRAMS:
        return refuse(415, "Programs cannot be sent in a message.")
    message["files"].append(file["name"])
    return ok()

def unread(thread, reader):
    return [m for m in thread["messages"] if reader["id"] not in m["read_by"]]

def mark_read(thread, reader):
    for message in unread(thread, reader):
        message["read_by"].append(reader["id"])
    return ok()
