/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%'
  if (chance < 1 && chance > 0.99) return '>99%'
  return `${Math.round(chance * 100)}%`
}

export function points(mean: number): string {
  return mean > 0 && mean < 0.05 ? '<0.1' : mean.toFixed(1)
}
