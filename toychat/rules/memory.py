"""What the rules remember about one conversation."""

from __future__ import annotations

from dataclasses import dataclass, field

MAX_VARIABLES = 500
MAX_VALUE_LENGTH = 2_000


@dataclass
class Memory:
    """The variables of `<set>` and `<get>`. The topic is the variable named `topic`."""

    variables: dict[str, str] = field(default_factory=dict)

    def get(self, name: str) -> str:
        return self.variables.get(name, "")

    def set(self, name: str, value: str) -> None:
        """Remember a value. A full memory forgets the variable that was set longest ago."""
        self.variables.pop(name, None)
        self.variables[name] = value[:MAX_VALUE_LENGTH]
        if len(self.variables) > MAX_VARIABLES:
            del self.variables[next(iter(self.variables))]
