"""Every limit of the server, in one place. The manual's page on the browser is tested against these."""

TABLES = 1_000
CONNECTIONS = 5_000
# Those that have shown no secret yet, from one address.
STRANGERS = 32
SECONDS_TO_GREET = 10
PAGES_IN_A_SEAT = 4
SPECTATORS = 32
MESSAGE_BYTES = 16_384
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 100
# Messages that a page has not taken. Past this it is dropped, and catches up when it comes back.
BACKLOG = 100
NAME_LETTERS = 20
FILES = 100
SHEETS = 50
