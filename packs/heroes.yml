# The characters of the rules' worked examples. Their numbers are part of those examples: give them no advantage
# that touches Orelius's Körper STÄ, Zetsan's lockpicking or Chatuger's climbing beyond the ones the examples name.
# Attributes and skills are as bought, with the example set's points. Health is what that set's formula gives.

orelius:
  name: { en: Orelius, de: Orelius, fr: Orelius }
  icon: viking-head
  colour: "#a85a22"
  concept:
    en: Warrior from the mountains
    de: Krieger aus den Bergen
    fr: Guerrier des montagnes
  origin: human
  attributes: { strength: 4, dexterity: 3, constitution: 5, intelligence: 3, willpower: 3, charisma: 2 }
  health: 16
  skills: { korper-sta: 7, survival: 4, melee: 3, perception: 3, tracking: 2, general-knowledge: 1 }
  passion: korper-sta
  experienced: [survival, melee]
  ownSkills:
    korper-sta:
      name: { en: Körper STÄ, de: Körper STÄ, fr: Corps FOR }
      icon: muscle-up
      attribute: strength
      domain: athletics
      description:
        en: "For all that takes bodily strength: climbing, hauling and holding on."
        de: "Für alles, was Körperkraft verlangt: klettern, stemmen, festhalten."
        fr: "Pour tout ce qui demande de la force physique : grimper, hisser, tenir bon."
  advantages: [hardy, blunt]
  gear: { rope: 1, axe: 1, leather-armour: 1, lantern: 1, rations: 4 }
  money: 20
  notes:
    en: Orelius grew up where the paths end, and regards level ground as a waste of landscape. He held a mountain pass for nine winters and brought all his soldiers back down, though not all of them were still speaking to him.
    de: Orelius ist dort aufgewachsen, wo die Wege enden, und hält flaches Land für verschwendete Gegend. Neun Winter lang hat er einen Pass gehalten und alle seine Leute wieder heruntergebracht, auch wenn danach nicht mehr alle mit ihm sprachen.
    fr: Orelius a grandi là où s’arrêtent les sentiers et tient la plaine pour du paysage gâché. Il a tenu un col neuf hivers durant et ramené tous ses soldats dans la vallée, même si tous ne lui adressaient plus la parole.

zetsan:
  name: { en: Zetsan, de: Zetsan, fr: Zetsan }
  icon: centaur
  art: zetsan-centaur
  colour: "#3f4f96"
  concept:
    en: Clockmaker, reluctant burglar
    de: Uhrmacher, Einbrecher wider Willen
    fr: Horloger, cambrioleur malgré lui
  origin: centaur
  attributes: { strength: 2, dexterity: 4, constitution: 3, intelligence: 4, willpower: 3, charisma: 4 }
  health: 14
  skills: { lockpicking: 5, mechanics: 5, persuasion: 3, haggling: 3, general-knowledge: 3, stealth: 1 }
  passion: mechanics
  experienced: [lockpicking, persuasion]
  advantages: [incompetent, silver-tongue]
  gear: { lockpicks: 1, dagger: 1, cloak: 1, rations: 1 }
  money: 12
  notes:
    en: At his workbench no lock resists Zetsan the centaur. At night, in someone else’s house, his hands shake, his hooves ring and he apologises to the furniture. Three more jobs and his debts are paid, as he has been saying for years.
    de: An der Werkbank widersteht dem Zentauren Zetsan kein Schloss. Nachts in fremden Häusern zittern ihm die Hände, die Hufe klappern, und er entschuldigt sich bei den Möbeln. Noch drei Aufträge, dann sind die Schulden bezahlt. Das sagt er seit Jahren.
    fr: "À l’établi, aucune serrure ne résiste à Zetsan le centaure. La nuit, chez les autres, ses mains tremblent, ses sabots résonnent et il demande pardon aux meubles. Encore trois coups et ses dettes seront payées : il le répète depuis des années."

chatuger:
  name: { en: Chatuger, de: Chatuger, fr: Chatuger }
  icon: vampire-dracula
  art: chatuger-vampire
  colour: "#22776a"
  concept:
    en: Caravan guard
    de: Karawanenwächter
    fr: Garde de caravane
  origin: vampire
  attributes: { strength: 5, dexterity: 3, constitution: 4, intelligence: 2, willpower: 3, charisma: 3 }
  health: 14
  skills: { climbing: 3, melee: 5, brawling: 5, intimidation: 3, riding: 2, perception: 2 }
  passion: melee
  experienced: [climbing, intimidation]
  advantages: [reactive, short-sighted]
  gear: { sword: 1, grappling-hook: 1, rope: 1, rations: 2 }
  money: 15
  notes:
    en: A vampire never minds the night watch. Ninety years on the salt road have taught Chatuger to sleep in his boots and act before the shouting starts. He makes his plans afterwards, when there is time.
    de: Ein Vampir übernimmt gern die Nachtwache. Neunzig Jahre auf der Salzstraße haben Chatuger gelehrt, in Stiefeln zu schlafen und zu handeln, bevor das Geschrei losgeht. Pläne macht er hinterher, wenn Zeit dafür ist.
    fr: Un vampire ne refuse jamais la garde de nuit. Quatre-vingt-dix ans sur la route du sel ont appris à Chatuger à dormir botté et à agir avant les premiers cris. Les plans, il les fait après, quand il a le temps.
