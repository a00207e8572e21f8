# The example set's origins, by identifier. Each gives one attribute point and is worth about four more in skills,
# where an advantage or a power counts as two. The heroes' worked examples include what their origins add.

human:
  name: { en: Human, de: Mensch, fr: Humain }
  icon: person
  attributes: { willpower: 1 }
  skills: { riding: 2, languages: 2 }
  description:
    en: Short-lived, stubborn and everywhere. They have a cousin in every town, and a road to get there.
    de: Kurzlebig, stur und überall. Sie haben in jeder Stadt einen Vetter und eine Straße, die hinführt.
    fr: Éphémères, têtus et présents partout. Ils ont un cousin dans chaque ville, et une route pour s’y rendre.

centaur:
  name: { en: Centaur, de: Zentaur, fr: Centaure }
  icon: centaur
  attributes: { constitution: 1 }
  skills: { running: 3, survival: 1 }
  description:
    en: Can run from dawn to dusk, and has firm opinions about spiral stairs.
    de: Läuft von früh bis spät und hat eine klare Meinung zu Wendeltreppen.
    fr: Capable de galoper de l’aube au couchant, il a un avis tranché sur les escaliers en colimaçon.

vampire:
  name: { en: Vampire, de: Vampir, fr: Vampire }
  icon: vampire-dracula
  attributes: { charisma: 1 }
  advantages: [night-eyes]
  powers: [bite]
  description:
    en: Pale, well-mannered and at their best after dark. Daylight does not kill them; it only gives them a headache.
    de: Blass, höflich und nach Einbruch der Nacht in Bestform. Tageslicht bringt sie nicht um, es macht nur Kopfweh.
    fr: "Pâles, courtois, au mieux de leur forme à la nuit tombée. Le jour ne les tue pas : il leur donne la migraine."

elf:
  name: { en: Elf, de: Elf, fr: Elfe }
  icon: woman-elf-face
  attributes: { intelligence: 1 }
  skills: { spellcasting: 2 }
  powers: [entangle]
  description:
    en: Remembers when all this was forest. So do the roots, and they come when called.
    de: Weiß noch, wie hier alles Wald war. Die Wurzeln wissen es auch und kommen, wenn man sie ruft.
    fr: Se souvient du temps où tout ceci était forêt. Les racines aussi, qui accourent à son appel.

dwarf:
  name: { en: Dwarf, de: Zwerg, fr: Nain }
  icon: dwarf-face
  attributes: { strength: 1 }
  skills: { smithing: 2 }
  advantages: [hardy]
  description:
    en: Built like an anvil, and about as easy to talk round.
    de: Gebaut wie ein Amboss und ungefähr so leicht umzustimmen.
    fr: Bâti comme une enclume, et à peu près aussi facile à convaincre.

goblin:
  name: { en: Goblin, de: Goblin, fr: Gobelin }
  icon: goblin-head
  attributes: { dexterity: 1 }
  skills: { stealth: 2 }
  powers: [trip]
  description:
    en: Fits through any gap, and sees the world from the height of its pockets.
    de: Passt durch jeden Spalt und sieht die Welt auf Höhe ihrer Taschen.
    fr: Se faufile partout et voit le monde à hauteur de poches.
