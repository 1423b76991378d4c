"""A small CAD program. The open drawing is drawing.json."""

DRAWING = "drawing.json"
COLOURS = ["black", "blue", "brown", "cyan", "green", "grey", "magenta", "orange", "pink", "purple", "red", "white", "yellow"]
HELP = "Scripts can use layer_names(), layer(name), set_colour(name, colour) and set_locked(name, locked)."

def layers():
    return json.decode(read_file(DRAWING))["layers"]

def layer_names():
    return [each["name"] for each in layers()]

def layer(name):
    for each in layers():
        if each["name"] == name:
            return each
    fail("there is no layer named %s" % name)

def save(name, key, value):
    layer(name)  # fails if there is no such layer
    drawing = json.decode(read_file(DRAWING))
    for each in drawing["layers"]:
        if each["name"] == name:
            each[key] = value
    write_file(DRAWING, json.indent(json.encode(drawing)) + "\n")

def set_colour(name, colour):
    """Like many real CAD functions, it refuses by returning False, with no error."""
    if colour not in COLOURS:
        fail("there is no colour named %s" % colour)
    if layer(name)["locked"]:
        return False
    save(name, "colour", colour)
    return True

def set_locked(name, locked):
    save(name, "locked", bool(locked))
    return True

def list_layers():
    return "\n".join(["%s is %s" % (each["name"], each["colour"]) for each in layers()])

def run_script(code):
    ran = run_code(code, layer_names = layer_names, layer = layer, set_colour = set_colour, set_locked = set_locked)
    if ran.error:
        fail(ran.output + ran.error + ("\n" + HELP if "undefined:" in ran.error else ""))
    return ran.output.strip() or "(The script printed nothing.)"
