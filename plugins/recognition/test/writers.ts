// Model-written sentence parts, combined at random into as many messages as a test needs.
const WRITERS = {
  en: {
    owner: [
      ['', '', 'ok ', 'hmm ', 'right, ', 'also ', 'btw ', 'ugh ', 'alright '],
      [
        'can u fix',
        'pls check',
        'lets rename',
        'just revert',
        'go test',
        'maybe refactor',
        'now debug',
        'gotta update',
      ],
      [' the '],
      [
        'parser',
        'login form',
        'cache thing',
        'db layer',
        'retry loop',
        'build script',
        'date picker',
        'router',
        'logger',
      ],
      ['', '', ' real quick', ' i guess', ' tho', ' its broken again', ' when u can', ' lol', '..', ' thx'],
    ],
    guest: [
      ['Good day! ', 'Pardon me; ', 'Dear Assistant, ', 'Furthermore, ', 'If I may: '],
      ['Would you please review', 'Could you please explain', 'Please summarise', 'Please translate'],
      [' my ', ' our ', ' this '],
      ['Quarterly Report', 'Wedding Invitation', 'Insurance Policy', 'History Essay', 'Travel Itinerary'],
      ['? Thank you very much!', '? I should be most grateful.', '! Kind regards.', ', at your convenience!'],
    ],
  },
  ja: {
    owner: [
      ['', '', 'あと', 'んー', 'とりあえず', 'そういや', 'ごめん', 'じゃあ'],
      [
        'パーサー',
        'ログイン画面',
        'キャッシュ',
        'この関数',
        'ビルド',
        'リトライのとこ',
        '型定義',
        'ルーター',
      ],
      ['直しといて', 'もっかい見て', 'テスト書いて', 'ざっと調べて', 'いったん戻して', '整理しといて'],
      ['', '', 'ー', 'w', '　たのむ', '　急ぎじゃない', '　なんか変なんよ'],
    ],
    guest: [
      ['恐れ入りますが、', 'お忙しいところ、失礼いたします。', 'すみません！！', 'それでは、続きまして、'],
      ['町内会の案内状', '来月の献立表', '息子の作文', '旅行の日程表', '年賀状の文面'],
      ['を、添削していただけますか？', 'を、確認してくださいませ。', 'を、作成していただけますでしょうか。'],
      ['よろしくお願いいたします。', 'ありがとうございます♪', '助かります！！'],
    ],
  },
  zh: {
    owner: [
      ['', '', '嗯 ', '对了 ', '那个 ', '顺便', '行 '],
      ['帮我改下', '帮我看下', '帮我查下', '重构一下', '测一下', '优化一下'],
      ['解析器', '登录页', '缓存那块', '这个函数', '构建脚本', '重试逻辑', '路由'],
      ['', '吧', ' 又挂了', ' 不急', ' 有点怪', '哈', ' 谢了'],
    ],
    guest: [
      ['您好！', '打扰您了，', '尊敬的助手：', '不好意思，'],
      ['请您翻译', '麻烦您润色', '请您总结', '请您整理'],
      ['孩子的作文', '年度述职报告', '婚礼请柬', '旅行日程表'],
      ['，非常感谢！', '。辛苦您了！！', '，可以吗？感激不尽。'],
    ],
  },
}

type WriterLanguage = keyof typeof WRITERS
export const LANGUAGES = Object.keys(WRITERS) as WriterLanguage[]

/** A function that gives the writer's next `count` messages. The same seed gives the same ones. */
export function writer(language: WriterLanguage, who: 'owner' | 'guest', seed = 1) {
  let state = seed
  function pick(options: readonly string[]) {
    state = (state * 48_271) % 2_147_483_647
    return options[state % options.length]
  }
  return (count: number) => Array.from({ length: count }, () => WRITERS[language][who].map(pick).join(''))
}
