# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = Tiếng Việt
language-direction = ltr
app-name = Ludo
back = Quay lại
close = Đóng
dismiss = Bỏ qua
try-again = Thử lại
home = Trang chủ
save = Lưu
copy = Sao chép
copy-done = Đã chép
copy-failed = Hãy bôi đen để chép
percent = { $value }%
decimal-mark = {","}
full-stop = {"."}
start-too-old = Trình duyệt này quá cũ để chạy Ludo. Hãy cập nhật trình duyệt, hoặc Android System WebView, hoặc nâng iOS lên 16.4 trở lên.
start-failed = Không tải được Ludo. Hãy kiểm tra kết nối rồi mở lại.
loading-failed = Không tải được màn hình này. Hãy kiểm tra kết nối. Ludo vẫn đang thử lại.

## Players

colour-name = { $colour ->
   *[red] Đỏ
    [green] Xanh lá
    [yellow] Vàng
    [blue] Xanh lam
    [white] Trắng
    [black] Đen
    [purple] Tím
    [orange] Cam
}
colour = { $colour ->
   *[red] đỏ
    [green] xanh lá
    [yellow] vàng
    [blue] xanh lam
    [white] trắng
    [black] đen
    [purple] tím
    [orange] cam
}
level = { $level ->
   *[person] Người
    [random] Đi bừa
    [easy] Dễ
    [medium] Vừa
    [hard] Khó
}
computer = Máy { level }
computer-name = { $colour ->
   *[red] Gấc
    [green] Cốm
    [yellow] Nắng
    [blue] Biển
    [white] Bông
    [black] Tiêu
    [purple] Sim
    [orange] Quýt
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] Nhất
    [2] Nhì
    [3] Ba
    [4] Tư
    [5] Năm
    [6] Sáu
   *[other] { $place }
}
pieces-home = { $count } về đích
squares-come = Tiến độ: { $count } ô
team = Đội { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = đồng đội của { $partner }
people = Mọi người
person-new = Người mới
person-name = Tên, nếu muốn
person-face = Khuôn mặt
face = { $face ->
   *[fox] Cáo
    [unicorn] Kỳ lân
    [tiger] Hổ
    [turtle] Rùa
    [panda] Gấu trúc
    [dog] Cún
    [cat] Mèo
    [frog] Ếch
    [lion] Sư tử
    [rabbit] Thỏ
    [owl] Cú
    [bear] Gấu
    [monkey] Khỉ
    [penguin] Cánh cụt
    [octopus] Bạch tuộc
    [koala] Koala
    [chick] Gà con
    [elephant] Voi
    [butterfly] Bướm
    [mouse] Chuột
    [whale] Cá voi
    [sunflower] Hướng dương
    [pig] Heo
    [rocket] Tên lửa
}
person-colour = Màu yêu thích
person-edit = Đổi tên hoặc khuôn mặt
person-is-me = Chơi một mình, Vượt ải và trực tuyến
person-switch = Đổi
person-switch-to = Đổi sang { $name }
person-name-taken = Đã có người mang tên này. Hãy thêm một chữ hoặc biệt danh.
person-face-taken = Đã có người chỉ dùng khuôn mặt này. Hãy nhập tên, hoặc chọn mặt khác.
people-too-many = Ludo lưu tối đa { $most } người. Hãy xóa hoặc gộp bớt trước. Khách thì luôn chơi được.
pick-face = Chọn khuôn mặt
who-are-you = Bạn là ai?
who-are-you-about = Chọn khuôn mặt để lưu chiến thắng của bạn.
not-now = Để sau
merge = Gộp với người khác
merge-ask = { $name } bị trùng? Hãy chọn mục còn lại.
merge-text = Mọi ván của { $gone } sẽ tính cho { $kept }, và chỉ còn { $kept }. Không thể hoàn tác.
merge-yes = Gộp lại
merge-have-met = Hai người này đã chơi chung một ván, nên không thể là một.
remove = Xóa người này
remove-ask = Xóa { $name }?
remove-text = Tên sẽ rời các ván cũ, chuỗi ngày và Vượt ải bị xóa. Những người khác vẫn giữ kết quả.
remove-is-playing = Người này đang trong một ván chưa xong. Hãy chơi xong hoặc bỏ ván trước.
namesakes-ask = “{ $theirs }” trong tệp có phải là “{ $own }” trên thiết bị này không?
namesakes-same = Cùng một người
namesakes-other = Người khác
namesakes-all = Đúng cho tất cả

## Home

tagline = Luật của nhà bạn, xúc xắc kiểm tra được.
continue = Chơi tiếp
play = Chơi
play-again = Chơi lại
door-computer = Máy
door-together = Cùng nhau
door-friends = Bạn bè
people-as = Mọi người. Bạn đang là { $name }
ladder-step = Đối thủ { $step } trên { $steps }
quick-game = Ván nhanh
quick-game-about = Một chạm, vài phút
against-computer = Chơi với máy
pass-phone = Chuyền tay nhau
services = Bàn công khai và giải đấu

## Set-up

setup-game = Kiểu chơi
setup-title = Ai chơi nào?
setup-hint = Chạm một khuôn mặt để xếp chỗ
setup-needs = Xếp { $count } người chơi để bắt đầu
setup-full = Trò này chỉ có { $most } chỗ
setup-left-out = Trò này có { $most } chỗ. Ngồi ngoài: { $names }.
guest = Khách
tray-new = Mới
more-games = Thêm
unseat = Bỏ khỏi bàn
real-dice = Xúc xắc thật
real-dice-about = Đổ xúc xắc thật, rồi chạm vào mặt vừa ra.
real-dice-text = Mọi người tự đổ xúc xắc, nên ván này không có niêm phong. Máy đổ trong ứng dụng.
real-dice-ask = Đổ xúc xắc, rồi chạm vào mặt vừa ra
real-dice-first = Đổ hai xúc xắc, rồi chạm mặt của viên đầu
real-dice-second = Giờ chạm mặt của viên thứ hai
real-dice-over = Chạm mặt khác để làm lại
confirm-die = Chạm lại số { $die } để xác nhận
setup-minutes = Khoảng { $minutes } phút
help-small = Trợ giúp cho bé
help-for = Trợ giúp cho { $name }
help-who = Ai được giúp?
help-none = Chưa bật
help-about = Trợ giúp không bao giờ đụng tới xúc xắc. Nước hay nhất và chấp ngựa chỉ có khi ngoại tuyến, trừ ván hôm nay và Vượt ải, và ai cũng thấy.
show-best = Chỉ nước hay nhất
show-best-about = Ngựa nên đi sẽ nhún nhảy. Bé vẫn tự chọn.
start-help = Chấp ngựa
start-help-about = Số ngựa đã về đích từ đầu.
start-cut = Luật này giảm số ngựa chấp của { $name } còn { $count }.
confirm-moves = Xác nhận nước đi
confirm-moves-about = Chạm lần đầu để xem, lần hai để đi.
confirm-move = Chạm lại để đi ngựa { $piece }
had-start = Chấp cho { $name }: { $count } đã về đích.
start = Bắt đầu
name-too-long = Tên dài tối đa { $most } ký tự.
name-taken = Đã có người chơi khác dùng tên này.
preset = { $preset ->
   *[classic] Cổ điển
    [league] Đua
    [teams] Chia đội
    [quick] Nhanh
    [duel] Tay đôi
    [parchis] Parchís
    [german] Kiểu Đức
    [american] Kiểu Mỹ
    [parchis_two_dice] Parchís 2 xúc xắc
    [nigerian] Kiểu Nigeria
}
preset-changed = { $preset } có luật nhà
preset-about = { $preset ->
   *[classic] Cờ cá ngựa của cả nhà, chơi đến khi xếp đủ hạng.
    [league] Có người về đích hết là xong ván.
    [teams] Đỏ và vàng đấu với xanh lá và xanh lam.
    [quick] Mỗi người hai ngựa, một con đã xuất chuồng.
    [duel] Trắng đấu với đen, không có ô an toàn.
    [parchis] Kiểu Tây Ban Nha: có rào chắn, đá được thì đi 20.
    [german] Mỗi ô một ngựa, không đâu an toàn.
    [american] Hai xúc xắc, có rào chắn, ra số đôi được đi bốn nước.
    [parchis_two_dice] Parchís với hai xúc xắc. Ra số đôi thì đổ tiếp.
    [nigerian] Hai xúc xắc, đá được là ngựa của bạn về đích luôn.
}
indian = Kiểu Ấn Độ
indian-about = Phải đá rồi mới được về đích. Đứng đôi thì an toàn.
many-suggests-quick = Năm, sáu người chơi sẽ lâu. Đổi sang kiểu Nhanh
house-rules = Luật nhà
house-rules-changes = { $count ->
    [0] Chưa đổi gì
   *[other] { $count } thay đổi
}
switch = { $switch ->
   *[one_releases] Đổ 1 được xuất chuồng
    [capture_bonus] Thưởng khi đá
    [home_bonus] Thưởng khi về đích
    [three_sixes_forfeit] Ba con 6 thì mất lượt
    [unplayable_six_rolls_again] Cứ ra 6 là đổ tiếp
    [safe_squares] Ô an toàn
    [blockades] Chốt chặn
    [three_tries] Ba lần thử
    [head_start] Xuất chuồng sẵn
    [must_capture] Bắt buộc đá
    [no_stacking] Không đứng chồng
    [safe_pairs] Đứng đôi an toàn
    [capture_to_go_home] Đá rồi mới về đích
    [goal_jumping] Vượt nhau trong đích
    [two_colours] Mỗi người hai màu
}
switch-about = { $switch ->
   *[one_releases] Đổ ra 1 cũng được xuất chuồng.
    [capture_bonus] Đá được ngựa thì đổ thêm một lần.
    [home_bonus] Có ngựa về đích thì đổ thêm một lần.
    [three_sixes_forfeit] Con 6 thứ ba liên tiếp không được đi.
    [unplayable_six_rolls_again] Đổ ra 6 mà không ngựa nào đi được thì vẫn đổ tiếp.
    [safe_squares] Không ai bị đá ở ô xuất phát và ô sao.
    [blockades] Hai ngựa đứng chung sẽ chặn đối thủ.
    [three_tries] Được đổ ba lần khi không có ngựa nào ở ngoài.
    [head_start] Một ngựa đứng sẵn ở ô xuất phát.
    [must_capture] Ai đá được thì phải đá.
    [no_stacking] Trên đường đua, ngựa của bạn chỉ được đứng chung ở ô an toàn.
    [safe_pairs] Hai ngựa đứng chung thì không bị đá.
    [capture_to_go_home] Đường về chỉ mở khi bạn đã đá được ngựa.
    [goal_jumping] Ngựa được vượt nhau trên các ô đích.
    [two_colours] Khi chơi hai người, mỗi người cầm hai màu.
}
switch-idle = Không có tác dụng khi dùng cùng “{ $rule }”.
switch-set = { $name }: { $state ->
   *[on] bật
    [off] tắt
}
pieces-set = Mỗi người { $count } ngựa
pieces = Số ngựa mỗi người
pieces-about = Càng ít ngựa, ván càng ngắn.
finish-title = Kết thúc
finish = { $finish ->
   *[places] Chơi đến khi xếp đủ hạng
    [first_by_progress] Về hết trước, rồi xét quãng đường
    [first_by_home] Về hết trước, rồi xét số ngựa về đích
    [first_piece] Có ngựa về đích trước là thắng
}
finish-about = { $finish ->
   *[places] Chơi đến khi chỉ còn một người. Xếp hạng theo thứ tự về đích.
    [first_by_progress] Ván kết thúc khi có người đưa hết ngựa về đích. Những người khác xếp hạng theo quãng đường ngựa đã đi.
    [first_by_home] Ván kết thúc khi có người đưa hết ngựa về đích. Những người khác xếp hạng theo số ngựa về đích, rồi đến quãng đường đã đi.
    [first_piece] Ai có ngựa về đích đầu tiên thì thắng. Những người khác xếp hạng theo quãng đường ngựa đã đi.
}
save-rules = Lưu bộ luật này
save-rules-text = Lần sau bạn có thể chọn bộ luật này theo tên. Nếu lưu bằng tên đã dùng, bộ luật cũ sẽ bị thay.
save-rules-name = Tên cho bộ luật này
save-rules-example = Luật nhà mình
save-rules-taken = Tên này trùng với một kiểu chơi có sẵn.
delete-rules = Xóa “{ $name }”
delete-rules-ask = Xóa “{ $name }”?
delete-rules-text = Các ván dùng bộ luật này vẫn giữ nguyên luật.
delete-rules-no = Giữ lại
reset-rules = Trở về luật gốc của { $preset }

## The table

board = Bàn cờ. Trong menu có phần mô tả thế cờ.
menu = Menu
table-unsaved = Chưa lưu
table-over = Hết ván rồi!
roll = Đổ
move = Đi
is-playing = { $name } đang chơi
leading = Đang dẫn đầu
progress = Đi được { $percent }% quãng đường, { $count } ngựa về đích
die-unrolled = Xúc xắc, chưa đổ
dice-unrolled = Hai xúc xắc, chưa đổ
first-roll = { $board ->
   *[cross] Chạm nút Đổ hoặc xúc xắc
    [duel] Đổ ra 6 để xuất chuồng
    [two-dice] Chạm nút Đổ hoặc xúc xắc
}
turn-yours = Lượt bạn, { $name }
turn-again = Đổ tiếp, { $name }
turn-theirs = Lượt { $name }
rolling = { $name } đang đổ…
rolled = { $name } đổ ra { $dice }
you-rolled = { $name }, bạn đổ ra { $dice }
moment-capture = { $name } đá { $victims }!
moment-home = { $name } có ngựa về đích!
moment-all-home = { $name } đã về đích hết!
moment-sent-back = { $name } mất một ngựa!
counts = { $name } đi thêm { $count } ô
left-to-play = Còn phải đi: { $amounts }
bonus-earned = Được đi thêm { $count } ô
bonus-lost = Không ngựa nào đi được { $count } ô
dice-lost = Không ngựa nào đi được { $amounts }
six-counts-seven = Con 6 tính là 7
undersides-count = Đổ đôi thì đi cả hai mặt dưới
choose-piece = Chọn một ngựa
choose-square = Chọn ô đến cho ngựa { $piece }
other-piece = Ngựa khác
roll-first = Hãy đổ xúc xắc trước
throw-goes-on = Ra 6: đổ tiếp loạt này
tries-left = { $left ->
    [1] Lần thử cuối
   *[other] Còn { $left } lần thử
}
moving-for = Đi giúp { $partner }
piece-does = Ngựa { $piece }: { $does }
pieces-do = Ngựa { $pieces }: { $does }
piece-reason = Ngựa { $piece } { $reason }
hint = Gợi ý
hint-text = Gợi ý: ngựa { $piece } { $reason }.
hint-close = Sít sao: ngựa { $piece } { $reason }.
hint-next = Kế đến: ngựa { $piece } ({ $does }).
hint-two-parts = Gợi ý: đi ngựa { $piece }. Rồi ngựa { $then } { $reason }.
hint-two-moves = Gợi ý: đi ngựa { $piece }, rồi ngựa { $then }.
reason = { $kind ->
    [captures] đá ngựa { $colour }
    [chases] đuổi theo ngựa { $colour }
    [home] về đích
    [lane] sẽ an toàn trong đường về
    [out] xuất chuồng
    [escapes] chạy thoát ngựa { $colour }
    [blocks] lập chốt chặn
    [barrier] lập rào chắn
    [pair] tạo cặp an toàn
    [shelters] vào ô an toàn
    [avoids] đi để ngựa { $other } ở lại chỗ an toàn hơn
    [keeps] đi để ngựa { $other } vẫn an toàn
    [protects] che chở cho ngựa { $other }
    [lets-chase] đi để ngựa { $other } tiếp tục đuổi ngựa { $colour }
    [waits] đi tiếp, vì ngựa { $other } đang chờ an toàn
    [ahead] gần đích hơn ngựa { $other }
    [behind] còn xa đích hơn ngựa { $other }
   *[only] có nước đi duy nhất
    [throw] nằm trong cách đi tốt nhất cho lần đổ này
}
figure = { $kind ->
    [setback] Ngựa đó mất { $squares } ô.
    [setback-many] Những ngựa đó mất { $squares } ô.
    [setback-other] Với ngựa { $other } sẽ là { $squares }.
    [home] Vậy là { $count } trên { $pieces } ngựa về đích.
    [flight] Nguy cơ của ngựa { $piece }: ở lại thì { $staying }, đi thì { $moving }.
    [shield] Nguy cơ của nó: { $with }, so với { $without } nếu đi ngựa { $other }.
    [threat] Cơ hội đá: { $with }, so với { $without } nếu đi ngựa { $other }.
    [danger-after] Sau cả lượt gieo, ngựa { $piece } sẽ gặp nguy: { $with }.
   *[danger] Nhưng ngựa { $piece } sẽ gặp nguy: { $with }.
}
chance = { $kind ->
    [none] không có
    [tiny] gần như không
    [most] hơn 9 trên 10
   *[about] khoảng { $times } trên { $throws }
}
victims = { $count ->
    [1] ngựa { $colour }
   *[other] { $count } ngựa { $colour }
}
move-offer = { $kind ->
    [capture] đá { $victims }
    [home] về đích
    [out] xuất chuồng
    [out-to] xuất chuồng
    [star] tới ô sao
    [start] tới ô xuất phát an toàn
    [into-lane] vào đường về
    [along-lane] tiến trong đường về
    [safe] tới ô an toàn
    [round] đi thêm vòng nữa
   *[forward] tiến { $squares } ô
}
choice-title = { $kind ->
    [capture] Đá
    [home] Về đích
    [out] Xuất chuồng
    [out-to] Xuất chuồng
    [star] Tới ô sao
    [start] Ô an toàn
    [into-lane] Vào đường về
    [along-lane] Lên gần đích
    [safe] Ô an toàn
    [round] Thêm vòng
   *[forward] Tiến { $squares } ô
}
choice-rank = { $rank ->
    [base] Từ chuồng
    [back] Ngựa cuối
    [near-back] Ngựa gần cuối
    [middle] Ngựa giữa
    [near-front] Ngựa gần đầu
   *[front] Ngựa đầu
}
choice-left = Đi xong còn { $left } ô
choice-locked = Đường về còn khóa
choice-victims = Đá { $victims }
why-yours = { $why ->
   *[six] Bạn cần 6 để xuất chuồng
    [one-or-six] Bạn cần 1 hoặc 6 để xuất chuồng
    [five] Bạn cần 5 để xuất chuồng
    [own-piece] Ngựa của bạn cản đường
    [five-in-all] Bạn cần 5 để xuất chuồng, một viên hoặc tổng hai viên
}
why-theirs = { $why ->
   *[six] Cần 6 để xuất chuồng
    [one-or-six] Cần 1 hoặc 6 để xuất chuồng
    [five] Cần 5 để xuất chuồng
    [own-piece] Ngựa cùng màu cản đường
    [five-in-all] Cần 5 để xuất chuồng, một viên hoặc tổng hai viên
}
why = { $why ->
    [third-six] Con 6 thứ ba: mất lượt
    [blockade] Có chốt chặn cản đường
    [too-far] { $count } là quá xa
    [seven-too-far] Con 6 tính là 7, quá xa
    [barrier] Vướng rào chắn
    [full-square] Ô đến đã đầy
    [no-jumping] Không được vượt nhau trong đích
    [at-home] Đã về đích
    [count-in-base] Đi thêm { $count } ô không xuất chuồng được
    [come-out] Đổ { $count } thì phải xuất chuồng
    [clear-start] Phải nhường ô xuất phát trước
    [open-barrier] Đổ 6 thì phải mở rào chắn
    [capture] Bắt buộc phải đá
   *[other] Có ngựa khác cản đường
    [third-double] Số đôi lần thứ ba: mất lượt
    [double-opens] Ra số đôi thì phải mở rào chắn
    [safe-rival] Đối thủ đang giữ ô an toàn đó
    [same-pair] Rào chắn không được đi tiếp cả cặp
}
too-far-for = { $count } là quá xa với ngựa { $piece }
spared = { $by ->
    [pair] Đứng đôi thì không bị đá
   *[square] Ô an toàn thì không đá được
    [other-die] Không đá được: không ngựa nào khác đi được viên còn lại
}
told-move = { $name } đổ ra { $dice } và { $kind ->
    [capture] đá { $victims }
    [home] đưa ngựa { $piece } về đích
    [out] cho ngựa { $piece } xuất chuồng
    [out-to] xuất chuồng tới { $square }
    [to] đi tới { $square }
    [star] tới ô sao
    [start] tới ô xuất phát an toàn
    [into-lane] vào đường về
    [safe] tới ô an toàn
    [round] đi thêm vòng nữa
   *[forward] đi ngựa{"\u00A0"}{ $piece }
}
told-for-partner = { $told }, giúp { $partner }
told-placed = { $name } đạt hạng { $place }!
told-sent-back = { $name } đổ ra con 6 thứ ba, nên ngựa { $piece } phải về chuồng
told-sent-back-double = { $name } đổ ra số đôi lần thứ ba, nên ngựa { $piece } phải về chuồng
told-skipped = { $name } bỏ lỡ lượt
told-draw = Hai bên đồng ý hòa
said-no-move = { $name } đổ ra { $dice }, không đi được
said-move = { $name } { $kind ->
    [capture] đá { $victims }
    [home] về đích
    [out] xuất chuồng
    [out-to] xuất chuồng tới { $square }
    [to] tới { $square }
    [into-lane] vào đường về
   *[forward] đi { $squares } ô
}
said-total = { $name } { $squares ->
    [0] đứng yên
   *[other] đi { $squares } ô
}
said-lost = { $name }, ngựa { $piece } của bạn phải về chuồng

## The table's sheets

log = Các lượt vừa qua
log-empty = Chưa có ai đổ xúc xắc.
position = Mô tả thế cờ
position-key = Các ô được đánh số từ 1 đến { $last } theo chiều đi. Các ô xuất phát là: { $starts }.
position-start = { $colour } ở ô { $number }
needs-capture = Phải đá được ngựa rồi mới được về đích.
whereabouts = { $kind ->
    [base] trong chuồng
    [home] đã về đích
    [lane] trong đường về, cách đích { $left } ô
    [safe] an toàn ở ô { $number }, cách đích { $left } ô
    [duel] ở ô { $square }
    [duel-home] đã về đích, ở ô { $square }
    [locked] ở ô { $number }
    [safe-locked] an toàn ở ô { $number }
    [goal] đã về đích, ở ô số { $number } trong 4 ô
    [corner] ở ô { $number }, ngay trước khi tới ô xuất phát của mình
   *[track] ở ô { $number }, cách đích { $left } ô
}
in-pair = { $kind ->
    [barrier] Thuộc một rào chắn
    [blocks] Thuộc một chốt chặn
   *[pair] Thuộc một cặp an toàn
}
seal-title = Xúc xắc đã niêm phong
seal-text = Trước lần đổ đầu tiên, xúc xắc của mỗi người đã được xáo và niêm phong, như một bộ bài. Giờ không ai đổi được nữa, kể cả máy. Khi hết ván, niêm phong sẽ được mở và bạn có thể kiểm tra từng lần đổ.
seal-sixes = Số con 6 đã ra
seal-show = Xem niêm phong
seal-proof = Xúc xắc được xáo bằng một mã bí mật, mã này sẽ hiện ra khi hết ván. Mã cam kết là dấu vân tay của mã bí mật đó.
commitment = Mã cam kết
who-plays = Ai chơi
who-plays-text = Máy có thể chơi thay một chỗ rồi trả lại bất cứ lúc nào. Trong phần thành tích, ván được tính cho ai đã chơi phần lớn ván đó.
who-plays-seat = Ai chơi chỗ của { $name }
keep-playing = Chơi tiếp
new-rules = Đổi luật
new-rules-ask = Chơi lại với luật khác?
new-rules-text = Mỗi ván giữ nguyên luật từ lúc bắt đầu. Khi bạn bắt đầu ván mới, ván này sẽ bị bỏ.
new-rules-placed-text = Mỗi ván giữ nguyên luật từ lúc bắt đầu. Khi bạn bắt đầu ván mới, máy sẽ chơi nốt ván này, và các thứ hạng đã có được giữ nguyên.
new-rules-yes = Chọn luật mới
give-up = Bỏ ván
give-up-ask = Bỏ ván này?
give-up-text = Ván sẽ dừng ngay với tất cả mọi người, và không ai thắng. Bạn vẫn có thể kiểm tra xúc xắc của ván.
give-up-placed-text = Đã có người về đích hết. Máy có thể chơi nốt ngay phần còn lại, để giữ các thứ hạng đã có.
keep-places = Giữ thứ hạng
give-up-all = Kết thúc, không ai thắng
give-up-one = Nhường một chỗ cho máy
finishing = Máy đang chơi nốt
let-finish = Để máy chơi nốt
let-finish-ask = Để máy chơi nốt?
let-finish-text = Máy sẽ chơi ngay đến hết ván thay cho mọi người, vẫn với xúc xắc đã niêm phong. Kết quả được tính vào thành tích.
let-finish-real-text = Máy sẽ đổ và đi ngay đến hết ván thay cho mọi người. Kết quả được tính vào thành tích.
let-finish-yes = Chơi nốt ván
draw = Đồng ý hòa
draw-ask = Hòa nhé?
draw-text = { $players } đều phải đồng ý. Cả hai cùng xếp hạng nhất.
draw-yes = Cả hai đồng ý

## Result

result-winners = { $count ->
    [1] { $names } thắng!
   *[other] { $names } cùng thắng!
}
result-draw = Hòa
result-given-up = Đã bỏ ván
result-settled = Máy đã chơi nốt phần còn lại của ván.
wins-this-month = { $count } ván thắng tháng này
line-most-captures = Đá nhiều nhất: { $count }
line-comeback = Lội ngược dòng { $squares } ô
line-unlucky = Vẫn kiên trì, với { $sixes } lần ra sáu trong { $rolls } lần đổ
line-lead = Dẫn trước { $squares } ô
line-close = Chỉ thiếu { $squares } ô là thắng
line-all-home = Đưa hết ngựa về đích
line-captures = Đá { $count } ngựa
line-sixes = Ra sáu { $count } lần
line-well-played = Cảm ơn vì ván đấu!
rival-left = “Sớm quay lại nhé. Tớ chờ.”
award-captures = Đá nhiều nhất
award-comeback = Ngược dòng hay nhất
award-unluckiest = Ít số 6 nhất
result-share = Chia sẻ
result-share-picture = Chia sẻ ảnh
result-share-failed = Thiết bị này không chia sẻ được ảnh. Bạn chụp màn hình cũng được.
games-together = { $count ->
    [0] Chưa chơi xong ván nào cùng nhau
   *[other] { $count } ván cùng nhau
}
rematch-join = Vào đấu lại
rematch-for-fun = { $rematch } (không có thưởng)
check-dice = Kiểm tra xúc xắc
forget = Xóa ván này
forget-ask = Xóa ván này?
forget-text = Biên bản của ván sẽ mất hẳn, và ván không còn được tính vào thành tích.
forget-no = Giữ lại

## Review

review = Xem lại
review-working = Đang xem từng lần đổ và nước đi…
review-too-long = Ván này quá dài nên không xem lại được. Giới hạn là { $most } lần đổ và nước đi.
chart-title = Ai chiếm ưu thế
chart-text = Dải màu càng dày, cơ hội thắng của màu đó càng cao.
chart-start = Đầu ván
chart-end = Cuối ván
chart-range = { $names }: cơ hội từ { $low }% đến { $high }%.
marks-title = May mắn và tài chơi
marks-text = Một điểm là 1 phần 100 cơ hội thắng. Cơ hội có thể được rồi mất nhiều lần, nên số điểm có thể quá 100. Nước hay nhất là nước mà máy Khó sẽ đi.
marks-luck = May rủi tính mọi lần đổ trong ván, kể cả của đối thủ.
luck = { $grade ->
    [very-bad] Rất kém may
    [bad] Hơi kém may
   *[even] Bình thường
    [good] Hơi may
    [very-good] Rất may
}
luck-points = { $points ->
    [0] Xúc xắc may rủi ngang nhau.
   *[other] Xúc xắc đã { $sign ->
        [minus] lấy đi
       *[plus] mang lại
    } { $points } điểm.
}
skill = { $grade ->
   *[none] Không có lựa chọn để chấm
    [learning] Đang tập chơi
    [fair] Đi khá
    [good] Đi hay
    [great] Đi rất hay
    [perfect] Đi hoàn hảo
}
skill-points = Đi nước hay nhất { $best } trên { $choices } lần. { $points ->
    [0] Không mất điểm nào.
   *[other] Mất { $points } điểm.
}
marks-own = Không tính những nước máy đi thay người.
marks-helped = Ván này có hiện nước đi tốt nhất.
slips-title = Những nước thiệt nhất
slips-none = Không nước nào ở đây làm mất tới một điểm.
slip-cost = Nước này làm mất { $points } điểm
slip-played = Đã đi
slip-best = Hay nhất
slip-show = Xem cả bàn cờ
slip-retry = Thử đi lại
slip-reveal = Xem đáp án
retry-ask = Bây giờ bạn sẽ đi ngựa nào?
retry-verdict = { $verdict ->
    [best] Đúng rồi, đó là nước hay nhất!
    [played] Đó là nước đã đi trong ván. Còn có nước hay hơn.
   *[other] Còn có nước hay hơn nước đó.
}
replay-title = Phát lại
replay-play = Phát lại ván
replay-pause = Tạm dừng phát lại
replay-captures = Một lần đá
replay-slips = Một nước thiệt
replay-back = Lùi một bước
replay-next = Tiến một bước
replay-step = Bước { $step } trên { $steps }

## Dice check

dice-check = Kiểm xúc xắc
verdict-checked = Đã kiểm tra
verdict-partly = Kiểm tra được một phần
verdict-no-seal = Không niêm phong
finding-no-seal = Ván này chơi bằng xúc xắc thật, nên không có niêm phong để kiểm tra. Mọi nước đi đều đúng luật.
verdict-mismatch = Không khớp
finding-checked = { $rolls ->
    [0] Chưa ai đổ lần nào. Mã bí mật đúng là mã đã được niêm phong.
    [1] Lần đổ duy nhất khớp với mã bí mật đã niêm phong trước ván.
   *[other] Cả { $rolls } lần đổ đều khớp với mã bí mật đã niêm phong trước ván, và mọi nước đi đều đúng luật.
}
finding-public = Xúc xắc của ván hằng ngày là công khai, và trong ngày đó ai cũng như nhau. Mọi lần đổ đều được tính ra từ ngày tháng, và mọi nước đi đều đúng luật.
finding-from-file = { $rolls ->
    [1] Lần đổ duy nhất
   *[other] Cả { $rolls } lần đổ đều
} khớp với mã bí mật trong biên bản, và mọi nước đi đều đúng luật. Biên bản này lấy từ một tệp, nên thiết bị này không thấy niêm phong trước ván. Hãy so mã cam kết của biên bản với mã bạn đã giữ.
finding-no-secret = Mọi nước đi đều đúng luật, nhưng mã bí mật chưa từng được công bố, nên không kiểm tra được xúc xắc.
finding-missed-start = Mọi lần đổ đều khớp với mã bí mật và với những gì thiết bị này đã thấy. Nhưng thiết bị này vào sau khi ván bắt đầu, nên không thể bảo đảm xúc xắc đã được niêm phong trước lúc bắt đầu.
finding-salt-not-used = Mọi lần đổ đều khớp với mã bí mật đã niêm phong trước ván. Nhưng không có phần góp ngẫu nhiên nào của thiết bị này được trộn vào xúc xắc, nên không loại trừ được khả năng máy chủ đã tự chọn xúc xắc.
finding-unusual-opening = Ván này không bắt đầu từ thế cờ thông thường. Niêm phong không bao gồm vị trí ban đầu của các quân, nên kết quả không chứng minh được gì.
finding-went-back = Máy chủ đã lùi lại trong ván này, như khi khôi phục bản sao lưu. Số lần đổ và nước đi bị quên: { $count }. Mọi lần đổ đều khớp với mã bí mật.
seal-covers = Niêm phong bao gồm xúc xắc, không bao gồm các nước đi.
finding-wrong-salts = Các phần góp ngẫu nhiên trong biên bản khác với những phần máy chủ đã xác nhận.
finding-rewritten = Thao tác { $action } trong biên bản khác với thao tác máy chủ đã xác nhận lúc chơi.
verdict-badge = Xúc xắc: { $verdict }
finding-wrong-seal = Mã bí mật không phải là mã đã được niêm phong.
finding-wrong-die = Ở thao tác { $action }, biên bản ghi { $recorded }, nhưng mã bí mật lại cho ra { $sealed }.
finding-illegal = Thao tác { $action } trong biên bản sai luật.
finding-wrong-opening = Luật hoặc thế cờ ban đầu trong biên bản bị sai.
finding-wrong-result = Kết quả trong biên bản không khớp với các nước đi trong đó.
check-limits = Việc kiểm tra cho biết xúc xắc của mỗi người có được niêm phong trước khi bắt đầu hay không. Nó không chứng minh được rằng bên xáo xúc xắc đã không xem trước.
faces-title = Xúc xắc đã ra thế nào
faces-text = Dải nền là khoảng thường gặp của xúc xắc công bằng. Cứ 100 ván công bằng thì chỉ chừng 1 ván có cột nằm ngoài dải này.
faces-range = { $rolls } lần đổ · khoảng công bằng từ { $low } đến { $high }
faces-bar = Mặt { $face }: { $count } lần
wait-title = Lần chờ con { $face } lâu nhất
wait-text = { $name } đổ { $rolls } lần liền mà không ra con { $face } nào. { $common }
wait-always = Gần như ván công bằng nào dài chừng này cũng có người chờ lâu như vậy.
wait-common = Cứ 100 ván công bằng dài chừng này thì khoảng { $games } ván có người chờ lâu như vậy.
wait-rare = Cứ { $games } ván công bằng dài chừng này thì khoảng 1 ván có người chờ lâu như vậy.
sixes-title = Số con 6 trong mọi ván bạn đã lưu
sixes-people = Người
sixes-computers = Máy
sixes-count = { $sixes } trong { $rolls } lần đổ
sixes-text = Với xúc xắc công bằng, tỉ lệ sẽ càng lúc càng gần 16,7%.
raw-title = Bằng chứng và giới hạn của nó
secret = Mã bí mật
record = Biên bản
command = Câu lệnh
by-hand-title = Tự mình kiểm tra
by-hand-seal = Trong cửa sổ dòng lệnh, lệnh này in ra mã cam kết.
by-hand-die = Lệnh này cho ra lần đổ đầu tiên của { $name }. Lấy cặp chữ số hệ 16 đầu tiên nhỏ hơn fc, chia cho 6, rồi cộng 1 vào số dư. Kết quả phải là { $die }.
save-record = Lưu biên bản thành tệp
save-record-failed = Không ghi được tệp vào đó. Hãy thử nơi khác.
open-record = Mở biên bản
open-record-text = Có người gửi cho bạn biên bản một ván cờ? Hãy mở ra để kiểm tra từng lần đổ và xem lại từng nước đi.
open-record-own = Các ván gần đây của bạn
file-unreadable = Không đọc được tệp.
file-too-large = Tệp này lớn quá cỡ của một biên bản. Giới hạn là { $most } MB.
file-cut-off = Biên bản này trống hoặc bị mất phần cuối.
file-newer = Biên bản này được tạo bằng phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để mở.
file-is-export = Đây là tệp xuất gồm nhiều ván. Hãy nhập tệp trong Cài đặt, rồi vào Thành tích để kiểm tra ván nào tùy bạn.
file-not-a-record = Tệp này không phải biên bản Ludo.

## Scores

scores = Thành tích
scores-empty = Chơi xong một ván, thành tích sẽ hiện ở đây.
scores-no-winner = Chưa có ván thắng người khác nào trong thời gian này.
champions = Nhà vô địch
champions-all = Mọi nhà vô địch
again = Chơi lại
wins-in = Thắng { $wins } trên { $games }
between-people = Trong các ván với người khác
best-run = Chuỗi dài nhất
wins-in-a-row = Thắng liên tiếp
daily-streak = Ván hằng ngày liên tiếp
feats = Chuỗi và giải thưởng
head-to-heads = Đối đầu
head-to-head = { $ahead } trên, { $behind } dưới
player = Tên
games = Ván
wins = Thắng
draws = Hòa
past-games = Các ván đã chơi
show-more = Xem thêm
namesake = { $name } ({ $nth })
accuracy = Độ chính xác
accuracy-about = Tỉ lệ số lần bạn chọn đúng nước mà máy mạnh nhất sẽ đi.
accuracy-average = { $count ->
    [1] Trong ván gần nhất: { $percent }
   *[other] Trong { $count } ván gần nhất: { $percent }
}
accuracy-choices = { $best } trong tổng số { $choices } lần chọn
accuracy-older = Cũ hơn
accuracy-newer = Mới hơn

## Today's game: one short game a day, with the same dice for everyone

today = Ván hôm nay
today-about = Đấu với máy Khó, xúc xắc ai cũng như nhau
today-running = Chơi tiếp từ chỗ đã dừng
today-again = Ngày mai sẽ có ván mới.
today-give-up = Bạn không thể chơi lại ngày này, và ngày này không được tính vào chuỗi ngày.
today-give-up-streak = Bạn không thể chơi lại ngày này, và chuỗi ngày của bạn sẽ kết thúc.
today-uncounted = Thiết bị này từng ghi nhận một ngày muộn hơn, nên ván này không được tính vào chuỗi ngày của bạn.
daily = Ván hằng ngày
daily-place = Hạng
streak = Chuỗi ngày
streak-days = { $count ->
    [1] 1 ngày
   *[other] { $count } ngày liền
}
daily-line = Ludo, ván hằng ngày { $date }
daily-accuracy = Độ chính xác { $percent }
daily-share = Chia sẻ kết quả
table-public = Ván ngày · xúc xắc công khai
public-title = Xúc xắc ai cũng như nhau
public-text = Xúc xắc này được tính ra từ ngày tháng, nên là công khai. Ai chơi vào ngày đó cũng đổ ra những số như nhau, và đối thủ của họ cũng vậy. Máy Khó không xem trước các số này. Bạn chỉ được chơi một lần, không có gợi ý.

## The ladder: eight computers, each stronger than the one before

ladder = Vượt ải
ladder-about = Thắng từng đối thủ ở kiểu Cổ điển, một đấu một, để gặp đối thủ tiếp theo. Họ khác nhau về tài và lối chơi, không bao giờ khác về xúc xắc.
ladder-top = Bạn đã thắng tất cả!
ladder-beaten = Đã vượt qua
ladder-locked = Hãy thắng { $name } trước
ladder-play = Đấu với { $name }
ladder-next = Tiếp theo: { $name }
rival = { $rival ->
   *[pip] Tí
    [dash] Sóc
    [bibi] Bibi
    [fang] Sói
    [moss] Rêu
    [tess] Miu
    [nova] Nova
    [rex] Rồng
}
rival-about = { $rival ->
   *[pip] Đi ngựa nào cũng được, và rất ghét đá ngựa khác.
    [dash] Lúc nào cũng chạy ngựa đầu.
    [bibi] Mê xuất chuồng, chẳng thấy nguy hiểm gì.
    [fang] Hễ đá được là đá, liều mấy cũng mặc.
    [moss] Hay tìm ô an toàn, nhưng đôi khi quên.
    [tess] Cẩn thận, làm theo mọi mẹo quen thuộc.
    [nova] Biết tính trước, nhưng không phải nước nào cũng tính.
    [rex] Nước nào cũng tính trước.
}
rival-won = { $rival ->
   *[pip] “Ơ! Tớ thắng à? Xin lỗi nhé!”
    [dash] “Vèo! Lần sau bắt tớ nhé!”
    [bibi] “Tuyệt! Chơi nữa đi!”
    [fang] “Grừ! Ngon quá.”
    [moss] “Chậm mà chắc…”
    [tess] “Đúng như sách dạy.”
    [nova] “Các vì sao đã định rồi.”
    [rex] “Vương miện vẫn của ta. Tạm thời.”
}
rival-lost = { $rival ->
   *[pip] “Hoan hô bạn! Vui quá.”
    [dash] “Chà, bạn nhanh hơn tớ!”
    [bibi] “Ối! Tớ không ngờ đấy.”
    [fang] “Grừ… răng bạn cũng sắc đấy.”
    [moss] “Tớ ngủ gật à? Chơi hay lắm.”
    [tess] “Sách của tớ không có nước đó. Giỏi!”
    [nova] “Nước đó tớ không đoán ra!”
    [rex] “Vương miện là của bạn. Giữ nó nhé.”
}

## Settings

settings = Cài đặt
while-playing = Khi chơi
speed = Tốc độ
speed-relaxed = Thư thả
speed-brisk = Vừa
speed-fast = Nhanh
roll-for-me = Đổ giúp tôi
roll-for-me-about = Đến lượt bạn, xúc xắc sẽ tự đổ.
move-for-me = Đi giúp tôi
move-for-me-about = Khi không có gì để chọn.
hints = Nút gợi ý
hints-about = Chỉ ra nước hay nhất trong các ván ngoại tuyến, trừ ván hôm nay.
flat = Đặt nằm trên bàn
flat-about = Xúc xắc và tên của ai thì quay về phía người đó.
theme = Giao diện
theme-device = Tự động
theme-light = Sáng
theme-dark = Tối
looks = Bàn cờ và xúc xắc
looks-board = Bàn cờ
looks-die = Xúc xắc
look = { $look ->
   *[wood] Gỗ
    [garden] Vườn
    [sea] Biển
    [night] Đêm
    [ivory] Ngà
    [ruby] Hồng ngọc
    [gold] Vàng
    [ink] Mực
}
look-new-board = Bàn cờ mới
look-new-die = Xúc xắc mới
look-try = Dùng thử
look-in-use = Đang dùng
milestone = { $kind ->
   *[games] Chơi xong { $count } ván
    [wins] Thắng { $count } ván
    [rivals] Hạ { $count } đối thủ trong Vượt ải
    [days] Chơi xong ván hôm nay { $count } ngày liền
}
senses = Hình, tiếng và rung
big-pieces = Ngựa cỡ lớn
big-pieces-about = To hơn, tương phản rõ hơn.
speak-turns = Đọc to từng lượt
speak-turns-about = Ván cờ sẽ chờ thiết bị đọc xong.
sound = Âm thanh
sound-about = Tiếng nhẹ cho xúc xắc và ngựa.
vibration = Rung
vibration-about = Khi đổ, khi đá và khi đến lượt bạn.
language = Ngôn ngữ
language-device = Tự động
moving = Khi đổi điện thoại
moving-about = Bản xuất chứa các ván đã xong và chưa xong, thành tích, chuỗi ngày, tiến độ Vượt ải, thiết lập ván và luật đã lưu của bạn. Tệp có cả danh sách mọi người. Khi nhập, dữ liệu được thêm vào những gì đang có ở đây. Hãy giữ riêng: trong đó có xúc xắc của các ván chưa xong.
moving-inside-app = Trang này đang mở trong một ứng dụng khác, ứng dụng đó có thể không lưu được tệp. Các ván ở đây được lưu riêng, không chung với trình duyệt của bạn.
version = Ludo, phiên bản { $version }
privacy-offline = Ludo không có quảng cáo và không theo dõi bạn. Các ván trên thiết bị này, thành tích và cài đặt của bạn không bị gửi đi đâu cả.
privacy-online = Khi bạn chơi trực tuyến, máy chủ của phòng lưu tên bạn nhập, một mã nhận dạng ngẫu nhiên và các nước đi của bạn. Người chơi khác thấy tên bạn. Khuôn mặt bạn chọn cũng vậy.
privacy-push = Nếu bạn chọn được báo khi đến lượt, lời báo sẽ đến qua dịch vụ thông báo của trình duyệt.
privacy-account = Nếu có tài khoản, máy chủ lưu thêm địa chỉ email của bạn, và không người chơi nào khác thấy được. Ghi chú quyền riêng tư của máy chủ hiện ra khi bạn đăng nhập, và trong mục Tài khoản bạn có thể xuất hoặc xóa dữ liệu của mình.
privacy-delete = Khách có thể xóa dữ liệu trực tuyến của mình trong Cài đặt.
licences = Giấy phép
licences-about = Ludo và máy chủ của nó dùng thành quả của nhiều người khác, theo các giấy phép này.
licences-failed = Không tải được giấy phép. Hãy kiểm tra kết nối rồi mở lại.
guest-delete = Xóa dữ liệu trực tuyến của tôi
guest-delete-ask = Xóa dữ liệu trực tuyến của bạn?
guest-delete-text = Tên bạn sẽ bị xóa khỏi các máy chủ nơi bạn chơi với tư cách khách, và khỏi các ván trực tuyến trên thiết bị này. Bạn sẽ rời các ván trực tuyến đang chơi. Không thể hoàn tác.
delete-remains = Các ván bạn bè đã lưu và bản sao lưu của máy chủ vẫn còn tên bạn.
export = Xuất ra tệp
import = Nhập từ tệp
install = Thêm vào Màn hình chính
install-about = Khi đó Ludo mở như mọi ứng dụng khác, kể cả lúc không có mạng. Trong Safari, các ván của bạn sẽ bị xóa nếu một tuần bạn không vào.
install-steps = Chạm nút Chia sẻ của trình duyệt, rồi chọn Thêm vào Màn hình chính.
install-why = Mở từ biểu tượng mới, Ludo sẽ chưa có dữ liệu gì. Để mang theo các ván của bạn, hãy xuất ở đây rồi nhập trong Cài đặt của Ludo bên đó.
install-seats = Để mang theo chỗ của bạn trong các phòng trực tuyến, hãy sao chép liên kết hiện ra bên dưới. Sau đó mở Ludo từ biểu tượng mới, chạm Bạn bè › Vào bằng mã, rồi dán vào.

## How to play

help = Cách chơi
first-game = Ván đầu tiên
first-game-about = Vừa chơi vừa học, trong một phút.
first-game-title = Ván đầu tiên · xúc xắc được sắp sẵn
first-game-step = { $kind ->
   *[out] Ra 6 thì được xuất quân
    [capture] Đáp vào đối thủ để đá về chuồng
    [star] Ở ô sao không ai đá được bạn
    [home] Ra đúng số thì về đích
}
first-game-offer = Mới chơi Ludo?
first-game-show = Chỉ tôi
skip = Bỏ qua
first-game-ready = Bạn sẵn sàng rồi!
first-game-done = Chơi thôi
first-game-note = Xúc xắc được sắp sẵn cho bài này, và ván không được tính. Trong ván thật không ai chọn được.
help-turns = Lượt chơi
help-end = Kết thúc
help-tips = Mẹo
help-questions = Hỏi đáp
rule-goal = { $preset ->
    [duel] Trắng đi trước. Hãy đưa bốn ngựa đi quanh bàn cờ theo chiều kim đồng hồ và vào bốn ô đích của bạn trước đối thủ.
    [teams] Bạn cùng đội với người ngồi đối diện. Mỗi người đưa { $pieces } ngựa đi quanh bàn cờ theo chiều kim đồng hồ, rồi theo đường về của mình vào giữa bàn.
    [parchis] Hãy đưa { $pieces } ngựa đi ngược chiều kim đồng hồ qua các ô có số, rồi theo đường về của bạn vào giữa bàn.
    [german] Hãy đưa { $pieces } ngựa đi quanh bàn cờ theo chiều kim đồng hồ, rồi vào các ô đích của bạn.
   *[other] Hãy đưa { $pieces } ngựa đi quanh bàn cờ theo chiều kim đồng hồ, rồi theo đường về của bạn vào giữa bàn.
    [american] Hãy đưa { $pieces } ngựa đi quanh bàn cờ ngược chiều kim đồng hồ, rồi theo đường về của bạn vào giữa bàn.
}
rule-goal-first = Hãy là người đầu tiên đưa một trong { $pieces } ngựa của bạn đi hết vòng và về đích.
rule-head-start = Ngựa đầu tiên của mỗi người đứng sẵn ở ô xuất phát.
rule-must-move = Đổ xúc xắc, ra bao nhiêu thì đi một ngựa bấy nhiêu ô. Hễ có ngựa đi được là phải đi.
rule-six = { $forfeit ->
   *[on] Đi xong con 6 thì đổ tiếp. Con 6 thứ ba liên tiếp không được đi, và bạn hết lượt.
    [off] Đi xong con 6 thì đổ tiếp, ra bao nhiêu con 6 cũng vậy.
}
rule-unplayable-six = { $again ->
    [on] Nếu không ngựa nào đi được thì bạn hết lượt, trừ khi bạn đổ ra 6.
   *[off] Nếu không ngựa nào đi được thì bạn hết lượt, kể cả khi đổ ra 6.
}
rule-capture-bonus = { $bonus ->
   *[on] Đá được ngựa thì đổ thêm một lần. Dù có hai lý do để đổ tiếp, bạn cũng chỉ được đổ thêm một lần.
    [off] Đá ngựa không được đổ thêm.
}
rule-home-bonus = { $bonus ->
   *[on] Đưa một ngựa về đích thì đổ thêm một lần.
    [off] Đưa ngựa về đích không được đổ thêm.
}
rule-three-tries = Khi ngựa nào của bạn cũng ở trong chuồng hoặc đã về đích, bạn được đổ tối đa ba lần để tìm nước đi.
rule-no-blockades = Ngựa của bạn được đứng chung một ô. Chúng không chặn ai cả.
rule-duel-tries = Khi chưa cho ngựa đầu tiên xuất chuồng, mỗi lượt bạn có tối đa ba loạt đổ. Sau đó chỉ còn một.
rule-duel-pass = Nếu không ngựa nào đi được trọn loạt đổ, bạn mất lượt. Không có cách nào được thêm lượt.
rule-parchis-six = Ra 6 thì đổ tiếp, và con 6 tính là 7 khi chuồng của bạn đã trống. Khi ra 6, nếu mở được một rào chắn của mình thì bạn phải mở.
rule-parchis-third-six = Con 6 thứ ba liên tiếp làm bạn hết lượt, và ngựa bạn đi sau cùng phải về chuồng, trừ khi nó đang trong đường về hoặc đã về đích.
rule-parchis-bonus = Có ngựa về đích thì được đi thêm 10 ô. Phần đi thêm 10 hay 20 ô phải do một ngựa đi trọn, nếu không thì mất.
rule-parchis-count = Phần đi thêm 20 ô phải do một ngựa đi trọn, nếu không thì mất.
rule-german-six = Cứ ra 6 là đổ tiếp, kể cả khi bạn không dùng được con 6 đó.
rule-german-tries = Khi không có ngựa nào trên đường đua, và cũng không ngựa nào trong đích tiến thêm được, bạn được đổ ba lần để tìm con 6.
rule-no-goal-jumping = Ngựa không được vượt nhau trên các ô đích.
rule-two-dice = Đi lần lượt từng viên xúc xắc, viên nào trước cũng được. Hễ có ngựa đi được một viên thì phải đi. Viên nào không ngựa nào đi được thì mất.
rule-double = Ra số đôi (hai viên cùng số) thì đổ tiếp, kể cả khi bạn không dùng được.
rule-undersides = Khi chuồng của bạn đã trống, ra số đôi thì đi cả hai mặt dưới của xúc xắc: 2 và 2 thành 2, 2, 5 và 5.
rule-double-opens = Khi ra số đôi, nước đầu tiên phải mở một rào chắn của bạn nếu mở được, trừ khi đó là nước xuất chuồng.
rule-same-pair = Hai ngựa đang làm rào chắn lúc bạn đổ thì không được đứng chung lại trong lần đổ đó, trừ khi ở đích.
rule-third-double-front = Ra số đôi ba lần liên tiếp làm bạn hết lượt, và ngựa dẫn đầu của bạn phải về chuồng, kể cả khi đang trong đường về. Ngựa đã về đích thì ở yên.
rule-third-double-last = Ra số đôi ba lần liên tiếp làm bạn hết lượt, và ngựa bạn đi sau cùng phải về chuồng, trừ khi nó đang trong đường về hoặc đã về đích.
rule-two-sixes = Chỉ khi ra hai con 6 mới được đổ tiếp, bao nhiêu lần cũng được.
rule-other-die = Viên đầu chỉ đá được nếu một ngựa khác của bạn đi được viên thứ hai. Nếu không có, ngựa của bạn phải đi tiếp.
rule-two-colours = Khi chơi hai người, đỏ cầm thêm xanh lá, còn vàng cầm thêm xanh lam. Ngựa của màu thứ hai được đánh số từ 5. Hai màu của bạn không bao giờ đá nhau, và tính là một bên.
rule-end-duel = Bên nào đưa đủ bốn ngựa vào các ô đích của mình thì thắng. Hai người chơi với nhau có thể đồng ý hòa.
rule-end-teams = Đội nào đưa hết ngựa về đích thì thắng. Khi ngựa của bạn đã về hết, bạn vẫn có lượt và đi ngựa của đồng đội.
lesson-out = Xuất chuồng
lesson-out-text = { $one ->
    [on] Đổ ra 1 hoặc 6 thì được đưa một ngựa từ chuồng ra ô xuất phát của bạn. Ra 1 không được đổ tiếp.
   *[off] Đổ ra 6 thì được đưa một ngựa từ chuồng ra ô xuất phát của bạn, là ô có mũi tên.
}
lesson-capture = Đá ngựa
lesson-capture-text = Dừng đúng ô có ngựa đối thủ để đá tất cả chúng về chuồng. Nếu bạn chỉ đi ngang qua thì chúng vẫn đứng yên.
lesson-capture-lone-text = Dừng đúng ô có một ngựa đối thủ đứng lẻ để đá nó về chuồng. Nếu bạn chỉ đi ngang qua thì nó vẫn đứng yên.
lesson-safe = Ô an toàn
lesson-safe-text = Không ai bị đá ở ô sao hay ô xuất phát. Màu nào cũng được đứng chung ở đó.
lesson-unsafe = Không đâu an toàn
lesson-unsafe-text = Ngựa có thể bị đá ở bất cứ ô nào trên đường đua, kể cả ô xuất phát của chính nó.
lesson-blockade = Chốt chặn
lesson-blockade-text = Hai ngựa cùng màu đứng chung một ô thì đối thủ không được dừng ở đó hay đi qua{ $safe ->
   *[on] , trừ khi đó là ô sao hoặc ô xuất phát.
    [off] {"."}
}
lesson-partners = Đồng đội
lesson-partners-text = Đỏ cùng đội với vàng, xanh lá cùng đội với xanh lam. Đồng đội không bao giờ đá hay chặn nhau.
lesson-home = Về đích
lesson-home-text = Đường về là dãy ô cùng màu với bạn, không ai đuổi theo vào đó được. Bạn phải đổ đúng số mới về được đích.
lesson-throw = Loạt đổ
lesson-throw-text = Còn ra 6 thì còn đổ tiếp. Sau đó một ngựa đi trọn loạt đổ, dừng một chặng cho mỗi lần đổ. Nếu ngựa ở trong chuồng, con 6 đầu tiên dùng để xuất chuồng.
lesson-duel-capture-text = Mỗi lần dừng đúng ô có ngựa đối thủ là đá nó về chuồng. Trên đường đua không có ô nào an toàn.
lesson-own = Ngựa của bạn
lesson-own-text = Bạn được đi qua ngựa của mình, nhưng không bao giờ được dừng cùng ô.
lesson-duel-home-text = Hãy xếp kín bốn ô tròn của bạn, nơi đối thủ không theo vào được. Không chặng nào được đi quá ô cuối.
lesson-many = Năm và sáu người chơi
lesson-many-text = Bàn cờ có thêm nhánh, mỗi người một nhánh. Luật vẫn như cũ, nhưng vòng đua dài hơn.
lesson-pairs-text = Hai ngựa cùng màu đứng chung một ô thì không bị đá. Đối thủ được đi qua, hoặc dừng chung ô với chúng.
lesson-round-text = Khi bạn chưa đá được ngựa nào, đường về còn khóa và ngựa của bạn phải đi thêm vòng nữa. Đá được một lần là đường về mở cho cả đàn.
lesson-parchis-out-text = Đổ ra 5 mà xuất chuồng được thì phải xuất chuồng. Nếu hai màu đứng kín ô xuất phát của bạn, ngựa vừa ra sẽ đá một ngựa đối thủ ở đó.
lesson-counting = Đá và đi thêm 20 ô
lesson-counting-text = Dừng đúng ô có ngựa đối thủ đứng một mình để đá nó về chuồng. Sau đó chọn một ngựa bất kỳ đã xuất chuồng và đi 20 ô.
lesson-parchis-safe-text = Các ô xuất phát và ô có vòng tròn đều an toàn, nên hai màu được đứng chung. Không ô nào chứa quá hai ngựa.
lesson-barriers = Rào chắn
lesson-barriers-text = Hai ngựa cùng màu sẽ chắn ô chúng đứng. Không ai được dừng ở đó hay đi qua, kể cả chủ của chúng.
lesson-start = Nhường ô xuất phát
lesson-start-text = Khi còn ngựa trong chuồng, đổ ra 6 là phải xuất chuồng, và ngựa đang ở ô xuất phát của bạn phải đi tiếp nếu đi được.
lesson-german-capture-text = Dừng đúng ô có ngựa đối thủ để đá nó về chuồng, kể cả khi nó đang ở ô xuất phát của nó. Bạn không bao giờ được dừng cùng ô với ngựa của mình.
lesson-goal-text = Mỗi ngựa cần một ô đích riêng. Ngựa trong đó vẫn tiến được, nhưng không bao giờ được quá ô cuối.
lesson-two-dice = Hai xúc xắc, hai nước đi
lesson-two-dice-text = Chia cho hai ngựa mỗi con một viên, hoặc dồn cả hai cho một ngựa, và nó sẽ dừng chân sau viên đầu. Chạm vào ngựa, rồi chạm ô muốn đến.
lesson-american-out-text = Đổ ra 5, hoặc hai viên có tổng là 5, mà xuất chuồng được thì phải xuất chuồng. Ngựa vừa ra sẽ đá ngựa đối thủ đứng một mình ở ô xuất phát của bạn.
lesson-two-dice-out-text = Đổ ra 5, hoặc hai viên có tổng là 5, mà xuất chuồng được thì phải xuất chuồng. Nếu hai màu đứng kín ô xuất phát của bạn, ngựa vừa ra sẽ đá một ngựa đối thủ ở đó.
lesson-american-safe-text = Bạn được đi qua đối thủ đứng ở ô xuất phát hay ô có vòng tròn, nhưng không được dừng ở đó. Ở ô xuất phát, chỉ ngựa vừa xuất chuồng mới đá được.
lesson-nigerian-out-text = Một viên ra 6 thì được đưa một ngựa ra ô xuất phát của bạn. Hai viên có tổng là 6 thì không.
lesson-capture-home = Đá là về đích
lesson-capture-home-text = Dừng đúng ô có ngựa đối thủ để đá nó về chuồng, còn ngựa của bạn về thẳng đích. Nếu có nhiều ngựa đối thủ, bạn đá con đã đi xa nhất.
tip-out = Hãy xuất chuồng sớm: càng nhiều ngựa, càng nhiều lựa chọn.
tip-behind = Hãy đếm sáu ô sau lưng. Đối thủ đứng ở đó có thể đá bạn.
tip-counts = Hãy để ý bảy ô sau lưng, và nhớ rằng phần đi thêm 10 hay 20 ô còn tới xa hơn.
tip-twelve = Hãy để ý mười hai ô sau lưng. Hai xúc xắc đi được xa chừng đó.
tip-safe = Hãy nghỉ chân ở ô an toàn.
tip-capture = Đá được thì đá, nhất là những ngựa đã đi xa.
tip-together = Đừng chỉ chạy mỗi một ngựa.
tip-starts = Tránh ô xuất phát của đối thủ, và mau đưa ngựa đầu về đích.
tip-lane = Khi không có nước nào đáng đi, hãy dùng số nhỏ cho ngựa trong đường về.
ask-dice = Xúc xắc có công bằng không?
answer-dice = Trước mỗi ván, xúc xắc của mỗi người được xáo và niêm phong, như một bộ bài. Sau ván, mục Kiểm tra xúc xắc sẽ mở niêm phong và soát từng lần đổ. Đóng ứng dụng không bao giờ làm xúc xắc thay đổi. Chỉ ván hằng ngày là khác: xúc xắc của ván đó công khai.
answer-dice-real = Ván chơi bằng xúc xắc thật thì không có niêm phong.
ask-computer = Máy có được xúc xắc tốt hơn không?
answer-computer = Không. Máy nhận xúc xắc theo cùng cách với bạn, và chỉ thấy bàn cờ với số đã đổ ra. Các mức chỉ khác nhau ở cách chọn ngựa để đi.
ask-risk = Nguy cơ trong gợi ý là gì?
answer-risk = Đó là khả năng một ngựa bị đá trước lượt tới của bạn, nếu mọi đối thủ đều đuổi nó. Cả lượt của từng đối thủ đều được tính, gồm con 6, lần đổ thêm và ô thưởng.
ask-undo = Tôi có được rút lại nước đi không?
answer-undo = Không. Nếu được đi lại, bạn sẽ biết trước những số sắp đổ ra.
ask-online = Chơi trực tuyến thế nào?
answer-online = Mở một phòng trong mục Bạn bè trực tuyến, rồi gửi liên kết của phòng. Không ai cần tài khoản. Máy chủ đổ xúc xắc, và thiết bị của bạn kiểm tra lại khi hết ván. Nếu bạn hết giờ, lượt đó bị bỏ qua. Nếu bạn mất mạng, máy sẽ chơi thay đến khi bạn quay lại. Chơi chung một điện thoại thì không cần mạng.
ask-keys = Tôi dùng bàn phím được không?
answer-keys = Được. Phím cách để đổ, phím 1 đến 4 để đi ngựa mang số đó. Trình đọc màn hình đọc từng lần đổ và nước đi, còn menu có thể mô tả cả thế cờ.
answer-keys-two-dice = Được. Phím cách để đổ, phím số để chọn ngựa mang số đó. Sau đó dùng Tab và Enter để chọn ô đến, Escape để bỏ chọn ngựa. Trình đọc màn hình đọc từng lần đổ và nước đi, còn menu có thể mô tả cả thế cờ.

## Online

friends-online = Bạn bè trực tuyến
friends-online-about = Gửi liên kết. Không cần tài khoản.
join-by-code = Vào bằng mã
online-practice = Tập chơi trực tuyến
room-online = Trực tuyến
room-your-turn = Lượt bạn
room-in-lobby = Đang chờ bắt đầu
room-rematch = Đã mở ván đấu lại
room-over = Đã xong: xem kết quả
room-you-are-away = Máy đang chơi thay bạn. Quay lại nhé!
room-stand-in = Máy chơi thay { $name }
playing-as = Bạn chơi với tên { $name }. Muốn đổi tên, hãy vào Tài khoản.
your-name = Tên của bạn
your-name-hint = Nhập tên để chơi
no-server = Chơi trực tuyến cần có máy chủ: một người chạy ludo-server trên máy tính, rồi bạn nhập địa chỉ của nó vào đây hoặc mở một liên kết từ máy chủ đó.
static-host = Bản Ludo này không có máy chủ, nên không mở phòng được. Bạn vẫn có thể vào chơi bằng liên kết của bạn bè.
server = Máy chủ
server-address = Địa chỉ máy chủ
server-example = ludo.example.org
server-about = Phòng mới sẽ được mở ở đó. Liên kết nào cũng dẫn về máy chủ của chính nó.
server-in-use = Đang dùng: { $address }
room-seats = Số chỗ
room-level = Mức của máy
room-clock = Thời gian cho mỗi lần đổ và đi
clock-choice = { $seconds ->
    [0] Chậm
    [300] 5 phút
   *[other] { $seconds } giây
}
clock-about = { $seconds ->
    [0] Phòng chậm không tính giờ, để chơi một ván trong nhiều ngày.
    [300] Quá 5 phút thì lượt bị bỏ qua.
   *[other] Quá { $seconds } giây thì lượt bị bỏ qua.
}
open-room = Mở phòng
please-wait = Chờ một chút…
join-text = Nhập mã, hoặc dán liên kết hay cả tin nhắn.
join-text-link = Hãy dán liên kết bạn nhận được, hoặc cả tin nhắn. Chỉ có mã thì chưa đủ, vì ứng dụng này chưa có máy chủ riêng.
join-field = Mã hoặc liên kết
join-field-link = Liên kết
join-find = Tìm phòng
room = Phòng
room-message-opening = Đang mở phòng…
room-message-no-room = Không có phòng nào mang mã này. Có thể phòng đã đóng. Hãy xem lại mã, hoặc hỏi xin liên kết mới.
room-message-closed = Phòng này đã đóng.
room-message-hand-over = Liên kết này sẽ đăng nhập thiết bị này dưới danh nghĩa người đã tạo ra nó. Chỉ tiếp tục nếu chính bạn đã tạo. Bạn vẫn giữ các chỗ đang có ở đây.
hand-over-yes = Đúng là của tôi: tiếp tục
hand-over-no = Chỉ mở phòng
lobby = Phòng chờ
lobby-invited = { $host } mời bạn
lobby-seats = Người chơi
lobby-free = Chỗ trống
lobby-you = Bạn
lobby-host = Chủ phòng
lobby-rules = Luật
lobby-score = { $count } ván thắng
lobby-shrinks = Ít người thì bàn cờ nhỏ hơn. Màu có thể còn đổi cho đến khi ván bắt đầu.
lobby-fill = Cho máy vào các chỗ trống
lobby-fill-about = Nếu không, các màu còn trống sẽ không chơi.
lobby-may-fill = Chủ phòng có thể cho máy vào các chỗ trống.
lobby-fill-teams = Kiểu Chia đội cần đủ bốn chỗ.
lobby-waiting = Đang chờ { $host } bắt đầu
lobby-needs = { $teams ->
    [yes] Kiểu Chia đội cần bốn bên, trong đó ít nhất hai bên là người. Hãy chờ bạn bè, hoặc cho máy vào các chỗ trống.
   *[no] Hãy chờ một người bạn, hoặc cho máy vào các chỗ trống.
}
lobby-full = Phòng đã đủ người. Bạn cứ ở lại để xem nhé.
lobby-held = Chỗ ngồi được giữ vài giây cho những người vừa chơi.
lobby-join = Vào chơi
lobby-swap = Đổi chỗ với { $name }
lobby-move = Chuyển sang màu { $colour }
lobby-closes = Nếu không có hoạt động gì, phòng sẽ đóng vào { $date }.
table-not-here = Chưa đến
table-not-seated = Chưa ngồi vào bàn
table-members-only = Bàn này chỉ nhận thành viên. Hãy xin chủ bàn một liên kết mới.
table-invite = Mời
table-change = Đổi
table-change-title = Đổi trò chơi
lobby-opposite = Hai người chơi ngồi đối diện, nên { $name } sẽ cầm quân { $colour }.
table-members = Thành viên
table-remove-named = Xóa { $name }
table-remove-ask = Xóa { $name } khỏi bàn này?
table-remove-text = Họ vẫn có thể quay lại bằng liên kết, cùng các ván thắng của mình. Liên kết mới sẽ ngăn điều đó.
table-remove = Xóa
table-new-link = Tạo liên kết mới
table-new-link-ask = Tạo liên kết mới?
table-new-link-text = Liên kết cũ sẽ chỉ dùng được cho thành viên của bàn. Tỉ số vẫn giữ nguyên.
table-opens-text = Hiện chỉ những người đã chơi mới vào được bàn này. Liên kết mới cho bạn bè vào, và tỉ số vẫn giữ nguyên.
table-leave = Rời bàn này
table-leave-ask = Rời bàn này?
table-leave-text = Bàn sẽ mất khỏi Trang chủ của bạn. Nếu quay lại bằng liên kết, các ván thắng của bạn cũng trở lại. Muốn chờ ván sau, chỉ cần về Trang chủ.
table-leave-last-text = Bạn là thành viên duy nhất, nên bàn sẽ đóng và liên kết hết dùng được. Muốn chờ bạn bè, chỉ cần về Trang chủ.
table-leave-no = Ở lại
table-name = Đặt tên cho bàn
table-name-label = Tên bàn
table-name-hint = Chủ nhật
table-same-link = Mọi ván ở đây đều dùng chung một liên kết.
table-seat-kept = Khi còn ở đây, bạn vẫn có chỗ trong ván sau.
table-start = Bắt đầu với { $count }
table-open = Mở
table-join = Vào
table-watch = Xem
table-watch-next = Xem ván tiếp theo
table-playing = Đang có ván
table-here = { $count ->
    [1] { $names } đang ở đây
   *[other] { $names } đang ở đây
}
start-ask = Bắt đầu ván?
start-text = Ván này có { $people } người và { $computers ->
    [0] không có máy
   *[other] { $computers } máy
}. Đã bắt đầu thì không ai vào chơi thêm được.
start-changed = Chỗ ngồi vừa thay đổi. { $text }
start-yes = Bắt đầu ván
start-no = Để sau
invite-code = Mã phòng
invite-qr = Mã QR của liên kết
invite-share = Chia sẻ
invite-message = Vào Ludo chơi cờ cá ngựa với mình nhé!
invite-reach = { $reach ->
    [computer] Chỉ máy tính này mở được liên kết.
    [wifi] Ai dùng Wi-Fi này cũng mở được liên kết.
   *[anyone] Ai có liên kết cũng mở được.
}
invite-watchers = Mời người vào xem
open-in-app = Mở trong ứng dụng
hand-over = Chơi tiếp trên thiết bị khác
hand-over-text = Hãy quét mã này hoặc mở liên kết trên thiết bị kia của bạn. Chỉ dùng được một lần, trong năm phút. Đừng đưa cho ai: người nào mở nó sẽ được coi là bạn.
link = Liên kết
reconnecting = Đang kết nối lại…
everyone-away = Mọi người đều vắng. Ván đang chờ.
seat-away = Vắng · máy mức Vừa
seat-left = Rời · máy mức Vừa
seat-offline = Mất kết nối
watching = Bạn đang xem.
you-are-away = Máy đang chơi thay bạn.
im-back = Tôi đây rồi
missed = Lúc bạn vắng, máy { $moves ->
    [0] không đi nước nào
   *[other] đã đi { $moves } nước
} thay bạn.
understood = Đã hiểu
stand-in-text = Đã một ngày { $name } chưa chơi.
stand-in = Để máy chơi thay
clock-left = Còn { $seconds } giây
draw-offer = Xin hòa
draw-offer-ask = Xin hòa?
draw-offer-text = Nếu đối thủ đồng ý, cả hai cùng xếp hạng nhất.
draw-offered = Bạn đã xin hòa.
draw-asked = { $name } xin hòa.
draw-accept = Đồng ý
draw-decline = Từ chối
draw-declined = Lời xin hòa của bạn đã bị từ chối.
table-spoilt = Có người đã rời bàn hoặc đang vắng, nên bàn này không có thưởng. Bạn có thể chơi tiếp, hoặc rời bàn mà không phải chờ.
table-repeats = Hiện bốn bạn đã chơi hết số bàn được tính cùng nhau, nên bàn này không được gì. Bạn có thể chơi tiếp, hoặc rời đi mà không phải chờ.
table-spoilt-by-you = Bạn đã vắng mặt nên bàn này không mang lại gì, và bạn phải chờ trước lần tìm tiếp theo.
step-out-ask = Tạm rời bàn này?
step-out-text = Nếu bạn không quay lại ngay, máy sẽ thế chỗ bạn và bàn này không được tính cho ai.
leave = Rời ván
leave-ask = Rời hẳn ván này?
leave-text = Máy sẽ vào chỗ của bạn, và bạn không lấy lại được. Nếu chỉ muốn ra ngoài một lát, bạn cứ về Trang chủ.
leave-public-text = Máy sẽ vào chỗ của bạn, và bàn này sẽ không được tính cho ai cả. Bạn sẽ phải chờ rồi mới được tìm bàn tiếp, mỗi lần lại chờ lâu hơn.
leave-spoilt-text = Bàn này vốn đã không có thưởng. Máy sẽ vào chỗ của bạn, và bạn có thể tìm bàn khác ngay.
leave-placed-text = Bạn đã về đích hết và vẫn giữ thứ hạng của mình. Ván sẽ có trong thành tích của bạn khi những người khác chơi xong.
react = Cảm xúc
reaction = { $reaction ->
   *[hello] Xin chào!
    [well-played] Đi hay lắm
    [laugh] Ha ha!
    [wow] Chà!
    [oh-no] Ôi không!
    [good-game] Ván hay quá
    [heart] Thích quá
    [good-luck] Chúc may mắn!
    [thanks] Cảm ơn
    [sorry] Xin lỗi nhé!
    [so-close] Suýt nữa!
    [your-turn] Đến lượt bạn
    [one-moment] Chờ chút
    [one-more] Ván nữa nhé?
    [bye] Hẹn gặp lại
}
reacted = { $name }: { $reaction }
react-more = Thêm phản ứng
strangers = Báo cáo hoặc ẩn người chơi
strangers-text = Tên bị ẩn sẽ không hiện trên thiết bị này nữa, phản ứng của người đó cũng vậy. Báo cáo cũng ẩn tên, và báo cho người quản lý máy chủ này.
strangers-mute = Tắt phản ứng ở bàn công khai
name-hide = Ẩn
name-report = Báo cáo
name-hidden = Tên đã ẩn
names-show = Hiện lại các tên đã ẩn
name-reported = Đã báo cáo tên này.
operator-contact = Liên hệ người quản lý máy chủ này: { $contact }
problem-cause = { $cause ->
   *[silent] Máy chủ không trả lời.
    [offline] Máy chủ không trả lời, vì thiết bị này không có mạng.
    [slow] Máy chủ không trả lời kịp.
    [unknown] Không tìm thấy địa chỉ máy chủ.
    [insecure] Không tạo được kết nối an toàn tới máy chủ.
    [down] Máy chủ không trả lời. Có vẻ nó đang ngừng hoạt động.
    [busy] Máy chủ đã nhận quá nhiều yêu cầu từ mạng này.
    [foreign] Câu trả lời không đến từ máy chủ Ludo mà từ nơi khác, chẳng hạn trang đăng nhập Wi-Fi.
    [damaged] Câu trả lời của máy chủ bị hỏng.
}
problem-retrying = { $cause } Ludo vẫn đang thử lại.
problem-check-connection = { $cause } Hãy kiểm tra kết nối rồi thử lại.
problem-try-later = { $cause } Hãy thử lại sau.
problem-newer = Việc này cần phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để tiếp tục.
trouble-rate-limited = Máy chủ đã nhận quá nhiều yêu cầu từ mạng này. Hãy thử lại sau một phút.
trouble-not-a-code = Không thấy mã hay liên kết nào trong đó. Mã có 8 ký tự gồm chữ và số, như 7K3M-9QXA.
trouble-needs-link = Mã không cho biết phòng nằm ở máy chủ nào. Hãy hỏi xin liên kết.
trouble-bad-server = Đó không phải địa chỉ máy chủ. Địa chỉ phải có dạng ludo.example.org.
trouble-room-full = Phòng đã đủ người.
trouble-started = Ván đã bắt đầu rồi.
trouble-seats-changed = Chỗ ngồi vừa thay đổi. Hãy xem qua rồi thử lại.
trouble-removed = Bạn không còn chỗ trong phòng này.
trouble-kept-seat = Thiết bị này đã có một chỗ trong phòng và vẫn giữ chỗ đó. Các phòng khác của người chơi kia nằm ở Trang chủ.
trouble-too-many-rooms = Bạn đang ở trong quá nhiều phòng còn mở. Hãy chơi xong hoặc rời một phòng trước.
trouble-handover-spent = Liên kết đó đã được dùng hoặc đã quá hạn. Hãy tạo liên kết mới trên thiết bị kia của bạn.
trouble-refused = Máy chủ không cho phép việc đó.
trouble-too-many-members = Bàn này đã có { $most } thành viên, là mức tối đa. Chủ bàn có thể xóa bớt một người.
trouble-table-worn-out = Bàn này đã chơi đủ số ván tối đa. Hãy mở bàn mới.
trouble-too-few-seats = Số người ở đây nhiều hơn số ghế của trò đó.
trouble-removed-from-table = Chủ bàn đã xóa bạn khỏi bàn này.

## Playing nearby, on one phone, on a big screen and over days

nearby = Chơi gần nhau
nearby-about = Qua Wi-Fi. Không cần internet.
nearby-text = Thiết bị này làm chủ phòng. Bạn bè dùng chung Wi-Fi, hoặc điểm phát Wi-Fi của thiết bị này, chỉ cần quét mã rồi chơi trên trình duyệt.
nearby-needs-app = Chỉ ứng dụng đã cài mới làm chủ phòng được. Trình duyệt thì có thể vào chơi.
room-nearby = Gần nhau
other-ways = Chơi không cần máy chủ
hosting = Bạn đang làm chủ phòng cho một ván chơi gần nhau. Nếu bạn dừng, bạn bè phải chờ đến khi bạn mở lại.
hosting-stop = Dừng làm chủ phòng
hosting-no-network = Không có mạng để mở phòng. Hãy vào một mạng Wi-Fi, hoặc bật điểm phát Wi-Fi của bạn. Ván vẫn được giữ.
hosting-port-in-use = Một chương trình khác đang dùng cổng { $port }. Hãy đóng chương trình đó, phòng sẽ tự mở. Ván vẫn được giữ.
hosting-not-allowed = Ludo chưa được phép dùng mạng cục bộ. Hãy cho phép trong cài đặt của thiết bị. Ván vẫn được giữ.
hosting-failed = Lúc này thiết bị không làm chủ phòng được. Hãy kiểm tra mạng và dung lượng trống. Ludo vẫn đang thử lại.
host-gone = Thiết bị của chủ phòng không trả lời. Ván sẽ tiếp tục khi nó kết nối lại, hoặc khi bạn quét lại mã của nó.
host-moved = Địa chỉ đã đổi. Bạn bè cần quét lại mã.
show-qr = Hiện mã
invite-scan = Bạn bè dùng camera quét mã này.
invite-keep-open = Hãy để Ludo luôn trên màn hình: ván chạy trên thiết bị này.
invite-mobile-data = Nếu liên kết không mở được trên một điện thoại, hãy tắt dữ liệu di động của máy đó.
invite-not-yet = Mã cho bạn bè sẽ hiện ra khi thiết bị này bắt đầu làm chủ phòng.
claim = Xin lại chỗ của tôi
claim-text = Bạn đang chơi dở ở đây? Hãy cho biết bạn là ai, Ludo sẽ đề nghị chủ phòng trả lại chỗ cho bạn.
claim-i-am = Tôi là { $name }
claim-waiting = Cho chủ bàn xem số này: { $number }
claim-refused = Chủ phòng không giao chỗ đó cho bạn.
claim-asked = Điện thoại đang hiện số { $number } có đúng là của { $name } không? Điện thoại đó đang xin lại chỗ này.
claim-give = Giao chỗ
claim-refuse = Từ chối
trouble-only-host = Ở đây chỉ ứng dụng của chủ phòng mới mở được phòng.
leave-host-text = Máy sẽ vào hẳn chỗ của bạn. Những người khác chỉ chơi tiếp được khi Ludo còn mở trên thiết bị này.
leave-together-text = Mọi người trên điện thoại này sẽ cùng rời ván. Máy sẽ vào chỗ của các bạn, và các bạn không lấy lại được.
companion-add = Thêm người trên điện thoại này
companion-text = Người đó có chỗ riêng, và các bạn chuyền tay nhau điện thoại.
companion-name = Tên người đó
companion-yes = Thêm
companion-here = Trên điện thoại này
companion-with = Trên điện thoại của { $name }
big-screen = Dùng làm màn hình lớn
big-screen-scan = Quét để vào chơi
big-screen-next = Ván đấu lại sẽ hiện ở đây ngay khi bắt đầu.
big-screen-leave = Thoát màn hình lớn
autoplay = Chỉ gọi khi cần chọn
autoplay-about = Tự động đổ và đi các nước bắt buộc cho mọi người.
slow-suggests-quick = Ván này có thể mất nhiều tuần. Đổi sang kiểu Nhanh
missed-since = Từ lần trước bạn vào, đã có { $moves } nước được đi thay bạn.
missed-captured = Bạn đã đá { $count } ngựa.
missed-lost = Bạn bị đá { $count } ngựa.
missed-home = { $count } ngựa đã về đích.
alerts = Báo khi đến lượt tôi
alerts-waiting = Báo khi có người đang chờ
alerts-about = Bằng thông báo: ai đang chờ ở bàn của bạn, và lượt của bạn trong phòng chậm.
alerts-not-in-app = Ứng dụng đã cài không báo được khi đến lượt bạn. Bạn bè có thể nhắc bạn, còn bản web thì gửi được thông báo.
alerts-not-here = Trình duyệt này không báo được khi đến lượt bạn. Cần có địa chỉ https, và trên iPhone thì Ludo phải nằm ở Màn hình chính.
alerts-blocked = Thông báo của trang này đang bị chặn. Hãy cho phép trong cài đặt của trình duyệt.
alerts-failed = Trình duyệt không bật được thông báo. Hãy kiểm tra kết nối rồi thử lại.
alerts-refused = Máy chủ này không gửi tới dịch vụ thông báo của trình duyệt này.
title-turns = ({ $count }) Lượt bạn · Ludo
nudge = Nhắc
nudge-send = Gửi lời nhắc này
nudge-message = { $name } ơi, đến lượt chơi Ludo rồi!
nudge-named = Nhắc { $name }
nudge-table-message = Bàn đã mở. Vào chơi Ludo nào!
waited-minutes = Đã chờ { $count } phút
waited-hours = Đã chờ { $count } giờ
waited-days = Đã chờ { $count } ngày

## The account

account = Tài khoản
sign-in = Đăng nhập
sign-out = Đăng xuất
sign-out-ask = Đăng xuất khi đang chơi dở ở bàn công khai?
sign-out-text = Trừ khi bạn chơi tiếp trên thiết bị khác, máy sẽ vào chỗ của bạn, và bàn này sẽ không được tính cho ai cả. Bạn sẽ phải chờ rồi mới được tìm bàn tiếp.
rename = Đổi tên
rename-text = Tên này hiện trong giải đấu, và trong các phòng bạn vào từ nay về sau.
choose-name-text = Tài khoản của bạn đã sẵn sàng. Hãy chọn tên mà người khác sẽ thấy.
name-is-fixed = Người quản lý máy chủ đã chọn tên này.
sign-in-text = Bàn công khai, giải đấu và xu đều cần tài khoản. Dù bạn mới đến hay quay lại, các bước đều như nhau, và bạn vẫn giữ các phòng của mình.
sign-in-required = Trên máy chủ này, mọi ván trực tuyến đều cần tài khoản. Dù bạn mới đến hay quay lại, các bước đều như nhau.
email = Địa chỉ email
email-about = Chúng tôi sẽ gửi cho bạn một mã. Không có mật khẩu, và không người chơi nào khác thấy địa chỉ của bạn.
send-code = Gửi mã cho tôi
code = Mã
code-sent = Mã gồm sáu chữ số đang được gửi tới { $email }. Mã dùng được trong mười phút.
code-again = Gửi mã mới
code-sent-again = Mã mới đang được gửi.
change-address = Dùng địa chỉ khác
mail-outbox = Máy chủ này không gửi thư. Nó ghi mã của bạn vào hộp thư đi, nên hãy hỏi người quản lý máy chủ.
terms = Điều khoản
privacy = Quyền riêng tư
terms-and-privacy = Điều khoản và quyền riêng tư
terms-version = Phiên bản { $version }
terms-accept = Tôi chấp nhận điều khoản
terms-accept-about = Và đã đọc ghi chú quyền riêng tư.
terms-accept-new = Chấp nhận điều khoản mới
terms-new = Điều khoản mới
terms-new-text = Điều khoản đã thay đổi. Hãy chấp nhận để tiếp tục.
account-export = Xuất dữ liệu của tôi
account-delete = Xóa tài khoản của tôi
account-delete-ask = Xóa tài khoản của bạn?
account-delete-text = Địa chỉ email và tên của bạn sẽ bị xóa, bạn rời các ván đang chơi, và mất hết xu cùng phiếu giảm giá. Biên bản và kết quả vẫn còn, nhưng không kèm tên. Đã xóa thì không khôi phục được.
account-delete-yes = Xóa vĩnh viễn
wait-seconds = { $count } giây
wait-minutes = { $count } phút
wait-hours = { $count } giờ
refusal-bad-email = Hãy xem lại địa chỉ: không thể gửi thư tới đó. Địa chỉ phải có dạng lan@example.org.
refusal-wrong-code = Mã đó sai hoặc đã quá hạn. Nhập sai năm lần thì bạn cần mã mới.
refusal-too-many-codes = Địa chỉ đó tạm thời đã nhận đủ số mã. Hãy thử lại sau { $wait }.
refusal-mail-down = Lúc này máy chủ không gửi được thư. Lát nữa hãy thử lại.
refusal-new-terms = Điều khoản vừa thay đổi. Hãy đọc và chấp nhận để tiếp tục.
refusal-signed-out = Bạn đã bị đăng xuất.
refusal-banned = Người quản lý máy chủ đã cấm tài khoản này.
refusal-name = Không thể hiện tên đó cho người lạ.
refusal-name-where = Hãy chọn tên khác trong Tài khoản.
refusal-switched-off = Máy chủ này không có tính năng đó.
refusal-offer-gone = Ưu đãi đó vừa hết. Bạn chưa bị trừ gì cả.
refusal-too-few-credits = Số xu đã xác nhận của bạn không đủ cho việc đó.

## Public tables and the league

public-table = Bàn công khai
search = Tìm bàn
search-again = Tìm bàn khác
search-cancel = Hủy tìm bàn
search-title = Chơi với ba người khác
search-others = { $count ->
    [0] Chưa có ai đang chờ.
   *[other] Có { $count } người đang chờ.
}
searching = Đang tìm người chơi…
search-waiting = Đã có { $count } trên 4 người, tính cả bạn.
search-dropped = Bạn vắng mặt nên việc tìm bàn đã dừng.
search-long = Hơi lâu một chút. Bạn có thể chờ tiếp, hoặc tập chơi với máy nhưng không có thưởng.
search-rules = Luật kiểu Đua, mỗi lần đổ và đi có 30 giây.
search-people = Luôn có bốn người. Ván tự bắt đầu.
search-stay = Hãy ở lại đến hết ván. Nếu bạn rời bàn hoặc máy phải đi thay bạn, bàn không được tính cho ai cả, và bạn phải chờ rồi mới được tìm bàn tiếp.
search-wait = Bạn đã rời bàn hoặc vắng mặt, nên sau { $wait } nữa mới tìm bàn lại được.
league = Giải đấu
league-tab = { $league ->
   *[weekly] Tuần
    [monthly] Tháng
    [all_time] Tất cả
}
league-weekly = Giải tuần
league-monthly = Giải tháng
league-rank = Hạng
league-your-rank = Hạng của bạn
league-points = Điểm
league-tables = Số bàn
league-nameless = Tài khoản đã xóa
league-empty = Chưa có bàn nào được tính ở đây.
league-ends = Giải này kết thúc vào { $date }.
league-ended = Giải này đã kết thúc vào { $date }.
league-last = { $league ->
   *[weekly] Tuần trước
    [monthly] Tháng trước
}
league-earlier = { $league ->
   *[weekly] Tuần trước đó
    [monthly] Tháng trước đó
}
league-current = { $league ->
   *[weekly] Tuần này
    [monthly] Tháng này
}
league-sign-in = Đăng nhập để tham gia
out-of = { $count } trên { $most }
page = Trang { $page } trên { $pages }
page-before = Trang trước
page-after = Trang sau
benefits = Bàn công khai có thưởng gì
benefit-open = Đang mở
benefit-scheduled = Sắp mở
benefit-since = Đã mở từ { $date }
benefit-from = Sẽ mở từ { $date }
benefit-points = { $first }, { $second }, { $third } và { $fourth } điểm theo thứ hạng, cho { $tables } bàn đầu tiên của bạn. Điểm của mọi tuần được cộng vào bảng xếp hạng Tất cả.
benefit-monthly = Cũng như vậy, tính theo tháng.
benefit-credits = { $each } xu mỗi bàn, tối đa { $day } xu một ngày và { $week } xu một tuần.
benefits-zone = Ngày, tuần và tháng tính theo múi giờ { $zone }. Giờ hiển thị là giờ trên thiết bị của bạn.
benefits-plainly = Xúc xắc có may có rủi. Không ván nào bảo đảm có điểm, xu hay giải thưởng, và chỉ riêng việc thắng không đem lại quyền dùng dịch vụ nào. Phòng riêng, ván chia đội và ván tập không có thưởng. Trong ứng dụng không có giao dịch tiền bạc.
earned-pending = Đang kiểm tra kết quả…
earned-void = Người quản lý máy chủ đã hủy kết quả bàn này. Điểm và xu của bàn đã bị thu lại.
earned-nothing = Không có điểm hay xu: { $reason ->
    [not-public] chỉ bàn công khai mới được tính.
    [not-four] bàn không đủ bốn người.
    [not-finished] ván không được chơi đến hết.
    [no-account] có người chơi không có tài khoản đã xác minh lúc bắt đầu hoặc lúc kết thúc.
    [old-terms] có người chơi chưa chấp nhận điều khoản hiện hành lúc bắt đầu hoặc lúc kết thúc.
    [left] có người chơi đã rời bàn.
    [computer] máy đã chơi thay một người vắng mặt.
    [same-day] bốn bạn đã chơi với nhau đủ số bàn được tính trong một ngày.
    [same-week] bốn bạn đã chơi với nhau đủ số bàn được tính trong một tuần.
    [invalid] biên bản của ván không qua được bước kiểm tra.
   *[other] bàn này không được tính.
}
withheld = { $benefit }: { $why }
withheld-not-open = chỉ tính các bàn bắt đầu từ { $date } trở đi.
withheld-tables = { $limit } bàn đầu tiên của bạn đã được tính rồi.
withheld-short = ván kéo dài chưa tới { $limit } giây.
withheld-rolls = bạn đổ chưa tới { $limit } lần.
withheld-day = bạn đã đạt mức tối đa { $limit } trong một ngày.
withheld-week = bạn đã đạt mức tối đa { $limit } trong một tuần.
withheld-banned = tài khoản này đã bị cấm.
withheld-other = bàn này không được tính.

## Discounts

discounts = Giảm giá của tôi
credits = Xu
credits-count = { $count } xu
credits-balance = Xu
credits-balance-about = Bạn có thể dùng
credits-owed = Xu nhận sau sẽ bù vào đây trước
credits-voided = Xu bị thu lại do bàn bị hủy kết quả: { $count }
credits-pending = Chờ xác nhận
credits-pending-about = Vẫn đang được kiểm tra
coupons = Phiếu giảm giá
coupons-none = Yêu cầu sẽ thành phiếu giảm giá khi được xác nhận.
coupon-valid = Dùng được
coupon-used = Đã dùng
coupon-expired = Hết hạn
coupon-qr = Mã QR của phiếu
coupon-about = Hãy đưa phiếu này cho nhân viên xem. Phiếu chỉ dùng được một lần.
until = Đến { $date }
requests = Yêu cầu
requests-none = Không có yêu cầu nào đang chờ.
request-waiting = Đang chờ
request-about = Chưa được xác nhận thì chưa được giảm giá.
request-refused = Bị từ chối
request-refunded = Xu đã hoàn lại: { $price }
request-cancel = Hủy yêu cầu
request-keep = Chờ tiếp
request-cancel-text = Yêu cầu này vẫn đang chờ. Nếu hủy, bạn được hoàn lại { $price } xu.
offers = Ưu đãi
offers-none = Hiện không có ưu đãi nào.
offer-stock = { $count ->
    [0] Đã hết
   *[other] Còn { $count }
}
offer-text = Bạn sẽ dùng { $price } xu để gửi yêu cầu. Chỉ khi phiếu được xác nhận, bạn mới được giảm giá. Nếu yêu cầu bị từ chối, bạn được hoàn lại xu.
offer-yes = Gửi yêu cầu

## Messages

notice-damaged = { $kind ->
   *[game] Một ván đã lưu bị hỏng. Ván đó được cất riêng, không bị xóa.
    [settings] Một số cài đặt bị hỏng. Chúng được cất riêng, và Ludo đang dùng cài đặt mặc định.
    [rules] Các bộ luật bạn đã lưu bị hỏng. Chúng được cất riêng, không bị xóa.
    [room] Thông tin về một phòng của bạn bị hỏng. Không có gì bị xóa.
    [progress] Chuỗi ngày và tiến độ Vượt ải của bạn bị hỏng. Chúng đã được cất riêng, không bị xóa.
    [people] Danh sách mọi người bị hỏng. Nó đã được cất riêng, và được lập lại từ các ván của bạn.
}
notice-newer = { $kind ->
   *[game] Có một ván được lưu bằng phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để mở.
    [settings] Một số cài đặt được lưu bằng phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để dùng.
    [rules] Một số bộ luật được lưu bằng phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để dùng.
    [room] Một phòng của bạn cần phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để mở.
    [progress] Chuỗi ngày và tiến độ Vượt ải của bạn đến từ bản Ludo mới hơn. Hãy cập nhật ứng dụng để dùng.
    [people] Danh sách mọi người thuộc phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để dùng.
}
notice-archive-blocked = Lúc này không đọc được các ván bạn đã chơi. Chúng không bị xóa.
notice-store-full = Bộ nhớ đã đầy nên không có gì được lưu. Bạn vẫn chơi tiếp được. Xóa bớt các ván đã chơi trong Thành tích sẽ có thêm chỗ.
notice-store-blocked = Bộ nhớ bị chặn nên không có gì được lưu. Bạn vẫn chơi tiếp được cho đến khi đóng Ludo.
notice-not-deleted = Bộ nhớ bị chặn nên không xóa được.
notice-no-such-game = Ván đó không có trên thiết bị này.
notice-too-many-games = Bạn đang chơi dở { $most } ván. Hãy chơi xong hoặc bỏ một ván trước.
notice-too-many-rule-sets = Bạn đã có { $most } bộ luật. Hãy xóa bớt một bộ trước.
notice-bad-plan = Những người chơi này không chơi được theo luật này. Hãy chọn lại kiểu chơi và người chơi.
notice-no-thinker = Không tải được máy Khó, Ludo vẫn đang thử lại. Cần có mạng một lần, và trình duyệt từ năm 2023 trở đi. Máy Dễ và máy Vừa thì lúc nào cũng chơi được.
imported = Đã thêm:
imported-nothing = Không có gì được thêm.
imported-all = Mọi thứ trong tệp đều đã có ở đây.
imported-count = { $kind ->
   *[games] Ván đã chơi
    [running] Ván chưa xong
    [rules] Bộ luật
    [set-ups] Thiết lập ván
    [days] Ván hằng ngày đã xong
    [rivals] Đối thủ đã thắng ở Vượt ải
    [people] Mọi người
}: { $count }
left-out = Bỏ qua:
left-out-count = { $why ->
   *[damaged] Bị hỏng
    [newer] Từ phiên bản Ludo mới hơn
    [mismatch] Xúc xắc không qua được kiểm tra
    [own] Thiết bị này giữ bản của riêng nó
    [room] Thiết bị này hết chỗ
}: { $count }
notice-import-foreign = Tệp này không phải tệp xuất từ Ludo, hoặc bị mất phần cuối.
notice-import-newer = Tệp này được tạo bằng phiên bản Ludo mới hơn. Hãy cập nhật ứng dụng để nhập.
notice-import-too-large = Tệp này quá lớn nên không nhập được. Giới hạn là { $most } MB.
notice-no-randomness = Thiết bị này không tạo được số ngẫu nhiên, nên không niêm phong được xúc xắc.
notice-account-deleted = Tài khoản của bạn đã được xóa.
notice-deletion-waits = Dữ liệu trực tuyến của bạn đã bị xóa khỏi thiết bị này. Ludo sẽ báo cho máy chủ ngay khi kết nối được.
notice-guest-deleted = Dữ liệu trực tuyến của bạn đã được xóa.
notice-not-exported = Lúc này không đọc được một phần dữ liệu đã lưu, nên chưa tạo tệp nào.
notice-exported-parts = Các ván của bạn cần { $count } tệp. Hãy giữ tất cả và nhập từng tệp.
notice-language = Không tải được ngôn ngữ của bạn. Ludo vẫn đang thử lại.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = Mã Ludo của bạn là { $code }
mail-body =
    Hãy nhập mã này vào Ludo để đăng nhập:

    { $code }

    Mã chỉ dùng được một lần, trong mười phút. Đừng bao giờ đưa mã cho ai.
    Nếu bạn không yêu cầu mã này, bạn không cần làm gì cả.
staff-title = Phiếu giảm giá Ludo
staff-key = Khóa nhân viên
staff-code = Mã phiếu
staff-check = Kiểm tra
staff-redeem = Dùng phiếu
staff-forget = Quên khóa
staff-valid = Hợp lệ
staff-used = Đã dùng trước đó
staff-expired = Hết hạn
staff-redeemed = Dùng phiếu thành công
staff-wrong-key = Sai khóa nhân viên
staff-unknown = Không có phiếu này
staff-spent = Đã dùng hoặc hết hạn
staff-unreachable = Máy chủ không trả lời
staff-unreachable-about = Hãy kiểm tra lại phiếu để biết phiếu đã được dùng hay chưa.
fault = { $fault ->
    [unauthorized] Bạn chưa đăng nhập.
    [not_seated] Bạn không có chỗ trong phòng này.
    [not_host] Chỉ chủ phòng mới làm được việc đó.
    [not_your_turn] Chưa đến lượt bạn.
    [no_such_room] Không có phòng nào mang mã này.
    [no_such_handover] Liên kết đó đã được dùng hoặc đã quá hạn.
    [no_such_route] Máy chủ không có đường dẫn này.
    [wrong_method] Đường dẫn này dùng phương thức khác.
    [stale] Trong lúc đó phòng đã thay đổi.
    [room_full] Phòng đã đủ người.
    [started] Ván đã bắt đầu rồi.
    [not_started] Ván chưa bắt đầu.
    [not_over] Ván chưa kết thúc.
    [second_salt] Bạn đã gửi phần góp ngẫu nhiên cho xúc xắc rồi.
    [too_many_rooms] Bạn đang ở trong quá nhiều phòng còn mở.
    [too_large] Yêu cầu quá lớn.
    [too_slow] Yêu cầu gửi đến quá chậm.
    [bad_field] Một trường trong yêu cầu bị sai.
    [illegal_action] Luật không cho phép việc đó.
    [too_few_players] Chưa đủ người chơi.
    [rate_limited] Có quá nhiều yêu cầu từ mạng của bạn.
    [unavailable] Lúc này máy chủ không làm được việc đó.
    [bad_email] Đó không phải địa chỉ email.
    [wrong_code] Mã đó sai hoặc đã quá hạn.
    [too_many_codes] Địa chỉ đó tạm thời đã nhận đủ số mã.
    [mail_down] Không gửi được thư.
    [signed_in] Bạn đang đăng nhập bằng địa chỉ khác.
    [account_needed] Việc này cần tài khoản đã xác minh.
    [terms_needed] Cần chấp nhận điều khoản hiện hành trước.
    [banned] Tài khoản này đã bị cấm.
    [must_wait] Bạn phải chờ rồi mới được tìm bàn tiếp.
    [switched_off] Máy chủ này không có tính năng đó.
    [no_such_offer] Không có ưu đãi này.
    [sold_out] Ưu đãi đó đã hết.
    [too_few_credits] Số xu đã xác nhận của bạn không đủ.
    [no_such_coupon] Không có phiếu này.
    [coupon_spent] Phiếu này đã dùng hoặc đã hết hạn.
    [members_only] Bàn này chỉ nhận thành viên.
    [table_full] Bàn này đã đầy.
    [name_refused] Không thể hiện tên đó cho người lạ.
   *[other] Máy chủ không cho phép việc đó.
}
push-turn = Đến lượt bạn, { $name }
push-over = Hết ván rồi. Xem ai thắng nào!
push-waiting = { $name } đang chờ chơi
push-game = Ludo: { $names }
