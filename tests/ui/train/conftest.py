import time

import pytest

PATIENCE = 120  # seconds, for a busy machine


@pytest.fixture
def until():
    """until(condition) waits for something that another thread or process brings about."""

    def until(condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)

    return until
