"""What every room uses."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from .addresses import Addresses
from .scenery import Store
from .seating import Folder
from .shelf import Shelf
from .thinkers import Thinkers


@dataclass
class Fittings:
    """Loading has threads of its own, so that it never keeps a move waiting for one."""

    addresses: Addresses
    folder: Folder
    shelf: Shelf
    store: Store = field(default_factory=Store)
    quick: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(8, "table"))
    slow: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(4, "loading"))
    thinkers: Thinkers = field(default_factory=Thinkers)
