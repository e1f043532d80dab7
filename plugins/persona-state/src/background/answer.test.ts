import * as v from 'valibot'
import { describe, expect, it } from 'vitest'
import { readAnswer } from './answer.ts'

// Lenient on purpose: `{}` would validate, and read as "nothing to learn".
const schema = v.object({ facts: v.optional(v.array(v.object({ text: v.string() })), []) })
const JSON_TEXT = '{"facts": [{"text": "uses {{braces}}, ] and \\"quotes\\""}]}'
const VALUE = JSON.parse(JSON_TEXT)

describe('readAnswer', () => {
  it.each([
    ['alone', JSON_TEXT],
    ['in a fence', `\`\`\`json\n${JSON_TEXT}\n\`\`\``],
    ['among prose with braces', `Here's {the result}, see [1] and {}: ${JSON_TEXT} Use {name} :}`],
    ['after an unclosed brace', `Mind the { and the [ here.\n${JSON_TEXT}`],
    ['after an example', `The empty form is {"facts": []}, but I found: ${JSON_TEXT}`],
    ['beside longer JSON of another kind', `Their config is {"port": "${'8'.repeat(99)}"}. ${JSON_TEXT}`],
    ['with trailing commas', JSON_TEXT.replace('}]}', ',},],}')],
    ['after thinking aloud', `<think>perhaps {"facts": [</think>\n${JSON_TEXT}`],
  ])('reads JSON %s', async (_, answer) => {
    expect(await readAnswer(answer, schema)).toEqual(VALUE)
  })

  it('reads an answer that really has nothing in it', async () => {
    expect(await readAnswer('Nothing new: {"facts": []}', schema)).toEqual({ facts: [] })
    expect(await readAnswer('```\n[]\n```', v.array(v.string()))).toEqual([])
  })

  it.each([
    ['empty', ' \n'],
    ['invalid', "I can't help with that."],
    ['invalid', 'I will not fill in {} or {name}.'],
    ['invalid', '{"error": "refused"}'],
    ['invalid', 'Not {"facts": []} but {"facts": [{"text": 12345}]}'],
  ])('takes nothing for an answer, as %s: %j', async (failure, answer) => {
    await expect(readAnswer(answer, schema)).rejects.toMatchObject({ failure })
  })

  it('never completes an answer that was cut short, wherever the cut fell', async () => {
    for (let length = 1; length < JSON_TEXT.length; length++)
      await expect(readAnswer(JSON_TEXT.slice(0, length), schema)).rejects.toThrow(/cut short|refused/)
  })

  it('masks secrets in what it returns, and quotes no value in its errors', async () => {
    const answer = await readAnswer('{"facts": [{"text": "password is hunter2"}]}', schema)
    expect(answer.facts).toEqual([{ text: 'password is [secret]' }])
    const error = await readAnswer('{"facts": "private"}', schema).catch((error) => error)
    expect(error.message).toMatch(/\(at facts\)$/)
  })
})
