"""Reads a table that was saved as a CSV file."""

def read_table(path):
    """Gives one record for each line. The first line holds the column names."""
    lines = read_file(path).strip().splitlines()
    names = lines[0].lower().split(",")
    return [dict(zip(names, line.split(","))) for line in lines[1:]]

def cell(row, column):
    """Gives what is in that column, or None. Capitals do not matter."""
    return row.get(column.lower())
