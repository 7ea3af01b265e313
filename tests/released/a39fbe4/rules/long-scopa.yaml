extends: scopa
name: Long Scopa
set:
  target: 21
  deck: numeric
