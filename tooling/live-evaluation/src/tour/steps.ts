/** One thing that the tour shows. All but the narration is read from the running dsh. */
export type TourStep =
  | { readonly kind: 'scene'; readonly title: string; readonly when: string }
  | { readonly kind: 'narration'; readonly text: string }
  | {
      readonly kind: 'turn'
      readonly said: string
      /** What the layers added to the message, a note a line. */
      readonly notes: readonly string[]
      /** What the scripted model wrote. */
      readonly draft: string
      /** What dsh showed and logged. */
      readonly reply: string
    }
  | { readonly kind: 'command'; readonly line: string; readonly output: string }
  | { readonly kind: 'feelings'; readonly mood: number; readonly hurt: number; readonly coldness: number }
