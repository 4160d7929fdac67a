import type { SavedPlan } from '../../shared/api/forecast'
import { parse } from '../../shared/parse'
import { plan as planSchema, type Plan } from '../../shared/plans'
import { attempt, type Result } from '../../shared/result'
import { ask, reported } from '../state/ask.svelte'
import { hasTable, table } from '../state'
import { offerInCampaign } from '../ui/offers'

/** A campaign's plans as they are being edited. Every edit shows at once, and is saved at once. */
export class Plans {
  all = $state<SavedPlan[]>()
  openId = $state<string>()
  private saving = 0

  constructor(readonly campaign: string) {}

  get open(): SavedPlan | undefined {
    return this.all?.find(({ id }) => id === this.openId) ?? this.all?.at(-1)
  }

  /** A plan that is unchanged keeps its objects, so that its fields keep the focus. */
  receive(saved: SavedPlan[]): void {
    if (this.saving > 0) return
    const written = ({ plan }: SavedPlan): string => JSON.stringify(planSchema.safeParse(plan).data)
    this.all = saved.map(
      (one) => this.all?.find((old) => old.id === one.id && written(old) === written(one)) ?? one,
    )
  }

  /** A change that would make the plan invalid is tried on a copy, and so never shows. */
  async edit(id: string, change: (plan: Plan) => unknown): Promise<Result<unknown> | undefined> {
    const plan = this.all?.find((one) => one.id === id)?.plan
    if (!plan) return
    const trial = $state.snapshot(plan)
    change(trial)
    const checked = attempt(() => parse(planSchema, trial))
    if (!checked.ok) return checked
    change(plan)
    return this.save(id, checked.value)
  }

  add(plan: Plan, id: string = crypto.randomUUID()): void {
    this.all?.push({ id, plan })
    this.openId = id
    void this.save(id, plan).then(reported)
  }

  remove({ id, plan }: SavedPlan): void {
    this.all = this.all?.filter((one) => one.id !== id)
    void this.save(id, null).then(reported)
    offerInCampaign(`Deleted ${plan.name}.`, { label: 'Take it back', run: () => this.add(plan, id) })
  }

  private async save(id: string, plan: Plan | null): Promise<Result<unknown>> {
    if (!hasTable() || table().id !== this.campaign)
      return { ok: false, refusal: { code: 'closed', message: 'That plan’s campaign is no longer open.' } }
    this.saving++
    const result = await ask('play.annotate', { about: 'plan', id, plan })
    this.saving--
    return result
  }
}

let latest: Plans | undefined

/** They outlast the screen, so that it reopens on the same plan. */
export function plansOf(campaign: string): Plans {
  if (latest?.campaign !== campaign) latest = new Plans(campaign)
  return latest
}
