extends: scopa
steps:
  three_kings:
    after: deal
    do: redeal when count(table where value == 10) >= 3
