- insert:
    - id: persona-core-tone-filter
      name: dsh-persona-core-tone-filter
