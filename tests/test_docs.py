"""The docs' examples run, their links lead somewhere, and the tests that they name exist."""

import re
import shlex
import shutil
import sys
from itertools import islice
from pathlib import Path

import openpyxl
import pytest

from toychat import Run
from toychat.cli import main
from toychat.tasks.run import EXAMPLES

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# These serve until stopped or need the network. tests/browser and tests/hub cover them.
ELSEWHERE = re.compile(
    r"toychat (app|push|pull|deploy|recipe)|--encoder|owner/|push_to_hub|gradio_client|[|<>]", re.I
)


@pytest.fixture
def users_files(tmp_path, monkeypatch):
    """A folder with the files that the docs speak of, in which every run is cut short."""
    shutil.copytree(EXAMPLES, tmp_path / "toychat" / "examples")
    copies = {"faq.csv": "shop-faq-en.csv", "story.txt": "tutorial-novel.txt"}
    for name, example in (copies | dict.fromkeys(["book.txt", "another-book.txt"], "story.txt")).items():
        shutil.copy(EXAMPLES / example, tmp_path / name)
    book = openpyxl.Workbook()
    book.active.append(["cat", "猫"])
    book.save(tmp_path / "words.xlsx")
    whole = Run.__iter__
    monkeypatch.setattr(Run, "__iter__", lambda run: islice(whole(run), 2))
    monkeypatch.setattr(sys, "stdin", (tmp_path / "faq.csv").open(encoding="utf-8"))
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    sys.stdin.close()


@each_page
def test_the_examples_run(page, users_files, monkeypatch):
    names = {}
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
        if language == "python" and not ELSEWHERE.search(re.sub("[|<>]", "", code)):
            exec(code, names)
        elif language == "xml":
            (users_files / "names.aiml").write_text(code, encoding="utf-8")
        for line in code.replace("python -m toychat", "toychat").splitlines() if language == "sh" else ():
            if line.startswith("toychat ") and not ELSEWHERE.search(line):
                words = shlex.split(line, comments=True)
                monkeypatch.setattr(sys, "argv", [*words, *["--overwrite"] * (words[1] == "train")])
                with pytest.raises(SystemExit) as stop:
                    main()
                assert stop.value.code == (130 if words[1] == "train" else 0), line


@each_page
def test_links_and_named_tests_exist(page):
    text = page.read_text(encoding="utf-8")
    prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.S)
    links = [link for link in re.findall(r"\]\(([^)#]+)", prose) if not link.startswith("http")]
    assert [link for link in links if not (page.parent / link).exists()] == []
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/*.py"))
    assert [name for name in re.findall(r"`(test_\w+)`", text) if f"def {name}(" not in tests] == []
