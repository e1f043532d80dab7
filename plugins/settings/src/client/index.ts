import { addSection, addTab, type PageContext } from '@persona-core/ui'
import { DataTab } from './data/tab.tsx'
import { HistoryTab } from './history/tab.tsx'
import { OverviewTab } from './overview/tab.tsx'
import { PersonaTab } from './persona/tab.tsx'
import { SetupTab } from './setup/tab.tsx'
import styles from './styles.css'

export { inject } from '@persona-core/ui'

export function apply(ctx: PageContext): void {
  addSection(
    ctx,
    {
      en: {
        title: 'Persona',
        intro: 'Make her your own, see what she knows, undo anything.',
        language: 'Language of this section',
      },
      ja: {
        title: 'ペルソナ',
        intro: '彼女を自分好みに整え、覚えていることを確かめ、いつでも元に戻せます。',
        language: 'このセクションの言語',
      },
      zh: { title: '人格', intro: '按你的喜好塑造她，查看她记得什么，随时撤销。', language: '本页语言' },
    },
    'overview',
  )
  addTab(ctx, {
    id: 'overview',
    order: 10,
    label: { en: 'Overview', ja: '概要', zh: '概览' },
    component: OverviewTab,
  })
  addTab(ctx, {
    id: 'setup',
    order: 20,
    label: { en: 'Setup', ja: '初期設定', zh: '引导' },
    component: SetupTab,
  })
  addTab(ctx, {
    id: 'persona',
    order: 30,
    label: { en: 'Persona', ja: '人格', zh: '人设' },
    component: PersonaTab,
    styles,
  })
  addTab(ctx, {
    id: 'history',
    order: 35,
    label: { en: 'History', ja: '履歴', zh: '历史' },
    component: HistoryTab,
  })
  addTab(ctx, { id: 'data', order: 90, label: { en: 'Data', ja: 'データ', zh: '数据' }, component: DataTab })
}
