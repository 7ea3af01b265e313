"""The command that serves tables to browsers."""

import errno
import os
import sys
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress

from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.reading.files import is_path

from .._api.saves.format import reason_for
from .._terminal.output import say
from .._web.addresses import Addresses, is_public_url
from .._web.fittings import Fittings
from .._web.house import House
from .._web.seating import Folder
from .._web.serving import listen, run
from .._web.shelf import Shelf
from .._words.language import later
from .status import FINE, UsageError
from .values import language_of, load_game, matches_folder


def serve(arguments: Namespace) -> int:
    language, host, url = language_of(arguments), arguments.host, arguments.url or ""
    for name in arguments.game:
        # A file that is there but wrong is served all the same, and the page says what is wrong with it.
        if not (is_path(name) and os.path.isfile(name)):
            load_game(name, (), language)
    if url and not is_public_url(url):
        raise UsageError(later("--url takes an address such as https://cards.example, not {text}", text=quote(url)))
    try:
        listener = listen(host, arguments.port)
    except (OSError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise UsageError(
                later("port {port} is taken; stop what uses it, or choose another with --port", port=arguments.port)
            ) from None
        reason = reason_for(error) if isinstance(error, OSError) else later("it is no address")
        raise UsageError(later("cannot listen on {host}: {reason}", host=quote(host), reason=reason)) from None
    with listener:
        addresses = Addresses(host, listener.getsockname()[1], url)
        house = House(Fittings(addresses, Folder(matches_folder() / "tables"), Shelf(arguments.game)), language)
        link = f"{addresses.for_host}/#{house.secret}"
        say(
            language.phrase("Your lobby: {link}", link=link),
            language.phrase("Keep that link to yourself. Ctrl-C stops the server, and keeps every table."),
        )
        if addresses.is_private:
            say(
                language.phrase("Only this computer can connect. To let phones on your network in, add --host 0.0.0.0.")
            )
        else:
            say(
                language.phrase(
                    "Guests come in at {address}, by the invitation of a table.", address=addresses.for_guests
                )
            )
        sys.stdout.flush()
        if not arguments.no_open and _has_screen():
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with suppress(KeyboardInterrupt):
            run(house, listener, bool(arguments.lang or os.environ.get("CARDRULES_LANG")))
    return FINE


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
