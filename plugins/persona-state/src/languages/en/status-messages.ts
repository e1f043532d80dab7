export default {
  summary: 'Who she is now, and which layers are on',
  on: (name: string) => `${name} is on.`,
  off: {
    environment: (name: string) => `${name} is off, because DSH_PERSONA=off is set.`,
    everywhere: (name: string) => `${name} is off everywhere.`,
    workspace: (name: string) => `${name} is off in this workspace.`,
    session: (name: string) => `${name} is off in this session.`,
  },
  discreet: 'Discreet mode is on, so she keeps personal things to herself.',
  confidential: 'This workspace is confidential.',
  stage: (name: string) => `Your relationship is at the stage "${name}".`,
  bond: (closeness: number, trust: number) => `Closeness is at ${closeness}%, and trust at ${trust}%.`,
  layers: (names: readonly string[]) => `Layers: ${names.join(', ') || 'none'}`,
  yes: 'yes',
  no: 'no',
  warning: (text: string) => `Warning: ${text}`,
}
