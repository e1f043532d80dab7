- insert:
    - id: persona-core-settings
      name: dsh-persona-core-settings
