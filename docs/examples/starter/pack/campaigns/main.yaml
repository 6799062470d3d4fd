version: 1
title: starter
episodes:
  - levels:
      - {map: hall, title: The hall}
