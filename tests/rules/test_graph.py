from hypothesis import given, settings
from hypothesis import strategies as st

from toychat.rules.budget import Budget
from toychat.rules.graph import Graph

RANK = {"#": 0, "_": 1, "^": 3, "*": 4}


def ways(pattern, words, at=0):
    """Every way to match, slowly: the choices made, in which smaller is better, and the spans."""
    if not pattern:
        if at == len(words):
            yield (2,), ()
    elif pattern[0] in RANK:
        for stop in range(at + (pattern[0] in "_*"), len(words) + 1):
            for choices, spans in ways(pattern[1:], words, stop):
                yield (RANK[pattern[0]], stop, *choices), ((at, stop), *spans)
    elif words[at : at + 1] == pattern[0]:
        for choices, spans in ways(pattern[1:], words, at + 1):
            yield (2, *choices), spans


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.sets(st.text("ab#_^*", min_size=1, max_size=5), max_size=12), st.text("ab", max_size=7))
def test_the_tree_finds_the_best_of_all_ways_to_match(patterns, words):
    graph = Graph()
    for pattern in patterns:
        graph.add([pattern], pattern)
    found = [(choices, (pattern, spans)) for pattern in patterns for choices, spans in ways(pattern, words)]
    assert graph.find([words], Budget()) == (min(found)[1] if found else None)


def test_many_wildcards_do_not_take_exponential_time():
    graph = Graph()
    graph.add([["*", "a"] * 20 + ["b"]], "never")
    assert graph.find([["a"] * 1000], Budget()) is None  # and no Runaway
