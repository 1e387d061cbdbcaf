"""How any command or request is turned down."""


class Refused(Exception):
    """A command changed nothing. `code` names the reason; the client's catalogues put it into words."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code)
        self.code, self.detail = code, detail
