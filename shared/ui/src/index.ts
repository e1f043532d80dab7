export { client, type Query, useSettled } from './actions.ts'
export {
  addPlaceControl,
  addReplyNote,
  addToToday,
  PLACE_SLOT,
  type PlaceProps,
  REPLY_SLOT,
  TODAY_GROUPS,
  todaySlot,
} from './chat-slots.tsx'
export { Button, Choice, Form, Switch } from './components/buttons.tsx'
export { Chart, Meter, type Series } from './components/chart.tsx'
export { ConfirmButton, Dialog, Sheet } from './components/dialog.tsx'
export { Field, SearchBox, Select, SelectField, TextField } from './components/fields.tsx'
export { base64Of, download, FileButton } from './components/files.tsx'
export { Disclosure, Inline, Item, List, Pager, Row, Section, Surface } from './components/layout.tsx'
export { Picture } from './components/picture.tsx'
export { PopoverButton } from './components/popover.tsx'
export { Empty, Loaded, Notice } from './components/status.tsx'
export { Code, Hint, Tag, Time } from './components/text.tsx'
export { Personal, useDiscreet } from './discreet.tsx'
export { discardDraft, useDraft } from './draft.ts'
export { addFoundation } from './foundation.tsx'
export { inject, openSession, type PageContext } from './host.ts'
export { dictionary, inEachLanguage, LANGUAGES, type Language, useLanguage } from './language.ts'
export { addPiece, type Part, useShown } from './piece.tsx'
export { addSection } from './section.tsx'
export { addTab, onTabRequest, showTab, type TabProps } from './tab.ts'
export { announce } from './task.ts'
