// Whether the roll dialog and the cards show odds. A hidden difficulty hides them in any case.
import { setting } from "../../data/settings.ts";

export const maySeeOdds = (): boolean => game.user.isGM || setting("playersSeeOdds");

export const showsOdds = (): boolean => maySeeOdds() && setting("showOdds");
