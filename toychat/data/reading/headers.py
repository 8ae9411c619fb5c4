"""The names that people give to columns. docs/files.md lists them."""

import re
import unicodedata
from collections.abc import Sequence

# Inputs and the outputs that go with them. The first family that a header completes wins,
# so `source` beside `question` and `answer` is where the answer came from.
FAMILIES = [
    (
        "question q query prompt instruction input user human message utterance request pattern "
        "问题 问 提问 问句 标准问题 输入 用户 問題 問 輸入",
        "answer a reply response completion output assistant bot "
        "答案 答 回答 回复 答复 标准答案 输出 助手 回覆 輸出",
    ),
    (
        "word term phrase front 单词 词语 词 词汇 單詞 單字",
        "meaning definition translation gloss back 释义 意思 词义 含义 解释 翻译 中文释义 釋義 翻譯",
    ),
    (
        "source src original text from 原文 源语言 源文本 源",
        "target tgt trg translation to 译文 翻译 目标语言 目标文本 目标 譯文 翻譯",
    ),
]
# Either side may be a language. Each string is one language.
LANGUAGES = [
    "english en eng 英文 英语 英語",
    "chinese mandarin zh cn cmn 中文 汉语 漢語",
    "french fr fra 法语 法文",
    "german de deu 德语 德文",
    "spanish es spa 西班牙语",
    "japanese ja jpn 日语 日文",
    "korean ko kor 韩语",
    "russian ru rus 俄语",
]
# Columns that come along with the pair.
EXTRAS = (
    "id no number index category tag topic intent note comment date author attribution license url pinyin "
    "编号 序号 分类 类别 标签 备注 日期 作者 来源 拼音 词性 音标 編號 序號 備註"
)

INPUTS = {name for inputs, _ in FAMILIES for name in inputs.split()}
OUTPUTS = {name for _, outputs in FAMILIES for name in outputs.split()}
LANGUAGE_OF = {name: names for names in LANGUAGES for name in names.split()}
KINDS = {
    **dict.fromkeys(INPUTS, "input"),
    **dict.fromkeys(OUTPUTS, "output"),
    **dict.fromkeys(EXTRAS.split(), "extra"),
    **LANGUAGE_OF,
}


def plain(cell: str) -> str:
    """`Questions:`, `question_text` and `Question (required)` are all `question`."""
    name = unicodedata.normalize("NFKC", cell[:60]).casefold()
    name = re.sub(r"\(.*\)|[ _-](text|sentence|word)s?\b", "", name).strip(" *:.#")
    return name[:-1] if name.endswith("s") and len(name) > 3 and name[:-1] in KINDS else name


def kind(cell: str) -> str | None:
    return KINDS.get(plain(cell))


def is_header(cells: Sequence[str]) -> bool:
    """Known names of two kinds. One kind is not enough: `question,问题` is a dictionary's entry."""
    return len({kind(cell) for cell in cells} - {None}) >= 2


def named_pair(cells: Sequence[str]) -> tuple[int, int] | None:
    """The input and output columns, where the names leave no doubt."""
    names = [plain(cell) for cell in cells]
    for inputs, outputs in FAMILIES:
        sources = [column for column, name in enumerate(names) if name in inputs.split()]
        targets = [column for column, name in enumerate(names) if name in outputs.split()]
        if sources and targets:
            return (sources[0], targets[0]) if len(sources) == len(targets) == 1 else None
    languages = [column for column, name in enumerate(names) if name in LANGUAGE_OF]
    if len(languages) == 2:
        return languages[0], languages[1]
    sides = [column for column, name in enumerate(names) if KINDS.get(name, "extra") != "extra"]
    return in_order(cells, *sides) if len(sides) == 2 else None


def in_order(cells: Sequence[str], left: int, right: int) -> tuple[int, int]:
    """Left to right, unless a name says otherwise."""
    rank = {"input": -1, "output": 1}
    backwards = rank.get(kind(cells[left]) or "", 0) > rank.get(kind(cells[right]) or "", 0)
    return (right, left) if backwards else (left, right)
