# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Deutsch
language-direction = ltr
app-name = Ludo
back = Zurück
close = Schließen
dismiss = Ausblenden
try-again = Noch einmal versuchen
home = Startseite
save = Speichern
copy = Kopieren
copy-done = Kopiert
copy-failed = Zum Kopieren markieren
percent = { $value }{"\u00A0"}%
decimal-mark = {","}
full-stop = {"."}
start-too-old = Dieser Browser ist zu alt für Ludo. Aktualisiere ihn oder Android System WebView, oder bring iOS auf 16.4 oder neuer.
start-failed = Ludo konnte nicht geladen werden. Prüfe deine Verbindung und öffne es noch einmal.
loading-failed = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung. Ludo versucht es weiter.

## Players

colour-name = { $colour ->
   *[red] Rot
    [green] Grün
    [yellow] Gelb
    [blue] Blau
    [white] Weiß
    [black] Schwarz
    [purple] Lila
    [orange] Orange
}
colour = { $colour ->
   *[red] Rot
    [green] Grün
    [yellow] Gelb
    [blue] Blau
    [white] Weiß
    [black] Schwarz
    [purple] Lila
    [orange] Orange
}
level = { $level ->
   *[person] Person
    [random] Zufall
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
}
computer = Computer: { level }
computer-name = { $colour ->
   *[red] Rubi
    [green] Kiwi
    [yellow] Sonni
    [blue] Welle
    [white] Flocke
    [black] Rabe
    [purple] Beere
    [orange] Mango
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] 1.
    [2] 2.
    [3] 3.
   *[other] { $place }.
}
pieces-home = { $count } im Ziel
squares-come = Fortschritt in Feldern: { $count }
team = Team { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = im Team mit { $partner }
people = Personen
person-new = Neue Person
person-name = Name, wenn du magst
person-face = Gesicht
face = { $face ->
   *[fox] Fuchs
    [unicorn] Einhorn
    [tiger] Tiger
    [turtle] Schildkröte
    [panda] Panda
    [dog] Hund
    [cat] Katze
    [frog] Frosch
    [lion] Löwe
    [rabbit] Hase
    [owl] Eule
    [bear] Bär
    [monkey] Affe
    [penguin] Pinguin
    [octopus] Krake
    [koala] Koala
    [chick] Küken
    [elephant] Elefant
    [butterfly] Falter
    [mouse] Maus
    [whale] Wal
    [sunflower] Blume
    [pig] Ferkel
    [rocket] Rakete
}
person-colour = Lieblingsfarbe
person-edit = Name oder Gesicht ändern
person-is-me = Spielt allein, auf der Leiter und online
person-switch = Wechseln
person-switch-to = Zu { $name } wechseln
person-name-taken = Hier heißt schon jemand so. Ergänze einen Buchstaben oder Spitznamen.
person-face-taken = Hier hat schon jemand nur dieses Gesicht. Gib einen Namen ein oder wähle ein anderes.
people-too-many = Ludo merkt sich bis zu { $most } Personen. Entferne erst eine oder führe zwei zusammen. Gäste können immer spielen.
pick-face = Gesicht wählen
who-are-you = Wer bist du?
who-are-you-about = Wähle ein Gesicht für deine Siege.
not-now = Nicht jetzt
merge = Mit einer Person vereinen
merge-ask = Ist { $name } doppelt hier? Wähle den anderen Eintrag.
merge-text = Alle Spiele von { $gone } zählen dann für { $kept }, und nur { $kept } bleibt. Das lässt sich nicht rückgängig machen.
merge-yes = Vereinen
merge-have-met = Diese beiden haben im selben Spiel gespielt und können nicht eine Person sein.
remove = Person entfernen
remove-ask = { $name } entfernen?
remove-text = Der Name verschwindet aus früheren Spielen, Serie und Leiter werden gelöscht. Alle anderen behalten ihre Ergebnisse.
remove-is-playing = Diese Person ist in einem laufenden Spiel. Beende es erst oder gib es auf.
namesakes-ask = Ist „{ $theirs }“ in der Datei dieselbe Person wie „{ $own }“ auf diesem Gerät?
namesakes-same = Dieselbe
namesakes-other = Jemand anderes
namesakes-all = Alle dieselben

## Home

tagline = Deine Regeln, und Würfel zum Nachprüfen.
continue = Weiterspielen
play = Spielen
play-again = Noch einmal
door-computer = Computer
door-together = Zusammen
door-friends = Freunde
people-as = Personen. Du spielst als { $name }
ladder-step = Gegner { $step } von { $steps }
quick-game = Schnelles Spiel
quick-game-about = Einmal tippen, ein paar Minuten
against-computer = Gegen den Computer
pass-phone = Handy reihum
services = Öffentliche Tische und Liga

## Set-up

setup-game = Spiel
setup-title = Wer spielt mit?
setup-hint = Tippe ein Gesicht an, um es zu setzen
setup-needs = Setze { $count } Spieler zum Start
setup-full = Dieses Spiel hat nur { $most } Plätze
setup-left-out = Dieses Spiel hat { $most } Plätze. Nicht dabei: { $names }.
guest = Gast
tray-new = Neu
more-games = Mehr
unseat = Vom Brett nehmen
real-dice = Eigene Würfel
real-dice-about = Würfle von Hand und tippe an, was gefallen ist.
real-dice-text = Die Personen würfeln selbst, darum hat dieses Spiel kein Siegel. Computer würfeln in der App.
real-dice-ask = Würfle und tippe die Zahl an
real-dice-first = Wirf beide Würfel und tippe die erste Zahl an
real-dice-second = Tippe jetzt die zweite Zahl an
real-dice-over = Jede andere Zahl beginnt von vorn
confirm-die = Tippe zur Bestätigung noch einmal auf die { $die }
setup-minutes = Etwa { $minutes } Min.
help-small = Hilfe für die Kleinen
help-for = Hilfe für { $name }
help-who = Wer bekommt Hilfe?
help-none = Keine ist an
help-about = Hilfe ändert nie die Würfel. Den besten Zug und den Vorsprung gibt es offline, aber nicht im heutigen Spiel oder auf der Leiter, und alle sehen sie.
show-best = Besten Zug zeigen
show-best-about = Die passende Figur hüpft. Die Wahl bleibt frei.
start-help = Vorsprung
start-help-about = So viele Figuren beginnen im Ziel.
start-cut = Diese Regeln kürzen den Vorsprung von { $name } auf { $count }.
confirm-moves = Züge bestätigen
confirm-moves-about = Ein Tipp zeigt den Zug, ein zweiter spielt ihn.
confirm-move = Tippe noch einmal, um Figur { $piece } zu ziehen
had-start = Vorsprung für { $name }: { $count } schon im Ziel.
start = Starten
name-too-long = Ein Name darf bis zu { $most } Zeichen haben.
name-taken = So heißt schon jemand anderes.
preset = { $preset ->
   *[classic] Klassisch
    [league] Rennen
    [teams] Teams
    [quick] Schnell
    [duel] Duell
    [parchis] Parchís
    [german] Deutsche Art
    [american] Amerikanisch
    [parchis_two_dice] Parchís, 2 Würfel
    [nigerian] Nigerianisch
}
preset-changed = { $preset } mit Hausregeln
preset-about = { $preset ->
   *[classic] Das Familienspiel, bis zum letzten Platz.
    [league] Wer zuerst im Ziel ist, beendet das Spiel.
    [teams] Rot und Gelb gegen Grün und Blau.
    [quick] Je zwei Figuren, eine ist schon draußen.
    [duel] Weiß gegen Schwarz, ohne sichere Felder.
    [parchis] Aus Spanien: Barrieren, und 20 für einen Rauswurf.
    [german] Eine Figur pro Feld, und keins ist sicher.
    [american] Zwei Würfel, Barrieren, und vier Züge für einen Pasch.
    [parchis_two_dice] Parchís mit zwei Würfeln. Nach einem Pasch würfelst du nochmal.
    [nigerian] Zwei Würfel, und ein Rauswurf bringt deine Figur ins Ziel.
}
indian = Indisch
indian-about = Erst rauswerfen, dann ins Ziel. Paare sind sicher.
many-suggests-quick = Zu fünft oder sechst dauert es lange. Lieber „Schnell“ spielen
house-rules = Hausregeln
house-rules-changes = { $count ->
    [0] Nichts geändert
    [one] 1 Änderung
   *[other] { $count } Änderungen
}
switch = { $switch ->
   *[one_releases] Raus mit einer 1
    [capture_bonus] Rauswurf-Bonus
    [home_bonus] Ziel-Bonus
    [three_sixes_forfeit] Dritte 6 beendet den Zug
    [unplayable_six_rolls_again] Nach jeder 6 nochmal
    [safe_squares] Sichere Felder
    [blockades] Sperren
    [three_tries] Dreimal würfeln
    [head_start] Vorsprung
    [must_capture] Rauswurf-Pflicht
    [no_stacking] Kein Stapeln
    [safe_pairs] Sichere Paare
    [capture_to_go_home] Ins Ziel nur nach Rauswurf
    [goal_jumping] Überspringen im Ziel
    [two_colours] Je zwei Farben
}
switch-about = { $switch ->
   *[one_releases] Auch mit einer 1 kommt eine Figur raus.
    [capture_bonus] Wer rauswirft, würfelt nochmal.
    [home_bonus] Wer eine Figur ins Ziel bringt, würfelt nochmal.
    [three_sixes_forfeit] Die dritte 6 in Folge wird nicht gezogen.
    [unplayable_six_rolls_again] Auch nach einer 6, die keine Figur ziehen kann, würfelst du nochmal.
    [safe_squares] Auf Startfeldern und Sternen wird niemand rausgeworfen.
    [blockades] Zwei Figuren zusammen halten Gegner auf.
    [three_tries] Ist keine Figur draußen, darfst du dreimal würfeln.
    [head_start] Eine Figur beginnt auf dem Startfeld.
    [must_capture] Wer rauswerfen kann, muss es tun.
    [no_stacking] Auf der Laufbahn teilen sich deine Figuren nur sichere Felder.
    [safe_pairs] Zwei Figuren zusammen kann niemand rauswerfen.
    [capture_to_go_home] Deine Zielgerade öffnet sich erst, wenn du jemanden rausgeworfen hast.
    [goal_jumping] Auf den Zielfeldern dürfen Figuren einander überspringen.
    [two_colours] Zu zweit spielt jeder zwei Farben.
}
switch-idle = Ohne Wirkung zusammen mit „{ $rule }“.
switch-set = { $name }: { $state ->
   *[on] an
    [off] aus
}
pieces-set = Je { $count } Figuren
pieces = Figuren pro Farbe
pieces-about = Mit weniger Figuren geht es schneller.
finish-title = Das Ende
finish = { $finish ->
   *[places] Alle Plätze ausspielen
    [first_by_progress] Zuerst im Ziel, dann nach Strecke
    [first_by_home] Zuerst im Ziel, dann nach Figuren im Ziel
    [first_piece] Die erste Figur im Ziel gewinnt
}
finish-about = { $finish ->
   *[places] Gespielt wird, bis nur noch eine Farbe übrig ist. Wer früher fertig ist, hat den besseren Platz.
    [first_by_progress] Wer zuerst alle Figuren im Ziel hat, beendet das Spiel. Bei den anderen zählt, wie weit ihre Figuren gekommen sind.
    [first_by_home] Wer zuerst alle Figuren im Ziel hat, beendet das Spiel. Bei den anderen zählen erst die Figuren im Ziel, dann die geschaffte Strecke.
    [first_piece] Die erste Figur im Ziel gewinnt das Spiel. Bei den anderen zählt, wie weit ihre Figuren gekommen sind.
}
save-rules = Diese Regeln speichern
save-rules-text = Nächstes Mal findest du sie unter ihrem Namen. Nimmst du einen Namen, den du schon benutzt hast, werden die alten Regeln ersetzt.
save-rules-name = Name für diese Regeln
save-rules-example = Unsere Regeln
save-rules-taken = So heißt schon eines der Spiele der App.
delete-rules = „{ $name }“ löschen
delete-rules-ask = „{ $name }“ löschen?
delete-rules-text = Spiele mit diesen Regeln behalten sie.
delete-rules-no = Behalten
reset-rules = Zurück zu „{ $preset }“ ohne Hausregeln

## The table

board = Das Spielbrett. Das Menü kann die Stellung beschreiben.
menu = Menü
table-unsaved = Nicht gespeichert
table-over = Das Spiel ist aus!
roll = Würfeln
move = Ziehen
is-playing = { $name } ist dran
leading = In Führung
progress = { $percent }{"\u00A0"}% des Weges, { $count } im Ziel
die-unrolled = Der Würfel, noch nicht geworfen
dice-unrolled = Die Würfel, noch nicht geworfen
first-roll = { $board ->
   *[cross] Tippe auf „Würfeln“ oder den Würfel
    [duel] Mit einer 6 kommst du raus
    [two-dice] Tippe auf „Würfeln“ oder die Würfel
}
turn-yours = Du bist dran, { $name }
turn-again = Nochmal, { $name }
turn-theirs = { $name } ist dran
rolling = { $name } würfelt…
rolled = { $name } würfelt { $dice }
you-rolled = { $name }, dein Wurf: { $dice }
moment-capture = { $name } wirft { $victims } raus!
moment-home = { $name } hat eine Figur im Ziel!
moment-all-home = { $name } hat alle im Ziel!
moment-sent-back = { $name } verliert eine Figur!
counts = { $name } zieht { $count } vor
left-to-play = Noch zu ziehen: { $amounts }
bonus-earned = Das gibt { $count } Felder
bonus-lost = Keine Figur kann { $count } ziehen
dice-lost = Keine Figur kann { $amounts } ziehen
six-counts-seven = Die 6 zählt 7
undersides-count = Auch die Unterseiten zählen
choose-piece = Wähle eine Figur
choose-square = Wähle, wohin Figur { $piece } zieht
other-piece = Andere Figur
roll-first = Würfle zuerst
throw-goes-on = Eine 6: weiterwürfeln
tries-left = { $left ->
    [one] Letzter Versuch
   *[other] Noch { $left } Versuche
}
moving-for = Zieht für { $partner }
piece-does = Figur { $piece }: { $does }
pieces-do = Figuren { $pieces }: { $does }
piece-reason = Figur { $piece } { $reason }
hint = Tipp
hint-text = Tipp: Figur { $piece } { $reason }.
hint-close = Knapp: Figur { $piece } { $reason }.
hint-next = Zweitbester Zug: Figur { $piece } ({ $does }).
hint-two-parts = Tipp: Erst Figur { $piece }. Figur { $then } { $reason }.
hint-two-moves = Tipp: Erst Figur { $piece }, dann Figur { $then }.
reason = { $kind ->
    [captures] wirft { $colour } raus
    [chases] jagt { $colour }
    [home] zieht ins Ziel
    [lane] ist auf der Zielgeraden sicher
    [out] kommt raus
    [escapes] läuft { $colour } davon
    [blocks] baut eine Sperre
    [barrier] baut eine Barriere
    [pair] bildet ein sicheres Paar
    [shelters] kommt auf ein sicheres Feld
    [avoids] lässt Figur { $other } sicherer stehen
    [keeps] lässt Figur { $other } in Sicherheit
    [protects] schützt Figur { $other }
    [lets-chase] lässt Figur { $other } weiter { $colour } jagen
    [waits] zieht, denn Figur { $other } wartet sicher
    [ahead] ist näher am Ziel als Figur { $other }
    [behind] hat es weiter als Figur { $other }
   *[only] hat den einzigen Zug
    [throw] gehört zur besten Zugfolge für diesen Wurf
}
figure = { $kind ->
    [setback] Die gegnerische Figur verliert { $squares ->
        [one] 1 Feld.
       *[other] { $squares } Felder.
    }
    [setback-many] Diese Figuren verlieren { $squares } Felder.
    [setback-other] Mit Figur { $other } wären es { $squares }.
    [home] Das macht { $count } von { $pieces } im Ziel.
    [flight] Gefahr für Figur { $piece }: { $staying }, wenn sie bleibt, sonst { $moving }.
    [shield] Ihre Gefahr: { $with } statt { $without } mit Figur { $other }.
    [threat] Rauswurf-Chance: { $with } statt { $without } mit Figur { $other }.
    [danger-after] Nach dem ganzen Wurf Gefahr für Figur { $piece }: { $with }.
   *[danger] Aber Gefahr für Figur { $piece }: { $with }.
}
chance = { $kind ->
    [none] keine
    [tiny] fast keine
    [most] über 9 von 10
   *[about] etwa { $times } von { $throws }
}
victims = { $count ->
    [one] { $colour }
   *[other] { $count }-mal { $colour }
}
move-offer = { $kind ->
    [capture] wirft { $victims } raus
    [home] zieht ins Ziel
    [out] kommt raus
    [out-to] kommt raus
    [star] auf einen Stern
    [start] auf ein sicheres Startfeld
    [into-lane] auf die Zielgerade
    [along-lane] weiter zum Ziel
    [safe] auf ein sicheres Feld
    [round] läuft noch eine Runde
   *[forward] { $squares } vor
}
choice-title = { $kind ->
    [capture] Rauswurf
    [home] Ins Ziel
    [out] Zum Start
    [out-to] Zum Start
    [star] Zum Stern
    [start] Sicher
    [into-lane] Abbiegen
    [along-lane] Richtung Ziel
    [safe] Sicher
    [round] Neue Runde
   *[forward] { $squares } vor
}
choice-rank = { $rank ->
    [base] Aus dem Haus
    [back] Ganz hinten
    [near-back] Weiter hinten
    [middle] In der Mitte
    [near-front] Weiter vorn
   *[front] Ganz vorn
}
choice-left = Dann noch { $left }
choice-locked = Zielgerade noch zu
choice-victims = Wirft { $victims } raus
why-yours = { $why ->
   *[six] Raus kommst du nur mit 6
    [one-or-six] Raus kommst du nur mit 1 oder 6
    [five] Raus kommst du nur mit 5
    [own-piece] Deine eigene Figur ist im Weg
    [five-in-all] Raus kommst du nur mit 5, einzeln oder als Summe
}
why-theirs = { $why ->
   *[six] Kommt nur mit 6 raus
    [one-or-six] Kommt nur mit 1 oder 6 raus
    [five] Kommt nur mit 5 raus
    [own-piece] Die eigene Figur ist im Weg
    [five-in-all] Kommt nur mit 5 raus, einzeln oder als Summe
}
why = { $why ->
    [third-six] Dritte 6: Zug vorbei
    [blockade] Eine Sperre ist im Weg
    [too-far] { $count } ist zu weit
    [seven-too-far] Die 6 zählt 7, das ist zu weit
    [barrier] Eine Barriere ist im Weg
    [full-square] Ihr Feld ist voll
    [no-jumping] Im Ziel wird nicht übersprungen
    [at-home] Schon im Ziel
    [count-in-base] Mit { $count } Feldern kommt keine Figur raus
    [come-out] Mit der { $count } muss eine Figur raus
    [clear-start] Erst muss das Startfeld frei werden
    [open-barrier] Die 6 muss die Barriere öffnen
    [capture] Rauswerfen ist Pflicht
   *[other] Andere Figuren sind im Weg
    [third-double] Dritter Pasch: Zug vorbei
    [double-opens] Ein Pasch muss die Barriere öffnen
    [safe-rival] Ein Gegner besetzt das sichere Feld
    [same-pair] Eine Barriere darf nicht als Paar weiter
}
too-far-for = { $count } ist zu weit für Figur { $piece }
spared = { $by ->
    [pair] Ein Paar ist sicher
   *[square] Auf diesem Feld kein Rauswurf
    [other-die] Kein Rauswurf: Keine andere Figur kann den anderen Würfel nutzen
}
told-move = { $name } würfelt { $dice } und { $kind ->
    [capture] wirft { $victims } raus
    [home] bringt Figur { $piece } ins Ziel
    [out] kommt mit Figur { $piece } raus
    [out-to] kommt raus auf { $square }
    [to] zieht auf { $square }
    [star] erreicht einen Stern
    [start] erreicht ein sicheres Startfeld
    [into-lane] erreicht die Zielgerade
    [safe] erreicht ein sicheres Feld
    [round] läuft noch eine Runde
   *[forward] zieht Figur{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, für { $partner }
told-placed = { $name } holt den { $place } Platz!
told-sent-back = { $name } würfelt die dritte 6, und Figur { $piece } muss zurück
told-sent-back-double = { $name } würfelt den dritten Pasch, und Figur { $piece } muss zurück
told-skipped = { $name } setzt aus
told-draw = Unentschieden vereinbart
said-no-move = { $name } würfelt { $dice }, kein Zug
said-move = { $name } { $kind ->
    [capture] wirft { $victims } raus
    [home] ins Ziel
    [out] kommt raus
    [out-to] raus auf { $square }
    [to] auf { $square }
    [into-lane] auf die Zielgerade
   *[forward] zieht { $squares }
}
said-total = { $name } { $squares ->
    [0] bleibt stehen
   *[other] zieht { $squares }
}
said-lost = { $name }, deine Figur { $piece } ist zurück im Haus

## The table's sheets

log = Letzte Züge
log-empty = Noch hat niemand gewürfelt.
position = Stellung beschreiben
position-key = Die Felder sind in Laufrichtung von 1 bis { $last } nummeriert. Die Startfelder sind: { $starts }.
position-start = { $colour } auf { $number }
needs-capture = Muss erst rauswerfen, um ins Ziel zu dürfen.
whereabouts = { $kind ->
    [base] im Haus
    [home] im Ziel
    [lane] auf der Zielgeraden, noch { $left } bis ins Ziel
    [safe] sicher auf Feld { $number }, noch { $left } bis ins Ziel
    [duel] auf { $square }
    [duel-home] im Ziel auf { $square }
    [locked] auf Feld { $number }
    [safe-locked] sicher auf Feld { $number }
    [goal] im Ziel, auf Feld { $number } von 4
    [corner] auf Feld { $number }, direkt vor ihrem Startfeld
   *[track] auf Feld { $number }, noch { $left } bis ins Ziel
}
in-pair = { $kind ->
    [barrier] Teil einer Barriere
    [blocks] Teil einer Sperre
   *[pair] Teil eines sicheren Paars
}
seal-title = Die Würfel sind versiegelt
seal-text = Vor dem ersten Wurf wurden die Würfel aller Spieler gemischt und versiegelt, wie ein Stapel Karten. Niemand kann sie jetzt noch ändern, auch der Computer nicht. Am Ende des Spiels wird das Siegel geöffnet, und du kannst jeden Wurf prüfen.
seal-sixes = Sechsen bisher
seal-show = Siegel ansehen
seal-proof = Die Mischung kommt aus einem Geheimnis, das am Ende des Spiels gezeigt wird. Die Prüfsumme ist der Fingerabdruck dieses Geheimnisses.
commitment = Prüfsumme
who-plays = Wer spielt
who-plays-text = Ein Computer kann jederzeit einen Platz übernehmen und wieder abgeben. In der Bilanz zählt das Spiel für den, der den größten Teil gespielt hat.
who-plays-seat = Wer spielt für { $name }
keep-playing = Weiterspielen
new-rules = Regeln ändern
new-rules-ask = Mit anderen Regeln neu anfangen?
new-rules-text = Ein Spiel behält die Regeln, mit denen es begonnen hat. Wenn du das neue startest, wird dieses aufgegeben.
new-rules-placed-text = Ein Spiel behält die Regeln, mit denen es begonnen hat. Wenn du das neue startest, spielen die Computer dieses zu Ende, und die bisherigen Platzierungen bleiben.
new-rules-yes = Neue Regeln wählen
give-up = Aufgeben
give-up-ask = Dieses Spiel aufgeben?
give-up-text = Es endet jetzt für alle, und niemand gewinnt. Die Würfel kannst du trotzdem prüfen.
give-up-placed-text = Jemand ist schon fertig. Die Computer können den Rest sofort spielen, damit die bisherigen Platzierungen bleiben.
keep-places = Platzierungen behalten
give-up-all = Ohne Sieger beenden
give-up-one = Einen Platz dem Computer geben
finishing = Die Computer spielen zu Ende
let-finish = Zu Ende spielen lassen
let-finish-ask = Sollen die Computer zu Ende spielen?
let-finish-text = Sie spielen sofort für alle bis zum Schluss, mit denselben versiegelten Würfeln. Das Ergebnis zählt für die Bilanz.
let-finish-real-text = Sie würfeln und ziehen sofort für alle bis zum Schluss. Das Ergebnis zählt für die Bilanz.
let-finish-yes = Zu Ende spielen
draw = Unentschieden vereinbaren
draw-ask = Unentschieden?
draw-text = { $players } müssen beide zustimmen. Sie teilen sich den ersten Platz.
draw-yes = Wir stimmen beide zu

## Result

result-winners = { $count ->
    [one] { $names } gewinnt!
   *[other] { $names } gewinnen!
}
result-draw = Unentschieden
result-given-up = Aufgegeben
result-settled = Die Computer haben den Rest gespielt.
wins-this-month = { $count } Siege in diesem Monat
line-most-captures = Am meisten rausgeworfen: { $count }
line-comeback = { $squares } Felder Rückstand aufgeholt
line-unlucky = Drangeblieben. Sechsen: { $sixes } in { $rolls } Würfen
line-lead = Felder Vorsprung: { $squares }
line-close = Ganz knapp! Fehlende Felder: { $squares }
line-all-home = Alle Figuren ins Ziel gebracht
line-captures = Figuren rausgeworfen: { $count }
line-sixes = { $count } Sechsen gewürfelt
line-well-played = Danke fürs Spiel!
rival-left = „Komm bald wieder. Ich warte.“
award-captures = Die meisten Rauswürfe
award-comeback = Beste Aufholjagd
award-unluckiest = Die wenigsten Sechsen
result-share = Teilen
result-share-picture = Bild teilen
result-share-failed = Dieses Gerät konnte das Bild nicht teilen. Ein Screenshot tut es auch.
games-together = { $count ->
    [0] Noch kein Spiel zusammen beendet
    [one] 1 Spiel zusammen
   *[other] { $count } Spiele zusammen
}
rematch-join = Zur Revanche
rematch-for-fun = { $rematch } (ohne Wertung)
check-dice = Würfel prüfen
forget = Dieses Spiel löschen
forget-ask = Dieses Spiel löschen?
forget-text = Sein Protokoll ist dann für immer weg, und es zählt nicht mehr für die Bilanz.
forget-no = Behalten

## Review

review = Analyse
review-working = Jeder Wurf und Zug wird angeschaut…
review-too-long = Dieses Spiel ist zu lang für eine Analyse. Die Grenze liegt bei { $most } Würfen und Zügen.
chart-title = Wer vorn lag
chart-text = Je breiter eine Farbe, desto größer ihre Siegchance.
chart-start = Anfang
chart-end = Ende
chart-range = { $names }: eine Chance zwischen { $low }{"\u00A0"}% und { $high }{"\u00A0"}%.
marks-title = Glück und Können
marks-text = Ein Punkt ist 1 Prozent Siegchance. Chancen kann man viele Male gewinnen und wieder verlieren, darum können es über 100 Punkte werden. Der beste Zug ist der, den „Schwer“ machen würde.
marks-luck = Zum Glück zählt jeder Wurf des Spiels, auch die der Gegner.
luck = { $grade ->
    [very-bad] Viel Pech
    [bad] Etwas Pech
   *[even] Normales Glück
    [good] Etwas Glück
    [very-good] Viel Glück gehabt
}
luck-points = { $points ->
    [0] Glück und Pech glichen sich aus.
    [one] Die Würfel { $sign ->
        [minus] kosteten
       *[plus] brachten
    } 1 Punkt.
   *[other] Die Würfel { $sign ->
        [minus] kosteten
       *[plus] brachten
    } { $points } Punkte.
}
skill = { $grade ->
   *[none] Keine Wahl gehabt
    [learning] Übt noch
    [fair] Ordentliche Züge
    [good] Gute Züge
    [great] Tolle Züge
    [perfect] Perfekte Züge
}
skill-points = Bester Zug in { $best } von { $choices ->
    [one] 1 Fall
   *[other] { $choices } Fällen
}. { $points ->
    [0] Kein Punkt verloren.
    [one] 1 Punkt verloren.
   *[other] { $points } Punkte verloren.
}
marks-own = Züge, die ein Computer für eine Person gemacht hat, zählen nicht mit.
marks-helped = In diesem Spiel wurde der beste Zug gezeigt.
slips-title = Die teuersten Züge
slips-none = Kein Zug hat hier auch nur einen Punkt gekostet.
slip-cost = Dieser Zug kostete { $points ->
    [one] 1 Punkt
   *[other] { $points } Punkte
}
slip-played = Gespielt
slip-best = Am besten
slip-show = Ganzes Brett ansehen
slip-retry = Nochmal versuchen
slip-reveal = Lösung zeigen
retry-ask = Welche Figur würdest du jetzt ziehen?
retry-verdict = { $verdict ->
    [best] Ja, das ist der beste Zug!
    [played] Das ist der Zug aus dem Spiel. Es gibt einen besseren.
   *[other] Es gibt einen besseren Zug.
}
replay-title = Wiederholung
replay-play = Wiederholung abspielen
replay-pause = Wiederholung anhalten
replay-captures = Ein Rauswurf
replay-slips = Ein teurer Zug
replay-back = Einen Schritt zurück
replay-next = Einen Schritt vor
replay-step = Schritt { $step } von { $steps }

## Dice check

dice-check = Würfel prüfen
verdict-checked = Geprüft
verdict-partly = Teils geprüft
verdict-no-seal = Kein Siegel
finding-no-seal = Dieses Spiel wurde mit echten Würfeln gespielt, darum gibt es kein Siegel zum Prüfen. Jeder Zug folgt den Regeln.
verdict-mismatch = Abweichung
finding-checked = { $rolls ->
    [0] Niemand hat gewürfelt. Das Geheimnis ist das, das versiegelt wurde.
    [one] Der einzige Wurf ergibt sich aus dem Geheimnis, das vor dem Spiel versiegelt wurde.
   *[other] Alle { $rolls } Würfe ergeben sich aus dem Geheimnis, das vor dem Spiel versiegelt wurde, und jeder Zug folgt den Regeln.
}
finding-public = Die Würfel eines Tagesspiels sind öffentlich und an diesem Datum für alle gleich. Jeder Wurf ergibt sich aus dem Datum, und jeder Zug folgt den Regeln.
finding-from-file = { $rolls ->
    [one] Der einzige Wurf ergibt
   *[other] Alle { $rolls } Würfe ergeben
} sich aus dem Geheimnis im Protokoll, und jeder Zug folgt den Regeln. Das Protokoll stammt aus einer Datei, darum hat dieses Gerät das Siegel vor dem Spiel nicht gesehen. Vergleiche seine Prüfsumme mit der, die du aufbewahrt hast.
finding-no-secret = Jeder Zug folgt den Regeln, aber das Geheimnis wurde nie gezeigt. Darum lassen sich die Würfel nicht prüfen.
finding-missed-start = Jeder Wurf ergibt sich aus dem Geheimnis und passt zu dem, was dieses Gerät gesehen hat. Es kam aber erst nach dem Start dazu und kann darum nicht bestätigen, dass die Würfel vorher versiegelt wurden.
finding-salt-not-used = Jeder Wurf ergibt sich aus dem Geheimnis, das vor dem Spiel versiegelt wurde. Aber in die Würfel wurde kein Zufallswert dieses Geräts gemischt. Darum kann es nicht ausschließen, dass der Server sie ausgesucht hat.
finding-unusual-opening = Dieses Spiel begann nicht mit der üblichen Startstellung. Das Siegel deckt die Startstellung nicht ab, also beweist das Ergebnis nichts.
finding-went-back = Der Server ist in diesem Spiel zurückgesprungen, wie nach dem Einspielen einer Sicherung. Vergessene Würfe und Züge: { $count }. Jeder Wurf folgt aus dem Geheimnis.
seal-covers = Das Siegel deckt die Würfel ab, nicht die Züge.
finding-wrong-salts = Die Zufallswerte im Protokoll sind nicht die, die der Server bestätigt hat.
finding-rewritten = Aktion { $action } im Protokoll ist nicht die, die der Server während des Spiels bestätigt hat.
verdict-badge = Würfel: { $verdict }
finding-wrong-seal = Das Geheimnis ist nicht das, das versiegelt wurde.
finding-wrong-die = Bei Aktion { $action } steht im Protokoll eine { $recorded }, aber das Geheimnis ergibt eine { $sealed }.
finding-illegal = Aktion { $action } im Protokoll verstößt gegen die Regeln.
finding-wrong-opening = Die Regeln oder die Startstellung im Protokoll sind falsch.
finding-wrong-result = Das Ergebnis im Protokoll ist nicht das, zu dem seine Züge führen.
check-limits = Die Prüfung zeigt, ob die Würfel aller Spieler vor dem Start versiegelt wurden. Sie kann nicht zeigen, dass beim Austeilen niemand vorab nachgesehen hat.
faces-title = Wie die Würfel fielen
faces-text = Der Streifen zeigt den Bereich fairer Würfel. Nur in etwa 1 von 100 fairen Spielen liegt ein Balken außerhalb.
faces-range = { $rolls ->
    [one] 1 Wurf
   *[other] { $rolls } Würfe
} · fairer Bereich: { $low } bis { $high }
faces-bar = Augenzahl { $face }: { $count ->
    [one] einmal
   *[other] { $count }-mal
}
wait-title = Das längste Warten auf eine { $face }
wait-text = { $name } hat { $rolls }-mal in Folge keine { $face } gewürfelt. { $common }
wait-always = So lange wartet jemand in fast jedem fairen Spiel dieser Länge.
wait-common = So lange wartet jemand in etwa { $games } von 100 fairen Spielen dieser Länge.
wait-rare = So lange wartet jemand in etwa 1 von { $games } fairen Spielen dieser Länge.
sixes-title = Sechsen in all deinen gespeicherten Spielen
sixes-people = Personen
sixes-computers = Computer
sixes-count = { $sixes } in { $rolls ->
    [one] 1 Wurf
   *[other] { $rolls } Würfen
}
sixes-text = Faire Würfel kommen immer näher an 16,7{"\u00A0"}% heran.
raw-title = Der Beweis und seine Grenzen
secret = Geheimnis
record = Protokoll
command = Befehl
by-hand-title = Selbst nachprüfen
by-hand-seal = In einem Terminal gibt das die Prüfsumme aus.
by-hand-die = Das ergibt den ersten Wurf von { $name }. Nimm das erste Paar Hex-Ziffern, das kleiner als fc ist, teile es durch 6 und zähle 1 zum Rest dazu. Es sollte { $die } herauskommen.
save-record = Protokoll als Datei speichern
save-record-failed = Die Datei ließ sich dort nicht speichern. Versuch es an einem anderen Ort.
open-record = Protokoll öffnen
open-record-text = Hat dir jemand das Protokoll eines Spiels geschickt? Öffne es, um jeden Wurf zu prüfen und jeden Zug zu analysieren.
open-record-own = Deine letzten Spiele
file-unreadable = Die Datei ließ sich nicht lesen.
file-too-large = Diese Datei ist größer, als ein Protokoll sein kann. Die Grenze liegt bei { $most } MB.
file-cut-off = Dieses Protokoll ist leer oder bricht vor dem Ende ab.
file-newer = Dieses Protokoll stammt aus einer neueren Version von Ludo. Aktualisiere die App, um es zu öffnen.
file-is-export = Diese Datei ist ein Export vieler Spiele. Importiere sie unter „Optionen“. Dann kannst du jedes davon unter „Bilanz“ prüfen.
file-not-a-record = Diese Datei ist kein Ludo-Protokoll.

## Scores

scores = Bilanz
scores-empty = Spiel ein Spiel zu Ende, dann steht es hier in der Bilanz.
scores-no-winner = In diesem Zeitraum gibt es noch keine Siege gegen andere Personen.
champions = Champions
champions-all = Alle Champions
again = Nochmal
wins-in = { $wins } von { $games } gewonnen
between-people = In Spielen gegen andere Personen
best-run = Beste Serie
wins-in-a-row = Siege in Folge
daily-streak = Tagesspiele in Folge
feats = Serien und Ehrungen
head-to-heads = Direkter Vergleich
head-to-head = { $ahead }× vorn, { $behind }× hinten
player = Spieler
games = Spiele
wins = Siege
draws = Unentschieden
past-games = Frühere Spiele
show-more = Mehr zeigen
namesake = { $name } ({ $nth })
accuracy = Genauigkeit
accuracy-about = Wie oft du denselben Zug wie der stärkste Computer gemacht hast, wenn du die Wahl hattest.
accuracy-average = { $count ->
    [one] Im letzten Spiel: { $percent }
   *[other] In den letzten { $count } Spielen: { $percent }
}
accuracy-choices = { $best } von insgesamt { $choices } Entscheidungen
accuracy-older = Älter
accuracy-newer = Neuer

## Today's game: one short game a day, with the same dice for everyone

today = Heutiges Spiel
today-about = Gegen „Schwer“, mit gleichen Würfeln für alle
today-running = Spiel weiter, wo du aufgehört hast
today-again = Morgen gibt es ein neues Spiel.
today-give-up = Du kannst diesen Tag nicht noch einmal spielen, und er zählt nicht für deine Serie.
today-give-up-streak = Du kannst diesen Tag nicht noch einmal spielen, und deine Serie endet.
today-uncounted = Dieses Gerät hat schon ein späteres Datum gesehen, darum zählt dieses Spiel nicht für deine Serie.
daily = Tagesspiel
daily-place = Platz
streak = Serie
streak-days = { $count ->
    [one] 1 Tag
   *[other] { $count } Tage in Folge
}
daily-line = Ludo, Tagesspiel vom { $date }
daily-accuracy = Genauigkeit { $percent }
daily-share = Mein Ergebnis teilen
table-public = Tagesspiel · Würfel öffentlich
public-title = Gleiche Würfel für alle
public-text = Diese Würfel ergeben sich aus dem Datum und sind darum öffentlich. Alle, die an diesem Tag spielen, bekommen dieselben Würfe, und ihre Gegner auch. „Schwer“ schaut sie sich nicht vorher an. Du hast einen Versuch, ohne Tipps.

## The ladder: eight computers, each stronger than the one before

ladder = Die Leiter
ladder-about = Besiege jeden Gegner in „Klassisch“, eins gegen eins, dann kommt der nächste. Sie unterscheiden sich in Können und Stil, nie in den Würfeln.
ladder-top = Du hast sie alle besiegt!
ladder-beaten = Besiegt
ladder-locked = Besiege erst { $name }
ladder-play = Gegen { $name } spielen
ladder-next = Als Nächstes: { $name }
rival = { $rival ->
   *[pip] Pieps
    [dash] Flitz
    [bibi] Bibi
    [fang] Happs
    [moss] Moosi
    [tess] Tessa
    [nova] Nova
    [rex] Rex
}
rival-about = { $rival ->
   *[pip] Zieht irgendeine Figur und wirft gar nicht gern raus.
    [dash] Rennt immer mit der vordersten Figur.
    [bibi] Kommt zu gern raus und sieht keine Gefahr.
    [fang] Lässt keinen Rauswurf aus, egal wie riskant.
    [moss] Sucht sichere Felder, vergisst das aber manchmal.
    [tess] Ist vorsichtig und befolgt alle üblichen Ratschläge.
    [nova] Denkt voraus, aber nicht bei jedem Zug.
    [rex] Denkt bei jedem Zug voraus.
}
rival-won = { $rival ->
   *[pip] „Oh! Hab ich gewonnen? Tut mir leid!“
    [dash] „Wusch! Fang mich nächstes Mal!“
    [bibi] „Juhu! Gleich noch mal!“
    [fang] „Grr! Das war lecker.“
    [moss] „Eile mit Weile …“
    [tess] „Genau wie im Lehrbuch.“
    [nova] „Es stand in den Sternen.“
    [rex] „Die Krone bleibt bei mir. Vorerst.“
}
rival-lost = { $rival ->
   *[pip] „Hurra für dich! Das war schön.“
    [dash] „Wow, du bist schneller als ich!“
    [bibi] „Hoppla! Das hab ich nicht kommen sehen.“
    [fang] „Grr … du hast auch scharfe Zähne.“
    [moss] „Bin ich eingenickt? Gut gespielt.“
    [tess] „Das stand nicht in meinem Buch. Bravo!“
    [nova] „Das habe ich nicht geahnt!“
    [rex] „Die Krone gehört dir. Trag sie gut.“
}

## Settings

settings = Optionen
while-playing = Beim Spielen
speed = Tempo
speed-relaxed = Ruhig
speed-brisk = Flott
speed-fast = Schnell
roll-for-me = Für mich würfeln
roll-for-me-about = Der Würfel rollt von selbst, wenn du dran bist.
move-for-me = Für mich ziehen
move-for-me-about = Wenn es nichts zu wählen gibt.
hints = Tipp-Taste
hints-about = Zeigt den besten Zug in Offline-Spielen, außer im heutigen Spiel.
flat = Flach auf dem Tisch
flat-about = Würfel und Name zeigen zur Seite des jeweiligen Spielers.
theme = Aussehen
theme-device = Auto
theme-light = Hell
theme-dark = Dunkel
looks = Brett und Würfel
looks-board = Das Brett
looks-die = Der Würfel
look = { $look ->
   *[wood] Holz
    [garden] Garten
    [sea] Meer
    [night] Nacht
    [ivory] Elfenbein
    [ruby] Rubin
    [gold] Gold
    [ink] Tinte
}
look-new-board = Ein neues Brett
look-new-die = Ein neuer Würfel
look-try = Testen
look-in-use = Aktiv
milestone = { $kind ->
   *[games] Beende { $count } Spiele
    [wins] Gewinne { $count } Spiele
    [rivals] Schlage { $count } Gegner auf der Leiter
    [days] Beende das heutige Spiel { $count } Tage in Folge
}
senses = Sehen, Hören und Fühlen
big-pieces = Große Figuren
big-pieces-about = Größer und mit mehr Kontrast.
speak-turns = Züge ansagen
speak-turns-about = Das Spiel wartet auf die Stimme des Geräts.
sound = Ton
sound-about = Leise Töne für Würfel und Figuren.
vibration = Vibration
vibration-about = Beim Würfeln, beim Rauswurf und wenn du dran bist.
language = Sprache
language-device = Automatisch
moving = Für ein neues Handy
moving-about = Ein Export enthält deine beendeten und laufenden Spiele, Bilanz, Serie, Leiter, Spielaufbauten und gespeicherten Regeln. Er enthält auch deine Personen. Ein Import ergänzt, was schon hier ist. Behalte ihn für dich: Er enthält die Würfel deiner laufenden Spiele.
moving-inside-app = Diese Seite ist in einer anderen App geöffnet, die vielleicht keine Dateien speichert. Die Spiele hier sind von denen in deinem Browser getrennt.
version = Ludo, Version { $version }
privacy-offline = Ludo hat keine Werbung und kein Tracking. Die Spiele auf diesem Gerät, deine Bilanz und deine Optionen werden nirgendwohin gesendet.
privacy-online = Wenn du online spielst, speichert der Server des Raums den Namen, den du eingibst, eine zufällige Kennung und deine Züge. Die anderen Spieler sehen deinen Namen. Das gilt auch für das Gesicht, das du wählst.
privacy-push = Wenn du dir sagen lässt, wann du dran bist, erreicht dich das über den Push-Dienst deines Browsers.
privacy-account = Mit einem Konto kommt deine E-Mail-Adresse dazu, die kein anderer Spieler sieht. Beim Anmelden zeigt der Server seinen eigenen Hinweis zum Datenschutz, und unter „Konto“ kannst du deine Daten exportieren oder löschen.
privacy-delete = Gäste können ihre Online-Daten in den Einstellungen löschen.
licences = Lizenzen
licences-about = Ludo und sein Server enthalten die Arbeit anderer, unter diesen Lizenzen.
licences-failed = Die Lizenzen konnten nicht geladen werden. Prüfe deine Verbindung und öffne sie noch einmal.
guest-delete = Meine Online-Daten löschen
guest-delete-ask = Deine Online-Daten löschen?
guest-delete-text = Dein Name wird von den Servern entfernt, auf denen du als Gast gespielt hast, und aus den Online-Spielen auf diesem Gerät. Du verlässt deine laufenden Online-Spiele. Das lässt sich nicht rückgängig machen.
delete-remains = Spiele, die Freunde gespeichert haben, und Sicherungen eines Servers enthalten deinen Namen weiterhin.
export = In eine Datei exportieren
import = Aus einer Datei importieren
install = Zum Home-Bildschirm
install-about = Ludo öffnet sich dann wie jede App, auch ohne Empfang. In Safari werden deine Spiele nach einer Woche ohne Besuch gelöscht.
install-steps = Tippe in deinem Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
install-why = Über das neue Symbol startet Ludo leer. Um deine Spiele mitzunehmen, exportiere sie hier und importiere sie dort in den Optionen von Ludo.
install-seats = Um deine Online-Plätze mitzunehmen, kopiere den Link, der unten erscheint. Öffne dann Ludo über das neue Symbol, tippe auf „Freunde › Mit Code beitreten“ und füge ihn ein.

## How to play

help = So geht’s
first-game = Ein erstes Spiel
first-game-about = Lerne es spielend, in einer Minute.
first-game-title = Erstes Spiel · die Würfe sind vorgegeben
first-game-step = { $kind ->
   *[out] Eine 6 bringt eine Figur heraus
    [capture] Lande auf einem Gegner, um ihn rauszuwerfen
    [star] Auf einem Stern wirft dich niemand raus
    [home] Die genaue Zahl bringt dich ins Ziel
}
first-game-offer = Neu bei Ludo?
first-game-show = Zeig’s mir
skip = Nein danke
first-game-ready = Jetzt kannst du’s!
first-game-done = Los geht’s
first-game-note = Die Würfe waren für diese Übung vorgegeben, und sie zählt nirgends. Im echten Spiel sucht sie niemand aus.
help-turns = Der Ablauf
help-end = Das Ende
help-tips = Ratschläge
help-questions = Fragen
rule-goal = { $preset ->
    [duel] Weiß beginnt. Bring deine vier Figuren im Uhrzeigersinn um das Brett und auf deine vier Zielfelder, bevor dein Gegner es schafft.
    [teams] Du spielst mit der Person gegenüber. Bringt eure je { $pieces } Figuren im Uhrzeigersinn um das Brett und über eure Zielgeraden in die Mitte.
    [parchis] Bring deine { $pieces } Figuren gegen den Uhrzeigersinn über die nummerierten Felder und über deine Zielgerade in die Mitte.
    [german] Bring deine { $pieces } Figuren im Uhrzeigersinn um das Brett und auf deine Zielfelder.
   *[other] Bring deine { $pieces } Figuren im Uhrzeigersinn um das Brett und über deine Zielgerade in die Mitte.
    [american] Bring deine { $pieces } Figuren gegen den Uhrzeigersinn um das Brett und über deine Zielgerade in die Mitte.
}
rule-goal-first = Bring vor allen anderen eine deiner { $pieces } Figuren ums Brett und ins Ziel.
rule-head-start = Die erste Figur jeder Farbe beginnt auf dem Startfeld.
rule-must-move = Würfle und zieh dann eine Figur so viele Felder vor. Wenn eine Figur ziehen kann, musst du ziehen.
rule-six = { $forfeit ->
   *[on] Hast du mit einer 6 gezogen, würfelst du nochmal. Die dritte 6 in Folge wird nicht gezogen und beendet deinen Zug.
    [off] Hast du mit einer 6 gezogen, würfelst du nochmal, egal wie viele Sechsen kommen.
}
rule-unplayable-six = { $again ->
    [on] Kann keine Figur ziehen, ist dein Zug vorbei, außer du hast eine 6 gewürfelt.
   *[off] Kann keine Figur ziehen, ist dein Zug vorbei, auch bei einer 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Wer rauswirft, würfelt nochmal. Auch bei zwei Gründen zum Weiterwürfeln gibt es nur einen Extrawurf.
    [off] Fürs Rauswerfen gibt es keinen Extrawurf.
}
rule-home-bonus = { $bonus ->
   *[on] Wer eine Figur ins Ziel bringt, würfelt nochmal.
    [off] Für eine Figur im Ziel gibt es keinen Extrawurf.
}
rule-three-tries = Sind alle deine Figuren im Haus oder im Ziel, darfst du bis zu dreimal würfeln, um ziehen zu können.
rule-no-blockades = Deine eigenen Figuren dürfen sich ein Feld teilen. Sie versperren niemandem den Weg.
rule-duel-tries = Bis deine erste Figur draußen ist, hast du pro Zug bis zu drei Wurffolgen. Danach hast du eine.
rule-duel-pass = Kann keine Figur die ganze Wurffolge ziehen, ist dein Zug vorbei. Einen Extrazug gibt es nie.
rule-parchis-six = Nach einer 6 würfelst du nochmal. Sobald dein Haus leer ist, zählt sie 7. Mit einer 6 musst du eine eigene Barriere öffnen, wenn du kannst.
rule-parchis-third-six = Die dritte 6 in Folge beendet deinen Zug. Die Figur, die du zuletzt gezogen hast, muss zurück ins Haus, außer sie ist auf der Zielgeraden oder im Ziel.
rule-parchis-bonus = Eine Figur im Ziel bringt 10 Felder. Die 10 oder 20 Felder zieht eine einzige Figur am Stück, sonst verfallen sie.
rule-parchis-count = Die 20 Felder zieht eine einzige Figur am Stück, sonst verfallen sie.
rule-german-six = Nach jeder 6 würfelst du nochmal, auch wenn du sie nicht ziehen kannst.
rule-german-tries = Hast du keine Figur auf der Laufbahn und kann keine im Ziel aufrücken, darfst du dreimal würfeln, um eine 6 zu bekommen.
rule-no-goal-jumping = Auf den Zielfeldern darf keine Figur eine andere überspringen.
rule-two-dice = Zieh die beiden Würfelzahlen einzeln, in beliebiger Reihenfolge. Kann eine Figur eine davon ziehen, musst du ziehen. Was keine Figur ziehen kann, verfällt.
rule-double = Nach einem Pasch würfelst du nochmal, auch wenn du ihn nicht ziehen kannst.
rule-undersides = Sobald dein Haus leer ist, ziehst du bei einem Pasch auch die Unterseiten der Würfel: 2 und 2 ergibt 2, 2, 5 und 5.
rule-double-opens = Bei einem Pasch musst du zuerst eine eigene Barriere öffnen, wenn du kannst, außer du bringst zuerst eine Figur raus.
rule-same-pair = Zwei Figuren, die beim Würfeln eine Barriere waren, dürfen in diesem Wurf nicht wieder zusammen stehen, außer im Ziel.
rule-third-double-front = Der dritte Pasch in Folge beendet deinen Zug. Deine vorderste Figur muss zurück ins Haus, sogar von der Zielgeraden. Eine Figur im Ziel bleibt dort.
rule-third-double-last = Der dritte Pasch in Folge beendet deinen Zug. Die Figur, die du zuletzt gezogen hast, muss zurück ins Haus, außer sie ist auf der Zielgeraden oder im Ziel.
rule-two-sixes = Nur nach zwei Sechsen würfelst du nochmal, und zwar so oft sie fallen.
rule-other-die = Mit dem ersten Würfel wirfst du nur raus, wenn eine andere deiner Figuren die zweite Zahl ziehen kann. Kann das keine, muss deine Figur weiterziehen.
rule-two-colours = Zu zweit spielt Rot auch Grün, und Gelb auch Blau. Die Figuren der zweiten Farbe sind ab 5 nummeriert. Deine beiden Farben werfen einander nie raus und zählen als eine Seite.
rule-end-duel = Wer alle vier Figuren auf den eigenen Zielfeldern hat, gewinnt. Zwei Personen können ein Unentschieden vereinbaren.
rule-end-teams = Das Team, das alle Figuren im Ziel hat, gewinnt. Sind deine im Ziel, kommst du weiter dran und ziehst die deines Partners.
lesson-out = Rauskommen
lesson-out-text = { $one ->
    [on] Mit einer 1 oder 6 kommt eine Figur aus deinem Haus auf dein Startfeld. Nach der 1 würfelst du nicht nochmal.
   *[off] Mit einer 6 kommt eine Figur aus deinem Haus auf dein Startfeld, das Feld mit dem Pfeil.
}
lesson-capture = Rauswerfen
lesson-capture-text = Landest du auf Gegnern, müssen sie alle zurück ins Haus. Figuren, die du überholst, bleiben stehen.
lesson-capture-lone-text = Landest du auf einer einzelnen gegnerischen Figur, muss sie zurück ins Haus. Figuren, die du überholst, bleiben stehen.
lesson-safe = Sichere Felder
lesson-safe-text = Auf einem Stern oder Startfeld wird niemand rausgeworfen. Dort dürfen alle Farben zusammen stehen.
lesson-unsafe = Nirgends sicher
lesson-unsafe-text = Eine Figur kann auf jedem Feld der Laufbahn rausgeworfen werden, sogar auf ihrem eigenen Startfeld.
lesson-blockade = Sperren
lesson-blockade-text = Stehen zwei Figuren einer Farbe auf einem Feld, können Gegner dort weder landen noch vorbeiziehen{ $safe ->
   *[on] , außer auf einem Stern oder Startfeld.
    [off] {"."}
}
lesson-partners = Partner
lesson-partners-text = Rot spielt mit Gelb und Grün mit Blau. Partner werfen einander nie raus und versperren sich nie den Weg.
lesson-home = Ins Ziel kommen
lesson-home-text = Auf deine Zielgerade kann dir niemand folgen. Ins Ziel kommst du nur mit der genauen Zahl.
lesson-throw = Die Wurffolge
lesson-throw-text = Würfle weiter, solange Sechsen fallen. Dann zieht eine Figur die ganze Wurffolge und hält nach jeder Zahl einmal an. Steht sie im Haus, kommt sie mit der ersten 6 raus.
lesson-duel-capture-text = Jeder Halt auf einer gegnerischen Figur schickt sie zurück ins Haus. Kein Feld der Laufbahn ist sicher.
lesson-own = Deine eigenen Figuren
lesson-own-text = Du darfst deine eigenen Figuren überholen, aber nie auf einer anhalten.
lesson-duel-home-text = Besetze deine vier runden Felder, auf die dir dein Gegner nicht folgen kann. Kein Halt darf hinter dem letzten liegen.
lesson-many = Zu fünft und zu sechst
lesson-many-text = Das Brett bekommt für jeden Spieler einen Arm. Die Regeln bleiben gleich, nur die Laufbahn ist länger.
lesson-pairs-text = Zwei Figuren einer Farbe auf einem Feld kann niemand rauswerfen. Gegner dürfen vorbeiziehen oder sich dazustellen.
lesson-round-text = Bis du jemanden rausgeworfen hast, ist deine Zielgerade zu, und deine Figuren laufen noch eine Runde. Ein Rauswurf öffnet sie für alle deine Figuren.
lesson-parchis-out-text = Mit einer 5 musst du rauskommen, wenn es geht. Ist dein Startfeld mit zwei Farben besetzt, wirfst du dort einen Gegner raus.
lesson-counting = Rauswerfen und 20 ziehen
lesson-counting-text = Landest du auf einem einzelnen Gegner, muss er zurück ins Haus. Dann ziehst du mit einer beliebigen Figur, die draußen ist, 20 Felder vor.
lesson-parchis-safe-text = Die Startfelder und die Felder mit Ring sind sicher, dort dürfen also zwei Farben zusammen stehen. Auf kein Feld passen mehr als zwei Figuren.
lesson-barriers = Barrieren
lesson-barriers-text = Zwei Figuren einer Farbe sperren ihr Feld. Niemand darf dort landen oder vorbei, nicht einmal die eigene Farbe.
lesson-start = Startfeld räumen
lesson-start-text = Solange eine Figur im Haus wartet, musst du mit einer 6 rauskommen, und eine Figur auf deinem Startfeld muss weiterziehen, wenn sie kann.
lesson-german-capture-text = Landest du auf einem Gegner, muss er zurück ins Haus, sogar von seinem Startfeld. Auf einer eigenen Figur landest du nie.
lesson-goal-text = Jede Figur braucht ihr eigenes Zielfeld. Dort können Figuren noch aufrücken, aber nie über das letzte Feld hinaus.
lesson-two-dice = Zwei Würfel, zwei Züge
lesson-two-dice-text = Verteile die Würfel auf zwei Figuren, oder gib beide einer Figur, die nach dem ersten Würfel einen Zwischenstopp macht. Tippe auf eine Figur und dann auf das Feld, auf das sie soll.
lesson-american-out-text = Mit einer 5 musst du rauskommen, wenn es geht, auch wenn beide Würfel zusammen 5 ergeben. Einen einzelnen Gegner auf deinem Startfeld wirfst du dabei raus.
lesson-two-dice-out-text = Mit einer 5 musst du rauskommen, wenn es geht, auch wenn beide Würfel zusammen 5 ergeben. Ist dein Startfeld mit zwei Farben besetzt, wirfst du dort einen Gegner raus.
lesson-american-safe-text = An einem Gegner auf einem Startfeld oder einem Feld mit Ring darfst du vorbei, aber nicht dort landen. Auf einem Startfeld wirft nur eine Figur raus, die gerade aus dem Haus kommt.
lesson-nigerian-out-text = Zeigt ein Würfel eine 6, darf eine Figur raus auf dein Startfeld. Zwei Würfel, die zusammen 6 ergeben, reichen nicht.
lesson-capture-home = Rauswerfen und ab ins Ziel
lesson-capture-home-text = Landest du auf einem Gegner, muss er zurück ins Haus, und deine Figur kommt sofort ins Ziel. Von mehreren Gegnern wirfst du den raus, der am weitesten gekommen ist.
tip-out = Bring deine Figuren früh raus: Mit mehr Figuren hast du mehr Auswahl.
tip-behind = Zähle die sechs Felder hinter dir. Ein Gegner dort kann dich erreichen.
tip-counts = Achte auf die sieben Felder hinter dir, und denk daran: 10 oder 20 Felder reichen noch weiter.
tip-twelve = Achte auf die zwölf Felder hinter dir. So weit reichen zwei Würfel.
tip-safe = Ruh dich auf sicheren Feldern aus.
tip-capture = Wirf raus, wenn du kannst, vor allem Figuren, die schon weit gekommen sind.
tip-together = Renn nicht mit einer Figur allein los.
tip-starts = Meide die Startfelder deiner Gegner, und bring deine vorderste Figur schnell ins Ziel.
tip-lane = Zieh kleine Zahlen auf der Zielgeraden, wenn sich sonst nichts lohnt.
ask-dice = Sind die Würfel fair?
answer-dice = Vor jedem Spiel werden die Würfel aller Spieler gemischt und versiegelt, wie ein Stapel Karten. Nach dem Spiel öffnet „Würfel prüfen“ das Siegel und testet jeden Wurf. Die App zu schließen ändert nie einen Wurf. Nur das Tagesspiel ist anders: Seine Würfel sind öffentlich.
answer-dice-real = Ein Spiel mit eigenen Würfeln hat kein Siegel.
ask-computer = Bekommt der Computer bessere Würfel?
answer-computer = Nein. Er bekommt seine Würfel so wie du, und er sieht nur das Brett und den Würfel, der schon gefallen ist. Die Stufen unterscheiden sich nur darin, welche Figur sie wählen.
ask-risk = Was heißt Gefahr in einem Tipp?
answer-risk = Das ist die Chance, dass eine Figur vor deinem nächsten Zug rausgeworfen wird, wenn alle Gegner sie jagen. Der ganze Zug jedes Gegners zählt, mit Sechsen, Extrawürfen und Bonusfeldern.
ask-undo = Kann ich einen Zug zurücknehmen?
answer-undo = Nein, das geht nicht, denn dann hättest du die nächsten Würfe schon gesehen.
ask-online = Wie spiele ich online?
answer-online = Öffne unter „Freunde online“ einen Raum und verschicke seinen Link. Niemand braucht ein Konto. Der Server würfelt, und dein Gerät prüft die Würfel am Ende. Läuft deine Zeit ab, wird dieser Zug übersprungen. Ist dein Empfang weg, spielt ein Computer für dich, bis du zurück bist. Spiele auf einem einzigen Handy brauchen gar keinen Empfang.
ask-keys = Kann ich mit Tastatur spielen?
answer-keys = Ja. Die Leertaste würfelt, und 1 bis 4 ziehen die jeweilige Figur. Ein Screenreader sagt jeden Wurf und Zug an, und das Menü kann die ganze Stellung beschreiben.
answer-keys-two-dice = Ja. Die Leertaste würfelt, und mit ihrer Nummer wählst du eine Figur. Mit Tab und Enter bestimmst du dann, wohin sie zieht, und Escape hebt die Auswahl auf. Ein Screenreader sagt jeden Wurf und Zug an, und das Menü kann die ganze Stellung beschreiben.

## Online

friends-online = Freunde online
friends-online-about = Link schicken. Ohne Konto.
join-by-code = Mit Code beitreten
online-practice = Online üben
room-online = Online
room-your-turn = Du bist dran
room-in-lobby = Wartet auf den Start
room-rematch = Eine Revanche wartet
room-over = Beendet: zum Ergebnis
room-you-are-away = Ein Computer hat deinen Platz. Komm zurück!
room-stand-in = Ein Computer spielt für { $name }
playing-as = Du spielst als { $name }. Den Namen änderst du unter „Konto“.
your-name = Dein Name
your-name-hint = Gib zum Spielen einen Namen ein
no-server = Für Online-Spiele braucht es einen Server: Jemand startet ludo-server auf einem Computer, und du gibst hier seine Adresse ein oder öffnest einen Link von dort.
static-host = Diese Kopie von Ludo hat keinen Server und kann darum keine Räume öffnen. Über den Link von Freunden kannst du trotzdem mitspielen.
server = Server
server-address = Server-Adresse
server-example = ludo.example.org
server-about = Dort werden neue Räume geöffnet. Ein Link führt immer zu seinem eigenen Server.
server-in-use = In Gebrauch: { $address }
room-seats = Plätze
room-level = Die Computer
room-clock = Zeit pro Wurf und Zug
clock-choice = { $seconds ->
    [0] Ohne
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] Ein Raum ohne Uhr, für ein Spiel über mehrere Tage.
    [300] Nach 5 Minuten wird der Zug übersprungen.
   *[other] Nach { $seconds } Sekunden wird der Zug übersprungen.
}
open-room = Raum öffnen
please-wait = Einen Moment…
join-text = Gib den Code ein, oder füge den Link oder die ganze Nachricht ein.
join-text-link = Füge den Link ein, den du bekommen hast, oder die ganze Nachricht. Ein Code allein reicht noch nicht, weil diese App keinen eigenen Server hat.
join-field = Code oder Link
join-field-link = Link
join-find = Raum suchen
room = Raum
room-message-opening = Der Raum wird geöffnet…
room-message-no-room = Es gibt keinen Raum mit diesem Code. Vielleicht wurde er geschlossen. Prüfe den Code oder bitte um einen neuen Link.
room-message-closed = Dieser Raum ist geschlossen.
room-message-hand-over = Dieser Link meldet dieses Gerät als die Person an, die ihn erstellt hat. Mach nur weiter, wenn du ihn selbst erstellt hast. Die Plätze, die du hier hast, behältst du.
hand-over-yes = Er ist von mir: weiter
hand-over-no = Nur den Raum öffnen
lobby = Warteraum
lobby-invited = { $host } lädt dich ein
lobby-seats = Spieler
lobby-free = Freier Platz
lobby-you = Du
lobby-host = Gastgeber
lobby-rules = Regeln
lobby-score = { $count ->
    [one] 1 Sieg
   *[other] { $count } Siege
}
lobby-shrinks = Mit weniger Spielern ist das Brett kleiner. Bis zum Start können sich die Farben noch ändern.
lobby-fill = Freie Plätze mit Computern füllen
lobby-fill-about = Sonst spielen die freien Farben nicht mit.
lobby-may-fill = Der Gastgeber kann die freien Plätze an Computer vergeben.
lobby-fill-teams = „Teams“ braucht alle vier Plätze.
lobby-waiting = Warten, bis { $host } startet
lobby-needs = { $teams ->
    [yes] „Teams“ spielt man zu viert, mit mindestens zwei Personen. Warte auf Freunde oder fülle die Plätze mit Computern.
   *[no] Warte auf jemanden oder fülle die Plätze mit Computern.
}
lobby-full = Der Raum ist voll. Bleib hier, um zuzuschauen.
lobby-held = Die Plätze bleiben ein paar Sekunden für alle reserviert, die gerade gespielt haben.
lobby-join = Mitspielen
lobby-swap = Mit { $name } tauschen
lobby-move = Zu { $colour } wechseln
lobby-closes = Wenn hier nichts passiert, schließt der Raum am { $date }.
table-not-here = Nicht da
table-not-seated = Nicht am Tisch
table-members-only = Dieser Tisch ist nur für seine Mitglieder. Bitte den Gastgeber um einen neuen Link.
table-invite = Einladen
table-change = Ändern
table-change-title = Spiel ändern
lobby-opposite = Zwei Spieler sitzen sich gegenüber, also würde { $name } { $colour } spielen.
table-members = Mitglieder
table-remove-named = { $name } entfernen
table-remove-ask = { $name } von diesem Tisch entfernen?
table-remove-text = Über den Link kann die Person zurückkommen, samt ihren Siegen. Ein neuer Link verhindert das.
table-remove = Entfernen
table-new-link = Neuen Link erstellen
table-new-link-ask = Neuen Link erstellen?
table-new-link-text = Der alte Link gilt dann nur noch für die Mitglieder des Tisches. Der Spielstand bleibt.
table-opens-text = Bisher können nur seine eigenen Spieler an diesen Tisch. Ein neuer Link lässt Freunde herein, und der Spielstand bleibt.
table-leave = Diesen Tisch verlassen
table-leave-ask = Diesen Tisch verlassen?
table-leave-text = Er verschwindet von deiner Startseite. Kommst du über den Link zurück, sind auch deine Siege wieder da. Um auf das nächste Spiel zu warten, geh einfach zur Startseite.
table-leave-last-text = Du bist das einzige Mitglied, also schließt der Tisch, und sein Link gilt nicht mehr. Um auf Freunde zu warten, geh einfach zur Startseite.
table-leave-no = Bleiben
table-name = Tisch benennen
table-name-label = Name des Tisches
table-name-hint = Sonntagsrunde
table-same-link = Derselbe Link gilt für jedes Spiel hier.
table-seat-kept = Solange du hier bleibst, hast du einen Platz im nächsten Spiel.
table-start = Mit { $count } starten
table-open = Öffnen
table-join = Dazu
table-watch = Zusehen
table-watch-next = Beim nächsten Spiel zusehen
table-playing = Ein Spiel läuft
table-here = { $count ->
    [1] { $names } ist da
   *[other] { $names } sind da
}
start-ask = Spiel starten?
start-text = Es spielen { $people ->
    [one] 1 Person
   *[other] { $people } Personen
} und { $computers ->
    [0] kein Computer
    [one] 1 Computer
   *[other] { $computers } Computer
}. Nach dem Start kann niemand mehr einsteigen.
start-changed = Die Plätze haben sich gerade geändert. { $text }
start-yes = Spiel starten
start-no = Noch nicht
invite-code = Raumcode
invite-qr = QR-Code des Links
invite-share = Teilen
invite-message = Komm, spiel Ludo mit mir!
invite-reach = { $reach ->
    [computer] Nur dieser Computer kann den Link öffnen.
    [wifi] Alle in diesem WLAN können den Link öffnen.
   *[anyone] Alle, die den Link haben, können ihn öffnen.
}
invite-watchers = Zum Zuschauen einladen
open-in-app = In der App öffnen
hand-over = Auf anderem Gerät weiterspielen
hand-over-text = Scanne das hier oder öffne den Link auf deinem anderen Gerät. Er gilt einmal, fünf Minuten lang. Behalte ihn für dich: Wer ihn öffnet, ist als du angemeldet.
link = Link
reconnecting = Verbinde neu…
everyone-away = Alle sind abwesend. Das Spiel wartet.
seat-away = Pause · Mittel spielt
seat-left = Fort · Mittel spielt
seat-offline = Keine Verbindung
watching = Du schaust zu.
you-are-away = Ein Computer spielt für dich.
im-back = Bin wieder da
missed = Während du weg warst, hat ein Computer { $moves ->
    [0] keinen Zug
    [one] 1 Zug
   *[other] { $moves } Züge
} für dich gemacht.
understood = OK
stand-in-text = { $name } hat seit einem Tag nicht gespielt.
stand-in = Computer spielen lassen
clock-left = { $seconds ->
    [one] Noch 1 Sekunde
   *[other] Noch { $seconds } Sekunden
}
draw-offer = Unentschieden anbieten
draw-offer-ask = Unentschieden anbieten?
draw-offer-text = Nimmt dein Gegner an, teilt ihr euch den ersten Platz.
draw-offered = Du hast ein Unentschieden angeboten.
draw-asked = { $name } bietet ein Unentschieden an.
draw-accept = Annehmen
draw-decline = Ablehnen
draw-declined = Dein Angebot für ein Unentschieden wurde abgelehnt.
table-spoilt = Jemand ist gegangen oder abwesend, darum wird dieser Tisch nicht gewertet. Du kannst weiterspielen oder ohne Wartezeit gehen.
table-repeats = Ihr vier hattet vorerst alle Tische, die zusammen zählen, daher bringt dieser nichts ein. Du kannst weiterspielen oder ohne Wartezeit gehen.
table-spoilt-by-you = Du warst weg. Dieser Tisch bringt nichts mehr ein, und vor der nächsten Suche musst du warten.
step-out-ask = Kurz vom Tisch weggehen?
step-out-text = Kommst du nicht gleich zurück, übernimmt ein Computer deinen Platz, und der Tisch zählt für niemanden.
leave = Spiel verlassen
leave-ask = Für immer verlassen?
leave-text = Ein Computer übernimmt deinen Platz, und du bekommst ihn nicht zurück. Für eine Pause geh einfach zur Startseite.
leave-public-text = Ein Computer übernimmt deinen Platz, und der Tisch zählt dann für niemanden. Vor deiner nächsten Suche musst du warten, und jedes Mal länger.
leave-spoilt-text = Dieser Tisch wird schon nicht mehr gewertet. Ein Computer übernimmt deinen Platz, und du kannst sofort neu suchen.
leave-placed-text = Du bist fertig und behältst deine Platzierung. Das Spiel kommt in deine Bilanz, sobald die anderen fertig sind.
react = Reagieren
reaction = { $reaction ->
   *[hello] Hallo!
    [well-played] Gut gespielt
    [laugh] Haha!
    [wow] Wow!
    [oh-no] Oh nein!
    [good-game] Schönes Spiel
    [heart] Toll
    [good-luck] Viel Glück!
    [thanks] Danke
    [sorry] Tut mir leid!
    [so-close] So knapp!
    [your-turn] Du bist dran
    [one-moment] Moment
    [one-more] Noch eins?
    [bye] Bis bald
}
reacted = { $name }: { $reaction }
react-more = Mehr Reaktionen
strangers = Jemanden melden oder ausblenden
strangers-text = Ein ausgeblendeter Name erscheint auf diesem Gerät nicht mehr, und auch die Reaktionen dazu nicht. Eine Meldung blendet ihn ebenfalls aus und geht an den Betreiber dieses Servers.
strangers-mute = Reaktionen an öffentlichen Tischen stummschalten
name-hide = Ausblenden
name-report = Melden
name-hidden = Ausgeblendeter Name
names-show = Ausgeblendete Namen wieder zeigen
name-reported = Der Name wurde gemeldet.
operator-contact = Kontakt zum Betreiber dieses Servers: { $contact }
problem-cause = { $cause ->
   *[silent] Der Server antwortet nicht.
    [offline] Der Server antwortet nicht, weil dieses Gerät offline ist.
    [slow] Der Server antwortet nicht rechtzeitig.
    [unknown] Die Adresse des Servers wurde nicht gefunden.
    [insecure] Es kam keine sichere Verbindung zum Server zustande.
    [down] Der Server antwortet nicht. Er scheint ausgefallen zu sein.
    [busy] Der Server hat zu viele Anfragen aus diesem Netz bekommen.
    [foreign] Geantwortet hat kein Ludo-Server, sondern etwas anderes, etwa die Anmeldeseite eines WLANs.
    [damaged] Die Antwort des Servers ist beschädigt.
}
problem-retrying = { $cause } Ludo versucht es weiter.
problem-check-connection = { $cause } Prüfe deine Verbindung und versuch es nochmal.
problem-try-later = { $cause } Versuch es später nochmal.
problem-newer = Dafür brauchst du eine neuere Version von Ludo. Aktualisiere die App, damit es weitergeht.
trouble-rate-limited = Der Server hat zu viele Anfragen aus diesem Netz bekommen. Versuch es in einer Minute nochmal.
trouble-not-a-code = Darin steht kein Code und kein Link. Ein Code hat 8 Buchstaben und Ziffern, etwa 7K3M-9QXA.
trouble-needs-link = Ein Code verrät nicht, zu welchem Server er gehört. Bitte stattdessen um den Link.
trouble-bad-server = Das ist keine Server-Adresse. Sie sollte aussehen wie ludo.example.org.
trouble-room-full = Der Raum ist voll.
trouble-started = Das Spiel hat schon begonnen.
trouble-seats-changed = Die Plätze haben sich gerade geändert. Schau nach und versuch es nochmal.
trouble-removed = Du hast in diesem Raum keinen Platz mehr.
trouble-kept-seat = Dieses Gerät hat in diesem Raum schon einen Platz und behält ihn. Die übrigen Räume des anderen Spielers stehen auf der Startseite.
trouble-too-many-rooms = Du bist in zu vielen offenen Räumen. Spiel erst in einem zu Ende oder verlasse einen.
trouble-handover-spent = Dieser Link wurde schon benutzt oder ist zu alt. Erstelle auf deinem anderen Gerät einen neuen.
trouble-refused = Der Server hat das nicht erlaubt.
trouble-too-many-members = Dieser Tisch hat { $most } Mitglieder, mehr geht nicht. Der Gastgeber kann eines entfernen.
trouble-table-worn-out = Dieser Tisch hatte so viele Spiele, wie ein Tisch haben kann. Eröffne einen neuen.
trouble-too-few-seats = Es sind mehr Leute da, als dieses Spiel Plätze hat.
trouble-removed-from-table = Der Gastgeber hat dich von diesem Tisch entfernt.

## Playing nearby, on one phone, on a big screen and over days

nearby = In der Nähe spielen
nearby-about = In deinem WLAN. Ohne Internet.
nearby-text = Dieses Gerät ist Gastgeber des Spiels. Freunde im selben WLAN oder in seinem Hotspot scannen einen Code und spielen in ihrem Browser.
nearby-needs-app = Nur die installierte App kann Gastgeber sein. Ein Browser kann mitspielen.
room-nearby = In der Nähe
other-ways = Ohne Server spielen
hosting = Du bist Gastgeber eines Spiels in der Nähe. Wenn du aufhörst, warten deine Freunde, bis du es wieder öffnest.
hosting-stop = Als Gastgeber aufhören
hosting-no-network = Es gibt kein Netz für das Spiel. Verbinde dich mit einem WLAN oder schalte deinen Hotspot ein. Das Spiel bleibt erhalten.
hosting-port-in-use = Ein anderes Programm benutzt Port { $port }. Schließe es, dann wird dieses Gerät von selbst Gastgeber. Das Spiel bleibt erhalten.
hosting-not-allowed = Ludo darf das lokale Netzwerk nicht benutzen. Erlaube das in den Einstellungen des Geräts. Das Spiel bleibt erhalten.
hosting-failed = Dieses Gerät kann gerade nicht Gastgeber sein. Prüfe sein Netz und den freien Speicher. Ludo versucht es weiter.
host-gone = Der Gastgeber antwortet nicht. Das Spiel geht weiter, wenn er zurück ist oder du seinen Code neu scannst.
host-moved = Die Adresse hat sich geändert. Deine Freunde müssen neu scannen.
show-qr = Code zeigen
invite-scan = Deine Freunde scannen das mit ihrer Kamera.
invite-keep-open = Lass Ludo auf dem Bildschirm: Das Spiel läuft auf diesem Gerät.
invite-mobile-data = Öffnet sich der Link auf einem Handy nicht, schalte dort die mobilen Daten aus.
invite-not-yet = Der Code für deine Freunde erscheint, sobald dieses Gerät Gastgeber ist.
claim = Um meinen Platz bitten
claim-text = Hast du hier schon mitgespielt? Sag, wer du bist, dann wird der Gastgeber gebeten, dir deinen Platz zurückzugeben.
claim-i-am = Ich bin { $name }
claim-waiting = Zeig dem Gastgeber diese Zahl: { $number }
claim-refused = Der Gastgeber hat dir diesen Platz nicht gegeben.
claim-asked = Gehört das Handy, das { $number } zeigt, wirklich { $name }? Es bittet um diesen Platz.
claim-give = Platz geben
claim-refuse = Ablehnen
trouble-only-host = Hier kann nur die App des Gastgebers einen Raum öffnen.
leave-host-text = Ein Computer übernimmt deinen Platz für immer. Die anderen können nur weiterspielen, solange Ludo auf diesem Gerät offen bleibt.
leave-together-text = Alle an diesem Handy verlassen das Spiel. Computer übernehmen eure Plätze, und ihr bekommt sie nicht zurück.
companion-add = Noch jemand an diesem Handy
companion-text = Die Person bekommt einen eigenen Platz, und ihr reicht das Handy hin und her.
companion-name = Name der Person
companion-yes = Hinzufügen
companion-here = An diesem Handy
companion-with = Am Handy von { $name }
big-screen = Als großen Bildschirm nutzen
big-screen-scan = Scannen und mitspielen
big-screen-next = Eine Revanche erscheint hier, sobald sie beginnt.
big-screen-leave = Großen Bildschirm verlassen
autoplay = Nur rufen, wenn wir die Wahl haben
autoplay-about = Würfe und Züge ohne Wahl laufen für alle von selbst.
slow-suggests-quick = Das kann Wochen dauern. Zu „Schnell“ wechseln
missed-since = Seit deinem letzten Besuch { $moves ->
    [one] wurde 1 Zug
   *[other] wurden { $moves } Züge
} für dich gemacht.
missed-captured = Du hast { $count ->
    [one] eine Figur
   *[other] { $count } Figuren
} rausgeworfen.
missed-lost = Du hast { $count ->
    [one] eine Figur
   *[other] { $count } Figuren
} verloren.
missed-home = { $count ->
    [one] Eine Figur kam
   *[other] { $count } Figuren kamen
} ins Ziel.
alerts = Sag mir, wenn ich dran bin
alerts-waiting = Sag mir, wenn jemand wartet
alerts-about = Per Mitteilung: wer an deinen Tischen wartet, und wann du in langsamen Räumen dran bist.
alerts-not-in-app = Die installierte App kann dir nicht melden, dass du dran bist. Freunde können dich anstupsen, und die Web-App kann Mitteilungen schicken.
alerts-not-here = Dieser Browser kann dir nicht melden, dass du dran bist. Dafür braucht er eine https-Adresse, und auf dem iPhone muss Ludo auf dem Home-Bildschirm liegen.
alerts-blocked = Mitteilungen sind für diese Seite blockiert. Erlaube sie in den Einstellungen des Browsers.
alerts-failed = Der Browser hat die Mitteilungen nicht eingerichtet. Prüfe deine Verbindung und versuch es nochmal.
alerts-refused = Dieser Server sendet nicht an den Push-Dienst dieses Browsers.
title-turns = ({ $count }) Du bist dran · Ludo
nudge = Anstupsen
nudge-send = Schick das hier
nudge-message = { $name }, du bist dran bei Ludo!
nudge-named = { $name } anstupsen
nudge-table-message = Der Tisch ist offen. Spiel mit uns Ludo!
waited-minutes = Seit { $count } Min.
waited-hours = Seit { $count } Std.
waited-days = Seit { $count ->
    [one] 1 Tag
   *[other] { $count } Tagen
}

## The account

account = Konto
sign-in = Anmelden
sign-out = Abmelden
sign-out-ask = Mitten im Spiel am öffentlichen Tisch abmelden?
sign-out-text = Wenn du nicht auf einem anderen Gerät weiterspielst, übernimmt ein Computer deinen Platz, und der Tisch zählt dann für niemanden. Vor deiner nächsten Suche musst du warten.
rename = Meinen Namen ändern
rename-text = Er steht in der Liga und in den Räumen, denen du ab jetzt beitrittst.
choose-name-text = Dein Konto ist bereit. Wähle den Namen, den andere sehen.
name-is-fixed = Der Betreiber dieses Servers hat diesen Namen gewählt.
sign-in-text = Für öffentliche Tische, die Liga und Taler brauchst du ein Konto. Ob du neu bist oder wiederkommst: Die Schritte sind dieselben, und du behältst deine Räume.
sign-in-required = Auf diesem Server brauchst du für jedes Online-Spiel ein Konto. Ob du neu bist oder wiederkommst: Die Schritte sind dieselben.
email = E-Mail-Adresse
email-about = Wir schicken dir einen Code. Es gibt kein Passwort, und kein anderer Spieler sieht deine Adresse.
send-code = Schick mir einen Code
code = Code
code-sent = Ein Code aus sechs Ziffern ist unterwegs an { $email }. Er gilt zehn Minuten.
code-again = Neuen Code schicken
code-sent-again = Ein neuer Code ist unterwegs.
change-address = Andere Adresse nehmen
mail-outbox = Dieser Server verschickt keine E-Mails. Er legt deinen Code in seinen Postausgang, frag also den Betreiber.
terms = Bedingungen
privacy = Datenschutz
terms-and-privacy = Bedingungen und Datenschutz
terms-version = Version { $version }
terms-accept = Ich stimme den Bedingungen zu
terms-accept-about = Und habe den Hinweis zum Datenschutz gelesen.
terms-accept-new = Neuen Bedingungen zustimmen
terms-new = Neue Bedingungen
terms-new-text = Die Bedingungen haben sich geändert. Stimme zu, damit es weitergeht.
account-export = Meine Daten exportieren
account-delete = Mein Konto löschen
account-delete-ask = Dein Konto löschen?
account-delete-text = Deine Adresse und dein Name werden entfernt, du verlässt deine laufenden Spiele und verlierst deine Taler und Gutscheine. Protokolle und Ergebnisse bleiben, ohne Namen. Das lässt sich nicht rückgängig machen.
account-delete-yes = Für immer löschen
wait-seconds = { $count ->
    [one] 1 Sekunde
   *[other] { $count } Sekunden
}
wait-minutes = { $count ->
    [one] 1 Minute
   *[other] { $count } Minuten
}
wait-hours = { $count ->
    [one] 1 Stunde
   *[other] { $count } Stunden
}
refusal-bad-email = Prüfe die Adresse: Dorthin lässt sich keine E-Mail schicken. Sie sollte aussehen wie ana@example.org.
refusal-wrong-code = Dieser Code ist falsch oder zu alt. Nach fünf falschen Versuchen brauchst du einen neuen.
refusal-too-many-codes = Diese Adresse hat fürs Erste genug Codes bekommen. Versuch es in { $wait } nochmal.
refusal-mail-down = Der Server konnte die E-Mail gerade nicht schicken. Versuch es gleich nochmal.
refusal-new-terms = Die Bedingungen haben sich gerade geändert. Lies sie und stimme zu, damit es weitergeht.
refusal-signed-out = Du wurdest abgemeldet.
refusal-banned = Der Betreiber dieses Servers hat dieses Konto gesperrt.
refusal-name = Dieser Name kann Fremden nicht gezeigt werden.
refusal-name-where = Wähle im Konto einen anderen.
refusal-switched-off = Dieser Server bietet das nicht an.
refusal-offer-gone = Dieses Angebot ist inzwischen vergriffen. Du hast nichts ausgegeben.
refusal-too-few-credits = Dafür hast du zu wenige bestätigte Taler.

## Public tables and the league

public-table = Öffentlicher Tisch
search = Tisch suchen
search-again = Neuen Tisch suchen
search-cancel = Suche abbrechen
search-title = Spiel gegen drei Personen
search-others = { $count ->
    [0] Noch wartet niemand.
    [one] 1 Person wartet.
   *[other] { $count } Personen warten.
}
searching = Suche Mitspieler…
search-waiting = Bisher da: { $count } von 4, mit dir.
search-dropped = Du warst abwesend, darum ist deine Suche beendet.
search-long = Das dauert etwas. Du kannst weiter warten oder ohne Wertung gegen Computer üben.
search-rules = Regeln wie bei „Rennen“, mit 30 Sekunden pro Wurf und Zug.
search-people = Immer vier Personen. Das Spiel startet von selbst.
search-stay = Bleib bis zum Ende. Wenn du gehst oder ein Computer für dich spielen muss, zählt der Tisch für niemanden, und du musst vor deiner nächsten Suche warten.
search-wait = Du hast einen Tisch verlassen oder warst abwesend. Darum kannst du erst in { $wait } wieder suchen.
league = Liga
league-tab = { $league ->
   *[weekly] Woche
    [monthly] Monat
    [all_time] Gesamt
}
league-weekly = Wochenliga
league-monthly = Monatsliga
league-rank = Rang
league-your-rank = Dein Rang
league-points = Punkte
league-tables = Tische
league-nameless = Gelöschtes Konto
league-empty = Hier hat noch kein Tisch gezählt.
league-ends = Sie endet am { $date }.
league-ended = Sie endete am { $date }.
league-last = { $league ->
   *[weekly] Letzte Woche
    [monthly] Letzter Monat
}
league-earlier = { $league ->
   *[weekly] Die Woche davor
    [monthly] Der Monat davor
}
league-current = { $league ->
   *[weekly] Diese Woche
    [monthly] Dieser Monat
}
league-sign-in = Anmelden und mitmachen
out-of = { $count } von { $most }
page = Seite { $page } von { $pages }
page-before = Vorige Seite
page-after = Nächste Seite
benefits = Was öffentliche Tische bringen
benefit-open = Läuft
benefit-scheduled = Geplant
benefit-since = Seit { $date }
benefit-from = Ab { $date }
benefit-points = { $first }, { $second }, { $third } und { $fourth } Punkte je nach Platzierung, für { $tables ->
    [one] deinen ersten Tisch
   *[other] deine ersten { $tables } Tische
}. Alle Wochen zusammen ergeben die Gesamtliga.
benefit-monthly = Dasselbe, für den Monat.
benefit-credits = { $each } pro Tisch, bis zu { $day } pro Tag und { $week } pro Woche.
benefits-zone = Tage, Wochen und Monate gelten nach der Zeitzone { $zone }. Angezeigt wird die Zeit deines Geräts.
benefits-plainly = Beim Würfeln spielt der Zufall mit. Kein Spiel garantiert Punkte, Taler oder einen Preis, und ein Sieg allein gibt keinen Anspruch auf eine Leistung. Private Räume, Teams und Übungsspiele bringen nichts ein. In der App fließt kein Geld.
earned-pending = Das Ergebnis wird geprüft…
earned-void = Der Betreiber dieses Servers hat diesen Tisch für ungültig erklärt. Die Punkte und Taler dafür wurden wieder abgezogen.
earned-nothing = Keine Punkte oder Taler: { $reason ->
    [not-public] Nur öffentliche Tische zählen.
    [not-four] Am Tisch saßen keine vier Personen.
    [not-finished] Das Spiel wurde nicht zu Ende gespielt.
    [no-account] Jemand hatte am Anfang oder am Ende kein bestätigtes Konto.
    [old-terms] Jemand hatte am Anfang oder am Ende den aktuellen Bedingungen nicht zugestimmt.
    [left] Jemand hat den Tisch verlassen.
    [computer] Ein Computer hat für jemanden gespielt, der abwesend war.
    [same-day] Ihr vier hattet schon alle gemeinsamen Tische, die an einem Tag zählen.
    [same-week] Ihr vier hattet schon alle gemeinsamen Tische, die in einer Woche zählen.
    [invalid] Das Protokoll des Spiels hat die Prüfung nicht bestanden.
   *[other] Der Tisch hat nicht gezählt.
}
withheld = { $benefit }: { $why }
withheld-not-open = Es zählen nur Tische, die ab { $date } beginnen.
withheld-tables = { $limit ->
    [one] Dein erster Tisch hat
   *[other] Deine ersten { $limit } Tische haben
} schon gezählt.
withheld-short = Das Spiel dauerte weniger als { $limit ->
    [one] 1 Sekunde
   *[other] { $limit } Sekunden
}.
withheld-rolls = Du hast weniger als { $limit }-mal gewürfelt.
withheld-day = Du hast die Grenze von { $limit } pro Tag erreicht.
withheld-week = Du hast die Grenze von { $limit } pro Woche erreicht.
withheld-banned = Dieses Konto ist gesperrt.
withheld-other = Dieser Tisch hat nicht gezählt.

## Discounts

discounts = Meine Rabatte
credits = Taler
credits-count = { $count ->
    [one] 1 Taler
   *[other] { $count } Taler
}
credits-balance = Taler
credits-balance-about = Zum Ausgeben
credits-owed = Deine nächsten Taler gleichen das zuerst aus
credits-voided = Wegen ungültiger Tische abgezogene Taler: { $count }
credits-pending = Ausstehend
credits-pending-about = Wird noch geprüft
coupons = Gutscheine
coupons-none = Aus einer Anfrage wird ein Gutschein, sobald sie bestätigt ist.
coupon-valid = Einlösbar
coupon-used = Benutzt
coupon-expired = Abgelaufen
coupon-qr = QR-Code des Gutscheins
coupon-about = Zeig ihn dem Personal. Er gilt einmal.
until = Bis { $date }
requests = Anfragen
requests-none = Keine ist offen.
request-waiting = Offen
request-about = Erst nach der Bestätigung ein Rabatt.
request-refused = Abgelehnt
request-refunded = Erstattete Taler: { $price }
request-cancel = Anfrage zurückziehen
request-keep = Weiter warten
request-cancel-text = Diese Anfrage ist noch offen. Wenn du sie zurückziehst, bekommst du { $price } Taler zurück.
offers = Angebote
offers-none = Gerade gibt es keine Angebote.
offer-stock = { $count ->
    [0] Vergriffen
   *[other] Noch { $count }
}
offer-text = Du gibst { $price } deiner Taler für eine Anfrage aus. Ein Rabatt wird daraus erst, wenn der Gutschein bestätigt ist. Wird sie abgelehnt, bekommst du die Taler zurück.
offer-yes = Anfragen

## Messages

notice-damaged = { $kind ->
   *[game] Ein gespeichertes Spiel ist beschädigt. Es wurde zur Seite gelegt, nicht gelöscht.
    [settings] Einige Optionen sind beschädigt. Sie wurden zur Seite gelegt, und es gelten die üblichen.
    [rules] Deine gespeicherten Regeln sind beschädigt. Sie wurden zur Seite gelegt, nicht gelöscht.
    [room] Die Daten eines deiner Räume sind beschädigt. Nichts wurde gelöscht.
    [progress] Deine Serie und dein Platz auf der Leiter sind beschädigt. Sie wurden beiseitegelegt, nicht gelöscht.
    [people] Die Liste der Personen ist beschädigt. Sie wurde beiseitegelegt und wird aus deinen Spielen neu erstellt.
}
notice-newer = { $kind ->
   *[game] Ein gespeichertes Spiel stammt aus einer neueren Version von Ludo. Aktualisiere die App, um es zu öffnen.
    [settings] Einige Optionen stammen aus einer neueren Version von Ludo. Aktualisiere die App, um sie zu nutzen.
    [rules] Einige gespeicherte Regeln stammen aus einer neueren Version von Ludo. Aktualisiere die App, um sie zu nutzen.
    [room] Einer deiner Räume braucht eine neuere Version von Ludo. Aktualisiere die App, um ihn zu öffnen.
    [progress] Deine Serie und dein Platz auf der Leiter stammen aus einer neueren Version von Ludo. Aktualisiere die App, um sie zu nutzen.
    [people] Die Liste der Personen stammt aus einer neueren Version von Ludo. Aktualisiere die App, um sie zu nutzen.
}
notice-archive-blocked = Deine früheren Spiele lassen sich gerade nicht lesen. Sie wurden nicht gelöscht.
notice-store-full = Der Speicher ist voll, darum wird nichts gespeichert. Du kannst weiterspielen. Frühere Spiele unter „Bilanz“ zu löschen schafft Platz.
notice-store-blocked = Der Speicher ist blockiert, darum wird nichts gespeichert. Du kannst weiterspielen, bis du Ludo schließt.
notice-not-deleted = Der Speicher ist blockiert, darum ließ sich das nicht löschen.
notice-no-such-game = Dieses Spiel ist nicht auf diesem Gerät.
notice-too-many-games = Du hast { $most } laufende Spiele. Spiel erst eins zu Ende oder gib es auf.
notice-too-many-rule-sets = Du hast { $most } Regelsätze. Lösche erst einen.
notice-bad-plan = Diese Spieler können nicht mit diesen Regeln spielen. Wähle Spiel und Spieler noch einmal.
notice-no-thinker = „Schwer“ konnte nicht geladen werden, und Ludo versucht es weiter. Dafür braucht es einmal eine Verbindung und einen Browser von 2023 oder neuer. „Leicht“ und „Mittel“ gehen immer.
imported = Hinzugefügt:
imported-nothing = Nichts wurde hinzugefügt.
imported-all = Alles aus der Datei ist jetzt hier.
imported-count = { $kind ->
   *[games] Frühere Spiele
    [running] Laufende Spiele
    [rules] Regelsätze
    [set-ups] Spielaufbauten
    [days] Beendete Tagesspiele
    [rivals] Besiegte Gegner auf der Leiter
    [people] Personen
}: { $count }
left-out = Ausgelassen:
left-out-count = { $why ->
   *[damaged] Beschädigt
    [newer] Aus einer neueren Version von Ludo
    [mismatch] Mit Würfeln, die die Prüfung nicht bestehen
    [own] Dieses Gerät behält seine eigene Fassung
    [room] Kein Platz auf diesem Gerät
}: { $count }
notice-import-foreign = Diese Datei ist kein Export aus Ludo, oder sie bricht vor dem Ende ab.
notice-import-newer = Diese Datei stammt aus einer neueren Version von Ludo. Aktualisiere die App, um sie zu importieren.
notice-import-too-large = Diese Datei ist zu groß für den Import. Die Grenze liegt bei { $most } MB.
notice-no-randomness = Dieses Gerät hat keine Zufallszahlen geliefert, darum ließen sich die Würfel nicht versiegeln.
notice-account-deleted = Dein Konto wurde gelöscht.
notice-deletion-waits = Deine Online-Daten sind von diesem Gerät gelöscht. Ludo sagt es dem Server, sobald er erreichbar ist.
notice-guest-deleted = Deine Online-Daten wurden gelöscht.
notice-not-exported = Einige gespeicherte Daten lassen sich gerade nicht lesen, daher wurde keine Datei erstellt.
notice-exported-parts = Deine Spiele brauchen { $count } Dateien. Behalte alle und importiere jede einzeln.
notice-language = Deine Sprache konnte nicht geladen werden. Ludo versucht es weiter.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Dein Ludo-Code ist { $code }
mail-body =
    Gib diesen Code in Ludo ein, um dich anzumelden:

    { $code }

    Er gilt einmal, zehn Minuten lang. Gib ihn niemals weiter.
    Wenn du ihn nicht angefordert hast, musst du nichts tun.
staff-title = Ludo-Gutscheine
staff-key = Personal-Schlüssel
staff-code = Gutscheincode
staff-check = Prüfen
staff-redeem = Einlösen
staff-forget = Schlüssel vergessen
staff-valid = Gültig
staff-used = Schon benutzt
staff-expired = Abgelaufen
staff-redeemed = Eingelöst
staff-wrong-key = Falscher Personal-Schlüssel
staff-unknown = Diesen Gutschein gibt es nicht
staff-spent = Schon benutzt oder abgelaufen
staff-unreachable = Der Server antwortet nicht
staff-unreachable-about = Prüfe den Gutschein nochmal, um zu sehen, ob er eingelöst wurde.
fault = { $fault ->
    [unauthorized] Du bist nicht angemeldet.
    [not_seated] Du hast in diesem Raum keinen Platz.
    [not_host] Das kann nur der Gastgeber.
    [not_your_turn] Du bist nicht dran.
    [no_such_room] Es gibt keinen Raum mit diesem Code.
    [no_such_handover] Dieser Link wurde schon benutzt oder ist zu alt.
    [no_such_route] Diese Route hat der Server nicht.
    [wrong_method] Diese Route braucht eine andere Methode.
    [stale] Der Raum hat sich inzwischen geändert.
    [room_full] Der Raum ist voll.
    [started] Das Spiel hat schon begonnen.
    [not_started] Das Spiel hat noch nicht begonnen.
    [not_over] Das Spiel ist noch nicht zu Ende.
    [second_salt] Du hast deinen Zufallswert für die Würfel schon gesendet.
    [too_many_rooms] Du bist in zu vielen offenen Räumen.
    [too_large] Die Anfrage ist zu groß.
    [too_slow] Die Anfrage war zu lange unterwegs.
    [bad_field] Ein Feld der Anfrage ist falsch.
    [illegal_action] Das erlauben die Regeln nicht.
    [too_few_players] Es sind zu wenige Spieler.
    [rate_limited] Aus deinem Netz kamen zu viele Anfragen.
    [unavailable] Das kann der Server gerade nicht.
    [bad_email] Das ist keine E-Mail-Adresse.
    [wrong_code] Dieser Code ist falsch oder zu alt.
    [too_many_codes] Diese Adresse hat fürs Erste genug Codes bekommen.
    [mail_down] Die E-Mail ließ sich nicht schicken.
    [signed_in] Du bist mit einer anderen Adresse angemeldet.
    [account_needed] Dafür brauchst du ein bestätigtes Konto.
    [terms_needed] Du musst erst den aktuellen Bedingungen zustimmen.
    [banned] Dieses Konto ist gesperrt.
    [must_wait] Vor deiner nächsten Suche musst du warten.
    [switched_off] Dieser Server bietet das nicht an.
    [no_such_offer] Dieses Angebot gibt es nicht.
    [sold_out] Dieses Angebot ist vergriffen.
    [too_few_credits] Du hast zu wenige bestätigte Taler.
    [no_such_coupon] Diesen Gutschein gibt es nicht.
    [coupon_spent] Dieser Gutschein ist schon benutzt oder abgelaufen.
    [members_only] Dieser Tisch ist nur für seine Mitglieder.
    [table_full] Dieser Tisch ist voll.
    [name_refused] Dieser Name kann Fremden nicht gezeigt werden.
   *[other] Der Server hat das nicht erlaubt.
}
push-turn = Du bist dran, { $name }
push-over = Das Spiel ist aus. Schau, wer gewonnen hat!
push-waiting = { $name } wartet auf ein Spiel
push-game = Ludo: { $names }
