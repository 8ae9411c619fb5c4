"""Every option, declared once."""

from pydantic import BaseModel, ConfigDict, Field


class Options(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Reading(Options):
    """How to read the user's files."""

    encoding: str | None = Field(None, description="The files' encoding, such as gbk; detected if left out.")
    header: bool | None = Field(None, description="Whether the first row of a table names its columns.")
    columns: str | None = Field(None, description="The input and output columns, by name or number: 2,3.")
    max_megabytes: float = Field(200, gt=0, le=200, description="Refuse more training data than this.")
