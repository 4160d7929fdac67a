import { upgraded, type Annotation, type AnnotationOf } from '../../shared/annotations'
import type { Calendar } from '../../shared/calendar'
import { definedIn } from '../../shared/collections'
import { DEFAULT_RULESET } from '../../shared/rulesets/choosing'

type Subject = Annotation['about']
type Id = string | number | undefined

/** All that is written in a campaign's annotations, each subject's annotations merged. */
export class Annotations {
  private readonly subjects = new Map<Subject, Map<Id, Annotation>>()
  /** The last calendar that the GM wrote, kept while another is in use. */
  ownCalendar: Calendar | null = null

  write(annotation: Annotation): void {
    if (annotation.about === 'campaign' && annotation.calendar?.kind === 'own')
      this.ownCalendar = annotation.calendar
    const id = 'id' in annotation ? annotation.id : undefined
    const written = this.subjects.get(annotation.about) ?? new Map<Id, Annotation>()
    written.set(id, { ...written.get(id), ...definedIn(upgraded(annotation)) } as Annotation)
    this.subjects.set(annotation.about, written)
  }

  on<S extends Subject>(subject: S, id?: Id): Partial<AnnotationOf<S>> {
    return (this.subjects.get(subject)?.get(id) ?? {}) as Partial<AnnotationOf<S>>
  }

  all<S extends Subject>(subject: S): AnnotationOf<S>[] {
    return [...(this.subjects.get(subject)?.values() ?? [])] as AnnotationOf<S>[]
  }

  /** The campaign's own, with the defaults: the app rolls, and players see words, not numbers. */
  get campaign(): Required<AnnotationOf<'campaign'>> {
    const defaults = {
      name: '',
      notes: '',
      dice: 'app',
      visibility: 'words',
      ownVisibility: null,
      notice: null,
      calendar: null,
      curtain: false,
    } as const
    return { about: 'campaign', rulesets: [DEFAULT_RULESET], ...defaults, ...this.on('campaign') }
  }
}
