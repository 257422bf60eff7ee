export function times<A>(count: number, each: (index: number) => A): A[] {
  return Array.from({ length: count }, (_, index) => each(index));
}
