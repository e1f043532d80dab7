- insert:
    - id: persona-core-recognition
      name: dsh-persona-core-recognition
