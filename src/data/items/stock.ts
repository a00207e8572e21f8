// Stock texts follow the reader's language for as long as nobody has edited them. Nothing here is ever stored.
import type { Label } from "../../platform/i18n.ts";

type StockText = "name" | "condition" | "description";

interface Shipped {
  identifier: string;
  stock: Partial<Record<StockText | "identifier", string>>;
}

export function stockLabel(type: string, { identifier, stock }: Shipped, part: StockText, current: string): Label {
  const untouched = current !== "" && current === stock[part];
  return { key: untouched ? `SC.Stock.${type}.${stock.identifier || identifier}.${part}` : "", name: current };
}
