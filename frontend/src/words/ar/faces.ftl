couch-full = تتسع الشاشة الواحدة لأربعة. يمكن للبقية الانضمام بالرابط.
couch-keyboard-full = تتسع لوحة المفاتيح لاثنين. اضغط زر البدء في ذراع تحكم لإضافة لاعب.
couch-spare-gamepad = زر البدء في ذراع تحكم شاغرة يضيف لاعبًا أيضًا.
couch-keyboard = لوحة المفاتيح
couch-gamepad = ذراع التحكم { $number }
couch-asleep = { $device } (اضغط أحد أزرارها)
couch-bar-turns = ألعاب الأدوار للاعب واحد على كل شاشة كي لا تُكشف الأوراق. ينتظر البقية أو يستخدمون هاتفًا.
couch-bar-event = في البطولة يحتاج كل لاعب إلى شاشته أو هاتفه، لذا ينتظر البقية هنا.
couch-whose-keys = مفاتيح كل لاعب
couch-joining = جارٍ الانضمام…
couch-player = اللاعب { $number }
couch-controls-of = أدوات تحكم اللاعب { $number }
couch-play = العب
couch-remove = إزالة
couch-remove-player = إزالة اللاعب { $number }
couch-remove-question = إزالة اللاعب { $number } في أثناء المباراة؟
couch-remove-cost = سيخسر المباراة ويترك مقعده.
couch-name-of = اسم اللاعب { $number }
couch-new-name = اسم جديد
couch-rename = غيّر
couch-refused = اللاعب { $number } ليس في الغرفة: { $why }


handset-full-room = عرض الغرفة
handset-change-name = غيّر الاسم
handset-in-play = تجري مباراة { $game }
handset-settings = اللعبة واللاعبون والخيارات


tv-title = التلفاز
tv-join = الانضمام
tv-locked = الغرفة مقفلة أمام القادمين الجدد.
tv-scan = امسح الرمز لتلعب بهاتفك، أو افتح
tv-missing = العدد الناقص للبدء: { $count }.
tv-who = الحاضرون
tv-next = التالون
tv-tables = الطاولات
