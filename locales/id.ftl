# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Bahasa Indonesia
language-direction = ltr
app-name = Ludo
back = Kembali
close = Tutup
dismiss = Abaikan
try-again = Coba lagi
home = Beranda
save = Simpan
copy = Salin
copy-done = Tersalin
copy-failed = Pilih teksnya untuk menyalin
percent = { $value }%
decimal-mark = {","}
full-stop = {"."}
start-too-old = Browser ini terlalu usang untuk Ludo. Perbarui browser, atau Android System WebView, atau iOS ke 16.4 atau yang lebih baru.
start-failed = Ludo tidak bisa dimuat. Periksa koneksimu, lalu buka lagi.
loading-failed = Layar ini tidak dapat dimuat. Periksa koneksimu. Ludo terus mencoba.

## Players

colour-name = { $colour ->
   *[red] Merah
    [green] Hijau
    [yellow] Kuning
    [blue] Biru
    [white] Putih
    [black] Hitam
    [purple] Ungu
    [orange] Oranye
}
colour = { $colour ->
   *[red] merah
    [green] hijau
    [yellow] kuning
    [blue] biru
    [white] putih
    [black] hitam
    [purple] ungu
    [orange] oranye
}
level = { $level ->
   *[person] Orang
    [random] Acak
    [easy] Mudah
    [medium] Sedang
    [hard] Sulit
}
computer = Komputer { level }
computer-name = { $colour ->
   *[red] Ceri
    [green] Kiwi
    [yellow] Surya
    [blue] Langit
    [white] Awan
    [black] Kopi
    [purple] Anggur
    [orange] Jeruk
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] ke-1
    [2] ke-2
    [3] ke-3
   *[other] ke-{ $place }
}
pieces-home = { $count } di rumah
squares-come = Kemajuan: { $count } kotak
team = Tim { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = rekan { $partner }
people = Orang
person-new = Orang baru
person-name = Nama, kalau mau
person-face = Wajah
face = { $face ->
   *[fox] Rubah
    [unicorn] Unikorn
    [tiger] Harimau
    [turtle] Kura-kura
    [panda] Panda
    [dog] Anjing
    [cat] Kucing
    [frog] Katak
    [lion] Singa
    [rabbit] Kelinci
    [owl] Burung hantu
    [bear] Beruang
    [monkey] Monyet
    [penguin] Penguin
    [octopus] Gurita
    [koala] Koala
    [chick] Anak ayam
    [elephant] Gajah
    [butterfly] Kupu-kupu
    [mouse] Tikus
    [whale] Paus
    [sunflower] Bunga
    [pig] Babi
    [rocket] Roket
}
person-colour = Warna favorit
person-edit = Ubah nama atau wajah
person-is-me = Main sendiri, di tangga juara, dan online
person-switch = Ganti
person-switch-to = Ganti ke { $name }
person-name-taken = Nama ini sudah dipakai di sini. Tambahkan huruf atau nama panggilan.
person-face-taken = Sudah ada yang hanya memakai wajah ini. Ketik nama, atau pilih wajah lain.
people-too-many = Ludo menyimpan hingga { $most } orang. Hapus atau gabungkan seseorang dulu. Tamu selalu bisa main.
pick-face = Pilih wajah
who-are-you = Siapa kamu?
who-are-you-about = Pilih wajah untuk menyimpan kemenanganmu.
not-now = Nanti saja
merge = Gabungkan dengan orang lain
merge-ask = { $name } ada dua kali? Pilih yang satunya.
merge-text = Semua permainan { $gone } akan dihitung untuk { $kept }, dan hanya { $kept } yang tersisa. Ini tidak bisa dibatalkan.
merge-yes = Gabungkan
merge-have-met = Keduanya pernah main di permainan yang sama, jadi bukan satu orang.
remove = Hapus orang ini
remove-ask = Hapus { $name }?
remove-text = Namanya hilang dari permainan lalu, dan hari beruntun serta tangga juaranya dihapus. Hasil yang lain tetap ada.
remove-is-playing = Orang ini ada di permainan yang belum selesai. Selesaikan atau menyerah dulu.
namesakes-ask = Apakah “{ $theirs }” di berkas sama dengan “{ $own }” di perangkat ini?
namesakes-same = Orang yang sama
namesakes-other = Orang lain
namesakes-all = Sama semua

## Home

tagline = Aturanmu sendiri, dengan dadu yang bisa dicek.
continue = Lanjutkan
play = Main
play-again = Main lagi
door-computer = Komputer
door-together = Bersama
door-friends = Teman
people-as = Orang. Kamu main sebagai { $name }
ladder-step = Lawan { $step } dari { $steps }
quick-game = Main cepat
quick-game-about = Sekali ketuk, beberapa menit
against-computer = Lawan komputer
pass-phone = Gantian satu HP
services = Meja umum dan liga

## Set-up

setup-game = Permainan
setup-title = Siapa yang main?
setup-hint = Ketuk wajah untuk mendudukkannya
setup-needs = Dudukkan { $count } pemain untuk mulai
setup-full = Permainan ini hanya punya { $most } kursi
setup-left-out = Permainan ini punya { $most } kursi. Tidak ikut: { $names }.
guest = Tamu
tray-new = Baru
more-games = Lainnya
unseat = Keluarkan dari papan
real-dice = Dadu sendiri
real-dice-about = Lempar dadu asli, lalu ketuk angkanya.
real-dice-text = Orang melempar dadunya sendiri, jadi permainan ini tanpa segel. Komputer melempar di aplikasi.
real-dice-ask = Lempar dadumu, lalu ketuk angkanya
real-dice-first = Lempar kedua dadu, lalu ketuk angka pertama
real-dice-second = Sekarang ketuk angka dadu kedua
real-dice-over = Angka lain mengulang dari awal
confirm-die = Ketuk { $die } sekali lagi untuk memastikan
setup-minutes = Sekitar { $minutes } menit
help-small = Bantuan untuk si kecil
help-for = Bantuan untuk { $name }
help-who = Siapa yang dibantu?
help-none = Tidak ada
help-about = Bantuan tidak pernah mengubah dadu. Langkah terbaik dan modal awal berlaku offline, kecuali di permainan hari ini dan tangga juara, dan semua bisa melihatnya.
show-best = Tunjukkan langkah terbaik
show-best-about = Pion yang tepat melompat. Pilihan tetap bebas.
start-help = Modal awal
start-help-about = Jumlah pion yang mulai di rumah.
start-cut = Aturan ini mengurangi modal awal { $name } menjadi { $count }.
confirm-moves = Pastikan langkahku
confirm-moves-about = Ketukan pertama menunjukkan langkah, yang kedua menjalankannya.
confirm-move = Ketuk lagi untuk menjalankan pion { $piece }
had-start = Modal awal { $name }: { $count } sudah di rumah.
start = Mulai
name-too-long = Nama paling panjang { $most } karakter.
name-taken = Nama ini sudah dipakai pemain lain.
preset = { $preset ->
   *[classic] Klasik
    [league] Balap
    [teams] Tim
    [quick] Cepat
    [duel] Duel
    [parchis] Parchís
    [german] Jerman
    [american] Amerika
    [parchis_two_dice] Parchís 2 dadu
    [nigerian] Nigeria
}
preset-changed = { $preset } dengan aturan sendiri
preset-about = { $preset ->
   *[classic] Permainan keluarga, sampai semua dapat urutan.
    [league] Permainan usai begitu satu pemain sampai rumah.
    [teams] Merah dan kuning lawan hijau dan biru.
    [quick] Masing-masing dua pion, satu sudah keluar.
    [duel] Putih lawan hitam, tanpa kotak aman.
    [parchis] Dari Spanyol: ada palang, dan bonus 20 jika makan.
    [german] Satu kotak satu pion, dan tak ada tempat aman.
    [american] Dua dadu, ada palang, dan angka kembar memberi empat langkah.
    [parchis_two_dice] Parchís dengan dua dadu. Angka kembar, lempar lagi.
    [nigerian] Dua dadu, dan pionmu langsung masuk rumah jika makan.
}
indian = India
indian-about = Makan dulu, baru masuk rumah. Pasangan aman.
many-suggests-quick = Berlima atau berenam itu lama. Main Cepat saja
house-rules = Aturan sendiri
house-rules-changes = { $count ->
    [0] Tanpa perubahan
   *[other] { $count } perubahan
}
switch = { $switch ->
   *[one_releases] Keluar dengan 1
    [capture_bonus] Bonus makan
    [home_bonus] Bonus rumah
    [three_sixes_forfeit] Tiga kali 6, giliran hangus
    [unplayable_six_rolls_again] Setiap 6 lempar lagi
    [safe_squares] Kotak aman
    [blockades] Blokade
    [three_tries] Tiga kesempatan
    [head_start] Mulai di luar
    [must_capture] Wajib makan
    [no_stacking] Dilarang menumpuk
    [safe_pairs] Pasangan aman
    [capture_to_go_home] Makan dulu, baru ke rumah
    [goal_jumping] Melompat di rumah
    [two_colours] Dua warna per pemain
}
switch-about = { $switch ->
   *[one_releases] Angka 1 juga mengeluarkan pion.
    [capture_bonus] Setelah memakan pion, boleh lempar lagi.
    [home_bonus] Setelah pion masuk rumah, boleh lempar lagi.
    [three_sixes_forfeit] Angka 6 yang ketiga berturut-turut tidak dimainkan.
    [unplayable_six_rolls_again] Jika 6 tak bisa dipakai pion mana pun, tetap lempar lagi.
    [safe_squares] Pion tak bisa dimakan di kotak awal dan bintang.
    [blockades] Dua pion sekotak menghadang lawan.
    [three_tries] Ada tiga lemparan jika tak ada pion di luar.
    [head_start] Satu pion langsung mulai di kotak awal.
    [must_capture] Pemain yang bisa memakan pion wajib memakannya.
    [no_stacking] Di lintasan, pionmu hanya boleh menumpuk di kotak aman.
    [safe_pairs] Dua pion sekotak tidak bisa dimakan.
    [capture_to_go_home] Lorongmu baru terbuka setelah kamu memakan pion.
    [goal_jumping] Pion boleh saling melewati di kotak rumah.
    [two_colours] Jika main berdua, tiap pemain memegang dua warna.
}
switch-idle = Tidak berpengaruh bersama “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] aktif
    [off] nonaktif
}
pieces-set = { $count } pion per pemain
pieces = Pion per pemain
pieces-about = Makin sedikit pion, makin cepat selesai.
finish-title = Akhir permainan
finish = { $finish ->
   *[places] Sampai semua dapat urutan
    [first_by_progress] Pertama sampai, lalu menurut jarak
    [first_by_home] Pertama sampai, lalu menurut pion di rumah
    [first_piece] Pion pertama di rumah menang
}
finish-about = { $finish ->
   *[places] Permainan berlanjut sampai tersisa satu pemain. Urutannya menurut siapa yang selesai lebih dulu.
    [first_by_progress] Permainan usai begitu semua pion satu pemain masuk rumah. Yang lain diurutkan menurut jarak tempuh pionnya.
    [first_by_home] Permainan usai begitu semua pion satu pemain masuk rumah. Yang lain diurutkan menurut jumlah pion di rumah, lalu jarak tempuhnya.
    [first_piece] Pion pertama yang masuk rumah memenangkan permainan. Yang lain diurutkan menurut jarak tempuh pionnya.
}
save-rules = Simpan aturan ini
save-rules-text = Lain kali, tinggal pilih namanya. Jika namanya sudah kamu pakai, aturan lama dengan nama itu akan diganti.
save-rules-name = Nama aturan ini
save-rules-example = Aturan kita
save-rules-taken = Nama ini sudah dipakai permainan bawaan aplikasi.
delete-rules = Hapus “{ $name }”
delete-rules-ask = Hapus “{ $name }”?
delete-rules-text = Permainan yang memakai aturan ini tetap memakainya.
delete-rules-no = Jangan hapus
reset-rules = Kembali ke { $preset } biasa

## The table

board = Papan permainan. Posisinya bisa dijelaskan lewat menu.
menu = Menu
table-unsaved = Tak tersimpan
table-over = Permainan usai!
roll = Lempar
move = Jalan
is-playing = { $name } sedang main
leading = Memimpin
progress = { $percent }% perjalanan, { $count } di rumah
die-unrolled = Dadu, belum dilempar
dice-unrolled = Kedua dadu, belum dilempar
first-roll = { $board ->
   *[cross] Ketuk Lempar, atau dadunya
    [duel] Angka 6 mengeluarkan pion
    [two-dice] Ketuk Lempar, atau dadunya
}
turn-yours = Giliranmu, { $name }
turn-again = Lempar lagi, { $name }
turn-theirs = Giliran { $name }
rolling = { $name } melempar…
rolled = { $name } dapat { $dice }
you-rolled = { $name }, kamu dapat { $dice }
moment-capture = { $name } makan { $victims }!
moment-home = Pion { $name } masuk rumah!
moment-all-home = Semua pion { $name } di rumah!
moment-sent-back = Pion { $name } ke kandang!
counts = { $name } dapat bonus { $count }
left-to-play = Belum dimainkan: { $amounts }
bonus-earned = Bonus { $count } kotak
bonus-lost = Tak ada pion yang bisa maju { $count }
dice-lost = Tidak ada pion yang bisa memainkan { $amounts }
six-counts-seven = Angka 6 dihitung 7
undersides-count = Dadu kembar juga memainkan sisi bawahnya
choose-piece = Pilih pion
choose-square = Pilih tujuan pion { $piece }
other-piece = Pion lain
roll-first = Lempar dadu dulu
throw-goes-on = Enam: lemparan berlanjut
tries-left = { $left ->
    [1] Kesempatan terakhir
   *[other] Sisa { $left } kesempatan
}
moving-for = Jalan untuk { $partner }
piece-does = Pion { $piece }: { $does }
pieces-do = Pion { $pieces }: { $does }
piece-reason = Pion { $piece } { $reason }
hint = Saran
hint-text = Saran: pion { $piece } { $reason }.
hint-close = Beda tipis: pion { $piece } { $reason }.
hint-next = Terbaik kedua: pion { $piece } ({ $does }).
hint-two-parts = Saran: jalankan pion { $piece }. Lalu pion { $then } { $reason }.
hint-two-moves = Saran: jalankan pion { $piece }, lalu pion { $then }.
reason = { $kind ->
    [captures] memakan pion { $colour }
    [chases] mengejar pion { $colour }
    [home] masuk rumah
    [lane] aman di lorong
    [out] keluar kandang
    [escapes] lolos dari pion { $colour }
    [blocks] membuat blokade
    [barrier] membuat palang
    [pair] membuat pasangan aman
    [shelters] berhenti di kotak aman
    [avoids] membiarkan pion { $other } di tempat lebih aman
    [keeps] membuat pion { $other } tetap aman
    [protects] melindungi pion { $other }
    [lets-chase] membiarkan pion { $other } terus mengejar pion { $colour }
    [waits] maju, karena pion { $other } aman menunggu
    [ahead] lebih dekat ke rumah daripada pion { $other }
    [behind] masih di belakang pion { $other }
   *[only] satu-satunya yang bisa jalan
    [throw] termasuk cara terbaik memainkan lemparan ini
}
figure = { $kind ->
    [setback] Pion itu rugi { $squares } kotak.
    [setback-many] Pion-pion itu rugi { $squares } kotak.
    [setback-other] Dengan pion { $other } jadi { $squares }.
    [home] Jadi { $count } dari { $pieces } di rumah.
    [flight] Risiko pion { $piece }: { $staying } jika diam, { $moving } jika jalan.
    [shield] Risikonya: { $with }, dibanding { $without } jika pion { $other } jalan.
    [threat] Peluang makan: { $with }, dibanding { $without } jika pion { $other } jalan.
    [danger-after] Setelah seluruh lemparan, pion { $piece } berisiko: { $with }.
   *[danger] Tapi pion { $piece } jadi berisiko: { $with }.
}
chance = { $kind ->
    [none] nol
    [tiny] hampir nol
    [most] lebih dari 9 dari 10
   *[about] sekitar { $times } dari { $throws }
}
victims = { $count ->
    [1] pion { $colour }
   *[other] { $count } pion { $colour }
}
move-offer = { $kind ->
    [capture] memakan { $victims }
    [home] masuk rumah
    [out] keluar kandang
    [out-to] keluar kandang
    [star] ke bintang
    [start] ke kotak awal yang aman
    [into-lane] masuk lorong
    [along-lane] maju di lorong
    [safe] ke kotak aman
    [round] berputar lagi
   *[forward] maju { $squares }
}
choice-title = { $kind ->
    [capture] Makan
    [home] Ke rumah
    [out] Keluar
    [out-to] Keluar
    [star] Ke bintang
    [start] Berlindung
    [into-lane] Masuk lorong
    [along-lane] Maju di lorong
    [safe] Berlindung
    [round] Putar lagi
   *[forward] Maju { $squares }
}
choice-rank = { $rank ->
    [base] Dari kandang
    [back] Pion belakang
    [near-back] Agak belakang
    [middle] Pion tengah
    [near-front] Agak depan
   *[front] Pion depan
}
choice-left = Lalu sisa { $left }
choice-locked = Lorong masih dikunci
choice-victims = Makan { $victims }
why-yours = { $why ->
   *[six] Kamu perlu 6 untuk keluar
    [one-or-six] Kamu perlu 1 atau 6 untuk keluar
    [five] Kamu perlu 5 untuk keluar
    [own-piece] Terhalang pionmu sendiri
    [five-in-all] Kamu perlu 5 untuk keluar, dari satu dadu atau jumlah keduanya
}
why-theirs = { $why ->
   *[six] Perlu 6 untuk keluar
    [one-or-six] Perlu 1 atau 6 untuk keluar
    [five] Perlu 5 untuk keluar
    [own-piece] Terhalang pionnya sendiri
    [five-in-all] Perlu 5 untuk keluar, dari satu dadu atau jumlah keduanya
}
why = { $why ->
    [third-six] 6 ketiga: giliran hangus
    [blockade] Terhalang blokade
    [too-far] { $count } terlalu jauh
    [seven-too-far] Angka 6 dihitung 7, terlalu jauh
    [barrier] Terhalang palang
    [full-square] Kotak tujuannya penuh
    [no-jumping] Tak boleh melompat di rumah
    [at-home] Sudah di rumah
    [count-in-base] Bonus { $count } tidak mengeluarkan pion
    [come-out] Angka { $count } wajib mengeluarkan pion
    [clear-start] Kotak awal harus dikosongkan dulu
    [open-barrier] Angka 6 wajib membuka palang
    [capture] Wajib makan
   *[other] Terhalang pion lain
    [third-double] Kembar ketiga: giliran hangus
    [double-opens] Angka kembar wajib membuka palang
    [safe-rival] Kotak aman itu ditempati lawan
    [same-pair] Palang tak boleh maju berpasangan
}
too-far-for = { $count } terlalu jauh untuk pion { $piece }
spared = { $by ->
    [pair] Pasangan tak bisa dimakan
   *[square] Di kotak aman tak bisa makan
    [other-die] Tak bisa makan: tak ada pion lain yang bisa memakai dadu satunya
}
told-move = { $name } dapat { $dice } dan { $kind ->
    [capture] memakan { $victims }
    [home] membawa pion { $piece } ke rumah
    [out] mengeluarkan pion { $piece }
    [out-to] keluar ke { $square }
    [to] maju ke { $square }
    [star] sampai di bintang
    [start] sampai di kotak awal yang aman
    [into-lane] masuk lorong
    [safe] sampai di kotak aman
    [round] berputar lagi
   *[forward] menjalankan pion{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, untuk { $partner }
told-placed = { $name } selesai di urutan { $place }!
told-sent-back = { $name } dapat 6 ketiga kalinya, dan pion { $piece } kembali ke kandang
told-sent-back-double = { $name } dapat angka kembar ketiga kalinya, dan pion { $piece } kembali ke kandang
told-skipped = Giliran { $name } terlewat
told-draw = Sepakat seri
said-no-move = { $name } dapat { $dice }, tak bisa jalan
said-move = { $name } { $kind ->
    [capture] makan { $victims }
    [home] masuk rumah
    [out] keluar kandang
    [out-to] keluar ke { $square }
    [to] ke { $square }
    [into-lane] masuk lorong
   *[forward] maju { $squares }
}
said-total = { $name } { $squares ->
    [0] diam
   *[other] maju { $squares }
}
said-lost = { $name }, pion { $piece } milikmu kembali ke kandang

## The table's sheets

log = Riwayat giliran
log-empty = Belum ada yang melempar dadu.
position = Jelaskan posisi
position-key = Kotak diberi nomor 1 sampai { $last }, searah jalannya pion. Kotak awalnya: { $starts }.
position-start = { $colour } di { $number }
needs-capture = Harus memakan pion sebelum masuk rumah.
whereabouts = { $kind ->
    [base] di kandang
    [home] di rumah
    [lane] di lorong, { $left } kotak dari rumah
    [safe] aman di kotak { $number }, { $left } kotak dari rumah
    [duel] di { $square }
    [duel-home] di rumah, di { $square }
    [locked] di kotak { $number }
    [safe-locked] aman di kotak { $number }
    [goal] di rumah, di kotak { $number } dari 4
    [corner] di kotak { $number }, tepat sebelum kotak awalnya
   *[track] di kotak { $number }, { $left } kotak dari rumah
}
in-pair = { $kind ->
    [barrier] Bagian dari palang
    [blocks] Bagian dari blokade
   *[pair] Bagian dari pasangan aman
}
seal-title = Dadunya disegel
seal-text = Sebelum lemparan pertama, dadu setiap pemain sudah dikocok dan disegel, seperti setumpuk kartu. Kini tak ada yang bisa mengubahnya, komputer pun tidak. Saat permainan usai, segel dibuka dan kamu bisa mengecek setiap lemparan.
seal-sixes = Angka 6 sejauh ini
seal-show = Lihat segel
seal-proof = Kocokan dadu berasal dari sebuah kunci rahasia, yang dibuka saat permainan usai. Komitmen adalah sidik jari kunci rahasia itu.
commitment = Komitmen
who-plays = Siapa yang main
who-plays-text = Komputer bisa mengambil alih kursi, lalu memberikannya kembali, kapan saja. Di skor, permainan dihitung untuk yang paling banyak memainkannya.
who-plays-seat = Siapa yang main sebagai { $name }
keep-playing = Lanjut main
new-rules = Ubah aturan
new-rules-ask = Mulai lagi dengan aturan lain?
new-rules-text = Aturan tidak bisa diubah di tengah permainan. Permainan ini dihentikan saat kamu memulai yang baru.
new-rules-placed-text = Aturan tidak bisa diubah di tengah permainan. Saat kamu memulai yang baru, komputer menyelesaikan yang ini, dan urutan yang sudah diraih tetap berlaku.
new-rules-yes = Pilih aturan baru
give-up = Hentikan
give-up-ask = Hentikan permainan ini?
give-up-text = Permainan langsung berakhir untuk semua, tanpa pemenang. Dadunya tetap bisa kamu cek.
give-up-placed-text = Sudah ada yang selesai. Komputer bisa langsung memainkan sisanya, supaya urutan yang sudah diraih tetap berlaku.
keep-places = Simpan urutannya
give-up-all = Akhiri tanpa pemenang
give-up-one = Serahkan satu kursi ke komputer
finishing = Komputer sedang menyelesaikan
let-finish = Biar komputer selesaikan
let-finish-ask = Biarkan komputer menyelesaikan?
let-finish-text = Komputer langsung memainkan semua kursi sampai akhir, dengan dadu bersegel yang sama. Hasilnya dihitung di skor.
let-finish-real-text = Komputer langsung melempar dan melangkah untuk semua kursi sampai akhir. Hasilnya dihitung di skor.
let-finish-yes = Selesaikan permainan
draw = Sepakati seri
draw-ask = Anggap seri?
draw-text = { $players } harus sama-sama setuju. Keduanya berbagi urutan pertama.
draw-yes = Kami berdua setuju

## Result

result-winners = { $count ->
   *[other] { $names } menang!
}
result-draw = Seri
result-given-up = Dihentikan
result-settled = Sisa permainan dimainkan oleh komputer.
wins-this-month = { $count } kemenangan bulan ini
line-most-captures = Paling banyak memakan: { $count }
line-comeback = Mengejar ketinggalan { $squares } petak
line-unlucky = Terus berjuang, dengan { $sixes } angka enam dari { $rolls } lemparan
line-lead = Unggul { $squares } petak
line-close = Hanya kurang { $squares } petak untuk menang
line-all-home = Semua pion sampai rumah
line-captures = Memakan { $count } pion
line-sixes = Dapat { $count } angka enam
line-well-played = Terima kasih sudah main!
rival-left = “Cepat kembali, ya. Aku tunggu.”
award-captures = Jago makan
award-comeback = Jago menyusul
award-unluckiest = Paling jarang dapat 6
result-share = Bagikan
result-share-picture = Bagikan gambar
result-share-failed = Perangkat ini tidak bisa membagikan gambarnya. Pakai tangkapan layar saja.
games-together = { $count ->
    [0] Belum pernah main bersama sampai selesai
   *[other] { $count } kali main bersama
}
rematch-join = Ikut tanding ulang
rematch-for-fun = { $rematch } (tanpa imbalan)
check-dice = Cek dadu
forget = Hapus permainan ini
forget-ask = Hapus permainan ini?
forget-text = Rekamannya hilang selamanya, dan tidak lagi dihitung di skor.
forget-no = Jangan hapus

## Review

review = Ulasan
review-working = Melihat setiap lemparan dan langkah…
review-too-long = Permainan ini terlalu panjang untuk diulas. Batasnya { $most } lemparan dan langkah.
chart-title = Siapa yang unggul
chart-text = Makin tebal suatu warna, makin besar peluangnya menang.
chart-start = Awal
chart-end = Akhir
chart-range = { $names }: peluang antara { $low }% dan { $high }%.
marks-title = Nasib dan keahlian
marks-text = Satu poin berarti peluang menang 1 dari 100. Peluang bisa datang dan hilang berkali-kali, jadi poinnya bisa lebih dari 100. Langkah terbaik adalah yang akan dipilih komputer Sulit.
marks-luck = Keberuntungan menghitung semua lemparan dalam permainan, termasuk lemparan lawan.
luck = { $grade ->
    [very-bad] Sangat apes
    [bad] Agak apes
   *[even] Nasib biasa
    [good] Agak beruntung
    [very-good] Sangat beruntung
}
luck-points = { $points ->
    [0] Untung rugi dari dadu seimbang.
   *[other] Dadu { $sign ->
        [minus] mengambil
       *[plus] memberi
    } { $points } poin.
}
skill = { $grade ->
   *[none] Tak ada pilihan untuk dinilai
    [learning] Masih belajar
    [fair] Langkah lumayan
    [good] Langkah bagus
    [great] Langkah hebat
    [perfect] Langkah sempurna
}
skill-points = Langkah terbaik { $best } dari { $choices } kali. { $points ->
    [0] Tak ada poin yang hilang.
   *[other] Rugi { $points } poin.
}
marks-own = Langkah yang dimainkan komputer untuk seseorang tidak dihitung.
marks-helped = Langkah terbaik ditunjukkan dalam permainan ini.
slips-title = Langkah paling merugikan
slips-none = Tak ada langkah yang ruginya sampai satu poin.
slip-cost = Langkah ini rugi { $points } poin
slip-played = Dimainkan
slip-best = Terbaik
slip-show = Lihat seluruh papan
slip-retry = Coba lagi
slip-reveal = Lihat jawaban
retry-ask = Sekarang, pion mana yang akan kamu jalankan?
retry-verdict = { $verdict ->
    [best] Ya, itu langkah terbaik!
    [played] Itu langkah yang dimainkan waktu itu. Ada yang lebih baik.
   *[other] Ada langkah yang lebih baik dari itu.
}
replay-title = Tayangan ulang
replay-play = Putar tayangan ulang
replay-pause = Jeda tayangan ulang
replay-captures = Pion dimakan
replay-slips = Langkah merugikan
replay-back = Mundur satu langkah
replay-next = Maju satu langkah
replay-step = Langkah { $step } dari { $steps }

## Dice check

dice-check = Cek dadu
verdict-checked = Sudah dicek
verdict-partly = Dicek sebagian
verdict-no-seal = Tanpa segel
finding-no-seal = Permainan ini memakai dadu asli, jadi tidak ada segel untuk memeriksanya. Semua langkah sesuai aturan.
verdict-mismatch = Tidak cocok
finding-checked = { $rolls ->
    [0] Tidak ada yang melempar dadu. Kunci rahasianya sama dengan yang disegel.
    [1] Satu-satunya lemparan berasal dari kunci rahasia yang disegel sebelum permainan.
   *[other] Semua { $rolls } lemparan berasal dari kunci rahasia yang disegel sebelum permainan, dan setiap langkah sesuai aturan.
}
finding-public = Dadu permainan harian terbuka untuk umum, dan sama bagi semua orang pada tanggal itu. Setiap lemparan berasal dari tanggalnya, dan setiap langkah sesuai aturan.
finding-from-file = { $rolls ->
    [1] Satu-satunya lemparan
   *[other] Semua { $rolls } lemparan
} berasal dari kunci rahasia di rekaman, dan setiap langkah sesuai aturan. Rekaman ini datang dari file, jadi perangkat ini tidak melihat segelnya sebelum permainan. Bandingkan komitmennya dengan yang kamu simpan.
finding-no-secret = Setiap langkah sesuai aturan, tetapi kunci rahasianya tidak pernah dibuka, jadi dadunya tidak bisa dicek.
finding-missed-start = Setiap lemparan berasal dari kunci rahasia, dan cocok dengan yang dilihat perangkat ini. Namun, perangkat ini bergabung setelah permainan dimulai, jadi tidak bisa menjamin bahwa dadu sudah disegel sebelumnya.
finding-salt-not-used = Setiap lemparan berasal dari kunci rahasia yang disegel sebelum permainan. Namun, tidak ada sumbangan acak dari perangkat ini yang dicampurkan ke dadu, jadi perangkat ini tidak bisa memastikan bahwa dadunya bukan pilihan server.
finding-unusual-opening = Permainan ini tidak dimulai dari posisi awal yang biasa. Segel tidak mencakup posisi awal bidak, jadi hasilnya tidak membuktikan apa pun.
finding-went-back = Server mundur dalam permainan ini, seperti saat cadangan dipulihkan. Lemparan dan langkah yang terlupa: { $count }. Setiap lemparan sesuai dengan kunci rahasianya.
seal-covers = Segel mencakup dadu, bukan langkah.
finding-wrong-salts = Sumbangan acak di rekaman berbeda dengan yang dikonfirmasi server.
finding-rewritten = Aksi ke-{ $action } di rekaman berbeda dengan yang dikonfirmasi server selama permainan.
verdict-badge = Dadu: { $verdict }
finding-wrong-seal = Kunci rahasianya berbeda dengan yang disegel.
finding-wrong-die = Pada aksi ke-{ $action }, rekaman mencatat { $recorded }, tetapi kunci rahasia menghasilkan { $sealed }.
finding-illegal = Aksi ke-{ $action } di rekaman melanggar aturan.
finding-wrong-opening = Aturan atau posisi awal di rekaman salah.
finding-wrong-result = Hasil di rekaman tidak sesuai dengan langkah-langkahnya.
check-limits = Pengecekan menunjukkan apakah dadu setiap pemain sudah disegel sebelum mulai. Pengecekan tidak bisa membuktikan bahwa pembagi dadu tidak mengintip lebih dulu.
faces-title = Angka yang muncul
faces-text = Pita menunjukkan rentang dadu yang adil. Hanya sekitar 1 dari 100 permainan adil yang punya batang di luar pita.
faces-range = { $rolls } lemparan · rentang wajar { $low } sampai { $high }
faces-bar = Angka { $face }: { $count } kali
wait-title = Paling lama menunggu angka { $face }
wait-text = { $name } melempar { $rolls } kali berturut-turut tanpa angka { $face }. { $common }
wait-always = Di hampir setiap permainan adil sepanjang ini, ada yang menunggu selama itu.
wait-common = Di sekitar { $games } dari 100 permainan adil sepanjang ini, ada yang menunggu selama itu.
wait-rare = Di sekitar 1 dari { $games } permainan adil sepanjang ini, ada yang menunggu selama itu.
sixes-title = Angka 6 di semua permainanmu yang tersimpan
sixes-people = Orang
sixes-computers = Komputer
sixes-count = { $sixes } dari { $rolls } lemparan
sixes-text = Dadu yang adil makin lama makin mendekati 16,7%.
raw-title = Bukti dan batasnya
secret = Kunci rahasia
record = Rekaman
command = Perintah
by-hand-title = Cek sendiri
by-hand-seal = Di terminal, perintah ini menampilkan komitmennya.
by-hand-die = Ini menghasilkan lemparan pertama { $name }. Ambil pasangan digit heksadesimal pertama yang kurang dari fc, bagi dengan 6, lalu tambahkan 1 pada sisanya. Hasilnya seharusnya { $die }.
save-record = Simpan rekaman sebagai file
save-record-failed = File tidak bisa disimpan di sana. Coba tempat lain.
open-record = Buka rekaman
open-record-text = Dapat kiriman rekaman permainan? Buka untuk mengecek setiap dadu dan mengulas setiap langkah.
open-record-own = Permainan terakhirmu
file-unreadable = File tidak bisa dibaca.
file-too-large = File ini terlalu besar untuk sebuah rekaman. Batasnya { $most } MB.
file-cut-off = Rekaman ini kosong atau terpotong.
file-newer = Rekaman ini berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk membukanya.
file-is-export = File ini hasil ekspor banyak permainan. Impor di Pengaturan, lalu cek permainan mana saja dari Skor.
file-not-a-record = File ini bukan rekaman Ludo.

## Scores

scores = Skor
scores-empty = Selesaikan satu permainan, dan skornya akan muncul di sini.
scores-no-winner = Belum ada kemenangan atas orang lain pada periode ini.
champions = Juara
champions-all = Semua juara
again = Lagi
wins-in = { $wins } menang dari { $games }
between-people = Dalam permainan melawan orang lain
best-run = Rekor beruntun
wins-in-a-row = Menang beruntun
daily-streak = Permainan harian beruntun
feats = Beruntun dan penghargaan
head-to-heads = Satu lawan satu
head-to-head = { $ahead } unggul, { $behind } kalah
player = Pemain
games = Main
wins = Menang
draws = Seri
past-games = Riwayat permainan
show-more = Lihat lainnya
namesake = { $name } ({ $nth })
accuracy = Akurasi
accuracy-about = Seberapa sering pilihanmu sama dengan langkah komputer terkuat.
accuracy-average = { $count ->
    [1] Di permainan terakhir: { $percent }
   *[other] Di { $count } permainan terakhir: { $percent }
}
accuracy-choices = { $best } dari seluruh { $choices } pilihan
accuracy-older = Lebih lama
accuracy-newer = Lebih baru

## Today's game: one short game a day, with the same dice for everyone

today = Permainan hari ini
today-about = Lawan komputer Sulit, dadunya sama untuk semua
today-running = Lanjutkan yang tadi
today-again = Besok ada permainan baru.
today-give-up = Kamu tidak bisa mengulang tanggal ini, dan tidak menambah hari beruntunmu.
today-give-up-streak = Kamu tidak bisa mengulang tanggal ini, dan hari beruntunmu berakhir.
today-uncounted = Perangkat ini pernah mencatat tanggal yang lebih baru, jadi permainan ini tidak dihitung untuk hari beruntunmu.
daily = Permainan harian
daily-place = Urutan
streak = Beruntun
streak-days = { $count ->
    [1] 1 hari
   *[other] { $count } hari beruntun
}
daily-line = Ludo, permainan harian { $date }
daily-accuracy = Akurasi { $percent }
daily-share = Bagikan hasilku
table-public = Harian · dadu terbuka
public-title = Dadu yang sama untuk semua
public-text = Dadu ini berasal dari tanggal, jadi terbuka untuk umum. Semua yang main pada tanggal itu mendapat lemparan yang sama, begitu juga lawan mereka. Komputer Sulit tidak mengintipnya. Kamu punya satu kesempatan, tanpa saran.

## The ladder: eight computers, each stronger than the one before

ladder = Tangga juara
ladder-about = Kalahkan tiap lawan di Klasik, satu lawan satu, untuk bertemu lawan berikutnya. Yang berbeda hanya keahlian dan gaya mereka, bukan dadunya.
ladder-top = Kamu sudah mengalahkan semuanya!
ladder-beaten = Dikalahkan
ladder-locked = Kalahkan { $name } dulu
ladder-play = Lawan { $name }
ladder-next = Berikutnya: { $name }
rival = { $rival ->
   *[pip] Pipit
    [dash] Kilat
    [bibi] Bubu
    [fang] Taring
    [moss] Lumut
    [tess] Tesa
    [nova] Nova
    [rex] Raja
}
rival-about = { $rival ->
   *[pip] Asal jalan, dan tidak suka memakan pion.
    [dash] Selalu lari dengan pion terdepan.
    [bibi] Senang keluar kandang, dan tak sadar bahaya.
    [fang] Selalu makan kalau bisa, apa pun risikonya.
    [moss] Mencari kotak aman, tapi kadang lupa.
    [tess] Hati-hati, dan mengikuti semua tips yang biasa.
    [nova] Berpikir ke depan, tapi tidak di setiap langkah.
    [rex] Berpikir ke depan di setiap langkah.
}
rival-won = { $rival ->
   *[pip] “Eh! Aku menang? Maaf!”
    [dash] “Wus! Kejar aku lain kali!”
    [bibi] “Asyik! Ayo lagi!”
    [fang] “Grr! Lezat.”
    [moss] “Pelan tapi pasti…”
    [tess] “Persis seperti di buku.”
    [nova] “Sudah tertulis di bintang.”
    [rex] “Mahkota tetap milikku. Untuk sekarang.”
}
rival-lost = { $rival ->
   *[pip] “Hore untukmu! Seru sekali.”
    [dash] “Wah, kamu lebih cepat dariku!”
    [bibi] “Ups! Aku tidak menyangka.”
    [fang] “Grr… gigimu juga tajam.”
    [moss] “Aku ketiduran, ya? Hebat.”
    [tess] “Itu tidak ada di bukuku. Bravo!”
    [nova] “Yang itu tidak kuduga!”
    [rex] “Mahkota ini milikmu. Jaga baik-baik.”
}

## Settings

settings = Pengaturan
while-playing = Saat bermain
speed = Kecepatan
speed-relaxed = Santai
speed-brisk = Gesit
speed-fast = Cepat
roll-for-me = Lempar otomatis
roll-for-me-about = Dadu terlempar sendiri saat giliranmu.
move-for-me = Jalan otomatis
move-for-me-about = Jika tak ada yang perlu dipilih.
hints = Tombol saran
hints-about = Menunjukkan langkah terbaik di permainan offline, kecuali permainan hari ini.
flat = Ditaruh di meja
flat-about = Dadu dan nama tiap pemain menghadap ke sisinya sendiri.
theme = Tema
theme-device = Otomatis
theme-light = Terang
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
    [ink] Tinta
}
look-new-board = Papan baru
look-new-die = Dadu baru
look-try = Coba
look-in-use = Dipakai
milestone = { $kind ->
   *[games] Selesaikan { $count } permainan
    [wins] Menangkan { $count } permainan
    [rivals] Kalahkan { $count } lawan di tangga juara
    [days] Selesaikan permainan hari ini { $count } hari beruntun
}
senses = Tampilan, suara, dan getaran
big-pieces = Pion besar
big-pieces-about = Lebih besar, dan lebih kontras.
speak-turns = Bacakan giliran
speak-turns-about = Permainan menunggu perangkat selesai bicara.
sound = Suara
sound-about = Bunyi lembut untuk dadu dan pion.
vibration = Getaran
vibration-about = Saat melempar, saat pion dimakan, dan saat giliranmu.
language = Bahasa
language-device = Otomatis
moving = Untuk HP baru
moving-about = Ekspor memuat permainanmu, selesai atau belum, skor, hari beruntun, tangga juara, susunan permainan, dan aturan tersimpan. Daftar orangmu juga ikut. Isinya ditambahkan ke yang sudah ada saat diimpor. Simpan untukmu sendiri: di dalamnya ada dadu permainanmu yang belum selesai.
moving-inside-app = Halaman ini dibuka di dalam aplikasi lain, yang mungkin tidak bisa menyimpan file. Permainan di sini disimpan terpisah dari yang ada di browsermu.
version = Ludo, versi { $version }
privacy-offline = Ludo tanpa iklan dan tanpa pelacakan. Permainan di perangkat ini, skor, dan pengaturanmu tidak dikirim ke mana pun.
privacy-online = Saat kamu main online, server ruang menyimpan nama yang kamu ketik, sebuah ID acak, dan langkahmu. Pemain lain melihat namamu. Begitu juga wajah yang kamu pilih.
privacy-push = Jika kamu minta diberi tahu saat giliranmu, kabarnya dikirim lewat layanan notifikasi browsermu.
privacy-account = Dengan akun, alamat emailmu juga disimpan, dan tidak terlihat oleh pemain lain. Catatan privasi server ditampilkan saat kamu masuk, dan di Akun kamu bisa mengekspor atau menghapus datamu.
privacy-delete = Tamu bisa menghapus data online-nya di Pengaturan.
licences = Lisensi
licences-about = Ludo dan servernya dibuat dengan karya orang lain, di bawah lisensi berikut.
licences-failed = Lisensi tidak bisa dimuat. Periksa koneksimu, lalu buka lagi.
guest-delete = Hapus data online-ku
guest-delete-ask = Hapus data online-mu?
guest-delete-text = Namamu dihapus dari server tempat kamu bermain sebagai tamu, dan dari permainan online di perangkat ini. Kamu keluar dari permainan online yang sedang berjalan. Ini tidak bisa dibatalkan.
delete-remains = Permainan yang disimpan temanmu dan cadangan server masih memuat namamu.
export = Ekspor ke file
import = Impor dari file
install = Tambah ke Layar Utama
install-about = Setelah itu, Ludo bisa dibuka seperti aplikasi lain, juga tanpa sinyal. Di Safari, permainanmu dihapus jika Ludo tidak dibuka selama seminggu.
install-steps = Ketuk tombol Bagikan di browser, lalu Tambah ke Layar Utama.
install-why = Dari ikon barunya, Ludo mulai dalam keadaan kosong. Untuk membawa permainanmu, ekspor di sini, lalu impor di sana lewat Pengaturan Ludo.
install-seats = Untuk membawa kursi online milikmu, salin tautan yang muncul di bawah. Lalu buka Ludo dari ikon barunya, ketuk Teman › Gabung pakai kode, dan tempelkan.

## How to play

help = Cara main
first-game = Permainan pertama
first-game-about = Belajar sambil main, satu menit.
first-game-title = Permainan pertama · dadunya sudah disiapkan
first-game-step = { $kind ->
   *[out] Angka 6 mengeluarkan pion
    [capture] Mendarat di lawan untuk memakannya
    [star] Di bintang kamu tidak bisa dimakan
    [home] Angka yang pas membawamu ke rumah
}
first-game-offer = Baru main Ludo?
first-game-show = Ajari aku
skip = Lewati
first-game-ready = Kamu sudah bisa!
first-game-done = Ayo main
first-game-note = Dadunya disiapkan untuk pelajaran ini, dan tidak dihitung di mana pun. Di permainan asli tidak ada yang memilihnya.
help-turns = Giliran
help-end = Akhir permainan
help-tips = Tips
help-questions = Pertanyaan
rule-goal = { $preset ->
    [duel] Putih mulai lebih dulu. Bawa keempat pionmu mengelilingi papan searah jarum jam sampai ke empat kotak rumahmu, sebelum didahului lawan.
    [teams] Kamu satu tim dengan pemain di seberang. Masing-masing membawa { $pieces } pion mengelilingi papan searah jarum jam, lalu lewat lorong sendiri ke tengah.
    [parchis] Bawa { $pieces } pionmu menyusuri kotak bernomor berlawanan arah jarum jam, lalu lewat lorongmu sendiri ke tengah.
    [german] Bawa { $pieces } pionmu mengelilingi papan searah jarum jam, sampai ke kotak rumahmu sendiri.
   *[other] Bawa { $pieces } pionmu mengelilingi papan searah jarum jam, lalu lewat lorongmu sendiri ke tengah.
    [american] Bawa { $pieces } pionmu mengelilingi papan berlawanan arah jarum jam, lalu lewat lorongmu sendiri ke tengah.
}
rule-goal-first = Jadilah yang pertama membawa satu dari { $pieces } pionmu mengelilingi papan sampai ke rumah.
rule-head-start = Pion pertama setiap pemain langsung mulai di kotak awal.
rule-must-move = Lempar dadu, lalu jalankan satu pion sebanyak angkanya. Jika ada pion yang bisa jalan, kamu wajib jalan.
rule-six = { $forfeit ->
   *[on] Setelah jalan dengan angka 6, lempar lagi. Angka 6 yang ketiga berturut-turut tidak dimainkan dan mengakhiri giliranmu.
    [off] Setelah jalan dengan angka 6, lempar lagi, berapa kali pun angka itu muncul.
}
rule-unplayable-six = { $again ->
    [on] Jika tak ada pion yang bisa jalan, giliranmu berakhir, kecuali kamu dapat 6.
   *[off] Jika tak ada pion yang bisa jalan, giliranmu berakhir, walaupun kamu dapat 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Setelah memakan pion, lempar lagi. Walau ada dua alasan untuk lempar lagi, tambahannya tetap satu lemparan.
    [off] Memakan pion tidak memberi lemparan tambahan.
}
rule-home-bonus = { $bonus ->
   *[on] Setelah pion masuk rumah, lempar lagi.
    [off] Pion yang masuk rumah tidak memberi lemparan tambahan.
}
rule-three-tries = Jika semua pionmu ada di kandang atau di rumah, kamu boleh melempar sampai tiga kali agar bisa jalan.
rule-no-blockades = Pion-pionmu boleh berada di kotak yang sama. Pion itu tidak menghadang siapa pun.
rule-duel-tries = Sebelum pion pertamamu keluar, kamu punya sampai tiga rangkaian lemparan per giliran. Setelah itu hanya satu.
rule-duel-pass = Jika tak ada pion yang bisa menjalankan seluruh rangkaian lemparan, giliranmu lewat. Tidak pernah ada giliran tambahan.
rule-parchis-six = Jika dapat 6, lempar lagi. Angka 6 dihitung 7 jika kandangmu sudah kosong. Dengan angka 6, kamu wajib membuka salah satu palangmu jika bisa.
rule-parchis-third-six = Angka 6 yang ketiga berturut-turut mengakhiri giliranmu, dan pion yang terakhir kamu jalankan kembali ke kandang, kecuali sudah di lorong atau di rumah.
rule-parchis-bonus = Pion yang masuk rumah memberi bonus 10 kotak. Bonus 10 atau 20 harus dijalankan utuh oleh satu pion. Jika tidak bisa, bonusnya hangus.
rule-parchis-count = Bonus 20 harus dijalankan utuh oleh satu pion. Jika tidak bisa, bonusnya hangus.
rule-german-six = Setiap dapat 6, lempar lagi, walaupun angka itu tidak bisa kamu pakai.
rule-german-tries = Jika tak ada pionmu di lintasan, dan tak ada yang masih bisa maju di rumah, kamu punya tiga lemparan untuk mendapat 6.
rule-no-goal-jumping = Pion tidak boleh saling melewati di kotak rumah.
rule-two-dice = Mainkan kedua dadu satu per satu, urutannya bebas. Jika ada pion yang bisa memakai salah satunya, dadu itu wajib dimainkan. Yang tak bisa dipakai pion mana pun hangus.
rule-double = Jika dapat angka kembar, lempar lagi, walaupun angka itu tidak bisa kamu pakai.
rule-undersides = Jika kandangmu sudah kosong, sisi bawah dadu ikut dimainkan saat dapat angka kembar: 2 dan 2 memberi 2, 2, 5, dan 5.
rule-double-opens = Dengan angka kembar, langkah pertamamu wajib membuka salah satu palangmu jika bisa, kecuali langkah itu mengeluarkan pion.
rule-same-pair = Dua pion yang menjadi palang saat kamu melempar tidak boleh sekotak lagi dalam lemparan itu, kecuali di rumah.
rule-third-double-front = Angka kembar yang ketiga berturut-turut mengakhiri giliranmu, dan pion terdepanmu kembali ke kandang, bahkan dari lorong. Pion yang sudah di rumah tetap di sana.
rule-third-double-last = Angka kembar yang ketiga berturut-turut mengakhiri giliranmu, dan pion yang terakhir kamu jalankan kembali ke kandang, kecuali sudah di lorong atau di rumah.
rule-two-sixes = Hanya 6 kembar yang memberi lemparan tambahan, berapa kali pun munculnya.
rule-other-die = Dadu pertama hanya bisa memakan jika pionmu yang lain bisa memakai dadu kedua. Jika tak ada yang bisa, pionmu harus jalan terus.
rule-two-colours = Jika main berdua, merah juga memegang hijau, dan kuning juga memegang biru. Pion warna kedua bernomor mulai dari 5. Kedua warnamu tidak pernah saling memakan, dan dihitung satu pihak.
rule-end-duel = Pihak yang keempat pionnya ada di kotak rumah menang. Dua orang boleh sepakat seri.
rule-end-teams = Tim yang semua pionnya masuk rumah menang. Setelah semua pionmu di rumah, kamu tetap dapat giliran dan menjalankan pion rekanmu.
lesson-out = Keluar kandang
lesson-out-text = { $one ->
    [on] Angka 1 atau 6 mengeluarkan pion dari kandang ke kotak awalmu. Angka 1 tidak memberi lemparan tambahan.
   *[off] Angka 6 mengeluarkan pion dari kandang ke kotak awalmu, yaitu kotak bertanda panah.
}
lesson-capture = Memakan pion
lesson-capture-text = Berhentilah di kotak berisi pion lawan, dan semuanya kembali ke kandang. Pion yang hanya kamu lewati tetap di tempatnya.
lesson-capture-lone-text = Berhentilah di kotak berisi satu pion lawan, dan pion itu kembali ke kandang. Pion yang hanya kamu lewati tetap di tempatnya.
lesson-safe = Kotak aman
lesson-safe-text = Tak ada pion yang dimakan di bintang atau kotak awal. Warna apa pun boleh berkumpul di sana.
lesson-unsafe = Tak ada tempat aman
lesson-unsafe-text = Pion bisa dimakan di kotak mana pun di lintasan, bahkan di kotak awalnya sendiri.
lesson-blockade = Blokade
lesson-blockade-text = Dua pion sewarna di satu kotak membuat lawan tak bisa berhenti di sana atau lewat{ $safe ->
   *[on] , kecuali di bintang atau kotak awal.
    [off] {"."}
}
lesson-partners = Rekan setim
lesson-partners-text = Merah setim dengan kuning, dan hijau dengan biru. Sesama rekan tidak pernah saling memakan atau menghadang.
lesson-home = Masuk rumah
lesson-home-text = Tak ada yang bisa mengikutimu ke lorongmu. Kamu perlu angka yang pas untuk masuk rumah.
lesson-throw = Rangkaian lemparan
lesson-throw-text = Terus lempar selama kamu dapat 6. Lalu satu pion menjalankan seluruh rangkaian itu, berhenti sekali untuk tiap dadu. Dari kandang, angka 6 pertama dipakai untuk keluar.
lesson-duel-capture-text = Setiap kali kamu berhenti di pion lawan, pion itu kembali ke kandang. Tak ada kotak aman di lintasan.
lesson-own = Pionmu sendiri
lesson-own-text = Kamu boleh melewati pionmu sendiri, tetapi tidak boleh berhenti di kotaknya.
lesson-duel-home-text = Isi keempat kotak bulatmu, yang tak bisa dimasuki lawan. Pion tidak boleh berhenti melebihi kotak terakhir.
lesson-many = Lima dan enam pemain
lesson-many-text = Papan punya satu cabang untuk tiap pemain. Aturannya sama, tetapi putarannya lebih panjang.
lesson-pairs-text = Dua pion sewarna di satu kotak tidak bisa dimakan. Lawan boleh melewatinya, atau ikut berhenti di kotak itu.
lesson-round-text = Sebelum kamu memakan pion, lorongmu terkunci dan pionmu berputar lagi. Sekali makan, lorong terbuka untuk semua pionmu.
lesson-parchis-out-text = Angka 5 wajib dipakai untuk mengeluarkan pion jika bisa. Jika kotak awalmu penuh oleh dua warna, pion itu memakan satu lawan di sana.
lesson-counting = Makan, lalu maju 20
lesson-counting-text = Berhentilah di pion lawan yang sendirian, dan pion itu kembali ke kandang. Lalu majukan salah satu pionmu yang sudah keluar sejauh 20 kotak.
lesson-parchis-safe-text = Kotak awal dan kotak bertanda lingkaran itu aman, jadi boleh diisi dua warna. Satu kotak paling banyak berisi dua pion.
lesson-barriers = Palang
lesson-barriers-text = Dua pion sewarna menutup kotaknya. Tak ada yang boleh berhenti di sana atau lewat, pemiliknya pun tidak.
lesson-start = Kosongkan kotak awal
lesson-start-text = Selama masih ada pion di kandang, angka 6 wajib dipakai untuk mengeluarkan pion itu, dan pion di kotak awalmu wajib maju jika bisa.
lesson-german-capture-text = Berhentilah di pion lawan, dan pion itu kembali ke kandang, bahkan dari kotak awalnya. Kamu tidak boleh berhenti di pionmu sendiri.
lesson-goal-text = Tiap pion perlu kotak rumahnya sendiri. Pion di sana masih bisa maju, tetapi tidak boleh melewati kotak terakhir.
lesson-two-dice = Dua dadu, dua langkah
lesson-two-dice-text = Bagi dadu untuk dua pion, atau pakai keduanya untuk satu pion, yang berhenti dulu setelah dadu pertama. Ketuk pion, lalu kotak tujuannya.
lesson-american-out-text = Angka 5, atau dua dadu yang berjumlah 5, wajib dipakai untuk mengeluarkan pion jika bisa. Pion itu memakan lawan yang sendirian di kotak awalmu.
lesson-two-dice-out-text = Angka 5, atau dua dadu yang berjumlah 5, wajib dipakai untuk mengeluarkan pion jika bisa. Jika kotak awalmu penuh oleh dua warna, pion itu memakan satu lawan di sana.
lesson-american-safe-text = Kamu boleh melewati lawan di kotak awal atau kotak bertanda lingkaran, tetapi tidak boleh berhenti di sana. Di kotak awal, hanya pion yang keluar kandang yang bisa memakan.
lesson-nigerian-out-text = Dadu yang menunjukkan 6 boleh dipakai untuk mengeluarkan pion ke kotak awalmu. Dua dadu yang berjumlah 6 tidak bisa.
lesson-capture-home = Makan, lalu masuk rumah
lesson-capture-home-text = Berhentilah di pion lawan: pion itu kembali ke kandang, dan pionmu langsung masuk rumah. Jika ada beberapa lawan, kamu memakan yang sudah berjalan paling jauh.
tip-out = Keluarkan pion sejak awal: makin banyak pion, makin banyak pilihan.
tip-behind = Hitung enam kotak di belakangmu. Lawan di sana bisa menjangkaumu.
tip-counts = Awasi tujuh kotak di belakangmu, dan ingat bahwa bonus 10 atau 20 menjangkau lebih jauh.
tip-twelve = Awasi dua belas kotak di belakangmu. Dua dadu menjangkau sejauh itu.
tip-safe = Istirahatlah di kotak aman.
tip-capture = Makan pion lawan kalau bisa, terutama yang sudah berjalan jauh.
tip-together = Jangan memacu satu pion sendirian.
tip-starts = Hindari kotak awal lawan, dan cepat bawa pion terdepanmu ke rumah.
tip-lane = Pakai angka kecil di lorong jika tak ada langkah lain yang berguna.
ask-dice = Apakah dadunya adil?
answer-dice = Sebelum tiap permainan, dadu setiap pemain dikocok dan disegel, seperti setumpuk kartu. Sesudahnya, Cek dadu membuka segel dan menguji setiap lemparan. Menutup aplikasi tidak pernah mengubah dadu. Hanya permainan harian yang berbeda: dadunya terbuka untuk umum.
answer-dice-real = Permainan dengan dadu sendiri tidak bersegel.
ask-computer = Apakah dadu komputer lebih bagus?
answer-computer = Tidak. Komputer mendapat dadu dengan cara yang sama sepertimu, dan hanya melihat papan serta dadu yang sudah dilempar. Beda tiap tingkat hanya pada pion yang dipilihnya.
ask-risk = Apa arti risiko dalam saran?
answer-risk = Itu peluang sebuah pion dimakan sebelum giliranmu berikutnya, jika semua lawan mengejarnya. Seluruh giliran tiap lawan dihitung, termasuk angka 6, lemparan tambahan, dan bonus.
ask-undo = Bisakah langkah dibatalkan?
answer-undo = Tidak. Langkah tidak bisa dibatalkan, karena kamu bisa telanjur tahu dadu berikutnya.
ask-online = Bagaimana cara main online?
answer-online = Buka ruang di Teman online, lalu kirim tautannya. Tak ada yang perlu akun. Server melempar dadu, dan perangkatmu mengeceknya di akhir. Jika waktumu habis, giliran itu dilewati. Jika sinyalmu hilang, komputer main untukmu sampai kamu kembali. Permainan di satu HP sama sekali tidak perlu sinyal.
ask-keys = Bisakah pakai keyboard?
answer-keys = Bisa. Spasi untuk melempar, dan 1 sampai 4 untuk menjalankan pion bernomor itu. Pembaca layar menyebutkan setiap lemparan dan langkah, dan seluruh posisi bisa dijelaskan lewat menu.
answer-keys-two-dice = Bisa. Spasi untuk melempar, dan nomor pion untuk memilihnya. Lalu Tab dan Enter untuk memilih tujuannya, dan Escape untuk melepasnya. Pembaca layar menyebutkan setiap lemparan dan langkah, dan seluruh posisi bisa dijelaskan lewat menu.

## Online

friends-online = Teman online
friends-online-about = Kirim tautan. Tanpa akun.
join-by-code = Gabung pakai kode
online-practice = Latihan online
room-online = Online
room-your-turn = Giliranmu
room-in-lobby = Menunggu dimulai
room-rematch = Tanding ulang dibuka
room-over = Selesai: lihat hasilnya
room-you-are-away = Komputer mengisi kursimu. Ayo kembali!
room-stand-in = Komputer menggantikan { $name }
playing-as = Kamu main sebagai { $name }. Nama itu bisa diubah di Akun.
your-name = Namamu
your-name-hint = Ketik nama untuk main
no-server = Main online perlu server: seseorang menjalankan ludo-server di komputer, lalu kamu memasukkan alamatnya di sini atau membuka tautan darinya.
static-host = Ludo yang ini tidak punya server, jadi tidak bisa membuka ruang. Kamu tetap bisa bergabung lewat tautan dari teman.
server = Server
server-address = Alamat server
server-example = ludo.example.org
server-about = Ruang baru dibuka di sana. Tautan selalu menuju servernya sendiri.
server-in-use = Sedang dipakai: { $address }
room-seats = Kursi
room-level = Tingkat komputer
room-clock = Waktu tiap lemparan dan langkah
clock-choice = { $seconds ->
    [0] Lambat
    [300] 5 mnt
   *[other] { $seconds } dtk
}
clock-about = { $seconds ->
    [0] Ruang lambat tanpa batas waktu, untuk main berhari-hari.
    [300] Setelah 5 menit, giliran dilewati.
   *[other] Setelah { $seconds } detik, giliran dilewati.
}
open-room = Buka ruang
please-wait = Sebentar…
join-text = Ketik kodenya, atau tempel tautan atau seluruh pesannya.
join-text-link = Tempel tautan yang kamu terima, atau seluruh pesannya. Kode saja belum cukup, karena aplikasi ini tidak punya server sendiri.
join-field = Kode atau tautan
join-field-link = Tautan
join-find = Cari ruang
room = Ruang
room-message-opening = Membuka ruang…
room-message-no-room = Tidak ada ruang dengan kode ini. Mungkin sudah ditutup. Periksa kodenya, atau minta tautan baru.
room-message-closed = Ruang ini sudah ditutup.
room-message-hand-over = Tautan ini membuat perangkat ini masuk sebagai pemain yang membuatnya. Lanjutkan hanya jika kamu sendiri yang membuatnya. Kursimu di perangkat ini tetap milikmu.
hand-over-yes = Ini milikku: lanjut
hand-over-no = Buka ruangnya saja
lobby = Lobi
lobby-invited = { $host } mengundangmu
lobby-seats = Pemain
lobby-free = Kursi kosong
lobby-you = Kamu
lobby-host = Tuan rumah
lobby-rules = Aturan
lobby-score = { $count } kali menang
lobby-shrinks = Jika pemainnya lebih sedikit, papannya lebih kecil. Warna bisa berubah sampai permainan dimulai.
lobby-fill = Isi kursi kosong dengan komputer
lobby-fill-about = Jika tidak, warna yang kosong tidak ikut main.
lobby-may-fill = Tuan rumah bisa memberikan kursi kosong kepada komputer.
lobby-fill-teams = Permainan Tim perlu keempat kursi terisi.
lobby-waiting = Menunggu { $host } memulai
lobby-needs = { $teams ->
    [yes] Permainan Tim perlu empat pemain, sedikitnya dua di antaranya orang. Tunggu teman, atau isi kursi dengan komputer.
   *[no] Tunggu teman, atau isi kursi dengan komputer.
}
lobby-full = Ruang sudah penuh. Tetap di sini untuk menonton.
lobby-held = Kursi ditahan beberapa detik untuk yang baru saja bermain.
lobby-join = Ikut main
lobby-swap = Tukar dengan { $name }
lobby-move = Pindah ke { $colour }
lobby-closes = Jika tidak ada kegiatan, ruang ini ditutup pada { $date }.
table-not-here = Tidak di sini
table-not-seated = Belum duduk
table-members-only = Meja ini hanya untuk anggotanya. Minta tautan baru kepada tuan rumah.
table-invite = Undang
table-change = Ubah
table-change-title = Ubah permainan
lobby-opposite = Dua pemain duduk berhadapan, jadi { $name } akan memainkan { $colour }.
table-members = Anggota
table-remove-named = Keluarkan { $name }
table-remove-ask = Keluarkan { $name } dari meja ini?
table-remove-text = Dengan tautan itu ia masih bisa kembali, bersama kemenangannya. Tautan baru mencegahnya.
table-remove = Keluarkan
table-new-link = Buat tautan baru
table-new-link-ask = Buat tautan baru?
table-new-link-text = Tautan lama hanya akan berlaku bagi anggota meja. Skor tetap ada.
table-opens-text = Sejauh ini hanya pemainnya sendiri yang bisa datang ke meja ini. Tautan baru membuat teman bisa masuk, dan skor tetap ada.
table-leave = Tinggalkan meja ini
table-leave-ask = Tinggalkan meja ini?
table-leave-text = Meja ini hilang dari Berandamu. Jika kamu kembali lewat tautannya, kemenanganmu kembali juga. Untuk menunggu permainan berikutnya, cukup ke Beranda.
table-leave-last-text = Kamu satu-satunya anggota, jadi meja ditutup dan tautannya tidak berlaku lagi. Untuk menunggu teman, cukup ke Beranda.
table-leave-no = Tetap di sini
table-name = Beri nama meja ini
table-name-label = Nama meja
table-name-hint = Hari Minggu
table-same-link = Tautan yang sama berlaku untuk setiap permainan di sini.
table-seat-kept = Selama kamu di sini, kamu punya kursi di permainan berikutnya.
table-start = Mulai dengan { $count }
table-open = Buka
table-join = Gabung
table-watch = Tonton
table-watch-next = Tonton permainan berikutnya
table-playing = Sedang bermain
table-here = { $count ->
    [1] { $names } ada di sini
   *[other] { $names } ada di sini
}
start-ask = Mulai permainan?
start-text = { $people } orang { $computers ->
    [0] akan main, tanpa komputer
   *[other] dan { $computers } komputer akan main
}. Setelah dimulai, tak ada lagi yang bisa bergabung.
start-changed = Susunan kursi baru saja berubah. { $text }
start-yes = Mulai permainan
start-no = Nanti dulu
invite-code = Kode ruang
invite-qr = Kode QR tautan
invite-share = Bagikan
invite-message = Ayo main Ludo bersamaku!
invite-reach = { $reach ->
    [computer] Hanya komputer ini yang bisa membuka tautannya.
    [wifi] Siapa pun di Wi-Fi ini bisa membuka tautannya.
   *[anyone] Siapa pun yang punya tautannya bisa membukanya.
}
invite-watchers = Ajak orang menonton
open-in-app = Buka di aplikasi
hand-over = Lanjutkan di perangkat lain
hand-over-text = Pindai ini atau buka tautannya di perangkatmu yang lain. Berlaku sekali, selama lima menit. Jangan dibagikan: siapa pun yang membukanya akan masuk sebagai kamu.
link = Tautan
reconnecting = Menyambung lagi…
everyone-away = Semua pemain absen. Permainan menunggu.
seat-away = Absen · CPU Sedang
seat-left = Pergi · CPU Sedang
seat-offline = Tak terhubung
watching = Kamu sedang menonton.
you-are-away = Komputer sedang main untukmu.
im-back = Aku kembali
missed = Selama kamu absen, komputer { $moves ->
    [0] tidak memainkan langkah apa pun
   *[other] memainkan { $moves } langkah
} untukmu.
understood = Oke
stand-in-text = { $name } sudah sehari tidak main.
stand-in = Biar komputer yang main
clock-left = Sisa { $seconds } detik
draw-offer = Tawarkan seri
draw-offer-ask = Tawarkan seri?
draw-offer-text = Jika lawanmu setuju, kalian berbagi urutan pertama.
draw-offered = Kamu sudah menawarkan seri.
draw-asked = { $name } menawarkan seri.
draw-accept = Terima
draw-decline = Tolak
draw-declined = Tawaran seri darimu ditolak.
table-spoilt = Ada yang pergi atau absen, jadi meja ini tanpa imbalan. Kamu boleh lanjut main, atau pergi tanpa masa tunggu.
table-repeats = Untuk saat ini, semua meja yang dihitung bagi kalian berempat sudah terpakai, jadi meja ini tidak menghasilkan apa pun. Kamu bisa lanjut main, atau keluar tanpa menunggu.
table-spoilt-by-you = Kamu sempat pergi, jadi meja ini tidak memberi apa-apa, dan kamu harus menunggu sebelum mencari lagi.
step-out-ask = Tinggalkan meja ini sebentar?
step-out-text = Kalau kamu tidak segera kembali, komputer mengambil kursimu dan meja ini tidak dihitung untuk siapa pun.
leave = Tinggalkan permainan
leave-ask = Pergi untuk seterusnya?
leave-text = Komputer mengambil kursimu, dan kursi itu tidak bisa kamu minta lagi. Jika hanya ingin pergi sebentar, cukup buka Beranda.
leave-public-text = Komputer mengambil kursimu, lalu meja ini tidak dihitung untuk siapa pun. Kamu harus menunggu sebelum bisa mencari meja lagi, dan makin lama setiap kalinya.
leave-spoilt-text = Meja ini memang sudah tanpa imbalan. Komputer mengambil kursimu, dan kamu bisa langsung mencari meja lagi.
leave-placed-text = Kamu sudah selesai, dan urutanmu tetap berlaku. Permainan ini masuk ke skormu setelah yang lain selesai.
react = Reaksi
reaction = { $reaction ->
   *[hello] Halo!
    [well-played] Mantap!
    [laugh] Ha ha!
    [wow] Wah!
    [oh-no] Aduh!
    [good-game] Seru mainnya
    [heart] Suka
    [good-luck] Semoga beruntung!
    [thanks] Terima kasih
    [sorry] Maaf!
    [so-close] Nyaris!
    [your-turn] Giliranmu
    [one-moment] Sebentar
    [one-more] Sekali lagi?
    [bye] Sampai nanti
}
reacted = { $name }: { $reaction }
react-more = Reaksi lain
strangers = Laporkan atau sembunyikan pemain
strangers-text = Nama yang disembunyikan tidak tampil lagi di perangkat ini, begitu juga reaksi pemainnya. Laporan juga menyembunyikannya, dan memberi tahu pengelola server ini.
strangers-mute = Bisukan reaksi di meja umum
name-hide = Sembunyikan
name-report = Laporkan
name-hidden = Nama tersembunyi
names-show = Tampilkan lagi nama tersembunyi
name-reported = Nama itu sudah dilaporkan.
operator-contact = Untuk menghubungi pengelola server ini: { $contact }
problem-cause = { $cause ->
   *[silent] Server tidak menjawab.
    [offline] Server tidak menjawab, karena perangkat ini sedang offline.
    [slow] Server terlalu lama menjawab.
    [unknown] Alamat server tidak ditemukan.
    [insecure] Koneksi aman ke server tidak bisa dibuat.
    [down] Server tidak menjawab. Sepertinya sedang mati.
    [busy] Server menerima terlalu banyak permintaan dari jaringan ini.
    [foreign] Yang menjawab bukan server Ludo, misalnya halaman masuk Wi-Fi.
    [damaged] Jawaban dari server rusak.
}
problem-retrying = { $cause } Ludo terus mencoba.
problem-check-connection = { $cause } Periksa koneksimu, lalu coba lagi.
problem-try-later = { $cause } Coba lagi nanti.
problem-newer = Ini perlu Ludo versi lebih baru. Perbarui aplikasi untuk melanjutkan.
trouble-rate-limited = Server menerima terlalu banyak permintaan dari jaringan ini. Tunggu semenit, lalu coba lagi.
trouble-not-a-code = Tidak ada kode atau tautan di situ. Kode terdiri dari 8 huruf dan angka, seperti 7K3M-9QXA.
trouble-needs-link = Kode tidak menyebutkan servernya. Minta tautannya saja.
trouble-bad-server = Itu bukan alamat server. Bentuknya harus seperti ludo.example.org.
trouble-room-full = Ruang sudah penuh.
trouble-started = Permainan sudah dimulai.
trouble-seats-changed = Susunan kursi baru saja berubah. Lihat dulu, lalu coba lagi.
trouble-removed = Kamu tidak lagi punya kursi di ruang ini.
trouble-kept-seat = Perangkat ini sudah punya kursi di ruang ini, dan tetap memakainya. Ruang lain milik pemain yang satunya ada di Beranda.
trouble-too-many-rooms = Kamu ikut terlalu banyak ruang yang masih terbuka. Selesaikan atau tinggalkan salah satunya dulu.
trouble-handover-spent = Tautan itu sudah dipakai, atau kedaluwarsa. Buat yang baru di perangkatmu yang lain.
trouble-refused = Server tidak mengizinkan hal itu.
trouble-too-many-members = Meja ini punya { $most } anggota, jumlah terbanyak. Tuan rumah bisa mengeluarkan satu.
trouble-table-worn-out = Meja ini sudah mencapai batas jumlah permainan. Buka meja baru.
trouble-too-few-seats = Orang di sini lebih banyak daripada kursi permainan itu.
trouble-removed-from-table = Tuan rumah mengeluarkanmu dari meja ini.

## Playing nearby, on one phone, on a big screen and over days

nearby = Main berdekatan
nearby-about = Lewat Wi-Fi. Tanpa internet.
nearby-text = Perangkat ini menjadi tuan rumah. Teman di Wi-Fi yang sama, atau di hotspot perangkat ini, memindai kode lalu main di browser masing-masing.
nearby-needs-app = Hanya aplikasi terpasang yang bisa menjadi tuan rumah. Browser bisa ikut bergabung.
room-nearby = Berdekatan
other-ways = Main tanpa server
hosting = Kamu sedang menjadi tuan rumah permainan berdekatan. Jika berhenti, temanmu menunggu sampai kamu membukanya lagi.
hosting-stop = Berhenti jadi tuan rumah
hosting-no-network = Tidak ada jaringan untuk menjadi tuan rumah. Sambungkan ke Wi-Fi, atau nyalakan hotspot. Permainan tetap tersimpan.
hosting-port-in-use = Program lain sedang memakai port { $port }. Tutup program itu, dan perangkat ini otomatis menjadi tuan rumah. Permainan tetap tersimpan.
hosting-not-allowed = Ludo tidak diizinkan memakai jaringan lokal. Izinkan di pengaturan perangkat. Permainan tetap tersimpan.
hosting-failed = Perangkat ini sedang tidak bisa menjadi tuan rumah. Periksa jaringannya dan sisa ruang penyimpanan. Ludo terus mencoba.
host-gone = Tuan rumah tidak menjawab. Permainan berlanjut saat tuan rumah kembali, atau saat kamu memindai kodenya lagi.
host-moved = Alamatnya berubah. Teman harus memindai lagi.
show-qr = Tampilkan kode
invite-scan = Teman memindai ini dengan kameranya.
invite-keep-open = Biarkan Ludo tetap di layar: permainan berjalan di perangkat ini.
invite-mobile-data = Jika tautan tidak terbuka di sebuah ponsel, matikan data selulernya.
invite-not-yet = Kode untuk temanmu muncul setelah perangkat ini menjadi tuan rumah.
claim = Minta kursiku
claim-text = Tadi kamu sudah main di sini? Sebutkan siapa kamu, dan tuan rumah akan diminta mengembalikan kursimu.
claim-i-am = Aku { $name }
claim-waiting = Tunjukkan angka ini kepada tuan rumah: { $number }
claim-refused = Tuan rumah tidak memberikan kursi itu kepadamu.
claim-asked = Benarkah HP yang menampilkan { $number } itu milik { $name }? HP itu meminta kursinya.
claim-give = Berikan kursi
claim-refuse = Tolak
trouble-only-host = Di sini hanya aplikasi tuan rumah yang bisa membuka ruang.
leave-host-text = Komputer mengambil kursimu untuk seterusnya. Yang lain hanya bisa lanjut main selama Ludo tetap terbuka di perangkat ini.
leave-together-text = Semua pemain di HP ini ikut pergi. Komputer mengambil kursi kalian, dan kursi itu tidak bisa diminta lagi.
companion-add = Tambah pemain di HP ini
companion-text = Dia dapat kursi sendiri, dan kalian memakai HP ini bergantian.
companion-name = Namanya
companion-yes = Tambah
companion-here = Di HP ini
companion-with = Di HP { $name }
big-screen = Jadikan ini layar besar
big-screen-scan = Pindai untuk bergabung
big-screen-next = Tanding ulang tampil di sini begitu dimulai.
big-screen-leave = Tutup layar besar
autoplay = Panggil kami hanya untuk memilih
autoplay-about = Lemparan dan langkah tanpa pilihan dimainkan otomatis untuk semua.
slow-suggests-quick = Ini bisa sampai beberapa minggu. Ganti ke Cepat
missed-since = { $moves } langkah dimainkan untukmu sejak kunjungan terakhirmu.
missed-captured = Kamu memakan { $count } pion.
missed-lost = Kamu kehilangan { $count } pion.
missed-home = { $count } pion masuk rumah.
alerts = Beri tahu saat giliranku
alerts-waiting = Beri tahu saat ada yang menunggu
alerts-about = Lewat notifikasi: siapa yang menunggu di mejamu, dan giliranmu di ruang lambat.
alerts-not-in-app = Aplikasi terpasang tidak bisa memberi notifikasi giliran. Teman bisa mencolekmu, dan aplikasi web bisa memberi notifikasi.
alerts-not-here = Browser ini tidak bisa memberi notifikasi giliran. Perlu alamat https, dan di iPhone, Ludo harus ada di Layar Utama.
alerts-blocked = Notifikasi untuk situs ini diblokir. Izinkan di pengaturan browser.
alerts-failed = Browser gagal menyiapkan notifikasi. Periksa koneksimu, lalu coba lagi.
alerts-refused = Server ini tidak mengirim ke layanan notifikasi browser ini.
title-turns = ({ $count }) Giliranmu · Ludo
nudge = Colek
nudge-send = Kirimkan ini kepadanya
nudge-message = { $name }, sekarang giliranmu di Ludo!
nudge-named = Colek { $name }
nudge-table-message = Mejanya sudah buka. Ayo main Ludo!
waited-minutes = Menunggu { $count } mnt
waited-hours = Menunggu { $count } jam
waited-days = Menunggu { $count } hari

## The account

account = Akun
sign-in = Masuk
sign-out = Keluar akun
sign-out-ask = Keluar akun saat masih main di meja umum?
sign-out-text = Jika kamu tidak lanjut main dari perangkat lain, komputer mengambil kursimu, lalu meja ini tidak dihitung untuk siapa pun. Kamu harus menunggu sebelum bisa mencari meja lagi.
rename = Ubah namaku
rename-text = Nama ini tampil di liga, dan di ruang yang kamu masuki mulai sekarang.
choose-name-text = Akunmu sudah siap. Pilih nama yang dilihat pemain lain.
name-is-fixed = Nama ini dipilih oleh pengelola server.
sign-in-text = Meja umum, liga, dan kredit memerlukan akun. Baru di sini atau sudah pernah, caranya sama, dan ruangmu tidak hilang.
sign-in-required = Di server ini, semua permainan online memerlukan akun. Baru di sini atau sudah pernah, caranya sama.
email = Alamat email
email-about = Kami akan mengirimimu kode. Tidak ada kata sandi, dan pemain lain tidak melihat alamatmu.
send-code = Kirimi aku kode
code = Kode
code-sent = Kode enam angka sedang dikirim ke { $email }. Kode itu berlaku sepuluh menit.
code-again = Kirim kode baru
code-sent-again = Kode baru sedang dikirim.
change-address = Pakai alamat lain
mail-outbox = Server ini tidak mengirim email. Kodemu ditulis di kotak keluarnya, jadi tanyakan kepada pengelolanya.
terms = Ketentuan
privacy = Privasi
terms-and-privacy = Ketentuan dan privasi
terms-version = Versi { $version }
terms-accept = Aku menyetujui ketentuan
terms-accept-about = Dan sudah membaca catatan privasi.
terms-accept-new = Setujui ketentuan baru
terms-new = Ketentuan baru
terms-new-text = Ketentuan telah berubah. Setujui untuk melanjutkan.
account-export = Ekspor dataku
account-delete = Hapus akunku
account-delete-ask = Hapus akunmu?
account-delete-text = Alamat dan namamu dihapus, kamu meninggalkan permainan yang masih berjalan, dan kredit serta kuponmu hilang. Rekaman dan hasil tetap ada, tanpa nama. Ini tidak bisa dibatalkan.
account-delete-yes = Hapus selamanya
wait-seconds = { $count } detik
wait-minutes = { $count } menit
wait-hours = { $count } jam
refusal-bad-email = Periksa alamatnya: email tidak bisa dikirim ke sana. Bentuknya harus seperti ana@example.org.
refusal-wrong-code = Kode itu salah atau kedaluwarsa. Setelah lima kali salah, kamu perlu kode baru.
refusal-too-many-codes = Alamat itu sudah cukup banyak dikirimi kode untuk saat ini. Coba lagi setelah { $wait }.
refusal-mail-down = Server sedang tidak bisa mengirim email. Tunggu sebentar, lalu coba lagi.
refusal-new-terms = Ketentuan baru saja berubah. Baca dan setujui untuk melanjutkan.
refusal-signed-out = Kamu telah dikeluarkan dari akun.
refusal-banned = Akun ini diblokir oleh pengelola server.
refusal-name = Nama itu tidak bisa ditampilkan kepada orang asing.
refusal-name-where = Pilih nama lain di Akun.
refusal-switched-off = Server ini tidak menyediakan hal itu.
refusal-offer-gone = Penawaran itu baru saja habis. Kreditmu tidak terpakai.
refusal-too-few-credits = Kreditmu yang sudah dikonfirmasi tidak cukup untuk itu.

## Public tables and the league

public-table = Meja umum
search = Cari meja
search-again = Cari meja lain
search-cancel = Batalkan pencarian
search-title = Lawan tiga orang lain
search-others = { $count ->
    [0] Belum ada yang menunggu.
   *[other] { $count } orang sedang menunggu.
}
searching = Mencari pemain…
search-waiting = Sudah ada { $count } dari 4, termasuk kamu.
search-dropped = Kamu tadi absen, jadi pencarianmu berakhir.
search-long = Ini agak lama. Kamu bisa terus menunggu, atau berlatih melawan komputer, tanpa imbalan.
search-rules = Aturan Balap, dengan 30 detik untuk tiap lemparan dan langkah.
search-people = Selalu empat orang. Permainan dimulai otomatis.
search-stay = Mainlah sampai akhir. Jika kamu pergi, atau komputer harus bermain untukmu, meja tidak dihitung untuk siapa pun, dan kamu harus menunggu sebelum bisa mencari lagi.
search-wait = Kamu meninggalkan meja atau absen, jadi baru bisa mencari lagi setelah { $wait }.
league = Liga
league-tab = { $league ->
   *[weekly] Minggu
    [monthly] Bulan
    [all_time] Semua
}
league-weekly = Liga mingguan
league-monthly = Liga bulanan
league-rank = Posisi
league-your-rank = Posisimu
league-points = Poin
league-tables = Meja
league-nameless = Akun terhapus
league-empty = Belum ada meja yang dihitung.
league-ends = Liga ini ditutup pada { $date }.
league-ended = Sudah ditutup pada { $date }.
league-last = { $league ->
   *[weekly] Minggu lalu
    [monthly] Bulan lalu
}
league-earlier = { $league ->
   *[weekly] Minggu sebelumnya
    [monthly] Bulan sebelumnya
}
league-current = { $league ->
   *[weekly] Minggu ini
    [monthly] Bulan ini
}
league-sign-in = Masuk untuk ikut
out-of = { $count } dari { $most }
page = Halaman { $page } dari { $pages }
page-before = Halaman sebelumnya
page-after = Halaman berikutnya
benefits = Imbalan dari meja umum
benefit-open = Dibuka
benefit-scheduled = Dijadwalkan
benefit-since = Sejak { $date }
benefit-from = Mulai { $date }
benefit-points = { $first }, { $second }, { $third }, dan { $fourth } poin menurut urutan, untuk { $tables } meja pertamamu. Poin dari semua minggu dijumlahkan di liga sepanjang masa.
benefit-monthly = Sama, untuk sebulan.
benefit-credits = { $each } per meja, paling banyak { $day } sehari dan { $week } seminggu.
benefits-zone = Hari, minggu, dan bulan mengikuti zona waktu { $zone }. Waktu yang tampil mengikuti perangkatmu.
benefits-plainly = Dadu bergantung pada nasib. Tidak ada permainan yang menjamin poin, kredit, atau hadiah, dan menang tidak dengan sendirinya memberi hak atas layanan apa pun. Ruang pribadi, permainan tim, dan latihan tidak memberi imbalan. Tidak ada transaksi uang di aplikasi ini.
earned-pending = Hasilnya sedang diperiksa…
earned-void = Meja ini dibatalkan oleh pengelola server. Poin dan kreditnya ditarik kembali.
earned-nothing = Tidak ada poin atau kredit: { $reason ->
    [not-public] hanya meja umum yang dihitung.
    [not-four] meja ini tidak diisi empat orang.
    [not-finished] permainan tidak dimainkan sampai selesai.
    [no-account] ada pemain yang tidak punya akun terverifikasi di awal atau di akhir.
    [old-terms] ada pemain yang belum menyetujui ketentuan terbaru di awal atau di akhir.
    [left] ada pemain yang meninggalkan meja.
    [computer] komputer menggantikan pemain yang absen.
    [same-day] kalian berempat sudah mencapai batas meja bersama yang dihitung dalam sehari.
    [same-week] kalian berempat sudah mencapai batas meja bersama yang dihitung dalam seminggu.
    [invalid] rekaman permainan tidak lolos pengecekan.
   *[other] meja ini tidak dihitung.
}
withheld = { $benefit }: { $why }
withheld-not-open = hanya meja yang dimulai sejak { $date } yang dihitung.
withheld-tables = { $limit } meja pertamamu sudah dihitung.
withheld-short = permainan berlangsung kurang dari { $limit } detik.
withheld-rolls = kamu melempar kurang dari { $limit } kali.
withheld-day = kamu sudah mencapai batas { $limit } sehari.
withheld-week = kamu sudah mencapai batas { $limit } seminggu.
withheld-banned = akun ini diblokir.
withheld-other = meja ini tidak dihitung.

## Discounts

discounts = Diskonku
credits = Kredit
credits-count = { $count } kredit
credits-balance = Kredit
credits-balance-about = Bisa kamu pakai
credits-owed = Kredit berikutnya dipakai untuk menutup ini dulu
credits-voided = Kredit yang ditarik dari meja yang dibatalkan: { $count }
credits-pending = Tertunda
credits-pending-about = Masih diperiksa
coupons = Kupon
coupons-none = Permintaan menjadi kupon setelah dikonfirmasi.
coupon-valid = Siap dipakai
coupon-used = Sudah dipakai
coupon-expired = Kedaluwarsa
coupon-qr = Kode QR kupon
coupon-about = Tunjukkan ini kepada petugas. Berlaku sekali.
until = Sampai { $date }
requests = Permintaan
requests-none = Tidak ada yang menunggu.
request-waiting = Menunggu
request-about = Belum menjadi diskon sebelum dikonfirmasi.
request-refused = Ditolak
request-refunded = Kredit dikembalikan: { $price }
request-cancel = Batalkan permintaan
request-keep = Tetap menunggu
request-cancel-text = Permintaan ini masih menunggu. Jika dibatalkan, { $price } kreditmu dikembalikan.
offers = Penawaran
offers-none = Saat ini tidak ada penawaran.
offer-stock = { $count ->
    [0] Habis
   *[other] Sisa { $count }
}
offer-text = Permintaan ini memakai { $price } kreditmu. Diskonnya baru berlaku setelah kuponnya dikonfirmasi. Jika ditolak, kreditmu dikembalikan.
offer-yes = Ajukan

## Messages

notice-damaged = { $kind ->
   *[game] Ada permainan tersimpan yang rusak. Permainan itu disisihkan, tidak dihapus.
    [settings] Sebagian pengaturan rusak. Pengaturan itu disisihkan, dan pengaturan bawaan dipakai.
    [rules] Aturan yang kamu simpan rusak. Aturan itu disisihkan, tidak dihapus.
    [room] Data salah satu ruangmu rusak. Tidak ada yang dihapus.
    [progress] Hari beruntun dan posisimu di tangga juara rusak. Datanya disisihkan, tidak dihapus.
    [people] Daftar orang rusak. Datanya disisihkan, dan dibuat ulang dari permainanmu.
}
notice-newer = { $kind ->
   *[game] Ada permainan tersimpan dari Ludo versi lebih baru. Perbarui aplikasi untuk membukanya.
    [settings] Sebagian pengaturan berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk memakainya.
    [rules] Sebagian aturan tersimpan berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk memakainya.
    [room] Salah satu ruangmu perlu Ludo versi lebih baru. Perbarui aplikasi untuk membukanya.
    [progress] Hari beruntun dan posisimu di tangga juara berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk memakainya.
    [people] Daftar orang berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk memakainya.
}
notice-archive-blocked = Riwayat permainanmu sedang tidak bisa dibaca. Riwayat itu tidak dihapus.
notice-store-full = Penyimpanan penuh, jadi tidak ada yang disimpan. Kamu tetap bisa main. Hapus permainan lama di Skor supaya ada tempat.
notice-store-blocked = Penyimpanan diblokir, jadi tidak ada yang disimpan. Kamu tetap bisa main sampai Ludo ditutup.
notice-not-deleted = Penyimpanan diblokir, jadi itu tidak bisa dihapus.
notice-no-such-game = Permainan itu tidak ada di perangkat ini.
notice-too-many-games = Ada { $most } permainanmu yang masih berjalan. Selesaikan atau hentikan salah satunya dulu.
notice-too-many-rule-sets = Kamu punya { $most } set aturan. Hapus salah satunya dulu.
notice-bad-plan = Para pemain ini tidak bisa main dengan aturan ini. Pilih lagi permainan dan pemainnya.
notice-no-thinker = Komputer Sulit tidak bisa dimuat, dan Ludo terus mencoba. Perlu tersambung ke internet sekali, dan browser tahun 2023 atau lebih baru. Mudah dan Sedang selalu bisa dipakai.
imported = Ditambahkan:
imported-nothing = Tidak ada yang ditambahkan.
imported-all = Semua isi file sudah ada di sini.
imported-count = { $kind ->
   *[games] Riwayat permainan
    [running] Permainan belum selesai
    [rules] Set aturan
    [set-ups] Susunan permainan
    [days] Permainan harian yang selesai
    [rivals] Lawan yang dikalahkan di tangga juara
    [people] Orang
}: { $count }
left-out = Dilewati:
left-out-count = { $why ->
   *[damaged] Rusak
    [newer] Dari Ludo versi lebih baru
    [mismatch] Dadunya gagal dalam pengecekan
    [own] Perangkat ini mempertahankan versinya sendiri
    [room] Tidak ada ruang di perangkat ini
}: { $count }
notice-import-foreign = File ini bukan hasil ekspor Ludo, atau isinya terpotong.
notice-import-newer = File ini berasal dari Ludo versi lebih baru. Perbarui aplikasi untuk mengimpornya.
notice-import-too-large = File ini terlalu besar untuk diimpor. Batasnya { $most } MB.
notice-no-randomness = Perangkat ini tidak memberikan angka acak, jadi dadu tidak bisa disegel.
notice-account-deleted = Akunmu sudah dihapus.
notice-deletion-waits = Data online-mu sudah hilang dari perangkat ini. Ludo memberi tahu server begitu bisa terhubung.
notice-guest-deleted = Data online-mu sudah dihapus.
notice-not-exported = Sebagian simpananmu sedang tidak bisa dibaca, jadi tidak ada file yang dibuat.
notice-exported-parts = Permainanmu butuh { $count } file. Simpan semuanya, lalu impor satu per satu.
notice-language = Bahasamu gagal dimuat. Ludo terus mencoba.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Kode Ludo kamu: { $code }
mail-body =
    Ketik kode ini di Ludo untuk masuk:

    { $code }

    Kode ini berlaku sekali, selama sepuluh menit. Jangan pernah berikan kepada siapa pun.
    Jika kamu tidak memintanya, kamu tidak perlu melakukan apa-apa.
staff-title = Kupon Ludo
staff-key = Kunci petugas
staff-code = Kode kupon
staff-check = Cek
staff-redeem = Tukarkan
staff-forget = Lupakan kunci
staff-valid = Berlaku
staff-used = Sudah dipakai
staff-expired = Kedaluwarsa
staff-redeemed = Berhasil ditukar
staff-wrong-key = Kunci petugas salah
staff-unknown = Kupon tidak ditemukan
staff-spent = Sudah dipakai atau kedaluwarsa
staff-unreachable = Server tidak menjawab
staff-unreachable-about = Cek kupon lagi untuk melihat apakah sudah ditukar.
fault = { $fault ->
    [unauthorized] Kamu belum masuk.
    [not_seated] Kamu tidak punya kursi di ruang ini.
    [not_host] Hanya tuan rumah yang bisa melakukannya.
    [not_your_turn] Sekarang bukan giliranmu.
    [no_such_room] Tidak ada ruang dengan kode ini.
    [no_such_handover] Tautan itu sudah dipakai, atau kedaluwarsa.
    [no_such_route] Server tidak punya rute itu.
    [wrong_method] Rute ini memakai metode lain.
    [stale] Keadaan ruang sudah berubah.
    [room_full] Ruang sudah penuh.
    [started] Permainan sudah dimulai.
    [not_started] Permainan belum dimulai.
    [not_over] Permainan belum selesai.
    [second_salt] Kamu sudah mengirim sumbangan acak untuk dadu.
    [too_many_rooms] Kamu ikut terlalu banyak ruang yang masih terbuka.
    [too_large] Permintaan terlalu besar.
    [too_slow] Permintaan terlalu lama sampainya.
    [bad_field] Ada isian yang salah dalam permintaan.
    [illegal_action] Aturan tidak membolehkan hal itu.
    [too_few_players] Pemainnya terlalu sedikit.
    [rate_limited] Terlalu banyak permintaan dari jaringanmu.
    [unavailable] Server sedang tidak bisa melakukannya.
    [bad_email] Itu bukan alamat email.
    [wrong_code] Kode itu salah atau kedaluwarsa.
    [too_many_codes] Alamat itu sudah cukup banyak dikirimi kode untuk saat ini.
    [mail_down] Email tidak bisa dikirim.
    [signed_in] Kamu sudah masuk dengan alamat lain.
    [account_needed] Ini memerlukan akun terverifikasi.
    [terms_needed] Ketentuan terbaru harus disetujui dulu.
    [banned] Akun ini diblokir.
    [must_wait] Kamu harus menunggu sebelum bisa mencari meja lagi.
    [switched_off] Server ini tidak menyediakan hal itu.
    [no_such_offer] Penawaran itu tidak ada.
    [sold_out] Penawaran itu sudah habis.
    [too_few_credits] Kreditmu yang sudah dikonfirmasi tidak cukup.
    [no_such_coupon] Kupon itu tidak ada.
    [coupon_spent] Kupon ini sudah dipakai atau kedaluwarsa.
    [members_only] Meja ini hanya untuk anggotanya.
    [table_full] Meja ini penuh.
    [name_refused] Nama itu tidak bisa ditampilkan kepada orang asing.
   *[other] Server tidak mengizinkan hal itu.
}
push-turn = Giliranmu, { $name }
push-over = Permainan usai. Lihat siapa yang menang!
push-waiting = { $name } menunggu untuk bermain
push-game = Ludo: { $names }
