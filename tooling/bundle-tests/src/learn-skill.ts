import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Dsh, type Session, waitFor } from '@persona-core/testkit/harness'
import { RELEASE_SKILL } from './background-model.ts'
import { command } from './bundle.ts'

const bash = (command: string) => ({ tools: [{ name: 'bash', args: { command, description: 'Release' } }] })

/** A turn in which a command fails and then works another way, which is what she learns skills from. */
export async function releaseTheHardWay(dsh: Dsh, session: Session): Promise<void> {
  writeFileSync(join(dsh.cwd, 'release.sh'), '[ "$CHANNEL" = stable ] && echo published\n')
  await session.say('release the project', {
    reply: [bash('sh release.sh'), bash(RELEASE_SKILL.steps[0].command), 'Published.'],
  })
}

export async function learnSkill(dsh: Dsh, session: Session): Promise<void> {
  await releaseTheHardWay(dsh, session)
  await waitFor(() => command(session, `skills accept ${RELEASE_SKILL.name}`))
}
