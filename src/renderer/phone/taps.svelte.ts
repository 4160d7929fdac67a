const DOUBLE_TAP_MS = 350

/** After a tap something else comes up under the finger, and the rest of a double tap must not press it. */
export const taps = $state({ resting: false })

export function rest(): void {
  taps.resting = true
  setTimeout(() => (taps.resting = false), DOUBLE_TAP_MS)
}
