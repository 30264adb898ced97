# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Português
language-direction = ltr
app-name = Ludo
back = Voltar
close = Fechar
dismiss = Dispensar
try-again = Tentar de novo
home = Início
save = Guardar
copy = Copiar
copy-done = Copiado
copy-failed = Selecione e copie
percent = { $value }%
decimal-mark = {","}
full-stop = {"."}
start-too-old = Este navegador é antigo demais para o Ludo. Atualize o navegador, o Android System WebView ou o iOS (16.4 ou mais recente).
start-failed = Não foi possível carregar o Ludo. Verifique a internet e abra de novo.
loading-failed = Não foi possível carregar esta tela. Verifique sua conexão. O Ludo continua tentando.

## Players

colour-name = { $colour ->
   *[red] Vermelho
    [green] Verde
    [yellow] Amarelo
    [blue] Azul
    [white] Branco
    [black] Preto
    [purple] Roxo
    [orange] Laranja
}
colour = { $colour ->
   *[red] vermelho
    [green] verde
    [yellow] amarelo
    [blue] azul
    [white] branco
    [black] preto
    [purple] roxo
    [orange] laranja
}
level = { $level ->
   *[person] Pessoa
    [random] Acaso
    [easy] Fácil
    [medium] Médio
    [hard] Difícil
}
computer = CPU · { level }
computer-name = { $colour ->
   *[red] Rubi
    [green] Kiwi
    [yellow] Sol
    [blue] Céu
    [white] Pérola
    [black] Café
    [purple] Uva
    [orange] Manga
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] 1º
    [2] 2º
    [3] 3º
   *[other] { $place }º
}
pieces-home = { $count } na chegada
squares-come = Avanço em casas: { $count }
team = Dupla { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = em dupla com { $partner }
people = Pessoas
person-new = Nova pessoa
person-name = Nome, se quiser
person-face = Rosto
face = { $face ->
   *[fox] Raposa
    [unicorn] Unicórnio
    [tiger] Tigre
    [turtle] Tartaruga
    [panda] Panda
    [dog] Cão
    [cat] Gato
    [frog] Sapo
    [lion] Leão
    [rabbit] Coelho
    [owl] Coruja
    [bear] Urso
    [monkey] Macaco
    [penguin] Pinguim
    [octopus] Polvo
    [koala] Coala
    [chick] Pintinho
    [elephant] Elefante
    [butterfly] Borboleta
    [mouse] Rato
    [whale] Baleia
    [sunflower] Girassol
    [pig] Porquinho
    [rocket] Foguete
}
person-colour = Cor favorita
person-edit = Mudar nome ou rosto
person-is-me = Joga a sós, na escada e online
person-switch = Trocar
person-switch-to = Trocar para { $name }
person-name-taken = Alguém aqui já tem este nome. Acrescente uma letra ou um apelido.
person-face-taken = Alguém aqui já usa só este rosto. Digite um nome ou escolha outro.
people-too-many = O Ludo guarda até { $most } pessoas. Remova ou junte alguém primeiro. Uma visita sempre pode jogar.
pick-face = Escolher um rosto
who-are-you = Quem é você?
who-are-you-about = Escolha um rosto para guardar suas vitórias.
not-now = Agora não
merge = Juntar com outra pessoa
merge-ask = { $name } aparece duas vezes? Escolha quem mais é.
merge-text = Todos os jogos de { $gone } contarão para { $kept }, e só ficará { $kept }. Não dá para desfazer.
merge-yes = Juntar
merge-have-met = As duas jogaram o mesmo jogo, então não podem ser uma só pessoa.
remove = Remover esta pessoa
remove-ask = Remover { $name }?
remove-text = O nome sai dos jogos passados, e a sequência e a escada são apagadas. Os outros mantêm seus resultados.
remove-is-playing = Esta pessoa está num jogo que não terminou. Termine ou desista dele primeiro.
namesakes-ask = “{ $theirs }” do arquivo é a mesma pessoa que “{ $own }” deste aparelho?
namesakes-same = A mesma
namesakes-other = Outra pessoa
namesakes-all = Sim para todas

## Home

tagline = Suas regras, e dados que você pode conferir.
continue = Continuar
play = Jogar
play-again = Jogar de novo
door-computer = Máquina
door-together = Juntos
door-friends = Amigos
people-as = Pessoas. Você joga como { $name }
ladder-step = Rival { $step } de { $steps }
quick-game = Jogo rápido
quick-game-about = Um toque, poucos minutos
against-computer = Contra o computador
pass-phone = Passe o celular
services = Mesas públicas e liga

## Set-up

setup-game = Jogo
setup-title = Quem vai jogar?
setup-hint = Toque num rosto para sentá-lo
setup-needs = Sente { $count } jogadores para começar
setup-full = Este jogo só tem { $most } lugares
setup-left-out = Este jogo tem { $most } lugares. De fora: { $names }.
guest = Visita
tray-new = Nova
more-games = Mais
unseat = Tirar do tabuleiro
real-dice = Nossos dados
real-dice-about = Jogue com dados de verdade e toque no que saiu.
real-dice-text = As pessoas lançam os próprios dados, então este jogo não tem selo. O computador lança no app.
real-dice-ask = Lance seu dado e toque no que saiu
real-dice-first = Lance os dois dados e toque no primeiro
real-dice-second = Agora toque no segundo dado
real-dice-over = Outra face recomeça
confirm-die = Toque de novo no { $die } para confirmar
setup-minutes = Cerca de { $minutes } min
help-small = Ajuda para os pequenos
help-for = Ajuda para { $name }
help-who = Quem recebe ajuda?
help-none = Nenhuma ligada
help-about = A ajuda nunca mexe nos dados. A melhor jogada e a vantagem valem offline, menos no jogo de hoje e na escada, e todos as veem.
show-best = Mostrar a melhor jogada
show-best-about = A peça certa pula. A escolha continua livre.
start-help = Vantagem
start-help-about = Quantas peças começam na chegada.
start-cut = Estas regras reduzem a vantagem de { $name } para { $count }.
confirm-moves = Confirmar minhas jogadas
confirm-moves-about = Um toque mostra a jogada, e outro a faz.
confirm-move = Toque de novo para mover a peça { $piece }
had-start = Vantagem para { $name }: { $count } já na chegada.
start = Começar
name-too-long = O nome pode ter até { $most } caracteres.
name-taken = Alguém já tem este nome.
preset = { $preset ->
   *[classic] Clássico
    [league] Corrida
    [teams] Duplas
    [quick] Rápido
    [duel] Duelo
    [parchis] Parchís
    [german] Alemão
    [american] Americano
    [parchis_two_dice] Parchís, 2 dados
    [nigerian] Nigeriano
}
preset-changed = { $preset } à sua moda
preset-about = { $preset ->
   *[classic] O jogo de sempre, até o último lugar.
    [league] Acaba quando alguém vence.
    [teams] Vermelho e amarelo contra verde e azul.
    [quick] Duas peças por cor, uma já fora.
    [duel] Branco contra preto, sem casas seguras.
    [parchis] O jogo da Espanha: barreiras, e 20 por captura.
    [german] Uma peça por casa, e nenhuma é segura.
    [american] Dois dados, barreiras, e quatro jogadas com dados iguais.
    [parchis_two_dice] Parchís com dois dados. Dados iguais dão outro lançamento.
    [nigerian] Dois dados, e capturar leva sua peça à chegada.
}
indian = Indiano
indian-about = Capture antes de chegar. Os pares ficam seguros.
many-suggests-quick = Com cinco ou seis demora. Prefira o Rápido
house-rules = Regras próprias
house-rules-changes = { $count ->
    [0] Sem mudanças
    [1] 1 mudança
   *[other] { $count } mudanças
}
switch = { $switch ->
   *[one_releases] Sair com 1
    [capture_bonus] Extra por captura
    [home_bonus] Extra por chegada
    [three_sixes_forfeit] Três 6 perdem a vez
    [unplayable_six_rolls_again] Todo 6 lança de novo
    [safe_squares] Casas seguras
    [blockades] Barreiras
    [three_tries] Três tentativas
    [head_start] Vantagem inicial
    [must_capture] Captura obrigatória
    [no_stacking] Sem empilhar
    [safe_pairs] Pares seguros
    [capture_to_go_home] Capturar para chegar
    [goal_jumping] Pular na chegada
    [two_colours] Duas cores por pessoa
}
switch-about = { $switch ->
   *[one_releases] O 1 também tira uma peça da base.
    [capture_bonus] Quem captura lança de novo.
    [home_bonus] Peça na chegada? Lance de novo.
    [three_sixes_forfeit] O terceiro 6 seguido não vale.
    [unplayable_six_rolls_again] Se nenhuma peça pode usar o 6, lance de novo.
    [safe_squares] Sem capturas em saídas e estrelas.
    [blockades] Duas peças juntas barram os rivais.
    [three_tries] Sem peças fora, lance até três vezes.
    [head_start] Uma peça começa na saída.
    [must_capture] Quem pode capturar tem de capturar.
    [no_stacking] No percurso, suas peças só dividem casas seguras.
    [safe_pairs] Duas peças juntas não podem ser capturadas.
    [capture_to_go_home] Sua reta final só abre depois de uma captura.
    [goal_jumping] As peças podem se ultrapassar nas casas de chegada.
    [two_colours] Com dois jogadores, cada um joga com duas cores.
}
switch-idle = Sem efeito junto com “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] sim
    [off] não
}
pieces-set = { $count } peças por cor
pieces = Peças por cor
pieces-about = Menos peças, jogo mais curto.
finish-title = O fim
finish = { $finish ->
   *[places] Jogar até o último lugar
    [first_by_progress] Alguém vence, depois por distância
    [first_by_home] Alguém vence, depois por chegadas
    [first_piece] Vence a primeira peça a chegar
}
finish-about = { $finish ->
   *[places] O jogo continua até sobrar uma só cor. Os lugares seguem a ordem de chegada.
    [first_by_progress] O jogo acaba quando alguém leva todas as peças à chegada. Para os outros, conta quanto as peças andaram.
    [first_by_home] O jogo acaba quando alguém leva todas as peças à chegada. Para os outros, contam as peças na chegada e, depois, quanto andaram.
    [first_piece] A primeira peça a chegar vence o jogo. Os outros ficam na ordem do quanto suas peças andaram.
}
save-rules = Guardar estas regras
save-rules-text = Da próxima vez, é só escolher pelo nome. Se repetir um nome, as regras antigas são substituídas.
save-rules-name = Nome destas regras
save-rules-example = Nossas regras
save-rules-taken = Um dos jogos do app já tem este nome.
delete-rules = Apagar “{ $name }”
delete-rules-ask = Apagar “{ $name }”?
delete-rules-text = Os jogos que usam estas regras continuam com elas.
delete-rules-no = Manter
reset-rules = Voltar a { $preset } sem mudanças

## The table

board = O tabuleiro. O menu pode descrever a posição.
menu = Menu
table-unsaved = Não guardado
table-over = Fim de jogo!
roll = Lançar
move = Mover
is-playing = Vez de { $name }
leading = Na frente
progress = { $percent }% do caminho, { $count } na chegada
die-unrolled = O dado, ainda não lançado
dice-unrolled = Os dados, ainda não lançados
first-roll = { $board ->
   *[cross] Toque em Lançar ou no dado
    [duel] Com um 6, sai uma peça
    [two-dice] Toque em Lançar ou nos dados
}
turn-yours = Sua vez, { $name }
turn-again = De novo, { $name }
turn-theirs = Vez de { $name }
rolling = { $name } lança…
rolled = { $name } tirou { $dice }
you-rolled = { $name }, saiu { $dice }
moment-capture = { $name } capturou { $victims }!
moment-home = { $name } levou uma à chegada!
moment-all-home = { $name } levou todas as peças à chegada!
moment-sent-back = { $name } perde uma peça!
counts = { $name } anda { $count }
left-to-play = Falta jogar: { $amounts }
bonus-earned = Vale { $count } casas
bonus-lost = Nenhuma peça pode andar { $count }
dice-lost = Nenhuma peça pode jogar { $amounts }
six-counts-seven = O 6 vale 7
undersides-count = Uma dupla joga também as faces de baixo
choose-piece = Escolha uma peça
choose-square = Escolha aonde vai a peça { $piece }
other-piece = Outra peça
roll-first = Lance o dado primeiro
throw-goes-on = Seis! A série continua
tries-left = { $left ->
    [1] Última tentativa
   *[other] Mais { $left } tentativas
}
moving-for = Joga por { $partner }
piece-does = Peça { $piece }: { $does }
pieces-do = Peças { $pieces }: { $does }
piece-reason = A peça { $piece } { $reason }
hint = Dica
hint-text = Dica: a peça { $piece } { $reason }.
hint-close = Por pouco: a peça { $piece } { $reason }.
hint-next = Em seguida: peça { $piece } ({ $does }).
hint-two-parts = Dica: mova a peça { $piece }. Depois a peça { $then } { $reason }.
hint-two-moves = Dica: mova a peça { $piece } e depois a peça { $then }.
reason = { $kind ->
    [captures] captura o { $colour }
    [chases] persegue o { $colour }
    [home] vai à chegada
    [lane] fica a salvo na reta final
    [out] sai da base
    [escapes] foge do { $colour }
    [blocks] forma uma barreira
    [barrier] forma uma barreira
    [pair] forma um par seguro
    [shelters] cai numa casa segura
    [avoids] deixa a peça { $other } onde está mais segura
    [keeps] deixa a peça { $other } a salvo
    [protects] protege a peça { $other }
    [lets-chase] deixa a peça { $other } perseguir o { $colour }
    [waits] avança, pois a peça { $other } espera a salvo
    [ahead] está mais perto da chegada que a peça { $other }
    [behind] está atrás da peça { $other }
   *[only] tem a única jogada
    [throw] faz parte da melhor forma de jogar este lançamento
}
figure = { $kind ->
    [setback] Essa peça perde { $squares ->
        [1] 1 casa.
       *[other] { $squares } casas.
    }
    [setback-many] Essas peças perdem { $squares } casas.
    [setback-other] Com a peça { $other } seriam { $squares }.
    [home] Com ela, { $count } de { $pieces } na chegada.
    [flight] Risco da peça { $piece }: { $staying } se ficar, { $moving } se andar.
    [shield] O risco dela: { $with }, contra { $without } com a peça { $other }.
    [threat] Chance de capturar: { $with }, contra { $without } com a peça { $other }.
    [danger-after] Após toda a jogada, a peça { $piece } fica em risco: { $with }.
   *[danger] Mas a peça { $piece } fica em risco: { $with }.
}
chance = { $kind ->
    [none] zero
    [tiny] quase zero
    [most] mais de 9 em 10
   *[about] cerca de { $times } em { $throws }
}
victims = { $count ->
    [1] o { $colour }
   *[other] { $count } do { $colour }
}
move-offer = { $kind ->
    [capture] captura { $victims }
    [home] vai à chegada
    [out] sai da base
    [out-to] sai da base
    [star] vai à estrela
    [start] à saída segura
    [into-lane] entra na reta
    [along-lane] sobe a reta
    [safe] à casa segura
    [round] dá outra volta
   *[forward] avança { $squares }
}
choice-title = { $kind ->
    [capture] Capturar
    [home] À chegada
    [out] Sair
    [out-to] Sair
    [star] À estrela
    [start] A salvo
    [into-lane] Entrar na reta
    [along-lane] Subir a reta
    [safe] Casa segura
    [round] Outra volta
   *[forward] Avançar { $squares }
}
choice-rank = { $rank ->
    [base] Da base
    [back] A de trás
    [near-back] Quase atrás
    [middle] A do meio
    [near-front] Quase na frente
   *[front] A da frente
}
choice-left = Faltarão { $left }
choice-locked = Reta ainda trancada
choice-victims = Captura { $victims }
why-yours = { $why ->
   *[six] Você precisa de 6 para sair
    [one-or-six] Você precisa de 1 ou 6 para sair
    [five] Você precisa de 5 para sair
    [own-piece] Sua peça está no caminho
    [five-in-all] Você precisa de 5 para sair, num dado ou na soma
}
why-theirs = { $why ->
   *[six] Precisa de 6 para sair
    [one-or-six] Precisa de 1 ou 6 para sair
    [five] Precisa de 5 para sair
    [own-piece] A própria peça está no caminho
    [five-in-all] Precisa de 5 para sair, num dado ou na soma
}
why = { $why ->
    [third-six] Terceiro 6: perdeu a vez
    [blockade] Há uma barreira no caminho
    [too-far] { $count } é demais
    [seven-too-far] O 6 vale 7, o que é demais
    [barrier] Há uma barreira no caminho
    [full-square] A casa dela está cheia
    [no-jumping] Não se pula na chegada
    [at-home] Já está na chegada
    [count-in-base] Andar { $count } não tira peça da base
    [come-out] Com { $count } é preciso tirar uma peça
    [clear-start] Antes é preciso liberar a saída
    [open-barrier] Com 6 é preciso abrir a barreira
    [capture] A captura é obrigatória
   *[other] Há outras peças no caminho
    [third-double] Dados iguais 3 vezes: perdeu a vez
    [double-opens] Com dados iguais é preciso abrir a barreira
    [safe-rival] Um rival ocupa essa casa segura
    [same-pair] Uma barreira não pode avançar em par
}
too-far-for = { $count } é demais para a peça { $piece }
spared = { $by ->
    [pair] Um par não é capturado
   *[square] Sem captura em casa segura
    [other-die] Sem captura: nenhuma outra peça pode usar o outro dado
}
told-move = { $name } tirou { $dice } e { $kind ->
    [capture] capturou { $victims }
    [home] levou a peça { $piece } à chegada
    [out] saiu com a peça { $piece }
    [out-to] saiu para { $square }
    [to] foi para { $square }
    [star] parou numa estrela
    [start] parou numa saída segura
    [into-lane] entrou na reta final
    [safe] chegou a uma casa segura
    [round] começou outra volta
   *[forward] moveu a peça{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, por { $partner }
told-placed = { $name } termina em { $place } lugar!
told-sent-back = { $name } tirou o terceiro 6, e a peça { $piece } voltou à base
told-sent-back-double = { $name } tirou dados iguais pela terceira vez, e a peça { $piece } voltou à base
told-skipped = { $name } perdeu a vez
told-draw = Empate combinado
said-no-move = { $name } tirou { $dice }, sem jogada
said-move = { $name } { $kind ->
    [capture] capturou { $victims }
    [home] chegou
    [out] saiu
    [out-to] saiu para { $square }
    [to] para { $square }
    [into-lane] na reta final
   *[forward] andou { $squares }
}
said-total = { $name } { $squares ->
    [0] não andou
   *[other] andou { $squares }
}
said-lost = { $name }, sua peça { $piece } voltou para a base

## The table's sheets

log = Últimas jogadas
log-empty = Ninguém lançou ainda.
position = Descrever a posição
position-key = As casas vão de 1 a { $last }, no sentido do jogo. As saídas são: { $starts }.
position-start = { $colour } na { $number }
needs-capture = Precisa capturar antes de ir à chegada.
whereabouts = { $kind ->
    [base] na base
    [home] na chegada
    [lane] na reta final, a { $left } da chegada
    [safe] a salvo na casa { $number }, a { $left } da chegada
    [duel] em { $square }
    [duel-home] na chegada, em { $square }
    [locked] na casa { $number }
    [safe-locked] a salvo na casa { $number }
    [goal] na chegada, na casa { $number } de 4
    [corner] na casa { $number }, logo antes da sua saída
   *[track] na casa { $number }, a { $left } da chegada
}
in-pair = { $kind ->
    [barrier] Parte de uma barreira
    [blocks] Parte de uma barreira
   *[pair] Parte de um par seguro
}
seal-title = Os dados estão selados
seal-text = Antes do primeiro lançamento, os dados de cada pessoa foram embaralhados e selados, como um baralho. Ninguém pode mudá-los, nem o computador. No fim, o selo é aberto, e você pode conferir cada lançamento.
seal-sixes = Os 6 até agora
seal-show = Ver o selo
seal-proof = A ordem vem de um segredo, que é revelado no fim. O compromisso é a impressão digital desse segredo.
commitment = Compromisso
who-plays = Quem joga
who-plays-text = O computador pode assumir um lugar, e devolvê-lo, a qualquer momento. No placar, o jogo conta para quem jogou a maior parte.
who-plays-seat = Quem joga por { $name }
keep-playing = Continuar o jogo
new-rules = Mudar as regras
new-rules-ask = Recomeçar com outras regras?
new-rules-text = Cada jogo mantém as regras com que começou. Ao começar o novo, você desiste deste.
new-rules-placed-text = Um jogo mantém as regras com que começou. Ao começar o novo, os computadores terminam este, e os lugares conquistados ficam.
new-rules-yes = Escolher outras regras
give-up = Desistir
give-up-ask = Desistir deste jogo?
give-up-text = Ele acaba agora para todos, e ninguém vence. Ainda dá para conferir os dados.
give-up-placed-text = Alguém já terminou. Os computadores podem jogar o resto na hora, e assim os lugares conquistados ficam.
keep-places = Manter os lugares
give-up-all = Encerrar sem vencedor
give-up-one = Passar um lugar ao computador
finishing = Os computadores estão terminando
let-finish = Deixar o computador acabar
let-finish-ask = Deixar o computador acabar?
let-finish-text = Ele joga por todos até o fim, num instante, com os mesmos dados selados. O resultado conta no placar.
let-finish-real-text = Ele lança e joga por todos até o fim, num instante. O resultado conta no placar.
let-finish-yes = Acabar o jogo
draw = Combinar empate
draw-ask = Fica empatado?
draw-text = { $players } precisam concordar. Dividem o primeiro lugar.
draw-yes = Concordamos

## Result

result-winners = { $count ->
    [1] { $names } venceu!
   *[other] { $names } venceram!
}
result-draw = Empate
result-given-up = Desistência
result-settled = O computador jogou o resto da partida.
wins-this-month = { $count } vitórias neste mês
line-most-captures = Mais capturas: { $count }
line-comeback = Tirou { $squares } casas de atraso
line-unlucky = Não desistiu. Seis: { $sixes } em { $rolls } lances
line-lead = Casas de vantagem: { $squares }
line-close = Quase! Casas que faltaram: { $squares }
line-all-home = Levou todas as peças à chegada
line-captures = Peças capturadas: { $count }
line-sixes = Tirou { $count } vezes o seis
line-well-played = Obrigado pelo jogo!
rival-left = “Volte logo. Estarei aqui.”
award-captures = Mais capturas
award-comeback = Melhor virada
award-unluckiest = Menos vezes com 6
result-share = Enviar
result-share-picture = Enviar a imagem
result-share-failed = Este aparelho não conseguiu enviar a imagem. Uma captura de tela também serve.
games-together = { $count ->
    [0] Ainda sem jogos terminados em comum
    [1] 1 jogo em comum
   *[other] { $count } jogos em comum
}
rematch-join = Entrar na revanche
rematch-for-fun = { $rematch } (não vale pontos)
check-dice = Conferir os dados
forget = Apagar este jogo
forget-ask = Apagar este jogo?
forget-text = O registro é apagado para sempre, e o jogo deixa de contar no placar.
forget-no = Manter

## Review

review = Análise
review-working = Vendo cada dado e jogada…
review-too-long = Este jogo é longo demais para analisar. O limite é de { $most } lançamentos e jogadas.
chart-title = Quem estava na frente
chart-text = Quanto mais larga a cor, maior a chance de vencer.
chart-start = Início
chart-end = Fim
chart-range = { $names }: chance entre { $low }% e { $high }%.
marks-title = Sorte e habilidade
marks-text = Um ponto é 1 chance em 100 de vencer. As chances vão e voltam muitas vezes, por isso os pontos podem passar de 100. A melhor jogada é a que o nível Difícil faria.
marks-luck = A sorte conta todos os lançamentos do jogo, inclusive os dos rivais.
luck = { $grade ->
    [very-bad] Muito azar
    [bad] Algum azar
   *[even] Sorte normal
    [good] Alguma sorte
    [very-good] Muita sorte
}
luck-points = { $points ->
    [0] Os dados não deram nem custaram pontos.
    [1] Os dados { $sign ->
        [minus] custaram
       *[plus] deram
    } 1 ponto.
   *[other] Os dados { $sign ->
        [minus] custaram
       *[plus] deram
    } { $points } pontos.
}
skill = { $grade ->
   *[none] Ainda sem escolhas
    [learning] Aprendendo
    [fair] Jogadas razoáveis
    [good] Boas jogadas
    [great] Ótimas jogadas
    [perfect] Jogadas perfeitas
}
skill-points = Melhor jogada: { $best } de { $choices ->
    [1] 1 vez
   *[other] { $choices } vezes
}. { $points ->
    [0] Não perdeu pontos.
    [1] Perdeu 1 ponto.
   *[other] Perdeu { $points } pontos.
}
marks-own = As jogadas que o computador fez por uma pessoa ficam de fora.
marks-helped = Nesta partida, a melhor jogada foi mostrada.
slips-title = Jogadas que custaram caro
slips-none = Nenhuma jogada chegou a custar um ponto.
slip-cost = Esta jogada custou { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}
slip-played = Jogou
slip-best = Melhor
slip-show = Ver todo o tabuleiro
slip-retry = Tentar de novo
slip-reveal = Ver a resposta
retry-ask = Que peça você moveria agora?
retry-verdict = { $verdict ->
    [best] Sim, essa é a melhor jogada!
    [played] Essa foi a jogada feita no jogo. Há uma melhor.
   *[other] Há uma jogada melhor do que essa.
}
replay-title = Rever o jogo
replay-play = Reproduzir o jogo
replay-pause = Pausar a reprodução
replay-captures = Uma captura
replay-slips = Uma jogada que custou caro
replay-back = Voltar um passo
replay-next = Avançar um passo
replay-step = Passo { $step } de { $steps }

## Dice check

dice-check = Conferir dados
verdict-checked = Conferidos
verdict-partly = Conferidos em parte
verdict-no-seal = Sem selo
finding-no-seal = Este jogo usou dados de verdade, então não há selo para conferi-los. Todas as jogadas seguem as regras.
verdict-mismatch = Não conferem
finding-checked = { $rolls ->
    [0] Ninguém lançou. O segredo é o que foi selado.
    [1] O único lançamento vem do segredo selado antes do jogo.
   *[other] Todos os { $rolls } lançamentos vêm do segredo selado antes do jogo, e todas as jogadas seguem as regras.
}
finding-public = Os dados do jogo do dia são públicos, e iguais para todos nessa data. Todos os lançamentos vêm da data, e todas as jogadas seguem as regras.
finding-from-file = { $rolls ->
    [1] O único lançamento vem
   *[other] Todos os { $rolls } lançamentos vêm
} do segredo do registro, e todas as jogadas seguem as regras. O registro veio de um arquivo, por isso este aparelho não viu o selo antes do jogo. Compare o compromisso dele com o que você guardou.
finding-no-secret = Todas as jogadas seguem as regras, mas o segredo nunca foi revelado, por isso não dá para conferir os dados.
finding-missed-start = Todos os lançamentos vêm do segredo e coincidem com o que este aparelho viu. Mas ele entrou depois do início, por isso não pode garantir que os dados foram selados antes.
finding-salt-not-used = Todos os lançamentos vêm do segredo selado antes do jogo. Mas os dados não levaram o sal (valor aleatório) deste aparelho, por isso não dá para garantir que o servidor não os escolheu.
finding-unusual-opening = Este jogo não começou na posição de costume. O selo não cobre onde as peças começaram, então o resultado não prova nada.
finding-went-back = O servidor voltou atrás neste jogo, como quando um backup é restaurado. Lançamentos e jogadas que ele esqueceu: { $count }. Todo lançamento vem do segredo.
seal-covers = O selo cobre os dados, não as jogadas.
finding-wrong-salts = Os sais (valores aleatórios) do registro não são os que o servidor confirmou.
finding-rewritten = A ação { $action } do registro não é a que o servidor confirmou durante o jogo.
verdict-badge = Dados: { $verdict }
finding-wrong-seal = O segredo não é o que foi selado.
finding-wrong-die = Na ação { $action }, o registro tem um { $recorded }, mas o segredo dá um { $sealed }.
finding-illegal = A ação { $action } do registro quebra as regras.
finding-wrong-opening = As regras ou a posição inicial do registro estão erradas.
finding-wrong-result = O resultado do registro não é o que as jogadas dão.
check-limits = Conferir mostra se os dados de cada pessoa foram selados antes do início. Não prova que quem distribui os dados não os viu antes.
faces-title = Como os dados caíram
faces-text = A faixa é o normal com dados justos. Só cerca de 1 jogo justo em 100 tem alguma barra fora dela.
faces-range = { $rolls ->
    [1] 1 lançamento
   *[other] { $rolls } lançamentos
} · normal: de { $low } a { $high }
faces-bar = Face { $face }: { $count ->
    [1] uma vez
   *[other] { $count } vezes
}
wait-title = A maior espera por um { $face }
wait-text = { $name } lançou { $rolls } vezes seguidas sem tirar { $face }. { $common }
wait-always = Alguém espera tanto assim em quase todos os jogos justos desta duração.
wait-common = Alguém espera tanto assim em cerca de { $games } de cada 100 jogos justos desta duração.
wait-rare = Alguém espera tanto assim em cerca de 1 de cada { $games } jogos justos desta duração.
sixes-title = Os 6 nos seus jogos guardados
sixes-people = Pessoas
sixes-computers = Computadores
sixes-count = { $sixes } em { $rolls ->
    [1] 1 lançamento
   *[other] { $rolls } lançamentos
}
sixes-text = Dados justos chegam cada vez mais perto de 16,7%.
raw-title = A prova e seus limites
secret = Segredo
record = Registro
command = Comando
by-hand-title = Confira por conta própria
by-hand-seal = Num terminal, isto mostra o compromisso.
by-hand-die = Isto dá o primeiro lançamento de { $name }. Use o primeiro par de dígitos hexadecimais abaixo de fc, divida por 6 e some 1 ao resto. Deve dar { $die }.
save-record = Guardar o registro num arquivo
save-record-failed = Não foi possível guardar o arquivo aí. Tente outro local.
open-record = Abrir um registro
open-record-text = Recebeu o registro de um jogo? Abra-o para conferir cada dado e analisar cada jogada.
open-record-own = Seus últimos jogos
file-unreadable = Não foi possível ler o arquivo.
file-too-large = Este arquivo é grande demais para ser um registro. O limite é de { $most } MB.
file-cut-off = Este registro está vazio ou incompleto.
file-newer = Este registro é de uma versão mais nova do Ludo. Atualize o Ludo para abri-lo.
file-is-export = Este arquivo é uma exportação de vários jogos. Importe em Ajustes, e depois confira qualquer um pelo placar.
file-not-a-record = Este arquivo não é um registro do Ludo.

## Scores

scores = Placar
scores-empty = Termine um jogo, e o placar aparece aqui.
scores-no-winner = Ainda não há vitórias contra outras pessoas neste período.
champions = Campeões
champions-all = Todos os campeões
again = Repetir
wins-in = Vitórias: { $wins } em { $games }
between-people = Em jogos contra outras pessoas
best-run = Melhor série
wins-in-a-row = Vitórias seguidas
daily-streak = Jogos diários seguidos
feats = Sequências e prêmios
head-to-heads = Frente a frente
head-to-head = { $ahead } à frente, { $behind } atrás
player = Nome
games = Jogos
wins = Vitórias
draws = Empates
past-games = Jogos anteriores
show-more = Ver mais
namesake = { $name } ({ $nth })
accuracy = Precisão
accuracy-about = A porcentagem das suas escolhas em que você fez a jogada do computador mais forte.
accuracy-average = { $count ->
    [1] No último jogo: { $percent }
   *[other] Nos últimos { $count } jogos: { $percent }
}
accuracy-choices = { $best } de { $choices } escolhas no total
accuracy-older = Mais antigos
accuracy-newer = Mais recentes

## Today's game: one short game a day, with the same dice for everyone

today = Jogo de hoje
today-about = Contra o Difícil, com os mesmos dados para todos
today-running = Continue de onde parou
today-again = Amanhã há um jogo novo.
today-give-up = Você não poderá repetir esta data, e ela não conta para a sua sequência.
today-give-up-streak = Você não poderá repetir esta data, e a sua sequência termina.
today-uncounted = Este aparelho já viu uma data posterior, por isso este jogo não conta para a sua sequência.
daily = Jogo do dia
daily-place = Lugar
streak = Sequência
streak-days = { $count ->
    [1] 1 dia
   *[other] { $count } dias seguidos
}
daily-line = Ludo, jogo do dia { $date }
daily-accuracy = Precisão: { $percent }
daily-share = Enviar meu resultado
table-public = Jogo do dia · dados públicos
public-title = Os mesmos dados para todos
public-text = Estes dados vêm da data, por isso são públicos. Todos os que jogam nessa data tiram os mesmos números, e o mesmo vale para os rivais. O nível Difícil não os olha antes da hora. Você tem uma só tentativa, sem dicas.

## The ladder: eight computers, each stronger than the one before

ladder = A escada
ladder-about = Vença cada rival no Clássico, um contra um, para enfrentar o próximo. Eles mudam na habilidade e no estilo, nunca nos dados.
ladder-top = Você venceu todos!
ladder-beaten = Você venceu
ladder-locked = Vença { $name } primeiro
ladder-play = Jogar contra { $name }
ladder-next = A seguir: { $name }
rival = { $rival ->
   *[pip] Pipo
    [dash] Zum
    [bibi] Bibi
    [fang] Fera
    [moss] Tatu
    [tess] Teca
    [nova] Nova
    [rex] Rex
}
rival-about = { $rival ->
   *[pip] Move qualquer peça, e detesta capturar.
    [dash] Corre sempre com a peça da frente.
    [bibi] Adora sair da base, e não vê perigo.
    [fang] Nunca perde uma captura, seja qual for o risco.
    [moss] Procura casas seguras, mas às vezes esquece.
    [tess] Joga com cuidado, e segue todas as dicas de sempre.
    [nova] Pensa à frente, mas não em todas as jogadas.
    [rex] Pensa à frente em todas as jogadas.
}
rival-won = { $rival ->
   *[pip] “Ih! Ganhei? Desculpe!”
    [dash] “Zum! Me pegue na próxima!”
    [bibi] “Oba! De novo!”
    [fang] “Grr! Que delícia.”
    [moss] “Devagar e sempre…”
    [tess] “Como manda o livro.”
    [nova] “Estava escrito nas estrelas.”
    [rex] “A coroa fica comigo. Por enquanto.”
}
rival-lost = { $rival ->
   *[pip] “Viva você! Foi divertido.”
    [dash] “Uau, você é mais veloz que eu!”
    [bibi] “Opa! Por essa eu não esperava.”
    [fang] “Grr… você também tem dentes.”
    [moss] “Cochilei? Bem jogado.”
    [tess] “Isso não estava no meu livro. Bravo!”
    [nova] “Essa eu não previ!”
    [rex] “A coroa é sua. Use-a bem.”
}

## Settings

settings = Ajustes
while-playing = Durante o jogo
speed = Velocidade
speed-relaxed = Calma
speed-brisk = Ágil
speed-fast = Veloz
roll-for-me = Lançar por mim
roll-for-me-about = O dado rola sozinho na sua vez.
move-for-me = Mover por mim
move-for-me-about = Quando não há o que escolher.
hints = Botão de dica
hints-about = Mostra a melhor jogada em jogos offline, menos no jogo de hoje.
flat = Deitado na mesa
flat-about = O dado e o nome de cada pessoa ficam virados para o lado dela.
theme = Tema
theme-device = Auto
theme-light = Claro
theme-dark = Escuro
looks = Tabuleiro e dado
looks-board = O tabuleiro
looks-die = O dado
look = { $look ->
   *[wood] Madeira
    [garden] Jardim
    [sea] Mar
    [night] Noite
    [ivory] Marfim
    [ruby] Rubi
    [gold] Ouro
    [ink] Tinta
}
look-new-board = Um tabuleiro novo
look-new-die = Um dado novo
look-try = Usar
look-in-use = Em uso
milestone = { $kind ->
   *[games] Termine { $count } jogos
    [wins] Vença { $count } jogos
    [rivals] Vença { $count } rivais da escada
    [days] Termine o jogo de hoje { $count } dias seguidos
}
senses = Visão, som e toque
big-pieces = Peças grandes
big-pieces-about = Maiores e com mais contraste.
speak-turns = Falar as jogadas
speak-turns-about = O jogo espera a voz do aparelho.
sound = Som
sound-about = Sons suaves do dado e das peças.
vibration = Vibração
vibration-about = Ao lançar, nas capturas e na sua vez.
language = Idioma
language-device = Automático
moving = Para um celular novo
moving-about = Uma exportação leva seus jogos, terminados ou não, o placar, a sequência, a escada, as configurações de jogo e as regras guardadas. Ela também guarda suas pessoas. Importar junta tudo ao que já está aqui. Não a compartilhe: ela tem os dados dos seus jogos em andamento.
moving-inside-app = Esta página está aberta dentro de outro app, que talvez não salve arquivos. Os jogos dela ficam separados dos do seu navegador.
version = Ludo, versão { $version }
privacy-offline = O Ludo não tem anúncios nem rastreamento. Os jogos deste aparelho, seu placar e seus ajustes não são enviados a lugar nenhum.
privacy-online = Quando você joga online, o servidor da sala guarda o nome que você digita, um identificador aleatório e suas jogadas. Os outros jogadores veem seu nome. O mesmo vale para o rosto que você escolher.
privacy-push = Se você pedir para ser avisado da sua vez, os avisos chegam pelo serviço de notificações do seu navegador.
privacy-account = Uma conta acrescenta seu e-mail, que nenhum outro jogador vê. O aviso de privacidade do servidor aparece ao entrar, e em Conta você pode exportar ou apagar seus dados.
privacy-delete = Um convidado pode apagar seus dados online nas configurações.
licences = Licenças
licences-about = O Ludo e seu servidor incluem o trabalho de outras pessoas, sob estas licenças.
licences-failed = Não foi possível carregar as licenças. Confira sua conexão e abra de novo.
guest-delete = Apagar minhas informações online
guest-delete-ask = Apagar suas informações online?
guest-delete-text = Seu nome é removido dos servidores onde você jogou sem conta, e dos jogos online deste aparelho. Você sai dos seus jogos online em andamento. Não dá para desfazer.
delete-remains = Os jogos que seus amigos guardaram e os backups de um servidor ainda têm o seu nome.
export = Exportar para arquivo
import = Importar de arquivo
install = Adicionar à Tela de Início
install-about = Assim o Ludo abre como qualquer app, mesmo sem sinal. No Safari, seus jogos são apagados após uma semana sem visitas.
install-steps = Toque em Compartilhar no navegador e depois em Adicionar à Tela de Início.
install-why = Pelo ícone novo, o Ludo começa vazio. Para levar seus jogos, exporte aqui e importe lá, nos Ajustes do Ludo.
install-seats = Para levar seus lugares online, copie o link que aparece abaixo. Depois abra o Ludo pelo ícone novo, toque em Amigos › Entrar com código e cole.

## How to play

help = Como jogar
first-game = Um primeiro jogo
first-game-about = Aprenda jogando, em um minuto.
first-game-title = Primeiro jogo · dados preparados
first-game-step = { $kind ->
   *[out] Um 6 tira uma peça da base
    [capture] Caia sobre um rival para capturá-lo
    [star] Na estrela ninguém captura você
    [home] O número exato leva à chegada
}
first-game-offer = Primeira vez?
first-game-show = Mostre
skip = Pular
first-game-ready = Você já sabe!
first-game-done = Vamos jogar
first-game-note = Os dados foram preparados para esta lição, que não conta para nada. Num jogo de verdade ninguém os escolhe.
help-turns = Sua vez
help-end = O fim
help-tips = Dicas
help-questions = Perguntas
rule-goal = { $preset ->
    [duel] O branco começa. Dê a volta no tabuleiro, no sentido do relógio, e leve suas quatro peças às suas quatro casas de chegada antes do outro lado.
    [teams] Você joga com quem está à sua frente. Cada pessoa dá a volta no tabuleiro com suas { $pieces } peças, no sentido do relógio, e sobe a sua reta final até o centro.
    [parchis] Dê a volta no tabuleiro com suas { $pieces } peças, pelas casas numeradas, no sentido contrário ao do relógio, e suba a sua reta final até o centro.
    [german] Dê a volta no tabuleiro com suas { $pieces } peças, no sentido do relógio, e leve-as às suas casas de chegada.
   *[other] Dê a volta no tabuleiro com suas { $pieces } peças, no sentido do relógio, e suba a sua reta final até o centro.
    [american] Dê a volta no tabuleiro com suas { $pieces } peças, no sentido contrário ao do relógio, e suba a sua reta final até o centro.
}
rule-goal-first = Leve antes de todos uma das suas { $pieces } peças ao redor do tabuleiro até a chegada.
rule-head-start = A primeira peça de cada cor começa na saída.
rule-must-move = Lance o dado e avance uma peça esse número de casas. Se der para mover, tem de mover.
rule-six = { $forfeit ->
   *[on] Depois de mover com um 6, lance de novo. O terceiro 6 seguido não vale e acaba a sua vez.
    [off] Depois de mover com um 6, lance de novo, saiam quantos saírem.
}
rule-unplayable-six = { $again ->
    [on] Se nenhuma peça puder andar, a sua vez acaba, a não ser que tenha tirado 6.
   *[off] Se nenhuma peça puder andar, a sua vez acaba, mesmo com um 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Quem captura lança de novo. Mesmo com dois motivos para repetir, só se lança mais uma vez.
    [off] Capturar não dá lançamento extra.
}
rule-home-bonus = { $bonus ->
   *[on] Quem leva uma peça à chegada lança de novo.
    [off] Levar uma peça à chegada não dá lançamento extra.
}
rule-three-tries = Com todas as peças na base ou na chegada, você pode lançar até três vezes para conseguir uma jogada.
rule-no-blockades = Suas peças podem ficar na mesma casa. Elas não barram ninguém.
rule-duel-tries = Até sair a sua primeira peça, você tem até três séries de lançamentos na sua vez. Depois, só uma.
rule-duel-pass = Se nenhuma peça puder jogar a série inteira, você passa a vez. Nada dá direito a jogar de novo.
rule-parchis-six = O 6 dá outro lançamento, e vale 7 quando sua base está vazia. Com um 6 você tem de abrir sua barreira, se puder.
rule-parchis-third-six = O terceiro 6 seguido encerra sua vez e manda à base a última peça que você moveu, a não ser que esteja na reta final ou na chegada.
rule-parchis-bonus = Uma peça na chegada vale 10 casas. Uma só peça tem de andar todas as 10 ou 20 casas, ou elas se perdem.
rule-parchis-count = Uma só peça tem de andar todas as 20 casas, ou elas se perdem.
rule-german-six = Todo 6 dá outro lançamento, mesmo que você não possa usá-lo.
rule-german-tries = Sem peças no percurso, e se nenhuma pode avançar na chegada, você tem três lançamentos para tirar um 6.
rule-no-goal-jumping = Nenhuma peça ultrapassa outra nas casas de chegada.
rule-two-dice = Use os dois dados um de cada vez, em qualquer ordem. Se alguma peça pode usar um deles, tem de usar. O que nenhuma peça pode usar se perde.
rule-double = Dados iguais dão outro lançamento, mesmo que você não possa usá-los.
rule-undersides = Quando sua base está vazia, dados iguais valem também as faces de baixo: 2 e 2 dá 2, 2, 5 e 5.
rule-double-opens = Com dados iguais, sua primeira jogada tem de abrir uma barreira sua, se puder, a não ser que tire uma peça da base.
rule-same-pair = Duas peças que formavam uma barreira quando você lançou não podem se juntar de novo nesse lançamento, a não ser na chegada.
rule-third-double-front = Tirar dados iguais três vezes seguidas encerra sua vez e manda à base sua peça da frente, mesmo da reta final. Uma peça na chegada fica onde está.
rule-third-double-last = Tirar dados iguais três vezes seguidas encerra sua vez e manda à base a última peça que você moveu, a não ser que esteja na reta final ou na chegada.
rule-two-sixes = Só dois 6 dão outro lançamento, quantas vezes saírem.
rule-other-die = O primeiro dado só captura se outra peça sua puder usar o segundo. Se nenhuma puder, sua peça tem de seguir em frente.
rule-two-colours = Com dois jogadores, o vermelho joga também com o verde, e o amarelo, com o azul. As peças da segunda cor são numeradas a partir do 5. Suas duas cores nunca se capturam e contam como um só lado.
rule-end-duel = Vence quem puser as quatro peças nas suas casas de chegada. Duas pessoas podem combinar um empate.
rule-end-teams = Vence a dupla com todas as peças na chegada. Quando as suas chegarem, você continua jogando, com as peças do seu parceiro.
lesson-out = Sair da base
lesson-out-text = { $one ->
    [on] Um 1 ou um 6 leva uma peça da sua base à sua saída. Com o 1 não se lança de novo.
   *[off] Um 6 leva uma peça da sua base à sua saída, a casa com a seta.
}
lesson-capture = Capturar
lesson-capture-text = Caia na casa de peças rivais, e todas voltam à base. As que você só ultrapassa ficam onde estão.
lesson-capture-lone-text = Caia na casa de uma peça rival sozinha, e ela volta à base. As que você só ultrapassa ficam onde estão.
lesson-safe = Casas seguras
lesson-safe-text = Não há capturas nas estrelas nem nas saídas. Ali, todas as cores podem ficar juntas.
lesson-unsafe = Nada é seguro
lesson-unsafe-text = Uma peça pode ser capturada em qualquer casa do percurso, até na própria saída.
lesson-blockade = Barreiras
lesson-blockade-text = Duas peças da mesma cor numa casa não deixam os rivais parar ali nem passar{ $safe ->
   *[on] , exceto numa estrela ou numa saída.
    [off] {"."}
}
lesson-partners = Duplas
lesson-partners-text = O vermelho joga com o amarelo, e o verde com o azul. Parceiros nunca capturam nem barram um ao outro.
lesson-home = A chegada
lesson-home-text = Ninguém mais entra na sua reta final. Para chegar, é preciso o número exato.
lesson-throw = A série
lesson-throw-text = Continue lançando enquanto tirar 6. Depois, uma só peça joga a série inteira, parando uma vez por dado. Se estiver na base, sai com o primeiro 6.
lesson-duel-capture-text = Sempre que você para numa peça rival, ela volta à base. Nenhuma casa do percurso é segura.
lesson-own = As suas peças
lesson-own-text = Você pode passar pelas suas peças, mas nunca parar numa delas.
lesson-duel-home-text = Ocupe suas quatro casas redondas, onde o outro lado não entra. Não vale passar da última.
lesson-many = Cinco e seis jogadores
lesson-many-text = O tabuleiro ganha um braço por jogador. As regras são as mesmas, mas a volta é mais longa.
lesson-pairs-text = Duas peças da mesma cor numa casa não podem ser capturadas. Os rivais podem passar ou parar ao lado.
lesson-round-text = Até você capturar, sua reta final fica trancada e suas peças dão outra volta. Uma captura a abre para todas.
lesson-parchis-out-text = Com um 5 você tem de tirar uma peça da base, se puder. Se duas cores ocupam sua saída, ela captura um rival ali.
lesson-counting = Capturar e andar 20
lesson-counting-text = Pare sobre um rival sozinho para mandá-lo à base. Depois ande 20 casas com qualquer peça que esteja fora.
lesson-parchis-safe-text = As saídas e as casas com círculo são seguras, então duas cores podem dividi-las. Nenhuma casa aceita mais de duas peças.
lesson-barriers = Barreiras
lesson-barriers-text = Duas peças da mesma cor fecham a casa. Ninguém para ali nem passa, nem mesmo o dono.
lesson-start = Liberar a saída
lesson-start-text = Enquanto houver peça na base, um 6 tem de tirá-la, e a peça na sua saída tem de avançar, se puder.
lesson-german-capture-text = Pare sobre um rival para mandá-lo à base, mesmo na saída dele. Você nunca para sobre uma peça sua.
lesson-goal-text = Cada peça precisa da sua própria casa de chegada. Ali elas ainda podem avançar, mas nunca além da última.
lesson-two-dice = Dois dados, duas jogadas
lesson-two-dice-text = Divida os dados entre duas peças, ou use os dois numa só, que faz uma parada depois do primeiro. Toque numa peça e depois na casa aonde ela vai.
lesson-american-out-text = Com um 5, ou dois dados que somem 5, você tem de tirar uma peça da base, se puder. Ela captura um rival que esteja sozinho na sua saída.
lesson-two-dice-out-text = Com um 5, ou dois dados que somem 5, você tem de tirar uma peça da base, se puder. Se duas cores ocupam sua saída, ela captura um rival ali.
lesson-american-safe-text = Você pode passar por um rival numa saída ou numa casa com círculo, mas não parar ali. Numa saída, só captura a peça que sai da base.
lesson-nigerian-out-text = Um dado com 6 pode levar uma peça da base à sua saída. Dois dados que somam 6, não.
lesson-capture-home = Capture e vá à chegada
lesson-capture-home-text = Pare sobre um rival para mandá-lo à base, e sua peça vai direto à chegada. Se houver vários, você captura o que mais andou.
tip-out = Saia cedo com as peças: mais peças, mais opções.
tip-behind = Conte seis casas para trás. Um rival ali pode alcançar você.
tip-counts = Vigie as sete casas atrás de você, e lembre que andar 10 ou 20 alcança mais longe.
tip-twelve = Vigie as doze casas atrás de você. Dois dados alcançam essa distância.
tip-safe = Descanse nas casas seguras.
tip-capture = Capture quando puder, sobretudo as peças que já andaram muito.
tip-together = Não corra com uma peça só.
tip-starts = Evite as saídas dos rivais, e leve logo sua peça da frente à chegada.
tip-lane = Gaste os números baixos na reta final quando não houver nada melhor.
ask-dice = Os dados são justos?
answer-dice = Antes de cada jogo, os dados de todos são embaralhados e selados, como um baralho. No fim, Conferir os dados abre o selo e testa cada lançamento. Fechar o Ludo nunca muda um dado. Só o jogo do dia é diferente: os dados dele são públicos.
answer-dice-real = Um jogo com seus próprios dados não tem selo.
ask-computer = O computador tem dados melhores?
answer-computer = Não. Ele recebe os dados como você, e só vê o tabuleiro e o dado já lançado. Entre os níveis, só muda a peça que ele escolhe.
ask-risk = O que é o risco numa dica?
answer-risk = É a chance de uma peça ser capturada antes da sua próxima vez, se todos os rivais forem atrás dela. Conta a vez inteira de cada rival, com os 6, os lançamentos extras e os bônus.
ask-undo = Posso desfazer uma jogada?
answer-undo = Não, porque você já teria visto os dados que vêm a seguir.
ask-online = Como se joga online?
answer-online = Abra uma sala em Amigos online e envie o link. Ninguém precisa de conta. O servidor lança os dados, e o seu aparelho confere tudo no fim. Se o seu tempo acabar, você perde essa vez. Se ficar sem sinal, o computador joga no seu lugar até você voltar. Jogos num só celular não precisam de sinal.
ask-keys = Posso usar o teclado?
answer-keys = Sim. Espaço lança, e as teclas 1 a 4 movem essa peça. Um leitor de tela anuncia cada lançamento e jogada, e o menu pode descrever toda a posição.
answer-keys-two-dice = Sim. Espaço lança, e o número de uma peça a seleciona. Depois, Tab e Enter escolhem aonde ela vai, e Esc a solta. Um leitor de tela anuncia cada lançamento e jogada, e o menu pode descrever toda a posição.

## Online

friends-online = Amigos online
friends-online-about = Envie um link. Sem contas.
join-by-code = Entrar com código
online-practice = Treino online
room-online = Online
room-your-turn = Sua vez
room-in-lobby = À espera do início
room-rematch = Revanche aberta
room-over = Acabou: ver resultado
room-you-are-away = Um computador está no seu lugar. Volte!
room-stand-in = Um computador joga por { $name }
playing-as = Você joga como { $name }. Esse nome é alterado em Conta.
your-name = Seu nome
your-name-hint = Escreva um nome para jogar
no-server = Para jogar online, é preciso um servidor: alguém executa o ludo-server num computador, e você escreve aqui o endereço ou abre um link dele.
static-host = Esta cópia do Ludo não tem servidor, por isso não pode abrir salas. Você ainda pode entrar pelo link de outra pessoa.
server = Servidor
server-address = Endereço do servidor
server-example = ludo.example.org
server-about = As novas salas são abertas lá. Cada link leva sempre ao seu próprio servidor.
server-in-use = Em uso: { $address }
room-seats = Lugares
room-level = Os computadores
room-clock = Tempo por lançamento e jogada
clock-choice = { $seconds ->
    [0] Lenta
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] Uma sala lenta não tem relógio: o jogo pode durar dias.
    [300] Após 5 minutos, perde-se a vez.
   *[other] Após { $seconds } segundos, perde-se a vez.
}
open-room = Abrir a sala
please-wait = Um momento…
join-text = Escreva o código, ou cole o link ou a mensagem inteira.
join-text-link = Cole o link que recebeu, ou a mensagem inteira. Só o código ainda não basta, porque este Ludo não tem servidor próprio.
join-field = Código ou link
join-field-link = Link
join-find = Procurar a sala
room = Sala
room-message-opening = Abrindo a sala…
room-message-no-room = Não há sala com este código. Talvez ela tenha sido fechada. Confira o código ou peça um novo link.
room-message-closed = Esta sala já fechou.
room-message-hand-over = Este link faz este aparelho entrar como quem o criou. Continue só se foi você que o criou. Você mantém os lugares que tem aqui.
hand-over-yes = É meu: continuar
hand-over-no = Só abrir a sala
lobby = Sala de espera
lobby-invited = Convite de { $host }
lobby-seats = Jogadores
lobby-free = Lugar livre
lobby-you = Você
lobby-host = Organiza
lobby-rules = Regras
lobby-score = { $count ->
    [1] 1 vitória
   *[other] { $count } vitórias
}
lobby-shrinks = Com menos jogadores o tabuleiro é menor. As cores podem mudar até o jogo começar.
lobby-fill = Completar com computadores
lobby-fill-about = Senão, as cores livres não jogam.
lobby-may-fill = Quem organiza pode dar os lugares livres a computadores.
lobby-fill-teams = Em Duplas, usam-se os quatro lugares.
lobby-waiting = Falta { $host } começar
lobby-needs = { $teams ->
    [yes] Em Duplas jogam quatro, com pelo menos duas pessoas. Espere alguém ou complete com computadores.
   *[no] Espere alguém ou complete com computadores.
}
lobby-full = A sala está cheia. Fique para ver o jogo.
lobby-held = Os lugares ficam guardados por alguns segundos para quem acabou de jogar.
lobby-join = Entrar no jogo
lobby-swap = Trocar com { $name }
lobby-move = Mudar para { $colour }
lobby-closes = Se nada acontecer aqui, a sala fecha em { $date }.
table-not-here = Não está
table-not-seated = Não se sentou
table-members-only = Esta mesa só aceita seus membros. Peça um link novo ao anfitrião.
table-invite = Convidar
table-change = Mudar
table-change-title = Mudar o jogo
lobby-opposite = Dois jogadores ficam frente a frente, então a cor de { $name } seria: { $colour }.
table-members = Membros
table-remove-named = Remover { $name }
table-remove-ask = Remover { $name } desta mesa?
table-remove-text = Com o link essa pessoa ainda pode voltar, com as vitórias que tem. Um link novo impede isso.
table-remove = Remover
table-new-link = Criar um link novo
table-new-link-ask = Criar um link novo?
table-new-link-text = O link antigo passa a valer só para os membros da mesa. O placar fica.
table-opens-text = Por enquanto só os próprios jogadores podem vir a esta mesa. Um link novo deixa os amigos entrarem, e o placar fica.
table-leave = Sair desta mesa
table-leave-ask = Sair desta mesa?
table-leave-text = Ela some do seu Início. Se você voltar pelo link, suas vitórias voltam também. Para esperar a próxima partida, basta ir ao Início.
table-leave-last-text = Você é o único membro, então a mesa fecha e o link deixa de valer. Para esperar seus amigos, basta ir ao Início.
table-leave-no = Ficar
table-name = Dar nome à mesa
table-name-label = Nome da mesa
table-name-hint = Domingos
table-same-link = O mesmo link vale para todas as partidas daqui.
table-seat-kept = Enquanto ficar aqui, você tem lugar na próxima partida.
table-start = Começar com { $count }
table-open = Abrir
table-join = Entrar
table-watch = Assistir
table-watch-next = Assistir à próxima partida
table-playing = Partida em andamento
table-here = { $count ->
    [1] { $names } está aqui
   *[other] { $names } estão aqui
}
start-ask = Começar o jogo?
start-text = O jogo terá { $people ->
    [1] 1 pessoa
   *[other] { $people } pessoas
} e { $computers ->
    [0] nenhum computador
    [1] 1 computador
   *[other] { $computers } computadores
}. Depois de começar, ninguém mais entra.
start-changed = Os lugares acabaram de mudar. { $text }
start-yes = Começar o jogo
start-no = Ainda não
invite-code = Código da sala
invite-qr = Código QR do link
invite-share = Enviar
invite-message = Venha jogar Ludo comigo!
invite-reach = { $reach ->
    [computer] Só este computador pode abrir o link.
    [wifi] Quem estiver neste Wi-Fi pode abrir o link.
   *[anyone] Qualquer pessoa com o link pode abri-lo.
}
invite-watchers = Convidar para assistir
open-in-app = Abrir no app
hand-over = Continuar em outro aparelho
hand-over-text = Leia este código ou abra o link no outro aparelho. Vale uma vez, por cinco minutos. Não o mostre a ninguém: quem o abrir entra como você.
link = Link
reconnecting = Reconectando…
everyone-away = Todos ausentes. O jogo espera.
seat-away = Ausente · CPU
seat-left = Saiu · CPU
seat-offline = Sem conexão
watching = Você está assistindo.
you-are-away = O computador joga por você.
im-back = Voltei
missed = Na sua ausência, o computador { $moves ->
    [0] não fez jogadas
    [1] fez 1 jogada
   *[other] fez { $moves } jogadas
} por você.
understood = OK
stand-in-text = { $name } não joga há um dia.
stand-in = Deixar o computador jogar
clock-left = { $seconds ->
    [1] Falta 1 segundo
   *[other] Faltam { $seconds } segundos
}
draw-offer = Propor empate
draw-offer-ask = Propor empate?
draw-offer-text = Se o outro lado aceitar, vocês dividem o primeiro lugar.
draw-offered = Você propôs empate.
draw-asked = { $name } propõe empate.
draw-accept = Aceitar
draw-decline = Recusar
draw-declined = Sua proposta de empate foi recusada.
table-spoilt = Alguém saiu ou está ausente, então esta mesa não vale pontos. Você pode seguir, ou sair sem espera.
table-repeats = Vocês quatro já jogaram todas as mesas que contam por enquanto, então esta não rende nada. Você pode continuar ou sair sem espera.
table-spoilt-by-you = Você se ausentou: esta mesa não rende nada, e será preciso esperar antes da próxima busca.
step-out-ask = Ausentar-se desta mesa por um momento?
step-out-text = Se você não voltar logo, um computador fica no seu lugar e a mesa não conta para ninguém.
leave = Sair do jogo
leave-ask = Sair de vez?
leave-text = O computador fica com o seu lugar, e não dá para voltar. Para sair só um pouco, vá ao Início.
leave-public-text = O computador fica com o seu lugar, e a mesa não conta para ninguém. Você terá de esperar para procurar outra, e cada vez mais tempo.
leave-spoilt-text = Esta mesa já não vale pontos. Um computador fica no seu lugar, e você pode procurar outra na hora.
leave-placed-text = Você já terminou, e mantém sua colocação. O jogo entra no seu placar quando os outros acabarem.
react = Reagir
reaction = { $reaction ->
   *[hello] Olá!
    [well-played] Boa jogada
    [laugh] Ha ha!
    [wow] Uau!
    [oh-no] Ah, não!
    [good-game] Bom jogo
    [heart] Adorei
    [good-luck] Boa sorte!
    [thanks] Valeu
    [sorry] Desculpa!
    [so-close] Por pouco!
    [your-turn] Sua vez
    [one-moment] Um momento
    [one-more] Mais uma?
    [bye] Até logo
}
reacted = { $name }: { $reaction }
react-more = Mais reações
strangers = Denunciar ou ocultar alguém
strangers-text = Um nome oculto deixa de aparecer neste aparelho, assim como as reações desse jogador. Uma denúncia também o oculta, e avisa quem administra este servidor.
strangers-mute = Silenciar reações nas mesas públicas
name-hide = Ocultar
name-report = Denunciar
name-hidden = Nome oculto
names-show = Mostrar de novo os nomes ocultos
name-reported = O nome foi denunciado.
operator-contact = Para falar com quem administra este servidor: { $contact }
problem-cause = { $cause ->
   *[silent] O servidor não responde.
    [offline] O servidor não responde porque este aparelho está sem internet.
    [slow] O servidor não responde a tempo.
    [unknown] O endereço do servidor não foi encontrado.
    [insecure] Não foi possível abrir uma conexão segura com o servidor.
    [down] O servidor não responde. Parece estar fora do ar.
    [busy] O servidor recebeu pedidos demais desta rede.
    [foreign] Quem respondeu não é um servidor do Ludo. Pode ser a página de acesso de um Wi-Fi.
    [damaged] A resposta do servidor está danificada.
}
problem-retrying = { $cause } O Ludo continua tentando.
problem-check-connection = { $cause } Verifique a internet e tente de novo.
problem-try-later = { $cause } Tente mais tarde.
problem-newer = Isto precisa de uma versão mais nova do Ludo. Atualize o Ludo para continuar.
trouble-rate-limited = O servidor recebeu pedidos demais desta rede. Tente daqui a um minuto.
trouble-not-a-code = Não há código nem link aí. Um código tem 8 letras e números, como 7K3M-9QXA.
trouble-needs-link = O código não diz em que servidor está a sala. Peça o link.
trouble-bad-server = Isso não é um endereço de servidor. Deve ser algo como ludo.example.org.
trouble-room-full = A sala está cheia.
trouble-started = O jogo já começou.
trouble-seats-changed = Os lugares acabaram de mudar. Veja e tente de novo.
trouble-removed = Você já não tem lugar nesta sala.
trouble-kept-seat = Este aparelho já tem um lugar nesta sala, e o mantém. As outras salas do outro jogador estão no início.
trouble-too-many-rooms = Você está em salas abertas demais. Primeiro, termine um jogo ou saia de uma.
trouble-handover-spent = Esse link já foi usado ou expirou. Crie um novo no outro aparelho.
trouble-refused = O servidor não permitiu isso.
trouble-too-many-members = Esta mesa tem { $most } membros, que é o máximo. O anfitrião pode remover um.
trouble-table-worn-out = Esta mesa já teve todas as partidas que uma mesa pode ter. Abra uma nova.
trouble-too-few-seats = Há mais pessoas aqui do que lugares nesse jogo.
trouble-removed-from-table = O anfitrião removeu você desta mesa.

## Playing nearby, on one phone, on a big screen and over days

nearby = Jogar por perto
nearby-about = No seu Wi-Fi. Sem internet.
nearby-text = Este aparelho hospeda o jogo. Os amigos no mesmo Wi-Fi, ou no ponto de acesso dele, leem um código e jogam no navegador.
nearby-needs-app = Só o app instalado pode hospedar um jogo. Pelo navegador dá para entrar em um.
room-nearby = Por perto
other-ways = Jogar sem servidor
hosting = Você está hospedando um jogo por perto. Se parar, os amigos esperam até você abri-lo de novo.
hosting-stop = Parar de hospedar
hosting-no-network = Não há rede para hospedar. Entre em um Wi-Fi ou ligue o ponto de acesso. O jogo fica guardado.
hosting-port-in-use = Outro programa está usando a porta { $port }. Feche-o, e a hospedagem começa sozinha. O jogo fica guardado.
hosting-not-allowed = O Ludo não tem permissão para usar a rede local. Permita isso nos ajustes do aparelho. O jogo fica guardado.
hosting-failed = Este aparelho não consegue hospedar agora. Confira a rede e o espaço livre. O Ludo continua tentando.
host-gone = O anfitrião não responde. O jogo continua quando ele voltar, ou quando você ler o código de novo.
host-moved = O endereço mudou. Os amigos precisam ler o código de novo.
show-qr = Ver o código
invite-scan = Os amigos leem isto com a câmera.
invite-keep-open = Mantenha o Ludo na tela: o jogo roda neste aparelho.
invite-mobile-data = Se o link não abrir em um celular, desligue os dados móveis dele.
invite-not-yet = O código para os amigos aparece quando este aparelho estiver hospedando.
claim = Pedir meu lugar
claim-text = Você já estava jogando aqui? Diga quem você é, e o anfitrião recebe o pedido para devolver o seu lugar.
claim-i-am = Sou { $name }
claim-waiting = Mostre este número ao anfitrião: { $number }
claim-refused = O anfitrião não deu esse lugar a você.
claim-asked = O celular que mostra { $number } é mesmo de { $name }? Ele pede esse lugar.
claim-give = Dar o lugar
claim-refuse = Recusar
trouble-only-host = Aqui só o app do anfitrião pode abrir uma sala.
leave-host-text = Um computador fica no seu lugar de vez. Os outros só podem continuar enquanto o Ludo ficar aberto neste aparelho.
leave-together-text = Todos deste celular saem. Computadores ficam com os lugares, e vocês não podem recuperá-los.
companion-add = Adicionar alguém neste celular
companion-text = A pessoa ganha o próprio lugar, e vocês passam o celular entre si.
companion-name = Nome da pessoa
companion-yes = Adicionar
companion-here = Neste celular
companion-with = No celular de { $name }
big-screen = Usar como telão
big-screen-scan = Leia o código para entrar
big-screen-next = A revanche aparece aqui assim que começar.
big-screen-leave = Sair do telão
autoplay = Chamar só para escolher
autoplay-about = Os lançamentos e as jogadas forçadas são automáticos para todos.
slow-suggests-quick = Pode levar semanas. Mudar para Rápido
missed-since = Desde a sua última visita, { $moves ->
    [1] 1 jogada foi feita
   *[other] { $moves } jogadas foram feitas
} no seu lugar.
missed-captured = Você capturou { $count ->
    [1] uma peça
   *[other] { $count } peças
}.
missed-lost = Você perdeu { $count ->
    [1] uma peça
   *[other] { $count } peças
}.
missed-home = { $count ->
    [1] Uma peça foi
   *[other] { $count } peças foram
} à chegada.
alerts = Avisar quando for a minha vez
alerts-waiting = Avisar quando alguém estiver esperando
alerts-about = Por notificação: de quem espera nas suas mesas, e da sua vez nas salas lentas.
alerts-not-in-app = O app instalado não avisa da sua vez. Os amigos podem cutucar você, e o app web consegue avisar.
alerts-not-here = Este navegador não avisa da sua vez. É preciso um endereço https e, no iPhone, o Ludo na Tela de Início.
alerts-blocked = As notificações estão bloqueadas para este site. Permita-as nos ajustes do navegador.
alerts-failed = O navegador não ativou as notificações. Confira a conexão e tente de novo.
alerts-refused = Este servidor não envia para o serviço de notificações deste navegador.
title-turns = ({ $count }) Sua vez · Ludo
nudge = Cutucar
nudge-send = Envie isto
nudge-message = { $name }, é a sua vez no Ludo!
nudge-named = Chamar { $name }
nudge-table-message = A mesa está aberta. Venha jogar Ludo!
waited-minutes = Há { $count } min
waited-hours = Há { $count } h
waited-days = Há { $count } dias

## The account

account = Conta
sign-in = Entrar
sign-out = Sair da conta
sign-out-ask = Sair da conta no meio de uma mesa pública?
sign-out-text = Se você não continuar em outro aparelho, um computador fica no seu lugar e a mesa não conta para ninguém. Você terá de esperar antes de procurar outra.
rename = Mudar meu nome
rename-text = Ele aparece na liga e nas salas em que você entrar daqui em diante.
choose-name-text = Sua conta está pronta. Escolha o nome que os outros vão ver.
name-is-fixed = Quem administra este servidor escolheu este nome.
sign-in-text = Para as mesas públicas, a liga e os créditos, é preciso uma conta. Seja ou não a sua primeira vez, os passos são os mesmos, e você mantém suas salas.
sign-in-required = Neste servidor, é preciso uma conta para jogar online. Seja ou não a sua primeira vez, os passos são os mesmos.
email = E-mail
email-about = Enviamos um código. Não há senha, e os outros jogadores não veem o seu e-mail.
send-code = Receber um código
code = Código
code-sent = Um código de seis dígitos está a caminho de { $email }. Vale por dez minutos.
code-again = Enviar novo código
code-sent-again = Um novo código está a caminho.
change-address = Usar outro e-mail
mail-outbox = Este servidor não envia e-mails. O seu código fica na caixa de saída dele: peça-o a quem o administra.
terms = Termos
privacy = Privacidade
terms-and-privacy = Termos e privacidade
terms-version = Versão { $version }
terms-accept = Aceito os termos
terms-accept-about = E li o aviso de privacidade.
terms-accept-new = Aceitar os novos termos
terms-new = Novos termos
terms-new-text = Os termos mudaram. Aceite-os para continuar.
account-export = Exportar dados da conta
account-delete = Apagar minha conta
account-delete-ask = Apagar a sua conta?
account-delete-text = Seu e-mail e seu nome são apagados, você sai dos jogos em curso e perde seus créditos e cupons. Os registros e resultados ficam, sem nome. Não dá para desfazer.
account-delete-yes = Apagar para sempre
wait-seconds = { $count ->
    [1] 1 segundo
   *[other] { $count } segundos
}
wait-minutes = { $count ->
    [1] 1 minuto
   *[other] { $count } minutos
}
wait-hours = { $count } horas
refusal-bad-email = Confira o e-mail: não é possível enviar nada para ele. Deve ser como ana@example.org.
refusal-wrong-code = Esse código está errado ou expirou. Após cinco erros, é preciso pedir outro.
refusal-too-many-codes = Esse e-mail já recebeu muitos códigos. Tente daqui a { $wait }.
refusal-mail-down = O servidor não conseguiu enviar o e-mail. Tente daqui a pouco.
refusal-new-terms = Os termos acabaram de mudar. Leia e aceite para continuar.
refusal-signed-out = A sua sessão foi encerrada.
refusal-banned = Quem administra este servidor bloqueou esta conta.
refusal-name = Esse nome não pode ser mostrado a desconhecidos.
refusal-name-where = Escolha outro em Conta.
refusal-switched-off = Este servidor não oferece isso.
refusal-offer-gone = Essa oferta acabou de esgotar. Você não gastou nada.
refusal-too-few-credits = Faltam créditos confirmados para isso.

## Public tables and the league

public-table = Mesa pública
search = Procurar mesa
search-again = Procurar outra mesa
search-cancel = Parar de procurar
search-title = Jogue com mais três pessoas
search-others = { $count ->
    [0] Ainda ninguém à espera.
    [1] 1 pessoa à espera.
   *[other] { $count } pessoas à espera.
}
searching = À procura de jogadores…
search-waiting = Já há { $count } de 4, contando com você.
search-dropped = Você se ausentou, por isso a busca terminou.
search-long = Está demorando. Você pode esperar mais ou treinar contra o computador, sem pontos nem créditos.
search-rules = Regras da Corrida, com 30 segundos por lançamento e jogada.
search-people = Sempre quatro pessoas. O jogo começa sozinho.
search-stay = Fique até o fim. Se você sair, ou um computador tiver de jogar por você, a mesa não conta para ninguém, e você terá de esperar para procurar outra.
search-wait = Você saiu de uma mesa ou se ausentou. Pode procurar outra daqui a { $wait }.
league = Liga
league-tab = { $league ->
   *[weekly] Semana
    [monthly] Mês
    [all_time] Geral
}
league-weekly = Liga semanal
league-monthly = Liga mensal
league-rank = Pos.
league-your-rank = Sua posição
league-points = Pontos
league-tables = Mesas
league-nameless = Conta apagada
league-empty = Nenhuma mesa contou aqui ainda.
league-ends = Termina em { $date }.
league-ended = Esta fechou em { $date }.
league-last = { $league ->
   *[weekly] Semana passada
    [monthly] Mês passado
}
league-earlier = { $league ->
   *[weekly] Semana anterior
    [monthly] Mês anterior
}
league-current = { $league ->
   *[weekly] Esta semana
    [monthly] Este mês
}
league-sign-in = Entre para participar
out-of = { $count } de { $most }
page = Página { $page } de { $pages }
page-before = Página anterior
page-after = Página seguinte
benefits = O que as mesas públicas dão
benefit-open = Em vigor
benefit-scheduled = Em breve
benefit-since = Desde { $date }
benefit-from = A partir de { $date }
benefit-points = { $first }, { $second }, { $third } e { $fourth } pontos, conforme o lugar, nas suas primeiras { $tables } mesas. Todas as semanas somam para a liga geral.
benefit-monthly = O mesmo, para o mês.
benefit-credits = { $each } por mesa, até { $day } por dia e { $week } por semana.
benefits-zone = Dias, semanas e meses seguem o fuso de { $zone }. As horas mostradas são as do seu aparelho.
benefits-plainly = Os dados dependem da sorte. Nenhum jogo garante pontos, créditos ou prêmios, e vencer, por si só, não dá direito a nenhum serviço. Salas privadas, duplas e treinos não dão nada. No Ludo, ninguém paga nem recebe dinheiro.
earned-pending = Conferindo o resultado…
earned-void = Quem administra este servidor anulou esta mesa. Os pontos e créditos dela foram retirados.
earned-nothing = Sem pontos nem créditos: { $reason ->
    [not-public] só contam as mesas públicas.
    [not-four] a mesa não teve quatro pessoas.
    [not-finished] o jogo não foi até o fim.
    [no-account] alguém não tinha conta verificada no início ou no fim.
    [old-terms] alguém não tinha aceitado os termos atuais no início ou no fim.
    [left] alguém saiu da mesa.
    [computer] o computador jogou por alguém ausente.
    [same-day] este grupo de quatro já jogou todas as mesas que contam num dia.
    [same-week] este grupo de quatro já jogou todas as mesas que contam numa semana.
    [invalid] o registro do jogo não passou na verificação.
   *[other] a mesa não contou.
}
withheld = { $benefit }: { $why }
withheld-not-open = só contam as mesas iniciadas a partir de { $date }.
withheld-tables = suas primeiras { $limit } mesas já contaram.
withheld-short = o jogo durou menos de { $limit } segundos.
withheld-rolls = você lançou menos de { $limit } vezes.
withheld-day = você chegou ao limite de { $limit } por dia.
withheld-week = você chegou ao limite de { $limit } por semana.
withheld-banned = esta conta está bloqueada.
withheld-other = esta mesa não contou.

## Discounts

discounts = Meus descontos
credits = Créditos
credits-count = { $count ->
    [1] 1 crédito
   *[other] { $count } créditos
}
credits-balance = Créditos
credits-balance-about = Prontos para usar
credits-owed = Seus próximos créditos cobrem isto primeiro
credits-voided = Créditos retirados por mesas anuladas: { $count }
credits-pending = Pendentes
credits-pending-about = Em verificação
coupons = Cupons
coupons-none = Um pedido passa a ser cupom quando é confirmado.
coupon-valid = Válido
coupon-used = Usado
coupon-expired = Expirado
coupon-qr = Código QR do cupom
coupon-about = Mostre a quem atender você. Vale uma vez.
until = Até { $date }
requests = Pedidos
requests-none = Nenhum à espera.
request-waiting = À espera
request-about = Só é desconto depois de confirmado.
request-refused = Recusado
request-refunded = Créditos devolvidos: { $price }
request-cancel = Cancelar o pedido
request-keep = Continuar esperando
request-cancel-text = Este pedido ainda está esperando. Se você cancelar, recebe seus { $price } créditos de volta.
offers = Ofertas
offers-none = Não há ofertas agora.
offer-stock = { $count ->
    [0] Esgotada
    [1] Resta 1
   *[other] Restam { $count }
}
offer-text = Você gasta { $price } dos seus créditos num pedido. Ele só vale como desconto quando o cupom for confirmado. Se for recusado, os créditos são devolvidos.
offer-yes = Pedir

## Messages

notice-damaged = { $kind ->
   *[game] Um jogo guardado está danificado. Foi posto de lado, não apagado.
    [settings] Alguns ajustes estão danificados. Foram postos de lado, e valem os de sempre.
    [rules] Suas regras guardadas estão danificadas. Foram postas de lado, não apagadas.
    [room] Os dados de uma das suas salas estão danificados. Nada foi apagado.
    [progress] Sua sequência e sua posição na escada estão danificadas. Foram postas de lado, não apagadas.
    [people] A lista de pessoas está danificada. Foi posta de lado e é refeita a partir dos seus jogos.
}
notice-newer = { $kind ->
   *[game] Um jogo guardado é de uma versão mais nova do Ludo. Atualize o Ludo para abri-lo.
    [settings] Alguns ajustes são de uma versão mais nova do Ludo. Atualize o Ludo para usá-los.
    [rules] Algumas regras guardadas são de uma versão mais nova do Ludo. Atualize o Ludo para usá-las.
    [room] Uma das suas salas precisa de uma versão mais nova do Ludo. Atualize o Ludo para abri-la.
    [progress] Sua sequência e sua posição na escada vêm de uma versão mais nova do Ludo. Atualize o app para usá-las.
    [people] A lista de pessoas é de uma versão mais nova do Ludo. Atualize o Ludo para usá-la.
}
notice-archive-blocked = Não é possível ler os seus jogos anteriores agora. Eles não foram apagados.
notice-store-full = Não há espaço, por isso nada fica guardado. Você pode continuar jogando. Para abrir espaço, apague jogos anteriores em Placar.
notice-store-blocked = O armazenamento está bloqueado, por isso nada fica guardado. Você pode jogar até fechar o Ludo.
notice-not-deleted = O armazenamento está bloqueado, então não foi possível apagar.
notice-no-such-game = Esse jogo não está neste aparelho.
notice-too-many-games = Você tem { $most } jogos em curso. Primeiro, termine um ou desista dele.
notice-too-many-rule-sets = Você tem { $most } conjuntos de regras. Primeiro, apague um.
notice-bad-plan = Estes jogadores não podem jogar com estas regras. Escolha de novo o jogo e os jogadores.
notice-no-thinker = O nível Difícil não carregou, e o Ludo continua tentando. Ele precisa de internet uma vez e de um navegador de 2023 ou mais recente. Fácil e Médio funcionam sempre.
imported = Adicionado:
imported-nothing = Nada foi adicionado.
imported-all = Tudo o que há no arquivo já está aqui.
imported-count = { $kind ->
   *[games] Jogos anteriores
    [running] Jogos em andamento
    [rules] Conjuntos de regras
    [set-ups] Configurações de jogo
    [days] Jogos do dia terminados
    [rivals] Rivais vencidos na escada
    [people] Pessoas
}: { $count }
left-out = Ficou de fora:
left-out-count = { $why ->
   *[damaged] Danificado
    [newer] De uma versão mais nova do Ludo
    [mismatch] Com dados que não passam na conferência
    [own] Este aparelho mantém a própria versão
    [room] Sem espaço neste aparelho
}: { $count }
notice-import-foreign = Este arquivo não foi exportado do Ludo, ou está incompleto.
notice-import-newer = Este arquivo é de uma versão mais nova do Ludo. Atualize o Ludo para importá-lo.
notice-import-too-large = Este arquivo é grande demais para importar. O limite é de { $most } MB.
notice-no-randomness = Este aparelho não gerou números aleatórios, por isso não foi possível selar os dados.
notice-account-deleted = A sua conta foi excluída.
notice-deletion-waits = Suas informações online saíram deste aparelho. O Ludo avisa o servidor assim que conseguir falar com ele.
notice-guest-deleted = Suas informações online foram apagadas.
notice-not-exported = Parte do que está guardado não pode ser lida agora, então nenhum arquivo foi criado.
notice-exported-parts = Seus jogos ocupam { $count } arquivos. Guarde todos e importe cada um.
notice-language = Não foi possível carregar o seu idioma. O Ludo continua tentando.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Seu código do Ludo é { $code }
mail-body =
    Escreva este código no Ludo para entrar:

    { $code }

    Vale uma vez, por dez minutos. Nunca o dê a ninguém.
    Se não foi você que o pediu, não precisa fazer nada.
staff-title = Cupons do Ludo
staff-key = Chave do pessoal
staff-code = Código do cupom
staff-check = Conferir
staff-redeem = Resgatar
staff-forget = Esquecer a chave
staff-valid = Válido
staff-used = Já usado
staff-expired = Expirado
staff-redeemed = Resgatado
staff-wrong-key = Chave do pessoal errada
staff-unknown = Esse cupom não existe
staff-spent = Já usado ou expirado
staff-unreachable = O servidor não responde
staff-unreachable-about = Confira o cupom de novo para ver se foi resgatado.
fault = { $fault ->
    [unauthorized] Você não iniciou sessão.
    [not_seated] Você não tem lugar nesta sala.
    [not_host] Só quem organiza pode fazer isso.
    [not_your_turn] Não é a sua vez.
    [no_such_room] Não há sala com este código.
    [no_such_handover] Esse link já foi usado ou expirou.
    [no_such_route] O servidor não tem essa rota.
    [wrong_method] Esta rota usa outro método.
    [stale] A sala mudou nesse meio-tempo.
    [room_full] A sala está cheia.
    [started] O jogo já começou.
    [not_started] O jogo ainda não começou.
    [not_over] O jogo ainda não acabou.
    [second_salt] Você já enviou o seu sal (valor aleatório) para os dados.
    [too_many_rooms] Você está em salas abertas demais.
    [too_large] O pedido é grande demais.
    [too_slow] O pedido demorou demais para chegar.
    [bad_field] Um campo do pedido está errado.
    [illegal_action] As regras não permitem isso.
    [too_few_players] Faltam jogadores.
    [rate_limited] Chegaram pedidos demais da sua rede.
    [unavailable] O servidor não pode fazer isso agora.
    [bad_email] Isso não é um e-mail.
    [wrong_code] Esse código está errado ou expirou.
    [too_many_codes] Esse e-mail já recebeu muitos códigos por agora.
    [mail_down] Não foi possível enviar o e-mail.
    [signed_in] Você já entrou com outro e-mail.
    [account_needed] É preciso uma conta verificada.
    [terms_needed] Primeiro, é preciso aceitar os termos atuais.
    [banned] Esta conta está bloqueada.
    [must_wait] É preciso esperar para procurar de novo.
    [switched_off] Este servidor não oferece isso.
    [no_such_offer] Essa oferta não existe.
    [sold_out] Essa oferta esgotou.
    [too_few_credits] Faltam créditos confirmados.
    [no_such_coupon] Esse cupom não existe.
    [coupon_spent] Este cupom já foi usado ou expirou.
    [members_only] Esta mesa só aceita seus membros.
    [table_full] Esta mesa está cheia.
    [name_refused] Esse nome não pode ser mostrado a desconhecidos.
   *[other] O servidor não permitiu isso.
}
push-turn = Sua vez, { $name }
push-over = O jogo terminou. Veja quem venceu!
push-waiting = { $name } está esperando para jogar
push-game = Ludo: { $names }
