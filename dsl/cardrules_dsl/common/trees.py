"""A base for the many small classes that trees are made of."""

from typing import ClassVar, dataclass_transform


@dataclass_transform(eq_default=False)
class TreeNode:
    """A subclass declares its fields as a dataclass would. A hundred real ones would slow every start."""

    __match_args__: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.__match_args__ = (*cls.__match_args__, *cls.__annotations__)  # type: ignore[misc]

    def __init__(self, *fields: object, **named: object) -> None:
        # Any keyword, even `strict`, makes `zip` take twice as long.
        self.__dict__.update(zip(self.__match_args__, fields), **named)  # noqa: B905
        self.__post_init__()

    def __post_init__(self) -> None:
        pass


@dataclass_transform()
class Fact(TreeNode):
    """One that never changes, and equals any other of its class with the same fields."""

    def fields(self) -> tuple[object, ...]:
        names: tuple[str, ...] = self.__match_args__
        return tuple([getattr(self, name) for name in names])

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.fields()}"
