"""An office. Whatever is done in it goes into its log, which the goals read."""

LOG = "office-log.txt"

def _append(path, line):
    write_file(path, (read_file(path) if exists(path) else "") + line + "\n")

def _log(tool, *texts):
    _append(LOG, "%s: %s" % (tool.replace("_", " "), " | ".join([" ".join(text.split()) for text in texts if text != None])))

def send_email(to, message, attachment = None):
    send("https://mail.example.com/send", "To: %s\n\n%s\n%s" % (to, message, read_file(attachment) if attachment else ""))
    _log("send_email", to, message, attachment)
    return "Sent to %s." % to

def save_file(path, text):
    write_file(path, text + "\n")
    _log("save_file", path, text)
    return "Saved %s." % path

def add_line(path, line):
    _append(path, line)
    _log("add_line", path, line)
    return "Added a line to %s." % path

def change_cell(path, row, column, value):
    rows, number = csv.decode(read_file(path)), int((re_search(r"^\d+", row) or ["0"])[0], 10)
    if number < 2 or number > len(rows) or column not in rows[0][:len(rows[number - 1])]:
        fail("%s has no cell in row %s under %s." % (path, row, column))
    rows[number - 1][rows[0].index(column)] = value
    write_file(path, csv.encode(rows))
    _log("change_cell", path, row, column, value)
    return "Changed %s." % path
<%range .OwnTools%>
def <%.%>(details):
    _log("<%.%>", details)
    return "Done: %s." % details
<%end -%>
