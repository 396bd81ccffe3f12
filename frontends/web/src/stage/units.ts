/** A length on the stage, for a style. */
export function units(length: number): string {
  return `calc(var(--unit) * ${length})`;
}
