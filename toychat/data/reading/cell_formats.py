"""A number, date or time as Excel shows it: the cell that reads `12:30` holds 0.5208 and a format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|e[+-]0+|.', re.IGNORECASE)
DAY_ZERO = datetime(1899, 12, 30)
ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
# Excel shows these built-in formats in the reader's own style, so there is no one right form.
LOCAL_FORMATS = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


def as_shown(value: object, pattern: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    sections = [TOKEN.findall(section) for section in LOCAL_FORMATS.get(pattern, pattern[:255]).split(";")]
    if isinstance(value, (date, time, timedelta)):
        return _moment(value, sections[0])
    if not isinstance(value, (int, float)):
        return str(value)
    if value < 0 and len(sections) > 1 and sections[1] != ["@"]:
        return _number(-value, sections[1])
    if value == 0 and len(sections) > 2:
        return _number(value, sections[2])
    return ("-" if value < 0 else "") + _number(abs(value), sections[0])


def _literal(token: str) -> str:
    if token[0] == '"':
        return token[1:-1]
    if token[0] == "[":  # a currency such as [$€-407], or else a colour or a language
        return token[2:-1].split("-")[0] if token.startswith("[$") else ""
    if token[0] in "_*":  # padding
        return ""
    return token.removeprefix("\\")


def _number(value: float, tokens: list[str]) -> str:
    general = f"{value:.15g}".upper()  # Excel keeps 15 digits, which hides 0.1 + 0.2's error
    places = [index for index, token in enumerate(tokens) if token in ("0", "#", "?")]
    if not places:
        return "".join(general if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    start = places[0] - (tokens[places[0] - 1 : places[0]] == ["."])
    inside, after = tokens[start : places[-1] + 1], tokens[places[-1] + 1 :]
    number = Decimal(general) * 100 ** tokens.count("%")
    if after and after[0].lower().startswith(("e+", "e-")):
        digits, after = f"{float(number):.{len(''.join(inside).partition('.')[2])}E}", after[1:]
    elif "/" in inside and "?" in inside:
        digits = _fraction(value, inside)
    else:
        digits = _digits(number, inside)
    return "".join([*map(_literal, tokens[:start]), digits, *map(_literal, after)])


def _digits(number: Decimal, tokens: list[str]) -> str:
    """Fill a pattern such as #,##0.00 or 000-0000."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], tokens[point + 1 :]
    rounded = ROUNDING.quantize(number, Decimal(10) ** -len(after))
    whole, _, decimals = f"{rounded:f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    else:
        shown = ""
        for token in reversed(before):
            if token in ("0", "#", "?"):
                whole, shown = whole[:-1], whole[-1:] + shown
            else:
                shown = _literal(token) + shown
        whole += shown
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(value: float, tokens: list[str]) -> str:
    largest = 10 ** tokens[tokens.index("/") :].count("?") - 1
    whole, rest = divmod(Fraction(value).limit_denominator(max(largest, 9)), 1)
    return " ".join(str(part) for part in (whole, rest) if part) or "0"


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    if isinstance(value, timedelta):
        moment = DAY_ZERO + value
    elif isinstance(value, time):
        moment = datetime.combine(DAY_ZERO, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    codes = [token.lower() for token in tokens]
    fields = _date_fields(moment, twelve_hours="am/pm" in codes)
    shown = []
    for index, code in enumerate(codes):
        if code in ("m", "mm") and _means_minutes(codes, index):
            shown.append(str(moment.minute).zfill(len(code)))
        elif code == "0":  # a digit of the fraction of a second
            shown.append(f"{moment.microsecond:06}"[codes[:index].count("0") :][:1])
        else:
            shown.append(fields.get(code) or _literal(tokens[index]))
    return "".join(shown)


def _date_fields(moment: datetime, twelve_hours: bool) -> dict[str, str]:
    seconds = int((moment - DAY_ZERO).total_seconds())
    hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    elapsed = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    words = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    fields = {code: moment.strftime(directive) for code, directive in words.items()}
    for width in (1, 2):
        fields |= {code * width: str(number).zfill(width) for code, number in numbers.items()}
        fields |= {f"[{code * width}]": str(number).zfill(width) for code, number in elapsed.items()}
    return fields


def _means_minutes(codes: list[str], index: int) -> bool:
    """`m` is the month, except after hours or before seconds."""
    units = [code.lstrip("[")[:1] for code in codes]
    before = [unit for unit in units[:index] if unit.isalpha() and unit.isascii()]
    after = [unit for unit in units[index + 1 :] if unit.isalpha() and unit.isascii()]
    return before[-1:] == ["h"] or after[:1] == ["s"]
