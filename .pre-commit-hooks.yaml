- id: cardrules-validate
  name: validate card game rules
  description: Checks cardrules rule files. Give `files` to say which YAML files are games.
  entry: cardrules validate --format concise
  language: python
  types: [yaml]
  exclude: (^|/)\.
