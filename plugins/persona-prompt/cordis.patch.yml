- insert:
    - id: persona-core-prompt
      name: dsh-persona-core-prompt
