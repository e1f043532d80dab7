- insert:
    - id: persona-core-state
      name: dsh-persona-core-state
