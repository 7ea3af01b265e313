"""What is wrong with a rule file, where, and the words to say it."""
