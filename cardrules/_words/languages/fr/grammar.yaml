# How words are put together. The keys are explained in docs/words.md.
name: français
articles: [le, la, "l'", les, un, une, des]
shared_articles: []
joins: {de le: du, de les: des, à le: au, à les: aux, si il: "s'il", de des: de}
vowels: aeiouœ
before_vowel: {de: "d'", que: "qu'", le: "l'", la: "l'"}
typography: {" :": "\_:", " ;": "\_;", " !": "\_!", " ?": "\_?", "« ": "«\_", " »": "\_»"}
links: [de, "d'"]
fillers: [et, avec, à, je, joue, jouer]
takes: [prend, prends]
rest: [reste]
