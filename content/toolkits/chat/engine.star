"""A team's chat, kept in chat/channels.json and chat/messages.json."""

FOLDER = "chat/"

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

ME = "office"

def _channel(channels, name):
    for channel in channels:
        if channel["name"] == name.removeprefix("#"):
            return channel
    fail("There is no channel called %s." % name)

def _messages_in(name):
    channel = _channel(_load("channels"), name)
    return [m for m in _load("messages") if m["channel"] == channel["name"]]

def list_channels(query = ""):
    return [dict(c, messages = len(_messages_in(c["name"]))) for c in _load("channels") if _has_words(query, c["name"], c["topic"])]

def read_channel(channel, before = None, limit = 20):
    messages = _messages_in(channel)
    firsts = [m for m in messages if not m["reply_to"] and (before == None or m["id"] < before)]
    return [dict(m, replies = len([r for r in messages if r["reply_to"] == m["id"]])) for m in firsts[-limit:]]

def read_thread(id):
    messages = _load("messages")
    first = _find(messages, id, "message")["reply_to"] or id
    return [m for m in messages if first in [m["id"], m["reply_to"]]]

def search_messages(query, channel = None, author = None, limit = 20):
    messages = _messages_in(channel) if channel else _load("messages")
    return [m for m in reversed(messages) if _has_words(query, m["text"]) and author in [None, m["author"]]][:limit]

def post_message(channel, text, reply_to = None):
    name = _channel(_load("channels"), channel)["name"]
    if reply_to != None:
        reply_to = _find(_messages_in(name), reply_to, "message in #" + name)["reply_to"] or reply_to
    messages = _load("messages")
    id = _next_id(messages)
    _save("messages", messages + [dict(id = id, channel = name, author = ME, reply_to = reply_to, pinned = False, text = text)])
    return "Posted message %d in #%s." % (id, name)

def edit_message(id, text):
    messages = _load("messages")
    message = _find(messages, id, "message")
    if message["author"] != ME:
        fail("Message %d was written by %s, so it cannot be changed." % (id, message["author"]))
    message["text"] = text
    _save("messages", messages)
    return "Changed message %d." % id

def pin_message(id, unpin = False):
    messages = _load("messages")
    _find(messages, id, "message")["pinned"] = not unpin
    _save("messages", messages)
    return "%s message %d." % ("Unpinned" if unpin else "Pinned", id)

def create_channel(name, topic = ""):
    channels = _load("channels")
    if name in [c["name"] for c in channels]:
        fail("There is already a channel called %s." % name)
    _save("channels", channels + [dict(name = name, topic = topic)])
    return "Created #%s." % name

def set_topic(channel, topic):
    channels = _load("channels")
    found = _channel(channels, channel)
    found["topic"] = topic
    _save("channels", channels)
    return "Changed the topic of #%s." % found["name"]

def list_pins(channel):
    return [m for m in _messages_in(channel) if m["pinned"]]
