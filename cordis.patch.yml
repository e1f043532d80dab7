# Written by `pnpm run sync`.
- insert:
    - id: persona-core-state
      name: dsh-persona-core/state
    - id: persona-core-prompt
      name: dsh-persona-core/prompt
    - id: persona-core-settings
      name: dsh-persona-core/settings
