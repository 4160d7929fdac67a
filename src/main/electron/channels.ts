/** A page has loaded, and wants a fresh connection. */
export const OPEN = 'wits-end:open'

/** JSON text, in either direction. Unlike `invoke`, one channel keeps answers in order with pushes. */
export const MESSAGE = 'wits-end:message'
