## Everywhere

# This language, in its own words.
language-name = English
# Which way it is written: ltr or rtl.
language-direction = ltr
app-name = Ludo
back = Back
close = Close
dismiss = Dismiss
try-again = Try again
home = Home
save = Save
copy = Copy
copy-done = Copied
copy-failed = Select it to copy
percent = { $value }%
decimal-mark = {"."}
full-stop = {"."}
# These two are shown by a page that cannot format messages, so each is one plain line.
start-too-old = This browser is too old for Ludo. Update it, or Android System WebView, or iOS to 16.4 or later.
start-failed = Ludo could not be loaded. Check your connection, and open it again.
loading-failed = This screen could not be loaded. Check your connection. Ludo keeps trying.

## Players

colour-name = { $colour ->
   *[red] Red
    [green] Green
    [yellow] Yellow
    [blue] Blue
    [white] White
    [black] Black
    [purple] Purple
    [orange] Orange
}
colour = { $colour ->
   *[red] red
    [green] green
    [yellow] yellow
    [blue] blue
    [white] white
    [black] black
    [purple] purple
    [orange] orange
}
level = { $level ->
   *[person] Person
    [random] Random
    [easy] Easy
    [medium] Medium
    [hard] Hard
}
computer = { level } computer
# A computer goes by a short name that recalls its colour.
computer-name = { $colour ->
   *[red] Ruby
    [green] Kiwi
    [yellow] Sunny
    [blue] Sky
    [white] Pearl
    [black] Pepper
    [purple] Plum
    [orange] Mango
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
pieces-home = { $count } home
squares-come = { $count ->
    [one] 1 square along
   *[other] { $count } squares along
}
team = Team { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = partner of { $partner }
people = People
person-new = New person
person-name = Name, if you like
person-face = Face
face = { $face ->
   *[fox] Fox
    [unicorn] Unicorn
    [tiger] Tiger
    [turtle] Turtle
    [panda] Panda
    [dog] Dog
    [cat] Cat
    [frog] Frog
    [lion] Lion
    [rabbit] Rabbit
    [owl] Owl
    [bear] Bear
    [monkey] Monkey
    [penguin] Penguin
    [octopus] Octopus
    [koala] Koala
    [chick] Chick
    [elephant] Elephant
    [butterfly] Butterfly
    [mouse] Mouse
    [whale] Whale
    [sunflower] Sunflower
    [pig] Pig
    [rocket] Rocket
}
person-colour = Favourite colour
person-edit = Change name or face
person-is-me = Plays solo games, the ladder and online
person-switch = Switch
person-switch-to = Switch to { $name }
person-name-taken = Someone here has this name already. Add a letter or a nickname.
person-face-taken = Someone here goes by this face alone. Type a name, or pick another face.
people-too-many = Ludo keeps up to { $most } people. Remove or merge someone first. A guest can always play.
pick-face = Pick a face
who-are-you = Who are you?
who-are-you-about = Pick a face to keep your wins under.
not-now = Not now
merge = Merge with another person
merge-ask = Is { $name } here twice? Choose who else they are.
merge-text = All the games of { $gone } will count for { $kept }, and only { $kept } stays. This cannot be undone.
merge-yes = Merge them
merge-have-met = These two have played in the same game, so they cannot be one person.
remove = Remove this person
remove-ask = Remove { $name }?
remove-text = Their name leaves the past games, and their streak and ladder are deleted. Everyone else keeps their results.
remove-is-playing = This person is in a game that has not ended. Finish it or give it up first.
namesakes-ask = Is “{ $theirs }” in the file the same person as “{ $own }” on this device?
namesakes-same = Same person
namesakes-other = Someone else
namesakes-all = Same for all

## Home

tagline = Your rules, and dice you can check.
continue = Continue
play = Play
play-again = Play again
door-computer = Computer
door-together = Together
door-friends = Friends
people-as = People. Playing as { $name }
ladder-step = Rival { $step } of { $steps }
quick-game = Quick game
quick-game-about = One tap, a few minutes
against-computer = Against the computer
pass-phone = Pass the phone
services = Public tables and league

## Set-up

setup-game = Game
setup-title = Who is playing?
setup-hint = Tap a face to seat them
setup-needs = Seat { $count } players to start
setup-full = This game has only { $most } seats
setup-left-out = This game has { $most } seats. Sitting out: { $names }.
guest = Guest
tray-new = New
more-games = More
unseat = Take off the board
real-dice = Our own dice
real-dice-about = Throw real dice, and tap what you get.
real-dice-text = People throw their own dice, so this game has no seal. Computers roll in the app.
real-dice-ask = Throw your die, and tap what it shows
real-dice-first = Throw both dice, and tap the first
real-dice-second = Now tap the second die
real-dice-over = Any other face starts over
confirm-die = Tap the { $die } again to confirm
setup-minutes = About { $minutes } min
help-small = Help for small players
help-for = Help for { $name }
help-who = Who gets help?
help-none = Nobody has extra help
help-about = Help never touches the dice. The best move and a start are for offline games, and everyone can see them. The two challenges on Home, “Today’s game” and the ladder, leave them out.
show-best = Show the best move
show-best-about = The piece to move bobs. The choice is still theirs.
start-help = A start
start-help-about = How many of their pieces have already finished when the game begins.
start-cut = { $count ->
    [0] These rules take no start, so { $name } plays without one.
   *[other] These rules allow a start of only { $count }, so { $name } gets that.
}
confirm-moves = Confirm my moves
confirm-moves-about = A first tap shows the move, and a second plays it.
confirm-move = Tap again to move piece { $piece }
had-start = { $name } had a start, with { $count ->
    [one] 1 piece
   *[other] { $count } pieces
} already home.
start = Start
name-too-long = A name can have up to { $most } characters.
name-taken = Another player has this name.
preset = { $preset ->
   *[classic] Classic
    [league] Race
    [teams] Teams
    [quick] Quick
    [duel] Duel
    [parchis] Parchís
    [german] German
    [american] American
    [parchis_two_dice] Two-dice Parchís
    [nigerian] Nigerian
}
preset-changed = { $preset } with house rules
preset-about = { $preset ->
   *[classic] The family game, played on for every place.
    [league] The first player home ends the game.
    [teams] Red and yellow against green and blue.
    [quick] Two pieces each, with one already out.
    [duel] White against black, with no safe squares.
    [parchis] Spain’s game: barriers, and 20 for a capture.
    [german] One piece to a square, and nowhere is safe.
    [american] Two dice, barriers, and doubles that play four moves.
    [parchis_two_dice] Parchís with two dice. A double throws again.
    [nigerian] Two dice, and a capture takes your piece home.
}
indian = Indian
indian-about = Capture before you go home. Pairs are safe.
many-suggests-quick = Five or six take long. Play Quick instead
house-rules = House rules
house-rules-changes = { $count ->
    [0] None changed
    [one] 1 change
   *[other] { $count } changes
}
switch = { $switch ->
   *[one_releases] Out on a one
    [capture_bonus] Capture bonus
    [home_bonus] Home bonus
    [three_sixes_forfeit] Three sixes lose the turn
    [unplayable_six_rolls_again] Any six rolls again
    [safe_squares] Safe squares
    [blockades] Blockades
    [three_tries] Three tries
    [head_start] Head start
    [must_capture] Must capture
    [no_stacking] No stacking
    [safe_pairs] Safe pairs
    [capture_to_go_home] Capture to go home
    [goal_jumping] Jumping at home
    [two_colours] Two colours each
}
# Each is a whole sentence, since How to play may show it without its label.
switch-about = { $switch ->
   *[one_releases] A 1 brings a piece out too.
    [capture_bonus] A capture gives another roll.
    [home_bonus] A piece home gives another roll.
    [three_sixes_forfeit] The third 6 in a row is not played.
    [unplayable_six_rolls_again] A 6 that no piece can use rolls again.
    [safe_squares] No captures on starts and stars.
    [blockades] Two pieces together stop rivals.
    [three_tries] Three rolls when no piece is out.
    [head_start] One piece begins on the start.
    [must_capture] A player who can capture must.
    [no_stacking] On the track, your pieces share only safe squares.
    [safe_pairs] Two pieces together cannot be captured.
    [capture_to_go_home] Your lane opens only once you have captured.
    [goal_jumping] Pieces may pass each other on the home squares.
    [two_colours] With two players, each plays two colours.
}
switch-idle = No effect together with “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] on
    [off] off
}
pieces-set = { $count } pieces each
pieces = Pieces each
pieces-about = Fewer pieces make a shorter game.
finish-title = The end
finish = { $finish ->
   *[places] Play for every place
    [first_by_progress] First all home, then by distance
    [first_by_home] First all home, then by pieces home
    [first_piece] First piece home wins
}
finish-about = { $finish ->
   *[places] Play goes on until one player is left. Places go in the order of finishing.
    [first_by_progress] The first player with every piece home ends the game. The others rank by how far their pieces have come.
    [first_by_home] The first player with every piece home ends the game. The others rank by pieces home, then by how far they have come.
    [first_piece] The first piece home wins the game. The others rank by how far their pieces have come.
}
save-rules = Save these rules
save-rules-text = Next time you can choose them by name. Saving under a name that you have used replaces those rules.
save-rules-name = Name for these rules
save-rules-example = Our rules
save-rules-taken = One of the app’s own games has this name.
delete-rules = Delete “{ $name }”
delete-rules-ask = Delete “{ $name }”?
delete-rules-text = Games that use these rules keep them.
delete-rules-no = Keep them
reset-rules = Back to plain { $preset }

## The table

board = The board. The menu can describe the position.
menu = Menu
table-unsaved = Not saved
table-over = That’s the game!
roll = Roll
move = Move
is-playing = { $name } is playing
leading = In the lead
progress = { $percent }% of the way, { $count } home
die-unrolled = The die, not yet rolled
dice-unrolled = The dice, not yet rolled
first-roll = { $board ->
   *[cross] Tap Roll, or the die
    [duel] A 6 brings a piece out
    [two-dice] Tap Roll, or the dice
}
turn-yours = Your turn, { $name }
turn-again = Roll again, { $name }
turn-theirs = { $name } to play
rolling = { $name } rolls…
rolled = { $name } rolled { $dice }
you-rolled = { $name }, you rolled { $dice }
moment-capture = { $name } captured { $victims }!
moment-home = { $name } has a piece home!
moment-all-home = { $name } has every piece home!
moment-sent-back = { $name } loses a piece!
counts = { $name } counts { $count }
left-to-play = Left to play: { $amounts }
bonus-earned = That counts { $count }
bonus-lost = No piece can count { $count }
dice-lost = No piece can play { $amounts }
six-counts-seven = The 6 counts 7
undersides-count = A double plays its undersides too
choose-piece = Choose a piece
choose-square = Choose where piece { $piece } goes
other-piece = Another piece
roll-first = Roll first
throw-goes-on = A six: the throw goes on
tries-left = { $left ->
    [one] Last try
   *[other] { $left } tries left
}
moving-for = Moving for { $partner }
piece-does = Piece { $piece }: { $does }
pieces-do = Pieces { $pieces }: { $does }
piece-reason = Piece { $piece } { $reason }
hint = Hint
hint-text = Hint: move piece { $piece }. It { $reason }.
hint-close = A close call. Move piece { $piece }. It { $reason }.
hint-next = Next best: piece { $piece } ({ $does }).
hint-two-parts = Hint: move piece { $piece }. Then piece { $then } { $reason }.
hint-two-moves = Hint: move piece { $piece }, then piece { $then }.
reason = { $kind ->
    [captures] captures { $colour }
    [chases] chases { $colour }
    [home] goes home
    [lane] is safe in the lane
    [out] comes out
    [escapes] gets away from { $colour }
    [blocks] makes a blockade
    [barrier] makes a barrier
    [pair] makes a safe pair
    [shelters] lands on a safe square
    [avoids] lets piece { $other } stay where it is safer
    [keeps] lets piece { $other } stay safe
    [protects] makes piece { $other } safer
    [lets-chase] lets piece { $other } go on chasing { $colour }
    [waits] moves on, as piece { $other } is safe where it waits
    [ahead] is ahead of piece { $other }, and hurries home
    [behind] is behind piece { $other }, and catches up
   *[only] has the only move
    [throw] is part of the best way to play this throw
}
# It follows the hint. Each $staying, $moving, $with and $without is a `chance`, below.
figure = { $kind ->
    [setback] That piece loses { $squares ->
        [one] 1 square.
       *[other] { $squares } squares.
    }
    [setback-many] Those pieces lose { $squares } squares.
    [setback-other] With piece { $other } it would be { $squares }.
    [home] That makes { $count } of { $pieces } home.
    [flight] Risk for piece { $piece }: { $staying } if it stays, { $moving } if it moves.
    [shield] Its risk: { $with }, against { $without } if piece { $other } moves.
    [threat] Chance to capture: { $with }, against { $without } if piece { $other } moves.
    [danger-after] After the whole throw, piece { $piece } is at risk: { $with }.
   *[danger] But piece { $piece } is then at risk: { $with }.
}
chance = { $kind ->
    [none] none
    [tiny] almost none
    [most] over 9 in 10
   *[about] about { $times } in { $throws }
}
victims = { $count ->
    [one] { $colour }
   *[other] { $count } { $colour }
}
move-offer = { $kind ->
    [capture] captures { $victims }
    [home] goes home
    [out] comes out
    [out-to] comes out
    [star] to a star
    [start] to a safe start
    [into-lane] into the lane
    [along-lane] up the lane
    [safe] to a safe square
    [round] goes round again
   *[forward] forward { $squares }
}
choice-title = { $kind ->
    [capture] Capture
    [home] Go home
    [out] Come out
    [out-to] Come out
    [star] To a star
    [start] To safety
    [into-lane] Into the lane
    [along-lane] Up the lane
    [safe] To safety
    [round] Round again
   *[forward] Forward { $squares }
}
choice-rank = { $rank ->
    [base] From base
    [back] Back piece
    [near-back] Near the back
    [middle] Middle piece
    [near-front] Near the front
   *[front] Front piece
}
choice-left = Then { $left } to go
choice-locked = Lane still locked
choice-victims = Sends { $victims } back
why-yours = { $why ->
   *[six] You need a 6 to come out
    [one-or-six] You need a 1 or a 6 to come out
    [five] You need a 5 to come out
    [own-piece] Your own piece is in the way
    [five-in-all] You need a 5 to come out, on one die or from both
}
why-theirs = { $why ->
   *[six] Needs a 6 to come out
    [one-or-six] Needs a 1 or a 6 to come out
    [five] Needs a 5 to come out
    [own-piece] Their own piece is in the way
    [five-in-all] Needs a 5 to come out, on one die or from both
}
why = { $why ->
    [third-six] Third six: turn lost
    [blockade] A blockade is in the way
    [too-far] { $count } is too far
    [seven-too-far] The 6 counts 7, which is too far
    [barrier] A barrier is in the way
    [full-square] Its square is full
    [no-jumping] No jumping on the home squares
    [at-home] Already home
    [count-in-base] A count of { $count } brings no piece out
    [come-out] A { $count } must bring a piece out
    [clear-start] The start must be cleared first
    [open-barrier] A 6 must open the barrier
    [capture] A capture must be taken
   *[other] Other pieces are in the way
    [third-double] Third double: turn lost
    [double-opens] A double must open the barrier
    [safe-rival] A rival holds that safe square
    [same-pair] A barrier cannot move on as a pair
}
too-far-for = { $count } is too far for piece { $piece }
spared = { $by ->
    [pair] A pair cannot be captured
   *[square] No capture on a safe square
    [other-die] No capture: no other piece can play the other die
}
told-move = { $name } rolled { $dice } and { $kind ->
    [capture] captured { $victims }
    [home] brought piece { $piece } home
    [out] brought piece { $piece } out
    [out-to] came out to { $square }
    [to] moved to { $square }
    [star] reached a star
    [start] reached a safe start
    [into-lane] entered the lane
    [safe] reached a safe square
    [round] went round again
   *[forward] moved piece{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, for { $partner }
told-placed = { $name } finishes { $place }!
told-sent-back = { $name } rolled a third 6, and piece { $piece } went back
told-sent-back-double = { $name } rolled a third double, and piece { $piece } went back
told-skipped = { $name } missed the turn
told-draw = A draw is agreed
# A screen reader says these while the game goes on, so they are as short as can be.
said-no-move = { $name } rolled { $dice }, no move
said-move = { $name } { $kind ->
    [capture] captured { $victims }
    [home] came home
    [out] came out
    [out-to] out to { $square }
    [to] to { $square }
    [into-lane] entered the lane
   *[forward] moved { $squares }
}
said-total = { $name } { $squares ->
    [0] stayed
   *[other] moved { $squares }
}
said-lost = { $name }, your piece { $piece } is back in base

## The table's sheets

log = Last turns
log-empty = Nobody has rolled yet.
position = Describe the position
position-key = The squares are numbered from 1 to { $last }, in the direction of play. The starts are: { $starts }.
position-start = { $colour } on { $number }
needs-capture = Must capture before going home.
whereabouts = { $kind ->
    [base] in base
    [home] home
    [lane] in the lane, { $left } from home
    [safe] safe on square { $number }, { $left } from home
    [duel] on { $square }
    [duel-home] home on { $square }
    [locked] on square { $number }
    [safe-locked] safe on square { $number }
    [goal] home, on square { $number } of 4
    [corner] on square { $number }, just before its start
   *[track] on square { $number }, { $left } from home
}
in-pair = { $kind ->
    [barrier] Part of a barrier
    [blocks] Part of a blockade
   *[pair] Part of a safe pair
}
seal-title = The dice are sealed
seal-text = Before the first roll, every player’s dice were shuffled and sealed, like a deck of cards. Nobody can change them now, not even the computer. When the game ends, the seal is opened and you can check every roll.
seal-sixes = Sixes so far
seal-show = See the seal
seal-proof = The shuffle comes from a secret, which is shown when the game ends. The commitment is that secret’s fingerprint.
commitment = Commitment
who-plays = Who plays
who-plays-text = A computer can take over a seat, and give it back, at any time. In the scores, the game counts for whoever played most of it.
who-plays-seat = Who plays { $name }
keep-playing = Keep playing
new-rules = Change the rules
new-rules-ask = Start again with other rules?
new-rules-text = A game keeps the rules that it began with. This one is given up when you start the new one.
new-rules-placed-text = A game keeps the rules that it began with. When you start the new one, the computers finish this one, and the places so far are kept.
new-rules-yes = Choose new rules
give-up = Give up
give-up-ask = Give up this game?
give-up-text = It ends now for everyone, and nobody wins. You can still check its dice.
give-up-placed-text = Someone has already finished. The computers can play the rest at once, so that the places so far are kept.
keep-places = Keep the places
give-up-all = End it with no winner
give-up-one = Let a computer take one seat
finishing = The computers are finishing
let-finish = Let the computers finish
let-finish-ask = Let the computers finish?
let-finish-text = They play every seat to the end at once, with the same sealed dice. The result counts in the scores.
let-finish-real-text = They roll and move for every seat, to the end at once. The result counts in the scores.
let-finish-yes = Finish the game
draw = Agree a draw
draw-ask = Call it a draw?
draw-text = { $players } must both agree. They share first place.
draw-yes = We both agree

## Result

result-winners = { $count ->
    [one] { $names } wins!
   *[other] { $names } win!
}
result-draw = A draw
result-given-up = Given up
result-settled = The computers played the rest of the game.
wins-this-month = { $count } wins this month
line-most-captures = Most captures: { $count }
line-comeback = Came back from { $squares } squares behind
line-unlucky = Got this far with { $sixes ->
    [0] no six
    [one] just 1 six
   *[other] just { $sixes } sixes
} in { $rolls } rolls
line-lead = { $squares ->
    [one] Won by 1 square
   *[other] Won by { $squares } squares
}
line-close = { $squares ->
    [one] Only 1 square short of winning
   *[other] Only { $squares } squares short of winning
}
line-all-home = Brought every piece home
line-captures = { $count ->
    [one] Captured a piece
   *[other] Captured { $count } pieces
}
line-sixes = Rolled { $count } sixes
line-well-played = Thanks for the game!
rival-left = “Come back soon. I’ll be here.”
award-captures = Most captures
award-comeback = Best comeback
award-unluckiest = Fewest sixes
result-share = Share
result-share-picture = Share the picture
result-share-failed = This device would not share the picture. A screenshot will do the same.
games-together = { $count ->
    [0] No finished games together yet
    [one] 1 game together
   *[other] { $count } games together
}
rematch-join = Join the rematch
rematch-for-fun = { $rematch } (earns nothing)
check-dice = Check the dice
forget = Delete this game
forget-ask = Delete this game?
forget-text = Its record goes for good, and it no longer counts in the scores.
forget-no = Keep it

## Review

review = Review
review-working = Looking at every roll and move…
review-too-long = This game is too long to review. The limit is { $most } rolls and moves.
chart-title = Who was winning
chart-text = The thicker a colour, the better its chance of winning.
chart-start = Start
chart-end = End
chart-range = { $names }: a chance between { $low }% and { $high }%.
marks-title = Luck and skill
marks-text = A point is 1 chance in 100 of winning. A chance can be won and lost many times, so the points can pass 100. The best move is the one that Hard would make.
marks-luck = Luck counts every roll of the game, the rivals’ too.
luck = { $grade ->
    [very-bad] Very unlucky
    [bad] A bit unlucky
   *[even] Usual luck
    [good] A bit lucky
    [very-good] Very lucky
}
luck-points = { $points ->
    [0] The dice came out even.
    [one] The dice { $sign ->
        [minus] took
       *[plus] gave
    } 1 point.
   *[other] The dice { $sign ->
        [minus] took
       *[plus] gave
    } { $points } points.
}
skill = { $grade ->
   *[none] No choices to judge
    [learning] Still learning
    [fair] Fair moves
    [good] Good moves
    [great] Great moves
    [perfect] Perfect moves
}
skill-points = Best move { $best } of { $choices ->
    [one] 1 time
   *[other] { $choices } times
}. { $points ->
    [0] No points lost.
    [one] Lost 1 point.
   *[other] Lost { $points } points.
}
marks-own = Moves that a computer made for a person are left out.
marks-helped = The best move was shown in this game.
slips-title = The costliest moves
slips-none = No move here cost as much as a point.
slip-cost = This move lost { $points ->
    [one] 1 point
   *[other] { $points } points
}
slip-played = Played
slip-best = Best
slip-show = See the whole board
slip-retry = Try it again
slip-reveal = Show the answer
retry-ask = Which piece would you move now?
retry-verdict = { $verdict ->
    [best] Yes, that is the best move!
    [played] That is the move from the game. There is a better one.
   *[other] There is a better move than that.
}
replay-title = Replay
replay-play = Play the replay
replay-pause = Pause the replay
replay-captures = A capture
replay-slips = A costly move
replay-back = One step back
replay-next = One step on
replay-step = Step { $step } of { $steps }

## Dice check

dice-check = Dice check
verdict-checked = Checked
verdict-partly = Partly checked
verdict-no-seal = No seal
finding-no-seal = This game was played with real dice, so there is no seal to check them against. Every move follows the rules.
verdict-mismatch = Mismatch
finding-checked = { $rolls ->
    [0] Nobody rolled. The secret is the one that was sealed.
    [one] The only roll follows from the secret that was sealed before the game.
   *[other] All { $rolls } rolls follow from the secret that was sealed before the game, and every move follows the rules.
}
finding-public = The dice of a daily game are public, and the same for everyone on that date. Every roll follows from the date, and every move follows the rules.
finding-from-file = { $rolls ->
    [one] The only roll follows
   *[other] All { $rolls } rolls follow
} from the record’s secret, and every move follows the rules. The record came from a file, so this device did not see the seal before the game. Compare its commitment with the one that you kept.
finding-no-secret = Every move follows the rules, but the secret was never shown, so the dice cannot be checked.
finding-missed-start = Every roll follows from the secret, and agrees with what this device saw. But this device came after the start, so it cannot vouch that the dice were sealed before it.
finding-salt-not-used = Every roll follows from the secret that was sealed before the game. But no salt from this device was mixed into the dice, so it cannot rule out that the server picked them.
finding-unusual-opening = This game did not begin from the usual opening. The seal does not cover where the pieces began, so the result proves nothing.
finding-went-back = The server went back in this game, as when a backup is restored. Rolls and moves that it forgot: { $count }. Every roll follows from the secret.
seal-covers = The seal covers the dice, not the moves.
finding-wrong-salts = The salts in the record are not those that the server confirmed.
finding-rewritten = Action { $action } of the record is not the one that the server confirmed during the game.
verdict-badge = Dice: { $verdict }
finding-wrong-seal = The secret is not the one that was sealed.
finding-wrong-die = In action { $action } the record has a { $recorded }, but the secret gives a { $sealed }.
finding-illegal = Action { $action } of the record breaks the rules.
finding-wrong-opening = The record’s rules or opening position are wrong.
finding-wrong-result = The record’s result is not the one that its moves lead to.
check-limits = A check shows whether each player’s dice were sealed before the start. It cannot show that the dealer did not look ahead.
faces-title = How the dice fell
faces-text = The band is the range of fair dice. Only about 1 fair game in 100 has any bar outside it.
faces-range = { $rolls ->
    [one] 1 roll
   *[other] { $rolls } rolls
} · fair range { $low } to { $high }
faces-bar = Face { $face }: { $count ->
    [one] once
   *[other] { $count } times
}
wait-title = The longest wait for a { $face }
wait-text = { $name } rolled { $rolls } times in a row without a { $face }. { $common }
wait-always = Somebody waits that long in nearly every fair game of this length.
wait-common = Somebody waits that long in about { $games } of 100 fair games of this length.
wait-rare = Somebody waits that long in about 1 of { $games } fair games of this length.
sixes-title = Sixes in all your saved games
sixes-people = People
sixes-computers = Computers
sixes-count = { $sixes } in { $rolls ->
    [one] 1 roll
   *[other] { $rolls } rolls
}
sixes-text = Fair dice come closer and closer to 16.7%.
raw-title = The proof, and its limits
secret = Secret
record = Record
command = Command
by-hand-title = Check it yourself
by-hand-seal = In a terminal, this prints the commitment.
by-hand-die = This gives the first roll of { $name }. Take the first pair of hex digits below fc, divide it by 6, and add 1 to the remainder. You should get { $die }.
save-record = Save the record as a file
save-record-failed = The file could not be written there. Try another place.
open-record = Open a record
open-record-text = Someone sent you the record of a game? Open it to check every die and review every move.
open-record-own = Your last games
file-unreadable = The file could not be read.
file-too-large = This file is larger than a record can be. The limit is { $most } MB.
file-cut-off = This record is empty or cut off before its end.
file-newer = This record comes from a newer version of Ludo. Update the app to open it.
file-is-export = This file is an export of many games. Import it under Settings, and then check any of them from Scores.
file-not-a-record = This file is not a Ludo record.

## Scores

scores = Scores
scores-empty = Finish a game, and its scores will be here.
scores-no-winner = No wins against other people in this period yet.
champions = Champions
champions-all = All the champions
again = Again
wins-in = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $games ->
    [one] 1 game
   *[other] { $games } games
}
between-people = In games against other people
best-run = Best run
wins-in-a-row = Wins in a row now
daily-streak = Daily games in a row
feats = Streaks and awards
head-to-heads = Head to head
head-to-head = { $ahead } ahead, { $behind } behind
player = Player
games = Games
wins = Wins
draws = Draws
past-games = Past games
show-more = Show more
namesake = { $name } ({ $nth })
accuracy = Accuracy
accuracy-about = The share of your choices in which you made the strongest computer’s move.
accuracy-average = { $count ->
    [one] In the last game: { $percent }
   *[other] Over the last { $count } games: { $percent }
}
accuracy-choices = { $best } of all { $choices } choices
accuracy-older = Older
accuracy-newer = Newer

## Today's game: one short game a day, with the same dice for everyone

today = Today’s game
today-about = Against Hard, with the same dice for everyone
today-running = Go on where you stopped
today-again = A new game comes tomorrow.
today-give-up = You cannot try this date again, and it adds nothing to your streak.
today-give-up-streak = You cannot try this date again, and your streak ends.
today-uncounted = This device has seen a later date, so this game does not count for your streak.
# A daily game's name once its day may have passed.
daily = Daily game
daily-place = Place
# Days in a row on which the game was finished, whether won or not.
streak = Streak
streak-days = { $count ->
    [one] 1 day
   *[other] { $count } days in a row
}
# The line to share is this, and then the place, the accuracy and the streak.
daily-line = Ludo, daily game of { $date }
daily-accuracy = Accuracy { $percent }
daily-share = Share my result
table-public = Daily game · public dice
public-title = The same dice for everyone
public-text = These dice follow from the date, so they are public. Everyone who plays on that date gets the same rolls, and so do their rivals. Hard does not look ahead at them. You have one try, with no hints.

## The ladder: eight computers, each stronger than the one before

ladder = The ladder
ladder-about = Beat each rival at Classic, one against one, to meet the next. They differ in skill and style, never in dice.
ladder-top = You have beaten them all!
ladder-beaten = Beaten
ladder-locked = Beat { $name } first
ladder-play = Play { $name }
ladder-next = Next: { $name }
# Short, friendly names for robots.
rival = { $rival ->
   *[pip] Pip
    [dash] Dash
    [bibi] Bibi
    [fang] Fang
    [moss] Moss
    [tess] Tess
    [nova] Nova
    [rex] Rex
}
rival-about = { $rival ->
   *[pip] Moves any piece, and hates to capture.
    [dash] Always runs with the front piece.
    [bibi] Loves coming out, and sees no danger.
    [fang] Never misses a capture, whatever the risk.
    [moss] Looks for safe squares, but sometimes forgets.
    [tess] Careful, and follows all the usual tips.
    [nova] Thinks ahead, but not on every move.
    [rex] Thinks ahead on every move.
}
rival-won = { $rival ->
   *[pip] “Oh! Did I win? Sorry!”
    [dash] “Zoom! Catch me next time!”
    [bibi] “Yay! Let’s do it again!”
    [fang] “Grr! That was tasty.”
    [moss] “Slow and steady…”
    [tess] “Just as the book says.”
    [nova] “It was written in the stars.”
    [rex] “The crown stays with me. For now.”
}
rival-lost = { $rival ->
   *[pip] “Hooray for you! That was fun.”
    [dash] “Wow, you’re faster than me!”
    [bibi] “Oops! I never saw that coming.”
    [fang] “Grr… you have sharp teeth too.”
    [moss] “Did I nod off? Well played.”
    [tess] “That was not in my book. Bravo!”
    [nova] “I didn’t foresee that one!”
    [rex] “The crown is yours. Wear it well.”
}

## Settings

settings = Settings
while-playing = While playing
speed = Speed
speed-relaxed = Relaxed
speed-brisk = Brisk
speed-fast = Fast
roll-for-me = Roll for me
roll-for-me-about = The die rolls by itself on your turn.
move-for-me = Move for me
move-for-me-about = When there is nothing to choose.
hints = Hint button
hints-about = Shows the best move in offline games, except today’s.
flat = Flat on the table
flat-about = Each player’s die and name face their own side.
theme = Theme
theme-device = Automatic
theme-light = Light
theme-dark = Dark
looks = Board and die
looks-board = The board
looks-die = The die
look = { $look ->
   *[wood] Wood
    [garden] Garden
    [sea] Sea
    [night] Night
    [ivory] Ivory
    [ruby] Ruby
    [gold] Gold
    [ink] Ink
}
look-new-board = A new board
look-new-die = A new die
look-try = Try it
look-in-use = In use
milestone = { $kind ->
   *[games] Finish { $count } games
    [wins] Win { $count } games
    [rivals] Beat { $count } rivals on the ladder
    [days] Finish today’s game { $count } days in a row
}
senses = Sight, sound and touch
big-pieces = Big pieces
big-pieces-about = Larger, and in stronger contrast.
speak-turns = Speak the turns
speak-turns-about = The game waits for the device’s voice.
sound = Sound
sound-about = Quiet sounds for the die and the pieces.
vibration = Vibration
vibration-about = On a roll, a capture and your turn.
language = Language
language-device = Automatic
moving = For a new phone
moving-about = An export holds your people and your games, finished or not, with the scores, streaks, ladders, set-ups and saved rules. Importing adds to what is here. Keep it to yourself: it holds the dice of your unfinished games.
moving-inside-app = This page is open inside another app, which may not save files. Its games are kept apart from your browser’s.
version = Ludo, version { $version }
privacy-offline = Ludo has no advertising and no tracking. Games on this device, your scores and your settings are sent nowhere.
privacy-online = When you play online, the room’s server keeps the name that you type, a random id and your moves. The other players see your name. The same goes for the face that you pick.
privacy-push = If you ask to be told of your turns, those messages go through your browser’s notification service.
privacy-account = An account adds your e-mail address, which no other player sees. The server’s own privacy note is shown when you sign in, and under Account you can export or delete your data.
privacy-delete = A guest can delete their online data in Settings.
licences = Licences
licences-about = Ludo and its server are built with other people’s work, under these licences.
licences-failed = The licences could not be loaded. Check your connection, and open them again.
guest-delete = Delete my online data
guest-delete-ask = Delete your online data?
guest-delete-text = Your name is removed from the servers where you played as a guest, and from the online games on this device. You leave your running online games. This cannot be undone.
delete-remains = Games that friends have saved, and a server’s backups, still hold your name.
export = Export to a file
import = Import from a file
install = Add to Home Screen
install-about = Ludo then opens like any app, also with no signal. In Safari, your games are deleted after a week without a visit.
install-steps = Tap your browser’s Share button, and then Add to Home Screen.
install-why = Ludo starts empty from its new icon. To bring your games, export them here, and import them there in Ludo’s Settings.
install-seats = To bring your online seats, copy the link that appears below. Then open Ludo from its new icon, tap Friends › Join by code, and paste it.

## How to play

help = How to play
first-game = A first game
first-game-about = Learn by playing, in a minute.
first-game-title = A first game · the dice are arranged
first-game-step = { $kind ->
   *[out] A 6 brings a piece out
    [capture] Land on a rival to send it back
    [star] Nobody can capture you on a star
    [home] The exact number takes you home
}
first-game-offer = New to Ludo?
first-game-show = Show me
skip = Skip
first-game-ready = You’re ready!
first-game-done = Let’s play
first-game-note = The dice were arranged for this lesson, and it counts nowhere. In a real game nobody chooses them.
help-turns = Turns
help-end = The end
help-tips = Tips
help-questions = Questions
rule-goal = { $preset ->
    [duel] White starts. Take your four pieces clockwise round the board and onto your four home squares before your rival does.
    [teams] You play with the player opposite. Take your { $pieces } pieces each clockwise round the board and up your lanes to the middle.
    [parchis] Take your { $pieces } pieces anticlockwise round the numbered squares, and up your own lane to the middle.
    [german] Take your { $pieces } pieces clockwise round the board, and onto your own home squares.
   *[other] Take your { $pieces } pieces clockwise round the board, and up your own lane to the middle.
    [american] Take your { $pieces } pieces anticlockwise round the board, and up your own lane to the middle.
}
rule-goal-first = Be the first to take one of your { $pieces } pieces round the board and home.
rule-head-start = Everyone’s first piece begins on the start.
rule-must-move = Roll, then move one piece that many squares. If any piece can move, one must.
rule-six = { $forfeit ->
   *[on] After moving with a 6, roll again. A third 6 in a row is not played and ends your turn.
    [off] After moving with a 6, roll again, however many you get.
}
rule-unplayable-six = { $again ->
    [on] If no piece can move, your turn ends, unless you rolled a 6.
   *[off] If no piece can move, your turn ends, even on a 6.
}
rule-capture-bonus = { $bonus ->
   *[on] A capture gives another roll. Two reasons to roll again still give only one roll.
    [off] A capture gives no extra roll.
}
rule-home-bonus = { $bonus ->
   *[on] Bringing a piece home gives another roll.
    [off] Bringing a piece home gives no extra roll.
}
rule-three-tries = With every piece in base or home, you have up to three rolls to find a move.
rule-no-blockades = Your own pieces may share a square. They do not block anyone.
rule-duel-tries = Until you have placed your first piece, you have up to three throws a turn. After that you have one.
rule-duel-pass = If no piece can play the whole throw, your turn passes. Nothing earns an extra turn.
rule-parchis-six = A 6 rolls again, and counts 7 once your base is empty. With a 6 you must open a barrier of yours if you can.
rule-parchis-third-six = A third 6 in a row ends your turn, and sends the piece that you moved last back to base, unless it is in its lane or home.
rule-parchis-bonus = A piece home counts 10. A count of 10 or 20 is played whole by one piece, or it is lost.
rule-parchis-count = A count of 20 is played whole by one piece, or it is lost.
rule-german-six = Every 6 rolls again, even one that you cannot use.
rule-german-tries = With no piece on the track, and none that could go further at home, you have three rolls to find a 6.
rule-no-goal-jumping = No piece passes another on the home squares.
rule-two-dice = Play the two dice one at a time, in any order. If any piece can play one, it must. What no piece can play is lost.
rule-double = A double throws again, even one that you cannot use.
rule-undersides = Once your base is empty, a double plays its undersides too: 2 and 2 gives 2, 2, 5 and 5.
rule-double-opens = With a double, your first move must open a barrier of yours if it can, unless it brings a piece out.
rule-same-pair = Two pieces that were a barrier when you threw cannot stand together again in that throw, except at home.
rule-third-double-front = A third double in a row ends your turn, and sends your front piece back to base, even from its lane. A piece at home stays.
rule-third-double-last = A third double in a row ends your turn, and sends the piece that you moved last back to base, unless it is in its lane or home.
rule-two-sixes = Only two sixes throw again, as often as they come.
rule-other-die = The first die captures only if another piece of yours can play the second. If none can, your piece has to go on.
rule-two-colours = With two players, red also plays green, and yellow also plays blue. The second colour’s pieces are numbered from 5. Your two colours never capture each other, and count as one side.
rule-end-duel = The side with all four pieces on its home squares wins. Two people may agree a draw.
rule-end-teams = The team with all its pieces home wins. Once yours are home, you keep your turn and move your partner’s.
lesson-out = Coming out
lesson-out-text = { $one ->
    [on] A 1 or a 6 brings a piece from your base to your start. The 1 does not roll again.
   *[off] A 6 brings a piece from your base to your start, the square with the arrow.
}
lesson-capture = Capturing
lesson-capture-text = Land on rivals to send them all back to base. Pieces that you pass stay where they are.
lesson-capture-lone-text = Land on a lone rival to send it back to base. Pieces that you pass stay where they are.
lesson-safe = Safe squares
lesson-safe-text = Nobody is captured on a star or a start. Any colours may stand there together.
lesson-unsafe = Nowhere is safe
lesson-unsafe-text = A piece can be captured on any square of the track, even on its own start.
lesson-blockade = Blockades
lesson-blockade-text = Two pieces of one colour on a square stop rivals from landing there or passing{ $safe ->
   *[on] , except on a star or a start.
    [off] {"."}
}
lesson-partners = Partners
lesson-partners-text = Red plays with yellow, and green with blue. Partners never capture or block each other.
lesson-home = Getting home
lesson-home-text = Nobody can follow you into your lane. You need the exact number to reach home.
lesson-throw = The throw
lesson-throw-text = Keep rolling while you get sixes. Then one piece plays the whole throw, stopping once for each die. From base, the first 6 brings it out.
lesson-duel-capture-text = Every stop on a rival piece sends it back to base. No square of the track is safe.
lesson-own = Your own pieces
lesson-own-text = You may pass your own pieces, but never stop on one.
lesson-duel-home-text = Fill your four round squares, where your rival cannot follow. No stop may go past the last one.
lesson-many = Five and six players
lesson-many-text = The board grows an arm for each player. The rules are the same, but the way round is longer.
lesson-pairs-text = Two pieces of one colour on a square cannot be captured. Rivals may pass them, or land beside them.
lesson-round-text = Until you have captured, your lane is locked and your pieces go round again. One capture opens it for them all.
lesson-parchis-out-text = A 5 must bring a piece out if it can. If two colours fill your start, it captures a rival there.
lesson-counting = Capture and count 20
lesson-counting-text = Land on a lone rival to send it back to base. Then one of your pieces that is out moves 20 squares.
lesson-parchis-safe-text = The starts and the squares with a ring are safe, so two colours can share one. No square holds more than two pieces.
lesson-barriers = Barriers
lesson-barriers-text = Two pieces of one colour close their square. Nobody lands there or passes, not even their owner.
lesson-start = Clear the start
lesson-start-text = While a piece waits in base, a 6 must bring it out, and a piece on your start must move on if it can.
lesson-german-capture-text = Land on a rival to send it back to base, even from its start. You never land on a piece of your own.
lesson-goal-text = Each piece needs a home square of its own. Pieces there can still move on, but never past the last one.
lesson-two-dice = Two dice, two moves
lesson-two-dice-text = Give one die each to two pieces, or both to one piece, which then lands twice. Tap a piece, then the square for it.
lesson-american-out-text = A 5 must bring a piece out if it can, and so must two dice that add up to 5. It captures a lone rival on your start.
lesson-two-dice-out-text = A 5 must bring a piece out if it can, and so must two dice that add up to 5. If two colours fill your start, it captures a rival there.
lesson-american-safe-text = You may pass a rival on a start or a square with a ring, but not stop there. Only a piece that comes out captures on a start.
lesson-nigerian-out-text = A die that shows 6 may bring a piece out onto your start. Two dice that add up to 6 do not.
lesson-capture-home = Capture, and go home
lesson-capture-home-text = Land on a rival to send it back to base, and your own piece goes straight home. Of several rivals, you capture the one that has come furthest.
tip-out = Bring pieces out early: more pieces give you more to choose from.
tip-behind = Count the six squares behind you. A rival there can reach you.
tip-counts = Watch the seven squares behind you, and remember that a count of 10 or 20 reaches further.
tip-twelve = Watch the twelve squares behind you. Two dice reach that far.
tip-safe = Rest on safe squares.
tip-capture = Capture when you can, far-travelled pieces above all.
tip-together = Do not race one piece alone.
tip-starts = Keep off your rivals’ starts, and hurry your front piece home.
tip-lane = Spend small numbers in the lane when nothing else is worth doing.
ask-dice = Are the dice fair?
answer-dice = Before each game every player’s dice are shuffled and sealed, like a deck of cards. Afterwards, Check the dice opens the seal and tests every roll. Closing the app never changes a die. Only the daily game is different: its dice are public.
answer-dice-real = A game with your own dice has no seal.
ask-computer = Does the computer get better dice?
answer-computer = No. It gets its dice the way you do, and it sees only the board and the die that has been rolled. The levels differ only in which piece they choose.
ask-risk = What does a hint mean by risk?
answer-risk = It is the chance that a piece is captured before your next turn, if every rival goes after it. It counts each rival’s whole turn, with sixes, extra rolls and bonuses.
ask-undo = Can I take a move back?
answer-undo = No. There is no undo, because you would have seen the dice that come next.
ask-online = How does playing online work?
answer-online = Open a room under Friends online, and send its link. Nobody needs an account. The server rolls the dice, and your device checks them at the end. If your clock runs out, that turn is skipped. If you lose your signal, a computer plays your seat until you are back. Games on one phone need no signal at all.
ask-keys = Can I use a keyboard?
answer-keys = Yes. Space rolls, and 1 to 4 move that piece. A screen reader tells every roll and move, and the menu can describe the whole position.
answer-keys-two-dice = Yes. Space rolls, and a piece’s number picks it. Tab and Enter then choose where it goes, and Escape lets go of it. A screen reader tells every roll and move, and the menu can describe the whole position.

## Online

friends-online = Friends online
friends-online-about = Send a link. No accounts.
join-by-code = Join by code
online-practice = Online practice
room-online = Online
room-your-turn = Your turn
room-in-lobby = Waiting to start
room-rematch = A rematch is open
room-over = Ended: see the result
room-you-are-away = A computer has your seat. Come back!
room-stand-in = A computer plays for { $name }
playing-as = You play as { $name }. That name is changed under Account.
your-name = Your name
your-name-hint = Type a name to play
no-server = Playing online needs a server: someone runs ludo-server on a computer, and you enter its address here or open a link from it.
static-host = This copy of Ludo has no server, so it cannot open rooms. You can still join a friend by their link.
server = Server
server-address = Server address
server-example = ludo.example.org
server-about = New rooms are opened there. A link always leads to its own server.
server-in-use = In use: { $address }
room-seats = Seats
room-level = The computers
room-clock = Time for each roll and move
clock-choice = { $seconds ->
    [0] Slow
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] A slow room has no clock, for a game over days.
    [300] After 5 minutes a turn is skipped.
   *[other] After { $seconds } seconds a turn is skipped.
}
open-room = Open the room
please-wait = One moment…
join-text = Type the code, or paste the link or the whole message.
join-text-link = Paste the link that you were sent, or the whole message. A code alone is not enough yet, because this app has no server of its own.
join-field = Code or link
join-field-link = Link
join-find = Find the room
room = Room
room-message-opening = Opening the room…
room-message-no-room = There is no room with this code. It may have closed. Check the code, or ask for a new link.
room-message-closed = This room has closed.
room-message-hand-over = This link signs this device in as the player who made it. Go on only if you made it yourself. You keep the seats that you have here.
hand-over-yes = It is mine: go on
hand-over-no = Only open the room
lobby = Lobby
lobby-invited = { $host } invites you
lobby-seats = Players
lobby-free = Free seat
lobby-you = You
lobby-host = Host
lobby-rules = Rules
lobby-score = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
lobby-shrinks = With fewer players the board is smaller. Colours may change until the game starts.
lobby-fill = Fill empty seats with computers
lobby-fill-about = Otherwise the empty colours take no part.
lobby-may-fill = The host may give the free seats to computers.
lobby-fill-teams = Teams needs all four seats.
lobby-waiting = Waiting for { $host } to start
lobby-needs = { $teams ->
    [yes] Teams is for four, of whom two or more are people. Wait for friends, or fill the seats with computers.
   *[no] Wait for a friend, or fill the seats with computers.
}
lobby-full = The room is full. Stay here to watch the game.
lobby-held = The seats are held for a few seconds for those who have just played.
lobby-join = Join game
lobby-swap = Swap with { $name }
lobby-move = Move to { $colour }
lobby-closes = If nothing happens here, the room closes on { $date }.
table-not-here = Not here
table-not-seated = Not seated
table-members-only = This table admits only its members. Ask its host for a new link.
table-invite = Invite
table-change = Change
table-change-title = Change the game
lobby-opposite = Two players sit opposite, so { $name } would play { $colour }.
table-members = Members
table-remove-named = Remove { $name }
table-remove-ask = Remove { $name } from this table?
table-remove-text = The link still lets them come back, and their wins come back with them. A new link keeps them out.
table-remove = Remove
table-new-link = Make a new link
table-new-link-ask = Make a new link?
table-new-link-text = The old link will then work only for the table’s members. The score stays.
table-opens-text = So far only its own players can come to this table. A new link lets friends in, and the score stays.
table-leave = Leave this table
table-leave-ask = Leave this table?
table-leave-text = It goes from your Home. If you come back by its latest link, your wins come back too. To wait for the next game, just go Home.
table-leave-last-text = You are its only member, so the table closes and its link stops working. To wait for your friends, just go Home.
table-leave-no = Stay
table-name = Name this table
table-name-label = The table’s name
table-name-hint = Sundays
table-same-link = The same link works for every game here.
table-seat-kept = While you stay here, you have a seat in the next game.
table-start = Start with { $count }
table-open = Open
table-join = Join
table-watch = Watch
table-watch-next = Watch the next game
table-playing = A game is on
table-here = { $count ->
    [1] { $names } is here
   *[other] { $names } are here
}
start-ask = Start the game?
start-text = { $people ->
    [one] 1 person
   *[other] { $people } people
} and { $computers ->
    [0] no computers
    [one] 1 computer
   *[other] { $computers } computers
} will play. Nobody can join after the start.
start-changed = The seats have just changed. { $text }
start-yes = Start the game
start-no = Not yet
invite-code = Room code
invite-qr = QR code of the link
invite-share = Share
invite-message = Come and play Ludo with me!
invite-reach = { $reach ->
    [computer] Only this computer can open the link.
    [wifi] Anyone on this Wi-Fi can open the link.
   *[anyone] Anyone with the link can open it.
}
invite-watchers = Invite someone to watch
open-in-app = Open in app
hand-over = Continue on another device
hand-over-text = Scan this or open the link on your other device. It works once, for five minutes. Keep it to yourself: whoever opens it becomes you.
link = Link
reconnecting = Reconnecting…
everyone-away = Everyone is away. The game waits.
seat-away = Away · Medium plays
seat-left = Left · Medium plays
seat-offline = No connection
watching = You are watching.
you-are-away = A computer is playing for you.
im-back = I’m back
missed = While you were away, a computer made { $moves ->
    [0] no move
    [one] 1 move
   *[other] { $moves } moves
} for you.
understood = OK
stand-in-text = { $name } has not played for a day.
stand-in = Let a computer play
clock-left = { $seconds ->
    [one] 1 second left
   *[other] { $seconds } seconds left
}
draw-offer = Offer a draw
draw-offer-ask = Offer a draw?
draw-offer-text = If your rival accepts, you share first place.
draw-offered = You have offered a draw.
draw-asked = { $name } offers a draw.
draw-accept = Accept
draw-decline = Decline
draw-declined = Your offer of a draw was declined.
table-spoilt = Someone has left or is away, so this table earns nothing. You can play on, or leave with no wait.
table-repeats = You four have had all the tables together that count for now, so this one earns nothing. You can play on, or leave with no wait.
table-spoilt-by-you = You were away, so this table earns nothing, and you will have to wait before your next search.
step-out-ask = Step away from this table?
step-out-text = Unless you come straight back, a computer takes your seat, and the table then counts for nobody.
leave = Leave the game
leave-ask = Leave for good?
leave-text = A computer takes your seat, and you cannot have it back. To step out for a while, just go Home.
leave-public-text = A computer takes your seat, and the table then counts for nobody. You will have to wait before your next search, and longer each time.
leave-spoilt-text = This table already earns nothing. A computer takes your seat, and you can search again at once.
leave-placed-text = You have finished, and you keep your place. The game will be in your scores once the others are done.
react = React
reaction = { $reaction ->
   *[hello] Hello!
    [well-played] Well played
    [laugh] Ha ha!
    [wow] Wow!
    [oh-no] Oh no!
    [good-game] Good game
    [heart] Love it
    [good-luck] Good luck!
    [thanks] Thank you
    [sorry] Sorry!
    [so-close] So close!
    [your-turn] Your turn
    [one-moment] One moment
    [one-more] One more?
    [bye] Bye for now
}
reacted = { $name }: { $reaction }
react-more = More reactions
strangers = Report or hide a player
strangers-text = A hidden name is no longer shown on this device, nor are its player’s reactions. A report also hides it, and tells whoever runs this server.
strangers-mute = Mute reactions at public tables
name-hide = Hide
name-report = Report
name-hidden = Hidden name
names-show = Show hidden names again
name-reported = The name has been reported.
operator-contact = To reach whoever runs this server: { $contact }
problem-cause = { $cause ->
   *[silent] The server is not answering.
    [offline] The server is not answering, as this device is offline.
    [slow] The server is not answering in time.
    [unknown] The server’s address was not found.
    [insecure] A secure connection to the server could not be made.
    [down] The server is not answering. It seems to be down.
    [busy] The server has had too many requests from this network.
    [foreign] Something other than a Ludo server has answered, such as a Wi-Fi sign-in page.
    [damaged] The server’s answer is damaged.
}
problem-retrying = { $cause } Ludo keeps trying.
problem-check-connection = { $cause } Check your connection and try again.
problem-try-later = { $cause } Try again later.
problem-newer = This needs a newer version of Ludo. Update the app to go on.
trouble-rate-limited = The server has had too many requests from this network. Try again in a minute.
trouble-not-a-code = No code or link was found there. A code has 8 letters and digits, like 7K3M-9QXA.
trouble-needs-link = A code does not say which server it is on. Ask for the link instead.
trouble-bad-server = That is not a server’s address. It should look like ludo.example.org.
trouble-room-full = The room is full.
trouble-started = The game has already started.
trouble-seats-changed = The seats have just changed. Have a look, and try again.
trouble-removed = You no longer have a seat in this room.
trouble-kept-seat = This device already has a seat in this room, and keeps it. The other player’s other rooms are on Home.
trouble-too-many-rooms = You are in too many open rooms. Finish or leave one first.
trouble-handover-spent = That link has been used, or is too old. Make a new one on your other device.
trouble-refused = The server did not allow that.
trouble-too-many-members = This table has { $most } members, which is the most. Its host can remove one.
trouble-table-worn-out = This table has had all the games that one table can. Open a new one.
trouble-too-few-seats = More people are here than that game has seats.
trouble-removed-from-table = The host has removed you from this table.

## Playing nearby, on one phone, on a big screen and over days

nearby = Play nearby
nearby-about = On your Wi-Fi. No internet.
nearby-text = This device hosts the game. Friends on the same Wi-Fi, or on its hotspot, scan a code and play in their browsers.
nearby-needs-app = Only the installed app can host a game. A browser can join one.
room-nearby = Nearby
other-ways = Play without a server
hosting = You are hosting a game nearby. If you stop, your friends wait until you open it again.
hosting-stop = Stop hosting
hosting-no-network = There is no network to host on. Join a Wi-Fi, or switch your hotspot on. The game is kept.
hosting-port-in-use = Another program is using port { $port }. Close it, and hosting starts by itself. The game is kept.
hosting-not-allowed = Ludo may not use the local network. Allow that in the device’s settings. The game is kept.
hosting-failed = This device cannot host just now. Check its network and its free space. Ludo keeps trying.
host-gone = The host is not answering. The game goes on when it is back, or when you scan its code again.
host-moved = The address has changed. Friends must scan again.
show-qr = Show the code
invite-scan = Friends scan this with their camera.
invite-keep-open = Keep Ludo on the screen: the game runs on this device.
invite-mobile-data = If the link does not open on a phone, switch its mobile data off.
invite-not-yet = The code for your friends appears once this device is hosting.
claim = Ask for my seat
claim-text = Were you already playing here? Say who you are, and the host is asked to give you your seat back.
claim-i-am = I am { $name }
claim-waiting = Show the host this number: { $number }
claim-refused = The host did not give you that seat.
claim-asked = Is the phone that shows { $number } really { $name }’s? It asks for that seat.
claim-give = Give the seat
claim-refuse = Refuse
trouble-only-host = Here only the host’s app can open a room.
leave-host-text = A computer takes your place for good. The others can play on only while Ludo stays open on this device.
leave-together-text = Everyone on this phone leaves. Computers take your seats, and you cannot have them back.
companion-add = Add someone on this phone
companion-text = They get a seat of their own, and you pass the phone between you.
companion-name = Their name
companion-yes = Add
companion-here = On this phone
companion-with = On { $name }’s phone
big-screen = Use this as the big screen
big-screen-scan = Scan to join
big-screen-next = A rematch shows here as soon as it starts.
big-screen-leave = Leave the big screen
autoplay = Only call us for choices
autoplay-about = Rolls and forced moves are played for everyone.
slow-suggests-quick = This may take weeks. Switch to Quick
missed-since = { $moves ->
    [one] 1 move was
   *[other] { $moves } moves were
} made for you since your last visit.
missed-captured = You captured { $count ->
    [one] a piece
   *[other] { $count } pieces
}.
missed-lost = You lost { $count ->
    [one] a piece
   *[other] { $count } pieces
}.
missed-home = { $count ->
    [one] A piece
   *[other] { $count } pieces
} got home.
alerts = Tell me when it’s my turn
alerts-waiting = Tell me when someone is waiting
alerts-about = By a notification: for who is waiting at your tables, and for your turn in slow rooms.
alerts-not-in-app = The installed app cannot notify you of your turn. Friends can nudge you, and the web app can notify.
alerts-not-here = This browser cannot notify you of your turn. It needs an https address, and on an iPhone Ludo on the Home Screen.
alerts-blocked = Notifications are blocked for this site. Allow them in the browser’s settings.
alerts-failed = The browser did not set notifications up. Check your connection, and try again.
alerts-refused = This server does not send to this browser’s notification service.
title-turns = ({ $count }) Your turn · Ludo
nudge = Nudge
nudge-send = Send them this
nudge-message = { $name }, it’s your turn in Ludo!
nudge-named = Nudge { $name }
nudge-table-message = The table is open. Come and play Ludo!
waited-minutes = Waiting { $count } min
waited-hours = Waiting { $count } h
waited-days = Waiting { $count } days

## The account

account = Account
sign-in = Sign in
sign-out = Sign out
sign-out-ask = Sign out in the middle of a public table?
sign-out-text = Unless you play on from another device, a computer takes your seat, and the table then counts for nobody. You will have to wait before your next search.
rename = Change my name
rename-text = It is shown in the league, and in the rooms that you join from now on.
choose-name-text = Your account is ready. Choose the name that other players see.
name-is-fixed = Whoever runs this server has chosen this name.
sign-in-text = Public tables, the league and credits need an account. New here or coming back, the steps are the same, and you keep your rooms.
sign-in-required = On this server every online game needs an account. New here or coming back, the steps are the same.
email = E-mail address
email-about = We send you a code. There is no password, and no other player sees your address.
send-code = Send me a code
code = Code
code-sent = A code of six digits is on its way to { $email }. It works for ten minutes.
code-again = Send a new code
code-sent-again = A new code is on its way.
change-address = Use another address
mail-outbox = This server sends no mail. It writes your code to its outbox, so ask whoever runs it.
terms = Terms
privacy = Privacy
terms-and-privacy = Terms and privacy
terms-version = Version { $version }
terms-accept = I accept the terms
terms-accept-about = And have read the privacy note.
terms-accept-new = Accept the new terms
terms-new = New terms
terms-new-text = The terms have changed. Accept them to go on.
account-export = Export my data
account-delete = Delete my account
account-delete-ask = Delete your account?
account-delete-text = Your address and name are removed, you leave your running games, and you lose your credits and coupons. Records and results stay, under no name. This cannot be undone.
account-delete-yes = Delete it for good
wait-seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
wait-minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
wait-hours = { $count } hours
refusal-bad-email = Check the address: no mail can be sent to it. It should look like ana@example.org.
refusal-wrong-code = That code is wrong or too old. After five wrong tries you need a new one.
refusal-too-many-codes = That address has had enough codes for now. Try again in { $wait }.
refusal-mail-down = The server could not send the mail just now. Try again in a moment.
refusal-new-terms = The terms have just changed. Read and accept them to go on.
refusal-signed-out = You have been signed out.
refusal-banned = Whoever runs this server has banned this account.
refusal-name = That name cannot be shown to strangers.
refusal-name-where = Choose another in Account.
refusal-switched-off = This server does not offer that.
refusal-offer-gone = That offer has just run out. You have spent nothing.
refusal-too-few-credits = You have too few confirmed credits for that.

## Public tables and the league

public-table = Public table
search = Find a table
search-again = Find another table
search-cancel = Cancel the search
search-title = Play three other people
search-others = { $count ->
    [0] Nobody is waiting yet.
    [one] 1 person is waiting.
   *[other] { $count } people are waiting.
}
searching = Looking for players…
search-waiting = Here so far: { $count } of 4, you included.
search-dropped = You were away, so your search has ended.
search-long = This is taking a while. You can keep waiting, or practise against computers, which earns nothing.
search-rules = Race rules, with 30 seconds for each roll and move.
search-people = Always four people. The game starts by itself.
search-stay = Stay to the end. If you leave, or a computer has to play for you, the table counts for nobody, and you wait before your next search.
search-wait = You left a table or were away, so you can search again in { $wait }.
league = League
league-tab = { $league ->
   *[weekly] Week
    [monthly] Month
    [all_time] All time
}
league-weekly = Weekly league
league-monthly = Monthly league
league-rank = Rank
league-your-rank = Your rank
league-points = Points
league-tables = Tables
league-nameless = Deleted account
league-empty = No table has counted here yet.
league-ends = This one closes on { $date }.
league-ended = This one closed on { $date }.
league-last = { $league ->
   *[weekly] Last week
    [monthly] Last month
}
league-earlier = { $league ->
   *[weekly] The week before
    [monthly] The month before
}
league-current = { $league ->
   *[weekly] This week
    [monthly] This month
}
league-sign-in = Sign in to take part
out-of = { $count } of { $most }
page = Page { $page } of { $pages }
page-before = Previous page
page-after = Next page
benefits = What public tables earn
benefit-open = Open
benefit-scheduled = Scheduled
benefit-since = Since { $date }
benefit-from = From { $date }
benefit-points = { $first }, { $second }, { $third } and { $fourth } points by place, for your first { $tables } tables. All the weeks add up to the all-time league.
benefit-monthly = The same, for the month.
benefit-credits = { $each } a table, up to { $day } a day and { $week } a week.
benefits-zone = Days, weeks and months are those of { $zone }. The times shown are your device’s.
benefits-plainly = Dice bring chance. No game guarantees points, credits or a prize, and winning grants no service by itself. Private rooms, teams and practice earn nothing. No money changes hands in the app.
earned-pending = The result is being checked…
earned-void = Whoever runs this server has voided this table. Its points and credits were taken back.
earned-nothing = No points or credits: { $reason ->
    [not-public] only public tables count.
    [not-four] the table did not have four people.
    [not-finished] the game was not played to its end.
    [no-account] a player had no verified account at the start or the end.
    [old-terms] a player had not accepted the current terms at the start or the end.
    [left] a player left the table.
    [computer] a computer played for someone who was away.
    [same-day] you four have had all the tables together that count in one day.
    [same-week] you four have had all the tables together that count in one week.
    [invalid] the game’s record failed its check.
   *[other] the table did not count.
}
withheld = { $benefit }: { $why }
withheld-not-open = only tables that start from { $date } count.
withheld-tables = your first { $limit } tables have already counted.
withheld-short = the game lasted under { $limit } seconds.
withheld-rolls = you rolled fewer than { $limit } times.
withheld-day = you have reached the { $limit } for one day.
withheld-week = you have reached the { $limit } for one week.
withheld-banned = this account is banned.
withheld-other = this table did not count.

## Discounts

discounts = My discounts
credits = Credits
credits-count = { $count ->
    [one] 1 credit
   *[other] { $count } credits
}
credits-balance = Credits
credits-balance-about = Yours to spend
credits-owed = Your next credits make this up first
credits-voided = Credits taken back with voided tables: { $count }
credits-pending = Pending
credits-pending-about = Still being checked
coupons = Coupons
coupons-none = A request becomes a coupon once it is confirmed.
coupon-valid = Ready to use
coupon-used = Used
coupon-expired = Expired
coupon-qr = QR code of the coupon
coupon-about = Show this to the staff. It works once.
until = Until { $date }
requests = Requests
requests-none = None is waiting.
request-waiting = Waiting
request-about = Not a discount until it is confirmed.
request-refused = Refused
request-refunded = Credits given back: { $price }
request-cancel = Cancel the request
request-keep = Keep waiting
request-cancel-text = This request is still waiting. If you cancel it, you get your { $price } credits back.
offers = Offers
offers-none = There are no offers just now.
offer-stock = { $count ->
    [0] None left
   *[other] { $count } left
}
offer-text = This spends { $price } of your credits on a request. It is a discount only once its coupon is confirmed. If it is refused, you get the credits back.
offer-yes = Request it

## Messages

notice-damaged = { $kind ->
   *[game] A saved game is damaged. It has been set aside, not deleted.
    [settings] Some settings are damaged. They have been set aside, and the usual ones are in use.
    [rules] Your saved rules are damaged. They have been set aside, not deleted.
    [room] The details of one of your rooms are damaged. Nothing has been deleted.
    [progress] Your streak and your place on the ladder are damaged. They have been set aside, not deleted.
    [people] The list of people is damaged. It has been set aside, and is made again from your games.
}
notice-newer = { $kind ->
   *[game] A saved game comes from a newer version of Ludo. Update the app to open it.
    [settings] Some settings come from a newer version of Ludo. Update the app to use them.
    [rules] Some saved rules come from a newer version of Ludo. Update the app to use them.
    [room] One of your rooms needs a newer version of Ludo. Update the app to open it.
    [progress] Your streak and your place on the ladder come from a newer version of Ludo. Update the app to use them.
    [people] The list of people comes from a newer version of Ludo. Update the app to use it.
}
notice-archive-blocked = Your past games cannot be read just now. They have not been deleted.
notice-store-full = Storage is full, so nothing is being saved. You can play on. Deleting past games under Scores makes room.
notice-store-blocked = Storage is blocked, so nothing is being saved. You can play on until you close Ludo.
notice-not-deleted = Storage is blocked, so that could not be deleted.
notice-no-such-game = That game is not on this device.
notice-too-many-games = You have { $most } games going. Finish one or give it up first.
notice-too-many-rule-sets = You have { $most } sets of rules. Delete one first.
notice-bad-plan = These players cannot play these rules. Choose the game and the players again.
notice-no-thinker = Hard could not be loaded, and Ludo keeps trying. It needs a connection once, and a browser from 2023 or later. Easy and Medium always work.
imported = Added:
imported-nothing = Nothing was added.
imported-all = Everything in the file is now here.
imported-count = { $kind ->
   *[games] Past games
    [running] Unfinished games
    [rules] Sets of rules
    [set-ups] Set-ups
    [days] Daily games finished
    [rivals] Rivals beaten on the ladder
    [people] People
}: { $count }
left-out = Left out:
left-out-count = { $why ->
   *[damaged] Damaged
    [newer] From a newer version of Ludo
    [mismatch] With dice that fail their check
    [own] This device keeps its own version
    [room] No room on this device
}: { $count }
notice-import-foreign = This file is not an export from Ludo, or is cut off before its end.
notice-import-newer = This file comes from a newer version of Ludo. Update the app to import it.
notice-import-too-large = This file is too large to import. The limit is { $most } MB.
notice-no-randomness = This device gave no random numbers, so the dice could not be sealed.
notice-account-deleted = Your account has been deleted.
notice-deletion-waits = Your online data is gone from this device. Ludo tells the server as soon as it can reach it.
notice-guest-deleted = Your online data has been deleted.
notice-not-exported = Some of your saves cannot be read just now, so no file was made.
notice-exported-parts = Your games take { $count } files. Keep them all, and import each one.
notice-language = Your language could not be loaded. Ludo keeps trying.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Your Ludo code is { $code }
mail-body =
    Type this code into Ludo to sign in:

    { $code }

    It works once, for ten minutes. Never give it to anyone.
    If you did not ask for it, you need do nothing.
staff-title = Ludo coupons
staff-key = Staff key
staff-code = Coupon code
staff-check = Check
staff-redeem = Redeem
staff-forget = Forget the key
staff-valid = Valid
staff-used = Already used
staff-expired = Expired
staff-redeemed = Redeemed
staff-wrong-key = Wrong staff key
staff-unknown = No such coupon
staff-spent = Already used or expired
staff-unreachable = The server is not answering
staff-unreachable-about = Check the coupon again to see whether it was redeemed.
fault = { $fault ->
    [unauthorized] You are not signed in.
    [not_seated] You have no seat in this room.
    [not_host] Only the host can do that.
    [not_your_turn] It is not your turn.
    [no_such_room] There is no room with this code.
    [no_such_handover] That link has been used, or is too old.
    [no_such_route] The server has no such route.
    [wrong_method] This route takes another method.
    [stale] The room has changed meanwhile.
    [room_full] The room is full.
    [started] The game has already started.
    [not_started] The game has not started.
    [not_over] The game is not over.
    [second_salt] You have already sent your salt for the dice.
    [too_many_rooms] You are in too many open rooms.
    [too_large] The request is too large.
    [too_slow] The request took too long to arrive.
    [bad_field] A field of the request is wrong.
    [illegal_action] The rules do not allow that.
    [too_few_players] There are too few players.
    [rate_limited] Too many requests have come from your network.
    [unavailable] The server cannot do that just now.
    [bad_email] That is not an e-mail address.
    [wrong_code] That code is wrong or too old.
    [too_many_codes] That address has had enough codes for now.
    [mail_down] The mail could not be sent.
    [signed_in] You are signed in under another address.
    [account_needed] This needs a verified account.
    [terms_needed] The current terms have to be accepted first.
    [banned] This account is banned.
    [must_wait] You have to wait before your next search.
    [switched_off] This server does not offer that.
    [no_such_offer] There is no such offer.
    [sold_out] That offer has run out.
    [too_few_credits] You have too few confirmed credits.
    [no_such_coupon] There is no such coupon.
    [coupon_spent] This coupon is used or has expired.
    [members_only] This table admits only its members.
    [table_full] This table is full.
    [name_refused] That name cannot be shown to strangers.
   *[other] The server did not allow that.
}
push-turn = Your turn, { $name }
push-over = The game is over. See who won!
push-waiting = { $name } is waiting to play
push-game = Ludo: { $names }
