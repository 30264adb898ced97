# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Español
language-direction = ltr
app-name = Ludo
back = Atrás
close = Cerrar
dismiss = Descartar
try-again = Intentar de nuevo
home = Inicio
save = Guardar
copy = Copiar
copy-done = Copiado
copy-failed = Selecciona y copia
percent = { $value }%
decimal-mark = {"."}
full-stop = {"."}
start-too-old = Este navegador es muy antiguo para Ludo. Actualízalo, o actualiza Android System WebView, o iOS a 16.4 o posterior.
start-failed = No se pudo cargar Ludo. Revisa tu conexión y ábrelo de nuevo.
loading-failed = No se pudo cargar esta pantalla. Revisa tu conexión. Ludo sigue intentándolo.

## Players

colour-name = { $colour ->
   *[red] Rojo
    [green] Verde
    [yellow] Amarillo
    [blue] Azul
    [white] Blanco
    [black] Negro
    [purple] Morado
    [orange] Naranja
}
colour = { $colour ->
   *[red] rojo
    [green] verde
    [yellow] amarillo
    [blue] azul
    [white] blanco
    [black] negro
    [purple] morado
    [orange] naranja
}
level = { $level ->
   *[person] Persona
    [random] Al azar
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
}
computer = CPU · { level }
computer-name = { $colour ->
   *[red] Rubí
    [green] Kiwi
    [yellow] Sol
    [blue] Cielo
    [white] Perla
    [black] Carbón
    [purple] Uva
    [orange] Mango
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] 1.º
    [2] 2.º
    [3] 3.º
   *[other] { $place }.º
}
pieces-home = { $count } en la meta
squares-come = Avance en casillas: { $count }
team = Equipo { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = en equipo con { $partner }
people = Personas
person-new = Nueva persona
person-name = Nombre, si quieres
person-face = Cara
face = { $face ->
   *[fox] Zorro
    [unicorn] Unicornio
    [tiger] Tigre
    [turtle] Tortuga
    [panda] Panda
    [dog] Perro
    [cat] Gato
    [frog] Rana
    [lion] León
    [rabbit] Conejo
    [owl] Búho
    [bear] Oso
    [monkey] Mono
    [penguin] Pingüino
    [octopus] Pulpo
    [koala] Koala
    [chick] Pollito
    [elephant] Elefante
    [butterfly] Mariposa
    [mouse] Ratón
    [whale] Ballena
    [sunflower] Girasol
    [pig] Cerdito
    [rocket] Cohete
}
person-colour = Color favorito
person-edit = Cambiar nombre o cara
person-is-me = Juega a solas, en la escalera y en línea
person-switch = Cambiar
person-switch-to = Cambiar a { $name }
person-name-taken = Ya hay alguien con este nombre. Añade una letra o un apodo.
person-face-taken = Ya hay alguien que usa solo esta cara. Escribe un nombre o elige otra.
people-too-many = Ludo guarda hasta { $most } personas. Quita o une a alguien primero. Un invitado siempre puede jugar.
pick-face = Elegir una cara
who-are-you = ¿Quién eres?
who-are-you-about = Elige una cara para guardar tus victorias.
not-now = Ahora no
merge = Unir con otra persona
merge-ask = ¿Aparece { $name } dos veces? Elige quién más es.
merge-text = Todas las partidas de { $gone } contarán para { $kept }, y solo quedará { $kept }. No se puede deshacer.
merge-yes = Unir
merge-have-met = Jugaron en la misma partida, así que no pueden ser una sola persona.
remove = Quitar a esta persona
remove-ask = ¿Quitar a { $name }?
remove-text = Su nombre sale de las partidas pasadas, y se borran su racha y su escalera. Los demás conservan sus resultados.
remove-is-playing = Esta persona está en una partida sin terminar. Termínala o abandónala primero.
namesakes-ask = ¿«{ $theirs }» del archivo es la misma persona que «{ $own }» de este dispositivo?
namesakes-same = La misma
namesakes-other = Otra persona
namesakes-all = Sí a todas

## Home

tagline = Tus reglas, y dados que puedes verificar.
continue = Continuar
play = Jugar
play-again = Jugar otra vez
door-computer = Máquina
door-together = Juntos
door-friends = Amigos
people-as = Personas. Juegas como { $name }
ladder-step = Rival { $step } de { $steps }
quick-game = Partida rápida
quick-game-about = Un toque, pocos minutos
against-computer = Contra la computadora
pass-phone = Pasa el teléfono
services = Mesas públicas y liga

## Set-up

setup-game = Juego
setup-title = ¿Quién juega?
setup-hint = Toca una cara para sentarla
setup-needs = Sienta a { $count } jugadores para empezar
setup-full = Este juego solo tiene { $most } lugares
setup-left-out = Este juego tiene { $most } lugares. Sin jugar: { $names }.
guest = Invitado
tray-new = Nuevo
more-games = Más
unseat = Quitar del tablero
real-dice = Nuestros dados
real-dice-about = Tira con dados de verdad y toca lo que salió.
real-dice-text = Las personas lanzan sus propios dados, así que esta partida no tiene sello. La computadora lanza en la app.
real-dice-ask = Lanza tu dado y toca lo que salió
real-dice-first = Lanza los dos dados y toca el primero
real-dice-second = Ahora toca el segundo dado
real-dice-over = Con otra cara empiezas de nuevo
confirm-die = Toca el { $die } otra vez para confirmar
setup-minutes = Unos { $minutes } min
help-small = Ayuda para los pequeños
help-for = Ayuda para { $name }
help-who = ¿Quién recibe ayuda?
help-none = Ninguna activada
help-about = La ayuda nunca toca los dados. La mejor jugada y la ventaja son para partidas sin conexión, salvo la de hoy y la escalera, y todos las ven.
show-best = Mostrar la mejor jugada
show-best-about = La ficha indicada salta. La decisión sigue siendo suya.
start-help = Ventaja
start-help-about = Cuántas fichas empiezan en la meta.
start-cut = Estas reglas reducen la ventaja de { $name } a { $count }.
confirm-moves = Confirmar mis jugadas
confirm-moves-about = Un toque muestra la jugada y otro la hace.
confirm-move = Toca otra vez para mover la ficha { $piece }
had-start = Ventaja para { $name }: { $count } ya en la meta.
start = Empezar
name-too-long = El nombre puede tener hasta { $most } caracteres.
name-taken = Alguien ya tiene ese nombre.
preset = { $preset ->
   *[classic] Clásico
    [league] Carrera
    [teams] Equipos
    [quick] Rápido
    [duel] Duelo
    [parchis] Parchís
    [german] Alemán
    [american] Americano
    [parchis_two_dice] Parchís, 2 dados
    [nigerian] Nigeriano
}
preset-changed = { $preset } a tu manera
preset-about = { $preset ->
   *[classic] El de siempre: se juega por cada puesto.
    [league] Termina cuando alguien gana.
    [teams] Rojo y amarillo contra verde y azul.
    [quick] Dos fichas por color, una ya afuera.
    [duel] Blanco contra negro, sin casillas seguras.
    [parchis] El de España: barreras, y quien come cuenta 20.
    [german] Una ficha por casilla, y ninguna es segura.
    [american] Dos dados, barreras y dobles que dan cuatro jugadas.
    [parchis_two_dice] Parchís con dos dados. Un doble da otro tiro.
    [nigerian] Dos dados, y comer lleva tu ficha a la meta.
}
indian = Indio
indian-about = Hay que comer para llegar. Las parejas están a salvo.
many-suggests-quick = Con cinco o seis se alarga. Mejor jugar Rápido
house-rules = Reglas de la casa
house-rules-changes = { $count ->
    [0] Sin cambios
    [one] 1 cambio
   *[other] { $count } cambios
}
switch = { $switch ->
   *[one_releases] Salir con 1
    [capture_bonus] Premio por comer
    [home_bonus] Premio por llegar
    [three_sixes_forfeit] Tres 6 quitan el turno
    [unplayable_six_rolls_again] Todo 6 da otro tiro
    [safe_squares] Casillas seguras
    [blockades] Barreras
    [three_tries] Tres intentos
    [head_start] Ventaja inicial
    [must_capture] Comer es obligatorio
    [no_stacking] Sin apilar
    [safe_pairs] Parejas a salvo
    [capture_to_go_home] Comer para llegar
    [goal_jumping] Saltar en la meta
    [two_colours] Dos colores por jugador
}
switch-about = { $switch ->
   *[one_releases] Con un 1 también sale una ficha.
    [capture_bonus] Comer una ficha da otro tiro.
    [home_bonus] Llegar a la meta da otro tiro.
    [three_sixes_forfeit] El tercer 6 seguido no se juega.
    [unplayable_six_rolls_again] Un 6 que no se puede usar da otro tiro.
    [safe_squares] No se come en salidas ni estrellas.
    [blockades] Dos fichas juntas cierran el paso.
    [three_tries] Tres tiros si no hay fichas afuera.
    [head_start] Una ficha empieza en la salida.
    [must_capture] Quien puede comer tiene que hacerlo.
    [no_stacking] En el recorrido, tus fichas solo comparten casillas seguras.
    [safe_pairs] Nadie puede comer dos fichas juntas.
    [capture_to_go_home] Tu pasillo se abre solo cuando ya comiste.
    [goal_jumping] Las fichas pueden saltarse entre sí en las casillas de meta.
    [two_colours] Con dos jugadores, cada uno lleva dos colores.
}
switch-idle = No tiene efecto junto con “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] sí
    [off] no
}
pieces-set = { $count } fichas por color
pieces = Fichas por color
pieces-about = Con menos fichas, dura menos.
finish-title = El final
finish = { $finish ->
   *[places] Jugar por cada puesto
    [first_by_progress] Al ganar alguien, por distancia
    [first_by_home] Al ganar alguien, por fichas en meta
    [first_piece] Gana la primera ficha en llegar
}
finish-about = { $finish ->
   *[places] Se juega hasta que quede un solo color. Los puestos van por orden de llegada.
    [first_by_progress] Termina cuando alguien lleva todas sus fichas a la meta. El resto se ordena por cuánto avanzó.
    [first_by_home] Termina cuando alguien lleva todas sus fichas a la meta. El resto se ordena por fichas en la meta, y luego por cuánto avanzó.
    [first_piece] La primera ficha que llega a la meta gana la partida. Los demás se ordenan por lo que avanzaron sus fichas.
}
save-rules = Guardar estas reglas
save-rules-text = La próxima vez podrás elegirlas por su nombre. Si repites un nombre, se reemplazan esas reglas.
save-rules-name = Nombre de estas reglas
save-rules-example = Nuestras reglas
save-rules-taken = Uno de los juegos de la app ya se llama así.
delete-rules = Borrar “{ $name }”
delete-rules-ask = ¿Borrar “{ $name }”?
delete-rules-text = Las partidas que usan estas reglas las conservan.
delete-rules-no = Conservarlas
reset-rules = Volver a { $preset } sin cambios

## The table

board = El tablero. El menú puede describir la posición.
menu = Menú
table-unsaved = Sin guardar
table-over = ¡Fin de la partida!
roll = Lanzar
move = Mover
is-playing = Juega { $name }
leading = Va ganando
progress = { $percent }% del camino, { $count } en la meta
die-unrolled = El dado, aún sin lanzar
dice-unrolled = Los dados, aún sin lanzar
first-roll = { $board ->
   *[cross] Toca Lanzar o el dado
    [duel] Con un 6 sale una ficha
    [two-dice] Toca Lanzar o los dados
}
turn-yours = Te toca, { $name }
turn-again = Otro tiro, { $name }
turn-theirs = Turno de { $name }
rolling = { $name } lanza…
rolled = { $name } sacó { $dice }
you-rolled = { $name }, sacaste { $dice }
moment-capture = ¡{ $name } se comió { $victims }!
moment-home = ¡{ $name } llega a la meta!
moment-all-home = ¡{ $name } tiene todas sus fichas en la meta!
moment-sent-back = ¡{ $name } pierde una ficha!
counts = { $name } cuenta { $count }
left-to-play = Por jugar: { $amounts }
bonus-earned = Cuenta { $count }
bonus-lost = Ninguna ficha puede contar { $count }
dice-lost = Ninguna ficha puede jugar { $amounts }
six-counts-seven = El 6 cuenta 7
undersides-count = Un doble juega también las caras de abajo
choose-piece = Elige una ficha
choose-square = Elige adónde va la ficha { $piece }
other-piece = Otra ficha
roll-first = Lanza primero
throw-goes-on = ¡Seis! La serie sigue
tries-left = { $left ->
    [one] Último intento
   *[other] Quedan { $left } intentos
}
moving-for = Mueve por { $partner }
piece-does = Ficha { $piece }: { $does }
pieces-do = Fichas { $pieces }: { $does }
piece-reason = La ficha { $piece } { $reason }
hint = Pista
hint-text = Pista: la ficha { $piece } { $reason }.
hint-close = Por poco: la ficha { $piece } { $reason }.
hint-next = La siguiente: ficha { $piece } ({ $does }).
hint-two-parts = Pista: mueve la ficha { $piece }. Luego la ficha { $then } { $reason }.
hint-two-moves = Pista: mueve la ficha { $piece } y luego la ficha { $then }.
reason = { $kind ->
    [captures] come al { $colour }
    [chases] persigue al { $colour }
    [home] llega a la meta
    [lane] queda a salvo en el pasillo
    [out] sale de la base
    [escapes] escapa del { $colour }
    [blocks] forma una barrera
    [barrier] forma una barrera
    [pair] forma una pareja segura
    [shelters] cae en casilla segura
    [avoids] deja a la ficha { $other } donde está más segura
    [keeps] deja a la ficha { $other } a salvo
    [protects] protege a la ficha { $other }
    [lets-chase] deja que la ficha { $other } siga persiguiendo al { $colour }
    [waits] avanza, pues la ficha { $other } espera a salvo
    [ahead] está más cerca de la meta que la ficha { $other }
    [behind] va por detrás de la ficha { $other }
   *[only] tiene la única jugada
    [throw] es parte de la mejor forma de jugar este tiro
}
figure = { $kind ->
    [setback] Esa ficha pierde { $squares ->
        [one] 1 casilla.
       *[other] { $squares } casillas.
    }
    [setback-many] Esas fichas pierden { $squares } casillas.
    [setback-other] Con la ficha { $other } serían { $squares }.
    [home] Así van { $count } de { $pieces } en la meta.
    [flight] Riesgo de la ficha { $piece }: { $staying } si se queda, { $moving } si se mueve.
    [shield] Su riesgo: { $with }, frente a { $without } con la ficha { $other }.
    [threat] Opción de comer: { $with }, frente a { $without } con la ficha { $other }.
    [danger-after] Tras toda la tirada, la ficha { $piece } queda en riesgo: { $with }.
   *[danger] Pero la ficha { $piece } queda en riesgo: { $with }.
}
chance = { $kind ->
    [none] cero
    [tiny] casi cero
    [most] más de 9 de 10
   *[about] cerca de { $times } de { $throws }
}
victims = { $count ->
    [one] al { $colour }
   *[other] { $count } del { $colour }
}
move-offer = { $kind ->
    [capture] come { $victims }
    [home] a la meta
    [out] sale
    [out-to] sale
    [star] a una estrella
    [start] a salida segura
    [into-lane] entra al pasillo
    [along-lane] por el pasillo
    [safe] a un seguro
    [round] da otra vuelta
   *[forward] avanza { $squares }
}
choice-title = { $kind ->
    [capture] Comer
    [home] A la meta
    [out] Salir
    [out-to] Salir
    [star] A la estrella
    [start] A salvo
    [into-lane] Al pasillo
    [along-lane] Por el pasillo
    [safe] A un seguro
    [round] Otra vuelta
   *[forward] Avanzar { $squares }
}
choice-rank = { $rank ->
    [base] De la base
    [back] La de atrás
    [near-back] Casi atrás
    [middle] La del medio
    [near-front] Casi delante
   *[front] La de delante
}
choice-left = { $left ->
    [one] Quedará 1
   *[other] Quedarán { $left }
}
choice-locked = Pasillo aún cerrado
choice-victims = Come { $victims }
why-yours = { $why ->
   *[six] Necesitas un 6 para salir
    [one-or-six] Necesitas 1 o 6 para salir
    [five] Necesitas un 5 para salir
    [own-piece] Tu propia ficha estorba
    [five-in-all] Necesitas un 5 para salir, en un dado o entre los dos
}
why-theirs = { $why ->
   *[six] Necesita un 6 para salir
    [one-or-six] Necesita 1 o 6 para salir
    [five] Necesita un 5 para salir
    [own-piece] Su propia ficha estorba
    [five-in-all] Necesita un 5 para salir, en un dado o entre los dos
}
why = { $why ->
    [third-six] Tercer 6: pierdes el turno
    [blockade] Una barrera cierra el paso
    [too-far] Con { $count } se pasa
    [seven-too-far] El 6 cuenta 7, y se pasa
    [barrier] Una barrera cierra el paso
    [full-square] Su casilla está llena
    [no-jumping] En la meta no se salta
    [at-home] Ya está en la meta
    [count-in-base] Contar { $count } no saca ninguna ficha
    [come-out] Con un { $count } hay que sacar ficha
    [clear-start] Antes hay que despejar la salida
    [open-barrier] Con un 6 hay que abrir la barrera
    [capture] Comer es obligatorio
   *[other] Otras fichas estorban
    [third-double] Tercer doble: pierdes el turno
    [double-opens] Con un doble hay que abrir la barrera
    [safe-rival] Un rival ocupa esa casilla segura
    [same-pair] Una barrera no puede avanzar en pareja
}
too-far-for = Con { $count } se pasa la ficha { $piece }
spared = { $by ->
    [pair] Una pareja no se come
   *[square] En casilla segura no se come
    [other-die] No se come: ninguna otra ficha puede jugar el otro dado
}
told-move = { $name } sacó { $dice } y { $kind ->
    [capture] se comió { $victims }
    [home] llevó la ficha { $piece } a la meta
    [out] salió con la ficha { $piece }
    [out-to] salió a { $square }
    [to] avanzó a { $square }
    [star] llegó a una estrella
    [start] llegó a una salida segura
    [into-lane] entró al pasillo
    [safe] llegó a un seguro
    [round] empezó otra vuelta
   *[forward] movió la ficha{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, por { $partner }
told-placed = ¡{ $name } termina { $place }!
told-sent-back = { $name } sacó el tercer 6, y la ficha { $piece } volvió a la base
told-sent-back-double = { $name } sacó el tercer doble, y la ficha { $piece } volvió a la base
told-skipped = { $name } perdió el turno
told-draw = Acordaron un empate
said-no-move = { $name } sacó { $dice }, no mueve
said-move = { $name } { $kind ->
    [capture] comió { $victims }
    [home] llegó a meta
    [out] salió
    [out-to] salió a { $square }
    [to] a { $square }
    [into-lane] entró al pasillo
   *[forward] avanzó { $squares }
}
said-total = { $name } { $squares ->
    [0] no movió
   *[other] avanzó { $squares }
}
said-lost = { $name }, tu ficha { $piece } volvió a la base

## The table's sheets

log = Últimos turnos
log-empty = Nadie ha lanzado aún.
position = Describir la posición
position-key = Las casillas van del 1 al { $last }, en el sentido del juego. Las salidas son: { $starts }.
position-start = { $colour } en la { $number }
needs-capture = Tiene que comer antes de ir a la meta.
whereabouts = { $kind ->
    [base] en la base
    [home] en la meta
    [lane] en el pasillo, a { $left } de la meta
    [safe] a salvo en la casilla { $number }, a { $left } de la meta
    [duel] en { $square }
    [duel-home] en la meta, en { $square }
    [locked] en la casilla { $number }
    [safe-locked] a salvo en la casilla { $number }
    [goal] en la meta, en la casilla { $number } de 4
    [corner] en la casilla { $number }, justo antes de su salida
   *[track] en la casilla { $number }, a { $left } de la meta
}
in-pair = { $kind ->
    [barrier] Parte de una barrera
    [blocks] Parte de una barrera
   *[pair] Parte de una pareja segura
}
seal-title = Los dados están sellados
seal-text = Antes del primer tiro, los dados de cada quien se barajaron y se sellaron, como un mazo de cartas. Ya nadie puede cambiarlos, ni la computadora. Al final se abre el sello, y puedes verificar cada tiro.
seal-sixes = Los 6 hasta ahora
seal-show = Ver el sello
seal-proof = El orden sale de un secreto, que se muestra al final. El compromiso es la huella de ese secreto.
commitment = Compromiso
who-plays = Quién juega
who-plays-text = La computadora puede tomar un lugar y devolverlo cuando quieras. En los puntajes, la partida cuenta para quien jugó la mayor parte.
who-plays-seat = Quién juega por { $name }
keep-playing = Seguir jugando
new-rules = Cambiar las reglas
new-rules-ask = ¿Empezar de nuevo con otras reglas?
new-rules-text = Cada partida conserva las reglas con las que empezó. Al empezar la nueva, abandonas esta.
new-rules-placed-text = Una partida conserva las reglas con que empezó. Al empezar la nueva, las computadoras terminan esta y se conservan los puestos logrados.
new-rules-yes = Elegir otras reglas
give-up = Abandonar
give-up-ask = ¿Abandonar esta partida?
give-up-text = Termina ahora para todos y nadie gana. Igual podrás verificar sus dados.
give-up-placed-text = Alguien ya terminó. Las computadoras pueden jugar el resto al instante, y así se conservan los puestos logrados.
keep-places = Conservar los puestos
give-up-all = Terminar sin ganador
give-up-one = Ceder un lugar a la computadora
finishing = Las computadoras están terminando
let-finish = Que termine la computadora
let-finish-ask = ¿Dejar que termine la computadora?
let-finish-text = Juega por todos hasta el final, al instante y con los mismos dados sellados. El resultado cuenta en los puntajes.
let-finish-real-text = Lanza y mueve por todos hasta el final, al instante. El resultado cuenta en los puntajes.
let-finish-yes = Terminar la partida
draw = Acordar un empate
draw-ask = ¿Lo dejan en empate?
draw-text = { $players } deben estar de acuerdo. Comparten el primer puesto.
draw-yes = Estamos de acuerdo

## Result

result-winners = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Ganan { $names }!
}
result-draw = Empate
result-given-up = Abandonada
result-settled = La computadora jugó el resto de la partida.
wins-this-month = { $count } victorias este mes
line-most-captures = Más fichas comidas: { $count }
line-comeback = Remontó { $squares } casillas
line-unlucky = No se rindió. Seises: { $sixes } en { $rolls } tiradas
line-lead = Casillas de ventaja: { $squares }
line-close = ¡Casi! Casillas que faltaron: { $squares }
line-all-home = Llevó todas sus fichas a la meta
line-captures = Fichas comidas: { $count }
line-sixes = Sacó { $count } seises
line-well-played = ¡Gracias por la partida!
rival-left = «Vuelve pronto. Aquí estaré».
award-captures = Más capturas
award-comeback = Mejor remontada
award-unluckiest = Menos seises
result-share = Compartir
result-share-picture = Compartir la imagen
result-share-failed = Este dispositivo no pudo compartir la imagen. Sirve una captura de pantalla.
games-together = { $count ->
    [0] Aún sin partidas terminadas en común
    [one] 1 partida en común
   *[other] { $count } partidas en común
}
rematch-join = Ir a la revancha
rematch-for-fun = { $rematch } (no da puntos)
check-dice = Verificar los dados
forget = Borrar esta partida
forget-ask = ¿Borrar esta partida?
forget-text = Su registro se borra para siempre y ya no cuenta en los puntajes.
forget-no = Conservarla

## Review

review = Análisis
review-working = Mirando cada tiro y jugada…
review-too-long = Esta partida es muy larga para analizarla. El límite es de { $most } tiros y jugadas.
chart-title = Quién iba ganando
chart-text = Cuanto más ancho un color, más probable es que gane.
chart-start = Inicio
chart-end = Final
chart-range = { $names }: entre { $low }% y { $high }% de probabilidad.
marks-title = Suerte y habilidad
marks-text = Un punto es 1 posibilidad en 100 de ganar. Los puntos se ganan y se pierden muchas veces, así que pueden pasar de 100. La mejor jugada es la que haría el nivel Difícil.
marks-luck = La suerte cuenta todos los tiros de la partida, también los de los rivales.
luck = { $grade ->
    [very-bad] Muy mala suerte
    [bad] Algo de mala suerte
   *[even] Suerte normal
    [good] Algo de suerte
    [very-good] Mucha suerte
}
luck-points = { $points ->
    [0] Los dados no dieron ni quitaron.
    [one] Los dados { $sign ->
        [minus] quitaron
       *[plus] dieron
    } 1 punto.
   *[other] Los dados { $sign ->
        [minus] quitaron
       *[plus] dieron
    } { $points } puntos.
}
skill = { $grade ->
   *[none] Aún sin decisiones
    [learning] Aprendiendo
    [fair] Jugadas aceptables
    [good] Buenas jugadas
    [great] Grandes jugadas
    [perfect] Jugadas perfectas
}
skill-points = Mejor jugada: { $best } de { $choices ->
    [one] 1 vez
   *[other] { $choices } veces
}. { $points ->
    [0] No perdió puntos.
    [one] Perdió 1 punto.
   *[other] Perdió { $points } puntos.
}
marks-own = No se cuentan las jugadas que la computadora hizo por una persona.
marks-helped = En esta partida se mostró la mejor jugada.
slips-title = Las jugadas más costosas
slips-none = Ninguna jugada llegó a costar un punto.
slip-cost = Esta jugada costó { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
slip-played = Se jugó
slip-best = La mejor
slip-show = Ver todo el tablero
slip-retry = Intentarlo de nuevo
slip-reveal = Ver la respuesta
retry-ask = ¿Qué ficha moverías ahora?
retry-verdict = { $verdict ->
    [best] ¡Sí, esa es la mejor jugada!
    [played] Esa es la jugada de la partida. Hay una mejor.
   *[other] Hay una jugada mejor que esa.
}
replay-title = Repetición
replay-play = Ver la repetición
replay-pause = Pausar la repetición
replay-captures = Una ficha comida
replay-slips = Una jugada costosa
replay-back = Un paso atrás
replay-next = Un paso adelante
replay-step = Paso { $step } de { $steps }

## Dice check

dice-check = Verificar dados
verdict-checked = Verificados
verdict-partly = Verificados en parte
verdict-no-seal = Sin sello
finding-no-seal = Esta partida se jugó con dados de verdad, así que no hay sello con que comprobarlos. Cada jugada sigue las reglas.
verdict-mismatch = No coinciden
finding-checked = { $rolls ->
    [0] Nadie lanzó. El secreto es el que se selló.
    [one] El único tiro sale del secreto sellado antes de la partida.
   *[other] Los { $rolls } tiros salen del secreto sellado antes de la partida, y cada jugada cumple las reglas.
}
finding-public = Los dados de una partida diaria son públicos, y son los mismos para todos en esa fecha. Cada tiro sale de la fecha, y cada jugada cumple las reglas.
finding-from-file = { $rolls ->
    [one] El único tiro sale
   *[other] Los { $rolls } tiros salen
} del secreto del registro, y cada jugada cumple las reglas. El registro vino de un archivo, así que este dispositivo no vio el sello antes de la partida. Compara su compromiso con el que guardaste.
finding-no-secret = Cada jugada cumple las reglas, pero el secreto nunca se mostró, así que no se pueden verificar los dados.
finding-missed-start = Cada tiro sale del secreto y coincide con lo que vio este dispositivo. Pero el dispositivo llegó con la partida empezada, así que no puede asegurar que los dados se sellaron antes.
finding-salt-not-used = Cada tiro sale del secreto sellado antes de la partida. Pero los dados no llevan la sal (el aporte al azar) de este dispositivo, así que no se puede descartar que el servidor los haya elegido.
finding-unusual-opening = Esta partida no empezó desde la posición habitual. El sello no cubre dónde empezaron las fichas, así que el resultado no prueba nada.
finding-went-back = El servidor retrocedió en esta partida, como al restaurar una copia de seguridad. Tiros y jugadas que olvidó: { $count }. Cada tiro sale del secreto.
seal-covers = El sello cubre los dados, no las jugadas.
finding-wrong-salts = Las sales (los aportes al azar) del registro no son las que confirmó el servidor.
finding-rewritten = La acción { $action } del registro no es la que confirmó el servidor durante la partida.
verdict-badge = Dados: { $verdict }
finding-wrong-seal = El secreto no es el que se selló.
finding-wrong-die = En la acción { $action }, el registro tiene un { $recorded }, pero el secreto da un { $sealed }.
finding-illegal = La acción { $action } del registro rompe las reglas.
finding-wrong-opening = Las reglas o la posición inicial del registro están mal.
finding-wrong-result = El resultado del registro no es el que dan sus jugadas.
check-limits = La verificación muestra si los dados de cada quien se sellaron antes de empezar. No puede probar que quien los reparte no los miró antes.
faces-title = Cómo cayeron los dados
faces-text = La franja es lo normal con dados justos. Solo 1 de cada 100 partidas justas, más o menos, tiene alguna barra fuera de ella.
faces-range = { $rolls ->
    [one] 1 tiro
   *[other] { $rolls } tiros
} · lo normal: de { $low } a { $high }
faces-bar = Cara { $face }: { $count ->
    [one] una vez
   *[other] { $count } veces
}
wait-title = La espera más larga por un { $face }
wait-text = { $name } lanzó { $rolls } veces seguidas sin sacar un { $face }. { $common }
wait-always = Alguien espera tanto en casi toda partida justa así de larga.
wait-common = Alguien espera tanto en cerca de { $games } de cada 100 partidas justas así de largas.
wait-rare = Alguien espera tanto en cerca de 1 de cada { $games } partidas justas así de largas.
sixes-title = Los 6 en tus partidas guardadas
sixes-people = Personas
sixes-computers = Computadoras
sixes-count = { $sixes } en { $rolls ->
    [one] 1 tiro
   *[other] { $rolls } tiros
}
sixes-text = Los dados justos se acercan cada vez más al 16.7%.
raw-title = La prueba y sus límites
secret = Secreto
record = Registro
command = Comando
by-hand-title = Verifícalo por tu cuenta
by-hand-seal = En una terminal, esto muestra el compromiso.
by-hand-die = Esto da el primer tiro de { $name }. Toma el primer par de dígitos hexadecimales menor que fc, divídelo entre 6 y suma 1 al residuo. Debe darte { $die }.
save-record = Guardar el registro en un archivo
save-record-failed = No se pudo guardar el archivo ahí. Prueba en otro lugar.
open-record = Abrir un registro
open-record-text = ¿Te enviaron el registro de una partida? Ábrelo para verificar cada dado y analizar cada jugada.
open-record-own = Tus últimas partidas
file-unreadable = No se pudo leer el archivo.
file-too-large = Este archivo es muy grande para ser un registro. El límite es de { $most } MB.
file-cut-off = Este registro está vacío o incompleto.
file-newer = Este registro es de una versión más nueva de Ludo. Actualiza la app para abrirlo.
file-is-export = Este archivo es una exportación de varias partidas. Impórtalo en Ajustes, y luego comprueba cualquiera desde los puntajes.
file-not-a-record = Este archivo no es un registro de Ludo.

## Scores

scores = Puntajes
scores-empty = Termina una partida y verás aquí sus puntajes.
scores-no-winner = Aún no hay victorias contra otras personas en este período.
champions = Campeones
champions-all = Todos los campeones
again = Repetir
wins-in = Victorias: { $wins } de { $games }
between-people = En partidas contra otras personas
best-run = Mejor racha
wins-in-a-row = Victorias seguidas
daily-streak = Partidas diarias seguidas
feats = Rachas y premios
head-to-heads = Cara a cara
head-to-head = { $ahead } delante, { $behind } detrás
player = Nombre
games = Partidas
wins = Ganadas
draws = Empates
past-games = Partidas anteriores
show-more = Ver más
namesake = { $name } ({ $nth })
accuracy = Precisión
accuracy-about = El porcentaje de tus decisiones en que hiciste la jugada de la computadora más fuerte.
accuracy-average = { $count ->
    [one] En la última partida: { $percent }
   *[other] En las últimas { $count } partidas: { $percent }
}
accuracy-choices = { $best } de { $choices } decisiones en total
accuracy-older = Antiguas
accuracy-newer = Recientes

## Today's game: one short game a day, with the same dice for everyone

today = Partida de hoy
today-about = Contra Difícil, con los mismos dados para todos
today-running = Sigue donde te quedaste
today-again = Mañana hay una partida nueva.
today-give-up = No podrás repetir esta fecha, y no suma a tu racha.
today-give-up-streak = No podrás repetir esta fecha, y tu racha termina.
today-uncounted = Este dispositivo ya vio una fecha posterior, así que esta partida no cuenta para tu racha.
daily = Partida diaria
daily-place = Puesto
streak = Racha
streak-days = { $count ->
    [one] 1 día
   *[other] { $count } días seguidos
}
daily-line = Ludo, partida diaria del { $date }
daily-accuracy = Precisión { $percent }
daily-share = Compartir mi resultado
table-public = Diaria · dados públicos
public-title = Los mismos dados para todos
public-text = Estos dados salen de la fecha, así que son públicos. Todos los que juegan en esa fecha reciben los mismos tiros, y lo mismo pasa con sus rivales. El nivel Difícil no los mira antes. Tienes un solo intento, sin pistas.

## The ladder: eight computers, each stronger than the one before

ladder = La escalera
ladder-about = Vence a cada rival en Clásico, uno contra uno, para conocer al siguiente. Cambian la habilidad y el estilo, nunca los dados.
ladder-top = ¡Les ganaste a todos!
ladder-beaten = Le ganaste
ladder-locked = Primero vence a { $name }
ladder-play = Jugar contra { $name }
ladder-next = Sigue: { $name }
rival = { $rival ->
   *[pip] Pipo
    [dash] Rayo
    [bibi] Bibi
    [fang] Lobo
    [moss] Musgo
    [tess] Tere
    [nova] Nova
    [rex] Rex
}
rival-about = { $rival ->
   *[pip] Mueve cualquier ficha, y odia comer las de otros.
    [dash] Siempre corre con la ficha de delante.
    [bibi] Le encanta sacar fichas, y no ve el peligro.
    [fang] Come siempre que puede, sea cual sea el riesgo.
    [moss] Busca casillas seguras, pero a veces se le olvida.
    [tess] Juega con cuidado y sigue todos los consejos de siempre.
    [nova] Piensa en lo que viene, pero no en cada jugada.
    [rex] Piensa en lo que viene en cada jugada.
}
rival-won = { $rival ->
   *[pip] «¡Uy! ¿Gané? ¡Perdón!»
    [dash] «¡Zum! ¡Atrápame la próxima!»
    [bibi] «¡Bien! ¡Otra vez!»
    [fang] «¡Grr! Qué rico».
    [moss] «Sin prisa, pero sin pausa…»
    [tess] «Tal como dice el libro».
    [nova] «Estaba escrito en las estrellas».
    [rex] «La corona sigue conmigo. Por ahora».
}
rival-lost = { $rival ->
   *[pip] «¡Bravo por ti! Fue divertido».
    [dash] «¡Vaya, eres más veloz que yo!»
    [bibi] «¡Ups! No lo vi venir».
    [fang] «Grr… tú también tienes colmillos».
    [moss] «¿Me dormí? Bien jugado».
    [tess] «Eso no venía en mi libro. ¡Bravo!»
    [nova] «¡Eso no lo preví!»
    [rex] «La corona es tuya. Llévala bien».
}

## Settings

settings = Ajustes
while-playing = Al jugar
speed = Velocidad
speed-relaxed = Tranquila
speed-brisk = Ágil
speed-fast = Veloz
roll-for-me = Lanzar por mí
roll-for-me-about = El dado se lanza solo en tu turno.
move-for-me = Mover por mí
move-for-me-about = Cuando no hay nada que elegir.
hints = Botón de pista
hints-about = Muestra la mejor jugada, salvo en línea y en la partida de hoy.
flat = Sobre la mesa
flat-about = El dado y el nombre de cada quien miran hacia su lado.
theme = Tema
theme-device = Auto
theme-light = Claro
theme-dark = Oscuro
looks = Tablero y dado
looks-board = El tablero
looks-die = El dado
look = { $look ->
   *[wood] Madera
    [garden] Jardín
    [sea] Mar
    [night] Noche
    [ivory] Marfil
    [ruby] Rubí
    [gold] Oro
    [ink] Tinta
}
look-new-board = Un tablero nuevo
look-new-die = Un dado nuevo
look-try = Probar
look-in-use = En uso
milestone = { $kind ->
   *[games] Termina { $count } partidas
    [wins] Gana { $count } partidas
    [rivals] Vence a { $count } rivales de la escalera
    [days] Termina la partida de hoy { $count } días seguidos
}
senses = Vista, sonido y tacto
big-pieces = Fichas grandes
big-pieces-about = Más grandes y con más contraste.
speak-turns = Decir los turnos
speak-turns-about = La partida espera a la voz del dispositivo.
sound = Sonido
sound-about = Sonidos suaves del dado y las fichas.
vibration = Vibración
vibration-about = Al lanzar, al comer y en tu turno.
language = Idioma
language-device = Automático
moving = Para un teléfono nuevo
moving-about = Una exportación lleva tus partidas, terminadas o no, puntajes, racha, escalera, configuraciones de partida y reglas guardadas. También incluye a tus personas. Al importarla, se suma a lo que hay aquí. No la compartas: lleva los dados de tus partidas sin terminar.
moving-inside-app = Esta página está abierta dentro de otra app, que quizá no guarde archivos. Sus partidas se guardan aparte de las de tu navegador.
version = Ludo, versión { $version }
privacy-offline = Ludo no tiene publicidad ni rastreo. Las partidas de este dispositivo, tus puntajes y tus ajustes no se envían a ningún lado.
privacy-online = Cuando juegas en línea, el servidor de la sala guarda el nombre que escribes, un identificador al azar y tus jugadas. Los demás jugadores ven tu nombre. Lo mismo vale para la cara que elijas.
privacy-push = Si pides que te avisen de tus turnos, los avisos llegan por el servicio de notificaciones de tu navegador.
privacy-account = Una cuenta añade tu correo, que ningún otro jugador ve. El aviso de privacidad del servidor se muestra al iniciar sesión, y en Cuenta puedes exportar o borrar tus datos.
privacy-delete = Un invitado puede borrar sus datos en línea en Ajustes.
licences = Licencias
licences-about = Ludo y su servidor incluyen el trabajo de otras personas, con estas licencias.
licences-failed = No se pudieron cargar las licencias. Revisa tu conexión y ábrelas de nuevo.
guest-delete = Borrar mis datos en línea
guest-delete-ask = ¿Borrar tus datos en línea?
guest-delete-text = Tu nombre se borra de los servidores donde jugaste sin cuenta, y de las partidas en línea de este dispositivo. Sales de tus partidas en línea en curso. No se puede deshacer.
delete-remains = Las partidas que guardaron tus amigos y las copias de seguridad de un servidor conservan tu nombre.
export = Exportar a un archivo
import = Importar de un archivo
install = Agregar a inicio
install-about = Así Ludo se abre como cualquier app, incluso sin señal. En Safari, tus partidas se borran tras una semana sin entrar.
install-steps = Toca Compartir en tu navegador, y luego Agregar a inicio.
install-why = Desde su nuevo icono, Ludo empieza vacío. Para llevar tus partidas, expórtalas aquí e impórtalas allá, en los Ajustes de Ludo.
install-seats = Para llevar tus lugares en línea, copia el enlace que aparece abajo. Luego abre Ludo desde su nuevo icono, toca Amigos › Entrar con código y pégalo.

## How to play

help = Cómo jugar
first-game = Una primera partida
first-game-about = Aprende jugando, en un minuto.
first-game-title = Primera partida · dados preparados
first-game-step = { $kind ->
   *[out] Un 6 saca una ficha
    [capture] Cae sobre un rival para comerlo
    [star] En una estrella nadie te come
    [home] El número exacto te lleva a la meta
}
first-game-offer = ¿Primera vez?
first-game-show = Enséñame
skip = Omitir
first-game-ready = ¡Ya sabes jugar!
first-game-done = A jugar
first-game-note = Los dados estaban preparados para esta lección, que no cuenta para nada. En una partida real nadie los elige.
help-turns = Turnos
help-end = El final
help-tips = Consejos
help-questions = Preguntas
rule-goal = { $preset ->
    [duel] Empieza el blanco. Da la vuelta al tablero en el sentido del reloj y lleva tus cuatro fichas a tus cuatro casillas de meta antes que tu rival.
    [teams] Juegas con quien tienes enfrente. Cada quien da la vuelta al tablero con sus { $pieces } fichas, en el sentido del reloj, y sube por su pasillo hasta el centro.
    [parchis] Da la vuelta al tablero con tus { $pieces } fichas, por las casillas numeradas y en sentido contrario al reloj, y sube por tu pasillo hasta el centro.
    [german] Da la vuelta al tablero con tus { $pieces } fichas, en el sentido del reloj, y llévalas a tus casillas de meta.
   *[other] Da la vuelta al tablero con tus { $pieces } fichas, en el sentido del reloj, y sube por tu pasillo hasta el centro.
    [american] Da la vuelta al tablero con tus { $pieces } fichas, en sentido contrario al reloj, y sube por tu pasillo hasta el centro.
}
rule-goal-first = Lleva antes que nadie una de tus { $pieces } fichas alrededor del tablero hasta la meta.
rule-head-start = La primera ficha de cada color empieza en la salida.
rule-must-move = Lanza y avanza una ficha tantas casillas como diga el dado. Si puedes mover, tienes que hacerlo.
rule-six = { $forfeit ->
   *[on] Después de mover con un 6, lanza otra vez. El tercer 6 seguido no se juega y termina tu turno.
    [off] Después de mover con un 6, lanza otra vez, salgan los que salgan.
}
rule-unplayable-six = { $again ->
    [on] Si no puedes mover, termina tu turno, salvo que hayas sacado un 6.
   *[off] Si no puedes mover, termina tu turno, aunque saques un 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Comer una ficha da otro tiro. Si hay dos motivos para repetir, igual lanzas solo una vez más.
    [off] Comer una ficha no da otro tiro.
}
rule-home-bonus = { $bonus ->
   *[on] Llevar una ficha a la meta da otro tiro.
    [off] Llevar una ficha a la meta no da otro tiro.
}
rule-three-tries = Con todas tus fichas en la base o en la meta, tienes hasta tres tiros para poder mover.
rule-no-blockades = Tus fichas pueden compartir casilla. No le cierran el paso a nadie.
rule-duel-tries = Hasta que salga tu primera ficha, tienes hasta tres series de tiros por turno. Después, solo una.
rule-duel-pass = Si ninguna ficha puede jugar toda la serie, pasas. Nada da un turno extra.
rule-parchis-six = El 6 da otro tiro, y cuenta 7 si no te quedan fichas en la base. Con un 6 tienes que abrir tu barrera si puedes.
rule-parchis-third-six = El tercer 6 seguido termina tu turno y manda a la base la última ficha que moviste, salvo que esté en el pasillo o en la meta.
rule-parchis-bonus = Llegar a la meta cuenta 10. Los 10 o los 20 los cuenta enteros una sola ficha, o se pierden.
rule-parchis-count = Los 20 los cuenta enteros una sola ficha, o se pierden.
rule-german-six = Todo 6 da otro tiro, aunque no puedas usarlo.
rule-german-tries = Sin fichas en el recorrido, y si ninguna puede avanzar en la meta, tienes tres tiros para sacar un 6.
rule-no-goal-jumping = Ninguna ficha pasa a otra en las casillas de meta.
rule-two-dice = Juega los dos dados de uno en uno, en cualquier orden. Si alguna ficha puede jugar uno, tiene que hacerlo. Lo que ninguna puede jugar se pierde.
rule-double = Un doble da otro tiro, aunque no puedas usarlo.
rule-undersides = Si no te quedan fichas en la base, un doble juega también las caras de abajo de los dados: 2 y 2 da 2, 2, 5 y 5.
rule-double-opens = Con un doble, tu primera jugada tiene que abrir una barrera tuya si se puede, salvo que saque una ficha.
rule-same-pair = Dos fichas que formaban barrera cuando lanzaste no pueden volver a juntarse en ese tiro, salvo en la meta.
rule-third-double-front = El tercer doble seguido termina tu turno y manda a la base tu ficha más adelantada, incluso desde el pasillo. Una ficha en la meta se queda ahí.
rule-third-double-last = El tercer doble seguido termina tu turno y manda a la base la última ficha que moviste, salvo que esté en el pasillo o en la meta.
rule-two-sixes = Solo dos seises dan otro tiro, todas las veces que salgan.
rule-other-die = Con el primer dado solo comes si otra ficha tuya puede jugar el segundo. Si ninguna puede, tu ficha tiene que seguir.
rule-two-colours = Con dos jugadores, el rojo lleva también el verde, y el amarillo, el azul. Las fichas del segundo color se numeran desde el 5. Tus dos colores nunca se comen entre sí y cuentan como un solo bando.
rule-end-duel = Gana quien ponga sus cuatro fichas en sus casillas de meta. Dos personas pueden acordar un empate.
rule-end-teams = Gana el equipo con todas sus fichas en la meta. Cuando lleguen las tuyas, conservas tu turno y mueves las de tu compañero.
lesson-out = Salir
lesson-out-text = { $one ->
    [on] Con un 1 o un 6, una ficha pasa de tu base a tu salida. El 1 no da otro tiro.
   *[off] Con un 6, una ficha pasa de tu base a tu salida, la casilla con la flecha.
}
lesson-capture = Comer fichas
lesson-capture-text = Si caes sobre fichas rivales, todas vuelven a su base. Las que solo pasas se quedan donde están.
lesson-capture-lone-text = Si caes sobre una ficha rival que está sola, vuelve a su base. Las que solo pasas se quedan donde están.
lesson-safe = Casillas seguras
lesson-safe-text = En las estrellas y las salidas no se come. Ahí pueden estar juntos todos los colores.
lesson-unsafe = Nada es seguro
lesson-unsafe-text = Se puede comer una ficha en cualquier casilla del camino, hasta en su propia salida.
lesson-blockade = Barreras
lesson-blockade-text = Dos fichas de un color en una casilla no dejan a los rivales caer ahí ni pasar{ $safe ->
   *[on] , salvo en una estrella o una salida.
    [off] {"."}
}
lesson-partners = Equipos
lesson-partners-text = El rojo juega con el amarillo, y el verde con el azul. Los compañeros nunca se comen ni se cierran el paso entre sí.
lesson-home = Llegar a la meta
lesson-home-text = Nadie puede seguirte a tu pasillo. Necesitas el número exacto para llegar a la meta.
lesson-throw = La serie
lesson-throw-text = Sigue lanzando mientras saques 6. Luego una sola ficha juega toda la serie, con una parada por cada dado. Si está en la base, sale con el primer 6.
lesson-duel-capture-text = Cada parada sobre una ficha rival la manda a su base. Ninguna casilla del camino es segura.
lesson-own = Tus propias fichas
lesson-own-text = Puedes pasar a tus fichas, pero nunca parar sobre una.
lesson-duel-home-text = Llena tus cuatro casillas redondas, donde tu rival no puede entrar. No puedes pasarte de la última.
lesson-many = Cinco y seis jugadores
lesson-many-text = El tablero tiene un brazo por jugador. Las reglas son las mismas, pero la vuelta es más larga.
lesson-pairs-text = Nadie puede comer dos fichas del mismo color en una casilla. Los rivales pueden pasarlas o caer a su lado.
lesson-round-text = Mientras no comas, tu pasillo está cerrado y tus fichas dan otra vuelta. Comer una vez lo abre para todas.
lesson-parchis-out-text = Con un 5 tienes que sacar ficha si puedes. Si dos colores llenan tu salida, te comes a un rival.
lesson-counting = Comer y contar 20
lesson-counting-text = Cae sobre una ficha rival sola para mandarla a la base. Luego cuenta 20 con cualquier ficha que esté fuera.
lesson-parchis-safe-text = Las salidas y las casillas con círculo son seguras, así que caben dos colores. En ninguna casilla caben más de dos fichas.
lesson-barriers = Barreras
lesson-barriers-text = Dos fichas del mismo color cierran su casilla. Nadie cae ahí ni pasa, ni siquiera su dueño.
lesson-start = Despejar la salida
lesson-start-text = Mientras quede una ficha en la base, un 6 tiene que sacarla, y la ficha que esté en tu salida tiene que avanzar si puede.
lesson-german-capture-text = Cae sobre una ficha rival para mandarla a la base, incluso en su salida. Nunca caes sobre una tuya.
lesson-goal-text = Cada ficha necesita su propia casilla de meta. Ahí todavía pueden avanzar, pero nunca pasar de la última.
lesson-two-dice = Dos dados, dos jugadas
lesson-two-dice-text = Reparte los dados entre dos fichas, o juega ambos con una sola, que hace una parada tras el primero. Toca una ficha y luego la casilla a la que va.
lesson-american-out-text = Con un 5, o con dos dados que sumen 5, tienes que sacar ficha si puedes. Si en tu salida hay una sola ficha rival, te la comes.
lesson-two-dice-out-text = Con un 5, o con dos dados que sumen 5, tienes que sacar ficha si puedes. Si dos colores llenan tu salida, te comes a un rival.
lesson-american-safe-text = Puedes pasar a un rival que esté en una salida o en una casilla con círculo, pero no caer ahí. En una salida solo come la ficha que sale de la base.
lesson-nigerian-out-text = Con un 6 en un dado puedes sacar una ficha a tu salida. Con dos dados que sumen 6, no.
lesson-capture-home = Come y llega a la meta
lesson-capture-home-text = Cae sobre una ficha rival para mandarla a la base, y la tuya va directo a la meta. Si hay varias, te comes la que más ha avanzado.
tip-out = Saca tus fichas pronto: con más fichas tienes más opciones.
tip-behind = Cuenta seis casillas hacia atrás. Un rival que esté ahí puede alcanzarte.
tip-counts = Vigila las siete casillas de atrás, y recuerda que contar 10 o 20 llega más lejos.
tip-twelve = Vigila las doce casillas de atrás. Hasta ahí alcanzan dos dados.
tip-safe = Descansa en las casillas seguras.
tip-capture = Come fichas cuando puedas, sobre todo las más avanzadas.
tip-together = No corras con una sola ficha.
tip-starts = Evita las salidas de tus rivales, y lleva pronto a la meta tu ficha más adelantada.
tip-lane = Usa los números bajos en el pasillo si no hay nada mejor que hacer.
ask-dice = ¿Los dados son justos?
answer-dice = Antes de cada partida, los dados de todos se barajan y se sellan, como un mazo de cartas. Al final, Verificar los dados abre el sello y comprueba cada tiro. Cerrar la app nunca cambia un dado. Solo la partida diaria es distinta: sus dados son públicos.
answer-dice-real = Una partida con tus propios dados no tiene sello.
ask-computer = ¿La computadora tiene mejores dados?
answer-computer = No. Recibe sus dados igual que tú, y solo ve el tablero y el dado ya lanzado. Entre niveles solo cambia qué ficha elige.
ask-risk = ¿Qué es el riesgo en una pista?
answer-risk = Es la probabilidad de que coman una ficha antes de tu próximo turno, si todos los rivales van a por ella. Cuenta el turno entero de cada rival, con seises, tiros extra y premios.
ask-undo = ¿Puedo deshacer una jugada?
answer-undo = No, porque ya habrías visto los dados que siguen.
ask-online = ¿Cómo se juega en línea?
answer-online = Abre una sala en Amigos en línea y envía su enlace. Nadie necesita cuenta. El servidor lanza los dados, y tu dispositivo los verifica al final. Si se acaba tu tiempo, pierdes ese turno. Si te quedas sin señal, la computadora juega por ti hasta que vuelvas. Para jugar en un solo teléfono no hace falta señal.
ask-keys = ¿Puedo usar un teclado?
answer-keys = Sí. Con Espacio lanzas, y con las teclas 1 a 4 mueves esa ficha. Un lector de pantalla anuncia cada tiro y jugada, y el menú puede describir toda la posición.
answer-keys-two-dice = Sí. Con Espacio lanzas, y con el número de una ficha la eliges. Luego eliges adónde va con Tab y Enter, y con Escape la sueltas. Un lector de pantalla anuncia cada tiro y jugada, y el menú puede describir toda la posición.

## Online

friends-online = Amigos en línea
friends-online-about = Envía un enlace. Sin cuentas.
join-by-code = Entrar con código
online-practice = Práctica en línea
room-online = En línea
room-your-turn = Te toca
room-in-lobby = Por empezar
room-rematch = Hay revancha
room-over = Terminó: ver resultado
room-you-are-away = Una computadora ocupa tu lugar. ¡Vuelve!
room-stand-in = Una computadora juega por { $name }
playing-as = Juegas como { $name }. Ese nombre se cambia en Cuenta.
your-name = Tu nombre
your-name-hint = Escribe un nombre para jugar
no-server = Para jugar en línea hace falta un servidor: alguien ejecuta ludo-server en una computadora, y tú escribes aquí su dirección o abres uno de sus enlaces.
static-host = Esta copia de Ludo no tiene servidor, así que no puede abrir salas. Igual puedes entrar con el enlace de otra persona.
server = Servidor
server-address = Dirección del servidor
server-example = ludo.example.org
server-about = Las salas nuevas se abren ahí. Cada enlace lleva siempre a su propio servidor.
server-in-use = En uso: { $address }
room-seats = Lugares
room-level = Las computadoras
room-clock = Tiempo por tiro y jugada
clock-choice = { $seconds ->
    [0] Lenta
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] Una sala lenta no tiene reloj: la partida puede durar días.
    [300] A los 5 minutos se pierde el turno.
   *[other] A los { $seconds } segundos se pierde el turno.
}
open-room = Abrir la sala
please-wait = Un momento…
join-text = Escribe el código, o pega el enlace o todo el mensaje.
join-text-link = Pega el enlace que te enviaron, o todo el mensaje. Aún no basta con el código, porque esta app no tiene servidor propio.
join-field = Código o enlace
join-field-link = Enlace
join-find = Buscar la sala
room = Sala
room-message-opening = Abriendo la sala…
room-message-no-room = No hay una sala con este código. Puede que se haya cerrado. Revisa el código o pide un enlace nuevo.
room-message-closed = Esta sala ya cerró.
room-message-hand-over = Este enlace hace que este dispositivo entre como quien lo creó. Sigue solo si lo creaste tú. Conservas los lugares que tienes aquí.
hand-over-yes = Es mío: seguir
hand-over-no = Solo abrir la sala
lobby = Sala de espera
lobby-invited = { $host } te invita
lobby-seats = Jugadores
lobby-free = Lugar libre
lobby-you = Tú
lobby-host = Organiza
lobby-rules = Reglas
lobby-score = { $count ->
    [one] 1 victoria
   *[other] { $count } victorias
}
lobby-shrinks = Con menos jugadores el tablero es más pequeño. Los colores pueden cambiar hasta que empiece la partida.
lobby-fill = Completar con computadoras
lobby-fill-about = Si no, los colores libres no juegan.
lobby-may-fill = Quien organiza puede dar los lugares libres a computadoras.
lobby-fill-teams = En Equipos se usan los cuatro lugares.
lobby-waiting = Esperando a que { $host } empiece
lobby-needs = { $teams ->
    [yes] En Equipos juegan cuatro, y al menos dos son personas. Espera a alguien o completa con computadoras.
   *[no] Espera a alguien o completa con computadoras.
}
lobby-full = La sala está llena. Quédate para ver la partida.
lobby-held = Los asientos se guardan unos segundos para quienes acaban de jugar.
lobby-join = Unirme
lobby-swap = Cambiar con { $name }
lobby-move = Pasar a { $colour }
lobby-closes = La sala se cierra el { $date } si aquí no pasa nada.
table-not-here = No está
table-not-seated = Sin sentarse
table-members-only = Esta mesa solo admite a sus miembros. Pide un enlace nuevo a su anfitrión.
table-invite = Invitar
table-change = Cambiar
table-change-title = Cambiar el juego
lobby-opposite = Dos jugadores se sientan enfrente, así que el color de { $name } sería: { $colour }.
table-members = Miembros
table-remove-named = Quitar a { $name }
table-remove-ask = ¿Quitar a { $name } de esta mesa?
table-remove-text = Con el enlace aún puede volver, y recuperará sus victorias. Un enlace nuevo se lo impide.
table-remove = Quitar
table-new-link = Crear un enlace nuevo
table-new-link-ask = ¿Crear un enlace nuevo?
table-new-link-text = El enlace antiguo solo servirá a los miembros de la mesa. El marcador se conserva.
table-opens-text = Por ahora solo sus propios jugadores pueden venir a esta mesa. Un enlace nuevo deja entrar a los amigos, y el marcador se conserva.
table-leave = Dejar esta mesa
table-leave-ask = ¿Dejar esta mesa?
table-leave-text = Desaparece de tu Inicio. Si vuelves con su enlace, recuperas tus victorias. Para esperar a la próxima partida, basta con ir a Inicio.
table-leave-last-text = Eres su único miembro, así que la mesa se cierra y su enlace deja de servir. Para esperar a tus amigos, basta con ir a Inicio.
table-leave-no = Quedarme
table-name = Poner nombre a la mesa
table-name-label = Nombre de la mesa
table-name-hint = Los domingos
table-same-link = El mismo enlace sirve para todas las partidas de aquí.
table-seat-kept = Mientras sigas aquí, tienes lugar en la próxima partida.
table-start = Empezar con { $count }
table-open = Abrir
table-join = Unirme
table-watch = Mirar
table-watch-next = Mirar la siguiente partida
table-playing = Hay una partida en juego
table-here = { $count ->
    [1] { $names } está aquí
   *[other] { $names } están aquí
}
start-ask = ¿Empezar la partida?
start-text = Se jugará con { $people ->
    [one] 1 persona
   *[other] { $people } personas
} y { $computers ->
    [0] sin computadoras
    [one] 1 computadora
   *[other] { $computers } computadoras
}. Después nadie más podrá unirse.
start-changed = Los lugares acaban de cambiar. { $text }
start-yes = Empezar la partida
start-no = Aún no
invite-code = Código de sala
invite-qr = Código QR del enlace
invite-share = Compartir
invite-message = ¡Ven a jugar Ludo conmigo!
invite-reach = { $reach ->
    [computer] Solo esta computadora puede abrir el enlace.
    [wifi] Cualquiera en este wifi puede abrir el enlace.
   *[anyone] Cualquiera que tenga el enlace puede abrirlo.
}
invite-watchers = Invitar a alguien a mirar
open-in-app = Abrir en la app
hand-over = Seguir en otro dispositivo
hand-over-text = Escanea esto o abre el enlace en tu otro dispositivo. Sirve una vez y dura cinco minutos. No lo compartas: quien lo abra entrará como tú.
link = Enlace
reconnecting = Reconectando…
everyone-away = No hay nadie. La partida espera.
seat-away = Ausente · CPU
seat-left = Se fue · CPU
seat-offline = Sin conexión
watching = Estás mirando.
you-are-away = La computadora juega por ti.
im-back = Ya volví
missed = Mientras no estabas, la computadora { $moves ->
    [0] no hizo jugadas
    [one] hizo 1 jugada
   *[other] hizo { $moves } jugadas
} por ti.
understood = OK
stand-in-text = { $name } lleva un día sin jugar.
stand-in = Que juegue la computadora
clock-left = { $seconds ->
    [one] Queda 1 segundo
   *[other] Quedan { $seconds } segundos
}
draw-offer = Ofrecer empate
draw-offer-ask = ¿Ofrecer empate?
draw-offer-text = Si tu rival acepta, comparten el primer puesto.
draw-offered = Ofreciste un empate.
draw-asked = { $name } ofrece un empate.
draw-accept = Aceptar
draw-decline = Rechazar
draw-declined = Tu oferta de empate fue rechazada.
table-spoilt = Alguien se fue o está ausente, así que esta mesa no da puntos. Puedes seguir, o salir sin espera.
table-repeats = Ustedes cuatro ya jugaron todas las mesas que cuentan por ahora, así que esta no da nada. Puedes seguir jugando o salir sin espera.
table-spoilt-by-you = Te ausentaste: esta mesa ya no da nada, y tendrás que esperar antes de volver a buscar.
step-out-ask = ¿Ausentarte un momento de esta mesa?
step-out-text = Si no vuelves enseguida, una computadora ocupa tu lugar y la mesa no cuenta para nadie.
leave = Dejar la partida
leave-ask = ¿Dejarla para siempre?
leave-text = La computadora toma tu lugar y no podrás recuperarlo. Para salir solo un rato, ve a Inicio.
leave-public-text = La computadora toma tu lugar y la mesa ya no cuenta para nadie. Tendrás que esperar para buscar otra, y cada vez más tiempo.
leave-spoilt-text = Esta mesa ya no da puntos. Una computadora toma tu lugar, y puedes buscar otra enseguida.
leave-placed-text = Ya terminaste, y conservas tu puesto. La partida estará en tus puntajes cuando acaben los demás.
react = Reaccionar
reaction = { $reaction ->
   *[hello] ¡Hola!
    [well-played] Bien jugado
    [laugh] ¡Ja, ja!
    [wow] ¡Guau!
    [oh-no] ¡Ay, no!
    [good-game] Buena partida
    [heart] Me encanta
    [good-luck] ¡Suerte!
    [thanks] Gracias
    [sorry] ¡Perdón!
    [so-close] ¡Por poco!
    [your-turn] Te toca
    [one-moment] Un momento
    [one-more] ¿Otra?
    [bye] Hasta luego
}
reacted = { $name }: { $reaction }
react-more = Más reacciones
strangers = Denunciar u ocultar a alguien
strangers-text = Un nombre oculto deja de verse en este dispositivo, igual que las reacciones de ese jugador. Denunciarlo también lo oculta, y avisa a quien gestiona este servidor.
strangers-mute = Silenciar reacciones en mesas públicas
name-hide = Ocultar
name-report = Denunciar
name-hidden = Nombre oculto
names-show = Volver a mostrar los nombres ocultos
name-reported = Se ha denunciado el nombre.
operator-contact = Para contactar con quien gestiona este servidor: { $contact }
problem-cause = { $cause ->
   *[silent] El servidor no responde.
    [offline] El servidor no responde porque este dispositivo no tiene conexión.
    [slow] El servidor no responde a tiempo.
    [unknown] No se encontró la dirección del servidor.
    [insecure] No se pudo abrir una conexión segura con el servidor.
    [down] El servidor no responde. Parece que está caído.
    [busy] El servidor recibió demasiadas solicitudes de esta red.
    [foreign] Respondió algo que no es un servidor de Ludo, como la página de acceso de un wifi.
    [damaged] La respuesta del servidor está dañada.
}
problem-retrying = { $cause } Ludo sigue intentando.
problem-check-connection = { $cause } Revisa tu conexión e intenta de nuevo.
problem-try-later = { $cause } Intenta más tarde.
problem-newer = Esto necesita una versión más nueva de Ludo. Actualiza la app para seguir.
trouble-rate-limited = El servidor recibió demasiadas solicitudes de esta red. Intenta en un minuto.
trouble-not-a-code = Ahí no hay un código ni un enlace. Un código tiene 8 letras y números, como 7K3M-9QXA.
trouble-needs-link = El código no dice en qué servidor está la sala. Mejor pide el enlace.
trouble-bad-server = Esa no es la dirección de un servidor. Debe ser como ludo.example.org.
trouble-room-full = La sala está llena.
trouble-started = La partida ya empezó.
trouble-seats-changed = Los lugares acaban de cambiar. Revísalos e intenta de nuevo.
trouble-removed = Ya no tienes lugar en esta sala.
trouble-kept-seat = Este dispositivo ya tiene un lugar en esta sala, y lo conserva. Las demás salas del otro jugador están en el inicio.
trouble-too-many-rooms = Estás en demasiadas salas abiertas. Primero termina o deja una.
trouble-handover-spent = Ese enlace ya se usó o venció. Crea uno nuevo en tu otro dispositivo.
trouble-refused = El servidor no lo permitió.
trouble-too-many-members = Esta mesa tiene { $most } miembros, que es el máximo. Su anfitrión puede quitar a uno.
trouble-table-worn-out = Esta mesa ya ha tenido todas las partidas posibles. Abre una nueva.
trouble-too-few-seats = Hay más personas aquí que asientos en ese juego.
trouble-removed-from-table = El anfitrión te ha quitado de esta mesa.

## Playing nearby, on one phone, on a big screen and over days

nearby = Jugar cerca
nearby-about = En tu wifi. Sin internet.
nearby-text = Este dispositivo aloja la partida. Tus amigos, en el mismo wifi o en tu punto de acceso, escanean un código y juegan en su navegador.
nearby-needs-app = Solo la app instalada puede alojar una partida. Desde un navegador puedes unirte a una.
room-nearby = Cerca
other-ways = Jugar sin servidor
hosting = Estás alojando una partida cercana. Si paras, tus amigos esperan hasta que vuelvas a abrirla.
hosting-stop = Dejar de alojar
hosting-no-network = No hay red en la que alojar. Conéctate a un wifi o activa tu punto de acceso. La partida se conserva.
hosting-port-in-use = Otro programa usa el puerto { $port }. Ciérralo y Ludo empezará a alojar automáticamente. La partida se conserva.
hosting-not-allowed = Ludo no tiene permiso para usar la red local. Permítelo en los ajustes del dispositivo. La partida se conserva.
hosting-failed = Este dispositivo no puede alojar ahora. Revisa su red y su espacio libre. Ludo sigue intentándolo.
host-gone = El anfitrión no responde. La partida sigue cuando vuelva, o cuando escanees su código otra vez.
host-moved = La dirección cambió. Tus amigos deben escanear otra vez.
show-qr = Ver el código
invite-scan = Tus amigos lo escanean con su cámara.
invite-keep-open = Mantén Ludo en pantalla: la partida se ejecuta en este dispositivo.
invite-mobile-data = Si el enlace no abre en un teléfono, apaga sus datos móviles.
invite-not-yet = El código para tus amigos aparecerá cuando este dispositivo esté alojando.
claim = Pedir mi lugar
claim-text = ¿Ya estabas jugando aquí? Di quién eres y se le pedirá al anfitrión que te devuelva tu lugar.
claim-i-am = Soy { $name }
claim-waiting = Enseña este número al anfitrión: { $number }
claim-refused = El anfitrión no te dio ese lugar.
claim-asked = ¿El teléfono que muestra { $number } es realmente de { $name }? Está pidiendo ese lugar.
claim-give = Dar el lugar
claim-refuse = Rechazar
trouble-only-host = Aquí solo la app del anfitrión puede abrir una sala.
leave-host-text = Una computadora ocupa tu lugar para siempre. Los demás solo pueden seguir mientras Ludo siga abierto en este dispositivo.
leave-together-text = Se van todos los de este teléfono. Las computadoras ocupan sus lugares y ustedes no podrán recuperarlos.
companion-add = Añadir a alguien en este teléfono
companion-text = Tendrá su propio lugar, y se irán pasando el teléfono.
companion-name = Su nombre
companion-yes = Añadir
companion-here = En este teléfono
companion-with = En el teléfono de { $name }
big-screen = Usar como pantalla grande
big-screen-scan = Escanea para unirte
big-screen-next = La revancha se verá aquí en cuanto empiece.
big-screen-leave = Salir de la pantalla grande
autoplay = Avisar solo para elegir
autoplay-about = Los tiros y las jugadas obligadas se hacen solos para todos.
slow-suggests-quick = Puede durar semanas. Cambiar a Rápido
missed-since = Desde tu última visita se { $moves ->
    [one] hizo 1 jugada
   *[other] hicieron { $moves } jugadas
} por ti.
missed-captured = Comiste { $count ->
    [one] una ficha
   *[other] { $count } fichas
}.
missed-lost = Perdiste { $count ->
    [one] una ficha
   *[other] { $count } fichas
}.
missed-home = { $count ->
    [one] Una ficha llegó
   *[other] { $count } fichas llegaron
} a la meta.
alerts = Avisarme cuando me toque
alerts-waiting = Avísame cuando alguien espere
alerts-about = Con una notificación: de quién espera en tus mesas, y de tu turno en las salas lentas.
alerts-not-in-app = La app instalada no puede notificarte tu turno. Tus amigos pueden avisarte, y la app web sí envía notificaciones.
alerts-not-here = Este navegador no puede avisarte de tu turno. Hace falta una dirección https y, en un iPhone, Ludo en la pantalla de inicio.
alerts-blocked = Las notificaciones están bloqueadas para este sitio. Permítelas en los ajustes del navegador.
alerts-failed = El navegador no activó las notificaciones. Revisa tu conexión e inténtalo de nuevo.
alerts-refused = Este servidor no envía al servicio de notificaciones de este navegador.
title-turns = ({ $count }) Te toca · Ludo
nudge = Avisar
nudge-send = Envíale esto
nudge-message = ¡{ $name }, te toca en Ludo!
nudge-named = Avisar a { $name }
nudge-table-message = La mesa está abierta. ¡Ven a jugar al Ludo!
waited-minutes = Hace { $count } min
waited-hours = Hace { $count } h
waited-days = Hace { $count } días

## The account

account = Cuenta
sign-in = Ingresar
sign-out = Cerrar sesión
sign-out-ask = ¿Cerrar sesión en plena mesa pública?
sign-out-text = Si no sigues desde otro dispositivo, una computadora toma tu lugar y la mesa no cuenta para nadie. Tendrás que esperar antes de volver a buscar.
rename = Cambiar mi nombre
rename-text = Se muestra en la liga y en las salas a las que entres desde ahora.
choose-name-text = Tu cuenta está lista. Elige el nombre que verán los demás.
name-is-fixed = Quien administra este servidor eligió este nombre.
sign-in-text = Para las mesas públicas, la liga y los créditos necesitas una cuenta. Sea o no tu primera vez, los pasos son los mismos, y conservas tus salas.
sign-in-required = En este servidor necesitas una cuenta para jugar en línea. Sea o no tu primera vez, los pasos son los mismos.
email = Correo electrónico
email-about = Te enviamos un código. No hay contraseña, y los demás jugadores no ven tu correo.
send-code = Enviarme un código
code = Código
code-sent = Va en camino un código de seis dígitos a { $email }. Dura diez minutos.
code-again = Enviar otro código
code-sent-again = Un código nuevo va en camino.
change-address = Usar otro correo
mail-outbox = Este servidor no envía correos. Tu código queda en su bandeja de salida: pídeselo a quien lo administra.
terms = Términos
privacy = Privacidad
terms-and-privacy = Términos y privacidad
terms-version = Versión { $version }
terms-accept = Acepto los términos
terms-accept-about = Y leí el aviso de privacidad.
terms-accept-new = Aceptar los nuevos términos
terms-new = Nuevos términos
terms-new-text = Los términos cambiaron. Acéptalos para seguir.
account-export = Exportar mis datos
account-delete = Borrar mi cuenta
account-delete-ask = ¿Borrar tu cuenta?
account-delete-text = Se borran tu correo y tu nombre, sales de tus partidas en curso y pierdes tus créditos y cupones. Los registros y resultados quedan, sin nombre. No se puede deshacer.
account-delete-yes = Borrarla para siempre
wait-seconds = { $count ->
    [one] 1 segundo
   *[other] { $count } segundos
}
wait-minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
wait-hours = { $count } horas
refusal-bad-email = Revisa el correo: no se le puede enviar nada. Debe verse como ana@example.org.
refusal-wrong-code = Ese código está mal o venció. Tras cinco intentos fallidos necesitas otro.
refusal-too-many-codes = Ese correo ya recibió muchos códigos. Intenta de nuevo en { $wait }.
refusal-mail-down = El servidor no pudo enviar el correo. Intenta en un momento.
refusal-new-terms = Los términos acaban de cambiar. Léelos y acéptalos para seguir.
refusal-signed-out = Se cerró tu sesión.
refusal-banned = Quien administra este servidor bloqueó esta cuenta.
refusal-name = Ese nombre no se puede mostrar a desconocidos.
refusal-name-where = Elige otro en Cuenta.
refusal-switched-off = Este servidor no ofrece eso.
refusal-offer-gone = Esa oferta acaba de agotarse. No gastaste nada.
refusal-too-few-credits = No te alcanzan los créditos confirmados.

## Public tables and the league

public-table = Mesa pública
search = Buscar mesa
search-again = Buscar otra mesa
search-cancel = Dejar de buscar
search-title = Juega con otras tres personas
search-others = { $count ->
    [0] Aún no hay nadie esperando.
    [one] Hay 1 persona esperando.
   *[other] Hay { $count } personas esperando.
}
searching = Buscando jugadores…
search-waiting = Ya hay { $count } de 4, contándote a ti.
search-dropped = Como no estabas, tu búsqueda terminó.
search-long = Está tardando. Puedes seguir esperando o practicar contra la computadora, sin puntos ni créditos.
search-rules = Reglas de Carrera, con 30 segundos por tiro y jugada.
search-people = Siempre cuatro personas. La partida empieza sola.
search-stay = Quédate hasta el final. Si te vas o una computadora tiene que jugar por ti, la mesa no cuenta para nadie y tendrás que esperar para buscar otra.
search-wait = Dejaste una mesa o te ausentaste. Podrás buscar otra en { $wait }.
league = Liga
league-tab = { $league ->
   *[weekly] Semana
    [monthly] Mes
    [all_time] General
}
league-weekly = Liga semanal
league-monthly = Liga mensual
league-rank = N.º
league-your-rank = Tu puesto
league-points = Puntos
league-tables = Mesas
league-nameless = Cuenta borrada
league-empty = Aún no hay mesas que cuenten aquí.
league-ends = Cierra el { $date }
league-ended = Esta cerró el { $date }
league-last = { $league ->
   *[weekly] La semana pasada
    [monthly] El mes pasado
}
league-earlier = { $league ->
   *[weekly] La semana anterior
    [monthly] El mes anterior
}
league-current = { $league ->
   *[weekly] Esta semana
    [monthly] Este mes
}
league-sign-in = Ingresa para participar
out-of = { $count } de { $most }
page = Página { $page } de { $pages }
page-before = Página anterior
page-after = Página siguiente
benefits = Qué dan las mesas públicas
benefit-open = En curso
benefit-scheduled = Pronto
benefit-since = Desde el { $date }
benefit-from = A partir del { $date }
benefit-points = { $first }, { $second }, { $third } y { $fourth } puntos según el puesto, en tus primeras { $tables } mesas. Todas las semanas suman para la liga general.
benefit-monthly = Lo mismo, por mes.
benefit-credits = { $each } por mesa, hasta { $day } por día y { $week } por semana.
benefits-zone = Los días, semanas y meses siguen la hora de { $zone }. Las horas que ves son las de tu dispositivo.
benefits-plainly = En los dados hay azar. Ninguna partida garantiza puntos, créditos ni premios, y ganar no da por sí solo ningún servicio. Las salas privadas, los equipos y la práctica no dan nada. En la app no se paga ni se cobra dinero.
earned-pending = Verificando el resultado…
earned-void = Quien administra este servidor anuló esta mesa. Se retiraron sus puntos y créditos.
earned-nothing = Sin puntos ni créditos: { $reason ->
    [not-public] solo cuentan las mesas públicas.
    [not-four] la mesa no tuvo cuatro personas.
    [not-finished] la partida no se jugó hasta el final.
    [no-account] alguien no tenía cuenta verificada al inicio o al final.
    [old-terms] alguien no había aceptado los términos vigentes al inicio o al final.
    [left] alguien dejó la mesa.
    [computer] la computadora jugó por alguien ausente.
    [same-day] este grupo de cuatro ya jugó todas las mesas que cuentan en un día.
    [same-week] este grupo de cuatro ya jugó todas las mesas que cuentan en una semana.
    [invalid] el registro de la partida no pasó la verificación.
   *[other] la mesa no contó.
}
withheld = { $benefit }: { $why }
withheld-not-open = solo cuentan las mesas que empiecen desde el { $date }
withheld-tables = ya contaron tus primeras { $limit } mesas.
withheld-short = la partida duró menos de { $limit } segundos.
withheld-rolls = lanzaste menos de { $limit } veces.
withheld-day = llegaste al tope de { $limit } por día.
withheld-week = llegaste al tope de { $limit } por semana.
withheld-banned = esta cuenta está bloqueada.
withheld-other = esta mesa no contó.

## Discounts

discounts = Mis descuentos
credits = Créditos
credits-count = { $count ->
    [one] 1 crédito
   *[other] { $count } créditos
}
credits-balance = Créditos
credits-balance-about = Listos para usar
credits-owed = Tus próximos créditos cubren esto primero
credits-voided = Créditos retirados por mesas anuladas: { $count }
credits-pending = Pendientes
credits-pending-about = Aún en revisión
coupons = Cupones
coupons-none = Al confirmarse, una solicitud se vuelve un cupón.
coupon-valid = Vigente
coupon-used = Usado
coupon-expired = Vencido
coupon-qr = Código QR del cupón
coupon-about = Muéstralo al personal. Sirve una sola vez.
until = Hasta el { $date }
requests = Solicitudes
requests-none = Ninguna en espera.
request-waiting = En espera
request-about = No es un descuento hasta que se confirme.
request-refused = Rechazada
request-refunded = Créditos devueltos: { $price }
request-cancel = Cancelar la solicitud
request-keep = Seguir esperando
request-cancel-text = Esta solicitud sigue en espera. Si la cancelas, recuperas tus { $price } créditos.
offers = Ofertas
offers-none = Por ahora no hay ofertas.
offer-stock = { $count ->
    [0] Agotada
    [one] Queda 1
   *[other] Quedan { $count }
}
offer-text = Gastarás { $price } de tus créditos en una solicitud. Solo será un descuento cuando se confirme su cupón. Si la rechazan, recuperas los créditos.
offer-yes = Solicitar

## Messages

notice-damaged = { $kind ->
   *[game] Una partida guardada está dañada. Se apartó, no se borró.
    [settings] Algunos ajustes están dañados. Se apartaron y se usan los de siempre.
    [rules] Tus reglas guardadas están dañadas. Se apartaron, no se borraron.
    [room] Los datos de una de tus salas están dañados. No se borró nada.
    [progress] Tu racha y tu puesto en la escalera están dañados. Se apartaron, no se borraron.
    [people] La lista de personas está dañada. Se apartó y se rehace a partir de tus partidas.
}
notice-newer = { $kind ->
   *[game] Una partida guardada es de una versión más nueva de Ludo. Actualiza la app para abrirla.
    [settings] Algunos ajustes son de una versión más nueva de Ludo. Actualiza la app para usarlos.
    [rules] Algunas reglas guardadas son de una versión más nueva de Ludo. Actualiza la app para usarlas.
    [room] Una de tus salas necesita una versión más nueva de Ludo. Actualiza la app para abrirla.
    [progress] Tu racha y tu puesto en la escalera vienen de una versión más nueva de Ludo. Actualiza la app para usarlos.
    [people] La lista de personas es de una versión más nueva de Ludo. Actualiza la app para usarla.
}
notice-archive-blocked = Ahora no se pueden leer tus partidas anteriores. No se borraron.
notice-store-full = No queda espacio, así que no se guarda nada. Puedes seguir jugando. Para hacer espacio, borra partidas anteriores en Puntajes.
notice-store-blocked = El almacenamiento está bloqueado, así que no se guarda nada. Puedes jugar hasta que cierres Ludo.
notice-not-deleted = El almacenamiento está bloqueado, así que no se pudo borrar.
notice-no-such-game = Esa partida no está en este dispositivo.
notice-too-many-games = Tienes { $most } partidas en curso. Primero termina o abandona una.
notice-too-many-rule-sets = Tienes { $most } grupos de reglas. Primero borra uno.
notice-bad-plan = Estos jugadores no pueden jugar con estas reglas. Elige de nuevo el juego y los jugadores.
notice-no-thinker = No se pudo cargar el nivel Difícil, y Ludo sigue intentando. Necesita conectarse una vez y un navegador de 2023 o posterior. Fácil y Medio siempre funcionan.
imported = Se agregó:
imported-nothing = No se agregó nada.
imported-all = Todo lo del archivo ya está aquí.
imported-count = { $kind ->
   *[games] Partidas anteriores
    [running] Partidas sin terminar
    [rules] Conjuntos de reglas
    [set-ups] Configuraciones de partida
    [days] Partidas diarias terminadas
    [rivals] Rivales vencidos en la escalera
    [people] Personas
}: { $count }
left-out = Se omitió:
left-out-count = { $why ->
   *[damaged] Con daños
    [newer] De una versión más nueva de Ludo
    [mismatch] Con dados que no pasan la verificación
    [own] Este dispositivo conserva su propia versión
    [room] Sin espacio en este dispositivo
}: { $count }
notice-import-foreign = Este archivo no se exportó de Ludo, o está incompleto.
notice-import-newer = Este archivo es de una versión más nueva de Ludo. Actualiza la app para importarlo.
notice-import-too-large = Este archivo es muy grande para importarlo. El límite es de { $most } MB.
notice-no-randomness = Este dispositivo no dio números al azar, así que no se pudieron sellar los dados.
notice-account-deleted = Se eliminó tu cuenta.
notice-deletion-waits = Tus datos en línea ya no están en este dispositivo. Ludo avisará al servidor en cuanto pueda conectarse.
notice-guest-deleted = Se borraron tus datos en línea.
notice-not-exported = Ahora no se puede leer parte de lo guardado, así que no se creó ningún archivo.
notice-exported-parts = Tus partidas ocupan { $count } archivos. Guárdalos todos e importa cada uno.
notice-language = No se pudo cargar tu idioma. Ludo lo sigue intentando.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Tu código de Ludo es { $code }
mail-body =
    Escribe este código en Ludo para ingresar:

    { $code }

    Sirve una vez y dura diez minutos. Nunca se lo des a nadie.
    Si no lo pediste, no tienes que hacer nada.
staff-title = Cupones de Ludo
staff-key = Clave del personal
staff-code = Código del cupón
staff-check = Verificar
staff-redeem = Canjear
staff-forget = Olvidar la clave
staff-valid = Válido
staff-used = Ya se usó
staff-expired = Vencido
staff-redeemed = Canjeado
staff-wrong-key = Clave del personal incorrecta
staff-unknown = Ese cupón no existe
staff-spent = Ya se usó o venció
staff-unreachable = El servidor no responde
staff-unreachable-about = Verifica el cupón de nuevo para ver si se canjeó.
fault = { $fault ->
    [unauthorized] No has iniciado sesión.
    [not_seated] No tienes lugar en esta sala.
    [not_host] Solo quien organiza puede hacerlo.
    [not_your_turn] No es tu turno.
    [no_such_room] No hay una sala con este código.
    [no_such_handover] Ese enlace ya se usó o venció.
    [no_such_route] El servidor no tiene esa ruta.
    [wrong_method] Esta ruta usa otro método.
    [stale] La sala cambió mientras tanto.
    [room_full] La sala está llena.
    [started] La partida ya empezó.
    [not_started] La partida no ha empezado.
    [not_over] La partida no ha terminado.
    [second_salt] Ya enviaste tu sal (aporte al azar) para los dados.
    [too_many_rooms] Estás en demasiadas salas abiertas.
    [too_large] La solicitud es demasiado grande.
    [too_slow] La solicitud tardó demasiado en llegar.
    [bad_field] Un campo de la solicitud está mal.
    [illegal_action] Las reglas no lo permiten.
    [too_few_players] Faltan jugadores.
    [rate_limited] Llegaron demasiadas solicitudes de tu red.
    [unavailable] El servidor no puede hacerlo ahora.
    [bad_email] Eso no es un correo electrónico.
    [wrong_code] Ese código está mal o venció.
    [too_many_codes] Ese correo ya recibió muchos códigos por ahora.
    [mail_down] No se pudo enviar el correo.
    [signed_in] Ya ingresaste con otro correo.
    [account_needed] Necesitas una cuenta verificada.
    [terms_needed] Primero hay que aceptar los términos vigentes.
    [banned] Esta cuenta está bloqueada.
    [must_wait] Tienes que esperar para buscar de nuevo.
    [switched_off] Este servidor no ofrece eso.
    [no_such_offer] Esa oferta no existe.
    [sold_out] Esa oferta se agotó.
    [too_few_credits] No te alcanzan los créditos confirmados.
    [no_such_coupon] Ese cupón no existe.
    [coupon_spent] Este cupón ya se usó o venció.
    [members_only] Esta mesa solo admite a sus miembros.
    [table_full] Esta mesa está llena.
    [name_refused] Ese nombre no se puede mostrar a desconocidos.
   *[other] El servidor no lo permitió.
}
push-turn = Te toca, { $name }
push-over = La partida terminó. ¡Mira quién ganó!
push-waiting = { $name } espera para jugar
push-game = Ludo: { $names }
