"""The front door for uploads. Many pages add rules of their own."""

load("src/core/replies.star", "ok", "refuse")

MB = 1024 * 1024
LIMIT_MB = 5

def extension(name):
    """Returns the part after the last dot, in lower case."""
    if "." not in name:
        return ""
    return name.rsplit(".", 1)[1].lower()

def safe_name(name):
    """Drops any folders, and keeps only plain letters, digits and dots."""
    last = name.replace("\\", "/").split("/")[-1].lower()
    return "".join([c if c.isalnum() or c == "." else "-" for c in last.elems()])

def readable_size(size):
    if size < MB:
        return "%d KB" % (size // 1024)
    return "%d MB" % (size // MB)

def accept(file):
    """Takes an upload from the browser."""
    if file["size"] > LIMIT_MB * MB:
        return refuse(413, "Files can be up to %d MB." % LIMIT_MB)
    return ok(name = safe_name(file["name"]), size = readable_size(file["size"]))
