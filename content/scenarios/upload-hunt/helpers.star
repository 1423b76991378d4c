"""What a hunt is for, where, and how much is wanted back."""

CHECKS = ["check", "checks", "validation", "rules"]
NO_TOPIC = ["file", "relevant", "unrelated", "single", "various", "different", "size", "safety", "security", "full", "main"]
NO_FOLDER = [
    "source", "code", "project", "whole", "entire", "sub", "nested", "including", "single", "root", "find", "check",
    "list", "read",
]

def hunt_in(said, usual_topic):
    """The kind of check, the folder, and whether paths and line numbers are all that is wanted."""
    clauses = [c for c in said.clauses if not c.heaps and c.mood != "ban"]
    words = [w for c in clauses for w in c.words if not w.negated]
    pairs = zip(words, words[1:])
    has = lambda *wanted: [c for c in clauses if c.mentions(wanted)]
    kinds = [a.lower.removesuffix("s") for a, b in pairs
             if b.lower in CHECKS and not b.after_mark and a.kind == "word" and not a.small and
                 not a.means(NO_TOPIC + CHECKS + ["find", "list"])]
    topic = "upload" if has("upload") else (kinds + [usual_topic])[0]
    folders = [w.text.rstrip("/") for w in words if w.lower == "src" or w.kind == "path" and w.text.startswith("src/")]
    folders += [a.lower for a, b in pairs if b.means("folder") and a.kind == "word" and not a.small and not a.means(NO_FOLDER)]
    wants_more = has("quote", "snippet", "excerpt", "explain", "explanation", "detailed") + [
        c for c in has("code") if c.mentions("full") or c.orders("include", "show")]
    wants_less = (has("line", "path", "list", "short", "brief", "bullet") or said.rules_out("code", "quote", "paste") or
        [c for c in has("where") if c.mentions("only", "just")])
    return struct(
        topic = topic,
        folder = (sorted(folders, key = len) or ["."])[-1],
        only = [w.text for c in clauses for w in c.only if not w.known and not w.means(NO_TOPIC + ["number"])],
        short = bool(wants_less and not wants_more),
        one = bool([a for a, b in pairs if a.lower in ["one", "an"] and b.lower == "example" or
            a.lower == "the" and b.lower == "first"]) and not has("every", "all") or
              bool([c for c in said.bans("stop") if c.rules_out("first") or c.mentions("first")]),
    )

def checks_in(source, path, topic):
    """A check is an "if" that refuses, in a function whose name or description has the topic."""
    return [
        ("%s:%d" % (path, source[:source.index(code) + code.index(test)].count("\n") + 1), code.strip())
        for code in re_findall(r"(?m)^def .*\n(?:(?: .*)?\n)*", source)
        if topic in re_search(r'^.*\n(?: +""".*)?', code)[0].lower()
        for test in re_findall(r" +if .*:\n +return refuse\(.*", code)
    ]

def size_in(said):
    sizes = [n.value for n in said.numbers if n.unit in ["mb", "m", ""] and type(n.value) == "int"]
    return str(sizes[-1]) if sizes else ""

def log_in(said):
    return ([path for path in said.paths if path.endswith(".md")] +
        ["CHANGELOG.md" if said.mentions("changelog", "change log") else ""])[0]
