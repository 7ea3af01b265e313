"""How a request is turned down."""

from .._words.language import later

FAILED = later("The server failed at that. Its terminal says more.")


class Refusal(Exception):
    """Its argument is made by `later`. After a `final` one, the page should not connect again by itself."""

    def __init__(self, reason: str, final: bool = False) -> None:
        super().__init__(reason)
        self.final = final
