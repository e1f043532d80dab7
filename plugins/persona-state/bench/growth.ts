import { HABITS, milestones, simulate } from '../src/relationship/simulation.ts'

console.log(
  '| Habit | Closeness 0.1, 0.4, 0.75 (stages) | Trust 0.2, 0.4, 0.6, 0.8 (her past) |\n|---|---|---|',
)
for (const [name, habit] of Object.entries(HABITS)) {
  const bonds = simulate(habit, 365)
  const stages = milestones(bonds, 'closeness', [0.1, 0.4, 0.75])
  const layers = milestones(bonds, 'trust', [0.2, 0.4, 0.6, 0.8])
  console.log(`| ${name} | day ${stages.join(', ')} | day ${layers.join(', ')} |`)
}
