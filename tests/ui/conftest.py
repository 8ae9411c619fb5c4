from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

import pytest
from gradio.context import LocalContext

import toychat


@pytest.fixture(scope="session")
def tutorial():
    """tutorial(task) is a barely trained model, made once."""
    return cache(lambda task: toychat.train(task, preset="tutorial", steps=2))


@pytest.fixture
def visiting():
    """Inside `with visiting(name)`, code runs as it does in a handler of that visitor's request."""

    @contextmanager
    def visiting(name, language="en"):
        token = LocalContext.request.set(
            SimpleNamespace(session_hash=name, headers={"accept-language": language})
        )
        try:
            yield
        finally:
            LocalContext.request.reset(token)

    return visiting
