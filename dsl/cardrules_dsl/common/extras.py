"""The optional parts of an install."""


def needs_extra(what: str, extra: str) -> str:
    return f'{what} needs the extra `{extra}`; in the project\'s folder, run: pip install ".[{extra}]"'
