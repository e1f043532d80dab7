// Works out which memories belong under each reply of a session.

import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { LoggedReply, LoggedSession, ReplyNote } from 'dsh-persona-core-state'
import { listed as listedEntry } from '../journal/actions.ts'
import { KEY_PREFIX as JOURNAL_KEY } from '../journal/cues.ts'
import { queryOf } from '../recall/cues.ts'
import { keepRelevant } from '../recall/find.ts'
import { cameAlone, idIn } from '../recall/label.ts'
import { remindedIdIn } from '../recall/reminder-cues.ts'
import type { MemoryRuntime } from '../runtime.ts'
import type { Memory } from '../store/memory.ts'
import type { MemoryStore } from '../store/memory-store.ts'
import type { ChatMemory, MemoryNote } from './api.ts'
import { toChatMemory } from './chat-memory.ts'

/** The replies of several long sessions. Each takes a few ids, and saves a search whenever the page asks again. */
const SEARCHES_KEPT = 5000

/** A line of `memory_recall`'s answer starts with the memory's key. */
const FOUND_LINE = /^\(([\w.:-]+)\) /gm

/** Each of these memories once, in its latest version. One that has been erased is simply gone. */
function latestVersions(store: MemoryStore, ids: readonly string[], except: readonly ChatMemory[] = []) {
  const latest = new Set(ids.flatMap((id) => store.get(id) ?? []).map((memory) => store.latestOf(memory)))
  return [...latest]
    .filter(({ id }) => !except.some((shown) => shown.id === id))
    .map((memory) => toChatMemory(store, memory))
}

/** The ids of the memories that a turn's notes and tools named, by the way in which they came. */
function memoriesNamedIn({ cues, toolResults }: LoggedReply, recallTool: string) {
  const lines = Object.entries(cues).flatMap(([key, line]) => {
    const id = idIn(key)
    // A line that withdraws a memory has its key, but quotes nothing.
    return id ? [{ id, line, isWithdrawal: !line.endsWith('"') }] : []
  })
  const found = toolResults
    .filter(({ name }) => name === recallTool)
    .flatMap(({ text }) => [...text.matchAll(FOUND_LINE)].flatMap(([, key = '']) => idIn(key) ?? []))
  const reminded = Object.keys(cues).flatMap((key) => remindedIdIn(key) ?? [])
  return {
    sought: [...lines.flatMap(({ id, line }) => (cameAlone(line) ? id : [])), ...found, ...reminded],
    told: lines.flatMap(({ id, isWithdrawal }) => (isWithdrawal ? [] : id)),
    withdrawn: lines.flatMap(({ id, isWithdrawal }) => (isWithdrawal ? id : [])),
  }
}

export function createReplyAnnotator({ config, file, journal, toolNames }: MemoryRuntime) {
  const searches = new Map<string, readonly string[]>()

  /** What the history holds is not sent again, so the log cannot tell which of it bore on a later message. */
  async function relevantAmong(inMind: ReadonlySet<string>, reply: LoggedReply, store: MemoryStore) {
    const key = `${reply.session} ${reply.turn} ${reply.said.length}`
    if (inMind.size > 0 && !searches.has(key)) {
      const query = queryOf({ text: reply.said.join('\n'), prose: '' })
      const search = { query, limit: config.recallLimit, accepts: ({ id }: Memory) => inMind.has(id) }
      // The index is asked directly, so that a memory which has since been changed or withheld is still found.
      const relevant = keepRelevant(store, search, store.index.search(query, search.limit, search.accepts))
      if (searches.size >= SEARCHES_KEPT) searches.clear()
      searches.set(
        key,
        relevant.map(({ id }) => id),
      )
      await yieldToEventLoop()
    }
    return searches.get(key) ?? []
  }

  return async function annotateReplies({ workspace, replies }: LoggedSession) {
    const store = await file.read()
    const sessions = new Set(replies.map(({ session }) => session))
    const learnedIn = Map.groupBy(
      store.all.filter(({ source }) => source.session !== undefined && sessions.has(source.session)),
      ({ source }) => `${source.session} ${source.turn}`,
    )
    const entries = new Map(journal.entries().map((entry) => [JOURNAL_KEY + entry.id, entry]))
    const inMind = new Set<string>()
    const notes: ReplyNote<MemoryNote>[] = []

    for (const reply of replies) {
      const { sought, told, withdrawn } = memoriesNamedIn(reply, toolNames.recall)
      for (const id of withdrawn) inMind.delete(id)
      for (const id of told) inMind.add(id)
      const learnedIds = (learnedIn.get(`${reply.session} ${reply.turn}`) ?? []).map(({ id }) => id)
      const learned = latestVersions(store, learnedIds)
      const recalledIds = [...sought, ...(await relevantAmong(inMind, reply, store))]
      const recalled = latestVersions(store, recalledIds, learned)
      const briefed = latestVersions(store, told, [...learned, ...recalled])
      const journalTold = Object.keys(reply.cues).flatMap((key) => entries.get(key) ?? [])
      const lists = { recalled, learned, briefed, journal: journalTold.map(listedEntry) }
      if (Object.values(lists).some((list) => list.length > 0))
        notes.push({ turn: reply.turn, note: { workspace, ...lists } })
    }
    return notes
  }
}
