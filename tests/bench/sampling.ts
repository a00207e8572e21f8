export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The processor's milliseconds, which other work on the machine hardly changes. */
export async function timeOf(work: () => Promise<unknown>): Promise<{ spent: number }> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return { spent: (user + system) / 1000 };
}

/** The medians of several clocks, such as "laid out" and "painted". */
const medians = <T extends Record<string, number>>(samples: T[]) =>
  Object.fromEntries(Object.keys(samples[0]!).map((clock) => [clock, median(samples.map((each) => each[clock]!))]));

/** Samples in the order AB BA AB…, so that whatever else the machine does weighs on both. Warm-up is thrown away. */
export async function pair<T extends Record<string, number>>(
  { rounds, warmUp }: { rounds: number; warmUp: number },
  ...sides: [() => Promise<T>, () => Promise<T>]
) {
  const samples: [T[], T[]] = [[], []];
  for (let round = -warmUp; round < rounds; round++) {
    for (const side of round % 2 ? ([1, 0] as const) : ([0, 1] as const)) {
      const sample = await sides[side]();
      if (round >= 0) samples[side].push(sample);
    }
  }
  return samples.map(medians);
}
