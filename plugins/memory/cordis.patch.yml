- insert:
    - id: persona-core-memory
      name: dsh-persona-core-memory
