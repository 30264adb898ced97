# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = العربية
language-direction = rtl
app-name = لودو
back = رجوع
close = إغلاق
dismiss = إخفاء
try-again = حاول مرة أخرى
home = الرئيسية
save = حفظ
copy = نسخ
copy-done = تم النسخ
copy-failed = حدّد النص لنسخه
percent = { $value }%
decimal-mark = {"."}
full-stop = {"."}
start-too-old = هذا المتصفح أقدم من أن يشغّل لودو. حدّثه، أو حدّث Android System WebView، أو حدّث iOS إلى الإصدار 16.4 أو أحدث.
start-failed = تعذّر تحميل لودو. تأكد من اتصالك، ثم افتح التطبيق من جديد.
loading-failed = تعذّر تحميل هذه الشاشة. تحقّق من اتصالك. سيواصل لودو المحاولة.

## Players

colour-name = { $colour ->
   *[red] الأحمر
    [green] الأخضر
    [yellow] الأصفر
    [blue] الأزرق
    [white] الأبيض
    [black] الأسود
    [purple] البنفسجي
    [orange] البرتقالي
}
colour = { $colour ->
   *[red] الأحمر
    [green] الأخضر
    [yellow] الأصفر
    [blue] الأزرق
    [white] الأبيض
    [black] الأسود
    [purple] البنفسجي
    [orange] البرتقالي
}
level = { $level ->
   *[person] شخص
    [random] عشوائي
    [easy] سهل
    [medium] متوسط
    [hard] صعب
}
computer = حاسوب { level }
computer-name = { $colour ->
   *[red] ياقوت
    [green] كيوي
    [yellow] شمس
    [blue] سماء
    [white] لؤلؤة
    [black] فلفل
    [purple] برقوق
    [orange] مانجو
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] الأول
    [2] الثاني
    [3] الثالث
    [4] الرابع
    [5] الخامس
    [6] السادس
   *[other] الـ{ $place }
}
pieces-home = { $count } في البيت
squares-come = التقدّم بالخانات: { $count }
team = الفريق { $letter }
team-letter = { $team ->
   *[0] أ
    [1] ب
}
partner-of = في فريق { $partner }
people = الأشخاص
person-new = شخص جديد
person-name = الاسم، إن شئت
person-face = الوجه
face = { $face ->
   *[fox] ثعلب
    [unicorn] يونيكورن
    [tiger] نمر
    [turtle] سلحفاة
    [panda] باندا
    [dog] جرو
    [cat] قطة
    [frog] ضفدع
    [lion] أسد
    [rabbit] أرنب
    [owl] بومة
    [bear] دب
    [monkey] قرد
    [penguin] بطريق
    [octopus] أخطبوط
    [koala] كوالا
    [chick] كتكوت
    [elephant] فيل
    [butterfly] فراشة
    [mouse] فأر
    [whale] حوت
    [sunflower] زهرة
    [pig] خنزير
    [rocket] صاروخ
}
person-colour = اللون المفضل
person-edit = تغيير الاسم أو الوجه
person-is-me = يلعب منفردًا وفي السلّم وعبر الإنترنت
person-switch = تبديل
person-switch-to = التبديل إلى { $name }
person-name-taken = هذا الاسم مستخدم هنا. أضف حرفًا أو لقبًا.
person-face-taken = هناك من يُعرف بهذا الوجه وحده. اكتب اسمًا أو اختر وجهًا آخر.
people-too-many = أقصى عدد للأشخاص { $most }. احذف أحدهم أو ادمجه أولًا. والضيف يمكنه اللعب دائمًا.
pick-face = اختر وجهًا
who-are-you = من أنت؟
who-are-you-about = اختر وجهًا تُحفظ به انتصاراتك.
not-now = ليس الآن
merge = دمج مع شخص آخر
merge-ask = هل { $name } مكرر هنا؟ اختر الآخر.
merge-text = ستُحسب كل مباريات { $gone } باسم { $kept }، ويبقى { $kept } فقط. لا يمكن التراجع.
merge-yes = دمج
merge-have-met = لعب هذان في المباراة نفسها، فلا يمكن أن يكونا شخصًا واحدًا.
remove = حذف هذا الشخص
remove-ask = حذف { $name }؟
remove-text = يُزال الاسم من المباريات السابقة، وتُحذف السلسلة والسلّم. ويحتفظ الآخرون بنتائجهم.
remove-is-playing = هذا الشخص في مباراة لم تنتهِ. أكملها أو انسحب منها أولًا.
namesakes-ask = هل «{ $theirs }» في الملف هو نفسه «{ $own }» على هذا الجهاز؟
namesakes-same = الشخص نفسه
namesakes-other = شخص آخر
namesakes-all = نعم للجميع

## Home

tagline = قواعدك أنت، ونرد يمكنك فحصه.
continue = متابعة
play = العب
play-again = العب مجددًا
door-computer = الحاسوب
door-together = معًا
door-friends = الأصدقاء
people-as = الأشخاص. تلعب باسم { $name }
ladder-step = الخصم { $step } من { $steps }
quick-game = مباراة سريعة
quick-game-about = لمسة واحدة، ودقائق قليلة
against-computer = ضد الحاسوب
pass-phone = مرّر الهاتف
services = الطاولات العامة والدوري

## Set-up

setup-game = اللعبة
setup-title = من سيلعب؟
setup-hint = المس وجهًا لإجلاسه
setup-needs = اللاعبون اللازمون للبدء: { $count }
setup-full = مقاعد هذه اللعبة: { $most } فقط
setup-left-out = مقاعد هذه اللعبة: { $most }. خارجها: { $names }.
guest = ضيف
tray-new = جديد
more-games = المزيد
unseat = إبعاد عن اللوح
real-dice = نردنا الخاص
real-dice-about = ارمِ النرد الحقيقي، والمس ما ظهر.
real-dice-text = يرمي الأشخاص نردهم بأنفسهم، فلا ختم لهذه المباراة. وترمي الحواسيب في التطبيق.
real-dice-ask = ارمِ نردك، والمس ما ظهر
real-dice-first = ارمِ النردين، والمس ما ظهر على الأول
real-dice-second = والآن المس ما ظهر على الثاني
real-dice-over = أي وجه آخر يبدأ من جديد
confirm-die = المس { $die } مرة أخرى للتأكيد
setup-minutes = نحو { PLURAL($minutes) ->
    [zero] { $minutes } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $minutes } دقائق
    [many] { $minutes } دقيقة
   *[other] { $minutes } دقيقة
}
help-small = مساعدة للصغار
help-for = مساعدة { $name }
help-who = من يتلقى المساعدة؟
help-none = لا شيء مفعّل
help-about = المساعدة لا تمس النرد أبدًا. أفضل نقلة والسبق للمباريات دون اتصال، عدا مباراة اليوم والسلّم، ويراهما الجميع.
show-best = إظهار أفضل نقلة
show-best-about = يقفز الحجر المناسب، ويبقى الاختيار حرًا.
start-help = سبق
start-help-about = عدد الأحجار التي تبدأ في البيت.
start-cut = هذه القواعد تنقص سبق { $name } إلى { $count }.
confirm-moves = تأكيد نقلاتي
confirm-moves-about = اللمسة الأولى تعرض النقلة، والثانية تلعبها.
confirm-move = المس مرة أخرى لتحريك الحجر { $piece }
had-start = سبق { $name }: { $count } في البيت من البداية.
start = ابدأ
name-too-long = لا يزيد الاسم على { PLURAL($most) ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}.
name-taken = هذا الاسم للاعب آخر.
preset = { $preset ->
   *[classic] كلاسيكية
    [league] سباق
    [teams] فِرق
    [quick] سريعة
    [duel] مبارزة
    [parchis] بارتشيس
    [german] ألمانية
    [american] أمريكية
    [parchis_two_dice] بارتشيس بنردين
    [nigerian] نيجيرية
}
preset-changed = { $preset } بقواعد العائلة
preset-about = { $preset ->
   *[classic] لعبة العائلة، وتستمر حتى تُحسم كل المراكز.
    [league] أول لاعب يصل إلى البيت يُنهي المباراة.
    [teams] الأحمر والأصفر ضد الأخضر والأزرق.
    [quick] حجران لكل لاعب، أحدهما خارج القاعدة من البداية.
    [duel] الأبيض ضد الأسود، بلا خانات آمنة.
    [parchis] لعبة إسبانيا: حواجز، و20 خانة مكافأة للأكل.
    [german] حجر واحد في كل خانة، ولا مكان آمن.
    [american] نردان وحواجز، وأربع نقلات للرمية المزدوجة.
    [parchis_two_dice] بارتشيس بنردين. الرمية المزدوجة تعطي رمية أخرى.
    [nigerian] نردان، والأكل يوصل حجرك إلى البيت.
}
indian = هندية
indian-about = لا دخول للبيت قبل الأكل. الحجران معًا في أمان.
many-suggests-quick = اللعب بخمسة أو ستة يطول. جرّب «سريعة»
house-rules = قواعد العائلة
house-rules-changes = { PLURAL($count) ->
    [0] بلا تغيير
    [one] تغيير واحد
    [two] تغييران
    [few] { $count } تغييرات
    [many] { $count } تغييرًا
   *[other] { $count } تغيير
}
switch = { $switch ->
   *[one_releases] الخروج بالواحد
    [capture_bonus] مكافأة الأكل
    [home_bonus] مكافأة البيت
    [three_sixes_forfeit] ثلاث ستات تضيّع الدور
    [unplayable_six_rolls_again] كل ستة تعطي رمية
    [safe_squares] الخانات الآمنة
    [blockades] السدود
    [three_tries] ثلاث محاولات
    [head_start] انطلاقة مبكرة
    [must_capture] الأكل إجباري
    [no_stacking] منع التكديس
    [safe_pairs] الحجران في أمان
    [capture_to_go_home] الأكل قبل البيت
    [goal_jumping] القفز داخل البيت
    [two_colours] لونان لكل لاعب
}
switch-about = { $switch ->
   *[one_releases] الرقم 1 يُخرج حجرًا أيضًا.
    [capture_bonus] الأكل يعطي رمية أخرى.
    [home_bonus] وصول حجر إلى البيت يعطي رمية أخرى.
    [three_sixes_forfeit] ثالث 6 على التوالي لا تُلعب.
    [unplayable_six_rolls_again] الستة التي لا يقدر أي حجر على لعبها تعطي رمية أخرى.
    [safe_squares] لا أكل على خانات البداية والنجوم.
    [blockades] الحجران معًا يسدّان طريق الخصوم.
    [three_tries] لك ثلاث رميات إذا لم يكن لك حجر في الخارج.
    [head_start] يبدأ حجر واحد على خانة البداية.
    [must_capture] من يستطيع الأكل يجب أن يأكل.
    [no_stacking] على المسار، لا تجتمع أحجارك إلا في الخانات الآمنة.
    [safe_pairs] الحجران معًا لا يؤكلان.
    [capture_to_go_home] لا يُفتح ممرك إلا بعد أن تأكل حجرًا.
    [goal_jumping] يجوز أن يتخطى حجر حجرًا آخر في خانات البيت.
    [two_colours] في مباراة بين لاعبَين، يلعب كل منهما بلونين.
}
switch-idle = لا أثر لها مع «{ $rule }».
switch-set = { $name }: { $state ->
   *[on] نعم
    [off] لا
}
pieces-set = { PLURAL($count) ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجران
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} لكل لاعب
pieces = أحجار كل لاعب
pieces-about = كلما قلّت الأحجار قصرت المباراة.
finish-title = النهاية
finish = { $finish ->
   *[places] اللعب على كل المراكز
    [first_by_progress] أول الواصلين، ثم حسب المسافة
    [first_by_home] أول الواصلين، ثم حسب أحجار البيت
    [first_piece] أول حجر في البيت يفوز
}
finish-about = { $finish ->
   *[places] يستمر اللعب حتى يبقى لاعب واحد. والمراكز حسب ترتيب الوصول.
    [first_by_progress] أول لاعب تصل كل أحجاره إلى البيت يُنهي المباراة. ويُرتَّب الباقون حسب المسافة التي قطعتها أحجارهم.
    [first_by_home] أول لاعب تصل كل أحجاره إلى البيت يُنهي المباراة. ويُرتَّب الباقون حسب عدد أحجارهم في البيت، ثم حسب المسافة التي قطعوها.
    [first_piece] أول حجر يصل إلى البيت يفوز بالمباراة. ويُرتَّب الباقون حسب المسافة التي قطعتها أحجارهم.
}
save-rules = حفظ هذه القواعد
save-rules-text = في المرة القادمة يمكنك اختيارها باسمها. وإذا حفظتها باسم استخدمته من قبل، حلّت محل القواعد القديمة.
save-rules-name = اسم هذه القواعد
save-rules-example = قواعدنا
save-rules-taken = هذا اسم إحدى ألعاب التطبيق.
delete-rules = حذف «{ $name }»
delete-rules-ask = هل تريد حذف «{ $name }»؟
delete-rules-text = المباريات التي تستخدم هذه القواعد تحتفظ بها.
delete-rules-no = إبقاؤها
reset-rules = العودة إلى «{ $preset }» بلا تغيير

## The table

board = لوحة اللعب. يمكنك طلب وصف مواقع الأحجار من القائمة.
menu = القائمة
table-unsaved = لم تُحفظ
table-over = انتهت المباراة!
roll = ارمِ
move = حرّك
is-playing = الدور عند { $name }
leading = في المقدمة
progress = { $percent }% من الطريق، { PLURAL($count) ->
    [zero] ولا حجر
    [one] وحجر واحد
    [two] وحجران
    [few] و{ $count } أحجار
    [many] و{ $count } حجرًا
   *[other] و{ $count } حجر
} في البيت
die-unrolled = النرد، لم يُرمَ بعد
dice-unrolled = النردان، لم يُرمَيا بعد
first-roll = { $board ->
   *[cross] المس «ارمِ» أو النرد
    [duel] الرقم 6 يُخرج حجرًا
    [two-dice] المس «ارمِ» أو النردين
}
turn-yours = دورك يا { $name }
turn-again = رمية أخرى يا { $name }
turn-theirs = دور { $name }
rolling = رمية { $name }…
rolled = رمية { $name }: { $dice }
you-rolled = رميتك { $dice } يا { $name }
moment-capture = حجر { $name } أكل { $victims }!
moment-home = حجر { $name } وصل إلى البيت!
moment-all-home = كل أحجار { $name } في البيت!
moment-sent-back = حجر { $name } عاد للقاعدة!
counts = مكافأة { $name }: { $count }
left-to-play = بقي للّعب: { $amounts }
bonus-earned = المكافأة { PLURAL($count) ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتان
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
}
bonus-lost = لا حجر يمكنه التقدم { PLURAL($count) ->
    [zero] { $count } خانة
    [one] خانة واحدة
    [two] خانتين
    [few] { $count } خانات
    [many] { $count } خانة
   *[other] { $count } خانة
}
dice-lost = لا يستطيع أي حجر لعب { $amounts }
six-counts-seven = الستة تُحسب 7
undersides-count = مع الزوجي يُلعب الوجهان السفليان أيضًا
choose-piece = اختر حجرًا
choose-square = اختر وجهة الحجر { $piece }
other-piece = حجر آخر
roll-first = ارمِ النرد أولًا
throw-goes-on = ستة: الرمية مستمرة
tries-left = { PLURAL($left) ->
    [zero] لم تبقَ محاولات
    [one] آخر محاولة
    [two] بقيت محاولتان
    [few] بقيت { $left } محاولات
    [many] بقيت { $left } محاولة
   *[other] بقيت { $left } محاولة
}
moving-for = اللعب بأحجار { $partner }
piece-does = الحجر { $piece }: { $does }
pieces-do = الأحجار { $pieces }: { $does }
piece-reason = الحجر { $piece } { $reason }
hint = تلميح
hint-text = تلميح: الحجر { $piece } { $reason }.
hint-close = الفرق ضئيل: الحجر { $piece } { $reason }.
hint-next = يليه: الحجر { $piece } ({ $does }).
hint-two-parts = تلميح: حرّك الحجر { $piece }. ثم الحجر { $then } { $reason }.
hint-two-moves = تلميح: حرّك الحجر { $piece }، ثم الحجر { $then }.
reason = { $kind ->
    [captures] يأكل { $colour }
    [chases] يطارد { $colour }
    [home] يصل إلى البيت
    [lane] يصبح آمنًا في الممر
    [out] يخرج
    [escapes] يهرب من { $colour }
    [blocks] يصنع سدًّا
    [barrier] يصنع حاجزًا
    [pair] يصنع زوجًا آمنًا
    [shelters] يقف على خانة آمنة
    [avoids] يُبقي الحجر { $other } في مكان أكثر أمانًا
    [keeps] يُبقي الحجر { $other } آمنًا
    [protects] يجعل الحجر { $other } أكثر أمانًا
    [lets-chase] يترك الحجر { $other } يطارد { $colour }
    [waits] يتقدم، فالحجر { $other } آمن حيث ينتظر
    [ahead] أقرب إلى البيت من الحجر { $other }
    [behind] أبعد عن البيت من الحجر { $other }
   *[only] وحده يستطيع التحرك
    [throw] جزء من أفضل طريقة للعب هذه الرمية
}
figure = { $kind ->
    [setback] يخسر ذلك الحجر { PLURAL($squares) ->
        [zero] { $squares } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $squares } خانات
        [many] { $squares } خانة
       *[other] { $squares } خانة
    }.
    [setback-many] مجموع الخانات التي تخسرها تلك الأحجار: { $squares }.
    [setback-other] ومع الحجر { $other }: { $squares }.
    [home] يصبح في البيت { $count } من { $pieces }.
    [flight] الخطر على الحجر { $piece }: { $staying } إن بقي، و{ $moving } إن تحرك.
    [shield] الخطر عليه: { $with }، مقابل { $without } إن تحرك الحجر { $other }.
    [threat] فرصة الأكل: { $with }، مقابل { $without } إن تحرك الحجر { $other }.
    [danger-after] بعد لعب الرمية كلها يصبح الحجر { $piece } في خطر: { $with }.
   *[danger] لكن الحجر { $piece } يصبح في خطر: { $with }.
}
chance = { $kind ->
    [none] صفر
    [tiny] شبه معدوم
    [most] أكثر من 9 من 10
   *[about] نحو { $times } من { $throws }
}
victims = { PLURAL($count) ->
    [zero] { $count } حجر من { $colour }
    [one] { $colour }
    [two] حجرين من { $colour }
    [few] { $count } أحجار من { $colour }
    [many] { $count } حجرًا من { $colour }
   *[other] { $count } حجر من { $colour }
}
move-offer = { $kind ->
    [capture] يأكل { $victims }
    [home] يصل إلى البيت
    [out] يخرج
    [out-to] يخرج
    [star] إلى نجمة
    [start] إلى خانة بداية آمنة
    [into-lane] يدخل الممر
    [along-lane] يتقدم في الممر
    [safe] إلى خانة آمنة
    [round] يدور لفة أخرى
   *[forward] يتقدم { PLURAL($squares) ->
        [zero] { $squares } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $squares } خانات
        [many] { $squares } خانة
       *[other] { $squares } خانة
    }
}
choice-title = { $kind ->
    [capture] أكل
    [home] إلى البيت
    [out] خروج
    [out-to] خروج
    [star] إلى نجمة
    [start] إلى الأمان
    [into-lane] دخول الممر
    [along-lane] تقدّم بالممر
    [safe] إلى الأمان
    [round] لفة أخرى
   *[forward] تقدّم { $squares }
}
choice-rank = { $rank ->
    [base] من القاعدة
    [back] الحجر الخلفي
    [near-back] قرب الخلف
    [middle] الحجر الأوسط
    [near-front] قرب المقدمة
   *[front] الحجر الأمامي
}
choice-left = ثم يبقى { $left }
choice-locked = الممر ما زال مغلقًا
choice-victims = يُرجع { $victims }
why-yours = { $why ->
   *[six] يلزمك 6 للخروج
    [one-or-six] يلزمك 1 أو 6 للخروج
    [five] يلزمك 5 للخروج
    [own-piece] حجرك في الطريق
    [five-in-all] يلزمك 5 للخروج، بنرد واحد أو بمجموع النردين
}
why-theirs = { $why ->
   *[six] يلزم 6 للخروج
    [one-or-six] يلزم 1 أو 6 للخروج
    [five] يلزم 5 للخروج
    [own-piece] في الطريق حجر من اللون نفسه
    [five-in-all] يلزم 5 للخروج، بنرد واحد أو بمجموع النردين
}
why = { $why ->
    [third-six] ثالث ستة: ضاع الدور
    [blockade] في الطريق سدّ
    [too-far] { $count } أكثر من اللازم
    [seven-too-far] الستة تُحسب 7، وهذا أكثر من اللازم
    [barrier] في الطريق حاجز
    [full-square] خانة الوصول ممتلئة
    [no-jumping] لا قفز في خانات البيت
    [at-home] في البيت بالفعل
    [count-in-base] مكافأة { $count } لا تُخرج حجرًا
    [come-out] الرقم { $count } يجب أن يُخرج حجرًا
    [clear-start] يجب إخلاء خانة البداية أولًا
    [open-barrier] الستة يجب أن تفتح الحاجز
    [capture] الأكل إجباري
   *[other] في الطريق أحجار أخرى
    [third-double] ثالث رمية مزدوجة: ضاع الدور
    [double-opens] الرمية المزدوجة يجب أن تفتح الحاجز
    [safe-rival] خصم يشغل تلك الخانة الآمنة
    [same-pair] لا ينتقل حجرا الحاجز معًا
}
too-far-for = { $count } أكثر من اللازم للحجر { $piece }
spared = { $by ->
    [pair] الحجران معًا لا يؤكلان
   *[square] لا أكل في خانة آمنة
    [other-die] لا أكل: لا حجر آخر يمكنه لعب النرد الآخر
}
told-move = رمية { $name }: { $dice }، والحجر { $kind ->
    [capture] أكل { $victims }
    [home] { $piece } وصل إلى البيت
    [out] { $piece } خرج
    [out-to] خرج إلى { $square }
    [to] انتقل إلى { $square }
    [star] وصل إلى نجمة
    [start] وصل إلى خانة بداية آمنة
    [into-lane] دخل الممر
    [safe] وصل إلى خانة آمنة
    [round] بدأ لفة أخرى
   *[forward] { $piece }{"\u00A0"}تقدّم
}
told-for-partner = { $told }، نيابةً عن { $partner }
told-placed = { $name } في المركز { $place }!
told-sent-back = رمية { $name }: ثالث 6، فعاد الحجر { $piece } إلى القاعدة
told-sent-back-double = رمية { $name }: ثالث رمية مزدوجة، فعاد الحجر { $piece } إلى القاعدة
told-skipped = فات دور { $name }
told-draw = تم الاتفاق على التعادل
said-no-move = رمية { $name }: { $dice }، لا نقلة
said-move = حجر { $name } { $kind ->
    [capture] أكل { $victims }
    [home] دخل البيت
    [out] خرج
    [out-to] خرج إلى { $square }
    [to] إلى { $square }
    [into-lane] دخل الممر
   *[forward] تقدّم { PLURAL($squares) ->
        [zero] { $squares } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $squares } خانات
        [many] { $squares } خانة
       *[other] { $squares } خانة
    }
}
said-total = { $name }: { PLURAL($squares) ->
    [0] بلا حركة
    [one] خانة للأمام
    [two] خانتان للأمام
    [few] { $squares } خانات للأمام
    [many] { $squares } خانة للأمام
   *[other] { $squares } خانة للأمام
}
said-lost = يا { $name }، عاد حجرك { $piece } إلى القاعدة

## The table's sheets

log = آخر الأدوار
log-empty = لم يرمِ أحد بعد.
position = وصف مواقع الأحجار
position-key = الخانات مرقّمة من 1 إلى { $last } في اتجاه اللعب. خانات البداية هي: { $starts }.
position-start = { $colour } على { $number }
needs-capture = لا بد من الأكل قبل دخول البيت.
whereabouts = { $kind ->
    [base] في القاعدة
    [home] في البيت
    [lane] في الممر، على بُعد { PLURAL($left) ->
        [zero] { $left } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $left } خانات
        [many] { $left } خانة
       *[other] { $left } خانة
    } من البيت
    [safe] آمن على الخانة { $number }، على بُعد { PLURAL($left) ->
        [zero] { $left } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $left } خانات
        [many] { $left } خانة
       *[other] { $left } خانة
    } من البيت
    [duel] على { $square }
    [duel-home] في البيت على { $square }
    [locked] على الخانة { $number }
    [safe-locked] آمن على الخانة { $number }
    [goal] في البيت، على الخانة { $number } من 4
    [corner] على الخانة { $number }، قبل خانة بدايته مباشرة
   *[track] على الخانة { $number }، على بُعد { PLURAL($left) ->
        [zero] { $left } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $left } خانات
        [many] { $left } خانة
       *[other] { $left } خانة
    } من البيت
}
in-pair = { $kind ->
    [barrier] جزء من حاجز
    [blocks] جزء من سدّ
   *[pair] جزء من زوج آمن
}
seal-title = النرد مختوم
seal-text = قبل أول رمية، خُلطت رميات كل لاعب وخُتمت، مثل رزمة من ورق اللعب. لا أحد يستطيع تغييرها الآن، ولا حتى الحاسوب. وعندما تنتهي المباراة يُفتح الختم، ويمكنك فحص كل رمية.
seal-sixes = الستات حتى الآن
seal-show = عرض الختم
seal-proof = يأتي الخلط من سرّ يُكشف عندما تنتهي المباراة. ورمز الختم هو بصمة ذلك السر.
commitment = رمز الختم
who-plays = من يلعب
who-plays-text = يمكن للحاسوب أن يتسلّم مقعدًا وأن يعيده في أي وقت. وفي النتائج، تُحسب المباراة لمن لعب معظمها.
who-plays-seat = من يلعب في مقعد { $name }
keep-playing = متابعة اللعب
new-rules = تغيير القواعد
new-rules-ask = هل نبدأ من جديد بقواعد أخرى؟
new-rules-text = تبقى كل مباراة على القواعد التي بدأت بها. وتُلغى هذه المباراة عندما تبدأ الجديدة.
new-rules-placed-text = تبقى كل مباراة على القواعد التي بدأت بها. عندما تبدأ الجديدة، تُكمل الحواسيب هذه المباراة، وتبقى المراكز التي حُسمت.
new-rules-yes = اختيار قواعد جديدة
give-up = إلغاء المباراة
give-up-ask = هل تريد إلغاء هذه المباراة؟
give-up-text = تنتهي الآن للجميع، ولا يفوز أحد. ويمكنك مع ذلك فحص نردها.
give-up-placed-text = هناك من أنهى لعبه. يمكن للحواسيب أن تلعب الباقي فورًا، لتبقى المراكز التي حُسمت.
keep-places = إبقاء المراكز
give-up-all = إنهاؤها بلا فائز
give-up-one = دع الحاسوب يأخذ مقعدًا واحدًا
finishing = الحواسيب تُكمل المباراة
let-finish = دع الحواسيب تُكمل
let-finish-ask = هل تُكمل الحواسيب المباراة؟
let-finish-text = تلعب الحواسيب عن كل المقاعد حتى النهاية فورًا، بالنرد المختوم نفسه. وتُحسب المباراة في النتائج.
let-finish-real-text = ترمي الحواسيب وتلعب عن كل المقاعد حتى النهاية فورًا. وتُحسب المباراة في النتائج.
let-finish-yes = إكمال المباراة
draw = الاتفاق على التعادل
draw-ask = هل نعدّها تعادلًا؟
draw-text = لا بد من موافقة { $players } معًا. ويكون المركز الأول لهما.
draw-yes = كلانا موافق

## Result

result-winners = { $count ->
    [one] الفوز من نصيب { $names }!
   *[other] الفوز من نصيب { $names } معًا!
}
result-draw = تعادل
result-given-up = أُلغيت
result-settled = لعبت الحواسيب بقية المباراة.
wins-this-month = انتصارات هذا الشهر: { $count }
line-most-captures = الأكثر أكلًا: { $count }
line-comeback = عودة بعد تأخر بالخانات: { $squares }
line-unlucky = مثابرة رغم الحظ. الستات: { $sixes } من { $rolls }
line-lead = فارق الخانات: { $squares }
line-close = قريب جدًا! الخانات الباقية: { $squares }
line-all-home = كل الأحجار في البيت
line-captures = الأحجار المأكولة: { $count }
line-sixes = الستات: { $count }
line-well-played = شكرًا على المباراة!
rival-left = «عد قريبًا. سأنتظرك.»
award-captures = الأكثر أكلًا للأحجار
award-comeback = أقوى عودة
award-unluckiest = أقل ستّات
result-share = مشاركة
result-share-picture = مشاركة الصورة
result-share-failed = لم يسمح هذا الجهاز بمشاركة الصورة. تكفي لقطة للشاشة بدلًا منها.
games-together = { PLURAL($count) ->
    [0] لم تُكملوا أي مباراة معًا بعد
    [one] مباراة واحدة معًا
    [two] مباراتان معًا
    [few] { $count } مباريات معًا
    [many] { $count } مباراة معًا
   *[other] { $count } مباراة معًا
}
rematch-join = اقبل مباراة أخرى
rematch-for-fun = { $rematch } (بلا مكاسب)
check-dice = افحص النرد
forget = حذف هذه المباراة
forget-ask = هل تريد حذف هذه المباراة؟
forget-text = يُحذف سجلها نهائيًا، ولا تُحسب في النتائج بعد ذلك.
forget-no = إبقاؤها

## Review

review = مراجعة
review-working = نراجع كل رمية ونقلة…
review-too-long = هذه المباراة أطول من أن تُراجع. الحد الأقصى للرميات والنقلات معًا هو { $most }.
chart-title = من كان الأقرب إلى الفوز
chart-text = كلما كان اللون أعرض، كانت فرصته في الفوز أكبر.
chart-start = البداية
chart-end = النهاية
chart-range = { $names }: الفرصة بين { $low }% و{ $high }%.
marks-title = الحظ والمهارة
marks-text = النقطة فرصة واحدة من 100 للفوز. وقد تُكسب الفرصة وتضيع مرات كثيرة، لذلك قد تزيد النقاط على 100. وأفضل نقلة هي التي كان سيختارها الحاسوب الصعب.
marks-luck = يحسب الحظ كل رمية في المباراة، ومنها رميات الخصوم.
luck = { $grade ->
    [very-bad] حظ سيئ جدًا
    [bad] حظ سيئ قليلًا
   *[even] حظ عادي
    [good] بعض الحظ
    [very-good] حظ وافر
}
luck-points = { PLURAL($points) ->
    [0] أعطى النرد بقدر ما أخذ.
    [one] { $sign ->
        [minus] أخذ
       *[plus] أعطى
    } النرد نقطة واحدة.
    [two] { $sign ->
        [minus] أخذ
       *[plus] أعطى
    } النرد نقطتين.
    [few] { $sign ->
        [minus] أخذ
       *[plus] أعطى
    } النرد { $points } نقاط.
    [many] { $sign ->
        [minus] أخذ
       *[plus] أعطى
    } النرد { $points } نقطة.
   *[other] { $sign ->
        [minus] أخذ
       *[plus] أعطى
    } النرد { $points } نقطة.
}
skill = { $grade ->
   *[none] لا اختيارات لتقييمها
    [learning] في طور التعلّم
    [fair] نقلات مقبولة
    [good] نقلات جيدة
    [great] نقلات رائعة
    [perfect] نقلات مثالية
}
skill-points = أفضل نقلة في { $best } من { PLURAL($choices) ->
    [zero] { $choices } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $choices } مرات
    [many] { $choices } مرة
   *[other] { $choices } مرة
}. { PLURAL($points) ->
    [0] لم تضِع أي نقطة.
    [one] ضاعت نقطة واحدة.
    [two] ضاعت نقطتان.
    [few] ضاعت { $points } نقاط.
    [many] ضاعت { $points } نقطة.
   *[other] ضاعت { $points } نقطة.
}
marks-own = لا تُحسب النقلات التي لعبها الحاسوب عن شخص.
marks-helped = كانت أفضل نقلة تُعرض في هذه اللعبة.
slips-title = النقلات الأكثر كلفة
slips-none = لا نقلة هنا ضيّعت نقطة كاملة.
slip-cost = ضيّعت هذه النقلة { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
slip-played = ما لُعب
slip-best = الأفضل
slip-show = عرض اللوحة كلها
slip-retry = جرّب من جديد
slip-reveal = عرض الجواب
retry-ask = أي حجر ستحرّك الآن؟
retry-verdict = { $verdict ->
    [best] نعم، هذه أفضل نقلة!
    [played] هذه هي النقلة التي لُعبت في المباراة. هناك أفضل منها.
   *[other] هناك نقلة أفضل من هذه.
}
replay-title = الإعادة
replay-play = تشغيل الإعادة
replay-pause = إيقاف الإعادة مؤقتًا
replay-captures = أكل حجر
replay-slips = نقلة مكلفة
replay-back = خطوة إلى الخلف
replay-next = خطوة إلى الأمام
replay-step = الخطوة { $step } من { $steps }

## Dice check

dice-check = فحص النرد
verdict-checked = تم التحقق
verdict-partly = تحقق جزئي
verdict-no-seal = بلا ختم
finding-no-seal = لُعبت هذه المباراة بنرد حقيقي، فلا ختم يُفحص به. وكل نقلة توافق القواعد.
verdict-mismatch = غير مطابق
finding-checked = { PLURAL($rolls) ->
    [0] لم يرمِ أحد. والسر هو نفسه الذي خُتم.
    [one] الرمية الوحيدة ناتجة عن السر الذي خُتم قبل المباراة.
    [two] الرميتان ناتجتان عن السر الذي خُتم قبل المباراة، وكل نقلة توافق القواعد.
    [few] لُعبت { $rolls } رميات، كلها ناتجة عن السر الذي خُتم قبل المباراة، وكل نقلة توافق القواعد.
    [many] لُعبت { $rolls } رمية، كلها ناتجة عن السر الذي خُتم قبل المباراة، وكل نقلة توافق القواعد.
   *[other] لُعبت { $rolls } رمية، كلها ناتجة عن السر الذي خُتم قبل المباراة، وكل نقلة توافق القواعد.
}
finding-public = نرد المباراة اليومية علني، وهو نفسه للجميع في ذلك التاريخ. كل رمية ناتجة عن التاريخ، وكل نقلة توافق القواعد.
finding-from-file = { PLURAL($rolls) ->
    [zero] لم يرمِ أحد، فلا رمية تختلف
    [one] الرمية الوحيدة ناتجة
    [two] الرميتان ناتجتان
    [few] لُعبت { $rolls } رميات، كلها ناتجة
    [many] لُعبت { $rolls } رمية، كلها ناتجة
   *[other] لُعبت { $rolls } رمية، كلها ناتجة
} عن سر السجل، وكل نقلة توافق القواعد. جاء السجل من ملف، لذلك لم يرَ هذا الجهاز الختم قبل المباراة. قارن رمز الختم فيه بالرمز الذي احتفظت به.
finding-no-secret = كل نقلة توافق القواعد، لكن السر لم يُكشف قط، لذلك لا يمكن فحص النرد.
finding-missed-start = كل رمية ناتجة عن السر، وتطابق ما رآه هذا الجهاز. لكن هذا الجهاز انضم بعد البداية، فلا يستطيع أن يؤكد أن النرد خُتم قبلها.
finding-salt-not-used = كل رمية ناتجة عن السر الذي خُتم قبل المباراة. لكن لم تدخل في خلط النرد أي إضافة عشوائية من هذا الجهاز، فلا يستطيع أن يستبعد أن الخادم اختار الرميات.
finding-unusual-opening = لم تبدأ هذه المباراة من الوضع المعتاد. والختم لا يشمل مواقع الأحجار عند البداية، لذا لا تثبت النتيجة شيئًا.
finding-went-back = رجع الخادم إلى الوراء في هذه المباراة، كما يحدث عند استعادة نسخة احتياطية. الرميات والنقلات التي نسيها: { $count }. وكل رمية توافق السر.
seal-covers = الختم يشمل الرميات، لا النقلات.
finding-wrong-salts = الإضافات العشوائية في السجل ليست هي التي أكدها الخادم.
finding-rewritten = الخطوة { $action } في السجل ليست هي التي أكدها الخادم أثناء المباراة.
verdict-badge = النرد: { $verdict }
finding-wrong-seal = السر ليس هو الذي خُتم.
finding-wrong-die = في الخطوة { $action } يذكر السجل الرقم { $recorded }، لكن السر يعطي الرقم { $sealed }.
finding-illegal = الخطوة { $action } في السجل تخالف القواعد.
finding-wrong-opening = في السجل خطأ في القواعد أو في مواقع الأحجار عند البداية.
finding-wrong-result = النتيجة في السجل ليست هي التي تؤدي إليها نقلاته.
check-limits = يبيّن الفحص هل خُتمت رميات كل لاعب قبل البداية. لكنه لا يستطيع أن يثبت أن الموزّع لم يطّلع على الرميات القادمة.
faces-title = كيف جاءت الرميات
faces-text = الشريط هو مدى النرد النزيه. ولا يخرج عنه أي عمود إلا في نحو مباراة واحدة من كل 100 مباراة نزيهة.
faces-range = { PLURAL($rolls) ->
    [zero] { $rolls } رمية
    [one] رمية واحدة
    [two] رميتان
    [few] { $rolls } رميات
    [many] { $rolls } رمية
   *[other] { $rolls } رمية
} · المدى النزيه من { $low } إلى { $high }
faces-bar = الرقم { $face }: { PLURAL($count) ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتان
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
wait-title = أطول انتظار للرقم { $face }
wait-text = غاب الرقم { $face } عن { $name } طوال { PLURAL($rolls) ->
    [zero] { $rolls } رمية
    [one] رمية واحدة
    [two] رميتين متتاليتين
    [few] { $rolls } رميات متتالية
    [many] { $rolls } رمية متتالية
   *[other] { $rolls } رمية متتالية
}. { $common }
wait-always = ينتظر أحد اللاعبين هذه المدة في الغالبية العظمى من المباريات النزيهة بهذا الطول.
wait-common = ينتظر أحد اللاعبين هذه المدة في نحو { PLURAL($games) ->
    [zero] { $games } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $games } مباريات
    [many] { $games } مباراة
   *[other] { $games } مباراة
} من كل 100 مباراة نزيهة بهذا الطول.
wait-rare = ينتظر أحد اللاعبين هذه المدة نحو مرة واحدة في كل { PLURAL($games) ->
    [zero] { $games } مباراة نزيهة
    [one] مباراة نزيهة
    [two] مباراتين نزيهتين
    [few] { $games } مباريات نزيهة
    [many] { $games } مباراة نزيهة
   *[other] { $games } مباراة نزيهة
} بهذا الطول.
sixes-title = الستات في كل مبارياتك المحفوظة
sixes-people = الأشخاص
sixes-computers = الحواسيب
sixes-count = { $sixes } من { PLURAL($rolls) ->
    [zero] { $rolls } رمية
    [one] رمية واحدة
    [two] رميتين
    [few] { $rolls } رميات
    [many] { $rolls } رمية
   *[other] { $rolls } رمية
}
sixes-text = النرد النزيه يقترب أكثر فأكثر من 16.7%.
raw-title = الدليل وحدوده
secret = السر
record = السجل
command = الأمر
by-hand-title = افحصه بنفسك
by-hand-seal = في سطر الأوامر، يطبع هذا الأمر رمز الختم.
by-hand-die = يعطي هذا الأمر أول رمية من رميات { $name }. خذ أول زوج من الأرقام الست عشرية قيمته أقل من fc، واقسمه على 6، وأضف 1 إلى الباقي. يجب أن تحصل على { $die }.
save-record = حفظ السجل في ملف
save-record-failed = تعذّر حفظ الملف هناك. جرّب مكانًا آخر.
open-record = فتح سجل
open-record-text = هل أرسل إليك أحد سجل مباراة؟ افتحه لتفحص كل رمية وتراجع كل نقلة.
open-record-own = آخر مبارياتك
file-unreadable = تعذّرت قراءة الملف.
file-too-large = هذا الملف أكبر من أن يكون سجلًا. الحد الأقصى { $most } ميغابايت.
file-cut-off = هذا السجل فارغ أو مقطوع قبل نهايته.
file-newer = هذا السجل من إصدار أحدث من لودو. حدّث التطبيق لتفتحه.
file-is-export = هذا ملف تصدير فيه مباريات كثيرة. استورده من «الإعدادات»، ثم افحص ما تشاء منها في «النتائج».
file-not-a-record = هذا الملف ليس سجل لودو.

## Scores

scores = النتائج
scores-empty = أكمل مباراة، وستجد نتائجها هنا.
scores-no-winner = لا انتصارات على أشخاص آخرين في هذه الفترة بعد.
champions = الأبطال
champions-all = كل الأبطال
again = مجددًا
wins-in = الفوز: { $wins } من { $games }
between-people = في المباريات ضد أشخاص آخرين
best-run = أفضل سلسلة
wins-in-a-row = انتصارات متتالية
daily-streak = مباريات يومية متتالية
feats = السلاسل والجوائز
head-to-heads = وجهًا لوجه
head-to-head = تقدم { $ahead }، تأخر { $behind }
player = اللاعب
games = مباريات
wins = فوز
draws = تعادل
past-games = المباريات السابقة
show-more = عرض المزيد
namesake = { $name } ({ $nth })
accuracy = الدقة
accuracy-about = نسبة اختياراتك التي وافقت نقلة أقوى حاسوب.
accuracy-average = في آخر { PLURAL($count) ->
    [zero] { $count } مباراة
    [one] مباراة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}: { $percent }
accuracy-choices = { $best } من أصل { $choices } من الاختيارات
accuracy-older = الأقدم
accuracy-newer = الأحدث

## Today's game: one short game a day, with the same dice for everyone

today = مباراة اليوم
today-about = ضد الحاسوب الصعب، بالنرد نفسه للجميع
today-running = تابع من حيث توقفت
today-again = غدًا مباراة جديدة.
today-give-up = لن تتمكن من إعادة مباراة هذا التاريخ، ولن تُحسب في سلسلتك.
today-give-up-streak = لن تتمكن من إعادة مباراة هذا التاريخ، وستنتهي سلسلتك.
today-uncounted = سبق أن سجّل هذا الجهاز تاريخًا لاحقًا، لذلك لا تُحسب هذه المباراة في سلسلة أيامك.
daily = المباراة اليومية
daily-place = المركز
streak = السلسلة
streak-days = { PLURAL($count) ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان متتاليان
    [few] { $count } أيام متتالية
    [many] { $count } يومًا على التوالي
   *[other] { $count } يوم على التوالي
}
daily-line = لودو، المباراة اليومية بتاريخ { $date }
daily-accuracy = الدقة { $percent }
daily-share = مشاركة نتيجتي
table-public = مباراة يومية · نرد علني
public-title = النرد نفسه للجميع
public-text = هذه الرميات ناتجة عن التاريخ، لذلك هي علنية. كل من يلعب في ذلك التاريخ يحصل على الرميات نفسها، وكذلك خصومهم. والحاسوب الصعب لا يطّلع على الرميات القادمة. لك محاولة واحدة، بلا تلميحات.

## The ladder: eight computers, each stronger than the one before

ladder = السلّم
ladder-about = اهزم كل خصم في اللعبة الكلاسيكية، واحدًا لواحد، لتقابل الذي يليه. يختلفون في المهارة والأسلوب، ولا يختلفون في النرد أبدًا.
ladder-top = هزمتهم جميعًا!
ladder-beaten = تم الفوز
ladder-locked = اهزم { $name } أولًا
ladder-play = العب ضد { $name }
ladder-next = التالي: { $name }
rival = { $rival ->
   *[pip] بندق
    [dash] سهم
    [bibi] ميمي
    [fang] ناب
    [moss] زعتر
    [tess] ريم
    [nova] نوفا
    [rex] ركس
}
rival-about = { $rival ->
   *[pip] يحرّك أي حجر، ويكره أكل الأحجار.
    [dash] يجري دائمًا بالحجر الأمامي.
    [bibi] تحب إخراج الأحجار، ولا ترى أي خطر.
    [fang] لا يفوّت أكل حجر، مهما كان الخطر.
    [moss] يبحث عن الخانات الآمنة، لكنه ينسى أحيانًا.
    [tess] حذرة، وتتبع كل النصائح المعروفة.
    [nova] تحسب لما سيأتي، لكن ليس في كل نقلة.
    [rex] يحسب لما سيأتي في كل نقلة.
}
rival-won = { $rival ->
   *[pip] «أوه! هل فزت؟ عذرًا!»
    [dash] «وووش! الحق بي في المرة القادمة!»
    [bibi] «رائع! هيا مرة أخرى!»
    [fang] «غرر! كان لذيذًا.»
    [moss] «في التأني السلامة…»
    [tess] «كما يقول الكتاب تمامًا.»
    [nova] «كان مكتوبًا في النجوم.»
    [rex] «التاج يبقى معي. حتى الآن.»
}
rival-lost = { $rival ->
   *[pip] «أحسنت! كان ذلك ممتعًا.»
    [dash] «واو، أنت أسرع مني!»
    [bibi] «أوبس! لم أتوقع ذلك.»
    [fang] «غرر… أنيابك حادة أيضًا.»
    [moss] «هل غفوت؟ أحسنت.»
    [tess] «هذا ليس في كتابي. برافو!»
    [nova] «هذه لم أحسبها!»
    [rex] «التاج لك. حافظ عليه.»
}

## Settings

settings = الإعدادات
while-playing = أثناء اللعب
speed = السرعة
speed-relaxed = هادئة
speed-brisk = نشيطة
speed-fast = سريعة
roll-for-me = ارمِ عني
roll-for-me-about = يُرمى النرد تلقائيًا في دورك.
move-for-me = حرّك عني
move-for-me-about = عندما لا يوجد ما تختاره.
hints = زر التلميح
hints-about = يعرض أفضل نقلة في المباريات دون اتصال، عدا مباراة اليوم.
flat = الجهاز على الطاولة
flat-about = يتجه نرد كل لاعب واسمه نحوه.
theme = المظهر
theme-device = تلقائي
theme-light = فاتح
theme-dark = داكن
looks = اللوح والنرد
looks-board = اللوح
looks-die = النرد
look = { $look ->
   *[wood] خشب
    [garden] حديقة
    [sea] بحر
    [night] ليل
    [ivory] عاج
    [ruby] ياقوت
    [gold] ذهب
    [ink] حبر
}
look-new-board = لوح جديد
look-new-die = نرد جديد
look-try = جرّبه
look-in-use = مستخدم
milestone = { $kind ->
   *[games] أكمل { $count } مباريات
    [wins] فز في { $count } مباريات
    [rivals] اهزم { $count } خصوم في السلّم
    [days] أكمل مباراة اليوم { $count } أيام متتالية
}
senses = الرؤية والصوت واللمس
big-pieces = أحجار كبيرة
big-pieces-about = أكبر حجمًا، وبتباين أوضح.
speak-turns = نطق الأدوار
speak-turns-about = تنتظر المباراة حتى ينتهي الجهاز من الكلام.
sound = الصوت
sound-about = أصوات هادئة للنرد والأحجار.
vibration = الاهتزاز
vibration-about = عند الرمي والأكل، وعندما يأتي دورك.
language = اللغة
language-device = تلقائية
moving = لهاتف جديد
moving-about = يضم التصدير مبارياتك المنتهية وغير المنتهية ونتائجك وسلسلة أيامك والسلّم وإعدادات المباريات وقواعدك المحفوظة. وفيه الأشخاص أيضًا. والاستيراد يضيف إلى الموجود هنا. احتفظ به لنفسك: ففيه رميات مبارياتك غير المنتهية.
moving-inside-app = هذه الصفحة مفتوحة داخل تطبيق آخر قد لا يحفظ الملفات. ومبارياته محفوظة بمعزل عن مباريات متصفحك.
version = لودو، الإصدار { $version }
privacy-offline = ليس في لودو إعلانات ولا تتبّع. المباريات على هذا الجهاز ونتائجك وإعداداتك لا تُرسل إلى أي مكان.
privacy-online = عندما تلعب عبر الإنترنت، يحتفظ خادم الغرفة بالاسم الذي تكتبه، وبمعرّف عشوائي، وبنقلاتك. ويرى اللاعبون الآخرون اسمك. وينطبق ذلك على الوجه الذي تختاره.
privacy-push = وإذا طلبت تنبيهك عند دورك، وصلك التنبيه عبر خدمة الإشعارات في متصفحك.
privacy-account = يضيف الحساب إلى ذلك عنوان بريدك الإلكتروني، ولا يراه أي لاعب آخر. يظهر بيان الخصوصية الخاص بالخادم عند تسجيل الدخول، ويمكنك تصدير بياناتك أو حذفها من «الحساب».
privacy-delete = يستطيع الضيف حذف بياناته على الإنترنت من الإعدادات.
licences = التراخيص
licences-about = بُني لودو وخادمه بأعمال أشخاص آخرين، بموجب هذه التراخيص.
licences-failed = تعذّر تحميل التراخيص. تحقّق من اتصالك، ثم افتحها من جديد.
guest-delete = حذف بياناتي على الإنترنت
guest-delete-ask = هل تحذف بياناتك على الإنترنت؟
guest-delete-text = يُحذف اسمك من الخوادم التي لعبت عليها ضيفًا، ومن مباريات الإنترنت على هذا الجهاز. وتغادر مبارياتك الجارية على الإنترنت. لا يمكن التراجع عن ذلك.
delete-remains = يبقى اسمك في المباريات التي حفظها أصدقاؤك، وفي النسخ الاحتياطية للخادم.
export = تصدير إلى ملف
import = استيراد من ملف
install = إضافة إلى الشاشة الرئيسية
install-about = بعدها يفتح لودو مثل أي تطبيق، حتى بلا شبكة. في Safari، تُحذف مبارياتك بعد أسبوع بلا زيارة.
install-steps = المس زر «مشاركة» في متصفحك، ثم «إضافة إلى الشاشة الرئيسية».
install-why = يبدأ لودو فارغًا من أيقونته الجديدة. لنقل مبارياتك، صدّرها من هنا، ثم استوردها هناك من إعدادات لودو.
install-seats = لنقل مقاعدك في مباريات الإنترنت، انسخ الرابط الذي يظهر في الأسفل. ثم افتح لودو من أيقونته الجديدة، والمس «الأصدقاء › انضم برمز»، والصق الرابط.

## How to play

help = طريقة اللعب
first-game = المباراة الأولى
first-game-about = تعلّم باللعب في دقيقة.
first-game-title = المباراة الأولى · النرد معدّ مسبقًا
first-game-step = { $kind ->
   *[out] الرقم 6 يُخرج حجرًا
    [capture] قف على حجر الخصم لتأكله
    [star] لا يأكلك أحد على النجمة
    [home] الرقم المضبوط يوصلك إلى البيت
}
first-game-offer = جديد على لودو؟
first-game-show = علّمني
skip = تخطٍّ
first-game-ready = أنت جاهز!
first-game-done = هيا نلعب
first-game-note = كان النرد معدًّا لهذا الدرس، وهو لا يُحسب في أي مكان. في المباراة الحقيقية لا يختاره أحد.
help-turns = الأدوار
help-end = النهاية
help-tips = نصائح
help-questions = أسئلة
rule-goal = { $preset ->
    [duel] يبدأ الأبيض. دُر بأحجارك الأربعة حول اللوحة مع عقارب الساعة، وأوصلها إلى خانات بيتك الأربع قبل خصمك.
    [teams] شريكك هو اللاعب المقابل لك، ولكل منكما { PLURAL($pieces) ->
        [zero] { $pieces } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }. يدور كل حجر حول اللوحة مع عقارب الساعة، ثم يسير في ممره إلى الوسط.
    [parchis] معك { PLURAL($pieces) ->
        [zero] { $pieces } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }. دُر بكل حجر على الخانات المرقّمة عكس عقارب الساعة، ثم سِر به في ممرك إلى الوسط.
    [german] معك { PLURAL($pieces) ->
        [zero] { $pieces } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }. دُر بكل حجر حول اللوحة مع عقارب الساعة، ثم أوصله إلى خانات بيتك.
   *[other] معك { PLURAL($pieces) ->
        [zero] { $pieces } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }. دُر بكل حجر حول اللوحة مع عقارب الساعة، ثم سِر به في ممرك إلى الوسط.
    [american] معك { PLURAL($pieces) ->
        [zero] { $pieces } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $pieces } أحجار
        [many] { $pieces } حجرًا
       *[other] { $pieces } حجر
    }. دُر بكل حجر حول اللوحة عكس عقارب الساعة، ثم سِر به في ممرك إلى الوسط.
}
rule-goal-first = كن أول من يدور بأحد أحجاره الـ{ $pieces } حول اللوحة ويوصله إلى البيت.
rule-head-start = يبدأ الحجر الأول لكل لاعب على خانة البداية.
rule-must-move = ارمِ النرد، ثم حرّك حجرًا واحدًا بعدد الخانات الذي ظهر. إذا أمكن تحريك أي حجر، فلا بد من التحريك.
rule-six = { $forfeit ->
   *[on] بعد أن تتحرك بالرقم 6، ارمِ مرة أخرى. ثالث 6 على التوالي لا تُلعب، وتُنهي دورك.
    [off] بعد أن تتحرك بالرقم 6، ارمِ مرة أخرى، مهما تكرر.
}
rule-unplayable-six = { $again ->
    [on] إذا لم يمكن تحريك أي حجر انتهى دورك، إلا إذا رميت 6.
   *[off] إذا لم يمكن تحريك أي حجر انتهى دورك، حتى لو رميت 6.
}
rule-capture-bonus = { $bonus ->
   *[on] الأكل يعطي رمية أخرى. وإذا اجتمع سببان لإعادة الرمي، فلك رمية واحدة فقط.
    [off] الأكل لا يعطي رمية إضافية.
}
rule-home-bonus = { $bonus ->
   *[on] إيصال حجر إلى البيت يعطي رمية أخرى.
    [off] إيصال حجر إلى البيت لا يعطي رمية إضافية.
}
rule-three-tries = إذا كانت كل أحجارك في القاعدة أو في البيت، فلك حتى ثلاث رميات لتجد نقلة.
rule-no-blockades = يجوز أن تجتمع أحجارك في خانة واحدة. وهي لا تسدّ طريق أحد.
rule-duel-tries = إلى أن تُخرج حجرك الأول، لك حتى ثلاث رميات في كل دور. وبعد ذلك لك رمية واحدة.
rule-duel-pass = إذا لم يستطع أي حجر لعب الرمية كاملة، ذهب دورك. ولا شيء يعطي دورًا إضافيًا.
rule-parchis-six = الستة تعطي رمية أخرى، وتُحسب 7 عندما تخلو قاعدتك. وإذا رميت 6، فعليك أن تفتح أحد حواجزك إن استطعت.
rule-parchis-third-six = ثالث 6 على التوالي تُنهي دورك، وتُرجع آخر حجر حرّكته إلى القاعدة، إلا إذا كان في ممره أو في البيت.
rule-parchis-bonus = وصول حجر إلى البيت مكافأته 10 خانات. ومكافأة 10 أو 20 يلعبها حجر واحد كاملة، وإلا ضاعت.
rule-parchis-count = مكافأة 20 يلعبها حجر واحد كاملة، وإلا ضاعت.
rule-german-six = كل 6 تعطي رمية أخرى، حتى لو لم تستطع لعبها.
rule-german-tries = إذا لم يكن لك حجر على المسار، ولا حجر يمكنه التقدم داخل البيت، فلك ثلاث رميات لتحصل على 6.
rule-no-goal-jumping = لا يتخطى حجر حجرًا آخر في خانات البيت.
rule-two-dice = العب النردين واحدًا بعد الآخر، بأي ترتيب. وإذا استطاع حجر لعب أحدهما، وجب لعبه. وما لا يقدر أي حجر على لعبه يضيع.
rule-double = الرمية المزدوجة (الرقم نفسه على النردين) تعطي رمية أخرى، حتى لو لم تستطع لعبها.
rule-undersides = عندما تخلو قاعدتك، تلعب في الرمية المزدوجة الوجهين السفليين أيضًا: 2 و2 تعطي 2 و2 و5 و5.
rule-double-opens = في الرمية المزدوجة، يجب أن تفتح نقلتك الأولى أحد حواجزك إن أمكن، إلا إذا أخرجت بها حجرًا.
rule-same-pair = الحجران اللذان كانا حاجزًا حين رميت لا يجتمعان ثانية في تلك الرمية، إلا في البيت.
rule-third-double-front = ثالث رمية مزدوجة على التوالي تُنهي دورك، وتُرجع حجرك الأمامي إلى القاعدة، حتى لو كان في ممره. أما الحجر الذي في البيت فيبقى.
rule-third-double-last = ثالث رمية مزدوجة على التوالي تُنهي دورك، وتُرجع آخر حجر حرّكته إلى القاعدة، إلا إذا كان في ممره أو في البيت.
rule-two-sixes = لا يعطي رمية أخرى إلا ظهور 6 على النردين معًا، مهما تكرر ذلك.
rule-other-die = لا تأكل بالنرد الأول إلا إذا استطاع حجر آخر لك لعب الثاني. وإن لم يستطع أي حجر، فعلى حجرك أن يواصل السير.
rule-two-colours = في مباراة بين لاعبَين، يلعب الأحمر بالأخضر أيضًا، والأصفر بالأزرق أيضًا. ويبدأ ترقيم أحجار اللون الثاني من 5. ولا يأكل أحد لونيك الآخر أبدًا، ويُحسبان طرفًا واحدًا.
rule-end-duel = يفوز من تصبح أحجاره الأربعة كلها على خانات بيته. وإذا كان اللاعبان شخصين، فلهما أن يتفقا على التعادل.
rule-end-teams = يفوز الفريق الذي تصل كل أحجاره إلى البيت. وبعد وصول أحجارك، يبقى لك دورك وتحرّك فيه أحجار شريكك.
lesson-out = الخروج
lesson-out-text = { $one ->
    [on] الرقم 1 أو 6 يُخرج حجرًا من قاعدتك إلى خانة بدايتك. والرقم 1 لا يعطي رمية أخرى.
   *[off] الرقم 6 يُخرج حجرًا من قاعدتك إلى خانة بدايتك، وهي الخانة التي عليها السهم.
}
lesson-capture = الأكل
lesson-capture-text = قف على أحجار خصومك لتُرجعها كلها إلى القاعدة. أما الأحجار التي تمر بها فتبقى في مكانها.
lesson-capture-lone-text = قف على حجر منفرد لخصمك لتُرجعه إلى القاعدة. أما الأحجار التي تمر بها فتبقى في مكانها.
lesson-safe = الخانات الآمنة
lesson-safe-text = لا يؤكل حجر على نجمة أو خانة بداية. ويجوز أن تقف عليها أي ألوان معًا.
lesson-unsafe = لا مكان آمن
lesson-unsafe-text = قد يؤكل الحجر على أي خانة في المسار، حتى على خانة بدايته.
lesson-blockade = السدود
lesson-blockade-text = حجران من لون واحد على خانة يمنعان الخصوم من الوقوف عليها أو المرور بها{ $safe ->
   *[on] ، إلا على نجمة أو خانة بداية.
    [off] {"."}
}
lesson-partners = الشركاء
lesson-partners-text = يلعب الأحمر مع الأصفر، والأخضر مع الأزرق. ولا يأكل الشريك أحجار شريكه ولا يسدّ طريقه أبدًا.
lesson-home = الوصول إلى البيت
lesson-home-text = لا أحد يستطيع أن يتبعك إلى ممرك. وتحتاج إلى الرقم المطلوب بالضبط لتصل إلى البيت.
lesson-throw = الرمية
lesson-throw-text = واصل الرمي ما دمت تحصل على 6. ثم يلعب حجر واحد الرمية كاملة، ويقف مرة عند كل رقم منها. وإن كان في القاعدة، أخرجته أول 6.
lesson-duel-capture-text = كل وقفة على حجر للخصم تُرجعه إلى القاعدة. ولا خانة آمنة في المسار.
lesson-own = أحجارك
lesson-own-text = يجوز أن تتخطى أحجارك، لكن لا تقف على أحدها أبدًا.
lesson-duel-home-text = املأ خاناتك الدائرية الأربع، حيث لا يستطيع خصمك أن يتبعك. ولا يجوز لأي وقفة أن تتجاوز الخانة الأخيرة.
lesson-many = خمسة لاعبين أو ستة
lesson-many-text = يصبح للّوحة ذراع لكل لاعب. القواعد هي نفسها، لكن اللفة أطول.
lesson-pairs-text = حجران من لون واحد على خانة لا يؤكلان. ويجوز للخصوم أن يتخطوهما أو يقفوا بجانبهما.
lesson-round-text = إلى أن تأكل حجرًا، يبقى ممرك مغلقًا وتدور أحجارك لفة أخرى. وأكل حجر واحد يفتحه لها كلها.
lesson-parchis-out-text = إذا رميت 5، فعليك إخراج حجر إن أمكن. وإذا ملأ لونان خانة بدايتك، أكل حجرك حجرًا لخصم هناك.
lesson-counting = الأكل والمكافأة
lesson-counting-text = قف على حجر وحيد لخصم لتُرجعه إلى القاعدة. ثم تقدّم 20 خانة بحجر واحد تختاره من أحجارك التي خرجت.
lesson-parchis-safe-text = الخانات الآمنة هي خانات البداية والخانات التي عليها حلقة، ويجوز أن يجتمع في إحداها لونان. ولا تتسع أي خانة لأكثر من حجرين.
lesson-barriers = الحواجز
lesson-barriers-text = حجران من لون واحد يغلقان خانتهما. فلا يقف عليها أحد ولا يمر بها، ولا حتى صاحبهما.
lesson-start = أخلِ خانة البداية
lesson-start-text = ما دام لك حجر ينتظر في القاعدة، فعليك إخراجه إذا رميت 6، وعلى الحجر الواقف على خانة بدايتك أن يتقدم إن أمكن.
lesson-german-capture-text = قف على حجر لخصم لتُرجعه إلى القاعدة، حتى لو كان على خانة بدايته. ولا تقف على حجر لك أبدًا.
lesson-goal-text = يحتاج كل حجر إلى خانة له وحده في البيت. ويمكن للأحجار أن تتقدم هناك، لكنها لا تتجاوز الخانة الأخيرة أبدًا.
lesson-two-dice = نردان ونقلتان
lesson-two-dice-text = وزّع النردين على حجرين، أو العبهما بحجر واحد يتوقف بعد الأول ثم يكمل. المس حجرًا، ثم الخانة التي تريدها له.
lesson-american-out-text = إذا رميت 5، أو كان مجموع النردين 5، فعليك إخراج حجر إن أمكن. ويأكل حجرك حجر الخصم الواقف وحده على خانة بدايتك.
lesson-two-dice-out-text = إذا رميت 5، أو كان مجموع النردين 5، فعليك إخراج حجر إن أمكن. وإذا ملأ لونان خانة بدايتك، أكل حجرك حجرًا لخصم هناك.
lesson-american-safe-text = يجوز أن تتخطى خصمًا على خانة بداية أو خانة عليها حلقة، لكن لا تقف هناك. ولا يأكل على خانة البداية إلا حجر يخرج من قاعدته.
lesson-nigerian-out-text = إذا ظهر 6 على أحد النردين، جاز أن تُخرج حجرًا إلى خانة بدايتك. أما نردان مجموعهما 6 فلا يُخرجان حجرًا.
lesson-capture-home = الأكل يوصلك إلى البيت
lesson-capture-home-text = قف على حجر لخصم لتُرجعه إلى القاعدة، فيذهب حجرك إلى البيت مباشرة. وإذا تعددت أحجار الخصوم، أكلت الذي قطع أطول مسافة.
tip-out = أخرج أحجارك مبكرًا: كلما كثرت الأحجار كثرت اختياراتك.
tip-behind = عُدّ الخانات الست التي خلفك. الخصم الواقف فيها يستطيع الوصول إليك.
tip-counts = راقب الخانات السبع التي خلفك، وتذكّر أن مكافأة 10 أو 20 تصل إلى أبعد من ذلك.
tip-twelve = راقب الخانات الاثنتي عشرة التي خلفك. فهذا مدى النردين.
tip-safe = استرح على الخانات الآمنة.
tip-capture = لا تفوّت أكل حجر، وخاصة إذا كان قد قطع مسافة طويلة.
tip-together = لا تسابق بحجر واحد وحده.
tip-starts = ابتعد عن خانات بداية خصومك، وأسرع بحجرك الأمامي إلى البيت.
tip-lane = العب الأرقام الصغيرة في الممر عندما لا تجد نقلة أخرى مفيدة.
ask-dice = هل النرد نزيه؟
answer-dice = قبل كل مباراة تُخلط رميات كل لاعب وتُختم، مثل رزمة من ورق اللعب. وبعد المباراة، يفتح زر «افحص النرد» الختم ويفحص كل رمية. وإغلاق التطبيق لا يغيّر أي رمية أبدًا. المباراة اليومية وحدها مختلفة: نردها علني.
answer-dice-real = المباراة بنردكم الخاص لا ختم لها.
ask-computer = هل يحصل الحاسوب على رميات أفضل؟
answer-computer = لا. يحصل على رمياته مثلك تمامًا، ولا يرى إلا اللوحة والنرد الذي رُمي. ولا تختلف المستويات إلا في الحجر الذي تختاره.
ask-risk = ما معنى الخطر في التلميح؟
answer-risk = هو احتمال أن يؤكل الحجر قبل دورك التالي إذا طارده كل الخصوم. ويُحسب فيه دور كل خصم كاملًا، بالستات والرميات الإضافية والمكافآت.
ask-undo = هل يمكنني التراجع عن نقلة؟
answer-undo = لا. لا يوجد تراجع، لأنك ستكون قد رأيت الرميات التالية.
ask-online = كيف ألعب عبر الإنترنت؟
answer-online = افتح غرفة من «أصدقاء عبر الإنترنت»، وأرسل رابطها. لا يحتاج أحد إلى حساب. يرمي الخادم النرد، ويفحص جهازك الرميات في النهاية. إذا انتهى وقتك، فاتك ذلك الدور. وإذا انقطع اتصالك، لعب الحاسوب في مقعدك حتى تعود. أما المباريات على هاتف واحد فلا تحتاج إلى أي اتصال.
ask-keys = هل يمكنني استخدام لوحة المفاتيح؟
answer-keys = نعم. مفتاح المسافة يرمي النرد، والأرقام من 1 إلى 4 تحرّك الحجر الذي يحمل الرقم. ويقرأ قارئ الشاشة كل رمية ونقلة، ويمكنك طلب وصف مواقع كل الأحجار من القائمة.
answer-keys-two-dice = نعم. مفتاح المسافة يرمي النردين، ورقم الحجر يحدّده. ثم تختار وجهته بمفتاحَي Tab وEnter، ويلغي مفتاح Escape تحديده. ويقرأ قارئ الشاشة كل رمية ونقلة، ويمكنك طلب وصف مواقع كل الأحجار من القائمة.

## Online

friends-online = أصدقاء عبر الإنترنت
friends-online-about = أرسل رابطًا. بلا حسابات.
join-by-code = انضم برمز
online-practice = تدريب عبر الإنترنت
room-online = عبر الإنترنت
room-your-turn = دورك
room-in-lobby = في انتظار البدء
room-rematch = مباراة أخرى مفتوحة
room-over = انتهت: شاهد النتيجة
room-you-are-away = الحاسوب في مقعدك. عُد إلينا!
room-stand-in = يلعب الحاسوب عن { $name }
playing-as = اسمك في اللعب { $name }. يمكن تغييره من «الحساب».
your-name = اسمك
your-name-hint = اكتب اسمًا لتلعب
no-server = يحتاج اللعب عبر الإنترنت إلى خادم: يشغّل أحدهم ludo-server على حاسوب، ثم تكتب عنوانه هنا أو تفتح رابطًا منه.
static-host = ليس لهذه النسخة من لودو خادم، فلا يمكنها فتح غرف. لكن يمكنك الانضمام إلى صديق برابطه.
server = الخادم
server-address = عنوان الخادم
server-example = ludo.example.org
server-about = تُفتح الغرف الجديدة عليه. أما الرابط فيؤدي دائمًا إلى خادمه.
server-in-use = الخادم الحالي: { $address }
room-seats = المقاعد
room-level = الحواسيب
room-clock = وقت كل رمية ونقلة
clock-choice = { $seconds ->
    [0] بطيئة
    [300] 5 د
   *[other] { $seconds } ث
}
clock-about = { PLURAL($seconds) ->
    [0] الغرفة البطيئة بلا مؤقّت، لمباراة تمتد أيامًا.
    [300] يفوت الدور بعد 5 دقائق.
    [one] يفوت الدور بعد ثانية واحدة.
    [two] يفوت الدور بعد ثانيتين.
    [few] يفوت الدور بعد { $seconds } ثوانٍ.
    [many] يفوت الدور بعد { $seconds } ثانية.
   *[other] يفوت الدور بعد { $seconds } ثانية.
}
open-room = افتح الغرفة
please-wait = لحظة من فضلك…
join-text = اكتب الرمز، أو الصق الرابط أو الرسالة كلها.
join-text-link = الصق الرابط الذي وصلك، أو الرسالة كلها. الرمز وحده لا يكفي بعد، لأن هذا التطبيق ليس له خادم خاص به.
join-field = الرمز أو الرابط
join-field-link = الرابط
join-find = ابحث عن الغرفة
room = الغرفة
room-message-opening = جارٍ فتح الغرفة…
room-message-no-room = لا توجد غرفة بهذا الرمز. ربما أُغلقت. تأكد من الرمز، أو اطلب رابطًا جديدًا.
room-message-closed = أُغلقت هذه الغرفة.
room-message-hand-over = يسجّل هذا الرابط دخول هذا الجهاز باسم اللاعب الذي أنشأه. لا تتابع إلا إذا أنشأته بنفسك. وتبقى لك مقاعدك التي هنا.
hand-over-yes = إنه رابطي: تابع
hand-over-no = افتح الغرفة فقط
lobby = صالة الانتظار
lobby-invited = دعوة لك من { $host }
lobby-seats = اللاعبون
lobby-free = مقعد فارغ
lobby-you = أنت
lobby-host = المضيف
lobby-rules = القواعد
lobby-score = { PLURAL($count) ->
    [zero] { $count } فوز
    [one] فوز واحد
    [two] فوزان
    [few] { $count } انتصارات
    [many] { $count } فوزًا
   *[other] { $count } فوز
}
lobby-shrinks = تصغر اللوحة إذا قلّ اللاعبون. وقد تتغير الألوان إلى أن تبدأ المباراة.
lobby-fill = ملء المقاعد الفارغة بحواسيب
lobby-fill-about = وإلا فلن تشارك الألوان الفارغة.
lobby-may-fill = قد يعطي المضيف المقاعد الفارغة للحواسيب.
lobby-fill-teams = لعبة الفِرق تحتاج إلى المقاعد الأربعة كلها.
lobby-waiting = في انتظار البدء من { $host }
lobby-needs = { $teams ->
    [yes] لعبة الفِرق لأربعة لاعبين، منهم شخصان على الأقل. انتظر أصدقاءك، أو املأ المقاعد بحواسيب.
   *[no] انتظر صديقًا، أو املأ المقاعد بحواسيب.
}
lobby-full = الغرفة ممتلئة. ابقَ هنا لتشاهد المباراة.
lobby-held = المقاعد محجوزة لبضع ثوانٍ لمن لعبوا للتو.
lobby-join = انضم للمباراة
lobby-swap = تبديل مع { $name }
lobby-move = نقل إلى { $colour }
lobby-closes = إذا لم يحدث شيء هنا، تُغلق الغرفة في { $date }.
table-not-here = ليس هنا
table-not-seated = غير جالس
table-members-only = هذه الطاولة لأعضائها فقط. اطلب من مضيفها رابطًا جديدًا.
table-invite = دعوة
table-change = تغيير
table-change-title = تغيير اللعبة
lobby-opposite = يجلس اللاعبان متقابلين، فيكون لون { $name }: { $colour }.
table-members = الأعضاء
table-remove-named = إزالة { $name }
table-remove-ask = إزالة { $name } من هذه الطاولة؟
table-remove-text = يظل الرابط يتيح العودة، وتعود معها الانتصارات. الرابط الجديد يمنع ذلك.
table-remove = إزالة
table-new-link = إنشاء رابط جديد
table-new-link-ask = إنشاء رابط جديد؟
table-new-link-text = لن يعمل الرابط القديم بعدها إلا لأعضاء الطاولة. تبقى النتيجة.
table-opens-text = حتى الآن لا يدخل هذه الطاولة إلا لاعبوها. الرابط الجديد يُدخل الأصدقاء، وتبقى النتيجة.
table-leave = مغادرة هذه الطاولة
table-leave-ask = مغادرة هذه الطاولة؟
table-leave-text = ستختفي من صفحتك الرئيسية. إن عدت برابطها عادت انتصاراتك. لانتظار المباراة التالية، ارجع إلى الرئيسية فحسب.
table-leave-last-text = أنت عضوها الوحيد، فستُغلق الطاولة ويتوقف رابطها. لانتظار أصدقائك، ارجع إلى الرئيسية فحسب.
table-leave-no = البقاء
table-name = تسمية هذه الطاولة
table-name-label = اسم الطاولة
table-name-hint = سهرة الجمعة
table-same-link = الرابط نفسه يصلح لكل مباراة هنا.
table-seat-kept = ما دمت هنا، فلك مقعد في المباراة التالية.
table-start = ابدأ (اللاعبون: { $count })
table-open = فتح
table-join = انضم
table-watch = شاهد
table-watch-next = شاهد المباراة التالية
table-playing = مباراة جارية
table-here = { $count ->
    [1] هنا: { $names }
   *[other] هنا: { $names }
}
start-ask = هل نبدأ المباراة؟
start-text = سيلعب { PLURAL($people) ->
    [zero] { $people } شخص
    [one] شخص واحد
    [two] شخصان
    [few] { $people } أشخاص
    [many] { $people } شخصًا
   *[other] { $people } شخص
} { PLURAL($computers) ->
    [0] بلا حواسيب
    [one] وحاسوب واحد
    [two] وحاسوبان
    [few] و{ $computers } حواسيب
    [many] و{ $computers } حاسوبًا
   *[other] و{ $computers } حاسوب
}. لا يمكن لأحد الانضمام بعد البدء.
start-changed = تغيّرت المقاعد للتو. { $text }
start-yes = ابدأ المباراة
start-no = ليس الآن
invite-code = رمز الغرفة
invite-qr = رمز QR للرابط
invite-share = مشاركة
invite-message = هيا نلعب لودو معًا!
invite-reach = { $reach ->
    [computer] لا يمكن فتح الرابط إلا من هذا الحاسوب.
    [wifi] كل من على شبكة الواي فاي هذه يمكنه فتح الرابط.
   *[anyone] كل من معه الرابط يمكنه فتحه.
}
invite-watchers = ادعُ أحدًا للمشاهدة
open-in-app = فتح في التطبيق
hand-over = المتابعة على جهاز آخر
hand-over-text = امسح هذا الرمز بالكاميرا أو افتح الرابط على جهازك الآخر. يعمل مرة واحدة، خلال خمس دقائق. احتفظ به لنفسك: من يفتحه يصبح أنت.
link = الرابط
reconnecting = جارٍ إعادة الاتصال…
everyone-away = الجميع غائبون. المباراة تنتظر.
seat-away = غائب · يلعب المتوسط
seat-left = غادر · يلعب المتوسط
seat-offline = لا اتصال
watching = أنت تشاهد المباراة.
you-are-away = الحاسوب يلعب عنك.
im-back = لقد عدت
missed = في غيابك، { PLURAL($moves) ->
    [0] لم يلعب الحاسوب عنك أي نقلة
    [one] لعب الحاسوب عنك نقلة واحدة
    [two] لعب الحاسوب عنك نقلتين
    [few] لعب الحاسوب عنك { $moves } نقلات
    [many] لعب الحاسوب عنك { $moves } نقلة
   *[other] لعب الحاسوب عنك { $moves } نقلة
}.
understood = حسنًا
stand-in-text = مرّ يوم بلا لعب من { $name }.
stand-in = دع الحاسوب يلعب
clock-left = { PLURAL($seconds) ->
    [zero] انتهى الوقت
    [one] بقيت ثانية واحدة
    [two] بقيت ثانيتان
    [few] بقيت { $seconds } ثوانٍ
    [many] بقيت { $seconds } ثانية
   *[other] بقيت { $seconds } ثانية
}
draw-offer = عرض التعادل
draw-offer-ask = هل تعرض التعادل؟
draw-offer-text = إذا قبل خصمك، تقاسمتما المركز الأول.
draw-offered = لقد عرضت التعادل.
draw-asked = عرض تعادل من { $name }.
draw-accept = قبول
draw-decline = رفض
draw-declined = رُفض عرضك للتعادل.
table-spoilt = غادر لاعب أو غاب، فلا مكاسب لهذه الطاولة. تابع اللعب، أو غادر دون مدة انتظار.
table-repeats = لعبتم أنتم الأربعة كل الطاولات التي تُحتسب لكم معًا حاليًا، فلن تكسب هذه الطاولة شيئًا. يمكنك المتابعة، أو المغادرة دون انتظار.
table-spoilt-by-you = كنت غائبًا، فلا تمنح هذه الطاولة شيئًا، وعليك الانتظار قبل بحثك التالي.
step-out-ask = هل تريد الابتعاد عن هذه الطاولة قليلًا؟
step-out-text = إن لم تعد فورًا فسيأخذ الحاسوب مقعدك، ولن تُحتسب الطاولة لأحد.
leave = مغادرة المباراة
leave-ask = هل تغادر نهائيًا؟
leave-text = يأخذ الحاسوب مقعدك، ولا يمكنك استعادته. إذا أردت الابتعاد قليلًا، فيكفي أن تذهب إلى «الرئيسية».
leave-public-text = يأخذ الحاسوب مقعدك، ولا تُحسب الطاولة بعدها لأحد. وسيكون عليك الانتظار قبل بحثك التالي، ويطول الانتظار في كل مرة.
leave-spoilt-text = هذه الطاولة بلا مكاسب أصلًا. يأخذ الحاسوب مقعدك، ويمكنك البحث من جديد فورًا.
leave-placed-text = لقد أنهيت لعبك، ومركزك محفوظ. ستظهر المباراة في نتائجك عندما ينتهي الآخرون.
react = تفاعل
reaction = { $reaction ->
   *[hello] مرحبًا!
    [well-played] أحسنت
    [laugh] ها ها!
    [wow] يا سلام!
    [oh-no] يا خسارة!
    [good-game] مباراة جميلة
    [heart] أحببتها
    [good-luck] حظًا سعيدًا!
    [thanks] شكرًا
    [sorry] آسف!
    [so-close] كانت قريبة!
    [your-turn] دورك
    [one-moment] لحظة
    [one-more] مباراة أخرى؟
    [bye] إلى اللقاء
}
reacted = { $name }: { $reaction }
react-more = تفاعلات أخرى
strangers = الإبلاغ عن لاعب أو إخفاؤه
strangers-text = الاسم المخفي لا يظهر بعد الآن على هذا الجهاز، ولا تفاعلات صاحبه. الإبلاغ يخفيه أيضًا، ويُعلم من يدير هذا الخادم.
strangers-mute = كتم التفاعلات في الطاولات العامة
name-hide = إخفاء
name-report = إبلاغ
name-hidden = اسم مخفي
names-show = إظهار الأسماء المخفية
name-reported = تم الإبلاغ عن الاسم.
operator-contact = للتواصل مع من يدير هذا الخادم: { $contact }
problem-cause = { $cause ->
   *[silent] الخادم لا يرد.
    [offline] الخادم لا يرد، لأن هذا الجهاز غير متصل.
    [slow] الخادم يتأخر في الرد.
    [unknown] لم يُعثر على عنوان الخادم.
    [insecure] تعذّر إنشاء اتصال آمن بالخادم.
    [down] الخادم لا يرد. يبدو أنه متوقف.
    [busy] وصلت إلى الخادم طلبات كثيرة جدًا من هذه الشبكة.
    [foreign] جاء الرد من شيء آخر غير خادم لودو، مثل صفحة الدخول إلى شبكة واي فاي.
    [damaged] رد الخادم تالف.
}
problem-retrying = { $cause } يواصل لودو المحاولة.
problem-check-connection = { $cause } تأكد من اتصالك وحاول من جديد.
problem-try-later = { $cause } حاول لاحقًا.
problem-newer = يحتاج هذا إلى إصدار أحدث من لودو. حدّث التطبيق لتتابع.
trouble-rate-limited = وصلت إلى الخادم طلبات كثيرة جدًا من هذه الشبكة. حاول بعد دقيقة.
trouble-not-a-code = لم نجد هنا رمزًا ولا رابطًا. يتكون الرمز من 8 أحرف وأرقام، مثل 7K3M-9QXA.
trouble-needs-link = الرمز لا يبيّن على أي خادم هو. اطلب الرابط بدلًا منه.
trouble-bad-server = هذا ليس عنوان خادم. يجب أن يكون مثل ludo.example.org.
trouble-room-full = الغرفة ممتلئة.
trouble-started = بدأت المباراة بالفعل.
trouble-seats-changed = تغيّرت المقاعد للتو. ألقِ نظرة، ثم حاول من جديد.
trouble-removed = لم يعد لك مقعد في هذه الغرفة.
trouble-kept-seat = لهذا الجهاز مقعد في هذه الغرفة من قبل، وسيحتفظ به. وتجد بقية غرف اللاعب الآخر في «الرئيسية».
trouble-too-many-rooms = أنت في غرف مفتوحة كثيرة جدًا. أكمل إحداها أو غادرها أولًا.
trouble-handover-spent = استُخدم هذا الرابط من قبل، أو انتهت صلاحيته. أنشئ رابطًا جديدًا على جهازك الآخر.
trouble-refused = لم يسمح الخادم بذلك.
trouble-too-many-members = بلغت هذه الطاولة الحد الأقصى للأعضاء، وهو { $most }. يمكن لمضيفها إزالة أحدهم.
trouble-table-worn-out = بلغت هذه الطاولة الحد الأقصى للمباريات. افتح طاولة جديدة.
trouble-too-few-seats = الحاضرون أكثر من مقاعد تلك اللعبة.
trouble-removed-from-table = أزالك المضيف من هذه الطاولة.

## Playing nearby, on one phone, on a big screen and over days

nearby = العب مع من حولك
nearby-about = على الواي فاي. بلا إنترنت.
nearby-text = يستضيف هذا الجهاز المباراة. ويمسح الأصدقاء الذين على شبكة الواي فاي نفسها، أو على نقطة اتصاله، رمزًا بالكاميرا ويلعبون في متصفحاتهم.
nearby-needs-app = لا يستضيف المباراة إلا التطبيق المثبّت. أما المتصفح فيمكنه الانضمام إليها.
room-nearby = مع من حولك
other-ways = العب بلا خادم
hosting = أنت تستضيف مباراة لمن حولك. إذا توقفت، فسينتظر أصدقاؤك حتى تفتحها من جديد.
hosting-stop = إيقاف الاستضافة
hosting-no-network = لا توجد شبكة للاستضافة. اتصل بشبكة واي فاي، أو شغّل نقطة الاتصال. المباراة محفوظة.
hosting-port-in-use = هناك برنامج آخر يستخدم المنفذ { $port }. أغلقه، وستبدأ الاستضافة تلقائيًا. المباراة محفوظة.
hosting-not-allowed = ليس لدى لودو إذن باستخدام الشبكة المحلية. اسمح بذلك في إعدادات الجهاز. المباراة محفوظة.
hosting-failed = لا يستطيع هذا الجهاز الاستضافة الآن. تأكد من شبكته ومن المساحة الفارغة فيه. يواصل لودو المحاولة.
host-gone = جهاز المضيف لا يرد. تستمر المباراة عندما يعود، أو عندما تمسح رمزه بالكاميرا من جديد.
host-moved = تغيّر العنوان. على الأصدقاء مسح الرمز من جديد.
show-qr = عرض الرمز
invite-scan = يمسح الأصدقاء هذا الرمز بالكاميرا.
invite-keep-open = أبقِ لودو على الشاشة: المباراة تعمل على هذا الجهاز.
invite-mobile-data = إذا لم يُفتح الرابط على هاتف، فأوقف بيانات الجوال فيه.
invite-not-yet = يظهر الرمز لأصدقائك عندما يبدأ هذا الجهاز الاستضافة.
claim = طلب مقعدي
claim-text = هل كنت تلعب هنا؟ قل من أنت، وسنطلب من المضيف أن يعيد إليك مقعدك.
claim-i-am = أنا { $name }
claim-waiting = أرِ المضيف هذا الرقم: { $number }
claim-refused = لم يعطك المضيف ذلك المقعد.
claim-asked = هل الهاتف الذي يعرض { $number } هو حقًا هاتف { $name }؟ إنه يطلب ذلك المقعد.
claim-give = إعطاء المقعد
claim-refuse = رفض
trouble-only-host = هنا لا يفتح الغرف إلا تطبيق المضيف.
leave-host-text = يأخذ الحاسوب مكانك نهائيًا. ولا يستطيع الآخرون متابعة اللعب إلا ما دام لودو مفتوحًا على هذا الجهاز.
leave-together-text = يغادر كل من يلعب على هذا الهاتف. تأخذ الحواسيب مقاعدكم، ولا يمكنكم استعادتها.
companion-add = إضافة لاعب على هذا الهاتف
companion-text = يحصل على مقعد خاص به، وتمرّرون الهاتف بينكم.
companion-name = اسم اللاعب
companion-yes = إضافة
companion-here = على هذا الهاتف
companion-with = على هاتف { $name }
big-screen = اجعل هذا الجهاز الشاشة الكبيرة
big-screen-scan = امسح الرمز لتنضم
big-screen-next = تظهر المباراة التالية هنا فور بدئها.
big-screen-leave = الخروج من الشاشة الكبيرة
autoplay = نادِنا عند الاختيار فقط
autoplay-about = تُلعب الرميات والنقلات الإجبارية تلقائيًا عن الجميع.
slow-suggests-quick = قد يستغرق هذا أسابيع. جرّب «سريعة»
missed-since = { PLURAL($moves) ->
    [zero] لم تُلعب عنك أي نقلة
    [one] لُعبت عنك نقلة واحدة
    [two] لُعبت عنك نقلتان
    [few] لُعبت عنك { $moves } نقلات
    [many] لُعبت عنك { $moves } نقلة
   *[other] لُعبت عنك { $moves } نقلة
} منذ زيارتك الأخيرة.
missed-captured = أَكَلت { PLURAL($count) ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
missed-lost = خسرت { PLURAL($count) ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}.
missed-home = وصل { PLURAL($count) ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجران
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} إلى البيت.
alerts = نبّهني عندما يأتي دوري
alerts-waiting = أخبرني حين ينتظرني أحد
alerts-about = بإشعار: عمّن ينتظر عند طاولاتك، وعن دورك في الغرف البطيئة.
alerts-not-in-app = لا يستطيع التطبيق المثبّت إشعارك بدورك. يمكن لأصدقائك تذكيرك، ويمكن لتطبيق الويب إشعارك.
alerts-not-here = لا يستطيع هذا المتصفح إشعارك بدورك. يلزم لذلك عنوان https، وعلى الآيفون يلزم أن يكون لودو على الشاشة الرئيسية.
alerts-blocked = الإشعارات محظورة لهذا الموقع. اسمح بها في إعدادات المتصفح.
alerts-failed = لم يفعّل المتصفح الإشعارات. تأكد من اتصالك، وحاول من جديد.
alerts-refused = هذا الخادم لا يرسل إلى خدمة الإشعارات في هذا المتصفح.
title-turns = ({ $count }) دورك · لودو
nudge = تذكير
nudge-send = أرسل هذه الرسالة
nudge-message = يا { $name }، جاء دورك في لودو!
nudge-named = تذكير { $name }
nudge-table-message = الطاولة مفتوحة. تعال نلعب لودو!
waited-minutes = ننتظر منذ { PLURAL($count) ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
waited-hours = ننتظر منذ { PLURAL($count) ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
waited-days = ننتظر منذ { PLURAL($count) ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}

## The account

account = الحساب
sign-in = تسجيل الدخول
sign-out = تسجيل الخروج
sign-out-ask = هل تسجّل الخروج وأنت تلعب على طاولة عامة؟
sign-out-text = إذا لم تتابع اللعب من جهاز آخر، أخذ الحاسوب مقعدك، ولن تُحسب الطاولة بعدها لأحد. وسيكون عليك الانتظار قبل بحثك التالي.
rename = تغيير اسمي
rename-text = يظهر في الدوري، وفي الغرف التي تنضم إليها من الآن.
choose-name-text = حسابك جاهز. اختر الاسم الذي يراه اللاعبون الآخرون.
name-is-fixed = اختار مدير هذا الخادم هذا الاسم.
sign-in-text = تحتاج الطاولات العامة والدوري والرصيد إلى حساب. الخطوات نفسها للاعب الجديد والعائد، وتبقى لك غرفك.
sign-in-required = على هذا الخادم، تحتاج كل مباراة عبر الإنترنت إلى حساب. الخطوات نفسها للاعب الجديد والعائد.
email = البريد الإلكتروني
email-about = نرسل إليك رمزًا. لا توجد كلمة مرور، ولا يرى أي لاعب آخر عنوانك.
send-code = أرسل لي رمزًا
code = الرمز
code-sent = رمز من ستة أرقام في طريقه إلى { $email }. وهو صالح لعشر دقائق.
code-again = أرسل رمزًا جديدًا
code-sent-again = رمز جديد في طريقه إليك.
change-address = استخدام عنوان آخر
mail-outbox = هذا الخادم لا يرسل بريدًا، بل يكتب رمزك في صندوق الصادر لديه. فاطلب الرمز من مديره.
terms = الشروط
privacy = الخصوصية
terms-and-privacy = الشروط والخصوصية
terms-version = الإصدار { $version }
terms-accept = أوافق على الشروط
terms-accept-about = وقد قرأت بيان الخصوصية.
terms-accept-new = الموافقة على الشروط الجديدة
terms-new = شروط جديدة
terms-new-text = تغيّرت الشروط. وافق عليها لتتابع.
account-export = تصدير بياناتي
account-delete = حذف حسابي
account-delete-ask = هل تريد حذف حسابك؟
account-delete-text = يُحذف عنوانك واسمك، وتغادر مبارياتك الجارية، وتفقد رصيدك وقسائمك. وتبقى السجلات والنتائج بلا اسم. لا يمكن التراجع عن ذلك.
account-delete-yes = حذفه نهائيًا
wait-seconds = { PLURAL($count) ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
wait-minutes = { PLURAL($count) ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
wait-hours = { PLURAL($count) ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتين
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
refusal-bad-email = تأكد من العنوان: لا يمكن إرسال بريد إليه. يجب أن يكون مثل ana@example.org.
refusal-wrong-code = هذا الرمز خاطئ أو انتهت صلاحيته. بعد خمس محاولات خاطئة تحتاج إلى رمز جديد.
refusal-too-many-codes = وصل إلى هذا العنوان ما يكفي من الرموز الآن. حاول بعد { $wait }.
refusal-mail-down = لم يستطع الخادم إرسال البريد الآن. حاول بعد قليل.
refusal-new-terms = تغيّرت الشروط للتو. اقرأها ووافق عليها لتتابع.
refusal-signed-out = تم تسجيل خروجك.
refusal-banned = حظر مدير هذا الخادم هذا الحساب.
refusal-name = لا يمكن عرض هذا الاسم على الغرباء.
refusal-name-where = اختر غيره في الحساب.
refusal-switched-off = هذا الخادم لا يوفّر ذلك.
refusal-offer-gone = نفد هذا العرض للتو. لم تنفق شيئًا.
refusal-too-few-credits = رصيدك المؤكد لا يكفي لذلك.

## Public tables and the league

public-table = طاولة عامة
search = ابحث عن طاولة
search-again = ابحث عن طاولة أخرى
search-cancel = إلغاء البحث
search-title = العب ضد ثلاثة أشخاص آخرين
search-others = { PLURAL($count) ->
    [0] لا أحد ينتظر بعد.
    [one] شخص واحد ينتظر.
    [two] شخصان ينتظران.
    [few] { $count } أشخاص ينتظرون.
    [many] { $count } شخصًا ينتظرون.
   *[other] { $count } شخص ينتظرون.
}
searching = نبحث عن لاعبين…
search-waiting = الحاضرون حتى الآن: { $count } من 4، وأنت منهم.
search-dropped = انتهى بحثك بسبب غيابك.
search-long = طال البحث قليلًا. يمكنك مواصلة الانتظار، أو التدرّب ضد الحواسيب بلا مكاسب.
search-rules = قواعد «سباق»، مع 30 ثانية لكل رمية ونقلة.
search-people = أربعة أشخاص دائمًا. وتبدأ المباراة تلقائيًا.
search-stay = ابقَ حتى النهاية. إذا غادرت أو اضطر الحاسوب إلى اللعب عنك، فلن تُحسب الطاولة لأحد، وستنتظر قبل بحثك التالي.
search-wait = غادرت طاولة أو غبت عنها، لذلك يمكنك البحث من جديد بعد { $wait }.
league = الدوري
league-tab = { $league ->
   *[weekly] الأسبوع
    [monthly] الشهر
    [all_time] الإجمالي
}
league-weekly = دوري الأسبوع
league-monthly = دوري الشهر
league-rank = ترتيب
league-your-rank = ترتيبك
league-points = نقاط
league-tables = طاولات
league-nameless = حساب محذوف
league-empty = لم تُحسب أي طاولة هنا بعد.
league-ends = ينتهي في { $date }.
league-ended = انتهى في { $date }.
league-last = { $league ->
   *[weekly] الأسبوع الماضي
    [monthly] الشهر الماضي
}
league-earlier = { $league ->
   *[weekly] الأسبوع الأسبق
    [monthly] الشهر الأسبق
}
league-current = { $league ->
   *[weekly] هذا الأسبوع
    [monthly] هذا الشهر
}
league-sign-in = سجّل الدخول لتشارك
out-of = { $count } من { $most }
page = الصفحة { $page } من { $pages }
page-before = الصفحة السابقة
page-after = الصفحة التالية
benefits = مكاسب الطاولات العامة
benefit-open = متاح
benefit-scheduled = لاحقًا
benefit-since = منذ { $date }
benefit-from = ابتداءً من { $date }
benefit-points = النقاط حسب المركز: { $first } و{ $second } و{ $third } و{ $fourth }، في أول { PLURAL($tables) ->
    [zero] { $tables } طاولة
    [one] طاولة
    [two] طاولتين
    [few] { $tables } طاولات
    [many] { $tables } طاولة
   *[other] { $tables } طاولة
} لك. وتُجمع كل الأسابيع في الدوري الإجمالي.
benefit-monthly = الشيء نفسه، عن الشهر.
benefit-credits = { PLURAL($each) ->
    [zero] { $each } وحدة
    [one] وحدة واحدة
    [two] وحدتان
    [few] { $each } وحدات
    [many] { $each } وحدة
   *[other] { $each } وحدة
} عن كل طاولة، بحد أقصى { $day } في اليوم و{ $week } في الأسبوع.
benefits-zone = تُحسب الأيام والأسابيع والشهور بتوقيت { $zone }. أما الأوقات المعروضة فبتوقيت جهازك.
benefits-plainly = في النرد حظ. لا مباراة تضمن نقاطًا أو رصيدًا أو جائزة، والفوز وحده لا يمنح أي خدمة. ولا مكاسب في الغرف الخاصة ولعبة الفِرق والتدريب. ولا تُدفع أي أموال في التطبيق ولا تُقبض.
earned-pending = جارٍ فحص النتيجة…
earned-void = أبطل مدير هذا الخادم هذه الطاولة. وسُحبت نقاطها ورصيدها.
earned-nothing = لا نقاط ولا رصيد: { $reason ->
    [not-public] لا تُحسب إلا الطاولات العامة.
    [not-four] لم يكن على الطاولة أربعة أشخاص.
    [not-finished] لم تُلعب المباراة حتى نهايتها.
    [no-account] لم يكن لأحد اللاعبين حساب مؤكد في البداية أو في النهاية.
    [old-terms] لم يكن أحد اللاعبين قد وافق على الشروط الحالية في البداية أو في النهاية.
    [left] غادر أحد اللاعبين الطاولة.
    [computer] لعب الحاسوب عن لاعب غائب.
    [same-day] لعبتم أنتم الأربعة معًا كل الطاولات التي تُحسب في يوم واحد.
    [same-week] لعبتم أنتم الأربعة معًا كل الطاولات التي تُحسب في أسبوع واحد.
    [invalid] لم يجتز سجل المباراة الفحص.
   *[other] لم تُحسب الطاولة.
}
withheld = { $benefit }: { $why }
withheld-not-open = لا تُحسب إلا الطاولات التي تبدأ في { $date } أو بعده.
withheld-tables = سبق أن حُسبت لك أول { PLURAL($limit) ->
    [zero] { $limit } طاولة
    [one] طاولة
    [two] طاولتين
    [few] { $limit } طاولات
    [many] { $limit } طاولة
   *[other] { $limit } طاولة
}.
withheld-short = دامت المباراة أقل من { PLURAL($limit) ->
    [zero] { $limit } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $limit } ثوانٍ
    [many] { $limit } ثانية
   *[other] { $limit } ثانية
}.
withheld-rolls = رميت النرد أقل من { PLURAL($limit) ->
    [zero] { $limit } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $limit } مرات
    [many] { $limit } مرة
   *[other] { $limit } مرة
}.
withheld-day = بلغت الحد اليومي، وهو { $limit }.
withheld-week = بلغت الحد الأسبوعي، وهو { $limit }.
withheld-banned = هذا الحساب محظور.
withheld-other = لم تُحسب هذه الطاولة.

## Discounts

discounts = تخفيضاتي
credits = الرصيد
credits-count = { PLURAL($count) ->
    [zero] { $count } وحدة رصيد
    [one] وحدة رصيد واحدة
    [two] وحدتا رصيد
    [few] { $count } وحدات رصيد
    [many] { $count } وحدة رصيد
   *[other] { $count } وحدة رصيد
}
credits-balance = الرصيد
credits-balance-about = متاح لك لتنفقه
credits-owed = رصيدك القادم يسدّ هذا النقص أولًا
credits-voided = الرصيد المسحوب بسبب إبطال طاولات: { $count }
credits-pending = معلّق
credits-pending-about = ما زال قيد الفحص
coupons = القسائم
coupons-none = يصبح الطلب قسيمة بعد تأكيده.
coupon-valid = جاهزة للاستخدام
coupon-used = استُخدمت
coupon-expired = انتهت صلاحيتها
coupon-qr = رمز QR للقسيمة
coupon-about = اعرضها على الموظف. تُستخدم مرة واحدة.
until = حتى { $date }
requests = الطلبات
requests-none = لا طلبات في الانتظار.
request-waiting = في الانتظار
request-about = لا يصبح تخفيضًا إلا بعد تأكيده.
request-refused = مرفوض
request-refunded = الرصيد المُعاد: { $price }
request-cancel = إلغاء الطلب
request-keep = مواصلة الانتظار
request-cancel-text = ما زال هذا الطلب في الانتظار. إذا ألغيته، نعيد إلى رصيدك { PLURAL($price) ->
    [zero] { $price } وحدة
    [one] وحدة واحدة
    [two] وحدتين
    [few] { $price } وحدات
    [many] { $price } وحدة
   *[other] { $price } وحدة
}.
offers = العروض
offers-none = لا توجد عروض الآن.
offer-stock = { $count ->
    [0] لم يبقَ شيء
   *[other] المتبقي: { $count }
}
offer-text = ستنفق { PLURAL($price) ->
    [zero] { $price } وحدة
    [one] وحدة واحدة
    [two] وحدتين
    [few] { $price } وحدات
    [many] { $price } وحدة
   *[other] { $price } وحدة
} من رصيدك على طلب. ولا يصبح الطلب تخفيضًا إلا بعد تأكيد قسيمته. وإذا رُفض، عاد إليك الرصيد.
offer-yes = اطلبه

## Messages

notice-damaged = { $kind ->
   *[game] إحدى المباريات المحفوظة تالفة. وُضعت جانبًا ولم تُحذف.
    [settings] بعض الإعدادات تالفة. وُضعت جانبًا، وتُستخدم الآن الإعدادات المعتادة.
    [rules] قواعدك المحفوظة تالفة. وُضعت جانبًا ولم تُحذف.
    [room] بيانات إحدى غرفك تالفة. لم يُحذف شيء.
    [progress] تلفت بيانات سلسلة أيامك ومكانك في السلّم. وُضعت جانبًا ولم تُحذف.
    [people] تلفت قائمة الأشخاص. وُضعت جانبًا، وتُبنى من جديد من مبارياتك.
}
notice-newer = { $kind ->
   *[game] إحدى المباريات المحفوظة من إصدار أحدث من لودو. حدّث التطبيق لتفتحها.
    [settings] بعض الإعدادات من إصدار أحدث من لودو. حدّث التطبيق لتستخدمها.
    [rules] بعض القواعد المحفوظة من إصدار أحدث من لودو. حدّث التطبيق لتستخدمها.
    [room] إحدى غرفك تحتاج إلى إصدار أحدث من لودو. حدّث التطبيق لتفتحها.
    [progress] بيانات سلسلة أيامك ومكانك في السلّم من إصدار أحدث من لودو. حدّث التطبيق لاستخدامها.
    [people] قائمة الأشخاص من إصدار أحدث من لودو. حدّث التطبيق لتستخدمها.
}
notice-archive-blocked = لا يمكن قراءة مبارياتك السابقة الآن. لكنها لم تُحذف.
notice-store-full = مساحة التخزين ممتلئة، فلا يُحفظ شيء. يمكنك متابعة اللعب. وحذف مباريات سابقة من «النتائج» يوفّر مساحة.
notice-store-blocked = التخزين محظور، فلا يُحفظ شيء. يمكنك متابعة اللعب إلى أن تغلق لودو.
notice-not-deleted = التخزين محظور، لذلك تعذّر الحذف.
notice-no-such-game = تلك المباراة ليست على هذا الجهاز.
notice-too-many-games = لديك { PLURAL($most) ->
    [zero] { $most } مباراة
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $most } مباريات
    [many] { $most } مباراة
   *[other] { $most } مباراة
} قيد اللعب. أكمل واحدة أو ألغِها أولًا.
notice-too-many-rule-sets = لديك { PLURAL($most) ->
    [zero] { $most } مجموعة قواعد
    [one] مجموعة قواعد واحدة
    [two] مجموعتا قواعد
    [few] { $most } مجموعات قواعد
    [many] { $most } مجموعة قواعد
   *[other] { $most } مجموعة قواعد
}. احذف واحدة أولًا.
notice-bad-plan = لا يمكن لهؤلاء اللاعبين اللعب بهذه القواعد. اختر اللعبة واللاعبين من جديد.
notice-no-thinker = تعذّر تحميل الحاسوب الصعب، ويواصل لودو المحاولة. يحتاج إلى الاتصال مرة واحدة، وإلى متصفح من عام 2023 أو أحدث. أما السهل والمتوسط فيعملان دائمًا.
imported = أُضيف:
imported-nothing = لم يُضف شيء.
imported-all = كل ما في الملف موجود هنا الآن.
imported-count = { $kind ->
   *[games] مباريات سابقة
    [running] مباريات غير منتهية
    [rules] مجموعات قواعد
    [set-ups] إعدادات مباريات
    [days] مباريات يومية مكتملة
    [rivals] خصوم مهزومون في السلّم
    [people] الأشخاص
}: { $count }
left-out = تُرك:
left-out-count = { $why ->
   *[damaged] تالف
    [newer] من إصدار أحدث من لودو
    [mismatch] رمياته لم تجتز الفحص
    [own] يحتفظ هذا الجهاز بنسخته
    [room] لا مساحة على هذا الجهاز
}: { $count }
notice-import-foreign = هذا الملف ليس ملف تصدير من لودو، أو هو مقطوع قبل نهايته.
notice-import-newer = هذا الملف من إصدار أحدث من لودو. حدّث التطبيق لتستورده.
notice-import-too-large = هذا الملف أكبر من أن يُستورد. الحد الأقصى { $most } ميغابايت.
notice-no-randomness = لم يعطِ هذا الجهاز أرقامًا عشوائية، لذلك تعذّر ختم النرد.
notice-account-deleted = تم حذف حسابك.
notice-deletion-waits = حُذفت بياناتك على الإنترنت من هذا الجهاز. وسيبلغ لودو الخادم حالما يصل إليه.
notice-guest-deleted = حُذفت بياناتك على الإنترنت.
notice-not-exported = لا يمكن قراءة بعض المحفوظات الآن، لذا لم يُنشأ أي ملف.
notice-exported-parts = عدد الملفات التي تشغلها مبارياتك: { $count }. احتفظ بها كلها، واستورد كلًا منها.
notice-language = تعذّر تحميل لغتك. يواصل لودو المحاولة.

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = رمزك في لودو هو { $code }
mail-body =
    اكتب هذا الرمز في لودو لتسجيل الدخول:

    { $code }

    يعمل مرة واحدة، خلال عشر دقائق. لا تعطه لأحد أبدًا.
    إذا لم تطلبه، فلا داعي لفعل أي شيء.
staff-title = قسائم لودو
staff-key = مفتاح الموظفين
staff-code = رمز القسيمة
staff-check = فحص
staff-redeem = صرف
staff-forget = انسَ المفتاح
staff-valid = صالحة
staff-used = استُخدمت من قبل
staff-expired = انتهت صلاحيتها
staff-redeemed = تم صرفها
staff-wrong-key = مفتاح الموظفين خاطئ
staff-unknown = لا توجد قسيمة بهذا الرمز
staff-spent = استُخدمت من قبل أو انتهت صلاحيتها
staff-unreachable = الخادم لا يرد
staff-unreachable-about = افحص القسيمة من جديد لتعرف هل صُرفت.
fault = { $fault ->
    [unauthorized] لم تسجّل الدخول.
    [not_seated] ليس لك مقعد في هذه الغرفة.
    [not_host] لا يستطيع ذلك إلا المضيف.
    [not_your_turn] ليس هذا دورك.
    [no_such_room] لا توجد غرفة بهذا الرمز.
    [no_such_handover] استُخدم هذا الرابط من قبل، أو انتهت صلاحيته.
    [no_such_route] لا يوجد هذا المسار على الخادم.
    [wrong_method] يحتاج هذا المسار إلى طريقة طلب أخرى.
    [stale] تغيّرت الغرفة في هذه الأثناء.
    [room_full] الغرفة ممتلئة.
    [started] بدأت المباراة بالفعل.
    [not_started] لم تبدأ المباراة.
    [not_over] لم تنتهِ المباراة.
    [second_salt] سبق أن أرسلت إضافتك العشوائية للنرد.
    [too_many_rooms] أنت في غرف مفتوحة كثيرة جدًا.
    [too_large] الطلب كبير جدًا.
    [too_slow] تأخر وصول الطلب كثيرًا.
    [bad_field] أحد حقول الطلب خاطئ.
    [illegal_action] القواعد لا تسمح بذلك.
    [too_few_players] عدد اللاعبين لا يكفي.
    [rate_limited] وصلت طلبات كثيرة جدًا من شبكتك.
    [unavailable] لا يستطيع الخادم فعل ذلك الآن.
    [bad_email] هذا ليس عنوان بريد إلكتروني.
    [wrong_code] هذا الرمز خاطئ أو انتهت صلاحيته.
    [too_many_codes] وصل إلى هذا العنوان ما يكفي من الرموز الآن.
    [mail_down] تعذّر إرسال البريد.
    [signed_in] سجّلت الدخول بعنوان آخر.
    [account_needed] يحتاج هذا إلى حساب مؤكد.
    [terms_needed] يجب الموافقة على الشروط الحالية أولًا.
    [banned] هذا الحساب محظور.
    [must_wait] عليك الانتظار قبل بحثك التالي.
    [switched_off] هذا الخادم لا يوفّر ذلك.
    [no_such_offer] هذا العرض غير موجود.
    [sold_out] نفد هذا العرض.
    [too_few_credits] رصيدك المؤكد لا يكفي.
    [no_such_coupon] هذه القسيمة غير موجودة.
    [coupon_spent] استُخدمت هذه القسيمة أو انتهت صلاحيتها.
    [members_only] هذه الطاولة لأعضائها فقط.
    [table_full] هذه الطاولة ممتلئة.
    [name_refused] لا يمكن عرض هذا الاسم على الغرباء.
   *[other] لم يسمح الخادم بذلك.
}
push-turn = دورك يا { $name }
push-over = انتهت المباراة. شاهد من فاز!
push-waiting = { $name } في انتظار اللعب
push-game = لودو: { $names }
