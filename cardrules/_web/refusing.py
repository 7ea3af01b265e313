"""How a request is turned down."""


class Refusal(Exception):
    """Its argument is made by `later`. After a `final` one, the page should not connect again by itself."""

    def __init__(self, reason: str, final: bool = False) -> None:
        super().__init__(reason)
        self.final = final
