// A feature that begins to use a new part of Foundry adds a file of steps here.
import type { Step } from "../step.ts";
import { applicationSteps } from "./applications.ts";
import { chatSteps } from "./chat.ts";
import { clockSteps } from "./clocks.ts";
import { conditionSteps } from "./conditions.ts";
import { contentSteps } from "./content.ts";
import { documentSteps } from "./documents.ts";
import { eveningSteps } from "./evening.ts";
import { hostSteps } from "./host.ts";
import { givingSteps } from "./giving.ts";
import { receiptSteps } from "./receipts.ts";
import { tokenSteps } from "./tokens.ts";
import { useSteps } from "./uses.ts";
import { windowSteps } from "./windows.ts";

const TOPICS = [
  hostSteps,
  documentSteps,
  tokenSteps,
  receiptSteps,
  givingSteps,
  conditionSteps,
  clockSteps,
  eveningSteps,
  chatSteps,
  useSteps,
  contentSteps,
  applicationSteps,
  windowSteps,
];

export const allSteps = (): Step[] => TOPICS.flatMap((steps) => steps());
