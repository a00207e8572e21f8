const queues = new Map<string, Promise<unknown>>();

/** Runs a task once this tab's earlier ones with the same key have ended. */
export function inTurn<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const turn = (queues.get(key) ?? Promise.resolve()).then(task);
  const end: Promise<unknown> = Promise.allSettled([turn]).then(() => queues.get(key) === end && queues.delete(key));
  queues.set(key, end);
  return turn;
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
