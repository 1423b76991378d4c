"""Works out the small versions of uploaded pictures."""

SIZES = {"list": (160, 120), "page": (640, 480), "full": (1600, 1200)}

def fit(width, height, box):
    """Shrinks a picture to fit a box, keeping its shape."""
    most_wide, most_high = box
    if width <= most_wide and height <= most_high:
        return width, height
    if width * most_high > height * most_wide:
        return most_wide, height * most_wide // width
    return width * most_high // height, most_high

def upright(picture):
    """Phones often save a picture on its side, with a note to turn it."""
    if picture.get("turned", 0) in (90, 270):
        return picture["height"], picture["width"]
    return picture["width"], picture["height"]

def plan(picture):
    width, height = upright(picture)
    jobs = []
    for label, box in SIZES.items():
        jobs.append({
            "from": picture["name"],
            "to": "%s-%s" % (label, picture["name"]),
            "size": fit(width, height, box),
        })
    return jobs
