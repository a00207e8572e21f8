# Script macros by identifier. `{{key}}` in a command becomes the string of that key, in the pack's language.

gm-screen:
  name: { en: Open the GM screen, de: SL-Schirm öffnen, fr: Ouvrir l’écran du MJ }
  icon: spyglass
  command: game.system.api.windows.gmScreen();

request:
  name: { en: Request a check, de: Probe verlangen, fr: Demander un jet }
  icon: public-speaker
  command: game.system.api.windows.request();

import-npcs:
  name: { en: Create NPCs from text, de: NSC aus Text erstellen, fr: Créer des PNJ à partir d’un texte }
  icon: quill-ink
  command: game.system.api.windows.importNpcs();

perception:
  name: { en: Roll Perception, de: Auf Wahrnehmung würfeln, fr: Jet de Perception }
  icon: eye-target
  command: |
    if (!actor) return ui.notifications.warn({{nobody}});
    game.system.api.windows.check(actor, { skill: "perception" });
  strings:
    nobody:
      en: Select a token first.
      de: Wähle zuerst eine Figur aus.
      fr: Sélectionnez d’abord un token.

secret-perception:
  name:
    {
      en: Secret Perception for the selected,
      de: Verdeckte Wahrnehmung für die Auswahl,
      fr: Perception à l’aveugle pour la sélection,
    }
  icon: semi-closed-eye
  command: |
    const actors = new Set((canvas.tokens?.controlled ?? []).map((token) => token.actor).filter(Boolean));
    if (!actors.size) return ui.notifications.warn({{nobody}});
    const rules = game.settings.get("schicksal-chance", "ruleSets").replace("both", "d20");
    const difficulty = { d20: 14, pool: 24 }[rules];
    const options = { rules, skill: "perception", difficulty, hidden: true, visibility: "blind" };
    for (const each of actors) {
      await game.system.api.check(each, options).catch((error) => ui.notifications.warn(error.message));
    }
  strings:
    nobody:
      en: Select one or more tokens first.
      de: Wähle zuerst mindestens eine Figur aus.
      fr: Sélectionnez d’abord un ou plusieurs tokens.

grant-chance:
  name:
    {
      en: Grant a chance point to the selected,
      de: Ausgewählten Figuren einen Glückspunkt geben,
      fr: Donner un point de chance à la sélection,
    }
  icon: shamrock
  command: |
    const actors = new Set((canvas.tokens?.controlled ?? []).map((token) => token.actor).filter(Boolean));
    if (!actors.size) return ui.notifications.warn({{nobody}});
    for (const each of actors) {
      await each.grantChance(1, {{reason}}).catch((error) => ui.notifications.warn(error.message));
    }
  strings:
    nobody:
      en: Select one or more tokens first.
      de: Wähle zuerst mindestens eine Figur aus.
      fr: Sélectionnez d’abord un ou plusieurs tokens.
    reason:
      en: Well played
      de: Gut gespielt
      fr: Bien joué
