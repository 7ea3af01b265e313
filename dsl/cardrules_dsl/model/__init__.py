"""What checking hands on: the rules, their terms, the deck and the options."""
