# The adventure: a heist for one evening and the three heroes. Blocks are written as in rules.yml, and the cast as in
# npcs.yml. A block's `check` becomes a link for each rule set: a word with a slash reads "pool/d20", and either half
# may be empty. `clock` and `danger` name the clocks below. An NPC's `checks` are blocks that end their GM notes.
# `@Label[key]` is that string of the interface, so a button is always called what it says.

name: { en: Borrowed Sleep, de: Geborgter Schlaf, fr: Sommeil à crédit }

# The goal comes first, which is how the GM screen reads a race. Its name must not tell players what the symbol is.
clocks:
  seal:
    name: { en: The tower door, de: Die Turmtür, fr: La porte de la tour }
    size: 6
  alarm:
    name: { en: Alarm, de: Alarm, fr: Alerte }
    size: 6

cast:
  berta:
    name: { en: Berta Korn, de: Berta Korn, fr: Berta Korn }
    icon: cook
    colour: "#9a6a22"
    disposition: friendly
    concept:
      en: Baker, awake for nineteen nights
      de: Bäckerin, seit neunzehn Nächten wach
      fr: Boulangère, debout depuis dix-neuf nuits
    attributes: { strength: 3, dexterity: 2, constitution: 3, intelligence: 3, willpower: 4, charisma: 3 }
    health: 9
    skills: { haggling: 3, insight: 2, melee: 1 }
    experienced: [haggling]
    gear: { club: 1 }
    wares: { rations: 6, remedy: 2, bandages: 3, rope: 1, soft-boots: 1, leather-armour: 1, shield: 1 }
    money: 200
    notes:
      en: Flour to the elbows, and eyes like two holes in the snow.
      de: Mehl bis zu den Ellbogen und Augen wie zwei Löcher im Schnee.
      fr: De la farine jusqu’aux coudes, et des yeux comme deux trous dans la neige.
    gmNotes:
      en: "Speaks for forty debtors, and would pay twice what she offers."
      de: "Spricht für vierzig Schuldner und würde das Doppelte ihres Angebots zahlen."
      fr: "Parle au nom de quarante débiteurs, et paierait le double de ce qu’elle offre."
    checks:
      - check: haggling or=persuasion against=haggling need=any
        task: { en: The fee, de: Der Lohn, fr: Le salaire }
        en: "To bargain with her:"
        de: "Um mit ihr zu verhandeln:"
        fr: "Pour négocier avec elle :"

  odile:
    name: { en: Sister Odile, de: Schwester Odile, fr: Sœur Odile }
    icon: nun-face
    colour: "#2a6a9e"
    disposition: neutral
    concept:
      en: Librarian
      de: Bibliothekarin
      fr: Bibliothécaire
    attributes: { strength: 2, dexterity: 2, constitution: 2, intelligence: 5, willpower: 4, charisma: 2 }
    health: 7
    skills: { general-knowledge: 5, arcane-lore: 4, insight: 3 }
    experienced: [general-knowledge, arcane-lore]
    advantages: [well-read]
    gear: { staff: 1, keys: 1, lantern: 1 }
    money: 8
    notes:
      en: She can hear a page being folded from three rooms away.
      de: Sie hört ein Eselsohr entstehen, drei Räume weit.
      fr: Elle entend corner une page à trois salles de distance.
    gmNotes:
      en: Mohn has had the second volume of “Seals and Sigils” for eleven years. She would forgive almost any crime that brought it back.
      de: Mohn hat den zweiten Band von „Siegel und Zeichen“ seit elf Jahren. Sie verzeiht fast jedes Verbrechen, das ihn zurückbringt.
      fr: Mohn garde le second tome de « Sceaux et signes » depuis onze ans. Elle pardonnerait presque n’importe quel crime pour le récupérer.

  hinz:
    name: { en: Hinz, de: Hinz, fr: Hinz }
    icon: light-helm
    colour: "#4a6488"
    disposition: neutral
    concept:
      en: Mohn’s guard, the watchful one
      de: Mohns Wächter, der aufmerksame
      fr: Garde de Mohn, le vigilant
    attributes: { strength: 3, dexterity: 2, constitution: 3, intelligence: 2, willpower: 3, charisma: 2 }
    health: 10
    skills: { melee: 3, perception: 3, insight: 2 }
    experienced: [melee]
    gear: { halberd: 1, leather-armour: 1, lantern: 1 }
    money: 6
    notes:
      en: He never nods off on duty. He would give anything to.
      de: Er nickt im Dienst nie ein. Er gäbe alles dafür.
      fr: Il ne s’assoupit jamais en service. Il donnerait tout pour y arriver.
    gmNotes:
      en: "Owes Mohn money, like Kunz."
      de: "Hat Schulden bei Mohn, genau wie Kunz."
      fr: "Endetté auprès de Mohn, comme Kunz."
    checks:
      - check: stealth against=perception need=majority
        task: { en: Slipping past the guards, de: An den Wächtern vorbei, fr: Dans le dos des gardes }
        en: "To slip past the two:"
        de: "Um an beiden vorbeizuschleichen:"
        fr: "Pour se glisser derrière eux :"
      - check: deception or=persuasion,intimidation against=insight need=any
        task: { en: Talking the guards round, de: Die Wächter beschwatzen, fr: Embobiner les gardes }
        en: "To talk them round:"
        de: "Um sie zu beschwatzen:"
        fr: "Pour les embobiner :"

  kunz:
    name: { en: Kunz, de: Kunz, fr: Kunz }
    icon: brutal-helm
    colour: "#56646e"
    disposition: neutral
    concept:
      en: Mohn’s guard, the large one
      de: Mohns Wächter, der große
      fr: Garde de Mohn, le costaud
    attributes: { strength: 4, dexterity: 2, constitution: 4, intelligence: 2, willpower: 2, charisma: 2 }
    health: 12
    skills: { melee: 3, brawling: 3 }
    experienced: [brawling]
    gear: { club: 1, leather-armour: 1, keys: 1 }
    money: 5
    powers: [trip]
    notes:
      en: He carries a pillow under his arm, just in case.
      de: Er trägt ein Kissen unter dem Arm, für alle Fälle.
      fr: Il garde un oreiller sous le bras, au cas où.
    gmNotes:
      en: Does what Hinz does, a moment later. Gives up as soon as either of them has lost half his health.
      de: Tut, was Hinz tut, nur etwas später. Gibt auf, sobald einer von beiden die Hälfte seiner Lebenspunkte verloren hat.
      fr: Fait comme Hinz, avec un temps de retard. Se rend dès que l’un des deux a perdu la moitié de sa santé.

  mohn:
    name: { en: Magister Mohn, de: Magister Mohn, fr: Maître Mohn }
    icon: wizard-face
    colour: "#653fa0"
    disposition: hostile
    concept:
      en: Moneylender, very well rested
      de: Geldverleiher, bestens ausgeruht
      fr: Usurier, frais et dispos
    attributes: { strength: 2, dexterity: 2, constitution: 2, intelligence: 5, willpower: 3, charisma: 4 }
    health: 9
    skills: { spellcasting: 5, arcane-lore: 5, haggling: 4, insight: 3, dodging: 2 }
    experienced: [spellcasting, haggling]
    gear: { staff: 1, amulet: 1 }
    money: 200
    powers: [sleep, fire-bolt]
    notes:
      en: Ninety years old, with the skin of a baby and a silk nightcap.
      de: Neunzig Jahre alt, mit Babyhaut und seidener Schlafmütze.
      fr: Quatre-vingt-dix ans, une peau de bébé et un bonnet de nuit en soie.
    gmNotes:
      en: "Casts Sleep first, and fire only if he is hurt. A coward, who bargains as soon as the hourglass is in danger."
      de: "Wirkt zuerst Schlaf, Feuer nur, wenn er verletzt ist. Ein Feigling, der verhandelt, sobald die Sanduhr in Gefahr ist."
      fr: "Lance d’abord Sommeil, et le feu seulement s’il est blessé. Un lâche, qui négocie dès que le sablier est menacé."
    checks:
      - check: deception or=persuasion,intimidation against=insight need=any
        task: { en: Mohn’s offer, de: Mohns Angebot, fr: L’offre de Mohn }
        en: "To get more out of him than he offers:"
        de: "Um ihm mehr abzuringen, als er bietet:"
        fr: "Pour lui arracher plus qu’il n’offre :"

pages:
  before:
    name: { en: Before you start, de: Bevor es losgeht, fr: Avant de commencer }
    blocks:
      - as: opening
        icon: night-sleep
        en: "A heist for one evening, for @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} and @Link[heroes.chatuger]{Chatuger}. These pages are for the game master only; read the passages in italics aloud. Nobody needs to know the rules: each scene brings in one or two."
        de: "Ein Einbruch für einen Abend, für @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} und @Link[heroes.chatuger]{Chatuger}. Diese Seiten sind nur für die Spielleitung; was kursiv steht, liest du vor. Niemand muss die Regeln kennen: Jede Szene führt ein oder zwei ein."
        fr: "Un cambriolage pour une soirée, avec @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} et @Link[heroes.chatuger]{Chatuger}. Ces pages sont réservées au maître du jeu, qui lit à voix haute les passages en italique. Nul besoin de connaître les règles : chaque scène en présente une ou deux."
      - en: "Characters of your own can join or replace them. If Zetsan is not among them, someone else owes Mohn money. Anyone can roll any check: a skill that they lack counts as 0.<only chance> The three start with a chance point each, so give a new character one on the GM screen.</only>"
        de: "Eigene Charaktere können dazukommen oder die drei ersetzen. Ist Zetsan nicht dabei, hat jemand anderes Schulden bei Mohn. Alle können jede Probe würfeln: Eine fehlende Fertigkeit zählt als 0.<only chance> Die drei beginnen mit je einem Glückspunkt; gib neuen Charakteren auf dem SL-Schirm auch einen.</only>"
        fr: "Vos propres personnages peuvent les rejoindre ou les remplacer. Sans Zetsan, c’est un autre qui doit de l’argent à Mohn. Chacun peut tenter tous les jets : une compétence absente compte pour 0.<only chance> Les trois commencent avec un point de chance : donnez-en un aux nouveaux venus, sur l’écran du MJ.</only>"
      - as: h2
        en: What is going on
        de: Worum es geht
        fr: Ce qui se trame
      - en: "@Link[cast.mohn]{Magister Mohn} lends money to anyone, and takes his interest in sleep. Every hour that his debtors lie awake falls as a grain into an hourglass in his tower, and keeps him young. Forty people have not closed their eyes for weeks. Zetsan’s own first instalment is due tomorrow."
        de: "@Link[cast.mohn]{Magister Mohn} leiht jedem Geld und nimmt die Zinsen in Schlaf. Jede Stunde, die seine Schuldner wach liegen, fällt als Korn in eine Sanduhr in seinem Turm und hält ihn jung. Vierzig Menschen haben seit Wochen kein Auge zugetan. Morgen ist Zetsans erste Rate fällig."
        fr: "@Link[cast.mohn]{Maître Mohn} prête à tout le monde et prélève ses intérêts en sommeil. Chaque heure que ses débiteurs passent éveillés tombe, grain après grain, dans un sablier au sommet de sa tour, et le garde jeune. Quarante personnes n’ont pas fermé l’œil depuis des semaines. La première échéance de Zetsan tombe demain."
      - en: If the hourglass is carried off his land and broken, the sleep goes home. Broken indoors, it only goes to Mohn.
        de: Wird die Sanduhr von seinem Grund getragen und zerschlagen, kehrt der Schlaf heim. Zerbricht sie im Haus, bekommt ihn nur Mohn.
        fr: Si le sablier est brisé hors de son domaine, le sommeil retourne à ses propriétaires. Brisé sur place, il ne profite qu’à Mohn.
      - as: h2
        en: Setting the table
        de: Vorbereitung
        fr: Mise en place
      - en: "Give each player ownership of a hero: the party is whoever the players own. No map is needed, but drag the heroes and the cast onto any scene, even a blank one. Then you can select and target their tokens, and the GM screen (key G) shows everyone’s health."
        de: "Gib allen in der Runde die Besitzrechte an je einem Helden: Zur Gruppe zählt, wer jemandem gehört. Eine Karte braucht ihr nicht. Zieh Helden und NSC aber auf irgendeine Szene, auch eine leere. Dann lassen sich ihre Figuren auswählen und anvisieren, und der SL-Schirm (Taste G) zeigt alle Lebenspunkte."
        fr: "Rendez chaque joueur propriétaire d’un héros : ce sont eux qui forment le groupe. Aucune carte n’est nécessaire, mais glissez héros et PNJ sur une scène, même vide. Vous pourrez alors sélectionner et cibler leurs tokens, et l’écran du MJ (touche G) affichera la santé de chacun."
      - as: tip
        en: "Checks are prepared as links. Click the megaphone beside one: it asks the selected tokens, or the whole party if none is selected, and the players roll from the chat. A token stays selected until you Shift-click it, so let go of it after asking.<only both> Where two links stand together, the first is for the dice pool and the second for the d20; use either.</only><only d20> On the d20, players are usually not told the difficulty.</only>"
        de: "Die Proben sind als Links vorbereitet. Klick auf das Megafon daneben: Es verlangt die Probe von den ausgewählten Figuren oder, wenn keine ausgewählt ist, von der ganzen Gruppe. Gewürfelt wird im Chat. Eine Figur bleibt ausgewählt, bis du sie mit Umschalt anklickst; lass sie also danach wieder los.<only both> Stehen zwei Links beisammen, gilt der erste für den Würfelpool und der zweite für den W20; nimm einen davon.</only><only d20> Beim W20 erfährt die Runde die Schwierigkeit meist nicht.</only>"
        fr: "Les jets sont préparés sous forme de liens. Cliquez sur le porte-voix : il demande le jet aux tokens sélectionnés ou, s’il n’y en a aucun, à tout le groupe, et les joueurs lancent depuis le chat. Un token reste sélectionné jusqu’à un Maj+clic dessus : relâchez-le après la demande.<only both> Quand deux liens se suivent, le premier vaut pour la réserve de dés et le second pour le d20 : choisissez.</only><only d20> Au d20, les joueurs ignorent en général la difficulté.</only>"
      - en: "Two clocks are in everyone’s view. <strong>Alarm</strong> fills as checks fail on Mohn’s land. When it is full, the house wakes: the guards come to wherever the heroes are, and Mohn a minute later. The heist goes on, only louder. <strong>The tower door</strong> waits for scene 5."
        de: "Zwei Uhren sind für alle zu sehen. <strong>Alarm</strong> füllt sich, wenn auf Mohns Grund Proben misslingen. Ist die Uhr voll, erwacht das Haus: Die Wächter kommen dorthin, wo die Helden gerade sind, Mohn eine Minute später. Der Einbruch geht weiter, nur lauter. <strong>Die Turmtür</strong> wartet bis Szene 5."
        fr: "Deux horloges sont visibles de tous. <strong>Alerte</strong> se remplit quand des jets échouent chez Mohn. Une fois pleine, la maison s’éveille : les gardes accourent là où sont les héros, et Mohn une minute plus tard. Le cambriolage continue, en plus bruyant. <strong>La porte de la tour</strong> servira à la scène 5."
  bakery:
    name: { en: 1. The bakery, de: 1. Die Backstube, fr: 1. Le fournil }
    blocks:
      - as: aloud
        icon: bread
        en: It is long past closing, and the bakery is full. Forty people sit on the flour sacks with their eyes wide open. The baker puts a loaf in front of you, thinks, and takes it out of the tin. “Nineteen nights,” she says. “I hear you get into places.”
        de: Es ist längst Ladenschluss, und die Backstube ist voll. Vierzig Leute sitzen mit weit offenen Augen auf den Mehlsäcken. Die Bäckerin stellt euch ein Brot hin, denkt nach und nimmt es dann aus der Form. „Neunzehn Nächte“, sagt sie. „Ich höre, ihr kommt überall hinein.“
        fr: La boutique est fermée depuis longtemps, et le fournil est comble. Quarante personnes sont assises sur les sacs de farine, les yeux grands ouverts. La boulangère pose un pain devant vous, réfléchit, puis le sort de son moule. « Dix-neuf nuits, dit-elle. Il paraît que vous entrez partout. »
      - en: "@Link[cast.berta]{Berta Korn} tells them all that the first page says, and offers each of them 30 silver coins for the hourglass. Winning the bargaining makes it 60, and adds a delivery of bread to Mohn’s kitchen as a cover story. Click her name: the link for it is at the foot of her sheet, under “@Label[SC.Sheet.gmNotes]”."
        de: "@Link[cast.berta]{Berta Korn} erzählt alles, was auf der ersten Seite steht, und bietet jedem 30 Silbermünzen für die Sanduhr. Gewinnen sie die Verhandlung, bekommen sie je 60 und als Vorwand eine Brotlieferung für Mohns Küche. Klick auf ihren Namen: Der Link dazu steht unten auf ihrem Bogen, unter „@Label[SC.Sheet.gmNotes]“."
        fr: "@Link[cast.berta]{Berta Korn} raconte tout ce que dit la première page, et offre à chacun 30 pièces d’argent pour le sablier. S’ils remportent la négociation, ce sera 60, plus une livraison de pain aux cuisines de Mohn en guise de prétexte. Cliquez sur son nom : le lien se trouve au bas de sa fiche, sous « @Label[SC.Sheet.gmNotes] »."
      - as: failure
        en: She pays 30, and sends her nephew Pim along to watch the investment. Pim is twelve and asks questions aloud, but he knows that the guards owe Mohn money too.
        de: Sie zahlt 30 und schickt ihren Neffen Pim mit, damit er auf das Geld aufpasst. Pim ist zwölf und stellt laute Fragen. Er weiß aber, dass auch die Wächter Schulden bei Mohn haben.
        fr: Elle paie 30 et leur adjoint son neveu Pim pour surveiller l’investissement. Pim a douze ans et pose ses questions tout haut, mais il sait que les gardes aussi doivent de l’argent à Mohn.
      - as: tip
        en: "The megaphone on an NPC’s sheet has that NPC roll once, and her total is the difficulty. One success is enough here, so not everyone has to roll.<only chance> Point out the chance points now: the three heroes start with one each, a failed pool check earns another, and a point from earlier buys a reroll.</only>"
        de: "Beim Megafon auf dem Bogen eines NSC würfelt dieser einmal, und sein Ergebnis ist die Schwierigkeit. Hier genügt ein Erfolg, es müssen also nicht alle würfeln.<only chance> Erkläre jetzt die Glückspunkte: Die drei Helden beginnen mit je einem, eine misslungene Poolprobe bringt einen weiteren, und für einen früher erhaltenen Punkt darf man neu würfeln.</only>"
        fr: "Avec le porte-voix de sa fiche, le PNJ lance une fois, et son total sert de difficulté. Une seule réussite suffit ici : inutile que tout le monde lance.<only chance> Présentez maintenant les points de chance : les trois héros en ont un chacun, un jet raté (réserve de dés) en rapporte un autre, et un point gagné plus tôt paie une relance.</only>"
      - as: h2
        en: The symbol
        de: Das Zeichen
        fr: Le symbole
      - check: general-knowledge or=arcane-lore 30/18 need=any
        task: { en: The moth symbol, de: Das Mottenzeichen, fr: Le symbole de la phalène }
        en: "Every note of debt bears the same symbol: a moth with a closed eye on each wing. Berta has seen it on the tower door too. Only a well-read hero, such as Zetsan, might know it. Select that token and ask:"
        de: "Jeder Schuldschein trägt dasselbe Zeichen: eine Motte mit einem geschlossenen Auge auf jedem Flügel. Berta hat es auch an der Turmtür gesehen. Kennen kann es nur, wer belesen ist, etwa Zetsan. Wähle diese Figur aus und verlange die Probe:"
        fr: "Chaque reconnaissance de dette porte le même symbole : une phalène avec un œil clos sur chaque aile. Berta l’a vu aussi sur la porte de la tour. Seul un héros instruit, comme Zetsan, peut le connaître. Sélectionnez son token et demandez le jet :"
      - en: It is a sleepers’ seal, and it does not notice anyone who hums a lullaby. Heroes who know this will have an easier time at the tower, and may skip the library.
        de: Es ist ein Schläfersiegel, und es bemerkt niemanden, der ein Wiegenlied summt. Wer das weiß, hat es am Turm leichter und kann sich die Bibliothek sparen.
        fr: "C’est un sceau de dormeur : il ne remarque pas qui fredonne une berceuse. Les héros qui le savent auront la tâche plus facile à la tour, et peuvent se passer de la bibliothèque."
      - as: failure
        en: "Nobody knows, and staring longer will not help: each hero has one attempt at a task. But Berta delivers to the convent library, where a lamp is still burning."
        de: "Niemand kennt es, und längeres Hinstarren hilft nicht: Jeder Held hat einen Versuch pro Aufgabe. Aber Berta beliefert die Klosterbibliothek, und dort brennt noch Licht."
        fr: "Personne ne sait, et le fixer plus longtemps n’y changera rien : chacun n’a qu’une tentative par tâche. Mais Berta livre la bibliothèque du couvent, où une lampe brûle encore."
      - as: h2
        en: "The sale"
        de: "Der Verkauf"
        fr: "La vente"
      - en: "The debtors have brought what they can spare, and Berta sells it for them. The heroes have 12 to 20 silver each, and can expect a long night: a remedy costs 8."
        de: "Die Schuldner haben mitgebracht, was sie entbehren können, und Berta verkauft es für sie. Die Helden haben je 12 bis 20 Silber und eine lange Nacht vor sich: Ein Kräutertrank kostet 8."
        fr: "Les débiteurs ont apporté ce dont ils peuvent se passer, et Berta le vend pour eux. Les héros ont chacun de 12 à 20 pièces d’argent, et la nuit sera longue : un remède en coûte 8."
      - as: tip
        en: "In the GM screen’s “@Label[SC.Screen.Tab.trade]” tab, open Berta as “@Label[SC.Trade.Kind.shop]”. The players buy and sell by themselves. Close the shop when they leave."
        de: "Öffne Berta auf dem SL-Schirm unter „@Label[SC.Screen.Tab.trade]“ als „@Label[SC.Trade.Kind.shop]“. Die Runde kauft und verkauft dann selbst. Schließe wieder, wenn die Helden gehen."
        fr: "Dans l’onglet « @Label[SC.Screen.Tab.trade] » de l’écran du MJ, ouvrez Berta comme « @Label[SC.Trade.Kind.shop] ». Les joueurs achètent et vendent tout seuls. Refermez à leur départ."
  library:
    name: { en: 2. The library, de: 2. Die Bibliothek, fr: 2. La bibliothèque }
    blocks:
      - as: aloud
        icon: bookshelf
        en: The shelves go up into the dark. A small nun looks at your boots, then at the hooves, and silently holds out eight felt slippers.
        de: Die Regale verlieren sich oben im Dunkeln. Eine kleine Nonne betrachtet eure Stiefel, dann die Hufe, und reicht euch wortlos acht Filzpantoffeln.
        fr: Les rayonnages se perdent dans l’obscurité. Une petite religieuse regarde vos bottes, puis les sabots, et vous tend sans un mot huit patins de feutre.
      - check: persuasion 12/8 minor need=any
        task: { en: Sister Odile, de: Schwester Odile, fr: Sœur Odile }
        en: "@Link[cast.odile]{Sister Odile} is closing. Someone should ask nicely.<only training> That is a minor task: Zetsan, who is experienced, needs no roll.</only>"
        de: "@Link[cast.odile]{Schwester Odile} will gerade schließen. Jemand sollte höflich fragen.<only training> Das ist Routine: Zetsan ist darin erfahren und muss nicht würfeln.</only>"
        fr: "@Link[cast.odile]{Sœur Odile} allait fermer. Il faut demander poliment.<only training> C’est une tâche mineure : Zetsan, qui est expérimenté, n’a pas à lancer les dés.</only>"
      - as: failure
        en: She lets them in all the same, against an oath to bring back the book that Mohn borrowed eleven years ago. It is under his pillow.
        de: Sie lässt sie trotzdem ein, gegen den Schwur, das Buch zurückzubringen, das Mohn vor elf Jahren ausgeliehen hat. Es liegt unter seinem Kopfkissen.
        fr: Elle les laisse entrer quand même, contre le serment de rapporter le livre que Mohn a emprunté il y a onze ans. Il est sous son oreiller.
      - as: tip
        en: "Books change the circumstances, so the symbol may be tried again. On the GM screen, under “@Label[SC.Screen.attempts]”, click the open door beside the attempt at the moth symbol, and confirm. Without that, the next link only shows the old result. It includes the advantage already, so leave that box unticked."
        de: "Mit Büchern ändern sich die Umstände, also ist beim Zeichen ein neuer Versuch erlaubt. Klick auf dem SL-Schirm unter „@Label[SC.Screen.attempts]“ auf die offene Tür neben dem Mottenzeichen und bestätige. Sonst zeigt der nächste Link nur das alte Ergebnis. Den Vorteil enthält er schon, lass das Kästchen dafür also leer."
        fr: "Les livres changent les circonstances : on peut donc retenter le symbole. Sur l’écran du MJ, sous « @Label[SC.Screen.attempts] », cliquez sur la porte ouverte à côté du symbole de la phalène, puis confirmez. Sinon, le lien suivant ne montre que l’ancien résultat. Il inclut déjà l’avantage : ne cochez pas cette case."
      - check: general-knowledge or=arcane-lore 30/18 modifier=+6/advantage need=any
        task: { en: The moth symbol, de: Das Mottenzeichen, fr: Le symbole de la phalène }
        cost:
          {
            en: It takes until the watch changes.,
            de: Es dauert bis zum Wachwechsel.,
            fr: Cela dure jusqu’à la relève.,
          }
        en: "With the first volume of “Seals and Sigils” open on the desk, it is much easier:"
        de: "Mit dem ersten Band von „Siegel und Zeichen“ auf dem Pult geht es viel leichter:"
        fr: "Avec le premier tome de « Sceaux et signes » ouvert sur le pupitre, c’est bien plus facile :"
      - as: failure
        en: "They find the lullaby, but only after the night watch has come on. Choose “@Label[SC.Ruling.cost]” on the card, and pick Alarm under “@Label[SC.Clock.ofCost]”."
        de: "Sie finden das Wiegenlied, aber erst, als die Nachtwache schon aufgezogen ist. Wähle auf der Chatkarte „@Label[SC.Ruling.cost]“ und unter „@Label[SC.Clock.ofCost]“ die Uhr Alarm."
        fr: "Ils trouvent la berceuse, mais la garde de nuit a déjà pris son poste. Choisissez « @Label[SC.Ruling.cost] » sur la carte, puis Alerte sous « @Label[SC.Clock.ofCost] »."
  way-in:
    name: { en: 3. The way in, de: 3. Der Weg hinein, fr: 3. L’entrée }
    blocks:
      - as: aloud
        icon: padlock
        en: Mohn’s house stands on a rock above the town, inside a garden wall. One side drops sheer to the river. On the other is an iron gate, with a lock the size of a loaf. From every window comes the sound of deep, contented breathing.
        de: Mohns Haus steht auf einem Felsen über der Stadt, umgeben von einer Gartenmauer. Eine Seite fällt senkrecht zum Fluss ab. Auf der anderen ist ein Eisentor mit einem Schloss, so groß wie ein Brotlaib. Aus allen Fenstern dringt tiefes, zufriedenes Atmen.
        fr: La maison de Mohn se dresse sur un rocher au-dessus de la ville, derrière un mur de jardin. D’un côté, un à-pic sur la rivière. De l’autre, une grille dont la serrure a la taille d’une miche. De chaque fenêtre s’échappe une respiration lente et satisfaite.
      - en: "One hero opens the way for all, by the lock or by the rock face. Select that hero’s token before you ask for the check, and let go of it afterwards. Either way leads to the guards."
        de: "Ein Held öffnet den Weg für alle, durch das Tor oder über die Felswand. Wähle seine Figur aus, bevor du die Probe verlangst, und lass sie danach wieder los. Beide Wege führen zu den Wächtern."
        fr: "Un seul héros ouvre la voie pour tous, par la serrure ou par la paroi. Sélectionnez son token avant de demander le jet, puis relâchez-le. Les deux chemins mènent aux gardes."
      - as: h2
        en: The lock
        de: Das Schloss
        fr: La serrure
      - check: lockpicking 24/12 need=any
        danger: alarm
        task: { en: The garden gate, de: Das Gartentor, fr: La grille du jardin }
        cost:
          { en: The gate jams behind them., de: Das Tor klemmt hinter ihnen., fr: La grille se coince derrière eux. }
        en: It is an average lock. For Zetsan it is harder, since he is Incompetent at burglary; the system adds that by itself.
        de: Es ist ein gewöhnliches Schloss. Für Zetsan ist es schwerer, denn beim Einbrechen ist er Inkompetent; das rechnet das System von selbst ein.
        fr: C’est une serrure ordinaire. Elle l’est moins pour Zetsan, Incompétent en matière de cambriolage ; le système en tient compte de lui-même.
      - as: failure
        en: "Alarm ticks by itself. The gate opens with a shriek, falls shut behind them, and jams. They are in, and will need another way out. “@Label[SC.Ruling.cost]” on the card has this cost ready, and keeps the tick."
        de: "Alarm stellt sich von selbst vor. Das Tor öffnet sich kreischend, fällt hinter ihnen zu und klemmt. Sie sind drin und brauchen später einen anderen Ausgang. „@Label[SC.Ruling.cost]“ auf der Chatkarte schlägt diese Komplikation schon vor und lässt das Segment stehen."
        fr: "Alerte avance toute seule. La grille s’ouvre en hurlant, se referme derrière eux et se coince. Ils sont entrés, mais il leur faudra une autre sortie. Sur la carte, « @Label[SC.Ruling.cost] » propose déjà cette contrepartie, et garde ce segment."
      - as: h2
        en: The rock face
        de: Die Felswand
        fr: La paroi
      - check: climbing or=korper-sta 30/14 need=any
        danger: alarm
        task: { en: The rock face, de: Die Felswand, fr: La paroi }
        cost: { en: It is the wrong window., de: Es ist das falsche Fenster., fr: C’est la mauvaise fenêtre. }
        en: "A climber can come up from the river and lower the kitchen’s goods hoist, which will just take a centaur. Orelius does it with his own skill, Körper STÄ, which is German for “body, strength”."
        de: "Wer klettern kann, steigt vom Fluss aus hinauf und lässt den Lastenaufzug der Küche herunter. Ein Zentaur passt gerade hinein. Orelius nimmt dafür seine eigene Fertigkeit, Körper STÄ."
        fr: "Un bon grimpeur peut monter depuis la rivière et faire descendre le monte-charge des cuisines, où un centaure tient tout juste. Orelius utilise pour cela sa propre compétence, Corps FOR."
      - as: failure
        en: "Alarm ticks by itself. It is the wrong window: the guardroom’s larder, with Kunz looking for a sausage on the other side of the door. Pass him one through the gap, and he says thank you and goes away. Then the hoist can be lowered."
        de: "Alarm stellt sich von selbst vor. Es ist das falsche Fenster: die Speisekammer der Wachstube, und hinter der Tür sucht Kunz nach einer Wurst. Reicht man ihm eine durch den Spalt, bedankt er sich und geht. Danach lässt sich der Aufzug herunterlassen."
        fr: "Alerte avance toute seule. C’est la mauvaise fenêtre : le garde-manger du corps de garde, et Kunz cherche une saucisse derrière la porte. Si on lui en tend une par l’entrebâillement, il remercie et s’en va. Le monte-charge peut alors descendre."
      - as: tip
        en: "<only chance>Let the player decide on a reroll before you tell what happens. If it succeeds, Alarm goes back by itself. </only>A friend can help beforehand: they roll a fitting skill from their sheet and pick the hero under “@Label[SC.Conditions.helping]”, and a success makes that hero’s next check easier."
        de: "<only chance>Warte ab, ob neu gewürfelt wird, bevor du erzählst, was geschieht. Gelingt der Neuwurf, geht Alarm von selbst zurück. </only>Ein Freund kann vorher helfen: Er würfelt auf seinem Bogen eine passende Fertigkeit und wählt den Helden unter „@Label[SC.Conditions.helping]“, und ein Erfolg erleichtert dessen nächste Probe."
        fr: "<only chance>Laissez le joueur décider d’une relance avant de raconter la suite. Si elle réussit, Alerte recule toute seule. </only>Un ami peut aider au préalable : il lance une compétence adaptée depuis sa fiche, choisit le héros sous « @Label[SC.Conditions.helping] », et sa réussite facilite le prochain jet de ce héros."
  guards:
    name: { en: 4. The guards, de: 4. Die Wächter, fr: 4. Les gardes }
    blocks:
      - as: aloud
        icon: poker-hand
        en: Two men sit at the foot of the tower stairs, playing cards. Neither has laid one down for some time. The larger has a pillow under his arm.
        de: Am Fuß der Turmtreppe sitzen zwei Männer beim Kartenspiel. Seit einer Weile hat keiner mehr ausgespielt. Der Größere hat ein Kissen unter dem Arm.
        fr: Au pied de l’escalier de la tour, deux hommes jouent aux cartes. Aucun n’en a posé depuis un moment. Le plus grand a un oreiller sous le bras.
      - check: perception or=insight 20/13 blind need=each
        task: { en: Watching the guards, de: Die Wächter beobachten, fr: Observer les gardes }
        en: "@Link[cast.hinz]{Hinz} and @Link[cast.kunz]{Kunz} are debtors too, which is why they make such good guards. One hero can watch them first, and may notice; select that token. This check is blind, so only you see the result:"
        de: "@Link[cast.hinz]{Hinz} und @Link[cast.kunz]{Kunz} sind selbst Schuldner und gerade deshalb so gute Wächter. Ein Held kann die beiden erst beobachten und merkt es vielleicht; wähle seine Figur aus. Diese Probe ist verdeckt, nur du siehst das Ergebnis:"
        fr: "@Link[cast.hinz]{Hinz} et @Link[cast.kunz]{Kunz} sont eux aussi des débiteurs, d’où leur vigilance. Un héros peut d’abord les observer, et peut-être s’en apercevoir ; sélectionnez son token. Ce jet se fait à l’aveugle, vous seul en voyez le résultat :"
      - en: Whoever understands, and promises them their sleep back, needs no roll. They hand over their keys and study the ceiling.
        de: Wer das begreift und ihnen ihren Schlaf verspricht, muss nicht würfeln. Sie rücken die Schlüssel heraus und betrachten die Decke.
        fr: Qui l’a compris et promet de leur rendre le sommeil n’a aucun jet à faire. Ils tendent leurs clés et contemplent le plafond.
      - en: "Whoever fails takes them for the keenest guards in town. That leaves sneaking past or talking, with the links on Hinz’s sheet. Berta’s bread is worth +3 to a talker, who enters it under “@Label[SC.Request.withOptions]” on the card."
        de: "Wer scheitert, hält sie für die eifrigsten Wächter der Stadt. Dann bleibt nur Schleichen oder Reden, mit den Links auf dem Bogen von Hinz. Bertas Brot bringt beim Reden +3; das trägt man auf der Chatkarte unter „@Label[SC.Request.withOptions]“ ein."
        fr: "Qui échoue les prend pour les gardes les plus zélés de la ville. Reste à se faufiler ou à parlementer, grâce aux liens de la fiche de Hinz. Le pain de Berta vaut +3 à qui parlemente : on le saisit sur la carte, avec « @Label[SC.Request.withOptions] »."
      - as: failure
        en: "Caught sneaking or not believed, the heroes have made a noise: tick Alarm once, with the plus beside the clock. Hinz lowers his halberd. “Please go away,” he says, “I have been awake since the harvest.” That is the heroes’ last cue to make an offer before it comes to blows."
        de: "Wer beim Schleichen ertappt wird oder sich verplappert, macht Lärm: Stelle Alarm mit dem Plus neben der Uhr um eins vor. Hinz senkt die Hellebarde. „Bitte geht weg“, sagt er, „ich bin seit der Ernte wach.“ Das ist die letzte Gelegenheit für ein Angebot, bevor es zum Kampf kommt."
        fr: "Repérés ou démasqués, les héros ont fait du bruit : avancez Alerte d’un cran, avec le plus à côté de l’horloge. Hinz abaisse sa hallebarde. « Allez-vous-en, s’il vous plaît, je suis debout depuis les moissons. » C’est la dernière occasion de faire une offre avant d’en venir aux mains."
      - as: h2
        en: If it comes to blows
        de: Wenn es zum Kampf kommt
        fr: Si l’on en vient aux mains
      - en: Tick Alarm once for each round. The guards give up when either has lost half his health. Heroes who lose are tied up and carried to the tower for Mohn to look at, which is where they wanted to go; the knots are those of very tired men.
        de: Stelle Alarm jede Runde um eins vor. Die Wächter geben auf, sobald einer die Hälfte seiner Lebenspunkte verloren hat. Verlieren die Helden, werden sie gefesselt in den Turm getragen, damit Mohn sie sich ansieht. Dorthin wollten sie ohnehin, und die Knoten stammen von sehr müden Männern.
        fr: Avancez Alerte d’un cran par round. Les gardes se rendent dès que l’un d’eux a perdu la moitié de sa santé. Vaincus, les héros sont ligotés et portés dans la tour pour que Mohn les examine. C’est là qu’ils allaient, et les nœuds sont l’œuvre d’hommes très fatigués.
      - as: tip
        en: "Add the tokens to Foundry’s combat tracker and roll initiative there. To attack, click the dice beside a weapon on the sheet and choose the target. The defender rolls against it, and the harm, less armour, is taken off by itself.<only chance> A reroll works it out again.</only> Fighting is a house rule of the example set, and is not in the rule text."
        de: "Nimm die Figuren in Foundrys Kampfübersicht auf und würfle dort die Initiative. Zum Angreifen klickt man auf dem Bogen auf die Würfel neben einer Waffe und wählt das Ziel. Das Ziel würfelt dagegen, und der Schaden wird, um die Rüstung vermindert, von selbst abgezogen.<only chance> Nach einem Neuwurf wird er neu berechnet.</only> Kampf gehört zu den Beispiel-Hausregeln und steht nicht im Regeltext."
        fr: "Ajoutez les tokens au suivi de combat de Foundry et lancez-y l’initiative. Pour attaquer, cliquez sur les dés à côté d’une arme de la fiche, puis choisissez la cible. Le défenseur fait un jet d’opposition, et les dégâts, moins l’armure, sont retirés automatiquement.<only chance> Une relance les recalcule.</only> Le combat est une règle maison proposée en exemple : le texte n’en parle pas."
      - as: h2
        en: "The stairs"
        de: "Die Treppe"
        fr: "L’escalier"
      - check: perception or=acrobatics 18/11 harm=1d6 need=each
        task: { en: The thirteenth step, de: Die dreizehnte Stufe, fr: La treizième marche }
        en: "Mohn has had the thirteenth step hinged. The guards skip it without thinking, and are too tired to mention it. Ask the whole party:"
        de: "Mohn hat die dreizehnte Stufe an ein Scharnier hängen lassen. Die Wächter übersteigen sie aus Gewohnheit und sind zu müde, sie zu erwähnen. Verlange von der ganzen Gruppe:"
        fr: "Mohn a fait monter la treizième marche sur charnière. Les gardes l’enjambent sans y penser, et sont trop las pour en parler. Demandez le jet à tout le groupe :"
      - as: failure
        en: "They go down the other twelve much faster than they came up. The harm is taken off by itself<only chance>, and comes back if a reroll succeeds</only>. Mohn has carpeted the stairs, so nobody wakes."
        de: "Die anderen zwölf geht es deutlich schneller hinunter als herauf. Der Schaden wird von selbst abgezogen<only chance> und zurückgenommen, wenn ein Neuwurf gelingt</only>. Mohn hat Teppich legen lassen, also wacht niemand auf."
        fr: "On redescend les douze autres bien plus vite qu’on ne les a montées. Les dégâts sont retirés automatiquement<only chance>, et annulés si une relance réussit</only>. L’escalier est couvert d’un tapis : personne ne se réveille."
      - en: "Whoever is hurt can get their breath back on the landing, with Kunz’s spare pillow. That takes time, so tick Alarm once: [[/rest short]]"
        de: "Wer verletzt ist, kann auf dem Treppenabsatz verschnaufen, auf dem Ersatzkissen von Kunz. Das kostet Zeit, stelle Alarm also um eins vor: [[/rest short]]"
        fr: "Les blessés peuvent souffler sur le palier, sur l’oreiller de rechange de Kunz. Cela prend du temps : avancez Alerte d’un cran. [[/rest short]]"
  tower:
    name: { en: 5. The tower, de: 5. Der Turm, fr: 5. La tour }
    blocks:
      - as: aloud
        icon: butterfly
        en: The stairs end at a door with no handle. A brass moth as wide as a shield sits on it, and its wings are made of springs and tiny wheels. The eyes on them are closed. One is twitching.
        de: Die Treppe endet an einer Tür ohne Klinke. Darauf sitzt eine Motte aus Messing, breit wie ein Schild, mit Flügeln aus Federn und winzigen Rädchen. Die Augen darauf sind geschlossen. Eines zuckt.
        fr: L’escalier s’achève sur une porte sans poignée. Une phalène de laiton y est posée, large comme un bouclier, les ailes faites de ressorts et de rouages minuscules. Leurs yeux sont clos. L’un d’eux frémit.
      - check: mechanics or=arcane-lore,strength 30/15 need=each
        clock: seal
        danger: alarm
        task: { en: The moth seal, de: Das Mottensiegel, fr: Le sceau à la phalène }
        en: "The seal can be taken apart or prised off, a piece at a time. With no token selected, ask the whole party again and again, until one of the two clocks is full:"
        de: "Das Siegel lässt sich Stück für Stück zerlegen oder abhebeln. Wähle keine Figur aus und verlange die Probe so oft von der ganzen Gruppe, bis eine der beiden Uhren voll ist:"
        fr: "Le sceau peut être démonté ou arraché, pièce par pièce. Sans token sélectionné, redemandez le jet à tout le groupe jusqu’à ce que l’une des deux horloges soit pleine :"
      - check: mechanics or=arcane-lore,strength 24/11 need=each
        clock: seal
        danger: alarm
        task: { en: The moth seal, de: Das Mottensiegel, fr: Le sceau à la phalène }
        en: "For heroes who hum a lullaby as they work:"
        de: "Wenn die Helden dabei ein Wiegenlied summen:"
        fr: "Si les héros fredonnent une berceuse en travaillant :"
      - as: tip
        en: Each success fills a segment of the tower door<only levels>, and each success level one more</only>. Each failure feeds Alarm. A critical result counts one more. The GM screen shows you the odds of this race.
        de: Jeder Erfolg füllt ein Segment der Turmtür<only levels>, jeder Erfolgsgrad ein weiteres</only>. Jeder Fehlschlag füllt Alarm. Ein kritisches Ergebnis zählt eines mehr. Wie dieses Rennen steht, zeigt dir der SL-Schirm.
        fr: Chaque réussite remplit un segment de la porte<only levels>, et chaque niveau de réussite un de plus</only>. Chaque échec nourrit Alerte. Un résultat critique compte un de plus. L’écran du MJ vous donne les probabilités de cette course.
      - as: failure
        en: "If Alarm is full first, or was already, the moth opens its eyes and screams. Mohn opens the door from inside, wide awake, and has time to cast his spell twice. The door is open, at least."
        de: "Ist Alarm zuerst voll oder war es schon, schlägt die Motte die Augen auf und schreit. Mohn öffnet die Tür von innen, hellwach, und hat Zeit, seinen Zauber zweimal zu wirken. Immerhin ist die Tür jetzt offen."
        fr: "Si Alerte est pleine la première, ou l’était déjà, la phalène ouvre les yeux et hurle. Mohn ouvre de l’intérieur, bien éveillé, et a le temps de lancer deux fois son sort. Au moins, la porte est ouverte."
      - as: h2
        en: The sleeper
        de: Der Schläfer
        fr: Le dormeur
      - as: aloud
        icon: hourglass
        en: The room is all bed. In the middle of it lies a rosy old man, and above him hangs an hourglass as long as your arm, full of something that glows like the last minute before waking.
        de: Das Zimmer besteht nur aus Bett. In der Mitte liegt ein rosiger alter Mann, und über ihm hängt eine armlange Sanduhr. Was darin rieselt, schimmert wie die letzte Minute vor dem Aufwachen.
        fr: La chambre n’est qu’un lit. Au milieu repose un vieillard tout rose, et au-dessus de lui pend un sablier long comme le bras, plein de quelque chose qui luit comme la dernière minute avant le réveil.
      - check: willpower or=warding 22/14 /spell decisive need=each
        task: { en: Staying awake, de: Wach bleiben, fr: Rester éveillé }
        en: "If the seal gave way first, the heroes have the hourglass in their hands before @Link[cast.mohn]{Mohn} stirs, and he has time for one spell only. Click the dice beside Sleep on his sheet and choose all the heroes: it costs him mana, each hero resists, and whoever fails is asleep. Or ask for the bare check, and give the condition by hand:"
        de: "Hat das Siegel zuerst nachgegeben, halten die Helden die Sanduhr schon in den Händen, bevor @Link[cast.mohn]{Mohn} sich regt, und ihm bleibt Zeit für einen einzigen Zauber. Klick auf seinem Bogen auf die Würfel neben Schlaf und wähle alle Helden: Das kostet ihn Mana, jeder Held wehrt sich, und wer scheitert, schläft. Oder verlange nur die Probe und vergib den Zustand von Hand:"
        fr: "Si le sceau a cédé le premier, les héros tiennent déjà le sablier quand @Link[cast.mohn]{Mohn} remue, et il n’a le temps de lancer qu’un sort. Sur sa fiche, cliquez sur les dés à côté de Sommeil et choisissez tous les héros : il paie en mana, chaque héros résiste, et qui échoue s’endort. Ou demandez le simple jet, et donnez l’état à la main :"
      - as: failure
        en: "A sleeper dreams one of the stolen dreams, and learns a townsperson’s secret; let the player invent it. A friend can shake them awake: remove the condition on their sheet and tick Alarm. If all of them sleep, they wake in the garden on a handcart, with the hourglass. Kunz, sent to dump them in the river, has made up his own mind for once."
        de: "Wer einschläft, träumt einen der gestohlenen Träume und erfährt ein Geheimnis aus der Stadt; lass es am Tisch erfinden. Ein Freund kann ihn wachrütteln: Entferne den Zustand auf seinem Bogen und stelle Alarm vor. Schlafen alle, erwachen sie im Garten auf einem Handkarren, samt Sanduhr. Kunz sollte sie in den Fluss kippen und hat zum ersten Mal selbst etwas entschieden."
        fr: "Un dormeur fait l’un des rêves volés et apprend le secret d’un habitant ; laissez le joueur l’inventer. Un ami peut le secouer : retirez l’état sur sa fiche et avancez Alerte. Si tous s’endorment, ils se réveillent au jardin sur une charrette, avec le sablier. Kunz, chargé de les jeter à la rivière, a pour une fois décidé tout seul."
      - en: "Mohn has no taste for a fight. Cornered, he offers to tear up Zetsan’s note if they leave the hourglass, and he means it. With the link on his sheet, the heroes can get his purse or Sister Odile’s book out of him as well. If that fails, or once they leave with the hourglass, he rings for the town watch."
        de: "Mohn hat keine Lust auf einen Kampf. In die Enge getrieben, bietet er an, Zetsans Schuldschein zu zerreißen, wenn die Sanduhr bleibt, und er meint es ernst. Mit dem Link auf seinem Bogen lässt sich ihm auch sein Geldbeutel oder Schwester Odiles Buch abringen. Misslingt das oder gehen die Helden mit der Sanduhr, läutet er nach der Stadtwache."
        fr: "Mohn n’a aucun goût pour le combat. Acculé, il propose de déchirer la dette de Zetsan s’ils laissent le sablier, et il est sincère. Le lien de sa fiche permet de lui soutirer aussi sa bourse ou le livre de sœur Odile. En cas d’échec, ou dès que les héros partent avec le sablier, il sonne le guet."
  wall:
    name: { en: 6. The wall, de: 6. Die Mauer, fr: 6. Le mur }
    blocks:
      - as: aloud
        icon: brick-wall
        en: "Whistles, boots, lanterns: the town watch is pouring in at the gate. In front of you is the garden wall, twice as high as it looked from outside. Behind you, someone shouts, “There they are!”"
        de: "Pfiffe, Stiefel, Laternen: Die Stadtwache drängt durch das Tor. Vor euch ragt die Gartenmauer auf, doppelt so hoch, wie sie von außen aussah. Hinter euch ruft jemand: „Da sind sie!“"
        fr: "Sifflets, bottes, lanternes : le guet s’engouffre par la grille. Devant vous, le mur du jardin, deux fois plus haut qu’il ne semblait du dehors. Derrière vous, quelqu’un crie : « Les voilà ! »"
      - check: climbing or=korper-sta 30/15 decisive conditions=reactive need=any
        task: { en: The garden wall, de: Die Gartenmauer, fr: Le mur du jardin }
        cost: { en: The watch has seen a face., de: Die Wache kennt jetzt ein Gesicht., fr: Le guet a vu un visage. }
        en: "One hero must get the hourglass over the wall, with the guards close behind; select that token. It is an emergency, so Chatuger’s Reactive counts. This check is decisive: say the difficulty aloud<only chance>, and remind everyone of their chance points</only>."
        de: "Ein Held muss die Sanduhr über die Mauer bringen, die Wachen im Nacken; wähle seine Figur aus. Das ist ein Notfall, also zählt Chatugers Vorteil Reaktionsschnell. Die Probe ist entscheidend: Nenne die Schwierigkeit laut<only chance> und erinnere an die Glückspunkte</only>."
        fr: "Un héros doit faire passer le mur au sablier, les gardes sur les talons ; sélectionnez son token. C’est une urgence : l’avantage Réactif de Chatuger s’applique. Ce jet est décisif : annoncez la difficulté<only chance>, et rappelez à chacun ses points de chance</only>."
      - as: failure
        en: "A guard gets hold of a boot. There is still time to throw the hourglass over, and to hear it break in the street. The job is done, but the watch has seen a face."
        de: "Eine Wache erwischt einen Stiefel. Die Sanduhr fliegt gerade noch hinüber und zerspringt auf der Straße. Der Auftrag ist erfüllt, aber die Wache kennt jetzt ein Gesicht."
        fr: "Un garde attrape une botte. Il reste juste le temps de lancer le sablier par-dessus et de l’entendre se briser dans la rue. Le travail est fait, mais le guet a vu un visage."
      - check: running 24/12 decisive need=each
        task: { en: Through the watch, de: Durch die Wache, fr: À travers le guet }
        cost: { en: He leaves a horseshoe behind., de: Er verliert ein Hufeisen., fr: Il y laisse un fer. }
        en: "A centaur does not climb. Zetsan, and anyone on his back, must go through the watch and out by the gate. If it was jammed, they have just broken it open:"
        de: "Ein Zentaur klettert nicht. Zetsan muss mitten durch die Wache zum Tor hinaus, mit allen, die auf seinem Rücken sitzen. Falls es klemmte, hat die Wache es eben aufgebrochen:"
        fr: "Un centaure ne grimpe pas. Zetsan, et quiconque le monte, doit fendre le guet et sortir par la grille. Si elle était coincée, le guet vient de l’enfoncer :"
      - as: failure
        en: He gets out, but leaves a horseshoe behind. There is only one centaur in town.
        de: Er entkommt, verliert aber ein Hufeisen. In der Stadt gibt es nur einen Zentauren.
        fr: Il s’échappe, mais y laisse un fer. Il n’y a qu’un centaure en ville.
  morning:
    name: { en: 7. Morning, de: 7. Der Morgen, fr: 7. Au matin }
    blocks:
      - as: aloud
        icon: sunrise
        en: The glass breaks with a sound like a yawn. Something warm rolls down the hill and in at the windows. At sunrise no oven is lit and no shop opens, and in the bakery forty people are snoring on the flour sacks. Your fee is on the counter, under a loaf.
        de: Das Glas zerbricht mit einem Laut wie ein Gähnen. Etwas Warmes rollt den Hügel hinab und zu den Fenstern hinein. Bei Sonnenaufgang brennt kein Ofen, kein Laden öffnet, und in der Backstube schnarchen vierzig Leute auf den Mehlsäcken. Euer Lohn liegt auf der Theke, unter einem Brot.
        fr: Le verre se brise dans un bruit de bâillement. Quelque chose de tiède dévale la colline et entre par les fenêtres. Au lever du soleil, aucun four ne chauffe, aucune boutique n’ouvre, et quarante personnes ronflent sur les sacs du fournil. Votre dû est sur le comptoir, sous une miche.
      - en: If the heroes took Mohn’s offer, Zetsan sleeps well and nobody else does. Berta will hire someone else, and tell them why.
        de: Haben die Helden Mohns Angebot angenommen, schläft Zetsan gut und sonst niemand. Berta wird andere anheuern und ihnen erzählen, warum.
        fr: Si les héros ont accepté l’offre de Mohn, Zetsan dort bien, et il est le seul. Berta en engagera d’autres, et leur dira pourquoi.
      - en: "The fee of 30 each buys a sword, and 60 two thirds of a mail shirt. To pay it, choose “@Label[SC.Money.give]” on Berta’s sheet and share 90 or 180 among the party. Then the heroes can sleep too: [[/rest night]]"
        de: "Für 30 Silber Lohn bekommt man ein Schwert, für 60 zwei Drittel eines Kettenhemds. Wähle zum Auszahlen auf Bertas Bogen „@Label[SC.Money.give]“ und teile 90 oder 180 unter der Gruppe auf. Dann dürfen auch die Helden schlafen: [[/rest night]]"
        fr: "Trente pièces paient une épée, et soixante les deux tiers d’une cotte de mailles. Pour les verser, choisissez « @Label[SC.Money.give] » sur la fiche de Berta et partagez-en 90 ou 180 dans le groupe. Les héros peuvent alors dormir à leur tour : [[/rest night]]"
      - as: tip
        en: "On the GM screen, close the two clocks and choose “@Label[SC.Evening.title]”. Give each hero 10 experience, and 2 more if Alarm never filled: the price of raising a skill to 5 or 6. The system writes a page to read aloud next time, and the players can raise a skill in the “@Label[SC.Sheet.Tab.experience]” tab of their sheets."
        de: "Schließe auf dem SL-Schirm die beiden Uhren ab und wähle „@Label[SC.Evening.title]“. Gib jedem Helden 10 Erfahrung und 2 weitere, wenn Alarm nie voll wurde: So viel kostet es, eine Fertigkeit auf 5 oder 6 zu steigern. Das System schreibt eine Seite zum Vorlesen für das nächste Mal, und auf den Bögen lässt sich unter „@Label[SC.Sheet.Tab.experience]“ eine Fertigkeit steigern."
        fr: "Sur l’écran du MJ, clôturez les deux horloges et choisissez « @Label[SC.Evening.title] ». Donnez 10 points d’expérience à chaque héros, et 2 de plus si Alerte ne s’est jamais remplie : de quoi porter une compétence à 5 ou à 6. Le système rédige une page à lire la prochaine fois, et les joueurs peuvent améliorer une compétence dans l’onglet « @Label[SC.Sheet.Tab.experience] » de leur fiche."
      - as: h2
        en: Loose ends
        de: Offene Fäden
        fr: Et ensuite
      - en: Mohn now looks his age, and has money enough for an @Link[npcs.assassin]{assassin}. The @Link[npcs.captain]{captain of the watch} has a face or a horseshoe to go on, and a job for people who can climb walls. And Sister Odile has noticed that there is a third volume, about what else can be lent.
        de: Mohn sieht jetzt so alt aus, wie er ist, und hat Geld genug für eine @Link[npcs.assassin]{Meuchlerin}. Die @Link[npcs.captain]{Hauptfrau der Wache} hat vielleicht ein Gesicht oder ein Hufeisen als Spur, und einen Auftrag für Leute, die über Mauern kommen. Und Schwester Odile hat entdeckt, dass es einen dritten Band gibt. Er handelt davon, was man sonst noch verleihen kann.
        fr: Mohn fait désormais son âge, et il a de quoi payer un @Link[npcs.assassin]{assassin}. La @Link[npcs.captain]{capitaine du guet} a peut-être un visage ou un fer pour piste, et du travail pour qui sait franchir un mur. Quant à sœur Odile, elle a découvert qu’il existe un troisième tome, sur tout ce que l’on peut prêter d’autre.
