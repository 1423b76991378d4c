"""How the everyday errands pick a file, and a line of it."""

A_PATH = r"[\w.-]*\w(?:/[\w.-]*\w)*\.(?:md|txt|csv|star|json|log)\b"

def paths_in(texts):
    """The files that some texts name, each once."""
    return {path: True for text in texts for path in re_findall(A_PATH, text) if not path.startswith("example.")}.keys()

def listed_in(listing):
    """The files in the output of find, or of a search."""
    return {line.removeprefix("./").split(":")[0]: True for line in listing.splitlines() if re_search(r"^[\w./-]+(:\d+:|$)", line)}.keys()

def key_words(asked):
    """The words worth looking for: not the grammar, and not the asking itself."""
    asking = ["find", "tell", "read", "list", "explain", "summarise", "file", "mention", "say", "know", "need", "want", "get",
              "anything", "everything", "everywhere", "word", "text", "come", "long", "folder", "use"]
    words = [w for c in asked.clauses if c.mood not in ["ban", "aside"] for w in c.words if not w.small and w.kind != "path"]
    return {w.text: True for w in words if w.kind != "word" or w.name or not w.means(asking)}.keys()

def pattern_for(asked):
    """What to search for: exact words if any are given, and otherwise the start of each key word."""
    exact = asked.quotes + asked.codes
    if exact:
        return re_escape(exact[-1])
    return "|".join([re_escape(word.lower()[:max(len(word) - 2, 5)].removesuffix("s")) for word in key_words(asked)[:6]])

def re_escape(text):
    return "".join([c if re_search(r"[\w ]", c) else "\\" + c for c in text.codepoints() if c != "'" and re_search("[ -~]|\\pL", c)])

def fit(asked, text):
    """How many of the key words a text has."""
    return len(read(text).mentions(key_words(asked)))

def best_files(asked, paths, most):
    """The files whose names fit the words best, if any does."""
    scores = {path: fit(asked, path.replace("/", " ")) for path in paths}
    best = max([1] + scores.values())
    return [path for path in paths if scores[path] == best][:most]

def file_meant(asked, paths):
    """The file that the words name, in full, in part or by a word of its name."""
    for named in asked.paths[::-1]:
        whole = [path for path in paths if ("/" + path.lower()).endswith("/" + named.lower())]
        if whole or re_search(A_PATH, named):
            return (whole + [named])[0]
    if asked.mentions("readme"):
        return "README.md"
    return (best_files(asked, paths, 1) + [""])[0]

def lines_of(path, text):
    return [(path, line) for line in text.splitlines() if line.strip()]

def lines_found(output):
    return [(path, line) for path, line in re_findall(r"(?m)^(?:\./)?([^:\n]+):\d+:(.*)", output)]

def best_lines(asked, lines):
    """Up to three lines that have most of the key words. A rare word counts for more, and so does a file's name."""
    words = key_words(asked)
    has = [read(line).mentions(words) for _, line in lines[:400]]
    named = {path: read(path.replace("/", " ")).mentions(words) for path, _ in lines[:400]}
    worth = {word: 1 + 1 / (1 + len([h for h in has if word in h])) for word in words}
    money = bool(asked.mentions("how much", "cost"))
    scores = [
        sum([worth[word] for word in words if word in h or word in named[path]]) + (0.5 if money and "£" in line else 0)
        if h or named[path] and money and "£" in line else 0
        for (path, line), h in zip(lines, has)
    ]
    best = max([0.1] + scores)
    return [lines[i] for i, score in enumerate(scores) if score >= best - 0.01][:3]

def quoted(lines):
    return "\n".join(["%s: %s" % (path, line.strip().lstrip("-# ")) for path, line in lines])

def start_of(text, most):
    lines = text.rstrip().splitlines()
    return "\n".join(lines[:most] + (["(and %s)" % count(len(lines) - most, "more line")] if len(lines) > most else []))

def gist(text):
    """A file's first words, and the names of its parts. It is cut out, not composed."""
    lines = [line.strip("#\" ") for line in text.splitlines() if line.strip("#\" ")]
    parts = re_findall(r"(?m)^def (\w+)", text) or re_findall(r"(?m)^## +(.*)", text)
    opening = lines[:1] if text.startswith('"""') else lines[:6]
    return "\n".join(opening + (["Its parts are %s." % listed(parts[:12])] if parts else []))
