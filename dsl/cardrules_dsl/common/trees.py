"""A base for the many small classes that trees are made of."""

from typing import ClassVar, dataclass_transform


@dataclass_transform(eq_default=False)
class TreeNode:
    """A subclass declares its fields as a dataclass would. A hundred real ones would slow every start."""

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = (*cls.__match_args__, *cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *fields: object, **named: object) -> None:
        vars(self).update(zip(self.__match_args__, fields, strict=False), **named)
        self.__post_init__()

    def __post_init__(self) -> None:
        pass
