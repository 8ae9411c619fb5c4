"""How much may be read."""

from toychat.messages import ToychatError

MAX_SIDE = 2000  # characters on one side of a pair
MAX_NESTING = 100
MAX_COLUMNS = 256  # those further right are not looked at
MEGABYTE = 2**20


class Budget:
    """The size limit, shared by all the files of a run and by whatever they unpack to."""

    def __init__(self, megabytes: float) -> None:
        self.megabytes = megabytes
        self.left = megabytes * MEGABYTE

    def spend(self, size: int, name: str) -> None:
        self.left -= size
        if self.left < 0:
            raise ToychatError(
                "{file} takes the training data past the limit of {limit} MB, counted unpacked. Use less.",
                file=name,
                limit=f"{self.megabytes:g}",
            )


def too_deep(name: str) -> ToychatError:
    return ToychatError("{file} is nested more than {limit} levels deep.", file=name, limit=MAX_NESTING)
