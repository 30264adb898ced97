# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Bahasa Melayu
language-direction = ltr
app-name = Ludo
back = Kembali
close = Tutup
dismiss = Abaikan
try-again = Cuba lagi
home = Utama
save = Simpan
copy = Salin
copy-done = Disalin
copy-failed = Pilih untuk salin
percent = { $value }%
decimal-mark = {"."}
full-stop = {"."}
start-too-old = Pelayar ini terlalu lama untuk Ludo. Kemas kini pelayar, Android System WebView, atau iOS ke 16.4 ke atas.
start-failed = Ludo tidak dapat dimuatkan. Semak sambungan anda dan buka semula.
loading-failed = Skrin ini tidak dapat dimuatkan. Semak sambungan anda. Ludo terus mencuba.

## Players

colour-name = { $colour ->
   *[red] Merah
    [green] Hijau
    [yellow] Kuning
    [blue] Biru
    [white] Putih
    [black] Hitam
    [purple] Ungu
    [orange] Jingga
}
colour = { $colour ->
   *[red] merah
    [green] hijau
    [yellow] kuning
    [blue] biru
    [white] putih
    [black] hitam
    [purple] ungu
    [orange] jingga
}
level = { $level ->
   *[person] Orang
    [random] Rawak
    [easy] Mudah
    [medium] Sederhana
    [hard] Sukar
}
computer = CPU · { level }
computer-name = { $colour ->
   *[red] Delima
    [green] Pandan
    [yellow] Suria
    [blue] Langit
    [white] Melur
    [black] Kopi
    [purple] Anggur
    [orange] Mangga
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] No. 1
    [2] No. 2
    [3] No. 3
   *[other] No. { $place }
}
pieces-home = { $count } di rumah
squares-come = Kemajuan: { $count } petak
team = Pasukan { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = sepasukan dengan { $partner }
people = Orang
person-new = Orang baharu
person-name = Nama, jika mahu
person-face = Wajah
face = { $face ->
   *[fox] Rubah
    [unicorn] Unikorn
    [tiger] Harimau
    [turtle] Penyu
    [panda] Panda
    [dog] Anjing
    [cat] Kucing
    [frog] Katak
    [lion] Singa
    [rabbit] Arnab
    [owl] Burung hantu
    [bear] Beruang
    [monkey] Monyet
    [penguin] Penguin
    [octopus] Kurita
    [koala] Koala
    [chick] Anak ayam
    [elephant] Gajah
    [butterfly] Rama-rama
    [mouse] Tikus
    [whale] Paus
    [sunflower] Bunga
    [pig] Khinzir
    [rocket] Roket
}
person-colour = Warna kegemaran
person-edit = Tukar nama atau wajah
person-is-me = Main seorang, di tangga juara dan dalam talian
person-switch = Tukar
person-switch-to = Tukar kepada { $name }
person-name-taken = Nama ini sudah digunakan di sini. Tambah huruf atau nama panggilan.
person-face-taken = Sudah ada yang menggunakan wajah ini sahaja. Taip nama, atau pilih wajah lain.
people-too-many = Ludo menyimpan hingga { $most } orang. Buang atau gabungkan seseorang dahulu. Tetamu sentiasa boleh main.
pick-face = Pilih wajah
who-are-you = Siapakah anda?
who-are-you-about = Pilih wajah untuk menyimpan kemenangan anda.
not-now = Bukan sekarang
merge = Gabung dengan orang lain
merge-ask = { $name } ada dua kali? Pilih yang satu lagi.
merge-text = Semua permainan { $gone } akan dikira untuk { $kept }, dan hanya { $kept } yang tinggal. Ini tidak boleh dibatalkan.
merge-yes = Gabungkan
merge-have-met = Mereka pernah main dalam permainan yang sama, jadi bukan orang yang sama.
remove = Buang orang ini
remove-ask = Buang { $name }?
remove-text = Namanya hilang daripada permainan lalu, dan rentetan serta tangga juaranya dipadam. Keputusan orang lain kekal.
remove-is-playing = Orang ini dalam permainan yang belum tamat. Tamatkan atau mengalah dahulu.
namesakes-ask = Adakah “{ $theirs }” dalam fail sama dengan “{ $own }” pada peranti ini?
namesakes-same = Orang yang sama
namesakes-other = Orang lain
namesakes-all = Sama semua

## Home

tagline = Peraturan anda, dadu yang boleh disemak.
continue = Sambung
play = Main
play-again = Main lagi
door-computer = Komputer
door-together = Bersama
door-friends = Kawan
people-as = Orang. Anda main sebagai { $name }
ladder-step = Lawan { $step } daripada { $steps }
quick-game = Main pantas
quick-game-about = Satu ketikan, beberapa minit
against-computer = Lawan komputer
pass-phone = Kongsi telefon
services = Meja awam dan liga

## Set-up

setup-game = Permainan
setup-title = Siapa yang main?
setup-hint = Tekan wajah untuk mendudukkannya
setup-needs = Dudukkan { $count } pemain untuk mula
setup-full = Permainan ini hanya ada { $most } tempat
setup-left-out = Permainan ini ada { $most } tempat. Tidak main: { $names }.
guest = Tetamu
tray-new = Baharu
more-games = Lagi
unseat = Keluarkan dari papan
real-dice = Dadu sendiri
real-dice-about = Baling dadu sebenar, dan tekan nombornya.
real-dice-text = Orang membaling dadu sendiri, jadi permainan ini tiada meterai. Komputer membaling dalam aplikasi.
real-dice-ask = Baling dadu anda, dan tekan nombornya
real-dice-first = Baling dua dadu, dan tekan nombor pertama
real-dice-second = Sekarang tekan nombor dadu kedua
real-dice-over = Nombor lain bermula semula
confirm-die = Tekan { $die } sekali lagi untuk mengesahkan
setup-minutes = Kira-kira { $minutes } min
help-small = Bantuan untuk si kecil
help-for = Bantuan untuk { $name }
help-who = Siapa dibantu?
help-none = Tiada
help-about = Bantuan tidak pernah mengubah dadu. Langkah terbaik dan kelebihan mula hanya di luar talian, kecuali permainan hari ini dan tangga juara, dan semua boleh melihatnya.
show-best = Tunjuk langkah terbaik
show-best-about = Buah yang sesuai melompat. Pilihan tetap bebas.
start-help = Kelebihan mula
start-help-about = Bilangan buah yang bermula di rumah.
start-cut = Peraturan ini mengurangkan kelebihan { $name } kepada { $count }.
confirm-moves = Sahkan langkah saya
confirm-moves-about = Tekanan pertama menunjukkan langkah, yang kedua memainkannya.
confirm-move = Tekan lagi untuk menggerakkan buah { $piece }
had-start = Kelebihan { $name }: { $count } sudah di rumah.
start = Mula
name-too-long = Nama tidak boleh melebihi { $most } aksara.
name-taken = Pemain lain sudah guna nama ini.
preset = { $preset ->
   *[classic] Klasik
    [league] Lumba
    [teams] Pasukan
    [quick] Pantas
    [duel] Duel
    [parchis] Parchís
    [german] Jerman
    [american] Amerika
    [parchis_two_dice] Parchís 2 dadu
    [nigerian] Nigeria
}
preset-changed = { $preset } cara sendiri
preset-about = { $preset ->
   *[classic] Ludo keluarga, hingga tempat terakhir.
    [league] Tamat sebaik sahaja ada pemenang.
    [teams] Merah dan kuning lawan hijau dan biru.
    [quick] Dua buah seorang, satu sudah keluar.
    [duel] Putih lawan hitam, tanpa petak selamat.
    [parchis] Permainan Sepanyol: benteng, dan 20 jika makan.
    [german] Satu buah sepetak, dan tiada petak selamat.
    [american] Dua dadu, benteng, dan empat langkah jika nombor kembar.
    [parchis_two_dice] Parchís dengan dua dadu. Nombor kembar, baling lagi.
    [nigerian] Dua dadu, dan buah anda terus ke rumah jika makan.
}
indian = India
indian-about = Makan dahulu sebelum pulang. Buah berpasangan selamat.
many-suggests-quick = Lima atau enam orang ambil masa. Main Pantas sahaja
house-rules = Peraturan sendiri
house-rules-changes = { $count ->
    [0] Tiada perubahan
   *[other] { $count } perubahan
}
switch = { $switch ->
   *[one_releases] Keluar dengan 1
    [capture_bonus] Bonus makan
    [home_bonus] Bonus rumah
    [three_sixes_forfeit] Tiga kali 6, hilang giliran
    [unplayable_six_rolls_again] Setiap 6 baling lagi
    [safe_squares] Petak selamat
    [blockades] Sekatan
    [three_tries] Tiga cubaan
    [head_start] Mula di luar
    [must_capture] Wajib makan
    [no_stacking] Tiada tindihan
    [safe_pairs] Pasangan selamat
    [capture_to_go_home] Makan sebelum pulang
    [goal_jumping] Langkau di rumah
    [two_colours] Dua warna seorang
}
switch-about = { $switch ->
   *[one_releases] Dapat 1 pun buah boleh keluar.
    [capture_bonus] Makan buah, baling lagi.
    [home_bonus] Buah sampai rumah, baling lagi.
    [three_sixes_forfeit] 6 yang ketiga berturut-turut batal.
    [unplayable_six_rolls_again] 6 yang tidak dapat digunakan pun baling lagi.
    [safe_squares] Selamat di petak mula dan bintang.
    [blockades] Dua buah sepetak menyekat lawan.
    [three_tries] Tiga balingan jika tiada buah di luar.
    [head_start] Satu buah sedia di petak mula.
    [must_capture] Pemain yang boleh makan mesti makan.
    [no_stacking] Di laluan, buah anda hanya boleh berkongsi petak selamat.
    [safe_pairs] Dua buah sepetak tidak boleh dimakan.
    [capture_to_go_home] Lorong anda terbuka hanya selepas anda makan.
    [goal_jumping] Buah boleh saling melepasi di petak rumah.
    [two_colours] Jika dua pemain, setiap seorang main dua warna.
}
switch-idle = Tiada kesan bersama “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] ya
    [off] tidak
}
pieces-set = { $count } buah seorang
pieces = Bilangan buah
pieces-about = Kurang buah, lebih cepat tamat.
finish-title = Cara tamat
finish = { $finish ->
   *[places] Main hingga tempat terakhir
    [first_by_progress] Pemenang, kemudian ikut jarak
    [first_by_home] Pemenang, kemudian ikut buah di rumah
    [first_piece] Buah pertama tiba, menang
}
finish-about = { $finish ->
   *[places] Main hingga tinggal seorang. Kedudukan ikut siapa habis dahulu.
    [first_by_progress] Tamat apabila semua buah seorang pemain sampai rumah. Yang lain disusun ikut jarak buah mereka.
    [first_by_home] Tamat apabila semua buah seorang pemain sampai rumah. Yang lain disusun ikut buah di rumah, kemudian ikut jarak.
    [first_piece] Buah pertama yang sampai rumah memenangi permainan. Yang lain disusun ikut jarak buah mereka.
}
save-rules = Simpan peraturan ini
save-rules-text = Lain kali, pilih sahaja namanya. Jika nama itu sudah digunakan, peraturan lamanya akan diganti.
save-rules-name = Nama peraturan ini
save-rules-example = Peraturan kami
save-rules-taken = Ini nama salah satu permainan asal aplikasi.
delete-rules = Padam “{ $name }”
delete-rules-ask = Padam “{ $name }”?
delete-rules-text = Permainan yang menggunakan peraturan ini tidak berubah.
delete-rules-no = Jangan padam
reset-rules = Kembali ke { $preset } asal

## The table

board = Papan permainan. Menu boleh menerangkan kedudukan buah.
menu = Menu
table-unsaved = Tak disimpan
table-over = Permainan tamat!
roll = Baling
move = Gerak
is-playing = { $name } sedang main
leading = Mendahului
progress = { $percent }% perjalanan, { $count } di rumah
die-unrolled = Dadu, belum dibaling
dice-unrolled = Dua dadu, belum dibaling
first-roll = { $board ->
   *[cross] Tekan Baling atau dadu
    [duel] Dapat 6, buah keluar
    [two-dice] Tekan Baling atau dadu
}
turn-yours = Giliran anda, { $name }
turn-again = Baling lagi, { $name }
turn-theirs = Giliran { $name }
rolling = { $name } baling…
rolled = { $name } dapat { $dice }
you-rolled = { $name }, anda dapat { $dice }
moment-capture = { $name } makan { $victims }!
moment-home = Buah { $name } sampai rumah!
moment-all-home = Semua buah { $name } sudah sampai rumah!
moment-sent-back = { $name } hilang satu buah!
counts = { $name } kira { $count }
left-to-play = Belum dimainkan: { $amounts }
bonus-earned = Dapat kira { $count }
bonus-lost = Tiada buah dapat kira { $count }
dice-lost = Tiada buah boleh memainkan { $amounts }
six-counts-seven = 6 dikira 7
undersides-count = Dadu kembar memainkan muka bawahnya juga
choose-piece = Pilih buah
choose-square = Pilih petak untuk buah { $piece }
other-piece = Buah lain
roll-first = Baling dahulu
throw-goes-on = Enam! Terus baling
tries-left = { $left ->
    [1] Cubaan terakhir
   *[other] { $left } cubaan lagi
}
moving-for = Gerak untuk { $partner }
piece-does = Buah { $piece }: { $does }
pieces-do = Buah { $pieces }: { $does }
piece-reason = Buah { $piece } { $reason }
hint = Tip
hint-text = Tip: buah { $piece } { $reason }.
hint-close = Beza tipis: buah { $piece } { $reason }.
hint-next = Kedua terbaik: buah { $piece } ({ $does }).
hint-two-parts = Tip: gerakkan buah { $piece }. Kemudian buah { $then } { $reason }.
hint-two-moves = Tip: gerakkan buah { $piece }, kemudian buah { $then }.
reason = { $kind ->
    [captures] makan { $colour }
    [chases] kejar { $colour }
    [home] sampai rumah
    [lane] selamat di lorong
    [out] keluar
    [escapes] lari daripada { $colour }
    [blocks] buat sekatan
    [barrier] membina benteng
    [pair] membentuk pasangan selamat
    [shelters] tiba di petak selamat
    [avoids] biar buah { $other } di tempat lebih selamat
    [keeps] biar buah { $other } kekal selamat
    [protects] melindungi buah { $other }
    [lets-chase] biar buah { $other } terus kejar { $colour }
    [waits] maju, kerana buah { $other } selamat menunggu
    [ahead] lebih dekat ke rumah daripada buah { $other }
    [behind] masih di belakang buah { $other }
   *[only] sahaja yang boleh bergerak
    [throw] sebahagian daripada cara terbaik memainkan balingan ini
}
figure = { $kind ->
    [setback] Buah itu rugi { $squares } petak.
    [setback-many] Buah-buah itu rugi { $squares } petak.
    [setback-other] Dengan buah { $other } jadi { $squares }.
    [home] Jadi { $count } daripada { $pieces } di rumah.
    [flight] Risiko buah { $piece }: { $staying } jika kekal, { $moving } jika bergerak.
    [shield] Risikonya: { $with }, berbanding { $without } jika buah { $other } bergerak.
    [threat] Peluang makan: { $with }, berbanding { $without } jika buah { $other } bergerak.
    [danger-after] Selepas seluruh balingan, buah { $piece } berisiko: { $with }.
   *[danger] Tetapi buah { $piece } berisiko: { $with }.
}
chance = { $kind ->
    [none] tiada
    [tiny] hampir tiada
    [most] lebih 9 dalam 10
   *[about] kira-kira { $times } dalam { $throws }
}
victims = { $count ->
    [1] { $colour }
   *[other] { $count } { $colour }
}
move-offer = { $kind ->
    [capture] makan { $victims }
    [home] sampai rumah
    [out] keluar
    [out-to] keluar
    [star] ke bintang
    [start] ke petak selamat
    [into-lane] masuk lorong
    [along-lane] maju di lorong
    [safe] ke petak selamat
    [round] pusing sekali lagi
   *[forward] maju { $squares }
}
choice-title = { $kind ->
    [capture] Makan
    [home] Ke rumah
    [out] Keluar
    [out-to] Keluar
    [star] Ke bintang
    [start] Petak selamat
    [into-lane] Masuk lorong
    [along-lane] Maju di lorong
    [safe] Ke petak selamat
    [round] Pusing lagi
   *[forward] Maju { $squares }
}
choice-rank = { $rank ->
    [base] Buah baharu
    [back] Buah belakang
    [near-back] Hampir belakang
    [middle] Buah tengah
    [near-front] Hampir depan
   *[front] Buah depan
}
choice-left = Tinggal { $left } lagi
choice-locked = Lorong masih berkunci
choice-victims = Makan { $victims }
why-yours = { $why ->
   *[six] Anda perlu 6 untuk keluar
    [one-or-six] Anda perlu 1 atau 6 untuk keluar
    [five] Anda perlu 5 untuk keluar
    [own-piece] Buah anda menghalang
    [five-in-all] Anda perlu 5 untuk keluar, pada satu dadu atau jumlah keduanya
}
why-theirs = { $why ->
   *[six] Perlu 6 untuk keluar
    [one-or-six] Perlu 1 atau 6 untuk keluar
    [five] Perlu 5 untuk keluar
    [own-piece] Buah sendiri menghalang
    [five-in-all] Perlu 5 untuk keluar, pada satu dadu atau jumlah keduanya
}
why = { $why ->
    [third-six] Tiga kali 6: hilang giliran
    [blockade] Ada sekatan di depan
    [too-far] { $count } terlalu jauh
    [seven-too-far] 6 dikira 7, terlalu jauh
    [barrier] Ada benteng di depan
    [full-square] Petaknya sudah penuh
    [no-jumping] Tidak boleh langkau di rumah
    [at-home] Sudah di rumah
    [count-in-base] Kiraan { $count } tidak mengeluarkan buah
    [come-out] Dapat { $count } wajib keluarkan buah
    [clear-start] Petak mula mesti dikosongkan dahulu
    [open-barrier] Dapat 6 wajib buka benteng
    [capture] Wajib makan
   *[other] Buah lain menghalang
    [third-double] Tiga kali kembar: hilang giliran
    [double-opens] Dapat kembar wajib buka benteng
    [safe-rival] Ada lawan di petak selamat itu
    [same-pair] Benteng tidak boleh maju berpasangan
}
too-far-for = { $count } terlalu jauh untuk buah { $piece }
spared = { $by ->
    [pair] Pasangan tidak boleh dimakan
   *[square] Tiada makan di petak selamat
    [other-die] Tiada makan: tiada buah lain dapat guna dadu yang satu lagi
}
told-move = { $name } dapat { $dice } dan { $kind ->
    [capture] makan { $victims }
    [home] bawa buah { $piece } ke rumah
    [out] keluarkan buah { $piece }
    [out-to] keluar ke { $square }
    [to] maju ke { $square }
    [star] tiba di bintang
    [start] tiba di petak mula yang selamat
    [into-lane] masuk lorong
    [safe] sampai ke petak selamat
    [round] berpusing sekali lagi
   *[forward] gerakkan buah{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, untuk { $partner }
told-placed = { $name } dapat tempat { $place }!
told-sent-back = { $name } dapat 6 yang ketiga, dan buah { $piece } balik ke pangkalan
told-sent-back-double = { $name } dapat nombor kembar yang ketiga, dan buah { $piece } balik ke pangkalan
told-skipped = { $name } terlepas giliran
told-draw = Setuju untuk seri
said-no-move = { $name } dapat { $dice }, tiada langkah
said-move = { $name } { $kind ->
    [capture] makan { $victims }
    [home] sampai rumah
    [out] keluar
    [out-to] keluar ke { $square }
    [to] ke { $square }
    [into-lane] masuk lorong
   *[forward] maju { $squares }
}
said-total = { $name } { $squares ->
    [0] tidak gerak
   *[other] maju { $squares }
}
said-lost = { $name }, buah { $piece } anda balik ke pangkalan

## The table's sheets

log = Giliran lepas
log-empty = Belum ada yang membaling.
position = Terangkan kedudukan buah
position-key = Petak bernombor 1 hingga { $last }, ikut arah permainan. Petak mula: { $starts }.
position-start = { $colour } di { $number }
needs-capture = Mesti makan sebelum pulang ke rumah.
whereabouts = { $kind ->
    [base] di pangkalan
    [home] di rumah
    [lane] di lorong, { $left } lagi ke rumah
    [safe] selamat di petak { $number }, { $left } lagi ke rumah
    [duel] di { $square }
    [duel-home] di rumah, petak { $square }
    [locked] di petak { $number }
    [safe-locked] selamat di petak { $number }
    [goal] di rumah, di petak { $number } daripada 4
    [corner] di petak { $number }, betul-betul sebelum petak mulanya
   *[track] di petak { $number }, { $left } lagi ke rumah
}
in-pair = { $kind ->
    [barrier] Sebahagian benteng
    [blocks] Sebahagian sekatan
   *[pair] Sebahagian pasangan selamat
}
seal-title = Dadu sudah dimeterai
seal-text = Sebelum balingan pertama, dadu setiap pemain dikocok dan dimeterai, seperti satu set daun terup. Tiada siapa boleh mengubahnya, komputer pun tidak. Apabila permainan tamat, meterai dibuka dan anda boleh menyemak setiap balingan.
seal-sixes = Nombor 6 setakat ini
seal-show = Lihat meterai
seal-proof = Kocokan itu datang daripada satu rahsia, yang ditunjukkan apabila permainan tamat. Komitmen ialah cap jari rahsia itu.
commitment = Komitmen
who-plays = Siapa main
who-plays-text = Komputer boleh mengambil alih tempat dan memulangkannya bila-bila masa. Dalam skor, permainan dikira untuk sesiapa yang paling banyak main.
who-plays-seat = Siapa main untuk { $name }
keep-playing = Terus main
new-rules = Tukar peraturan
new-rules-ask = Mula semula dengan peraturan lain?
new-rules-text = Peraturan tidak boleh ditukar di tengah permainan. Permainan ini dihentikan apabila anda mulakan yang baharu.
new-rules-placed-text = Permainan kekal dengan peraturan asalnya. Apabila yang baharu bermula, komputer menghabiskan yang ini, dan kedudukan setakat ini kekal.
new-rules-yes = Pilih peraturan baharu
give-up = Berhenti
give-up-ask = Hentikan permainan ini?
give-up-text = Permainan tamat sekarang untuk semua, tanpa pemenang. Dadunya masih boleh disemak.
give-up-placed-text = Sudah ada yang tamat. Komputer boleh menghabiskan bakinya serta-merta, supaya kedudukan setakat ini kekal.
keep-places = Kekalkan kedudukan
give-up-all = Tamatkan tanpa pemenang
give-up-one = Serahkan satu tempat kepada komputer
finishing = Komputer sedang menghabiskannya
let-finish = Biar komputer habiskan
let-finish-ask = Biar komputer habiskan?
let-finish-text = Komputer serta-merta main untuk semua hingga tamat, dengan dadu bermeterai yang sama. Keputusannya dikira dalam skor.
let-finish-real-text = Komputer serta-merta membaling dan main untuk semua hingga tamat. Keputusannya dikira dalam skor.
let-finish-yes = Habiskan permainan
draw = Setuju seri
draw-ask = Kira seri?
draw-text = { $players } mesti sama-sama setuju. Tempat pertama dikongsi.
draw-yes = Kami setuju

## Result

result-winners = { $count ->
   *[other] { $names } menang!
}
result-draw = Seri
result-given-up = Dihentikan
result-settled = Komputer menghabiskan permainan ini.
wins-this-month = { $count } kemenangan bulan ini
line-most-captures = Paling banyak makan: { $count }
line-comeback = Bangkit dari { $squares } petak di belakang
line-unlucky = Terus berusaha, dengan { $sixes } angka enam dalam { $rolls } balingan
line-lead = Mendahului { $squares } petak
line-close = Hanya kurang { $squares } petak untuk menang
line-all-home = Semua buah sampai ke rumah
line-captures = Makan { $count } buah
line-sixes = Dapat { $count } angka enam
line-well-played = Terima kasih kerana bermain!
rival-left = “Datang lagi, ya. Saya tunggu.”
award-captures = Paling banyak makan
award-comeback = Bangkit terhebat
award-unluckiest = Paling jarang dapat 6
result-share = Kongsi
result-share-picture = Kongsi gambar
result-share-failed = Peranti ini tidak dapat berkongsi gambar itu. Tangkapan skrin pun boleh.
games-together = { $count ->
    [0] Belum pernah habis main bersama
   *[other] { $count } kali main bersama
}
rematch-join = Ikut main lagi
rematch-for-fun = { $rematch } (tanpa ganjaran)
check-dice = Semak dadu
forget = Padam permainan ini
forget-ask = Padam permainan ini?
forget-text = Rekodnya hilang selamanya dan tidak lagi dikira dalam skor.
forget-no = Jangan padam

## Review

review = Ulasan
review-working = Meneliti setiap balingan dan langkah…
review-too-long = Permainan ini terlalu panjang untuk diulas. Hadnya { $most } balingan dan langkah.
chart-title = Siapa mendahului
chart-text = Makin tebal warnanya, makin besar peluang menang.
chart-start = Mula
chart-end = Tamat
chart-range = { $names }: peluang antara { $low }% dan { $high }%.
marks-title = Nasib dan kemahiran
marks-text = Satu mata ialah 1 dalam 100 peluang menang. Peluang boleh naik dan turun banyak kali, jadi mata boleh melebihi 100. Langkah terbaik ialah pilihan tahap Sukar.
marks-luck = Nasib mengira setiap balingan dalam permainan, termasuk balingan lawan.
luck = { $grade ->
    [very-bad] Sangat malang
    [bad] Kurang bertuah
   *[even] Nasib biasa
    [good] Agak bertuah
    [very-good] Sangat bertuah
}
luck-points = { $points ->
    [0] Dadu tidak beri untung atau rugi.
   *[other] Dadu { $sign ->
        [minus] mengambil
       *[plus] memberi
    } { $points } mata.
}
skill = { $grade ->
   *[none] Belum ada pilihan
    [learning] Masih belajar
    [fair] Boleh tahan
    [good] Langkah bagus
    [great] Langkah hebat
    [perfect] Langkah sempurna
}
skill-points = Langkah terbaik { $best } daripada { $choices ->
   *[other] { $choices } kali
}. { $points ->
    [0] Tiada mata hilang.
   *[other] Hilang { $points } mata.
}
marks-own = Langkah yang dibuat oleh komputer untuk seseorang tidak dikira.
marks-helped = Langkah terbaik ditunjukkan dalam permainan ini.
slips-title = Langkah paling rugi
slips-none = Tiada langkah yang rugi sampai satu mata.
slip-cost = Langkah ini rugi { $points ->
   *[other] { $points } mata
}
slip-played = Dipilih
slip-best = Terbaik
slip-show = Lihat seluruh papan
slip-retry = Cuba lagi
slip-reveal = Tunjuk jawapan
retry-ask = Buah mana yang akan anda gerakkan sekarang?
retry-verdict = { $verdict ->
    [best] Ya, itulah langkah terbaik!
    [played] Itu langkah yang dipilih dalam permainan. Ada yang lebih baik.
   *[other] Ada langkah yang lebih baik daripada itu.
}
replay-title = Ulang tayang
replay-play = Mainkan ulang tayang
replay-pause = Jeda ulang tayang
replay-captures = Buah dimakan
replay-slips = Langkah rugi
replay-back = Undur selangkah
replay-next = Maju selangkah
replay-step = Langkah { $step } / { $steps }

## Dice check

dice-check = Semak dadu
verdict-checked = Disahkan
verdict-partly = Sebahagian disahkan
verdict-no-seal = Tiada meterai
finding-no-seal = Permainan ini menggunakan dadu sebenar, jadi tiada meterai untuk menyemaknya. Setiap langkah menurut peraturan.
verdict-mismatch = Tidak sepadan
finding-checked = { $rolls ->
    [0] Tiada yang membaling. Rahsianya sama dengan yang dimeterai.
    [1] Satu-satunya balingan datang daripada rahsia yang dimeterai sebelum permainan.
   *[other] Kesemua { $rolls } balingan datang daripada rahsia yang dimeterai sebelum permainan, dan setiap langkah ikut peraturan.
}
finding-public = Dadu permainan harian terbuka kepada umum, dan sama untuk semua orang pada tarikh itu. Setiap balingan datang daripada tarikh itu, dan setiap langkah ikut peraturan.
finding-from-file = { $rolls ->
    [1] Satu-satunya balingan
   *[other] Kesemua { $rolls } balingan
} datang daripada rahsia dalam rekod, dan setiap langkah ikut peraturan. Rekod ini daripada fail, jadi peranti ini tidak melihat dadu dimeterai sebelum permainan. Bandingkan komitmennya dengan yang anda simpan.
finding-no-secret = Setiap langkah ikut peraturan, tetapi rahsia tidak pernah ditunjukkan, jadi dadu tidak dapat disemak.
finding-missed-start = Setiap balingan datang daripada rahsia dan sepadan dengan yang dilihat peranti ini. Tetapi peranti ini masuk selepas permainan bermula, jadi tidak dapat menjamin dadu dimeterai sebelum itu.
finding-salt-not-used = Setiap balingan datang daripada rahsia yang dimeterai sebelum permainan. Tetapi garam (nilai rawak) peranti ini tidak dicampur ke dalam dadu, jadi tidak dapat dipastikan bahawa pelayan tidak memilih dadunya.
finding-unusual-opening = Permainan ini tidak bermula dari kedudukan biasa. Meterai tidak meliputi kedudukan awal buah, jadi keputusannya tidak membuktikan apa-apa.
finding-went-back = Pelayan berundur dalam permainan ini, seperti apabila sandaran dipulihkan. Balingan dan langkah yang dilupakannya: { $count }. Setiap balingan menepati rahsianya.
seal-covers = Meterai meliputi dadu, bukan langkah.
finding-wrong-salts = Garam (nilai rawak) dalam rekod bukan yang disahkan oleh pelayan.
finding-rewritten = Tindakan { $action } dalam rekod bukan yang disahkan oleh pelayan semasa permainan.
verdict-badge = Dadu: { $verdict }
finding-wrong-seal = Rahsia ini bukan yang dimeterai.
finding-wrong-die = Pada tindakan { $action }, rekod mencatat { $recorded }, tetapi rahsia memberi { $sealed }.
finding-illegal = Tindakan { $action } dalam rekod melanggar peraturan.
finding-wrong-opening = Peraturan atau kedudukan awal dalam rekod salah.
finding-wrong-result = Keputusan dalam rekod tidak sepadan dengan langkahnya.
check-limits = Semakan menunjukkan sama ada dadu setiap pemain dimeterai sebelum mula. Semakan tidak dapat membuktikan bahawa pengedar dadu tidak mengintai dahulu.
faces-title = Nombor yang keluar
faces-text = Jalur itu ialah julat dadu yang adil. Hanya kira-kira 1 dalam 100 permainan adil ada palang di luarnya.
faces-range = { $rolls ->
   *[other] { $rolls } balingan
} · julat adil { $low } hingga { $high }
faces-bar = Nombor { $face }: { $count ->
    [1] sekali
   *[other] { $count } kali
}
wait-title = Paling lama menunggu { $face }
wait-text = { $name } membaling { $rolls } kali berturut-turut tanpa { $face }. { $common }
wait-always = Ada yang menunggu selama itu dalam hampir setiap permainan adil sepanjang ini.
wait-common = Ada yang menunggu selama itu dalam kira-kira { $games } daripada 100 permainan adil sepanjang ini.
wait-rare = Ada yang menunggu selama itu dalam kira-kira 1 daripada { $games } permainan adil sepanjang ini.
sixes-title = Nombor 6 dalam semua permainan tersimpan
sixes-people = Orang
sixes-computers = Komputer
sixes-count = { $sixes } dalam { $rolls ->
   *[other] { $rolls } balingan
}
sixes-text = Dadu yang adil makin lama makin hampir 16.7%.
raw-title = Bukti dan hadnya
secret = Rahsia
record = Rekod
command = Arahan
by-hand-title = Semak sendiri
by-hand-seal = Dalam terminal, arahan ini memaparkan komitmen.
by-hand-die = Ini memberi balingan pertama { $name }. Ambil pasangan digit heks pertama yang kurang daripada fc, bahagi dengan 6, dan tambah 1 pada bakinya. Hasilnya sepatutnya { $die }.
save-record = Simpan rekod sebagai fail
save-record-failed = Fail tidak dapat disimpan di situ. Cuba tempat lain.
open-record = Buka rekod
open-record-text = Ada orang hantar rekod permainan? Buka untuk menyemak setiap dadu dan mengulas setiap langkah.
open-record-own = Permainan terkini anda
file-unreadable = Fail tidak dapat dibaca.
file-too-large = Fail ini terlalu besar untuk sebuah rekod. Hadnya { $most } MB.
file-cut-off = Rekod ini kosong atau tidak lengkap.
file-newer = Rekod ini daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk membukanya.
file-is-export = Fail ini eksport banyak permainan. Import dalam Tetapan, kemudian semak mana-mana satu dari Skor.
file-not-a-record = Fail ini bukan rekod Ludo.

## Scores

scores = Skor
scores-empty = Habiskan satu permainan, dan skornya akan ada di sini.
scores-no-winner = Belum ada kemenangan ke atas orang lain dalam tempoh ini.
champions = Juara
champions-all = Semua juara
again = Lagi
wins-in = { $wins } menang daripada { $games }
between-people = Dalam permainan melawan orang lain
best-run = Rentetan terbaik
wins-in-a-row = Menang berturut
daily-streak = Permainan harian berturut
feats = Rentetan dan anugerah
head-to-heads = Satu lawan satu
head-to-head = { $ahead } di depan, { $behind } di belakang
player = Pemain
games = Main
wins = Menang
draws = Seri
past-games = Permainan lepas
show-more = Lihat lagi
namesake = { $name } ({ $nth })
accuracy = Ketepatan
accuracy-about = Peratus pilihan anda yang sama dengan langkah komputer terkuat.
accuracy-average = { $count ->
    [1] Dalam permainan terakhir: { $percent }
   *[other] Dalam { $count } permainan terakhir: { $percent }
}
accuracy-choices = { $best } daripada semua { $choices } pilihan
accuracy-older = Lebih lama
accuracy-newer = Lebih baharu

## Today's game: one short game a day, with the same dice for everyone

today = Permainan hari ini
today-about = Lawan tahap Sukar, dengan dadu yang sama untuk semua
today-running = Sambung dari tempat anda berhenti
today-again = Esok ada permainan baharu.
today-give-up = Anda tidak boleh mencuba tarikh ini lagi, dan ia tidak menambah rentetan anda.
today-give-up-streak = Anda tidak boleh mencuba tarikh ini lagi, dan rentetan anda tamat.
today-uncounted = Peranti ini pernah mencatat tarikh yang lebih lewat, jadi permainan ini tidak dikira dalam rentetan anda.
daily = Permainan harian
daily-place = Tempat
streak = Rentetan
streak-days = { $count ->
    [1] 1 hari
   *[other] { $count } hari berturut-turut
}
daily-line = Ludo, permainan harian { $date }
daily-accuracy = Ketepatan { $percent }
daily-share = Kongsi keputusan saya
table-public = Harian · dadu terbuka
public-title = Dadu yang sama untuk semua
public-text = Dadu ini datang daripada tarikh, jadi ia terbuka kepada umum. Semua yang main pada tarikh itu mendapat balingan yang sama, begitu juga lawan mereka. Tahap Sukar tidak mengintainya dahulu. Anda ada satu cubaan, tanpa tip.

## The ladder: eight computers, each stronger than the one before

ladder = Tangga juara
ladder-about = Kalahkan setiap lawan dalam Klasik, satu lawan satu, untuk bertemu yang seterusnya. Beza mereka pada kemahiran dan gaya, bukan pada dadu.
ladder-top = Anda sudah kalahkan semuanya!
ladder-beaten = Dikalahkan
ladder-locked = Kalahkan { $name } dahulu
ladder-play = Lawan { $name }
ladder-next = Seterusnya: { $name }
rival = { $rival ->
   *[pip] Pipit
    [dash] Pecut
    [bibi] Bibi
    [fang] Taring
    [moss] Lumut
    [tess] Tess
    [nova] Nova
    [rex] Raja
}
rival-about = { $rival ->
   *[pip] Gerakkan mana-mana buah, dan tidak suka makan buah lawan.
    [dash] Sentiasa pecut dengan buah depan.
    [bibi] Suka keluarkan buah, dan tidak nampak bahaya.
    [fang] Tidak pernah lepaskan peluang makan, walau apa pun risikonya.
    [moss] Cari petak selamat, tetapi kadang-kadang lupa.
    [tess] Berhati-hati, dan ikut semua petua biasa.
    [nova] Fikir ke depan, tetapi bukan pada setiap langkah.
    [rex] Fikir ke depan pada setiap langkah.
}
rival-won = { $rival ->
   *[pip] “Eh! Saya menang? Maaf!”
    [dash] “Zum! Kejar saya lain kali!”
    [bibi] “Yeay! Jom lagi!”
    [fang] “Grr! Sedap.”
    [moss] “Biar lambat, asal selamat…”
    [tess] “Tepat seperti dalam buku.”
    [nova] “Sudah tertulis di bintang.”
    [rex] “Mahkota kekal milik saya. Buat masa ini.”
}
rival-lost = { $rival ->
   *[pip] “Syabas! Seronok betul.”
    [dash] “Wah, anda lebih laju!”
    [bibi] “Alamak! Tak sangka pula.”
    [fang] “Grr… gigi anda pun tajam.”
    [moss] “Saya terlena? Syabas.”
    [tess] “Itu tiada dalam buku saya. Bravo!”
    [nova] “Yang itu saya tak jangka!”
    [rex] “Mahkota ini milik anda. Jagalah.”
}

## Settings

settings = Tetapan
while-playing = Semasa main
speed = Kelajuan
speed-relaxed = Santai
speed-brisk = Tangkas
speed-fast = Laju
roll-for-me = Baling untuk saya
roll-for-me-about = Dadu dibaling sendiri pada giliran anda.
move-for-me = Gerak untuk saya
move-for-me-about = Apabila tiada apa yang perlu dipilih.
hints = Butang tip
hints-about = Tunjuk langkah terbaik di luar talian, kecuali dalam permainan hari ini.
flat = Letak atas meja
flat-about = Dadu dan nama setiap pemain menghadap sisinya.
theme = Tema
theme-device = Auto
theme-light = Cerah
theme-dark = Gelap
looks = Papan dan dadu
looks-board = Papan
looks-die = Dadu
look = { $look ->
   *[wood] Kayu
    [garden] Taman
    [sea] Laut
    [night] Malam
    [ivory] Gading
    [ruby] Delima
    [gold] Emas
    [ink] Dakwat
}
look-new-board = Papan baharu
look-new-die = Dadu baharu
look-try = Cuba
look-in-use = Digunakan
milestone = { $kind ->
   *[games] Tamatkan { $count } permainan
    [wins] Menangi { $count } permainan
    [rivals] Kalahkan { $count } lawan di tangga juara
    [days] Tamatkan permainan hari ini { $count } hari berturut
}
senses = Paparan, bunyi dan getaran
big-pieces = Buah besar
big-pieces-about = Lebih besar dan lebih jelas.
speak-turns = Sebut giliran
speak-turns-about = Permainan menunggu suara peranti.
sound = Bunyi
sound-about = Bunyi lembut untuk dadu dan buah.
vibration = Getaran
vibration-about = Semasa baling, makan dan giliran anda.
language = Bahasa
language-device = Automatik
moving = Untuk telefon baharu
moving-about = Eksport memuatkan permainan anda, tamat atau belum, skor, rentetan, tangga juara, persediaan permainan dan peraturan simpanan. Senarai orang anda turut disertakan. Import menambah pada yang sedia ada. Jangan kongsikannya: ia mengandungi dadu permainan anda yang belum tamat.
moving-inside-app = Halaman ini dibuka di dalam aplikasi lain, yang mungkin tidak menyimpan fail. Permainannya disimpan berasingan daripada pelayar anda.
version = Ludo, versi { $version }
privacy-offline = Ludo tiada iklan dan tiada penjejakan. Permainan pada peranti ini, skor dan tetapan anda tidak dihantar ke mana-mana.
privacy-online = Apabila anda bermain dalam talian, pelayan bilik menyimpan nama yang anda taip, satu id rawak dan langkah anda. Pemain lain nampak nama anda. Begitu juga wajah yang anda pilih.
privacy-push = Jika anda meminta diberitahu tentang giliran anda, ia dihantar melalui perkhidmatan pemberitahuan pelayar anda.
privacy-account = Akaun menambah alamat e-mel anda, yang tidak dilihat pemain lain. Nota privasi pelayan dipaparkan semasa anda log masuk, dan dalam Akaun anda boleh mengeksport atau memadam data anda.
privacy-delete = Tetamu boleh memadam data dalam talian mereka di Tetapan.
licences = Lesen
licences-about = Ludo dan pelayannya dibina dengan hasil kerja orang lain, di bawah lesen ini.
licences-failed = Lesen tidak dapat dimuatkan. Semak sambungan anda, dan buka semula.
guest-delete = Padam data dalam talian saya
guest-delete-ask = Padam data dalam talian anda?
guest-delete-text = Nama anda dibuang daripada pelayan tempat anda bermain sebagai tetamu, dan daripada permainan dalam talian pada peranti ini. Anda keluar daripada permainan dalam talian yang sedang berjalan. Ini tidak boleh dibatalkan.
delete-remains = Permainan yang disimpan oleh rakan, dan sandaran pelayan, masih mengandungi nama anda.
export = Eksport ke fail
import = Import daripada fail
install = Tambah ke Skrin Utama
install-about = Ludo akan dibuka seperti aplikasi lain, walau tanpa internet. Dalam Safari, permainan anda dipadam selepas seminggu tidak dibuka.
install-steps = Tekan butang Kongsi pada pelayar, kemudian Tambah ke Skrin Utama.
install-why = Dari ikon baharunya, Ludo bermula kosong. Untuk membawa permainan anda, eksport di sini dan import di sana, dalam Tetapan Ludo.
install-seats = Untuk membawa tempat dalam talian anda, salin pautan yang muncul di bawah. Kemudian buka Ludo dari ikon baharunya, tekan Kawan › Masuk dengan kod dan tampal.

## How to play

help = Cara main
first-game = Permainan pertama
first-game-about = Belajar sambil main, seminit sahaja.
first-game-title = Permainan pertama · dadu sudah disediakan
first-game-step = { $kind ->
   *[out] Angka 6 mengeluarkan buah
    [capture] Mendarat atas lawan untuk memakannya
    [star] Di bintang anda tidak boleh dimakan
    [home] Nombor yang tepat membawa anda pulang
}
first-game-offer = Baru main Ludo?
first-game-show = Ajar saya
skip = Langkau
first-game-ready = Anda sudah boleh!
first-game-done = Jom main
first-game-note = Dadu disediakan untuk pelajaran ini, dan ia tidak dikira di mana-mana. Dalam permainan sebenar tiada siapa memilihnya.
help-turns = Giliran
help-end = Cara tamat
help-tips = Petua
help-questions = Soalan
rule-goal = { $preset ->
    [duel] Putih mula dahulu. Bawa empat buah anda keliling papan ikut arah jam ke empat petak rumah anda sebelum lawan.
    [teams] Anda sepasukan dengan pemain di seberang papan. Bawa { $pieces } buah masing-masing keliling papan ikut arah jam, kemudian melalui lorong sendiri ke tengah.
    [parchis] Bawa { $pieces } buah anda keliling petak bernombor lawan arah jam, kemudian melalui lorong anda ke tengah.
    [german] Bawa { $pieces } buah anda keliling papan ikut arah jam ke petak rumah anda.
   *[other] Bawa { $pieces } buah anda keliling papan ikut arah jam, kemudian melalui lorong anda ke tengah.
    [american] Bawa { $pieces } buah anda keliling papan lawan arah jam, kemudian melalui lorong anda ke tengah.
}
rule-goal-first = Jadi yang pertama membawa satu daripada { $pieces } buah anda mengelilingi papan sampai ke rumah.
rule-head-start = Buah pertama setiap pemain sudah ada di petak mula.
rule-must-move = Baling, kemudian gerakkan satu buah ikut nombor dadu. Jika ada buah yang boleh gerak, anda mesti gerak.
rule-six = { $forfeit ->
   *[on] Selepas gerak dengan 6, baling lagi. Jika dapat 6 tiga kali berturut-turut, yang ketiga batal dan giliran anda tamat.
    [off] Selepas gerak dengan 6, baling lagi, tidak kira berapa kali.
}
rule-unplayable-six = { $again ->
    [on] Jika tiada buah boleh gerak, giliran anda tamat, kecuali jika dapat 6.
   *[off] Jika tiada buah boleh gerak, giliran anda tamat, walaupun dapat 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Makan buah lawan, dapat baling lagi. Walau ada dua sebab untuk baling lagi, anda hanya dapat sekali.
    [off] Makan buah lawan tidak memberi balingan tambahan.
}
rule-home-bonus = { $bonus ->
   *[on] Buah sampai rumah, dapat baling lagi.
    [off] Buah sampai rumah tidak memberi balingan tambahan.
}
rule-three-tries = Jika semua buah di pangkalan atau di rumah, anda boleh baling hingga tiga kali untuk bergerak.
rule-no-blockades = Buah anda boleh berkongsi petak, dan tidak menyekat sesiapa.
rule-duel-tries = Selagi buah pertama belum keluar, anda ada hingga tiga siri balingan setiap giliran. Selepas itu, satu sahaja.
rule-duel-pass = Jika tiada buah boleh menghabiskan seluruh siri, giliran anda berlalu. Tiada giliran tambahan.
rule-parchis-six = Dapat 6, baling lagi, dan ia dikira 7 apabila pangkalan anda kosong. Dengan 6 anda mesti membuka benteng anda jika boleh.
rule-parchis-third-six = 6 yang ketiga berturut-turut menamatkan giliran anda, dan buah yang terakhir digerakkan balik ke pangkalan, kecuali jika ia di lorong atau di rumah.
rule-parchis-bonus = Apabila buah sampai rumah, anda dapat kira 10. Kiraan 10 atau 20 mesti dihabiskan oleh satu buah, atau ia hangus.
rule-parchis-count = Kiraan 20 mesti dihabiskan oleh satu buah, atau ia hangus.
rule-german-six = Setiap 6 baling lagi, walaupun tidak dapat digunakan.
rule-german-tries = Jika tiada buah di laluan, dan tiada yang boleh maju lagi di rumah, anda ada tiga balingan untuk mendapat 6.
rule-no-goal-jumping = Buah tidak boleh melepasi buah lain di petak rumah.
rule-two-dice = Mainkan dua dadu itu satu demi satu, dalam apa-apa urutan. Jika ada buah yang dapat menggunakan salah satunya, ia mesti dimainkan. Yang tidak dapat digunakan oleh mana-mana buah akan hangus.
rule-double = Dapat nombor kembar, baling lagi, walaupun tidak dapat digunakan.
rule-undersides = Apabila pangkalan anda kosong, nombor kembar turut memberi nombor di muka bawah dadu: 2 dan 2 memberi 2, 2, 5 dan 5.
rule-double-opens = Dengan nombor kembar, langkah pertama anda mesti membuka benteng anda jika boleh, kecuali jika langkah itu mengeluarkan buah.
rule-same-pair = Dua buah yang menjadi benteng semasa anda membaling tidak boleh sepetak semula dalam balingan itu, kecuali di rumah.
rule-third-double-front = Nombor kembar yang ketiga berturut-turut menamatkan giliran anda, dan buah anda yang paling depan balik ke pangkalan, walaupun dari lorong. Buah di rumah kekal di situ.
rule-third-double-last = Nombor kembar yang ketiga berturut-turut menamatkan giliran anda, dan buah yang terakhir digerakkan balik ke pangkalan, kecuali jika ia di lorong atau di rumah.
rule-two-sixes = Hanya 6 kembar dapat baling lagi, tidak kira berapa kali.
rule-other-die = Dadu pertama hanya boleh makan jika buah anda yang lain dapat menggunakan dadu kedua. Jika tiada, buah anda mesti terus maju.
rule-two-colours = Jika dua pemain, merah turut main hijau, dan kuning turut main biru. Buah warna kedua bernombor mulai 5. Dua warna anda tidak makan sesama sendiri, dan dikira satu pihak.
rule-end-duel = Pihak yang keempat-empat buahnya di petak rumah menang. Dua orang boleh bersetuju untuk seri.
rule-end-teams = Pasukan yang semua buahnya sampai rumah menang. Selepas semua buah anda sampai, guna giliran anda untuk menggerakkan buah rakan.
lesson-out = Keluar
lesson-out-text = { $one ->
    [on] Dapat 1 atau 6, satu buah keluar dari pangkalan ke petak mula anda. 1 tidak dapat baling lagi.
   *[off] Dapat 6, satu buah keluar dari pangkalan ke petak mula anda, yang ada anak panah.
}
lesson-capture = Makan buah
lesson-capture-text = Berhenti di petak buah lawan, dan semuanya pulang ke pangkalan. Buah yang hanya dilalui kekal di tempatnya.
lesson-capture-lone-text = Berhenti di petak buah lawan yang bersendirian, dan ia pulang ke pangkalan. Buah yang hanya dilalui kekal di tempatnya.
lesson-safe = Petak selamat
lesson-safe-text = Buah tidak boleh dimakan di bintang atau petak mula. Semua warna boleh berkongsi petak itu.
lesson-unsafe = Tiada tempat selamat
lesson-unsafe-text = Buah boleh dimakan di mana-mana petak laluan, walau di petak mulanya sendiri.
lesson-blockade = Sekatan
lesson-blockade-text = Dua buah sewarna di satu petak menghalang lawan daripada berhenti atau lalu di situ{ $safe ->
   *[on] , kecuali di bintang atau petak mula.
    [off] {"."}
}
lesson-partners = Rakan sepasukan
lesson-partners-text = Merah dengan kuning, hijau dengan biru. Rakan sepasukan tidak makan buah atau menyekat sesama sendiri.
lesson-home = Sampai rumah
lesson-home-text = Tiada siapa boleh ikut masuk lorong anda. Anda perlu nombor yang tepat untuk sampai rumah.
lesson-throw = Siri balingan
lesson-throw-text = Terus baling selagi dapat 6. Kemudian satu buah menghabiskan seluruh siri, berhenti sekali bagi setiap dadu. Dari pangkalan, 6 yang pertama mengeluarkannya.
lesson-duel-capture-text = Setiap kali berhenti di atas buah lawan, buah itu pulang ke pangkalan. Tiada petak laluan yang selamat.
lesson-own = Buah sendiri
lesson-own-text = Anda boleh melepasi buah sendiri, tetapi tidak boleh berhenti di atasnya.
lesson-duel-home-text = Penuhkan empat petak bulat anda. Lawan tidak boleh masuk. Anda tidak boleh melepasi petak terakhir.
lesson-many = Lima dan enam pemain
lesson-many-text = Papan mempunyai satu lengan bagi setiap pemain. Peraturannya sama, tetapi pusingannya lebih jauh.
lesson-pairs-text = Dua buah sewarna dalam satu petak tidak boleh dimakan. Lawan boleh melepasinya atau berhenti di petak yang sama.
lesson-round-text = Selagi anda belum makan, lorong anda berkunci dan buah anda berpusing lagi. Sekali makan, ia terbuka untuk semua buah anda.
lesson-parchis-out-text = Dapat 5, anda mesti keluarkan buah jika boleh. Jika dua warna memenuhi petak mula anda, satu buah lawan dimakan.
lesson-counting = Makan dan kira 20
lesson-counting-text = Berhenti di atas buah lawan yang bersendirian untuk menghantarnya balik. Kemudian gerakkan mana-mana satu buah yang sudah keluar sejauh 20 petak.
lesson-parchis-safe-text = Petak mula dan petak bulatan selamat, jadi dua warna boleh berkongsi. Satu petak muat dua buah sahaja.
lesson-barriers = Benteng
lesson-barriers-text = Dua buah sewarna menutup petaknya. Tiada siapa boleh berhenti atau lalu, termasuk pemiliknya.
lesson-start = Kosongkan petak mula
lesson-start-text = Selagi ada buah di pangkalan, 6 mesti mengeluarkannya, dan buah di petak mula anda mesti bergerak jika boleh.
lesson-german-capture-text = Berhenti di atas buah lawan untuk menghantarnya balik, walaupun di petak mulanya. Anda tidak boleh berhenti di atas buah sendiri.
lesson-goal-text = Setiap buah perlu petak rumahnya sendiri. Buah di situ masih boleh maju, tetapi tidak melebihi petak terakhir.
lesson-two-dice = Dua dadu, dua langkah
lesson-two-dice-text = Gerakkan dua buah dengan satu dadu setiap satu, atau satu buah dengan kedua-dua dadu, dan ia singgah selepas dadu pertama. Tekan buah, kemudian petak tujuannya.
lesson-american-out-text = Dapat 5, atau dua dadu berjumlah 5, anda mesti keluarkan buah jika boleh. Buah lawan yang bersendirian di petak mula anda dimakan.
lesson-two-dice-out-text = Dapat 5, atau dua dadu berjumlah 5, anda mesti keluarkan buah jika boleh. Jika dua warna memenuhi petak mula anda, satu buah lawan dimakan.
lesson-american-safe-text = Anda boleh melepasi lawan di petak mula atau petak bulatan, tetapi tidak boleh berhenti di situ. Di petak mula, hanya buah yang keluar dari pangkalan boleh makan.
lesson-nigerian-out-text = Dadu yang menunjukkan 6 boleh mengeluarkan buah ke petak mula anda. Dua dadu berjumlah 6 tidak boleh.
lesson-capture-home = Makan, terus ke rumah
lesson-capture-home-text = Berhenti di atas buah lawan untuk menghantarnya balik ke pangkalan, dan buah anda terus ke rumah. Jika ada beberapa lawan, anda makan yang sudah bergerak paling jauh.
tip-out = Keluarkan buah awal: lebih banyak buah, lebih banyak pilihan.
tip-behind = Kira enam petak di belakang anda. Lawan di situ boleh makan buah anda.
tip-counts = Awasi tujuh petak di belakang anda, dan ingat bahawa kiraan 10 atau 20 sampai lebih jauh.
tip-twelve = Awasi dua belas petak di belakang anda. Dua dadu sampai sejauh itu.
tip-safe = Berehat di petak selamat.
tip-capture = Makan buah lawan jika boleh, terutama yang sudah jauh.
tip-together = Jangan pecut dengan satu buah sahaja.
tip-starts = Jauhi petak mula lawan, dan segerakan buah terdepan anda ke rumah.
tip-lane = Guna nombor kecil di lorong jika tiada langkah yang lebih baik.
ask-dice = Adakah dadunya adil?
answer-dice = Sebelum setiap permainan, dadu semua pemain dikocok dan dimeterai, seperti satu set daun terup. Selepas tamat, Semak dadu membuka meterai itu dan menguji setiap balingan. Menutup aplikasi tidak akan mengubah dadu. Hanya permainan harian berbeza: dadunya terbuka kepada umum.
answer-dice-real = Permainan dengan dadu sendiri tiada meterai.
ask-computer = Adakah dadu komputer lebih baik?
answer-computer = Tidak. Komputer mendapat dadu dengan cara yang sama seperti anda, dan hanya nampak papan serta dadu yang sudah dibaling. Beza setiap tahap hanya pada buah yang dipilih.
ask-risk = Apakah maksud risiko dalam tip?
answer-risk = Ia ialah peluang sesuatu buah dimakan sebelum giliran anda seterusnya, jika semua lawan mengejarnya. Seluruh giliran setiap lawan dikira, termasuk 6, balingan tambahan dan bonus.
ask-undo = Boleh saya batalkan langkah?
answer-undo = Tidak, kerana anda tentu sudah nampak dadu yang seterusnya.
ask-online = Bagaimana main dalam talian?
answer-online = Buka bilik di Rakan dalam talian, dan hantar pautannya. Tidak perlu akaun. Pelayan membaling dadu, dan peranti anda menyemaknya selepas tamat. Jika masa anda habis, giliran itu dilangkau. Jika internet terputus, komputer main untuk anda sehingga anda kembali. Main pada satu telefon langsung tidak perlu internet.
ask-keys = Boleh guna papan kekunci?
answer-keys = Boleh. Space untuk baling, dan 1 hingga 4 untuk menggerakkan buah itu. Pembaca skrin menyebut setiap balingan dan langkah, dan menu boleh menerangkan kedudukan semua buah.
answer-keys-two-dice = Boleh. Space untuk baling, dan nombor buah untuk memilihnya. Kemudian Tab dan Enter untuk memilih petaknya, dan Escape untuk melepaskannya. Pembaca skrin menyebut setiap balingan dan langkah, dan menu boleh menerangkan kedudukan semua buah.

## Online

friends-online = Rakan dalam talian
friends-online-about = Hantar pautan. Tanpa akaun.
join-by-code = Masuk dengan kod
online-practice = Latihan dalam talian
room-online = Dalam talian
room-your-turn = Giliran anda
room-in-lobby = Belum mula
room-rematch = Diajak main lagi
room-over = Tamat: lihat keputusan
room-you-are-away = Komputer mengambil tempat anda. Kembalilah!
room-stand-in = Komputer main untuk { $name }
playing-as = Anda main sebagai { $name }. Nama itu boleh ditukar dalam Akaun.
your-name = Nama anda
your-name-hint = Taip nama untuk main
no-server = Main dalam talian memerlukan pelayan: seseorang menjalankan ludo-server pada komputer, dan anda masukkan alamatnya di sini atau buka pautan daripadanya.
static-host = Salinan Ludo ini tiada pelayan, jadi ia tidak boleh membuka bilik. Anda masih boleh menyertai rakan melalui pautannya.
server = Pelayan
server-address = Alamat pelayan
server-example = ludo.example.org
server-about = Bilik baharu dibuka di situ. Pautan sentiasa menuju ke pelayannya sendiri.
server-in-use = Digunakan: { $address }
room-seats = Tempat
room-level = Komputer
room-clock = Masa setiap balingan dan langkah
clock-choice = { $seconds ->
    [0] Santai
    [300] 5 min
   *[other] { $seconds } s
}
clock-about = { $seconds ->
    [0] Bilik santai tiada had masa. Boleh main berhari-hari.
    [300] Selepas 5 minit, giliran dilangkau.
   *[other] Selepas { $seconds } saat, giliran dilangkau.
}
open-room = Buka bilik
please-wait = Sebentar…
join-text = Taip kod, atau tampal pautan atau seluruh mesej.
join-text-link = Tampal pautan yang anda terima, atau seluruh mesej. Kod sahaja belum cukup, kerana aplikasi ini tiada pelayan sendiri.
join-field = Kod atau pautan
join-field-link = Pautan
join-find = Cari bilik
room = Bilik
room-message-opening = Membuka bilik…
room-message-no-room = Tiada bilik dengan kod ini. Mungkin sudah ditutup. Semak kod itu, atau minta pautan baharu.
room-message-closed = Bilik ini sudah ditutup.
room-message-hand-over = Pautan ini melog masuk peranti ini sebagai pemain yang membuatnya. Teruskan hanya jika anda sendiri yang membuatnya. Tempat anda di sini kekal.
hand-over-yes = Ia milik saya: teruskan
hand-over-no = Buka bilik sahaja
lobby = Lobi
lobby-invited = { $host } ajak anda main
lobby-seats = Pemain
lobby-free = Tempat kosong
lobby-you = Anda
lobby-host = Hos
lobby-rules = Peraturan
lobby-score = { $count ->
   *[other] { $count } kali menang
}
lobby-shrinks = Dengan kurang pemain, papan lebih kecil. Warna boleh berubah sehingga permainan bermula.
lobby-fill = Isi tempat kosong dengan komputer
lobby-fill-about = Jika tidak, warna kosong tidak ikut main.
lobby-may-fill = Hos boleh memberikan tempat kosong kepada komputer.
lobby-fill-teams = Pasukan perlu cukup empat pemain.
lobby-waiting = Menunggu { $host } mulakan
lobby-needs = { $teams ->
    [yes] Pasukan perlu empat pemain, sekurang-kurangnya dua bukan komputer. Tunggu rakan, atau isi tempat dengan komputer.
   *[no] Tunggu rakan, atau isi tempat dengan komputer.
}
lobby-full = Bilik sudah penuh. Tunggu di sini untuk menonton.
lobby-held = Tempat disimpan beberapa saat untuk mereka yang baru bermain.
lobby-join = Ikut main
lobby-swap = Tukar dengan { $name }
lobby-move = Pindah ke { $colour }
lobby-closes = Jika tiada apa berlaku, bilik ditutup pada { $date }.
table-not-here = Tiada di sini
table-not-seated = Belum duduk
table-members-only = Meja ini untuk ahlinya sahaja. Minta pautan baharu daripada hos.
table-invite = Jemput
table-change = Tukar
table-change-title = Tukar permainan
lobby-opposite = Dua pemain duduk bertentangan, jadi { $name } akan bermain { $colour }.
table-members = Ahli
table-remove-named = Keluarkan { $name }
table-remove-ask = Keluarkan { $name } dari meja ini?
table-remove-text = Dengan pautan itu dia masih boleh kembali, bersama kemenangannya. Pautan baharu menghalangnya.
table-remove = Keluarkan
table-new-link = Buat pautan baharu
table-new-link-ask = Buat pautan baharu?
table-new-link-text = Pautan lama hanya akan berfungsi untuk ahli meja. Skor kekal.
table-opens-text = Setakat ini hanya pemainnya sendiri boleh datang ke meja ini. Pautan baharu membolehkan kawan masuk, dan skor kekal.
table-leave = Tinggalkan meja ini
table-leave-ask = Tinggalkan meja ini?
table-leave-text = Ia hilang dari halaman Utama anda. Jika anda kembali melalui pautannya, kemenangan anda kembali juga. Untuk menunggu permainan seterusnya, pergi sahaja ke Utama.
table-leave-last-text = Anda satu-satunya ahli, jadi meja ditutup dan pautannya tidak berfungsi lagi. Untuk menunggu kawan, pergi sahaja ke Utama.
table-leave-no = Kekal
table-name = Namakan meja ini
table-name-label = Nama meja
table-name-hint = Hari Ahad
table-same-link = Pautan yang sama berfungsi untuk setiap permainan di sini.
table-seat-kept = Selagi anda di sini, anda ada tempat dalam permainan seterusnya.
table-start = Mula dengan { $count }
table-open = Buka
table-join = Sertai
table-watch = Tonton
table-watch-next = Tonton permainan seterusnya
table-playing = Sedang bermain
table-here = { $count ->
    [1] { $names } ada di sini
   *[other] { $names } ada di sini
}
start-ask = Mula main?
start-text = { $people ->
   *[other] { $people } orang
} akan main { $computers ->
    [0] tanpa komputer
   *[other] bersama { $computers } komputer
}. Tiada siapa boleh menyertai selepas mula.
start-changed = Tempat baru sahaja berubah. { $text }
start-yes = Mula main
start-no = Nanti dulu
invite-code = Kod bilik
invite-qr = Kod QR pautan
invite-share = Kongsi
invite-message = Jom main Ludo dengan saya!
invite-reach = { $reach ->
    [computer] Hanya komputer ini boleh membuka pautan.
    [wifi] Sesiapa pada Wi-Fi ini boleh membuka pautan.
   *[anyone] Sesiapa yang ada pautan boleh membukanya.
}
invite-watchers = Ajak orang menonton
open-in-app = Buka di aplikasi
hand-over = Sambung pada peranti lain
hand-over-text = Imbas ini atau buka pautan pada peranti anda yang lain. Sah sekali sahaja, selama lima minit. Jangan kongsi: sesiapa yang membukanya akan masuk sebagai anda.
link = Pautan
reconnecting = Menyambung semula…
everyone-away = Semua tiada. Permainan dijeda.
seat-away = Tiada · CPU main
seat-left = Keluar · CPU main
seat-offline = Tiada sambungan
watching = Anda sedang menonton.
you-are-away = Komputer sedang main untuk anda.
im-back = Saya kembali
missed = Semasa anda tiada, komputer { $moves ->
    [0] tidak membuat langkah
   *[other] membuat { $moves } langkah
} untuk anda.
understood = OK
stand-in-text = { $name } sudah sehari tidak main.
stand-in = Biar komputer main
clock-left = { $seconds ->
   *[other] { $seconds } saat lagi
}
draw-offer = Tawar seri
draw-offer-ask = Tawar seri?
draw-offer-text = Jika lawan setuju, tempat pertama dikongsi.
draw-offered = Anda sudah menawarkan seri.
draw-asked = { $name } menawarkan seri.
draw-accept = Terima
draw-decline = Tolak
draw-declined = Tawaran seri anda ditolak.
table-spoilt = Ada yang keluar atau tiada, jadi meja ini tidak memberi ganjaran. Anda boleh teruskan, atau keluar tanpa perlu menunggu.
table-repeats = Buat masa ini, semua meja yang dikira untuk anda berempat sudah digunakan, jadi meja ini tidak memberi apa-apa. Anda boleh terus bermain, atau keluar tanpa menunggu.
table-spoilt-by-you = Anda tiada tadi, jadi meja ini tidak memberi apa-apa, dan anda perlu menunggu sebelum mencari lagi.
step-out-ask = Tinggalkan meja ini sebentar?
step-out-text = Jika anda tidak segera kembali, komputer mengambil tempat anda dan meja ini tidak dikira untuk sesiapa.
leave = Tinggalkan permainan
leave-ask = Keluar terus?
leave-text = Komputer mengambil tempat anda, dan anda tidak boleh kembali. Untuk keluar sekejap, pergi sahaja ke Utama.
leave-public-text = Komputer mengambil tempat anda, dan meja ini tidak dikira untuk sesiapa. Anda perlu menunggu sebelum mencari lagi, makin lama setiap kali.
leave-spoilt-text = Meja ini sudah tidak memberi ganjaran. Komputer mengambil tempat anda, dan anda boleh terus mencari lagi.
leave-placed-text = Anda sudah tamat, dan kedudukan anda kekal. Permainan ini masuk dalam skor anda selepas yang lain selesai.
react = Reaksi
reaction = { $reaction ->
   *[hello] Hai!
    [well-played] Syabas
    [laugh] Ha ha!
    [wow] Wah!
    [oh-no] Alamak!
    [good-game] Seronok main
    [heart] Suka
    [good-luck] Semoga berjaya!
    [thanks] Terima kasih
    [sorry] Maaf!
    [so-close] Nyaris!
    [your-turn] Giliran anda
    [one-moment] Sebentar
    [one-more] Sekali lagi?
    [bye] Jumpa lagi
}
reacted = { $name }: { $reaction }
react-more = Reaksi lain
strangers = Laporkan atau sembunyikan pemain
strangers-text = Nama yang disembunyikan tidak lagi dipaparkan pada peranti ini, begitu juga reaksi pemainnya. Laporan turut menyembunyikannya, dan memberitahu pengendali pelayan ini.
strangers-mute = Senyapkan reaksi di meja awam
name-hide = Sembunyikan
name-report = Laporkan
name-hidden = Nama tersembunyi
names-show = Paparkan semula nama tersembunyi
name-reported = Nama itu telah dilaporkan.
operator-contact = Untuk menghubungi pengendali pelayan ini: { $contact }
problem-cause = { $cause ->
   *[silent] Pelayan tidak menjawab.
    [offline] Pelayan tidak menjawab kerana peranti ini di luar talian.
    [slow] Pelayan terlalu lambat menjawab.
    [unknown] Alamat pelayan tidak ditemui.
    [insecure] Sambungan selamat ke pelayan tidak dapat dibuat.
    [down] Pelayan tidak menjawab. Nampaknya ia tergendala.
    [busy] Terlalu banyak permintaan daripada rangkaian ini.
    [foreign] Yang menjawab bukan pelayan Ludo. Mungkin halaman log masuk Wi-Fi.
    [damaged] Jawapan pelayan rosak.
}
problem-retrying = { $cause } Ludo terus mencuba.
problem-check-connection = { $cause } Semak sambungan anda dan cuba lagi.
problem-try-later = { $cause } Cuba lagi nanti.
problem-newer = Ini memerlukan versi Ludo yang lebih baharu. Kemas kini aplikasi untuk meneruskan.
trouble-rate-limited = Terlalu banyak permintaan daripada rangkaian ini. Cuba lagi selepas seminit.
trouble-not-a-code = Tiada kod atau pautan di situ. Kod ada 8 huruf dan angka, seperti 7K3M-9QXA.
trouble-needs-link = Kod tidak menyatakan pelayannya. Minta pautan sahaja.
trouble-bad-server = Itu bukan alamat pelayan. Contoh yang betul: ludo.example.org.
trouble-room-full = Bilik sudah penuh.
trouble-started = Permainan sudah bermula.
trouble-seats-changed = Tempat baru sahaja berubah. Lihat dahulu dan cuba lagi.
trouble-removed = Anda tidak lagi mempunyai tempat di bilik ini.
trouble-kept-seat = Peranti ini sudah ada tempat dalam bilik ini, dan ia kekal. Bilik lain pemain itu ada di laman utama.
trouble-too-many-rooms = Anda berada dalam terlalu banyak bilik yang masih dibuka. Habiskan atau tinggalkan satu dahulu.
trouble-handover-spent = Pautan itu sudah digunakan atau luput. Buat yang baharu pada peranti anda yang lain.
trouble-refused = Pelayan tidak membenarkannya.
trouble-too-many-members = Meja ini ada { $most } ahli, iaitu hadnya. Hos boleh mengeluarkan seorang.
trouble-table-worn-out = Meja ini sudah mencapai had bilangan permainan. Buka meja baharu.
trouble-too-few-seats = Orang di sini lebih ramai daripada tempat duduk permainan itu.
trouble-removed-from-table = Hos telah mengeluarkan anda dari meja ini.

## Playing nearby, on one phone, on a big screen and over days

nearby = Main berdekatan
nearby-about = Di Wi-Fi anda. Tanpa internet.
nearby-text = Peranti ini menjadi hos permainan. Rakan di Wi-Fi yang sama, atau di hotspotnya, mengimbas kod dan bermain dalam pelayar mereka.
nearby-needs-app = Hanya aplikasi yang dipasang boleh menjadi hos. Pelayar boleh menyertai permainan.
room-nearby = Berdekatan
other-ways = Main tanpa pelayan
hosting = Anda sedang menjadi hos permainan berdekatan. Jika berhenti, rakan menunggu sehingga anda membukanya semula.
hosting-stop = Berhenti jadi hos
hosting-no-network = Tiada rangkaian untuk menjadi hos. Sambung ke Wi-Fi, atau hidupkan hotspot anda. Permainan disimpan.
hosting-port-in-use = Program lain sedang menggunakan port { $port }. Tutup program itu, dan peranti ini menjadi hos secara automatik. Permainan disimpan.
hosting-not-allowed = Ludo tidak dibenarkan menggunakan rangkaian setempat. Benarkannya dalam tetapan peranti. Permainan disimpan.
hosting-failed = Peranti ini tidak dapat menjadi hos sekarang. Semak rangkaian dan ruang kosongnya. Ludo terus mencuba.
host-gone = Hos tidak menjawab. Permainan bersambung apabila ia kembali, atau apabila anda mengimbas kodnya semula.
host-moved = Alamat sudah berubah. Rakan perlu mengimbas semula.
show-qr = Tunjuk kod
invite-scan = Rakan mengimbas ini dengan kamera mereka.
invite-keep-open = Biarkan Ludo di skrin: permainan berjalan pada peranti ini.
invite-mobile-data = Jika pautan tidak terbuka pada sesebuah telefon, matikan data mudah alihnya.
invite-not-yet = Kod untuk rakan anda muncul apabila peranti ini mula menjadi hos.
claim = Minta tempat saya
claim-text = Anda sudah bermain di sini tadi? Beritahu siapa anda, dan hos akan diminta memulangkan tempat anda.
claim-i-am = Saya { $name }
claim-waiting = Tunjukkan nombor ini kepada hos: { $number }
claim-refused = Hos tidak memberikan tempat itu kepada anda.
claim-asked = Adakah telefon yang menunjukkan { $number } milik { $name }? Ia meminta tempat itu.
claim-give = Beri tempat
claim-refuse = Tolak
trouble-only-host = Di sini hanya aplikasi hos boleh membuka bilik.
leave-host-text = Komputer mengambil tempat anda untuk selamanya. Yang lain hanya boleh terus bermain selagi Ludo terbuka pada peranti ini.
leave-together-text = Semua orang di telefon ini akan keluar. Komputer mengambil tempat anda, dan anda tidak boleh mendapatkannya semula.
companion-add = Tambah seseorang di telefon ini
companion-text = Dia mendapat tempat sendiri, dan anda bergilir menggunakan telefon.
companion-name = Namanya
companion-yes = Tambah
companion-here = Di telefon ini
companion-with = Di telefon { $name }
big-screen = Jadikan ini skrin besar
big-screen-scan = Imbas untuk sertai
big-screen-next = Permainan seterusnya dipaparkan di sini sebaik sahaja bermula.
big-screen-leave = Keluar dari skrin besar
autoplay = Panggil hanya untuk memilih
autoplay-about = Balingan dan langkah tanpa pilihan dibuat automatik untuk semua.
slow-suggests-quick = Ini mungkin berminggu-minggu. Tukar ke Pantas
missed-since = Sejak lawatan terakhir, { $moves } langkah dibuat untuk anda.
missed-captured = Anda makan { $count } buah lawan.
missed-lost = { $count } buah anda dimakan.
missed-home = { $count } buah sampai rumah.
alerts = Beritahu apabila giliran saya
alerts-waiting = Beritahu apabila ada yang menunggu
alerts-about = Melalui pemberitahuan: siapa yang menunggu di meja anda, dan giliran anda di bilik perlahan.
alerts-not-in-app = Aplikasi yang dipasang tidak dapat memberitahu giliran anda. Rakan boleh mencuit anda, dan aplikasi web boleh memberitahu.
alerts-not-here = Pelayar ini tidak dapat memberitahu giliran anda. Ia memerlukan alamat https, dan pada iPhone, Ludo di Skrin Utama.
alerts-blocked = Pemberitahuan disekat untuk laman ini. Benarkannya dalam tetapan pelayar.
alerts-failed = Pelayar tidak dapat menyediakan pemberitahuan. Semak sambungan anda, dan cuba lagi.
alerts-refused = Pelayan ini tidak menghantar ke perkhidmatan pemberitahuan pelayar ini.
title-turns = ({ $count }) Giliran anda · Ludo
nudge = Cuit
nudge-send = Hantar ini kepadanya
nudge-message = { $name }, giliran anda dalam Ludo!
nudge-named = Cuit { $name }
nudge-table-message = Meja sudah dibuka. Jom main Ludo!
waited-minutes = Sudah { $count } min
waited-hours = Sudah { $count } jam
waited-days = Sudah { $count } hari

## The account

account = Akaun
sign-in = Log masuk
sign-out = Log keluar
sign-out-ask = Log keluar di tengah meja awam?
sign-out-text = Jika anda tidak menyambung pada peranti lain, komputer mengambil tempat anda, dan meja tidak dikira untuk sesiapa. Anda perlu menunggu sebelum mencari lagi.
rename = Tukar nama saya
rename-text = Ia dipaparkan dalam liga, dan dalam bilik yang anda sertai selepas ini.
choose-name-text = Akaun anda sudah sedia. Pilih nama yang dilihat oleh pemain lain.
name-is-fixed = Pengendali pelayan ini memilih nama ini.
sign-in-text = Meja awam, liga dan kredit memerlukan akaun. Kali pertama atau bukan, caranya sama, dan bilik anda kekal.
sign-in-required = Di pelayan ini, setiap permainan dalam talian memerlukan akaun. Kali pertama atau bukan, caranya sama.
email = Alamat e-mel
email-about = Kami akan hantar kod. Tiada kata laluan, dan pemain lain tidak nampak alamat anda.
send-code = Hantar kod
code = Kod
code-sent = Kod enam digit sedang dihantar ke { $email }. Sah selama sepuluh minit.
code-again = Hantar kod baharu
code-sent-again = Kod baharu sedang dihantar.
change-address = Guna alamat lain
mail-outbox = Pelayan ini tidak menghantar e-mel. Kod anda ada dalam peti keluarnya, jadi tanya pengendalinya.
terms = Terma
privacy = Privasi
terms-and-privacy = Terma dan privasi
terms-version = Versi { $version }
terms-accept = Saya terima terma ini
terms-accept-about = Dan sudah membaca nota privasi.
terms-accept-new = Terima terma baharu
terms-new = Terma baharu
terms-new-text = Terma sudah berubah. Terima untuk meneruskan.
account-export = Eksport data saya
account-delete = Padam akaun saya
account-delete-ask = Padam akaun anda?
account-delete-text = Alamat dan nama anda dipadam, anda keluar daripada permainan yang belum tamat, dan kredit serta kupon anda hilang. Rekod dan keputusan kekal, tanpa nama. Ini tidak boleh dibatalkan.
account-delete-yes = Padam selamanya
wait-seconds = { $count ->
   *[other] { $count } saat
}
wait-minutes = { $count ->
   *[other] { $count } minit
}
wait-hours = { $count } jam
refusal-bad-email = Semak alamat itu: mel tidak dapat dihantar kepadanya. Contohnya ana@example.org.
refusal-wrong-code = Kod itu salah atau sudah luput. Selepas lima kali salah, anda perlu kod baharu.
refusal-too-many-codes = Alamat itu sudah menerima banyak kod. Cuba lagi selepas { $wait }.
refusal-mail-down = Pelayan tidak dapat menghantar e-mel. Cuba sebentar lagi.
refusal-new-terms = Terma baru sahaja berubah. Baca dan terima untuk meneruskan.
refusal-signed-out = Anda telah dilog keluar.
refusal-banned = Pengendali pelayan ini telah menyekat akaun ini.
refusal-name = Nama itu tidak boleh ditunjukkan kepada orang asing.
refusal-name-where = Pilih nama lain dalam Akaun.
refusal-switched-off = Pelayan ini tidak menyediakannya.
refusal-offer-gone = Tawaran itu baru sahaja habis. Kredit anda tidak ditolak.
refusal-too-few-credits = Kredit anda yang disahkan tidak cukup.

## Public tables and the league

public-table = Meja awam
search = Cari meja
search-again = Cari meja lain
search-cancel = Batal carian
search-title = Lawan tiga orang lain
search-others = { $count ->
    [0] Belum ada yang menunggu.
   *[other] { $count } orang sedang menunggu.
}
searching = Mencari pemain…
search-waiting = Sudah ada { $count } daripada 4, termasuk anda.
search-dropped = Anda tiada tadi, jadi carian dihentikan.
search-long = Agak lama pula. Anda boleh terus menunggu, atau berlatih dengan komputer, tanpa mata atau kredit.
search-rules = Peraturan Lumba, 30 saat setiap balingan dan langkah.
search-people = Sentiasa empat orang. Permainan bermula sendiri.
search-stay = Main hingga tamat. Jika anda keluar, atau komputer terpaksa bermain untuk anda, meja tidak dikira untuk sesiapa, dan anda perlu menunggu sebelum mencari lagi.
search-wait = Anda meninggalkan meja atau tiada tadi. Anda boleh cari lagi selepas { $wait }.
league = Liga
league-tab = { $league ->
   *[weekly] Minggu
    [monthly] Bulan
    [all_time] Semua
}
league-weekly = Liga mingguan
league-monthly = Liga bulanan
league-rank = No.
league-your-rank = Tempat anda
league-points = Mata
league-tables = Meja
league-nameless = Akaun dipadam
league-empty = Belum ada meja yang dikira di sini.
league-ends = Ditutup pada { $date }.
league-ended = Yang ini ditutup pada { $date }.
league-last = { $league ->
   *[weekly] Minggu lepas
    [monthly] Bulan lepas
}
league-earlier = { $league ->
   *[weekly] Minggu sebelumnya
    [monthly] Bulan sebelumnya
}
league-current = { $league ->
   *[weekly] Minggu ini
    [monthly] Bulan ini
}
league-sign-in = Log masuk untuk sertai
out-of = { $count } / { $most }
page = Halaman { $page } / { $pages }
page-before = Halaman sebelumnya
page-after = Halaman seterusnya
benefits = Ganjaran meja awam
benefit-open = Dibuka
benefit-scheduled = Belum buka
benefit-since = Sejak { $date }
benefit-from = Mulai { $date }
benefit-points = { $first }, { $second }, { $third } dan { $fourth } mata ikut kedudukan, untuk { $tables } meja pertama anda. Semua minggu dijumlahkan dalam liga keseluruhan.
benefit-monthly = Sama juga, untuk sebulan.
benefit-credits = { $each } setiap meja, hingga { $day } sehari dan { $week } seminggu.
benefits-zone = Hari, minggu dan bulan ikut waktu { $zone }. Masa yang dipaparkan ikut peranti anda.
benefits-plainly = Dadu bergantung pada nasib. Tiada permainan menjamin mata, kredit atau hadiah, dan kemenangan sahaja tidak memberi apa-apa perkhidmatan. Bilik peribadi, pasukan dan latihan tiada ganjaran. Tiada wang bertukar tangan dalam aplikasi ini.
earned-pending = Keputusan sedang disemak…
earned-void = Pengendali pelayan telah membatalkan meja ini. Mata dan kreditnya ditarik balik.
earned-nothing = Tiada mata atau kredit: { $reason ->
    [not-public] hanya meja awam dikira.
    [not-four] meja ini tidak cukup empat orang.
    [not-finished] permainan tidak dihabiskan.
    [no-account] seorang pemain tiada akaun yang disahkan semasa mula atau tamat.
    [old-terms] seorang pemain belum menerima terma terkini semasa mula atau tamat.
    [left] seorang pemain meninggalkan meja.
    [computer] komputer main untuk pemain yang tiada.
    [same-day] anda berempat sudah mencapai had meja bersama untuk sehari.
    [same-week] anda berempat sudah mencapai had meja bersama untuk seminggu.
    [invalid] rekod permainan gagal semakan.
   *[other] meja ini tidak dikira.
}
withheld = { $benefit }: { $why }
withheld-not-open = hanya meja yang bermula dari { $date } dikira.
withheld-tables = { $limit } meja pertama anda sudah dikira.
withheld-short = permainan tamat dalam kurang daripada { $limit } saat.
withheld-rolls = anda membaling kurang daripada { $limit } kali.
withheld-day = anda sudah mencapai had { $limit } sehari.
withheld-week = anda sudah mencapai had { $limit } seminggu.
withheld-banned = akaun ini disekat.
withheld-other = meja ini tidak dikira.

## Discounts

discounts = Diskaun saya
credits = Kredit
credits-count = { $count ->
   *[other] { $count } kredit
}
credits-balance = Kredit
credits-balance-about = Boleh digunakan
credits-owed = Kredit seterusnya menampung ini dahulu
credits-voided = Kredit ditarik balik kerana meja dibatalkan: { $count }
credits-pending = Belum sah
credits-pending-about = Masih disemak
coupons = Kupon
coupons-none = Permohonan menjadi kupon setelah disahkan.
coupon-valid = Boleh guna
coupon-used = Sudah guna
coupon-expired = Luput
coupon-qr = Kod QR kupon
coupon-about = Tunjukkan kepada kakitangan. Sah sekali sahaja.
until = Hingga { $date }
requests = Permohonan
requests-none = Tiada yang menunggu.
request-waiting = Menunggu
request-about = Belum jadi diskaun selagi belum disahkan.
request-refused = Ditolak
request-refunded = Kredit dipulangkan: { $price }
request-cancel = Batalkan permohonan
request-keep = Terus tunggu
request-cancel-text = Permohonan ini masih menunggu. Jika dibatalkan, { $price } kredit anda dikembalikan.
offers = Tawaran
offers-none = Tiada tawaran buat masa ini.
offer-stock = { $count ->
    [0] Habis
   *[other] Tinggal { $count }
}
offer-text = Permohonan ini menggunakan { $price } kredit anda. Diskaun hanya sah setelah kuponnya disahkan. Jika permohonan ditolak, kredit dipulangkan.
offer-yes = Mohon

## Messages

notice-damaged = { $kind ->
   *[game] Satu permainan tersimpan rosak. Sudah diasingkan, bukan dipadam.
    [settings] Sesetengah tetapan rosak. Sudah diasingkan, dan tetapan biasa digunakan.
    [rules] Peraturan simpanan anda rosak. Sudah diasingkan, bukan dipadam.
    [room] Butiran salah satu bilik anda rosak. Tiada apa-apa yang dipadam.
    [progress] Rentetan dan kedudukan anda di tangga juara rosak. Ia telah diasingkan, bukan dipadam.
    [people] Senarai orang rosak. Ia diasingkan, dan dibuat semula daripada permainan anda.
}
notice-newer = { $kind ->
   *[game] Satu permainan tersimpan datang daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk membukanya.
    [settings] Sesetengah tetapan datang daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk menggunakannya.
    [rules] Sesetengah peraturan simpanan datang daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk menggunakannya.
    [room] Salah satu bilik anda memerlukan versi Ludo yang lebih baharu. Kemas kini aplikasi untuk membukanya.
    [progress] Rentetan dan kedudukan anda di tangga juara datang daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk menggunakannya.
    [people] Senarai orang datang daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk menggunakannya.
}
notice-archive-blocked = Permainan lalu anda tidak dapat dibaca sekarang. Ia tidak dipadam.
notice-store-full = Storan penuh, jadi tiada apa yang disimpan. Anda boleh terus main. Padam permainan lepas di Skor untuk mengosongkan ruang.
notice-store-blocked = Storan disekat, jadi tiada apa yang disimpan. Anda boleh terus main sehingga Ludo ditutup.
notice-not-deleted = Storan disekat, jadi ia tidak dapat dipadam.
notice-no-such-game = Permainan itu tiada dalam peranti ini.
notice-too-many-games = Anda ada { $most } permainan yang belum tamat. Habiskan atau hentikan satu dahulu.
notice-too-many-rule-sets = Anda ada { $most } set peraturan. Padam satu dahulu.
notice-bad-plan = Pemain ini tidak boleh main dengan peraturan ini. Pilih semula permainan dan pemain.
notice-no-thinker = Tahap Sukar tidak dapat dimuatkan, dan Ludo terus mencuba. Tahap ini perlu internet sekali, dan pelayar tahun 2023 ke atas. Mudah dan Sederhana sentiasa berfungsi.
imported = Ditambah:
imported-nothing = Tiada apa-apa ditambah.
imported-all = Semua isi fail kini ada di sini.
imported-count = { $kind ->
   *[games] Permainan lalu
    [running] Permainan belum tamat
    [rules] Set peraturan
    [set-ups] Persediaan permainan
    [days] Permainan harian yang tamat
    [rivals] Lawan yang ditewaskan di tangga juara
    [people] Orang
}: { $count }
left-out = Ditinggalkan:
left-out-count = { $why ->
   *[damaged] Rosak
    [newer] Daripada versi Ludo yang lebih baharu
    [mismatch] Dadunya gagal dalam semakan
    [own] Peranti ini mengekalkan versinya sendiri
    [room] Tiada ruang pada peranti ini
}: { $count }
notice-import-foreign = Fail ini bukan eksport daripada Ludo, atau tidak lengkap.
notice-import-newer = Fail ini daripada versi Ludo yang lebih baharu. Kemas kini aplikasi untuk mengimportnya.
notice-import-too-large = Fail ini terlalu besar untuk diimport. Hadnya { $most } MB.
notice-no-randomness = Peranti ini tidak memberi nombor rawak, jadi dadu tidak dapat dimeterai.
notice-account-deleted = Akaun anda telah dipadam.
notice-deletion-waits = Data dalam talian anda sudah tiada pada peranti ini. Ludo akan memberitahu pelayan sebaik sahaja dapat menghubunginya.
notice-guest-deleted = Data dalam talian anda telah dipadam.
notice-not-exported = Sebahagian simpanan anda tidak dapat dibaca sekarang, jadi tiada fail dibuat.
notice-exported-parts = Permainan anda memerlukan { $count } fail. Simpan semuanya, dan import setiap satu.
notice-language = Bahasa anda tidak dapat dimuatkan. Ludo terus mencuba.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Kod Ludo anda ialah { $code }
mail-body =
    Taip kod ini dalam Ludo untuk log masuk:

    { $code }

    Sah sekali sahaja, selama sepuluh minit. Jangan beri kepada sesiapa.
    Jika anda tidak memintanya, abaikan sahaja e-mel ini.
staff-title = Kupon Ludo
staff-key = Kunci kakitangan
staff-code = Kod kupon
staff-check = Semak
staff-redeem = Tebus
staff-forget = Lupakan kunci
staff-valid = Sah
staff-used = Sudah digunakan
staff-expired = Luput
staff-redeemed = Ditebus
staff-wrong-key = Kunci kakitangan salah
staff-unknown = Kupon tidak wujud
staff-spent = Sudah digunakan atau luput
staff-unreachable = Pelayan tidak menjawab
staff-unreachable-about = Semak kupon sekali lagi untuk melihat sama ada sudah ditebus.
fault = { $fault ->
    [unauthorized] Anda belum log masuk.
    [not_seated] Anda tiada tempat di bilik ini.
    [not_host] Hanya hos boleh melakukannya.
    [not_your_turn] Bukan giliran anda.
    [no_such_room] Tiada bilik dengan kod ini.
    [no_such_handover] Pautan itu sudah digunakan atau luput.
    [no_such_route] Laluan itu tiada pada pelayan.
    [wrong_method] Laluan ini menggunakan kaedah lain.
    [stale] Bilik sudah berubah.
    [room_full] Bilik sudah penuh.
    [started] Permainan sudah bermula.
    [not_started] Permainan belum bermula.
    [not_over] Permainan belum tamat.
    [second_salt] Anda sudah menghantar garam (nilai rawak) untuk dadu.
    [too_many_rooms] Anda berada dalam terlalu banyak bilik yang masih dibuka.
    [too_large] Permintaan terlalu besar.
    [too_slow] Permintaan itu terlalu lambat sampai.
    [bad_field] Satu medan dalam permintaan salah.
    [illegal_action] Peraturan tidak membenarkannya.
    [too_few_players] Pemain tidak cukup.
    [rate_limited] Terlalu banyak permintaan daripada rangkaian anda.
    [unavailable] Pelayan tidak dapat melakukannya sekarang.
    [bad_email] Itu bukan alamat e-mel.
    [wrong_code] Kod itu salah atau sudah luput.
    [too_many_codes] Alamat itu sudah menerima banyak kod buat masa ini.
    [mail_down] E-mel tidak dapat dihantar.
    [signed_in] Anda sudah log masuk dengan alamat lain.
    [account_needed] Anda perlu akaun yang disahkan.
    [terms_needed] Terma terkini perlu diterima dahulu.
    [banned] Akaun ini disekat.
    [must_wait] Anda perlu menunggu sebelum mencari lagi.
    [switched_off] Pelayan ini tidak menyediakannya.
    [no_such_offer] Tawaran itu tidak wujud.
    [sold_out] Tawaran itu sudah habis.
    [too_few_credits] Kredit anda yang disahkan tidak cukup.
    [no_such_coupon] Kupon itu tidak wujud.
    [coupon_spent] Kupon ini sudah digunakan atau luput.
    [members_only] Meja ini untuk ahlinya sahaja.
    [table_full] Meja ini penuh.
    [name_refused] Nama itu tidak boleh ditunjukkan kepada orang asing.
   *[other] Pelayan tidak membenarkannya.
}
push-turn = Giliran anda, { $name }
push-over = Permainan sudah tamat. Lihat siapa yang menang!
push-waiting = { $name } menunggu untuk bermain
push-game = Ludo: { $names }
