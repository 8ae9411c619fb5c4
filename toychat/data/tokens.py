"""The four ids that stand for no text. Having no spelling, they cannot be typed or met in a file."""

PAD, UNKNOWN, START, END = range(4)
SPECIALS = 4
