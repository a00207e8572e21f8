# The example set's gear, by identifier. `adds` becomes an effect that works while the piece is equipped: its keys are
# paths below `system`. A consequence harms or restores health unless it names another resource.

rope:
  name: { en: Rope, de: Seil, fr: Corde }
  icon: rope-coil
  price: 2
  description:
    en: Twenty metres, and always two too few.
    de: Zwanzig Meter, und immer zwei zu wenig.
    fr: Vingt mètres, et il en manque toujours deux.

grappling-hook:
  name: { en: Grappling Hook, de: Wurfhaken, fr: Grappin }
  icon: grapple
  price: 6
  description:
    en: Pull twice before you trust it.
    de: Zweimal ziehen, dann erst vertrauen.
    fr: Tirez deux fois avant de vous y fier.

lantern:
  name: { en: Lantern, de: Laterne, fr: Lanterne }
  icon: lantern-flame
  price: 5
  description:
    en: Burns for a night. The shutter squeaks.
    de: Brennt eine Nacht lang. Die Blende quietscht.
    fr: Elle brûle toute une nuit. Son volet grince.

rations:
  name: { en: Rations, de: Proviant, fr: Vivres }
  icon: bread
  price: 1
  description:
    en: A day’s bread, cheese and something dried.
    de: Brot, Käse und etwas Gedörrtes für einen Tag.
    fr: Du pain, du fromage et quelque chose de séché, pour un jour.

lockpicks:
  name: { en: Lockpicks, de: Dietriche, fr: Crochets }
  icon: lockpicks
  price: 10
  description:
    en: Rolled in felt, so that they do not jingle.
    de: In Filz gerollt, damit sie nicht klimpern.
    fr: Roulés dans du feutre pour ne pas tinter.

dagger:
  name: { en: Dagger, de: Dolch, fr: Dague }
  icon: plain-dagger
  price: 6
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d4 + 2 * @levels + 4 * @critical" }
  description:
    en: Has cut more cheese than throats, but finds the gap in any armour.
    de: Hat mehr Käse geschnitten als Kehlen, findet aber in jeder Rüstung eine Lücke.
    fr: Elle a tranché plus de fromages que de gorges, mais trouve le défaut de toute cuirasse.

sword:
  name: { en: Sword, de: Schwert, fr: Épée }
  icon: broadsword
  price: 30
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d6 + 2 * @levels + 3 * @critical - @target.armour" }
  description:
    en: Plain, notched and well oiled.
    de: Schlicht, schartig und gut geölt.
    fr: Sobre, ébréchée et bien huilée.

axe:
  name: { en: Axe, de: Axt, fr: Hache }
  icon: battle-axe
  price: 20
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d10 + @levels + 3 * @critical - @target.armour" }
  description:
    en: For firewood, doors and disagreements.
    de: Für Brennholz, Türen und Meinungsverschiedenheiten.
    fr: Pour le bois, les portes et les désaccords.

halberd:
  name: { en: Halberd, de: Hellebarde, fr: Hallebarde }
  icon: halberd
  price: 24
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d8 + 2 * @levels + 2 * @critical - @target.armour" }
  description:
    en: Mostly leaned on.
    de: Dient meist zum Anlehnen.
    fr: Sert surtout à s’appuyer.

bow:
  name: { en: Bow, de: Bogen, fr: Arc }
  icon: bow-arrow
  price: 20
  use:
    skill: marksmanship
    against: opposed
    defence: [dodging]
    ammunition: arrows
    consequences:
      - { kind: harm, formula: "1d6 + 2 * @levels + 3 * @critical - @target.armour" }
  description:
    en: With a dry spare string. Arrows are extra.
    de: Mit einer trockenen Ersatzsehne. Pfeile gehen extra.
    fr: Avec une corde de rechange bien sèche. Flèches non comprises.

arrows:
  name: { en: Arrows, de: Pfeile, fr: Flèches }
  icon: quiver
  price: 1
  quantity: 12
  description:
    en: Goose feathers and ash. The bow takes one for each shot.
    de: Gänsefedern und Eschenholz. Der Bogen braucht einen für jeden Schuss.
    fr: Plumes d’oie et bois de frêne. L’arc en prend une à chaque tir.

club:
  name: { en: Club, de: Keule, fr: Gourdin }
  icon: wood-club
  price: 2
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d6 + @levels + 2 * @critical - @target.armour" }
  description:
    en: Was a tree until recently.
    de: War bis vor Kurzem ein Baum.
    fr: C’était encore un arbre il y a peu.

tree-trunk:
  name: { en: Tree Trunk, de: Baumstamm, fr: Tronc d’arbre }
  icon: log
  price: 3
  hidden: true
  use:
    skill: brawling
    against: opposed
    defence: [melee, brawling, dodging]
    consequences:
      - { kind: harm, formula: "1d6 + 3 * @strength - 14 - @target.armour" }
  description:
    en: A weapon for a troll. For anyone else, a bench.
    de: Für einen Troll eine Waffe, für alle anderen eine Bank.
    fr: Une arme pour un troll. Pour les autres, un banc.

staff:
  name: { en: Staff, de: Stab, fr: Bâton }
  icon: wizard-staff
  price: 2
  use:
    skill: melee
    against: opposed
    defence: [melee, dodging]
    consequences:
      - { kind: harm, formula: "1d4 + @levels + 2 * @critical - @target.armour" }
  description:
    en: Slightly warm, even in winter.
    de: Handwarm, selbst im Winter.
    fr: Un peu tiède, même en hiver.

cloak:
  name: { en: Cloak, de: Umhang, fr: Cape }
  icon: cloak
  price: 4
  description:
    en: The colour of a wet wall at dusk.
    de: Von der Farbe einer nassen Mauer in der Dämmerung.
    fr: Couleur de mur mouillé au crépuscule.

coins:
  name: { en: Silver Coins, de: Silbermünzen, fr: Pièces d’argent }
  icon: two-coins
  price: 1
  description:
    en: Several rulers, most of them dead.
    de: Verschiedene Herrscher, die meisten tot.
    fr: À l’effigie de divers souverains, morts pour la plupart.

keys:
  name: { en: Ring of Keys, de: Schlüsselbund, fr: Trousseau de clés }
  icon: key
  price: 2
  description:
    en: Nobody remembers what the smallest one opens.
    de: Niemand weiß mehr, wozu der kleinste passt.
    fr: Personne ne sait plus ce qu’ouvre la plus petite.

remedy:
  name: { en: Herbal Remedy, de: Kräutertrank, fr: Remède aux herbes }
  icon: health-potion
  price: 8
  use:
    usesUp: true
    consequences:
      - { kind: restore, formula: "1d6 + 1" }
  description:
    en: Anything that tastes like this must be working.
    de: Was so schmeckt, muss einfach helfen.
    fr: Avec un goût pareil, c’est forcément efficace.

crossbow:
  name: { en: Crossbow, de: Armbrust, fr: Arbalète }
  icon: crossbow
  price: 35
  use:
    skill: marksmanship
    against: opposed
    defence: [dodging]
    consequences:
      - { kind: harm, formula: "1d8 + 2 * @levels + @critical - @target.armour" }
  description:
    en: Slow to load, which leaves time to think better of it.
    de: Das Spannen dauert. Zeit genug, es sich anders zu überlegen.
    fr: Longue à recharger, ce qui laisse le temps de changer d’avis.

net:
  name: { en: Net, de: Netz, fr: Filet }
  icon: fishing-net
  price: 6
  use:
    skill: marksmanship
    against: opposed
    defence: [dodging, acrobatics]
    consequences:
      - { kind: condition, condition: restrained }
  description:
    en: Weighted with lead, and still smelling of herring.
    de: Mit Blei beschwert. Riecht immer noch nach Hering.
    fr: Lesté de plomb, il sent encore le hareng.

leather-armour:
  name: { en: Leather Armour, de: Lederrüstung, fr: Armure de cuir }
  icon: leather-armor
  price: 20
  atLeast: { derived.armour: 1 }
  description:
    en: Boiled hard, and patched where the last owner was unlucky.
    de: Hart gekocht und dort geflickt, wo der Vorbesitzer Pech hatte.
    fr: Du cuir bouilli, rapiécé là où son dernier porteur a manqué de chance.

chain-mail:
  name: { en: Chain Mail, de: Kettenhemd, fr: Cotte de mailles }
  icon: chain-mail
  price: 90
  atLeast: { derived.armour: 3 }
  adds: { bonuses.skills.stealth: -2, bonuses.skills.swimming: -2 }
  description:
    en: Twenty thousand rings, and each announces you.
    de: Zwanzigtausend Ringe, und jeder einzelne kündigt dich an.
    fr: Vingt mille anneaux, et chacun vous annonce.

shield:
  name: { en: Shield, de: Schild, fr: Bouclier }
  icon: viking-shield
  price: 15
  adds: { derived.armour: 1 }
  description:
    en: Also a roof, a sledge and a table.
    de: Taugt auch als Dach, Schlitten und Tisch.
    fr: Fait aussi office de toit, de luge et de table.

soft-boots:
  name: { en: Soft Boots, de: Leisetreter, fr: Bottes de feutre }
  icon: leather-boot
  price: 12
  adds: { bonuses.skills.stealth: 1 }
  description:
    en: Silent on floorboards, hopeless in puddles.
    de: Lautlos auf Dielen, verloren in Pfützen.
    fr: Muettes sur un plancher, désastreuses dans les flaques.

amulet:
  name: { en: Amulet, de: Amulett, fr: Amulette }
  icon: gem-pendant
  price: 50
  adds: { resources.mana.max: 2 }
  description:
    en: Holds a little mana for later, and hums when it is full.
    de: Hebt ein wenig Mana für später auf und summt, wenn es voll ist.
    fr: Elle garde un peu de mana en réserve et bourdonne quand elle est pleine.

bandages:
  name: { en: Bandages, de: Verbandszeug, fr: Bandages }
  icon: bandage-roll
  price: 4
  use:
    usesUp: true
    skill: medicine
    against: difficulty
    difficulty: "12"
    d20Difficulty: "10"
    consequences:
      - { kind: restore, formula: "2 + 2 * @levels + 2 * @critical" }
  description:
    en: Clean linen, a needle and something to bite on.
    de: Sauberes Leinen, eine Nadel und etwas zum Draufbeißen.
    fr: Du linge propre, une aiguille et de quoi serrer les dents.

mana-draught:
  name: { en: Mana Draught, de: Manatrank, fr: Potion de mana }
  icon: magic-potion
  price: 12
  use:
    usesUp: true
    consequences:
      - { kind: restore, resource: mana, formula: "1d4 + 1" }
  description:
    en: Tastes the way a thunderstorm smells.
    de: Schmeckt, wie ein Gewitter riecht.
    fr: Elle a le goût de l’air avant l’orage.

flash-powder:
  name: { en: Flash Powder, de: Blitzpulver, fr: Poudre aveuglante }
  icon: powder
  price: 10
  use:
    usesUp: true
    skill: alchemy
    against: resisted
    difficulty: "18 + @alchemy"
    d20Difficulty: "11 + floor(@alchemy / 2)"
    defence: [dodging, perception]
    consequences:
      - { kind: condition, condition: blinded }
  description:
    en: Throw it down and shut your eyes. Better the other way round.
    de: Hinwerfen und Augen zu. Besser in umgekehrter Reihenfolge.
    fr: Jetez-la et fermez les yeux. De préférence dans l’ordre inverse.
