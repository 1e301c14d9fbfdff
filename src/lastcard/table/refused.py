"""A request that a table or the server turns down."""

from lastcard.engine.errors import LastcardError
from lastcard.text.catalogue import template


class RefusedError(LastcardError):
    """Raised before anything has changed. The catalogue words it under `error.<reason>`."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(template(f"error.{reason}").format(**details))
        self.reason = reason
        self.details = details
