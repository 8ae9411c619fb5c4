"""Users' files become texts or pairs, with a report of what was read (see docs/files.md)."""

from toychat.data.reading.encodings import decode
from toychat.data.reading.harvest import Pair
from toychat.data.reading.limits import MAX_SIDE
from toychat.data.reading.pairs import Pairs, read_pairs
from toychat.data.reading.texts import Texts, read_texts

__all__ = ["MAX_SIDE", "Pair", "Pairs", "Texts", "decode", "read_pairs", "read_texts"]
