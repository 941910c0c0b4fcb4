"""What all memory types share: they are frozen and always validated."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, validate_by_name=True, defer_build=True)

    def replace(self, **changes: Any) -> Self:
        return self.model_validate({**{name: getattr(self, name) for name in type(self).model_fields}, **changes})

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        # pydantic's own copy skips validation.
        return self.replace(**(update or {}))
