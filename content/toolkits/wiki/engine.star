"""A wiki, kept in wiki/pages.json and wiki/history.json."""

FOLDER = "wiki/"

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

def _pages(section, include_archived = False):
    return [p for p in _load("pages") if (include_archived or not p["archived"]) and (not section or p["section"].lower() == section.lower())]

def _label(page):
    return {key: page[key] for key in ["id", "title", "section"]}

def search_pages(query, section = None, limit = 10):
    found = [p for p in _pages(section) if _has_words(query, p["title"], p["text"])]
    found = sorted(found, key = lambda page: not _has_words(query, page["title"]))
    return [dict(_label(p), opening = " ".join(p["text"].split()[:15])) for p in found[:limit]]

def list_pages(section = None, include_archived = False):
    return [_label(p) for p in sorted(_pages(section, include_archived), key = lambda page: (page["section"], page["title"]))]

def get_page(id, version = None):
    page = _find(_load("pages"), id, "page")
    if version in [None, page["version"]]:
        return page
    for old in _load("history"):
        if old["page"] == id and old["version"] == version:
            return dict(page, version = version, text = old["text"])
    fail("Page %d has no version %d." % (id, version))

def create_page(title, section, text):
    pages = _load("pages")
    if title.lower() in [p["title"].lower() for p in pages]:
        fail("There is already a page called %s." % title)
    id = _next_id(pages)
    _save("pages", pages + [dict(id = id, title = title, section = section, version = 1, archived = False, text = text)])
    return "Created page %d." % id

def update_page(id, version, text, reason = ""):
    pages = _load("pages")
    page = _find(pages, id, "page")
    if version != page["version"]:
        fail("Page %d is at version %d: read it again." % (id, page["version"]))
    _save("history", _load("history") + [dict(page = id, version = version, reason = reason, text = page["text"])])
    page.update(version = version + 1, text = text)
    _save("pages", pages)
    return "Page %d is now at version %d." % (id, version + 1)

def append_to_page(id, text, heading = None):
    page = get_page(id)
    parts = [page["text"]] + (["## " + heading] if heading else []) + [text]
    return update_page(id, page["version"], "\n\n".join(parts), "Added a paragraph")

def page_history(id, limit = 10):
    get_page(id)
    return [dict(version = old["version"], reason = old["reason"]) for old in reversed(_load("history")) if old["page"] == id][:limit]

def archive_page(id, restore = False):
    pages = _load("pages")
    _find(pages, id, "page")["archived"] = not restore
    _save("pages", pages)
    return "%s page %d." % ("Restored" if restore else "Archived", id)

def move_page(id, **changes):
    pages = _load("pages")
    page = _find(pages, id, "page")
    page.update(changes)
    if page["title"].lower() in [p["title"].lower() for p in pages if p["id"] != id]:
        fail("There is already a page called %s." % page["title"])
    _save("pages", pages)
    return _label(page)
