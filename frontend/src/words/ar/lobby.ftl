tab-match = المباراة
lobby-start = ابدأ

lobby-game = اللعبة

lobby-options = الخيارات

lobby-no-clock = بلا مؤقّت
lobby-seconds = { $seconds } ث

start-waiting = في انتظار إشارة البدء من { $name }.
start-waiting-host = في انتظار إشارة البدء من المضيف.
start-event =
    { $format ->
        [arena] ابدأ الحلبة
        [round_robin] ابدأ الدوري
       *[knockout] ابدأ خروج المغلوب
    }
start-needs-player =
    { $count ->
        [one] ينقص لاعب واحد.
        [two] ينقص لاعبان.
        [few] ينقص { $count } لاعبين.
        [many] ينقص { $count } لاعبًا.
       *[other] ينقص { $count } لاعب.
    }
start-needs-entrant =
    { $count ->
        [one] ينقص مشارك واحد.
        [two] ينقص مشاركان.
        [few] ينقص { $count } مشاركين.
        [many] ينقص { $count } مشاركًا.
       *[other] ينقص { $count } مشارك.
    }
start-needs-team =
    { $count ->
        [one] ينقص فريق واحد.
        [two] ينقص فريقان.
        [few] ينقص { $count } فرق.
        [many] ينقص { $count } فريقًا.
       *[other] ينقص { $count } فريق.
    }
start-one-sided = ينقص لاعب في فريق آخر.
start-ask = اطلب البدء

lobby-couch = على هذه الشاشة
lobby-couch-add = إضافة لاعب على هذه الشاشة

invite-title = ادعُ صديقًا
invite-link = رابط الدعوة
invite-copy = نسخ الرابط
invite-lan = يعمل هذا الرابط على شبكتك المحلية.
invite-share = مشاركة
invite-qr = رمز QR
invite-button = دعوة
invite-copied = نُسخ رابط الدعوة.
invite-send = أرسل هذا الرابط: { $link }
invite-message = العب معي { $game } على { $site }

lock-on = قفل الغرفة
lock-off = فتح القفل
lock-note = مقفلة: لا يمكن لأحد جديد الانضمام.

listing-on = عرض للجميع
listing-off = إيقاف العرض
listing-offer = يمكن عندئذ لأي شخص الانضمام من الصفحة الرئيسية.
listing-locked = غرفة مفتوحة، لكنها لا تُعرض ما دامت مقفلة.
listing-note = غرفة مفتوحة: تظهر في الصفحة الرئيسية، ويمكن لأي شخص الانضمام.

screens-tv = العرض على تلفاز
screens-pad = استخدام هاتف للتحكم
screens-watching =
    { $count ->
        [one] شاشة واحدة تتابع.
        [two] شاشتان تتابعان.
        [few] { $count } شاشات تتابع.
        [many] { $count } شاشة تتابع.
       *[other] { $count } شاشة تتابع.
    }
screens-remove =
    { $count ->
        [1] إزالة الشاشة
       *[other] إزالة الشاشات
    }

scan-to-join = امسح الرمز للانضمام إلى الغرفة { $room }
scan-for-tv = افتح هذا العنوان على التلفاز
scan-for-pad = امسح الرمز لاستخدام هاتف للتحكم
scan-new-tab = افتحه هنا في علامة تبويب جديدة
scan-this-device = استخدام هذا الجهاز
scan-done = تم

lobby-season = الموسم { $season }
lobby-club-standings = ترتيب النادي
lobby-club-settings = إعدادات النادي
lobby-make-club = إنشاء نادٍ
lobby-make-club-note = احتفظ بهذا الرابط وبالترتيب للمرة القادمة.

tab-standings = الترتيب
tab-events = البطولات
tab-members = الأعضاء
tab-settings = الإعدادات

meet-looking = نبحث عن لاعب…
meet-host-away = المضيف ({ $name }) غائب. سيتولى غيره خلال دقيقة.
meet-here = { $name } هنا.
meet-countdown = البدء بعد { $seconds }…
meet-soon = البدء بعد ثوانٍ.
meet-challenged = طلب لعب من { $name }.
meet-next = الدور التالي لك.
meet-busy = { $name } في مباراة مع روبوت.
meet-found = وجدنا لك مباراة.
meet-when-ready = تبدأ بإشارة من { $name }.
meet-play-bot = العب مع روبوت ريثما تنتظر
meet-not-yet = ليس الآن
meet-switch = أنهِ هذه والعب

meet-call = وصل أحدهم
