// What she is told about her skills. The catalog itself is dsh's message, and no cue.
import type { Composing, Cue } from 'dsh-persona-core-state'
import type { Runtime } from './runtime.ts'
import { currentVersion, proposalOf, type Version } from './store/history.ts'
import { descriptionOf, isActive, isUnused, lastWantedAt, type Skill } from './store/skill.ts'

// A changed skill bears on the work itself. A proposal outranks small talk, and tidying up can wait.
const PRIORITY = { changed: 70, proposal: 55, unused: 15 }

/** It is personal so that the one mention is not spent on a guest, or on a shared screen. */
const MENTION = { remark: true, afterTask: true, personal: true }

function mentionOf(skill: Skill, { at, status, basedOn }: Version): Cue {
  const { name } = skill
  const what = `${basedOn ? 'a new version of your skill' : 'a skill called'} ${name}`
  const how =
    status === 'proposed'
      ? `that it is unused until they approve it: /persona skills accept ${name} (or show, reject)`
      : `that /persona skills show ${name} shows it`
  return {
    ...MENTION,
    key: 'skill-learned',
    text: `Tell the user in one line that you drafted ${what} from earlier work, and ${how}. It is for:`,
    quote: descriptionOf(skill),
    priority: PRIORITY.proposal,
    once: `skill:${name}:${at}`,
  }
}

/** The version that the user has not chosen: a proposal, or one that `autoAccept` put in use. */
function newsOf({ history }: Skill, autoAccept: boolean): Version | undefined {
  return proposalOf(history) ?? (autoAccept && !history.disabled ? currentVersion(history) : undefined)
}

function offerToTidy(unused: readonly Skill[]): Cue {
  return {
    ...MENTION,
    key: 'skills-unused',
    text: 'Offer in one line to retire (/persona skills disable) or merge (/persona skills merge) these long unused skills:',
    quote: unused.map(({ name }) => name).join(', '),
    priority: PRIORITY.unused,
    // The offer is repeated only when another skill has fallen out of use.
    once: `skills-unused:${Math.max(...unused.map(lastWantedAt))}`,
  }
}

/** dsh announces a changed description, but not changed instructions that the model has already loaded. */
function changeOf(skill: Skill, loaded: Skill | undefined): Cue[] {
  if (
    loaded?.folder !== skill.folder ||
    !isActive(skill) ||
    loaded.file?.instructions === skill.file.instructions
  )
    return []
  const text = `The skill ${skill.name} has changed, to version ${skill.history.current}. Load it again before you use it.`
  return [{ key: `skill:${skill.name}`, text, priority: PRIORITY.changed }]
}

export function skillCues({ library, config, sessions }: Runtime, { session, now }: Composing): Cue[] {
  const skills = library.visibleFrom(session.workspace)
  const { loaded } = sessions.of(session.id)
  const mentions = skills.flatMap((skill) => {
    const news = newsOf(skill, config.autoAccept)
    return news?.evidence?.workspace === session.workspace ? [mentionOf(skill, news)] : []
  })
  const unused = skills.filter((skill) => isUnused(skill, now, config.unusedAfterDays))
  return [
    ...skills.flatMap((skill) => changeOf(skill, loaded.get(skill.name))),
    ...mentions,
    ...(unused.length > 0 ? [offerToTidy(unused)] : []),
  ]
}
