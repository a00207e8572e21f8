# The example set's spells and feats, by identifier. `use` is written as in gear.yml; `mana` is its cost.

sleep:
  name: { en: Sleep, de: Schlaf, fr: Sommeil }
  icon: night-sleep
  use:
    skill: spellcasting
    against: resisted
    difficulty: "12 + 2 * @spellcasting"
    d20Difficulty: "9 + @spellcasting"
    defence: [willpower, warding]
    mana: 3
    consequences:
      - { kind: condition, condition: asleep }
  description:
    en: Three words of a lullaby. Whoever gives in sleeps until shaken awake.
    de: Drei Worte aus einem Wiegenlied. Wer nachgibt, schläft, bis man ihn wachrüttelt.
    fr: Trois mots d’une berceuse. Qui se laisse aller dort jusqu’à ce qu’on le secoue.

fire-bolt:
  name: { en: Fire Bolt, de: Feuerpfeil, fr: Trait de feu }
  icon: fireball
  use:
    skill: spellcasting
    against: opposed
    defence: [dodging, warding]
    mana: 2
    consequences:
      - { kind: harm, formula: "1d8 + 2 * @levels" }
  description:
    en: A spark that grows on its way. Armour only keeps the heat in.
    de: Ein Funke, der unterwegs wächst. Eine Rüstung hält nur die Hitze drinnen.
    fr: Une étincelle qui grossit en chemin. L’armure ne fait que garder la chaleur.

fireball:
  name: { en: Fireball, de: Feuerball, fr: Boule de feu }
  icon: burning-meteor
  use:
    skill: spellcasting
    against: resisted
    difficulty: "12 + 2 * @spellcasting"
    d20Difficulty: "9 + @spellcasting"
    defence: [dodging, warding]
    mana: 5
    radius: 2
    consequences:
      - { kind: harm, formula: "2d6", half: true }
  description:
    en: It cannot tell friend from foe. Whoever dives in time is only singed.
    de: Er kennt weder Freund noch Feind. Wer sich rechtzeitig duckt, wird nur angesengt.
    fr: Elle ne distingue pas l’ami de l’ennemi. Qui plonge à temps n’est que roussi.

healing-touch:
  name: { en: Healing Touch, de: Heilende Hand, fr: Main guérisseuse }
  icon: healing
  use:
    skill: spellcasting
    against: difficulty
    difficulty: "18"
    d20Difficulty: "12"
    mana: 2
    consequences:
      - { kind: restore, formula: "1d6 + 2 * @levels + 3 * @critical" }
  description:
    en: The wound closes. It will itch for a week.
    de: Die Wunde schließt sich. Jucken wird sie noch eine Woche.
    fr: La plaie se referme. Elle démangera toute une semaine.

entangle:
  name: { en: Entangle, de: Rankenfessel, fr: Enchevêtrement }
  icon: vine-whip
  use:
    skill: spellcasting
    against: resisted
    difficulty: "12 + 2 * @spellcasting"
    d20Difficulty: "9 + @spellcasting"
    defence: [strength, acrobatics]
    mana: 2
    consequences:
      - { kind: condition, condition: restrained }
  description:
    en: Roots, ivy or the fringe of a carpet take hold of every ankle.
    de: Wurzeln, Efeu oder Teppichfransen greifen nach jedem Knöchel.
    fr: Racines, lierre ou franges de tapis s’agrippent à toutes les chevilles.

dread:
  name: { en: Dread, de: Grauen, fr: Effroi }
  icon: screaming
  use:
    skill: intimidation
    against: resisted
    difficulty: "12 + 2 * @intimidation"
    d20Difficulty: "9 + @intimidation"
    defence: [willpower, warding]
    mana: 2
    consequences:
      - { kind: condition, condition: frightened }
  description:
    en: For one breath, they see what waits under the bed.
    de: Einen Atemzug lang sehen sie, was unter dem Bett wartet.
    fr: Le temps d’un souffle, ils voient ce qui attend sous le lit.

blessing:
  name: { en: Blessing, de: Segen, fr: Bénédiction }
  icon: sun-radiations
  use:
    mana: 3
    consequences:
      - { kind: condition, condition: inspired }
  description:
    en: A thumb on the brow, and the certainty that today is not the day.
    de: Ein Daumen auf der Stirn und die Gewissheit, dass es heute gut ausgeht.
    fr: Un pouce sur le front, et la certitude que l’heure n’est pas venue.

stone-skin:
  name: { en: Stone Skin, de: Steinhaut, fr: Peau de pierre }
  icon: stone-bust
  use:
    skill: spellcasting
    against: difficulty
    difficulty: "12"
    d20Difficulty: "8"
    mana: 2
    consequences:
      - { kind: effect, duration: rounds, rounds: 3 }
  adds: { derived.armour: 3 }
  description:
    en: The skin turns grey and rough. Blades go blunt on it, and so do razors.
    de: Die Haut wird grau und rau. Klingen werden daran stumpf, Rasiermesser auch.
    fr: La peau devient grise et rêche. Les lames s’y émoussent, les rasoirs aussi.

rally:
  name: { en: Rally, de: Anfeuern, fr: Ralliement }
  icon: rally-the-troops
  use:
    skill: persuasion
    against: difficulty
    difficulty: "18"
    d20Difficulty: "12"
    consequences:
      - { kind: condition, condition: helped }
  description:
    en: The right word to a friend, at the right volume.
    de: Das richtige Wort an einen Freund, in der richtigen Lautstärke.
    fr: Le mot juste pour un ami, crié juste assez fort.

trip:
  name: { en: Trip, de: Beinfeger, fr: Croc-en-jambe }
  icon: foot-trip
  use:
    skill: brawling
    against: opposed
    defence: [brawling, dodging, acrobatics]
    consequences:
      - { kind: condition, condition: prone }
  description:
    en: Frowned upon in every fencing school, and taught in all of them.
    de: In jeder Fechtschule verpönt und in jeder gelehrt.
    fr: Toutes les salles d’armes le réprouvent, et toutes l’enseignent.

mighty-blow:
  name: { en: Mighty Blow, de: Wuchtschlag, fr: Coup puissant }
  icon: sword-slice
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    mana: 2
    consequences:
      - { kind: harm, formula: "3d6 + 2 * @levels + 3 * @critical - @target.armour" }
  description:
    en: Both hands, all one’s weight, and no thought of what comes after.
    de: Beide Hände, das ganze Gewicht und kein Gedanke an danach.
    fr: À deux mains, de tout son poids, sans penser à la suite.

bite:
  name: { en: Bite, de: Biss, fr: Morsure }
  icon: fangs
  use:
    skill: brawling
    against: opposed
    defence: [brawling, dodging]
    consequences:
      - { kind: harm, formula: "1d6 + @levels + 3 * @critical - @target.armour" }
  description:
    en: The one weapon that nobody has to leave at the door.
    de: Die einzige Waffe, die niemand an der Tür abgeben muss.
    fr: La seule arme qu’on ne laisse jamais au vestiaire.

venom:
  name: { en: Venomed Blade, de: Giftklinge, fr: Lame empoisonnée }
  icon: dripping-knife
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "2d6 + @levels - @target.armour" }
      - { kind: condition, condition: poisoned }
  description:
    en: A scratch is enough.
    de: Ein Kratzer genügt.
    fr: Une égratignure suffit.
