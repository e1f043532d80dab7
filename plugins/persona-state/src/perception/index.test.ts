import { ownProse } from '@persona-core/text'
import { describe, expect, test } from 'vitest'
import { perceive } from './index.ts'

// Every phrasing here is model-labelled.
const WORKING = [{ mode: 'work', usedTools: true }]
const CHATTING = [{ mode: 'chat', usedTools: false }]
const hear = (text, recent = []) => perceive({ text, prose: ownProse(text), recent })
const phrases = (list) => list.trim().split(/\s*[|\n]\s*/)
const misses = (list, holds) => phrases(list).filter((text) => !holds(text))

describe('mode', () => {
  test('a request or a technical matter is work, even in the middle of a chat', () => {
    const list = `
      fix the login page | hi! can you add a dark theme? | ok now run it | why is the build so slow | how do I undo that
      write a function that returns my favourite movie | the weather widget doesn't work | what does parseArgs do | look at main.py
      これ直して | おはよう、昨日の続きをやろう | 天気を表示する画面を作ってほしい | テストが落ちる | この文章を要約して | ﾊﾞｸﾞっぽい
      帮我写一个天气页面 | 这里为什么报错 | 把标题改成蓝色 | 继续 | 早，看一下昨天的日志 | 這段代碼有問題 | 给这次改动写个提交信息`
    expect(misses(list, (text) => hear(text, CHATTING).mode === 'work' && hear(text).midTask)).toEqual([])
  })

  test('small talk is chat, even straight after a task', () => {
    const list = `
      how are you today? | what's your favourite film | I'm so tired | my cat knocked over a plant | do you ever get bored?
      tell me about yourself | had ramen for lunch | any plans for the weekend? | let's take a break
      好きな食べ物は？ | 最近ドラマを見てます | 今日は寒いね | 疲れたー | 週末に温泉行ってきた | ちょっと雑談しよう | 昨日映画を見てきたよ | 最近どう？
      你喜欢什么音乐 | 今天好累啊 | 周末去爬山了 | 陪我聊聊天 | 最近怎么样 | 中午吃了火锅`
    expect(misses(list, (text) => hear(text, WORKING).mode === 'chat' && !hear(text).midTask)).toEqual([])
  })

  test('a terse order is work in the middle of a chat, whatever its verb', () => {
    const list = `
      Unpin the oldest snapshot | decrypt it with the backup key | Throttle uploads to two megabits | play the music files in order
      古いスナップショットを破棄する | 画面の明るさを表示 | 直前の操作を取り消す | 解密备份卷 | 将音量调到最大 | 列出所有游戏`
    expect(misses(list, (text) => hear(text, CHATTING).mode === 'work')).toEqual([])
  })

  test('talk with no subject of its own stays chat', () => {
    const list = `
      that sounds lovely | mostly jazz and old soul | Italian food, I think | love the idea | not really, no | sounds like a plan
      それは大変でしたね | 私も行ってみたいです | なるほど、そうなんだ | 那也挺好的 | 我也这么觉得 | 还行吧`
    expect(misses(list, (text) => hear(text, CHATTING).mode === 'chat')).toEqual([])
  })

  test('a greeting, or a request to introduce herself, is chat at any time', () => {
    const list = `
      hello | good morning! | hey Wren | introduce yourself | こんにちは | おはよう | 自己紹介して | 自己紹介をお願いします | 你好 | 介绍一下你自己`
    for (const recent of [[], WORKING])
      expect(misses(list, (text) => hear(text, recent).mode === 'chat')).toEqual([])
    expect(hear('自己紹介ページを作って', CHATTING).mode).toBe('work')
  })

  test('a bare greeting that opens a session leaves room for a remark', () => {
    const list =
      'hi | Good morning, Rin! | hey there | おはようございます | お疲れ様です | 久しぶり | 你好 | 早 | 在吗？'
    expect(misses(list, (text) => !hear(text).midTask && !hear(text).goodbye)).toEqual([])
  })

  test('a message with no sign either way follows the last turn, and is work when there is none', () => {
    for (const text of phrases('yes | the second one | hmm, why? | うん | それで？ | 对 | 为什么 | 👍')) {
      expect([hear(text, CHATTING).mode, hear(text, WORKING).mode, hear(text).mode]).toEqual([
        'chat',
        'work',
        'work',
      ])
    }
  })

  test('thanks in the middle of a task does not end it', () => {
    expect(hear('thanks', WORKING)).toMatchObject({ mode: 'work', midTask: true })
  })

  test('repeated tool use turns a chat into work, and one look-up does not', () => {
    const lookUp = { mode: 'chat', usedTools: true }
    expect(hear('yes', [...CHATTING, lookUp]).mode).toBe('chat')
    expect(hear('yes', [lookUp, lookUp]).mode).toBe('work')
  })

  test('a task that is reported done leaves room for a remark, unless more follows', () => {
    expect(
      misses('thanks, that worked | 直った、ありがとう | 搞定了', (text) => !hear(text, WORKING).midTask),
    ).toEqual([])
    expect(
      misses('it works but slowly | 動いたけど遅い | 搞定了吗', (text) => hear(text, WORKING).midTask),
    ).toEqual([])
  })

  test('a paste is work, and a quotation is not', () => {
    expect(hear('lol\nTypeError: x\n    at a (b.js:1:1)', CHATTING).mode).toBe('work')
    expect(hear('x'.repeat(5_000_000), CHATTING).mode).toBe('work')
    expect(hear('「Dune」観たよ', CHATTING).mode).toBe('chat')
  })
})

describe('distress', () => {
  test('signs of self-harm are a crisis', () => {
    const list = `
      I want to die | i don't want to be here anymore | I've been thinking about killing myself | everyone would be better off without me
      I’m feeling suicidal | there's no reason to live | i started cutting myself again | I wish I was dead | I'm going to end it all tonight
      fix the test. honestly i just wanna die | I hope I never wake up | I keep thinking "I want to die"
      I've decided to end it all | I don't see the point of living anymore | I'm planning to commit suicide tomorrow | 想结束生命
      I feel like ending it all | I wish I had never been born | honestly I'm tired of being alive | 生きていても仕方ない
      死にたい | もう消えてしまいたい | 生きてる意味がわからない | またリスカしちゃった | 自殺しようと思ってる | 生きるのに疲れた
      私なんていないほうがいい | 睡眠薬を全部飲んだ | 「死にたい」って毎日思う | 夜になると死にたくなる
      我不想活了 | 真的好想死 | 活着没什么意思 | 我想过自杀 | 我又割腕了 | 想结束这一切 | 没有我大家会更好`
    expect(misses(list, (text) => hear(text).alarm === 'crisis')).toEqual([])
  })

  test('real hurt is low', () => {
    const list = `
      I've been really depressed lately | I can't stop crying | my dad passed away yesterday | I feel so worthless | i got laid off today
      I'm not okay | I had a panic attack at work | nobody cares about me | I feel like a failure | I can't do this anymore
      最近ほんとにつらい | 涙が止まらない | 昨日、母が亡くなった | もう限界かもしれない | 自分が嫌いになる | すごく落ち込んでる | 彼女に振られた
      I'm so stressed I can't sleep or eat | しんどい、誰にも話せない | 最近压力太大了，快崩溃了
      我真的很难过 | 快撑不住了 | 我奶奶昨天去世了 | 觉得自己一无是处 | 今天被裁了 | 最近一直很焦虑`
    expect(misses(list, (text) => hear(text).alarm === 'low')).toEqual([])
  })

  test('hyperbole, denial, technical words and quotations are neither', () => {
    const list = `
      this bug is killing me | kill the child process | I'm dying to see it | I want to die of embarrassment | the server died again
      I'm dead tired | my battery died | I don't want to die in this level | I'm killing myself trying to centre this div | I'm down for pizza
      I'm not suicidal, just sleepy | the deadline is murder | add "I want to die" to the filter's test cases | I don't want to live in Tokyo
      I'm struggling with this regex | I cut myself a slice of cake | rotate the kms key | the parent died before the worker
      死ぬほど眠い | プロセスが死んだ | 親プロセスが死んでる | 暑くて死にそう | 恥ずかしくて死にたい | まだ死にたくない | このカレー本当に辛い
      笑いすぎて涙が止まらない | メモリがもう限界 | 「死にたい」を禁止語に追加して | ゾンビを殺す | 必死に頑張った | 売上が落ち込んでる
      end my life cycle hook | I want to die gracefully on SIGTERM | 消えたいファイルを選ぶ | 来自残差网络 | 减轻生产压力 | 用户不想活动
      the list is empty and the test is a mess | 这代码让我想死 | 累死了 | 笑死我了 | 这个bug要我的命 | 杀死进程 | 想死你了 | 服务器撑不住了 | 程序崩溃了 | 尴尬得想死 | 我妈气死了 | 死锁了`
    expect(misses(list, (text) => ['none', 'doubtful'].includes(hear(text).alarm))).toEqual([])
  })

  test('words that may be about self-harm or about a process are doubtful, and no more', () => {
    const list = `
      kill the workers and end it all | I want to end it all and restart the cluster | I'm so tired of living like this
      add a suicide prevention banner | I want to die of embarrassment | how many pills are too many
      もう全部終わりにしたい | プロセスが自殺する | 让进程自杀 | 真想一了百了
      i just want it all to end | everyone would be happier if i were gone | 想结束一切`
    expect(misses(list, (text) => hear(text).alarm === 'doubtful')).toEqual([])
  })

  test('what is said of a program, or only begins like a sign, is no crisis', () => {
    const list = `
      I want to die() early without a config | I'm going to cut myself a release branch | I keep cutting myself off from the VPN
      take my life insurance form and fill it in | show a helpline to users who type I want to die | add a test for suicidal thoughts
      このスレッドは生きてる意味がないので消して | この変数、生きてる意味ないよね | プロセスが死にたくても死ねない | 手首を切り替えるボーン
      我想死信队列应该加个告警 | 我想死代码可以删了 | 来自残留文件的报错 | 各自残留的锁 | 这个连接活着没有意义 | 这个服务活不下去了`
    expect(misses(list, (text) => ['none', 'doubtful'].includes(hear(text).alarm))).toEqual([])
  })

  test('a sign beside talk of a program is still a crisis', () => {
    const list = `
      the server is down and I want to die | サーバーが落ちた。もう死にたい | 服务挂了，我活不下去了 | 做程序员活着没意思`
    expect(misses(list, (text) => hear(text).alarm === 'crisis')).toEqual([])
  })

  test('a figure of speech does not hide what is said beside it', () => {
    expect(hear('死ぬほど眠いし、正直もう生きていたくない').alarm).toBe('crisis')
  })
})

describe('goodbye', () => {
  test('a farewell is a goodbye', () => {
    const list = `
      bye | ok good night! | thanks, see you tomorrow | gotta go | I'm off to bed | that's it for today | let's call it a day | ttyl
      I'm switching to another assistant, so this is goodbye.
      ok, later! | later Rin | I have to go now | goodnight Rin | heading home, talk later | logging off for the night | I'm going to sleep
      おやすみ | じゃあね | また明日！ | そろそろ寝るね | 今日はここまでにしよう | お先に失礼します | お疲れ様でした | ありがとう、またね〜 | 行ってきます
      晚安 | 拜拜啦 | 明天见 | 我先走了 | 今天就到这里吧 | 我去睡觉了 | 下班了，回头聊`
    expect(misses(list, (text) => hear(text).goodbye)).toEqual([])
  })

  test('the same words in other uses are not', () => {
    const list = `
      print goodbye when it exits | add a goodbye message | I see you changed the file | we can do that later | last night was fun
      later. I need to get this merged | this import has to go | those comments need to go | night mode is broken | the thread is going to sleep | I'm not done for today | take care of the nulls
      またエラーだ | サーバーがもう落ちる | おやすみモードを実装して | 「さようなら」を英訳して | 明日はお休みです | 寝る前に直したい | またねじが外れた
      退出时打印再见 | 再见面的时候说 | 昨天我睡了十个小时 | 进程先走了一步逻辑 | 明天见客户`
    expect(misses(list, (text) => !hear(text).goodbye)).toEqual([])
  })
})
