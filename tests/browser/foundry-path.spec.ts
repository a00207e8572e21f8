// `npm run test:foundry`, against a mock.
import { execFile } from "node:child_process";
import { TEST_WORLD } from "../../scripts/lib/test-world.ts";
import { expect, Table, test } from "./support/index.ts";
import { startMockFoundry } from "./support/mock-foundry.ts";

function testFoundry(...args: string[]): Promise<{ failed: boolean; output: string }> {
  const command = ["--import", "tsx", "scripts/test-foundry.ts", ...args, "--output", test.info().outputPath()];
  return new Promise((resolve) => {
    execFile(process.execPath, command, (error, out, err) => resolve({ failed: Boolean(error), output: out + err }));
  });
}

let mock: Awaited<ReturnType<typeof startMockFoundry>> | undefined;
test.afterEach(async () => {
  await mock?.close();
  mock = undefined;
});

test("there is no default address", async () => {
  expect(await testFoundry()).toEqual({ failed: true, output: expect.stringContaining("Give the address") });
});

test("a world without the mark is refused before anyone logs in", async ({ core }) => {
  mock = await startMockFoundry(core, { announced: "our-campaign", running: "our-campaign" });
  const output = expect.stringContaining('"our-campaign" is not a test world');
  expect(await testFoundry(`${mock.address}/game`)).toEqual({ failed: true, output });
  expect(mock.requests).toEqual(["/api/status"]);
});

test("a world that was launched since the server was asked is left as it is", async ({ browser, core }) => {
  mock = await startMockFoundry(core, { announced: TEST_WORLD, running: "our-campaign" });
  const output = expect.stringContaining('"our-campaign" is not a test world');
  expect(await testFoundry(mock.address, "tokens", "--grep", "chance bar")).toEqual({ failed: true, output });
  const table = new Table(mock.host, browser, core);
  expect(await (await table.join("gm")).evaluate("game.actors.size")).toBe(4);
  await table.close();
});

test("scenarios run in the test world, and those that need the practice table are skipped", async ({ core }) => {
  test.slow();
  mock = await startMockFoundry(core, { announced: TEST_WORLD, running: TEST_WORLD });
  const scenarios = "chance bar|each token of an NPC|cannot be migrated";
  const { failed, output } = await testFoundry(mock.address, "--grep", scenarios);
  expect(output).toMatch(/1 skipped.*2 passed/s);
  expect(failed).toBe(false);
});
