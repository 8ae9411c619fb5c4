import pytest

from toychat.data.reading import read_pairs
from toychat.options import Reading


@pytest.fixture(scope="session")
def write(tmp_path_factory):
    """Save text or bytes under a name. One folder serves all tests, so that hypothesis can use it."""
    folder = tmp_path_factory.mktemp("files")

    def write(name, content):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture(scope="session")
def read(write):
    def read(name, content, **options):
        return read_pairs([write(name, content)], Reading(**options), dialogue=True)

    return read


@pytest.fixture(scope="session")
def pairs(read):
    """Only the inputs and outputs of a file."""
    return lambda name, content, **options: [pair[:2] for pair in read(name, content, **options).pairs]
