extends: basra
remove:
  steps: [leftovers]
