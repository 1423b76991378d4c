# Keeps passwords out of plain sight. A real site needs a real hash.

def scramble(password):
    total = 7
    for code in password.codepoint_ords():
        total = (total * 31 + code) % 1000000007
    return total
