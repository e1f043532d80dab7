# Written by `pnpm run sync`.
- insert:
    - id: persona-core-state
      name: dsh-persona-core/state
    - id: persona-core-emotion
      name: dsh-persona-core/emotion
    - id: persona-core-humanity
      name: dsh-persona-core/humanity
    - id: persona-core-memory
      name: dsh-persona-core/memory
    - id: persona-core-prompt
      name: dsh-persona-core/prompt
    - id: persona-core-recognition
      name: dsh-persona-core/recognition
    - id: persona-core-settings
      name: dsh-persona-core/settings
    - id: persona-core-skills
      name: dsh-persona-core/skills
    - id: persona-core-tone-filter
      name: dsh-persona-core/tone-filter
