"""Short clips of a fault, such as a noisy boiler or a dripping pipe."""

load("src/core/replies.star", "ok", "refuse")

LONGEST_SECONDS = 60

def begin(report, clip):
    """Starts an upload. Clips arrive in pieces, so they skip the front door."""
    if clip["seconds"] > LONGEST_SECONDS:
        return refuse(413, "Please keep the clip under a minute.")
    report["clip"] = {"name": clip["name"], "expected": clip["pieces"], "pieces": {}}
    return ok()

def add_piece(report, number, data):
    # A phone on a weak signal may send the same piece twice.
    report["clip"]["pieces"][number] = data
    return ok(percent = progress(report["clip"]))

def progress(clip):
    return 100 * len(clip["pieces"]) // clip["expected"]

def missing(clip):
    return [n for n in range(clip["expected"]) if n not in clip["pieces"]]

def finish(report):
    clip = report["clip"]
    if missing(clip):
        return ok(send_again = missing(clip))
    clip["data"] = "".join([clip["pieces"][n] for n in range(clip["expected"])])
    return ok(send_again = [])
