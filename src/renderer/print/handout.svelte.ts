/** The tick outlives the print screen, so that a GM who comes back for another copy is not handed their own. */
export const handout = $state({ ticked: false })
