# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = اردو
language-direction = rtl
app-name = لڈو
back = واپس
close = بند کریں
dismiss = ہٹائیں
try-again = دوبارہ کوشش کریں
home = ہوم
save = محفوظ کریں
copy = کاپی کریں
copy-done = کاپی ہو گیا
copy-failed = منتخب کر کے کاپی کریں
percent = { $value }%
decimal-mark = {"."}
full-stop = ۔
start-too-old = یہ براؤزر لڈو کے لیے بہت پرانا ہے۔ اسے یا Android System WebView کو اپ ڈیٹ کریں، یا iOS کو 16.4 یا اس سے نئے ورژن پر لے جائیں۔
start-failed = لڈو لوڈ نہیں ہو سکی۔ اپنا کنکشن دیکھیں اور اسے دوبارہ کھولیں۔
loading-failed = یہ اسکرین لوڈ نہیں ہو سکی۔ اپنا کنکشن دیکھیں۔ لڈو کوشش کرتا رہے گا۔

## Players

colour-name = { $colour ->
   *[red] لال
    [green] ہرا
    [yellow] پیلا
    [blue] نیلا
    [white] سفید
    [black] کالا
    [purple] جامنی
    [orange] نارنجی
}
colour = { $colour ->
   *[red] لال
    [green] ہری
    [yellow] پیلی
    [blue] نیلی
    [white] سفید
    [black] کالی
    [purple] جامنی
    [orange] نارنجی
}
level = { $level ->
   *[person] انسان
    [random] رینڈم
    [easy] آسان
    [medium] درمیانہ
    [hard] مشکل
}
computer = { level } کمپیوٹر
computer-name = { $colour ->
   *[red] روبی
    [green] مٹھو
    [yellow] سورج
    [blue] نیلم
    [white] موتی
    [black] کاجل
    [purple] جامن
    [orange] کینو
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] پہلا
    [2] دوسرا
    [3] تیسرا
    [4] چوتھا
    [5] پانچواں
    [6] چھٹا
   *[other] { $place }واں
}
pieces-home = { $count } گھر میں
squares-come = پیش رفت: { $count } خانے
team = ٹیم { $letter }
team-letter = { $team ->
   *[0] اے
    [1] بی
}
partner-of = ساتھی: { $partner }
people = لوگ
person-new = نیا فرد
person-name = نام، چاہیں تو
person-face = چہرہ
face = { $face ->
   *[fox] لومڑی
    [unicorn] یونیکورن
    [tiger] چیتا
    [turtle] کچھوا
    [panda] پانڈا
    [dog] پلّا
    [cat] بلی
    [frog] مینڈک
    [lion] شیر
    [rabbit] خرگوش
    [owl] الّو
    [bear] بھالو
    [monkey] بندر
    [penguin] پینگوئن
    [octopus] آکٹوپس
    [koala] کوالا
    [chick] چوزہ
    [elephant] ہاتھی
    [butterfly] تتلی
    [mouse] چوہا
    [whale] وہیل
    [sunflower] سورج مکھی
    [pig] پِگی
    [rocket] راکٹ
}
person-colour = پسندیدہ رنگ
person-edit = نام یا چہرہ بدلیں
person-is-me = اکیلے، سیڑھی پر اور آن لائن یہی کھیلتے ہیں
person-switch = بدلیں
person-switch-to = { $name } پر بدلیں
person-name-taken = یہ نام یہاں پہلے سے ہے۔ کوئی حرف یا عرفیت بڑھائیں۔
person-face-taken = کوئی پہلے سے صرف اسی چہرے سے جانا جاتا ہے۔ نام لکھیں، یا دوسرا چہرہ چنیں۔
people-too-many = لڈو { $most } لوگوں تک رکھتا ہے۔ پہلے کسی کو ہٹائیں یا ملائیں۔ مہمان ہمیشہ کھیل سکتا ہے۔
pick-face = چہرہ چنیں
who-are-you = آپ کون ہیں؟
who-are-you-about = اپنی جیتیں محفوظ رکھنے کے لیے چہرہ چنیں۔
not-now = ابھی نہیں
merge = کسی اور سے ملائیں
merge-ask = کیا { $name } یہاں دو بار ہیں؟ دوسرا چنیں۔
merge-text = { $gone } کی سب بازیاں { $kept } کی گنی جائیں گی، اور صرف { $kept } رہیں گے۔ یہ واپس نہیں ہو سکتا۔
merge-yes = ملا دیں
merge-have-met = یہ دونوں ایک ہی بازی میں کھیل چکے ہیں، اس لیے ایک فرد نہیں ہو سکتے۔
remove = انہیں ہٹائیں
remove-ask = { $name } کو ہٹائیں؟
remove-text = پچھلی بازیوں سے نام ہٹ جائے گا، اور سلسلہ اور سیڑھی مٹ جائیں گے۔ باقی سب کے نتیجے رہیں گے۔
remove-is-playing = یہ ایک ادھوری بازی میں ہیں۔ پہلے اسے پورا کریں یا چھوڑ دیں۔
namesakes-ask = کیا فائل کے ”{ $theirs }“ اور اس ڈیوائس کے ”{ $own }“ ایک ہی ہیں؟
namesakes-same = ایک ہی ہیں
namesakes-other = کوئی اور
namesakes-all = سب کے لیے ہاں

## Home

tagline = اصول آپ کے، اور دانہ جسے آپ خود جانچ سکیں۔
continue = جاری رکھیں
play = کھیلیں
play-again = پھر کھیلیں
door-computer = کمپیوٹر
door-together = مل کر
door-friends = دوست
people-as = لوگ۔ آپ بطور { $name } کھیل رہے ہیں
ladder-step = حریف { $step } از { $steps }
quick-game = جھٹ پٹ بازی
quick-game-about = ایک ٹیپ، چند منٹ
against-computer = کمپیوٹر سے مقابلہ
pass-phone = ایک فون، باری باری
services = پبلک ٹیبل اور لیگ

## Set-up

setup-game = کھیل
setup-title = کون کھیل رہا ہے؟
setup-hint = بٹھانے کے لیے چہرہ دبائیں
setup-needs = شروع کرنے کے لیے { $count } کھلاڑی بٹھائیں
setup-full = اس کھیل میں صرف { $most } سیٹیں ہیں
setup-left-out = اس کھیل میں { $most } سیٹیں ہیں۔ باہر: { $names }۔
guest = مہمان
tray-new = نیا
more-games = مزید
unseat = بورڈ سے ہٹائیں
real-dice = اپنا پانسہ
real-dice-about = اصلی پانسے پھینکیں، اور جو آئے اسے دبائیں۔
real-dice-text = لوگ اپنا پانسہ پھینکتے ہیں، اس لیے اس بازی پر مہر نہیں۔ کمپیوٹر ایپ میں پھینکتے ہیں۔
real-dice-ask = پانسہ پھینکیں، اور جو آئے اسے دبائیں
real-dice-first = دونوں دانے پھینکیں، اور پہلے کا نمبر دبائیں
real-dice-second = اب دوسرے دانے کا نمبر دبائیں
real-dice-over = کوئی اور عدد دبانے پر دوبارہ شروع ہوگا
confirm-die = تصدیق کے لیے { $die } پھر دبائیں
setup-minutes = تقریباً { $minutes } منٹ
help-small = چھوٹوں کے لیے مدد
help-for = { $name } کے لیے مدد
help-who = مدد کسے ملے؟
help-none = کوئی چالو نہیں
help-about = مدد دانوں کو کبھی نہیں چھوتی۔ بہترین چال اور برتری آف لائن بازیوں کے لیے ہیں، آج کی بازی اور سیڑھی کے لیے نہیں، اور سب کو نظر آتی ہیں۔
show-best = بہترین چال دکھائیں
show-best-about = صحیح گوٹی اچھلتی ہے۔ فیصلہ پھر بھی ان کا ہے۔
start-help = برتری
start-help-about = کتنی گوٹیاں گھر سے شروع ہوں۔
start-cut = ان اصولوں میں { $name } کی برتری گھٹ کر { $count } رہ جاتی ہے۔
confirm-moves = میری چال کی تصدیق
confirm-moves-about = پہلی بار دبانے سے چال دکھتی ہے، دوسری بار چلتی ہے۔
confirm-move = گوٹی { $piece } چلنے کے لیے پھر دبائیں
had-start = { $name } کی برتری: { $count } پہلے سے گھر میں۔
start = شروع کریں
name-too-long = نام میں زیادہ سے زیادہ { $most } حروف ہو سکتے ہیں۔
name-taken = یہ نام کسی اور کھلاڑی کا ہے۔
preset = { $preset ->
   *[classic] کلاسک
    [league] ریس
    [teams] ٹیمیں
    [quick] جھٹ پٹ
    [duel] دو بدو
    [parchis] پارچیس
    [german] جرمن
    [american] امریکی
    [parchis_two_dice] دو دانوں کی پارچیس
    [nigerian] نائجیرین
}
preset-changed = { $preset }، اپنے اصولوں کے ساتھ
preset-about = { $preset ->
   *[classic] گھریلو لڈو، جو ہر پوزیشن کے فیصلے تک چلتی ہے۔
    [league] پہلا کھلاڑی گھر پہنچا تو بازی ختم۔
    [teams] لال اور پیلا بمقابلہ ہرا اور نیلا۔
    [quick] سب کی دو دو گوٹیاں، ایک پہلے سے باہر۔
    [duel] سفید بمقابلہ کالا، اور کوئی اسٹاپ نہیں۔
    [parchis] اسپین کا کھیل: دیواریں، اور گوٹی مارنے پر 20۔
    [german] ایک خانے میں ایک گوٹی، اور کوئی جگہ محفوظ نہیں۔
    [american] دو دانے، دیواریں، اور ڈبل پر چار چالیں۔
    [parchis_two_dice] دو دانوں سے پارچیس۔ ڈبل پر ایک اور داؤ ملتا ہے۔
    [nigerian] دو دانے، اور مارتے ہی آپ کی گوٹی گھر پہنچتی ہے۔
}
indian = انڈین
indian-about = گھر جانے سے پہلے گوٹی ماریں۔ جوڑا محفوظ ہے۔
many-suggests-quick = پانچ یا چھ کی بازی لمبی چلتی ہے۔ جھٹ پٹ کھیل لیں
house-rules = اپنے اصول
house-rules-changes = { $count ->
    [0] کوئی تبدیلی نہیں
    [one] 1 تبدیلی
   *[other] { $count } تبدیلیاں
}
switch = { $switch ->
   *[one_releases] ایک پر گوٹی باہر
    [capture_bonus] مارنے پر بونس
    [home_bonus] گھر پہنچنے پر بونس
    [three_sixes_forfeit] تین چھکوں پر باری ختم
    [unplayable_six_rolls_again] ہر چھکے پر ایک اور داؤ
    [safe_squares] اسٹاپ (محفوظ خانے)
    [blockades] ناکے
    [three_tries] تین موقعے
    [head_start] ایک پہلے سے باہر
    [must_capture] مارنا لازمی
    [no_stacking] گوٹی پر گوٹی نہیں
    [safe_pairs] جوڑا محفوظ
    [capture_to_go_home] مارے بغیر گھر نہیں
    [goal_jumping] گھر میں پھلانگنا
    [two_colours] ہر ایک کے دو رنگ
}
switch-about = { $switch ->
   *[one_releases] 1 آنے پر بھی گوٹی نکلتی ہے۔
    [capture_bonus] گوٹی مارنے پر ایک اور داؤ ملتا ہے۔
    [home_bonus] گوٹی گھر پہنچنے پر ایک اور داؤ ملتا ہے۔
    [three_sixes_forfeit] لگاتار تیسرے 6 پر چال نہیں ملتی۔
    [unplayable_six_rolls_again] جس 6 پر کوئی گوٹی نہ چل سکے، اس پر بھی ایک اور داؤ ملتا ہے۔
    [safe_squares] اسٹارٹ اور ستارے پر گوٹی نہیں مرتی۔
    [blockades] دو گوٹیاں اکٹھی ہوں تو حریفوں کو روک لیتی ہیں۔
    [three_tries] کوئی گوٹی باہر نہ ہو تو تین داؤ ملتے ہیں۔
    [head_start] ایک گوٹی شروع ہی سے اسٹارٹ پر ہوتی ہے۔
    [must_capture] جو گوٹی مار سکتا ہو، اسے مارنی ہی ہو گی۔
    [no_stacking] راستے پر آپ کی گوٹیاں صرف اسٹاپ پر اکٹھی ہو سکتی ہیں۔
    [safe_pairs] دو گوٹیاں اکٹھی ہوں تو ماری نہیں جا سکتیں۔
    [capture_to_go_home] آپ کی گلی تبھی کھلتی ہے جب آپ کوئی گوٹی مار لیں۔
    [goal_jumping] گھر کے خانوں میں گوٹیاں ایک دوسرے سے آگے نکل سکتی ہیں۔
    [two_colours] دو کھلاڑی ہوں تو ہر ایک دو رنگوں سے کھیلتا ہے۔
}
switch-idle = ”{ $rule }“ کے ساتھ اس کا کوئی اثر نہیں۔
switch-set = { $name }: { $state ->
   *[on] آن
    [off] آف
}
pieces-set = ہر ایک کی { $count } گوٹیاں
pieces = ہر ایک کی گوٹیاں
pieces-about = گوٹیاں کم ہوں تو بازی جلدی ختم ہوتی ہے۔
finish-title = اختتام
finish = { $finish ->
   *[places] ہر پوزیشن کے لیے کھیلیں
    [first_by_progress] جو پہلے گھر پہنچے، پھر فاصلے سے
    [first_by_home] جو پہلے گھر پہنچے، پھر گھر کی گوٹیوں سے
    [first_piece] پہلی گوٹی گھر پہنچنے پر جیت
}
finish-about = { $finish ->
   *[places] بازی تب تک چلتی ہے جب تک ایک کھلاڑی نہ رہ جائے۔ جو جس ترتیب سے گھر پہنچے، وہی اس کی پوزیشن ہے۔
    [first_by_progress] جیسے ہی کسی کی ساری گوٹیاں گھر پہنچیں، بازی ختم۔ باقیوں کی پوزیشن اس سے بنتی ہے کہ ان کی گوٹیاں کتنا آگے آئیں۔
    [first_by_home] جیسے ہی کسی کی ساری گوٹیاں گھر پہنچیں، بازی ختم۔ باقیوں کی پوزیشن گھر پہنچی گوٹیوں سے بنتی ہے، اور پھر اس سے کہ وہ کتنا آگے آئیں۔
    [first_piece] جس کی گوٹی سب سے پہلے گھر پہنچے، جیت اسی کی۔ باقیوں کی پوزیشن اس سے بنتی ہے کہ ان کی گوٹیاں کتنا آگے آئیں۔
}
save-rules = یہ اصول محفوظ کریں
save-rules-text = اگلی بار آپ انہیں نام سے چن سکیں گے۔ پہلے سے رکھا ہوا نام دیں گے تو یہ اصول اس نام کے پرانے اصولوں کی جگہ لے لیں گے۔
save-rules-name = ان اصولوں کا نام
save-rules-example = ہمارے اصول
save-rules-taken = یہ نام ایپ کے اپنے ایک کھیل کا ہے۔
delete-rules = ”{ $name }“ مٹائیں
delete-rules-ask = ”{ $name }“ مٹا دیں؟
delete-rules-text = جن بازیوں میں یہ اصول ہیں، ان میں یہی رہیں گے۔
delete-rules-no = رہنے دیں
reset-rules = واپس سادہ { $preset } پر

## The table

board = بورڈ۔ مینیو سے بورڈ کا حال معلوم ہو سکتا ہے۔
menu = مینیو
table-unsaved = محفوظ نہیں ہوئی
table-over = بازی ختم!
roll = پھینکیں
move = چلیں
is-playing = { $name } کی باری ہے
leading = سب سے آگے
progress = { $percent }% راستہ طے، { $count } گھر میں
die-unrolled = دانہ، جو ابھی پھینکا نہیں گیا
dice-unrolled = دانے، جو ابھی پھینکے نہیں گئے
first-roll = { $board ->
   *[cross] ”پھینکیں“ یا دانہ دبائیں
    [duel] 6 آنے پر گوٹی نکلتی ہے
    [two-dice] ”پھینکیں“ یا دانے دبائیں
}
turn-yours = { $name }، آپ کی باری
turn-again = { $name }، پھر پھینکیں
turn-theirs = { $name } کی باری
rolling = { $name } کا داؤ…
rolled = { $name } کا { $dice } آیا
you-rolled = { $name }، آپ کا { $dice } آیا
moment-capture = { $name } نے { $victims } کو مارا!
moment-home = { $name } کی گوٹی گھر پہنچی!
moment-all-home = { $name } کی سب گوٹیاں گھر میں!
moment-sent-back = { $name } کی گوٹی واپس!
counts = { $name } کو { $count } چلنے ہیں
left-to-play = چلنا باقی: { $amounts }
bonus-earned = اس پر { $count } قدم ملے
bonus-lost = کوئی گوٹی { $count } نہیں چل سکتی
dice-lost = کوئی گوٹی { $amounts } نہیں چل سکتی
six-counts-seven = 6 کے 7 گنے جائیں گے
undersides-count = جوڑا آئے تو نیچے کے عدد بھی چلتے ہیں
choose-piece = گوٹی چنیں
choose-square = چنیں کہ گوٹی { $piece } کہاں جائے
other-piece = دوسری گوٹی
roll-first = پہلے پانسہ پھینکیں
throw-goes-on = چھکا: داؤ جاری ہے
tries-left = { $left ->
    [one] آخری موقع
   *[other] { $left } موقعے باقی
}
moving-for = { $partner } کے لیے چال
piece-does = گوٹی { $piece }: { $does }
pieces-do = گوٹیاں { $pieces }: { $does }
piece-reason = گوٹی { $piece } { $reason }
hint = مشورہ
hint-text = مشورہ: گوٹی { $piece } { $reason }۔
hint-close = معمولی فرق: گوٹی { $piece } { $reason }۔
hint-next = اس کے بعد: گوٹی { $piece } ({ $does })۔
hint-two-parts = مشورہ: گوٹی { $piece } چلائیں۔ پھر گوٹی { $then } { $reason }۔
hint-two-moves = مشورہ: گوٹی { $piece } چلائیں، پھر گوٹی { $then }۔
reason = { $kind ->
    [captures] { $colour } گوٹی کو مارتی ہے
    [chases] { $colour } گوٹی کا پیچھا کرتی ہے
    [home] گھر پہنچتی ہے
    [lane] گلی میں محفوظ ہو جاتی ہے
    [out] باہر نکلتی ہے
    [escapes] { $colour } گوٹی سے بچ نکلتی ہے
    [blocks] ناکا لگاتی ہے
    [barrier] دیوار بناتی ہے
    [pair] محفوظ جوڑا بناتی ہے
    [shelters] اسٹاپ پر پہنچتی ہے
    [avoids] گوٹی { $other } کو زیادہ محفوظ جگہ رہنے دیتی ہے
    [keeps] گوٹی { $other } کو محفوظ رہنے دیتی ہے
    [protects] گوٹی { $other } کو بچاتی ہے
    [lets-chase] گوٹی { $other } کو { $colour } گوٹی کا پیچھا کرنے دیتی ہے
    [waits] بڑھتی ہے، کیونکہ گوٹی { $other } جہاں ہے محفوظ ہے
    [ahead] گوٹی { $other } سے آگے ہے
    [behind] گوٹی { $other } سے پیچھے ہے
   *[only] ہی چل سکتی ہے
    [throw] کو چلنا اس داؤ کے بہترین طریقے کا حصہ ہے
}
figure = { $kind ->
    [setback] وہ گوٹی { $squares ->
        [one] 1 خانہ کھو دے گی۔
       *[other] { $squares } خانے کھو دے گی۔
    }
    [setback-many] وہ گوٹیاں { $squares } خانے کھو دیں گی۔
    [setback-other] گوٹی { $other } سے { $squares } ہوتے۔
    [home] یوں { $pieces } میں سے { $count } گھر میں۔
    [flight] گوٹی { $piece } کو خطرہ: رکے تو { $staying }، چلے تو { $moving }۔
    [shield] اسے خطرہ: { $with }، اور گوٹی { $other } چلے تو { $without }۔
    [threat] مارنے کا امکان: { $with }، اور گوٹی { $other } چلے تو { $without }۔
    [danger-after] پوری چال کے بعد گوٹی { $piece } کو خطرہ: { $with }۔
   *[danger] مگر تب گوٹی { $piece } کو خطرہ: { $with }۔
}
chance = { $kind ->
    [none] صفر
    [tiny] نہ ہونے کے برابر
    [most] 10 میں سے 9 سے زیادہ
   *[about] تقریباً { $throws } میں سے { $times }
}
victims = { $count ->
    [one] { $colour } گوٹی
   *[other] { $count } { $colour } گوٹیوں
}
move-offer = { $kind ->
    [capture] { $victims } کو مارتی ہے
    [home] گھر پہنچتی ہے
    [out] باہر نکلتی ہے
    [out-to] باہر نکلتی ہے
    [star] ستارے پر
    [start] محفوظ اسٹارٹ پر
    [into-lane] گلی میں
    [along-lane] گلی میں آگے
    [safe] اسٹاپ پر
    [round] ایک اور چکر لگاتی ہے
   *[forward] { $squares } قدم آگے
}
choice-title = { $kind ->
    [capture] ماریں
    [home] گھر جائیں
    [out] نکالیں
    [out-to] نکالیں
    [star] ستارے پر
    [start] اسٹاپ پر
    [into-lane] گلی میں
    [along-lane] گلی میں آگے
    [safe] اسٹاپ پر
    [round] ایک اور چکر
   *[forward] { $squares } قدم آگے
}
choice-rank = { $rank ->
    [base] اڈے سے
    [back] سب سے پچھلی
    [near-back] پیچھے والی
    [middle] بیچ والی
    [near-front] آگے والی
   *[front] سب سے اگلی
}
choice-left = پھر { $left } قدم باقی
choice-locked = گلی ابھی بند ہے
choice-victims = { $victims } کی واپسی
why-yours = { $why ->
   *[six] نکلنے کے لیے آپ کو 6 چاہیے
    [one-or-six] نکلنے کے لیے آپ کو 1 یا 6 چاہیے
    [five] نکلنے کے لیے آپ کو 5 چاہیے
    [own-piece] راستے میں آپ کی اپنی گوٹی ہے
    [five-in-all] نکلنے کے لیے آپ کو 5 چاہیے، ایک دانے پر یا دونوں ملا کر
}
why-theirs = { $why ->
   *[six] نکلنے کے لیے 6 چاہیے
    [one-or-six] نکلنے کے لیے 1 یا 6 چاہیے
    [five] نکلنے کے لیے 5 چاہیے
    [own-piece] راستے میں اپنی ہی گوٹی ہے
    [five-in-all] نکلنے کے لیے 5 چاہیے، ایک دانے پر یا دونوں ملا کر
}
why = { $why ->
    [third-six] تیسرا چھکا: باری گئی
    [blockade] راستے میں ناکا ہے
    [too-far] { $count } زیادہ ہے
    [seven-too-far] 6 کے 7 گنے جائیں گے، جو زیادہ ہیں
    [barrier] راستے میں دیوار ہے
    [full-square] اس کا خانہ بھرا ہے
    [no-jumping] گھر میں پھلانگنا منع ہے
    [at-home] پہلے ہی گھر میں ہے
    [count-in-base] { $count } قدم سے گوٹی نہیں نکلتی
    [come-out] { $count } پر گوٹی نکالنی ہی ہو گی
    [clear-start] پہلے اسٹارٹ خالی کرنا ہو گا
    [open-barrier] 6 پر دیوار کھولنی ہی ہو گی
    [capture] مارنا لازمی ہے
   *[other] راستے میں دوسری گوٹیاں ہیں
    [third-double] تیسرا ڈبل: باری گئی
    [double-opens] ڈبل پر دیوار کھولنی ہی ہو گی
    [safe-rival] اس اسٹاپ پر حریف کھڑا ہے
    [same-pair] دیوار جوڑے کی صورت آگے نہیں بڑھ سکتی
}
too-far-for = گوٹی { $piece } کے لیے { $count } زیادہ ہے
spared = { $by ->
    [pair] جوڑا مارا نہیں جاتا
   *[square] اسٹاپ پر گوٹی نہیں مرتی
    [other-die] گوٹی نہیں مرتی: دوسرا دانہ کوئی اور گوٹی نہیں چل سکتی
}
told-move = { $name } نے { $dice } پھینکا اور { $kind ->
    [capture] { $victims } کو مارا
    [home] گوٹی { $piece } گھر پہنچائی
    [out] گوٹی { $piece } نکالی
    [out-to] گوٹی نکال کر { $square } پر رکھی
    [to] گوٹی { $square } پر پہنچائی
    [star] گوٹی ستارے پر پہنچائی
    [start] گوٹی محفوظ اسٹارٹ پر پہنچائی
    [into-lane] گوٹی گلی میں پہنچائی
    [safe] گوٹی اسٹاپ پر پہنچائی
    [round] ایک اور چکر شروع کیا
   *[forward] گوٹی{"\u00A0"}{ $piece } چلائی
}
told-for-partner = { $told }، { $partner } کے لیے
told-placed = { $name } کا { $place } نمبر!
told-sent-back = { $name } کا تیسرا 6 آیا، اور گوٹی { $piece } واپس چلی گئی
told-sent-back-double = { $name } کا تیسرا ڈبل آیا، اور گوٹی { $piece } واپس چلی گئی
told-skipped = { $name } کی باری نکل گئی
told-draw = بازی برابر مان لی گئی
said-no-move = { $name } کا { $dice }، چال نہیں
said-move = { $name } { $kind ->
    [capture] نے { $victims } کو مارا
    [home] کی گوٹی گھر میں
    [out] کی گوٹی نکلی
    [out-to] کی گوٹی نکل کر { $square } پر
    [to] کی گوٹی { $square } پر
    [into-lane] کی گوٹی گلی میں
   *[forward] { $squares } قدم آگے
}
said-total = { $name } { $squares ->
    [0] اپنی جگہ پر
   *[other] { $squares } قدم آگے
}
said-lost = { $name }، آپ کی گوٹی { $piece } واپس اڈے میں

## The table's sheets

log = پچھلی باریاں
log-empty = ابھی کسی نے دانہ نہیں پھینکا۔
position = بورڈ کا حال بتائیں
position-key = خانوں کے نمبر چلنے کی سمت میں 1 سے { $last } تک ہیں۔ اسٹارٹ یہ ہیں: { $starts }۔
position-start = { $colour } گوٹیوں کا { $number } پر
needs-capture = گھر جانے سے پہلے گوٹی مارنا لازمی ہے۔
whereabouts = { $kind ->
    [base] اڈے میں
    [home] گھر میں
    [lane] گلی میں، گھر سے { $left } قدم دور
    [safe] خانہ { $number } پر محفوظ، گھر سے { $left } قدم دور
    [duel] { $square } پر
    [duel-home] گھر میں، { $square } پر
    [locked] خانہ { $number } پر
    [safe-locked] خانہ { $number } پر محفوظ
    [goal] گھر میں، 4 میں سے خانہ { $number } پر
    [corner] خانہ { $number } پر، اپنے اسٹارٹ سے بالکل پہلے
   *[track] خانہ { $number } پر، گھر سے { $left } قدم دور
}
in-pair = { $kind ->
    [barrier] دیوار کا حصہ
    [blocks] ناکے کا حصہ
   *[pair] محفوظ جوڑے کا حصہ
}
seal-title = دانے مہر بند ہیں
seal-text = پہلے داؤ سے پہلے ہر کھلاڑی کے دانے تاش کی گڈی کی طرح پھینٹ کر مہر بند کر دیے گئے تھے۔ اب انہیں کوئی نہیں بدل سکتا، کمپیوٹر بھی نہیں۔ بازی ختم ہونے پر مہر کھلتی ہے اور آپ ہر داؤ جانچ سکتے ہیں۔
seal-sixes = اب تک کے چھکے
seal-show = مہر دیکھیں
seal-proof = دانے ایک راز کی مدد سے پھینٹے جاتے ہیں، جو بازی ختم ہونے پر دکھایا جاتا ہے۔ مہر کا نشان اسی راز کا فنگر پرنٹ ہے۔
commitment = مہر کا نشان
who-plays = کون کھیلے
who-plays-text = کمپیوٹر کسی بھی وقت کوئی سیٹ سنبھال سکتا ہے اور واپس بھی دے سکتا ہے۔ اسکور میں بازی اس کی گنی جاتی ہے جس نے زیادہ حصہ کھیلا ہو۔
who-plays-seat = { $name } کی سیٹ پر کون کھیلے
keep-playing = کھیلتے رہیں
new-rules = اصول بدلیں
new-rules-ask = دوسرے اصولوں سے پھر شروع کریں؟
new-rules-text = بازی جن اصولوں سے شروع ہو، وہی رہتے ہیں۔ نئی بازی شروع کریں گے تو یہ والی ادھوری چھوڑ دی جائے گی۔
new-rules-placed-text = بازی جن اصولوں سے شروع ہو، وہی رہتے ہیں۔ نئی بازی شروع کریں گے تو کمپیوٹر یہ والی پوری کر دیں گے، اور اب تک کی پوزیشنیں برقرار رہیں گی۔
new-rules-yes = نئے اصول چنیں
give-up = ادھوری چھوڑیں
give-up-ask = یہ بازی ادھوری چھوڑ دیں؟
give-up-text = یہ ابھی سب کے لیے ختم ہو جائے گی اور کوئی نہیں جیتے گا۔ آپ پھر بھی اس کے دانے جانچ سکیں گے۔
give-up-placed-text = کسی کی سب گوٹیاں پہلے ہی گھر پہنچ چکی ہیں۔ کمپیوٹر باقی بازی فوراً کھیل سکتے ہیں، تاکہ اب تک کی پوزیشنیں برقرار رہیں۔
keep-places = پوزیشنیں برقرار رکھیں
give-up-all = ہار جیت کے بغیر ختم کریں
give-up-one = ایک سیٹ کمپیوٹر کو دیں
finishing = کمپیوٹر بازی پوری کر رہے ہیں
let-finish = کمپیوٹروں سے پوری کروائیں
let-finish-ask = بازی کمپیوٹروں سے پوری کروائیں؟
let-finish-text = وہ انہی مہر بند دانوں سے ہر سیٹ کی بازی فوراً آخر تک کھیل دیں گے۔ نتیجہ اسکور میں گنا جائے گا۔
let-finish-real-text = وہ ہر سیٹ کے لیے پانسہ پھینک کر فوراً آخر تک کھیل دیں گے۔ نتیجہ اسکور میں گنا جائے گا۔
let-finish-yes = بازی پوری کریں
draw = برابر مان لیں
draw-ask = بازی برابر مان لیں؟
draw-text = { $players } دونوں کا راضی ہونا ضروری ہے۔ دونوں کی پہلی پوزیشن ہو گی۔
draw-yes = ہم دونوں راضی ہیں

## Result

result-winners = { $count ->
    [one] { $names } کی جیت!
   *[other] { $names } کی جیت!
}
result-draw = بازی برابر
result-given-up = ادھوری چھوڑ دی
result-settled = باقی بازی کمپیوٹروں نے کھیلی۔
wins-this-month = اس مہینے { $count } جیتیں
line-most-captures = سب سے زیادہ گوٹیاں ماریں: { $count }
line-comeback = { $squares } خانے پیچھے سے واپسی
line-unlucky = ہمت نہیں ہاری۔ { $rolls } بار میں چھکے: { $sixes }
line-lead = خانوں کی برتری: { $squares }
line-close = بس ذرا سا! باقی خانے: { $squares }
line-all-home = سب گوٹیاں گھر پہنچائیں
line-captures = گوٹیاں ماریں: { $count }
line-sixes = { $count } چھکے پھینکے
line-well-played = کھیلنے کا شکریہ!
rival-left = ”جلدی لوٹنا۔ میں یہیں ہوں۔“
award-captures = سب سے زیادہ شکار
award-comeback = بہترین واپسی
award-unluckiest = سب سے کم چھکے
result-share = شیئر
result-share-picture = تصویر شیئر کریں
result-share-failed = یہ ڈیوائس تصویر شیئر نہیں کر سکی۔ اسکرین شاٹ سے بھی کام چل جائے گا۔
games-together = { $count ->
    [0] ابھی ساتھ کوئی بازی پوری نہیں کی
    [one] ساتھ 1 بازی کھیلی
   *[other] ساتھ { $count } بازیاں کھیلیں
}
rematch-join = اگلی بازی میں شامل ہوں
rematch-for-fun = { $rematch } (کچھ نہیں ملے گا)
check-dice = دانے جانچیں
forget = یہ بازی مٹائیں
forget-ask = یہ بازی مٹا دیں؟
forget-text = اس کا ریکارڈ ہمیشہ کے لیے مٹ جائے گا، اور یہ اسکور میں نہیں گنی جائے گی۔
forget-no = رہنے دیں

## Review

review = جائزہ
review-working = ہر داؤ اور ہر چال دیکھی جا رہی ہے…
review-too-long = یہ بازی جائزے کے لیے بہت لمبی ہے۔ داؤ اور چالیں ملا کر حد { $most } ہے۔
chart-title = کون جیت رہا تھا
chart-text = جس رنگ کی پٹی جتنی چوڑی، اس کے جیتنے کا امکان اتنا زیادہ۔
chart-start = شروع
chart-end = آخر
chart-range = { $names }: امکان { $low }% سے { $high }% کے درمیان۔
marks-title = قسمت اور مہارت
marks-text = ایک پوائنٹ کا مطلب ہے جیتنے کا 100 میں سے 1 امکان۔ امکان کئی بار بن اور بگڑ سکتا ہے، اس لیے پوائنٹ 100 سے بڑھ سکتے ہیں۔ بہترین چال وہ ہے جو مشکل کمپیوٹر چلتا۔
marks-luck = قسمت میں بازی کا ہر دانہ گنا جاتا ہے، حریفوں کا بھی۔
luck = { $grade ->
    [very-bad] بہت خراب قسمت
    [bad] کچھ خراب قسمت
   *[even] عام سی قسمت
    [good] کچھ اچھی قسمت
    [very-good] بہت اچھی قسمت
}
luck-points = { $points ->
    [0] دانے کا حساب برابر رہا۔
    [one] دانے نے 1 پوائنٹ { $sign ->
        [minus] چھینا
       *[plus] دیا
    }۔
   *[other] دانے نے { $points } پوائنٹ { $sign ->
        [minus] چھینے
       *[plus] دیے
    }۔
}
skill = { $grade ->
   *[none] چال چننے کا موقع نہیں آیا
    [learning] سیکھنا جاری ہے
    [fair] مناسب چالیں
    [good] اچھی چالیں
    [great] زبردست چالیں
    [perfect] ہر چال بہترین
}
skill-points = { $choices } میں سے { $best } بار بہترین چال۔ { $points ->
    [0] کوئی پوائنٹ نہیں گنوایا۔
    [one] 1 پوائنٹ گنوایا۔
   *[other] { $points } پوائنٹ گنوائے۔
}
marks-own = جو چالیں کمپیوٹر نے کسی کی جگہ چلیں، وہ شامل نہیں۔
marks-helped = اس کھیل میں بہترین چال دکھائی گئی تھی۔
slips-title = سب سے مہنگی چالیں
slips-none = یہاں کسی چال سے پورے ایک پوائنٹ کا بھی نقصان نہیں ہوا۔
slip-cost = اس چال نے { $points ->
    [one] 1 پوائنٹ گنوایا
   *[other] { $points } پوائنٹ گنوائے
}
slip-played = جو چال چلی
slip-best = بہترین
slip-show = پورا بورڈ دیکھیں
slip-retry = پھر آزمائیں
slip-reveal = جواب دکھائیں
retry-ask = اب آپ کون سی گوٹی چلیں گے؟
retry-verdict = { $verdict ->
    [best] جی ہاں، یہی بہترین چال ہے!
    [played] یہ تو وہی بازی والی چال ہے۔ اس سے بہتر بھی ایک ہے۔
   *[other] اس سے بہتر چال بھی ہے۔
}
replay-title = ری پلے
replay-play = ری پلے چلائیں
replay-pause = ری پلے روکیں
replay-captures = گوٹی مری
replay-slips = مہنگی چال
replay-back = ایک قدم پیچھے
replay-next = ایک قدم آگے
replay-step = { $steps } میں سے قدم { $step }

## Dice check

dice-check = دانوں کی جانچ
verdict-checked = جانچ میں درست
verdict-partly = جانچ ادھوری
verdict-no-seal = مہر نہیں
finding-no-seal = یہ بازی اصلی پانسے سے کھیلی گئی، اس لیے جانچنے کو کوئی مہر نہیں۔ ہر چال اصولوں کے مطابق ہے۔
verdict-mismatch = فرق نکلا
finding-checked = { $rolls ->
    [0] کسی نے دانہ نہیں پھینکا۔ راز وہی ہے جو مہر بند کیا گیا تھا۔
    [one] ایک ہی داؤ ہوا، اور وہ اسی راز سے نکلتا ہے جو بازی سے پہلے مہر بند کیا گیا تھا۔
   *[other] سارے { $rolls } داؤ اسی راز سے نکلتے ہیں جو بازی سے پہلے مہر بند کیا گیا تھا، اور ہر چال اصولوں کے مطابق ہے۔
}
finding-public = روزانہ بازی کے دانے سب کے سامنے ہوتے ہیں، اور اس تاریخ کو سب کے لیے ایک جیسے۔ ہر داؤ تاریخ سے نکلتا ہے، اور ہر چال اصولوں کے مطابق ہے۔
finding-from-file = { $rolls ->
    [one] ایک ہی داؤ ہوا، جو ریکارڈ کے راز سے نکلتا ہے
   *[other] سارے { $rolls } داؤ ریکارڈ کے راز سے نکلتے ہیں
}، اور ہر چال اصولوں کے مطابق ہے۔ ریکارڈ ایک فائل سے آیا ہے، اس لیے اس ڈیوائس نے بازی سے پہلے مہر نہیں دیکھی۔ اس کی مہر کا نشان اس نشان سے ملا لیں جو آپ نے سنبھال رکھا تھا۔
finding-no-secret = ہر چال اصولوں کے مطابق ہے، مگر راز کبھی دکھایا نہیں گیا، اس لیے دانے جانچے نہیں جا سکتے۔
finding-missed-start = ہر داؤ راز سے نکلتا ہے، اور اس سے ملتا ہے جو اس ڈیوائس نے دیکھا۔ مگر یہ ڈیوائس بازی شروع ہونے کے بعد آئی، اس لیے یہ گواہی نہیں دے سکتی کہ دانے شروع سے پہلے مہر بند ہوئے تھے۔
finding-salt-not-used = ہر داؤ اسی راز سے نکلتا ہے جو بازی سے پہلے مہر بند کیا گیا تھا۔ مگر دانوں میں اس ڈیوائس کا رینڈم حصہ نہیں ملایا گیا، اس لیے یہ اس امکان کو رد نہیں کر سکتی کہ سرور نے دانے خود چنے ہوں۔
finding-unusual-opening = یہ بازی عام ابتدائی حالت سے شروع نہیں ہوئی۔ مہر میں گوٹیوں کی ابتدائی جگہیں شامل نہیں، اس لیے نتیجہ کچھ ثابت نہیں کرتا۔
finding-went-back = اس بازی میں سرور پیچھے لوٹا، جیسے بیک اپ بحال کرنے پر ہوتا ہے۔ بھولے ہوئے دانے اور چالیں: { $count }۔ ہر دانہ راز کے مطابق ہے۔
seal-covers = مہر دانوں پر ہے، چالوں پر نہیں۔
finding-wrong-salts = ریکارڈ کے رینڈم حصے وہ نہیں جن کی سرور نے تصدیق کی تھی۔
finding-rewritten = ریکارڈ کا قدم { $action } وہ نہیں جس کی سرور نے بازی کے دوران تصدیق کی تھی۔
verdict-badge = دانے: { $verdict }
finding-wrong-seal = یہ وہ راز نہیں جو مہر بند کیا گیا تھا۔
finding-wrong-die = قدم { $action } پر ریکارڈ میں { $recorded } ہے، مگر راز سے { $sealed } نکلتا ہے۔
finding-illegal = ریکارڈ کا قدم { $action } اصولوں کے خلاف ہے۔
finding-wrong-opening = ریکارڈ کے اصول یا گوٹیوں کی ابتدائی جگہیں غلط ہیں۔
finding-wrong-result = ریکارڈ کا نتیجہ وہ نہیں جو اس کی چالوں سے بنتا ہے۔
check-limits = جانچ سے پتا چلتا ہے کہ ہر کھلاڑی کے دانے شروع سے پہلے مہر بند ہوئے تھے یا نہیں۔ اس سے یہ ثابت نہیں ہو سکتا کہ بانٹنے والے نے آگے کے دانے نہیں دیکھے۔
faces-title = دانے پر کیا کیا آیا
faces-text = پٹی کھرے دانے کی حد دکھاتی ہے۔ کھرے دانے کی 100 بازیوں میں سے تقریباً 1 ہی میں کوئی ستون اس سے باہر ہوتا ہے۔
faces-range = { $rolls } داؤ · کھرے دانے کی حد { $low } سے { $high }
faces-bar = نمبر { $face }: { $count ->
    [one] ایک بار
   *[other] { $count } بار
}
wait-title = { $face } کا سب سے لمبا انتظار
wait-text = { $name } نے لگاتار { $rolls } بار دانہ پھینکا مگر { $face } نہیں آیا۔ { $common }
wait-always = کھرے دانے کی تقریباً ہر اتنی لمبی بازی میں کسی نہ کسی کو اتنا انتظار کرنا پڑتا ہے۔
wait-common = کھرے دانے کی اتنی لمبی 100 بازیوں میں سے تقریباً { $games } میں کسی کو اتنا انتظار کرنا پڑتا ہے۔
wait-rare = کھرے دانے کی اتنی لمبی { $games } بازیوں میں سے تقریباً 1 میں کسی کو اتنا انتظار کرنا پڑتا ہے۔
sixes-title = آپ کی سب محفوظ بازیوں کے چھکے
sixes-people = لوگ
sixes-computers = کمپیوٹر
sixes-count = { $rolls } داؤ میں { $sixes }
sixes-text = دانہ کھرا ہو تو یہ شرح 16.7% کے قریب ہوتی چلی جاتی ہے۔
raw-title = ثبوت، اور اس کی حدیں
secret = راز
record = ریکارڈ
command = کمانڈ
by-hand-title = خود جانچیں
by-hand-seal = ٹرمینل میں یہ کمانڈ مہر کا نشان دکھاتی ہے۔
by-hand-die = اس سے { $name } کا پہلا داؤ نکلتا ہے۔ ہیکس ہندسوں کی پہلی ایسی جوڑی لیں جو fc سے کم ہو، اسے 6 سے تقسیم کریں، اور جو باقی بچے اس میں 1 جمع کریں۔ جواب { $die } آنا چاہیے۔
save-record = ریکارڈ فائل میں محفوظ کریں
save-record-failed = فائل وہاں محفوظ نہیں ہو سکی۔ کوئی اور جگہ آزمائیں۔
open-record = ریکارڈ کھولیں
open-record-text = کسی نے آپ کو بازی کا ریکارڈ بھیجا ہے؟ اسے کھول کر ہر داؤ جانچیں اور ہر چال کا جائزہ لیں۔
open-record-own = آپ کی حالیہ بازیاں
file-unreadable = فائل پڑھی نہیں جا سکی۔
file-too-large = کوئی ریکارڈ اس فائل جتنا بڑا نہیں ہو سکتا۔ حد { $most } ایم بی ہے۔
file-cut-off = یہ ریکارڈ خالی ہے یا پورا ہونے سے پہلے کٹ گیا ہے۔
file-newer = یہ ریکارڈ لڈو کے نئے ورژن کا ہے۔ اسے کھولنے کے لیے ایپ اپ ڈیٹ کریں۔
file-is-export = یہ کئی بازیوں کی ایکسپورٹ فائل ہے۔ اسے ”سیٹنگز“ میں امپورٹ کریں، پھر ”اسکور“ سے کوئی بھی بازی جانچیں۔
file-not-a-record = یہ فائل لڈو کا ریکارڈ نہیں ہے۔

## Scores

scores = اسکور
scores-empty = کوئی بازی پوری کریں، اس کا اسکور یہاں آ جائے گا۔
scores-no-winner = اس عرصے میں دوسرے لوگوں پر ابھی کوئی جیت نہیں۔
champions = چیمپئن
champions-all = سب چیمپئن
again = پھر سے
wins-in = { $games } میں { $wins } جیت
between-people = دوسرے لوگوں کے ساتھ بازیوں میں
best-run = لمبی لڑی
wins-in-a-row = لگاتار جیتیں
daily-streak = لگاتار روزانہ بازیاں
feats = سلسلے اور انعام
head-to-heads = آمنے سامنے
head-to-head = { $ahead } آگے، { $behind } پیچھے
player = کھلاڑی
games = بازیاں
wins = جیت
draws = برابر
past-games = پچھلی بازیاں
show-more = مزید دکھائیں
namesake = { $name } ({ $nth })
accuracy = درستی
accuracy-about = چال چننے کے کتنے فیصد موقعوں پر آپ نے سب سے طاقتور کمپیوٹر والی چال چلی۔
accuracy-average = { $count ->
    [one] پچھلی بازی میں: { $percent }
   *[other] پچھلی { $count } بازیوں میں: { $percent }
}
accuracy-choices = کل { $choices } میں سے { $best } موقعے
accuracy-older = پرانی
accuracy-newer = نئی

## Today's game: one short game a day, with the same dice for everyone

today = آج کی بازی
today-about = مشکل کمپیوٹر سے مقابلہ، سب کے دانے ایک جیسے
today-running = جہاں چھوڑی تھی، وہیں سے کھیلیں
today-again = نئی بازی کل آئے گی۔
today-give-up = اس تاریخ کی بازی دوبارہ نہیں ملے گی، اور یہ آپ کے سلسلے میں شمار نہیں ہوگی۔
today-give-up-streak = اس تاریخ کی بازی دوبارہ نہیں ملے گی، اور آپ کا سلسلہ ٹوٹ جائے گا۔
today-uncounted = یہ ڈیوائس اس سے آگے کی تاریخ دیکھ چکی ہے، اس لیے یہ بازی آپ کے سلسلے میں نہیں گنی جائے گی۔
daily = روزانہ بازی
daily-place = پوزیشن
streak = سلسلہ
streak-days = { $count ->
    [one] 1 دن
   *[other] لگاتار { $count } دن
}
daily-line = لڈو، { $date } کی روزانہ بازی
daily-accuracy = درستی { $percent }
daily-share = اپنا نتیجہ شیئر کریں
table-public = روزانہ بازی · کھلے دانے
public-title = سب کے دانے ایک جیسے
public-text = یہ دانے تاریخ سے نکلتے ہیں، اس لیے سب کے سامنے ہیں۔ اس تاریخ کو کھیلنے والے سب لوگوں کے داؤ ایک جیسے آتے ہیں، اور ان کے حریفوں کے بھی۔ مشکل کمپیوٹر آگے کے دانے نہیں دیکھتا۔ آپ کے پاس ایک ہی موقع ہے، مشوروں کے بغیر۔

## The ladder: eight computers, each stronger than the one before

ladder = جیت کی سیڑھی
ladder-about = ہر حریف کو کلاسک میں، ایک بمقابلہ ایک، ہرائیں تو اگلا سامنے آئے گا۔ ان کی مہارت اور انداز الگ ہیں، دانہ کبھی الگ نہیں۔
ladder-top = آپ نے سب کو ہرا دیا!
ladder-beaten = ہرا چکے
ladder-locked = پہلے { $name } کو ہرائیں
ladder-play = { $name } سے کھیلیں
ladder-next = اگلا مقابلہ: { $name }
rival = { $rival ->
   *[pip] چنٹو
    [dash] چیتا
    [bibi] ببلی
    [fang] شیرو
    [moss] گولو
    [tess] سیانی
    [nova] تارا
    [rex] استاد
}
rival-about = { $rival ->
   *[pip] کوئی بھی گوٹی چل دیتا ہے، اور مارنا اسے بالکل پسند نہیں۔
    [dash] ہمیشہ سب سے اگلی گوٹی بھگاتا ہے۔
    [bibi] گوٹیاں نکالنے کی شوقین، خطرہ اسے نظر ہی نہیں آتا۔
    [fang] خطرہ کچھ بھی ہو، مارنے کا موقع کبھی نہیں چھوڑتا۔
    [moss] اسٹاپ ڈھونڈتا ہے، مگر کبھی کبھی بھول جاتا ہے۔
    [tess] سنبھل کر کھیلتی ہے، اور سارے مشہور گُر آزماتی ہے۔
    [nova] آگے کا سوچتی ہے، مگر ہر چال پر نہیں۔
    [rex] ہر چال پر آگے کا سوچتا ہے۔
}
rival-won = { $rival ->
   *[pip] ”ارے! جیت میری ہوئی؟ معاف کرنا!“
    [dash] ”زوم! اگلی بار پکڑنا!“
    [bibi] ”ہرّے! پھر کھیلیں!“
    [fang] ”غرر! مزے دار تھا۔“
    [moss] ”آہستہ مگر پکا…“
    [tess] ”بالکل کتاب کی طرح۔“
    [nova] ”ستاروں میں لکھا تھا۔“
    [rex] ”تاج میرا ہی رہے گا۔ فی الحال۔“
}
rival-lost = { $rival ->
   *[pip] ”شاباش! مزہ آ گیا۔“
    [dash] ”واہ، آپ مجھ سے تیز ہیں!“
    [bibi] ”اف! یہ تو دکھا ہی نہیں۔“
    [fang] ”غرر… دانت آپ کے بھی تیز ہیں۔“
    [moss] ”آنکھ لگ گئی کیا؟ خوب کھیلے۔“
    [tess] ”یہ میری کتاب میں نہیں تھا۔ واہ!“
    [nova] ”یہ تو سوچا ہی نہیں تھا!“
    [rex] ”تاج آپ کا ہوا۔ سنبھال کر رکھنا۔“
}

## Settings

settings = سیٹنگز
while-playing = کھیل کے دوران
speed = رفتار
speed-relaxed = آرام سے
speed-brisk = ذرا تیز
speed-fast = تیز
roll-for-me = دانہ خود بخود پھینکیں
roll-for-me-about = آپ کی باری پر دانہ اپنے آپ گھومتا ہے۔
move-for-me = چال خود بخود چلیں
move-for-me-about = جب چننے کو کچھ نہ ہو۔
hints = مشورے کا بٹن
hints-about = آج کی بازی کے سوا، آف لائن بازیوں میں بہترین چال دکھاتا ہے۔
flat = میز پر رکھ کر
flat-about = ہر کھلاڑی کے دانے اور نام کا رخ اسی کی طرف ہوتا ہے۔
theme = تھیم
theme-device = خودکار
theme-light = روشن
theme-dark = گہری
looks = بورڈ اور پانسہ
looks-board = بورڈ
looks-die = پانسہ
look = { $look ->
   *[wood] لکڑی
    [garden] باغ
    [sea] سمندر
    [night] رات
    [ivory] سفید
    [ruby] یاقوت
    [gold] سونا
    [ink] سیاہی
}
look-new-board = نیا بورڈ
look-new-die = نیا پانسہ
look-try = آزمائیں
look-in-use = چالو ہے
milestone = { $kind ->
   *[games] { $count } بازیاں پوری کریں
    [wins] { $count } بازیاں جیتیں
    [rivals] سیڑھی کے { $count } حریف ہرائیں
    [days] لگاتار { $count } دن آج کی بازی پوری کریں
}
senses = دیکھنا، سننا اور چھونا
big-pieces = بڑی گوٹیاں
big-pieces-about = زیادہ بڑی، اور زیادہ نمایاں رنگوں میں۔
speak-turns = باریاں بول کر بتائیں
speak-turns-about = کھیل ڈیوائس کی بات پوری ہونے کا انتظار کرتا ہے۔
sound = آواز
sound-about = دانے اور گوٹیوں کی ہلکی آوازیں۔
vibration = وائبریشن
vibration-about = دانہ پھینکنے، گوٹی مرنے اور آپ کی باری پر۔
language = زبان
language-device = خودکار
moving = نئے فون کے لیے
moving-about = ایکسپورٹ میں آپ کی مکمل اور ادھوری بازیاں، اسکور، سلسلہ، سیڑھی، بازی کے سیٹ اپ اور محفوظ اصول آتے ہیں۔ اس میں آپ کے لوگ بھی ہوتے ہیں۔ امپورٹ کرنے سے وہ یہاں موجود چیزوں میں شامل ہو جاتے ہیں۔ اسے اپنے پاس ہی رکھیں: اس میں آپ کی ادھوری بازیوں کے دانے ہیں۔
moving-inside-app = یہ صفحہ کسی اور ایپ کے اندر کھلا ہے، جو شاید فائلیں محفوظ نہ کرے۔ اس کی بازیاں آپ کے براؤزر کی بازیوں سے الگ رکھی جاتی ہیں۔
version = لڈو، ورژن { $version }
privacy-offline = لڈو میں نہ اشتہار ہیں نہ ٹریکنگ۔ اس ڈیوائس کی بازیاں، آپ کے اسکور اور سیٹنگز کہیں نہیں بھیجے جاتے۔
privacy-online = آن لائن کھیلنے پر روم کا سرور آپ کا لکھا ہوا نام، ایک رینڈم آئی ڈی اور آپ کی چالیں اپنے پاس رکھتا ہے۔ دوسرے کھلاڑی آپ کا نام دیکھتے ہیں۔ آپ کے چنے ہوئے چہرے کا بھی یہی معاملہ ہے۔
privacy-push = اگر آپ اپنی باری کی اطلاع مانگیں، تو وہ آپ کے براؤزر کی نوٹیفکیشن سروس کے ذریعے آتی ہے۔
privacy-account = اکاؤنٹ ہو تو آپ کا ای میل پتا بھی رکھا جاتا ہے، جو کسی اور کھلاڑی کو نظر نہیں آتا۔ سرور کا اپنا پرائیویسی نوٹ سائن اِن کرتے وقت دکھایا جاتا ہے، اور ”اکاؤنٹ“ میں آپ اپنا ڈیٹا ایکسپورٹ کر سکتے ہیں یا مٹا سکتے ہیں۔
privacy-delete = مہمان سیٹنگز میں اپنا آن لائن ڈیٹا مٹا سکتے ہیں۔
licences = لائسنس
licences-about = لڈو اور اس کا سرور دوسروں کے کام سے بنے ہیں، ان لائسنسوں کے تحت۔
licences-failed = لائسنس لوڈ نہیں ہو سکے۔ اپنا کنکشن دیکھیں اور دوبارہ کھولیں۔
guest-delete = میرا آن لائن ڈیٹا مٹائیں
guest-delete-ask = اپنا آن لائن ڈیٹا مٹائیں؟
guest-delete-text = جن سرورز پر آپ مہمان بن کر کھیلے، ان سے اور اس ڈیوائس کی آن لائن بازیوں سے آپ کا نام ہٹ جائے گا۔ آپ اپنی جاری آن لائن بازیاں چھوڑ دیں گے۔ یہ واپس نہیں ہو سکتا۔
delete-remains = دوستوں کی محفوظ کی ہوئی بازیوں اور سرور کے بیک اپ میں آپ کا نام باقی رہے گا۔
export = فائل میں ایکسپورٹ کریں
import = فائل سے امپورٹ کریں
install = ہوم اسکرین میں شامل کریں
install-about = پھر لڈو کسی بھی ایپ کی طرح کھلے گی، سگنل کے بغیر بھی۔ Safari میں ایک ہفتے تک نہ کھولیں تو آپ کی بازیاں مٹ جاتی ہیں۔
install-steps = اپنے براؤزر کا شیئر بٹن دبائیں، پھر ”ہوم اسکرین میں شامل کریں“ (Add to Home Screen)۔
install-why = نئے آئیکن سے لڈو خالی کھلے گی۔ اپنی بازیاں لے جانے کے لیے انہیں یہاں ایکسپورٹ کریں، اور وہاں لڈو کی ”سیٹنگز“ میں امپورٹ کریں۔
install-seats = اپنی آن لائن سیٹیں لے جانے کے لیے نیچے آنے والا لنک کاپی کریں۔ پھر نئے آئیکن سے لڈو کھولیں، ”دوست › کوڈ سے شامل ہوں“ دبائیں، اور لنک پیسٹ کریں۔

## How to play

help = کیسے کھیلیں
first-game = پہلی بازی
first-game-about = ایک منٹ میں کھیل کر سیکھیں۔
first-game-title = پہلی بازی · دانے پہلے سے تیار ہیں
first-game-step = { $kind ->
   *[out] 6 سے گوٹی باہر آتی ہے
    [capture] حریف پر پہنچ کر اسے ماریں
    [star] ستارے پر آپ کو کوئی نہیں مار سکتا
    [home] پورا عدد گھر پہنچاتا ہے
}
first-game-offer = لڈو میں نئے ہیں؟
first-game-show = سکھائیں
skip = چھوڑیں
first-game-ready = آپ تیار ہیں!
first-game-done = چلو کھیلیں
first-game-note = اس سبق کے دانے پہلے سے تیار تھے، اور یہ کہیں نہیں گنا جاتا۔ اصلی بازی میں انہیں کوئی نہیں چنتا۔
help-turns = باریاں
help-end = اختتام
help-tips = گُر
help-questions = سوالات
rule-goal = { $preset ->
    [duel] پہلی باری سفید کی ہے۔ اپنی چاروں گوٹیوں کو گھڑی کی سمت میں بورڈ کا چکر لگوا کر، حریف سے پہلے اپنے گھر کے چار خانوں میں پہنچائیں۔
    [teams] سامنے والا کھلاڑی آپ کا ساتھی ہے۔ دونوں اپنی اپنی { $pieces } گوٹیوں کو گھڑی کی سمت میں بورڈ کا چکر لگوا کر، اپنی اپنی گلی سے بیچ تک پہنچائیں۔
    [parchis] اپنی { $pieces } گوٹیوں کو گھڑی کی الٹی سمت میں نمبر والے خانوں کا چکر لگوا کر، اپنی گلی سے بیچ تک پہنچائیں۔
    [german] اپنی { $pieces } گوٹیوں کو گھڑی کی سمت میں بورڈ کا چکر لگوا کر، اپنے گھر کے خانوں میں پہنچائیں۔
   *[other] اپنی { $pieces } گوٹیوں کو گھڑی کی سمت میں بورڈ کا چکر لگوا کر، اپنی گلی سے بیچ تک پہنچائیں۔
    [american] اپنی { $pieces } گوٹیوں کو گھڑی کی الٹی سمت میں بورڈ کا چکر لگوا کر، اپنی گلی سے بیچ تک پہنچائیں۔
}
rule-goal-first = سب سے پہلے اپنی { $pieces } گوٹیوں میں سے ایک کو بورڈ کا چکر لگوا کر گھر پہنچائیں۔
rule-head-start = سب کی پہلی گوٹی شروع ہی سے اسٹارٹ پر ہوتی ہے۔
rule-must-move = دانہ پھینکیں، پھر ایک گوٹی اتنے ہی خانے چلائیں۔ اگر کوئی بھی گوٹی چل سکتی ہو تو چلنا لازمی ہے۔
rule-six = { $forfeit ->
   *[on] 6 چلنے کے بعد دوبارہ دانہ پھینکیں۔ لگاتار تیسرے 6 پر چال نہیں ملتی، اور باری ختم ہو جاتی ہے۔
    [off] 6 چلنے کے بعد دوبارہ دانہ پھینکیں، چاہے جتنے بھی چھکے آئیں۔
}
rule-unplayable-six = { $again ->
    [on] کوئی گوٹی نہ چل سکے تو باری ختم ہو جاتی ہے، سوائے اس کے کہ 6 آیا ہو۔
   *[off] کوئی گوٹی نہ چل سکے تو باری ختم ہو جاتی ہے، چاہے 6 ہی آیا ہو۔
}
rule-capture-bonus = { $bonus ->
   *[on] گوٹی مارنے پر ایک اور داؤ ملتا ہے۔ دوبارہ پھینکنے کی دو وجہیں ہوں، تب بھی داؤ ایک ہی ملتا ہے۔
    [off] گوٹی مارنے پر کوئی اضافی داؤ نہیں ملتا۔
}
rule-home-bonus = { $bonus ->
   *[on] گوٹی گھر پہنچانے پر ایک اور داؤ ملتا ہے۔
    [off] گوٹی گھر پہنچانے پر کوئی اضافی داؤ نہیں ملتا۔
}
rule-three-tries = ساری گوٹیاں اڈے یا گھر میں ہوں تو چال بنانے کے لیے آپ تین بار تک دانہ پھینک سکتے ہیں۔
rule-no-blockades = آپ کی اپنی گوٹیاں ایک خانے میں اکٹھی ہو سکتی ہیں۔ وہ کسی کا راستہ نہیں روکتیں۔
rule-duel-tries = جب تک آپ کی پہلی گوٹی نہ نکلے، ہر باری میں تین داؤ تک ملتے ہیں۔ اس کے بعد ایک ملتا ہے۔
rule-duel-pass = کوئی گوٹی پورا داؤ نہ چل سکے تو آپ کی باری نکل جاتی ہے۔ کسی بات پر اضافی باری نہیں ملتی۔
rule-parchis-six = 6 پر ایک اور داؤ ملتا ہے، اور اڈا خالی ہو تو اس کے 7 گنے جاتے ہیں۔ 6 پر اپنی کوئی دیوار کھول سکتے ہوں تو کھولنا لازمی ہے۔
rule-parchis-third-six = لگاتار تیسرے 6 پر باری ختم ہو جاتی ہے، اور جو گوٹی آپ نے آخر میں چلی تھی وہ اڈے میں واپس جاتی ہے، سوائے اس کے کہ وہ اپنی گلی یا گھر میں ہو۔
rule-parchis-bonus = گوٹی گھر پہنچنے پر 10 قدم ملتے ہیں۔ 10 یا 20 قدم ایک ہی گوٹی کو پورے چلنے ہوتے ہیں، ورنہ ضائع ہو جاتے ہیں۔
rule-parchis-count = 20 قدم ایک ہی گوٹی کو پورے چلنے ہوتے ہیں، ورنہ ضائع ہو جاتے ہیں۔
rule-german-six = ہر 6 پر ایک اور داؤ ملتا ہے، چاہے آپ اسے چل نہ سکیں۔
rule-german-tries = اگر آپ کی کوئی گوٹی راستے پر نہ ہو، اور گھر میں بھی کوئی آگے نہ بڑھ سکے، تو 6 لانے کے لیے تین داؤ ملتے ہیں۔
rule-no-goal-jumping = گھر کے خانوں میں کوئی گوٹی دوسری سے آگے نہیں نکل سکتی۔
rule-two-dice = دونوں دانوں کے نمبر ایک ایک کر کے چلیں، کسی بھی ترتیب سے۔ کوئی گوٹی کوئی نمبر چل سکتی ہو تو چلنا لازمی ہے۔ جو نمبر کوئی گوٹی نہ چل سکے، وہ ضائع ہو جاتا ہے۔
rule-double = ڈبل (دونوں دانوں پر ایک ہی نمبر) پر ایک اور داؤ ملتا ہے، چاہے آپ اسے چل نہ سکیں۔
rule-undersides = آپ کا اڈا خالی ہو تو ڈبل پر دانوں کے نیچے والے نمبر بھی چلنے ہوتے ہیں: 2 اور 2 پر 2، 2، 5 اور 5 ملتے ہیں۔
rule-double-opens = ڈبل پر اپنی کوئی دیوار کھول سکتے ہوں تو پہلی چال میں کھولنا لازمی ہے، سوائے اس کے کہ اس چال سے گوٹی باہر نکلے۔
rule-same-pair = دانے پھینکتے وقت جو دو گوٹیاں دیوار تھیں، وہ اس داؤ میں گھر کے سوا کہیں دوبارہ اکٹھی نہیں ہو سکتیں۔
rule-third-double-front = لگاتار تیسرے ڈبل پر باری ختم ہو جاتی ہے، اور آپ کی سب سے اگلی گوٹی اڈے میں واپس جاتی ہے، چاہے اپنی گلی میں ہی ہو۔ گھر پہنچی ہوئی گوٹی وہیں رہتی ہے۔
rule-third-double-last = لگاتار تیسرے ڈبل پر باری ختم ہو جاتی ہے، اور جو گوٹی آپ نے آخر میں چلی تھی وہ اڈے میں واپس جاتی ہے، سوائے اس کے کہ وہ اپنی گلی یا گھر میں ہو۔
rule-two-sixes = صرف دو چھکوں پر ایک اور داؤ ملتا ہے، چاہے وہ جتنی بار آئیں۔
rule-other-die = پہلے دانے سے گوٹی تبھی مرتی ہے جب آپ کی کوئی اور گوٹی دوسرا دانہ چل سکے۔ کوئی نہ چل سکے تو آپ کی گوٹی کو آگے بڑھنا ہو گا۔
rule-two-colours = دو کھلاڑی ہوں تو لال والا ہری گوٹیاں بھی چلتا ہے، اور پیلے والا نیلی بھی۔ دوسرے رنگ کی گوٹیوں کے نمبر 5 سے شروع ہوتے ہیں۔ آپ کے دونوں رنگ ایک دوسرے کو کبھی نہیں مارتے، اور ایک ہی فریق گنے جاتے ہیں۔
rule-end-duel = جس کی چاروں گوٹیاں اپنے گھر کے خانوں میں پہنچ جائیں، جیت اسی کی۔ دو لوگ آپس میں بازی برابر بھی مان سکتے ہیں۔
rule-end-teams = جس ٹیم کی ساری گوٹیاں گھر پہنچ جائیں، جیت اسی کی۔ آپ کی گوٹیاں گھر پہنچ جائیں تب بھی آپ کی باری آتی ہے، اور آپ ساتھی کی گوٹیاں چلتے ہیں۔
lesson-out = گوٹی نکالنا
lesson-out-text = { $one ->
    [on] 1 یا 6 آنے پر گوٹی آپ کے اڈے سے نکل کر آپ کے اسٹارٹ پر آتی ہے۔ 1 پر ایک اور داؤ نہیں ملتا۔
   *[off] 6 آنے پر گوٹی آپ کے اڈے سے نکل کر آپ کے اسٹارٹ، یعنی تیر والے خانے پر آتی ہے۔
}
lesson-capture = گوٹی مارنا
lesson-capture-text = حریف گوٹیوں کے خانے پر رکیں تو وہ سب اڈے میں واپس جاتی ہیں۔ جن کے اوپر سے آپ گزر جائیں، وہ وہیں رہتی ہیں۔
lesson-capture-lone-text = حریف کی اکیلی گوٹی کے خانے پر رکیں تو وہ اڈے میں واپس جاتی ہے۔ جن کے اوپر سے آپ گزر جائیں، وہ وہیں رہتی ہیں۔
lesson-safe = اسٹاپ (محفوظ خانے)
lesson-safe-text = ستارے یا اسٹارٹ پر کوئی گوٹی نہیں مرتی۔ وہاں ہر رنگ کی گوٹیاں اکٹھی رہ سکتی ہیں۔
lesson-unsafe = کوئی جگہ محفوظ نہیں
lesson-unsafe-text = گوٹی راستے کے کسی بھی خانے پر مر سکتی ہے، اپنے اسٹارٹ پر بھی۔
lesson-blockade = ناکے
lesson-blockade-text = ایک خانے پر ایک رنگ کی دو گوٹیاں ہوں تو حریف نہ وہاں رک سکتے ہیں نہ گزر سکتے ہیں{ $safe ->
   *[on] ، سوائے ستارے یا اسٹارٹ کے۔
    [off] ۔
}
lesson-partners = ساتھی
lesson-partners-text = لال کا ساتھی پیلا ہے، اور ہرے کا نیلا۔ ساتھی ایک دوسرے کو نہ کبھی مارتے ہیں نہ روکتے ہیں۔
lesson-home = گھر پہنچنا
lesson-home-text = آپ کی گلی میں کوئی آپ کے پیچھے نہیں آ سکتا۔ گھر پہنچنے کے لیے ٹھیک اتنا ہی نمبر چاہیے جتنے خانے باقی ہوں۔
lesson-throw = داؤ
lesson-throw-text = جب تک چھکے آئیں، دانہ پھینکتے رہیں۔ پھر ایک ہی گوٹی پورا داؤ چلتی ہے، اور ہر نمبر چل کر ایک بار رکتی ہے۔ اڈے میں ہو تو پہلے 6 سے باہر نکلتی ہے۔
lesson-duel-capture-text = گوٹی جب بھی حریف کی گوٹی پر رکے، اسے اڈے میں واپس بھیج دیتی ہے۔ راستے کا کوئی خانہ محفوظ نہیں۔
lesson-own = آپ کی اپنی گوٹیاں
lesson-own-text = آپ اپنی گوٹیوں کے اوپر سے گزر سکتے ہیں، مگر ان پر کبھی رک نہیں سکتے۔
lesson-duel-home-text = اپنے چاروں گول خانے بھریں، جہاں حریف پیچھے نہیں آ سکتا۔ گوٹی آخری خانے سے آگے جا کر نہیں رک سکتی۔
lesson-many = پانچ اور چھ کھلاڑی
lesson-many-text = بورڈ میں ہر کھلاڑی کے لیے ایک بازو بن جاتا ہے۔ اصول وہی ہیں، بس چکر لمبا ہوتا ہے۔
lesson-pairs-text = ایک خانے پر ایک رنگ کی دو گوٹیاں ماری نہیں جا سکتیں۔ حریف ان کے اوپر سے گزر سکتے ہیں، یا ان کے ساتھ رک سکتے ہیں۔
lesson-round-text = جب تک آپ کوئی گوٹی نہ ماریں، آپ کی گلی بند رہتی ہے اور آپ کی گوٹیاں پھر سے چکر لگاتی ہیں۔ ایک گوٹی مارنے سے گلی ان سب کے لیے کھل جاتی ہے۔
lesson-parchis-out-text = 5 پر گوٹی نکل سکتی ہو تو نکالنا لازمی ہے۔ اگر آپ کا اسٹارٹ دو رنگوں سے بھرا ہو، تو وہ وہاں حریف کی ایک گوٹی مار دیتی ہے۔
lesson-counting = ماریں اور 20 گنیں
lesson-counting-text = حریف کی اکیلی گوٹی پر رکیں تو وہ اڈے میں واپس جاتی ہے۔ پھر اپنی باہر نکلی ہوئی کوئی ایک گوٹی 20 خانے چلائیں۔
lesson-parchis-safe-text = اسٹارٹ اور دائرے والے خانے اسٹاپ ہیں، اس لیے وہاں دو رنگ اکٹھے رہ سکتے ہیں۔ کسی خانے میں دو سے زیادہ گوٹیاں نہیں آتیں۔
lesson-barriers = دیواریں
lesson-barriers-text = ایک رنگ کی دو گوٹیاں اپنا خانہ بند کر دیتی ہیں۔ وہاں نہ کوئی رک سکتا ہے نہ گزر سکتا ہے، خود ان کا مالک بھی نہیں۔
lesson-start = اسٹارٹ خالی کریں
lesson-start-text = جب تک کوئی گوٹی اڈے میں ہو، 6 پر اسے نکالنا لازمی ہے، اور آپ کے اسٹارٹ والی گوٹی چل سکتی ہو تو اسے آگے بڑھانا لازمی ہے۔
lesson-german-capture-text = حریف کی گوٹی پر رکیں تو وہ اڈے میں واپس جاتی ہے، چاہے اپنے اسٹارٹ پر ہی ہو۔ اپنی گوٹی پر آپ کبھی نہیں رک سکتے۔
lesson-goal-text = ہر گوٹی کو گھر میں اپنا الگ خانہ چاہیے۔ وہاں بھی گوٹیاں آگے بڑھ سکتی ہیں، مگر آخری خانے سے آگے کبھی نہیں۔
lesson-two-dice = دو دانے، دو چالیں
lesson-two-dice-text = دو گوٹیوں کو ایک ایک دانہ دیں، یا دونوں ایک ہی گوٹی کو، جو پہلے دانے کے بعد رک کر آگے بڑھتی ہے۔ گوٹی دبائیں، پھر وہ خانہ جہاں اسے جانا ہے۔
lesson-american-out-text = 5 آئے یا دونوں دانے ملا کر 5 بنیں، اور گوٹی نکل سکتی ہو، تو نکالنا لازمی ہے۔ وہ آپ کے اسٹارٹ پر کھڑی حریف کی اکیلی گوٹی مار دیتی ہے۔
lesson-two-dice-out-text = 5 آئے یا دونوں دانے ملا کر 5 بنیں، اور گوٹی نکل سکتی ہو، تو نکالنا لازمی ہے۔ اگر آپ کا اسٹارٹ دو رنگوں سے بھرا ہو، تو وہ وہاں حریف کی ایک گوٹی مار دیتی ہے۔
lesson-american-safe-text = اسٹارٹ یا دائرے والے خانے پر کھڑے حریف سے آپ آگے نکل سکتے ہیں، مگر وہاں رک نہیں سکتے۔ اسٹارٹ پر صرف اڈے سے نکلتی گوٹی ہی مارتی ہے۔
lesson-nigerian-out-text = کسی دانے پر 6 آئے تو گوٹی نکال کر اپنے اسٹارٹ پر لا سکتے ہیں۔ دونوں دانے ملا کر 6 بنیں تو گوٹی نہیں نکلتی۔
lesson-capture-home = ماریں، اور گھر پہنچیں
lesson-capture-home-text = حریف کی گوٹی پر رکیں تو وہ اڈے میں واپس جاتی ہے، اور آپ کی گوٹی سیدھی گھر پہنچتی ہے۔ وہاں حریفوں کی کئی گوٹیاں ہوں تو وہ مرتی ہے جو سب سے زیادہ چل چکی ہو۔
tip-out = گوٹیاں جلدی نکالیں: جتنی زیادہ باہر ہوں گی، چننے کو اتنی زیادہ چالیں ملیں گی۔
tip-behind = اپنے پیچھے کے چھ خانے گنیں۔ وہاں کھڑا حریف آپ تک پہنچ سکتا ہے۔
tip-counts = اپنے پیچھے کے سات خانوں پر نظر رکھیں، اور یاد رکھیں کہ 10 یا 20 قدم اس سے بھی دور تک جاتے ہیں۔
tip-twelve = اپنے پیچھے کے بارہ خانوں پر نظر رکھیں۔ دو دانے اتنی دور تک پہنچتے ہیں۔
tip-safe = اسٹاپ پر دم لیں۔
tip-capture = موقع ملے تو ماریں، خاص طور پر وہ گوٹیاں جو بہت آگے آ چکی ہوں۔
tip-together = ایک ہی گوٹی کو اکیلے نہ بھگائیں۔
tip-starts = حریفوں کے اسٹارٹ پر نہ ٹھہریں، اور اپنی سب سے اگلی گوٹی جلدی گھر پہنچائیں۔
tip-lane = کوئی اور کام کی چال نہ ہو تو چھوٹے نمبر گلی میں چل لیں۔
ask-dice = کیا دانہ کھرا ہے؟
answer-dice = ہر بازی سے پہلے ہر کھلاڑی کے دانے تاش کی گڈی کی طرح پھینٹ کر مہر بند کر دیے جاتے ہیں۔ بعد میں ”دانے جانچیں“ سے مہر کھلتی ہے اور ہر داؤ جانچا جاتا ہے۔ ایپ بند کرنے سے کوئی دانہ کبھی نہیں بدلتا۔ صرف روزانہ بازی الگ ہے: اس کے دانے سب کے سامنے ہوتے ہیں۔
answer-dice-real = اپنے پانسے والی بازی پر مہر نہیں ہوتی۔
ask-computer = کیا کمپیوٹر کے دانے بہتر آتے ہیں؟
answer-computer = نہیں۔ اسے دانے ویسے ہی ملتے ہیں جیسے آپ کو، اور اسے صرف بورڈ اور پھینکا ہوا دانہ نظر آتا ہے۔ درجوں میں فرق بس یہ ہے کہ وہ کون سی گوٹی چنتے ہیں۔
ask-risk = مشورے میں خطرے کا کیا مطلب ہے؟
answer-risk = یہ آپ کی اگلی باری سے پہلے گوٹی کے مرنے کا امکان ہے، اگر ہر حریف اس کے پیچھے پڑے۔ اس میں ہر حریف کی پوری باری گنی جاتی ہے، چھکوں، اضافی داؤ اور بونس سمیت۔
ask-undo = کیا چال واپس ہو سکتی ہے؟
answer-undo = نہیں۔ چال واپس نہیں ہوتی، کیونکہ تب تک آپ اگلے دانے دیکھ چکے ہوں گے۔
ask-online = آن لائن کیسے کھیلتے ہیں؟
answer-online = ”دوستوں سے آن لائن“ میں روم کھولیں اور اس کا لنک بھیجیں۔ کسی کو اکاؤنٹ کی ضرورت نہیں۔ دانہ سرور پھینکتا ہے، اور آخر میں آپ کی ڈیوائس اسے جانچتی ہے۔ آپ کا وقت ختم ہو جائے تو وہ باری نکل جاتی ہے۔ سگنل چلا جائے تو آپ کی واپسی تک کمپیوٹر آپ کی سیٹ پر کھیلتا ہے۔ ایک فون والی بازیوں کو سگنل کی بالکل ضرورت نہیں۔
ask-keys = کیا کی بورڈ سے کھیل سکتے ہیں؟
answer-keys = جی ہاں۔ اسپیس سے دانہ پھینکیں، اور 1 سے 4 تک دبا کر اس نمبر کی گوٹی چلیں۔ اسکرین ریڈر ہر داؤ اور ہر چال بتاتا ہے، اور مینیو سے پورے بورڈ کا حال معلوم ہو سکتا ہے۔
answer-keys-two-dice = جی ہاں۔ اسپیس سے دانے پھینکیں، اور گوٹی کا نمبر دبا کر اسے چنیں۔ پھر ٹیب اور اینٹر سے چنیں کہ وہ کہاں جائے، یا اسکیپ سے اسے چھوڑ دیں۔ اسکرین ریڈر ہر داؤ اور ہر چال بتاتا ہے، اور مینیو سے پورے بورڈ کا حال معلوم ہو سکتا ہے۔

## Online

friends-online = دوستوں سے آن لائن
friends-online-about = لنک بھیجیں۔ اکاؤنٹ کے بغیر۔
join-by-code = کوڈ سے شامل ہوں
online-practice = آن لائن پریکٹس
room-online = آن لائن
room-your-turn = آپ کی باری
room-in-lobby = شروع ہونے کا انتظار
room-rematch = ایک اور بازی تیار ہے
room-over = ختم: نتیجہ دیکھیں
room-you-are-away = آپ کی سیٹ کمپیوٹر کے پاس ہے۔ واپس آ جائیں!
room-stand-in = { $name } کی جگہ کمپیوٹر کھیل رہا ہے
playing-as = کھیل میں آپ کا نام { $name } ہے۔ یہ نام ”اکاؤنٹ“ میں بدلا جاتا ہے۔
your-name = آپ کا نام
your-name-hint = کھیلنے کے لیے نام لکھیں
no-server = آن لائن کھیلنے کے لیے سرور چاہیے: کوئی اپنے کمپیوٹر پر ludo-server چلائے، اور آپ اس کا پتا یہاں لکھیں یا اس کا کوئی لنک کھولیں۔
static-host = لڈو کی اس کاپی کا کوئی سرور نہیں، اس لیے یہ روم نہیں کھول سکتی۔ آپ پھر بھی دوست کے لنک سے شامل ہو سکتے ہیں۔
server = سرور
server-address = سرور کا پتا
server-example = ludo.example.org
server-about = نئے روم وہیں کھلتے ہیں۔ لنک ہمیشہ اپنے ہی سرور پر لے جاتا ہے۔
server-in-use = زیر استعمال: { $address }
room-seats = سیٹیں
room-level = کمپیوٹر
room-clock = ہر داؤ اور چال کا وقت
clock-choice = { $seconds ->
    [0] آہستہ
    [300] 5 منٹ
   *[other] { $seconds } سیکنڈ
}
clock-about = { $seconds ->
    [0] آہستہ روم میں گھڑی نہیں ہوتی، تاکہ بازی کئی دن چل سکے۔
    [300] 5 منٹ بعد باری نکل جاتی ہے۔
   *[other] { $seconds } سیکنڈ بعد باری نکل جاتی ہے۔
}
open-room = روم کھولیں
please-wait = ایک لمحہ…
join-text = کوڈ لکھیں، یا لنک یا پورا پیغام پیسٹ کریں۔
join-text-link = جو لنک آپ کو ملا ہے، وہ یا پورا پیغام پیسٹ کریں۔ ابھی صرف کوڈ کافی نہیں، کیونکہ اس ایپ کا اپنا کوئی سرور نہیں۔
join-field = کوڈ یا لنک
join-field-link = لنک
join-find = روم ڈھونڈیں
room = روم
room-message-opening = روم کھل رہا ہے…
room-message-no-room = اس کوڈ کا کوئی روم نہیں۔ شاید وہ بند ہو چکا ہے۔ کوڈ دوبارہ دیکھیں، یا نیا لنک مانگ لیں۔
room-message-closed = یہ روم بند ہو چکا ہے۔
room-message-hand-over = یہ لنک اس ڈیوائس کو اس کھلاڑی کے طور پر سائن اِن کرتا ہے جس نے لنک بنایا۔ آگے صرف تب بڑھیں جب یہ آپ نے خود بنایا ہو۔ یہاں آپ کی جو سیٹیں ہیں، وہ آپ کی رہیں گی۔
hand-over-yes = میرا ہی ہے: آگے بڑھیں
hand-over-no = صرف روم کھولیں
lobby = لابی
lobby-invited = { $host } کی طرف سے دعوت
lobby-seats = کھلاڑی
lobby-free = خالی سیٹ
lobby-you = آپ
lobby-host = میزبان
lobby-rules = اصول
lobby-score = { $count } بار جیت
lobby-shrinks = کھلاڑی کم ہوں تو بورڈ چھوٹا ہوتا ہے۔ بازی شروع ہونے تک رنگ بدل سکتے ہیں۔
lobby-fill = خالی سیٹوں پر کمپیوٹر بٹھائیں
lobby-fill-about = ورنہ خالی رنگ کھیل میں شامل نہیں ہوں گے۔
lobby-may-fill = میزبان کی مرضی ہو تو خالی سیٹیں کمپیوٹروں کو مل سکتی ہیں۔
lobby-fill-teams = ٹیموں کے لیے چاروں سیٹیں بھری ہونی چاہئیں۔
lobby-waiting = { $host } کے شروع کرنے کا انتظار ہے
lobby-needs = { $teams ->
    [yes] ٹیموں کے لیے چار کھلاڑی چاہئیں، جن میں کم از کم دو انسان ہوں۔ دوستوں کا انتظار کریں، یا سیٹوں پر کمپیوٹر بٹھا دیں۔
   *[no] کسی دوست کا انتظار کریں، یا سیٹوں پر کمپیوٹر بٹھا دیں۔
}
lobby-full = روم بھر چکا ہے۔ بازی دیکھنے کے لیے یہیں رہیں۔
lobby-held = جنہوں نے ابھی کھیلا ہے، ان کے لیے سیٹیں چند سیکنڈ روکی گئی ہیں۔
lobby-join = شامل ہوں
lobby-swap = { $name } سے سیٹ بدلیں
lobby-move = { $colour } رنگ دیں
lobby-closes = یہاں کچھ نہ ہوا تو روم { $date } کو بند ہو جائے گا۔
table-not-here = یہاں نہیں
table-not-seated = سیٹ پر نہیں
table-members-only = اس ٹیبل پر صرف اس کے ارکان آ سکتے ہیں۔ میزبان سے نیا لنک مانگیں۔
table-invite = دعوت دیں
table-change = بدلیں
table-change-title = کھیل بدلیں
lobby-opposite = دو کھلاڑی آمنے سامنے بیٹھتے ہیں، اس لیے { $name } کا رنگ ہوگا: { $colour }۔
table-members = ارکان
table-remove-named = { $name } کو ہٹائیں
table-remove-ask = { $name } کو اس ٹیبل سے ہٹائیں؟
table-remove-text = لنک سے وہ واپس آ سکتے ہیں، اور ان کی جیتیں بھی لوٹ آئیں گی۔ نیا لنک انہیں روک دیتا ہے۔
table-remove = ہٹائیں
table-new-link = نیا لنک بنائیں
table-new-link-ask = نیا لنک بنائیں؟
table-new-link-text = پرانا لنک پھر صرف ٹیبل کے ارکان کے لیے چلے گا۔ اسکور باقی رہے گا۔
table-opens-text = ابھی اس ٹیبل پر صرف اس کے کھلاڑی آ سکتے ہیں۔ نئے لنک سے دوست آ سکیں گے، اور اسکور باقی رہے گا۔
table-leave = یہ ٹیبل چھوڑیں
table-leave-ask = یہ ٹیبل چھوڑیں؟
table-leave-text = یہ آپ کے ہوم سے ہٹ جائے گی۔ لنک سے لوٹنے پر آپ کی جیتیں بھی لوٹ آئیں گی۔ اگلے کھیل کا انتظار کرنا ہو تو بس ہوم پر جائیں۔
table-leave-last-text = آپ اس کے واحد رکن ہیں، اس لیے ٹیبل بند ہو جائے گی اور لنک نہیں چلے گا۔ دوستوں کا انتظار کرنا ہو تو بس ہوم پر جائیں۔
table-leave-no = رکیں
table-name = ٹیبل کو نام دیں
table-name-label = ٹیبل کا نام
table-name-hint = اتوار
table-same-link = یہاں کے ہر کھیل میں یہی لنک چلتا ہے۔
table-seat-kept = یہاں رہنے تک اگلے کھیل میں آپ کی سیٹ ہے۔
table-start = { $count } کے ساتھ شروع کریں
table-open = کھولیں
table-join = شامل ہوں
table-watch = دیکھیں
table-watch-next = اگلا کھیل دیکھیں
table-playing = کھیل جاری ہے
table-here = { $count ->
    [1] { $names } یہاں ہیں
   *[other] { $names } یہاں ہیں
}
start-ask = بازی شروع کریں؟
start-text = کھیلنے والے: { $people ->
    [one] 1 شخص
   *[other] { $people } لوگ
} { $computers ->
    [0] اور کوئی کمپیوٹر نہیں
    [one] اور 1 کمپیوٹر
   *[other] اور { $computers } کمپیوٹر
}۔ بازی شروع ہونے کے بعد کوئی شامل نہیں ہو سکے گا۔
start-changed = سیٹیں ابھی ابھی بدلی ہیں۔ { $text }
start-yes = بازی شروع کریں
start-no = ابھی نہیں
invite-code = روم کا کوڈ
invite-qr = لنک کا QR کوڈ
invite-share = شیئر کریں
invite-message = آئیں، میرے ساتھ لڈو کھیلیں!
invite-reach = { $reach ->
    [computer] لنک صرف اسی کمپیوٹر پر کھل سکتا ہے۔
    [wifi] اس وائی فائی پر کوئی بھی لنک کھول سکتا ہے۔
   *[anyone] جس کے پاس لنک ہو، وہ اسے کھول سکتا ہے۔
}
invite-watchers = کسی کو دیکھنے کے لیے بلائیں
open-in-app = ایپ میں کھولیں
hand-over = دوسری ڈیوائس پر جاری رکھیں
hand-over-text = اپنی دوسری ڈیوائس پر اسے اسکین کریں یا لنک کھولیں۔ یہ پانچ منٹ تک، صرف ایک بار چلتا ہے۔ اسے اپنے تک رکھیں: جو بھی اسے کھولے گا، وہ آپ بن جائے گا۔
link = لنک
reconnecting = دوبارہ رابطہ ہو رہا ہے…
everyone-away = سب غیر حاضر ہیں۔ بازی رکی ہوئی ہے۔
seat-away = غیر حاضر · اب درمیانہ
seat-left = چھوڑ دی · اب درمیانہ
seat-offline = رابطہ نہیں
watching = آپ بازی دیکھ رہے ہیں۔
you-are-away = آپ کی جگہ کمپیوٹر کھیل رہا ہے۔
im-back = میں حاضر ہوں
missed = آپ کی غیر حاضری میں کمپیوٹر نے آپ کی جگہ { $moves ->
    [0] کوئی چال نہیں چلی
    [one] 1 چال چلی
   *[other] { $moves } چالیں چلیں
}۔
understood = ٹھیک ہے
stand-in-text = { $name } نے ایک دن سے نہیں کھیلا۔
stand-in = کمپیوٹر کو کھیلنے دیں
clock-left = { $seconds } سیکنڈ باقی
draw-offer = برابری کی پیشکش کریں
draw-offer-ask = بازی برابر کرنے کی پیشکش کریں؟
draw-offer-text = حریف نے مان لیا تو آپ دونوں کی پہلی پوزیشن ہو گی۔
draw-offered = آپ نے برابری کی پیشکش کی ہے۔
draw-asked = { $name } نے برابری کی پیشکش کی ہے۔
draw-accept = منظور
draw-decline = نامنظور
draw-declined = آپ کی برابری کی پیشکش نہیں مانی گئی۔
table-spoilt = کوئی چلا گیا ہے یا غیر حاضر ہے، اس لیے اس ٹیبل سے کچھ نہیں ملے گا۔ آپ کھیلتے رہ سکتے ہیں، یا اسے چھوڑ سکتے ہیں، اور کوئی انتظار نہیں کرنا ہو گا۔
table-repeats = آپ چاروں کی ساتھ گنی جانے والی سب میزیں فی الحال پوری ہو چکی ہیں، اس لیے اس میز سے کچھ نہیں ملے گا۔ آپ کھیلتے رہ سکتے ہیں، یا انتظار کے بغیر جا سکتے ہیں۔
table-spoilt-by-you = آپ غیر حاضر تھے، اس لیے اس میز سے کچھ نہیں ملے گا، اور اگلی تلاش سے پہلے انتظار کرنا ہوگا۔
step-out-ask = اس میز سے کچھ دیر ہٹ جائیں؟
step-out-text = فوراً واپس نہ آئے تو کمپیوٹر آپ کی سیٹ لے لے گا، اور یہ میز کسی کے لیے شمار نہیں ہوگی۔
leave = بازی چھوڑیں
leave-ask = ہمیشہ کے لیے چھوڑ دیں؟
leave-text = آپ کی سیٹ کمپیوٹر لے لے گا، اور وہ آپ کو واپس نہیں ملے گی۔ تھوڑی دیر کے لیے جانا ہو تو بس ”ہوم“ پر چلے جائیں۔
leave-public-text = آپ کی سیٹ کمپیوٹر لے لے گا، اور پھر یہ ٹیبل کسی کے لیے نہیں گنی جائے گی۔ اگلی تلاش سے پہلے آپ کو انتظار کرنا ہو گا، جو ہر بار لمبا ہوتا جائے گا۔
leave-spoilt-text = اس ٹیبل سے ویسے بھی کچھ نہیں ملنا۔ آپ کی سیٹ کمپیوٹر لے لے گا، اور آپ فوراً دوبارہ تلاش کر سکیں گے۔
leave-placed-text = آپ کا کھیل پورا ہو چکا ہے، اور آپ کی پوزیشن برقرار رہے گی۔ باقی لوگ کھیل چکیں گے تو بازی آپ کے اسکور میں آ جائے گی۔
react = کچھ کہیں
reaction = { $reaction ->
   *[hello] سلام!
    [well-played] خوب کھیلے
    [laugh] ہا ہا!
    [wow] واہ!
    [oh-no] اوہو!
    [good-game] مزے کی بازی
    [heart] بہت پیارا
    [good-luck] نیک تمنائیں!
    [thanks] شکریہ
    [sorry] معاف کیجیے!
    [so-close] بال بال!
    [your-turn] آپ کی باری
    [one-moment] ایک منٹ
    [one-more] ایک اور؟
    [bye] پھر ملیں گے
}
reacted = { $name }: { $reaction }
react-more = مزید ردِعمل
strangers = کھلاڑی کی شکایت کریں یا چھپائیں
strangers-text = چھپایا گیا نام اس آلے پر نظر نہیں آتا، نہ اس کھلاڑی کے ردِعمل۔ شکایت سے نام چھپتا بھی ہے، اور یہ سرور چلانے والے کو خبر ہوتی ہے۔
strangers-mute = پبلک ٹیبلوں پر ردِعمل بند رکھیں
name-hide = چھپائیں
name-report = شکایت
name-hidden = چھپا نام
names-show = چھپے نام پھر دکھائیں
name-reported = نام کی شکایت بھیج دی گئی ہے۔
operator-contact = یہ سرور چلانے والے سے رابطہ: { $contact }
problem-cause = { $cause ->
   *[silent] سرور جواب نہیں دے رہا۔
    [offline] سرور جواب نہیں دے رہا، کیونکہ یہ ڈیوائس آف لائن ہے۔
    [slow] سرور وقت پر جواب نہیں دے رہا۔
    [unknown] سرور کا پتا نہیں ملا۔
    [insecure] سرور سے محفوظ کنکشن نہیں بن سکا۔
    [down] سرور جواب نہیں دے رہا۔ لگتا ہے بند ہے۔
    [busy] سرور کو اس نیٹ ورک سے بہت زیادہ درخواستیں ملی ہیں۔
    [foreign] جواب لڈو کے سرور کے بجائے کہیں اور سے آیا ہے، مثلاً وائی فائی کے سائن اِن صفحے سے۔
    [damaged] سرور کا جواب خراب ہے۔
}
problem-retrying = { $cause } لڈو کی کوشش جاری ہے۔
problem-check-connection = { $cause } اپنا کنکشن دیکھیں اور پھر کوشش کریں۔
problem-try-later = { $cause } کچھ دیر بعد کوشش کریں۔
problem-newer = اس کے لیے لڈو کا نیا ورژن چاہیے۔ آگے بڑھنے کے لیے ایپ اپ ڈیٹ کریں۔
trouble-rate-limited = سرور کو اس نیٹ ورک سے بہت زیادہ درخواستیں ملی ہیں۔ ایک منٹ بعد کوشش کریں۔
trouble-not-a-code = اس میں کوئی کوڈ یا لنک نہیں ملا۔ کوڈ میں 8 حروف اور ہندسے ہوتے ہیں، جیسے 7K3M-9QXA۔
trouble-needs-link = کوڈ سے پتا نہیں چلتا کہ وہ کس سرور کا ہے۔ اس کے بجائے لنک مانگ لیں۔
trouble-bad-server = یہ کسی سرور کا پتا نہیں۔ پتا ludo.example.org جیسا ہونا چاہیے۔
trouble-room-full = روم بھر چکا ہے۔
trouble-started = بازی شروع ہو چکی ہے۔
trouble-seats-changed = سیٹیں ابھی ابھی بدلی ہیں۔ ایک نظر دیکھیں اور پھر کوشش کریں۔
trouble-removed = اب اس روم میں آپ کی سیٹ نہیں رہی۔
trouble-kept-seat = اس روم میں اس ڈیوائس کی پہلے سے ایک سیٹ ہے، اور وہی رہے گی۔ دوسرے کھلاڑی کے باقی روم ”ہوم“ پر ہیں۔
trouble-too-many-rooms = آپ بہت زیادہ کھلے رومز میں ہیں۔ پہلے کسی ایک کی بازی پوری کریں یا اسے چھوڑیں۔
trouble-handover-spent = یہ لنک استعمال ہو چکا ہے، یا بہت پرانا ہے۔ اپنی دوسری ڈیوائس پر نیا بنائیں۔
trouble-refused = سرور نے اس کی اجازت نہیں دی۔
trouble-too-many-members = اس ٹیبل کے { $most } ارکان ہیں، اس سے زیادہ نہیں ہو سکتے۔ میزبان کسی ایک کو ہٹا سکتے ہیں۔
trouble-table-worn-out = ایک ٹیبل پر جتنے کھیل ہو سکتے ہیں، یہاں ہو چکے۔ نئی ٹیبل کھولیں۔
trouble-too-few-seats = اس کھیل میں جتنی سیٹیں ہیں، یہاں اس سے زیادہ لوگ ہیں۔
trouble-removed-from-table = میزبان نے آپ کو اس ٹیبل سے ہٹا دیا ہے۔

## Playing nearby, on one phone, on a big screen and over days

nearby = آس پاس کھیلیں
nearby-about = اپنے وائی فائی پر۔ انٹرنیٹ کے بغیر۔
nearby-text = بازی کی میزبانی یہ ڈیوائس کرتی ہے۔ اسی وائی فائی یا اس کے ہاٹ اسپاٹ سے جڑے دوست کوڈ اسکین کر کے اپنے براؤزر میں کھیلتے ہیں۔
nearby-needs-app = میزبانی صرف انسٹال کی ہوئی ایپ کر سکتی ہے۔ براؤزر سے بازی میں شامل ہو سکتے ہیں۔
room-nearby = آس پاس
other-ways = سرور کے بغیر کھیلیں
hosting = آپ آس پاس کی ایک بازی کے میزبان ہیں۔ میزبانی روکیں گے تو دوستوں کو آپ کے دوبارہ کھولنے تک انتظار کرنا ہو گا۔
hosting-stop = میزبانی روکیں
hosting-no-network = میزبانی کے لیے کوئی نیٹ ورک نہیں۔ کسی وائی فائی سے جڑیں، یا اپنا ہاٹ اسپاٹ آن کریں۔ بازی محفوظ ہے۔
hosting-port-in-use = پورٹ { $port } کوئی اور پروگرام استعمال کر رہا ہے۔ اسے بند کریں، میزبانی خود شروع ہو جائے گی۔ بازی محفوظ ہے۔
hosting-not-allowed = لڈو کو لوکل نیٹ ورک استعمال کرنے کی اجازت نہیں۔ ڈیوائس کی سیٹنگز میں اجازت دیں۔ بازی محفوظ ہے۔
hosting-failed = یہ ڈیوائس ابھی میزبانی نہیں کر سکتی۔ اس کا نیٹ ورک اور خالی جگہ دیکھیں۔ لڈو کی کوشش جاری ہے۔
host-gone = میزبان سے جواب نہیں آ رہا۔ اس کے واپس آنے پر، یا اس کا کوڈ دوبارہ اسکین کرنے پر، بازی آگے چلے گی۔
host-moved = پتا بدل گیا ہے۔ دوستوں کو دوبارہ اسکین کرنا ہو گا۔
show-qr = کوڈ دکھائیں
invite-scan = دوست اسے اپنے کیمرے سے اسکین کریں۔
invite-keep-open = لڈو کو اسکرین پر کھلا رکھیں: بازی اسی ڈیوائس پر چلتی ہے۔
invite-mobile-data = کسی فون پر لنک نہ کھلے تو اس کا موبائل ڈیٹا بند کریں۔
invite-not-yet = یہ ڈیوائس میزبانی شروع کرے گی تو دوستوں کے لیے کوڈ نظر آئے گا۔
claim = اپنی سیٹ مانگیں
claim-text = کیا آپ پہلے سے یہاں کھیل رہے تھے؟ بتائیں آپ کون ہیں، پھر میزبان سے آپ کی سیٹ واپس دینے کو کہا جائے گا۔
claim-i-am = میں { $name } ہوں
claim-waiting = میزبان کو یہ نمبر دکھائیں: { $number }
claim-refused = میزبان نے آپ کو وہ سیٹ نہیں دی۔
claim-asked = جس فون پر { $number } لکھا ہے، کیا وہ واقعی { $name } کا ہے؟ وہ یہ سیٹ مانگ رہا ہے۔
claim-give = سیٹ دے دیں
claim-refuse = انکار کریں
trouble-only-host = یہاں صرف میزبان کی ایپ روم کھول سکتی ہے۔
leave-host-text = آپ کی جگہ ہمیشہ کے لیے کمپیوٹر لے لے گا۔ باقی لوگ تبھی تک کھیل سکیں گے جب تک اس ڈیوائس پر لڈو کھلی رہے۔
leave-together-text = اس فون کے سب کھلاڑی نکل جائیں گے۔ آپ کی سیٹیں کمپیوٹر لے لیں گے، اور وہ واپس نہیں ملیں گی۔
companion-add = اسی فون پر کسی کو شامل کریں
companion-text = انہیں اپنی الگ سیٹ ملے گی، اور آپ باری باری فون ایک دوسرے کو دیں گے۔
companion-name = ان کا نام
companion-yes = شامل کریں
companion-here = اسی فون پر
companion-with = { $name } کے فون پر
big-screen = اسے بڑی اسکرین بنائیں
big-screen-scan = اسکین کر کے شامل ہوں
big-screen-next = اگلی بازی شروع ہوتے ہی یہاں نظر آئے گی۔
big-screen-leave = بڑی اسکرین چھوڑیں
autoplay = صرف چال چننے کے لیے بلائیں
autoplay-about = سب کے داؤ، اور جہاں ایک ہی چال ہو وہ چال، خود بخود کھیلے جاتے ہیں۔
slow-suggests-quick = اس میں ہفتے لگ سکتے ہیں۔ جھٹ پٹ چن لیں
missed-since = آپ کے پچھلی بار آنے کے بعد آپ کی طرف سے { $moves ->
    [one] 1 چال کھیلی گئی
   *[other] { $moves } چالیں کھیلی گئیں
}۔
missed-captured = آپ نے { $count ->
    [one] ایک گوٹی ماری
   *[other] { $count } گوٹیاں ماریں
}۔
missed-lost = آپ کی { $count ->
    [one] ایک گوٹی ماری گئی
   *[other] { $count } گوٹیاں ماری گئیں
}۔
missed-home = { $count ->
    [one] ایک گوٹی گھر پہنچی
   *[other] { $count } گوٹیاں گھر پہنچیں
}۔
alerts = میری باری آئے تو بتائیں
alerts-waiting = کوئی انتظار کرے تو بتائیں
alerts-about = اطلاع کے ذریعے: آپ کی ٹیبلوں پر کون انتظار کر رہا ہے، اور سست رومز میں کب آپ کی باری ہے۔
alerts-not-in-app = انسٹال کی ہوئی ایپ آپ کو باری کی اطلاع نہیں دے سکتی۔ دوست یاد دلا سکتے ہیں، اور ویب ایپ اطلاع دے سکتی ہے۔
alerts-not-here = یہ براؤزر آپ کو باری کی اطلاع نہیں دے سکتا۔ اس کے لیے https والا پتا چاہیے، اور آئی فون پر لڈو کا ہوم اسکرین پر ہونا بھی ضروری ہے۔
alerts-blocked = اس سائٹ کے نوٹیفکیشن بند ہیں۔ براؤزر کی سیٹنگز میں ان کی اجازت دیں۔
alerts-failed = براؤزر نے نوٹیفکیشن چالو نہیں کیے۔ اپنا کنکشن دیکھیں اور پھر کوشش کریں۔
alerts-refused = یہ سرور اس براؤزر کی نوٹیفکیشن سروس کو کچھ نہیں بھیجتا۔
title-turns = ({ $count }) آپ کی باری · لڈو
nudge = یاد دلائیں
nudge-send = انہیں یہ بھیجیں
nudge-message = { $name }، لڈو میں آپ کی باری ہے!
nudge-named = { $name } کو بلائیں
nudge-table-message = ٹیبل کھلی ہے۔ آئیں لوڈو کھیلیں!
waited-minutes = { $count } منٹ سے انتظار
waited-hours = { $count } گھنٹے سے انتظار
waited-days = { $count } دن سے انتظار

## The account

account = اکاؤنٹ
sign-in = سائن اِن
sign-out = سائن آؤٹ
sign-out-ask = پبلک ٹیبل کے بیچ میں سائن آؤٹ کریں؟
sign-out-text = اگر آپ نے کسی اور ڈیوائس سے کھیل جاری نہ رکھا تو آپ کی سیٹ کمپیوٹر لے لے گا، اور پھر یہ ٹیبل کسی کے لیے نہیں گنی جائے گی۔ اگلی تلاش سے پہلے آپ کو انتظار کرنا ہو گا۔
rename = اپنا نام بدلیں
rename-text = یہ لیگ میں، اور ان رومز میں نظر آئے گا جن میں آپ اب سے شامل ہوں گے۔
choose-name-text = آپ کا اکاؤنٹ تیار ہے۔ وہ نام چنیں جو دوسرے کھلاڑی دیکھیں گے۔
name-is-fixed = یہ نام اس سرور کے منتظم نے چنا ہے۔
sign-in-text = پبلک ٹیبل، لیگ اور کریڈٹ کے لیے اکاؤنٹ چاہیے۔ آپ نئے ہوں یا پرانے، طریقہ ایک ہی ہے، اور آپ کے روم آپ کے پاس رہتے ہیں۔
sign-in-required = اس سرور پر ہر آن لائن بازی کے لیے اکاؤنٹ چاہیے۔ آپ نئے ہوں یا پرانے، طریقہ ایک ہی ہے۔
email = ای میل پتا
email-about = ہم آپ کو ایک کوڈ بھیجیں گے۔ کوئی پاس ورڈ نہیں ہوتا، اور آپ کا پتا کسی اور کھلاڑی کو نظر نہیں آتا۔
send-code = مجھے کوڈ بھیجیں
code = کوڈ
code-sent = چھ ہندسوں کا کوڈ { $email } پر بھیجا جا رہا ہے۔ یہ دس منٹ تک چلے گا۔
code-again = نیا کوڈ بھیجیں
code-sent-again = نیا کوڈ بھیجا جا رہا ہے۔
change-address = دوسرا پتا استعمال کریں
mail-outbox = یہ سرور ای میل نہیں بھیجتا۔ یہ آپ کا کوڈ اپنے آؤٹ باکس میں لکھتا ہے، اس لیے اس کے منتظم سے پوچھیں۔
terms = شرائط
privacy = پرائیویسی
terms-and-privacy = شرائط اور پرائیویسی
terms-version = ورژن { $version }
terms-accept = مجھے شرائط منظور ہیں
terms-accept-about = اور میں نے پرائیویسی نوٹ پڑھ لیا ہے۔
terms-accept-new = نئی شرائط منظور کریں
terms-new = نئی شرائط
terms-new-text = شرائط بدل گئی ہیں۔ آگے بڑھنے کے لیے انہیں منظور کریں۔
account-export = میرا ڈیٹا ایکسپورٹ کریں
account-delete = میرا اکاؤنٹ مٹائیں
account-delete-ask = آپ کا اکاؤنٹ مٹا دیں؟
account-delete-text = آپ کا پتا اور نام ہٹا دیے جائیں گے، آپ اپنی جاری بازیوں سے نکل جائیں گے، اور آپ کے کریڈٹ اور کوپن ختم ہو جائیں گے۔ ریکارڈ اور نتیجے بغیر نام کے باقی رہیں گے۔ یہ فیصلہ واپس نہیں ہو سکتا۔
account-delete-yes = ہمیشہ کے لیے مٹا دیں
wait-seconds = { $count } سیکنڈ
wait-minutes = { $count } منٹ
wait-hours = { $count } گھنٹے
refusal-bad-email = پتا دوبارہ دیکھیں: اس پر ای میل نہیں جا سکتی۔ یہ ana@example.org جیسا ہونا چاہیے۔
refusal-wrong-code = یہ کوڈ غلط ہے یا بہت پرانا۔ پانچ غلط کوششوں کے بعد نیا کوڈ لینا ہو گا۔
refusal-too-many-codes = اس پتے پر فی الحال کافی کوڈ بھیجے جا چکے ہیں۔ { $wait } بعد کوشش کریں۔
refusal-mail-down = سرور ابھی ای میل نہیں بھیج سکا۔ ذرا دیر بعد کوشش کریں۔
refusal-new-terms = شرائط ابھی ابھی بدلی ہیں۔ آگے بڑھنے کے لیے انہیں پڑھیں اور منظور کریں۔
refusal-signed-out = آپ کو سائن آؤٹ کر دیا گیا ہے۔
refusal-banned = اس سرور کے منتظم نے اس اکاؤنٹ پر پابندی لگا دی ہے۔
refusal-name = یہ نام اجنبیوں کو نہیں دکھایا جا سکتا۔
refusal-name-where = اکاؤنٹ میں دوسرا نام چنیں۔
refusal-switched-off = اس سرور پر یہ سہولت نہیں ہے۔
refusal-offer-gone = یہ آفر ابھی ابھی ختم ہوئی ہے۔ آپ کا کچھ خرچ نہیں ہوا۔
refusal-too-few-credits = اس کے لیے آپ کے تصدیق شدہ کریڈٹ کم ہیں۔

## Public tables and the league

public-table = پبلک ٹیبل
search = ٹیبل تلاش کریں
search-again = دوسری ٹیبل تلاش کریں
search-cancel = تلاش منسوخ کریں
search-title = تین اور لوگوں سے کھیلیں
search-others = { $count ->
    [0] ابھی کوئی انتظار میں نہیں۔
    [one] 1 شخص انتظار میں ہے۔
   *[other] { $count } لوگ انتظار میں ہیں۔
}
searching = کھلاڑیوں کی تلاش جاری ہے…
search-waiting = اب تک موجود: آپ سمیت 4 میں سے { $count }۔
search-dropped = آپ غیر حاضر تھے، اس لیے آپ کی تلاش ختم ہو گئی۔
search-long = کچھ دیر لگ رہی ہے۔ آپ انتظار جاری رکھ سکتے ہیں، یا کمپیوٹروں سے پریکٹس کر سکتے ہیں، جس سے کچھ نہیں ملتا۔
search-rules = ریس کے اصول، اور ہر داؤ اور چال کے لیے 30 سیکنڈ۔
search-people = ہمیشہ چار لوگ۔ بازی خود بخود شروع ہوتی ہے۔
search-stay = آخر تک رہیں۔ اگر آپ چھوڑ گئے یا کمپیوٹر کو آپ کی جگہ کھیلنا پڑا تو ٹیبل کسی کے لیے نہیں گنی جائے گی، اور اگلی تلاش سے پہلے آپ کو انتظار کرنا ہو گا۔
search-wait = آپ نے ٹیبل چھوڑی تھی یا غیر حاضر تھے، اس لیے { $wait } بعد دوبارہ تلاش کر سکیں گے۔
league = لیگ
league-tab = { $league ->
   *[weekly] ہفتہ
    [monthly] مہینہ
    [all_time] اب تک
}
league-weekly = ہفتہ وار لیگ
league-monthly = ماہانہ لیگ
league-rank = رینک
league-your-rank = آپ کا رینک
league-points = پوائنٹ
league-tables = ٹیبلز
league-nameless = مٹایا گیا اکاؤنٹ
league-empty = یہاں ابھی کوئی ٹیبل نہیں گنی گئی۔
league-ends = یہ { $date } کو ختم ہو گی۔
league-ended = یہ { $date } کو ختم ہوئی۔
league-last = { $league ->
   *[weekly] پچھلا ہفتہ
    [monthly] پچھلا مہینہ
}
league-earlier = { $league ->
   *[weekly] اس سے پچھلا ہفتہ
    [monthly] اس سے پچھلا مہینہ
}
league-current = { $league ->
   *[weekly] یہ ہفتہ
    [monthly] یہ مہینہ
}
league-sign-in = سائن اِن کر کے حصہ لیں
out-of = { $most } میں سے { $count }
page = { $pages } میں سے صفحہ { $page }
page-before = پچھلا صفحہ
page-after = اگلا صفحہ
benefits = پبلک ٹیبل سے کیا ملتا ہے
benefit-open = جاری
benefit-scheduled = آنے والا
benefit-since = { $date } سے جاری
benefit-from = { $date } سے شروع
benefit-points = آپ کی پہلی { $tables } ٹیبلز پر، پوزیشن کے حساب سے { $first }، { $second }، { $third } اور { $fourth } پوائنٹ۔ سارے ہفتے مل کر ”اب تک“ کی لیگ بنتی ہے۔
benefit-monthly = یہی حساب، مہینے کے لیے۔
benefit-credits = ہر ٹیبل پر { $each }، دن میں زیادہ سے زیادہ { $day } اور ہفتے میں { $week }۔
benefits-zone = دن، ہفتے اور مہینے { $zone } کے حساب سے ہیں۔ دکھائے گئے اوقات آپ کی ڈیوائس کے ہیں۔
benefits-plainly = دانے میں قسمت کا دخل ہے۔ کوئی بازی پوائنٹ، کریڈٹ یا انعام کی ضمانت نہیں دیتی، اور صرف جیتنے سے کوئی سروس نہیں مل جاتی۔ پرائیویٹ روم، ٹیموں اور پریکٹس سے کچھ نہیں ملتا۔ ایپ میں پیسوں کا کوئی لین دین نہیں ہوتا۔
earned-pending = نتیجہ جانچا جا رہا ہے…
earned-void = اس سرور کے منتظم نے یہ ٹیبل منسوخ کر دی ہے۔ اس کے پوائنٹ اور کریڈٹ واپس لے لیے گئے۔
earned-nothing = کوئی پوائنٹ یا کریڈٹ نہیں: { $reason ->
    [not-public] صرف پبلک ٹیبلز گنی جاتی ہیں۔
    [not-four] ٹیبل پر چار انسان نہیں تھے۔
    [not-finished] بازی آخر تک نہیں کھیلی گئی۔
    [no-account] شروع یا آخر میں کسی کھلاڑی کا تصدیق شدہ اکاؤنٹ نہیں تھا۔
    [old-terms] شروع یا آخر میں کسی کھلاڑی نے موجودہ شرائط منظور نہیں کر رکھی تھیں۔
    [left] کسی کھلاڑی نے ٹیبل چھوڑ دی۔
    [computer] کسی غیر حاضر کھلاڑی کی جگہ کمپیوٹر کھیلا۔
    [same-day] آپ چاروں مل کر اتنی ٹیبلز کھیل چکے ہیں جتنی ایک دن میں گنی جاتی ہیں۔
    [same-week] آپ چاروں مل کر اتنی ٹیبلز کھیل چکے ہیں جتنی ایک ہفتے میں گنی جاتی ہیں۔
    [invalid] بازی کا ریکارڈ جانچ میں درست نہیں نکلا۔
   *[other] یہ ٹیبل نہیں گنی گئی۔
}
withheld = { $benefit }: { $why }
withheld-not-open = صرف وہ ٹیبلز گنی جاتی ہیں جو { $date } یا اس کے بعد شروع ہوں۔
withheld-tables = آپ کی پہلی { $limit } ٹیبلز گنی جا چکی ہیں۔
withheld-short = بازی { $limit } سیکنڈ سے کم چلی۔
withheld-rolls = آپ نے { $limit } سے کم بار دانہ پھینکا۔
withheld-day = آپ کی ایک دن کی حد ({ $limit }) پوری ہو چکی ہے۔
withheld-week = آپ کی ایک ہفتے کی حد ({ $limit }) پوری ہو چکی ہے۔
withheld-banned = اس اکاؤنٹ پر پابندی ہے۔
withheld-other = یہ ٹیبل نہیں گنی گئی۔

## Discounts

discounts = میرے ڈسکاؤنٹ
credits = کریڈٹ
credits-count = { $count } کریڈٹ
credits-balance = کریڈٹ
credits-balance-about = آپ خرچ کر سکتے ہیں
credits-owed = آپ کے اگلے کریڈٹ پہلے یہ کمی پوری کریں گے
credits-voided = منسوخ ٹیبلز کے واپس لیے گئے کریڈٹ: { $count }
credits-pending = زیر التوا
credits-pending-about = ابھی جانچ جاری ہے
coupons = کوپن
coupons-none = تصدیق ہونے پر درخواست کوپن بن جاتی ہے۔
coupon-valid = استعمال کے لیے تیار
coupon-used = استعمال ہو چکا
coupon-expired = میعاد ختم
coupon-qr = کوپن کا QR کوڈ
coupon-about = یہ عملے کو دکھائیں۔ یہ ایک ہی بار چلتا ہے۔
until = { $date } تک
requests = درخواستیں
requests-none = کوئی درخواست انتظار میں نہیں۔
request-waiting = انتظار میں
request-about = تصدیق ہونے تک یہ ڈسکاؤنٹ نہیں ہے۔
request-refused = نامنظور
request-refunded = واپس ملے کریڈٹ: { $price }
request-cancel = درخواست منسوخ کریں
request-keep = انتظار جاری رکھیں
request-cancel-text = یہ درخواست ابھی انتظار میں ہے۔ منسوخ کریں گے تو { $price ->
    [one] آپ کا 1 کریڈٹ واپس مل جائے گا
   *[other] آپ کے { $price } کریڈٹ واپس مل جائیں گے
}۔
offers = آفرز
offers-none = ابھی کوئی آفر نہیں۔
offer-stock = { $count ->
    [0] ختم
   *[other] { $count } باقی
}
offer-text = اس درخواست کی قیمت { $price } کریڈٹ ہے، جو آپ کے کریڈٹ میں سے کٹے گی۔ یہ ڈسکاؤنٹ تبھی بنے گی جب اس کے کوپن کی تصدیق ہو جائے۔ نامنظور ہوئی تو کریڈٹ واپس مل جائیں گے۔
offer-yes = درخواست دیں

## Messages

notice-damaged = { $kind ->
   *[game] ایک محفوظ بازی خراب ہو گئی ہے۔ اسے الگ رکھ دیا گیا ہے، مٹایا نہیں گیا۔
    [settings] کچھ سیٹنگز خراب ہو گئی ہیں۔ انہیں الگ رکھ دیا گیا ہے، اور عام سیٹنگز استعمال ہو رہی ہیں۔
    [rules] آپ کے محفوظ اصول خراب ہو گئے ہیں۔ انہیں الگ رکھ دیا گیا ہے، مٹایا نہیں گیا۔
    [room] آپ کے ایک روم کی تفصیلات خراب ہو گئی ہیں۔ کچھ بھی مٹایا نہیں گیا۔
    [progress] آپ کے سلسلے اور سیڑھی کا حساب خراب ہو گیا ہے۔ اسے الگ رکھ دیا گیا ہے، مٹایا نہیں گیا۔
    [people] لوگوں کی فہرست خراب ہو گئی ہے۔ اسے الگ رکھ دیا گیا ہے، اور آپ کی بازیوں سے دوبارہ بنتی ہے۔
}
notice-newer = { $kind ->
   *[game] ایک محفوظ بازی لڈو کے نئے ورژن کی ہے۔ اسے کھولنے کے لیے ایپ اپ ڈیٹ کریں۔
    [settings] کچھ سیٹنگز لڈو کے نئے ورژن کی ہیں۔ انہیں استعمال کرنے کے لیے ایپ اپ ڈیٹ کریں۔
    [rules] کچھ محفوظ اصول لڈو کے نئے ورژن کے ہیں۔ انہیں استعمال کرنے کے لیے ایپ اپ ڈیٹ کریں۔
    [room] آپ کے ایک روم کو لڈو کا نیا ورژن چاہیے۔ اسے کھولنے کے لیے ایپ اپ ڈیٹ کریں۔
    [progress] آپ کے سلسلے اور سیڑھی کا حساب لڈو کے نئے ورژن کا ہے۔ استعمال کے لیے ایپ اپ ڈیٹ کریں۔
    [people] لوگوں کی فہرست لڈو کے نئے ورژن کی ہے۔ اسے استعمال کرنے کے لیے ایپ اپ ڈیٹ کریں۔
}
notice-archive-blocked = آپ کی پچھلی بازیاں ابھی پڑھی نہیں جا سکتیں۔ وہ مٹائی نہیں گئیں۔
notice-store-full = اسٹوریج بھر گئی ہے، اس لیے کچھ بھی محفوظ نہیں ہو رہا۔ آپ کھیلتے رہ سکتے ہیں۔ ”اسکور“ میں پچھلی بازیاں مٹانے سے جگہ بن جائے گی۔
notice-store-blocked = اسٹوریج بلاک ہے، اس لیے کچھ بھی محفوظ نہیں ہو رہا۔ لڈو بند کرنے تک آپ کھیلتے رہ سکتے ہیں۔
notice-not-deleted = اسٹوریج بلاک ہے، اس لیے اسے مٹایا نہیں جا سکا۔
notice-no-such-game = وہ بازی اس ڈیوائس پر نہیں ہے۔
notice-too-many-games = آپ کی { $most } بازیاں چل رہی ہیں۔ پہلے کوئی ایک پوری کریں یا ادھوری چھوڑ دیں۔
notice-too-many-rule-sets = آپ کے پاس اصولوں کے { $most } مجموعے ہیں۔ پہلے کوئی ایک مٹائیں۔
notice-bad-plan = یہ کھلاڑی ان اصولوں سے نہیں کھیل سکتے۔ کھیل اور کھلاڑی دوبارہ چنیں۔
notice-no-thinker = مشکل کمپیوٹر لوڈ نہیں ہو سکا، اور لڈو کی کوشش جاری ہے۔ اسے ایک بار کنکشن چاہیے، اور 2023 یا اس کے بعد کا براؤزر۔ آسان اور درمیانہ ہمیشہ چلتے ہیں۔
imported = شامل ہوا:
imported-nothing = کچھ شامل نہیں ہوا۔
imported-all = فائل کی ہر چیز اب یہاں ہے۔
imported-count = { $kind ->
   *[games] پچھلی بازیاں
    [running] ادھوری بازیاں
    [rules] اصولوں کے سیٹ
    [set-ups] بازی کے سیٹ اپ
    [days] مکمل روزانہ بازیاں
    [rivals] سیڑھی پر ہرائے ہوئے حریف
    [people] لوگ
}: { $count }
left-out = چھوڑ دیا گیا:
left-out-count = { $why ->
   *[damaged] خراب
    [newer] لڈو کے نئے ورژن سے
    [mismatch] جن کے دانے جانچ میں غلط نکلے
    [own] یہ ڈیوائس اپنا والا رکھے گی
    [room] اس ڈیوائس پر جگہ نہیں
}: { $count }
notice-import-foreign = یہ لڈو کی ایکسپورٹ فائل نہیں ہے، یا پوری ہونے سے پہلے کٹ گئی ہے۔
notice-import-newer = یہ فائل لڈو کے نئے ورژن کی ہے۔ اسے امپورٹ کرنے کے لیے ایپ اپ ڈیٹ کریں۔
notice-import-too-large = یہ فائل امپورٹ کے لیے بہت بڑی ہے۔ حد { $most } ایم بی ہے۔
notice-no-randomness = اس ڈیوائس نے رینڈم نمبر نہیں دیے، اس لیے دانے مہر بند نہیں ہو سکے۔
notice-account-deleted = آپ کا اکاؤنٹ حذف کر دیا گیا ہے۔
notice-deletion-waits = آپ کا آن لائن ڈیٹا اس ڈیوائس سے مٹ گیا ہے۔ رابطہ ہوتے ہی لڈو سرور کو بتا دے گی۔
notice-guest-deleted = آپ کا آن لائن ڈیٹا مٹا دیا گیا ہے۔
notice-not-exported = کچھ محفوظ چیزیں ابھی پڑھی نہیں جا سکتیں، اس لیے کوئی فائل نہیں بنی۔
notice-exported-parts = آپ کی بازیاں { $count } فائلوں میں آئی ہیں۔ سب کو رکھیں، اور ہر ایک کو امپورٹ کریں۔
notice-language = آپ کی زبان لوڈ نہیں ہو سکی۔ لڈو کوشش کرتی رہے گی۔

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = آپ کا لڈو کوڈ { $code } ہے
mail-body =
    سائن اِن کرنے کے لیے یہ کوڈ لڈو میں لکھیں:

    { $code }

    یہ دس منٹ تک، صرف ایک بار چلتا ہے۔ یہ کبھی کسی کو نہ دیں۔
    اگر آپ نے یہ کوڈ نہیں مانگا تو آپ کو کچھ کرنے کی ضرورت نہیں۔
staff-title = لڈو کوپن
staff-key = عملے کی کلید
staff-code = کوپن کا کوڈ
staff-check = جانچیں
staff-redeem = استعمال کریں
staff-forget = کلید بھول جائیں
staff-valid = درست ہے
staff-used = پہلے استعمال ہو چکا ہے
staff-expired = میعاد ختم
staff-redeemed = ابھی استعمال کر لیا گیا
staff-wrong-key = عملے کی کلید غلط ہے
staff-unknown = ایسا کوئی کوپن نہیں
staff-spent = استعمال ہو چکا ہے یا میعاد ختم ہے
staff-unreachable = سرور جواب نہیں دے رہا
staff-unreachable-about = کوپن دوبارہ جانچ کر دیکھیں کہ وہ استعمال ہوا یا نہیں۔
fault = { $fault ->
    [unauthorized] آپ سائن اِن نہیں ہیں۔
    [not_seated] اس روم میں آپ کی کوئی سیٹ نہیں۔
    [not_host] اس کی اجازت صرف میزبان کو ہے۔
    [not_your_turn] یہ آپ کی باری نہیں۔
    [no_such_room] اس کوڈ کا کوئی روم نہیں۔
    [no_such_handover] یہ لنک استعمال ہو چکا ہے، یا بہت پرانا ہے۔
    [no_such_route] سرور پر ایسا کوئی روٹ نہیں۔
    [wrong_method] اس روٹ کے لیے دوسرا میتھڈ چاہیے۔
    [stale] اس دوران روم میں تبدیلی ہو چکی ہے۔
    [room_full] روم بھر چکا ہے۔
    [started] بازی شروع ہو چکی ہے۔
    [not_started] بازی شروع نہیں ہوئی۔
    [not_over] بازی ختم نہیں ہوئی۔
    [second_salt] آپ دانوں کے لیے اپنا رینڈم حصہ پہلے ہی بھیج چکے ہیں۔
    [too_many_rooms] آپ بہت زیادہ کھلے رومز میں ہیں۔
    [too_large] درخواست بہت بڑی ہے۔
    [too_slow] درخواست پہنچنے میں بہت دیر لگی۔
    [bad_field] درخواست کی ایک فیلڈ غلط ہے۔
    [illegal_action] اصول اس کی اجازت نہیں دیتے۔
    [too_few_players] کھلاڑی بہت کم ہیں۔
    [rate_limited] آپ کے نیٹ ورک سے بہت زیادہ درخواستیں آئی ہیں۔
    [unavailable] سرور ابھی یہ نہیں کر سکتا۔
    [bad_email] یہ ای میل پتا نہیں ہے۔
    [wrong_code] یہ کوڈ غلط ہے یا بہت پرانا۔
    [too_many_codes] اس پتے پر فی الحال کافی کوڈ بھیجے جا چکے ہیں۔
    [mail_down] ای میل نہیں بھیجی جا سکی۔
    [signed_in] آپ کسی اور پتے سے سائن اِن ہیں۔
    [account_needed] اس کے لیے تصدیق شدہ اکاؤنٹ چاہیے۔
    [terms_needed] پہلے موجودہ شرائط منظور کرنی ہوں گی۔
    [banned] اس اکاؤنٹ پر پابندی ہے۔
    [must_wait] اگلی تلاش سے پہلے آپ کو انتظار کرنا ہو گا۔
    [switched_off] اس سرور پر یہ سہولت نہیں ہے۔
    [no_such_offer] ایسی کوئی آفر نہیں۔
    [sold_out] یہ آفر ختم ہو چکی ہے۔
    [too_few_credits] آپ کے تصدیق شدہ کریڈٹ کم ہیں۔
    [no_such_coupon] ایسا کوئی کوپن نہیں۔
    [coupon_spent] یہ کوپن استعمال ہو چکا ہے یا اس کی میعاد ختم ہو گئی ہے۔
    [members_only] اس ٹیبل پر صرف اس کے ارکان آ سکتے ہیں۔
    [table_full] یہ ٹیبل بھر چکی ہے۔
    [name_refused] یہ نام اجنبیوں کو نہیں دکھایا جا سکتا۔
   *[other] سرور نے اس کی اجازت نہیں دی۔
}
push-turn = { $name }، آپ کی باری
push-over = بازی ختم ہو گئی۔ دیکھیں کون جیتا!
push-waiting = { $name } کو کھیلنے کا انتظار ہے
push-game = لڈو: { $names }
