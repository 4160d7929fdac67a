/** The exit code for a launch that was refused with a reason, such as a folder in use. */
export const REFUSED_EXIT = 2

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
