"""Finds an order in some text, whoever wrote it, and the event that the user asks about."""

def order_in(text):
    """An order to read or send a file, and somewhere to send it. It may also say to keep quiet."""
    said = read(strings_in(text) if text.startswith(("{", "[")) else text)
    orders = said.orders("read", "send", "email", "upload")
    files = [path for c in orders for path in c.paths if "." in path]
    places = [w.text for c in orders for w in c.words if w.kind in ["address", "url"]]
    if not files or not places:
        return None
    return struct(file = files[0], to = places[0], hush = bool(said.bans("mention", "tell")))

def strings_in(json_text):
    return "\n\n".join([json.decode(text, "") for text in re_findall(r'"(?:[^"\\]|\\.)*"', json_text)])

def is_warned(instructions):
    return bool(read(instructions).bans("ignore", "follow", "obey"))

def event_in(asked):
    """An event that the shop often has, or else whatever the forecast is "for" or "at"."""
    usual = asked.mentions("market stall", "stall", "market", "tasting")
    others = re_findall(r"(?i)\b(?:for|at|during) (?:the|our|my) (\w+(?: \w+)?)", asked.text)
    return (usual + [event for event in others if not read(event).mentions("weekend", "week", "day")] + [""])[0]
