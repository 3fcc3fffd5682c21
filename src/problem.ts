/** Something the operator has to mend. Its message is one line that names the cause, and is all that is shown. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
}
