# NPCs by identifier. Players who may see the sheet read `notes`; only GMs read `gmNotes`.
# `fair` is how many of one who fights are a match for the three heroes. tests/play/good-game.test.ts holds it to that.

town-guard:
  name: { en: Town Guard, de: Stadtwache, fr: Garde de la ville }
  icon: light-helm
  colour: "#4a6488"
  disposition: neutral
  concept:
    en: Two hours left on watch
    de: Noch zwei Stunden bis zur Ablösung
    fr: Encore deux heures avant la relève
  attributes: { strength: 3, dexterity: 2, constitution: 3, intelligence: 2, willpower: 3, charisma: 2 }
  health: 10
  skills: { melee: 3, marksmanship: 3, dodging: 2, perception: 2, intimidation: 2, running: 1 }
  experienced: [melee]
  advantages: [home-ground]
  gear: { halberd: 1, leather-armour: 1, lantern: 1, crossbow: 1 }
  money: 14
  fair: 3
  notes:
    en: Wet boots, a dented helmet and the same three questions for everyone.
    de: Nasse Stiefel, ein verbeulter Helm und für alle dieselben drei Fragen.
    fr: Des bottes trempées, un casque cabossé et les trois mêmes questions pour tout le monde.
  gmNotes:
    en: Wants a quiet night. Believes any story that means less work, and whistles for help at the first drawn blade.
    de: Will eine ruhige Nacht. Glaubt jede Geschichte, die weniger Arbeit bedeutet, und pfeift bei der ersten blanken Klinge nach Verstärkung.
    fr: Veut une nuit tranquille. Croit toute histoire qui lui épargne du travail, et siffle les renforts à la première lame tirée.

captain:
  name: { en: Captain of the Watch, de: Hauptfrau der Wache, fr: Capitaine du guet }
  icon: visored-helm
  colour: "#35507f"
  disposition: neutral
  concept:
    en: Has heard it all before
    de: Hat alles schon gehört
    fr: A déjà tout entendu
  attributes: { strength: 5, dexterity: 3, constitution: 4, intelligence: 3, willpower: 4, charisma: 4 }
  health: 16
  skills: { melee: 5, dodging: 3, intimidation: 4, insight: 4, investigation: 3, riding: 3 }
  experienced: [melee, intimidation, insight]
  advantages: [protector, old-wound]
  gear: { sword: 1, chain-mail: 1, keys: 1 }
  money: 25
  powers: [rally, mighty-blow]
  fair: 1
  notes:
    en: She lets you finish, and then she waits a little longer.
    de: Sie lässt dich ausreden, und dann wartet sie noch ein wenig.
    fr: Elle vous laisse finir, puis attend encore un peu.
  gmNotes:
    en: Cannot be bribed, but trades favours. One of her own guards is selling the patrol routes, and she needs outsiders to find out which.
    de: Ist unbestechlich, tauscht aber Gefallen. Jemand aus ihrer Wache verkauft die Streifenpläne, und sie braucht Fremde, um herauszufinden, wer.
    fr: Incorruptible, mais ouverte aux échanges de services. Un de ses gardes vend le plan des rondes, et il lui faut des inconnus pour le démasquer.

bandit:
  name: { en: Bandit, de: Wegelagerer, fr: Bandit }
  icon: bandit
  colour: "#8a3a28"
  disposition: hostile
  concept:
    en: Collects an unofficial toll
    de: Erhebt Wegzoll ohne Auftrag
    fr: Perçoit un péage très officieux
  attributes: { strength: 3, dexterity: 3, constitution: 3, intelligence: 2, willpower: 2, charisma: 2 }
  health: 9
  skills: { melee: 2, marksmanship: 2, dodging: 2, stealth: 3, intimidation: 2 }
  experienced: [stealth]
  advantages: [home-ground, superstitious]
  gear: { bow: 1, arrows: 12, dagger: 1 }
  money: 3
  fair: 4
  notes:
    en: A tree across the road, and a voice that claims to have twenty archers.
    de: Ein Baum quer über dem Weg und eine Stimme, die von zwanzig Bogenschützen spricht.
    fr: Un arbre en travers de la route, et une voix qui prétend avoir vingt archers.
  gmNotes:
    en: There are four of them, farmers until the harvest failed. They run as soon as one is hurt.
    de: Sie sind zu viert und waren Bauern bis zur Missernte. Sobald einer verletzt ist, laufen alle.
    fr: Ils sont quatre, paysans jusqu’à la mauvaise récolte. Ils détalent dès que l’un d’eux est blessé.

cutpurse:
  name: { en: Cutpurse, de: Taschendiebin, fr: Coupe-bourse }
  icon: hood
  colour: "#55507a"
  disposition: neutral
  concept:
    en: So sorry, didn’t see you there
    de: Verzeihung, war keine Absicht
    fr: Pardon, je ne vous avais pas vu
  attributes: { strength: 2, dexterity: 4, constitution: 2, intelligence: 3, willpower: 2, charisma: 3 }
  health: 7
  skills: { sleight-of-hand: 5, stealth: 4, running: 3, deception: 3, dodging: 3, brawling: 2, climbing: 2 }
  experienced: [sleight-of-hand, stealth]
  advantages: [reactive, notorious]
  gear: { dagger: 1, soft-boots: 1 }
  money: 9
  powers: [trip]
  notes:
    en: Someone small, in a hurry, in a coat with too many pockets.
    de: Klein, in Eile und in einem Mantel mit zu vielen Taschen.
    fr: Une petite silhouette pressée, dans un manteau qui a trop de poches.
  gmNotes:
    en: Yesterday she stole a letter that she cannot read. Two people have since tried to kill her for it.
    de: Gestern hat sie einen Brief gestohlen, den sie nicht lesen kann. Seither hat man schon zweimal versucht, sie dafür umzubringen.
    fr: Hier, elle a volé une lettre qu’elle ne sait pas lire. Depuis, on a déjà tenté deux fois de la tuer.

innkeeper:
  name: { en: Innkeeper, de: Wirt, fr: Aubergiste }
  icon: beer-stein
  colour: "#9a6a22"
  disposition: friendly
  concept:
    en: Hears everything, wipes the same mug
    de: Hört alles, poliert denselben Krug
    fr: Entend tout, essuie la même chope
  attributes: { strength: 3, dexterity: 2, constitution: 3, intelligence: 3, willpower: 3, charisma: 4 }
  health: 9
  skills: { insight: 4, haggling: 3, general-knowledge: 3, brawling: 2, melee: 1 }
  experienced: [insight, haggling]
  advantages: [hardy]
  gear: { club: 1, keys: 1, rations: 20 }
  money: 40
  notes:
    en: There is stew. There has always been stew, possibly this one.
    de: Es gibt Eintopf. Es gab immer Eintopf, womöglich genau diesen.
    fr: Il y a du ragoût. Il y en a toujours eu, peut-être bien le même.
  gmNotes:
    en: Gives one true rumour for each round bought. The guest in the back room has paid for a month and has not been seen for a week.
    de: Rückt für jede Runde ein wahres Gerücht heraus. Der Gast im Hinterzimmer hat für einen Monat bezahlt und wurde seit einer Woche nicht gesehen.
    fr: Lâche une rumeur vraie par tournée payée. Le client de la chambre du fond a réglé un mois d’avance, et nul ne l’a vu depuis huit jours.

merchant:
  name: { en: Travelling Merchant, de: Fahrender Händler, fr: Marchand ambulant }
  icon: turban
  colour: "#2b7580"
  disposition: neutral
  concept:
    en: For you, a special price
    de: Für dich ein Sonderpreis
    fr: Pour vous, un prix d’ami
  attributes: { strength: 2, dexterity: 2, constitution: 2, intelligence: 4, willpower: 3, charisma: 4 }
  health: 8
  skills: { haggling: 5, persuasion: 4, languages: 3, deception: 3, insight: 3, marksmanship: 2 }
  experienced: [haggling, persuasion]
  advantages: [silver-tongue]
  gear: { crossbow: 1 }
  wares: { arrows: 60, rations: 30, remedy: 3, bandages: 4, rope: 2, lantern: 2, dagger: 2, shield: 1, chain-mail: 1 }
  money: 200
  notes:
    en: His cart holds everything, and each piece is the last of its kind.
    de: Auf seinem Karren gibt es alles, und jedes Stück ist das letzte seiner Art.
    fr: Sa carriole contient de tout, et chaque article est le dernier du genre.
  gmNotes:
    en: One of his fake relics has turned out to be real. He would like to be rid of it before nightfall.
    de: Eine seiner falschen Reliquien hat sich als echt erwiesen. Er wäre sie gern vor Einbruch der Nacht los.
    fr: Une de ses fausses reliques s’est révélée authentique. Il aimerait s’en défaire avant la nuit.

herbalist:
  name: { en: Herbalist, de: Kräuterfrau, fr: Herboriste }
  icon: witch-face
  colour: "#4f7a34"
  disposition: friendly
  concept:
    en: Not a witch, she says
    de: Keine Hexe, sagt sie
    fr: Pas sorcière, dit-elle
  attributes: { strength: 1, dexterity: 3, constitution: 2, intelligence: 4, willpower: 5, charisma: 3 }
  health: 7
  skills: { medicine: 5, alchemy: 5, spellcasting: 3, warding: 3, survival: 3, insight: 3 }
  experienced: [medicine, alchemy]
  advantages: [deft-hands, blunt]
  gear: { remedy: 4, bandages: 1, staff: 1 }
  money: 12
  powers: [healing-touch, entangle]
  notes:
    en: She has the kettle on before you knock.
    de: Der Kessel steht auf dem Feuer, bevor du klopfst.
    fr: La bouilloire chante avant que vous ayez frappé.
  gmNotes:
    en: Treats anyone, and takes her fee in errands. She delivered half the valley and knows whose child is whose.
    de: Behandelt alle und lässt sich mit Botengängen bezahlen. Sie hat das halbe Tal auf die Welt geholt und weiß, wer wessen Kind ist.
    fr: Soigne tout le monde et se fait payer en commissions. Elle a mis au monde la moitié de la vallée et sait qui est l’enfant de qui.

sorcerer:
  name: { en: Sorcerer, de: Magier, fr: Mage }
  icon: wizard-face
  colour: "#653fa0"
  disposition: neutral
  concept:
    en: Almost sure it is safe
    de: Fast sicher, dass nichts passiert
    fr: Presque sûr que c’est sans danger
  attributes: { strength: 2, dexterity: 2, constitution: 2, intelligence: 5, willpower: 4, charisma: 4 }
  health: 9
  skills: { spellcasting: 6, arcane-lore: 6, warding: 4, dodging: 2, languages: 4, general-knowledge: 4 }
  experienced: [spellcasting, arcane-lore, warding]
  advantages: [gifted, short-sighted]
  gear: { staff: 1, cloak: 1, amulet: 1 }
  money: 18
  powers: [sleep, fire-bolt]
  fair: 3
  notes:
    en: Ink on his cuffs, no eyebrows, and a shadow that arrives slightly late.
    de: Tinte an den Ärmeln, keine Augenbrauen und ein Schatten, der sich leicht verspätet.
    fr: De l’encre aux manches, plus de sourcils, et une ombre toujours un peu en retard.
  gmNotes:
    en: "Would sooner put people to sleep than hurt them. To stay awake: <span class='sc-either'>[[/check willpower 24 pool]] [[/check willpower 15 d20 spell]]</span>"
    de: "Schläfert Leute lieber ein, als sie zu verletzen. Um wach zu bleiben: <span class='sc-either'>[[/check willpower 24 pool]] [[/check willpower 15 d20 spell]]</span>"
    fr: "Préfère endormir les gens que les blesser. Pour rester éveillé : <span class='sc-either'>[[/check willpower 24 pool]] [[/check willpower 15 d20 spell]]</span>"

assassin:
  name: { en: Assassin, de: Meuchlerin, fr: Assassin }
  icon: cloak-dagger
  colour: "#3d3a4c"
  disposition: hostile
  concept:
    en: Nothing personal
    de: Nichts Persönliches
    fr: Rien de personnel
  attributes: { strength: 4, dexterity: 5, constitution: 3, intelligence: 4, willpower: 4, charisma: 2 }
  health: 11
  skills: { stealth: 6, melee: 5, dodging: 4, disguise: 4, climbing: 4, alchemy: 3 }
  experienced: [stealth, melee, dodging, disguise]
  advantages: [night-eyes, reactive]
  gear: { dagger: 2, flash-powder: 1, cloak: 1, lockpicks: 1 }
  money: 45
  powers: [venom]
  fair: 2
  notes:
    en: Afterwards, no two witnesses describe the same person.
    de: Hinterher beschreiben keine zwei Zeugen dieselbe Person.
    fr: Après coup, pas deux témoins ne décrivent la même personne.
  gmNotes:
    en: Strikes once and leaves, hit or miss. She is still owed half her fee, and could be talked into naming the client.
    de: Schlägt einmal zu und verschwindet, ob sie trifft oder nicht. Die Hälfte ihres Lohns steht noch aus; vielleicht nennt sie dafür den Auftraggeber.
    fr: "Frappe une fois et disparaît, quel que soit le résultat. On lui doit encore la moitié de son dû : de quoi lui faire nommer son commanditaire."

wolf:
  name: { en: Wolf, de: Wolf, fr: Loup }
  icon: wolf-head
  colour: "#56646e"
  disposition: hostile
  concept:
    en: Never the only one
    de: Nie der einzige
    fr: Jamais seul
  attributes: { strength: 4, dexterity: 4, constitution: 3, intelligence: 2, willpower: 3, charisma: 1 }
  health: 7
  skills: { tracking: 5, perception: 4, running: 4, brawling: 6, dodging: 2, stealth: 3 }
  experienced: [tracking, perception, running]
  advantages: [keen-senses, night-eyes]
  powers: [bite]
  fair: 4
  notes:
    en: It stands in plain view at the edge of the firelight, so that you look that way.
    de: Er steht gut sichtbar am Rand des Feuerscheins, damit du dorthin schaust.
    fr: Il se tient bien en vue à la lisière du feu, pour que vous regardiez de ce côté.
  gmNotes:
    en: The pack wants the mule, not a fight. Something worse has driven it down from the hills.
    de: Das Rudel will das Maultier, keinen Kampf. Etwas Schlimmeres hat es aus den Bergen vertrieben.
    fr: La meute veut la mule, pas le combat. Quelque chose de pire l’a chassée des hauteurs.

barrow-king:
  name: { en: Barrow King, de: Grabkönig, fr: Roi des tertres }
  icon: crowned-skull
  colour: "#3c6a62"
  disposition: hostile
  concept:
    en: Has not abdicated
    de: Hat nie abgedankt
    fr: N’a jamais abdiqué
  attributes: { strength: 5, dexterity: 2, constitution: 4, intelligence: 2, willpower: 5, charisma: 1 }
  health: 26
  skills: { melee: 5, dodging: 3, intimidation: 4, warding: 3, perception: 1 }
  experienced: [melee]
  advantages: [iron-will, night-eyes]
  gear: { sword: 1, shield: 1 }
  money: 2
  powers: [dread, mighty-blow]
  fair: 1
  notes:
    en: Dry bones, a green crown, and the bearing of someone used to being obeyed.
    de: Trockene Knochen, eine grünspanige Krone und die Haltung von jemandem, dem man gehorcht.
    fr: Des os secs, une couronne vert-de-gris et le port de qui a l’habitude d’être obéi.
  gmNotes:
    en: "Attacks thieves and receives envoys. To address him in the old tongue: <span class='sc-either'>[[/check languages 30 pool]] [[/check languages 16 d20]]</span>"
    de: "Greift Diebe an und empfängt Gesandte. Um ihn in der alten Sprache anzureden: <span class='sc-either'>[[/check languages 30 pool]] [[/check languages 16 d20]]</span>"
    fr: "Attaque les voleurs et reçoit les ambassadeurs. Pour lui parler dans l’ancienne langue : <span class='sc-either'>[[/check languages 30 pool]] [[/check languages 16 d20]]</span>"

troll:
  name: { en: Bridge Troll, de: Brückentroll, fr: Troll du pont }
  icon: troll
  colour: "#66702c"
  disposition: hostile
  concept:
    en: It is his bridge
    de: Die Brücke gehört ihm
    fr: C’est son pont
  attributes: { strength: 7, dexterity: 2, constitution: 7, intelligence: 1, willpower: 3, charisma: 1 }
  health: 40
  skills: { brawling: 4, intimidation: 5, swimming: 3 }
  experienced: [brawling, intimidation]
  advantages: [mighty, slow-witted]
  gear: { tree-trunk: 1 }
  money: 31
  fair: 1
  notes:
    en: What you took for a mossy pillar clears its throat.
    de: Was du für einen bemoosten Pfeiler gehalten hast, räuspert sich.
    fr: Ce que vous preniez pour un pilier moussu se racle la gorge.
  gmNotes:
    en: He really does keep the bridge in repair. Takes his toll in coins, goats or riddles, and is a very poor loser.
    de: Er hält die Brücke tatsächlich instand. Nimmt den Zoll in Münzen, Ziegen oder Rätseln und ist ein sehr schlechter Verlierer.
    fr: Il entretient réellement le pont. Accepte le péage en pièces, en chèvres ou en devinettes, et se montre très mauvais perdant.
