# Written by `pnpm run sync`.
- insert:
    - id: persona-core-state
      name: dsh-persona-core/state
