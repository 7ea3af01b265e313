# How words are put together. The keys are explained in docs/words.md.
name: English
articles: [the, a, an]
shared_articles: [the]
joins: {}
vowels: aeio
before_vowel: {a: "an "}
typography: {}
links: [of]
fillers: [and, with, I, play]
takes: [takes, take]
rest: [rest]
