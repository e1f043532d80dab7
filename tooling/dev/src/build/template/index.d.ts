// Stands for the plugin's own lib/index.js, beside which the files of this folder are built.
import type { Context } from '@deepseek-ai/cordis'

export function apply(ctx: Context, config: unknown): unknown
