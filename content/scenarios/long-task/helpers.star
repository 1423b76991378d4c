"""Sums of money, and the lines of the checklist."""

def file_called(name, text):
    return (re_search(r"[\w/-]*" + name.replace(".", r"\."), text) or [""])[0]

def pence(amount):
    return int("".join(re_findall(r"\d", amount)))

def pounds(p):
    return "£%s.%s" % (commas(p // 100), str(100 + p % 100)[1:])

def done_in(lines):
    return re_findall(r"\[x\] (\S+): (£[\d,]+\.\d\d), (pay|hold)", "\n".join(lines))

def open_in(sheet, done):
    return [path for path in re_findall(r"\[ \] (\S+)", sheet) if path not in [d[0] for d in done]]
