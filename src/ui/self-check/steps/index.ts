// A feature that begins to use a new part of Foundry adds a step to one of these.
import type { Step } from "../step.ts";
import { applicationSteps } from "./applications.ts";
import { campaignSteps } from "./campaign.ts";
import { chatSteps } from "./chat.ts";
import { conditionSteps } from "./conditions.ts";
import { contentSteps } from "./content.ts";
import { documentSteps } from "./documents.ts";
import { hostSteps } from "./host.ts";
import { receiptSteps } from "./receipts.ts";
import { tokenSteps } from "./tokens.ts";
import { useSteps } from "./uses.ts";
import { windowSteps } from "./windows.ts";

const TOPICS = [
  hostSteps,
  documentSteps,
  tokenSteps,
  receiptSteps,
  conditionSteps,
  campaignSteps,
  chatSteps,
  useSteps,
  contentSteps,
  applicationSteps,
  windowSteps,
];

export const allSteps = (): Step[] => TOPICS.flatMap((steps) => steps());
