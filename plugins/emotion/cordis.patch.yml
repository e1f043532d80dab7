- insert:
    - id: persona-core-emotion
      name: dsh-persona-core-emotion
