import io
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.messages import Message
from toychat.ui.train.wire import receive, send


def sent(*records):
    pipe = io.BytesIO()
    for record, files in records:
        send(pipe, record, files)
    return pipe.getvalue()


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(), st.dictionaries(st.sampled_from(["a.json", "b.txt"]), st.binary()))
def test_any_text_and_any_bytes_arrive_as_they_were(text, files):
    records = [({"samples": [text]}, files), ({"complete": True}, {})]
    assert list(receive(io.BytesIO(sent(*records)))) == records


def test_a_message_keeps_its_template_and_those_of_its_values():
    message = Message(
        "{file}: {why}, {count:,}", file=Path("{a}"), why=Message("empty"), count=np.int64(1234)
    )
    [(record, _)] = receive(io.BytesIO(sent(({"report": [message]}, {}))))
    [arrived] = record["report"]
    assert arrived == "{a}: empty, 1,234"
    assert (arrived.template, arrived.values["why"].template) == (message.template, "empty")


def test_a_record_that_is_cut_off_anywhere_is_dropped():
    data = sent(({"stopped": False}, {"model.safetensors": b"12\n34"}))
    assert not any(list(receive(io.BytesIO(data[:cut]))) for cut in range(len(data)))
