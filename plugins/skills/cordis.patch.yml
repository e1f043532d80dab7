- insert:
    - id: persona-core-skills
      name: dsh-persona-core-skills
