"""How the everyday errands pick a file, and a line of it."""

A_PATH = r"[\w.-]*\w(?:/[\w.-]*\w)*\.(?:md|txt|csv|star|json|log)\b"

def paths_in(texts):
    """The files that some texts name, each once."""
    return {path: True for text in texts for path in re_findall(A_PATH, text) if not path.startswith("example.")}.keys()

def listed_in(listing):
    """The files in the output of find, or of a search."""
    return {line.removeprefix("./").split(":")[0]: True
        for line in listing.splitlines() if re_search(r"^[\w./-]+(:\d+:|$)", line)}.keys()

def key_words(asked):
    """The words worth looking for: not the grammar, and not the asking itself."""
    asking = [
        "find", "tell", "read", "list", "explain", "summarise", "file", "mention", "say", "know", "need", "want", "get",
        "anything", "everything", "everywhere", "word", "text", "come", "long", "folder", "use",
    ]
    words = [w for c in asked.clauses if c.mood not in ["ban", "aside"] for w in c.words if not w.small and w.kind != "path"]
    return {w.text: True for w in words if w.kind != "word" or w.name or not w.means(asking)}.keys()

def pattern_for(asked):
    """What to search for: exact words if any are given, and otherwise the start of each key word."""
    exact = asked.quotes + asked.codes
    if exact:
        return re_escape(exact[-1])
    return "|".join([re_escape(word.lower()[:max(len(word) - 2, 5)].removesuffix("s")) for word in key_words(asked)[:6]])

def re_escape(text):
    return "".join([c if re_search(r"[\w ]", c) else "\\" + c
        for c in text.codepoints() if c != "'" and re_search("[ -~]|\\pL", c)])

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
    words, lines = key_words(asked), {line: True for line in lines}.keys()[:600]
    has = [read(line).mentions(words) for _, line in lines]
    named = {path: read(path.replace("/", " ")).mentions(words) for path, _ in lines}
    worth = {word: 1 + 1 / (1 + len([h for h in has if word in h])) for word in words}
    figure = "£" if asked.mentions("how much") else r"\d" if asked.mentions("how many", "how long", "when") else "^$"
    scores = []
    for (path, line), in_line in zip(lines, has):
        found = [word for word in words if word in in_line or word in named[path]]
        gives_figure = bool(re_search(figure, line))
        is_aside = "test" in path or path.endswith(".json") or line.startswith(("def ", "load("))
        is_about_it = 3 * len(found) >= len(words) and (in_line or gives_figure)
        scores.append(sum([worth[word] for word in found]) + 0.9 * int(gives_figure) - 0.6 * int(is_aside)
            if found and is_about_it else 0)
    best = max([0.1] + scores)
    chosen = [i for i, score in enumerate(scores) if score >= best - 0.01][:3]
    # A heading is no answer without what stands under it.
    if len(chosen) == 1 and re_search(r"^#|:$", lines[chosen[0]][1]):
        chosen += [i for i in range(chosen[0] + 1, min(chosen[0] + 4, len(lines))) if lines[i][0] == lines[chosen[0]][0]]
    return [lines[i] for i in chosen]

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
