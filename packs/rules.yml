# The rules journals. A block is a paragraph unless `as` says otherwise; `continues` adds it to the one before.
# An `opening` heads a page beside its `icon`. A rule has its marks (`from`).
# A table has a line for each row, the headings first, and `|` between cells.
# A page or block with `only` shows only in a world that plays all that it lists (`ASPECTS` in src/rules/rule-sets.ts),
# and so do the blocks that continue it. `<only chance>…</only>` does the same for a few words.
# Text is HTML. `@Link[topic.identifier]{label}` links to an entry of the packs in the reader's language.

marks:
  text:
    en: Text
    de: Regeltext
    fr: Texte
  ruling:
    en: Ruling
    de: Auslegung
    fr: Arbitrage
  setting:
    en: Setting
    de: Einstellung
    fr: Paramètre
  houseRule:
    en: House rule
    de: Hausregel
    fr: Règle maison

# The words that open a block of that kind.
leads:
  example: { en: "Example:", de: "Beispiel:", fr: "Exemple :" }
  tip: { en: "At the table:", de: "Am Spieltisch:", fr: "À la table :" }
  failure: { en: "If it fails:", de: "Bei einem Fehlschlag:", fr: "En cas d’échec :" }

journals:
  players:
    name: { en: Rules for Players, de: Regeln für die Spielrunde, fr: Règles du jeu }
    pages:
      welcome:
        name: { en: How to play, de: So wird gespielt, fr: Comment jouer }
        blocks:
          - as: opening
            icon: open-book
            en: "Most of the time you just say what your character does. When it could go wrong, and that would be interesting, the game master asks for a <strong>check</strong>. Click the skill on your sheet: the system finds the dice, shows your odds and keeps the books."
            de: "Meistens sagst du einfach, was dein Charakter tut. Könnte es schiefgehen und wäre das spannend, verlangt die Spielleitung eine <strong>Probe</strong>. Klicke auf deinem Bogen die Fertigkeit an: Das System sucht die Würfel heraus, zeigt deine Chancen und führt Buch."
            fr: "Le plus souvent, vous dites simplement ce que fait votre personnage. Quand cela peut mal tourner, et que ce serait intéressant, le maître du jeu demande un <strong>jet</strong>. Cliquez sur la compétence dans votre fiche : le système trouve les dés, affiche vos probabilités et tient les comptes."
          - only: [both]
            en: "Schicksal &amp; Chance plays two rule sets with one character: the quick <strong>d20 check</strong>, and the <strong>dice pool</strong>, in which failing earns you chance points. Your game master says which is in play."
            de: "In Schicksal &amp; Chance spielst du denselben Charakter nach zwei Regelwerken: mit der schnellen <strong>W20-Probe</strong> und mit dem <strong>Würfelpool</strong>, bei dem dir Fehlschläge Glückspunkte einbringen. Die Spielleitung sagt, was bei euch gilt."
            fr: "Schicksal &amp; Chance propose deux systèmes de règles pour un même personnage : le <strong>jet de d20</strong>, rapide, et la <strong>réserve de dés</strong>, où l’échec rapporte des points de chance. Votre maître du jeu vous dira lequel s’applique."
          - en: To start at once, take @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} or @Link[heroes.chatuger]{Chatuger}. The check links on these pages roll for your character or your selected token.
            de: Wenn du sofort loslegen willst, nimm @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} oder @Link[heroes.chatuger]{Chatuger}. Die Probenlinks auf diesen Seiten würfeln für deinen Charakter oder deine ausgewählte Figur.
            fr: Pour commencer tout de suite, prenez @Link[heroes.orelius]{Orelius}, @Link[heroes.zetsan]{Zetsan} ou @Link[heroes.chatuger]{Chatuger}. Les liens de jet de ces pages lancent les dés pour votre personnage ou votre token sélectionné.
          - only: [gm]
            en: A small note after each rule says whose it is. You can play without ever reading one. Point at it for the rule’s number.
            de: Hinter jeder Regel steht klein, woher sie stammt. Zum Spielen brauchst du das nicht. Zeigst du darauf, erscheint die Nummer der Regel.
            fr: Une petite mention suit chaque règle et en indique la source. On peut jouer sans jamais la lire. Survolez-la pour voir le numéro de la règle.
          - only: [gm]
            en: <em>Text:</em> the game’s rule text says so.<br><em>Ruling:</em> the text is silent, and this is the system’s answer.<br><em>Setting:</em> a ruling that your world may change.<br><em>House rule:</em> an addition of ours, which counts only if your world switches it on.
            de: <em>Regeltext:</em> So steht es in den Regeln des Spiels.<br><em>Auslegung:</em> Der Regeltext schweigt, und das ist die Antwort des Systems.<br><em>Einstellung:</em> eine Auslegung, die eure Welt ändern kann.<br><em>Hausregel:</em> eine Zutat von uns, die nur gilt, wenn eure Welt sie einschaltet.
            fr: <em>Texte :</em> les règles du jeu le disent.<br><em>Arbitrage :</em> le texte ne dit rien, et voici la réponse du système.<br><em>Paramètre :</em> un arbitrage que votre monde peut modifier.<br><em>Règle maison :</em> un ajout de notre cru, valable seulement si votre monde l’active.
      character:
        name: { en: Your character, de: Dein Charakter, fr: Votre personnage }
        blocks:
          - as: opening
            icon: cowled
            en: Your sheet says what your character is good at, what they live for, and where they come unstuck.
            de: Dein Bogen verrät, was dein Charakter kann, wofür er brennt und wo er sich schwertut.
            fr: Votre fiche dit ce que votre personnage sait faire, ce qui l’anime et ce qui le fait trébucher.
          - from: [ruling, setting]
            en: <only both>You have one set of numbers, and both rule sets read it. </only>The <strong>attributes</strong> are strength, dexterity, constitution, intelligence, willpower and charisma, unless your world has its own list.
            de: <only both>Du hast einen Satz Werte, den beide Regelwerke nutzen. </only>Die <strong>Attribute</strong> sind Stärke, Geschicklichkeit, Konstitution, Intelligenz, Willenskraft und Charisma, sofern eure Welt keine eigene Liste hat.
            fr: <only both>Vous avez une seule série de valeurs, commune aux deux systèmes. </only>Les <strong>attributs</strong> sont la force, la dextérité, la constitution, l’intelligence, la volonté et le charisme, sauf si votre monde a sa propre liste.
          - as: h2
            en: Skills
            de: Fertigkeiten
            fr: Compétences
          - from: [ruling]
            en: A <strong>skill</strong> such as @Link[skills.climbing]{Climbing} has a value, a usual attribute and a domain.<only training> You are untrained in it or experienced, or it is your passion; that adds no number.</only> A skill you lack counts as 0.
            de: Eine <strong>Fertigkeit</strong> wie @Link[skills.climbing]{Klettern} hat einen Wert, ein übliches Attribut und einen Bereich.<only training> Du bist darin ungeübt oder erfahren, oder sie ist deine Leidenschaft; einen Bonus gibt das nicht.</only> Was dir fehlt, zählt als 0.
            fr: Une <strong>compétence</strong> comme @Link[skills.climbing]{Escalade} a une valeur, un attribut habituel et un domaine.<only training> Vous y êtes novice ou expérimenté, ou c’est votre passion ; cela n’ajoute aucun bonus.</only> Une compétence absente vaut 0.
          - as: example
            picture: chatuger-vampire
            en: "@Link[heroes.chatuger]{Chatuger} has strength 5 and Climbing 3.<only d20> On the d20 he adds 3 to climb, or 5 to force a door.</only><only pool> With the pool he rolls 8 dice to climb, and 10 for the door.</only>"
            de: "@Link[heroes.chatuger]{Chatuger} hat Stärke 5 und Klettern 3.<only d20> Beim W20 addiert er 3 zum Klettern oder 5, um eine Tür aufzubrechen.</only><only pool> Beim Pool wirft er 8 Würfel zum Klettern und 10 für die Tür.</only>"
            fr: "@Link[heroes.chatuger]{Chatuger} a 5 en force et 3 en Escalade.<only d20> Au d20, il ajoute 3 pour grimper, ou 5 pour enfoncer une porte.</only><only pool> Avec la réserve, il lance 8 dés pour grimper et 10 pour la porte.</only>"
      advantages:
        name: { en: Advantages and disadvantages, de: Vor- und Nachteile, fr: Avantages et désavantages }
        blocks:
          - as: opening
            icon: scales
            en: "Everyone has something that comes easily, and something that keeps getting in the way."
            de: "Allen fällt etwas leicht, und allen steht etwas immer wieder im Weg."
            fr: "Chacun a ses facilités, et un travers qui lui joue sans cesse des tours."
          - from: [ruling]
            en: <strong>Advantages and disadvantages</strong> cover every check, or certain attributes, skills or domains; one match is enough. Some always apply, like @Link[advantages.incompetent]{Incompetent}. Others wait for a condition that you tick when you roll, like @Link[advantages.reactive]{Reactive}. A one-off modifier works the same way.
            de: <strong>Vor- und Nachteile</strong> gelten für alle Proben oder für bestimmte Attribute, Fertigkeiten oder Bereiche; es genügt, wenn eines zutrifft. Manche wirken immer, etwa @Link[advantages.incompetent]{Inkompetent}. Andere haben eine Bedingung, die du beim Würfeln ankreuzt, etwa @Link[advantages.reactive]{Reaktionsschnell}. Ein einmaliger Bonus oder Malus wirkt genauso.
            fr: Les <strong>avantages et désavantages</strong> portent sur tous les jets, ou sur certains attributs, compétences ou domaines ; il suffit qu’un critère s’applique. Certains valent toujours, comme @Link[advantages.incompetent]{Incompétent}. D’autres attendent une condition à cocher au moment du jet, comme @Link[advantages.reactive]{Réactif}. Un bonus ou malus ponctuel agit de la même façon.
          - only: [d20]
            rule: D10
            from: [ruling]
            en: "On the d20, an advantage adds to your total or lets you keep the higher of two dice. A disadvantage does the opposite."
            de: "Beim W20 erhöht ein Vorteil dein Ergebnis oder lässt dich den höheren von zwei Würfeln behalten. Ein Nachteil tut das Gegenteil."
            fr: "Au d20, un avantage s’ajoute à votre total ou vous laisse garder le meilleur de deux dés. Un désavantage fait l’inverse."
          - only: [pool]
            rule: P4
            from: [text]
            en: "With the pool, an advantage lowers the difficulty and a disadvantage raises it."
            de: "Beim Pool senkt ein Vorteil die Schwierigkeit, und ein Nachteil erhöht sie."
            fr: "Avec la réserve, un avantage réduit la difficulté et un désavantage l’augmente."
      twenty:
        name: { en: The d20 check, de: Die W20-Probe, fr: Le jet de d20 }
        only: [d20]
        blocks:
          - as: opening
            icon: dice-twenty-faces-twenty
            en: One die, one number, one answer. The d20 suits a table that wants to know at once and get on with the story.
            de: Ein Würfel, eine Zahl, eine Antwort. Der W20 passt zu einer Runde, die sofort Bescheid wissen und weitererzählen will.
            fr: Un dé, un nombre, une réponse. Le d20 convient aux tables qui veulent savoir tout de suite et reprendre le récit.
          - rule: D1
            from: [text]
            en: Roll a d20 and add <strong>either</strong> one attribute <strong>or</strong> one skill, never both. A negative value counts too.
            de: Wirf einen W20 und addiere <strong>entweder</strong> ein Attribut <strong>oder</strong> eine Fertigkeit, nie beides. Auch ein negativer Wert zählt.
            fr: Lancez un d20 et ajoutez <strong>soit</strong> un attribut, <strong>soit</strong> une compétence, jamais les deux. Une valeur négative compte aussi.
          - continues: true
            rule: D2
            from: [text]
            en: The game master sets the difficulty. If your total reaches it, you succeed.
            de: Die Spielleitung legt die Schwierigkeit fest. Erreicht dein Ergebnis sie, gelingt die Probe.
            fr: Le maître du jeu fixe la difficulté. Si votre total l’atteint, vous réussissez.
          - picture: orelius
            as: example
            en: "@Link[heroes.orelius]{Orelius} climbs a rock face, difficulty 14. His passion, Körper STÄ (German for “body, strength”), gives +7, and the die shows 7. Total 14: success."
            de: "@Link[heroes.orelius]{Orelius} erklimmt eine Felswand, Schwierigkeit 14. Seine Leidenschaft Körper STÄ gibt +7, der Würfel zeigt 7. Ergebnis 14: Erfolg."
            fr: "@Link[heroes.orelius]{Orelius} gravit une paroi, difficulté 14. Sa passion, Corps FOR, lui donne +7, et le dé indique 7. Total 14 : réussite."
          - as: h2
            en: Twenties and ones
            de: Zwanzig und Eins
            fr: Le 20 et le 1
          - rule: D3
            from: [text]
            en: A natural 20 is a critical success and a natural 1 a critical failure. The game master says what follows.
            de: Eine natürliche 20 ist ein kritischer Erfolg, eine natürliche 1 ein kritischer Fehlschlag. Was daraus folgt, sagt die Spielleitung.
            fr: Un 20 naturel est une réussite critique, un 1 naturel un échec critique. Le maître du jeu en décide les suites.
          - continues: true
            from: [ruling]
            en: That holds whatever the total.
            de: Das gilt unabhängig vom Gesamtergebnis.
            fr: Cela vaut quel que soit le total.
          - continues: true
            rule: D4
            from: [text]
            en: "A check to resist a spell is never critical: only the total counts."
            de: "Eine Probe, um einem Zauber zu widerstehen, ist nie kritisch: Nur das Ergebnis zählt."
            fr: "Un jet pour résister à un sort n’est jamais critique : seul le total compte."
          - as: h2
            en: One attempt
            de: Ein Versuch
            fr: Une seule tentative
          - rule: D5
            from: [text]
            en: You have one attempt at a task. If circumstances change, the game master may allow another, perhaps with advantage.
            de: Du hast für jede Aufgabe einen Versuch. Ändern sich die Umstände, kann die Spielleitung einen weiteren erlauben, vielleicht mit Vorteil.
            fr: Vous n’avez qu’une tentative par tâche. Si les circonstances changent, le maître du jeu peut en accorder une autre, parfois avec avantage.
          - as: example
            en: Nobody in the party recognises the symbol on the door, and thinking harder will not help. The next day they find a library, and the game master lets them roll again, with advantage.
            de: Niemand in der Gruppe erkennt das Zeichen an der Tür, und schärferes Nachdenken hilft nicht. Am nächsten Tag finden sie eine Bibliothek, und die Spielleitung lässt noch einmal würfeln, mit Vorteil.
            fr: "Personne ne reconnaît le symbole sur la porte, et y réfléchir davantage ne sert à rien. Le lendemain, le groupe trouve une bibliothèque : le maître du jeu accorde un nouveau jet, avec avantage."
          - as: h2
            en: Advantage
            de: Vorteil
            fr: L’avantage
          - rule: D6
            from: [ruling]
            en: With advantage, roll two d20 and keep the higher; with disadvantage, the lower. One cancels the other. The kept die decides criticals.
            de: Mit Vorteil wirfst du zwei W20 und behältst den höheren, mit Nachteil den niedrigeren. Beides zusammen hebt sich auf. Ob es kritisch wird, entscheidet der behaltene Würfel.
            fr: Avec avantage, lancez deux d20 et gardez le meilleur ; avec désavantage, le moins bon. L’un annule l’autre. Le dé conservé décide des critiques.
          - continues: true
            rule: D10
            from: [ruling]
            en: An advantage or disadvantage on your sheet changes the total, or has you roll two dice in that way.
            de: Ein Vor- oder Nachteil auf deinem Bogen verändert das Ergebnis oder lässt dich auf diese Weise zwei Würfel werfen.
            fr: Un avantage ou un désavantage de votre fiche modifie le total, ou vous fait ainsi lancer deux dés.
          - as: example
            picture: orelius
            en: "@Link[heroes.orelius]{Orelius} has found a rope for the next rock face, and climbs with advantage. His dice show 1 and 12. He keeps the 12, so the 1 does him no harm: with +7 that makes 19."
            de: "@Link[heroes.orelius]{Orelius} hat für die nächste Felswand ein Seil gefunden und klettert mit Vorteil. Seine Würfel zeigen 1 und 12. Er behält die 12, die 1 schadet ihm also nicht: Mit +7 ergibt das 19."
            fr: "@Link[heroes.orelius]{Orelius} a trouvé une corde pour la paroi suivante et grimpe avec avantage. Ses dés indiquent 1 et 12. Il garde le 12, et le 1 reste sans effet : avec +7, cela fait 19."
          - en: "Try it: [[/check climbing 14 d20 shown practice]] or [[/check willpower 12 d20 spell shown practice]]{Resist a spell}"
            de: "Probier es aus: [[/check climbing 14 d20 shown practice]] oder [[/check willpower 12 d20 spell shown practice]]{Einem Zauber widerstehen}"
            fr: "Essayez : [[/check climbing 14 d20 shown practice]] ou [[/check willpower 12 d20 spell shown practice]]{Résister à un sort}"
      pool:
        name: { en: The dice pool, de: Der Würfelpool, fr: La réserve de dés }
        only: [pool]
        blocks:
          - as: opening
            icon: rolling-dices
            en: The better you are, the more dice you hold. The pool tells you how well you did, and a failure leaves you something for later.
            de: Je besser du bist, desto mehr Würfel hast du in der Hand. Der Pool sagt dir auch, wie gut es gelungen ist, und von einem Fehlschlag bleibt dir etwas für später.
            fr: Plus vous êtes doué, plus vous avez de dés en main. La réserve dit aussi à quel point vous réussissez, et un échec vous laisse quelque chose pour plus tard.
          - rule: P1
            from: [text]
            en: Roll as many dice as attribute + skill, and add them up. An attribute roll uses attribute × 2 dice.
            de: Wirf so viele Würfel, wie Attribut + Fertigkeit ergeben, und zähle sie zusammen. Eine Attributsprobe nutzt Attribut × 2 Würfel.
            fr: Lancez un nombre de dés égal à attribut + compétence, et faites-en la somme. Un jet de caractéristique utilise attribut × 2 dés.
          - continues: true
            rule: P2
            from: [setting]
            en: The dice are d6.
            de: Gewürfelt wird mit W6.
            fr: Les dés sont des d6.
          - continues: true
            rule: P8
            from: [ruling]
            en: A pool with no dice totals 0.
            de: Ein Pool ohne Würfel ergibt 0.
            fr: Une réserve sans dé donne un total de 0.
          - as: h2
            en: How hard is it?
            de: Wie schwer ist es?
            fr: Quelle difficulté ?
          - rule: P3
            from: [text]
            en: The game master picks the difficulty from this ladder.
            de: Die Spielleitung wählt die Schwierigkeit aus diesen Stufen.
            fr: Le maître du jeu choisit la difficulté sur cette échelle.
          - as: table
            en: |
              Obvious | Easy | Average | Hard | Very hard | Unthinkable | Impossible
              6 | 12 | 24 | 30 | 36 | 42 | 48
            de: |
              Trivial | Leicht | Mittel | Schwer | Sehr schwer | Undenkbar | Unmöglich
              6 | 12 | 24 | 30 | 36 | 42 | 48
            fr: |
              Évident | Facile | Moyen | Difficile | Très difficile | Impensable | Impossible
              6 | 12 | 24 | 30 | 36 | 42 | 48
          - rule: P4
            from: [text]
            en: Disadvantages raise the difficulty and advantages lower it. Your total stays as rolled.
            de: Nachteile erhöhen die Schwierigkeit, Vorteile senken sie. Dein Ergebnis bleibt, wie es gefallen ist.
            fr: Les désavantages augmentent la difficulté, les avantages la réduisent. Votre total ne change pas.
          - continues: true
            rule: P5
            from: [ruling]
            en: A total that reaches the difficulty succeeds. Any number may be a difficulty. After advantages it is at least 1, and that is the number that levels and criticals use.
            de: Erreicht das Ergebnis die Schwierigkeit, gelingt die Probe. Jede Zahl kann eine Schwierigkeit sein. Nach Vor- und Nachteilen beträgt sie mindestens 1, und an dieser Zahl messen sich Erfolgsgrade und kritische Ergebnisse.
            fr: Un total qui atteint la difficulté est une réussite. Tout nombre peut servir de difficulté. Une fois modifiée, elle vaut au moins 1, et c’est elle qui sert aux niveaux et aux critiques.
          - picture: zetsan-centaur
            as: example
            en: "@Link[heroes.zetsan]{Zetsan} picks a lock: dexterity 4 + Lockpicking 5 = 9 dice. The difficulty is 24, and Incompetent adds 6: 30. He rolls 29, fails, and gains 1 chance point."
            de: "@Link[heroes.zetsan]{Zetsan} knackt ein Schloss: Geschicklichkeit 4 + Schlösser öffnen 5 = 9 Würfel. Die Schwierigkeit ist 24, Inkompetent erhöht sie um 6 auf 30. Er würfelt 29, scheitert und erhält 1 Glückspunkt."
            fr: "@Link[heroes.zetsan]{Zetsan} crochète une serrure : dextérité 4 + Déverrouillage 5 = 9 dés. La difficulté est de 24, et Incompétent y ajoute 6 : 30. Il obtient 29, échoue et gagne 1 point de chance."
          - as: h2
            en: How well did it go?
            de: Wie gut ist es gelungen?
            fr: Réussir plus ou moins bien
          - rule: P6
            from: [text]
            en: Each whole ten above the difficulty is one success level.
            de: Für je volle zehn Punkte über der Schwierigkeit gibt es einen Erfolgsgrad.
            fr: Chaque dizaine complète au-dessus de la difficulté donne un niveau de réussite.
          - continues: true
            rule: P7
            from: [text]
            en: Double the difficulty is a critical success, and half of it a critical failure. The effect depends on the action.
            de: Das Doppelte der Schwierigkeit ist ein kritischer Erfolg, die Hälfte ein kritischer Fehlschlag. Die Wirkung hängt von der Handlung ab.
            fr: Le double de la difficulté est une réussite critique, la moitié un échec critique. L’effet dépend de l’action.
          - continues: true
            from: [ruling]
            en: "Exactly double and exactly half count: against 27, that is 54 or more, and 13 or less."
            de: "Genau das Doppelte und genau die Hälfte zählen mit: Gegen 27 heißt das 54 oder mehr und 13 oder weniger."
            fr: "Le double exact et la moitié exacte comptent : contre 27, c’est 54 ou plus, et 13 ou moins."
          - as: table
            en: |
              Total against 24 | Result
              12 or less | Critical failure
              13 to 23 | Failure
              24 to 33 | Success
              34 to 43 | Success with one level
              44 to 47 | Success with two levels
              48 or more | Critical success with two levels or more
            de: |
              Ergebnis gegen 24 | Ausgang
              12 oder weniger | Kritischer Fehlschlag
              13 bis 23 | Fehlschlag
              24 bis 33 | Erfolg
              34 bis 43 | Erfolg mit einem Erfolgsgrad
              44 bis 47 | Erfolg mit zwei Erfolgsgraden
              48 oder mehr | Kritischer Erfolg mit mindestens zwei Erfolgsgraden
            fr: |
              Total contre 24 | Résultat
              12 ou moins | Échec critique
              13 à 23 | Échec
              24 à 33 | Réussite
              34 à 43 | Réussite avec un niveau
              44 à 47 | Réussite avec deux niveaux
              48 ou plus | Réussite critique avec au moins deux niveaux
          - en: "Try it: [[/check lockpicking 24 pool practice]] or [[/check strength 24 pool practice]]"
            de: "Probier es aus: [[/check lockpicking 24 pool practice]] oder [[/check strength 24 pool practice]]"
            fr: "Essayez : [[/check lockpicking 24 pool practice]] ou [[/check strength 24 pool practice]]"
      chance:
        name: { en: Chance points, de: Glückspunkte, fr: Les points de chance }
        only: [chance]
        blocks:
          - as: opening
            icon: clover
            en: Bad luck is never wasted. What goes wrong now pays for a second try when it matters.
            de: Pech ist nie umsonst. Was jetzt misslingt, bezahlt den zweiten Wurf, wenn es darauf ankommt.
            fr: La malchance n’est jamais perdue. Ce qui rate aujourd’hui paiera une relance au moment crucial.
          - rule: C1
            from: [text]
            en: A failed check earns 1 point; a critical failure earns 2 instead.
            de: Eine misslungene Probe bringt 1 Punkt, ein kritischer Fehlschlag stattdessen 2.
            fr: Un jet raté rapporte 1 point ; un échec critique en rapporte 2 à la place.
          - continues: true
            rule: C2
            from: [text]
            en: For 1 point you may reroll a failed check.
            de: Für 1 Punkt darfst du eine misslungene Probe neu würfeln.
            fr: Pour 1 point, vous pouvez relancer un jet raté.
          - continues: true
            rule: C3
            from: [text]
            en: A check that succeeds thanks to a point earns nothing.
            de: Eine Probe, die dank eines Punktes gelingt, bringt nichts ein.
            fr: Un jet réussi grâce à un point ne rapporte rien.
          - only: [pool]
            picture: chatuger-vampire
            as: example
            en: "@Link[heroes.chatuger]{Chatuger} scales a wall: strength 5 + Climbing 3 = 8 dice. The difficulty is 30, but in an emergency Reactive makes it 27. He rolls 21, pays 1 point and rolls 28: success, with no level and no point gained."
            de: "@Link[heroes.chatuger]{Chatuger} erklettert eine Mauer: Stärke 5 + Klettern 3 = 8 Würfel. Die Schwierigkeit ist 30, im Notfall senkt Reaktionsschnell sie auf 27. Er würfelt 21, zahlt 1 Punkt und würfelt 28: Erfolg, ohne Erfolgsgrad und ohne neuen Punkt."
            fr: "@Link[heroes.chatuger]{Chatuger} escalade un mur : force 5 + Escalade 3 = 8 dés. La difficulté est de 30, mais dans l’urgence Réactif la ramène à 27. Il obtient 21, paie 1 point et obtient 28 : réussite, sans niveau ni point gagné."
          - as: h2
            en: Rerolling
            de: Neu würfeln
            fr: Relancer
          - rule: C4
            from: [ruling]
            en: You roll all the dice again, and the new result stands even if it is worse. A check earns once, by its latest result.
            de: Du wirfst alle Würfel neu, und das neue Ergebnis gilt, auch wenn es schlechter ist. Eine Probe bringt nur einmal Punkte, nach ihrem letzten Ergebnis.
            fr: Vous relancez tous les dés, et le nouveau résultat s’impose même s’il est pire. Un jet ne rapporte qu’une fois, selon son dernier résultat.
          - continues: true
            rule: C5
            from: [ruling]
            en: The points that a check has just earned cannot pay for its own reroll.
            de: Dafür brauchst du einen früher verdienten Punkt. Was die Probe gerade eingebracht hat, bezahlt nicht ihren eigenen Neuwurf.
            fr: Les points qu’un jet vient de rapporter ne peuvent pas payer sa propre relance.
          - as: example
            en: Zetsan has no points, fails, and gains one. He cannot spend it on that lock, but he can on the next.
            de: Zetsan hat keine Punkte, scheitert und erhält einen. Für dieses Schloss kann er ihn nicht ausgeben, für das nächste schon.
            fr: Zetsan n’a aucun point, échoue et en gagne un. Il ne peut pas le dépenser pour cette serrure, mais il le pourra pour la suivante.
          - rule: C6
            from: [setting]
            en: A failed reroll can be rerolled for another point. There is no limit to rerolls or to your balance, unless your world sets one.
            de: Misslingt auch der Neuwurf, darfst du für einen weiteren Punkt noch einmal würfeln. Weder Neuwürfe noch Punkte sind begrenzt, solange eure Welt nichts anderes festlegt.
            fr: Une relance ratée peut être relancée pour un autre point. Ni les relances ni votre solde ne sont limités, sauf si votre monde en décide autrement.
          - rule: C11
            from: [ruling]
            en: "The offer to reroll ends with your next check, though not with initiative, a defence or a roll to resist. It also ends when the game master rules a success at a cost or allows a new attempt<only houseRules>, and with a rest or the end of the evening</only>. If you see the difficulty, you are offered no reroll that cannot succeed."
            de: "Neu würfeln kannst du bis zu deiner nächsten Probe; Initiative, Verteidigung und Widerstehen zählen dabei nicht. Vorbei ist es auch, wenn die Spielleitung einen Erfolg mit Komplikation gewährt oder einen neuen Versuch erlaubt<only houseRules>, und nach einer Rast oder am Ende des Abends</only>. Siehst du die Schwierigkeit, wird dir kein Neuwurf angeboten, der nicht gelingen kann."
            fr: "La relance reste possible jusqu’à votre prochain jet ; l’initiative, une défense ou une résistance ne comptent pas. Elle prend aussi fin quand le maître du jeu accorde une réussite avec contrepartie ou une nouvelle tentative<only houseRules>, après un repos et à la fin de la soirée</only>. Si vous voyez la difficulté, aucune relance vouée à l’échec ne vous est proposée."
          - as: h2
            en: Who has points
            de: Wer Punkte hat
            fr: Qui a des points
          - only: [both]
            rule: C7
            from: [setting]
            en: "d20 checks neither earn nor use points, unless your world says so."
            de: "W20-Proben bringen keine Punkte und nutzen keine, sofern eure Welt es nicht anders festlegt."
            fr: "Les jets de d20 ne rapportent ni n’utilisent de points, sauf si votre monde en décide autrement."
          - rule: C8
            from: [setting]
            en: New characters start with none unless your world gives them some; the three heroes have 1. An NPC has none unless its sheet switches them on.
            de: Neue Charaktere beginnen ohne Punkte, sofern eure Welt ihnen keine mitgibt; die drei Helden haben 1. NSC haben nur dann welche, wenn ihr Bogen sie einschaltet.
            fr: Un nouveau personnage n’en a pas, sauf si votre monde lui en accorde ; les trois héros en ont 1. Un PNJ n’en a que si sa fiche les active.
          - only: [pool]
            en: "Try it: [[/check climbing 30 pool conditions=reactive practice]]"
            de: "Probier es aus: [[/check climbing 30 pool conditions=reactive practice]]"
            fr: "Essayez : [[/check climbing 30 pool conditions=reactive practice]]"
      opposed:
        name: { en: Opposed rolls, de: Vergleichende Proben, fr: Les jets d’opposition }
        blocks:
          - as: opening
            icon: crossed-swords
            en: When someone is working against you, there is no difficulty. The other side rolls too.
            de: Arbeitet jemand gegen dich, gibt es keine Schwierigkeit. Die Gegenseite würfelt mit.
            fr: "Quand quelqu’un agit contre vous, il n’y a pas de difficulté : l’autre camp lance aussi."
          - only: [pool]
            rule: O1
            from: [text]
            en: Each side rolls its own pool, and the totals are compared.
            de: Jede Seite wirft ihren eigenen Pool, dann werden die Ergebnisse verglichen.
            fr: Chaque camp lance sa propre réserve, puis on compare les totaux.
          - continues: true
            rule: O2
            from: [ruling]
            en: Advantages and disadvantages move that side’s total, never below 0.
            de: Vor- und Nachteile verändern das eigene Ergebnis, aber nie unter 0.
            fr: Avantages et désavantages modifient le total du camp concerné, sans descendre sous 0.
          - only: [pool]
            rule: O3
            from: [ruling]
            en: The higher total wins, with one level for each whole ten of margin. Twice the loser’s total or more is critical for both.
            de: Das höhere Ergebnis gewinnt, mit einem Erfolgsgrad je volle zehn Punkte Abstand. Ab dem Doppelten ist es für beide Seiten kritisch.
            fr: Le total le plus haut l’emporte, avec un niveau par dizaine complète d’écart. À partir du double, le résultat est critique pour les deux camps.
          - only: [d20]
            rule: O6
            from: [ruling]
            en: "Each side rolls a d20 check, and the higher total wins. But a natural 20 wins and a natural 1 loses, critically for whoever rolled it; if both dice show the same, the totals decide. Whoever resists a spell has no criticals."
            de: "Jede Seite würfelt eine W20-Probe, und das höhere Ergebnis gewinnt. Eine natürliche 20 aber gewinnt und eine natürliche 1 verliert, kritisch für die Seite, die sie geworfen hat; zeigen beide Würfel dasselbe, entscheiden die Ergebnisse. Wer einem Zauber widersteht, würfelt nie kritisch."
            fr: "Chaque camp fait un jet de d20, et le plus haut total l’emporte. Mais un 20 naturel gagne et un 1 naturel perd, de façon critique pour qui l’a obtenu ; si les deux dés sont égaux, les totaux décident. Qui résiste à un sort n’a pas de critique."
          - rule: O4
            from: [ruling]
            en: "A tie is a stand-off: nobody wins<only chance>, and there is no point and no reroll</only>."
            de: "Gleichstand ist ein Patt: Niemand gewinnt<only chance>, und es gibt weder Punkt noch Neuwurf</only>."
            fr: "En cas d’égalité, rien n’est tranché : pas de vainqueur<only chance>, ni point, ni relance</only>."
          - continues: true
            rule: O7
            from: [ruling]
            en: "Both sides roll with the same visibility<only both> and rule set</only>, and nobody opposes themselves."
            de: "Für beide Seiten gilt dieselbe Sichtbarkeit<only both> und dasselbe Regelwerk</only>, und niemand tritt gegen sich selbst an."
            fr: "Les deux camps ont la même visibilité<only both> et les mêmes règles</only>, et nul ne s’oppose à soi-même."
          - only: [chance]
            rule: O5
            from: [ruling]
            en: The loser has failed, so chance points apply. If a reroll turns the contest round, the new loser may reroll in turn.
            de: Wer verliert, ist gescheitert, also greifen die Glückspunkte. Wendet ein Neuwurf das Blatt, darf nun die andere Seite neu würfeln.
            fr: "Le perdant a échoué : les points de chance s’appliquent. Si une relance renverse l’issue, le nouveau perdant peut relancer à son tour."
          - only: [pool]
            as: example
            picture: chatuger-vampire
            en: "@Link[heroes.chatuger]{Chatuger} wrestles a smuggler and loses, 24 to 30. He pays a point and rolls 41: now he wins, by 11, which is one level."
            de: "@Link[heroes.chatuger]{Chatuger} ringt mit einem Schmuggler und verliert 24 zu 30. Er zahlt einen Punkt und würfelt 41: Jetzt gewinnt er mit 11 Punkten Abstand, also mit einem Erfolgsgrad."
            fr: "@Link[heroes.chatuger]{Chatuger} lutte avec un contrebandier et perd, 24 à 30. Il paie un point et obtient 41 : il l’emporte de 11, soit un niveau."
      values:
        name: { en: Health and other values, de: Lebenspunkte und andere Werte, fr: Santé et autres valeurs }
        blocks:
          - as: opening
            icon: hearts
            en: "Health, initiative, gear, experience and group checks are table aids. The rule text has none of them."
            de: "Lebenspunkte, Initiative, Ausrüstung, Erfahrung und Gruppenproben sind Spielhilfen. Im Regeltext stehen sie nicht."
            fr: "Santé, initiative, équipement, expérience et jets de groupe sont des aides de jeu, absentes du texte."
          - rule: G4
            from: [houseRule]
            en: "A <strong>resource</strong>, such as health, is spent and regained. It has a current value and often a maximum. Type +2 or -3 in its field to change it by that much."
            de: "Eine <strong>Ressource</strong> wie die Lebenspunkte wird verbraucht und kehrt zurück. Sie hat einen aktuellen Wert und oft ein Maximum. Tippe +2 oder -3 in ihr Feld, um sie um so viel zu ändern."
            fr: "Une <strong>ressource</strong>, comme la santé, se dépense et se regagne. Elle a une valeur actuelle et souvent un maximum. Tapez +2 ou -3 dans son champ pour la modifier d’autant."
          - only: [houseRules]
            rule: G4, G5
            from: [houseRule]
            en: "A <strong>derived value</strong>, such as armour, is worked out by a formula of your world and rounded down, and so can a maximum be. Gear that you wear and other effects can change both."
            de: "Ein <strong>abgeleiteter Wert</strong> wie die Rüstung wird nach einer Formel eurer Welt berechnet und abgerundet, ebenso manches Maximum. Angelegte Ausrüstung und andere Effekte können beides verändern."
            fr: "Une <strong>valeur dérivée</strong>, comme l’armure, se calcule par une formule de votre monde, arrondie à l’inférieur ; un maximum aussi, parfois. L’équipement porté et d’autres effets peuvent modifier l’un et l’autre."
          - only: [houseRules]
            as: example
            picture: chatuger-vampire
            en: "In the example set, health is 6 + 2 × constitution and mana is 2 × willpower. @Link[heroes.chatuger]{Chatuger} has constitution 4, and so 14 health."
            de: "Nach den Beispiel-Hausregeln sind die Lebenspunkte 6 + 2 × Konstitution und das Mana 2 × Willenskraft. @Link[heroes.chatuger]{Chatuger} hat Konstitution 4, also 14 Lebenspunkte."
            fr: "Avec les règles maison d’exemple, la santé vaut 6 + 2 × constitution et le mana 2 × volonté. @Link[heroes.chatuger]{Chatuger} a 4 en constitution, donc 14 en santé."
      house-rules:
        name: { en: House rules, de: Hausregeln, fr: Règles maison }
        only: [houseRules]
        blocks:
          - as: opening
            icon: quill-ink
            en: The rule text says how to make a check, and nothing else. From here on, these pages are house rules that your world has switched on. Their numbers are those of the example set, and your game master may have changed them.
            de: Der Regeltext erklärt Proben und sonst nichts. Ab hier folgen Hausregeln, die eure Welt eingeschaltet hat. Die Zahlen sind die der Beispiel-Hausregeln; eure Spielleitung kann sie geändert haben.
            fr: Le texte explique les jets, et rien d’autre. À partir d’ici, ces pages sont des règles maison que votre monde a activées. Les nombres sont ceux des règles maison d’exemple, que votre maître du jeu a pu modifier.
          - as: h2
            en: Making and raising a character
            de: Erschaffen und steigern
            fr: Créer et faire progresser
          - rule: A1
            from: [houseRule]
            en: Choose an <strong>origin</strong>, such as @Link[origins.centaur]{Centaur}. What it gives is free, and comes on top of what you buy.
            de: Wähle eine <strong>Herkunft</strong>, etwa @Link[origins.centaur]{Zentaur}. Was sie mitbringt, kostet nichts und kommt zu dem hinzu, was du kaufst.
            fr: Choisissez une <strong>origine</strong>, par exemple @Link[origins.centaur]{Centaure}. Ce qu’elle apporte est gratuit et s’ajoute à vos achats.
          - rule: A3
            from: [houseRule]
            continues: true
            en: Attributes start at 2, and you have 8 points to raise them, to 5 at most. Skills share 20 points, 5 at most<only training> or 7 for your one passion; you are experienced in two more</only>. One advantage is free, and each of up to two disadvantages pays for another.
            de: Attribute beginnen bei 2; du verteilst 8 Punkte, bis höchstens 5. Für Fertigkeiten hast du 20 Punkte, höchstens 5<only training> oder 7 für deine eine Leidenschaft; in zwei weiteren bist du erfahren</only>. Ein Vorteil ist kostenlos, und bis zu zwei Nachteile bezahlen je einen weiteren.
            fr: Les attributs partent de 2, avec 8 points à répartir, jusqu’à 5. Les compétences se partagent 20 points, 5 au plus<only training>, ou 7 pour votre unique passion ; vous êtes expérimenté dans deux autres</only>. Un avantage est offert, et chaque désavantage, deux au plus, en paie un autre.
          - rule: A4
            from: [houseRule]
            en: "Later you spend <strong>experience</strong>: twice the new value for a skill, five times for an attribute, 10 for an advantage and 15 for a power. With your origin, an attribute rises to 6 at most and a skill to 8. A new character chooses two powers for free."
            de: "Später gibst du <strong>Erfahrung</strong> aus: das Doppelte des neuen Werts für eine Fertigkeit, das Fünffache für ein Attribut, 10 für einen Vorteil und 15 für eine Kraft. Samt Herkunft steigt ein Attribut höchstens auf 6, eine Fertigkeit auf 8. Ein neuer Charakter wählt zwei Kräfte kostenlos."
            fr: "Plus tard, vous dépensez de l’<strong>expérience</strong> : deux fois la nouvelle valeur pour une compétence, cinq fois pour un attribut, 10 pour un avantage et 15 pour un pouvoir. Origine comprise, un attribut monte à 6 au plus et une compétence à 8. Un nouveau personnage choisit deux pouvoirs gratuitement."
          - rule: M1
            from: [houseRule]
            only: [money]
            en: A new character has 120 silver for gear, and keeps the rest in their <strong>purse</strong>. Money can be given and shared as gear can.
            de: Ein neuer Charakter hat 120 Silber für Ausrüstung und behält den Rest im <strong>Geldbeutel</strong>. Geld lässt sich wie Ausrüstung weitergeben und teilen.
            fr: Un nouveau personnage a 120 pièces d’argent pour s’équiper, et garde le reste dans sa <strong>bourse</strong>. L’argent se donne et se partage comme l’équipement.
          - as: h2
            en: "Clocks"
            de: "Uhren"
            fr: "Horloges"
          - rule: K2
            from: [houseRule]
            en: A long task has a <strong>clock</strong>. Each success fills one segment, and one more<only levels> for each level and</only> for a critical. Each failure fills one segment of a danger clock, a critical one two. Keep trying, and see which is full first.
            de: Eine längere Aufgabe hat eine <strong>Uhr</strong>. Jeder Erfolg füllt ein Segment, dazu<only levels> eines je Erfolgsgrad und</only> eines, wenn er kritisch ist. Jeder Fehlschlag füllt ein Segment der Gefahrenuhr, ein kritischer zwei. Versuch es weiter, bis eine von beiden voll ist.
            fr: Une longue tâche a son <strong>horloge</strong>. Chaque réussite remplit un segment, plus<only levels> un par niveau et</only> un si elle est critique. Chaque échec remplit un segment de l’horloge de danger, deux s’il est critique. Persévérez jusqu’à ce que l’une soit pleine.
      uses:
        name: { en: Weapons and spells, de: Waffen und Zauber, fr: Armes et sorts }
        only: [houseRules]
        blocks:
          - as: opening
            icon: broadsword
            en: "Your sheet knows what a sword or a spell does. You choose the target, and the system keeps the books."
            de: "Dein Bogen weiß, was ein Schwert oder ein Zauber bewirkt. Du wählst das Ziel, und das System führt Buch."
            fr: "Votre fiche sait ce que fait une épée ou un sort. Vous choisissez la cible, et le système tient les comptes."
          - rule: U1–U5, U8
            from: [houseRule]
            en: Choose a target and use the item from your sheet. An attack is an opposed roll against the target’s best defence. A spell costs mana, and one like @Link[powers.sleep]{Sleep} has each target roll to resist. Harm and healing follow the verdict<only chance>, even after a reroll</only>. At 0 health you are defeated.
            de: Visiere ein Ziel an und setze die Waffe oder Kraft von deinem Bogen aus ein. Ein Angriff ist eine vergleichende Probe gegen die beste Verteidigung des Ziels. Ein Zauber kostet Mana, und bei einem wie @Link[powers.sleep]{Schlaf} würfelt jedes Ziel, um zu widerstehen. Schaden und Heilung folgen dem Ausgang<only chance>, auch nach einem Neuwurf</only>. Bei 0 Lebenspunkten bist du besiegt.
            fr: Choisissez une cible et utilisez l’objet depuis votre fiche. Une attaque est un jet d’opposition contre la meilleure défense de la cible. Un sort coûte du mana ; contre @Link[powers.sleep]{Sommeil}, par exemple, chaque cible lance pour résister. Dégâts et soins suivent le résultat<only chance>, même après une relance</only>. À 0 en santé, vous êtes hors de combat.
          - only: [pool]
            as: example
            picture: town-guard
            en: "@Link[heroes.chatuger]{Chatuger} beats a guard 41 to 30 with his @Link[gear.sword]{sword}. Its die shows 3, his one level adds 2, and the guard’s armour takes off 1. The guard loses 4 health."
            de: "@Link[heroes.chatuger]{Chatuger} schlägt eine Wache mit dem @Link[gear.sword]{Schwert}, 41 zu 30. Der Schadenswürfel zeigt 3, sein Erfolgsgrad bringt 2 dazu, die Rüstung zieht 1 ab. Die Wache verliert 4 Lebenspunkte."
            fr: "@Link[heroes.chatuger]{Chatuger} bat un garde à l’@Link[gear.sword]{épée}, 41 à 30. Le dé de dégâts indique 3, son niveau ajoute 2, et l’armure retire 1. Le garde perd 4 en santé."
          - only: [d20]
            as: example
            picture: town-guard
            en: "@Link[heroes.chatuger]{Chatuger} beats a guard 17 to 12 on the d20 with his @Link[gear.sword]{sword}. Its die shows 5, and the guard’s armour takes off 1. The guard loses 4 health."
            de: "@Link[heroes.chatuger]{Chatuger} schlägt eine Wache mit dem @Link[gear.sword]{Schwert}, beim W20 17 zu 12. Der Schadenswürfel zeigt 5, die Rüstung zieht 1 ab. Die Wache verliert 4 Lebenspunkte."
            fr: "@Link[heroes.chatuger]{Chatuger} bat un garde à l’@Link[gear.sword]{épée}, 17 à 12 au d20. Le dé de dégâts indique 5, et l’armure retire 1. Le garde perd 4 en santé."
      conditions:
        name: { en: Conditions, de: Zustände, fr: États }
        only: [houseRules]
        blocks:
          - as: opening
            icon: poison-bottle
            en: "Poisoned, frightened or inspired: what has befallen your character shows on the sheet and on the token."
            de: "Vergiftet, verängstigt oder inspiriert: Was deinem Charakter widerfahren ist, steht auf dem Bogen und an der Figur."
            fr: "Empoisonné, effrayé ou inspiré : ce qui arrive à votre personnage figure sur la fiche et sur le token."
          - rule: S1, S2, S4
            from: [houseRule]
            en: "A <strong>condition</strong> shifts your checks as an advantage or disadvantage does, for as long as it says. You can help a friend with a check of your own: if it succeeds, their next one is easier."
            de: "Ein <strong>Zustand</strong> verändert deine Proben wie ein Vor- oder Nachteil, solange er dauert. Anderen kannst du mit einer eigenen Probe helfen: Gelingt sie, wird ihre nächste leichter."
            fr: "Un <strong>état</strong> modifie vos jets comme un avantage ou un désavantage, tant qu’il dure. Vous pouvez aider un ami par un jet : s’il réussit, son prochain jet est plus facile."
          - rule: S2, S3
            from: [houseRule]
            en: "A condition lasts until it is removed, for your next check, for some rounds, or to the end of the fight. “The next check” is the next one that it bears on, initiative aside. A round is over at the end of your own turn."
            de: "Ein Zustand dauert, bis er entfernt wird, für deine nächste Probe, einige Runden oder bis zum Ende des Kampfes. Die „nächste Probe“ ist die nächste, auf die er wirkt; Initiative zählt nicht. Eine Runde ist mit dem Ende deines eigenen Zuges vorbei."
            fr: "Un état dure jusqu’à son retrait, pour votre prochain jet, quelques rounds ou jusqu’à la fin du combat. Le « prochain jet » est le prochain qu’il concerne, hors initiative. Un round s’achève à la fin de votre propre tour."
          - rule: R1, R2
            from: [houseRule]
            en: "If your world has <strong>rests</strong>, they restore you, end some conditions and may use up gear, such as rations. The game master calls them; one that you may take yourself is a button on your sheet. After a rest, your earlier cards no longer change."
            de: "Kennt deine Welt eine <strong>Rast</strong>, erholst du dich dabei, manche Zustände enden, und sie kann Ausrüstung wie Proviant verbrauchen. Die Spielleitung sagt sie an; darfst du von dir aus rasten, hat dein Bogen einen Knopf dafür. Nach einer Rast ändern sich deine früheren Chatkarten nicht mehr."
            fr: "Si votre monde prévoit des <strong>repos</strong>, ils vous font récupérer, mettent fin à certains états et peuvent consommer de l’équipement, comme des vivres. Le maître du jeu les annonce ; ceux que vous pouvez prendre vous-même ont un bouton sur votre fiche. Après un repos, vos cartes précédentes ne changent plus."
  game-masters:
    name: { en: Running the Game, de: Das Spiel leiten, fr: Mener la partie }
    pages:
      checks:
        name: { en: Calling for a check, de: Proben verlangen, fr: Demander un jet }
        blocks:
          - as: opening
            icon: public-speaker
            en: "The @Link[rules.players]{rules for players} say how dice are read. These pages are about what you decide. Two macros keep the tools at hand: @Link[macros.request]{Request a check} and @Link[macros.gm-screen]{Open the GM screen}."
            de: "Wie gewürfelt wird, steht in den @Link[rules.players]{Regeln für die Spielrunde}. Hier geht es um das, was du entscheidest. Zwei Makros halten das Werkzeug bereit: @Link[macros.request]{Probe verlangen} und @Link[macros.gm-screen]{SL-Schirm öffnen}."
            fr: "Les @Link[rules.players]{règles du jeu} expliquent comment lire les dés. Ces pages traitent de ce que vous décidez. Deux macros gardent les outils à portée de main : @Link[macros.request]{Demander un jet} et @Link[macros.gm-screen]{Ouvrir l’écran du MJ}."
          - as: h2
            en: "Who rolls, and how often"
            de: "Wer würfelt, und wie oft"
            fr: "Qui lance, et combien de fois"
          - only: [training]
            rule: D7
            from: [text]
            en: "For a minor task you may skip the roll: a character experienced in the skill succeeds."
            de: "Bei einer Routineaufgabe kannst du auf den Wurf verzichten: Wer in der Fertigkeit erfahren ist, schafft sie."
            fr: "Pour une tâche mineure, vous pouvez vous passer du jet : un personnage expérimenté dans la compétence réussit."
          - continues: true
            from: [ruling]
            en: A passion counts as experienced. Everyone else rolls.
            de: Eine Leidenschaft zählt als erfahren. Alle anderen würfeln.
            fr: Une passion compte comme de l’expérience. Les autres lancent les dés.
          - only: [training]
            as: example
            en: The party must cross a brook on a fallen tree. Whoever is experienced in Acrobatics simply walks over; only the others roll.
            de: Die Gruppe muss auf einem Baumstamm über einen Bach. Wer in Akrobatik erfahren ist, geht einfach hinüber; nur die anderen würfeln.
            fr: Le groupe doit franchir un ruisseau sur un tronc. Qui est expérimenté en Acrobatie passe sans y penser ; seuls les autres lancent les dés.
          - rule: D5, P9
            from: [ruling]
            en: "Give a check a task, and each character has one attempt at it.<only both> That holds in both rule sets.</only><only chance> A paid reroll is never a second attempt.</only> While your request is open, a roll that names its task answers it, on your terms. An earlier attempt stands on the card with its own skill and difficulty, and succeeds there only if it meets yours too."
            de: "Gib einer Probe eine Aufgabe, und jeder Charakter hat dafür einen Versuch.<only both> Das gilt in beiden Regelwerken.</only><only chance> Ein bezahlter Neuwurf ist nie ein zweiter Versuch.</only> Solange deine verlangte Probe offen ist, beantwortet sie jeder Wurf, der ihre Aufgabe nennt, zu deinen Bedingungen. Ein früherer Versuch steht mit seiner eigenen Fertigkeit und Schwierigkeit auf der Chatkarte und gilt dort nur als Erfolg, wenn er auch deine erreicht."
            fr: "Donnez une tâche à un jet, et chaque personnage n’a qu’une tentative.<only both> Cela vaut dans les deux systèmes.</only><only chance> Une relance payée n’est jamais une seconde tentative.</only> Tant que votre demande est ouverte, un jet qui nomme sa tâche y répond, à vos conditions. Une tentative antérieure figure sur la carte avec sa compétence et sa difficulté, et n’y réussit que si elle atteint aussi la vôtre."
          - from: [houseRule]
            en: "If you close a group check while answers are missing, it has a verdict only if they could not have changed it."
            de: "Schließt du eine Gruppenprobe, während noch Antworten fehlen, hat sie nur dann einen Ausgang, wenn diese nichts mehr hätten ändern können."
            fr: "Si vous closez un jet de groupe alors qu’il manque des réponses, il n’a d’issue que si elles n’auraient rien pu y changer."
          - as: h2
            en: What to tell the players
            de: Was die Runde erfährt
            fr: Que dire aux joueurs
          - rule: D8
            from: [text]
            en: When a check is decisive, tell the players its exact difficulty.
            de: Ist eine Probe entscheidend, nenne der Runde die genaue Schwierigkeit.
            fr: Quand un jet est décisif, annoncez aux joueurs sa difficulté exacte.
          - continues: true
            from: [setting]
            en: "<only d20>Any other d20 difficulty that you set starts hidden.</only> <only pool>A pool difficulty that you set starts shown.</only>"
            de: "<only d20>Jede andere W20-Schwierigkeit, die du festlegst, ist zunächst verborgen.</only> <only pool>Eine Poolschwierigkeit, die du festlegst, ist zunächst offen.</only>"
            fr: "<only d20>Toute autre difficulté de d20 que vous fixez est d’abord cachée.</only> <only pool>Une difficulté de réserve que vous fixez est d’abord visible.</only>"
      failure:
        name:
          en: Failing forward
          de: Scheitern, das weiterführt
          fr: L’échec qui fait avancer
        blocks:
          - as: opening
            icon: scales
            en: “It doesn’t work” is the dullest thing that you can say. Ask yourself instead what happens next.
            de: „Klappt nicht“ ist das Langweiligste, was du sagen kannst. Frag dich lieber, was als Nächstes geschieht.
            fr: « Ça ne marche pas » est la réponse la plus fade qui soit. Demandez-vous plutôt ce qui arrive ensuite.
          - rule: D9
            from: [text]
            en: A failure should move the story on. You can turn it into a success at a cost.
            de: Ein Fehlschlag soll die Geschichte voranbringen. Du kannst daraus einen Erfolg machen, der eine Komplikation mit sich bringt.
            fr: Un échec doit faire avancer l’histoire. Vous pouvez en faire une réussite avec contrepartie.
          - only: [chance]
            continues: true
            from: [ruling]
            en: For chance points it is still a failure.
            de: Für die Glückspunkte bleibt es ein Fehlschlag.
            fr: Pour les points de chance, cela reste un échec.
          - en: "A good cost gives the players something new to deal with: the door opens, but the dog wakes. If nothing comes to mind, roll on @Link[tables.costs]{Success, but…}"
            de: "Eine gute Komplikation gibt der Runde etwas Neues zu tun: Die Tür geht auf, aber der Hund wird wach. Fällt dir nichts ein, würfle auf @Link[tables.costs]{Erfolg, aber …}"
            fr: "Une bonne contrepartie donne aux joueurs un nouveau problème : la porte s’ouvre, mais le chien se réveille. En panne d’idée, tirez sur @Link[tables.costs]{Réussite, mais…}"
          - as: example
            picture: zetsan-centaur
            en: "@Link[heroes.zetsan]{Zetsan} fails at the lock. Instead of leaving the party in front of a shut door, you rule that it opens, but his pick breaks off in it. In the morning, someone will know."
            de: "@Link[heroes.zetsan]{Zetsan} scheitert am Schloss. Statt die Gruppe vor verschlossener Tür stehen zu lassen, entscheidest du: Es geht auf, aber der Dietrich bricht darin ab. Am Morgen wird es jemand merken."
            fr: "@Link[heroes.zetsan]{Zetsan} échoue devant la serrure. Plutôt que de laisser le groupe devant une porte close, vous décidez qu’elle s’ouvre, mais que le crochet casse dedans. Au matin, quelqu’un saura."
          - as: h2
            en: Correcting a check
            de: Eine Probe korrigieren
            fr: Corriger un jet
          - en: "On its card you can correct a check, or void it. The verdict is worked out again, and so is all that followed from it."
            de: "Auf ihrer Chatkarte kannst du eine Probe korrigieren oder annullieren. Der Ausgang wird neu bestimmt, und mit ihm alles, was daraus folgte."
            fr: "Sur sa carte, vous pouvez corriger un jet ou l’annuler. L’issue est recalculée, ainsi que tout ce qui en découlait."
          - only: [chance]
            rule: C10
            from: [ruling]
            en: When you correct, undo or void a check, its points are worked out again. A balance never goes below 0; the ledger notes what could not be taken back.
            de: Wenn du eine Probe korrigierst oder annullierst oder einen Neuwurf zurücknimmst, werden die Punkte neu berechnet. Der Stand fällt nie unter 0; was sich nicht zurückholen ließ, wird vermerkt.
            fr: Quand vous corrigez ou annulez un jet ou une relance, les points sont recalculés. Un solde ne passe jamais sous 0 ; l’historique note ce qui n’a pu être repris.
      secrets:
        name: { en: Who sees what, de: Wer was sieht, fr: Qui voit quoi }
        blocks:
          - as: opening
            icon: semi-closed-eye
            en: Some rolls are better when nobody knows how they went. Did the thief really go unseen?
            de: Manche Würfe sind spannender, wenn niemand ihren Ausgang kennt. Blieb der Dieb wirklich ungesehen?
            fr: Certains jets gagnent à rester secrets. Le voleur est-il vraiment passé inaperçu ?
          - from: [ruling]
            en: The visibility of a check decides who sees its result.
            de: Die Sichtbarkeit einer Probe bestimmt, wer ihr Ergebnis sieht.
            fr: La visibilité d’un jet détermine qui en voit le résultat.
          - as: table
            en: |
              Visibility | Seen by
              Public | Everyone
              To the GM | The roller and the GM
              Blind | The GM
              Only me | The roller
            de: |
              Sichtbarkeit | Das Ergebnis sehen
              Öffentlich | Alle
              An die SL | Die SL und wer würfelt
              Verdeckt | Nur die SL
              Nur für mich | Nur wer würfelt
            fr: |
              Visibilité | Qui voit le résultat
              Public | Tout le monde
              Au MJ | Le joueur et le MJ
              À l’aveugle | Le MJ
              Pour moi | Le joueur
          - from: [ruling]
            en: With a hidden difficulty, players see the verdict<only levels> and the levels</only>, but no difficulty, margin or odds.
            de: Bei verborgener Schwierigkeit sieht die Runde Ausgang<only levels> und Erfolgsgrade</only>, aber weder Schwierigkeit noch Abstand oder Chancen.
            fr: Quand la difficulté est cachée, les joueurs voient l’issue<only levels> et les niveaux</only>, mais ni la difficulté, ni la marge, ni les probabilités.
          - only: [chance]
            rule: C9
            from: [ruling]
            en: A blind check, or one with no difficulty yet, earns nothing and offers no reroll until you reveal or judge it.
            de: Eine verdeckte Probe oder eine ohne Schwierigkeit bringt weder Punkte noch einen Neuwurf, bis du sie aufdeckst oder bewertest.
            fr: Un jet à l’aveugle, ou encore sans difficulté, ne rapporte rien et ne se relance pas tant que vous ne l’avez pas révélé ou jugé.
          - only: [chance]
            rule: C12
            from: [setting]
            en: A roll that only the roller sees earns nothing, and you can mark any check as earning nothing. A difficulty that a player picked earns as usual, unless your world waits for you to confirm it.
            de: Ein Wurf, den nur die würfelnde Person sieht, bringt keine Punkte, und du kannst jede Probe von Punkten ausnehmen. Eine selbst gewählte Schwierigkeit zählt wie jede andere, sofern eure Welt nicht deine Bestätigung verlangt.
            fr: Un jet visible du seul joueur ne rapporte rien, et vous pouvez priver de gain n’importe quel jet. Une difficulté choisie par un joueur rapporte normalement, sauf si votre monde exige votre confirmation.
          - continues: true
            rule: C12
            from: [setting]
            en: "In such a world, a penalty that a player types earns no more than the check would have without it, and a second attempt keeps whose difficulty it was. The practice links of these rules never earn."
            de: "In einer solchen Welt bringt ein selbst eingetippter Malus nicht mehr ein, als die Probe ohne ihn gebracht hätte, und bei einem zweiten Versuch bleibt es dabei, wessen Schwierigkeit es war. Die Übungslinks dieser Regeln bringen nie Punkte."
            fr: "Dans un tel monde, un malus saisi par un joueur ne rapporte pas plus que le jet sans lui, et une seconde tentative garde l’auteur de sa difficulté. Les liens d’essai de ces règles ne rapportent jamais rien."
          - en: "This is secrecy on screen, like Foundry’s own blind rolls: every message reaches every player’s browser."
            de: "Geheim heißt hier: nicht auf dem Bildschirm, wie bei Foundrys eigenen verdeckten Würfen. Jede Nachricht erreicht jeden Browser der Runde."
            fr: "Le secret ne vaut qu’à l’écran, comme pour les jets à l’aveugle de Foundry : chaque message parvient au navigateur de chaque joueur."
      prepared:
        name: { en: Prepared checks, de: Vorbereitete Proben, fr: Jets préparés }
        blocks:
          - as: opening
            icon: scroll-unfurled
            en: Write a check into any journal between double square brackets, such as <code>/check climbing 14 hidden</code>, and it becomes a link. Click it to roll, or post it as a request. This short scene shows what a link can carry.
            de: Schreib eine Probe in doppelten eckigen Klammern in ein Journal, etwa <code>/check climbing 14 hidden</code>, und sie wird zum Link. Ein Klick würfelt sie, oder du verlangst sie von der Runde. Diese kurze Szene zeigt, was ein Link alles kann.
            fr: Écrivez un jet entre doubles crochets dans un journal, par exemple <code>/check climbing 14 hidden</code>, et il devient un lien. Cliquez pour lancer les dés, ou demandez-le aux joueurs. Cette courte scène montre ce qu’un lien peut contenir.
          - as: h2
            en: The toll tower
            de: Der Zollturm
            fr: La tour du péage
          - check: general-knowledge 12/10 minor
            en: "The party’s confiscated map lies at the top of the toll tower. Anyone who knows the town knows when the watch changes:"
            de: "Die beschlagnahmte Landkarte der Gruppe liegt oben im Zollturm. Wer die Stadt kennt, weiß, wann die Wache wechselt:"
            fr: "La carte confisquée au groupe se trouve en haut de la tour du péage. Qui connaît la ville sait l’heure de la relève :"
          - check: climbing 24/14 hidden
            task: { en: Tower wall, de: Turmmauer, fr: Mur de la tour }
            cost:
              {
                en: A slate falls into the yard.,
                de: Eine Schindel fällt in den Hof.,
                fr: Une ardoise tombe dans la cour.,
              }
            en: "A @Link[npcs.town-guard]{town guard} dozes at the door, and the wall is wet:"
            de: "Am Tor döst eine @Link[npcs.town-guard]{Stadtwache}, und die Mauer ist nass:"
            fr: "Un @Link[npcs.town-guard]{garde} somnole à la porte, et le mur est mouillé :"
          - check: lockpicking 30/16 decisive conditions=reactive
            task: { en: Toll chest, de: Zolltruhe, fr: Coffre du péage }
            en: "The chest has a good lock, and there are steps on the stairs:"
            de: "Die Truhe hat ein gutes Schloss, und auf der Treppe sind Schritte zu hören:"
            fr: "Le coffre a une bonne serrure, et des pas résonnent dans l’escalier :"
          - check: perception 30/16 hidden blind modifier=-2
            en: The @Link[npcs.captain]{captain} has been sitting in the dark all along, and has an offer to make. Does anyone notice her first?
            de: Die @Link[npcs.captain]{Hauptfrau} sitzt schon die ganze Zeit im Dunkeln und hat ein Angebot zu machen. Bemerkt sie jemand vorher?
            fr: La @Link[npcs.captain]{capitaine} attend dans le noir depuis le début, avec une offre à faire. Quelqu’un la remarque-t-il à temps ?
