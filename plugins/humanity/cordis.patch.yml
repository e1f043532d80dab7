- insert:
    - id: persona-core-humanity
      name: dsh-persona-core-humanity
