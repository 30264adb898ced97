# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Français
language-direction = ltr
app-name = Ludo
back = Retour
close = Fermer
dismiss = Masquer
try-again = Réessayer
home = Accueil
save = Enregistrer
copy = Copier
copy-done = Copié
copy-failed = Sélectionne pour copier
percent = { $value } %
decimal-mark = {","}
full-stop = {"."}
start-too-old = Ce navigateur est trop ancien pour Ludo. Mets-le à jour, ou mets à jour Android System WebView, ou passe à iOS 16.4 ou plus récent.
start-failed = Ludo n’a pas pu se charger. Vérifie ta connexion, puis ouvre-le à nouveau.
loading-failed = Cet écran n’a pas pu être chargé. Vérifie ta connexion. Ludo continue d’essayer.

## Players

colour-name = { $colour ->
   *[red] Rouge
    [green] Vert
    [yellow] Jaune
    [blue] Bleu
    [white] Blanc
    [black] Noir
    [purple] Violet
    [orange] Orange
}
colour = { $colour ->
   *[red] rouge
    [green] vert
    [yellow] jaune
    [blue] bleu
    [white] blanc
    [black] noir
    [purple] violet
    [orange] orange
}
level = { $level ->
   *[person] Humain
    [random] Hasard
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
}
computer = Ordi · { level }
computer-name = { $colour ->
   *[red] Rubis
    [green] Kiwi
    [yellow] Soleil
    [blue] Lagon
    [white] Perle
    [black] Poivre
    [purple] Raisin
    [orange] Mangue
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] 1er
    [2] 2e
    [3] 3e
   *[other] { $place }e
}
pieces-home = { $count ->
    [one] { $count } arrivé
   *[other] { $count } arrivés
}
squares-come = Avance en cases : { $count }
team = Équipe { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = en équipe avec { $partner }
people = Personnes
person-new = Nouvelle personne
person-name = Un nom, si tu veux
person-face = Visage
face = { $face ->
   *[fox] Renard
    [unicorn] Licorne
    [tiger] Tigre
    [turtle] Tortue
    [panda] Panda
    [dog] Chien
    [cat] Chat
    [frog] Grenouille
    [lion] Lion
    [rabbit] Lapin
    [owl] Hibou
    [bear] Ours
    [monkey] Singe
    [penguin] Manchot
    [octopus] Pieuvre
    [koala] Koala
    [chick] Poussin
    [elephant] Éléphant
    [butterfly] Papillon
    [mouse] Souris
    [whale] Baleine
    [sunflower] Tournesol
    [pig] Cochon
    [rocket] Fusée
}
person-colour = Couleur préférée
person-edit = Changer de nom ou de visage
person-is-me = Joue en solo, sur l’échelle et en ligne
person-switch = Choisir
person-switch-to = Passer à { $name }
person-name-taken = Quelqu’un porte déjà ce nom ici. Ajoute une lettre ou un surnom.
person-face-taken = Quelqu’un n’a déjà que ce visage. Écris un nom, ou choisis-en un autre.
people-too-many = Ludo garde jusqu’à { $most } personnes. Retires-en une ou fusionnes-en deux. Un invité peut toujours jouer.
pick-face = Choisir un visage
who-are-you = Qui es-tu ?
who-are-you-about = Choisis un visage pour garder tes victoires.
not-now = Plus tard
merge = Fusionner avec quelqu’un
merge-ask = { $name } est ici en double ? Choisis son autre fiche.
merge-text = Toutes les parties de { $gone } compteront pour { $kept }, et il ne restera que { $kept }. C’est définitif.
merge-yes = Fusionner
merge-have-met = Ces deux personnes ont joué la même partie, elles ne peuvent donc pas n’en faire qu’une.
remove = Retirer cette personne
remove-ask = Retirer { $name } ?
remove-text = Son nom quitte les parties passées, et sa série et son échelle sont effacées. Les autres gardent leurs résultats.
remove-is-playing = Cette personne est dans une partie en cours. Termine-la ou abandonne-la d’abord.
namesakes-ask = « { $theirs } » dans le fichier est-il la même personne que « { $own } » sur cet appareil ?
namesakes-same = La même
namesakes-other = Une autre
namesakes-all = Oui pour toutes

## Home

tagline = Tes règles, et des dés que tu peux vérifier.
continue = Continuer
play = Jouer
play-again = Rejouer
door-computer = Ordinateur
door-together = Ensemble
door-friends = Amis
people-as = Personnes. Tu joues en tant que { $name }
ladder-step = Rival { $step } sur { $steps }
quick-game = Partie rapide
quick-game-about = Un geste, quelques minutes
against-computer = Contre l’ordinateur
pass-phone = Passe le téléphone
services = Tables publiques et ligue

## Set-up

setup-game = Jeu
setup-title = Qui joue ?
setup-hint = Touche un visage pour le placer
setup-needs = Place { $count } joueurs pour commencer
setup-full = Ce jeu n’a que { $most } places
setup-left-out = Ce jeu a { $most } places. Sans place : { $names }.
guest = Invité
tray-new = Nouveau
more-games = Plus
unseat = Retirer du plateau
real-dice = Nos propres dés
real-dice-about = Joue avec de vrais dés, puis touche ce qui est sorti.
real-dice-text = Chacun lance son propre dé, donc cette partie n’a pas de sceau. Les ordinateurs lancent dans l’appli.
real-dice-ask = Lance ton dé, puis touche sa face
real-dice-first = Lance les deux dés, puis touche le premier
real-dice-second = Touche maintenant le second dé
real-dice-over = Une autre face fait tout reprendre
confirm-die = Touche encore le { $die } pour confirmer
setup-minutes = Environ { $minutes } min
help-small = Aide pour les petits
help-for = Aide pour { $name }
help-who = Qui reçoit de l’aide ?
help-none = Aucune
help-about = L’aide ne touche jamais aux dés. Le meilleur coup et l’avance valent hors ligne, sauf dans la partie du jour et sur l’échelle, et tout le monde les voit.
show-best = Montrer le meilleur coup
show-best-about = Le bon pion sautille. Le choix reste libre.
start-help = Une avance
start-help-about = Le nombre de pions déjà arrivés au départ.
start-cut = Ces règles ramènent l’avance de { $name } à { $count }.
confirm-moves = Confirmer mes coups
confirm-moves-about = Un appui montre le coup, un second le joue.
confirm-move = Touche encore pour jouer le pion { $piece }
had-start = Avance pour { $name } : { $count } déjà à l’arrivée.
start = Commencer
name-too-long = Un nom peut avoir jusqu’à { $most } caractères.
name-taken = Quelqu’un a déjà ce nom.
preset = { $preset ->
   *[classic] Classique
    [league] Course
    [teams] Équipes
    [quick] Rapide
    [duel] Duel
    [parchis] Parchís
    [german] Allemand
    [american] Américain
    [parchis_two_dice] Parchís à 2 dés
    [nigerian] Nigérian
}
preset-changed = { $preset } avec règles maison
preset-about = { $preset ->
   *[classic] Le jeu en famille, jusqu’au classement complet.
    [league] La partie s’arrête dès que quelqu’un a fini.
    [teams] Rouge et jaune contre vert et bleu.
    [quick] Deux pions chacun, dont un déjà sorti.
    [duel] Blanc contre noir, sans aucun refuge.
    [parchis] Le jeu espagnol : barrières, et 20 par pion mangé.
    [german] Un pion par case, et aucun refuge.
    [american] Deux dés, des barrières, et quatre coups par double.
    [parchis_two_dice] Le Parchís avec deux dés. Un double fait relancer.
    [nigerian] Deux dés, et manger envoie ton pion à l’arrivée.
}
indian = Indien
indian-about = Il faut manger pour arriver. Les paires sont à l’abri.
many-suggests-quick = À cinq ou six, c’est long. Jouer plutôt en Rapide
house-rules = Règles maison
house-rules-changes = { $count ->
    [0] Aucun changement
    [one] { $count } changement
   *[other] { $count } changements
}
switch = { $switch ->
   *[one_releases] Sortir avec un 1
    [capture_bonus] Bonus en mangeant
    [home_bonus] Bonus à l’arrivée
    [three_sixes_forfeit] Trois 6, tour perdu
    [unplayable_six_rolls_again] Tout 6 fait relancer
    [safe_squares] Cases refuges
    [blockades] Barrages
    [three_tries] Trois essais
    [head_start] Un pion déjà sorti
    [must_capture] Obligé de manger
    [no_stacking] Sans empiler
    [safe_pairs] Paires à l’abri
    [capture_to_go_home] Manger pour arriver
    [goal_jumping] Doubler à l’arrivée
    [two_colours] Deux couleurs chacun
}
switch-about = { $switch ->
   *[one_releases] Un 1 fait aussi sortir un pion.
    [capture_bonus] Manger un pion fait relancer.
    [home_bonus] Un pion arrivé fait relancer.
    [three_sixes_forfeit] Le troisième 6 de suite ne se joue pas.
    [unplayable_six_rolls_again] Un 6 qu’aucun pion ne peut jouer fait relancer.
    [safe_squares] On ne mange ni sur les départs ni sur les étoiles.
    [blockades] Deux pions ensemble bloquent les adversaires.
    [three_tries] On a trois lancers si aucun pion n’est sorti.
    [head_start] Un pion commence sur la case départ.
    [must_capture] Qui peut manger doit le faire.
    [no_stacking] Sur le parcours, tes pions ne partagent que les refuges.
    [safe_pairs] Deux pions ensemble ne peuvent pas être mangés.
    [capture_to_go_home] Ton couloir ne s’ouvre que si tu as mangé un pion.
    [goal_jumping] Les pions peuvent se doubler sur les cases d’arrivée.
    [two_colours] À deux joueurs, chacun joue deux couleurs.
}
switch-idle = Sans effet avec « { $rule } ».
switch-set = { $name } : { $state ->
   *[on] oui
    [off] non
}
pieces-set = { $count } pions chacun
pieces = Pions par joueur
pieces-about = Avec moins de pions, la partie est plus courte.
finish-title = La fin
finish = { $finish ->
   *[places] Classement complet
    [first_by_progress] Premier arrivé, puis à la distance
    [first_by_home] Premier arrivé, puis aux pions arrivés
    [first_piece] Le premier pion arrivé gagne
}
finish-about = { $finish ->
   *[places] On joue jusqu’à ce qu’il ne reste qu’un joueur. Le classement suit l’ordre d’arrivée.
    [first_by_progress] La partie s’arrête dès qu’un joueur a tous ses pions à l’arrivée. Les autres sont classés selon le chemin fait par leurs pions.
    [first_by_home] La partie s’arrête dès qu’un joueur a tous ses pions à l’arrivée. Les autres sont classés selon leurs pions arrivés, puis selon le chemin fait.
    [first_piece] Le premier pion arrivé gagne la partie. Les autres joueurs sont classés selon le chemin fait par leurs pions.
}
save-rules = Enregistrer ces règles
save-rules-text = La prochaine fois, tu pourras les choisir par leur nom. Si tu reprends un nom déjà utilisé, elles remplacent les anciennes.
save-rules-name = Nom de ces règles
save-rules-example = Nos règles
save-rules-taken = Un des jeux de l’appli porte déjà ce nom.
delete-rules = Supprimer « { $name } »
delete-rules-ask = Supprimer « { $name } » ?
delete-rules-text = Les parties qui utilisent ces règles les gardent.
delete-rules-no = Les garder
reset-rules = Revenir au jeu { $preset } normal

## The table

board = Le plateau. Le menu peut décrire la position.
menu = Menu
table-unsaved = Non enregistrée
table-over = Partie terminée !
roll = Lancer
move = Jouer
is-playing = { $name } joue
leading = En tête
progress = { $percent } % du chemin, { $count } à l’arrivée
die-unrolled = Le dé, pas encore lancé
dice-unrolled = Les dés, pas encore lancés
first-roll = { $board ->
   *[cross] Touche le dé, ou Lancer
    [duel] Un 6 fait sortir un pion
    [two-dice] Touche les dés, ou Lancer
}
turn-yours = À toi, { $name }
turn-again = Relance, { $name }
turn-theirs = À { $name } de jouer
rolling = { $name } lance…
rolled = { $name } a fait { $dice }
you-rolled = { $name }, tu as fait { $dice }
moment-capture = { $name } mange { $victims } !
moment-home = { $name } a un pion à l’arrivée !
moment-all-home = { $name } a tous ses pions à l’arrivée !
moment-sent-back = { $name } perd un pion !
counts = { $name } compte { $count }
left-to-play = Reste à jouer : { $amounts }
bonus-earned = { $count } cases à compter
bonus-lost = Aucun pion ne peut compter { $count }
dice-lost = Aucun pion ne peut jouer { $amounts }
six-counts-seven = Le 6 compte 7
undersides-count = Un double joue aussi ses faces cachées
choose-piece = Choisis un pion
choose-square = Choisis où va le pion { $piece }
other-piece = Un autre pion
roll-first = Lance d’abord le dé
throw-goes-on = Un 6 : on relance
tries-left = { $left ->
    [1] Dernier essai
    [one] Encore { $left } essai
   *[other] Encore { $left } essais
}
moving-for = Joue pour { $partner }
piece-does = Pion { $piece } : { $does }
pieces-do = Pions { $pieces } : { $does }
piece-reason = Le pion { $piece } { $reason }
hint = Indice
hint-text = Indice : le pion { $piece } { $reason }.
hint-close = De peu : le pion { $piece } { $reason }.
hint-next = Ensuite : pion { $piece } ({ $does }).
hint-two-parts = Indice : joue le pion { $piece }. Puis le pion { $then } { $reason }.
hint-two-moves = Indice : joue le pion { $piece }, puis le pion { $then }.
reason = { $kind ->
    [captures] mange un pion { $colour }
    [chases] poursuit un pion { $colour }
    [home] atteint l’arrivée
    [lane] s’abrite dans le couloir
    [out] sort de l’écurie
    [escapes] échappe au camp { $colour }
    [blocks] forme un barrage
    [barrier] forme une barrière
    [pair] forme une paire protégée
    [shelters] atteint un refuge
    [avoids] laisse le pion { $other } là où il risque moins
    [keeps] laisse le pion { $other } à l’abri
    [protects] protège le pion { $other }
    [lets-chase] laisse le pion { $other } poursuivre un pion { $colour }
    [waits] avance, car le pion { $other } attend à l’abri
    [ahead] est plus près du but que le pion { $other }
    [behind] a plus de chemin à faire que le pion { $other }
   *[only] a le seul coup possible
    [throw] fait partie de la meilleure suite de coups pour ce lancer
}
figure = { $kind ->
    [setback] Ce pion-là perd { $squares ->
        [one] { $squares } case.
       *[other] { $squares } cases.
    }
    [setback-many] Ces pions perdent { $squares } cases.
    [setback-other] Avec le pion { $other }, ce serait { $squares }.
    [home] Ça fait { $count } sur { $pieces } à l’arrivée.
    [flight] Risque du pion { $piece } : { $staying } s’il reste, { $moving } s’il bouge.
    [shield] Son risque : { $with }, contre { $without } avec le pion { $other }.
    [threat] Chances de manger : { $with }, contre { $without } avec le pion { $other }.
    [danger-after] Après tout le lancer, le pion { $piece } est exposé : { $with }.
   *[danger] Mais le pion { $piece } est exposé : { $with }.
}
chance = { $kind ->
    [none] zéro
    [tiny] presque zéro
    [most] plus de 9 sur 10
   *[about] environ { $times } sur { $throws }
}
victims = { $count ->
    [one] { $count } pion { $colour }
   *[other] { $count } pions du camp { $colour }
}
move-offer = { $kind ->
    [capture] mange { $victims }
    [home] va à l’arrivée
    [out] sort
    [out-to] sort
    [star] va sur une étoile
    [start] s’abrite sur un départ
    [into-lane] entre dans le couloir
    [along-lane] monte le couloir
    [safe] va sur un refuge
    [round] refait le tour
   *[forward] avance de { $squares }
}
choice-title = { $kind ->
    [capture] Manger
    [home] Arriver
    [out] Sortir
    [out-to] Sortir
    [star] Sur l’étoile
    [start] À l’abri
    [into-lane] Couloir
    [along-lane] Monter
    [safe] À l’abri
    [round] Refaire le tour
   *[forward] Avancer de { $squares }
}
choice-rank = { $rank ->
    [base] De l’écurie
    [back] Pion de queue
    [near-back] Presque en queue
    [middle] Pion du milieu
    [near-front] Presque en tête
   *[front] Pion de tête
}
choice-left = Il restera { $left }
choice-locked = Couloir encore fermé
choice-victims = Renvoie { $victims }
why-yours = { $why ->
   *[six] Il te faut un 6 pour sortir
    [one-or-six] Il te faut 1 ou 6 pour sortir
    [five] Il te faut un 5 pour sortir
    [own-piece] Ton propre pion te bloque
    [five-in-all] Il te faut un 5 pour sortir, sur un dé ou au total
}
why-theirs = { $why ->
   *[six] Il faut un 6 pour sortir
    [one-or-six] Il faut 1 ou 6 pour sortir
    [five] Il faut un 5 pour sortir
    [own-piece] Son propre pion bloque
    [five-in-all] Il faut un 5 pour sortir, sur un dé ou au total
}
why = { $why ->
    [third-six] Troisième 6 : tour perdu
    [blockade] Un barrage bloque le passage
    [too-far] { $count }, c’est trop loin
    [seven-too-far] Le 6 compte 7, c’est trop loin
    [barrier] Une barrière bloque le passage
    [full-square] Sa case est pleine
    [no-jumping] On ne double pas à l’arrivée
    [at-home] Déjà à l’arrivée
    [count-in-base] Compter { $count } ne sort aucun pion
    [come-out] Un { $count } oblige à sortir un pion
    [clear-start] Il faut d’abord libérer le départ
    [open-barrier] Un 6 oblige à ouvrir la barrière
    [capture] Il faut manger
   *[other] D’autres pions te bloquent
    [third-double] Troisième double : tour perdu
    [double-opens] Un double oblige à ouvrir la barrière
    [safe-rival] Un adversaire occupe ce refuge
    [same-pair] Une barrière ne peut pas avancer en bloc
}
too-far-for = { $count }, c’est trop loin pour le pion { $piece }
spared = { $by ->
    [pair] Une paire ne se mange pas
   *[square] On ne mange pas sur un refuge
    [other-die] On ne mange pas : aucun autre pion ne peut jouer l’autre dé
}
told-move = { $name } a fait { $dice } et { $kind ->
    [capture] a mangé { $victims }
    [home] a mené le pion { $piece } à l’arrivée
    [out] a sorti le pion { $piece }
    [out-to] a sorti un pion en { $square }
    [to] a avancé en { $square }
    [star] a atteint une étoile
    [start] a trouvé refuge sur un départ
    [into-lane] a pris le couloir
    [safe] a atteint un refuge
    [round] a entamé un autre tour de plateau
   *[forward] a avancé le pion{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, pour { $partner }
told-placed = { $name } finit au { $place } rang !
told-sent-back = { $name } a fait un troisième 6, et le pion { $piece } est retourné à l’écurie
told-sent-back-double = { $name } a fait un troisième double, et le pion { $piece } est retourné à l’écurie
told-skipped = { $name } a manqué son tour
told-draw = Match nul d’un commun accord
said-no-move = { $name } fait { $dice }, rien à jouer
said-move = { $name } { $kind ->
    [capture] mange { $victims }
    [home] arrive
    [out] sort
    [out-to] sort en { $square }
    [to] en { $square }
    [into-lane] prend le couloir
   *[forward] avance de { $squares }
}
said-total = { $name } { $squares ->
    [0] ne bouge pas
   *[other] avance de { $squares }
}
said-lost = { $name }, ton pion { $piece } retourne à l’écurie

## The table's sheets

log = Derniers tours
log-empty = Personne n’a encore lancé le dé.
position = Décrire la position
position-key = Les cases sont numérotées de 1 à { $last }, dans le sens du jeu. Les départs sont : { $starts }.
position-start = { $colour } en case { $number }
needs-capture = Doit manger un pion avant d’aller à l’arrivée.
whereabouts = { $kind ->
    [base] à l’écurie
    [home] à l’arrivée
    [lane] dans le couloir, à { $left } de l’arrivée
    [safe] à l’abri en case { $number }, à { $left } de l’arrivée
    [duel] en { $square }
    [duel-home] à l’arrivée, en { $square }
    [locked] en case { $number }
    [safe-locked] à l’abri en case { $number }
    [goal] à l’arrivée, en case { $number } sur 4
    [corner] en case { $number }, juste avant son départ
   *[track] en case { $number }, à { $left } de l’arrivée
}
in-pair = { $kind ->
    [barrier] Dans une barrière
    [blocks] Dans un barrage
   *[pair] Dans une paire protégée
}
seal-title = Les dés sont scellés
seal-text = Avant le premier lancer, les dés de chaque joueur ont été mélangés et scellés, comme un paquet de cartes. Plus personne ne peut les changer, pas même l’ordinateur. À la fin de la partie, on ouvre le sceau et tu peux vérifier chaque lancer.
seal-sixes = Les 6 jusqu’ici
seal-show = Voir le sceau
seal-proof = Le mélange vient d’un secret, révélé à la fin de la partie. L’engagement est l’empreinte de ce secret.
commitment = Engagement
who-plays = Qui joue
who-plays-text = Un ordinateur peut prendre une place, et la rendre, à tout moment. Dans les scores, la partie compte pour qui en a joué la plus grande part.
who-plays-seat = Qui joue pour { $name }
keep-playing = Continuer à jouer
new-rules = Changer les règles
new-rules-ask = Recommencer avec d’autres règles ?
new-rules-text = Une partie garde ses règles du début. Celle-ci sera abandonnée quand tu commenceras la nouvelle.
new-rules-placed-text = Une partie garde ses règles du début. Quand tu commenceras la nouvelle, les ordinateurs finiront celle-ci, et les rangs déjà obtenus seront gardés.
new-rules-yes = Choisir d’autres règles
give-up = Abandonner
give-up-ask = Abandonner cette partie ?
give-up-text = Elle s’arrête maintenant pour tout le monde, et personne ne gagne. Tu pourras quand même vérifier ses dés.
give-up-placed-text = Quelqu’un a déjà fini. Les ordinateurs peuvent jouer le reste d’un coup, pour garder les rangs déjà obtenus.
keep-places = Garder le classement
give-up-all = Arrêter sans gagnant
give-up-one = Céder une place à l’ordinateur
finishing = Les ordinateurs finissent
let-finish = Laisser finir les ordinateurs
let-finish-ask = Laisser finir les ordinateurs ?
let-finish-text = Ils jouent pour tout le monde jusqu’à la fin, d’un coup, avec les mêmes dés scellés. Le résultat compte dans les scores.
let-finish-real-text = Ils lancent et jouent pour tout le monde jusqu’à la fin, d’un coup. Le résultat compte dans les scores.
let-finish-yes = Finir la partie
draw = Faire match nul
draw-ask = On dit match nul ?
draw-text = { $players } doivent être d’accord. La première place sera partagée.
draw-yes = Nous sommes d’accord

## Result

result-winners = { $count ->
    [one] { $names } gagne !
   *[other] { $names } gagnent !
}
result-draw = Match nul
result-given-up = Abandonnée
result-settled = Les ordinateurs ont joué le reste de la partie.
wins-this-month = { $count } victoires ce mois-ci
line-most-captures = Le plus de pions mangés : { $count }
line-comeback = A rattrapé { $squares } cases de retard
line-unlucky = A tenu bon. Six obtenus : { $sixes } en { $rolls } lancers
line-lead = Cases d’avance : { $squares }
line-close = Tout près ! Cases restantes : { $squares }
line-all-home = Tous ses pions sont arrivés
line-captures = Pions mangés : { $count }
line-sixes = A fait { $count } six
line-well-played = Merci pour la partie !
rival-left = « Reviens vite. Je t’attends. »
award-captures = Plus gros appétit
award-comeback = Plus belle remontée
award-unluckiest = Le moins de 6 obtenus
result-share = Partager
result-share-picture = Partager l’image
result-share-failed = Cet appareil n’a pas pu partager l’image. Une capture d’écran fera l’affaire.
games-together = { $count ->
    [0] Pas encore de partie finie ensemble
    [one] { $count } partie ensemble
   *[other] { $count } parties ensemble
}
rematch-join = Rejoindre la revanche
rematch-for-fun = { $rematch } (ne rapporte rien)
check-dice = Vérifier les dés
forget = Supprimer cette partie
forget-ask = Supprimer cette partie ?
forget-text = Son relevé disparaît pour de bon, et elle ne compte plus dans les scores.
forget-no = La garder

## Review

review = Analyse
review-working = Examen de chaque lancer et de chaque coup…
review-too-long = Cette partie est trop longue pour être analysée. La limite est de { $most } lancers et coups.
chart-title = Qui menait
chart-text = Plus une couleur est épaisse, plus elle a de chances de gagner.
chart-start = Début
chart-end = Fin
chart-range = { $names } : entre { $low } % et { $high } % de chances.
marks-title = Chance et talent
marks-text = Un point, c’est 1 chance sur 100 de gagner. Une chance peut se gagner et se perdre bien des fois, donc les points peuvent dépasser 100. Le meilleur coup est celui que jouerait le niveau Difficile.
marks-luck = La chance compte tous les lancers de la partie, ceux des adversaires aussi.
luck = { $grade ->
    [very-bad] Grosse malchance
    [bad] Un peu de malchance
   *[even] Chance normale
    [good] Un peu de chance
    [very-good] Beaucoup de chance
}
luck-points = { $points ->
    [0] Les dés n’ont rien donné ni rien pris.
    [one] Les dés ont { $sign ->
        [minus] pris
       *[plus] donné
    } { $points } point.
   *[other] Les dés ont { $sign ->
        [minus] pris
       *[plus] donné
    } { $points } points.
}
skill = { $grade ->
   *[none] Aucun choix à juger
    [learning] En apprentissage
    [fair] Coups corrects
    [good] Bons coups
    [great] Très bons coups
    [perfect] Coups parfaits
}
skill-points = Meilleur coup { $best } fois sur { $choices }. { $points ->
    [0] Aucun point perdu.
    [one] { $points } point perdu.
   *[other] { $points } points perdus.
}
marks-own = Les coups joués par un ordinateur à la place d’une personne ne sont pas comptés.
marks-helped = Le meilleur coup a été montré dans cette partie.
slips-title = Les coups les plus coûteux
slips-none = Ici, aucun coup n’a coûté un point entier.
slip-cost = Ce coup a coûté { $points ->
    [one] { $points } point
   *[other] { $points } points
}
slip-played = Joué
slip-best = Meilleur
slip-show = Voir tout le plateau
slip-retry = Réessayer
slip-reveal = Voir la réponse
retry-ask = Quel pion jouerais-tu maintenant ?
retry-verdict = { $verdict ->
    [best] Oui, c’est le meilleur coup !
    [played] C’est le coup joué dans la partie. Il y a mieux.
   *[other] Il y a un meilleur coup que celui-là.
}
replay-title = Revoir la partie
replay-play = Lancer la lecture
replay-pause = Mettre en pause
replay-captures = Un pion mangé
replay-slips = Un coup coûteux
replay-back = Étape précédente
replay-next = Étape suivante
replay-step = Étape { $step } sur { $steps }

## Dice check

dice-check = Vérifier les dés
verdict-checked = Vérifiés
verdict-partly = Vérifiés en partie
verdict-no-seal = Pas de sceau
finding-no-seal = Cette partie s’est jouée avec de vrais dés, il n’y a donc pas de sceau pour les vérifier. Chaque coup suit les règles.
verdict-mismatch = Non conformes
finding-checked = { $rolls ->
    [0] Personne n’a lancé le dé. Le secret est bien celui qui a été scellé.
    [1] Le seul lancer découle du secret scellé avant la partie.
   *[other] Les { $rolls } lancers découlent tous du secret scellé avant la partie, et chaque coup respecte les règles.
}
finding-public = Les dés d’une partie quotidienne sont publics, et les mêmes pour tout le monde ce jour-là. Chaque lancer découle de la date, et chaque coup respecte les règles.
finding-from-file = { $rolls ->
    [1] Le seul lancer découle
    [one] { $rolls } lancer découle
   *[other] Les { $rolls } lancers découlent tous
} du secret du relevé, et chaque coup respecte les règles. Le relevé vient d’un fichier, donc cet appareil n’a pas vu le sceau avant la partie. Compare son engagement avec celui que tu as gardé.
finding-no-secret = Chaque coup respecte les règles, mais le secret n’a jamais été révélé, donc les dés ne peuvent pas être vérifiés.
finding-missed-start = Chaque lancer découle du secret, et correspond à ce que cet appareil a vu. Mais cet appareil est arrivé après le début, donc il ne peut pas garantir que les dés ont été scellés avant.
finding-salt-not-used = Chaque lancer découle du secret scellé avant la partie. Mais aucun sel (part de hasard) de cet appareil n’a été mêlé aux dés, donc il ne peut pas exclure que le serveur les ait choisis.
finding-unusual-opening = Cette partie n’a pas commencé dans la position habituelle. Le sceau ne couvre pas la position de départ, donc le résultat ne prouve rien.
finding-went-back = Le serveur est revenu en arrière dans cette partie, comme après la restauration d’une sauvegarde. Lancers et coups oubliés : { $count }. Chaque lancer découle du secret.
seal-covers = Le sceau couvre les dés, pas les coups.
finding-wrong-salts = Les sels (parts de hasard) du relevé ne sont pas ceux que le serveur a confirmés.
finding-rewritten = L’action { $action } du relevé n’est pas celle que le serveur a confirmée pendant la partie.
verdict-badge = Dés : { $verdict }
finding-wrong-seal = Le secret n’est pas celui qui a été scellé.
finding-wrong-die = À l’action { $action }, le relevé indique un { $recorded }, mais le secret donne un { $sealed }.
finding-illegal = L’action { $action } du relevé ne respecte pas les règles.
finding-wrong-opening = Les règles ou la position de départ du relevé sont fausses.
finding-wrong-result = Le résultat du relevé n’est pas celui auquel mènent ses coups.
check-limits = La vérification montre si les dés de chaque joueur ont été scellés avant le début. Elle ne peut pas montrer que celui qui les distribue ne les a pas regardés à l’avance.
faces-title = Ce qu’ont donné les dés
faces-text = La bande montre la plage normale de dés honnêtes. Seule 1 partie honnête sur 100 environ a une barre en dehors.
faces-range = { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
} · plage normale de { $low } à { $high }
faces-bar = Face { $face } : { $count } fois
wait-title = La plus longue attente d’un { $face }
wait-text = { $name } a lancé le dé { $rolls } fois de suite sans faire de { $face }. { $common }
wait-always = Quelqu’un attend aussi longtemps dans presque toutes les parties honnêtes de cette durée.
wait-common = Sur 100 parties honnêtes de cette durée, il y en a environ { $games } où quelqu’un attend aussi longtemps.
wait-rare = Sur { $games } parties honnêtes de cette durée, il y en a environ 1 où quelqu’un attend aussi longtemps.
sixes-title = Les 6 dans toutes tes parties enregistrées
sixes-people = Humains
sixes-computers = Ordinateurs
sixes-count = { $sixes } en { $rolls ->
    [one] { $rolls } lancer
   *[other] { $rolls } lancers
}
sixes-text = Des dés honnêtes s’approchent de plus en plus de 16,7 %.
raw-title = La preuve, et ses limites
secret = Secret
record = Relevé
command = Commande
by-hand-title = Vérifie toi-même
by-hand-seal = Dans un terminal, ceci affiche l’engagement.
by-hand-die = Ceci donne le premier lancer fait par { $name }. Prends la première paire de chiffres hexadécimaux inférieure à fc, divise-la par 6, et ajoute 1 au reste. Tu dois trouver { $die }.
save-record = Enregistrer le relevé dans un fichier
save-record-failed = Impossible d’écrire le fichier à cet endroit. Essaie ailleurs.
open-record = Ouvrir un relevé
open-record-text = On t’a envoyé le relevé d’une partie ? Ouvre-le pour vérifier chaque dé et analyser chaque coup.
open-record-own = Tes dernières parties
file-unreadable = Impossible de lire le fichier.
file-too-large = Ce fichier est trop gros pour être un relevé. La limite est de { $most } Mo.
file-cut-off = Ce relevé est vide, ou coupé avant la fin.
file-newer = Ce relevé vient d’une version plus récente de Ludo. Mets l’appli à jour pour l’ouvrir.
file-is-export = Ce fichier est un export de plusieurs parties. Importe-le dans Réglages, puis vérifie celle que tu veux depuis Scores.
file-not-a-record = Ce fichier n’est pas un relevé de Ludo.

## Scores

scores = Scores
scores-empty = Finis une partie, et ses scores seront ici.
scores-no-winner = Pas encore de victoire contre d’autres personnes sur cette période.
champions = Champions
champions-all = Tous les champions
again = Rejouer
wins-in = Victoires : { $wins } sur { $games }
between-people = Dans les parties contre d’autres personnes
best-run = Meilleure série
wins-in-a-row = Victoires de suite
daily-streak = Parties du jour de suite
feats = Séries et prix
head-to-heads = Face à face
head-to-head = { $ahead } devant, { $behind } derrière
player = Joueur
games = Parties
wins = Vict.
draws = Nuls
past-games = Parties passées
show-more = Voir plus
namesake = { $name } ({ $nth })
accuracy = Précision
accuracy-about = La part de tes choix où tu as joué le coup de l’ordinateur le plus fort.
accuracy-average = { $count ->
    [1] Dans la dernière partie : { $percent }
    [one] Sur { $count } partie : { $percent }
   *[other] Sur les { $count } dernières parties : { $percent }
}
accuracy-choices = { $best } choix sur { $choices } en tout
accuracy-older = Anciennes
accuracy-newer = Récentes

## Today's game: one short game a day, with the same dice for everyone

today = Partie du jour
today-about = Contre le niveau Difficile, mêmes dés pour tous
today-running = Reprends où tu en étais
today-again = Une nouvelle partie t’attend demain.
today-give-up = Tu ne pourras pas rejouer cette date, et elle ne compte pas pour ta série.
today-give-up-streak = Tu ne pourras pas rejouer cette date, et ta série s’arrête.
today-uncounted = Cet appareil a déjà vu une date plus tardive, donc cette partie ne compte pas pour ta série.
daily = Partie quotidienne
daily-place = Rang
streak = Série
streak-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours d’affilée
}
daily-line = Ludo, partie quotidienne du { $date }
daily-accuracy = Précision { $percent }
daily-share = Partager mon résultat
table-public = Quotidienne · dés publics
public-title = Les mêmes dés pour tous
public-text = Ces dés découlent de la date, ils sont donc publics. Tous ceux qui jouent ce jour-là ont les mêmes lancers, et c’est pareil pour leurs adversaires. Le niveau Difficile ne les regarde pas à l’avance. Tu as un seul essai, sans indices.

## The ladder: eight computers, each stronger than the one before

ladder = L’échelle
ladder-about = Bats chaque adversaire en Classique, à un contre un, pour rencontrer le suivant. Leur talent et leur style changent, jamais leurs dés.
ladder-top = Tu les as tous battus !
ladder-beaten = Victoire
ladder-locked = Bats d’abord { $name }
ladder-play = Défier { $name }
ladder-next = Ensuite : { $name }
rival = { $rival ->
   *[pip] Pépin
    [dash] Flèche
    [bibi] Lili
    [fang] Croc
    [moss] Mousse
    [tess] Tess
    [nova] Nova
    [rex] Rex
}
rival-about = { $rival ->
   *[pip] Joue n’importe quel pion, et déteste manger ceux des autres.
    [dash] Fonce toujours avec son pion de tête.
    [bibi] Adore sortir ses pions, et ne voit aucun danger.
    [fang] Ne rate jamais un pion à manger, quel que soit le risque.
    [moss] Cherche les refuges, mais oublie parfois.
    [tess] Joue avec prudence, et suit tous les conseils habituels.
    [nova] Prévoit ce qui peut arriver, mais pas à chaque coup.
    [rex] Prévoit ce qui peut arriver à chaque coup.
}
rival-won = { $rival ->
   *[pip] « Oh ! J’ai gagné ? Pardon ! »
    [dash] « Zoum ! Attrape-moi la prochaine fois ! »
    [bibi] « Youpi ! On recommence ! »
    [fang] « Grr ! Un régal. »
    [moss] « Lentement mais sûrement… »
    [tess] « Comme dans le manuel. »
    [nova] « C’était écrit dans les étoiles. »
    [rex] « Je garde la couronne. Pour l’instant. »
}
rival-lost = { $rival ->
   *[pip] « Bravo à toi ! C’était chouette. »
    [dash] « Waouh, tu vas plus vite que moi ! »
    [bibi] « Oups ! Je n’ai rien vu venir. »
    [fang] « Grr… toi aussi, tu as des crocs. »
    [moss] « Je dormais ? Bien joué. »
    [tess] « Ce n’était pas dans mon livre. Bravo ! »
    [nova] « Je ne l’avais pas prévu ! »
    [rex] « La couronne est à toi. Porte-la bien. »
}

## Settings

settings = Réglages
while-playing = Pendant la partie
speed = Vitesse
speed-relaxed = Calme
speed-brisk = Vive
speed-fast = Rapide
roll-for-me = Lancer pour moi
roll-for-me-about = Le dé se lance tout seul à ton tour.
move-for-me = Jouer pour moi
move-for-me-about = Quand il n’y a rien à choisir.
hints = Bouton Indice
hints-about = Montre le meilleur coup hors ligne, sauf dans la partie du jour.
flat = À plat sur la table
flat-about = Le dé et le nom de chacun sont tournés de son côté.
theme = Thème
theme-device = Auto
theme-light = Clair
theme-dark = Sombre
looks = Plateau et dé
looks-board = Le plateau
looks-die = Le dé
look = { $look ->
   *[wood] Bois
    [garden] Jardin
    [sea] Mer
    [night] Nuit
    [ivory] Ivoire
    [ruby] Rubis
    [gold] Or
    [ink] Encre
}
look-new-board = Un nouveau plateau
look-new-die = Un nouveau dé
look-try = Essayer
look-in-use = Choisi
milestone = { $kind ->
   *[games] Termine { $count } parties
    [wins] Gagne { $count } parties
    [rivals] Bats { $count } rivaux de l’échelle
    [days] Termine la partie du jour { $count } jours de suite
}
senses = Vue, son et toucher
big-pieces = Gros pions
big-pieces-about = Plus grands et plus contrastés.
speak-turns = Annoncer les tours
speak-turns-about = La partie attend la voix de l’appareil.
sound = Son
sound-about = Des sons doux pour le dé et les pions.
vibration = Vibration
vibration-about = Au lancer, quand un pion est mangé et à ton tour.
language = Langue
language-device = Automatique
moving = Pour un nouveau téléphone
moving-about = Un export contient tes parties, finies ou non, tes scores, ta série, ton échelle, tes mises en place et tes règles enregistrées. Il contient aussi tes personnes. L’import s’ajoute à ce qui est déjà ici. Garde-le pour toi : il contient les dés de tes parties en cours.
moving-inside-app = Cette page est ouverte dans une autre appli, qui n’enregistre peut-être pas les fichiers. Ses parties sont gardées à part de celles de ton navigateur.
version = Ludo, version { $version }
privacy-offline = Ludo n’a ni publicité ni pistage. Les parties sur cet appareil, tes scores et tes réglages ne sont envoyés nulle part.
privacy-online = Quand tu joues en ligne, le serveur du salon garde le nom que tu écris, un identifiant tiré au hasard et tes coups. Les autres joueurs voient ton nom. Il en va de même du visage que tu choisis.
privacy-push = Si tu demandes qu’on te signale ton tour, cela passe par le service de notifications de ton navigateur.
privacy-account = Un compte y ajoute ton adresse e-mail, qu’aucun autre joueur ne voit. La note du serveur sur la vie privée s’affiche quand tu te connectes, et dans Compte tu peux exporter ou supprimer tes données.
privacy-delete = Un invité peut supprimer ses données en ligne dans les réglages.
licences = Licences
licences-about = Ludo et son serveur intègrent le travail d’autres personnes, sous ces licences.
licences-failed = Les licences n’ont pas pu être chargées. Vérifie ta connexion, puis rouvre-les.
guest-delete = Supprimer mes données en ligne
guest-delete-ask = Supprimer tes données en ligne ?
guest-delete-text = Ton nom est retiré des serveurs où tu as joué sans compte, et des parties en ligne de cet appareil. Tu quittes tes parties en ligne en cours. C’est définitif.
delete-remains = Les parties enregistrées par tes amis et les sauvegardes d’un serveur gardent ton nom.
export = Exporter vers un fichier
import = Importer un fichier
install = Ajouter à l’écran d’accueil
install-about = Ludo s’ouvre alors comme toute autre appli, même sans réseau. Dans Safari, tes parties sont effacées après une semaine sans visite.
install-steps = Touche le bouton Partager de ton navigateur, puis Sur l’écran d’accueil.
install-why = Depuis sa nouvelle icône, Ludo démarre vide. Pour emporter tes parties, exporte-les ici, puis importe-les là-bas dans les Réglages de Ludo.
install-seats = Pour emporter tes places en ligne, copie le lien qui apparaît plus bas. Ouvre ensuite Ludo depuis sa nouvelle icône, touche Amis › Entrer un code, et colle-le.

## How to play

help = Règles du jeu
first-game = Une première partie
first-game-about = Apprends en jouant, en une minute.
first-game-title = Première partie · dés préparés
first-game-step = { $kind ->
   *[out] Un 6 fait sortir un pion
    [capture] Tombe sur un rival pour le manger
    [star] Sur une étoile, personne ne te mange
    [home] Le nombre exact te mène à l’arrivée
}
first-game-offer = Tu débutes ?
first-game-show = Montre-moi
skip = Passer
first-game-ready = Tu sais jouer !
first-game-done = On joue
first-game-note = Les dés étaient préparés pour cette leçon, qui ne compte nulle part. Dans une vraie partie, personne ne les choisit.
help-turns = Les tours
help-end = La fin
help-tips = Conseils
help-questions = Questions
rule-goal = { $preset ->
    [duel] Les blancs commencent. Fais le tour du plateau avec tes quatre pions, dans le sens des aiguilles d’une montre, et pose-les sur tes quatre cases d’arrivée avant ton adversaire.
    [teams] Tu fais équipe avec le joueur d’en face. Chacun fait le tour du plateau avec ses { $pieces } pions, dans le sens des aiguilles d’une montre, puis monte son couloir jusqu’au centre.
    [parchis] Fais le tour des cases numérotées avec tes { $pieces } pions, dans le sens inverse des aiguilles d’une montre, puis monte ton couloir jusqu’au centre.
    [german] Fais le tour du plateau avec tes { $pieces } pions, dans le sens des aiguilles d’une montre, et pose-les sur tes cases d’arrivée.
   *[other] Fais le tour du plateau avec tes { $pieces } pions, dans le sens des aiguilles d’une montre, puis monte ton couloir jusqu’au centre.
    [american] Fais le tour du plateau avec tes { $pieces } pions, dans le sens inverse des aiguilles d’une montre, puis monte ton couloir jusqu’au centre.
}
rule-goal-first = Mène avant les autres un de tes { $pieces } pions autour du plateau, jusqu’à l’arrivée.
rule-head-start = Le premier pion de chacun commence sur la case départ.
rule-must-move = Lance le dé, puis avance un pion d’autant de cases. Si un pion peut avancer, il faut en jouer un.
rule-six = { $forfeit ->
   *[on] Après avoir joué un 6, relance. Un troisième 6 de suite ne se joue pas et termine ton tour.
    [off] Après avoir joué un 6, relance, autant de fois que tu en fais.
}
rule-unplayable-six = { $again ->
    [on] Si aucun pion ne peut avancer, ton tour se termine, sauf si tu as fait un 6.
   *[off] Si aucun pion ne peut avancer, ton tour se termine, même avec un 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Manger un pion fait relancer. Même avec deux raisons de relancer, tu ne relances qu’une fois.
    [off] Manger un pion ne fait pas relancer.
}
rule-home-bonus = { $bonus ->
   *[on] Mener un pion à l’arrivée fait relancer.
    [off] Mener un pion à l’arrivée ne fait pas relancer.
}
rule-three-tries = Si tous tes pions sont à l’écurie ou à l’arrivée, tu as jusqu’à trois lancers pour pouvoir jouer.
rule-no-blockades = Tes pions peuvent partager une case. Ils ne bloquent personne.
rule-duel-tries = Tant que tu n’as pas posé ton premier pion, tu as jusqu’à trois suites de lancers par tour. Après, tu n’en as qu’une.
rule-duel-pass = Si aucun pion ne peut jouer toute la suite, tu passes ton tour. Rien ne donne de tour en plus.
rule-parchis-six = Un 6 fait relancer, et compte 7 quand ton écurie est vide. Avec un 6, tu dois ouvrir une de tes barrières si tu le peux.
rule-parchis-third-six = Un troisième 6 de suite termine ton tour, et renvoie à l’écurie le dernier pion que tu as joué, sauf s’il est dans son couloir ou à l’arrivée.
rule-parchis-bonus = Un pion arrivé donne 10 cases à compter. Un seul pion doit jouer les 10 ou les 20 en entier, sinon ils sont perdus.
rule-parchis-count = Un seul pion doit jouer les 20 en entier, sinon ils sont perdus.
rule-german-six = Chaque 6 fait relancer, même si tu ne peux pas le jouer.
rule-german-tries = Si tu n’as aucun pion sur le parcours, et aucun qui puisse encore avancer à l’arrivée, tu as trois lancers pour faire un 6.
rule-no-goal-jumping = Aucun pion n’en double un autre sur les cases d’arrivée.
rule-two-dice = Joue les deux dés un par un, dans l’ordre que tu veux. Si un pion peut en jouer un, il doit le faire. Ce qu’aucun pion ne peut jouer est perdu.
rule-double = Un double fait relancer, même si tu ne peux pas le jouer.
rule-undersides = Quand ton écurie est vide, un double fait aussi jouer les faces du dessous : 2 et 2 donnent 2, 2, 5 et 5.
rule-double-opens = Avec un double, ton premier coup doit ouvrir une de tes barrières si c’est possible, sauf s’il fait sortir un pion.
rule-same-pair = Deux pions qui formaient une barrière quand tu as lancé ne peuvent pas se retrouver ensemble pendant ce lancer, sauf à l’arrivée.
rule-third-double-front = Un troisième double de suite termine ton tour, et renvoie à l’écurie ton pion de tête, même s’il est dans son couloir. Un pion à l’arrivée y reste.
rule-third-double-last = Un troisième double de suite termine ton tour, et renvoie à l’écurie le dernier pion que tu as joué, sauf s’il est dans son couloir ou à l’arrivée.
rule-two-sixes = Seul un double 6 fait relancer, autant de fois qu’il sort.
rule-other-die = Le premier dé ne permet de manger que si un autre de tes pions peut jouer le second. Si aucun ne le peut, ton pion doit continuer.
rule-two-colours = À deux joueurs, le rouge joue aussi le vert, et le jaune joue aussi le bleu. Les pions de la seconde couleur sont numérotés à partir de 5. Tes deux couleurs ne se mangent jamais, et forment un seul camp.
rule-end-duel = Le camp qui a ses quatre pions sur ses cases d’arrivée gagne. Deux personnes peuvent convenir d’un match nul.
rule-end-teams = L’équipe qui a tous ses pions à l’arrivée gagne. Une fois les tiens arrivés, tu gardes ton tour et tu joues ceux de ton partenaire.
lesson-out = Sortir
lesson-out-text = { $one ->
    [on] Un 1 ou un 6 fait sortir un pion de ton écurie sur ta case départ. Le 1 ne fait pas relancer.
   *[off] Un 6 fait sortir un pion de ton écurie sur ta case départ, celle qui porte la flèche.
}
lesson-capture = Manger un pion
lesson-capture-text = Tombe sur des pions adverses pour tous les renvoyer à l’écurie. Ceux que tu doubles restent où ils sont.
lesson-capture-lone-text = Tombe sur un pion adverse isolé pour le renvoyer à l’écurie. Ceux que tu doubles restent où ils sont.
lesson-safe = Cases refuges
lesson-safe-text = Personne n’est mangé sur une étoile ou un départ. Toutes les couleurs peuvent s’y trouver ensemble.
lesson-unsafe = Aucun refuge
lesson-unsafe-text = Un pion peut être mangé sur n’importe quelle case du parcours, même sur son propre départ.
lesson-blockade = Barrages
lesson-blockade-text = Deux pions de même couleur sur une case empêchent les adversaires de s’y arrêter ou de passer{ $safe ->
   *[on] , sauf sur une étoile ou un départ.
    [off] {"."}
}
lesson-partners = Partenaires
lesson-partners-text = Le rouge joue avec le jaune, et le vert avec le bleu. Entre partenaires, on ne se mange jamais et on ne se bloque jamais.
lesson-home = Atteindre l’arrivée
lesson-home-text = Personne ne peut te suivre dans ton couloir. Il faut le nombre exact pour atteindre l’arrivée.
lesson-throw = La suite de lancers
lesson-throw-text = Relance tant que tu fais des 6. Puis un seul pion joue toute la suite, avec un arrêt pour chaque dé. S’il est à l’écurie, le premier 6 le fait sortir.
lesson-duel-capture-text = Chaque arrêt sur un pion adverse le renvoie à l’écurie. Il n’y a aucun refuge sur le parcours.
lesson-own = Tes propres pions
lesson-own-text = Tu peux doubler tes propres pions, mais jamais t’arrêter sur l’un d’eux.
lesson-duel-home-text = Remplis tes quatre cases rondes, où ton adversaire ne peut pas te suivre. Aucun arrêt ne peut dépasser la dernière.
lesson-many = À cinq ou six joueurs
lesson-many-text = Le plateau a une branche par joueur. Les règles sont les mêmes, mais le parcours est plus long.
lesson-pairs-text = Deux pions de même couleur sur une case ne peuvent pas être mangés. Les adversaires peuvent les doubler, ou s’arrêter à côté d’eux.
lesson-round-text = Tant que tu n’as mangé aucun pion, ton couloir est fermé et tes pions refont le tour du plateau. Un seul pion mangé l’ouvre pour tous les tiens.
lesson-parchis-out-text = Un 5 doit faire sortir un pion si c’est possible. Si deux couleurs remplissent ton départ, ton pion y mange un adversaire.
lesson-counting = Manger et compter 20
lesson-counting-text = Tombe sur un pion adverse isolé pour le renvoyer à l’écurie. Puis avance de 20 cases un pion déjà sorti, celui que tu veux.
lesson-parchis-safe-text = Les départs et les cases marquées d’un rond sont des refuges, que deux couleurs peuvent donc partager. Aucune case n’accueille plus de deux pions.
lesson-barriers = Barrières
lesson-barriers-text = Deux pions de même couleur ferment leur case. Personne ne s’y arrête ni ne passe, pas même leur propriétaire.
lesson-start = Libérer le départ
lesson-start-text = Tant qu’un pion attend à l’écurie, un 6 doit le faire sortir, et un pion sur ton départ doit avancer s’il le peut.
lesson-german-capture-text = Tombe sur un pion adverse pour le renvoyer à l’écurie, même s’il est sur son départ. Tu ne t’arrêtes jamais sur un de tes pions.
lesson-goal-text = Chaque pion doit avoir sa propre case d’arrivée. Il peut encore y avancer, mais jamais au-delà de la dernière.
lesson-two-dice = Deux dés, deux coups
lesson-two-dice-text = Répartis les dés entre deux pions, ou donne les deux à un seul, qui fait halte après le premier. Touche un pion, puis la case où il va.
lesson-american-out-text = Un 5 doit faire sortir un pion si c’est possible, tout comme deux dés qui totalisent 5. Ton pion mange un adversaire seul sur ton départ.
lesson-two-dice-out-text = Un 5 doit faire sortir un pion si c’est possible, tout comme deux dés qui totalisent 5. Si deux couleurs remplissent ton départ, ton pion y mange un adversaire.
lesson-american-safe-text = Tu peux dépasser un adversaire sur un départ ou une case marquée d’un rond, mais pas t’y arrêter. Sur un départ, seul un pion qui sort de l’écurie peut manger.
lesson-nigerian-out-text = Un dé qui montre 6 permet de sortir un pion sur ta case départ. Deux dés qui totalisent 6 ne le permettent pas.
lesson-capture-home = Manger, et filer à l’arrivée
lesson-capture-home-text = Tombe sur un pion adverse pour le renvoyer à l’écurie, et le tien va droit à l’arrivée. S’il y en a plusieurs, tu manges celui qui a fait le plus de chemin.
tip-out = Sors tes pions tôt : plus tu en as en jeu, plus tu as le choix.
tip-behind = Compte les six cases derrière toi. Un adversaire qui s’y trouve peut t’atteindre.
tip-counts = Surveille les sept cases derrière toi, et n’oublie pas qu’en comptant 10 ou 20 on va plus loin.
tip-twelve = Surveille les douze cases derrière toi. C’est la portée de deux dés.
tip-safe = Repose-toi sur les refuges.
tip-capture = Mange des pions quand tu peux, surtout les plus avancés.
tip-together = Ne fais pas la course avec un seul pion.
tip-starts = Évite les départs de tes adversaires, et mène vite ton pion de tête à l’arrivée.
tip-lane = Joue les petits nombres dans le couloir quand il n’y a rien de mieux à faire.
ask-dice = Les dés sont-ils honnêtes ?
answer-dice = Avant chaque partie, les dés de chaque joueur sont mélangés et scellés, comme un paquet de cartes. Après, « Vérifier les dés » ouvre le sceau et contrôle chaque lancer. Fermer l’appli ne change jamais un dé. Seule la partie quotidienne est différente : ses dés sont publics.
answer-dice-real = Une partie avec tes propres dés n’a pas de sceau.
ask-computer = L’ordinateur a-t-il de meilleurs dés ?
answer-computer = Non. Il reçoit ses dés comme toi, et ne voit que le plateau et le dé déjà lancé. D’un niveau à l’autre, seul le choix du pion change.
ask-risk = Qu’est-ce que le risque dans un indice ?
answer-risk = C’est la chance qu’un pion soit mangé avant ton prochain tour, si tous les adversaires le poursuivent. Le tour entier de chacun compte, avec les 6, les lancers en plus et les bonus.
ask-undo = Puis-je annuler un coup ?
answer-undo = Non. On ne revient pas en arrière, car tu aurais déjà vu les dés suivants.
ask-online = Comment joue-t-on en ligne ?
answer-online = Ouvre un salon dans « Amis en ligne », et envoie son lien. Personne n’a besoin de compte. Le serveur lance les dés, et ton appareil les vérifie à la fin. Si ton temps est écoulé, tu passes ce tour. Si tu perds le réseau, un ordinateur joue à ta place jusqu’à ton retour. Sur un seul téléphone, pas besoin de réseau du tout.
ask-keys = Puis-je jouer au clavier ?
answer-keys = Oui. Espace lance le dé, et les touches 1 à 4 jouent le pion qui porte ce numéro. Un lecteur d’écran annonce chaque lancer et chaque coup, et le menu peut décrire toute la position.
answer-keys-two-dice = Oui. Espace lance les dés, et le numéro d’un pion le sélectionne. Tab et Entrée choisissent ensuite où il va, et Échap le relâche. Un lecteur d’écran annonce chaque lancer et chaque coup, et le menu peut décrire toute la position.

## Online

friends-online = Amis en ligne
friends-online-about = Envoie un lien. Sans compte.
join-by-code = Entrer un code
online-practice = Entraînement en ligne
room-online = En ligne
room-your-turn = À toi
room-in-lobby = En attente du début
room-rematch = Une revanche est ouverte
room-over = Terminée : voir le résultat
room-you-are-away = Un ordinateur a ta place. Reviens !
room-stand-in = Un ordinateur joue pour { $name }
playing-as = Tu joues sous le nom « { $name } ». Tu peux le changer dans Compte.
your-name = Ton nom
your-name-hint = Écris un nom pour jouer
no-server = Pour jouer en ligne, il faut un serveur : quelqu’un lance ludo-server sur un ordinateur, puis tu entres son adresse ici ou tu ouvres un de ses liens.
static-host = Cette copie de Ludo n’a pas de serveur, donc elle ne peut pas ouvrir de salon. Tu peux quand même rejoindre un ami avec son lien.
server = Serveur
server-address = Adresse du serveur
server-example = ludo.example.org
server-about = Les nouveaux salons s’ouvrent là. Un lien mène toujours à son propre serveur.
server-in-use = Utilisé : { $address }
room-seats = Places
room-level = Les ordinateurs
room-clock = Temps par lancer et par coup
clock-choice = { $seconds ->
    [0] Lent
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] Un salon lent n’a pas de chrono, pour jouer sur plusieurs jours.
    [300] Après 5 minutes, on passe son tour.
   *[other] Après { $seconds } secondes, on passe son tour.
}
open-room = Ouvrir le salon
please-wait = Un instant…
join-text = Écris le code, ou colle le lien ou tout le message.
join-text-link = Colle le lien que tu as reçu, ou tout le message. Un code seul ne suffit pas encore, car cette appli n’a pas son propre serveur.
join-field = Code ou lien
join-field-link = Lien
join-find = Trouver le salon
room = Salon
room-message-opening = Ouverture du salon…
room-message-no-room = Aucun salon n’a ce code. Il a peut-être fermé. Vérifie le code, ou demande un nouveau lien.
room-message-closed = Ce salon est fermé.
room-message-hand-over = Ce lien connecte cet appareil au nom du joueur qui l’a créé. Ne continue que si tu l’as créé toi-même. Tu gardes les places que tu as ici.
hand-over-yes = C’est le mien : continuer
hand-over-no = Juste ouvrir le salon
lobby = Salle d’attente
lobby-invited = { $host } t’invite
lobby-seats = Joueurs
lobby-free = Place libre
lobby-you = Toi
lobby-host = Hôte
lobby-rules = Règles
lobby-score = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
lobby-shrinks = Avec moins de joueurs, le plateau est plus petit. Les couleurs peuvent changer jusqu’au début de la partie.
lobby-fill = Compléter avec des ordinateurs
lobby-fill-about = Sinon, les couleurs libres ne jouent pas.
lobby-may-fill = L’hôte peut donner les places libres à des ordinateurs.
lobby-fill-teams = En Équipes, il faut remplir les quatre places.
lobby-waiting = À { $host } de lancer la partie
lobby-needs = { $teams ->
    [yes] En Équipes, on joue à quatre, dont au moins deux humains. Attends des amis, ou complète avec des ordinateurs.
   *[no] Attends un ami, ou complète avec des ordinateurs.
}
lobby-full = Le salon est complet. Reste ici pour regarder la partie.
lobby-held = Les places sont gardées quelques secondes pour ceux qui viennent de jouer.
lobby-join = Rejoindre
lobby-swap = Échanger avec { $name }
lobby-move = Passer en { $colour }
lobby-closes = S’il ne se passe rien ici, le salon fermera le { $date }.
table-not-here = Pas là
table-not-seated = Pas à table
table-members-only = Cette table est réservée à ses membres. Demande un nouveau lien à son hôte.
table-invite = Inviter
table-change = Changer
table-change-title = Changer de jeu
lobby-opposite = Deux joueurs se font face, donc la couleur de { $name } serait : { $colour }.
table-members = Membres
table-remove-named = Retirer { $name }
table-remove-ask = Retirer { $name } de cette table ?
table-remove-text = Le lien lui permet encore de revenir, avec ses victoires. Un nouveau lien l’en empêche.
table-remove = Retirer
table-new-link = Créer un nouveau lien
table-new-link-ask = Créer un nouveau lien ?
table-new-link-text = L’ancien lien ne marchera plus que pour les membres de la table. Le score reste.
table-opens-text = Pour l’instant, seuls ses joueurs peuvent venir à cette table. Un nouveau lien laisse entrer des amis, et le score reste.
table-leave = Quitter cette table
table-leave-ask = Quitter cette table ?
table-leave-text = Elle disparaît de l’accueil. En revenant par son lien, on retrouve ses victoires. Pour attendre la prochaine partie, il suffit d’aller à l’accueil.
table-leave-last-text = Elle n’a pas d’autre membre : la table ferme et son lien ne marche plus. Pour attendre des amis, il suffit d’aller à l’accueil.
table-leave-no = Rester
table-name = Nommer cette table
table-name-label = Nom de la table
table-name-hint = Le dimanche
table-same-link = Le même lien sert pour toutes les parties ici.
table-seat-kept = Tant que tu restes ici, tu as une place dans la prochaine partie.
table-start = Commencer à { $count }
table-open = Ouvrir
table-join = Rejoindre
table-watch = Regarder
table-watch-next = Regarder la partie suivante
table-playing = Une partie est en cours
table-here = { $count ->
    [1] { $names } est là
   *[other] { $names } sont là
}
start-ask = Commencer la partie ?
start-text = La partie se jouera avec { $people ->
    [one] { $people } personne
   *[other] { $people } personnes
} et { $computers ->
    [0] sans ordinateur
    [one] { $computers } ordinateur
   *[other] { $computers } ordinateurs
}. Personne ne pourra la rejoindre après le début.
start-changed = Les places viennent de changer. { $text }
start-yes = Commencer la partie
start-no = Pas encore
invite-code = Code du salon
invite-qr = Code QR du lien
invite-share = Partager
invite-message = Viens jouer au Ludo avec moi !
invite-reach = { $reach ->
    [computer] Seul cet ordinateur peut ouvrir le lien.
    [wifi] Toute personne sur ce Wi-Fi peut ouvrir le lien.
   *[anyone] Toute personne qui a le lien peut l’ouvrir.
}
invite-watchers = Inviter quelqu’un à regarder
open-in-app = Ouvrir dans l’appli
hand-over = Continuer sur un autre appareil
hand-over-text = Scanne ceci ou ouvre le lien sur ton autre appareil. Il marche une seule fois, pendant cinq minutes. Garde-le pour toi : la personne qui l’ouvre devient toi.
link = Lien
reconnecting = Reconnexion…
everyone-away = Personne n’est là. La partie attend.
seat-away = Pas là · Moyen joue
seat-left = A quitté · Moyen joue
seat-offline = Pas de connexion
watching = Tu regardes la partie.
you-are-away = Un ordinateur joue pour toi.
im-back = Me revoilà
missed = En ton absence, un ordinateur { $moves ->
    [0] n’a joué aucun coup
    [one] a joué { $moves } coup
   *[other] a joué { $moves } coups
} pour toi.
understood = OK
stand-in-text = { $name } n’a pas joué depuis un jour.
stand-in = Faire jouer un ordinateur
clock-left = { $seconds ->
    [one] Il reste { $seconds } seconde
   *[other] Il reste { $seconds } secondes
}
draw-offer = Proposer un match nul
draw-offer-ask = Proposer un match nul ?
draw-offer-text = Si ton adversaire accepte, vous partagez la première place.
draw-offered = Tu as proposé un match nul.
draw-asked = { $name } propose un match nul.
draw-accept = Accepter
draw-decline = Refuser
draw-declined = Ta proposition de match nul a été refusée.
table-spoilt = Quelqu’un est parti ou absent, donc cette table ne rapporte rien. Tu peux continuer, ou partir sans délai d’attente.
table-repeats = Vous quatre avez déjà joué toutes les tables qui comptent pour le moment, donc celle-ci ne rapporte rien. Tu peux continuer, ou partir sans attente.
table-spoilt-by-you = Après ton absence, cette table ne rapporte rien, et tu devras attendre avant ta prochaine recherche.
step-out-ask = T’absenter un instant de cette table ?
step-out-text = Si tu ne reviens pas tout de suite, un ordinateur prend ta place et la table ne compte pour personne.
leave = Quitter la partie
leave-ask = Partir pour de bon ?
leave-text = Un ordinateur prend ta place, et tu ne pourras pas la reprendre. Pour t’absenter un moment, retourne simplement à l’Accueil.
leave-public-text = Un ordinateur prend ta place, et la table ne compte alors pour personne. Tu devras attendre avant ta prochaine recherche, et plus longtemps à chaque fois.
leave-spoilt-text = Cette table ne rapporte déjà plus rien. Un ordinateur prend ta place, et tu peux chercher une autre table tout de suite.
leave-placed-text = Tu as fini, et tu gardes ton rang. La partie sera dans tes scores quand les autres auront fini.
react = Réagir
reaction = { $reaction ->
   *[hello] Salut !
    [well-played] Bien joué
    [laugh] Ha ha !
    [wow] Waouh !
    [oh-no] Oh non !
    [good-game] Belle partie
    [heart] J’adore
    [good-luck] Bonne chance !
    [thanks] Merci
    [sorry] Pardon !
    [so-close] De peu !
    [your-turn] À toi
    [one-moment] Un instant
    [one-more] Encore une ?
    [bye] À bientôt
}
reacted = { $name } : { $reaction }
react-more = Autres réactions
strangers = Signaler ou masquer un joueur
strangers-text = Un nom masqué n’apparaît plus sur cet appareil, ni les réactions de ce joueur. Un signalement le masque aussi, et prévient le responsable de ce serveur.
strangers-mute = Couper les réactions aux tables publiques
name-hide = Masquer
name-report = Signaler
name-hidden = Nom masqué
names-show = Réafficher les noms masqués
name-reported = Le nom a été signalé.
operator-contact = Pour joindre le responsable de ce serveur : { $contact }
problem-cause = { $cause ->
   *[silent] Le serveur ne répond pas.
    [offline] Le serveur ne répond pas, car cet appareil est hors ligne.
    [slow] Le serveur ne répond pas à temps.
    [unknown] L’adresse du serveur est introuvable.
    [insecure] Impossible d’établir une connexion sécurisée avec le serveur.
    [down] Le serveur ne répond pas. Il semble en panne.
    [busy] Le serveur a reçu trop de demandes de ce réseau.
    [foreign] Autre chose qu’un serveur Ludo a répondu, par exemple une page de connexion Wi-Fi.
    [damaged] La réponse du serveur est endommagée.
}
problem-retrying = { $cause } Ludo continue d’essayer.
problem-check-connection = { $cause } Vérifie ta connexion et réessaie.
problem-try-later = { $cause } Réessaie plus tard.
problem-newer = Il faut une version plus récente de Ludo. Mets l’appli à jour pour continuer.
trouble-rate-limited = Le serveur a reçu trop de demandes de ce réseau. Réessaie dans une minute.
trouble-not-a-code = Il n’y a là ni code ni lien. Un code a 8 lettres et chiffres, comme 7K3M-9QXA.
trouble-needs-link = Un code ne dit pas sur quel serveur il se trouve. Demande plutôt le lien.
trouble-bad-server = Ce n’est pas une adresse de serveur. Elle doit ressembler à ludo.example.org.
trouble-room-full = Le salon est complet.
trouble-started = La partie a déjà commencé.
trouble-seats-changed = Les places viennent de changer. Jette un œil, puis réessaie.
trouble-removed = Tu n’as plus de place dans ce salon.
trouble-kept-seat = Cet appareil a déjà une place dans ce salon, et la garde. Les autres salons de l’autre joueur sont à l’Accueil.
trouble-too-many-rooms = Tu es dans trop de salons ouverts. Finis d’abord une partie, ou quitte un salon.
trouble-handover-spent = Ce lien a déjà servi, ou il est trop ancien. Crées-en un nouveau sur ton autre appareil.
trouble-refused = Le serveur ne l’a pas permis.
trouble-too-many-members = Cette table a { $most } membres, le maximum. Son hôte peut en retirer un.
trouble-table-worn-out = Cette table a eu toutes les parties qu’une table peut avoir. Ouvres-en une autre.
trouble-too-few-seats = Il y a plus de personnes ici que de places dans ce jeu.
trouble-removed-from-table = L’hôte t’a retiré ta place à cette table.

## Playing nearby, on one phone, on a big screen and over days

nearby = Jouer à proximité
nearby-about = Sur ton Wi-Fi. Sans Internet.
nearby-text = Cet appareil héberge la partie. Tes amis sur le même Wi-Fi, ou sur son partage de connexion, scannent un code et jouent dans leur navigateur.
nearby-needs-app = Seule l’appli installée peut héberger une partie. Un navigateur peut en rejoindre une.
room-nearby = À proximité
other-ways = Jouer sans serveur
hosting = Tu héberges une partie à proximité. Si tu arrêtes, tes amis attendront que tu la rouvres.
hosting-stop = Arrêter d’héberger
hosting-no-network = Il n’y a aucun réseau pour héberger. Rejoins un Wi-Fi, ou active ton partage de connexion. La partie est gardée.
hosting-port-in-use = Un autre programme utilise le port { $port }. Ferme-le, et l’hébergement démarrera tout seul. La partie est gardée.
hosting-not-allowed = Ludo n’a pas le droit d’utiliser le réseau local. Autorise-le dans les réglages de l’appareil. La partie est gardée.
hosting-failed = Cet appareil ne peut pas héberger pour l’instant. Vérifie son réseau et son espace libre. Ludo continue d’essayer.
host-gone = L’hôte ne répond pas. La partie reprendra à son retour, ou quand tu scanneras à nouveau son code.
host-moved = L’adresse a changé. Tes amis doivent scanner à nouveau.
show-qr = Afficher le code
invite-scan = Tes amis le scannent avec leur appareil photo.
invite-keep-open = Garde Ludo à l’écran : la partie tourne sur cet appareil.
invite-mobile-data = Si le lien ne s’ouvre pas sur un téléphone, coupe ses données mobiles.
invite-not-yet = Le code pour tes amis apparaîtra dès que cet appareil hébergera la partie.
claim = Demander ma place
claim-text = Tu jouais déjà ici ? Dis qui tu es, et on demandera à l’hôte de te rendre ta place.
claim-i-am = Je suis { $name }
claim-waiting = Nombre à montrer à l’hôte : { $number }
claim-refused = L’hôte ne t’a pas donné cette place.
claim-asked = Le téléphone qui affiche { $number } est-il bien à { $name } ? Il demande cette place.
claim-give = Donner la place
claim-refuse = Refuser
trouble-only-host = Ici, seule l’appli de l’hôte peut ouvrir un salon.
leave-host-text = Un ordinateur prend ta place pour de bon. Les autres ne peuvent continuer que si Ludo reste ouvert sur cet appareil.
leave-together-text = Tout le monde sur ce téléphone s’en va. Des ordinateurs prennent vos places, et vous ne pourrez pas les reprendre.
companion-add = Ajouter quelqu’un sur ce téléphone
companion-text = Cette personne a sa propre place, et vous vous passez le téléphone.
companion-name = Son nom
companion-yes = Ajouter
companion-here = Sur ce téléphone
companion-with = Avec { $name }, sur son téléphone
big-screen = Utiliser comme grand écran
big-screen-scan = Scanne pour jouer
big-screen-next = Une revanche s’affiche ici dès qu’elle commence.
big-screen-leave = Quitter le grand écran
autoplay = Nous appeler juste pour choisir
autoplay-about = Les lancers et les coups forcés se jouent tout seuls, pour tout le monde.
slow-suggests-quick = Ça peut durer des semaines. Passer en Rapide
missed-since = { $moves ->
    [one] { $moves } coup a été joué
   *[other] { $moves } coups ont été joués
} pour toi depuis ta dernière visite.
missed-captured = Tu as mangé { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}.
missed-lost = Tu as perdu { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}.
missed-home = { $count ->
    [one] { $count } pion a
   *[other] { $count } pions ont
} atteint l’arrivée.
alerts = Me prévenir quand c’est mon tour
alerts-waiting = Me prévenir quand quelqu’un attend
alerts-about = Par une notification : quand on attend à une table, et à chaque tour dans les salons lents.
alerts-not-in-app = L’appli installée ne peut pas te signaler ton tour. Tes amis peuvent te faire signe, et l’appli web peut te prévenir.
alerts-not-here = Ce navigateur ne peut pas te signaler ton tour. Il faut une adresse https et, sur un iPhone, Ludo sur l’écran d’accueil.
alerts-blocked = Les notifications sont bloquées pour ce site. Autorise-les dans les réglages du navigateur.
alerts-failed = Le navigateur n’a pas activé les notifications. Vérifie ta connexion, et réessaie.
alerts-refused = Ce serveur n’envoie rien au service de notifications de ce navigateur.
title-turns = ({ $count }) À toi · Ludo
nudge = Rappel
nudge-send = Envoie-lui ceci
nudge-message = { $name }, c’est ton tour au Ludo !
nudge-named = Relancer { $name }
nudge-table-message = La table est ouverte. On joue au Ludo ?
waited-minutes = Attend depuis { $count } min
waited-hours = Attend depuis { $count } h
waited-days = Attend depuis { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}

## The account

account = Compte
sign-in = Se connecter
sign-out = Se déconnecter
sign-out-ask = Te déconnecter en pleine partie à une table publique ?
sign-out-text = À moins que tu continues sur un autre appareil, un ordinateur prend ta place, et la table ne compte alors pour personne. Tu devras attendre avant ta prochaine recherche.
rename = Changer mon nom
rename-text = Il s’affiche dans la ligue, et dans les salons que tu rejoins à partir de maintenant.
choose-name-text = Ton compte est prêt. Choisis le nom que verront les autres.
name-is-fixed = La personne qui gère ce serveur a choisi ce nom.
sign-in-text = Pour les tables publiques, la ligue et les crédits, il faut un compte. Première visite ou non, les étapes sont les mêmes, et tu gardes tes salons.
sign-in-required = Sur ce serveur, il faut un compte pour toute partie en ligne. Première visite ou non, les étapes sont les mêmes.
email = Adresse e-mail
email-about = Nous t’envoyons un code. Il n’y a pas de mot de passe, et aucun autre joueur ne voit ton adresse.
send-code = Recevoir un code
code = Code
code-sent = Un code à six chiffres est en route vers { $email }. Il est valable dix minutes.
code-again = Envoyer un nouveau code
code-sent-again = Un nouveau code est en route.
change-address = Utiliser une autre adresse
mail-outbox = Ce serveur n’envoie pas d’e-mails. Il écrit ton code dans sa boîte d’envoi, alors demande-le à la personne qui le gère.
terms = Conditions
privacy = Vie privée
terms-and-privacy = Conditions et vie privée
terms-version = Version { $version }
terms-accept = J’accepte les conditions
terms-accept-about = Et j’ai lu la note sur la vie privée.
terms-accept-new = Accepter les nouvelles conditions
terms-new = Nouvelles conditions
terms-new-text = Les conditions ont changé. Accepte-les pour continuer.
account-export = Exporter mes données
account-delete = Supprimer mon compte
account-delete-ask = Supprimer ton compte ?
account-delete-text = Ton adresse et ton nom sont effacés, tu quittes tes parties en cours, et tu perds tes crédits et tes coupons. Les relevés et les résultats restent, sans nom. On ne peut pas revenir en arrière.
account-delete-yes = Le supprimer pour de bon
wait-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
wait-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
wait-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
refusal-bad-email = Vérifie l’adresse : on ne peut pas y envoyer d’e-mail. Elle doit ressembler à ana@example.org.
refusal-wrong-code = Ce code est faux ou trop ancien. Après cinq erreurs, il t’en faut un nouveau.
refusal-too-many-codes = Cette adresse a reçu assez de codes pour l’instant. Réessaie dans { $wait }.
refusal-mail-down = Le serveur n’a pas pu envoyer l’e-mail. Réessaie dans un instant.
refusal-new-terms = Les conditions viennent de changer. Lis-les et accepte-les pour continuer.
refusal-signed-out = Ta session a été fermée.
refusal-banned = La personne qui gère ce serveur a banni ce compte.
refusal-name = Ce nom ne peut pas être montré à des inconnus.
refusal-name-where = Choisis-en un autre dans Compte.
refusal-switched-off = Ce serveur ne propose pas cela.
refusal-offer-gone = Cette offre vient de s’épuiser. Tu n’as rien dépensé.
refusal-too-few-credits = Tu n’as pas assez de crédits confirmés pour cela.

## Public tables and the league

public-table = Table publique
search = Trouver une table
search-again = Trouver une autre table
search-cancel = Annuler la recherche
search-title = Joue contre trois autres personnes
search-others = { $count ->
    [0] Personne n’attend pour l’instant.
    [one] { $count } personne attend.
   *[other] { $count } personnes attendent.
}
searching = Recherche de joueurs…
search-waiting = Déjà là : { $count } sur 4, en te comptant.
search-dropped = Tu n’étais pas là, donc ta recherche a pris fin.
search-long = C’est un peu long. Tu peux encore attendre, ou t’entraîner contre des ordinateurs, ce qui ne rapporte rien.
search-rules = Règles Course, avec 30 secondes par lancer et par coup.
search-people = Toujours quatre personnes. La partie commence toute seule.
search-stay = Reste jusqu’à la fin. Si tu pars ou si un ordinateur doit jouer pour toi, la table ne compte pour personne, et tu attends avant ta prochaine recherche.
search-wait = Tu as quitté une table ou tu n’étais pas là, donc tu pourras chercher à nouveau dans { $wait }.
league = Ligue
league-tab = { $league ->
   *[weekly] Semaine
    [monthly] Mois
    [all_time] Général
}
league-weekly = Ligue de la semaine
league-monthly = Ligue du mois
league-rank = Rang
league-your-rank = Ton rang
league-points = Points
league-tables = Tables
league-nameless = Compte supprimé
league-empty = Aucune table n’a encore compté ici.
league-ends = Elle se termine le { $date }.
league-ended = Elle s’est terminée le { $date }.
league-last = { $league ->
   *[weekly] Semaine passée
    [monthly] Mois passé
}
league-earlier = { $league ->
   *[weekly] Semaine d’avant
    [monthly] Mois d’avant
}
league-current = { $league ->
   *[weekly] Cette semaine
    [monthly] Ce mois-ci
}
league-sign-in = Connecte-toi et participe
out-of = { $count } sur { $most }
page = Page { $page } sur { $pages }
page-before = Page précédente
page-after = Page suivante
benefits = Ce que rapportent les tables publiques
benefit-open = En cours
benefit-scheduled = À venir
benefit-since = Depuis le { $date }
benefit-from = À partir du { $date }
benefit-points = { $first }, { $second }, { $third } et { $fourth } points selon le rang, pour { $tables ->
    [1] ta première table
    [one] { $tables } table
   *[other] tes { $tables } premières tables
}. Toutes les semaines s’ajoutent dans la ligue générale.
benefit-monthly = Pareil, pour le mois.
benefit-credits = { $each } par table, jusqu’à { $day } par jour et { $week } par semaine.
benefits-zone = Les jours, les semaines et les mois suivent le fuseau { $zone }. Les heures affichées sont celles de ton appareil.
benefits-plainly = Les dés, c’est du hasard. Aucune partie ne garantit de points, de crédits ou de prix, et gagner ne donne en soi droit à aucun service. Les salons privés, les équipes et l’entraînement ne rapportent rien. Aucun argent ne circule dans l’appli.
earned-pending = Vérification du résultat…
earned-void = La personne qui gère ce serveur a annulé cette table. Ses points et ses crédits ont été repris.
earned-nothing = Ni points ni crédits : { $reason ->
    [not-public] seules les tables publiques comptent.
    [not-four] il n’y avait pas quatre personnes à la table.
    [not-finished] la partie n’a pas été jouée jusqu’au bout.
    [no-account] un joueur n’avait pas de compte vérifié au début ou à la fin.
    [old-terms] un joueur n’avait pas accepté les conditions en vigueur au début ou à la fin.
    [left] un joueur a quitté la table.
    [computer] un ordinateur a joué pour une personne absente.
    [same-day] vous quatre avez déjà joué ensemble toutes les tables qui comptent en un jour.
    [same-week] vous quatre avez déjà joué ensemble toutes les tables qui comptent en une semaine.
    [invalid] le relevé de la partie a échoué à la vérification.
   *[other] la table n’a pas compté.
}
withheld = { $benefit } : { $why }
withheld-not-open = seules les tables commencées à partir du { $date } comptent.
withheld-tables = { $limit ->
    [1] ta première table a
    [one] { $limit } table a
   *[other] tes { $limit } premières tables ont
} déjà compté.
withheld-short = la partie a duré moins de { $limit ->
    [one] { $limit } seconde
   *[other] { $limit } secondes
}.
withheld-rolls = tu as lancé le dé moins de { $limit } fois.
withheld-day = tu as atteint la limite de { $limit } par jour.
withheld-week = tu as atteint la limite de { $limit } par semaine.
withheld-banned = ce compte est banni.
withheld-other = cette table n’a pas compté.

## Discounts

discounts = Mes réductions
credits = Crédits
credits-count = { $count ->
    [one] { $count } crédit
   *[other] { $count } crédits
}
credits-balance = Crédits
credits-balance-about = À toi de les dépenser
credits-owed = Tes prochains crédits comblent d’abord ce manque
credits-voided = Crédits repris pour des tables annulées : { $count }
credits-pending = En attente
credits-pending-about = En cours de vérification
coupons = Coupons
coupons-none = Une demande devient un coupon une fois confirmée.
coupon-valid = Utilisable
coupon-used = Utilisé
coupon-expired = Expiré
coupon-qr = Code QR du coupon
coupon-about = Montre-le au personnel. Il ne sert qu’une fois.
until = Jusqu’au { $date }
requests = Demandes
requests-none = Aucune en attente.
request-waiting = En attente
request-about = Ce n’est une réduction qu’une fois confirmée.
request-refused = Refusée
request-refunded = Crédits rendus : { $price }
request-cancel = Annuler la demande
request-keep = Attendre encore
request-cancel-text = Cette demande est encore en attente. Si tu l’annules, tu récupères { $price ->
    [one] { $price } crédit
   *[other] tes { $price } crédits
}.
offers = Offres
offers-none = Il n’y a pas d’offre pour l’instant.
offer-stock = { $count ->
    [0] Épuisée
   *[other] Il en reste { $count }
}
offer-text = Tu dépenses { $price } de tes crédits pour une demande. Ce ne sera une réduction qu’une fois son coupon confirmé. Si elle est refusée, tu récupères tes crédits.
offer-yes = Demander

## Messages

notice-damaged = { $kind ->
   *[game] Une partie enregistrée est endommagée. Elle a été mise de côté, pas supprimée.
    [settings] Certains réglages sont endommagés. Ils ont été mis de côté, et les réglages habituels s’appliquent.
    [rules] Tes règles enregistrées sont endommagées. Elles ont été mises de côté, pas supprimées.
    [room] Les données d’un de tes salons sont endommagées. Rien n’a été supprimé.
    [progress] Ta série et ta place sur l’échelle sont endommagées. Elles ont été mises de côté, pas supprimées.
    [people] La liste des personnes est endommagée. Elle a été mise de côté, et se refait à partir de tes parties.
}
notice-newer = { $kind ->
   *[game] Une partie enregistrée vient d’une version plus récente de Ludo. Mets l’appli à jour pour l’ouvrir.
    [settings] Certains réglages viennent d’une version plus récente de Ludo. Mets l’appli à jour pour les utiliser.
    [rules] Certaines règles enregistrées viennent d’une version plus récente de Ludo. Mets l’appli à jour pour les utiliser.
    [room] Un de tes salons demande une version plus récente de Ludo. Mets l’appli à jour pour l’ouvrir.
    [progress] Ta série et ta place sur l’échelle viennent d’une version plus récente de Ludo. Mets l’appli à jour pour les utiliser.
    [people] La liste des personnes vient d’une version plus récente de Ludo. Mets l’appli à jour pour l’utiliser.
}
notice-archive-blocked = Impossible de lire tes parties passées pour l’instant. Elles n’ont pas été supprimées.
notice-store-full = Le stockage est plein, donc rien n’est enregistré. Tu peux continuer à jouer. Pour faire de la place, supprime des parties passées dans Scores.
notice-store-blocked = Le stockage est bloqué, donc rien n’est enregistré. Tu peux continuer à jouer tant que tu ne fermes pas Ludo.
notice-not-deleted = Le stockage est bloqué, donc la suppression a échoué.
notice-no-such-game = Cette partie n’est pas sur cet appareil.
notice-too-many-games = Tu as { $most } parties en cours. Il faut d’abord en finir ou en abandonner une.
notice-too-many-rule-sets = Tu as { $most } jeux de règles. Il faut d’abord en supprimer un.
notice-bad-plan = Ces joueurs ne peuvent pas jouer avec ces règles. Choisis à nouveau le jeu et les joueurs.
notice-no-thinker = Le niveau Difficile n’a pas pu se charger, et Ludo continue d’essayer. Il lui faut une connexion une fois, et un navigateur de 2023 ou plus récent. Facile et Moyen marchent toujours.
imported = Ajouté :
imported-nothing = Rien n’a été ajouté.
imported-all = Tout le contenu du fichier est maintenant ici.
imported-count = { $kind ->
   *[games] Parties passées
    [running] Parties en cours
    [rules] Jeux de règles
    [set-ups] Mises en place
    [days] Parties quotidiennes finies
    [rivals] Adversaires battus sur l’échelle
    [people] Personnes
} : { $count }
left-out = Laissé de côté :
left-out-count = { $why ->
   *[damaged] Endommagé
    [newer] D’une version plus récente de Ludo
    [mismatch] Avec des dés qui échouent à la vérification
    [own] Cet appareil garde sa propre version
    [room] Plus de place sur cet appareil
} : { $count }
notice-import-foreign = Ce fichier n’est pas un export de Ludo, ou il est coupé avant la fin.
notice-import-newer = Ce fichier vient d’une version plus récente de Ludo. Mets l’appli à jour pour l’importer.
notice-import-too-large = Ce fichier est trop gros pour être importé. La limite est de { $most } Mo.
notice-no-randomness = Cet appareil n’a pas fourni de nombres au hasard, donc les dés n’ont pas pu être scellés.
notice-account-deleted = Ton compte a été supprimé.
notice-deletion-waits = Tes données en ligne ont quitté cet appareil. Ludo préviendra le serveur dès qu’il pourra le joindre.
notice-guest-deleted = Tes données en ligne ont été supprimées.
notice-not-exported = Une partie de tes données est illisible pour l’instant, donc aucun fichier n’a été créé.
notice-exported-parts = Tes parties tiennent en { $count } fichiers. Garde-les tous, et importe chacun d’eux.
notice-language = Ta langue n’a pas pu être chargée. Ludo réessaie.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Ton code Ludo est { $code }
mail-body =
    Écris ce code dans Ludo pour te connecter :

    { $code }

    Il marche une seule fois, pendant dix minutes. Ne le donne jamais à personne.
    Si tu ne l’as pas demandé, tu n’as rien à faire.
staff-title = Coupons Ludo
staff-key = Clé du personnel
staff-code = Code du coupon
staff-check = Vérifier
staff-redeem = Appliquer
staff-forget = Oublier la clé
staff-valid = Valable
staff-used = Déjà utilisé
staff-expired = Expiré
staff-redeemed = Appliqué
staff-wrong-key = Clé du personnel incorrecte
staff-unknown = Coupon inconnu
staff-spent = Déjà utilisé ou expiré
staff-unreachable = Le serveur ne répond pas
staff-unreachable-about = Vérifie à nouveau le coupon pour savoir s’il a été appliqué.
fault = { $fault ->
    [unauthorized] Tu n’as pas de session ouverte.
    [not_seated] Tu n’as pas de place dans ce salon.
    [not_host] Il faut être l’hôte pour faire cela.
    [not_your_turn] Ce n’est pas ton tour.
    [no_such_room] Aucun salon n’a ce code.
    [no_such_handover] Ce lien a déjà servi, ou il est trop ancien.
    [no_such_route] Cette route n’existe pas sur le serveur.
    [wrong_method] Cette route demande une autre méthode.
    [stale] Le salon a changé entre-temps.
    [room_full] Le salon est complet.
    [started] La partie a déjà commencé.
    [not_started] La partie n’a pas commencé.
    [not_over] La partie n’est pas finie.
    [second_salt] Tu as déjà envoyé ton sel (part de hasard) pour les dés.
    [too_many_rooms] Tu es dans trop de salons ouverts.
    [too_large] La demande est trop grosse.
    [too_slow] La demande a mis trop de temps à arriver.
    [bad_field] Un champ de la demande est incorrect.
    [illegal_action] Les règles ne le permettent pas.
    [too_few_players] Il n’y a pas assez de joueurs.
    [rate_limited] Trop de demandes sont venues de ton réseau.
    [unavailable] Le serveur ne peut pas le faire pour l’instant.
    [bad_email] Ce n’est pas une adresse e-mail.
    [wrong_code] Ce code est faux ou trop ancien.
    [too_many_codes] Cette adresse a reçu assez de codes pour l’instant.
    [mail_down] L’e-mail n’a pas pu être envoyé.
    [signed_in] Ta session est ouverte avec une autre adresse.
    [account_needed] Il faut un compte vérifié pour cela.
    [terms_needed] Il faut d’abord accepter les conditions en vigueur.
    [banned] Ce compte est banni.
    [must_wait] Tu dois attendre avant ta prochaine recherche.
    [switched_off] Ce serveur ne propose pas cela.
    [no_such_offer] Cette offre n’existe pas.
    [sold_out] Cette offre est épuisée.
    [too_few_credits] Tu n’as pas assez de crédits confirmés.
    [no_such_coupon] Ce coupon n’existe pas.
    [coupon_spent] Ce coupon est déjà utilisé ou expiré.
    [members_only] Cette table est réservée à ses membres.
    [table_full] Cette table est pleine.
    [name_refused] Ce nom ne peut pas être montré à des inconnus.
   *[other] Le serveur ne l’a pas permis.
}
push-turn = À toi, { $name }
push-over = La partie est finie. Viens voir qui a gagné !
push-waiting = { $name } attend pour jouer
push-game = Ludo : { $names }
