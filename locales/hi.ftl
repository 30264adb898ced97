# Model-written. Corrections from native speakers are welcome.

## Everywhere

language-name = हिन्दी
language-direction = ltr
app-name = लूडो
back = वापस
close = बंद करें
dismiss = हटाएँ
try-again = फिर कोशिश करें
home = होम
save = सेव करें
copy = कॉपी करें
copy-done = कॉपी हो गया
copy-failed = चुनकर कॉपी करें
percent = { $value }%
decimal-mark = {"."}
full-stop = ।
start-too-old = यह ब्राउज़र लूडो के लिए बहुत पुराना है। इसे या Android System WebView को अपडेट करें, या iOS को 16.4 या उससे नया करें।
start-failed = लूडो लोड नहीं हो पाया। अपना कनेक्शन देखें और इसे फिर से खोलें।
loading-failed = यह स्क्रीन लोड नहीं हो सकी। अपना कनेक्शन जाँचें। लूडो कोशिश करता रहेगा।

## Players

colour-name = { $colour ->
   *[red] लाल
    [green] हरा
    [yellow] पीला
    [blue] नीला
    [white] सफ़ेद
    [black] काला
    [purple] बैंगनी
    [orange] नारंगी
}
colour = { $colour ->
   *[red] लाल
    [green] हरे
    [yellow] पीले
    [blue] नीले
    [white] सफ़ेद
    [black] काले
    [purple] बैंगनी
    [orange] नारंगी
}
level = { $level ->
   *[person] इंसान
    [random] मनमौजी
    [easy] आसान
    [medium] मध्यम
    [hard] कठिन
}
computer = { level } कंप्यूटर
computer-name = { $colour ->
   *[red] रूबी
    [green] मिट्ठू
    [yellow] सूरज
    [blue] गगन
    [white] मोती
    [black] कोयल
    [purple] जामुन
    [orange] गेंदा
}
name-of-computer = { $name } ({ $computer })
place = { $place ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [5] पाँचवाँ
    [6] छठा
   *[other] { $place }वाँ
}
pieces-home = { $count } घर में
squares-come = प्रगति: { $count } खाने
team = टीम { $letter }
team-letter = { $team ->
   *[0] A
    [1] B
}
partner-of = { $partner } के साथी
people = लोग
person-new = नया व्यक्ति
person-name = नाम, चाहें तो
person-face = चेहरा
face = { $face ->
   *[fox] लोमड़ी
    [unicorn] यूनिकॉर्न
    [tiger] बाघ
    [turtle] कछुआ
    [panda] पांडा
    [dog] पिल्ला
    [cat] बिल्ली
    [frog] मेंढक
    [lion] शेर
    [rabbit] खरगोश
    [owl] उल्लू
    [bear] भालू
    [monkey] बंदर
    [penguin] पेंगुइन
    [octopus] ऑक्टोपस
    [koala] कोआला
    [chick] चूज़ा
    [elephant] हाथी
    [butterfly] तितली
    [mouse] चूहा
    [whale] व्हेल
    [sunflower] सूरजमुखी
    [pig] पिगी
    [rocket] रॉकेट
}
person-colour = पसंदीदा रंग
person-edit = नाम या चेहरा बदलें
person-is-me = अकेले, सीढ़ी पर और ऑनलाइन यही खेलते हैं
person-switch = बदलें
person-switch-to = { $name } पर बदलें
person-name-taken = यह नाम यहाँ पहले से है। कोई अक्षर या उपनाम जोड़ें।
person-face-taken = कोई पहले से सिर्फ़ इसी चेहरे से जाना जाता है। नाम लिखें, या दूसरा चेहरा चुनें।
people-too-many = लूडो { $most } लोगों तक रखता है। पहले किसी को हटाएँ या मिलाएँ। मेहमान हमेशा खेल सकता है।
pick-face = चेहरा चुनें
who-are-you = आप कौन हैं?
who-are-you-about = अपनी जीतें सहेजने के लिए चेहरा चुनें।
not-now = अभी नहीं
merge = किसी और से मिलाएँ
merge-ask = क्या { $name } यहाँ दो बार हैं? दूसरा चुनें।
merge-text = { $gone } के सारे खेल { $kept } के गिने जाएँगे, और सिर्फ़ { $kept } रहेंगे। इसे पलटा नहीं जा सकता।
merge-yes = मिला दें
merge-have-met = ये दोनों एक ही खेल में खेल चुके हैं, इसलिए एक व्यक्ति नहीं हो सकते।
remove = इन्हें हटाएँ
remove-ask = { $name } को हटाएँ?
remove-text = पिछले खेलों से नाम हट जाएगा, और सिलसिला व सीढ़ी मिट जाएँगे। बाकी सबके नतीजे बने रहेंगे।
remove-is-playing = ये एक अधूरे खेल में हैं। पहले उसे पूरा करें या छोड़ दें।
namesakes-ask = क्या फ़ाइल के “{ $theirs }” और इस डिवाइस के “{ $own }” एक ही हैं?
namesakes-same = एक ही हैं
namesakes-other = कोई और
namesakes-all = सबके लिए हाँ

## Home

tagline = नियम आपके, और पासे खुद जाँच लें।
continue = जारी रखें
play = खेलें
play-again = फिर खेलें
door-computer = कंप्यूटर
door-together = साथ में
door-friends = दोस्त
people-as = लोग। आप { $name } के रूप में खेल रहे हैं
ladder-step = प्रतिद्वंद्वी { $step } / { $steps }
quick-game = झटपट खेल
quick-game-about = एक टैप, बस कुछ मिनट
against-computer = कंप्यूटर से मुकाबला
pass-phone = एक फ़ोन, बारी-बारी
services = पब्लिक टेबल और लीग

## Set-up

setup-game = खेल
setup-title = कौन खेल रहा है?
setup-hint = बैठाने के लिए चेहरा दबाएँ
setup-needs = शुरू करने के लिए { $count } खिलाड़ी बैठाएँ
setup-full = इस खेल में सिर्फ़ { $most } सीटें हैं
setup-left-out = इस खेल में { $most } सीटें हैं। बाहर: { $names }।
guest = मेहमान
tray-new = नया
more-games = और
unseat = बोर्ड से हटाएँ
real-dice = अपना पासा
real-dice-about = असली पासे फेंकें, और जो आए उसे दबाएँ।
real-dice-text = लोग अपना पासा फेंकते हैं, इसलिए इस खेल पर सील नहीं है। कंप्यूटर ऐप में फेंकते हैं।
real-dice-ask = पासा फेंकें, और जो आए उसे दबाएँ
real-dice-first = दोनों पासे फेंकें, और पहले का अंक दबाएँ
real-dice-second = अब दूसरे पासे का अंक दबाएँ
real-dice-over = कोई और अंक दबाने पर फिर से शुरू होगा
confirm-die = पक्का करने के लिए { $die } फिर दबाएँ
setup-minutes = करीब { $minutes } मिनट
help-small = छोटों के लिए मदद
help-for = { $name } के लिए मदद
help-who = मदद किसे मिले?
help-none = कोई चालू नहीं
help-about = मदद पासे को कभी नहीं छूती। सबसे अच्छी चाल और बढ़त ऑफ़लाइन खेलों के लिए हैं, आज के खेल और सीढ़ी के लिए नहीं, और सबको दिखती हैं।
show-best = सबसे अच्छी चाल दिखाएँ
show-best-about = सही गोटी उछलती है। चुनाव फिर भी उनका है।
start-help = बढ़त
start-help-about = कितनी गोटियाँ घर से शुरू हों।
start-cut = इन नियमों में { $name } की बढ़त घटकर { $count } रह जाती है।
confirm-moves = मेरी चाल पक्की करें
confirm-moves-about = पहली बार दबाने पर चाल दिखती है, दूसरी बार चलती है।
confirm-move = गोटी { $piece } चलने के लिए फिर दबाएँ
had-start = { $name } की बढ़त: { $count } पहले से घर में।
start = शुरू करें
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
name-taken = यह नाम किसी और खिलाड़ी का है।
preset = { $preset ->
   *[classic] क्लासिक
    [league] रेस
    [teams] टीमें
    [quick] झटपट
    [duel] टक्कर
    [parchis] पारचीस
    [german] जर्मन
    [american] अमेरिकी
    [parchis_two_dice] 2 पासों का पारचीस
    [nigerian] नाइजीरियाई
}
preset-changed = { $preset }, अपने नियमों से
preset-about = { $preset ->
   *[classic] परिवार वाला खेल, जो आखिरी स्थान तक चलता है।
    [league] किसी एक की सब गोटियाँ घर पहुँचीं, तो खेल खत्म।
    [teams] लाल और पीला एक तरफ़, हरा और नीला दूसरी तरफ़।
    [quick] सबकी दो-दो गोटियाँ, एक पहले से खुली।
    [duel] सफ़ेद से काले की टक्कर, कोई खाना सुरक्षित नहीं।
    [parchis] स्पेन का खेल: नाके, और काटने पर 20 कदम।
    [german] एक खाने में एक गोटी, और कोई जगह सुरक्षित नहीं।
    [american] दो पासे, नाके, और डबल पर चार चालें।
    [parchis_two_dice] दो पासों से पारचीस। डबल पर पासे फिर मिलते हैं।
    [nigerian] दो पासे, और काटते ही आपकी गोटी घर पहुँचती है।
}
indian = भारतीय
indian-about = पहले काटें, फिर घर जाएँ। जोड़ी नहीं कटती।
many-suggests-quick = पाँच-छह में देर लगती है। “झटपट” चुनें
house-rules = अपने नियम
house-rules-changes = { $count ->
    [0] कोई बदलाव नहीं
    [one] { $count } बदलाव
   *[other] { $count } बदलाव
}
switch = { $switch ->
   *[one_releases] 1 पर भी खुले
    [capture_bonus] काटने पर बोनस
    [home_bonus] घर पहुँचने पर बोनस
    [three_sixes_forfeit] तीन छक्कों पर बारी खत्म
    [unplayable_six_rolls_again] हर छक्के पर फिर फेंकें
    [safe_squares] सुरक्षित खाने
    [blockades] दीवार
    [three_tries] तीन मौके
    [head_start] एक गोटी पहले से खुली
    [must_capture] काटना ज़रूरी
    [no_stacking] गोटी पर गोटी नहीं
    [safe_pairs] जोड़ी नहीं कटती
    [capture_to_go_home] पहले काटें, फिर घर
    [goal_jumping] घर में लाँघना
    [two_colours] सबके दो-दो रंग
}
switch-about = { $switch ->
   *[one_releases] 1 आने पर भी गोटी खुलती है।
    [capture_bonus] गोटी काटने पर पासा फिर मिलता है।
    [home_bonus] गोटी घर पहुँचने पर पासा फिर मिलता है।
    [three_sixes_forfeit] लगातार तीसरे 6 पर चाल नहीं मिलती।
    [unplayable_six_rolls_again] 6 पर कोई गोटी न चल सके, तब भी पासा फिर मिलता है।
    [safe_squares] स्टार्ट और तारे पर गोटी नहीं कटती।
    [blockades] दो गोटियाँ साथ हों, तो विरोधी का रास्ता रोकती हैं।
    [three_tries] कोई गोटी बाहर न हो, तो पासा तीन बार मिलता है।
    [head_start] एक गोटी शुरू से ही स्टार्ट पर होती है।
    [must_capture] गोटी कट सकती हो, तो काटनी ही होगी।
    [no_stacking] रास्ते में आपकी गोटियाँ सिर्फ़ सुरक्षित खानों पर साथ रह सकती हैं।
    [safe_pairs] दो गोटियाँ साथ हों, तो कट नहीं सकतीं।
    [capture_to_go_home] कोई गोटी काटने के बाद ही आपकी गली खुलती है।
    [goal_jumping] घर के खानों में गोटियाँ एक-दूसरे को लाँघ सकती हैं।
    [two_colours] दो खिलाड़ी हों, तो दोनों दो-दो रंगों से खेलते हैं।
}
switch-idle = “{ $rule }” के साथ इसका कोई असर नहीं।
switch-set = { $name }: { $state ->
   *[on] चालू
    [off] बंद
}
pieces-set = सबकी { $count } गोटियाँ
pieces = हर एक की गोटियाँ
pieces-about = गोटियाँ कम, तो खेल छोटा।
finish-title = खेल का अंत
finish = { $finish ->
   *[places] आखिरी स्थान तक खेलें
    [first_by_progress] जो पहले घर, बाकी दूरी से
    [first_by_home] जो पहले घर, बाकी घर की गोटियों से
    [first_piece] पहली गोटी घर, तो जीत
}
finish-about = { $finish ->
   *[places] खेल तब तक चलता है, जब तक एक ही खिलाड़ी न बचे। जो पहले पूरा करे, उसका स्थान पहले।
    [first_by_progress] किसी की सारी गोटियाँ घर पहुँचते ही खेल खत्म। बाकी का स्थान इससे बनता है कि उनकी गोटियाँ कितनी दूर पहुँचीं।
    [first_by_home] किसी की सारी गोटियाँ घर पहुँचते ही खेल खत्म। बाकी का स्थान घर पहुँची गोटियों की गिनती से बनता है, और वह बराबर हो तो चली हुई दूरी से।
    [first_piece] जिसकी गोटी सबसे पहले घर पहुँचे, उसकी जीत। बाकी का स्थान इससे बनता है कि उनकी गोटियाँ कितनी दूर पहुँचीं।
}
save-rules = ये नियम सेव करें
save-rules-text = अगली बार इन्हें नाम से चुन सकते हैं। पहले रखे हुए नाम से सेव करने पर उस नाम के पुराने नियम बदल जाएँगे।
save-rules-name = इन नियमों का नाम
save-rules-example = हमारे नियम
save-rules-taken = यह नाम ऐप के अपने एक खेल का है।
delete-rules = “{ $name }” मिटाएँ
delete-rules-ask = “{ $name }” मिटा दें?
delete-rules-text = जिन खेलों में ये नियम हैं, उनमें बने रहेंगे।
delete-rules-no = रहने दें
reset-rules = फिर से सादा खेल: { $preset }

## The table

board = बोर्ड। गोटियाँ कहाँ हैं, यह मेन्यू से जान सकते हैं।
menu = मेन्यू
table-unsaved = सेव नहीं हुआ
table-over = खेल पूरा हुआ!
roll = फेंकें
move = चलें
is-playing = { $name } की बारी चल रही है
leading = सबसे आगे
progress = { $percent }% रास्ता पूरा, { $count } घर में
die-unrolled = पासा, अभी फेंका नहीं गया
dice-unrolled = पासे, अभी फेंके नहीं गए
first-roll = { $board ->
   *[cross] “फेंकें” या पासा दबाएँ
    [duel] 6 आने पर गोटी खुलती है
    [two-dice] “फेंकें” या पासे दबाएँ
}
turn-yours = आपकी बारी, { $name }
turn-again = फिर फेंकें, { $name }
turn-theirs = { $name } की बारी
rolling = { $name } का पासा…
rolled = { $name } का { $dice } आया
you-rolled = { $name }, आपका { $dice } आया
moment-capture = { $name } ने { $victims } को काटा!
moment-home = { $name } की गोटी घर पहुँची!
moment-all-home = { $name } की सब गोटियाँ घर में!
moment-sent-back = { $name } की गोटी अड्डे लौटी!
counts = { $name } को { $count } कदम मिले
left-to-play = चलना बाकी: { $amounts }
bonus-earned = इस पर { $count } कदम मिले
bonus-lost = कोई गोटी { $count } नहीं चल सकती
dice-lost = कोई गोटी { $amounts } नहीं चल सकती
six-counts-seven = इस 6 पर 7 कदम
undersides-count = जोड़ा आने पर नीचे के अंक भी चलते हैं
choose-piece = गोटी चुनें
choose-square = चुनें कि गोटी { $piece } कहाँ जाए
other-piece = दूसरी गोटी
roll-first = पहले पासा फेंकें
throw-goes-on = छक्का: दाँव जारी है
tries-left = { $left ->
    [one] बस { $left } मौका बाकी
   *[other] { $left } मौके बाकी
}
moving-for = { $partner } के लिए चाल
piece-does = गोटी { $piece }: { $does }
pieces-do = गोटी { $pieces }: { $does }
piece-reason = गोटी { $piece } { $reason }
hint = सुझाव
hint-text = सुझाव: गोटी { $piece } { $reason }।
hint-close = मामूली फ़र्क: गोटी { $piece } { $reason }।
hint-next = इसके बाद: गोटी { $piece } ({ $does })।
hint-two-parts = सुझाव: गोटी { $piece } चलें। फिर गोटी { $then } { $reason }।
hint-two-moves = सुझाव: गोटी { $piece } चलें, फिर गोटी { $then }।
reason = { $kind ->
    [captures] { $colour } को काटेगी
    [chases] { $colour } का पीछा करेगी
    [home] घर पहुँचेगी
    [lane] गली में सुरक्षित रहेगी
    [out] खुलेगी
    [escapes] { $colour } से बच निकलेगी
    [blocks] दीवार बनाएगी
    [barrier] नाका बनाएगी
    [pair] सुरक्षित जोड़ी बनाएगी
    [shelters] सुरक्षित खाने पर पहुँचेगी
    [avoids] चलने से गोटी { $other } ज़्यादा सुरक्षित जगह रहेगी
    [keeps] चलने से गोटी { $other } सुरक्षित रहेगी
    [protects] गोटी { $other } को बचाएगी
    [lets-chase] चलने से गोटी { $other } { $colour } का पीछा करती रहेगी
    [waits] बढ़ेगी, क्योंकि गोटी { $other } जहाँ है सुरक्षित है
    [ahead] गोटी { $other } से आगे है
    [behind] गोटी { $other } से पीछे है
   *[only] ही चल सकती है
    [throw] को चलना इस दाँव के सबसे अच्छे तरीके का हिस्सा है
}
figure = { $kind ->
    [setback] वह गोटी { $squares ->
        [one] { $squares } खाना पीछे जाएगी।
       *[other] { $squares } खाने पीछे जाएगी।
    }
    [setback-many] वे गोटियाँ { $squares } खाने पीछे जाएँगी।
    [setback-other] गोटी { $other } से { $squares } होते।
    [home] तब { $pieces } में से { $count } घर में।
    [flight] गोटी { $piece } को खतरा: रुकने पर { $staying }, चलने पर { $moving }।
    [shield] उसे खतरा: { $with }, और गोटी { $other } चलने पर { $without }।
    [threat] काटने का मौका: { $with }, और गोटी { $other } चलने पर { $without }।
    [danger-after] पूरी चाल के बाद गोटी { $piece } को खतरा: { $with }।
   *[danger] पर तब गोटी { $piece } को खतरा: { $with }।
}
chance = { $kind ->
    [none] कोई नहीं
    [tiny] न के बराबर
    [most] 10 में 9 से ज़्यादा
   *[about] लगभग { $throws } में { $times }
}
victims = { $count ->
    [1] { $colour }
    [one] { $colour } की { $count } गोटी
   *[other] { $colour } की { $count } गोटियों
}
move-offer = { $kind ->
    [capture] { $victims } को काटेगी
    [home] घर पहुँचेगी
    [out] खुलेगी
    [out-to] खुलेगी
    [star] तारे पर जाएगी
    [start] सुरक्षित स्टार्ट पर जाएगी
    [into-lane] गली में जाएगी
    [along-lane] गली में आगे बढ़ेगी
    [safe] सुरक्षित खाने पर जाएगी
    [round] फिर चक्कर लगाएगी
   *[forward] { $squares } कदम आगे जाएगी
}
choice-title = { $kind ->
    [capture] काटें
    [home] घर जाएँ
    [out] खोलें
    [out-to] खोलें
    [star] तारे पर
    [start] सुरक्षित जगह
    [into-lane] गली में
    [along-lane] गली में आगे
    [safe] सुरक्षित जगह
    [round] फिर चक्कर
   *[forward] { $squares } आगे
}
choice-rank = { $rank ->
    [base] अड्डे से
    [back] सबसे पीछे की
    [near-back] पीछे वाली
    [middle] बीच वाली
    [near-front] आगे वाली
   *[front] सबसे आगे की
}
choice-left = फिर { $left } बाकी
choice-locked = गली अभी बंद है
choice-victims = { $victims } को लौटाएगी
why-yours = { $why ->
   *[six] गोटी खोलने को 6 चाहिए
    [one-or-six] गोटी खोलने को 1 या 6 चाहिए
    [five] गोटी खोलने को 5 चाहिए
    [own-piece] रास्ते में आपकी ही गोटी है
    [five-in-all] गोटी खोलने को 5 चाहिए, एक पासे पर या दोनों मिलाकर
}
why-theirs = { $why ->
   *[six] खोलने को 6 चाहिए
    [one-or-six] खोलने को 1 या 6 चाहिए
    [five] खोलने को 5 चाहिए
    [own-piece] रास्ते में उनकी ही गोटी है
    [five-in-all] खोलने को 5 चाहिए, एक पासे पर या दोनों मिलाकर
}
why = { $why ->
    [third-six] तीसरा छक्का: बारी गई
    [blockade] रास्ते में दीवार है
    [too-far] { $count } ज़्यादा है
    [seven-too-far] इस 6 पर 7 कदम, जो ज़्यादा हैं
    [barrier] रास्ते में नाका है
    [full-square] उसका खाना भरा है
    [no-jumping] घर में लाँघना मना है
    [at-home] पहले से घर में है
    [count-in-base] { $count } कदम से गोटी नहीं खुलती
    [come-out] { $count } पर गोटी खोलनी ही होगी
    [clear-start] पहले स्टार्ट खाली करना होगा
    [open-barrier] 6 पर नाका खोलना ही होगा
    [capture] काटना ज़रूरी है
   *[other] रास्ते में दूसरी गोटियाँ हैं
    [third-double] तीसरा डबल: बारी गई
    [double-opens] डबल पर नाका खोलना ही होगा
    [safe-rival] उस सुरक्षित खाने पर विरोधी है
    [same-pair] नाका जोड़ी में आगे नहीं बढ़ सकता
}
too-far-for = गोटी { $piece } के लिए { $count } ज़्यादा है
spared = { $by ->
    [pair] जोड़ी नहीं कटती
   *[square] सुरक्षित खाने पर नहीं कटती
    [other-die] नहीं कटती: दूसरा पासा कोई और गोटी नहीं चल सकती
}
told-move = { $name } का { $dice } आया और { $kind ->
    [capture] गोटी ने { $victims } को काटा
    [home] गोटी { $piece } घर पहुँची
    [out] गोटी { $piece } खुली
    [out-to] गोटी खुलकर { $square } पर पहुँची
    [to] गोटी { $square } पर पहुँची
    [star] गोटी तारे पर पहुँची
    [start] गोटी सुरक्षित स्टार्ट पर पहुँची
    [into-lane] गोटी गली में पहुँची
    [safe] गोटी सुरक्षित खाने पर पहुँची
    [round] गोटी फिर चक्कर पर निकली
   *[forward] गोटी{"\u00A0"}{ $piece } आगे बढ़ी
}
told-for-partner = { $told }, { $partner } के लिए
told-placed = { $name } को { $place } स्थान!
told-sent-back = { $name } का तीसरा 6 आया और गोटी { $piece } वापस गई
told-sent-back-double = { $name } का तीसरा डबल आया और गोटी { $piece } वापस गई
told-skipped = { $name } की बारी छूट गई
told-draw = ड्रॉ पर सहमति हो गई
said-no-move = { $name } का { $dice } आया, चाल नहीं
said-move = { $name } { $kind ->
    [capture] ने { $victims } को काटा
    [home] की गोटी घर पहुँची
    [out] की गोटी खुली
    [out-to] की गोटी खुलकर { $square } पर
    [to] की गोटी { $square } पर
    [into-lane] की गोटी गली में
   *[forward] { $squares } कदम आगे
}
said-total = { $name } { $squares ->
    [0] वहीं पर
   *[other] { $squares } कदम आगे
}
said-lost = { $name }, आपकी गोटी { $piece } वापस अड्डे में

## The table's sheets

log = पिछली बारियाँ
log-empty = अभी किसी ने पासा नहीं फेंका।
position = गोटियाँ कहाँ हैं
position-key = खानों पर चाल की दिशा में 1 से { $last } तक नंबर हैं। स्टार्ट ये हैं: { $starts }।
position-start = { $colour } का { $number } पर
needs-capture = घर जाने से पहले गोटी काटनी होगी।
whereabouts = { $kind ->
    [base] अड्डे में
    [home] घर में
    [lane] गली में, घर से { $left } कदम दूर
    [safe] खाना नंबर { $number } पर सुरक्षित, घर से { $left } कदम दूर
    [duel] { $square } पर
    [duel-home] घर में, { $square } पर
    [locked] खाना नंबर { $number } पर
    [safe-locked] खाना नंबर { $number } पर सुरक्षित
    [goal] घर में, 4 में से खाना नंबर { $number } पर
    [corner] खाना नंबर { $number } पर, अपने स्टार्ट से ठीक पहले
   *[track] खाना नंबर { $number } पर, घर से { $left } कदम दूर
}
in-pair = { $kind ->
    [barrier] नाके का हिस्सा
    [blocks] दीवार का हिस्सा
   *[pair] सुरक्षित जोड़ी का हिस्सा
}
seal-title = पासे सीलबंद हैं
seal-text = पहला पासा फेंकने से पहले ही हर खिलाड़ी के पासे ताश की गड्डी की तरह फेंटकर सीलबंद कर दिए गए थे। अब इन्हें कोई नहीं बदल सकता, कंप्यूटर भी नहीं। खेल खत्म होने पर सील खुलती है और आप हर पासा जाँच सकते हैं।
seal-sixes = अब तक के छक्के
seal-show = सील देखें
seal-proof = पासे एक गुप्त कुंजी से फेंटे जाते हैं, जो खेल खत्म होने पर दिखाई जाती है। सील की छाप उसी कुंजी की पहचान है, जैसे अँगूठे का निशान।
commitment = सील की छाप
who-plays = कौन खेले
who-plays-text = कंप्यूटर कभी भी कोई सीट सँभाल सकता है और लौटा भी सकता है। स्कोर में खेल उसी का गिना जाता है, जिसने उसका सबसे ज़्यादा हिस्सा खेला।
who-plays-seat = { $name } की सीट पर कौन खेले
keep-playing = खेलते रहें
new-rules = नियम बदलें
new-rules-ask = दूसरे नियमों से फिर शुरू करें?
new-rules-text = खेल जिन नियमों से शुरू हुआ, उन्हीं से चलता है। नया खेल शुरू करने पर यह अधूरा छूट जाएगा।
new-rules-placed-text = खेल जिन नियमों से शुरू हुआ, उन्हीं से चलता है। नया खेल शुरू करने पर इसे कंप्यूटर पूरा कर देंगे, और अब तक मिले स्थान बने रहेंगे।
new-rules-yes = नए नियम चुनें
give-up = अधूरा छोड़ें
give-up-ask = यह खेल अधूरा छोड़ दें?
give-up-text = यह अभी सबके लिए खत्म हो जाएगा और कोई नहीं जीतेगा। इसके पासे आप फिर भी जाँच सकते हैं।
give-up-placed-text = किसी का खेल पूरा हो चुका है। बाकी खेल कंप्यूटर तुरंत खेल सकते हैं, ताकि अब तक मिले स्थान बने रहें।
keep-places = स्थान बने रहने दें
give-up-all = बिना विजेता खत्म करें
give-up-one = एक सीट कंप्यूटर को दें
finishing = कंप्यूटर खेल पूरा कर रहे हैं
let-finish = कंप्यूटर को पूरा करने दें
let-finish-ask = कंप्यूटर को खेल पूरा करने दें?
let-finish-text = कंप्यूटर इन्हीं सीलबंद पासों से हर सीट का खेल तुरंत आखिर तक खेल देंगे। नतीजा स्कोर में गिना जाएगा।
let-finish-real-text = कंप्यूटर हर सीट के लिए पासा फेंककर तुरंत आखिर तक खेल देंगे। नतीजा स्कोर में गिना जाएगा।
let-finish-yes = खेल पूरा करें
draw = ड्रॉ मान लें
draw-ask = खेल ड्रॉ मान लें?
draw-text = { $players }, दोनों की हाँ ज़रूरी है। दोनों को पहला स्थान मिलेगा।
draw-yes = हम दोनों राज़ी हैं

## Result

result-winners = { $count ->
    [one] { $names } की जीत!
   *[other] { $names } की जीत!
}
result-draw = खेल ड्रॉ रहा
result-given-up = अधूरा छोड़ा
result-settled = बाकी खेल कंप्यूटर ने खेला।
wins-this-month = इस महीने { $count } जीत
line-most-captures = सबसे ज़्यादा गोटियाँ काटीं: { $count }
line-comeback = { $squares } खाने पीछे से वापसी
line-unlucky = हार नहीं मानी। { $rolls } बार में छक्के: { $sixes }
line-lead = खानों की बढ़त: { $squares }
line-close = बस थोड़ा सा! बचे खाने: { $squares }
line-all-home = सारी गोटियाँ घर पहुँचाईं
line-captures = गोटियाँ काटीं: { $count }
line-sixes = { $count } छक्के फेंके
line-well-played = खेलने के लिए शुक्रिया!
rival-left = “जल्दी लौटना। मैं यहीं हूँ।”
award-captures = सबसे ज़्यादा काटीं
award-comeback = सबसे शानदार वापसी
award-unluckiest = सबसे कम छक्के
result-share = शेयर
result-share-picture = तस्वीर शेयर करें
result-share-failed = इस डिवाइस से तस्वीर शेयर नहीं हो पाई। स्क्रीनशॉट से भी काम चल जाएगा।
games-together = { $count ->
    [0] अभी साथ में कोई खेल पूरा नहीं हुआ
    [one] साथ में { $count } खेल
   *[other] साथ में { $count } खेल
}
rematch-join = अगली बाज़ी में जुड़ें
rematch-for-fun = { $rematch } (कुछ नहीं मिलेगा)
check-dice = पासे जाँचें
forget = यह खेल मिटाएँ
forget-ask = यह खेल मिटा दें?
forget-text = इसका रिकॉर्ड हमेशा के लिए मिट जाएगा और यह स्कोर में नहीं गिना जाएगा।
forget-no = रहने दें

## Review

review = समीक्षा
review-working = हर पासा और हर चाल देख रहे हैं…
review-too-long = यह खेल समीक्षा के लिए बहुत लंबा है। पासे और चालें मिलाकर सीमा { $most } है।
chart-title = कब कौन जीत रहा था
chart-text = जिस रंग की पट्टी जितनी मोटी, उसके जीतने की संभावना उतनी ज़्यादा।
chart-start = शुरू
chart-end = अंत
chart-range = { $names }: संभावना { $low }% से { $high }% के बीच।
marks-title = किस्मत और हुनर
marks-text = एक अंक यानी जीतने का 100 में 1 मौका। मौका कई बार बन और बिगड़ सकता है, इसलिए अंक 100 से ऊपर भी जा सकते हैं। सबसे अच्छी चाल वह है, जो कठिन कंप्यूटर चलता।
marks-luck = किस्मत में खेल का हर पासा गिना जाता है, प्रतिद्वंद्वियों का भी।
luck = { $grade ->
    [very-bad] बहुत खराब किस्मत
    [bad] थोड़ी खराब किस्मत
   *[even] ठीक-ठाक किस्मत
    [good] थोड़ी अच्छी किस्मत
    [very-good] बहुत अच्छी किस्मत
}
luck-points = { $points ->
    [0] पासों का हिसाब बराबर रहा।
    [one] पासों ने { $points } अंक { $sign ->
        [minus] छीना
       *[plus] दिया
    }।
   *[other] पासों ने { $points } अंक { $sign ->
        [minus] छीने
       *[plus] दिए
    }।
}
skill = { $grade ->
   *[none] चाल चुनने का मौका नहीं आया
    [learning] सीखना जारी है
    [fair] ठीक-ठाक चालें
    [good] अच्छी चालें
    [great] शानदार चालें
    [perfect] अचूक चालें
}
skill-points = { $choices ->
    [one] { $choices } बार
   *[other] { $choices } बार
} में से { $best } बार सबसे अच्छी चाल। { $points ->
    [0] कोई अंक नहीं गँवाया।
    [one] { $points } अंक गँवाया।
   *[other] { $points } अंक गँवाए।
}
marks-own = किसी इंसान की जगह कंप्यूटर ने जो चालें चलीं, वे नहीं गिनी गईं।
marks-helped = इस खेल में सबसे अच्छी चाल दिखाई गई थी।
slips-title = सबसे महँगी पड़ी चालें
slips-none = यहाँ किसी चाल से एक अंक जितना भी नुकसान नहीं हुआ।
slip-cost = इस चाल से { $points ->
    [one] { $points } अंक गया
   *[other] { $points } अंक गए
}
slip-played = जो चली
slip-best = सबसे अच्छी
slip-show = पूरा बोर्ड देखें
slip-retry = फिर आज़माएँ
slip-reveal = जवाब दिखाएँ
retry-ask = अब आप कौन-सी गोटी चलेंगे?
retry-verdict = { $verdict ->
    [best] हाँ, यही सबसे अच्छी चाल है!
    [played] खेल में यही चाल चली गई थी। इससे अच्छी एक चाल है।
   *[other] इससे अच्छी भी एक चाल है।
}
replay-title = रीप्ले
replay-play = रीप्ले चलाएँ
replay-pause = रीप्ले रोकें
replay-captures = गोटी कटी
replay-slips = महँगी पड़ी चाल
replay-back = एक कदम पीछे
replay-next = एक कदम आगे
replay-step = { $steps } में से कदम { $step }

## Dice check

dice-check = पासों की जाँच
verdict-checked = जाँच में सही
verdict-partly = कुछ जाँच हुई
verdict-no-seal = सील नहीं
finding-no-seal = यह खेल असली पासे से खेला गया, इसलिए जाँचने के लिए कोई सील नहीं है। हर चाल नियमों के अनुसार है।
verdict-mismatch = मेल नहीं
finding-checked = { $rolls ->
    [0] किसी ने पासा नहीं फेंका। गुप्त कुंजी वही है, जो सीलबंद की गई थी।
    [one] पासा { $rolls } ही बार फेंका गया, और उसका नंबर उसी गुप्त कुंजी से निकला है, जो खेल से पहले सीलबंद की गई थी।
   *[other] सभी { $rolls } पासे उसी गुप्त कुंजी से निकले हैं, जो खेल से पहले सीलबंद की गई थी, और हर चाल नियम से चली गई है।
}
finding-public = रोज़ के खेल के पासे सबके लिए खुले होते हैं, और उस तारीख को सबके एक जैसे होते हैं। हर पासा तारीख से निकला है, और हर चाल नियम से चली गई है।
finding-from-file = { $rolls ->
    [one] पासा { $rolls } ही बार फेंका गया, उसका नंबर रिकॉर्ड की गुप्त कुंजी से निकला है
   *[other] सभी { $rolls } पासे रिकॉर्ड की गुप्त कुंजी से निकले हैं
}, और हर चाल नियम से चली गई है। रिकॉर्ड फ़ाइल से आया है, इसलिए इस डिवाइस ने खेल से पहले सील नहीं देखी थी। इसकी सील की छाप को अपने पास रखी छाप से मिला लें।
finding-no-secret = हर चाल नियम से चली गई है, पर गुप्त कुंजी कभी दिखाई नहीं गई, इसलिए पासों की जाँच नहीं हो सकती।
finding-missed-start = हर पासा गुप्त कुंजी से निकला है, और इस डिवाइस ने जो देखा उससे मिलता है। पर यह डिवाइस खेल शुरू होने के बाद जुड़ा, इसलिए यह भरोसा नहीं दिला सकता कि पासे शुरू होने से पहले सीलबंद हुए थे।
finding-salt-not-used = हर पासा उसी गुप्त कुंजी से निकला है, जो खेल से पहले सीलबंद की गई थी। पर पासे फेंटने में इस डिवाइस का कोई सॉल्ट (उसका अपना रैंडम हिस्सा) नहीं मिलाया गया, इसलिए यह पक्का नहीं कह सकता कि पासे सर्वर ने खुद नहीं चुने।
finding-unusual-opening = यह खेल आम शुरुआती स्थिति से शुरू नहीं हुआ। सील में गोटियों की शुरुआती जगहें शामिल नहीं हैं, इसलिए नतीजा कुछ साबित नहीं करता।
finding-went-back = इस खेल में सर्वर पीछे लौटा, जैसा बैकअप वापस लगाने पर होता है। भूले हुए पासे और चालें: { $count }। हर पासा गुप्त कुंजी से मेल खाता है।
seal-covers = सील पासों पर है, चालों पर नहीं।
finding-wrong-salts = रिकॉर्ड के सॉल्ट (खिलाड़ियों के रैंडम हिस्से) वे नहीं हैं, जिनकी सर्वर ने पुष्टि की थी।
finding-rewritten = रिकॉर्ड की एंट्री { $action } वह नहीं है, जिसकी सर्वर ने खेल के दौरान पुष्टि की थी।
verdict-badge = पासे: { $verdict }
finding-wrong-seal = यह वह गुप्त कुंजी नहीं है, जो सीलबंद की गई थी।
finding-wrong-die = रिकॉर्ड की एंट्री { $action } में { $recorded } लिखा है, पर गुप्त कुंजी से { $sealed } निकलता है।
finding-illegal = रिकॉर्ड की एंट्री { $action } नियम तोड़ती है।
finding-wrong-opening = रिकॉर्ड के नियम या गोटियों की शुरुआती जगहें गलत हैं।
finding-wrong-result = रिकॉर्ड का नतीजा वह नहीं है, जो उसकी चालों से निकलता है।
check-limits = जाँच बताती है कि हर खिलाड़ी के पासे खेल शुरू होने से पहले सीलबंद हुए थे या नहीं। जाँच यह साबित नहीं कर सकती कि पासे बाँटने वाले ने आगे के पासे नहीं देखे।
faces-title = कौन-सा नंबर कितनी बार आया
faces-text = पट्टी निष्पक्ष पासों का दायरा दिखाती है। 100 निष्पक्ष खेलों में से करीब 1 में ही कोई स्तंभ इसके बाहर होता है।
faces-range = { $rolls ->
    [one] { $rolls } बार फेंका
   *[other] { $rolls } बार फेंका
} · निष्पक्ष दायरा { $low } से { $high }
faces-bar = नंबर { $face }: { $count ->
    [one] { $count } बार
   *[other] { $count } बार
}
wait-title = { $face } का सबसे लंबा इंतज़ार
wait-text = { $name } ने लगातार { $rolls } बार पासा फेंका, पर { $face } नहीं आया। { $common }
wait-always = इतने लंबे लगभग हर निष्पक्ष खेल में किसी न किसी को इतना इंतज़ार करना पड़ता है।
wait-common = इतने लंबे 100 निष्पक्ष खेलों में से करीब { $games } में किसी न किसी को इतना इंतज़ार करना पड़ता है।
wait-rare = इतने लंबे { $games } निष्पक्ष खेलों में से करीब 1 में किसी को इतना इंतज़ार करना पड़ता है।
sixes-title = आपके सभी सेव किए खेलों के छक्के
sixes-people = इंसान
sixes-computers = कंप्यूटर
sixes-count = { $rolls ->
    [one] { $rolls } बार
   *[other] { $rolls } बार
} में { $sixes }
sixes-text = निष्पक्ष पासों में यह धीरे-धीरे 16.7% के पास आता जाता है।
raw-title = सबूत और उसकी सीमाएँ
secret = गुप्त कुंजी
record = रिकॉर्ड
command = कमांड
by-hand-title = खुद जाँचकर देखें
by-hand-seal = टर्मिनल में इसे चलाने पर सील की छाप दिखती है।
by-hand-die = इससे { $name } का पहला पासा निकलता है। हेक्स अंकों की पहली ऐसी जोड़ी लें जो fc से छोटी हो, उसे 6 से भाग दें और शेषफल में 1 जोड़ें। जवाब { $die } आना चाहिए।
save-record = रिकॉर्ड को फ़ाइल में सेव करें
save-record-failed = फ़ाइल वहाँ सेव नहीं हो पाई। कोई और जगह चुनें।
open-record = रिकॉर्ड खोलें
open-record-text = किसी ने खेल का रिकॉर्ड भेजा है? उसे खोलकर हर पासा जाँचें और हर चाल की समीक्षा करें।
open-record-own = आपके पिछले खेल
file-unreadable = फ़ाइल पढ़ी नहीं जा सकी।
file-too-large = रिकॉर्ड इस फ़ाइल जितना बड़ा नहीं हो सकता। सीमा { $most } MB है।
file-cut-off = यह रिकॉर्ड खाली है या अधूरा है।
file-newer = यह रिकॉर्ड लूडो के नए वर्ज़न का है। इसे खोलने के लिए ऐप अपडेट करें।
file-is-export = इस फ़ाइल में कई खेल एक्सपोर्ट किए गए हैं। इसे सेटिंग में इंपोर्ट करें, फिर स्कोर में जाकर कोई भी खेल जाँचें।
file-not-a-record = यह फ़ाइल लूडो का रिकॉर्ड नहीं है।

## Scores

scores = स्कोर
scores-empty = कोई खेल पूरा करें, उसका स्कोर यहाँ दिखेगा।
scores-no-winner = इस अवधि में दूसरे लोगों पर अभी कोई जीत नहीं है।
champions = चैंपियन
champions-all = सारे चैंपियन
again = फिर से
wins-in = { $games } में { $wins } जीत
between-people = दूसरे लोगों के साथ खेलों में
best-run = सबसे लंबी लड़ी
wins-in-a-row = लगातार जीत
daily-streak = लगातार रोज़ के खेल
feats = सिलसिले और इनाम
head-to-heads = आमने-सामने
head-to-head = { $ahead } आगे, { $behind } पीछे
player = खिलाड़ी
games = खेल
wins = जीत
draws = ड्रॉ
past-games = पिछले खेल
show-more = और दिखाएँ
namesake = { $name } ({ $nth })
accuracy = सटीकता
accuracy-about = आपकी चुनी हुई चालों में से कितनी वही थीं, जो सबसे ताक़तवर कंप्यूटर चलता।
accuracy-average = { $count ->
    [one] पिछले { $count } खेल में: { $percent }
   *[other] पिछले { $count } खेलों में: { $percent }
}
accuracy-choices = कुल { $choices } में से { $best } चुनाव
accuracy-older = पुराने
accuracy-newer = नए

## Today's game: one short game a day, with the same dice for everyone

today = आज का खेल
today-about = कठिन कंप्यूटर से मुकाबला, सबके पासे एक जैसे
today-running = जहाँ रुके थे, वहीं से खेलें
today-again = नया खेल कल आएगा।
today-give-up = इस तारीख का खेल दोबारा नहीं मिलेगा, और यह आपके सिलसिले में नहीं जुड़ेगा।
today-give-up-streak = इस तारीख का खेल दोबारा नहीं मिलेगा, और आपका सिलसिला टूट जाएगा।
today-uncounted = इस डिवाइस पर इससे आगे की तारीख आ चुकी है, इसलिए यह खेल आपके सिलसिले में नहीं गिना जाएगा।
daily = रोज़ का खेल
daily-place = स्थान
streak = सिलसिला
streak-days = { $count ->
    [one] { $count } दिन
   *[other] लगातार { $count } दिन
}
daily-line = लूडो, रोज़ का खेल: { $date }
daily-accuracy = सटीकता { $percent }
daily-share = मेरा नतीजा शेयर करें
table-public = रोज़ का खेल · खुले पासे
public-title = सबके पासे एक जैसे
public-text = ये पासे तारीख से निकलते हैं, इसलिए सबके लिए खुले हैं। उस तारीख को खेलने वाले सभी लोगों के एक जैसे नंबर आते हैं, और उनके विरोधियों के भी। कठिन कंप्यूटर आगे के पासे नहीं देखता। आपको एक ही मौका मिलता है, बिना सुझाव के।

## The ladder: eight computers, each stronger than the one before

ladder = सीढ़ी
ladder-about = क्लासिक में हर विरोधी को आमने-सामने हराएँ, तब अगला मिलेगा। इनका हुनर और अंदाज़ अलग है, पर पासों में कभी कोई फ़र्क नहीं।
ladder-top = आपने सबको हरा दिया!
ladder-beaten = हरा दिया
ladder-locked = पहले { $name } को हराएँ
ladder-play = { $name } से खेलें
ladder-next = अगला मुकाबला: { $name }
rival = { $rival ->
   *[pip] चिंटू
    [dash] चेतक
    [bibi] बबली
    [fang] शेरू
    [moss] भोलू
    [tess] तारा
    [nova] नोवा
    [rex] राजा
}
rival-about = { $rival ->
   *[pip] कोई भी गोटी चल देता है, और काटना उसे बिलकुल पसंद नहीं।
    [dash] हमेशा सबसे आगे की गोटी दौड़ाता है।
    [bibi] गोटियाँ खोलने का शौक है, खतरा दिखता ही नहीं।
    [fang] खतरा कितना भी हो, काटने से कभी नहीं चूकता।
    [moss] सुरक्षित खाने ढूँढता है, पर कभी-कभी भूल जाता है।
    [tess] सँभलकर खेलती है और सारे जाने-माने गुर अपनाती है।
    [nova] आगे की सोचती है, पर हर चाल में नहीं।
    [rex] हर चाल में आगे की सोचता है।
}
rival-won = { $rival ->
   *[pip] “अरे! जीत मेरी हुई? माफ़ करना!”
    [dash] “ज़ूम! अगली बार पकड़ना!”
    [bibi] “हुर्रे! फिर खेलें!”
    [fang] “गुर्र! स्वाद आ गया।”
    [moss] “धीरे-धीरे, पर पक्का…”
    [tess] “बिल्कुल किताब की तरह।”
    [nova] “सितारों में लिखा था।”
    [rex] “ताज मेरा ही रहेगा। अभी के लिए।”
}
rival-lost = { $rival ->
   *[pip] “शाबाश! मज़ा आ गया।”
    [dash] “वाह, आप मुझसे तेज़ हैं!”
    [bibi] “उफ़! यह तो दिखा ही नहीं।”
    [fang] “गुर्र… दाँत आपके भी तेज़ हैं।”
    [moss] “झपकी आ गई क्या? बढ़िया खेले।”
    [tess] “यह मेरी किताब में नहीं था। वाह!”
    [nova] “यह तो सोचा ही नहीं था!”
    [rex] “ताज आपका हुआ। सँभालकर रखना।”
}

## Settings

settings = सेटिंग
while-playing = खेलते समय
speed = रफ़्तार
speed-relaxed = आराम से
speed-brisk = चुस्त
speed-fast = तेज़
roll-for-me = मेरा पासा फेंक दें
roll-for-me-about = आपकी बारी पर पासा अपने आप फेंका जाता है।
move-for-me = मेरी चाल चल दें
move-for-me-about = जब चुनने को कुछ न हो।
hints = सुझाव का बटन
hints-about = आज के खेल को छोड़कर, ऑफ़लाइन खेलों में सबसे अच्छी चाल दिखाता है।
flat = मेज़ पर रखकर खेलें
flat-about = हर खिलाड़ी का पासा और नाम उसी की तरफ़ सीधा दिखता है।
theme = थीम
theme-device = अपने आप
theme-light = हल्की
theme-dark = गहरी
looks = बोर्ड और पासा
looks-board = बोर्ड
looks-die = पासा
look = { $look ->
   *[wood] लकड़ी
    [garden] बगीचा
    [sea] समुद्र
    [night] रात
    [ivory] सफ़ेद
    [ruby] माणिक
    [gold] सोना
    [ink] स्याही
}
look-new-board = नया बोर्ड
look-new-die = नया पासा
look-try = आज़माएँ
look-in-use = चालू है
milestone = { $kind ->
   *[games] { $count } खेल पूरे करें
    [wins] { $count } खेल जीतें
    [rivals] सीढ़ी के { $count } प्रतिद्वंद्वी हराएँ
    [days] लगातार { $count } दिन आज का खेल पूरा करें
}
senses = देखना, सुनना और छूना
big-pieces = बड़ी गोटियाँ
big-pieces-about = आकार में बड़ी, और ज़्यादा साफ़ दिखने वाली।
speak-turns = बारियाँ बोलकर बताएँ
speak-turns-about = डिवाइस के बोल लेने तक खेल रुकता है।
sound = आवाज़
sound-about = पासे और गोटियों की हल्की आवाज़ें।
vibration = वाइब्रेशन
vibration-about = पासा फेंकने, गोटी कटने और आपकी बारी आने पर।
language = भाषा
language-device = अपने आप
moving = नए फ़ोन के लिए
moving-about = एक्सपोर्ट में आपके पूरे और अधूरे खेल, स्कोर, सिलसिला, सीढ़ी, खेल के सेट-अप और सेव किए नियम आते हैं। इसमें आपके लोग भी होते हैं। इंपोर्ट करने पर वे यहाँ की चीज़ों में जुड़ जाते हैं। इसे अपने पास ही रखें: इसमें आपके अधूरे खेलों के पासे हैं।
moving-inside-app = यह पेज किसी दूसरे ऐप के अंदर खुला है, जो शायद फ़ाइलें सेव न करे। यहाँ के खेल आपके ब्राउज़र के खेलों से अलग रखे जाते हैं।
version = लूडो, वर्ज़न { $version }
privacy-offline = लूडो में न विज्ञापन हैं, न ट्रैकिंग। इस डिवाइस के खेल, आपके स्कोर और आपकी सेटिंग कहीं नहीं भेजे जाते।
privacy-online = ऑनलाइन खेलने पर रूम का सर्वर आपका लिखा नाम, एक रैंडम आईडी और आपकी चालें रखता है। दूसरे खिलाड़ियों को आपका नाम दिखता है। आपके चुने चेहरे पर भी यही लागू है।
privacy-push = अगर आप अपनी बारी की सूचना माँगें, तो वह आपके ब्राउज़र की सूचना सेवा से आती है।
privacy-account = खाता बनाने पर आपका ईमेल पता भी रखा जाता है, जो किसी और खिलाड़ी को नहीं दिखता। साइन इन करते समय सर्वर का अपना निजता नोट दिखता है, और “खाता” में आप अपना डेटा एक्सपोर्ट कर सकते हैं या मिटा सकते हैं।
privacy-delete = मेहमान सेटिंग में अपना ऑनलाइन डेटा मिटा सकते हैं।
licences = लाइसेंस
licences-about = लूडो और इसका सर्वर दूसरों के काम से बने हैं, इन लाइसेंसों के तहत।
licences-failed = लाइसेंस लोड नहीं हो सके। अपना कनेक्शन जाँचें और फिर से खोलें।
guest-delete = मेरा ऑनलाइन डेटा मिटाएँ
guest-delete-ask = अपना ऑनलाइन डेटा मिटाएँ?
guest-delete-text = जिन सर्वरों पर आप मेहमान बनकर खेले, उनसे और इस डिवाइस के ऑनलाइन खेलों से आपका नाम हट जाएगा। आप अपने चल रहे ऑनलाइन खेल छोड़ देंगे। इसे पलटा नहीं जा सकता।
delete-remains = दोस्तों के सेव किए खेलों और सर्वर के बैकअप में आपका नाम बना रहेगा।
export = फ़ाइल में एक्सपोर्ट करें
import = फ़ाइल से इंपोर्ट करें
install = होम स्क्रीन पर जोड़ें
install-about = फिर लूडो किसी भी ऐप की तरह खुलेगा, बिना नेटवर्क के भी। Safari में एक हफ़्ते तक न खोलने पर आपके खेल मिट जाते हैं।
install-steps = ब्राउज़र का “शेयर” बटन दबाएँ, फिर “होम स्क्रीन पर जोड़ें”।
install-why = नए आइकन से लूडो खाली खुलेगा। अपने खेल साथ ले जाने के लिए उन्हें यहाँ एक्सपोर्ट करें और वहाँ लूडो की सेटिंग में इंपोर्ट करें।
install-seats = अपनी ऑनलाइन सीटें साथ ले जाने के लिए नीचे आने वाला लिंक कॉपी करें। फिर नए आइकन से लूडो खोलें, “दोस्त › कोड से जुड़ें” दबाएँ और लिंक पेस्ट करें।

## How to play

help = कैसे खेलें
first-game = पहला खेल
first-game-about = एक मिनट में खेलकर सीखें।
first-game-title = पहला खेल · पासे पहले से तैयार हैं
first-game-step = { $kind ->
   *[out] 6 से गोटी बाहर आती है
    [capture] विरोधी पर पहुँचकर उसे काटें
    [star] तारे पर आपको कोई नहीं काट सकता
    [home] सटीक अंक घर पहुँचाता है
}
first-game-offer = लूडो में नए हैं?
first-game-show = सिखाएँ
skip = छोड़ें
first-game-ready = आप तैयार हैं!
first-game-done = चलो खेलें
first-game-note = इस पाठ के पासे पहले से तैयार थे, और यह कहीं नहीं गिना जाता। असली खेल में उन्हें कोई नहीं चुनता।
help-turns = बारी
help-end = खेल का अंत
help-tips = गुर
help-questions = सवाल
rule-goal = { $preset ->
    [duel] सफ़ेद शुरू करता है। अपनी चारों गोटियों को घड़ी की दिशा में बोर्ड का चक्कर लगवाकर, विरोधी से पहले अपने घर के चार खानों में पहुँचाएँ।
    [teams] सामने वाला खिलाड़ी आपका साथी है। अपनी-अपनी { $pieces } गोटियों को घड़ी की दिशा में बोर्ड का चक्कर लगवाकर, अपनी-अपनी गली से बीच तक पहुँचाएँ।
    [parchis] अपनी { $pieces } गोटियों को घड़ी की उलटी दिशा में नंबर वाले खानों का चक्कर लगवाकर, अपनी गली से बीच तक पहुँचाएँ।
    [german] अपनी { $pieces } गोटियों को घड़ी की दिशा में बोर्ड का चक्कर लगवाकर, अपने घर के खानों में पहुँचाएँ।
   *[other] अपनी { $pieces } गोटियों को घड़ी की दिशा में बोर्ड का चक्कर लगवाकर, अपनी गली से बीच तक पहुँचाएँ।
    [american] अपनी { $pieces } गोटियों को घड़ी की उलटी दिशा में बोर्ड का चक्कर लगवाकर, अपनी गली से बीच तक पहुँचाएँ।
}
rule-goal-first = सबसे पहले अपनी { $pieces } गोटियों में से एक को बोर्ड का चक्कर लगवाकर घर पहुँचाएँ।
rule-head-start = सबकी पहली गोटी शुरू से ही स्टार्ट पर होती है।
rule-must-move = पासा फेंकें, फिर एक गोटी उतने खाने चलें। कोई भी गोटी चल सकती हो, तो चाल चलनी ही होगी।
rule-six = { $forfeit ->
   *[on] 6 की चाल चलकर फिर पासा फेंकें। लगातार तीसरे 6 पर चाल नहीं मिलती और आपकी बारी खत्म हो जाती है।
    [off] 6 की चाल चलकर फिर पासा फेंकें, चाहे कितने भी छक्के आएँ।
}
rule-unplayable-six = { $again ->
    [on] कोई गोटी न चल सके तो आपकी बारी खत्म, पर 6 आया हो तो नहीं।
   *[off] कोई गोटी न चल सके तो आपकी बारी खत्म, चाहे 6 ही आया हो।
}
rule-capture-bonus = { $bonus ->
   *[on] गोटी काटने पर पासा फिर मिलता है। फिर फेंकने की दो वजहें हों, तब भी पासा एक ही बार मिलता है।
    [off] गोटी काटने पर पासा फिर नहीं मिलता।
}
rule-home-bonus = { $bonus ->
   *[on] गोटी घर पहुँचाने पर पासा फिर मिलता है।
    [off] गोटी घर पहुँचाने पर पासा फिर नहीं मिलता।
}
rule-three-tries = जब हर गोटी अड्डे में या घर में हो, तो चाल बनाने के लिए आप तीन बार तक पासा फेंक सकते हैं।
rule-no-blockades = आपकी अपनी गोटियाँ एक खाने में साथ रह सकती हैं। वे किसी का रास्ता नहीं रोकतीं।
rule-duel-tries = पहली गोटी खुलने तक आपको हर बारी में तीन दाँव तक मिलते हैं। उसके बाद एक ही मिलता है।
rule-duel-pass = कोई गोटी पूरा दाँव न चल सके, तो आपकी बारी निकल जाती है। किसी भी बात पर एक और बारी नहीं मिलती।
rule-parchis-six = 6 आने पर पासा फिर मिलता है, और आपका अड्डा खाली हो तो 6 पर 7 कदम चलते हैं। 6 आने पर अपना कोई नाका खोल सकते हों, तो खोलना ही होगा।
rule-parchis-third-six = लगातार तीसरा 6 आने पर आपकी बारी खत्म हो जाती है, और जो गोटी आपने आखिर में चली थी वह अड्डे में लौट जाती है। वह अपनी गली या घर में हो, तो नहीं लौटती।
rule-parchis-bonus = गोटी घर पहुँचने पर 10 कदम मिलते हैं। ये 10 या 20 कदम एक ही गोटी को पूरे चलने होते हैं, वरना बेकार जाते हैं।
rule-parchis-count = ये 20 कदम एक ही गोटी को पूरे चलने होते हैं, वरना बेकार जाते हैं।
rule-german-six = हर 6 पर पासा फिर मिलता है, चाहे आप उसे चल न सकें।
rule-german-tries = जब कोई गोटी रास्ते में न हो, और घर में भी कोई आगे न बढ़ सके, तो 6 लाने के लिए पासा तीन बार मिलता है।
rule-no-goal-jumping = घर के खानों में कोई गोटी दूसरी को नहीं लाँघ सकती।
rule-two-dice = दोनों पासों के अंक एक-एक करके चलें, किसी भी क्रम में। कोई गोटी कोई अंक चल सकती हो, तो चलना ही होगा। जो अंक कोई गोटी न चल सके, वह बेकार जाता है।
rule-double = डबल (दोनों पासों पर एक ही अंक) आने पर पासे फिर मिलते हैं, चाहे आप उसे चल न सकें।
rule-undersides = आपका अड्डा खाली हो, तो डबल पर पासों के नीचे वाले अंक भी चलते हैं: 2 और 2 पर 2, 2, 5 और 5 मिलते हैं।
rule-double-opens = डबल आने पर अपना कोई नाका खोल सकते हों, तो पहली चाल में खोलना ही होगा। उस चाल से गोटी अड्डे से निकले, तो यह ज़रूरी नहीं।
rule-same-pair = पासे फेंकते समय जो दो गोटियाँ नाका थीं, वे उस दाँव में घर के सिवा कहीं फिर साथ नहीं रुक सकतीं।
rule-third-double-front = लगातार तीसरा डबल आने पर आपकी बारी खत्म हो जाती है, और आपकी सबसे आगे की गोटी अड्डे में लौट जाती है, चाहे वह गली में ही हो। घर पहुँची गोटी वहीं रहती है।
rule-third-double-last = लगातार तीसरा डबल आने पर आपकी बारी खत्म हो जाती है, और जो गोटी आपने आखिर में चली थी वह अड्डे में लौट जाती है। वह अपनी गली या घर में हो, तो नहीं लौटती।
rule-two-sixes = सिर्फ़ दो छक्कों पर पासे फिर मिलते हैं, चाहे वे जितनी बार आएँ।
rule-other-die = पहले पासे से गोटी तभी कटती है, जब आपकी कोई और गोटी दूसरा पासा चल सके। कोई न चल सके, तो आपकी गोटी को आगे बढ़ना होगा।
rule-two-colours = दो खिलाड़ी हों, तो लाल वाला हरे से भी खेलता है, और पीले वाला नीले से भी। दूसरे रंग की गोटियों के नंबर 5 से शुरू होते हैं। आपके दोनों रंग एक-दूसरे को कभी नहीं काटते, और एक ही पक्ष गिने जाते हैं।
rule-end-duel = जिसकी चारों गोटियाँ अपने घर के खानों में पहुँच जाएँ, उसकी जीत। दो इंसान खेल रहे हों, तो आपस में ड्रॉ मान सकते हैं।
rule-end-teams = जिस टीम की सारी गोटियाँ घर पहुँच जाएँ, उसकी जीत। आपकी गोटियाँ घर पहुँचने के बाद भी आपकी बारी आती है, और आप साथी की गोटियाँ चलते हैं।
lesson-out = गोटी खोलना
lesson-out-text = { $one ->
    [on] 1 या 6 आने पर गोटी खुलकर अड्डे से आपके स्टार्ट पर आती है। 1 पर पासा फिर नहीं मिलता।
   *[off] 6 आने पर गोटी खुलकर अड्डे से आपके स्टार्ट, यानी तीर वाले खाने पर आती है।
}
lesson-capture = गोटी काटना
lesson-capture-text = विरोधी की गोटियों पर रुकें, तो वे सब कटकर अड्डे में लौट जाती हैं। जिन्हें आप लाँघते हैं, वे वहीं रहती हैं।
lesson-capture-lone-text = विरोधी की अकेली गोटी पर रुकें, तो वह कटकर अड्डे में लौट जाती है। जिन्हें आप लाँघते हैं, वे वहीं रहती हैं।
lesson-safe = सुरक्षित खाने
lesson-safe-text = तारे या स्टार्ट पर कोई गोटी नहीं कटती। वहाँ किसी भी रंग की गोटियाँ साथ रह सकती हैं।
lesson-unsafe = कोई जगह सुरक्षित नहीं
lesson-unsafe-text = गोटी रास्ते के किसी भी खाने पर कट सकती है, अपने स्टार्ट पर भी।
lesson-blockade = दीवार
lesson-blockade-text = एक खाने में एक ही रंग की दो गोटियाँ हों, तो विरोधी न वहाँ रुक सकते हैं, न उन्हें लाँघ सकते हैं{ $safe ->
   *[on] । तारे या स्टार्ट पर यह रोक नहीं लगती।
    [off] ।
}
lesson-partners = साथी
lesson-partners-text = लाल का साथी पीला है, और हरे का नीला। साथी कभी एक-दूसरे को न काटते हैं, न रोकते हैं।
lesson-home = घर पहुँचना
lesson-home-text = आपकी गली में कोई आपके पीछे नहीं आ सकता। घर पहुँचने के लिए ठीक उतना ही नंबर आना चाहिए, जितने कदम बाकी हैं।
lesson-throw = दाँव
lesson-throw-text = जब तक छक्के आएँ, पासा फेंकते रहें। फिर एक ही गोटी पूरा दाँव चलती है, और हर पासे की चाल के बाद एक बार रुकती है। गोटी अड्डे में हो, तो पहले 6 से खुलती है।
lesson-duel-capture-text = आपकी गोटी जब भी विरोधी की गोटी पर रुकती है, उसे अड्डे में लौटा देती है। रास्ते का कोई खाना सुरक्षित नहीं।
lesson-own = आपकी अपनी गोटियाँ
lesson-own-text = अपनी गोटियों को लाँघ सकते हैं, पर उन पर कभी रुक नहीं सकते।
lesson-duel-home-text = अपने चारों गोल खाने भरें, जहाँ विरोधी पीछे नहीं आ सकता। कोई भी चाल आखिरी खाने के पार नहीं जा सकती।
lesson-many = पाँच और छह खिलाड़ी
lesson-many-text = बोर्ड में हर खिलाड़ी के लिए एक भुजा होती है। नियम वही हैं, बस चक्कर लंबा हो जाता है।
lesson-pairs-text = एक खाने में एक ही रंग की दो गोटियाँ हों, तो वे कट नहीं सकतीं। विरोधी उन्हें लाँघ सकते हैं या उनके साथ रुक सकते हैं।
lesson-round-text = जब तक आप कोई गोटी न काटें, आपकी गली बंद रहती है और आपकी गोटियाँ फिर चक्कर लगाती हैं। एक बार काटते ही गली आपकी सब गोटियों के लिए खुल जाती है।
lesson-parchis-out-text = 5 आने पर गोटी खुल सकती हो, तो खोलनी ही होगी। आपका स्टार्ट दो रंगों की गोटियों से भरा हो, तो नई गोटी वहाँ विरोधी की एक गोटी काट देती है।
lesson-counting = काटें और 20 कदम चलें
lesson-counting-text = विरोधी की अकेली गोटी पर रुककर उसे अड्डे में लौटाएँ। फिर अपनी कोई एक खुली गोटी 20 खाने चलें।
lesson-parchis-safe-text = स्टार्ट और छल्ले वाले खाने सुरक्षित हैं, इसलिए वहाँ दो रंग साथ रह सकते हैं। किसी खाने में दो से ज़्यादा गोटियाँ नहीं रह सकतीं।
lesson-barriers = नाके
lesson-barriers-text = एक रंग की दो गोटियाँ अपना खाना बंद कर देती हैं। न कोई वहाँ रुक सकता है, न उसे लाँघ सकता है, खुद उनका खिलाड़ी भी नहीं।
lesson-start = स्टार्ट खाली करें
lesson-start-text = जब तक कोई गोटी अड्डे में है, 6 आने पर उसे खोलना ही होगा, और आपके स्टार्ट की गोटी चल सकती हो तो उसे आगे बढ़ाना ही होगा।
lesson-german-capture-text = विरोधी की गोटी पर रुककर उसे अड्डे में लौटाएँ, चाहे वह अपने स्टार्ट पर ही हो। अपनी गोटी पर आप कभी नहीं रुक सकते।
lesson-goal-text = हर गोटी को घर में अपना अलग खाना चाहिए। वहाँ भी गोटियाँ आगे बढ़ सकती हैं, पर आखिरी खाने के पार कभी नहीं।
lesson-two-dice = दो पासे, दो चालें
lesson-two-dice-text = दो गोटियों को एक-एक पासा दें, या दोनों एक ही गोटी को, जो पहले पासे के बाद रुककर आगे बढ़ती है। गोटी दबाएँ, फिर वह खाना जहाँ उसे जाना है।
lesson-american-out-text = 5 आने पर, या दोनों पासों का जोड़ 5 होने पर, गोटी खुल सकती हो तो खोलनी ही होगी। नई गोटी आपके स्टार्ट पर खड़ी विरोधी की अकेली गोटी काट देती है।
lesson-two-dice-out-text = 5 आने पर, या दोनों पासों का जोड़ 5 होने पर, गोटी खुल सकती हो तो खोलनी ही होगी। आपका स्टार्ट दो रंगों की गोटियों से भरा हो, तो नई गोटी वहाँ विरोधी की एक गोटी काट देती है।
lesson-american-safe-text = स्टार्ट या छल्ले वाले खाने पर खड़े विरोधी को आप लाँघ सकते हैं, पर वहाँ रुक नहीं सकते। स्टार्ट पर सिर्फ़ अड्डे से निकलती गोटी ही काटती है।
lesson-nigerian-out-text = किसी पासे पर 6 आए, तो गोटी खोलकर अपने स्टार्ट पर ला सकते हैं। दोनों पासों का जोड़ 6 होने से गोटी नहीं खुलती।
lesson-capture-home = काटें, और घर पहुँचें
lesson-capture-home-text = विरोधी की गोटी पर रुककर उसे अड्डे में लौटाएँ, और आपकी गोटी सीधे घर पहुँच जाती है। वहाँ कई विरोधी गोटियाँ हों, तो वह कटती है जो सबसे ज़्यादा चल चुकी है।
tip-out = गोटियाँ जल्दी खोलें: जितनी गोटियाँ बाहर, चुनने को उतनी चालें।
tip-behind = अपने पीछे के छह खाने गिनें। वहाँ का विरोधी आप तक पहुँच सकता है।
tip-counts = अपने पीछे के सात खानों पर नज़र रखें, और याद रखें कि 10 या 20 कदम की चाल और दूर तक पहुँचती है।
tip-twelve = अपने पीछे के बारह खानों पर नज़र रखें। दो पासे इतनी दूर तक पहुँचते हैं।
tip-safe = सुरक्षित खानों पर ठहरें।
tip-capture = मौका मिले तो काटें, खासकर दूर तक पहुँची गोटियों को।
tip-together = एक ही गोटी को अकेले न दौड़ाएँ।
tip-starts = विरोधियों के स्टार्ट पर न रुकें, और सबसे आगे की गोटी को जल्दी घर पहुँचाएँ।
tip-lane = और कोई काम की चाल न हो, तो छोटे नंबर गली में चलें।
ask-dice = क्या पासे निष्पक्ष हैं?
answer-dice = हर खेल से पहले हर खिलाड़ी के पासे ताश की गड्डी की तरह फेंटकर सीलबंद किए जाते हैं। खेल के बाद “पासे जाँचें” से सील खुलती है और हर पासा परखा जाता है। ऐप बंद करने से कोई पासा कभी नहीं बदलता। सिर्फ़ रोज़ का खेल अलग है: उसके पासे सबके लिए खुले होते हैं।
answer-dice-real = अपने पासे वाले खेल पर सील नहीं होती।
ask-computer = क्या कंप्यूटर को बेहतर पासे मिलते हैं?
answer-computer = नहीं। उसे पासे वैसे ही मिलते हैं जैसे आपको, और उसे सिर्फ़ बोर्ड और फेंका जा चुका पासा दिखता है। अलग-अलग लेवल में फ़र्क बस इतना है कि वे कौन-सी गोटी चुनते हैं।
ask-risk = सुझाव में खतरे का क्या मतलब है?
answer-risk = यह आपकी अगली बारी से पहले गोटी कटने की संभावना है, अगर हर विरोधी उसके पीछे पड़े। इसमें हर विरोधी की पूरी बारी गिनी जाती है, छक्कों, अतिरिक्त दाँव और बोनस समेत।
ask-undo = क्या चाल वापस ले सकते हैं?
answer-undo = नहीं। चाल वापस नहीं होती, क्योंकि तब तक आप आगे के पासे देख चुके होंगे।
ask-online = ऑनलाइन कैसे खेलते हैं?
answer-online = “दोस्तों से ऑनलाइन” में रूम खोलें और उसका लिंक भेजें। किसी को खाते की ज़रूरत नहीं। पासे सर्वर फेंकता है, और आखिर में आपका डिवाइस उन्हें जाँचता है। आपका समय खत्म हो जाए, तो वह बारी छूट जाती है। नेटवर्क चला जाए, तो आपके लौटने तक आपकी सीट पर कंप्यूटर खेलता है। एक ही फ़ोन पर खेलने के लिए नेटवर्क चाहिए ही नहीं।
ask-keys = क्या कीबोर्ड से खेल सकते हैं?
answer-keys = हाँ। स्पेस से पासा फेंकें, और 1 से 4 दबाकर उस नंबर की गोटी चलें। स्क्रीन रीडर हर पासा और हर चाल बताता है, और मेन्यू से जान सकते हैं कि सारी गोटियाँ कहाँ हैं।
answer-keys-two-dice = हाँ। स्पेस से पासे फेंकें, और गोटी का नंबर दबाकर उसे चुनें। फिर Tab और Enter से चुनें कि वह कहाँ जाए, या Escape से उसे छोड़ दें। स्क्रीन रीडर हर पासा और हर चाल बताता है, और मेन्यू से जान सकते हैं कि सारी गोटियाँ कहाँ हैं।

## Online

friends-online = दोस्तों से ऑनलाइन
friends-online-about = लिंक भेजें। खाता नहीं चाहिए।
join-by-code = कोड से जुड़ें
online-practice = ऑनलाइन अभ्यास
room-online = ऑनलाइन
room-your-turn = आपकी बारी
room-in-lobby = शुरू होने का इंतज़ार
room-rematch = अगली बाज़ी तैयार है
room-over = खेल खत्म: नतीजा देखें
room-you-are-away = आपकी सीट पर कंप्यूटर है। लौट आइए!
room-stand-in = { $name } की जगह कंप्यूटर खेल रहा है
playing-as = खेल में आपका नाम { $name } है। इसे “खाता” में बदल सकते हैं।
your-name = आपका नाम
your-name-hint = खेलने के लिए नाम लिखें
no-server = ऑनलाइन खेलने के लिए सर्वर चाहिए: कोई अपने कंप्यूटर पर ludo-server चलाए, और आप यहाँ उसका पता लिखें या उसका कोई लिंक खोलें।
static-host = लूडो की इस कॉपी का कोई सर्वर नहीं है, इसलिए यह रूम नहीं खोल सकती। दोस्त के लिंक से आप फिर भी जुड़ सकते हैं।
server = सर्वर
server-address = सर्वर का पता
server-example = ludo.example.org
server-about = नए रूम वहीं खुलते हैं। लिंक हमेशा अपने ही सर्वर पर ले जाता है।
server-in-use = अभी इस्तेमाल में: { $address }
room-seats = सीटें
room-level = कंप्यूटर
room-clock = हर पासे और चाल का समय
clock-choice = { $seconds ->
    [0] धीमा
    [300] 5 मिनट
   *[other] { $seconds } से.
}
clock-about = { $seconds ->
    [0] धीमे रूम में समय की पाबंदी नहीं, खेल कई दिन चल सकता है।
    [300] 5 मिनट बाद बारी छूट जाती है।
   *[other] { $seconds } सेकंड बाद बारी छूट जाती है।
}
open-room = रूम खोलें
please-wait = बस एक पल…
join-text = कोड लिखें, या लिंक या पूरा मैसेज पेस्ट करें।
join-text-link = आपको भेजा गया लिंक या पूरा मैसेज पेस्ट करें। अभी सिर्फ़ कोड से काम नहीं चलेगा, क्योंकि इस ऐप का अपना सर्वर नहीं है।
join-field = कोड या लिंक
join-field-link = लिंक
join-find = रूम ढूँढें
room = रूम
room-message-opening = रूम खुल रहा है…
room-message-no-room = इस कोड का कोई रूम नहीं है। शायद वह बंद हो चुका है। कोड फिर देखें या नया लिंक माँगें।
room-message-closed = यह रूम बंद हो चुका है।
room-message-hand-over = यह लिंक इस डिवाइस को उसी खिलाड़ी के रूप में साइन इन करता है, जिसने इसे बनाया। आगे तभी बढ़ें, जब इसे आपने खुद बनाया हो। यहाँ की आपकी सीटें बनी रहेंगी।
hand-over-yes = मेरा ही है: आगे बढ़ें
hand-over-no = सिर्फ़ रूम खोलें
lobby = लॉबी
lobby-invited = { $host } ने आपको बुलाया है
lobby-seats = खिलाड़ी
lobby-free = खाली सीट
lobby-you = आप
lobby-host = होस्ट
lobby-rules = नियम
lobby-score = { $count ->
    [one] { $count } जीत
   *[other] { $count } जीत
}
lobby-shrinks = खिलाड़ी कम हों, तो बोर्ड छोटा होता है। खेल शुरू होने तक रंगों में फेरबदल हो सकता है।
lobby-fill = खाली सीटों पर कंप्यूटर बिठाएँ
lobby-fill-about = वरना खाली रंग खेल में नहीं रहेंगे।
lobby-may-fill = होस्ट चाहें तो खाली सीटें कंप्यूटर को दे सकते हैं।
lobby-fill-teams = टीमों के खेल में चारों सीटें भरी होनी चाहिए।
lobby-waiting = { $host } के शुरू करने का इंतज़ार है
lobby-needs = { $teams ->
    [yes] टीमों के खेल में चार खिलाड़ी चाहिए, जिनमें कम से कम दो इंसान हों। दोस्तों का इंतज़ार करें या सीटों पर कंप्यूटर बिठाएँ।
   *[no] किसी दोस्त का इंतज़ार करें या सीटों पर कंप्यूटर बिठाएँ।
}
lobby-full = रूम भर गया है। खेल देखने के लिए यहीं रुकें।
lobby-held = जिन्होंने अभी खेला है, उनके लिए सीटें कुछ सेकंड रोकी गई हैं।
lobby-join = खेल में जुड़ें
lobby-swap = { $name } से सीट बदलें
lobby-move = { $colour } रंग दें
lobby-closes = यहाँ कुछ नहीं हुआ, तो रूम { $date } को बंद हो जाएगा।
table-not-here = यहाँ नहीं
table-not-seated = सीट पर नहीं
table-members-only = इस टेबल पर सिर्फ़ इसके सदस्य आ सकते हैं। होस्ट से नया लिंक माँगें।
table-invite = न्योता दें
table-change = बदलें
table-change-title = खेल बदलें
lobby-opposite = दो खिलाड़ी आमने-सामने बैठते हैं, इसलिए { $name } का रंग होगा: { $colour }।
table-members = सदस्य
table-remove-named = { $name } को हटाएँ
table-remove-ask = { $name } को इस टेबल से हटाएँ?
table-remove-text = लिंक से वे लौट सकते हैं, और उनकी जीतें भी लौट आएँगी। नया लिंक उन्हें रोक देता है।
table-remove = हटाएँ
table-new-link = नया लिंक बनाएँ
table-new-link-ask = नया लिंक बनाएँ?
table-new-link-text = पुराना लिंक तब सिर्फ़ टेबल के सदस्यों के लिए चलेगा। स्कोर बना रहेगा।
table-opens-text = अभी इस टेबल पर सिर्फ़ इसके खिलाड़ी आ सकते हैं। नए लिंक से दोस्त आ सकेंगे, और स्कोर बना रहेगा।
table-leave = यह टेबल छोड़ें
table-leave-ask = यह टेबल छोड़ें?
table-leave-text = यह आपके होम से हट जाएगी। लिंक से लौटने पर आपकी जीतें भी लौट आएँगी। अगले खेल का इंतज़ार करना हो तो बस होम पर जाएँ।
table-leave-last-text = आप इसके अकेले सदस्य हैं, इसलिए टेबल बंद हो जाएगी और लिंक नहीं चलेगा। दोस्तों का इंतज़ार करना हो तो बस होम पर जाएँ।
table-leave-no = रुकें
table-name = टेबल को नाम दें
table-name-label = टेबल का नाम
table-name-hint = रविवार
table-same-link = यहाँ के हर खेल में यही लिंक चलता है।
table-seat-kept = यहाँ रहने तक अगले खेल में आपकी सीट है।
table-start = { $count } के साथ शुरू करें
table-open = खोलें
table-join = जुड़ें
table-watch = देखें
table-watch-next = अगला खेल देखें
table-playing = खेल चल रहा है
table-here = { $count ->
    [1] { $names } यहाँ हैं
   *[other] { $names } यहाँ हैं
}
start-ask = खेल शुरू करें?
start-text = खेल में { $people ->
    [one] { $people } इंसान
   *[other] { $people } इंसान
} और { $computers ->
    [0] कोई कंप्यूटर नहीं
    [one] { $computers } कंप्यूटर
   *[other] { $computers } कंप्यूटर
}। शुरू होने के बाद कोई नहीं जुड़ सकता।
start-changed = सीटें अभी-अभी बदली हैं। { $text }
start-yes = खेल शुरू करें
start-no = अभी नहीं
invite-code = रूम का कोड
invite-qr = लिंक का QR कोड
invite-share = शेयर करें
invite-message = आओ, मेरे साथ लूडो खेलो!
invite-reach = { $reach ->
    [computer] लिंक सिर्फ़ इसी कंप्यूटर पर खुल सकता है।
    [wifi] इस वाई-फ़ाई पर जो भी हो, वह लिंक खोल सकता है।
   *[anyone] जिसके पास भी लिंक हो, वह इसे खोल सकता है।
}
invite-watchers = किसी को देखने के लिए बुलाएँ
open-in-app = ऐप में खोलें
hand-over = दूसरे डिवाइस पर जारी रखें
hand-over-text = अपने दूसरे डिवाइस से इसे स्कैन करें या उस पर लिंक खोलें। यह पाँच मिनट तक, एक ही बार चलेगा। इसे किसी को न दें: जो भी इसे खोलेगा, उसे आपकी पहचान मिल जाएगी।
link = लिंक
reconnecting = फिर से जुड़ रहे हैं…
everyone-away = कोई मौजूद नहीं है। खेल रुका हुआ है।
seat-away = मौजूद नहीं · मध्यम खेलेगा
seat-left = छोड़ दिया · मध्यम खेलेगा
seat-offline = कनेक्शन नहीं
watching = आप खेल देख रहे हैं।
you-are-away = आपकी जगह कंप्यूटर खेल रहा है।
im-back = अब मुझे खेलने दें
missed = जब आप नहीं थे, कंप्यूटर ने आपकी जगह { $moves ->
    [0] कोई चाल नहीं चली
    [one] { $moves } चाल चली
   *[other] { $moves } चालें चलीं
}।
understood = ठीक है
stand-in-text = { $name } ने एक दिन से कोई चाल नहीं चली।
stand-in = कंप्यूटर को खेलने दें
clock-left = { $seconds ->
    [one] { $seconds } सेकंड बचा
   *[other] { $seconds } सेकंड बचे
}
draw-offer = ड्रॉ के लिए पूछें
draw-offer-ask = ड्रॉ के लिए पूछें?
draw-offer-text = विरोधी ने हाँ कहा, तो आप दोनों को पहला स्थान मिलेगा।
draw-offered = आपने ड्रॉ के लिए पूछा है।
draw-asked = { $name } ने ड्रॉ के लिए पूछा है।
draw-accept = मंज़ूर है
draw-decline = मना करें
draw-declined = ड्रॉ की आपकी बात नहीं मानी गई।
table-spoilt = किसी ने खेल छोड़ दिया है या कोई एक खिलाड़ी मौजूद नहीं है, इसलिए इस टेबल से कुछ नहीं मिलेगा। आप खेलते रह सकते हैं, या छोड़ सकते हैं और इंतज़ार भी नहीं करना होगा।
table-repeats = आप चारों की साथ में गिनी जाने वाली सभी मेज़ें अभी के लिए पूरी हो चुकी हैं, इसलिए इस मेज़ से कुछ नहीं मिलेगा। आप खेलते रह सकते हैं, या बिना इंतज़ार के जा सकते हैं।
table-spoilt-by-you = आप दूर थे, इसलिए इस टेबल से कुछ नहीं मिलेगा, और अगली खोज से पहले आपको रुकना होगा।
step-out-ask = इस टेबल से कुछ देर हटें?
step-out-text = तुरंत न लौटे तो कंप्यूटर आपकी सीट ले लेगा, और यह टेबल किसी के लिए नहीं गिनी जाएगी।
leave = खेल छोड़ें
leave-ask = हमेशा के लिए छोड़ दें?
leave-text = आपकी सीट कंप्यूटर ले लेगा और वह आपको वापस नहीं मिलेगी। थोड़ी देर के लिए जाना हो, तो बस होम पर जाएँ।
leave-public-text = आपकी सीट कंप्यूटर ले लेगा, और फिर यह टेबल किसी के लिए नहीं गिनी जाएगी। अगली खोज से पहले आपको इंतज़ार करना होगा, जो हर बार बढ़ता जाएगा।
leave-spoilt-text = इस टेबल से वैसे भी अब कुछ नहीं मिलेगा। आपकी सीट कंप्यूटर ले लेगा, और आप तुरंत नई टेबल खोज सकते हैं।
leave-placed-text = आपका खेल पूरा हो चुका है और आपका स्थान बना रहेगा। बाकी सबके पूरा करने पर यह खेल आपके स्कोर में आ जाएगा।
react = कुछ कहें
reaction = { $reaction ->
   *[hello] नमस्ते!
    [well-played] खूब खेला
    [laugh] हा हा!
    [wow] वाह!
    [oh-no] अरे नहीं!
    [good-game] मज़ा आया
    [heart] बहुत प्यारा
    [good-luck] शुभकामनाएँ!
    [thanks] धन्यवाद
    [sorry] माफ़ करना!
    [so-close] बाल-बाल!
    [your-turn] आपकी बारी
    [one-moment] एक मिनट
    [one-more] एक और?
    [bye] फिर मिलेंगे
}
reacted = { $name }: { $reaction }
react-more = और प्रतिक्रियाएँ
strangers = खिलाड़ी की शिकायत करें या छिपाएँ
strangers-text = छिपाया गया नाम इस डिवाइस पर नहीं दिखता, न ही उस खिलाड़ी की प्रतिक्रियाएँ। शिकायत से नाम छिपता भी है, और यह सर्वर चलाने वाले को पता चलता है।
strangers-mute = पब्लिक टेबल पर प्रतिक्रियाएँ बंद रखें
name-hide = छिपाएँ
name-report = शिकायत
name-hidden = छिपा नाम
names-show = छिपे नाम फिर दिखाएँ
name-reported = नाम की शिकायत भेज दी गई है।
operator-contact = यह सर्वर चलाने वाले से संपर्क: { $contact }
problem-cause = { $cause ->
   *[silent] सर्वर जवाब नहीं दे रहा।
    [offline] यह डिवाइस ऑफ़लाइन है, इसलिए सर्वर से जवाब नहीं आ रहा।
    [slow] सर्वर समय पर जवाब नहीं दे रहा।
    [unknown] सर्वर का पता नहीं मिला।
    [insecure] सर्वर से सुरक्षित कनेक्शन नहीं बन पाया।
    [down] सर्वर जवाब नहीं दे रहा। लगता है वह बंद है।
    [busy] इस नेटवर्क से सर्वर को बहुत ज़्यादा अनुरोध मिले हैं।
    [foreign] जवाब लूडो के सर्वर से नहीं, कहीं और से आया है, जैसे वाई-फ़ाई के साइन इन पेज से।
    [damaged] सर्वर का जवाब खराब हो गया है।
}
problem-retrying = { $cause } लूडो की कोशिश जारी है।
problem-check-connection = { $cause } अपना कनेक्शन देखें और फिर कोशिश करें।
problem-try-later = { $cause } बाद में फिर कोशिश करें।
problem-newer = इसके लिए लूडो का नया वर्ज़न चाहिए। आगे बढ़ने के लिए ऐप अपडेट करें।
trouble-rate-limited = इस नेटवर्क से सर्वर को बहुत ज़्यादा अनुरोध मिले हैं। एक मिनट बाद फिर कोशिश करें।
trouble-not-a-code = इसमें कोई कोड या लिंक नहीं मिला। कोड में कुल 8 अक्षर और अंक होते हैं, जैसे 7K3M-9QXA।
trouble-needs-link = कोड से पता नहीं चलता कि वह किस सर्वर का है। इसकी जगह लिंक माँगें।
trouble-bad-server = यह सर्वर का पता नहीं है। पता ludo.example.org जैसा होना चाहिए।
trouble-room-full = रूम भर गया है।
trouble-started = खेल शुरू हो चुका है।
trouble-seats-changed = सीटें अभी-अभी बदली हैं। एक बार देखकर फिर कोशिश करें।
trouble-removed = इस रूम में अब आपकी सीट नहीं है।
trouble-kept-seat = इस रूम में इस डिवाइस की सीट पहले से है, और वही रहेगी। दूसरे खिलाड़ी के बाकी रूम होम पर हैं।
trouble-too-many-rooms = आप बहुत सारे खुले रूम में हैं। पहले किसी एक का खेल पूरा करें या उसे छोड़ें।
trouble-handover-spent = वह लिंक इस्तेमाल हो चुका है या बहुत पुराना है। अपने दूसरे डिवाइस पर नया बनाएँ।
trouble-refused = सर्वर ने इसकी इजाज़त नहीं दी।
trouble-too-many-members = इस टेबल में { $most } सदस्य हैं, इससे ज़्यादा नहीं हो सकते। होस्ट किसी एक को हटा सकते हैं।
trouble-table-worn-out = एक टेबल पर जितने खेल हो सकते हैं, यहाँ हो चुके। नई टेबल खोलें।
trouble-too-few-seats = उस खेल में जितनी सीटें हैं, यहाँ उससे ज़्यादा लोग हैं।
trouble-removed-from-table = होस्ट ने आपको इस टेबल से हटा दिया है।

## Playing nearby, on one phone, on a big screen and over days

nearby = आस-पास खेलें
nearby-about = अपने वाई-फ़ाई पर। बिना इंटरनेट।
nearby-text = खेल यह डिवाइस होस्ट करता है। इसी वाई-फ़ाई या इसके हॉटस्पॉट से जुड़े दोस्त कोड स्कैन करके अपने ब्राउज़र में खेलते हैं।
nearby-needs-app = खेल सिर्फ़ इंस्टॉल किया हुआ ऐप होस्ट कर सकता है। ब्राउज़र से खेल में जुड़ सकते हैं।
room-nearby = आस-पास
other-ways = बिना सर्वर खेलें
hosting = आप आस-पास का एक खेल होस्ट कर रहे हैं। आपने रोका, तो इसे फिर खोलने तक दोस्तों को इंतज़ार करना होगा।
hosting-stop = होस्ट करना रोकें
hosting-no-network = होस्ट करने के लिए कोई नेटवर्क नहीं है। वाई-फ़ाई से जुड़ें या अपना हॉटस्पॉट चालू करें। खेल सेव है।
hosting-port-in-use = पोर्ट { $port } पर कोई और प्रोग्राम चल रहा है। उसे बंद करें, होस्टिंग अपने आप शुरू हो जाएगी। खेल सेव है।
hosting-not-allowed = लूडो को लोकल नेटवर्क इस्तेमाल करने की इजाज़त नहीं है। डिवाइस की सेटिंग में इजाज़त दें। खेल सेव है।
hosting-failed = यह डिवाइस अभी होस्ट नहीं कर सकता। इसका नेटवर्क और इसमें बची जगह देखें। लूडो की कोशिश जारी है।
host-gone = होस्ट से जवाब नहीं आ रहा। उनके लौटने पर, या उनका कोड फिर स्कैन करने पर खेल आगे चलेगा।
host-moved = पता बदल गया है। दोस्तों को फिर स्कैन करना होगा।
show-qr = कोड दिखाएँ
invite-scan = दोस्त इसे अपने कैमरे से स्कैन करें।
invite-keep-open = लूडो को स्क्रीन पर खुला रखें: खेल इसी डिवाइस पर चलता है।
invite-mobile-data = किसी फ़ोन पर लिंक न खुले, तो उसका मोबाइल डेटा बंद करें।
invite-not-yet = इस डिवाइस पर होस्टिंग शुरू होते ही दोस्तों के लिए कोड दिखेगा।
claim = अपनी सीट माँगें
claim-text = आप यहाँ पहले से खेल रहे थे? बताएँ आप कौन हैं, फिर होस्ट से आपकी सीट लौटाने को कहा जाएगा।
claim-i-am = मैं { $name } हूँ
claim-waiting = होस्ट को यह संख्या दिखाएँ: { $number }
claim-refused = होस्ट ने आपको वह सीट नहीं दी।
claim-asked = जिस फ़ोन पर { $number } दिख रहा है, क्या वह सच में { $name } का है? वह उनकी सीट माँग रहा है।
claim-give = सीट दें
claim-refuse = मना करें
trouble-only-host = यहाँ सिर्फ़ होस्ट का ऐप रूम खोल सकता है।
leave-host-text = आपकी जगह हमेशा के लिए कंप्यूटर ले लेगा। बाकी लोग तभी तक खेल सकेंगे, जब तक इस डिवाइस पर लूडो खुला रहे।
leave-together-text = इस फ़ोन के सभी खिलाड़ी खेल छोड़ देंगे। आपकी सीटें कंप्यूटर ले लेंगे और वे वापस नहीं मिलेंगी।
companion-add = इस फ़ोन पर किसी को जोड़ें
companion-text = उन्हें अपनी अलग सीट मिलेगी, और आप बारी-बारी से फ़ोन लेंगे।
companion-name = उनका नाम
companion-yes = जोड़ें
companion-here = इस फ़ोन पर
companion-with = { $name } के फ़ोन पर
big-screen = इसे बड़ी स्क्रीन बनाएँ
big-screen-scan = स्कैन करके जुड़ें
big-screen-next = अगली बाज़ी शुरू होते ही यहाँ दिखेगी।
big-screen-leave = बड़ी स्क्रीन से निकलें
autoplay = चाल चुननी हो, तभी बुलाएँ
autoplay-about = सबके पासे अपने आप फेंके जाते हैं, और एक ही चाल हो तो चल दी जाती है।
slow-suggests-quick = इसमें हफ़्ते लग सकते हैं। “झटपट” चुनें
missed-since = आपके पिछली बार आने के बाद आपकी तरफ़ से { $moves ->
    [one] { $moves } चाल चली गई
   *[other] { $moves } चालें चली गईं
}।
missed-captured = आपने { $count ->
    [one] { $count } गोटी काटी
   *[other] { $count } गोटियाँ काटीं
}।
missed-lost = आपकी { $count ->
    [one] { $count } गोटी कटी
   *[other] { $count } गोटियाँ कटीं
}।
missed-home = { $count ->
    [one] { $count } गोटी घर पहुँची
   *[other] { $count } गोटियाँ घर पहुँचीं
}।
alerts = मेरी बारी आने पर बताएँ
alerts-waiting = कोई इंतज़ार करे तो बताएँ
alerts-about = सूचना से: आपकी टेबल पर कौन इंतज़ार कर रहा है, और धीमे रूम में कब आपकी बारी है।
alerts-not-in-app = इंस्टॉल किया हुआ ऐप आपकी बारी की सूचना नहीं दे सकता। दोस्त आपको याद दिला सकते हैं, और वेब ऐप सूचना दे सकता है।
alerts-not-here = यह ब्राउज़र आपकी बारी की सूचना नहीं दे सकता। इसके लिए https वाला पता चाहिए, और iPhone पर लूडो होम स्क्रीन पर होना चाहिए।
alerts-blocked = इस साइट की सूचनाओं पर रोक है। ब्राउज़र की सेटिंग में इनकी इजाज़त दें।
alerts-failed = ब्राउज़र ने सूचनाएँ चालू नहीं कीं। अपना कनेक्शन देखें और फिर कोशिश करें।
alerts-refused = यह सर्वर इस ब्राउज़र की सूचना सेवा को कुछ नहीं भेजता।
title-turns = ({ $count }) आपकी बारी · लूडो
nudge = याद दिलाएँ
nudge-send = उन्हें यह भेजें
nudge-message = { $name }, लूडो में आपकी बारी है!
nudge-named = { $name } को बुलाएँ
nudge-table-message = टेबल खुली है। आओ लूडो खेलें!
waited-minutes = { $count } मिनट से इंतज़ार
waited-hours = { $count } घंटे से इंतज़ार
waited-days = { $count } दिन से इंतज़ार

## The account

account = खाता
sign-in = साइन इन करें
sign-out = साइन आउट करें
sign-out-ask = पब्लिक टेबल के बीच में साइन आउट करें?
sign-out-text = अगर आपने दूसरे डिवाइस से खेल जारी नहीं रखा, तो आपकी सीट कंप्यूटर ले लेगा, और फिर यह टेबल किसी के लिए नहीं गिनी जाएगी। अगली खोज से पहले आपको इंतज़ार करना होगा।
rename = मेरा नाम बदलें
rename-text = यह लीग में दिखेगा, और हर उस रूम में जिसमें आप अब से जुड़ेंगे।
choose-name-text = आपका खाता तैयार है। वह नाम चुनें जो दूसरे खिलाड़ी देखेंगे।
name-is-fixed = यह नाम इस सर्वर के संचालक ने चुना है।
sign-in-text = पब्लिक टेबल, लीग और क्रेडिट के लिए खाता चाहिए। आप नए हों या पुराने, तरीका एक ही है, और आपके रूम बने रहेंगे।
sign-in-required = इस सर्वर पर हर ऑनलाइन खेल के लिए खाता चाहिए। आप नए हों या पुराने, तरीका एक ही है।
email = ईमेल पता
email-about = हम आपको एक कोड भेजेंगे। कोई पासवर्ड नहीं है, और आपका पता किसी और खिलाड़ी को नहीं दिखता।
send-code = मुझे कोड भेजें
code = कोड
code-sent = छह अंकों का कोड { $email } पर आ रहा है। यह दस मिनट तक चलेगा।
code-again = नया कोड भेजें
code-sent-again = नया कोड आ रहा है।
change-address = दूसरा पता डालें
mail-outbox = यह सर्वर ईमेल नहीं भेजता। यह आपका कोड अपने आउटबॉक्स में लिखता है, इसलिए इसके संचालक से पूछें।
terms = शर्तें
privacy = निजता
terms-and-privacy = शर्तें और निजता
terms-version = वर्ज़न { $version }
terms-accept = मुझे शर्तें मंज़ूर हैं
terms-accept-about = और मैंने निजता नोट पढ़ लिया है।
terms-accept-new = नई शर्तें मंज़ूर करें
terms-new = नई शर्तें
terms-new-text = शर्तें बदल गई हैं। आगे बढ़ने के लिए इन्हें मंज़ूर करें।
account-export = मेरा डेटा एक्सपोर्ट करें
account-delete = मेरा खाता मिटाएँ
account-delete-ask = अपना खाता मिटा दें?
account-delete-text = आपका पता और नाम हट जाएँगे, आपके चल रहे खेल छूट जाएँगे, और आपके क्रेडिट और कूपन चले जाएँगे। रिकॉर्ड और नतीजे बिना नाम के रहेंगे। इसे पलटा नहीं जा सकता।
account-delete-yes = हमेशा के लिए मिटाएँ
wait-seconds = { $count ->
    [one] { $count } सेकंड
   *[other] { $count } सेकंड
}
wait-minutes = { $count ->
    [one] { $count } मिनट
   *[other] { $count } मिनट
}
wait-hours = { $count } घंटे
refusal-bad-email = पता फिर देखें: इस पर ईमेल नहीं जा सकता। पता ana@example.org जैसा होना चाहिए।
refusal-wrong-code = यह कोड गलत है या बहुत पुराना है। पाँच बार गलत डालने के बाद नया कोड लेना होगा।
refusal-too-many-codes = इस पते पर अभी काफ़ी कोड भेजे जा चुके हैं। { $wait } बाद फिर कोशिश करें।
refusal-mail-down = सर्वर अभी ईमेल नहीं भेज पाया। थोड़ी देर में फिर कोशिश करें।
refusal-new-terms = शर्तें अभी-अभी बदली हैं। आगे बढ़ने के लिए इन्हें पढ़कर मंज़ूर करें।
refusal-signed-out = आपको साइन आउट कर दिया गया है।
refusal-banned = इस सर्वर के संचालक ने इस खाते पर पाबंदी लगा दी है।
refusal-name = यह नाम अजनबियों को नहीं दिखाया जा सकता।
refusal-name-where = खाते में दूसरा नाम चुनें।
refusal-switched-off = इस सर्वर पर यह सुविधा नहीं है।
refusal-offer-gone = वह ऑफ़र अभी-अभी खत्म हो गया। आपका कुछ खर्च नहीं हुआ।
refusal-too-few-credits = इसके लिए आपके पास पक्के हो चुके क्रेडिट कम हैं।

## Public tables and the league

public-table = पब्लिक टेबल
search = टेबल खोजें
search-again = दूसरी टेबल खोजें
search-cancel = खोज रद्द करें
search-title = तीन और लोगों से खेलें
search-others = { $count ->
    [0] अभी कोई इंतज़ार में नहीं है।
    [one] { $count } खिलाड़ी इंतज़ार में है।
   *[other] { $count } खिलाड़ी इंतज़ार में हैं।
}
searching = खिलाड़ी खोज रहे हैं…
search-waiting = अब तक आए: आपको मिलाकर 4 में से { $count }।
search-dropped = आप मौजूद नहीं थे, इसलिए आपकी खोज बंद हो गई।
search-long = कुछ देर लग रही है। आप इंतज़ार कर सकते हैं, या कंप्यूटर के साथ अभ्यास कर सकते हैं, जिससे कुछ नहीं मिलता।
search-rules = रेस के नियम, हर पासे और चाल के लिए 30 सेकंड।
search-people = हमेशा चार इंसान। खेल अपने आप शुरू होता है।
search-stay = आखिर तक रुकें। आपने खेल छोड़ा या कंप्यूटर को आपकी जगह खेलना पड़ा, तो टेबल किसी के लिए नहीं गिनी जाएगी, और अगली खोज से पहले आपको इंतज़ार करना होगा।
search-wait = आपने एक टेबल छोड़ी थी या आप मौजूद नहीं थे, इसलिए अगली खोज { $wait } बाद कर सकेंगे।
league = लीग
league-tab = { $league ->
   *[weekly] हफ़्ता
    [monthly] महीना
    [all_time] अब तक
}
league-weekly = हफ़्ते की लीग
league-monthly = महीने की लीग
league-rank = रैंक
league-your-rank = आपकी रैंक
league-points = अंक
league-tables = टेबल
league-nameless = मिटाया गया खाता
league-empty = यहाँ अभी कोई टेबल नहीं गिनी गई।
league-ends = यह { $date } को खत्म होगी।
league-ended = यह { $date } को खत्म हुई।
league-last = { $league ->
   *[weekly] पिछला हफ़्ता
    [monthly] पिछला महीना
}
league-earlier = { $league ->
   *[weekly] उससे पिछला हफ़्ता
    [monthly] उससे पिछला महीना
}
league-current = { $league ->
   *[weekly] यह हफ़्ता
    [monthly] यह महीना
}
league-sign-in = खेलने को साइन इन करें
out-of = { $most } में से { $count }
page = { $pages } में से पेज { $page }
page-before = पिछला पेज
page-after = अगला पेज
benefits = पब्लिक टेबल से क्या मिलता है
benefit-open = चालू
benefit-scheduled = शुरू होना बाकी
benefit-since = { $date } से चालू
benefit-from = { $date } से शुरू
benefit-points = आपकी पहली { $tables } टेबल पर, स्थान के हिसाब से { $first }, { $second }, { $third } और { $fourth } अंक। सब हफ़्ते जुड़कर “अब तक” की लीग बनती है।
benefit-monthly = वही, पूरे महीने के लिए।
benefit-credits = हर टेबल पर { $each }, दिन में { $day } तक और हफ़्ते में { $week } तक।
benefits-zone = दिन, हफ़्ते और महीने { $zone } के हिसाब से हैं। दिखाया गया समय आपके डिवाइस का है।
benefits-plainly = पासों में किस्मत चलती है। किसी खेल में अंक, क्रेडिट या इनाम की गारंटी नहीं है, और सिर्फ़ जीतने से कोई सेवा नहीं मिल जाती। निजी रूम, टीमों के खेल और अभ्यास से कुछ नहीं मिलता। ऐप में पैसों का कोई लेन-देन नहीं होता।
earned-pending = नतीजे की जाँच हो रही है…
earned-void = इस सर्वर के संचालक ने यह टेबल रद्द कर दी है। इसके अंक और क्रेडिट वापस ले लिए गए।
earned-nothing = कोई अंक या क्रेडिट नहीं: { $reason ->
    [not-public] सिर्फ़ पब्लिक टेबल गिनी जाती हैं।
    [not-four] टेबल पर चार इंसान नहीं थे।
    [not-finished] खेल आखिर तक नहीं खेला गया।
    [no-account] शुरू में या अंत में किसी खिलाड़ी के पास पुष्टि किया हुआ खाता नहीं था।
    [old-terms] शुरू में या अंत में किसी खिलाड़ी ने मौजूदा शर्तें मंज़ूर नहीं की हुई थीं।
    [left] किसी खिलाड़ी ने टेबल छोड़ दी।
    [computer] किसी खिलाड़ी के मौजूद न होने पर उसकी जगह कंप्यूटर खेला।
    [same-day] एक दिन में आप चारों की साथ खेली जितनी टेबल गिनी जाती हैं, उतनी हो चुकीं।
    [same-week] एक हफ़्ते में आप चारों की साथ खेली जितनी टेबल गिनी जाती हैं, उतनी हो चुकीं।
    [invalid] खेल का रिकॉर्ड जाँच में सही नहीं निकला।
   *[other] यह टेबल नहीं गिनी गई।
}
withheld = { $benefit }: { $why }
withheld-not-open = सिर्फ़ { $date } या उसके बाद शुरू होने वाली टेबल गिनी जाती हैं।
withheld-tables = आपकी पहली { $limit } टेबल गिनी जा चुकी हैं।
withheld-short = खेल { $limit } सेकंड से कम चला।
withheld-rolls = आपने { $limit } से कम बार पासा फेंका।
withheld-day = आपकी एक दिन की { $limit } की सीमा पूरी हो गई।
withheld-week = आपकी एक हफ़्ते की { $limit } की सीमा पूरी हो गई।
withheld-banned = इस खाते पर पाबंदी है।
withheld-other = यह टेबल नहीं गिनी गई।

## Discounts

discounts = मेरी छूट
credits = क्रेडिट
credits-count = { $count ->
    [one] { $count } क्रेडिट
   *[other] { $count } क्रेडिट
}
credits-balance = क्रेडिट
credits-balance-about = आपके खर्च करने के लिए
credits-owed = आपके अगले क्रेडिट पहले यह कमी पूरी करेंगे
credits-voided = रद्द हुई टेबल के वापस लिए गए क्रेडिट: { $count }
credits-pending = रुके हुए
credits-pending-about = अभी जाँच चल रही है
coupons = कूपन
coupons-none = अनुरोध की पुष्टि होने पर वह कूपन बन जाता है।
coupon-valid = इस्तेमाल को तैयार
coupon-used = इस्तेमाल हो चुका
coupon-expired = तारीख निकल गई
coupon-qr = कूपन का QR कोड
coupon-about = इसे स्टाफ़ को दिखाएँ। यह एक ही बार चलेगा।
until = { $date } तक
requests = अनुरोध
requests-none = कोई अनुरोध इंतज़ार में नहीं है।
request-waiting = इंतज़ार में
request-about = पुष्टि होने तक यह छूट नहीं है।
request-refused = नामंज़ूर
request-refunded = लौटाए गए क्रेडिट: { $price }
request-cancel = अनुरोध रद्द करें
request-keep = इंतज़ार करते रहें
request-cancel-text = यह अनुरोध अभी इंतज़ार में है। इसे रद्द करने पर क्रेडिट ({ $price }) आपको वापस मिल जाएँगे।
offers = ऑफ़र
offers-none = अभी कोई ऑफ़र नहीं है।
offer-stock = { $count ->
    [0] कोई नहीं बचा
   *[other] { $count } बाकी
}
offer-text = इस अनुरोध पर आपके क्रेडिट में से { $price } का खर्च होगा। छूट तभी मिलेगी, जब इसके कूपन की पुष्टि हो जाए। नामंज़ूर हुआ, तो क्रेडिट वापस मिल जाएँगे।
offer-yes = अनुरोध करें

## Messages

notice-damaged = { $kind ->
   *[game] सेव किया हुआ एक खेल खराब हो गया है। उसे अलग रख दिया है, मिटाया नहीं।
    [settings] कुछ सेटिंग खराब हो गई हैं। उन्हें अलग रख दिया है और सामान्य सेटिंग चल रही हैं।
    [rules] आपके सेव किए नियम खराब हो गए हैं। उन्हें अलग रख दिया है, मिटाया नहीं।
    [room] आपके एक रूम की जानकारी खराब हो गई है। कुछ भी मिटाया नहीं गया।
    [progress] आपके सिलसिले और सीढ़ी की जानकारी खराब हो गई है। उसे अलग रखा गया है, मिटाया नहीं गया।
    [people] लोगों की सूची खराब हो गई है। उसे अलग रखा गया है, और आपके खेलों से फिर बनाया जाता है।
}
notice-newer = { $kind ->
   *[game] सेव किया हुआ एक खेल लूडो के नए वर्ज़न का है। उसे खोलने के लिए ऐप अपडेट करें।
    [settings] कुछ सेटिंग लूडो के नए वर्ज़न की हैं। उनके इस्तेमाल के लिए ऐप अपडेट करें।
    [rules] सेव किए कुछ नियम लूडो के नए वर्ज़न के हैं। उनके इस्तेमाल के लिए ऐप अपडेट करें।
    [room] आपके एक रूम के लिए लूडो का नया वर्ज़न चाहिए। उसे खोलने के लिए ऐप अपडेट करें।
    [progress] आपके सिलसिले और सीढ़ी की जानकारी लूडो के नए वर्ज़न की है। इस्तेमाल करने के लिए ऐप अपडेट करें।
    [people] लोगों की सूची लूडो के नए वर्ज़न की है। उसके इस्तेमाल के लिए ऐप अपडेट करें।
}
notice-archive-blocked = आपके पिछले खेल अभी पढ़े नहीं जा सकते। वे मिटे नहीं हैं।
notice-store-full = स्टोरेज भर गया है, इसलिए कुछ सेव नहीं हो रहा। आप खेलते रह सकते हैं। स्कोर में जाकर पिछले खेल मिटाने से जगह बनेगी।
notice-store-blocked = स्टोरेज पर रोक है, इसलिए कुछ सेव नहीं हो रहा। लूडो बंद करने तक आप खेलते रह सकते हैं।
notice-not-deleted = स्टोरेज पर रोक है, इसलिए उसे मिटाया नहीं जा सका।
notice-no-such-game = वह खेल इस डिवाइस पर नहीं है।
notice-too-many-games = आपके { $most } खेल चल रहे हैं। पहले कोई एक पूरा करें या अधूरा छोड़ें।
notice-too-many-rule-sets = आपके पास नियमों के { $most } सेट हैं। पहले कोई एक मिटाएँ।
notice-bad-plan = ये खिलाड़ी इन नियमों से नहीं खेल सकते। खेल और खिलाड़ी फिर से चुनें।
notice-no-thinker = कठिन कंप्यूटर लोड नहीं हो पाया, लूडो की कोशिश जारी है। इसके लिए एक बार कनेक्शन चाहिए, और 2023 या उसके बाद का ब्राउज़र। आसान और मध्यम हमेशा चलते हैं।
imported = जोड़ा गया:
imported-nothing = कुछ नहीं जोड़ा गया।
imported-all = फ़ाइल की हर चीज़ अब यहाँ है।
imported-count = { $kind ->
   *[games] पिछले खेल
    [running] अधूरे खेल
    [rules] नियमों के सेट
    [set-ups] खेल के सेट-अप
    [days] पूरे हुए रोज़ के खेल
    [rivals] सीढ़ी पर हराए प्रतिद्वंद्वी
    [people] लोग
}: { $count }
left-out = छोड़ा गया:
left-out-count = { $why ->
   *[damaged] खराब
    [newer] लूडो के नए वर्ज़न से
    [mismatch] जिनके पासे जाँच में गलत निकले
    [own] यह डिवाइस अपना वाला रखेगा
    [room] इस डिवाइस पर जगह नहीं
}: { $count }
notice-import-foreign = यह फ़ाइल लूडो से एक्सपोर्ट की हुई नहीं है, या अधूरी है।
notice-import-newer = यह फ़ाइल लूडो के नए वर्ज़न की है। इसे इंपोर्ट करने के लिए ऐप अपडेट करें।
notice-import-too-large = यह फ़ाइल इंपोर्ट के लिए बहुत बड़ी है। सीमा { $most } MB है।
notice-no-randomness = इस डिवाइस ने रैंडम नंबर नहीं दिए, इसलिए पासे सीलबंद नहीं हो पाए।
notice-account-deleted = आपका खाता मिटा दिया गया है।
notice-deletion-waits = आपका ऑनलाइन डेटा इस डिवाइस से मिट गया है। संपर्क होते ही लूडो सर्वर को बता देगा।
notice-guest-deleted = आपका ऑनलाइन डेटा मिटा दिया गया है।
notice-not-exported = सेव की हुई कुछ चीज़ें अभी पढ़ी नहीं जा सकतीं, इसलिए कोई फ़ाइल नहीं बनी।
notice-exported-parts = आपके खेल { $count } फ़ाइलों में आए हैं। सभी को रखें, और हर एक को इंपोर्ट करें।
notice-language = आपकी भाषा लोड नहीं हो सकी। लूडो कोशिश करता रहेगा।

## The server: its mail, its staff page, and the `message` of its errors

mail-subject = आपका लूडो कोड { $code } है
mail-body =
    साइन इन करने के लिए यह कोड लूडो में लिखें:

    { $code }

    यह दस मिनट तक, एक ही बार चलेगा। इसे कभी किसी को न दें।
    अगर आपने यह कोड नहीं माँगा, तो आपको कुछ करने की ज़रूरत नहीं।
staff-title = लूडो कूपन
staff-key = स्टाफ़ की कुंजी
staff-code = कूपन का कोड
staff-check = जाँचें
staff-redeem = भुनाएँ
staff-forget = कुंजी भूल जाएँ
staff-valid = मान्य
staff-used = पहले इस्तेमाल हो चुका
staff-expired = तारीख निकल गई
staff-redeemed = भुना लिया गया
staff-wrong-key = स्टाफ़ की कुंजी गलत है
staff-unknown = ऐसा कोई कूपन नहीं
staff-spent = इस्तेमाल हो चुका या तारीख निकल गई
staff-unreachable = सर्वर जवाब नहीं दे रहा
staff-unreachable-about = कूपन फिर जाँचकर देखें कि वह भुनाया गया या नहीं।
fault = { $fault ->
    [unauthorized] आपने साइन इन नहीं किया है।
    [not_seated] इस रूम में आपकी सीट नहीं है।
    [not_host] यह सिर्फ़ होस्ट कर सकते हैं।
    [not_your_turn] अभी आपकी बारी नहीं है।
    [no_such_room] इस कोड का कोई रूम नहीं है।
    [no_such_handover] वह लिंक इस्तेमाल हो चुका है या बहुत पुराना है।
    [no_such_route] सर्वर पर ऐसा कोई रूट नहीं है।
    [wrong_method] इस रूट के लिए दूसरा मेथड चाहिए।
    [stale] इस बीच रूम में बदलाव हो गया है।
    [room_full] रूम भर गया है।
    [started] खेल शुरू हो चुका है।
    [not_started] खेल शुरू नहीं हुआ है।
    [not_over] खेल खत्म नहीं हुआ है।
    [second_salt] पासों के लिए आपका सॉल्ट पहले ही भेजा जा चुका है।
    [too_many_rooms] आप बहुत सारे खुले रूम में हैं।
    [too_large] अनुरोध बहुत बड़ा है।
    [too_slow] अनुरोध पहुँचने में बहुत देर लगी।
    [bad_field] अनुरोध का कोई फ़ील्ड गलत है।
    [illegal_action] नियम इसकी इजाज़त नहीं देते।
    [too_few_players] खिलाड़ी कम पड़ रहे हैं।
    [rate_limited] आपके नेटवर्क से बहुत ज़्यादा अनुरोध आए हैं।
    [unavailable] सर्वर अभी यह नहीं कर सकता।
    [bad_email] यह ईमेल पता नहीं है।
    [wrong_code] यह कोड गलत है या बहुत पुराना है।
    [too_many_codes] इस पते पर अभी काफ़ी कोड भेजे जा चुके हैं।
    [mail_down] ईमेल नहीं भेजा जा सका।
    [signed_in] आपने किसी दूसरे पते से साइन इन किया हुआ है।
    [account_needed] इसके लिए पुष्टि किया हुआ खाता चाहिए।
    [terms_needed] पहले मौजूदा शर्तें मंज़ूर करनी होंगी।
    [banned] इस खाते पर पाबंदी है।
    [must_wait] अगली खोज से पहले आपको इंतज़ार करना होगा।
    [switched_off] इस सर्वर पर यह सुविधा नहीं है।
    [no_such_offer] ऐसा कोई ऑफ़र नहीं है।
    [sold_out] वह ऑफ़र खत्म हो गया है।
    [too_few_credits] आपके पास पक्के हो चुके क्रेडिट कम हैं।
    [no_such_coupon] ऐसा कोई कूपन नहीं है।
    [coupon_spent] यह कूपन इस्तेमाल हो चुका है या इसकी तारीख निकल गई है।
    [members_only] इस टेबल पर सिर्फ़ इसके सदस्य आ सकते हैं।
    [table_full] यह टेबल भर गई है।
    [name_refused] यह नाम अजनबियों को नहीं दिखाया जा सकता।
   *[other] सर्वर ने इसकी इजाज़त नहीं दी।
}
push-turn = आपकी बारी, { $name }
push-over = खेल खत्म हुआ। देखें कौन जीता!
push-waiting = { $name } को खेलने का इंतज़ार है
push-game = लूडो: { $names }
