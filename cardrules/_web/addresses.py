"""Where the server is: the links that lead to it, and the names that it answers to."""

import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
# It is kept for documentation, so it is on no network.
_ELSEWHERE = ("192.0.2.1", 9)
_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def _number(host: str) -> _Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def _is_loopback(host: str) -> bool:
    number = _number(host)
    return number.is_loopback if number else host == "localhost"


def _own_address() -> str:
    """Ask which address the way out starts from. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def is_public_url(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_bare = not (parts.query or parts.fragment or parts.username or parts.path.strip("/")) and parts.port != 0
        return parts.scheme in ("http", "https") and bool(parts.hostname) and is_bare
    return False


@dataclass(frozen=True)
class Addresses:
    """`public` is the address of a proxy in front, if there is one."""

    host: str
    port: int
    public: str = ""

    @property
    def is_everywhere(self) -> bool:
        number = _number(self.host)
        return bool(number and number.is_unspecified)

    @property
    def is_private(self) -> bool:
        return _is_loopback(self.host) and not self.public

    def base(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def for_host(self) -> str:
        return self.base(("::1" if ":" in self.host else LOOPBACK) if self.is_everywhere else self.host)

    @cached_property
    def for_guests(self) -> str:
        return self.public.rstrip("/") or self.base(_own_address() if self.is_everywhere else self.host)

    def answers_to(self, host: str) -> bool:
        """Any other name may be one that a stranger's site has pointed here. Nobody can do that with a number."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if _is_loopback(name) or name in (self.host.lower(), urlsplit(self.public).hostname):
            return True
        own = socket.gethostname().lower()
        return not _is_loopback(self.host) and (bool(_number(name)) or name in (own, f"{own}.local"))

    def is_own_page(self, origin: str | None, host: str) -> bool:
        """Every browser sends an origin. Another program sends none, and has no visitor to act for."""
        return origin is None or origin.lower() in (f"http://{host}".lower(), self.public.rstrip("/").lower() or None)
